#include "maze/generate/outline.h"

enum { CELLS_A_REPORT = 65536 };
enum { KEPT, LIGHT, DARK, MEASURED };

/* Gives the connected part around `first` a new state, and returns its size. */
static guint flood(PmPassages *passages, guint first, guint8 state)
{
    guint8 *states = passages->outside, old = states[first];
    g_autoptr(GArray) part = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_append_val(part, first);
    states[first] = state;
    for (guint i = 0; i < part->len; i++) {
        guint neighbours[PM_MOST_SIDES];
        guint sides =
            pm_layout_neighbours(&passages->layout, g_array_index(part, guint, i), neighbours);
        for (guint side = 0; side < sides; side++) {
            if (neighbours[side] != PM_NO_CELL && states[neighbours[side]] == old) {
                states[neighbours[side]] = state;
                g_array_append_val(part, neighbours[side]);
            }
        }
    }
    return part->len;
}

static PmVec from_middle(const PmLayout *layout, guint cell)
{
    PmVec middle = pm_scale(pm_layout_bounds(layout).max, 0.5);
    return pm_round_off(pm_sub(pm_layout_centre(layout, cell), middle));
}

guint pm_outline_apply_mask(PmPassages *passages, const PmMask *mask, PmProgress *progress)
{
    PmVec extent = pm_layout_bounds(&passages->layout).max;
    double scale = MAX(mask->width / extent.x, mask->height / extent.y);
    PmVec middle = pm_vec(mask->width / 2.0, mask->height / 2.0);
    passages->outside = g_new(guint8, passages->count);
    for (guint cell = 0; cell < passages->count; cell++) {
        if (cell % CELLS_A_REPORT == 0 && !pm_progress_report(progress, 0))
            return 0;
        PmVec pixel = pm_advance(middle, from_middle(&passages->layout, cell), scale);
        gboolean dark = pixel.x >= 0 && pixel.x < mask->width && pixel.y >= 0 &&
                        pixel.y < mask->height &&
                        mask->dark[(gsize)pixel.y * mask->width + (gsize)pixel.x];
        passages->outside[cell] = dark ? DARK : LIGHT;
    }

    guint largest = 0, most = 0;
    for (guint cell = 0; cell < passages->count; cell++) {
        guint size = passages->outside[cell] == DARK ? flood(passages, cell, MEASURED) : 0;
        if (size > most) {
            most = size;
            largest = cell;
        }
    }
    return most > 0 ? flood(passages, largest, KEPT) : 0;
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

guint pm_outline_middle(const PmPassages *passages)
{
    guint middle = passages->start;
    double nearest = INFINITY;
    for (guint cell = 0; cell < passages->count; cell++) {
        if (cell == passages->start || !pm_passages_has(passages, cell))
            continue;
        double distance = pm_length_sq(from_middle(&passages->layout, cell));
        if (distance < nearest) {
            nearest = distance;
            middle = cell;
        }
    }
    return middle;
}
