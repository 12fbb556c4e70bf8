#include "maze/cells.h"

#include "maze/kind.h"
#include "maze/space.h"

/* A key means a passage up to 50° away from it: a diagonal reaches both sides of a square, and an
 * arrow doesn't swerve past a hexagon's closed side. */
#define LEAST_COSINE 0.64
/* Keys lean this many radians clockwise, which settles ties the same way all round a cell. */
#define LEAN 0.01

enum { CELLS_A_REPORT = 4096 };

static gboolean joined(const PmMaze *maze, guint cell, guint side, guint neighbour)
{
    if (neighbour == PM_NO_CELL)
        return FALSE;
    PmVec middle = pm_layout_side_middle(&maze->layout, cell, side);
    return pm_maze_way_is_clear(maze, pm_layout_centre(&maze->layout, cell), middle) &&
           pm_maze_way_is_clear(maze, middle, pm_layout_centre(&maze->layout, neighbour));
}

typedef struct {
    guint from, to; /* cells */
    PmSegment way;
    gboolean beneath;
} Link;

/* Each once in either direction. */
static GArray *find_links(const PmMaze *maze)
{
    GArray *links = g_array_new(FALSE, FALSE, sizeof(Link));
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        if (thing->kind->role != PM_ROLE_LINK)
            continue;
        guint a = pm_layout_cell_at(&maze->layout, thing->position);
        guint b = pm_layout_cell_at(&maze->layout, thing->end);
        const Link both[] = {{a, b, {thing->position, thing->end}, thing->kind->beneath},
                             {b, a, {thing->end, thing->position}, thing->kind->beneath}};
        if (a != PM_NO_CELL && b != PM_NO_CELL && a != b)
            g_array_append_vals(links, both, 2);
    }
    return links;
}

enum { SEEN = 1, AN_END = 2, LINKED = 4 };

static void visit(guint8 *marks, GArray *waiting, guint cell)
{
    if (!(marks[cell] & SEEN))
        g_array_append_val(waiting, cell);
    marks[cell] |= SEEN;
}

gboolean pm_cells_count(const PmMaze *maze, guint *dead_ends, guint *junctions,
                        PmProgress *progress)
{
    guint start = pm_layout_cell_at(&maze->layout, maze->start);
    if (start == PM_NO_CELL)
        return FALSE;
    guint count = pm_layout_count(&maze->layout);
    g_autofree guint8 *marks = g_new0(guint8, count);
    for (guint i = 0; i < maze->goals->len; i++) {
        guint goal = pm_layout_cell_at(&maze->layout, pm_maze_goal(maze, i));
        if (goal != PM_NO_CELL)
            marks[goal] = AN_END;
    }
    marks[start] = SEEN | AN_END;
    g_autoptr(GArray) links = find_links(maze);
    for (guint i = 0; i < links->len; i++)
        marks[g_array_index(links, Link, i).from] |= LINKED;
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_append_val(waiting, start);

    *dead_ends = *junctions = 0;
    for (guint done = 0; waiting->len > 0; done++) {
        if (done % CELLS_A_REPORT == 0 && !pm_progress_report(progress, (double)done / count))
            return FALSE;
        guint cell = g_array_index(waiting, guint, waiting->len - 1);
        g_array_set_size(waiting, waiting->len - 1);
        guint neighbours[PM_MOST_SIDES], ways = 0;
        guint sides = pm_layout_neighbours(&maze->layout, cell, neighbours);
        for (guint side = 0; side < sides; side++) {
            if (!joined(maze, cell, side, neighbours[side]))
                continue;
            ways++;
            visit(marks, waiting, neighbours[side]);
        }
        for (guint i = 0; marks[cell] & LINKED && i < links->len; i++) {
            if (g_array_index(links, Link, i).from != cell)
                continue;
            ways++;
            visit(marks, waiting, g_array_index(links, Link, i).to);
        }
        *dead_ends += ways == 1 && !(marks[cell] & AN_END);
        *junctions += ways >= 3;
    }
    return TRUE;
}

gboolean pm_cells_step(const PmMaze *maze, PmVec from, PmVec direction, PmVec *target)
{
    guint cell = pm_layout_cell_at(&maze->layout, from);
    if (cell == PM_NO_CELL)
        return FALSE;
    PmVec centre = pm_layout_centre(&maze->layout, cell);
    PmVec wish = pm_unit(pm_advance(direction, pm_perpendicular(direction), LEAN));
    guint neighbours[PM_MOST_SIDES];
    guint sides = pm_layout_neighbours(&maze->layout, cell, neighbours);
    double best = LEAST_COSINE;
    *target = centre;
    for (guint side = 0; side < sides; side++) {
        if (!joined(maze, cell, side, neighbours[side]))
            continue;
        PmVec beyond = pm_layout_centre(&maze->layout, neighbours[side]);
        double cosine = pm_dot(wish, pm_unit(pm_sub(beyond, centre)));
        if (cosine > best) {
            best = cosine;
            *target = beyond;
        }
    }
    g_autoptr(GArray) links = find_links(maze);
    for (guint i = 0; i < links->len; i++) {
        Link link = g_array_index(links, Link, i);
        double cosine = pm_dot(wish, pm_unit(pm_sub(link.way.b, link.way.a)));
        if (link.beneath && link.from == cell && cosine > best) {
            best = cosine;
            *target =
                pm_distance(from, link.way.a) < maze->token_radius / 2 ? link.way.b : link.way.a;
        }
    }
    return TRUE;
}
