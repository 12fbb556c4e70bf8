/* Ids, and the files that they stand for. */
#include "store/library-private.h"

#include "base/error.h"
#include "formats/file-writer.h"
#include "formats/file.h"
#include "store/daily.h"
#include "store/lock.h"
#include "store/pack.h"

#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>

#define EXTENSION ".maze"

char *pm_library_new_id(void)
{
    return g_uuid_string_random();
}

char *pm_library_id_for_uri(const char *uri)
{
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, uri, -1);
    return g_strdup_printf("file-%.32s", sum);
}

gboolean pm_library_id_is_read_only(const char *id)
{
    g_autofree char *pack = pm_pack_id_of_maze(id);
    return pack || pm_library_id_is_shipped(id) || pm_id_is_daily(id);
}

gboolean pm_library_check_id(const char *id, GError **error)
{
    if (id && *id && !strchr(id, '/') && g_utf8_validate(id, -1, NULL))
        return TRUE;
    g_autofree char *shown = g_utf8_make_valid(id ? id : "", -1);
    return pm_fail(error, PM_ERROR_INVALID, _("“%s” can’t be a file in the library"), shown);
}

gboolean pm_library_check_own_id(const char *id, GError **error)
{
    if (pm_library_id_is_read_only(id))
        return pm_fail(error, PM_ERROR_INVALID,
                       _("A maze that comes with Pentamaze can’t be changed. Make a copy of it"));
    return pm_library_check_id(id, error);
}

char *pm_shelf_folder(PmLibrary *library, PmShelf shelf)
{
    return g_build_filename(library->folder, shelf == PM_SHELF_SAVED ? "mazes" : "drafts", NULL);
}

char *pm_shelf_id_of(PmShelf shelf, const char *file_name)
{
    gssize length = (gssize)strlen(file_name) - (gssize)strlen(EXTENSION);
    /* macOS leaves a "._" file of its own beside every file that it copies. */
    if (length < 0 || g_ascii_strcasecmp(file_name + length, EXTENSION) != 0 ||
        g_str_has_prefix(file_name, "._"))
        return NULL;

    g_autofree char *stem = g_strndup(file_name, (gsize)length);
    if (g_str_has_suffix(file_name, EXTENSION) && pm_library_check_id(stem, NULL) &&
        (shelf == PM_SHELF_DRAFTS || !pm_library_id_is_read_only(stem)))
        return g_steal_pointer(&stem);
    /* The stem would not lead back to this file, so the whole name is the id. */
    return g_uri_escape_string(file_name, NULL, FALSE);
}

GFile *pm_shelf_file(PmLibrary *library, PmShelf shelf, const char *id)
{
    g_autofree char *folder = pm_shelf_folder(library, shelf);
    g_autofree char *whole_name = g_uri_unescape_string(id, "/");
    g_autofree char *its_id = whole_name ? pm_shelf_id_of(shelf, whole_name) : NULL;
    if (g_strcmp0(its_id, id) == 0) {
        g_autoptr(GFile) odd = g_file_new_build_filename(folder, whole_name, NULL);
        if (pm_shelf_holds(odd))
            return g_steal_pointer(&odd);
    }
    g_autofree char *name = g_strconcat(id, EXTENSION, NULL);
    return g_file_new_build_filename(folder, name, NULL);
}

gboolean pm_shelf_holds(GFile *file)
{
    struct stat info;
    return lstat(g_file_peek_path(file), &info) == 0;
}

gboolean pm_shelf_move(GFile *from, GFile *to, GError **error)
{
    g_autofree char *old_folder = g_path_get_dirname(g_file_peek_path(from));
    g_autofree char *new_folder = g_path_get_dirname(g_file_peek_path(to));
    if (!pm_folder_make(new_folder, error))
        return FALSE;
    if (pm_shelf_holds(to)) {
        pm_fail(error, PM_ERROR_CONFLICT, _("A file of this name is already there"));
        pm_file_prefix_error(error, to);
        return FALSE;
    }
    /* A shelf may be a link to another disk, which rename() can't reach. */
    if (!g_file_move(from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS | G_FILE_COPY_ALL_METADATA, NULL, NULL,
                     NULL, error))
        return FALSE;
    pm_folder_sync(new_folder);
    pm_folder_sync(old_folder);
    return TRUE;
}
