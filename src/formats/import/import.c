#include "formats/import.h"

#include "base/error.h"
#include "base/number.h"
#include "formats/file.h"
#include "formats/import/readers.h"
#include "formats/maze-file.h"
#include "formats/text.h"

#include <glib/gi18n.h>

void pm_import_free(PmImport *import)
{
    g_free(import->name);
    g_clear_pointer(&import->map, pm_tiled_map_unref);
    g_clear_pointer(&import->scan, pm_scan_unref);
    g_clear_pointer(&import->blocks, pm_blocks_free);
    g_clear_pointer(&import->maze, pm_maze_free);
    g_free(import);
}

/* A key file starts with a group, after any comments; without a key after it, another group than
 * ours is a title. A row of walls passes for a comment, so the search gives up after a while. */
static gboolean is_key_file(char *text)
{
    enum { MOST_COMMENT_LINES = 200 };
    gboolean in_group = FALSE;
    for (PmLine line = {text}; line.number < MOST_COMMENT_LINES && pm_line_next(&line);) {
        const char *first = line.start + strspn(line.start, " \t");
        if (strchr("#;\n", *first))
            continue;
        if (*first != '[')
            return in_group && first[strcspn(first, "=\n")] == '=';
        const char *group = first + 1 + strspn(first + 1, " ");
        if (g_ascii_strncasecmp(group, "Maze]", strlen("Maze]")) == 0)
            return TRUE;
        in_group = g_ascii_isalpha(*group);
    }
    return FALSE;
}

static gboolean is_wall_list(const char *text)
{
    double number;
    text += strspn(text, " \t\n\"");
    for (int i = 0; i < 2; i++)
        if (!pm_number_scan(&text, &number) || *text++ != '+')
            return FALSE;
    return TRUE;
}

/* The list holds only walls: the rest is what the classic canvas maze has built in. */
static PmMaze *read_wall_list(char *text, GError **error)
{
    g_autoptr(PmMaze) maze = pm_maze_new(900, 350);
    maze->token_radius = 20;
    maze->wall_width = 5;
    maze->start = pm_vec(100, 100);
    /* A list that was wrapped has its line ends between walls. */
    for (PmLine line = {g_strdelimit(text, "\"", ' ')}; pm_line_next(&line);) {
        char end = line.start[line.length];
        line.start[line.length] = '\0';
        if (!pm_walls_parse(line.start, maze->walls, error)) {
            /* Translators: a line's number. What is wrong follows. */
            g_prefix_error(error, _("Line %u: "), line.number);
            return NULL;
        }
        line.start[line.length] = end;
    }
    return g_steal_pointer(&maze);
}

static gboolean read_tiled(PmImport *import, const char *text, GFile *folder, PmProgress *progress,
                           GError **error)
{
    import->source = PM_FROM_TILED;
    import->map = pm_tiled_read(text, folder, progress, error);
    import->maze = import->map ? pm_tiled_map_to_maze(import->map, NULL, progress, error) : NULL;
    import->has_start = import->map && pm_tiled_map_has_start(import->map);
    return import->maze != NULL;
}

static gboolean read_text(PmImport *import, GBytes *bytes, GFile *folder, PmProgress *progress,
                          GError **error)
{
    gsize length;
    g_autofree char *text = pm_text_decode(bytes, &length, error);
    if (!text)
        return FALSE;
    if (text[strspn(text, " \t\n")] == '\0')
        return pm_fail(error, PM_ERROR_INVALID, _("The file is empty"));
    if (pm_tiled_sniff(text))
        return read_tiled(import, text, folder, progress, error);
    import->source = is_key_file(text)    ? PM_FROM_MAZE_FILE
                     : is_wall_list(text) ? PM_FROM_WALL_LIST
                                          : PM_FROM_TEXT;
    if (import->source == PM_FROM_MAZE_FILE) {
        g_autoptr(GBytes) clean = g_bytes_new_take(g_steal_pointer(&text), length);
        import->maze = pm_maze_file_parse(clean, progress, error);
    } else if (import->source == PM_FROM_WALL_LIST) {
        import->maze = read_wall_list(text, error);
    } else if (pm_moving_ai_sniff(text)) {
        import->blocks = pm_moving_ai_read(text, error);
    } else {
        import->blocks = pm_line_text_sniff(text) ? pm_line_text_read(text, error)
                                                  : pm_block_text_read(text, error);
        if (import->blocks)
            pm_blocks_find_ends(import->blocks);
    }
    import->has_start = import->maze || (import->blocks && import->blocks->has_start);
    return import->maze || import->blocks;
}

PmImport *pm_import_scan(PmScan *scan, int threshold, const char *name, PmProgress *progress,
                         GError **error)
{
    g_autoptr(PmImport) import = g_new(PmImport, 1);
    *import = (PmImport){PM_FROM_PICTURE, g_strdup(name), pm_scan_find_grid(scan, threshold),
                         .scan = pm_scan_ref(scan)};
    if (import->blocks)
        import->has_start = import->blocks->has_start;
    else
        import->maze = pm_scan_trace(scan, threshold, &import->has_start, progress, error);
    return import->blocks || import->maze ? g_steal_pointer(&import) : NULL;
}

static PmScan *scan_picture(GBytes *bytes, PmProgress *progress, GError **error)
{
    g_autoptr(GdkPixbuf) picture = pm_picture_decode(bytes, progress, error);
    g_bytes_unref(bytes);
    return picture ? pm_scan_new(picture, TRUE) : NULL;
}

/* A PDF or an office suite's file, which would otherwise be called damaged text. */
static gboolean is_document(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    return size >= 4 && (memcmp(data, "%PDF", 4) == 0 || memcmp(data, "PK\3\4", 4) == 0);
}

static PmImport *import_from(GBytes *bytes, const char *name, GFile *folder, int threshold,
                             PmProgress *progress, GError **error)
{
    if (is_document(bytes)) {
        g_bytes_unref(bytes);
        pm_fail(error, PM_ERROR_INVALID,
                _("This is not a maze in any format that Pentamaze knows"));
        return NULL;
    }
    if (pm_picture_sniff(bytes)) {
        g_autoptr(PmScan) scan = scan_picture(bytes, progress, error);
        return scan ? pm_import_scan(scan,
                                     threshold == PM_AUTO_THRESHOLD ? scan->threshold : threshold,
                                     name, progress, error)
                    : NULL;
    }
    g_autoptr(PmImport) import = g_new0(PmImport, 1);
    import->name = g_strdup(name);
    return read_text(import, bytes, folder, progress, error) ? g_steal_pointer(&import) : NULL;
}

PmImport *pm_import_bytes(GBytes *bytes, const char *name, GFile *folder, PmProgress *progress,
                          GError **error)
{
    return import_from(bytes, name, folder, PM_AUTO_THRESHOLD, progress, error);
}

PmImport *pm_import_file(GFile *file, int threshold, PmProgress *progress, GError **error)
{
    GBytes *bytes = pm_file_read(file, NULL, error);
    if (!bytes)
        return NULL;
    g_autofree char *name = pm_file_display_stem(file);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    PmImport *import = import_from(bytes, name, folder, threshold, progress, error);
    if (!import)
        pm_file_prefix_error(error, file);
    return import;
}

gboolean pm_import_has_goal(const PmImport *import)
{
    return (import->maze ? import->maze->goals : import->blocks->goals)->len > 0;
}

gboolean pm_import_set_start(PmImport *import, PmVec place)
{
    import->has_start = TRUE;
    if (import->blocks)
        return (import->blocks->has_start =
                    pm_blocks_at(import->blocks, place, &import->blocks->start));
    import->maze->start = place;
    return pm_box_contains(pm_maze_bounds(import->maze), place);
}

gboolean pm_import_set_goal(PmImport *import, PmVec place)
{
    if (import->blocks)
        return pm_blocks_at(import->blocks, place,
                            (PmBlock *)g_array_set_size(import->blocks->goals, 1)->data);
    g_array_index(g_array_set_size(import->maze->goals, 1), PmVec, 0) = place;
    return pm_box_contains(pm_maze_bounds(import->maze), place);
}

gboolean pm_import_build(PmImport *import, PmProgress *progress, GError **error)
{
    if (!import->maze)
        import->maze = pm_blocks_to_maze(import->blocks, progress, error);
    if (import->maze && !*import->maze->name)
        pm_maze_set_name(import->maze, import->name);
    return import->maze != NULL;
}
