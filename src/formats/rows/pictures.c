/* Pictures and drawings: all are read, and pages are written in three formats. */
#include "formats/drawing.h"
#include "formats/picture.h"
#include "formats/rows/rows.h"

#include <glib/gi18n.h>

static gboolean read_picture(PmImport *import, PmReading *reading, PmProgress *progress,
                             GError **error)
{
    g_autoptr(GdkPixbuf) picture = pm_picture_decode(reading->bytes, progress, error);
    g_clear_pointer(&reading->bytes, g_bytes_unref);
    return picture &&
           pm_import_read_picture(import, picture, &reading->choices.picture, progress, error);
}

static gboolean read_pdf(PmImport *import, PmReading *reading, PmProgress *progress, GError **error)
{
    guint page = MAX(1, reading->choices.page);
    guint pages;
    g_autoptr(GdkPixbuf) picture = pm_pdf_draw(reading->bytes, page, &pages, progress, error);
    if (!picture)
        return FALSE;
    if (pages > 1 && !reading->choices.page && !reading->choices.to_correct)
        pm_import_warn(import, _("Only page %u of %u was read."), page, pages);
    gboolean found =
        pm_import_read_picture(import, picture, &reading->choices.picture, progress, error);
    import->overlay.page = page;
    import->overlay.pages = pages;
    if (!found && pages > 1)
        g_prefix_error(error, _("Page %u of %u: "), page, pages);
    return found;
}

static GBytes *write_pages(PmImport *import, PmPaperStyle style, PmPictureFormat format,
                           PmProgress *progress, GError **error)
{
    g_autoptr(PmPages) pages = pm_maze_pages_for(g_steal_pointer(&import->maze), style, format);
    return pm_pages_encode(pages, format, progress, error);
}

static GBytes *write_pdf(PmImport *import, PmPaperStyle style, PmProgress *progress, GError **error)
{
    return write_pages(import, style, PM_PICTURE_PDF, progress, error);
}

const PmFormat pm_format_pdf = {
    .label = N_("PDF documents"),
    .suffixes = "pdf",
    .sniff_bytes = pm_pdf_sniff,
    .source = PM_FROM_PICTURE,
    .read = read_pdf,
    .write = write_pdf,
    .shows_route = TRUE,
    .has_pages = TRUE,
    .picture = PM_PICTURE_PDF,
    .title = N_("PDF Document"),
    .note = N_("A whole page with the maze’s name, ready to print."),
};

static GBytes *write_png(PmImport *import, PmPaperStyle style, PmProgress *progress, GError **error)
{
    return write_pages(import, style, PM_PICTURE_PNG, progress, error);
}

const PmFormat pm_format_png = {
    .label = N_("PNG pictures"),
    .suffixes = "png",
    .mime_type = "image/png",
    .sniff_bytes = pm_picture_sniff,
    .source = PM_FROM_PICTURE,
    .read = read_picture,
    .write = write_png,
    .shows_route = TRUE,
    .has_pages = TRUE,
    .picture = PM_PICTURE_PNG,
    .title = N_("PNG Picture"),
    .note = N_("For slides, messages and web pages."),
};

static GBytes *write_svg(PmImport *import, PmPaperStyle style, PmProgress *progress, GError **error)
{
    return write_pages(import, style, PM_PICTURE_SVG, progress, error);
}

const PmFormat pm_format_svg = {
    .label = N_("SVG drawings"),
    .suffixes = "svg svgz",
    .mime_type = "image/svg+xml",
    .sniff_bytes = pm_svg_sniff,
    .source = PM_FROM_PICTURE,
    .read = read_picture,
    .write = write_svg,
    .shows_route = TRUE,
    .has_pages = TRUE,
    .picture = PM_PICTURE_SVG,
    .title = N_("SVG Drawing"),
    .note = N_("Stays sharp at any size."),
};

const PmFormat pm_format_jpeg = {
    .suffixes = "jpg jpeg",
    .mime_type = "image/jpeg",
    .sniff_bytes = pm_picture_sniff,
    .source = PM_FROM_PICTURE,
    .read = read_picture,
};

const PmFormat pm_format_bmp = {
    .suffixes = "bmp",
    .mime_type = "image/bmp",
    .sniff_bytes = pm_picture_sniff,
    .source = PM_FROM_PICTURE,
    .read = read_picture,
};

const PmFormat pm_format_gif = {
    .suffixes = "gif",
    .mime_type = "image/gif",
    .sniff_bytes = pm_picture_sniff,
    .source = PM_FROM_PICTURE,
    .read = read_picture,
};

const PmFormat pm_format_tiff = {
    .suffixes = "tif tiff",
    .mime_type = "image/tiff",
    .sniff_bytes = pm_picture_sniff,
    .source = PM_FROM_PICTURE,
    .read = read_picture,
};

const PmFormat pm_format_webp = {
    .suffixes = "webp",
    .mime_type = "image/webp",
    .sniff_bytes = pm_picture_sniff,
    .source = PM_FROM_PICTURE,
    .read = read_picture,
};

/* Some need a loader that few computers have. A phone's photo is listed all the same, so that it
 * can be chosen and the refusal can say what to do. */
const PmFormat pm_format_other_pictures = {
    .suffixes = "pbm pgm ppm pnm heic heif avif",
    .sniff_bytes = pm_picture_sniff,
    .source = PM_FROM_PICTURE,
    .read = read_picture,
};
