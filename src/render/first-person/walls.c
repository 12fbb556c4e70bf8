#include "render/first-person/walls.h"

#include "render/first-person/pixels.h"

enum { LARGEST_FACE = 512, COURSES = 6, BRICKS = 3 };
/* The nearest that anything is taken to be, in the token's radii. */
#define NEAREST 0.2

PmWallScan pm_wall_scan(const PmMaze *maze, const PmEye *eye)
{
    PmWallScan scan = {g_new(PmRay, eye->width), g_new(double, eye->width), g_new(int, eye->width)};
    for (int x = 0; x < eye->width; x++) {
        PmVec column = pm_eye_column(eye, x + 0.5);
        double length = pm_length(column);
        scan.rays[x] = pm_ray_cast(maze, eye->place, pm_unit(column), eye->range * length);
        scan.depths[x] = fmax(scan.rays[x].distance / length, NEAREST * eye->radius);
        scan.feet[x] = scan.rays[x].hit ? (int)pm_eye_row(eye, scan.depths[x], 0) : 0;
    }
    return scan;
}

void pm_wall_scan_clear(PmWallScan *scan)
{
    g_free(scan->rays);
    g_free(scan->depths);
    g_free(scan->feet);
}

static void paint_bricks(cairo_t *cr, const PmPalette *palette)
{
    const double joint = 0.012;
    PmRandom random = pm_random_seeded(3);
    pm_set_colour(
        cr, pm_colour_mix(palette->wall, palette->dark && palette->stark ? 0x555555 : 0, 0.3), 1);
    cairo_paint(cr);
    for (int i = 0; i < COURSES * BRICKS; i++) {
        int course = i / BRICKS;
        double left = (i % BRICKS + 0.5 * (course % 2)) / BRICKS;
        pm_set_colour(
            cr, pm_colour_mix(palette->wall, 0xffffff, pm_random_range(&random, 0.05, 0.22)), 1);
        for (int turn = -1; turn <= 0; turn++) /* one that sticks out comes in at the other side */
            cairo_rectangle(cr, left + turn + joint / 2, (double)course / COURSES + joint / 2,
                            1.0 / BRICKS - joint, 1.0 / COURSES - joint);
        cairo_fill(cr);
    }
}

/* Light along the top and shadow at the foot show where a wall stands, whatever its pattern. */
static void paint_light(cairo_t *cr)
{
    cairo_pattern_t *light = cairo_pattern_create_linear(0, 0, 0, 1);
    cairo_pattern_add_color_stop_rgba(light, 0, 1, 1, 1, 0.3);
    cairo_pattern_add_color_stop_rgba(light, 0.08, 1, 1, 1, 0);
    cairo_pattern_add_color_stop_rgba(light, 0.7, 0, 0, 0, 0);
    cairo_pattern_add_color_stop_rgba(light, 1, 0, 0, 0, 0.3);
    cairo_set_source(cr, light);
    cairo_pattern_destroy(light);
    cairo_paint(cr);
}

void pm_wall_face_clear(PmWallFace *face)
{
    for (int i = 0; i < PM_N_FACE_SIZES; i++)
        g_clear_pointer(&face->sizes[i], cairo_surface_destroy);
    face->palette = NULL;
}

void pm_wall_face_update(PmWallFace *face, const PmTheme *theme, const PmPalette *palette)
{
    if (face->palette == palette)
        return;
    pm_wall_face_clear(face);
    face->palette = palette;
    for (int i = 0; i < PM_N_FACE_SIZES; i++) {
        int side = LARGEST_FACE >> i;
        face->sizes[i] = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
        g_autoptr(cairo_t) cr = cairo_create(face->sizes[i]);
        cairo_scale(cr, side, side);
        pm_set_colour(cr, palette->wall, 1);
        cairo_paint(cr);
        cairo_save(cr);
        if (theme->paint_wall_face && !palette->stark)
            theme->paint_wall_face(cr, palette);
        else
            paint_bricks(cr, palette);
        cairo_restore(cr);
        paint_light(cr);
        cairo_surface_flush(face->sizes[i]);
    }
}

double pm_wall_shade(PmVec normal)
{
    return 0.16 * (1 - pm_dot(normal, pm_vec(0.447, 0.894)));
}

/* One column of a wall, ready to be painted row by row. */
typedef struct {
    const guint32 *texels; /* of the face's first row */
    int side;              /* of the face */
    int first, last;       /* the rows that it covers whole; `last` is one past them */
    int v, dv;             /* down the face, in 65536ths of a texel, at row 0 */
    guint32 veil, share;   /* shade and haze in one mix */
} Strip;

static inline guint32 strip_pixel(const Strip *strip, int y)
{
    int row = (strip->v + y * strip->dv) >> 16;
    return pm_pixel_mix(strip->texels[CLAMP(row, 0, strip->side - 1) * strip->side], strip->veil,
                        strip->share);
}

static Strip make_strip(const PmEye *eye, const PmWallFace *face, int x, PmRay ray, double depth)
{
    double top = pm_eye_row(eye, depth, PM_WALL_HEIGHT);
    double foot = pm_eye_row(eye, depth, 0);
    PmVec column = pm_eye_column(eye, x + 0.5);
    /* A wall seen at a slant is squeezed sideways, and needs a smaller face lest it shimmer. */
    double pixels = (foot - top) * fmin(1, 0.25 + 1.5 * fabs(pm_dot(ray.normal, column)));
    int size = 0;
    while (size + 1 < PM_N_FACE_SIZES && LARGEST_FACE >> size > 1.5 * pixels)
        size++;
    int side = LARGEST_FACE >> size;

    /* The pattern runs along x or along y, so it carries on round a curve of many short walls. */
    PmVec place = pm_advance(eye->place, column, depth);
    double along = (fabs(ray.normal.y) > fabs(ray.normal.x) ? place.x : place.y) /
                   (PM_WALL_HEIGHT * eye->radius);
    double haze = pm_eye_haze(eye, depth);
    double lost = 1 - (1 - pm_wall_shade(ray.normal)) * (1 - haze);
    double dv = 65536 * side / (foot - top);
    return (Strip){pm_pixel_row(face->sizes[size], 0) + (int)((along - floor(along)) * side) % side,
                   side,
                   (int)ceil(top),
                   (int)foot,
                   (int)((0.5 - top) * dv),
                   (int)dv,
                   pm_colour_mix(0x0a0818, eye->haze, lost > 0 ? haze / lost : 1),
                   pm_pixel_share(lost)};
}

static void blend_rim(cairo_surface_t *frame, const PmEye *eye, const Strip *strip, int x, int y,
                      double cover)
{
    if (y < 0 || y >= eye->height)
        return;
    guint32 *pixel = pm_pixel_row(frame, y) + x;
    *pixel = pm_pixel_mix(*pixel, strip_pixel(strip, y), pm_pixel_share(cover));
}

void pm_wall_scan_paint(const PmWallScan *scan, cairo_surface_t *frame, const PmEye *eye,
                        const PmWallFace *face)
{
    g_autofree Strip *strips = g_new0(Strip, eye->width);
    for (int x = 0; x < eye->width; x++) {
        if (!scan->rays[x].hit)
            continue;
        double depth = scan->depths[x];
        Strip *strip = &strips[x];
        *strip = make_strip(eye, face, x, scan->rays[x], depth);
        blend_rim(frame, eye, strip, x, strip->first - 1,
                  strip->first - pm_eye_row(eye, depth, PM_WALL_HEIGHT));
        blend_rim(frame, eye, strip, x, strip->last, pm_eye_row(eye, depth, 0) - strip->last);
    }
    /* By rows, as the frame lies in memory. */
    for (int y = 0; y < eye->height; y++) {
        guint32 *row = pm_pixel_row(frame, y);
        for (int x = 0, width = eye->width; x < width; x++)
            if (y >= strips[x].first && y < strips[x].last)
                row[x] = strip_pixel(&strips[x], y);
    }
}
