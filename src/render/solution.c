#include "render/solution.h"

#include "maze/space.h"
#include "render/painter.h"

/* Calls for a stroke now and then, and leaves out what is off screen or smaller than a pixel, so
 * that a route through a million cells paints as quickly as a short one. */
typedef struct {
    cairo_t *cr;
    PmBox visible;
    double width;
    guint pieces;
} Pen;

static void pen_draw(Pen *pen, PmSegment piece)
{
    enum { PIECES_A_STROKE = 64 };
    if (!pm_boxes_meet(pen->visible, pm_segment_box(piece)))
        return;
    pm_path_segment(pen->cr, piece);
    if (++pen->pieces % PIECES_A_STROKE == 0)
        pm_stroke(pen->cr, pen->width, 0);
}

/* Drawn coarser when it is long: nobody can follow such a line pixel by pixel. */
static double least_step(cairo_t *cr, guint pieces)
{
    return pm_paint_pixel(cr) * (pieces > 20000 ? 4 : 0.5);
}

void pm_paint_route(cairo_t *cr, const GArray *route, double token_radius, const PmPalette *palette)
{
    double width = fmax(token_radius / 4, 1.5 * pm_paint_pixel(cr));
    double step = least_step(cr, route->len);
    Pen pen = {cr, pm_paint_visible(cr, width), width};
    pm_set_colour(cr, palette->route, 1);
    for (guint from = 0, i = 1; i < route->len; i++) {
        PmSegment leg = {g_array_index(route, PmVec, from), g_array_index(route, PmVec, i)};
        if (i + 1 < route->len && pm_distance(leg.a, leg.b) < step)
            continue;
        pen_draw(&pen, leg);
        from = i;
    }
    pm_stroke(cr, width, 0);
}

static void paint_ring(cairo_t *cr, PmVec centre, double radius, PmColour colour)
{
    double pixel = pm_paint_pixel(cr);
    pm_path_circle(cr, centre, fmax(radius, 10 * pixel));
    pm_set_colour(cr, colour, 0.18);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, colour, 1);
    pm_stroke(cr, 2 * pixel, 4 * pixel);
}

/* The token's outline where it has to squeeze through, and a gauge across the gap. */
static void paint_gap(cairo_t *cr, PmSegment gap, double token_radius, PmColour colour,
                      const PmPalette *palette)
{
    double pixel = pm_paint_pixel(cr);
    paint_ring(cr, pm_lerp(gap.a, gap.b, 0.5), token_radius, colour);
    PmVec tick = pm_scale(pm_perpendicular(pm_unit(pm_sub(gap.b, gap.a))), 7 * pixel);
    pm_path_segment(cr, gap);
    pm_path_segment(cr, (PmSegment){pm_sub(gap.a, tick), pm_add(gap.a, tick)});
    pm_path_segment(cr, (PmSegment){pm_sub(gap.b, tick), pm_add(gap.b, tick)});
    pm_set_colour(cr, palette->text, 1);
    pm_stroke(cr, 2 * pixel, 0);
}

static void paint_barrier(cairo_t *cr, const GArray *barrier, const PmMaze *maze,
                          const PmPalette *palette)
{
    enum { MOST_PIECES = 20000 };
    double width = fmax(maze->wall_width, pm_paint_pixel(cr)) + 2 * pm_paint_pixel(cr);
    Pen pen = {cr, pm_paint_visible(cr, width), width};
    pm_set_colour(cr, palette->danger, 1);
    guint stride = 1;
    if (barrier->len > MOST_PIECES && maze->token_radius < pm_paint_pixel(cr))
        stride = barrier->len / MOST_PIECES + 1;
    for (guint i = 0; i < barrier->len; i += stride)
        pen_draw(&pen, g_array_index(barrier, PmSegment, i));
    pm_stroke(cr, width, 0);
}

void pm_paint_verdict(cairo_t *cr, const PmVerdict *verdict, const PmMaze *maze,
                      const PmPalette *palette)
{
    double radius = maze->token_radius;
    paint_barrier(cr, verdict->barrier, maze, palette);
    if (verdict->way == PM_WAY_TIGHT)
        paint_gap(cr, verdict->gap, radius, palette->warning, palette);
    if (verdict->way == PM_WAY_BLOCKED && verdict->gap_width > 0)
        paint_gap(cr, verdict->gap, radius, palette->danger, palette);
    if (verdict->way == PM_WAY_START_IN_WALL)
        paint_ring(cr, maze->start, 1.4 * radius, palette->danger);
    for (guint i = 0; i < maze->goals->len; i++)
        if (pm_box_contains(pm_paint_visible(cr, radius), pm_maze_goal(maze, i)) &&
            !pm_maze_token_fits(maze, pm_maze_goal(maze, i)))
            paint_ring(cr, pm_maze_goal(maze, i), 1.4 * radius, palette->danger);
}
