/* Stone walls with round turrets on flagstones, in a moat. */
#include "render/themes/motifs.h"

#include <glib/gi18n.h>

static void paint_outside(const PmPatch *patch)
{
    PmColour water = patch->palette->outside;
    pm_motif_waves(patch, 2.6, pm_lighter(water, patch->palette->dark ? 0.16 : 0.4), 1);
    pm_patch_paint_shore(patch, 1.35, pm_darker(water, 0.5), 0.28);
}

static void paint_floor(const PmPatch *patch)
{
    PmColour stone = patch->palette->floor;
    double side = patch->cell / (patch->fine ? 2 : 1);
    for (int tone = 0; tone < 2; tone++) {
        for (PmWalk at = pm_walk_squares(patch, side, 2); pm_walk_next(&at);)
            if (pm_random_below(&at.random, 5) == (guint)tone)
                cairo_rectangle(patch->cr, at.place.x - (at.row % 2 ? side / 2 : 0), at.place.y,
                                side, side);
        pm_fill(patch->cr,
                tone ? pm_darker(stone, 0.04)
                     : pm_lighter(stone, patch->palette->dark ? 0.025 : 0.3),
                1);
    }
    for (PmWalk at = pm_walk_squares(patch, side, 2); pm_walk_next(&at);) {
        PmVec joint = {at.place.x - (at.row % 2 ? side / 2 : 0), at.place.y};
        pm_patch_dab(patch, at.place, pm_add(at.place, pm_vec(side, 0)), 0.03);
        pm_patch_dab(patch, joint, pm_add(joint, pm_vec(0, side)), 0.03);
    }
    pm_patch_paint_dabs(patch, patch->palette->dark ? 0x000000 : 0x8a7550, 0.22);
}

static void dab_turrets(const PmPatch *patch, PmVec shift, double margin, PmColour colour)
{
    for (PmWalk at = pm_walk_ends(patch); pm_walk_next(&at);)
        pm_patch_dab(patch, pm_add(at.place, shift), pm_add(at.place, shift),
                     patch->width / 2 + margin);
    pm_patch_paint_dabs(patch, colour, 1);
}

static void paint_walls(const PmPatch *patch)
{
    PmColour stone = patch->palette->wall, side = pm_darker(stone, 0.5);
    PmVec top = pm_patch_raise_walls(patch, 0.32, side, 0.36);
    pm_patch_coat(patch, (PmCoat){side, 1, patch->width, top});
    pm_patch_coat(patch, (PmCoat){pm_lighter(stone, 0.42), 1, patch->width - 0.1, top});
    pm_patch_coat(patch, (PmCoat){pm_lighter(stone, 0.1), 1, patch->width - 0.2,
                                  pm_add(top, pm_vec(0.04, 0.04))});
    if (!patch->fine)
        return;
    pm_motif_joints(patch, 0.85, top, side, 0.75);
    pm_motif_lumps(patch, (PmLumps){0.53, 0.045, 1, top, pm_darker(stone, 0.12), 0.5});
    dab_turrets(patch, pm_scale(top, -0.6), 0.1, side);
    dab_turrets(patch, top, 0.12, side);
    dab_turrets(patch, top, 0.06, pm_lighter(stone, 0.45));
    dab_turrets(patch, top, -0.1, pm_darker(stone, 0.28));
    dab_turrets(patch, pm_add(top, pm_vec(0.03, 0.04)), -0.15, stone);
}

static void paint_wall_face(cairo_t *cr, const PmPalette *palette)
{
    pm_motif_blocks(cr, 3, 6, palette->wall, pm_darker(palette->wall, 0.5), 0.02);
}

static void paint_ornament(cairo_t *cr, const PmPalette *palette, PmRandom *random)
{
    gboolean moss = pm_random_below(random, 2);
    cairo_rotate(cr, pm_random_range(random, 0, 2 * G_PI));
    if (moss) {
        pm_sketch_disc(cr, -0.3, 0, 0.42);
        pm_sketch_disc(cr, 0.22, -0.15, 0.32);
        pm_sketch_disc(cr, 0.2, 0.3, 0.26);
        pm_sketch_disc(cr, 0.8, 0.1, 0.13);
        pm_fill(cr, 0x7fa850, palette->dark ? 0.3 : 0.5);
        return;
    }
    pm_sketch_oval(cr, -0.3, -0.1, 0.4, 0.3);
    pm_sketch_oval(cr, 0.45, 0.3, 0.25, 0.2);
    pm_sketch_disc(cr, 0.35, -0.45, 0.13);
    pm_fill(cr, palette->text, 0.16);
}

/* A treasure chest. */
static void paint_goal(cairo_t *cr, const PmPalette *palette, double seconds)
{
    pm_motif_goal_ring(cr, seconds);
    pm_motif_goal_flag(cr, 0, -0.45, seconds);
    pm_sketch_slab(cr, -0.85, -0.5, 1.7, 1, 0.42);
    pm_sketch_slab(cr, -0.85, 0, 1.7, 0.8, 0.08);
    pm_fill_edged(cr, 0xa85a2a, 0x40200e, 0.07);
    cairo_rectangle(cr, -0.62, -0.46, 0.2, 1.26);
    cairo_rectangle(cr, 0.42, -0.46, 0.2, 1.26);
    cairo_rectangle(cr, -0.85, -0.02, 1.7, 0.16);
    pm_fill(cr, 0xffcb38, 1);
    pm_sketch_slab(cr, -0.16, -0.08, 0.32, 0.42, 0.1);
    pm_fill_edged(cr, 0xffe58a, 0x40200e, 0.045);
}

const PmTheme pm_castle_theme = {
    .key = "castle",
    .label = N_("Castle"),
    .palettes =
        {
            {.outside = 0x3f8fc4,
             .floor = 0xeadfc6,
             .frame = 0x8d8f9f,
             .grid = 0xc4b594,
             .wall = 0x747c9c,
             PM_MARKS_ON_LIGHT},
            {.outside = 0x101c33,
             .floor = 0x2d2836,
             .frame = 0x4b4a60,
             .grid = 0x463f54,
             .wall = 0x8d92b3,
             PM_MARKS_ON_DARK},
            {.outside = 0xdfe3ee, .wall = 0x23283f, PM_STARK_LIGHT},
            {.outside = 0x14172a, .wall = 0xd5daf5, PM_STARK_DARK},
        },
    .wall_width = 0.72,
    .paint_outside = paint_outside,
    .paint_floor = paint_floor,
    .paint_walls = paint_walls,
    .paint_wall_face = paint_wall_face,
    .paint_ornament = paint_ornament,
    .paint_goal = paint_goal,
};
