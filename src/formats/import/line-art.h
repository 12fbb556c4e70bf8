/* A maze that is drawn with lines: +--+, box-drawing characters, or underscores and bars. */
#pragma once

#include "formats/import/grid.h"

/* The directions in which a symbol's ink leaves its middle. A post, such as +, has only PM_POST. */
enum { PM_ARM_LEFT = 1, PM_ARM_RIGHT = 2, PM_ARM_UP = 4, PM_ARM_DOWN = 8, PM_POST = 16 };
enum { PM_ACROSS = PM_ARM_LEFT | PM_ARM_RIGHT, PM_UPRIGHT_INK = PM_ARM_UP | PM_ARM_DOWN };

typedef enum { PM_DRAWN_WITH_POSTS, PM_DRAWN_WITH_BOXES, PM_DRAWN_WITH_UNDERSCORES } PmLineArtStyle;

typedef struct {
    PmLineArtStyle style;
    guint8 ink[PM_N_SYMBOLS];
    GArray *lines;   /* PmLine: all from the top to the bottom */
    GArray *columns; /* guint: where the upright walls may stand */
    GArray *rows;    /* guint: the lines that the level walls may lie in; none if it's no drawing */
} PmLineArt;

/* line-lattice.c */
gboolean pm_line_art_find(PmLineArt *drawing, const PmTextGrid *grid, PmImport *import,
                          GError **error);
void pm_line_art_clear(PmLineArt *drawing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmLineArt, pm_line_art_clear)
