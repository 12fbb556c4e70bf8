#include "render/poster.h"

#include "render/painter.h"
#include "render/text.h"

#include <glib/gi18n.h>

#define NOTE_EM 7.0
#define TICK 14.0

typedef struct {
    PmPages *page;
    int side;
} Poster;

static void poster_free(void *data)
{
    Poster *poster = data;
    pm_pages_free(poster->page);
    g_free(poster);
}

/* Short lines in the margins, at both ends of a line across the sheet. */
static void paint_ticks(cairo_t *cr, PmBox shown, gboolean upright, double at, double dash)
{
    for (int end = 0; end < 2; end++) {
        PmVec corner = end ? shown.max : shown.min;
        PmVec from = upright ? pm_vec(at, corner.y) : pm_vec(corner.x, at);
        PmVec way = pm_scale(upright ? pm_vec(0, 1) : pm_vec(1, 0), end ? 1 : -1);
        pm_path_segment(cr, (PmSegment){pm_advance(from, way, 2), pm_advance(from, way, TICK)});
    }
    pm_stroke(cr, 0.8, dash);
}

/* A sheet is cut along its left and top, and laid on its neighbours up to their dashed marks. */
static void paint_marks(cairo_t *cr, const Poster *poster, PmBox shown, int row, int column)
{
    pm_set_colour(cr, 0, 1);
    if (column > 0)
        paint_ticks(cr, shown, TRUE, shown.min.x, 0);
    if (row > 0)
        paint_ticks(cr, shown, FALSE, shown.min.y, 0);
    if (column + 1 < poster->side)
        paint_ticks(cr, shown, TRUE, shown.max.x - PM_POSTER_OVERLAP, 2);
    if (row + 1 < poster->side)
        paint_ticks(cr, shown, FALSE, shown.max.y - PM_POSTER_OVERLAP, 2);
    g_autofree char *note = g_strdup_printf(_("Row %d, sheet %d. Cut at the solid marks, and glue "
                                              "the next sheet on at the dashed ones."),
                                            row + 1, column + 1);
    pm_set_colour(cr, 0x707070, 1);
    pm_paint_text(cr, note, NOTE_EM, FALSE, pm_vec(shown.min.x + TICK, shown.max.y + 3),
                  pm_vec(0, 0));
}

static void paint_sheet(void *data, cairo_t *cr, int number)
{
    const Poster *poster = data;
    PmPaper size = poster->page->size;
    PmBox shown = pm_box_grow((PmBox){{0, 0}, {size.width, size.height}}, -PM_POSTER_MARGIN);
    PmVec step = pm_sub(pm_sub(shown.max, shown.min), pm_vec(PM_POSTER_OVERLAP, PM_POSTER_OVERLAP));
    PmVec whole = pm_advance(pm_vec(PM_POSTER_OVERLAP, PM_POSTER_OVERLAP), step, poster->side);
    double scale = fmin(whole.x / size.width, whole.y / size.height);
    int row = number / poster->side;
    int column = number % poster->side;

    cairo_save(cr);
    pm_path_box(cr, shown);
    cairo_clip(cr);
    cairo_translate(cr, shown.min.x - column * step.x + (whole.x - scale * size.width) / 2,
                    shown.min.y - row * step.y + (whole.y - scale * size.height) / 2);
    cairo_scale(cr, scale, scale);
    poster->page->paint(poster->page->data, cr, 0);
    cairo_restore(cr);
    paint_marks(cr, poster, shown, row, column);
}

PmPages *pm_poster_pages(PmPages *page, int side)
{
    Poster poster = {page, side};
    PmPages pages = {g_strdup(page->title),
                     side * side,
                     page->size,
                     page->pixels_a_point,
                     paint_sheet,
                     g_memdup2(&poster, sizeof poster),
                     poster_free};
    return g_memdup2(&pages, sizeof pages);
}
