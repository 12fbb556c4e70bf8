/* A drone flies over walls, on a course that nothing disturbs. */
#include "game/interaction.h"
#include "render/figure.h"
#include "render/painter.h"
#include "things/actor-fields.h"
#include "things/table.h"

#include <glib/gi18n.h>

/* In its own radii. */
#define USUAL_PATROL 6.0

static void laid(PmThing *drone)
{
    drone->falls = pm_vec_equal(drone->position, drone->end);
}

static void changed(PmThing *drone, const PmMaze *maze)
{
    if (drone->falls || !pm_vec_equal(drone->position, drone->end))
        return;
    double length = USUAL_PATROL * drone->radius * (drone->position.x < maze->width / 2 ? 1 : -1);
    drone->end = pm_box_clamp(pm_maze_bounds(maze), pm_add(drone->position, pm_vec(length, 0)));
}

static void patrol(PmThingState *drone)
{
    const PmThing *thing = drone->thing;
    double length = pm_distance(thing->position, thing->end);
    double along = length > 0 ? fmod(drone->travelled / length, 2) : 0;
    drone->position = pm_lerp(thing->position, thing->end, along <= 1 ? along : 2 - along);
}

/* One that has left the bottom, or was destroyed on its way there, is followed by another. */
static void fall(const PmMaze *maze, PmThingState *drone)
{
    const PmThing *thing = drone->thing;
    drone->position.y = fmod(thing->position.y + thing->radius + drone->travelled,
                             maze->height + 2 * thing->radius) -
                        thing->radius;
    if (drone->position.y < drone->previous.y - maze->height / 2) {
        drone->previous = drone->position;
        drone->gone = FALSE;
    }
}

static void tick(PmGame *game, PmThingState *drone)
{
    double token_radius = game->maze->token_radius;
    drone->travelled += drone->thing->speed * token_radius / PM_TICKS_A_SECOND;
    if (drone->thing->falls)
        fall(game->maze, drone);
    else
        patrol(drone);
    if (!pm_vec_equal(drone->position, drone->previous))
        drone->facing = pm_unit(pm_sub(drone->position, drone->previous));
    if (!drone->gone && game->ticks >= game->safe_until &&
        pm_zone_meets((PmZone){drone->position, drone->thing->radius}, game->position,
                      token_radius)) {
        pm_game_destroy(game, drone);
        pm_game_set_back(game, drone);
    }
}

static void paint_zones(const PmThingBrush *brush, const PmThingState *drone)
{
    if (!drone->gone)
        pm_paint_zone(brush->cr, pm_figure_circle(brush, drone), brush->palette->danger, 0.15,
                      FALSE);
}

static void paint_guide(const PmThingBrush *brush, const PmThingState *state)
{
    cairo_t *cr = brush->cr;
    const PmThing *drone = state->thing;
    double pixel = pm_paint_pixel(cr);
    PmVec end = drone->falls ? pm_add(drone->position, pm_vec(0, 2 * drone->radius + 16 * pixel))
                             : drone->end;
    pm_set_colour(cr, brush->palette->danger, 0.9);
    pm_path_segment(cr, (PmSegment){drone->position, end});
    pm_stroke(cr, 2 * pixel, 5 * pixel);
    if (drone->falls) {
        PmVec head[] = {pm_advance(end, pm_vec(-6, -8), pixel), end,
                        pm_advance(end, pm_vec(6, -8), pixel)};
        pm_path_polyline(cr, head, G_N_ELEMENTS(head));
        pm_stroke(cr, 2 * pixel, 0);
    } else {
        pm_path_circle(cr, end, 5 * pixel);
        cairo_fill(cr);
    }
}

const PmKind pm_drone_kind = {
    .key = "drone",
    .label = N_("Drone"),
    .icon = "pm-drone-symbolic",
    .shortcut = "d",
    .hint = N_("Drag out a line for a drone to patrol, or click to add one that falls."),
    .explanation = N_("Watch out for the drone! If it hits you, you go back."),
    .setback = N_("A drone hit you. Try again!"),
    .form = PM_FORM_COURSE,
    .fields = PM_FIELDS(&pm_position_field, &pm_radius_field, &pm_name_field, &pm_sprite_field,
                        &pm_speed_field, &pm_falls_field, &pm_patrol_end_field),
    .laid = laid,
    .changed = changed,
    .actor = {pm_actor_fields, 0},
    .tick = tick,
    .depth = PM_DEPTH_FLYING,
    .sprite = "drone",
    .paint = pm_paint_figure,
    .paint_zones = paint_zones,
    .paint_guide = paint_guide,
};
