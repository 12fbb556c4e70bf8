/* From a raster to a drawing of a maze, and on to its grid or its tracing. */
#include "formats/picture/try.h"

#include "base/error.h"
#include "formats/picture/clutter.h"
#include "formats/picture/colours.h"
#include "formats/picture/ranking.h"
#include "formats/picture/strokes.h"

#include <glib/gi18n.h>

/* The faintest lines that count, as a share of the usual line's darkness. The first holds unless it
 * chops the floor to pieces, as the ruling of a notebook does. */
static const double faintness[] = {0.15, 0.3, 0.45, 0.6, 0.75};
#define CHOPPED_FLOOR 0.65
#define WHOLE_FLOOR 0.9
enum { MOST_CRUMBS = 60 }; /* more are what is left of a ruling */
/* Lines that are this dark show where the maze is, whatever else is in a photo. */
#define BOLD 0.36
/* A solution that is told from the walls is fainter than this. */
#define GREY_WAY 0.62
/* How much darker than the clutter round it a maze's lines must be. */
#define ABOVE_CLUTTER 1.3
/* Where fainter lines than this had to be left out, a wall may have been among them. */
#define RISKY 0.27

typedef struct {
    PmBitmap cover;
    PmDrawing drawing;
    double faintest, wholeness;
} Sight;

static void sight_clear(Sight *sight)
{
    pm_bitmap_clear(&sight->cover);
    pm_drawing_clear(&sight->drawing);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sight, sight_clear)

void pm_try_clear(PmTry *try)
{
    g_clear_pointer(&try->found, pm_import_free);
    g_clear_pointer(&try->hull, g_array_unref);
}

static PmSeenGrid find_exact_grid(const PmBitmap *cover, const PmInk *ink)
{
    g_autoptr(PmScan) scan = pm_scan_of_cover(cover->pixels, cover->width, cover->height);
    PmSeenGrid grid = pm_grid_find_exact(scan, scan->threshold);
    /* Any picture is a grid of its own pixels, and specks can make that look likely. */
    if (grid.blocks && !scan->crisp && pm_grid_corridor(&grid) < 1.5 && ink->survey.light_width > 3)
        g_clear_pointer(&grid.blocks, pm_blocks_free);
    return grid;
}

static gboolean is_noise(const PmBitmap *light, PmBox box)
{
    g_auto(PmBitmap) part = pm_bitmap_cut(light, box);
    PmScan scan = {part.width, part.height, part.pixels, 128, 0, 255};
    PmStrokes strokes;
    return pm_strokes_measure(&strokes, &scan, scan.threshold) && pm_strokes_are_noise(&strokes);
}

static void warn_of_colours(PmTry *try)
{
    pm_import_warn(
        try->found,
        _("Coloured lines were left out, as a drawn way through. Check that none is a wall."));
}

/* Blocks can't be told from signs and frames, and needn't be: if they account for everything, there
 * are none. The same goes for cells that have their two openings. */
static gboolean read_bare_grid(PmTry *try, const PmRaster *raster, const PmInk *ink,
                               const PmBitmap *cover, const PmBitmap *tints)
{
    PmSeenGrid grid = find_exact_grid(cover, ink);
    g_autoptr(GArray) openings = grid.blocks ? pm_grid_openings(&grid) : NULL;
    if (!grid.blocks || (grid.cells && openings->len != 2)) {
        g_clear_pointer(&grid.blocks, pm_blocks_free);
        return FALSE;
    }
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(PmMark));
    g_auto(PmBitmap) inked = pm_cover_inked(cover);
    if (pm_colours_mark(tints, &inked, pm_grid_corridor(&grid), marks) && grid.cells)
        warn_of_colours(try);
    pm_try_take_grid(try, &grid, &raster->warp, marks);
    return TRUE;
}

static gboolean look(Sight *sight, const PmInk *ink)
{
    g_auto(PmBitmap) inked = pm_cover_inked(&sight->cover);
    if (!pm_drawing_find(&sight->drawing, &inked, !ink->flat))
        return FALSE;
    sight->wholeness =
        sight->drawing.crumbs > MOST_CRUMBS ? 0 : pm_drawing_wholeness(&sight->drawing);
    return TRUE;
}

/* Covers the picture with ink, but for its clutter. Returns a box round the maze. */
static PmBox cover_page(Sight *sight, const PmInk *ink, int threshold)
{
    sight->faintest = faintness[0];
    if (!threshold && !ink->flat) {
        g_auto(PmBitmap) bold = pm_ink_cover(ink, BOLD);
        g_auto(PmBitmap) inked = pm_cover_inked(&bold);
        PmBox box = pm_guess_maze_box(&inked, TRUE);
        /* Else it is only the title, and the maze is fainter. */
        if (fmin(box.max.x - box.min.x, box.max.y - box.min.y) >
            MIN(bold.width, bold.height) / 5.0) {
            double least = ABOVE_CLUTTER * pm_clutter_around(ink, box);
            sight->faintest = fmax(least, faintness[0]);
            sight->cover = pm_ink_cover(ink, sight->faintest);
            if (sight->faintest < BOLD)
                pm_clutter_wipe(&sight->cover, &bold, box);
            return box;
        }
    }
    sight->cover =
        threshold ? pm_ink_cover_below(ink, threshold) : pm_ink_cover(ink, sight->faintest);
    g_auto(PmBitmap) inked = pm_cover_inked(&sight->cover);
    return pm_guess_maze_box(&inked, !ink->flat);
}

static void look_past_ruling(PmTry *try, Sight *sight, const PmInk *ink, const PmBitmap *tints)
{
    for (guint i = 1; i < G_N_ELEMENTS(faintness) && sight->wholeness < WHOLE_FLOOR &&
                      pm_progress_check(try->progress, NULL);
         i++) {
        if (faintness[i] <= sight->faintest)
            continue;
        g_auto(Sight) other = {pm_ink_cover(ink, faintness[i]), .faintest = faintness[i]};
        pm_colours_wipe(tints, ink, &other.cover);
        if (look(&other, ink) && other.wholeness > fmin(sight->wholeness + 0.15, 0.97)) {
            Sight worse = *sight;
            *sight = other;
            other = worse;
        }
    }
}

/* Whether a sight's walls are those of a bolder one, and one long line that touches none of them.
 */
static gboolean adds_a_way(const Sight *sight, const Sight *bold)
{
    g_auto(PmBitmap) near = pm_cover_inked(&bold->cover);
    g_auto(PmBitmap) walls = pm_bitmap_copy(&bold->drawing.walls);
    pm_bitmap_spread(&near, 2);
    pm_bitmap_spread(&walls, 4);
    for (gsize at = 0, size = pm_bitmap_size(&near); at < size; at++)
        near.pixels[at] = sight->drawing.walls.pixels[at] && !near.pixels[at];
    g_auto(PmPatches) lines = pm_patches_find(&near, 1, TRUE);
    double rest = 0;
    for (guint i = 1; i < lines.count; i++)
        rest += lines.patches[i].area;
    if (lines.count == 0 || lines.patches->area < 4 * rest ||
        pm_box_longer_side(lines.patches->box) < pm_box_longer_side(bold->drawing.box) / 3)
        return FALSE;
    for (const PmSpan *span = lines.patches->spans; span; span = span->next)
        if (memchr(pm_bitmap_row(&walls, span->y) + span->from, 1, span->to - span->from))
            return FALSE;
    return TRUE;
}

/* A solution in pencil, or the grey one of an answer page. */
static void look_past_solution(PmTry *try, Sight *sight, const PmInk *ink, const PmBitmap *tints)
{
    gsize all = 0, faint = 0;
    for (gsize at = 0, size = pm_bitmap_size(tints); at < size; at++) {
        all += sight->drawing.walls.pixels[at];
        faint += sight->drawing.walls.pixels[at] && ink->peak.pixels[at] < GREY_WAY * ink->usual;
    }
    if (faint < all / 50)
        return;
    g_auto(Sight) bold = {pm_ink_cover(ink, GREY_WAY), .faintest = sight->faintest};
    pm_colours_wipe(tints, ink, &bold.cover);
    if (!look(&bold, ink) || !adds_a_way(sight, &bold))
        return;
    pm_import_warn(try->found, _("A grey line was left out, as a drawn way through."));
    Sight worse = *sight;
    *sight = bold;
    bold = worse;
}

/* What is left of a cover on and right beside the walls. */
static void keep_walls(Sight *sight)
{
    g_auto(PmBitmap) near = pm_bitmap_copy(&sight->drawing.walls);
    pm_bitmap_spread(&near, 1);
    for (gsize at = 0, size = pm_bitmap_size(&near); at < size; at++)
        sight->cover.pixels[at] *= near.pixels[at];
}

static PmSeenGrid find_grid(const PmTry *try, Sight *sight, const PmInk *ink)
{
    const PmPictureChoices *choices = try->choices;
    /* Whoever names an end by its pixel in a file gets the answer in pixels. */
    gboolean by_pixel =
        try->flat && choices->in_pixels && (choices->has_start || choices->has_goal);
    keep_walls(sight);
    PmSeenGrid grid =
        try->flat ? find_exact_grid(&sight->cover, ink) : pm_grid_find_lattice(&sight->drawing);
    if (!grid.blocks && !by_pixel)
        grid =
            try->flat ? pm_grid_find_lattice(&sight->drawing) : find_exact_grid(&sight->cover, ink);
    /* A shape that is cut from a grid has its outside within the grid's border. */
    if (grid.blocks && grid.cells && pm_grid_walled(&grid) < 0.7)
        g_clear_pointer(&grid.blocks, pm_blocks_free);
    return grid;
}

static void warn_of_doubts(PmTry *try, const Sight *sight, gboolean traced)
{
    enum { FEWEST_PIXELS = 6 };
    const PmDrawing *drawing = &sight->drawing;
    if (sight->faintest > RISKY)
        pm_import_warn(try->found,
                       _("Faint lines were taken for the paper’s ruling, and left out."));
    if (drawing->has_rival)
        pm_import_warn(try->found, _("There seems to be more than one maze here. Crop the picture "
                                     "to the one that you want."));
    else if (drawing->has_strays)
        pm_import_warn(try->found,
                       _("Some lines beside the maze were left out. Check that none is a wall."));
    if (drawing->has_pictures)
        pm_import_warn(try->found,
                       _("Small pictures in the maze were left out. Check that none is a wall."));
    if (traced && !try->flat && drawing->corridor < fmax(FEWEST_PIXELS, 1.5 * drawing->stroke))
        pm_import_warn(try->found,
                       _("The maze is small or blurred in this picture. Check its walls."));
}

gboolean pm_try_read(PmTry *try, const PmRaster *raster, GError **error)
{
    int threshold = try->choices->threshold;
    g_auto(PmInk) ink = pm_ink_measure(raster, try->flat);
    g_auto(Sight) sight = {0};
    PmBox box = cover_page(&sight, &ink, threshold);
    g_auto(PmBitmap) inked = pm_cover_inked(&sight.cover);
    g_auto(PmBitmap) tints = pm_colours_find(raster, &ink, &inked, box);
    pm_colours_wipe(&tints, &ink, &sight.cover);
    double paper = try->flat ? ink.survey.top : 255;
    try->found->overlay.threshold =
        threshold ? threshold : (int)fmax(1, paper * (1 - 0.35 * ink.usual / 255));
    if (!pm_progress_advance(try->progress, 0.7, error))
        return FALSE;
    if (try->flat && read_bare_grid(try, raster, &ink, &sight.cover, &tints))
        return TRUE;
    gboolean seen = look(&sight, &ink);
    if (is_noise(&ink.light, seen ? sight.drawing.box : pm_raster_bounds(raster)))
        return pm_fail(error, PM_ERROR_INVALID,
                       _("This doesn’t look like a clean picture of a maze"));
    if (!seen)
        return pm_fail(error, PM_ERROR_INVALID, _("No walls can be made out in this picture"));
    if (!threshold && sight.wholeness < CHOPPED_FLOOR)
        look_past_ruling(try, &sight, &ink, &tints);
    if (!threshold)
        look_past_solution(try, &sight, &ink, &tints);
    if (!pm_progress_advance(try->progress, 0.8, error))
        return FALSE;

    PmDrawing *drawing = &sight.drawing;
    try->hull = g_array_ref(drawing->hull);
    if (pm_colours_mark(&tints, &drawing->walls, drawing->corridor, drawing->marks) &&
        sight.faintest <= RISKY)
        warn_of_colours(try);
    PmSeenGrid grid = find_grid(try, &sight, &ink);
    warn_of_doubts(try, &sight, !grid.blocks);
    if (!grid.blocks)
        return pm_try_trace(try, drawing, &raster->warp, error);
    pm_try_take_grid(try, &grid, &raster->warp, drawing->marks);
    return TRUE;
}
