/* Finds a board in a picture: equal squares of one colour each, with or without lines between them,
 * as plots, spreadsheets and programs that teach searching draw their mazes. */
#pragma once

#include "formats/picture/raster.h"

typedef struct {
    guint8 parts[3];
} PmShade;

typedef struct {
    PmShade shade;
    /* The ink of the lines to its right and below it, in 255ths times pixels. Below 0 where no
     * square of its colour lies beyond. */
    double lines[2];
} PmSquare;

typedef struct {
    guint columns, rows;
    PmSquare *all; /* row by row; NULL if the picture is no board */
    PmWarp warp;   /* from columns and rows to the raster */
} PmSquares;

PmSquares pm_squares_find(const PmRaster *raster);
void pm_squares_clear(PmSquares *squares);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmSquares, pm_squares_clear)

static inline int pm_shades_differ_by(PmShade a, PmShade b)
{
    return MAX(ABS(a.parts[0] - b.parts[0]),
               MAX(ABS(a.parts[1] - b.parts[1]), ABS(a.parts[2] - b.parts[2])));
}

/* Colours that differ by no more than this are one. */
enum { PM_SAME_SHADE = 24 };
