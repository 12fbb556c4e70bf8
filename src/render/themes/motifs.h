/* Patterns that several themes use. Lengths are in token radii. */
#pragma once

#include "render/painter.h"
#include "render/sketch.h"
#include "render/theme.h"
#include "render/themes/marks.h"

static inline PmColour pm_lighter(PmColour colour, double share)
{
    return pm_colour_mix(colour, 0xffffff, share);
}
static inline PmColour pm_darker(PmColour colour, double share)
{
    return pm_colour_mix(colour, 0x0c0820, share);
}
/* A colour for an ornament, which in a dark look sinks towards the floor. */
static inline PmColour pm_muted(const PmPalette *palette, PmColour colour)
{
    return pm_colour_mix(colour, palette->floor, palette->dark ? 0.45 : 0.1);
}

void pm_motif_checks(const PmPatch *patch, PmColour colour, double opacity);
/* One dot to a square of `spacing`, of up to `radius`. */
void pm_motif_specks(const PmPatch *patch, double spacing, double radius, PmColour colour,
                     double opacity);
void pm_motif_waves(const PmPatch *patch, double spacing, PmColour colour, double opacity);
/* A band round the floor with a wavy edge. */
void pm_motif_scallops(const PmPatch *patch, double distance, double radius, PmColour colour);

/* Round lumps all over the walls. Lumps of the same spacing lie in the same places, so smaller ones
 * can be their highlights. */
typedef struct {
    double spacing, radius;
    double scatter; /* how uneven they are, in 0…1 */
    PmVec shift;
    PmColour colour;
    double share; /* of the lumps that are painted; 0 for all */
} PmLumps;
void pm_motif_lumps(const PmPatch *patch, PmLumps lumps);

/* Lines across the walls. */
void pm_motif_joints(const PmPatch *patch, double spacing, PmVec shift, PmColour colour,
                     double opacity);

/* Every goal stands in this ring of light and flies this flag, so that it is known in any theme. */
void pm_motif_goal_ring(cairo_t *cr, double seconds);
void pm_motif_goal_flag(cairo_t *cr, double x, double y, double seconds);

/* For a wall's face: courses of blocks that differ a little in colour. */
void pm_motif_blocks(cairo_t *cr, int columns, int rows, PmColour colour, PmColour mortar,
                     double corner);
