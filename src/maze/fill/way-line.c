#include "base/error.h"
#include "maze/fill/way.h"
#include "maze/space.h"

#include <glib/gi18n.h>

enum { LONGEST_DODGE = 4, SAMPLES_A_CELL = 8, SHORTEST_WAY = 3 };

typedef struct {
    PmSite *site;
    guint8 *taken;
    guint retraced; /* how many cells in a row the line has come to for a second time */
} Walk;

typedef struct {
    guint cell, from, steps;
} Step;

static guint back_from_end(const GArray *way, guint count)
{
    return count < way->len ? g_array_index(way, guint, way->len - 1 - count) : PM_NO_CELL;
}

static void take(Walk *walk, guint cell)
{
    walk->taken[cell] = TRUE;
    g_array_append_val(walk->site->way, cell);
}

static void take_steps(Walk *walk, const GArray *steps, guint last)
{
    guint cells[LONGEST_DODGE], count = 0;
    for (guint i = last; i > 0; i = g_array_index(steps, Step, i).from)
        cells[count++] = g_array_index(steps, Step, i).cell;
    while (count > 0)
        take(walk, cells[--count]);
}

/* By a few free cells. */
static gboolean walk_to(Walk *walk, guint target, guint most_steps)
{
    const PmSite *site = walk->site;
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_append_vals(steps, &(Step){back_from_end(site->way, 0)}, 1);
    for (guint i = 0; i < steps->len; i++) {
        Step step = g_array_index(steps, Step, i);
        if (step.cell == target) {
            take_steps(walk, steps, i);
            return TRUE;
        }
        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&site->lattice->layout, step.cell, neighbours);
        for (guint side = 0; side < sides && step.steps < most_steps; side++) {
            guint next = neighbours[side];
            gboolean free = pm_site_has_cell(site, next) && !walk->taken[next];
            for (guint j = 0; j < steps->len && free; j++)
                free = g_array_index(steps, Step, j).cell != next;
            if (free && pm_site_cells_connect(site, step.cell, next))
                g_array_append_vals(steps, (&(Step){next, i, step.steps + 1}), 1);
        }
    }
    return FALSE;
}

/* Where the line runs along itself, the way runs beside. */
static void keep_beside(Walk *walk, guint cell)
{
    guint neighbours[PM_MOST_SIDES];
    guint sides = pm_layout_neighbours(&walk->site->lattice->layout, cell, neighbours);
    for (guint steps = 1; steps < LONGEST_DODGE; steps++)
        for (guint side = 0; side < sides; side++)
            if (neighbours[side] != PM_NO_CELL && !walk->taken[neighbours[side]] &&
                walk_to(walk, neighbours[side], steps))
                return;
}

static void go_to(Walk *walk, guint cell)
{
    GArray *way = walk->site->way;
    if (!pm_site_has_cell(walk->site, cell) || cell == back_from_end(way, 0))
        return;
    walk->retraced = walk->taken[cell] ? walk->retraced + 1 : 0;
    if (walk->retraced == 1 && cell == back_from_end(way, 1)) { /* the hand wavered */
        walk->taken[back_from_end(way, 0)] = FALSE;
        g_array_set_size(way, way->len - 1);
    } else if (walk->retraced > 1) {
        keep_beside(walk, cell);
    }
    if (walk->retraced > 0 || (way->len > 0 && walk_to(walk, cell, LONGEST_DODGE)))
        return;
    /* Two tunnels that meet in a cell become one. */
    PmVec doorway;
    if (way->len > 1 && !pm_lattice_doorway(walk->site->lattice, back_from_end(way, 1),
                                            back_from_end(way, 0), &doorway)) {
        walk->taken[back_from_end(way, 0)] = FALSE;
        g_array_set_size(way, way->len - 1);
        if (walk_to(walk, cell, LONGEST_DODGE))
            return;
    }
    take(walk, cell);
}

static gboolean crosses_a_wall(const PmMaze *maze, PmVec from, PmVec to)
{
    return pm_wall_index_sweep(pm_maze_index(maze), pm_maze_walls(maze), from, pm_sub(to, from),
                               maze->token_radius / 100)
        .impact.hit;
}

gboolean pm_way_follow_line(PmSite *site, const GArray *line, GError **error)
{
    const PmLattice *lattice = site->lattice;
    g_autofree guint8 *taken = g_new0(guint8, pm_layout_count(&lattice->layout));
    Walk walk = {site, taken};
    const PmVec *points = (const PmVec *)line->data;
    guint last = PM_NO_CELL;
    for (guint i = 1; i < line->len; i++) {
        PmVec from = pm_box_clamp(pm_maze_bounds(site->maze), points[i - 1]);
        PmVec to = pm_box_clamp(pm_maze_bounds(site->maze), points[i]);
        if (crosses_a_wall(site->maze, from, to))
            return pm_fail(error, PM_ERROR_INVALID,
                           _("The line runs into a wall. Draw it where there are none"));
        guint samples = 1 + (guint)(pm_distance(from, to) * SAMPLES_A_CELL / lattice->layout.cell);
        for (guint j = 0; j <= samples; j++) {
            guint cell = pm_lattice_cell_at(lattice, pm_lerp(from, to, (double)j / samples));
            if (cell != last)
                go_to(&walk, last = cell);
        }
    }
    return site->way->len >= SHORTEST_WAY ||
           pm_fail(error, PM_ERROR_INVALID, _("Draw a longer line"));
}
