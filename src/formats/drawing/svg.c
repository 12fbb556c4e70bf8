/* SVG, through librsvg. It is never told where the file lies, and so can load nothing else. */
#include "base/error.h"
#include "base/number.h"
#include "formats/drawing.h"
#include "formats/drawing/easel.h"
#include "formats/drawing/svg-source.h"

#include <glib/gi18n.h>
#include <librsvg/rsvg.h>

#define CSS_PIXELS_AN_INCH 96
/* In pixels. However it lies, a line of this width covers one of them wholly. */
#define THINNEST_LINE 2.0

typedef struct {
    GString *source;
    RsvgHandle *handle;
    PmVec size;             /* in the units that it is drawn in */
    RsvgRectangle viewport; /* in the same */
} Svg;

static void svg_clear(Svg *svg)
{
    if (svg->source)
        g_string_free(svg->source, TRUE);
    g_clear_object(&svg->handle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Svg, svg_clear)

static gboolean blame(GError *fault, GError **error)
{
    pm_fail(error, PM_ERROR_INVALID, _("The picture is damaged: %s"),
            g_strstrip(g_strdelimit(fault->message, "\n", ' ')));
    g_error_free(fault);
    return FALSE;
}

static RsvgHandle *parse(const GString *source, GError **error)
{
    GError *fault = NULL;
    RsvgHandle *handle = rsvg_handle_new_from_data((guint8 *)source->str, source->len, &fault);
    if (handle)
        rsvg_handle_set_dpi(handle, CSS_PIXELS_AN_INCH);
    else
        blame(fault, error);
    return handle;
}

/* The size that it states, or else all that it draws. */
static gboolean measure(Svg *svg, gboolean in_own_units, GError **error)
{
    gboolean has_box;
    RsvgRectangle box;
    rsvg_handle_get_intrinsic_dimensions(svg->handle, NULL, NULL, NULL, NULL, &has_box, &box);
    gboolean has_size =
        rsvg_handle_get_intrinsic_size_in_pixels(svg->handle, &svg->size.x, &svg->size.y);
    if (has_box && !has_size)
        svg->size = pm_vec(box.width, box.height);
    else if (has_box && in_own_units)
        svg->size = pm_scale(svg->size, fmax(box.width / svg->size.x, box.height / svg->size.y));
    svg->viewport = (RsvgRectangle){0, 0, svg->size.x, svg->size.y};
    if (has_size || has_box)
        return TRUE;

    GError *fault = NULL;
    if (!rsvg_handle_get_geometry_for_layer(svg->handle, NULL, &(RsvgRectangle){0, 0, 1, 1}, &box,
                                            NULL, &fault))
        return blame(fault, error);
    PmVec corner = {floor(fmin(0, box.x)), floor(fmin(0, box.y))};
    svg->size = pm_sub(pm_vec(ceil(box.x + box.width), ceil(box.y + box.height)), corner);
    svg->viewport = (RsvgRectangle){-corner.x, -corner.y, svg->size.x, svg->size.y};
    return TRUE;
}

static gboolean load(Svg *svg, GBytes *bytes, gboolean in_own_units, GError **error)
{
    svg->source = pm_svg_source_read(bytes, error);
    svg->handle = svg->source ? parse(svg->source, error) : NULL;
    return svg->handle && measure(svg, in_own_units, error);
}

static cairo_surface_t *render(const Svg *svg, RsvgHandle *handle, double scale, GError **error)
{
    cairo_t *cr = pm_easel_new(svg->size, scale, error);
    if (!cr)
        return NULL;
    GError *fault = NULL;
    cairo_surface_t *surface =
        rsvg_handle_render_document(handle, cr, &svg->viewport, &fault) || blame(fault, error)
            ? cairo_surface_reference(cairo_get_target(cr))
            : NULL;
    cairo_destroy(cr);
    return surface;
}

/* Whether `after` differs by thin lines alone. A stroke that a transform magnifies was no hairline,
 * and widening it paints whole patches. */
static gboolean gains_only_lines(cairo_surface_t *before, cairo_surface_t *after)
{
    enum { PATCH = 5, LINES_A_PATCH = 1000 };
    gsize width = (gsize)cairo_image_surface_get_width(before);
    gsize height = (gsize)cairo_image_surface_get_height(before);
    const guint32 *old = (void *)cairo_image_surface_get_data(before);
    const guint32 *new = (void *)cairo_image_surface_get_data(after);
    gsize changed = 0;
    gsize patches = 0;
    for (gsize i = 0; i + PATCH * (width + 1) < width * height; i++) {
        gboolean all = pm_pixels_differ(old[i], new[i]);
        changed += (gsize)all;
        for (gsize j = 1; all && j < (gsize)PATCH * PATCH; j++) {
            gsize near = i + j / PATCH * width + j % PATCH;
            all = pm_pixels_differ(old[near], new[near]);
        }
        patches += (gsize)all;
    }
    return patches * LINES_A_PATCH <= changed;
}

static void set_strokes(RsvgHandle *handle, const char *selector, double width)
{
    g_autoptr(GString) css = g_string_new(selector);
    pm_number_append(g_string_append(css, "{vector-effect:none !important;stroke-width:"), width);
    g_string_append(css, " !important}");
    rsvg_handle_set_stylesheet(handle, (guint8 *)css->str, css->len, NULL);
}

/* For strokes that are meant to stay thin however they are magnified, which older librsvg
 * overlooks. By how much a transform magnifies them is found by trying. */
static cairo_surface_t *draw_with_even_strokes(const Svg *svg, double scale, GError **error)
{
    enum { MOST_TRIES = 8, STEP = 3 };
    set_strokes(svg->handle, "*", 0);
    cairo_surface_t *bare = render(svg, svg->handle, scale, error);
    cairo_surface_t *stroked = NULL;
    for (int i = 0; bare && i < MOST_TRIES; i++) {
        cairo_surface_destroy(stroked);
        set_strokes(svg->handle, "*", THINNEST_LINE / scale / pow(STEP, i));
        stroked = render(svg, svg->handle, scale, error);
        if (!stroked || gains_only_lines(bare, stroked))
            break;
    }
    cairo_surface_destroy(bare);
    return stroked;
}

/* A cutter's or plotter's hairlines would come out faint, or not at all. */
static cairo_surface_t *draw_clearly(void *drawing, double scale, GError **error)
{
    const Svg *svg = drawing;
    double least = THINNEST_LINE / scale;
    if (strstr(svg->source->str, "non-scaling-stroke"))
        return draw_with_even_strokes(svg, scale, error);
    if (least > 1 && !strstr(svg->source->str, "stroke-width"))
        set_strokes(svg->handle, "svg", least);
    cairo_surface_t *plain = render(svg, svg->handle, scale, error);
    g_autoptr(GString) source = plain ? pm_svg_source_widen(svg->source, least) : NULL;
    RsvgHandle *handle = source ? parse(source, NULL) : NULL;
    cairo_surface_t *widened = handle ? render(svg, handle, scale, NULL) : NULL;
    g_clear_object(&handle);
    gboolean better = widened && gains_only_lines(plain, widened);
    cairo_surface_destroy(better ? plain : widened);
    return better ? widened : plain;
}

GdkPixbuf *pm_svg_draw_large(GBytes *bytes, PmProgress *progress, GError **error)
{
    g_auto(Svg) svg = {0};
    return load(&svg, bytes, TRUE, error) && pm_progress_advance(progress, 0.1, error)
               ? pm_easel_draw_large(draw_clearly, &svg, svg.size, progress, error)
               : NULL;
}

GdkPixbuf *pm_svg_draw(GBytes *bytes, GError **error)
{
    g_auto(Svg) svg = {0};
    cairo_surface_t *surface =
        load(&svg, bytes, FALSE, error) ? render(&svg, svg.handle, 1, error) : NULL;
    GdkPixbuf *picture = surface ? pm_easel_to_picture(surface) : NULL;
    cairo_surface_destroy(surface);
    return picture;
}
