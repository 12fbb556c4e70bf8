#include "session/picture-reading.h"

#include "maze/route.h"

enum { LONGEST_BACKDROP_SIDE = 2048 };
/* The width of laid walls: as a share of the real ones', and at most, of the token's radius. */
#define WALL_SHARE 0.6
#define MOST_WALL_TO_RADIUS 0.45

void pm_picture_reading_clear(PmPictureReading *reading)
{
    g_clear_pointer(&reading->import, pm_import_free);
    g_clear_pointer(&reading->backdrop, cairo_surface_destroy);
    g_clear_pointer(&reading->laid, pm_maze_free);
    g_clear_pointer(&reading->goals, g_array_unref);
    g_clear_pointer(&reading->verdict, pm_verdict_free);
}

/* The mean of a block of pixels, on white paper where they are transparent. */
static guint32 mean_colour(const guint8 *corner, gsize stride, int channels, int width, int height)
{
    guint ink[3] = {0};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            const guint8 *pixel = corner + y * stride + (gsize)x * channels;
            guint opacity = channels == 4 ? pixel[3] : 255;
            for (int i = 0; i < 3; i++)
                ink[i] += (255 - pixel[i]) * opacity;
        }
    guint whole = 255 * width * height;
    return 0xffffff - (ink[0] / whole << 16 | ink[1] / whole << 8 | ink[2] / whole);
}

static cairo_surface_t *backdrop_of(const GdkPixbuf *picture)
{
    int width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    int channels = gdk_pixbuf_get_n_channels(picture);
    gsize stride = gdk_pixbuf_get_rowstride(picture);
    const guint8 *pixels = gdk_pixbuf_read_pixels(picture);
    int step = (MAX(width, height) - 1) / LONGEST_BACKDROP_SIDE + 1;
    cairo_surface_t *backdrop = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (width - 1) / step + 1, (height - 1) / step + 1);
    guint8 *row = cairo_image_surface_get_data(backdrop);
    for (int y = 0; row && y < height; y += step, row += cairo_image_surface_get_stride(backdrop))
        for (int x = 0; x < width; x += step)
            ((guint32 *)row)[x / step] =
                mean_colour(pixels + y * stride + (gsize)x * channels, stride, channels,
                            MIN(step, width - x), MIN(step, height - y));
    cairo_surface_mark_dirty(backdrop);
    cairo_surface_set_device_scale(backdrop, 1.0 / step, 1.0 / step);
    return backdrop;
}

static PmSegment warp_segment(const PmWarp *warp, PmSegment segment)
{
    return (PmSegment){pm_warp_apply(warp, segment.a), pm_warp_apply(warp, segment.b)};
}

static void warp_points(const PmWarp *warp, GArray *points)
{
    for (guint i = 0; i < points->len; i++)
        g_array_index(points, PmVec, i) = pm_warp_apply(warp, g_array_index(points, PmVec, i));
}

/* Pixels to a unit of the maze, on the whole. */
static double mean_scale(const PmMaze *maze, const PmWarp *warp)
{
    PmQuad outline = pm_quad_of_box(pm_maze_bounds(maze));
    outline = pm_warp_quad(warp, &outline);
    const PmVec *c = outline.corners;
    double area = fabs(pm_cross(pm_sub(c[2], c[0]), pm_sub(c[3], c[1]))) / 2;
    return sqrt(area / (maze->width * maze->height));
}

static void lay_maze(PmPictureReading *reading, const PmMaze *maze, const PmWarp *warp)
{
    PmMaze *laid = reading->laid;
    double scale = mean_scale(maze, warp);
    laid->token_radius = scale * maze->token_radius;
    laid->wall_width =
        scale * fmin(WALL_SHARE * maze->wall_width, MOST_WALL_TO_RADIUS * maze->token_radius);
    laid->start = pm_warp_apply(warp, maze->start);
    for (guint i = 0; i < maze->walls->len; i++)
        pm_maze_add_wall(laid, warp_segment(warp, pm_maze_walls(maze)[i]));
    g_array_append_vals(reading->goals, maze->goals->data, maze->goals->len);
    warp_points(warp, reading->goals);
    pm_maze_index(laid);
    pm_maze_index(maze);
}

static void lay_verdict(PmVerdict *verdict, const PmWarp *warp)
{
    verdict->gap = warp_segment(warp, verdict->gap);
    for (guint i = 0; i < verdict->barrier->len; i++) {
        PmSegment *stretch = &g_array_index(verdict->barrier, PmSegment, i);
        *stretch = warp_segment(warp, *stretch);
    }
}

gboolean pm_picture_reading_lay(PmPictureReading *reading, PmProgress *progress, GError **error)
{
    PmImport *import = reading->import;
    const PmOverlay *overlay = &import->overlay;
    if (!overlay->picture)
        return pm_progress_check(progress, error);
    if (!reading->backdrop)
        reading->backdrop = backdrop_of(overlay->picture);
    reading->laid = pm_maze_new(gdk_pixbuf_get_width(overlay->picture),
                                gdk_pixbuf_get_height(overlay->picture));
    reading->goals = g_array_new(FALSE, FALSE, sizeof(PmVec));
    if (import->problem || !pm_import_build(import, progress, &import->problem))
        return pm_progress_check(progress, error);
    lay_maze(reading, import->maze, &overlay->warp);
    if (import->has_start && pm_import_has_goal(import))
        reading->verdict = pm_verdict_new(import->maze, progress);
    if (reading->verdict)
        lay_verdict(reading->verdict, &overlay->warp);
    return pm_progress_check(progress, error);
}

static PmImport *import_like(const PmImport *source)
{
    PmImport import = {PM_FROM_PICTURE, g_strdup(source->name),
                       .bytes = source->bytes ? g_bytes_ref(source->bytes) : NULL};
    return g_memdup2(&import, sizeof import);
}

PmPictureReading pm_picture_reading_copy_source(const PmPictureReading *reading)
{
    PmImport *import = import_like(reading->import);
    import->overlay = reading->import->overlay;
    if (import->overlay.picture)
        g_object_ref(import->overlay.picture);
    return (PmPictureReading){import, cairo_surface_reference(reading->backdrop)};
}

static PmImport *read_page(const PmImport *source, const PmChoices *choices, PmProgress *progress)
{
    GError *problem = NULL;
    PmImport *import = pm_import_bytes(g_bytes_ref(source->bytes), source->name, NULL, choices,
                                       progress, &problem);
    if (!import) {
        import = import_like(source);
        import->problem = problem;
    }
    return import;
}

gboolean pm_picture_reading_redo(PmPictureReading *reading, const PmChoices *choices,
                                 PmProgress *progress, GError **error)
{
    g_autoptr(PmImport) source = reading->import;
    if (source->overlay.picture && choices->page == source->overlay.page) {
        reading->import = import_like(source);
        pm_import_read_picture(reading->import, source->overlay.picture, &choices->picture,
                               progress, &reading->import->problem);
    } else {
        g_clear_pointer(&reading->backdrop, cairo_surface_destroy);
        reading->import = read_page(source, choices, progress);
    }
    reading->import->overlay.page = choices->page;
    reading->import->overlay.pages = source->overlay.pages;
    return pm_progress_check(progress, error) && pm_picture_reading_lay(reading, progress, error);
}

PmSolution *pm_route_in_picture(const PmMaze *maze, const PmWarp *warp, PmProgress *progress)
{
    GArray *route = pm_route_find(maze, maze->start, progress);
    if (route)
        warp_points(warp, route);
    return pm_solution_from_route(route);
}
