#include "render/pages.h"

#include "base/error.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>
#include <math.h>

/* The longest side is within cairo's own limit; the area takes 300 MB and holds the largest
 * picture that the program reads. */
#define LONGEST_SIDE 32000.0
#define MOST_PIXELS 75e6

/* For a locale such as "en_US.UTF-8". */
static gboolean country_uses_letter(const char *locale)
{
    static const char *const countries[] = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI",
                                            "PA", "PH", "PR", "SV", "US", "VE", NULL};
    const char *bar = strchr(locale, '_');
    if (!bar)
        return FALSE;
    g_autofree char *country = g_strndup(bar + 1, strcspn(bar + 1, ".@"));
    return g_strv_contains(countries, country);
}

static gboolean locale_uses_letter(const char *name)
{
#ifdef __GLIBC__
    enum { LETTER_MILLIMETRES = 216 };
    locale_t locale = newlocale(LC_PAPER_MASK, name, (locale_t)0);
    if (locale) {
        /* The C library hands this number over in a pointer's place. */
        union {
            const char *text;
            unsigned number;
        } width = {nl_langinfo_l(_NL_PAPER_WIDTH, locale)};
        freelocale(locale);
        return width.number == LETTER_MILLIMETRES;
    }
#endif
    return country_uses_letter(name);
}

PmPaper pm_paper_for_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_PAPER", "LANG"};
    for (gsize i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *name = g_getenv(variables[i]);
        if (name && *name)
            return locale_uses_letter(name) ? PM_PAPER_LETTER : PM_PAPER_A4;
    }
    return PM_PAPER_A4;
}

void pm_pages_free(PmPages *pages)
{
    if (!pages)
        return;
    if (pages->free_data)
        pages->free_data(pages->data);
    g_free(pages->title);
    g_free(pages);
}

static void paint_page(const PmPages *pages, cairo_t *cr, int page)
{
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, pages->size.width, pages->size.height);
    cairo_clip(cr);
    pages->paint(pages->data, cr, page);
    cairo_restore(cr);
}

static void paint_paper(const PmPages *pages, cairo_t *cr)
{
    if (pages->transparent)
        return;
    cairo_save(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_restore(cr);
}

void pm_pages_paint_fitted(const PmPages *pages, cairo_t *cr, int page, PmPaper room)
{
    PmPaper size = pages->size;
    double upright = fmin(room.width / size.width, room.height / size.height);
    double turned = fmin(room.width / size.height, room.height / size.width);
    double scale = fmax(upright, turned);
    cairo_save(cr);
    cairo_translate(cr, room.width / 2, room.height / 2);
    if (turned > upright)
        cairo_rotate(cr, -G_PI / 2);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -size.width / 2, -size.height / 2);
    paint_page(pages, cr, page);
    cairo_restore(cr);
}

cairo_surface_t *pm_pages_render(const PmPages *pages, int page, double scale)
{
    PmPaper size = pages->size;
    scale = fmin(scale, LONGEST_SIDE / fmax(size.width, size.height));
    scale = fmin(scale, sqrt(MOST_PIXELS / (size.width * size.height)));
    int width = (int)fmax(1, round(size.width * scale));
    int height = (int)fmax(1, round(size.height * scale));
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_t) cr = cairo_create(image);
    paint_paper(pages, cr);
    cairo_scale(cr, width / size.width, height / size.height);
    paint_page(pages, cr, page);
    cairo_surface_flush(image);
    return image;
}

static cairo_status_t append(void *output, const unsigned char *bytes, unsigned length)
{
    g_string_append_len(output, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t write_png(const PmPages *pages, GString *output, PmProgress *progress)
{
    g_autoptr(cairo_surface_t) image =
        pm_pages_render(pages, 0, pages->pixels_a_point > 0 ? pages->pixels_a_point : 1);
    if (!pm_progress_report(progress, 0.5))
        return CAIRO_STATUS_SUCCESS;
    return cairo_surface_write_to_png_stream(image, append, output);
}

static cairo_status_t finish(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_finish(surface);
    return cairo_status(cr) ? cairo_status(cr) : cairo_surface_status(surface);
}

/* Cairo writes no title. XML can't hold control characters or noncharacters, even escaped. */
static void insert_svg_title(GString *svg, const char *title)
{
    const char *root = strstr(svg->str, "<svg");
    const char *end = root ? strchr(root, '>') : NULL;
    if (!end || !title || !*title)
        return;
    g_autofree char *valid = g_utf8_make_valid(title, -1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(text, g_unichar_iscntrl(c) || c == 0xfffe || c == 0xffff ? ' ' : c);
    }
    g_autofree char *element = g_markup_printf_escaped("\n<title>%s</title>", text->str);
    g_string_insert(svg, end + 1 - svg->str, element);
}

static cairo_status_t write_svg(const PmPages *pages, GString *output)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_svg_surface_create_for_stream(append, output, pages->size.width, pages->size.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    paint_paper(pages, cr);
    paint_page(pages, cr, 0);
    cairo_status_t status = finish(cr);
    insert_svg_title(output, pages->title);
    return status;
}

static cairo_status_t write_pdf(const PmPages *pages, GString *output, PmProgress *progress)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_pdf_surface_create_for_stream(append, output, pages->size.width, pages->size.height);
    g_autofree char *title = g_utf8_make_valid(pages->title ? pages->title : "", -1);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Pentamaze");
    g_autoptr(cairo_t) cr = cairo_create(surface);
    for (int page = 0;
         page < pages->count && pm_progress_report(progress, (double)page / pages->count); page++) {
        paint_page(pages, cr, page);
        cairo_show_page(cr);
    }
    return finish(cr);
}

GBytes *pm_pages_encode(const PmPages *pages, PmPictureFormat format, PmProgress *progress,
                        GError **error)
{
    g_return_val_if_fail(pages->count > 0, NULL);

    g_autoptr(GString) output = g_string_new(NULL);
    cairo_status_t status = format == PM_PICTURE_PNG   ? write_png(pages, output, progress)
                            : format == PM_PICTURE_SVG ? write_svg(pages, output)
                                                       : write_pdf(pages, output, progress);
    if (!pm_progress_check(progress, error))
        return NULL;
    if (status != CAIRO_STATUS_SUCCESS) {
        pm_fail(error, PM_ERROR_INVALID, _("The picture could not be made: %s"),
                cairo_status_to_string(status));
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&output));
}
