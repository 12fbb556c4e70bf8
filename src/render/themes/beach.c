/* Rows of wooden posts on an island of sand. */
#include "render/themes/motifs.h"

#include <glib/gi18n.h>

static void paint_outside(const PmPatch *patch)
{
    PmColour sea = patch->palette->outside;
    double light = patch->palette->dark ? 0.35 : 1;
    pm_motif_waves(patch, 2.7, pm_lighter(sea, 0.55 * light), 1);
    pm_patch_paint_shore(patch, 2.6, pm_colour_mix(sea, 0x9ff0e0, 0.3 * light), 1);
    pm_patch_paint_shore(patch, 1.9, pm_colour_mix(sea, 0x9ff0e0, 0.65 * light), 1);
    pm_motif_scallops(patch, 1.05, 0.38, pm_lighter(sea, 0.95 * light));
    pm_patch_paint_shore(patch, 1.05, pm_colour_mix(patch->palette->floor, 0x8a6a30, 0.16), 1);
}

static void paint_floor(const PmPatch *patch)
{
    PmColour damp = patch->palette->dark ? 0x8a7f88 : 0xcfa456;
    pm_motif_waves(patch, 3.2, damp, 0.2);
    if (patch->fine)
        pm_motif_specks(patch, 0.85, 0.045, damp, 0.42);
}

static void paint_walls(const PmPatch *patch)
{
    PmColour wood = patch->palette->wall, bark = pm_darker(wood, 0.42);
    PmVec top = pm_patch_raise_walls(patch, 0.32, bark, 0.26);
    pm_patch_coat(patch, (PmCoat){patch->fine ? bark : wood, 1, patch->width, top});
    if (!patch->fine)
        return;
    /* The sawn ends of the posts, with their rings. */
    double radius = patch->width / fmax(1, round(patch->width / 0.6)) / 2;
    const PmColour rings[] = {bark, pm_colour_mix(wood, 0xffd08a, 0.4), wood,
                              pm_colour_mix(wood, 0xffd08a, 0.6)};
    static const double sizes[] = {1.08, 0.9, 0.56, 0.4};
    for (gsize ring = 0; ring < G_N_ELEMENTS(rings); ring++)
        pm_motif_lumps(patch,
                       (PmLumps){1.75 * radius, sizes[ring] * radius, 0.15, top, rings[ring]});
}

static void paint_wall_face(cairo_t *cr, const PmPalette *palette)
{
    pm_motif_blocks(cr, 5, 1, palette->wall, pm_darker(palette->wall, 0.55), 0.05);
    for (int i = 0; i < 10; i++)
        PM_LINES(cr, {0.06 + 0.1 * i - 0.03 * (i % 2), 0.1 * (i * 3 % 7)},
                 {0.06 + 0.1 * i - 0.03 * (i % 2), 0.1 * (i * 3 % 7) + 0.28});
    pm_line(cr, pm_darker(palette->wall, 0.25), 1, 0.008);
    for (int i = 0; i <= 25; i++) {
        PM_LINES(cr, {i / 25.0 - 0.012, 0.31}, {i / 25.0 + 0.012, 0.28});
        PM_LINES(cr, {i / 25.0 - 0.012, 0.76}, {i / 25.0 + 0.012, 0.73});
    }
    pm_line(cr, 0xf0dca8, 1, 0.028);
}

static void paint_ornament(cairo_t *cr, const PmPalette *palette, PmRandom *random)
{
    cairo_rotate(cr, pm_random_range(random, -0.8, 0.8));
    if (pm_random_below(random, 2)) { /* a starfish */
        pm_sketch_star(cr, 0, 0, 0.72, 5, 0.36);
        pm_fill_edged(cr, pm_muted(palette, 0xffab85), pm_muted(palette, 0xf58f6a), 0.1);
        return;
    }
    pm_sketch_arc(cr, 0, 0.05, 0.62, 0.46, 1.04);
    cairo_line_to(cr, 0, 0.62);
    cairo_close_path(cr);
    pm_fill_edged(cr, pm_muted(palette, 0xfff6f0), pm_muted(palette, 0xe6a9a0), 0.09);
    for (int rib = -1; rib <= 1; rib++)
        PM_LINES(cr, {0, 0.55}, {0.34 * rib, rib ? -0.3 : -0.45});
    pm_line(cr, pm_muted(palette, 0xe6a9a0), 1, 0.08);
}

/* A sandcastle. */
static void paint_goal(cairo_t *cr, const PmPalette *palette, double seconds)
{
    pm_motif_goal_ring(cr, seconds);
    pm_motif_goal_flag(cr, 0, -0.55, seconds);
    PM_POLYGON(cr, {-0.42, 0.2}, {-0.42, -0.7}, {-0.22, -0.7}, {-0.22, -0.52}, {0.22, -0.52},
               {0.22, -0.7}, {0.42, -0.7}, {0.42, 0.2});
    pm_fill_edged(cr, 0xe09c40, 0x6b3d14, 0.07);
    PM_POLYGON(cr, {-0.92, 0.82}, {-0.84, -0.15}, {-0.52, -0.15}, {-0.52, 0.1}, {-0.16, 0.1},
               {-0.16, -0.08}, {0.16, -0.08}, {0.16, 0.1}, {0.52, 0.1}, {0.52, -0.15},
               {0.84, -0.15}, {0.92, 0.82});
    pm_fill_edged(cr, 0xf5bc5c, 0x6b3d14, 0.07);
    pm_sketch_slab(cr, -0.2, 0.34, 0.4, 0.54, 0.18);
    pm_fill(cr, 0x6b3d14, 1);
}

const PmTheme pm_beach_theme = {
    .key = "beach",
    .label = N_("Beach"),
    .palettes =
        {
            {.outside = 0x2cb8d4,
             .floor = 0xfbeab8,
             .frame = 0xfbeab8,
             .grid = 0xe0c98a,
             .wall = 0xa86a38,
             PM_MARKS_ON_LIGHT},
            {.outside = 0x0c2a45,
             .floor = 0x3a3544,
             .frame = 0x3a3544,
             .grid = 0x544d5e,
             .wall = 0xc08a55,
             PM_MARKS_ON_DARK},
            {.outside = 0xd8edf2, .wall = 0x54290a, PM_STARK_LIGHT},
            {.outside = 0x0c1d26, .wall = 0xffd9a8, PM_STARK_DARK},
        },
    .wall_width = 0.72,
    .paint_outside = paint_outside,
    .paint_floor = paint_floor,
    .paint_walls = paint_walls,
    .paint_wall_face = paint_wall_face,
    .paint_ornament = paint_ornament,
    .paint_goal = paint_goal,
};
