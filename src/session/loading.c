#include "session/loading.h"

#include "formats/file.h"
#include "formats/maze-file.h"
#include "formats/scene-file.h"
#include "store/pack-shelf.h"

#include <glib/gi18n.h>

void pm_loading_clear(PmLoading *loading)
{
    g_clear_pointer(&loading->library, pm_library_unref);
    pm_home_clear(&loading->home);
    g_clear_pointer(&loading->bytes, g_bytes_unref);
    g_clear_pointer(&loading->maze, pm_maze_free);
    g_clear_pointer(&loading->import, pm_import_free);
    g_clear_pointer(&loading->pack, pm_pack_unref);
    g_clear_error(&loading->draft_error);
    g_clear_pointer(&loading->doubt, g_free);
}

static gboolean is_blocked_grid(const PmImport *import)
{
    if (!import->blocks || !import->has_start || !pm_import_has_goal(import))
        return FALSE;
    g_autoptr(GArray) way = pm_blocks_solve(import->blocks);
    return !way;
}

/* A clean grid with both its ends and a way between them needs no second look. A photo always
 * does: a wall that it lost leaves a maze that can still be solved. */
static gboolean picture_is_plain(const PmImport *import)
{
    return !import->problem && !import->warnings && import->overlay.pages <= 1 &&
           !import->overlay.straightened && import->blocks && import->has_start &&
           pm_import_has_goal(import) && !is_blocked_grid(import);
}

static gboolean has_choices(const PmImport *import)
{
    return import->source == PM_FROM_TILED || import->guess ||
           (import->overlay.picture && !picture_is_plain(import));
}

static gboolean import_bytes(PmLoading *loading, const char *name, GFile *folder,
                             PmProgress *progress, GError **error)
{
    PmImport *import = loading->import =
        pm_import_bytes(g_steal_pointer(&loading->bytes), name, folder,
                        &(PmChoices){.to_correct = TRUE}, progress, error);
    loading->has_choices = import && has_choices(import);
    if (!import || loading->has_choices)
        return import != NULL;
    if (import->source == PM_FROM_TEXT && is_blocked_grid(import))
        pm_import_warn(
            import, _("Nothing leads from the start to the goal. In Edit, Fix It can open a way."));
    if (!pm_import_build(import, progress, error))
        return FALSE;
    pm_maze_index(import->maze);
    return TRUE;
}

static gboolean read_bytes(PmLoading *loading, PmProgress *progress, GError **error)
{
    if (pm_format_content_of(NULL, loading->bytes) != PM_HOLDS_SCENE)
        return import_bytes(loading, loading->name, NULL, progress, error);
    loading->content = PM_HOLDS_SCENE;
    return pm_scene_file_parse(loading->bytes, &loading->scene, &loading->y_up, error);
}

static gboolean read_pack(PmLoading *loading, PmProgress *progress, GError **error)
{
    loading->pack = pm_library_add_pack(loading->library, loading->home.file, progress, error);
    if (!loading->pack)
        return FALSE;
    pm_home_clear(&loading->home);
    loading->home = (PmHome){g_strdup(pm_pack_maze(loading->pack, 0)->id), .saved = TRUE};
    loading->maze = pm_library_load(loading->library, loading->home.id, NULL, progress, error);
    return loading->maze != NULL;
}

/* Only a maze file becomes the maze's home, so Save never writes over any other. */
static gboolean read_any_file(PmLoading *loading, PmProgress *progress, GError **error)
{
    GFile *file = loading->home.file;
    g_autofree char *file_name = pm_file_display_name(file);
    loading->content = pm_format_content_of(file_name, NULL);
    if (loading->content == PM_HOLDS_MAZE) {
        loading->bytes = pm_file_read(file, &loading->home.stamp, error);
        if (!loading->bytes)
            return FALSE;
        loading->content = pm_format_content_of(NULL, loading->bytes);
    }
    if (loading->content == PM_HOLDS_SCENE) {
        loading->doubt = pm_scene_file_doubt(file);
        return pm_scene_file_load(file, &loading->scene, &loading->y_up, error);
    }
    if (loading->content == PM_HOLDS_PACK)
        return read_pack(loading, progress, error);
    if (loading->content != PM_HOLDS_MAZE)
        return TRUE;

    g_autofree char *name = pm_file_display_stem(file);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (!import_bytes(loading, name, folder, progress, error)) {
        /* Only a Tiled map refers to other files. */
        loading->needs_folder = g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
        pm_file_prefix_error(error, file);
        return FALSE;
    }
    if (loading->import->source == PM_FROM_MAZE_FILE) {
        loading->doubt = pm_maze_file_doubt(file);
        loading->maze = g_steal_pointer(&loading->import->maze);
        g_clear_pointer(&loading->import, pm_import_free);
    }
    return TRUE;
}

/* A damaged draft mustn't keep the saved maze from opening, so this can't fail. */
static void read_draft(PmLoading *loading, PmProgress *progress)
{
    PmHome *home = &loading->home;
    g_autofree char *origin = NULL;
    loading->maze = pm_library_take_up_draft(loading->library, home->id, &origin, &home->stamp,
                                             progress, &loading->draft_error);
    loading->from_draft = loading->maze != NULL;
    if (origin && !home->file)
        home->file = g_file_new_for_uri(origin);
    if (loading->maze && home->file) {
        g_autofree char *stamp = NULL;
        g_autoptr(GBytes) bytes = pm_file_read(home->file, &stamp, NULL);
        loading->file_changed = !bytes || g_strcmp0(stamp, home->stamp) != 0;
    }
}

gboolean pm_loading_run(PmLoading *loading, PmProgress *progress, GError **error)
{
    if (loading->bytes)
        return read_bytes(loading, progress, error);
    PmHome *home = &loading->home;
    read_draft(loading, progress);
    if (!loading->maze && loading->any_format)
        return read_any_file(loading, progress, error);
    if (!loading->maze && home->file)
        loading->maze = pm_maze_file_load(home->file, &home->stamp, progress, error);
    else if (!loading->maze)
        loading->maze = pm_library_load(loading->library, home->id, &home->stamp, progress, error);
    if (!loading->maze)
        return FALSE;
    loading->doubt = home->file && !loading->from_draft
                         ? pm_maze_file_doubt(home->file)
                         : pm_library_doubt(loading->library, home->id, loading->from_draft);
    home->saved = !home->file && (!loading->from_draft || home->stamp);
    pm_maze_index(loading->maze);
    return TRUE;
}
