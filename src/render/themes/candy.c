/* Iced chocolate with sprinkles, on a tablecloth. */
#include "render/themes/motifs.h"

#include <glib/gi18n.h>

static const PmColour sweets[] = {0xffffff, 0xffe066, 0x7fe3f0, 0x9b6be8};

static void paint_outside(const PmPatch *patch)
{
    PmColour mint = patch->palette->outside;
    double light = patch->palette->dark ? 0.09 : 0.55;
    for (PmWalk at = pm_walk_squares(patch, 1.5, 0); pm_walk_next(&at);)
        if ((at.column + at.row) % 2)
            pm_patch_dab(patch, at.place, at.place, 0.36);
    pm_patch_paint_dabs(patch, pm_lighter(mint, light), 1);
    /* The scalloped edge of a doily. */
    pm_motif_scallops(patch, 0.8, 0.45, patch->palette->frame);
}

/* Gingham. */
static void paint_floor(const PmPatch *patch)
{
    double side = patch->cell / 2;
    for (int across = 0; across <= 1; across++) {
        for (PmWalk at = pm_walk_squares(patch, side, 0); pm_walk_next(&at);)
            if ((across ? at.row : at.column) % 2)
                cairo_rectangle(patch->cr, at.place.x, at.place.y, side, side);
        pm_fill(patch->cr, 0xff8fa8, patch->palette->dark ? 0.04 : 0.085);
    }
}

static void paint_walls(const PmPatch *patch)
{
    PmColour icing = patch->palette->wall, chocolate = patch->palette->dark ? 0x8a5236 : 0x6b3a24;
    PmVec top = pm_patch_raise_walls(patch, 0.34, chocolate, 0.22);
    pm_motif_lumps(patch, (PmLumps){0.62, 0.2, 1, {0, top.y + 0.26}, icing, 0.75});
    pm_patch_coat(patch, (PmCoat){icing, 1, patch->width, top});
    pm_patch_coat(patch, (PmCoat){0xffd0e6, 0.6, patch->width - 0.36,
                                  pm_add(top, pm_vec(-0.05, -0.07)), 0.24});
    int rows = (int)fmax(1, round(patch->width / 0.6));
    for (guint sweet = 0; sweet < G_N_ELEMENTS(sweets) && patch->fine; sweet++) {
        for (PmWalk at = pm_walk_walls(patch, 0.48, 1); pm_walk_next(&at);) {
            for (int row = 0; row < rows; row++) {
                PmVec place =
                    pm_advance(pm_add(at.place, top), pm_perpendicular(at.along),
                               pm_walk_range(&at, -1, 1) * fmax(0, patch->width / 2 - 0.17));
                PmVec half = pm_scale(pm_from_angle(pm_walk_range(&at, 0, G_PI)), 0.07);
                if (pm_random_below(&at.random, G_N_ELEMENTS(sweets)) == sweet)
                    pm_patch_dab(patch, pm_sub(place, half), pm_add(place, half), 0.042);
            }
        }
        pm_patch_paint_dabs(patch, sweets[sweet], 1);
    }
}

static void paint_wall_face(cairo_t *cr, const PmPalette *palette)
{
    pm_motif_blocks(cr, 3, 4, 0x7d472c, 0x4a2616, 0.015);
    cairo_rectangle(cr, 0, 0, 1, 0.24);
    for (int i = 0; i < 7; i++)
        pm_sketch_slab(cr, i / 7.0 + 0.01, 0.1, 0.12, 0.2 + 0.05 * (i * 2 % 5), 0.06);
    pm_fill(cr, palette->wall, 1);
    for (int i = 0; i < 14; i++) {
        PmVec place = {(i + 0.5) / 14, 0.04 + 0.04 * (i * 3 % 5)};
        PM_LINES(cr, place, pm_advance(place, pm_from_angle(2 * i), 0.025));
        pm_line(cr, sweets[i % G_N_ELEMENTS(sweets)], 1, 0.015);
    }
}

/* Crumbs of sugar: a whole sweet would pass for something to collect. */
static void paint_ornament(cairo_t *cr, const PmPalette *palette, PmRandom *random)
{
    for (int i = 0; i < 3; i++) {
        PmVec place = pm_scale(pm_from_angle(2.1 * i + pm_random_range(random, 0, 1)), 0.55);
        PM_LINES(cr, place,
                 pm_advance(place, pm_from_angle(pm_random_range(random, 0, 2 * G_PI)), 0.3));
        pm_line(cr, sweets[i + 1], palette->dark ? 0.4 : 0.75, 0.2);
    }
}

/* A cupcake. */
static void paint_goal(cairo_t *cr, const PmPalette *palette, double seconds)
{
    pm_motif_goal_ring(cr, seconds);
    pm_motif_goal_flag(cr, 0, -0.55, seconds);
    PM_POLYGON(cr, {-0.68, 0.15}, {0.68, 0.15}, {0.48, 0.92}, {-0.48, 0.92});
    pm_fill_edged(cr, 0x5fcbe0, 0x5a2a3a, 0.07);
    for (int i = -1; i <= 1; i++)
        PM_LINES(cr, {0.32 * i, 0.3}, {0.25 * i, 0.86});
    pm_line(cr, 0xd5f6fc, 1, 0.08);
    pm_sketch_slab(cr, -0.8, -0.15, 1.6, 0.42, 0.21);
    pm_fill_edged(cr, 0xff9cc8, 0x5a2a3a, 0.07);
    pm_sketch_slab(cr, -0.56, -0.46, 1.12, 0.34, 0.17);
    pm_fill_edged(cr, 0xffffff, 0x5a2a3a, 0.06);
    pm_sketch_disc(cr, 0, -0.6, 0.17);
    pm_fill_edged(cr, 0xea3341, 0x5a2a3a, 0.06);
}

const PmTheme pm_candy_theme = {
    .key = "candy",
    .label = N_("Candy"),
    .palettes =
        {
            {.outside = 0x8fdcd0,
             .floor = 0xfff1e2,
             .frame = 0xffffff,
             .grid = 0xf0cdc4,
             .wall = 0xe84f96,
             PM_MARKS_ON_LIGHT},
            {.outside = 0x16303a,
             .floor = 0x37213a,
             .frame = 0x5c4468,
             .grid = 0x543658,
             .wall = 0xf07ab4,
             PM_MARKS_ON_DARK},
            {.outside = 0xf5e0ea, .wall = 0x7a0a45, PM_STARK_LIGHT},
            {.outside = 0x24101c, .wall = 0xffc2e0, PM_STARK_DARK},
        },
    .wall_width = 0.74,
    .paint_outside = paint_outside,
    .paint_floor = paint_floor,
    .paint_walls = paint_walls,
    .paint_wall_face = paint_wall_face,
    .paint_ornament = paint_ornament,
    .paint_goal = paint_goal,
};
