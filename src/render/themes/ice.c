/* Walls of blue ice on snow, in a cave of crystals. */
#include "render/themes/motifs.h"

#include <glib/gi18n.h>

static void sketch_crystal(cairo_t *cr, PmVec foot, double angle, double length, gboolean lit_half)
{
    PmVec up = pm_scale(pm_from_angle(PM_UPRIGHT + angle), length);
    PmVec side = pm_scale(pm_perpendicular(up), 0.2), shoulder = pm_advance(foot, up, 0.72);
    PM_POLYGON(cr, foot, pm_sub(shoulder, side), pm_add(foot, up),
               lit_half ? shoulder : pm_add(shoulder, side));
}

static void paint_outside(const PmPatch *patch)
{
    PmColour rock = patch->palette->outside;
    double light = patch->palette->dark ? 0.3 : 0.6;
    pm_motif_specks(patch, 2.4, 1, pm_darker(rock, 0.16), 1);
    for (int lit = 0; lit <= 1; lit++) {
        for (PmWalk at = pm_walk_squares(patch, 3.6, 2); pm_walk_next(&at);) {
            PmVec foot = pm_lerp(pm_add(at.place, pm_vec(1.8, 2.4)), pm_walk_anywhere(&at), 0.7);
            double size = pm_walk_range(&at, 0.9, 1.6), lean = pm_walk_range(&at, -0.3, 0.3);
            for (int i = -1; i <= 1 && pm_patch_is_offshore(patch, foot, 1.8); i++)
                sketch_crystal(patch->cr, foot, lean + 0.62 * i, i ? 0.66 * size : size, lit);
        }
        pm_fill(patch->cr, pm_colour_mix(rock, lit ? 0xc9f4ff : 0x5fb0f5, light), 1);
    }
    pm_motif_specks(patch, 1.7, 0.07, 0xffffff, light);
}

static void paint_floor(const PmPatch *patch)
{
    PmColour snow = patch->palette->floor;
    /* Drifts: a shadow, and the snow that throws it. */
    for (int drift = 0; drift <= 1; drift++) {
        for (PmWalk at = pm_walk_squares(patch, 2.8, 2); pm_walk_next(&at);) {
            PmVec place = pm_add(pm_walk_anywhere(&at), pm_vec(0, -0.13 * drift));
            PmVec half = {pm_walk_range(&at, 0.1, 0.45), 0};
            pm_patch_dab(patch, pm_sub(place, half), pm_add(place, half), 0.4 + 0.03 * drift);
        }
        pm_patch_paint_dabs(patch, drift ? snow : pm_colour_mix(snow, 0x6aa8e0, 0.15), 1);
    }
    if (patch->fine)
        pm_motif_specks(patch, 1.2, 0.055, 0x7db8ea, 0.4);
}

static void paint_walls(const PmPatch *patch)
{
    PmColour ice = patch->palette->wall, side = pm_colour_mix(ice, 0x14307f, 0.55);
    PmVec top = pm_patch_raise_walls(patch, 0.32, side, 0.2);
    pm_patch_coat(patch, (PmCoat){pm_colour_mix(ice, side, 0.5), 1, patch->width, top});
    pm_patch_coat(patch, (PmCoat){ice, 1, patch->width - 0.1, top});
    pm_patch_coat(patch, (PmCoat){0xb8f2ff, 0.75, patch->width - 0.36,
                                  pm_add(top, pm_vec(-0.05, -0.06)), 0.22});
    if (!patch->fine)
        return;
    for (PmWalk at = pm_walk_walls(patch, 0.42, 1); pm_walk_next(&at);) {
        /* Icicles hang where a wall's side faces the viewer. */
        PmVec root =
            pm_add(at.place, pm_vec(0, top.y + patch->width / 2 / fmax(fabs(at.along.x), 0.5)));
        double length = pm_walk_range(&at, -0.1, 0.34);
        if (fabs(at.along.x) > 0.8 && length > 0.1 &&
            pm_patch_is_clear(patch, pm_add(root, pm_vec(0, 0.4)), 0))
            PM_POLYGON(patch->cr, {root.x - 0.09, root.y}, {root.x + 0.09, root.y},
                       {root.x, root.y + length});
    }
    pm_fill(patch->cr, pm_lighter(ice, 0.55), 1);
    for (PmWalk at = pm_walk_walls(patch, 1.25, 2); pm_walk_next(&at);) {
        PmVec middle = pm_advance(pm_add(at.place, top), pm_perpendicular(at.along),
                                  pm_walk_range(&at, -0.5, 0.5) * fmax(0, patch->width - 0.7));
        pm_patch_dab(patch, pm_add(middle, pm_vec(-0.13, 0.15)),
                     pm_add(middle, pm_vec(0.13, -0.15)), pm_walk_range(&at, 0.025, 0.06));
    }
    pm_patch_paint_dabs(patch, 0xffffff, 0.85);
}

static void paint_wall_face(cairo_t *cr, const PmPalette *palette)
{
    pm_motif_blocks(cr, 2, 4, palette->wall, pm_lighter(palette->wall, 0.6), 0.03);
    for (int row = 0; row < 4; row++)
        for (int i = 0; i < 2; i++)
            PM_LINES(cr, {0.06 + 0.5 * i + row % 2 * 0.25, 0.25 * row + 0.13},
                     {0.13 + 0.5 * i + row % 2 * 0.25, 0.25 * row + 0.05});
    pm_line(cr, 0xffffff, 0.6, 0.015);
    for (int i = 0; i < 10; i++)
        PM_POLYGON(cr, {i / 10.0, 0}, {(i + 1) / 10.0, 0},
                   {(i + 0.5) / 10, 0.08 + 0.04 * (i * 3 % 4)});
    pm_fill(cr, 0xeefaff, 1);
}

/* Paw prints and glitter. No snowflake: that marks slippery ice. */
static void paint_ornament(cairo_t *cr, const PmPalette *palette, PmRandom *random)
{
    if (pm_random_below(random, 2)) {
        pm_sketch_star(cr, -0.2, 0.1, 0.7, 4, 0.25);
        pm_sketch_star(cr, 0.55, -0.5, 0.35, 4, 0.3);
    } else {
        cairo_rotate(cr, pm_random_range(random, 0, 2 * G_PI));
        pm_sketch_oval(cr, 0, 0.25, 0.38, 0.3);
        for (int toe = -1; toe <= 1; toe++)
            pm_sketch_disc(cr, 0.4 * toe, toe ? -0.22 : -0.38, 0.16);
    }
    pm_fill(cr, 0x7db8ea, palette->dark ? 0.35 : 0.5);
}

/* An igloo. */
static void paint_goal(cairo_t *cr, const PmPalette *palette, double seconds)
{
    pm_motif_goal_ring(cr, seconds);
    pm_motif_goal_flag(cr, 0, -0.4, seconds);
    pm_sketch_arc(cr, 0, 0.48, 0.98, 0.47, 1.03);
    cairo_close_path(cr);
    pm_fill_edged(cr, 0xffffff, 0x24559a, 0.07);
    PM_LINES(cr, {-0.9, 0.26}, {0.9, 0.26});
    PM_LINES(cr, {-0.72, -0.12}, {0.72, -0.12});
    PM_LINES(cr, {-0.44, -0.12}, {-0.54, 0.26});
    PM_LINES(cr, {0.44, -0.12}, {0.54, 0.26});
    PM_LINES(cr, {0, -0.46}, {0, -0.12});
    pm_line(cr, 0x8fbde8, 1, 0.06);
    pm_sketch_arc(cr, 0, 0.4, 0.3, 0.5, 1);
    cairo_line_to(cr, 0.3, 0.68);
    cairo_line_to(cr, -0.3, 0.68);
    cairo_close_path(cr);
    pm_fill_edged(cr, 0xffb02e, 0x24559a, 0.07);
}

const PmTheme pm_ice_theme = {
    .key = "ice",
    .label = N_("Ice Cave"),
    .palettes =
        {
            {.outside = 0x27508f,
             .floor = 0xf1f8fe,
             .frame = 0x9fd0f0,
             .grid = 0xc3daee,
             .wall = 0x2f8ddb,
             PM_MARKS_ON_LIGHT},
            {.outside = 0x0a122b,
             .floor = 0x1c2a4a,
             .frame = 0x3a5f94,
             .grid = 0x2f4370,
             .wall = 0x5db6f0,
             PM_MARKS_ON_DARK},
            {.outside = 0xdde9f5, .wall = 0x073a78, PM_STARK_LIGHT},
            {.outside = 0x0c1626, .wall = 0xb5e6ff, PM_STARK_DARK},
        },
    .wall_width = 0.72,
    .paint_outside = paint_outside,
    .paint_floor = paint_floor,
    .paint_walls = paint_walls,
    .paint_wall_face = paint_wall_face,
    .paint_ornament = paint_ornament,
    .paint_goal = paint_goal,
};
