/* Makes a maze of a picture that is no square grid. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/picture/outline.h"
#include "formats/picture/strokes.h"
#include "maze/space.h"
#include "maze/verdict.h"

#include <glib/gi18n.h>

/* The token's width, as a share of a corridor's. */
#define TOKEN_SHARE 0.6
/* And at most, as a share of the maze's longer side. */
#define LARGEST_TOKEN 0.06

enum { FLOOR, INK };

/* With a rim of floor, and so one pixel to the right of and below the scan. */
static PmBitmap bitmap_of(const PmScan *scan, int threshold)
{
    PmBitmap bitmap = {scan->width + 2, scan->height + 2};
    bitmap.pixels = g_new0(guint8, (gsize)bitmap.width * bitmap.height);
    for (guint y = 0; y < scan->height; y++)
        for (guint x = 0; x < scan->width; x++)
            bitmap.pixels[(gsize)(y + 1) * bitmap.width + x + 1] =
                scan->light[(gsize)y * scan->width + x] < threshold;
    return bitmap;
}

/* Returns whether the start is known. */
static gboolean place_ends(PmMaze *maze, const PmScan *scan, int threshold)
{
    g_autoptr(GArray) marks = g_array_copy(scan->start);
    g_array_append_vals(marks, scan->goals->data, scan->goals->len);
    for (guint i = 0; i < marks->len; i++)
        g_array_index(marks, PmVec, i) = pm_add(g_array_index(marks, PmVec, i), pm_vec(1, 1));
    PmBitmap bitmap = bitmap_of(scan, threshold);
    g_autoptr(GArray) entrances = pm_outline_close(maze, &bitmap, marks);
    g_free(bitmap.pixels);
    gboolean has_start = scan->start->len > 0 && marks->len > 0;
    if (marks->len == 0) {
        has_start = entrances->len == 1 || entrances->len == 2;
        g_array_append_vals(marks, entrances->data, has_start ? entrances->len : 0);
    }
    maze->start =
        has_start ? g_array_index(marks, PmVec, 0) : pm_scale(pm_maze_bounds(maze).max, 0.5);
    pm_maze_find_room(maze, &maze->start);
    for (guint i = (guint)has_start; i < marks->len; i++) {
        pm_maze_find_room(maze, &g_array_index(marks, PmVec, i));
        g_array_append_val(maze->goals, g_array_index(marks, PmVec, i));
    }
    return has_start;
}

/* Corridors of a drawing vary. The token shrinks to suit the way through, but not so far that it
 * would slip through a crack in a wall. */
static void fit_token(PmMaze *maze, PmProgress *progress)
{
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, progress);
    if (verdict && verdict->way != PM_WAY_OPEN && verdict->gap_width > 0.7 * maze->token_radius)
        maze->token_radius = round(verdict->gap_width * 40) / 100;
}

static PmMaze *refuse_unclean(GError **error)
{
    pm_fail(error, PM_ERROR_INVALID, _("This doesn’t look like a clean picture of a maze"));
    return NULL;
}

static double length_of_walls(const PmMaze *maze)
{
    double length = 0;
    for (guint i = 0; i < maze->walls->len; i++) {
        PmSegment wall = g_array_index(maze->walls, PmSegment, i);
        length += pm_distance(wall.a, wall.b);
    }
    return length;
}

PmMaze *pm_scan_trace(const PmScan *scan, int threshold, gboolean *has_start, PmProgress *progress,
                      GError **error)
{
    PmStrokes ink;
    if (!pm_strokes_measure(&ink, scan, threshold)) {
        pm_fail(error, PM_ERROR_INVALID,
                _("There are no dark walls on a light ground in this picture"));
        return NULL;
    }
    if (pm_strokes_are_noise(&ink))
        return refuse_unclean(error);
    PmBitmap bitmap = bitmap_of(scan, threshold);
    G_GNUC_UNUSED g_autofree guint8 *pixels = bitmap.pixels;
    g_autoptr(PmMaze) maze = pm_maze_new(bitmap.width, bitmap.height);
    double corridor = pm_bitmap_usual_width(&bitmap, FLOOR);
    double stroke = pm_bitmap_usual_width(&bitmap, INK);
    pm_bitmap_hollow(&bitmap, (int)fmin(250, 1.5 * stroke + 1));
    double area = (double)pm_bitmap_area(&bitmap);
    pm_bitmap_thin(&bitmap, progress);
    if (!pm_progress_advance(progress, 0.8, error))
        return NULL;
    pm_bitmap_follow(&bitmap, maze);
    if (maze->walls->len == 0 || maze->walls->len > PM_MAX_WALLS / 2)
        return refuse_unclean(error);
    maze->wall_width = round(CLAMP(area / length_of_walls(maze), 1, stroke + 1) * 10) / 10;
    double token = fmin(corridor * TOKEN_SHARE, MAX(ink.size[0], ink.size[1]) * LARGEST_TOKEN);
    maze->token_radius = fmax(0.5, round(token * 5) / 10);
    *has_start = place_ends(maze, scan, threshold);
    fit_token(maze, progress);
    return g_steal_pointer(&maze);
}
