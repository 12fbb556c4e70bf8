/* One winding way, without a fork. It begins as a short way from the start to the goal, and each of
 * its steps is then bent out through free cells until none can be. Cells that no bend takes in are
 * left out of the maze. */
#include "maze/generate/carver.h"

/* Round a corner of triangles takes four cells, and any other grid fewer. */
enum { LONGEST_BEND = 4 };

typedef struct {
    guint from, to;
} Step;

typedef struct {
    PmCarver *carver;
    GArray *steps; /* that have not been tried yet */
    guint *tiles;  /* unless NULL: a bend keeps within cells of one number */
} Winder;

static void set_step(Winder *winder, Step step, gboolean open)
{
    pm_carver_set(winder->carver, step.from, pm_carver_side_to(winder->carver, step.from, step.to),
                  open);
    if (open)
        g_array_append_val(winder->steps, step);
}

static gboolean is_free(const Winder *winder, guint cell, const guint *way, guint length)
{
    const PmPassages *passages = winder->carver->passages;
    if (!pm_passages_has(passages, cell) || passages->open[cell])
        return FALSE;
    for (guint i = 1; i < length; i++)
        if (way[i] == cell || (winder->tiles && winder->tiles[way[i]] != winder->tiles[cell]))
            return FALSE;
    return TRUE;
}

/* Goes on from the `length` cells of `way`, through `more` free ones, to one beside `end`. */
static gboolean find_bend(Winder *winder, guint *way, guint length, guint more, guint end)
{
    guint neighbours[PM_MOST_SIDES];
    guint sides =
        pm_layout_neighbours(&winder->carver->passages->layout, way[length - 1], neighbours);
    guint first = more > 0 ? pm_random_below(&winder->carver->random, sides) : 0;
    for (guint i = 0; i < sides; i++) {
        way[length] = neighbours[(first + i) % sides];
        if (more == 0 ? way[length] == end
                      : is_free(winder, way[length], way, length) &&
                            find_bend(winder, way, length + 1, more - 1, end))
            return TRUE;
    }
    return FALSE;
}

/* Returns the middle step of the bend, which is from no cell if there is no bend. */
static Step bend(Winder *winder, Step step)
{
    const PmPassages *passages = winder->carver->passages;
    guint way[LONGEST_BEND + 2] = {step.from};
    guint side = pm_carver_side_to(winder->carver, step.from, step.to);
    guint longest = winder->tiles ? 2 : LONGEST_BEND;
    for (guint cells = 1; cells <= longest && pm_passages_is_open(passages, step.from, side);
         cells++) {
        if (!find_bend(winder, way, 1, cells, step.to))
            continue;
        for (guint i = 0; i <= cells; i++)
            set_step(winder, (Step){way[i], way[i + 1]}, TRUE);
        set_step(winder, step, FALSE);
        return (Step){way[1], way[2]};
    }
    return (Step){PM_NO_CELL};
}

static void lay_shortest_way(Winder *winder)
{
    PmPassages *passages = winder->carver->passages;
    g_autofree guint8 *back = pm_carver_ways_back(winder->carver, passages->start);
    for (guint cell = passages->goal; cell != passages->start && !winder->carver->cancelled;) {
        guint neighbours[PM_MOST_SIDES];
        pm_layout_neighbours(&passages->layout, cell, neighbours);
        set_step(winder, (Step){cell, neighbours[back[cell]]}, TRUE);
        cell = neighbours[back[cell]];
    }
}

/* Within an odd number of columns and rows, stairs of even steps leave blocks of two by two on both
 * sides, and bends that keep to those blocks miss no cell. A further column or row is in pairs. */
static void lay_stairs(Winder *winder)
{
    PmPassages *passages = winder->carver->passages;
    guint columns = passages->layout.columns, rows = passages->layout.rows;
    guint right = (columns - 1) & ~1U, bottom = (rows - 1) & ~1U, x = 0, y = 0;
    g_autofree guint *turns = g_new0(guint, rows); /* the column at which the stairs leave a row */
    while (x < right || y < bottom) {
        gboolean across =
            pm_random_below(&winder->carver->random, right - x + bottom - y) < right - x;
        for (int i = 0; i < 2; i++) {
            guint cell = y * columns + x;
            turns[y] = x;
            *(across ? &x : &y) += 1;
            set_step(winder, (Step){cell, y * columns + x}, TRUE);
        }
    }
    turns[bottom] = right;
    winder->tiles = g_new(guint, passages->count);
    for (guint cell = 0; cell < passages->count; cell++) {
        x = cell % columns;
        y = cell / columns;
        gboolean above = x > right || (y <= bottom && x > turns[y]);
        guint left = above ? x - (x + 1) % 2 : x - x % 2;
        guint top = above ? y - y % 2 : y == 0 ? 0 : y - (y + 1) % 2;
        winder->tiles[cell] = top * columns + left;
    }
    /* No way through every cell joins opposite corners of an even by an even number. */
    const guint rest[] = {bottom * columns + columns - 1, passages->count - 1,
                          (rows - 1) * columns + right};
    passages->goal = bottom * columns + right;
    for (guint i = 0; i < G_N_ELEMENTS(rest); i++) {
        if (rest[i] != passages->goal && !passages->open[rest[i]]) {
            set_step(winder, (Step){passages->goal, rest[i]}, TRUE);
            passages->goal = rest[i];
        }
    }
}

void pm_carve_labyrinth(PmCarver *carver)
{
    const PmPassages *passages = carver->passages;
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    Winder winder = {carver, steps};
    if (passages->layout.kind == PM_GRID_SQUARE && !passages->outside && passages->start == 0 &&
        passages->goal == passages->count - 1)
        lay_stairs(&winder);
    else
        lay_shortest_way(&winder);
    while (steps->len > 0 && pm_carver_goes_on(carver)) {
        /* Mostly one of the newest, which makes long arms. */
        guint reach = pm_random_below(&carver->random, 12) > 0 ? MIN(steps->len, 4) : steps->len;
        guint number = steps->len - 1 - pm_random_below(&carver->random, reach);
        Step step = g_array_index(steps, Step, number);
        g_array_remove_index_fast(steps, number);
        Step middle = bend(&winder, step);
        if (winder.tiles && middle.from != PM_NO_CELL)
            bend(&winder, middle); /* the other half of the block, before another arm takes it */
    }
    g_free(winder.tiles);
    pm_carver_drop_closed_cells(carver);
}
