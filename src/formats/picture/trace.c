#include "formats/picture/trace.h"

#include "base/error.h"
#include "base/limits.h"
#include "formats/picture/skeleton.h"
#include "maze/space.h"
#include "maze/verdict.h"

#include <glib/gi18n.h>

/* In corridors: the token's width; the narrowest gap that is a way; and the narrowest that nobody
 * would take for a crack. */
#define TOKEN 0.6
#define NARROWEST_WAY 0.21
#define PLAIN_WAY 0.3
/* In corridors. All walls get one width, and that of a heavy border would choke the ways. */
#define HEAVIEST_WALL 1.25
/* The token's width at most, as a share of the maze's longer side. */
#define LARGEST_TOKEN 0.06

static double length_of_walls(const PmMaze *maze)
{
    double length = 0;
    for (guint i = 0; i < maze->walls->len; i++)
        length += pm_distance(pm_maze_walls(maze)[i].a, pm_maze_walls(maze)[i].b);
    return length;
}

gboolean pm_trace(PmTracing *tracing, PmDrawing *drawing, PmProgress *progress, GError **error)
{
    PmBox box = pm_box_grow(drawing->box, pm_outline_margin(drawing->corridor));
    g_auto(PmBitmap) walls = pm_bitmap_cut(&drawing->walls, box);
    g_auto(PmBitmap) lines = pm_bitmap_copy(&walls);
    PmMaze *maze = pm_maze_new(walls.width, walls.height);
    *tracing = (PmTracing){box.min, maze, .corridor = drawing->corridor};
    double stroke = pm_bitmap_usual_width(&lines, 1);
    pm_bitmap_hollow(&lines, (int)fmin(250, 1.5 * stroke + 1));
    double area = (double)pm_bitmap_area(&lines);
    pm_bitmap_thin(&lines, progress);
    if (!pm_progress_advance(progress, 0.9, error))
        return FALSE;
    pm_bitmap_follow(&lines, maze);
    if (maze->walls->len == 0 || maze->walls->len > PM_MAX_WALLS / 2)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("This doesn’t look like a clean picture of a maze"));
    double widest = fmin(stroke + 1, HEAVIEST_WALL * drawing->corridor);
    maze->wall_width = fmax(1, fmin(area / length_of_walls(maze), widest));
    maze->token_radius =
        fmin(drawing->corridor * TOKEN, pm_box_longer_side(drawing->box) * LARGEST_TOKEN) / 2;

    PmMark *marks = (PmMark *)drawing->marks->data;
    for (guint i = 0; i < drawing->marks->len; i++)
        marks[i].place = pm_sub(marks[i].place, box.min);
    tracing->outline = pm_outline_close(maze, &walls, drawing->corridor, drawing->marks);
    return TRUE;
}

void pm_tracing_clear(PmTracing *tracing)
{
    g_clear_pointer(&tracing->walls, pm_maze_free);
    pm_outline_clear(&tracing->outline);
}

static double to_hundredths(double number)
{
    return round(100 * number) / 100;
}

static PmVec place_in(const PmMaze *maze, const PmWarp *warp, PmVec place)
{
    place = pm_box_clamp(pm_maze_bounds(maze), pm_warp_apply(warp, place));
    return pm_vec(to_hundredths(place.x), to_hundredths(place.y));
}

/* Backs away from the walls, by steps too short to cross one, until the token fits or can get no
 * more room. Returns the room. */
static double move_clear(const PmMaze *maze, PmVec *place)
{
    enum { DIRECTIONS = 16, MOST_STEPS = 200 };
    double wanted = 1.1 * maze->token_radius;
    double room = pm_maze_clearance(maze, *place, wanted, NULL);
    for (int i = 0; i < MOST_STEPS && room < wanted; i++) {
        double step = CLAMP(room + maze->wall_width / 2, 0.05, maze->token_radius / 8 + 0.05);
        PmVec from = *place;
        for (int way = 0; way < DIRECTIONS; way++) {
            PmVec next = pm_advance(from, pm_from_angle(2 * G_PI * way / DIRECTIONS), step);
            next = pm_vec(to_hundredths(next.x), to_hundredths(next.y));
            double there = pm_maze_clearance(maze, next, wanted, NULL);
            if (there > room) {
                room = there;
                *place = next;
            }
        }
        if (pm_vec_equal(from, *place))
            break;
    }
    return room;
}

static PmVec place_end(PmMaze *maze, const PmWarp *warp, PmVec end, double corridor)
{
    PmVec place = place_in(maze, warp, end);
    double room = move_clear(maze, &place);
    if (2 * room > NARROWEST_WAY * corridor)
        maze->token_radius = fmin(maze->token_radius, to_hundredths(0.9 * room));
    return place;
}

/* Corridors of a drawing vary. The token shrinks to suit the way through, but not so far that it
 * would slip through a crack in a wall. Returns the width of the way's narrowest gap, if it did. */
static double fit_token(PmMaze *maze, double corridor, PmProgress *progress)
{
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, progress);
    if (!verdict || verdict->way == PM_WAY_OPEN ||
        verdict->widest_token <= NARROWEST_WAY * corridor)
        return INFINITY;
    maze->token_radius = to_hundredths(0.4 * verdict->widest_token);
    return verdict->widest_token;
}

PmMaze *pm_tracing_to_maze(const PmTracing *tracing, const PmEnds *ends, const PmWarp *warp,
                           PmVec size, gboolean *squeezed, PmProgress *progress)
{
    const PmMaze *traced = tracing->walls;
    PmMaze *maze = pm_maze_new(size.x, size.y);
    for (guint i = 0; i < traced->walls->len; i++) {
        PmSegment wall = pm_maze_walls(traced)[i];
        pm_maze_add_wall(maze,
                         (PmSegment){place_in(maze, warp, wall.a), place_in(maze, warp, wall.b)});
    }
    double scale = length_of_walls(maze) / length_of_walls(traced),
           corridor = scale * tracing->corridor;
    maze->wall_width = round(10 * scale * traced->wall_width) / 10;
    maze->token_radius = fmax(0.5, round(10 * scale * traced->token_radius) / 10);
    maze->start =
        place_end(maze, warp, ends->has_start ? ends->start : tracing->outline.middle, corridor);
    for (guint i = 0; i < ends->goals->len; i++)
        g_array_append_vals(
            maze->goals,
            (PmVec[]){place_end(maze, warp, g_array_index(ends->goals, PmVec, i), corridor)}, 1);
    *squeezed = ends->has_start && fit_token(maze, corridor, progress) < PLAIN_WAY * corridor;
    return maze;
}
