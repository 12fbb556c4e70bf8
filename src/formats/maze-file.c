#include "formats/maze-file.h"

#include "base/error.h"
#include "base/limits.h"
#include "formats/adventure.h"
#include "formats/file.h"
#include "formats/key-file.h"
#include "formats/point-list.h"
#include "formats/strokes-key.h"
#include "formats/text.h"

#include <glib/gi18n.h>

#define GROUP "Maze"
/* The first release would open a maze without its [Thing N] groups, so only those need the second.
 */
enum { PLAIN_VERSION = 1, VERSION = 2 };

#define LEAST_SIDE PM_MIN_TOKEN_RADIUS

void pm_draft_note_clear(PmDraftNote *note)
{
    g_clear_pointer(&note->origin, g_free);
    g_clear_pointer(&note->base, g_free);
}

gboolean pm_walls_parse(const char *text, GArray *walls, GError **error)
{
    return pm_point_list_parse(text, walls, PM_MAX_WALLS, NULL, error);
}

void pm_walls_append(GString *text, const PmSegment *walls, guint count)
{
    pm_point_list_append(text, walls, count, sizeof *walls);
}

static gboolean read_label(PmKeyFile *keys, PmMaze *maze, GError **error)
{
    g_autofree char *name = NULL;
    g_autofree char *difficulty = NULL;
    if (!pm_key_file_get_optional(keys, "Name", &name, error) ||
        !pm_key_file_get_optional(keys, "Difficulty", &difficulty, error))
        return FALSE;
    pm_maze_set_name(maze, name ? name : "");
    if (!difficulty || pm_difficulty_parse(difficulty, &maze->difficulty))
        return TRUE;
    /* Translators: keep the three words in English. */
    const char *expected = _("It should be “easy”, “moderate” or “hard”");
    return pm_key_file_refuse(keys, "Difficulty", expected, error);
}

static gboolean read_size(PmKeyFile *keys, const char *key, double least, double *size,
                          GError **error)
{
    return pm_key_file_get_number(keys, key, least, PM_MAX_COORDINATE, size, error);
}

static gboolean read_world(PmKeyFile *keys, PmMaze *maze, PmProgress *progress, GError **error)
{
    return read_size(keys, "Width", LEAST_SIDE, &maze->width, error) &&
           read_size(keys, "Height", LEAST_SIDE, &maze->height, error) &&
           pm_key_file_get_point(keys, "Start", &maze->start, error) &&
           pm_key_file_get_points(keys, "Goals", maze->goals, PM_MAX_GOALS, NULL, error) &&
           read_size(keys, "TokenRadius", PM_MIN_TOKEN_RADIUS, &maze->token_radius, error) &&
           read_size(keys, "WallWidth", 0, &maze->wall_width, error) &&
           pm_key_file_get_points(keys, "Walls", maze->walls, PM_MAX_WALLS, progress, error) &&
           pm_strokes_key_read(keys, maze, error);
}

/* The first release refuses a Grid that it doesn't know, so later ones go under a key that it
 * ignores. */
static const char *key_for_grid(PmGridKind kind)
{
    return kind <= PM_GRID_CIRCLE ? "Grid" : "Tiling";
}

static gboolean read_layout(PmKeyFile *keys, PmLayout *layout, GError **error)
{
    g_autofree char *grid = NULL;
    g_autofree char *tiling = NULL;
    if (!pm_key_file_get_optional(keys, "Grid", &grid, error) ||
        (!grid && !pm_key_file_get_optional(keys, "Tiling", &tiling, error)))
        return FALSE;
    if (!grid && !tiling)
        return TRUE;
    if (grid && !pm_grid_parse(grid, &layout->kind)) {
        /* Translators: keep the four words in English. */
        const char *expected = _("It should be “square”, “hex”, “triangle” or “circle”");
        return pm_key_file_refuse(keys, "Grid", expected, error);
    }
    if (tiling && !pm_grid_parse(tiling, &layout->kind)) {
        /* Translators: keep the three words in English. */
        const char *expected = _("It should be “voronoi”, “upsilon” or “cairo”");
        return pm_key_file_refuse(keys, "Tiling", expected, error);
    }
    gint64 seed = 0;
    if (layout->kind == PM_GRID_VORONOI &&
        !pm_key_file_get_integer(keys, "GridSeed", 0, G_MAXUINT32, &seed, error))
        return FALSE;
    layout->seed = (guint32)seed;
    gint64 most = layout->kind == PM_GRID_SQUARE ? PM_MAX_BLOCKS_A_SIDE : PM_MAX_CELLS_A_SIDE;
    gint64 columns, rows;
    if (!pm_key_file_get_integer(keys, "GridColumns", 1, most, &columns, error) ||
        !pm_key_file_get_integer(keys, "GridRows", 1, most, &rows, error))
        return FALSE;
    layout->columns = (guint)columns;
    layout->rows = (guint)rows;
    return read_size(keys, "GridCell", LEAST_SIDE, &layout->cell, error) &&
           pm_key_file_get_point(keys, "GridOrigin", &layout->origin, error);
}

/* Takes over `text`. The note is always read, so a draft that is opened as a plain file sheds it.
 */
static PmMaze *parse(char *text, PmDraftNote *note, PmProgress *progress, GError **error)
{
    g_autoptr(PmKeyFile) keys = text ? pm_key_file_parse_text(text, GROUP, VERSION, error) : NULL;
    g_autoptr(PmMaze) maze = pm_maze_new(1, 1);
    g_auto(PmDraftNote) found = {NULL, NULL};
    if (!keys || !pm_progress_check(progress, error) || !read_label(keys, maze, error) ||
        !pm_key_file_get_optional(keys, "DraftOrigin", &found.origin, error) ||
        !pm_key_file_get_optional(keys, "DraftBase", &found.base, error) ||
        !pm_key_file_get_optional(keys, "Code", &maze->code, error) ||
        !pm_key_file_get_optional(keys, "Message", &maze->message, error) ||
        !pm_key_file_get_optional(keys, "Theme", &maze->theme, error) ||
        !read_layout(keys, &maze->layout, error) || !read_world(keys, maze, progress, error) ||
        !pm_adventure_read(keys, maze, progress, error))
        return NULL;
    pm_maze_set_theme(maze, maze->theme);
    pm_maze_set_message(maze, maze->message);
    maze->unknown_keys = pm_key_file_take_rest(keys);
    if (note)
        *note = (PmDraftNote){g_steal_pointer(&found.origin), g_steal_pointer(&found.base)};
    pm_progress_report(progress, 1);
    return g_steal_pointer(&maze);
}

PmMaze *pm_maze_file_parse(GBytes *bytes, PmProgress *progress, GError **error)
{
    return parse(pm_text_decode(g_bytes_ref(bytes), NULL, error), NULL, progress, error);
}

PmMaze *pm_maze_file_parse_text(char *text, const char **warning, PmProgress *progress,
                                GError **error)
{
    gboolean in_doubt = pm_key_text_ending(text, GROUP) == PM_ENDS_MID_ITEM;
    *warning = in_doubt ? pm_key_file_mid_item_warning() : NULL;
    return parse(text, NULL, progress, error);
}

char *pm_maze_file_doubt(GFile *file)
{
    return pm_key_file_doubt(file, GROUP);
}

PmMaze *pm_maze_file_load_noted(GFile *file, PmDraftNote *note, char **stamp, PmProgress *progress,
                                GError **error)
{
    g_autofree char *found = NULL;
    GBytes *bytes = pm_file_read(file, stamp ? &found : NULL, error);
    if (!bytes)
        return NULL;
    PmMaze *maze = parse(pm_text_decode(bytes, NULL, error), note, progress, error);
    if (!maze) {
        pm_file_prefix_error(error, file);
        return NULL;
    }
    if (!note && !*maze->name) {
        g_autofree char *stem = pm_file_display_stem(file);
        pm_maze_set_name(maze, stem);
    }
    if (stamp)
        *stamp = g_steal_pointer(&found);
    return maze;
}

PmMaze *pm_maze_file_load(GFile *file, char **stamp, PmProgress *progress, GError **error)
{
    return pm_maze_file_load_noted(file, NULL, stamp, progress, error);
}

static void put_layout(GString *text, const PmLayout *layout)
{
    pm_key_file_put_string(text, key_for_grid(layout->kind), pm_grid_key(layout->kind));
    if (layout->kind == PM_GRID_VORONOI)
        pm_key_file_put_integer(text, "GridSeed", layout->seed);
    pm_key_file_put_integer(text, "GridColumns", layout->columns);
    pm_key_file_put_integer(text, "GridRows", layout->rows);
    pm_key_file_put_number(text, "GridCell", layout->cell);
    pm_key_file_put_point(text, "GridOrigin", layout->origin);
}

static GBytes *print(const PmMaze *maze, const PmDraftNote *note)
{
    GString *text = g_string_new(NULL);
    pm_key_file_begin(text, GROUP, pm_maze_count_later_things(maze) > 0 ? VERSION : PLAIN_VERSION,
                      maze->unknown_keys);
    if (note && note->origin)
        pm_key_file_put_string(text, "DraftOrigin", note->origin);
    if (note && note->base)
        pm_key_file_put_string(text, "DraftBase", note->base);
    pm_key_file_put_string(text, "Name", maze->name);
    pm_key_file_put_string(text, "Difficulty", pm_difficulty_key(maze->difficulty));
    pm_key_file_put_number(text, "Width", maze->width);
    pm_key_file_put_number(text, "Height", maze->height);
    pm_key_file_put_point(text, "Start", maze->start);
    pm_key_file_put_points(text, "Goals", maze->goals);
    pm_key_file_put_number(text, "TokenRadius", maze->token_radius);
    pm_key_file_put_number(text, "WallWidth", maze->wall_width);
    if (maze->message)
        pm_key_file_put_string(text, "Message", maze->message);
    if (maze->theme)
        pm_key_file_put_string(text, "Theme", maze->theme);
    if (maze->code)
        pm_key_file_put_string(text, "Code", maze->code);
    if (maze->layout.kind != PM_GRID_NONE)
        put_layout(text, &maze->layout);
    pm_key_file_put_points(text, "Walls", maze->walls);
    pm_strokes_key_put(text, maze);
    pm_key_file_end(text, GROUP, maze->unknown_keys);
    pm_adventure_put(text, maze);
    return pm_key_file_finish(text);
}

GBytes *pm_maze_file_print(const PmMaze *maze)
{
    return print(maze, NULL);
}

static gboolean check_range(const char *key, double value, double least, GError **error)
{
    return (value >= least && value <= PM_MAX_COORDINATE) ||
           pm_fail(error, value > 0 && value >= least ? PM_ERROR_TOO_LARGE : PM_ERROR_INVALID,
                   _("%s should be from %.10g to %.10g"), key, least, PM_MAX_COORDINATE);
}

static gboolean check_list(const char *key, const GArray *list, guint most, GError **error)
{
    if (pm_point_list_check(list, most, error))
        return TRUE;
    g_prefix_error(error, "%s: ", key);
    return FALSE;
}

static gboolean check_layout(const PmLayout *layout, GError **error)
{
    return layout->kind == PM_GRID_NONE ||
           (check_range("GridCell", layout->cell, LEAST_SIDE, error) &&
            check_range("GridOrigin", layout->origin.x, -PM_MAX_COORDINATE, error) &&
            check_range("GridOrigin", layout->origin.y, -PM_MAX_COORDINATE, error));
}

gboolean pm_maze_file_check(const PmMaze *maze, GError **error)
{
    return check_layout(&maze->layout, error) &&
           check_range("Width", maze->width, LEAST_SIDE, error) &&
           check_range("Height", maze->height, LEAST_SIDE, error) &&
           check_range("Start", maze->start.x, -PM_MAX_COORDINATE, error) &&
           check_range("Start", maze->start.y, -PM_MAX_COORDINATE, error) &&
           check_range("TokenRadius", maze->token_radius, PM_MIN_TOKEN_RADIUS, error) &&
           check_range("WallWidth", maze->wall_width, 0, error) &&
           check_list("Goals", maze->goals, PM_MAX_GOALS, error) &&
           check_list("Walls", maze->walls, PM_MAX_WALLS, error);
}

gboolean pm_maze_file_save_noted(const PmMaze *maze, const PmDraftNote *note, GFile *file,
                                 char **stamp, GError **error)
{
    g_autoptr(GBytes) bytes = pm_maze_file_check(maze, error) ? print(maze, note) : NULL;
    if (bytes && pm_text_check_size(g_bytes_get_size(bytes), error))
        return pm_file_write(file, bytes, stamp, error);
    pm_file_prefix_error(error, file);
    return FALSE;
}

gboolean pm_maze_file_save(const PmMaze *maze, GFile *file, char **stamp, GError **error)
{
    return pm_maze_file_save_noted(maze, NULL, file, stamp, error);
}
