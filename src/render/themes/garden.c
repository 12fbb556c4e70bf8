/* Hedges on a mown lawn, in a wood. */
#include "render/themes/motifs.h"

#include <glib/gi18n.h>

static void paint_outside(const PmPatch *patch)
{
    PmColour grass = patch->palette->outside;
    gboolean dark = patch->palette->dark;
    PmColour leaves = dark ? 0x17402f : 0x348c48;
    const PmColour tones[] = {pm_darker(grass, 0.22), pm_darker(leaves, 0.2), leaves,
                              pm_lighter(leaves, dark ? 0.05 : 0.14)};
    static const double sizes[] = {0.5, 0.5, 0.42, 0.22}, lifts[] = {-0.2, 0, 0.09, 0.22};
    pm_motif_specks(patch, 1.1, 0.09, pm_lighter(grass, 0.14), 1);
    for (gsize tone = 0; tone < G_N_ELEMENTS(tones); tone++) {
        for (PmWalk at = pm_walk_squares(patch, 3.4, 2); pm_walk_next(&at);) {
            PmVec trunk = pm_lerp(pm_add(at.place, pm_vec(1.7, 1.7)), pm_walk_anywhere(&at), 0.7);
            double size = pm_walk_range(&at, 0.8, 1.35);
            if (!pm_patch_is_offshore(patch, trunk, 2))
                continue;
            for (int i = 0; i < 8; i++) {
                PmVec place = pm_advance(trunk, pm_from_angle(i * 2 * G_PI / 7 + 5 * size),
                                         i < 7 ? 0.6 * size : 0);
                place = pm_advance(place, pm_vec(-0.6, -1), lifts[tone] * size);
                pm_patch_dab(patch, place, place, sizes[tone] * size);
            }
        }
        pm_patch_paint_dabs(patch, tones[tone], 1);
    }
    pm_motif_specks(patch, 2.3, 0.12, dark ? 0xe4f57a : 0xfff6c9, dark ? 0.7 : 0.9);
}

static void paint_floor(const PmPatch *patch)
{
    PmColour blade = patch->palette->dark ? 0x3f7a5a : 0x6fb544;
    pm_motif_checks(patch, blade, 0.14);
    if (!patch->fine)
        return;
    for (PmWalk at = pm_walk_squares(patch, 2.1, 3); pm_walk_next(&at);) {
        PmVec root = pm_walk_anywhere(&at);
        for (int i = -1; i <= 1; i++)
            pm_patch_dab(patch, pm_add(root, pm_vec(0.08 * i, 0)),
                         pm_add(root, pm_vec(0.17 * i, i ? -0.16 : -0.24)), 0.03);
    }
    pm_patch_paint_dabs(patch, blade, 0.45);
}

static void paint_walls(const PmPatch *patch)
{
    PmColour leaf = patch->palette->wall, side = pm_darker(leaf, 0.42);
    PmVec top = pm_patch_raise_walls(patch, 0.3, side, 0.3);
    pm_motif_lumps(patch, (PmLumps){0.36, 0.3, 1, pm_scale(top, -0.5), side});
    pm_patch_coat(patch, (PmCoat){leaf, 1, patch->width - 0.06, top});
    pm_motif_lumps(patch, (PmLumps){0.36, 0.26, 1, top, leaf});
    pm_motif_lumps(patch, (PmLumps){0.36, 0.16, 1, pm_add(top, pm_vec(-0.04, -0.06)),
                                    pm_colour_mix(leaf, 0x9ce05a, 0.36)});
    if (!patch->fine)
        return;
    pm_motif_lumps(patch, (PmLumps){0.36, 0.075, 1, pm_add(top, pm_vec(-0.08, -0.11)),
                                    pm_colour_mix(leaf, 0xc6f078, 0.65), 0.55});
    pm_motif_lumps(patch, (PmLumps){1.3, 0.11, 1, top, 0xffb8d4, 0.22});
    pm_motif_lumps(patch, (PmLumps){1.3, 0.045, 1, top, 0xfff3a8, 0.22});
}

static void paint_wall_face(cairo_t *cr, const PmPalette *palette)
{
    PmRandom random = pm_random_seeded(1);
    cairo_rectangle(cr, 0, 0, 1, 1);
    pm_fill(cr, pm_darker(palette->wall, 0.4), 1);
    for (int i = 0; i < 420; i++) {
        double x = pm_random_range(&random, 0, 1), y = pm_random_range(&random, 0, 1);
        for (int copy = -1; copy <= 1; copy++)
            pm_sketch_oval(cr, x + copy, y, i < 414 ? 0.05 : 0.022, i < 414 ? 0.032 : 0.022);
        pm_fill(cr,
                i < 414 ? pm_colour_mix(pm_darker(palette->wall, 0.3 * y), 0x9ce05a,
                                        i / 420.0 * pm_random_range(&random, 0, 0.6))
                        : 0xffb8d4,
                1);
    }
}

static void paint_ornament(cairo_t *cr, const PmPalette *palette, PmRandom *random)
{
    static const PmColour petals[] = {0xffffff, 0xffffff, 0xff9ec7, 0xc9b3ff};
    guint choice = pm_random_below(random, G_N_ELEMENTS(petals) + 1);
    if (choice == G_N_ELEMENTS(petals)) { /* a toadstool */
        pm_sketch_slab(cr, -0.18, 0, 0.36, 0.65, 0.15);
        pm_fill(cr, pm_muted(palette, 0xfff4dc), 1);
        pm_sketch_arc(cr, 0, 0.12, 0.66, 0.5, 1);
        pm_fill(cr, pm_muted(palette, 0xe8584a), 1);
        pm_sketch_disc(cr, -0.26, -0.14, 0.12);
        pm_sketch_disc(cr, 0.2, -0.24, 0.13);
        pm_fill(cr, pm_muted(palette, 0xffffff), 1);
        return;
    }
    cairo_rotate(cr, pm_random_range(random, 0, 2 * G_PI));
    pm_sketch_oval(cr, 0.1, 0, 0.88, 0.22);
    pm_fill(cr, pm_muted(palette, 0x6fb544), 1);
    for (int i = 0; i < 5; i++)
        pm_sketch_disc(cr, 0.36 * cos(i * 2 * G_PI / 5), 0.36 * sin(i * 2 * G_PI / 5), 0.26);
    pm_fill(cr, pm_muted(palette, petals[choice]), 1);
    pm_sketch_disc(cr, 0, 0, 0.2);
    pm_fill(cr, pm_muted(palette, 0xffc933), 1);
}

/* A cottage. */
static void paint_goal(cairo_t *cr, const PmPalette *palette, double seconds)
{
    pm_motif_goal_ring(cr, seconds);
    pm_motif_goal_flag(cr, 0, -0.55, seconds);
    pm_sketch_slab(cr, -0.68, -0.05, 1.36, 0.92, 0.06);
    pm_fill_edged(cr, 0xfffaf0, 0x5a3622, 0.07);
    PM_POLYGON(cr, {-0.95, 0.08}, {0, -0.72}, {0.95, 0.08});
    pm_fill_edged(cr, 0xe8503f, 0x5a3622, 0.07);
    pm_sketch_slab(cr, -0.44, 0.3, 0.4, 0.6, 0.12);
    pm_fill(cr, 0x9a5c30, 1);
    pm_sketch_slab(cr, 0.18, 0.33, 0.3, 0.3, 0.03);
    pm_fill_edged(cr, 0x8fd6ff, 0x5a3622, 0.04);
}

const PmTheme pm_garden_theme = {
    .key = "garden",
    .label = N_("Garden"),
    .palettes =
        {
            {.outside = 0x5aa851,
             .floor = 0xcdeb96,
             .frame = 0xe9d7a4,
             .grid = 0xa3c972,
             .wall = 0x2a8540,
             PM_MARKS_ON_LIGHT},
            {.outside = 0x0d211f,
             .floor = 0x1c3530,
             .frame = 0x4a5a48,
             .grid = 0x2f4f47,
             .wall = 0x44a35c,
             PM_MARKS_ON_DARK},
            {.outside = 0xdcebd5, .wall = 0x0b4d1e, PM_STARK_LIGHT},
            {.outside = 0x0f1f12, .wall = 0x9df0a8, PM_STARK_DARK},
        },
    .wall_width = 0.7,
    .paint_outside = paint_outside,
    .paint_floor = paint_floor,
    .paint_walls = paint_walls,
    .paint_wall_face = paint_wall_face,
    .paint_ornament = paint_ornament,
    .paint_goal = paint_goal,
};
