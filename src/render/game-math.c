#include "render/game-math.h"

#include "geometry/collide.h"
#include "geometry/distance.h"
#include "render/painter.h"
#include "render/text.h"

#define EM 14.0
#define SIGHT_RADII 30

static void paint_tag(cairo_t *cr, const PmCamera *camera, const char *text, PmVec place,
                      PmVec side, const PmPalette *palette)
{
    g_autoptr(PangoLayout) layout = pm_text_layout(text, EM, TRUE);
    PmVec half = pm_add(pm_scale(pm_text_size(layout), 0.5), pm_vec(6, 3));
    PmVec middle = pm_add(place, pm_vec(side.x * (half.x + 8), side.y * (half.y + 8)));
    middle =
        pm_box_clamp((PmBox){half, pm_sub(pm_vec(camera->width, camera->height), half)}, middle);
    pm_path_box(cr, (PmBox){pm_sub(middle, half), pm_add(middle, half)});
    pm_set_colour(cr, palette->floor, 0.9);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, palette->route, 1);
    pm_stroke(cr, 1, 0);
    pm_set_colour(cr, palette->text, 1);
    pm_paint_layout(cr, layout, middle, pm_vec(0.5, 0.5));
}

/* Rounded away from the reach, so that a near miss never reads as a touch. */
static char *describe(PmNearest nearest, double reach)
{
    gboolean apart = pm_reach_state(nearest.distance_sq, reach) == PM_APART;
    double shown_reach = round(reach * 10) / 10;
    double shown = apart ? fmax(sqrt(nearest.distance_sq), shown_reach + 0.1) : shown_reach;
    return g_strdup_printf("t = %.2f\nd = %.1f %s r = %.1f", nearest.t, shown, apart ? ">" : "=",
                           shown_reach);
}

void pm_paint_game_math(cairo_t *cr, const PmCamera *camera, const PmGame *game, PmVec centre,
                        const PmPalette *palette)
{
    const PmMaze *maze = game->maze;
    PmVec token = pm_camera_to_view(camera, centre);
    pm_path_circle(cr, token, maze->token_radius * camera->scale);
    pm_set_colour(cr, palette->route, 1);
    pm_stroke(cr, 2, 0);

    guint number = G_MAXUINT;
    pm_maze_clearance(maze, centre, SIGHT_RADII * maze->token_radius, &number);
    if (number == G_MAXUINT)
        return;
    PmObstacle obstacle = pm_maze_obstacle(maze, number);
    PmNearest nearest = pm_nearest_on_segment(centre, obstacle.line);
    PmSegment wall = {pm_camera_to_view(camera, obstacle.line.a),
                      pm_camera_to_view(camera, obstacle.line.b)};
    PmVec point = pm_camera_to_view(camera, nearest.point);
    pm_path_segment(cr, wall);
    pm_path_segment(cr, (PmSegment){token, point});
    pm_stroke(cr, 2, 0);
    pm_path_circle(cr, token, 3);
    pm_path_circle(cr, wall.a, 3.5);
    pm_path_circle(cr, wall.b, 3.5);
    pm_path_circle(cr, point, 5);
    cairo_fill(cr);

    /* Here r is the reach: the token's radius plus half the wall's width. */
    g_autofree char *text = describe(nearest, maze->token_radius + obstacle.half_width);
    PmVec away = pm_unit(pm_sub(token, point));
    paint_tag(cr, camera, text, pm_advance(token, away, maze->token_radius * camera->scale), away,
              palette);
}
