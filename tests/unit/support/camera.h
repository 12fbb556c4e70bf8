/* Takes a phone's photo of a sheet on a table: tilted, shaded, blurred, noisy, and a JPEG. */
#pragma once

#include "printer.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
    GBytes *jpeg;
    PmWarp maze_to_photo;
} Photo;

typedef struct {
    PmVec fading;      /* of the light, across the photo */
    PmVec shadow_side; /* of a hand's shadow, whose soft edge passes through `shadow_edge` */
    PmVec shadow_edge;
    double shadow, lamp[3], table[3];
} Light;

static inline PmQuad lay_sheet(PmVec size, PmRandom *random)
{
    PmQuad quad = pm_quad_of_box(sheet_bounds);
    double scale = pm_random_range(random, 0.72, 0.95) * size.x / sheet_bounds.max.x;
    PmVec across = pm_from_angle(pm_random_range(random, -0.17, 0.17));
    PmVec tilt = {pm_random_range(random, -0.12, 0.12), 0};
    tilt.y = pm_random_range(random, -0.3, 0.1);
    for (int i = 0; i < 4; i++) {
        PmVec p = pm_scale(pm_sub(quad.corners[i], pm_scale(sheet_bounds.max, 0.5)), scale);
        p = pm_scale(p, 1 / (1 + tilt.x * p.x / size.x + tilt.y * p.y / size.y));
        quad.corners[i] =
            pm_advance(pm_advance(pm_scale(size, 0.5), across, p.x), pm_perpendicular(across), p.y);
    }
    return quad;
}

static inline Light choose_light(PmRandom *random)
{
    static const double tables[][3] = {
        {0.55, 0.38, 0.22}, {0.16, 0.16, 0.18}, {0.8, 0.68, 0.5}, {0.86, 0.86, 0.84}};
    Light light = {pm_from_angle(pm_random_range(random, 0, 2 * G_PI))};
    light.fading = pm_scale(light.fading, pm_random_range(random, 0.1, 0.45));
    light.shadow_side = pm_from_angle(pm_random_range(random, 0, 2 * G_PI));
    light.shadow_edge = pm_advance(pm_vec(0.5, 0.5), light.shadow_side, 0.15);
    light.shadow = pm_random_range(random, 0, 0.45);
    double warmth = pm_random_range(random, -0.05, 0.2);
    const double *table = tables[pm_random_below(random, G_N_ELEMENTS(tables))];
    for (int c = 0; c < 3; c++) {
        light.lamp[c] = 0.76 * (1 - warmth * c / 2);
        light.table[c] = 255 * table[c];
    }
    return light;
}

/* `place` is from 0,0 to 1,1. */
static inline double brightness_at(const Light *light, PmVec place)
{
    double depth = pm_dot(light->shadow_side, pm_sub(place, light->shadow_edge)) / 0.05;
    return (1 + pm_dot(light->fading, pm_sub(place, pm_vec(0.5, 0.5)))) *
           (1 - light->shadow * CLAMP(depth, 0, 1));
}

static inline void expose(guint8 *pixels, int width, int height, cairo_surface_t *sheet,
                          const PmWarp *to_sheet, const Light *light)
{
    const guint8 *paper = cairo_image_surface_get_data(sheet);
    gsize stride = cairo_image_surface_get_stride(sheet);
    PmBox bounds = {{0, 0},
                    {cairo_image_surface_get_width(sheet) - 1.01,
                     cairo_image_surface_get_height(sheet) - 1.01}};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, pixels += 3) {
            PmVec p = pm_sub(pm_warp_apply(to_sheet, pm_vec(x + 0.5, y + 0.5)), pm_vec(0.5, 0.5));
            double bright = brightness_at(light, pm_vec((double)x / width, (double)y / height));
            if (!pm_box_contains(bounds, p)) {
                double grain = 1 + 0.08 * sin(p.y / 5 + 3 * sin(p.x / 170));
                for (int c = 0; c < 3; c++)
                    pixels[c] = (guint8)(light->table[c] * grain * bright * light->lamp[c]);
                continue;
            }
            const guint32 *above = (const guint32 *)(paper + stride * (int)p.y) + (int)p.x;
            const guint32 *below = above + stride / 4;
            double u = p.x - (int)p.x, v = p.y - (int)p.y;
            for (int c = 0, shift = 16; c < 3; c++, shift -= 8) {
                double top = (above[0] >> shift & 255) * (1 - u) + (above[1] >> shift & 255) * u;
                double low = (below[0] >> shift & 255) * (1 - u) + (below[1] >> shift & 255) * u;
                /* No ink is quite black. */
                pixels[c] =
                    (guint8)((30 + 0.88 * (top + (low - top) * v)) * bright * light->lamp[c]);
            }
        }
}

/* Each round mixes a pixel with its neighbours, which adds half a pixel squared of variance. */
static inline void blur(guint8 *pixels, gsize row, gsize size, guint rounds)
{
    for (guint pass = 0; pass < 2 * rounds; pass++) {
        g_autofree guint8 *sharp = g_memdup2(pixels, size);
        gsize step = pass % 2 ? row : 3;
        for (gsize at = step; at + step < size; at++)
            pixels[at] = (guint8)((sharp[at - step] + 2 * sharp[at] + sharp[at + step] + 2) / 4);
    }
}

static inline void add_noise(guint8 *pixels, gsize size, int strength, PmRandom *random)
{
    for (gsize at = 0; at < size; at += 3) {
        guint64 dice = pm_random_next(random);
        int grey = (int)(dice & 255) + (int)(dice >> 8 & 255) - 255;
        for (int c = 0; c < 3; c++) {
            int noise = (grey + (int)(dice >> (16 + 8 * c) & 127) - 64) * strength / 110;
            pixels[at + c] = (guint8)CLAMP(pixels[at + c] + noise, 0, 255);
        }
    }
}

/* An upright photo, a third higher than it is wide. */
static inline Photo photograph(const PmMaze *maze, PrintStyle style, int width, PmRandom *random)
{
    int height = 4 * width / 3;
    double sharpness = width / sheet_bounds.max.x;
    Sheet sheet = print_maze(maze, style, sharpness, random);
    PmQuad corners = lay_sheet(pm_vec(width, height), random);
    PmWarp onto = pm_warp_onto(sheet_bounds, &corners), back = pm_warp_inverse(&onto);
    PmWarp enlarge = pm_warp_plain(pm_vec(sharpness, sharpness), pm_vec(0, 0));
    back = pm_warp_then(&back, &enlarge);

    gsize row = 3 * (gsize)width, size = row * height;
    g_autofree guint8 *pixels = g_malloc(size);
    Light light = choose_light(random);
    expose(pixels, width, height, sheet.picture, &back, &light);
    cairo_surface_destroy(sheet.picture);
    blur(pixels, row, size, 1 + pm_random_below(random, 4));
    add_noise(pixels, size, 2 + (int)pm_random_below(random, 7), random);

    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_data(pixels, GDK_COLORSPACE_RGB, FALSE, 8,
                                                            width, height, (int)row, NULL, NULL);
    g_autofree char *quality = g_strdup_printf("%u", 55 + pm_random_below(random, 36));
    char *jpeg;
    gdk_pixbuf_save_to_buffer(picture, &jpeg, &size, "jpeg", NULL, "quality", quality, NULL);
    return (Photo){g_bytes_new_take(jpeg, size), pm_warp_then(&sheet.maze_to_sheet, &onto)};
}
