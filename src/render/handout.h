/* The frame of every page that is handed to a class: a title, lines for name and date, and small
 * print. Sizes are in points. */
#pragma once

#include "render/pages.h"
#include "render/text.h"

#define PM_HANDOUT_MARGIN 42.0
#define PM_HANDOUT_HEADER 44.0 /* from the top margin to the body */

typedef struct {
    PmPaper paper;
    char *title, *small_print;
    int pupil_pages, pages; /* the answer key comes after the pupils' pages */
} PmHandout;

void pm_handout_clear(PmHandout *handout);

/* The room that the frame leaves. */
PmVec pm_handout_body(PmPaper paper);

/* Leaves `cr` black, with its origin at the corner of the margins. */
void pm_paint_handout_frame(cairo_t *cr, const PmHandout *handout, int page);

/* A line to write on. */
void pm_paint_handout_rule(cairo_t *cr, PmVec start, double length);

/* One line of text that is no wider than `width`: smaller if need be, and at last cut short. */
PangoLayout *pm_handout_line(const char *text, double em, gboolean bold, double width);

/* Pages that own `data`. */
PmPages *pm_handout_pages(const PmHandout *handout, void (*paint)(void *, cairo_t *, int),
                          void *data, GDestroyNotify free_data);
