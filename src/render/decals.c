#include "render/decals.h"

#include "base/line.h"
#include "render/art.h"
#include "render/stickers.h"
#include "render/text.h"
#include "render/thing-art.h"

/* Type is set at this size and scaled, since a maze's units can be of any size. */
#define EM 32.0
#define HALO 0.24 /* of the type's size */
#define TRACING_OPACITY 0.5
/* In pixels. Cairo can't paint what is far smaller or larger. */
#define SMALLEST 0.5
#define LARGEST 200000.0

static PmImage *image_of(const PmDecal *decal)
{
    return decal->image ? decal->image : pm_sticker_image(decal->text);
}

static PangoLayout *layout_of(const PmDecal *label)
{
    g_autofree char *line = pm_one_line(label->text);
    return pm_text_layout(line, EM, TRUE);
}

PmVec pm_decal_half_size(const PmDecal *decal)
{
    if (decal->type == PM_DECAL_LABEL) {
        g_autoptr(PangoLayout) layout = layout_of(decal);
        return pm_scale(pm_text_size(layout), decal->size / EM / 2);
    }
    const PmImage *image = image_of(decal);
    return pm_scale(pm_vec(image ? (double)image->width / image->height : 1, 1), decal->size / 2);
}

static PmVec across_of(const PmDecal *decal)
{
    return pm_from_angle(decal->angle * G_PI / 180);
}

void pm_decal_corners(const PmDecal *decal, PmVec corners[4])
{
    PmVec half = pm_decal_half_size(decal), across = across_of(decal);
    for (int i = 0; i < 4; i++)
        corners[i] =
            pm_advance(pm_advance(decal->centre, across, i == 1 || i == 2 ? half.x : -half.x),
                       pm_perpendicular(across), i < 2 ? -half.y : half.y);
}

void pm_path_decal(cairo_t *cr, const PmDecal *decal)
{
    PmVec corners[5];
    pm_decal_corners(decal, corners);
    corners[4] = corners[0];
    pm_path_polyline(cr, corners, G_N_ELEMENTS(corners));
}

gboolean pm_decal_covers(const PmDecal *decal, PmVec place, double margin)
{
    PmVec half = pm_decal_half_size(decal), across = across_of(decal),
          offset = pm_sub(place, decal->centre);
    return fabs(pm_dot(offset, across)) <= half.x + margin &&
           fabs(pm_cross(across, offset)) <= half.y + margin;
}

/* As a sprite of one frame, for the sake of that painter's smooth shrinking. */
static void paint_picture(cairo_t *cr, const PmDecal *decal, double opacity)
{
    PmImage *image = image_of(decal);
    if (!image)
        return;
    g_autoptr(PmSprite) sprite = pm_sprite_new("", image);
    sprite->frame_width = image->width;
    sprite->frame_height = image->height;
    sprite->anchor = pm_vec(image->width / 2.0, image->height / 2.0);
    sprite->radius = image->height;
    sprite->animations[PM_STAND][PM_DOWN] =
        (PmAnimation){.count = 1, .rate = 1, .mirror = decal->mirrored};
    pm_paint_sprite(cr, sprite, PM_STAND, PM_DOWN, 0, pm_vec(0, 0), decal->size, opacity);
}

/* With a halo, so that it can be read over walls and on any floor. */
static void paint_label(cairo_t *cr, const PmDecal *label, double opacity, const PmPalette *palette)
{
    g_autoptr(PangoLayout) layout = layout_of(label);
    PmVec corner = pm_scale(pm_text_size(layout), -0.5);
    PmColour colour = palette->text, halo = palette->dark ? palette->floor : 0xffffff;
    if (label->coloured && !palette->ink) {
        PmShades shades = pm_shades(palette, pm_hue_colour(label->hue));
        colour = shades.main;
        halo = palette->dark ? halo : shades.mark;
    }
    cairo_scale(cr, label->size / EM, label->size / EM);
    if (pm_text_is_too_large(cr, layout))
        return;
    cairo_move_to(cr, corner.x, corner.y);
    pango_cairo_layout_path(cr, layout);
    pm_set_colour(cr, halo, opacity);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, HALO * EM);
    cairo_stroke_preserve(cr);
    pm_set_colour(cr, colour, opacity);
    /* Large glyphs are filled as paths, since a font is slow to make them. Coloured ones have none.
     */
    if (pm_paint_pixel(cr) < 0.1 && !pm_paint_is_vector(cr)) {
        cairo_fill(cr);
    } else {
        cairo_new_path(cr);
        pm_paint_layout(cr, layout, corner, pm_vec(0, 0));
    }
}

void pm_paint_decal(cairo_t *cr, const PmDecal *decal, double opacity, const PmPalette *palette)
{
    double reach = pm_length(pm_decal_half_size(decal)) + HALO * decal->size,
           pixel = pm_paint_pixel(cr);
    if (decal->size < SMALLEST * pixel || reach > LARGEST * pixel ||
        !pm_box_contains(pm_paint_visible(cr, reach), decal->centre))
        return;
    cairo_save(cr);
    cairo_translate(cr, decal->centre.x, decal->centre.y);
    cairo_rotate(cr, decal->angle * G_PI / 180);
    if (decal->type == PM_DECAL_LABEL)
        paint_label(cr, decal, opacity, palette);
    else
        paint_picture(cr, decal, opacity);
    cairo_restore(cr);
}

void pm_paint_decals(cairo_t *cr, const GArray *decals, PmDecalType type, const PmPalette *palette)
{
    for (guint i = 0; i < decals->len; i++)
        if (g_array_index(decals, PmDecal, i).type == type)
            pm_paint_decal(cr, &g_array_index(decals, PmDecal, i),
                           type == PM_DECAL_TRACING ? TRACING_OPACITY : 1, palette);
}
