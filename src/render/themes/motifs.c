#include "render/themes/motifs.h"

void pm_motif_checks(const PmPatch *patch, PmColour colour, double opacity)
{
    for (PmWalk at = pm_walk_squares(patch, patch->cell, 0); pm_walk_next(&at);)
        if ((at.column + at.row) % 2)
            cairo_rectangle(patch->cr, at.place.x, at.place.y, patch->cell, patch->cell);
    pm_fill(patch->cr, colour, opacity);
}

void pm_motif_specks(const PmPatch *patch, double spacing, double radius, PmColour colour,
                     double opacity)
{
    for (PmWalk at = pm_walk_squares(patch, spacing, colour); pm_walk_next(&at);) {
        PmVec place = pm_walk_anywhere(&at);
        pm_patch_dab(patch, place, place, radius * pm_walk_range(&at, 0.45, 1));
    }
    pm_patch_paint_dabs(patch, colour, opacity);
}

void pm_motif_waves(const PmPatch *patch, double spacing, PmColour colour, double opacity)
{
    for (PmWalk at = pm_walk_squares(patch, spacing, 1); pm_walk_next(&at);) {
        PmVec middle = pm_walk_anywhere(&at), last = {0, 0};
        double size = pm_walk_range(&at, 0.55, 0.9);
        for (int i = -6; i <= 6; i++) {
            PmVec next = pm_advance(middle, pm_vec(i / 6.0, 0.2 * fabs(sin(i * G_PI / 6))), size);
            if (i > -6)
                pm_patch_dab(patch, last, next, 0.055);
            last = next;
        }
    }
    pm_patch_paint_dabs(patch, colour, opacity);
}

void pm_motif_scallops(const PmPatch *patch, double distance, double radius, PmColour colour)
{
    PmPatch coast = *patch;
    coast.walls = patch->shore;
    coast.width = 2 * distance;
    /* The floor covers those on its own side. */
    for (PmWalk at = pm_walk_walls(&coast, 1.6 * radius, 0); pm_walk_next(&at);) {
        for (int side = -1; side <= 1; side += 2) {
            PmVec place = pm_advance(at.place, pm_perpendicular(at.along), side * distance);
            pm_patch_dab(patch, place, place, radius);
        }
    }
    pm_patch_paint_shore(patch, distance + radius / 2, colour, 1);
}

void pm_motif_lumps(const PmPatch *patch, PmLumps lumps)
{
    /* A thick wall has several rows. */
    int rows = (int)fmax(1, round(patch->width / 0.6));
    double lane = patch->width / rows;
    for (PmWalk at = pm_walk_walls(patch, lumps.spacing, 0); pm_walk_next(&at);) {
        for (int row = 0; row < rows; row++) {
            double aside = (row + 0.5 + lumps.scatter * pm_walk_range(&at, -0.4, 0.4)) * lane -
                           patch->width / 2;
            double size = 1 + lumps.scatter * pm_walk_range(&at, -0.25, 0.25);
            double lot = pm_walk_range(&at, 0, 1);
            PmVec place =
                pm_advance(pm_add(at.place, lumps.shift), pm_perpendicular(at.along), aside);
            place = pm_advance(place, at.along, row % 2 * lumps.spacing / 2);
            if (lumps.share == 0 || lot < lumps.share)
                pm_patch_dab(patch, place, place, lumps.radius * size);
        }
    }
    pm_patch_paint_dabs(patch, lumps.colour, 1);
}

void pm_motif_joints(const PmPatch *patch, double spacing, PmVec shift, PmColour colour,
                     double opacity)
{
    for (PmWalk at = pm_walk_walls(patch, spacing, 0); pm_walk_next(&at);) {
        PmVec middle = pm_add(at.place, shift);
        PmVec half = pm_scale(pm_perpendicular(at.along), patch->width / 2 - 0.04);
        pm_patch_dab(patch, pm_sub(middle, half), pm_add(middle, half), 0.032);
    }
    pm_patch_paint_dabs(patch, colour, opacity);
}

void pm_motif_goal_ring(cairo_t *cr, double seconds)
{
    pm_glow(cr, 0, 0, 1.95, 0xffe45c, 0.9);
    cairo_save(cr);
    cairo_rotate(cr, 0.4 * seconds);
    pm_sketch_star(cr, 0, 0, 1.42, 12, 0.8);
    cairo_restore(cr);
    pm_fill_edged(cr, 0xfff3ad, 0xf2b01e, 0.05);
}

void pm_motif_goal_flag(cairo_t *cr, double x, double y, double seconds)
{
    double wave = 0.12 * cos(5 * seconds);
    PM_LINES(cr, {x, y}, {x, y - 1.05});
    pm_line(cr, 0x3b2a20, 1, 0.11);
    cairo_move_to(cr, x + 0.05, y - 1.05);
    cairo_curve_to(cr, x + 0.35, y - 1.02 - wave, x + 0.6, y - 0.86 + wave, x + 0.92, y - 0.78);
    cairo_curve_to(cr, x + 0.6, y - 0.64 + wave, x + 0.35, y - 0.52 - wave, x + 0.05, y - 0.46);
    cairo_close_path(cr);
    pm_fill_edged(cr, 0x22c060, 0x0c5a2c, 0.05);
}

void pm_motif_blocks(cairo_t *cr, int columns, int rows, PmColour colour, PmColour mortar,
                     double corner)
{
    double width = 1.0 / columns, height = 1.0 / rows, gap = 0.008;
    cairo_rectangle(cr, 0, 0, 1, 1);
    pm_fill(cr, mortar, 1);
    for (int row = 0; row < rows; row++) {
        for (int column = -1; column < columns; column++) {
            double x = (column + row % 2 / 2.0) * width + gap, y = row * height + gap;
            PmColour tone =
                pm_lighter(colour, 0.05 * (((column + columns) % columns * 2 + row * 3) % 5));
            pm_sketch_slab(cr, x, y, width - 2 * gap, height - 2 * gap, corner);
            pm_fill(cr, pm_darker(tone, 0.15), 1);
            pm_sketch_slab(cr, x, y, width - 3 * gap, height - 4.5 * gap, corner);
            pm_fill(cr, tone, 1);
        }
    }
}
