#include "render/world-map.h"

#include "render/painter.h"
#include "render/painting.h"

#define TOKEN_RADIUS 15.0
#define WALL_WIDTH 9.0
#define BORDER 9.0 /* outside the maze, where the theme paints its frame */
#define LANE_HALF_WIDTH 25.0
#define TURN_REACH 125.0 /* how far out the lane swings between rows */
enum { PIECES = 24 };

typedef struct {
    PmVec corners[4];
} Curve;

/* The lane leaves and enters each stop level, so it runs as an S along a row and as a U between
 * rows. */
static Curve curve_from(const PmWorldMap *map, guint stop)
{
    PmVec a = map->stops[stop];
    PmVec b = map->stops[stop + 1];
    if (fabs(b.x - a.x) >= 1) {
        double middle = (a.x + b.x) / 2;
        return (Curve){{a, {middle, a.y}, {middle, b.y}, b}};
    }
    double room = fmin(a.x, map->width - a.x) - LANE_HALF_WIDTH - 3 * BORDER;
    double reach = fmin(TURN_REACH, fmax(0, room) * 4 / 3) * (a.x < map->width / 2.0 ? -1 : 1);
    return (Curve){{a, {a.x + reach, a.y}, {b.x + reach, b.y}, b}};
}

static PmVec point_on(Curve curve, double t)
{
    for (int order = 3; order > 0; order--)
        for (int i = 0; i < order; i++)
            curve.corners[i] =
                pm_advance(curve.corners[i], pm_sub(curve.corners[i + 1], curve.corners[i]), t);
    return curve.corners[0];
}

static PmVec beside(Curve curve, double t, double offset)
{
    PmVec way = pm_unit(pm_sub(point_on(curve, t + 0.001), point_on(curve, t - 0.001)));
    PmVec place = pm_advance(point_on(curve, t), pm_vec(-way.y, way.x), offset);
    return pm_sub(place, pm_vec(BORDER, BORDER));
}

static PmMaze *build_ground(const PmWorldMap *map)
{
    PmMaze *maze = pm_maze_new(fmax(1, map->width - 2 * BORDER), fmax(1, map->height - 2 * BORDER));
    maze->token_radius = TOKEN_RADIUS;
    maze->wall_width = WALL_WIDTH;
    for (guint stop = 0; stop + 1 < map->count; stop++) {
        Curve curve = curve_from(map, stop);
        for (int side = -1; side <= 1; side += 2)
            for (int i = 0; i < PIECES; i++)
                pm_maze_add_wall(
                    maze, (PmSegment){beside(curve, (double)i / PIECES, side * LANE_HALF_WIDTH),
                                      beside(curve, (i + 1.0) / PIECES, side * LANE_HALF_WIDTH)});
    }
    return maze;
}

static void trace_lane(cairo_t *cr, const PmWorldMap *map)
{
    for (guint stop = 0; stop + 1 < map->count; stop++) {
        const Curve curve = curve_from(map, stop);
        const PmVec *at = curve.corners;
        cairo_move_to(cr, at[0].x, at[0].y);
        cairo_curve_to(cr, at[1].x, at[1].y, at[2].x, at[2].y, at[3].x, at[3].y);
    }
}

static void paint_lane(cairo_t *cr, const PmWorldMap *map, const PmPalette *palette)
{
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    trace_lane(cr, map);
    pm_set_colour(cr, palette->floor, 1);
    cairo_set_line_width(cr, 2 * LANE_HALF_WIDTH);
    cairo_stroke_preserve(cr);
    pm_set_colour(cr, 0xffe9a8, palette->dark ? 0.16 : 0.6);
    cairo_stroke_preserve(cr);
    pm_set_colour(cr, palette->text, 0.45);
    cairo_set_line_width(cr, 6);
    cairo_set_dash(cr, (double[]){0, 15}, 2, 0);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void pm_paint_world_map(cairo_t *cr, const PmWorldMap *map)
{
    g_autoptr(PmMaze) maze = build_ground(map);
    PmCamera camera = {map->width, map->height, pm_vec(maze->width / 2, maze->height / 2), 1};
    PmPainting painting = pm_painting(maze, map->theme, map->look, camera);
    painting.layers = PM_LAYER_OUTSIDE | PM_LAYER_FLOOR;
    pm_paint_maze(cr, &painting);
    paint_lane(cr, map, painting.palette);
    painting.layers = PM_LAYER_WALLS;
    pm_paint_maze(cr, &painting);
}
