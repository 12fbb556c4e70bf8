#include "render/text.h"

#include "render/painter.h"

/* In pixels. FreeType stops at twice this, and cairo then paints nothing more at all. */
#define TALLEST_LINE 32768.0

static PangoContext *thread_context(void)
{
    static GPrivate key = G_PRIVATE_INIT(g_object_unref);
    PangoContext *context = g_private_get(&key);
    if (!context) {
        context = pango_font_map_create_context(pango_cairo_font_map_get_default());
        cairo_font_options_t *options = cairo_font_options_create();
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
        pango_cairo_context_set_font_options(context, options);
        cairo_font_options_destroy(options);
        pango_context_set_round_glyph_positions(context, FALSE);
        g_private_set(&key, context);
    }
    return context;
}

PangoLayout *pm_text_layout(const char *text, double em, gboolean bold)
{
    PangoLayout *layout = pango_layout_new(thread_context());
    PangoFontDescription *font = pango_font_description_from_string(bold ? "Sans Bold" : "Sans");
    pango_font_description_set_absolute_size(font, fmax(1, em * PANGO_SCALE));
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

PmVec pm_text_size(PangoLayout *layout)
{
    int width;
    int height;
    pango_layout_get_size(layout, &width, &height);
    return pm_scale(pm_vec(width, height), 1.0 / PANGO_SCALE);
}

gboolean pm_text_is_too_large(cairo_t *cr, PangoLayout *layout)
{
    return pango_layout_get_baseline(layout) > TALLEST_LINE * PANGO_SCALE * pm_paint_pixel(cr);
}

void pm_paint_layout(cairo_t *cr, PangoLayout *layout, PmVec place, PmVec anchor)
{
    if (pm_text_is_too_large(cr, layout))
        return;
    PmVec size = pm_text_size(layout);
    cairo_move_to(cr, place.x - anchor.x * size.x, place.y - anchor.y * size.y);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

void pm_paint_text(cairo_t *cr, const char *text, double em, gboolean bold, PmVec place,
                   PmVec anchor)
{
    g_autoptr(PangoLayout) layout = pm_text_layout(text, em, bold);
    pm_paint_layout(cr, layout, place, anchor);
}

double pm_paint_paragraph(cairo_t *cr, const char *text, double em, gboolean bold, PmVec corner,
                          double width)
{
    g_autoptr(PangoLayout) layout = pm_text_layout(text, em, bold);
    pango_layout_set_width(layout, (int)(width * PANGO_SCALE));
    if (cr)
        pm_paint_layout(cr, layout, corner, pm_vec(0, 0));
    return pm_text_size(layout).y;
}

PangoLayout *pm_text_block(const char *text, double em, gboolean bold, double width, int most_lines)
{
    enum { MOST_CHARACTERS = 2000 };
    g_autofree char *start =
        g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MOST_CHARACTERS));
    g_autoptr(PangoLayout) line = pm_text_layout("", em, bold);
    PangoLayout *layout = pm_text_layout(start, em, bold);
    pango_layout_set_width(layout, (int)(width * PANGO_SCALE));
    pango_layout_set_height(layout, (int)((most_lines + 0.5) * pm_text_size(line).y * PANGO_SCALE));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    return layout;
}

void pm_paint_block(cairo_t *cr, PangoLayout *block, PmVec corner)
{
    cairo_move_to(cr, corner.x, corner.y);
    pango_cairo_show_layout(cr, block);
    cairo_new_path(cr);
}
