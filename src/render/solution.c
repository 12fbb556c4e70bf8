#include "render/solution.h"

#include "game/thing-state.h"
#include "geometry/distance.h"
#include "render/painter.h"
#include "render/sketch.h"
#include "render/text.h"

/* In token radii. */
#define HINT_LENGTH 30.0
#define ARROW_SPACING 7.0
#define BADGE_RADIUS 0.52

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

static PmSegment leg_from(const PmSolution *solution, guint corner)
{
    return (PmSegment){g_array_index(solution->points, PmVec, corner),
                       g_array_index(solution->points, PmVec, corner + 1)};
}

static void path_arrowhead(cairo_t *cr, PmVec tip, PmVec heading, double size)
{
    PmVec back = pm_advance(tip, heading, -size),
          side = pm_scale(pm_perpendicular(heading), 0.8 * size);
    pm_path_polyline(cr, (PmVec[]){pm_add(back, side), tip, pm_sub(back, side)}, 3);
}

static void paint_jump(cairo_t *cr, PmSegment jump, double width)
{
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, width);
    cairo_set_dash(cr, (double[]){0, 2.4 * width}, 2, 0);
    pm_path_segment(cr, jump);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* A route with stops comes back on itself, so it needs arrows to say which way it goes. */
static void paint_walk(Pen *pen, const PmSolution *solution, guint first, guint last,
                       double arrow_spacing)
{
    const GArray *points = solution->points;
    double step = least_step(pen->cr, points->len);
    double since_arrow = arrow_spacing / 2;
    for (guint from = first, i = first + 1; i <= last; i++) {
        PmSegment leg = {g_array_index(points, PmVec, from), g_array_index(points, PmVec, i)};
        double length = pm_distance(leg.a, leg.b);
        if (i < last && length < step)
            continue;
        pen_draw(pen, leg);
        from = i;
        since_arrow += length;
        if (solution->stops->len > 0 && since_arrow > arrow_spacing && length > 8 * pen->width) {
            path_arrowhead(pen->cr, pm_lerp(leg.a, leg.b, 0.88), pm_unit(pm_sub(leg.b, leg.a)),
                           1.6 * pen->width);
            since_arrow = 0;
        }
    }
    pm_stroke(pen->cr, pen->width, 0);
}

void pm_paint_route(cairo_t *cr, const PmSolution *solution, double token_radius,
                    const PmPalette *palette)
{
    double width = fmax(token_radius / 4, 1.5 * pm_paint_pixel(cr));
    double spacing = ARROW_SPACING * 4 * width;
    Pen pen = {cr, pm_paint_visible(cr, width), width};
    pm_set_colour(cr, palette->route, 1);
    guint first = 0;
    for (guint i = 0; i < solution->stops->len; i++) {
        PmStop stop = g_array_index(solution->stops, PmStop, i);
        if (stop.act != PM_ACT_JUMP)
            continue;
        paint_walk(&pen, solution, first, stop.corner, spacing);
        paint_jump(cr, leg_from(solution, stop.corner), width);
        first = stop.corner + 1;
    }
    paint_walk(&pen, solution, first, solution->points->len - 1, spacing);
}

void pm_paint_hint(cairo_t *cr, const PmSolution *solution, double token_radius,
                   const PmPalette *palette)
{
    /* Past a stop the way may turn back, or lead through what is still shut. */
    guint last = solution->stops->len > 0 ? g_array_index(solution->stops, PmStop, 0).corner
                                          : solution->points->len - 1;
    double left = HINT_LENGTH * token_radius;
    double width = fmax(token_radius / 3, 2.5 * pm_paint_pixel(cr));
    PmVec tip = leg_from(solution, 0).a;
    PmVec heading = {0, 0};
    for (guint i = 0; i < last && left > 0; i++) {
        PmVec leg = pm_sub(leg_from(solution, i).b, tip);
        if (pm_vec_is_zero(leg))
            continue;
        heading = pm_unit(leg);
        PmVec end = pm_advance(tip, heading, fmin(left, pm_length(leg)));
        pm_path_segment(cr, (PmSegment){tip, end});
        left -= pm_length(leg);
        tip = end;
    }
    path_arrowhead(cr, tip, heading, 2.5 * width);
    pm_line(cr, palette->route, 1, width);
    if (left > 0 && pm_solution_jumps_at(solution, last))
        paint_jump(cr, leg_from(solution, last), width);
}

/* Type is set at a fixed size and scaled. */
static void paint_badge(cairo_t *cr, guint number, PmVec centre, double radius,
                        const PmPalette *palette)
{
    g_autofree char *text = g_strdup_printf("%u", number);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, radius / 10, radius / 10);
    pm_sketch_disc(cr, 0, 0, 10);
    pm_fill_edged(cr, palette->text, palette->floor, 1.5);
    pm_set_colour(cr, palette->floor, 1);
    pm_paint_text(cr, text,
                  number < 10    ? 14
                  : number < 100 ? 11
                                 : 8,
                  TRUE, pm_vec(0, 0), pm_vec(0.5, 0.5));
    cairo_restore(cr);
}

void pm_paint_stops(cairo_t *cr, const PmSolution *solution, const PmMaze *maze,
                    const PmPalette *palette)
{
    double radius =
        fmax(BADGE_RADIUS * maze->token_radius, (palette->ink ? 4.5 : 8) * pm_paint_pixel(cr));
    PmBox visible = pm_paint_visible(cr, radius);
    /* The numbers of several visits to one place stand in a row. */
    g_autofree guint *visits = g_new0(guint, 2 * (gsize)maze->things->len);
    for (guint i = 0; i < solution->stops->len; i++) {
        PmStop stop = g_array_index(solution->stops, PmStop, i);
        if (stop.thing >= maze->things->len)
            continue; /* an edit has outdated the solution */
        PmThingState state = pm_thing_at_rest(pm_maze_thing(maze, stop.thing));
        PmVec place =
            pm_thing_ends_from(&state, g_array_index(solution->points, PmVec, stop.corner)).a;
        guint earlier = visits[2 * stop.thing + pm_vec_equal(place, state.position)]++;
        double aside = 0.5 * maze->token_radius + 0.7 * radius;
        PmVec centre = pm_add(place, pm_vec(aside + 2.1 * radius * earlier, -aside));
        centre = pm_box_clamp(pm_box_grow(pm_maze_bounds(maze), -radius), centre);
        if (pm_box_contains(visible, centre))
            paint_badge(cr, i + 1, centre, radius, palette);
    }
}

/* Round a point or a line. */
static void paint_ring(cairo_t *cr, PmSegment place, double radius, PmColour colour)
{
    double pixel = pm_paint_pixel(cr);
    double side = pm_angle(pm_sub(place.b, place.a)) + G_PI / 2;
    radius = fmax(radius, 10 * pixel);
    if (!pm_segment_clip(&place, pm_paint_visible(cr, 2 * radius)))
        return;
    cairo_new_sub_path(cr);
    cairo_arc(cr, place.a.x, place.a.y, radius, side, side + G_PI);
    cairo_arc(cr, place.b.x, place.b.y, radius, side + G_PI, side + 2 * G_PI);
    cairo_close_path(cr);
    pm_set_colour(cr, colour, 0.18);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, colour, 1);
    pm_stroke(cr, 2 * pixel, 4 * pixel);
}

static PmSegment spot(PmVec place)
{
    return (PmSegment){place, place};
}

/* The token's outline where it has to squeeze through, and a gauge across the gap. */
static void paint_gap(cairo_t *cr, PmSegment gap, double token_radius, PmColour colour,
                      const PmPalette *palette)
{
    double pixel = pm_paint_pixel(cr);
    paint_ring(cr, spot(pm_lerp(gap.a, gap.b, 0.5)), token_radius, colour);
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
        paint_ring(cr, spot(maze->start), 1.4 * radius, palette->danger);
    for (guint i = 0; i < maze->goals->len; i++)
        if (pm_box_contains(pm_paint_visible(cr, radius), pm_maze_goal(maze, i)) &&
            !pm_maze_token_fits(maze, pm_maze_goal(maze, i)))
            paint_ring(cr, spot(pm_maze_goal(maze, i)), 1.4 * radius, palette->danger);
    for (guint i = 0; i < verdict->rings->len; i++) {
        PmRing ring = g_array_index(verdict->rings, PmRing, i);
        paint_ring(cr, ring.place, ring.radius, ring.fatal ? palette->danger : palette->warning);
    }
}
