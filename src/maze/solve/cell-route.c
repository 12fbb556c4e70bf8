#include "maze/solve/cell-route.h"

enum { UNSEEN = 0, FIRST_CELL = 5, HAS_GOAL = 8 }; /* 1…4: reached by that move */
static const int moves[][2] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* Unlike pm_layout_cell_at(), it also answers for the margin around the cells. */
static guint cell_near(const PmLayout *layout, PmVec place)
{
    PmVec cells = pm_scale(pm_sub(place, layout->origin), 1 / layout->cell);
    cells = pm_box_clamp((PmBox){{0, 0}, {layout->columns - 1, layout->rows - 1}}, cells);
    return (guint)cells.y * layout->columns + (guint)cells.x;
}

static gboolean goal_in(const PmTerrain *terrain, guint cell, PmVec *goal)
{
    for (guint i = 0; i < terrain->n_targets; i++) {
        *goal = terrain->targets[i];
        if (cell_near(&terrain->maze->layout, *goal) == cell &&
            pm_terrain_way_is_clear(terrain, pm_layout_centre(&terrain->maze->layout, cell), *goal))
            return TRUE;
    }
    return FALSE;
}

static GArray *trace_back(const PmLayout *layout, const guint8 *marks, guint cell, PmVec from,
                          PmVec goal)
{
    GArray *route = g_array_new(FALSE, FALSE, sizeof(PmVec));
    g_array_append_val(route, goal);
    for (int last = UNSEEN; last != FIRST_CELL;) {
        int move = marks[cell] % HAS_GOAL;
        PmVec centre = pm_layout_centre(layout, cell);
        if (move != last)
            g_array_append_val(route, centre);
        if (move != FIRST_CELL)
            cell -= (guint)(moves[move][0] + moves[move][1] * (int)layout->columns);
        last = move;
    }
    g_array_append_val(route, from);
    PmVec *points = (PmVec *)route->data;
    for (guint i = 0, j = route->len - 1; i < j; i++, j--) {
        PmVec swapped = points[i];
        points[i] = points[j];
        points[j] = swapped;
    }
    return route;
}

GArray *pm_cell_route_find(const PmTerrain *terrain, PmVec from, PmProgress *progress)
{
    const PmLayout *layout = &terrain->maze->layout;
    if (layout->kind != PM_GRID_SQUARE ||
        !pm_terrain_way_is_clear(terrain, from, pm_layout_centre(layout, cell_near(layout, from))))
        return NULL;
    gsize count = (gsize)layout->columns * layout->rows;
    g_autofree guint8 *marks = g_new0(guint8, count);
    g_autofree guint *queue = g_new(guint, count);
    for (guint i = 0; i < terrain->n_targets; i++)
        marks[cell_near(layout, terrain->targets[i])] = HAS_GOAL;
    queue[0] = cell_near(layout, from);
    marks[queue[0]] |= FIRST_CELL;

    for (guint head = 0, tail = 1;
         head < tail && pm_progress_report(progress, head / (double)count); head++) {
        guint cell = queue[head];
        PmVec goal;
        if (marks[cell] & HAS_GOAL && goal_in(terrain, cell, &goal))
            return trace_back(layout, marks, cell, from, goal);
        for (guint move = 1; move < FIRST_CELL; move++) {
            guint x = cell % layout->columns + (guint)moves[move][0];
            guint y = cell / layout->columns + (guint)moves[move][1];
            guint next = y * layout->columns + x;
            if (x < layout->columns && y < layout->rows && marks[next] % HAS_GOAL == UNSEEN &&
                pm_terrain_way_is_clear(terrain, pm_layout_centre(layout, cell),
                                        pm_layout_centre(layout, next))) {
                marks[next] |= (guint8)move;
                queue[tail++] = next;
            }
        }
    }
    return NULL;
}
