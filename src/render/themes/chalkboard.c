/* Chalk on a classroom's board, on a wooden wall. It is dark in every look. */
#include "render/themes/motifs.h"

#include <glib/gi18n.h>

static void paint_outside(const PmPatch *patch)
{
    PmColour wood = patch->palette->outside;
    for (PmWalk at = pm_walk_squares(patch, 1.8, 0); pm_walk_next(&at);) {
        pm_patch_dab(patch, at.place, pm_add(at.place, pm_vec(1.8, 0)), 0.04);
        if ((at.column + 2 * at.row) % 5 == 0)
            pm_patch_dab(patch, at.place, pm_add(at.place, pm_vec(0, 1.8)), 0.04);
    }
    pm_patch_paint_dabs(patch, pm_darker(wood, 0.3), 1);
    for (PmWalk at = pm_walk_squares(patch, 1.1, 2); pm_walk_next(&at);) {
        PmVec place = pm_walk_anywhere(&at), half = {pm_walk_range(&at, 0.2, 0.9), 0};
        pm_patch_dab(patch, pm_sub(place, half), pm_add(place, half), 0.025);
    }
    pm_patch_paint_dabs(patch, pm_darker(wood, 0.1), 1);
    pm_patch_paint_shore(patch, 1.25, 0x000000, 0.18);
    pm_patch_paint_shore(patch, 1.1, pm_darker(wood, 0.5), 1);
    pm_patch_paint_shore(patch, 1, pm_darker(wood, 0.25), 1);
    pm_patch_paint_shore(patch, 0.6, patch->palette->floor, 1);
}

/* What the sponge left. */
static void paint_floor(const PmPatch *patch)
{
    for (guint wipe = 0; wipe < 3; wipe++) {
        for (PmWalk at = pm_walk_squares(patch, 3.3 + wipe, wipe); pm_walk_next(&at);) {
            PmVec place = pm_walk_anywhere(&at);
            PmVec half = pm_scale(pm_from_angle(pm_walk_range(&at, -0.7, -0.3)), 0.55);
            pm_patch_dab(patch, pm_sub(place, half), pm_add(place, half), 0.42);
        }
        pm_patch_paint_dabs(patch, 0xffffff, 0.016);
    }
    if (patch->fine)
        pm_motif_specks(patch, 0.9, 0.035, 0xffffff, 0.14);
}

static void paint_walls(const PmPatch *patch)
{
    PmColour chalk = patch->palette->wall;
    /* A second, blue line is how one draws depth in chalk. */
    pm_patch_coat(patch, (PmCoat){0x000000, 0.25, patch->width, {0.2, 0.24}, 0.3});
    pm_patch_coat(patch, (PmCoat){0x8fc4e8, 0.6, patch->width, {0.09, 0.12}});
    pm_patch_coat(patch, (PmCoat){chalk, 0.16, patch->width + 0.2, {0, 0}, 0.4});
    pm_patch_coat(patch, (PmCoat){chalk, 1, patch->width, {-0.02, -0.03}});
    if (!patch->fine)
        return;
    int grains = (int)ceil(5 * patch->width);
    for (int dust = 0; dust <= 1; dust++) {
        for (PmWalk at = pm_walk_walls(patch, 0.19, (guint)dust); pm_walk_next(&at);) {
            for (int i = 0; i < (dust ? 1 : grains); i++) {
                double aside = pm_walk_range(&at, -1, 1) * (patch->width / 2 + 0.09 * dust);
                PmVec place = pm_advance(at.place, pm_perpendicular(at.along), aside);
                pm_patch_dab(patch, place,
                             pm_advance(place, at.along, pm_walk_range(&at, -0.14, 0.14)), 0.022);
            }
        }
        pm_patch_paint_dabs(patch, dust ? chalk : patch->palette->floor, dust ? 0.8 : 0.45);
    }
}

static void sketch_doodle(cairo_t *cr, guint choice)
{
    if (choice == 0) {
        PM_LINES(cr, {-0.55, 0}, {0.55, 0});
        PM_LINES(cr, {0, -0.55}, {0, 0.55});
    } else if (choice == 1) { /* a face */
        pm_sketch_disc(cr, 0, 0, 0.8);
        pm_sketch_arc(cr, 0, 0, 0.45, 0.07, 0.43);
        PM_LINES(cr, {-0.27, -0.3}, {-0.27, -0.18});
        PM_LINES(cr, {0.27, -0.3}, {0.27, -0.18});
    } else if (choice == 2) {
        for (int i = 0; i < 26; i++)
            cairo_line_to(cr, i * 0.032 * cos(i * 0.5), i * 0.032 * sin(i * 0.5));
    } else { /* a note of music */
        pm_sketch_disc(cr, -0.25, 0.45, 0.26);
        PM_LINES(cr, {0.02, 0.45}, {0.02, -0.7}, {0.5, -0.35});
    }
}

static void paint_wall_face(cairo_t *cr, const PmPalette *palette)
{
    pm_motif_blocks(cr, 2, 4, palette->floor, palette->wall, 0.02);
    for (guint i = 0; i < 2; i++) {
        cairo_save(cr);
        cairo_translate(cr, 0.25 + 0.25 * i, 0.62 - 0.25 * i);
        cairo_scale(cr, 0.09, 0.09);
        sketch_doodle(cr, i + 1);
        pm_line(cr, i ? 0xffb3cf : 0xffe98a, 1, 0.13);
        cairo_restore(cr);
    }
}

static void paint_ornament(cairo_t *cr, const PmPalette *palette, PmRandom *random)
{
    static const PmColour chalks[] = {0xffe98a, 0xffb3cf, 0xa8e0ff};
    cairo_rotate(cr, pm_random_range(random, -0.4, 0.4));
    sketch_doodle(cr, pm_random_below(random, 4));
    pm_line(cr, chalks[pm_random_below(random, G_N_ELEMENTS(chalks))], 0.55, 0.15);
}

/* A cup. */
static void paint_goal(cairo_t *cr, const PmPalette *palette, double seconds)
{
    pm_motif_goal_ring(cr, seconds);
    pm_motif_goal_flag(cr, 0, -0.5, seconds);
    pm_sketch_disc(cr, -0.56, -0.16, 0.26);
    pm_sketch_disc(cr, 0.56, -0.16, 0.26);
    pm_line(cr, 0x6b3d08, 1, 0.13);
    cairo_move_to(cr, -0.58, -0.55);
    cairo_line_to(cr, 0.58, -0.55);
    cairo_curve_to(cr, 0.6, 0.6, -0.6, 0.6, -0.58, -0.55);
    cairo_close_path(cr);
    cairo_rectangle(cr, -0.09, 0.2, 0.18, 0.5);
    pm_sketch_slab(cr, -0.42, 0.65, 0.84, 0.22, 0.07);
    pm_fill_edged(cr, 0xffbf1f, 0x6b3d08, 0.07);
    PM_LINES(cr, {-0.36, -0.38}, {-0.28, -0.04});
    pm_line(cr, 0xfff6cf, 1, 0.1);
}

const PmTheme pm_chalkboard_theme = {
    .key = "chalkboard",
    .label = N_("Chalkboard"),
    .palettes =
        {
            {.outside = 0xc8955a,
             .floor = 0x2c5446,
             .frame = 0x2c5446,
             .grid = 0x44705f,
             .wall = 0xf4f4ea,
             PM_MARKS_ON_DARK},
            {.outside = 0x3d2a1a,
             .floor = 0x1c2b27,
             .frame = 0x1c2b27,
             .grid = 0x31453e,
             .wall = 0xe2e4da,
             PM_MARKS_ON_DARK},
            {.outside = 0xebe2d5, .wall = 0x10301f, PM_STARK_LIGHT},
            {.outside = 0x1f1810, .wall = 0xffffff, PM_STARK_DARK},
        },
    .wall_width = 0.42,
    .paint_outside = paint_outside,
    .paint_floor = paint_floor,
    .paint_walls = paint_walls,
    .paint_wall_face = paint_wall_face,
    .paint_ornament = paint_ornament,
    .paint_goal = paint_goal,
};
