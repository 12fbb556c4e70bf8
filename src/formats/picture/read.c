/* Decides which ways to try reading a picture, and which try to believe. docs/pictures.md tells the
 * whole method. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/picture/page.h"
#include "formats/picture/survey.h"
#include "formats/picture/try.h"
#include "geometry/hull.h"
#include "maze/verdict.h"

#include <glib/gi18n.h>

/* A photo holds no more of a maze than this many pixels a side can show. */
enum { PHOTO_SIDE = 2100 };
enum { MOST_DOUBTS = 2 }; /* with more, and no way through, it is no maze */
/* Walls are thinner than corridors. The light's usual width, over the dark's, is below the first
 * where walls are light, and above the second where they are surely dark. */
#define LIGHT_WALLS 0.45
#define DARK_WALLS 2.0
/* As shares of a frame's sides: walls this near touch it, and so far they may bulge out of it. */
#define TOUCHING 0.003
#define BULGE 0.05

static PmTry fresh_try(const PmTry *like)
{
    PmTry try = {like->choices, like->flat, like->straightened, like->progress,
                 g_new0(PmImport, 1)};
    return try;
}

static void exchange(PmTry *try, PmTry *better)
{
    PmTry worse = *try;
    *try = *better;
    *better = worse;
}

static double light_over_dark(const PmBitmap *light)
{
    PmSurvey survey = pm_survey_lines(light);
    return survey.dark_width > 0 && survey.light_width > 0 ? survey.light_width / survey.dark_width
                                                           : 1;
}

/* A grid in two shades needs none of the rest, and may be far larger than any photo. */
static gboolean read_crisp_grid(PmTry *try, GdkPixbuf *picture)
{
    g_autoptr(PmScan) scan = pm_scan_new(picture);
    int threshold = try->choices->threshold ? try->choices->threshold : scan->threshold;
    if (!scan->crisp ||
        light_over_dark(&(PmBitmap){scan->width, scan->height, scan->light}) < LIGHT_WALLS)
        return FALSE;
    PmSeenGrid grid = pm_grid_find_exact(scan, threshold);
    if (!grid.blocks)
        return FALSE;
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(PmMark));
    PmWarp same = pm_warp_plain(pm_vec(1, 1), pm_vec(0, 0));
    gboolean huge = MAX(grid.blocks->width, grid.blocks->height) > PHOTO_SIDE / 2;
    try->found->overlay.threshold = threshold;
    pm_try_take_grid(try, &grid, &same, marks);
    return try->convincing || huge;
}

static gboolean keeps_clear_of(const GArray *edge, const PmBox bounds, const GArray *hull)
{
    for (guint i = 0; hull && i < hull->len; i++) {
        PmVec corner = g_array_index(hull, PmVec, i);
        if ((edge && pm_hull_depth(edge, corner) < 3) ||
            !pm_box_contains(pm_box_grow(bounds, -2), corner))
            return FALSE;
    }
    return hull != NULL;
}

/* What seems to be the page's edge may be a shadow or the maze's own outline; then the walls run
 * into it, and it is no use. */
static gboolean read_on_page(PmTry *try, const PmRaster *raster)
{
    g_auto(PmSheet) sheet = pm_sheet_find(raster);
    if (!sheet.hull)
        return FALSE;
    gboolean turn = sheet.whole && !try->flat;
    g_auto(PmRaster) page =
        turn ? pm_raster_straightened(raster, &sheet.corners) : pm_raster_shrunk(raster, 1);
    if (!turn)
        pm_raster_whiten_outside(&page, sheet.hull);
    try->straightened |= turn;
    if (!pm_try_read(try, &page, NULL) ||
        !keeps_clear_of(turn ? NULL : sheet.hull, pm_raster_bounds(&page), try->hull))
        return FALSE;
    if (turn)
        try->found->overlay.corners = pm_warp_quad(&raster->warp, &sheet.corners);
    return TRUE;
}

static double room_round(const GArray *hull, PmVec size)
{
    double room = 0.5;
    for (guint i = 0; i < hull->len; i++) {
        PmVec corner = g_array_index(hull, PmVec, i);
        room = fmin(room, 0.5 - fmax(fabs(corner.x / size.x - 0.5), fabs(corner.y / size.y - 0.5)));
    }
    return room;
}

static gboolean read_as_it_is(PmTry *try, const PmRaster *raster, GError **error)
{
    PmTry like = *try;
    if (!raster->inverted && !try->choices->has_corners && read_on_page(try, raster))
        return TRUE;
    pm_try_clear(try);
    *try = fresh_try(&like);
    if (!pm_progress_check(try->progress, error) || !pm_try_read(try, raster, error))
        return FALSE;
    try->room = try->hull ? room_round(try->hull, pm_raster_bounds(raster).max) : 0;
    return TRUE;
}

static gboolean keeps_near(const PmQuad *quad, PmBox bounds)
{
    PmBox near = pm_box_grow(bounds, pm_box_longer_side(bounds) / 4);
    gboolean all = TRUE;
    for (int i = 0; i < 4; i++)
        all &= pm_box_contains(near, quad->corners[i]);
    return all;
}

/* `margin` is a share of the frame's sides, to be read beyond each of them. */
static PmRaster raster_of(PmTry *try, GdkPixbuf *picture, double margin)
{
    PmRaster whole = pm_raster_new(picture, try->flat ? PM_MAX_BLOCKS_A_SIDE : PHOTO_SIDE);
    if (!try->choices->has_corners || !pm_quad_is_proper(&try->choices->corners))
        return whole;
    PmWarp back = pm_warp_inverse(&whole.warp);
    PmQuad corners = pm_warp_quad(&back, &try->choices->corners);
    PmBox unit = {{0, 0}, {1, 1}};
    PmWarp frame = pm_warp_onto(unit, &corners);
    PmQuad wider = pm_quad_of_box(pm_box_grow(unit, margin));
    wider = pm_warp_quad(&frame, &wider);
    /* At a steep slant, the margin may reach for the horizon. */
    if (margin > 0 && pm_quad_is_proper(&wider) && keeps_near(&wider, pm_raster_bounds(&whole)))
        corners = wider;
    PmRaster part = pm_raster_straightened(&whole, &corners);
    pm_raster_clear(&whole);
    try->straightened = TRUE;
    return part;
}

static gboolean read_either_way(PmTry *try, GdkPixbuf *picture, double margin, GError **error)
{
    g_auto(PmRaster) raster = raster_of(try, picture, margin);
    if (!try->choices->threshold && pm_try_read_board(try, &raster))
        return TRUE;
    g_auto(PmBitmap) light = pm_raster_light(&raster);
    double ratio = light_over_dark(&light);
    pm_bitmap_clear(&light);
    if (ratio < LIGHT_WALLS)
        pm_raster_invert(&raster);
    g_auto(PmTry) other = fresh_try(try);
    gboolean read = read_as_it_is(try, &raster, error);
    if ((read && try->convincing) || ratio > DARK_WALLS || !pm_progress_check(try->progress, NULL))
        return read;
    pm_raster_invert(&raster);
    if (!read_as_it_is(&other, &raster, NULL) || !other.convincing || other.found->warnings)
        return read;
    g_clear_error(error);
    exchange(try, &other);
    return TRUE;
}

/* A frame that is laid on the maze's own corners cuts its outer walls wherever they bulge. A margin
 * round it counts if the walls then stick out only a little: more was cropped on purpose. */
static gboolean read_in_frame(PmTry *try, GdkPixbuf *picture, GError **error)
{
    /* The first also shows how the paper is ruled, but may take in a neighbour. */
    static const double margins[] = {3.2 * BULGE, BULGE};
    if (!read_either_way(try, picture, 0, error))
        return FALSE;
    gboolean is_cut = try->choices->has_corners && try->hull && try->room < TOUCHING;
    for (guint i = 0; i < G_N_ELEMENTS(margins) && is_cut; i++) {
        g_auto(PmTry) wider = fresh_try(try);
        double least = fmax(TOUCHING, (margins[i] - BULGE) / (1 + 2 * margins[i]));
        is_cut = !read_either_way(&wider, picture, margins[i], NULL) || wider.room < least ||
                 (try->convincing && !wider.convincing);
        if (!is_cut)
            exchange(try, &wider);
    }
    return pm_progress_check(try->progress, error);
}

static gboolean is_blocked(const PmImport *found, PmProgress *progress)
{
    if (!found->has_start || !pm_import_has_goal(found))
        return FALSE;
    if (found->blocks) {
        g_autoptr(GArray) way = pm_blocks_solve(found->blocks);
        return !way;
    }
    g_autoptr(PmVerdict) verdict = pm_verdict_new(found->maze, progress);
    return verdict && !pm_verdict_is_solvable(verdict);
}

/* Few mazes are drawn without a way. Only a file that is all grid leaves no doubt of it. */
static gboolean explain_blockage(PmTry *try, GError **error)
{
    PmImport *found = try->found;
    if ((try->flat && !try->hull) || !is_blocked(found, try->progress))
        return TRUE;
    if (try->flat) {
        pm_import_warn(found, _("A door, a letter or a picture may have been taken for a wall, "
                                "since nothing leads from the start to the goal."));
        return TRUE;
    }
    g_auto(GStrv) doubts = g_strsplit(found->warnings ? found->warnings->str : "", "\n", -1);
    if (g_strv_length(doubts) > MOST_DOUBTS && !try->choices->threshold &&
        !try->choices->has_corners)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("This doesn’t look like a clean picture of a maze"));
    pm_import_warn(found, _("A smudge or a shadow may have been taken for a wall, since "
                            "nothing leads from the start to the goal."));
    return TRUE;
}

static void keep_within(PmQuad *corners, PmBox bounds)
{
    for (int i = 0; i < 4; i++)
        corners->corners[i] = pm_box_clamp(bounds, corners->corners[i]);
    if (!pm_quad_is_proper(corners))
        *corners = pm_quad_of_box(bounds);
}

gboolean pm_import_read_picture(PmImport *import, GdkPixbuf *picture,
                                const PmPictureChoices *choices, PmProgress *progress,
                                GError **error)
{
    PmTry first = {choices, pm_picture_is_flat(picture), FALSE, progress};
    g_auto(PmTry) try = fresh_try(&first);
    gboolean read = try.flat && !choices->has_corners && read_crisp_grid(&try, picture);
    if (!read) {
        pm_try_clear(&try);
        try = fresh_try(&first);
        read = read_in_frame(&try, picture, error);
    }
    PmImport *found = try.found;
    PmOverlay *overlay = &import->overlay;
    overlay->picture = g_object_ref(picture);
    overlay->corners = choices->has_corners ? choices->corners : found->overlay.corners;
    keep_within(&overlay->corners,
                (PmBox){{0, 0}, {gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture)}});
    overlay->warp = found->overlay.warp;
    overlay->threshold = found->overlay.threshold;
    overlay->straightened = found->overlay.straightened;
    if (!read)
        return FALSE;
    if (!explain_blockage(&try, error))
        return FALSE;
    import->blocks = g_steal_pointer(&found->blocks);
    import->maze = g_steal_pointer(&found->maze);
    import->has_start = found->has_start;
    if (found->warnings)
        pm_import_warn(import, "%s", found->warnings->str);
    return TRUE;
}
