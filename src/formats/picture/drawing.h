/* Picks the maze out of all that is on a page: titles, frames, notes and pictures are left out, and
 * small signs in or beside it become marks. */
#pragma once

#include "formats/picture/marks.h"
#include "geometry/warp.h"

typedef struct {
    PmBitmap walls; /* 1 or 0, as large as the page */
    PmBox box;
    GArray *hull;
    double stroke, corridor; /* the usual widths, in pixels */
    GArray *marks;           /* PmMark */
    gboolean has_rival;      /* the page has another maze */
    gboolean has_strays;     /* lines that end right beside it were left out */
    gboolean has_pictures;   /* many signs within it were left out */
    guint crumbs;            /* in a photo, the short pieces of wall that stand alone */
} PmDrawing;

/* `inked` is 1 or 0. In a photo, dots are dirt rather than posts. FALSE if nothing is like a
 * maze. */
gboolean pm_drawing_find(PmDrawing *drawing, const PmBitmap *inked, gboolean photo);
void pm_drawing_clear(PmDrawing *drawing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmDrawing, pm_drawing_clear)

/* The corners of its outline, if that has four straight sides. */
gboolean pm_drawing_find_quad(const PmDrawing *drawing, PmQuad *quad);

/* The share of the floor that lies in its three largest pieces. In a maze that is nearly all. */
double pm_drawing_wholeness(const PmDrawing *drawing);
