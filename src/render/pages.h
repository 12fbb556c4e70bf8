/* Something to export or print: pages that can be painted on any cairo context, so that PNG, SVG,
 * PDF, a preview and the printer all get the same picture. Sizes are in points. */
#pragma once

#include "base/progress.h"
#include "render/palette.h"

typedef struct {
    double width, height;
} PmPaper;

/* A4 or Letter, by the locale; upright. */
PmPaper pm_paper_for_locale(void);

/* Owns all that it needs, and may be handed to another thread. */
typedef struct {
    char *title;
    int count;
    PmPaper size;
    double pixels_a_point; /* in a PNG */
    void (*paint)(void *data, cairo_t *cr, int page);
    void *data;
    GDestroyNotify free_data;
} PmPages;

void pm_pages_free(PmPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmPages, pm_pages_free)

typedef enum { PM_PICTURE_PNG, PM_PICTURE_SVG, PM_PICTURE_PDF } PmPictureFormat;

/* By the extension, whatever its letter case. */
gboolean pm_picture_format_for_name(const char *file_name, PmPictureFormat *format);

/* PNG and SVG get the first page only. */
GBytes *pm_pages_encode(const PmPages *pages, PmPictureFormat format, PmProgress *progress,
                        GError **error);
