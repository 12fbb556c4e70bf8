/* Something to export or print: pages that can be painted on any cairo context, so that PNG, SVG,
 * PDF, a preview and the printer all get the same picture. Sizes are in points. */
#pragma once

#include "base/progress.h"
#include "render/palette.h"

typedef struct {
    double width, height;
} PmPaper;

#define PM_PAPER_A4 ((PmPaper){595.276, 841.89})
#define PM_PAPER_LETTER ((PmPaper){612, 792})

/* A4 or Letter, by the locale; upright. */
PmPaper pm_paper_for_locale(void);

/* Owns all that it needs, and may be handed to another thread: `paint` must work on any. It paints
 * with the page's top left at 0,0, and counts pages from 0. Made with g_new(). */
typedef struct {
    char *title;
    int count;
    PmPaper size;
    double pixels_a_point; /* in a PNG */
    void (*paint)(void *data, cairo_t *cr, int page);
    void *data;
    GDestroyNotify free_data;
    gboolean transparent; /* else pictures get white paper under them */
} PmPages;

void pm_pages_free(PmPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmPages, pm_pages_free)

/* Paints a page as large as fits in the middle of `room`, with a quarter turn if that makes it
 * larger. */
void pm_pages_paint_fitted(const PmPages *pages, cairo_t *cr, int page, PmPaper room);

/* A page as an image of `scale` pixels a point, or fewer if it would be too large to open. */
cairo_surface_t *pm_pages_render(const PmPages *pages, int page, double scale);

typedef enum { PM_PICTURE_PNG, PM_PICTURE_SVG, PM_PICTURE_PDF } PmPictureFormat;

/* PNG and SVG get the first page only. */
GBytes *pm_pages_encode(const PmPages *pages, PmPictureFormat format, PmProgress *progress,
                        GError **error);
