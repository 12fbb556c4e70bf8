/* Text objects. Each becomes a picture, so that a saved maze looks the same without the font. */
#include "formats/drawing/easel.h"
#include "formats/packing.h"
#include "formats/picture.h"
#include "formats/tiled/reader.h"
#include "render/text.h"

enum {
    USUAL_PIXEL_SIZE = 16,
    LARGEST_PIXEL_SIZE = 1000,
    /* What laying out a byte of text takes from the budget. */
    COST_OF_A_LETTER = 2048,
    /* Letters go on a line until it is this long, whatever the object says. */
    LONGEST_LINE = 100000,
};

static void set_style(PangoLayout *layout, const PmElement *text)
{
    PangoAttrList *style = pango_attr_list_new();
    if (pm_element_text(text, "fontfamily"))
        pango_attr_list_insert(style, pango_attr_family_new(pm_element_text(text, "fontfamily")));
    if (pm_element_flag(text, "italic", FALSE))
        pango_attr_list_insert(style, pango_attr_style_new(PANGO_STYLE_ITALIC));
    if (pm_element_flag(text, "underline", FALSE))
        pango_attr_list_insert(style, pango_attr_underline_new(PANGO_UNDERLINE_SINGLE));
    if (pm_element_flag(text, "strikeout", FALSE))
        pango_attr_list_insert(style, pango_attr_strikethrough_new(TRUE));
    if (!pm_element_flag(text, "kerning", TRUE))
        pango_attr_list_insert(style, pango_attr_font_features_new("kern=0"));
    pango_layout_set_attributes(layout, style);
    pango_attr_list_unref(style);
}

/* 0 for the left or top, and 1 for the other side. */
static double alignment(const PmElement *text, const char *key, const char *far_side)
{
    return pm_element_is(text, key, "center") ? 0.5 : pm_element_is(text, key, far_side);
}

static PangoLayout *lay_out(const PmElement *text, const char *words, double width)
{
    double em =
        CLAMP(pm_element_number(text, "pixelsize", USUAL_PIXEL_SIZE), 1, LARGEST_PIXEL_SIZE);
    PangoLayout *layout = pm_text_layout(words, em, pm_element_flag(text, "bold", FALSE));
    set_style(layout, text);
    gboolean wraps = width >= 1 && pm_element_flag(text, "wrap", FALSE);
    pango_layout_set_width(layout,
                           pango_units_from_double(fmin(wraps ? width : INFINITY, LONGEST_LINE)));
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_justify(layout, wraps && pm_element_is(text, "halign", "justify"));
    pango_layout_set_alignment(layout, pm_element_is(text, "halign", "center")  ? PANGO_ALIGN_CENTER
                                       : pm_element_is(text, "halign", "right") ? PANGO_ALIGN_RIGHT
                                                                                : PANGO_ALIGN_LEFT);
    return layout;
}

/* `corner` is where the layout begins within the picture. */
static PmImage *paint(PangoLayout *layout, guint32 colour, PmVec corner, PmVec size, gsize *budget,
                      GError **error)
{
    cairo_t *cr = pm_easel_new(size, 1, error);
    if (!cr)
        return NULL;
    cairo_set_source_rgba(cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, (colour >> 24) / 255.0);
    pm_paint_layout(cr, layout, corner, pm_vec(0, 0));
    g_autoptr(GdkPixbuf) picture = pm_easel_to_picture(cairo_get_target(cr));
    cairo_destroy(cr);
    return pm_picture_keep(picture, budget, error);
}

gboolean pm_reader_draw_text(PmReader *reader, const PmElement *text, PmVec size, PmStamp *stamp,
                             GError **error)
{
    const char *listed = pm_element_text(text, "text");
    g_autofree char *words = g_utf8_make_valid(text->text ? text->text->str
                                               : listed   ? listed
                                                          : "",
                                               -1);
    if (!pm_progress_check(reader->progress, error) ||
        !pm_budget_take(&reader->budget, strlen(words) * COST_OF_A_LETTER, error))
        return FALSE;
    g_autoptr(PangoLayout) layout = lay_out(text, words, size.x);
    PangoRectangle ink;
    PangoRectangle lines;
    pango_layout_get_pixel_extents(layout, &ink, &lines);
    size = pm_vec(size.x > 0 ? size.x : lines.width, size.y > 0 ? size.y : lines.height);
    PmVec corner = {round((size.x - lines.width) * alignment(text, "halign", "right")) - lines.x,
                    round((size.y - lines.height) * alignment(text, "valign", "bottom"))};
    /* Only the ink is kept, and as in Tiled only what lies within the object. */
    PmBox room = {{0, 0}, {ceil(size.x), ceil(size.y)}};
    PmVec first = pm_add(corner, pm_vec(ink.x, ink.y));
    PmVec min = pm_box_clamp(room, first);
    PmVec shown = pm_sub(pm_box_clamp(room, pm_add(first, pm_vec(ink.width, ink.height))), min);
    if (shown.x < 1 || shown.y < 1)
        return TRUE;
    g_autoptr(PmImage) image = paint(layout, pm_element_colour(text, "color", 0xff000000U),
                                     pm_sub(corner, min), shown, &reader->budget, error);
    if (!image)
        return FALSE;
    stamp->tile = pm_reader_add_picture(reader, image);
    stamp->transform =
        pm_transform_after(stamp->transform, (PmTransform){shown.x, 0, 0, shown.y, min.x, min.y});
    return TRUE;
}
