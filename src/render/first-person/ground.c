#include "render/first-person/ground.h"

#include "render/first-person/pixels.h"

/* The picture from above: its side in pixels, and its pixels to a token's radius. Its middle lies
 * ahead of the eye, and beyond it the floor is plain. */
enum { SIDE = 896, DETAIL = 28, AHEAD = 11, PLAIN_FROM = 13, PLAIN_AT = 19 };
enum { PLAIN_TILE = 2, CLOUDS = 10, STARS = 180 };

struct PmGround {
    PmPaintCache *cache;
    cairo_surface_t *picture;
};

PmGround *pm_ground_new(const PmMaze *maze)
{
    PmGround *ground = g_new(PmGround, 1);
    *ground = (PmGround){pm_paint_cache_new(maze),
                         cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE)};
    return ground;
}

void pm_ground_free(PmGround *ground)
{
    pm_paint_cache_free(ground->cache);
    cairo_surface_destroy(ground->picture);
    g_free(ground);
}

PmColour pm_sky_haze(const PmPalette *palette)
{
    if (palette->stark)
        return palette->outside;
    return palette->dark ? pm_colour_mix(palette->outside, 0x2a2850, 0.5)
                         : pm_colour_mix(palette->outside, 0xe8f4ff, 0.85);
}

static void paint_cloud(cairo_t *cr, PmVec place, double size)
{
    static const double puffs[][3] = {
        {-1, 0, 0.5}, {-0.35, -0.3, 0.75}, {0.45, -0.15, 0.65}, {1.1, 0.05, 0.45}};
    for (guint i = 0; i < G_N_ELEMENTS(puffs); i++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, place.x + size * puffs[i][0], place.y + size * puffs[i][1],
                  size * puffs[i][2], 0, 2 * G_PI);
    }
}

/* Clouds or stars keep their bearings, and so show how far one has turned. */
static void paint_sky_marks(cairo_surface_t *frame, const PmEye *eye, gboolean night)
{
    g_autoptr(cairo_t) cr = cairo_create(frame);
    PmRandom random = pm_random_seeded(5);
    int count = night ? STARS : CLOUDS;
    for (int i = 0; i < count; i++) {
        PmVec bearing = pm_from_angle(2 * G_PI * (i + pm_random_range(&random, 0, 0.7)) / count);
        double rise = pm_random_range(&random, 0.14, 0.46);
        double size = eye->focal * pm_random_range(&random, 0.035, 0.065);
        double depth = pm_dot(bearing, eye->ahead);
        if (depth < 0.5)
            continue;
        PmVec place = {eye->width / 2.0 + eye->focal * pm_dot(bearing, eye->right) / depth,
                       eye->horizon - eye->focal * rise};
        if (night)
            cairo_arc(cr, place.x, place.y, size / 24, 0, 2 * G_PI);
        else
            paint_cloud(cr, place, size);
        pm_set_colour(cr, 0xffffff, 0.85);
        cairo_fill(cr);
    }
}

static void fill_row(guint32 *row, int width, PmColour colour)
{
    for (int x = 0; x < width; x++)
        row[x] = colour;
}

static void paint_sky(cairo_surface_t *frame, const PmEye *eye, const PmPalette *palette)
{
    gboolean night = palette->dark || eye->haze != pm_sky_haze(palette);
    PmColour zenith = palette->stark ? eye->haze : night ? 0x07061a : 0x6db8f5;
    for (int y = 0; y < eye->horizon; y++)
        fill_row(pm_pixel_row(frame, y), eye->width,
                 pm_colour_mix(zenith, eye->haze, y / eye->horizon));
    cairo_surface_mark_dirty(frame);
    if (!palette->stark)
        paint_sky_marks(frame, eye, night);
    cairo_surface_flush(frame);
}

static void paint_flat_things(cairo_t *cr, const PmPainting *painting, const PmCamera *camera)
{
    const PmGame *game = painting->moment->game;
    PmThingBrush brush = {cr, painting->maze, painting->moment, painting->palette};
    PmBox visible = pm_camera_visible(camera);
    pm_camera_apply(camera, cr);
    for (PmDepth depth = PM_DEPTH_GROUND; depth <= PM_DEPTH_WALL; depth++) {
        for (guint i = 0; i < game->thing_count; i++) {
            const PmThing *thing = game->things[i].thing;
            PmBox box = pm_box_grow(pm_box_spanning(thing->position, thing->end), thing->radius);
            if (thing->kind->depth != depth || !pm_kind_lies_flat(thing->kind) ||
                !pm_boxes_meet(box, visible))
                continue;
            cairo_save(cr);
            pm_paint_thing_state(&brush, &game->things[i]);
            cairo_restore(cr);
        }
    }
}

static PmCamera paint_from_above(PmGround *ground, const PmEye *eye, const PmPainting *painting)
{
    const PmGame *game = painting->moment->game;
    PmCamera camera = {SIDE, SIDE, pm_advance(eye->place, eye->ahead, AHEAD * eye->radius),
                       DETAIL / eye->radius};
    PmPainting above = {painting->maze,
                        painting->theme,
                        painting->palette,
                        camera,
                        .layers = PM_LAYER_OUTSIDE | PM_LAYER_FLOOR |
                                  (game->maze->scenery ? PM_LAYER_WALLS : 0),
                        .cache = ground->cache,
                        .density = 1,
                        .trail = painting->trail,
                        .hint = painting->hint};
    if (!game->maze->scenery && (!painting->theme->paint_floor || painting->palette->stark))
        above.grid = PLAIN_TILE * eye->radius; /* on a bare floor one can't see oneself move */
    g_autoptr(cairo_t) cr = cairo_create(ground->picture);
    pm_paint_cache_set_time(ground->cache, (double)game->ticks / PM_TICKS_A_SECOND);
    pm_paint_maze(cr, &above);
    paint_flat_things(cr, painting, &camera);
    cairo_surface_flush(ground->picture);
    return camera;
}

/* The place is in 65536ths of a pixel, and within the picture's last row and column. */
static inline guint32 sample(const guint32 *picture, int x, int y)
{
    const guint32 *near = picture + (gsize)(y >> 16) * SIDE + (x >> 16);
    guint32 across = (x >> 8) & 255;
    return pm_pixel_mix(pm_pixel_mix(near[0], near[1], across),
                        pm_pixel_mix(near[SIDE], near[SIDE + 1], across), (y >> 8) & 255);
}

static void paint_floor_row(PmGround *ground, guint32 *row, int y, const PmEye *eye,
                            const PmCamera *camera, PmColour plain, const int *tops)
{
    double depth = pm_eye_floor_depth(eye, y + 0.5);
    double haze = pm_eye_haze(eye, depth);
    double flat = CLAMP((depth / eye->radius - PLAIN_FROM) / (PLAIN_AT - PLAIN_FROM), 0, 1);
    PmColour far = pm_colour_mix(plain, eye->haze, haze);
    if (flat == 1) {
        fill_row(row, eye->width, far);
        return;
    }
    /* Fading to the plain floor and then into the haze is one mix, with this colour. */
    double lost = 1 - (1 - flat) * (1 - haze);
    PmColour veil = pm_colour_mix(plain, eye->haze, lost > 0 ? haze / lost : 1);
    guint32 share = pm_pixel_share(lost);

    PmVec first = pm_camera_to_view(camera, pm_advance(eye->place, pm_eye_column(eye, 0.5), depth));
    PmVec step = pm_scale(eye->right, 65536 * depth * camera->scale / eye->focal);
    int u = (int)(65536 * (first.x - 0.5)), du = (int)round(step.x);
    int v = (int)(65536 * (first.y - 0.5)), dv = (int)round(step.y);
    const guint32 *picture = pm_pixel_row(ground->picture, 0);
    const guint limit = (SIDE - 1) << 16;
    for (int x = 0, width = eye->width; x < width; x++, u += du, v += dv)
        if (y >= tops[x])
            row[x] = (guint)u < limit && (guint)v < limit
                         ? pm_pixel_mix(sample(picture, u, v), veil, share)
                         : far;
}

gboolean pm_ground_paint(PmGround *ground, cairo_surface_t *frame, const PmEye *eye,
                         const PmPainting *painting, const int *tops)
{
    paint_sky(frame, eye, painting->palette);
    PmCamera camera = paint_from_above(ground, eye, painting);
    PmColour plain = painting->maze->scenery ? eye->haze : painting->palette->floor;
    for (int y = (int)eye->horizon; y < eye->height; y++)
        paint_floor_row(ground, pm_pixel_row(frame, y), y, eye, &camera, plain, tops);
    return !pm_paint_cache_take_rough(ground->cache);
}
