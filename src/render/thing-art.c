#include "render/thing-art.h"

#include "game/interaction.h"

/* In pixels. */
#define LEAST_RADIUS 1.6
/* In token radii: how far a picture reaches, with its sparks. */
#define REACH 3.0

PmShades pm_shades(const PmPalette *palette, PmColour colour)
{
    if (palette->ink)
        return (PmShades){0xffffff, 0xffffff, 0xc8c8c8, 0x000000, 0x000000};
    PmColour deep = pm_colour_mix(colour, 0x140a24, 0.62);
    gboolean pale = (colour >> 16) * 3 + (colour >> 8 & 0xff) * 6 + (colour & 0xff) > 1850;
    return (PmShades){pm_colour_mix(colour, 0xffffff, 0.55), colour,
                      pm_colour_mix(colour, 0x140a24, 0.25), palette->stark ? palette->text : deep,
                      pale ? deep : 0xffffff};
}

PmColour pm_hue_colour(PmHue hue)
{
    static const PmColour colours[PM_N_HUES] = {0xea3341, 0xfa8416, 0xffd527,
                                                0x27b34f, 0x2f8cf5, 0xa955e8};
    return colours[hue];
}

PmShades pm_hue_shades(const PmPalette *palette, PmHue hue)
{
    PmShades shades = pm_shades(palette, pm_hue_colour(hue));
    if (palette->dark && !palette->stark) /* the floor may have the very same hue */
        shades.edge = pm_colour_mix(shades.main, 0xffffff, 0.75);
    return shades;
}

void pm_sketch_hue_symbol(cairo_t *cr, PmHue hue, double x, double y, double radius)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, radius, radius);
    switch (hue) {
    case PM_HUE_RED:
        cairo_move_to(cr, 0, 0.95);
        cairo_curve_to(cr, -1.75, -0.25, -0.6, -1.35, 0, -0.4);
        cairo_curve_to(cr, 0.6, -1.35, 1.75, -0.25, 0, 0.95);
        break;
    case PM_HUE_ORANGE:
        PM_POLYGON(cr, {0, -1}, {0.95, 0.68}, {-0.95, 0.68});
        break;
    case PM_HUE_YELLOW:
        pm_sketch_star(cr, 0, 0.06, 1.15, 5, 0.45);
        break;
    case PM_HUE_GREEN:
        cairo_rectangle(cr, -0.72, -0.72, 1.44, 1.44);
        break;
    case PM_HUE_BLUE:
        pm_sketch_arc(cr, 0, 0.3, 0.68, -0.08, 0.58);
        cairo_line_to(cr, 0, -1.1);
        break;
    case PM_HUE_PURPLE:
        pm_sketch_arc(cr, 0.05, 0, 0.95, 0.07, 0.79);
        cairo_curve_to(cr, -0.65, -0.25, 0, 0.75, 0.91, 0.4);
        break;
    }
    cairo_close_path(cr);
    cairo_restore(cr);
}

static double shown_radius(const PmThingBrush *brush)
{
    return fmax(brush->maze->token_radius, LEAST_RADIUS * pm_paint_pixel(brush->cr));
}

gboolean pm_brush_enter(const PmThingBrush *brush, PmVec place)
{
    double radius = shown_radius(brush);
    if (!pm_box_contains(pm_paint_visible(brush->cr, REACH * radius), place))
        return FALSE;
    cairo_translate(brush->cr, place.x, place.y);
    cairo_scale(brush->cr, radius, radius);
    return TRUE;
}

double pm_brush_clock(const PmThingBrush *brush, const PmThingState *state)
{
    if (!brush->moment || brush->moment->calm)
        return 0;
    return pm_brush_seconds_since(brush, 0) +
           (state->thing->position.x + 0.6 * state->thing->position.y) / brush->maze->token_radius /
               9;
}

double pm_brush_progress(const PmThingBrush *brush, guint tick, double seconds)
{
    /* The clock stops at the win, and nothing should hang in the air. */
    if (!brush->moment || brush->moment->calm || brush->moment->game->won || tick == 0)
        return 1;
    return fmin(1, pm_brush_seconds_since(brush, tick) / seconds);
}

double pm_brush_progress_since(const PmThingBrush *brush, const PmThingState *state,
                               PmEventType type, double seconds)
{
    const PmEvent *event = brush->moment ? pm_game_latest(brush->moment->game, type) : NULL;
    return event && event->source == state ? pm_brush_progress(brush, event->time, seconds) : 1;
}

double pm_ease(double progress)
{
    return 1 - pow(1 - progress, 3);
}

void pm_paint_sparks(cairo_t *cr, PmColour colour, double progress)
{
    enum { SPARKS = 10 };
    for (int i = 0; i < SPARKS && progress < 1; i++) {
        PmVec at = pm_scale(pm_from_angle((i + 0.3) * 2 * G_PI / SPARKS),
                            0.7 + (i % 2 ? 1.1 : 1.8) * pm_ease(progress));
        pm_sketch_star(cr, at.x, at.y, (i % 2 ? 0.32 : 0.48) * (1 - progress * progress), 4, 0.36);
        pm_fill(cr, i % 2 ? 0xffc933 : colour, 1);
    }
}

gboolean pm_brush_hover(const PmThingBrush *brush, const PmThingState *state, PmColour sparks)
{
    cairo_t *cr = brush->cr;
    double leaving = state->gone ? pm_brush_progress(brush, state->acted, 0.55) : 0;
    if (leaving > 0.99 || !pm_brush_enter(brush, state->position))
        return FALSE;
    if (state->gone) {
        pm_paint_sparks(cr, sparks, leaving);
        cairo_translate(cr, 0, -2 * pm_ease(leaving));
        double size = (1 + leaving) * (1 - pow(leaving, 3));
        cairo_scale(cr, size, size);
    } else {
        if (!brush->palette->ink)
            pm_shade(cr, 0, 0.9, 0.55);
        cairo_translate(cr, 0, 0.08 * sin(3 * pm_brush_clock(brush, state)));
    }
    return TRUE;
}

double pm_brush_bar_width(const PmThingBrush *brush)
{
    return fmax(brush->maze->wall_width, 0.52 * shown_radius(brush));
}

void pm_path_leaves(const PmThingBrush *brush, const PmThingState *state, double drawn_back)
{
    PmVec a = state->position, b = state->thing->end;
    if (drawn_back == 0) {
        pm_path_segment(brush->cr, (PmSegment){a, b});
    } else if (drawn_back < 1) {
        pm_path_segment(brush->cr, (PmSegment){a, pm_lerp(a, b, (1 - drawn_back) / 2)});
        pm_path_segment(brush->cr, (PmSegment){b, pm_lerp(b, a, (1 - drawn_back) / 2)});
    }
}

void pm_paint_jambs(const PmThingBrush *brush, const PmThingState *state, PmShades shades)
{
    double radius = 0.62 * pm_brush_bar_width(brush);
    pm_path_circle(brush->cr, state->position, radius);
    pm_path_circle(brush->cr, state->thing->end, radius);
    pm_fill_edged(brush->cr, shades.dark, shades.edge, PM_EDGE * brush->maze->token_radius);
    pm_path_circle(brush->cr, state->position, 0.45 * radius);
    pm_path_circle(brush->cr, state->thing->end, 0.45 * radius);
    pm_fill(brush->cr, shades.light, 1);
}

guint pm_brush_rank(const PmThingBrush *brush, const PmThing *thing)
{
    guint rank = 0;
    for (guint i = 0; i < brush->maze->things->len && pm_maze_thing(brush->maze, i) != thing; i++)
        rank += pm_maze_thing(brush->maze, i)->kind == thing->kind;
    return rank;
}

void pm_paint_use_prompt(const PmThingBrush *brush, const PmThingState *state)
{
    const PmGame *game = brush->moment->game;
    cairo_t *cr = brush->cr;
    /* The target is slow to find, and most things are nowhere near. */
    double away = pm_distance(pm_thing_ends_from(state, game->position).a, game->position);
    if (away > 2 * brush->maze->token_radius || pm_game_target(game) != state ||
        !pm_brush_enter(brush, pm_brush_place(brush, NULL)))
        return;
    cairo_translate(cr, 0, -2 + 0.07 * sin(6 * pm_brush_clock(brush, state)));
    pm_sketch_slab(cr, -1, -0.45, 2, 0.9, 0.25);
    PM_POLYGON(cr, {0.25, 0.4}, {0, 0.72}, {-0.25, 0.4});
    pm_fill_edged(cr, 0xffffff, 0x241f31, PM_EDGE);
    PM_LINES(cr, {-0.58, -0.12}, {-0.58, 0.16}, {0.58, 0.16}, {0.58, -0.12});
    pm_line(cr, 0x241f31, 1, 0.13);
}

/* Dots, which nobody takes for a wall or a route. */
void pm_paint_link(const PmThingBrush *brush, PmSegment link, PmColour colour)
{
    cairo_t *cr = brush->cr;
    double pixel = pm_paint_pixel(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(cr, (double[]){0, 9 * pixel}, 2, 0);
    pm_path_segment(cr, link);
    pm_set_colour(
        cr, brush->palette->dark ? brush->palette->floor : pm_shades(brush->palette, colour).edge,
        0.8);
    cairo_set_line_width(cr, 4.5 * pixel);
    cairo_stroke_preserve(cr);
    pm_set_colour(cr, colour, 1);
    cairo_set_line_width(cr, 3 * pixel);
    cairo_stroke(cr);
}

static PmVec middle_of(const PmThing *thing)
{
    return thing->kind->form == PM_FORM_LINE ? pm_lerp(thing->position, thing->end, 0.5)
                                             : thing->position;
}

void pm_paint_hue_link(const PmThingBrush *brush, const PmThingState *state)
{
    const PmThing *thing = state->thing;
    PmRole role = thing->kind->role;
    PmRole partner = role == PM_ROLE_KEY      ? PM_ROLE_DOOR
                     : role == PM_ROLE_DOOR   ? PM_ROLE_KEY
                     : role == PM_ROLE_SWITCH ? PM_ROLE_GATE
                                              : PM_ROLE_SWITCH;
    PmSegment link = {middle_of(thing)};
    double least = INFINITY;
    for (guint i = 0; i < brush->maze->things->len; i++) {
        const PmThing *other = pm_maze_thing(brush->maze, i);
        if (other->hue == thing->hue && other->kind->role == partner &&
            pm_distance(link.a, middle_of(other)) < least) {
            link.b = middle_of(other);
            least = pm_distance(link.a, link.b);
        }
    }
    /* Both ends may paint it, and their dots must fall together. */
    if (isfinite(least))
        pm_paint_link(brush, thing->kind->form == PM_FORM_LINE ? (PmSegment){link.b, link.a} : link,
                      pm_hue_colour(thing->hue));
}

void pm_paint_face_badge(cairo_t *cr, PmShades shades, PmHue hue)
{
    pm_sketch_slab(cr, 0.34, 0.34, 0.32, 0.32, 0.07);
    pm_fill_edged(cr, shades.main, shades.edge, 0.015);
    pm_sketch_hue_symbol(cr, hue, 0.5, 0.5, 0.12);
    pm_fill(cr, shades.mark, 1);
}
