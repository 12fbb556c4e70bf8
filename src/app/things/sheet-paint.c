#include "app/things/sheet-paint.h"

#include "render/surface.h"

#define LEAST_FRAME_PIXELS 32.0
#define MOST_PIXELS 8000.0

double pm_sheet_scale(const PmSprite *sprite, int width, int height)
{
    const PmImage *sheet = sprite->sheet;
    double fitting = fmin((double)width / sheet->width, (double)height / sheet->height);
    double legible = fmin(4, LEAST_FRAME_PIXELS / MAX(sprite->frame_width, sprite->frame_height));
    return fmin(fmax(fitting, legible), MOST_PIXELS / MAX(sheet->width, sheet->height));
}

void pm_sheet_paint_ground(cairo_t *cr, double width, double height)
{
    enum { SQUARE = 8 };
    static guint32 squares[] = {0xb4b9bf, 0xc0c5ca, 0xc0c5ca, 0xb4b9bf};
    g_autoptr(cairo_surface_t) tile = cairo_image_surface_create_for_data(
        (guchar *)squares, CAIRO_FORMAT_RGB24, 2, 2, 2 * sizeof(guint32));
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_scale(cr, SQUARE, SQUARE);
    cairo_set_source_surface(cr, tile, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void paint_picture(cairo_t *cr, PmImage *sheet, double scale)
{
    g_autoptr(cairo_surface_t) picture = pm_image_surface(sheet, 0, 0, sheet->width, sheet->height);
    cairo_save(cr);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, picture, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             scale > 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cr);
    cairo_restore(cr);
}

void pm_sheet_paint(cairo_t *cr, const PmSprite *sprite, const PmAnimation *animation, double scale)
{
    const PmImage *sheet = sprite->sheet;
    pm_sheet_paint_ground(cr, sheet->width * scale, sheet->height * scale);
    paint_picture(cr, sprite->sheet, scale);
    for (int x = sprite->frame_width; x < sheet->width; x += sprite->frame_width)
        cairo_rectangle(cr, floor(x * scale), 0, 1, sheet->height * scale);
    for (int y = sprite->frame_height; y < sheet->height; y += sprite->frame_height)
        cairo_rectangle(cr, 0, floor(y * scale), sheet->width * scale, 1);
    pm_set_colour(cr, 0, 0.35);
    cairo_fill(cr);

    PmSprite stepped = *sprite;
    stepped.animations[PM_STAND][PM_DOWN] = *animation;
    stepped.animations[PM_STAND][PM_DOWN].rate = 1;
    for (int i = 0; i < animation->count; i++) {
        PmFrame frame = pm_sprite_frame(&stepped, PM_STAND, PM_DOWN, i);
        cairo_rectangle(cr, floor(frame.x * scale) + 1, floor(frame.y * scale) + 1,
                        sprite->frame_width * scale - 1, sprite->frame_height * scale - 1);
    }
    pm_set_colour(cr, pm_palette_for_screen(FALSE, FALSE)->selection, 0.15);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, pm_palette_for_screen(FALSE, FALSE)->selection, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}
