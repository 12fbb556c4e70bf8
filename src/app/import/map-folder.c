#include "app/import/map-folder.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "formats/file.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

/* Tilesets often lie above or beside the map's folder, so the map may be below the chosen one. */
enum { MOST_LEVELS = 4, MOST_FOLDERS = 5000 };

typedef struct {
    GFile *map, *folder;
    void (*func)(void *widget, PmImport *import);
    PmImport *import;
} Search;

static Search *search_new(const Search *from, GFile *folder)
{
    Search search = {g_object_ref(from->map), folder ? g_object_ref(folder) : NULL, from->func};
    return g_memdup2(&search, sizeof search);
}

static void search_free(void *data)
{
    Search *search = data;
    g_object_unref(search->map);
    g_clear_object(&search->folder);
    g_clear_pointer(&search->import, pm_import_free);
    g_free(search);
}

static void add_subfolders(GPtrArray *folders, GFile *folder)
{
    g_autoptr(GFileEnumerator) listing = g_file_enumerate_children(
        folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
        G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
    for (GFileInfo *info; listing && folders->len < MOST_FOLDERS &&
                          g_file_enumerator_iterate(listing, &info, NULL, NULL, NULL) && info;)
        if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY &&
            *g_file_info_get_name(info) != '.')
            g_ptr_array_add(folders, g_file_get_child(folder, g_file_info_get_name(info)));
}

/* Many maps share a name, so only one with the same content counts. */
static gboolean holds(GFile *file, GBytes *content)
{
    g_autoptr(GBytes) bytes = pm_file_read(file, NULL, NULL);
    return bytes && g_bytes_equal(bytes, content);
}

static gboolean find_map(void *data, PmProgress *progress, GError **error)
{
    Search *search = data;
    g_autoptr(GBytes) content = pm_file_read(search->map, NULL, error);
    if (!content)
        return FALSE;
    g_autofree char *name = g_file_get_basename(search->map);
    g_autoptr(GError) failure = NULL;
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(folders, g_object_ref(search->folder));
    for (guint level = 0, i = 0; level <= MOST_LEVELS; level++) {
        for (guint end = folders->len; i < end; i++) {
            if (!pm_progress_check(progress, error))
                return FALSE;
            g_autoptr(GFile) file = g_file_get_child(folders->pdata[i], name);
            if (holds(file, content))
                search->import = pm_import_file(file, NULL, progress, failure ? NULL : &failure);
            if (search->import)
                return TRUE;
            if (level < MOST_LEVELS)
                add_subfolders(folders, folders->pdata[i]);
        }
    }
    g_autofree char *map = pm_file_display_name(search->map);
    g_autofree char *folder = pm_file_display_name(search->folder);
    if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    else
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                    _("The map “%s” is not in the folder “%s”"), map, folder);
    return FALSE;
}

static void searched(void *widget, void *data, const GError *error)
{
    Search *search = data;
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        pm_map_folder_ask(widget, search->map, error->message, search->func);
    else if (!pm_report(widget, _("Could Not Open the Maze"), error))
        search->func(widget, g_steal_pointer(&search->import));
}

static void folder_chosen(void *widget, GFile *folder, void *search)
{
    static const PmJobKind kind = {N_("Opening…"), .work = find_map, .done = searched,
                                   .free_data = search_free};
    pm_job_start(&kind, widget, search_new(search, folder), NULL);
}

static void answered(void *widget, const char *answer, void *search)
{
    if (g_str_equal(answer, "choose"))
        pm_choose_file(widget, &(PmFileRequest){PM_CHOOSE_FOLDER, _("Choose the Map’s Folder")},
                       folder_chosen, search_new(search, NULL), search_free);
}

void pm_map_folder_ask(void *widget, GFile *map, const char *problem,
                       void (*func)(void *widget, PmImport *import))
{
    const PmAnswer answers[] = {
        {"cancel", _("_Cancel")}, {"choose", _("Choose _Folder…"), ADW_RESPONSE_SUGGESTED}, {NULL}};
    g_autofree char *body = g_strconcat(
        problem, "\n\n", _("Choose the folder that holds the map with its tilesets and pictures."),
        NULL);
    pm_ask(widget, _("The Map Needs More Files"), body, answers, answered,
           search_new(&(Search){map, .func = func}, NULL), search_free);
}
