#include "render/scenery-sprites.h"

#include <string.h>

enum {
    LONGEST_KEPT_SIDE = 256,
    MOST_KEPT_BYTES = 32 << 20,
    MOST_SAMPLES = 8, /* along each side of a pixel */
};

typedef struct {
    PmTileLook look;
    gint64 width, height;
    gboolean opaque;
    guint32 *pixels;
} Sprite;

struct PmTileSprites {
    const PmScenery *scenery;
    GHashTable *kept; /* a set of Sprite */
    gsize bytes;
};

/* The source pixels that one pixel covers, along one axis. */
typedef struct {
    gsize first, step;
    guint count;
} Span;

static guint sprite_hash(const void *data)
{
    const Sprite *sprite = data;
    return (guint)((guintptr)sprite->look.tile / 8 * 31 + (guintptr)sprite->width * 7919 +
                   (guintptr)sprite->height * 104729) ^
           sprite->look.flips ^ sprite->look.tint;
}

static gboolean sprite_equal(const void *first, const void *second)
{
    const Sprite *a = first;
    const Sprite *b = second;
    return a->look.tile == b->look.tile && a->look.flips == b->look.flips &&
           a->look.tint == b->look.tint && a->width == b->width && a->height == b->height;
}

static void sprite_free(void *data)
{
    g_free(((Sprite *)data)->pixels);
    g_free(data);
}

PmTileSprites *pm_tile_sprites_new(const PmScenery *scenery)
{
    PmTileSprites *sprites = g_new(PmTileSprites, 1);
    *sprites = (PmTileSprites){scenery,
                               g_hash_table_new_full(sprite_hash, sprite_equal, sprite_free, NULL)};
    return sprites;
}

void pm_tile_sprites_free(PmTileSprites *sprites)
{
    g_hash_table_unref(sprites->kept);
    g_free(sprites);
}

/* For pixel `at` of `length`, which show `source` pixels that lie `stride` apart. */
static Span span_at(gint64 at, gint64 length, gboolean mirrored, int source, gsize stride)
{
    if (mirrored)
        at = length - 1 - at;
    if (length >= source)
        return (Span){(gsize)((2 * at + 1) * source / (2 * length)) * stride, stride, 1};
    gint64 first = at * source / length;
    gint64 count = ((at + 1) * source + length - 1) / length - first;
    gint64 step = (count + MOST_SAMPLES - 1) / MOST_SAMPLES;
    return (Span){(gsize)(first + step / 2) * stride, (gsize)step * stride, (guint)(count / step)};
}

static guint32 average(const guint32 *source, Span across, Span down)
{
    source += across.first + down.first;
    guint count = across.count * down.count;
    if (count <= 1)
        return *source;
    guint32 even = 0;
    guint32 odd = 0;
    for (guint y = 0; y < down.count; y++) {
        for (guint x = 0; x < across.count; x++) {
            guint32 pixel = source[y * down.step + x * across.step];
            even += pixel & 0xff00ff;
            odd += pixel >> 8 & 0xff00ff;
        }
    }
    return (odd >> 16) / count << 24 | (even >> 16) / count << 16 | (odd & 0xffff) / count << 8 |
           (even & 0xffff) / count;
}

/* Multiplies all four channels by factor / 255, two at a time. */
static guint32 faded(guint32 pixel, guint32 factor)
{
    guint32 even = (pixel & 0xff00ff) * factor + 0x800080;
    guint32 odd = (pixel >> 8 & 0xff00ff) * factor + 0x800080;
    return ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) |
           ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

static guint32 tinted(guint32 pixel, guint32 tint)
{
    guint32 result = pixel & 0xff000000;
    for (guint shift = 0; shift < 24; shift += 8)
        result |= ((pixel >> shift & 0xff) * (tint >> shift & 0xff) + 127) / 255 << shift;
    return faded(result, tint >> 24);
}

/* Makes the pixels of a part of the sprite. */
static void sample(const PmScenery *scenery, Sprite *sprite, PmPixelBox part)
{
    PmTileLook look = sprite->look;
    const PmTile *tile = look.tile;
    const PmImage *image = scenery->images->pdata[tile->image];
    gsize stride = (gsize)image->width;
    const guint32 *source = image->pixels + (gsize)tile->y * stride + tile->x;
    gboolean swapped = (look.flips & PM_FLIP_DIAGONAL) != 0;
    gint64 width = part.x1 - part.x0;
    g_autofree Span *columns = g_new(Span, (gsize)width);
    for (gint64 x = 0; x < width; x++)
        columns[x] = span_at(part.x0 + x, sprite->width, (look.flips & PM_FLIP_X) != 0,
                             swapped ? tile->height : tile->width, swapped ? stride : 1);
    guint32 *out = sprite->pixels = g_new(guint32, (gsize)(width * (part.y1 - part.y0)));
    guint32 common = G_MAXUINT32;
    for (gint64 y = part.y0; y < part.y1; y++) {
        Span row = span_at(y, sprite->height, (look.flips & PM_FLIP_Y) != 0,
                           swapped ? tile->width : tile->height, swapped ? 1 : stride);
        for (gint64 x = 0; x < width; x++) {
            guint32 pixel = average(source, columns[x], row);
            common &= *out++ = look.tint == G_MAXUINT32 ? pixel : tinted(pixel, look.tint);
        }
    }
    sprite->opaque = common >> 24 == 0xff;
}

static const Sprite *find_sprite(PmTileSprites *sprites, const Sprite *wanted)
{
    Sprite *sprite = g_hash_table_lookup(sprites->kept, wanted);
    if (sprite)
        return sprite;
    if (sprites->bytes > MOST_KEPT_BYTES) {
        g_hash_table_remove_all(sprites->kept);
        sprites->bytes = 0;
    }
    sprite = g_memdup2(wanted, sizeof *wanted);
    sample(sprites->scenery, sprite, (PmPixelBox){0, 0, sprite->width, sprite->height});
    sprites->bytes += sizeof *sprite + (gsize)(sprite->width * sprite->height) * sizeof(guint32);
    g_hash_table_add(sprites->kept, sprite);
    return sprite;
}

static guint32 *pixel_at(PmRaster raster, gint64 x, gint64 y)
{
    return raster.pixels + (y - raster.box.y0) * (raster.box.x1 - raster.box.x0) +
           (x - raster.box.x0);
}

static void lay_over(PmRaster target, PmRaster source, gboolean opaque)
{
    PmPixelBox box = pm_pixel_box_common(target.box, source.box);
    gsize width = (gsize)(box.x1 - box.x0);
    for (gint64 y = box.y0; y < box.y1; y++) {
        guint32 *to = pixel_at(target, box.x0, y);
        const guint32 *from = pixel_at(source, box.x0, y);
        if (opaque) {
            memcpy(to, from, width * sizeof *to);
            continue;
        }
        for (gsize x = 0; x < width; x++) {
            guint32 alpha = from[x] >> 24;
            if (alpha)
                to[x] = alpha == 0xff ? from[x] : from[x] + faded(to[x], 0xff - alpha);
        }
    }
}

void pm_tile_sprites_draw(PmTileSprites *sprites, PmRaster target, PmTileLook look,
                          PmPixelBox place)
{
    PmPixelBox seen = pm_pixel_box_common(target.box, place);
    if (pm_pixel_box_is_empty(seen) || look.tile->width <= 0 || look.tile->height <= 0)
        return;
    Sprite sprite = {look, place.x1 - place.x0, place.y1 - place.y0};
    if (MAX(sprite.width, sprite.height) <= LONGEST_KEPT_SIDE) {
        const Sprite *kept = find_sprite(sprites, &sprite);
        lay_over(target, (PmRaster){kept->pixels, place}, kept->opaque);
        return;
    }
    sample(sprites->scenery, &sprite,
           (PmPixelBox){seen.x0 - place.x0, seen.y0 - place.y0, seen.x1 - place.x0,
                        seen.y1 - place.y0});
    lay_over(target, (PmRaster){sprite.pixels, seen}, sprite.opaque);
    g_free(sprite.pixels);
}
