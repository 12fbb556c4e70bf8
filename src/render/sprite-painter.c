/* pm_paint_sprite(). Cairo is quick only at plain bilinear scaling, which can neither mirror nor
 * shrink well below a half. So each frame is cut out, trimmed, mirrored and halved once, and kept.
 */
#include "render/art.h"
#include "render/painter.h"
#include "render/surface.h"

#include <string.h>

enum {
    MAX_HALVINGS = 12,
    /* Larger frames, and those with more degrees of transparency, are not taken for pixel art. */
    PIXEL_ART_SIDE = 256,
    PIXEL_ART_ALPHAS = 8,
    /* Counts the sheets too, which their cuts keep alive. */
    MAX_KEPT_BYTES = 128 << 20,
};

typedef struct {
    PmImage *sheet;
    cairo_rectangle_int_t frame;
    int halvings;
    gboolean mirror;
} Key;

typedef struct {
    Key key;
    cairo_surface_t *surface; /* NULL if nothing shows */
    int x, y;                 /* where it lies in the frame, after mirroring */
    gboolean pixel_art;
} Cut;

/* Each thread has its own, since threads must not share a surface. */
typedef struct {
    GHashTable *cuts, *sheets;
    gsize bytes;
} Cache;

static guint key_hash(const void *data)
{
    const Key *key = data;
    return g_direct_hash(key->sheet) + (guint)key->frame.x * 31 + (guint)key->frame.y * 65599 +
           (guint)key->halvings * 2 + (guint)key->mirror;
}

static gboolean key_equal(const void *first, const void *second)
{
    const Key *a = first, *b = second;
    return a->sheet == b->sheet && memcmp(&a->frame, &b->frame, sizeof a->frame) == 0 &&
           a->halvings == b->halvings && a->mirror == b->mirror;
}

static void cut_free(void *data)
{
    Cut *cut = data;
    cairo_surface_destroy(cut->surface);
    g_free(cut);
}

static void cache_free(void *data)
{
    Cache *cache = data;
    g_hash_table_unref(cache->cuts);
    g_hash_table_unref(cache->sheets);
    g_free(cache);
}

static Cache *thread_cache(void)
{
    static GPrivate slot = G_PRIVATE_INIT(cache_free);
    Cache *cache = g_private_get(&slot);
    if (!cache || cache->bytes > MAX_KEPT_BYTES) {
        cache = g_new0(Cache, 1);
        cache->cuts = g_hash_table_new_full(key_hash, key_equal, cut_free, NULL);
        cache->sheets = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)pm_image_unref, NULL);
        g_private_replace(&slot, cache);
    }
    return cache;
}

/* The box on the sheet round all that shows in the frame; its width is 0 if nothing does. */
static cairo_rectangle_int_t find_ink(const Key *key, int *alphas)
{
    const PmImage *sheet = key->sheet;
    int end_x = (int)MIN((gint64)key->frame.x + key->frame.width, sheet->width);
    int end_y = (int)MIN((gint64)key->frame.y + key->frame.height, sheet->height);
    int left = end_x, top = end_y, right = -1, bottom = -1;
    gboolean seen[256] = {0};
    for (int y = MAX(0, key->frame.y); y < end_y; y++) {
        for (int x = MAX(0, key->frame.x); x < end_x; x++) {
            guint32 alpha = sheet->pixels[(gsize)y * (gsize)sheet->width + (gsize)x] >> 24;
            if (alpha == 0)
                continue;
            *alphas += !seen[alpha];
            seen[alpha] = TRUE;
            left = MIN(left, x);
            right = MAX(right, x);
            top = MIN(top, y);
            bottom = y;
        }
    }
    if (right < 0)
        return (cairo_rectangle_int_t){0};
    return (cairo_rectangle_int_t){left, top, right - left + 1, bottom - top + 1};
}

static Cut *make_cut(const Key *key)
{
    Cut *cut = g_new0(Cut, 1);
    cut->key = *key;
    int alphas = 0;
    cairo_rectangle_int_t ink = find_ink(key, &alphas);
    if (ink.width == 0)
        return cut;
    cut->pixel_art = alphas <= PIXEL_ART_ALPHAS && MAX(ink.width, ink.height) <= PIXEL_ART_SIDE;

    /* Every frame is halved on the same grid, or an animation would shimmer. */
    int step = 1 << key->halvings;
    int x = ink.x - key->frame.x, y = ink.y - key->frame.y;
    int left = key->mirror ? key->frame.width - x - ink.width : x;
    cut->x = left / step * step;
    cut->y = y / step * step;
    cut->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32,
                                              (left - cut->x + ink.width + step - 1) / step,
                                              (y - cut->y + ink.height + step - 1) / step);
    cairo_surface_t *source = pm_image_surface(key->sheet, ink.x, ink.y, ink.width, ink.height);
    cairo_t *cr = cairo_create(cut->surface);
    cairo_scale(cr, 1.0 / step, 1.0 / step);
    cairo_translate(cr, -cut->x, -cut->y);
    if (key->mirror) {
        cairo_translate(cr, key->frame.width, 0);
        cairo_scale(cr, -1, 1);
    }
    cairo_set_source_surface(cr, source, x, y);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(source);
    return cut;
}

/* Valid until this thread's next call. */
static const Cut *get_cut(const Key *key)
{
    Cache *cache = thread_cache();
    Cut *cut = g_hash_table_lookup(cache->cuts, key);
    if (cut)
        return cut;
    if (!g_hash_table_contains(cache->sheets, key->sheet)) {
        g_hash_table_add(cache->sheets, pm_image_ref(key->sheet));
        gsize size = (gsize)key->sheet->width * (gsize)key->sheet->height * sizeof(guint32);
        /* One huge sheet must not empty the cache at every call. */
        cache->bytes += MIN(size, MAX_KEPT_BYTES / 8);
    }
    cut = make_cut(key);
    g_hash_table_add(cache->cuts, cut);
    cache->bytes += sizeof *cut;
    if (cut->surface)
        cache->bytes += (gsize)cairo_image_surface_get_stride(cut->surface) *
                        (gsize)cairo_image_surface_get_height(cut->surface);
    return cut;
}

/* How many of the device's pixels a length covers. */
static double device_length(cairo_t *cr, double length)
{
    double x = length, y = 0, scale_x = 1, scale_y = 1;
    cairo_user_to_device_distance(cr, &x, &y);
    cairo_surface_get_device_scale(cairo_get_group_target(cr), &scale_x, &scale_y);
    return hypot(x * scale_x, y * scale_y);
}

static int count_halvings(cairo_t *cr, double magnification)
{
    if (pm_paint_is_vector(cr))
        return 0;
    return (int)fmin(MAX_HALVINGS, fmax(0, ceil(-log2(magnification)) - 1));
}

void pm_paint_sprite(cairo_t *cr, const PmSprite *sprite, PmPose pose, PmFacing facing,
                     double seconds, PmVec centre, double radius, double opacity)
{
    double scale = radius / sprite->radius;
    double magnification = device_length(cr, scale);
    if (!isfinite(scale) || scale <= 0 || magnification < 1e-4 || opacity <= 0)
        return;
    PmFrame frame = pm_sprite_frame(sprite, pose, facing, seconds);
    double anchor_x = frame.mirror ? sprite->frame_width - sprite->anchor.x : sprite->anchor.x;
    PmVec corner = {centre.x - anchor_x * scale, centre.y - sprite->anchor.y * scale};
    double left, top, right, bottom;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    gboolean shows = corner.x < right && corner.x + sprite->frame_width * scale > left &&
                     corner.y < bottom && corner.y + sprite->frame_height * scale > top;
    if (!shows)
        return;

    Key key = {sprite->sheet,
               {frame.x, frame.y, sprite->frame_width, sprite->frame_height},
               count_halvings(cr, magnification),
               frame.mirror};
    const Cut *cut = get_cut(&key);
    if (!cut->surface)
        return;
    double size = ldexp(scale, key.halvings);
    cairo_save(cr);
    cairo_translate(cr, corner.x + cut->x * scale, corner.y + cut->y * scale);
    cairo_scale(cr, size, size);
    cairo_set_source_surface(cr, cut->surface, 0, 0);
    gboolean blocky = cut->pixel_art && magnification >= 2 - 1e-9;
    cairo_pattern_set_filter(cairo_get_source(cr),
                             blocky ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, opacity);
    cairo_restore(cr);
}
