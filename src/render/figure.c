#include "render/figure.h"

#include "render/art.h"
#include "render/painter.h"
#include "render/text.h"

enum { DAMAGE_TICKS = 90, SHAKE_TICKS = 24 };

/* In a figure's radii. Its head rises above its circle. */
#define HEAD_HEIGHT 1.9
#define BAR_DROP 1.35
#define BAR_WIDTH 0.42

PmZone pm_figure_circle(const PmThingBrush *brush, const PmThingState *state)
{
    return (PmZone){pm_brush_place(brush, state),
                    state ? state->thing->radius : brush->maze->token_radius};
}

/* The latest blow that it took, if that is recent. */
static const PmBlow *recent_blow(const PmThingBrush *brush, const PmThingState *state, guint ticks)
{
    if (!brush->moment)
        return NULL;
    const PmGame *game = brush->moment->game;
    const PmBlow *blow = &game->fight.blows[state != NULL];
    return blow->number > 0 && game->ticks < blow->time + ticks && (!state || state == blow->foe)
               ? blow
               : NULL;
}

PmVec pm_figure_place(const PmThingBrush *brush, const PmThingState *state)
{
    const PmBlow *blow = recent_blow(brush, state, SHAKE_TICKS);
    PmVec place = pm_brush_place(brush, state);
    if (blow && blow->damage > 0 && !brush->moment->calm)
        place.x +=
            brush->maze->token_radius / 6 * sin(70 * pm_brush_seconds_since(brush, blow->time));
    return place;
}

void pm_paint_stance(const PmThingBrush *brush, const PmSprite *sprite, PmStance stance,
                     PmVec facing, PmZone circle, double opacity)
{
    gboolean still = brush->moment && brush->moment->calm && stance.pose == PM_STAND;
    if (sprite)
        pm_paint_sprite(brush->cr, sprite, stance.pose, pm_facing_of(facing),
                        still ? 0 : pm_brush_seconds_since(brush, stance.since), circle.centre,
                        circle.radius, opacity);
}

void pm_paint_figure(const PmThingBrush *brush, const PmThingState *state)
{
    if (!state->gone)
        pm_paint_stance(brush, pm_art_for_thing(brush->maze, state->thing), state->stance,
                        state->facing,
                        (PmZone){pm_figure_place(brush, state), state->thing->radius}, 1);
}

void pm_paint_blasts(const PmThingBrush *brush)
{
    const PmGame *game = brush->moment->game;
    gboolean calm = brush->moment->calm;
    double length = (double)PM_BLAST_TICKS / PM_TICKS_A_SECOND;
    for (guint i = 0; i < game->events->len; i++) {
        PmEvent event = g_array_index(game->events, PmEvent, i);
        if ((event.type != PM_EVENT_DESTROYED && event.type != PM_EVENT_SET_BACK) ||
            game->ticks >= event.time + PM_BLAST_TICKS)
            continue;
        double radius = event.type == PM_EVENT_DESTROYED ? event.source->thing->radius
                                                         : brush->maze->token_radius;
        double seconds = pm_brush_seconds_since(brush, event.time);
        /* Calm: one late frame that fades, instead of the flash. */
        pm_paint_sprite(brush->cr, pm_art_find(NULL, "explosion"), PM_STAND, PM_DOWN,
                        calm ? 0.6 * length : seconds, event.place, radius,
                        calm ? fmax(0, 1 - seconds / length) : 1);
    }
}

static PmBox figure_box(PmZone circle)
{
    PmBox box = pm_box_around(circle.centre, circle.radius);
    box.min.y = circle.centre.y - HEAD_HEIGHT * circle.radius;
    return box;
}

double pm_life_bar_level(PmZone owner, PmZone other)
{
    double half = BAR_WIDTH / 2 * owner.radius;
    double level = owner.centre.y + BAR_DROP * owner.radius;
    PmBox line = {{owner.centre.x - owner.radius, level}, {owner.centre.x + owner.radius, level}};
    if (other.radius == 0 || !pm_boxes_meet(pm_box_grow(line, half), figure_box(other)))
        return level;
    return fmin(figure_box(owner).min.y, figure_box(other).min.y) - half;
}

void pm_paint_life_bar(cairo_t *cr, PmZone owner, double level, double share, PmColour colour)
{
    double radius = owner.radius;
    PmSegment bar = {{owner.centre.x - radius, level}, {owner.centre.x + radius, level}};
    pm_path_segment(cr, bar);
    pm_set_colour(cr, 0x241f31, 0.85);
    pm_stroke(cr, BAR_WIDTH * radius, 0);
    pm_path_segment(cr, (PmSegment){bar.a, pm_lerp(bar.a, bar.b, share)});
    pm_set_colour(cr, colour, 1);
    pm_stroke(cr, 0.24 * radius, 0);
}

/* Type is set at a fixed size and scaled, since a maze's units can be of any size. */
void pm_paint_bubble(cairo_t *cr, const char *text, PmVec place, double size, PmColour colour)
{
    const double em = 16;
    cairo_save(cr);
    cairo_translate(cr, place.x, place.y);
    cairo_scale(cr, size / em, size / em);
    pm_path_segment(cr, (PmSegment){{-0.3 * em, 0}, {0.3 * em, 0}});
    pm_set_colour(cr, 0xffffff, 0.92);
    pm_stroke(cr, 1.25 * em, 0);
    pm_set_colour(cr, colour, 1);
    pm_paint_text(cr, text, 0.9 * em, TRUE, pm_vec(0, 0), pm_vec(0.5, 0.5));
    cairo_restore(cr);
}

void pm_paint_damage(const PmThingBrush *brush, const PmThingState *state)
{
    const PmBlow *blow = recent_blow(brush, state, DAMAGE_TICKS);
    if (!blow)
        return;
    g_autofree char *text = blow->damage > 0 ? g_strdup_printf("−%d", blow->damage) : g_strdup("0");
    double rise = 2.4 + (brush->moment->calm ? 0 : pm_brush_seconds_since(brush, blow->time));
    PmZone circle = pm_figure_circle(brush, state);
    pm_paint_bubble(brush->cr, text, pm_add(circle.centre, pm_vec(0, -rise * circle.radius)),
                    brush->maze->token_radius, blow->damage > 0 ? 0xc01c28 : 0x3d3846);
}

void pm_paint_zone(cairo_t *cr, PmZone zone, PmColour colour, double fill, gboolean dashed)
{
    double pixel = pm_paint_pixel(cr);
    pm_path_circle(cr, zone.centre, zone.radius);
    pm_set_colour(cr, colour, fill);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, colour, 1);
    pm_stroke(cr, (dashed ? 1.25 : 2) * pixel, dashed ? 5 * pixel : 0);
}
