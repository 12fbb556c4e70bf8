#include "maze/generate/masking.h"

#include "base/error.h"
#include "base/limits.h"
#include "maze/generate/outline.h"

#include <glib/gi18n.h>

enum { CELLS_A_REPORT = 65536 };
enum { KEPT, LIGHT, DARK, MEASURED };
/* A part of no more cells than this may be a sharp tip, which the grid happened to cut off. */
enum { CRUMB = 3 };
/* In cells: how wide the strokes of words must be. */
#define LEAST_STROKE 1.0

typedef struct {
    PmPassages *passages;
    const PmMask *mask;
    double scale; /* pixels a unit */
    PmProgress *progress;
} Fitting;

static double scale_for(const PmLayout *layout, const PmMask *mask)
{
    PmVec extent = pm_layout_bounds(layout).max;
    return MAX(mask->width / extent.x, mask->height / extent.y);
}

static PmVec pixel_of(const Fitting *fitting, guint cell)
{
    return pm_advance(pm_vec(fitting->mask->width / 2.0, fitting->mask->height / 2.0),
                      pm_outline_from_middle(&fitting->passages->layout, cell), fitting->scale);
}

/* Gives the connected part around `first` a new state, and appends its cells. Returns their count.
 */
static guint flood(PmPassages *passages, guint first, guint8 state, GArray *cells)
{
    guint8 *states = passages->outside, old = states[first];
    guint before = cells->len;
    g_array_append_val(cells, first);
    states[first] = state;
    for (guint i = before; i < cells->len; i++) {
        guint neighbours[PM_MOST_SIDES];
        guint sides =
            pm_layout_neighbours(&passages->layout, g_array_index(cells, guint, i), neighbours);
        for (guint side = 0; side < sides; side++) {
            if (neighbours[side] != PM_NO_CELL && states[neighbours[side]] == old) {
                states[neighbours[side]] = state;
                g_array_append_val(cells, neighbours[side]);
            }
        }
    }
    return cells->len - before;
}

/* Measures every part, and leaves out the crumbs of the largest one's own dark, as the mazes that
 * seeds have always given do. Returns a cell of the largest, and how many others there are. */
static guint find_parts(const Fitting *fitting, guint *others)
{
    PmPassages *passages = fitting->passages;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) small = g_array_new(FALSE, FALSE, sizeof(guint));
    guint largest = PM_NO_CELL, most = 0, parts = 0;
    for (guint cell = 0; cell < passages->count; cell++) {
        if (passages->outside[cell] != DARK)
            continue;
        guint size = flood(passages, cell, MEASURED, g_array_set_size(cells, 0));
        parts++;
        if (size <= CRUMB)
            g_array_append_val(small, cell);
        if (size > most) {
            most = size;
            largest = cell;
        }
    }
    g_autoptr(PmMask) body = small->len > 0 && parts > 1 && fitting->mask->stroke == 0
                                 ? pm_mask_part_at(fitting->mask, pixel_of(fitting, largest))
                                 : NULL;
    for (guint i = 0; body && i < small->len; i++) {
        guint cell = g_array_index(small, guint, i);
        if (cell != largest && pm_mask_is_dark(body, pixel_of(fitting, cell))) {
            flood(passages, cell, LIGHT, g_array_set_size(cells, 0));
            parts--;
        }
    }
    *others = parts > 0 ? parts - 1 : 0;
    return largest;
}

/* A search spreads over the light from all that is kept, a ring of cells at a time. A part that it
 * comes to is kept with the way that led there, and spreads too. Returns how many cells it adds. */
static guint build_bridges(const Fitting *fitting, GArray *ring, guint parts)
{
    PmPassages *passages = fitting->passages;
    guint8 *states = passages->outside;
    g_autofree guint8 *way_back = g_new0(guint8, passages->count); /* a side, plus one */
    g_autoptr(GArray) next = g_array_new(FALSE, FALSE, sizeof(guint));
    guint added = 0;
    while (parts > 0 && ring->len > 0 && pm_progress_report(fitting->progress, 0)) {
        for (guint i = 0; i < ring->len; i++) {
            guint cell = g_array_index(ring, guint, i), neighbours[PM_MOST_SIDES];
            guint sides = pm_layout_neighbours(&passages->layout, cell, neighbours);
            for (guint side = 0; side < sides; side++) {
                guint beyond = neighbours[side];
                if (beyond != PM_NO_CELL && states[beyond] == LIGHT && !way_back[beyond]) {
                    way_back[beyond] = 1 + pm_layout_facing(&passages->layout, cell, side);
                    g_array_append_val(next, beyond);
                } else if (beyond != PM_NO_CELL && states[beyond] == MEASURED) {
                    added += flood(passages, beyond, KEPT, ring);
                    parts--;
                    for (guint back = cell, around[PM_MOST_SIDES]; states[back] == LIGHT; added++) {
                        states[back] = KEPT;
                        pm_layout_neighbours(&passages->layout, back, around);
                        back = around[way_back[back] - 1];
                    }
                }
            }
        }
        g_array_append_vals(g_array_set_size(ring, 0), next->data, next->len);
        g_array_set_size(next, 0);
    }
    return added;
}

guint pm_masking_apply(PmPassages *passages, const PmMask *mask, PmProgress *progress)
{
    Fitting fitting = {passages, mask, scale_for(&passages->layout, mask), progress};
    passages->outside = g_new(guint8, passages->count);
    for (guint cell = 0; cell < passages->count; cell++) {
        if (cell % CELLS_A_REPORT == 0 && !pm_progress_report(progress, 0))
            return 0;
        passages->outside[cell] = pm_mask_is_dark(mask, pixel_of(&fitting, cell)) ? DARK : LIGHT;
    }
    guint others;
    guint largest = find_parts(&fitting, &others);
    if (largest == PM_NO_CELL)
        return 0;
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    guint count = flood(passages, largest, KEPT, kept);
    count += others > 0 ? build_bridges(&fitting, kept, others) : 0;
    return pm_progress_report(progress, 0) ? count : 0;
}

/* The side of a square as large as one of its cells. */
static double cell_side(const PmLayout *layout)
{
    PmVec extent = pm_layout_bounds(layout).max;
    return sqrt(extent.x * extent.y / pm_layout_count(layout));
}

static guint side_for(double cells)
{
    return (guint)CLAMP(round(cells), 1, PM_MAX_CELLS_A_SIDE);
}

void pm_recipe_fit_outline(PmRecipe *recipe, guint across, double stroke)
{
    g_autoptr(PmMask) mask = pm_recipe_ref_outline(recipe);
    enum { SAMPLE = 64 };
    PmRecipe sample = *recipe;
    sample.columns = sample.rows = SAMPLE;
    PmLayout layout = pm_recipe_layout(&sample);
    double cell_pixels = (double)MAX(mask->width, mask->height) / across;
    if (mask->stroke > 0)
        cell_pixels = fmin(cell_pixels, mask->stroke / stroke);
    PmVec extent = pm_scale(pm_vec(mask->width, mask->height), cell_side(&layout) / cell_pixels);
    PmVec pitch = pm_scale(pm_layout_bounds(&layout).max, 1.0 / SAMPLE);
    recipe->columns = side_for(extent.x / pitch.x);
    recipe->rows = side_for(extent.y / pitch.y);
    if (recipe->grid == PM_GRID_CIRCLE)
        recipe->columns = MAX(recipe->columns, recipe->rows);
}

gboolean pm_masking_check(const PmRecipe *recipe, GError **error)
{
    PmLayout layout = pm_recipe_layout(recipe);
    const PmMask *mask = recipe->mask;
    if (!mask || mask->stroke == 0 ||
        mask->stroke >= LEAST_STROKE * cell_side(&layout) * scale_for(&layout, mask))
        return TRUE;
    PmRecipe enough = *recipe;
    pm_recipe_fit_outline(&enough, 1, 2 * LEAST_STROKE);
    return pm_fail(error, PM_ERROR_INVALID,
                   _("The maze is too small to spell the words. Try a size of %u×%u"),
                   enough.columns, enough.rows);
}
