#include "render/token.h"

#include "render/painter.h"
#include "render/sketch.h"

#include <glib/gi18n.h>

/* In pixels. */
#define LEAST_RADIUS_WITH_FACE 6.0
#define FLATTEST 0.3
#define INK 0x1a1433

static const struct {
    const char *key, *label;
    PmColour colour; /* 0 for the palette's own */
} tokens[PM_N_TOKENS] = {
    {"blue", N_("Blue")},
    {"green", N_("Green"), 0x22a84e},
    {"yellow", N_("Yellow"), 0xf7bd14},
    {"orange", N_("Orange"), 0xf77f16},
    {"red", N_("Red"), 0xe63643},
    {"pink", N_("Pink"), 0xf560ad},
    {"purple", N_("Purple"), 0x9552e3},
    {"knight", N_("Knight")},
};

const char *pm_token_key(PmToken token)
{
    return tokens[token].key;
}

PmToken pm_token_parse(const char *key)
{
    for (int i = 0; i < PM_N_TOKENS; i++)
        if (g_strcmp0(key, tokens[i].key) == 0)
            return i;
    return PM_TOKEN_BLUE;
}

const char *pm_token_label(PmToken token)
{
    return _(tokens[token].label);
}

PmPalette pm_token_palette(const PmPalette *palette, PmToken token)
{
    PmPalette own = *palette;
    PmColour colour = tokens[token].colour;
    if (colour == 0)
        return own;
    own.token = own.start = colour;
    if (!palette->stark)
        own.token_edge =
            pm_colour_mix(colour, palette->dark ? 0xffffff : INK, palette->dark ? 0.7 : 0.55);
    return own;
}

static void paint_eyes(cairo_t *cr, PmExpression expression)
{
    gboolean shut = expression.mood == PM_MOOD_BLINKING || expression.mood == PM_MOOD_GLAD;
    if (shut) {
        for (int side = -1; side <= 1; side += 2) {
            if (expression.mood == PM_MOOD_GLAD)
                pm_sketch_arc(cr, 0.28 * side, -0.04, 0.17, 0.52, 0.98);
            else
                pm_sketch_arc(cr, 0.28 * side, -0.16, 0.18, 0.08, 0.42);
        }
        pm_line(cr, INK, 1, 0.1);
        return;
    }
    for (int side = -1; side <= 1; side += 2)
        pm_sketch_oval(cr, 0.27 * side, -0.11, 0.24, 0.29);
    pm_fill(cr, 0xffffff, 1);
    PmVec pupil = pm_advance(pm_vec(0, -0.1), expression.gaze, 0.1);
    double size = expression.mood == PM_MOOD_STARTLED ? 0.085 : 0.145;
    for (int side = -1; side <= 1; side += 2)
        pm_sketch_oval(cr, pupil.x + 0.26 * side, pupil.y, size, 1.15 * size);
    pm_fill(cr, INK, 1);
    for (int side = -1; side <= 1; side += 2)
        pm_sketch_disc(cr, pupil.x + 0.26 * side - 0.3 * size, pupil.y - 0.45 * size, 0.33 * size);
    pm_fill(cr, 0xffffff, 1);
}

static void paint_mouth(cairo_t *cr, PmExpression expression)
{
    if (expression.mood == PM_MOOD_STARTLED) {
        pm_sketch_oval(cr, 0, 0.38, 0.1, 0.12);
        pm_fill(cr, INK, 1);
    } else if (expression.mood == PM_MOOD_GLAD) {
        pm_sketch_arc(cr, 0, 0.17, 0.3, 0, 0.5);
        pm_fill(cr, INK, 1);
        pm_sketch_oval(cr, 0, 0.38, 0.15, 0.08);
        pm_fill(cr, 0xff8fa3, 1);
    } else {
        pm_sketch_arc(cr, 0, 0.17, 0.25, 0.11, 0.39);
        pm_line(cr, INK, 1, 0.075);
    }
}

static void paint_body(cairo_t *cr, double angle, const PmPalette *palette)
{
    /* The rim rounds the corners, and lies inside the hit circle. */
    pm_path_pentagon(cr, pm_vec(0, 0), 0.9, angle);
    pm_fill_edged(cr, pm_colour_mix(palette->token, INK, 0.16), palette->token_edge, 0.1);
    pm_path_pentagon(cr, pm_vec(-0.02, -0.06), 0.68, angle);
    pm_fill_edged(cr, pm_colour_mix(palette->token, 0xffffff, 0.12),
                  pm_colour_mix(palette->token, 0xffffff, 0.12), 0.12);
}

void pm_paint_living_token(cairo_t *cr, PmVec centre, double radius, PmExpression expression,
                           const PmPalette *palette)
{
    if (radius < LEAST_RADIUS_WITH_FACE * pm_paint_pixel(cr)) {
        pm_paint_token(cr, centre, radius, expression.angle, 1, palette);
        return;
    }
    if (!pm_box_contains(pm_paint_visible(cr, 2 * radius), centre))
        return;
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, radius, radius);
    if (!palette->stark && !palette->ink)
        pm_shade(cr, 0.06, 0.8, 0.78);
    /* The side that touches the wall stays where it is. */
    double flat = FLATTEST * fmin(1, pm_length(expression.squash));
    cairo_rotate(cr, pm_angle(expression.squash));
    cairo_translate(cr, flat, 0);
    cairo_scale(cr, 1 - flat, 1 + 0.6 * flat);
    cairo_rotate(cr, -pm_angle(expression.squash));
    paint_body(cr, expression.angle, palette);
    cairo_translate(cr, 0.14 * expression.gaze.x, 0.12 * expression.gaze.y);
    paint_eyes(cr, expression);
    paint_mouth(cr, expression);
    cairo_restore(cr);
}
