/* PDF, through poppler, which a build may go without. */
#include "base/error.h"
#include "formats/drawing.h"
#include "formats/drawing/easel.h"

#include <glib/gi18n.h>

gboolean pm_pdf_sniff(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    gsize first = 0; /* a web server may have put a byte-order mark or a blank line in front */
    while (first < size && data[first] && strchr(" \t\r\n\xef\xbb\xbf", data[first]))
        first++;
    return size - first >= 5 && memcmp(data + first, "%PDF-", 5) == 0;
}

#ifdef PM_HAVE_POPPLER

#include <poppler.h>

static PmVec size_of(PopplerPage *page)
{
    PmVec size;
    poppler_page_get_size(page, &size.x, &size.y);
    return size;
}

/* Drawn as for a screen, where poppler gives the thinnest line a whole pixel. */
static cairo_surface_t *draw_page(void *page, double scale, GError **error)
{
    cairo_t *cr = pm_easel_new(size_of(page), scale, error);
    if (!cr)
        return NULL;
    cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));
    poppler_page_render(page, cr);
    cairo_destroy(cr);
    cr = cairo_create(surface);
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OVER);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_destroy(cr);
    return surface;
}

static GdkPixbuf *refuse(const GError *fault, guint page, guint pages, GError **error)
{
    if (g_error_matches(fault, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED))
        pm_fail(error, PM_ERROR_INVALID,
                _("The PDF is locked with a password. Save a copy without one."));
    else if (pages > 0 && page > pages)
        pm_fail(error, PM_ERROR_INVALID, _("There is no page %u: the last is page %u"), page,
                pages);
    else
        pm_fail(error, PM_ERROR_INVALID, _("The PDF is damaged or cut short"));
    return NULL;
}

GdkPixbuf *pm_pdf_draw(GBytes *bytes, guint page, guint *pages, PmProgress *progress,
                       GError **error)
{
    g_autoptr(GError) fault = NULL;
    PopplerDocument *document = poppler_document_new_from_bytes(bytes, NULL, &fault);
    *pages = document ? (guint)poppler_document_get_n_pages(document) : 0;
    PopplerPage *sheet = page <= *pages ? poppler_document_get_page(document, (int)page - 1) : NULL;
    GdkPixbuf *picture =
        sheet ? pm_easel_draw_large(draw_page, sheet, size_of(sheet), progress, error)
              : refuse(fault, page, *pages, error);
    g_clear_object(&sheet);
    g_clear_object(&document);
    return picture;
}

#else

GdkPixbuf *pm_pdf_draw(GBytes *bytes, guint page, guint *pages, PmProgress *progress,
                       GError **error)
{
    *pages = 0;
    pm_fail(error, PM_ERROR_INVALID,
            _("This copy of Pentamaze was built without poppler, so it can’t read PDF. Save the "
              "page as a PNG picture, and open that."));
    return NULL;
}

#endif
