/* The walls of a first-person view. */
#pragma once

#include "render/first-person/eye.h"
#include "render/theme.h"

/* What each column of one frame meets. */
typedef struct {
    PmRay *rays;
    double *depths; /* the eye's range where there is no wall */
    int *feet;      /* the first row that the wall doesn't cover whole */
} PmWallScan;

PmWallScan pm_wall_scan(const PmMaze *maze, const PmEye *eye);
void pm_wall_scan_clear(PmWallScan *scan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmWallScan, pm_wall_scan_clear)

/* The side of a theme's wall, in several sizes. All zero is empty. */
enum { PM_N_FACE_SIZES = 5 };
typedef struct {
    const PmPalette *palette;
    cairo_surface_t *sizes[PM_N_FACE_SIZES];
} PmWallFace;

/* Paints it anew if the palette is another. */
void pm_wall_face_update(PmWallFace *face, const PmTheme *theme, const PmPalette *palette);
void pm_wall_face_clear(PmWallFace *face);

/* How much darker a surface is for the way that it faces, in 0…1. */
double pm_wall_shade(PmVec normal);

void pm_wall_scan_paint(const PmWallScan *scan, cairo_surface_t *frame, const PmEye *eye,
                        const PmWallFace *face);
