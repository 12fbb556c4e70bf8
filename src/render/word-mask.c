#include "render/word-mask.h"

#include "base/error.h"
#include "base/line.h"
#include "maze/generate/silhouettes.h"
#include "render/text.h"

#include <glib/gi18n.h>

/* In pixels. */
#define EM 120.0
/* In ems: how much bolder than bold the strokes are, and the room added between letters. */
#define FATTEN 0.03
#define SPACING 0.09
/* Lines are broken between words until the whole is no wider than this many times its height. */
#define WIDEST 3.2

static PmBox ink_of(PangoLayout *layout)
{
    PangoRectangle ink;
    pango_layout_get_extents(layout, &ink, NULL);
    return pm_box_grow(
        (PmBox){pm_scale(pm_vec(ink.x, ink.y), 1.0 / PANGO_SCALE),
                pm_scale(pm_vec(ink.x + ink.width, ink.y + ink.height), 1.0 / PANGO_SCALE)},
        FATTEN * EM);
}

static PangoLayout *set_words(const char *words)
{
    PangoLayout *layout = pm_text_layout(words, EM, TRUE);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(SPACING * EM * PANGO_SCALE));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
    double width = pm_text_size(layout).x;
    double lines = round(sqrt(width / (WIDEST * EM)));
    if (lines > 1 && strchr(words, ' '))
        pango_layout_set_width(layout, (int)(1.25 * width / lines * PANGO_SCALE));
    return layout;
}

/* The words as large as fit `room`, in its middle. */
static PmMask *ink_words(PangoLayout *layout, guint width, guint height, PmBox room)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_A8, (int)width, (int)height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    PmBox ink = ink_of(layout);
    PmVec have = pm_sub(ink.max, ink.min), want = pm_sub(room.max, room.min);
    double scale = fmin(want.x / have.x, want.y / have.y);
    cairo_translate(cr, (room.min.x + room.max.x) / 2, (room.min.y + room.max.y) / 2);
    cairo_scale(cr, scale, scale);
    cairo_move_to(cr, -(ink.min.x + ink.max.x) / 2, -(ink.min.y + ink.max.y) / 2);
    pango_cairo_layout_path(cr, layout);
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, FATTEN * EM);
    cairo_stroke(cr);
    cairo_surface_flush(surface);

    PmMask *mask = pm_mask_new(width, height);
    const guchar *pixels = cairo_image_surface_get_data(surface);
    gsize stride = cairo_image_surface_get_stride(surface);
    for (gsize y = 0; y < height; y++)
        for (gsize x = 0; x < width; x++)
            mask->dark[y * width + x] = pixels[y * stride + x] >= 128;
    return mask;
}

/* A long stroke's width is twice its area over its outline. 0 if there is no ink. */
static double mean_stroke(const PmMask *mask)
{
    double area = 0, outline = 0;
    for (guint y = 0; y < mask->height; y++) {
        for (guint x = 0; x < mask->width; x++) {
            if (!pm_mask_is_dark(mask, pm_vec(x, y)))
                continue;
            area++;
            outline +=
                !pm_mask_is_dark(mask, pm_vec(x + 1, y)) + !pm_mask_is_dark(mask, pm_vec(x, y + 1));
        }
    }
    return area > 0 ? area / outline : 0;
}

static PmMask *cut_out(PangoLayout *layout, guint shape)
{
    PmMask *mask = pm_silhouette_mask(shape);
    g_autoptr(PmMask) ink = ink_words(layout, mask->width, mask->height, pm_silhouette_room(shape));
    for (gsize i = 0; i < (gsize)mask->width * mask->height; i++)
        mask->dark[i] &= !ink->dark[i];
    mask->stroke = mean_stroke(ink);
    return mask;
}

static PmMask *spell(PangoLayout *layout)
{
    PmBox ink = ink_of(layout);
    PmVec size = pm_sub(ink.max, ink.min);
    PmMask *mask =
        ink_words(layout, (guint)ceil(size.x), (guint)ceil(size.y), (PmBox){{0, 0}, size});
    mask->stroke = mean_stroke(mask);
    return mask;
}

PmMask *pm_word_mask_new(const char *words, guint shape, GError **error)
{
    g_autofree char *line = pm_one_line(words);
    if (g_utf8_strlen(line, -1) > PM_MAX_MASK_LETTERS) {
        pm_fail(error, PM_ERROR_TOO_LARGE, _("The words are past the limit of %d letters"),
                PM_MAX_MASK_LETTERS);
        return NULL;
    }
    g_autoptr(PangoLayout) layout = set_words(line);
    if (pango_layout_get_unknown_glyphs_count(layout) > 0) {
        pm_fail(error, PM_ERROR_INVALID, _("No font on this computer has all the letters of “%s”"),
                line);
        return NULL;
    }
    g_autoptr(PmMask) mask = shape ? cut_out(layout, shape) : spell(layout);
    if (mask->stroke == 0) {
        pm_fail(error, PM_ERROR_INVALID, _("The words have no letters that can be seen"));
        return NULL;
    }
    g_strlcpy(mask->title, line, sizeof mask->title);
    const char *end;
    g_utf8_validate(mask->title, -1, &end); /* it may have been cut within a letter */
    mask->title[end - mask->title] = '\0';
    return g_steal_pointer(&mask);
}
