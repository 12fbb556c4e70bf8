/* Boulders on ash, in a lake of fire. Nothing within the maze glows, since that is lava's sign. */
#include "render/themes/motifs.h"

#include <glib/gi18n.h>

static void paint_outside(const PmPatch *patch)
{
    PmColour fire = patch->palette->outside;
    PmColour bright = pm_colour_mix(fire, 0xffd23f, patch->palette->dark ? 0.3 : 0.65);
    const PmColour tones[] = {bright, pm_colour_mix(fire, 0x5a0f14, 0.55),
                              pm_colour_mix(fire, 0x5a0f14, 0.35)};
    pm_motif_waves(patch, 2.2, bright, 1);
    /* Floes of crust. */
    for (int tone = 0; tone < 3; tone++) {
        for (PmWalk at = pm_walk_squares(patch, 3.2, 2); pm_walk_next(&at);) {
            PmVec place = pm_add(pm_walk_anywhere(&at), pm_vec(0, tone == 2 ? -0.07 : 0));
            PmVec half = {pm_walk_range(&at, 0, 0.3), pm_walk_range(&at, -0.08, 0.08)};
            pm_patch_dab(patch, pm_sub(place, half), pm_add(place, half),
                         pm_walk_range(&at, 0.4, 0.62) - 0.1 * tone);
        }
        pm_patch_paint_dabs(patch, tones[tone], 1);
    }
    pm_patch_paint_shore(patch, 1.5, bright, 0.5);
    pm_patch_paint_shore(patch, 1.1, bright, 1);
    pm_patch_paint_shore(patch, 0.9, patch->palette->frame, 1);
}

static void paint_floor(const PmPatch *patch)
{
    PmColour soot = patch->palette->dark ? 0x8a7078 : 0x6b4a40;
    pm_motif_specks(patch, 2.4, 0.95, soot, 0.06);
    if (patch->fine)
        pm_motif_specks(patch, 1.1, 0.06, soot, 0.25);
}

static void paint_walls(const PmPatch *patch)
{
    PmColour rock = patch->palette->wall, side = pm_darker(rock, 0.55);
    PmVec top = pm_patch_raise_walls(patch, 0.3, side, 0.34);
    pm_patch_coat(patch, (PmCoat){pm_darker(rock, 0.35), 1, patch->width - 0.1, top});
    pm_motif_lumps(patch, (PmLumps){0.62, 0.41, 0.5, pm_scale(top, 0.5), side});
    pm_motif_lumps(patch, (PmLumps){0.62, 0.32, 0.5, top, rock});
    pm_motif_lumps(patch, (PmLumps){0.62, 0.21, 0.5, pm_add(top, pm_vec(-0.05, -0.07)),
                                    pm_lighter(rock, 0.17)});
    if (patch->fine)
        pm_motif_lumps(patch, (PmLumps){0.62, 0.06, 0.5, pm_add(top, pm_vec(-0.12, -0.15)),
                                        pm_lighter(rock, 0.42), 0.6});
}

static void paint_wall_face(cairo_t *cr, const PmPalette *palette)
{
    pm_motif_blocks(cr, 3, 4, palette->wall, pm_darker(palette->wall, 0.65), 0.095);
}

static void paint_ornament(cairo_t *cr, const PmPalette *palette, PmRandom *random)
{
    cairo_rotate(cr, pm_random_range(random, 0, 2 * G_PI));
    if (pm_random_below(random, 3) == 0) { /* a bone */
        cairo_rectangle(cr, -0.55, -0.13, 1.1, 0.26);
        for (int i = 0; i < 4; i++)
            pm_sketch_disc(cr, i < 2 ? -0.6 : 0.6, i % 2 ? -0.16 : 0.16, 0.2);
        pm_fill(cr, 0xfffaf0, palette->dark ? 0.3 : 0.85);
        return;
    }
    /* A dragon's footprint. */
    pm_sketch_disc(cr, 0, 0.35, 0.3);
    for (int toe = -1; toe <= 1; toe++)
        PM_POLYGON(cr, {-0.24, 0.35}, {0.65 * toe, toe ? -0.45 : -0.8}, {0.24, 0.35});
    pm_fill(cr, palette->text, 0.15);
}

/* A dragon's egg in its nest. */
static void paint_goal(cairo_t *cr, const PmPalette *palette, double seconds)
{
    pm_motif_goal_ring(cr, seconds);
    pm_motif_goal_flag(cr, 0.5, -0.15, seconds);
    cairo_move_to(cr, 0, -0.95);
    cairo_curve_to(cr, 0.5, -0.95, 1.1, 0.7, 0, 0.7);
    cairo_curve_to(cr, -1.1, 0.7, -0.5, -0.95, 0, -0.95);
    cairo_close_path(cr);
    pm_fill_edged(cr, 0xfffdf5, 0x40200e, 0.07);
    pm_sketch_disc(cr, -0.14, -0.48, 0.14);
    pm_sketch_disc(cr, 0.26, -0.08, 0.18);
    pm_sketch_disc(cr, -0.3, 0.1, 0.15);
    pm_fill(cr, 0x3fc0a0, 1);
    pm_sketch_slab(cr, -0.85, 0.42, 1.7, 0.44, 0.22);
    pm_fill_edged(cr, 0xb87333, 0x40200e, 0.07);
    for (int i = -2; i <= 2; i++)
        PM_LINES(cr, {0.28 * i - 0.1, 0.74}, {0.28 * i + 0.1, 0.54});
    pm_line(cr, 0xf0c070, 1, 0.06);
}

const PmTheme pm_volcano_theme = {
    .key = "volcano",
    .label = N_("Volcano"),
    .palettes =
        {
            {.outside = 0xf2671f,
             .floor = 0xdcc6b4,
             .frame = 0x4a3540,
             .grid = 0xb8a08e,
             .wall = 0x5e4c60,
             PM_MARKS_ON_LIGHT},
            {.outside = 0x7a2410,
             .floor = 0x2a2026,
             .frame = 0x1c141a,
             .grid = 0x453740,
             .wall = 0x93809c,
             PM_MARKS_ON_DARK},
            {.outside = 0xf2e0d5, .wall = 0x2e1c28, PM_STARK_LIGHT},
            {.outside = 0x2b0f08, .wall = 0xffd5c2, PM_STARK_DARK},
        },
    .wall_width = 0.74,
    .paint_outside = paint_outside,
    .paint_floor = paint_floor,
    .paint_walls = paint_walls,
    .paint_wall_face = paint_wall_face,
    .paint_ornament = paint_ornament,
    .paint_goal = paint_goal,
};
