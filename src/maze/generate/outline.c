#include "maze/generate/outline.h"

PmVec pm_outline_from_middle(const PmLayout *layout, guint cell)
{
    PmVec middle = pm_scale(pm_layout_bounds(layout).max, 0.5);
    return pm_round_off(pm_sub(pm_layout_centre(layout, cell), middle));
}

typedef struct {
    double height, slope, along; /* the lower the better, in this order */
} Rank;

static gboolean ranks_before(Rank a, Rank b)
{
    if (a.height != b.height)
        return a.height < b.height;
    return (a.slope == 0) != (b.slope == 0) ? a.slope == 0 : a.along < b.along;
}

/* The maze's edge is drawn tight around its walls. The entrance is the leftmost border side that
 * lies along the top edge, which then seals it. Failing that, it is the one that leads clockwise up
 * to the top edge, and so faces left. The exit is the same upside down (`sign` is −1), and faces
 * right. The maze touches both edges between them, so there is no way round the outside. */
static PmDoor find_door(const PmPassages *passages, int sign)
{
    const PmLayout *layout = &passages->layout;
    /* In a grid of rows, the first row that has cells holds the answer. */
    guint patience = layout->kind == PM_GRID_CIRCLE ? passages->count : 2 * layout->columns;
    PmDoor door = {PM_NO_CELL, 0, FALSE};
    Rank best = {INFINITY, 0, 0};
    for (guint i = 0; i < passages->count && patience > 0; i++) {
        guint cell = sign > 0 ? i : passages->count - 1 - i;
        patience -= door.cell != PM_NO_CELL;
        if (!pm_passages_has(passages, cell))
            continue;
        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(layout, cell, neighbours);
        for (guint side = 0; side < sides; side++) {
            if (pm_passages_has(passages, neighbours[side]))
                continue;
            PmVec points[PM_MOST_SIDE_POINTS];
            guint count = pm_layout_side(layout, cell, side, points);
            PmVec from = pm_round_off(points[0]), to = pm_round_off(points[count - 1]);
            Rank rank = {sign * to.y, fabs(to.y - from.y), sign * to.x};
            if (ranks_before(rank, best)) {
                best = rank;
                door = (PmDoor){cell, side,
                                !passages->outside || rank.slope < PM_GENERATED_TOKEN_RADIUS};
            }
        }
    }
    return door;
}

PmDoor pm_outline_entrance(const PmPassages *passages)
{
    return find_door(passages, 1);
}

PmDoor pm_outline_exit(const PmPassages *passages)
{
    return find_door(passages, -1);
}

static guint nearest_cell(const PmPassages *passages, PmVec from_middle, guint except)
{
    guint found = except;
    double nearest = INFINITY;
    for (guint cell = 0; cell < passages->count; cell++) {
        if (cell == except || !pm_passages_has(passages, cell))
            continue;
        double distance =
            pm_length_sq(pm_sub(pm_outline_from_middle(&passages->layout, cell), from_middle));
        if (distance < nearest) {
            nearest = distance;
            found = cell;
        }
    }
    return found;
}

guint pm_outline_middle(const PmPassages *passages)
{
    return nearest_cell(passages, pm_vec(0, 0), passages->start);
}

guint pm_outline_cell_near(const PmPassages *passages, const PmRecipe *recipe, PmCellSpot spot,
                           guint except)
{
    PmVec span = pm_recipe_span(recipe);
    guint own = spot.row * recipe->columns + spot.column;
    if (span.x * span.y == passages->count && own != except && pm_passages_has(passages, own))
        return own;
    PmVec extent = pm_layout_bounds(&passages->layout).max;
    return nearest_cell(passages,
                        pm_round_off(pm_vec(extent.x * ((spot.column + 0.5) / span.x - 0.5),
                                            extent.y * ((spot.row + 0.5) / span.y - 0.5))),
                        except);
}
