#include "maze/fill/lattice.h"

#include "base/error.h"
#include "maze/generate/outline.h"

#include <glib/gi18n.h>

static PmVec size_of(PmBox box)
{
    return pm_sub(box.max, box.min);
}

/* As many cells as fit, but no more than one row past the limit. */
static void fit_rows(PmLayout *layout, PmVec size)
{
    guint *counts[] = {&layout->columns, &layout->rows};
    layout->columns = layout->rows = 2;
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
        for (; pm_layout_count(layout) <= 2 * PM_MOST_LATTICE_CELLS; ++*counts[i]) {
            PmVec taken = size_of(pm_layout_bounds(layout));
            if (i == 0 ? taken.x > size.x + PM_TOUCH : taken.y > size.y + PM_TOUCH)
                break;
        }
        --*counts[i];
    }
}

static PmLayout layout_for(PmGridKind grid, PmVec size, double pitch)
{
    PmLayout layout = pm_recipe_layout(&(PmRecipe){.grid = grid, .columns = 1, .rows = 1});
    layout.cell *= pitch / pm_recipe_layout(&(PmRecipe){.grid = PM_GRID_SQUARE}).cell;
    if (grid == PM_GRID_CIRCLE)
        layout.columns = (guint)fmin(pm_length(size) / 2 / layout.cell + 2, 1000);
    else
        fit_rows(&layout, size);
    return layout;
}

static PmVec in_maze(const PmLattice *lattice, PmVec point)
{
    return pm_round_off(pm_add(lattice->origin,
                               pm_vec(point.x * lattice->stretch.x, point.y * lattice->stretch.y)));
}

/* Two cells may round their common corner differently, so its near misses are looked up too. */
static guint corner_at(PmLattice *lattice, GHashTable *known, PmVec point)
{
    PmVec at = pm_scale(point, 64 / lattice->layout.cell);
    gint64 key = 0;
    for (int i = 8; i >= 0; i--) {
        key = ((gint64)round(at.x) + (i + 1) % 3 - 1) * 1000003 + (gint64)round(at.y) +
              (i / 3 + 1) % 3 - 1;
        void *found;
        if (g_hash_table_lookup_extended(known, &key, NULL, &found))
            return GPOINTER_TO_UINT(found);
    }
    g_hash_table_insert(known, g_memdup2(&key, sizeof key),
                        GUINT_TO_POINTER(lattice->corners->len));
    PmVec corner = in_maze(lattice, point);
    return g_array_append_val(lattice->corners, corner)->len - 1;
}

static void add_side(PmLattice *lattice, GHashTable *known, guint cell, guint number, guint beyond)
{
    PmLatticeSide side = {.cells = {cell, beyond}};
    side.count = pm_layout_side(&lattice->layout, cell, number, side.points);
    side.corners[0] = corner_at(lattice, known, side.points[0]);
    side.corners[1] = corner_at(lattice, known, side.points[side.count - 1]);
    for (guint i = 0; i < side.count; i++)
        side.points[i] = in_maze(lattice, side.points[i]);
    side.points[0] = g_array_index(lattice->corners, PmVec, side.corners[0]);
    side.points[side.count - 1] = g_array_index(lattice->corners, PmVec, side.corners[1]);
    g_array_append_val(lattice->sides, side);
}

PmLattice *pm_lattice_new(PmGridKind grid, PmBox box, double pitch, GError **error)
{
    PmLayout layout = layout_for(grid, size_of(box), pitch);
    if (pm_layout_count(&layout) > PM_MOST_LATTICE_CELLS) {
        pm_fail(error, PM_ERROR_TOO_LARGE,
                _("That would be more than the limit of %d cells. Choose wider corridors"),
                PM_MOST_LATTICE_CELLS);
        return NULL;
    }
    PmVec size = size_of(pm_layout_bounds(&layout));
    PmVec stretch = grid == PM_GRID_CIRCLE ? pm_vec(1, 1)
                                           : pm_vec(fmax(1, size_of(box).x / size.x),
                                                    fmax(1, size_of(box).y / size.y));
    PmLattice *lattice = g_new(PmLattice, 1);
    *lattice = (PmLattice){layout,
                           pm_advance(pm_lerp(box.min, box.max, 0.5),
                                      pm_vec(size.x * stretch.x, size.y * stretch.y), -0.5),
                           stretch, g_array_new(FALSE, FALSE, sizeof(PmVec)),
                           g_array_new(FALSE, FALSE, sizeof(PmLatticeSide))};
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint cell = 0; cell < pm_layout_count(&layout); cell++) {
        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&layout, cell, neighbours);
        for (guint side = 0; side < sides; side++)
            if (neighbours[side] > cell)
                add_side(lattice, known, cell, side, neighbours[side]);
    }
    return lattice;
}

void pm_lattice_free(PmLattice *lattice)
{
    g_array_unref(lattice->corners);
    g_array_unref(lattice->sides);
    g_free(lattice);
}

PmVec pm_lattice_centre(const PmLattice *lattice, guint cell)
{
    return in_maze(lattice, pm_layout_centre(&lattice->layout, cell));
}

guint pm_lattice_cell_at(const PmLattice *lattice, PmVec place)
{
    PmVec at = pm_sub(place, lattice->origin);
    return pm_layout_cell_at(&lattice->layout,
                             pm_vec(at.x / lattice->stretch.x, at.y / lattice->stretch.y));
}

gboolean pm_lattice_doorway(const PmLattice *lattice, guint cell, guint other, PmVec *middle)
{
    guint neighbours[PM_MOST_SIDES];
    guint sides = pm_layout_neighbours(&lattice->layout, cell, neighbours);
    for (guint side = 0; side < sides; side++) {
        if (neighbours[side] == other) {
            *middle = in_maze(lattice, pm_layout_side_middle(&lattice->layout, cell, side));
            return TRUE;
        }
    }
    return FALSE;
}
