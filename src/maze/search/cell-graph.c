#include "maze/cell-graph.h"

#include "maze/solve/terrain.h"

enum { MOST_GOALS_TO_AIM_AT = 64, SQUARES_TO_LAY = 4000 };

PmLayout pm_cell_graph_layout_for(const PmMaze *maze)
{
    if (maze->layout.kind != PM_GRID_NONE)
        return maze->layout;
    double cell = fmax(fmax(maze->token_radius, sqrt(maze->width * maze->height / SQUARES_TO_LAY)),
                       fmax(maze->width, maze->height) / SQUARES_TO_LAY);
    PmLayout layout = {PM_GRID_SQUARE, (guint)fmax(1, maze->width / cell),
                       (guint)fmax(1, maze->height / cell), cell};
    layout.origin = pm_scale(
        pm_vec(maze->width - layout.columns * cell, maze->height - layout.rows * cell), 0.5);
    return layout;
}

static PmCellGraph *graph_new(PmLayout layout)
{
    PmCellGraph *graph = g_new(PmCellGraph, 1);
    guint count = pm_layout_count(&layout);
    *graph = (PmCellGraph){layout,
                           count,
                           g_new0(guint8, count),
                           g_new0(guint8, count),
                           0,
                           g_array_new(FALSE, FALSE, sizeof(guint)),
                           g_array_new(FALSE, FALSE, sizeof(PmCellLink)),
                           layout.kind == PM_GRID_SQUARE ? layout.cell : 0};
    return graph;
}

void pm_cell_graph_free(PmCellGraph *graph)
{
    g_free(graph->open);
    g_free(graph->marks);
    g_array_unref(graph->goals);
    g_array_unref(graph->links);
    g_free(graph);
}

/* Along the rows and columns on squares, and else straight. */
static double distance_between(const PmCellGraph *graph, guint cell, guint other)
{
    PmVec way =
        pm_sub(pm_layout_centre(&graph->layout, cell), pm_layout_centre(&graph->layout, other));
    return graph->layout.kind == PM_GRID_SQUARE ? fabs(way.x) + fabs(way.y) : pm_length(way);
}

static void add_goal(PmCellGraph *graph, guint cell)
{
    graph->marks[cell] |= PM_CELL_GOAL;
    g_array_append_val(graph->goals, cell);
}

/* The cell that a place is in or, if that has no way out, the nearest that the token can walk to.
 */
static guint cell_for(const PmCellGraph *graph, const PmMaze *maze, PmVec place)
{
    guint best = pm_layout_cell_at(&graph->layout, place);
    if (best != PM_NO_CELL && (graph->open[best] || maze->layout.kind != PM_GRID_NONE))
        return best;
    double least = INFINITY;
    for (guint cell = 0; cell < graph->count; cell++) {
        PmVec centre = pm_layout_centre(&graph->layout, cell);
        double distance = pm_distance(place, centre);
        if (distance < least && !(graph->open[cell] && pm_maze_way_is_clear(maze, place, centre)))
            distance += maze->width + maze->height;
        if (distance < least) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

static void find_ways(PmCellGraph *graph, const PmTerrain *terrain)
{
    const PmLayout *layout = &graph->layout;
    for (guint cell = 0; cell < graph->count; cell++) {
        PmVec centre = pm_layout_centre(layout, cell);
        gboolean fits = pm_terrain_token_fits(terrain, centre);
        guint neighbours[PM_MOST_SIDES], sides = pm_layout_neighbours(layout, cell, neighbours);
        for (guint side = 0; side < sides; side++) {
            if (neighbours[side] == PM_NO_CELL || neighbours[side] < cell)
                continue;
            graph->longest_step =
                fmax(graph->longest_step, distance_between(graph, cell, neighbours[side]));
            PmVec middle = pm_layout_side_middle(layout, cell, side);
            if (fits && pm_terrain_way_is_clear(terrain, centre, middle) &&
                pm_terrain_way_is_clear(terrain, middle,
                                        pm_layout_centre(layout, neighbours[side])))
                pm_cell_graph_set_open(graph, cell, side, TRUE);
        }
    }
}

static void add_link(PmCellGraph *graph, PmCellLink link)
{
    if (link.cells[0] == link.cells[1])
        return;
    g_array_append_val(graph->links, link);
    graph->marks[link.cells[0]] |= PM_CELL_LINKED;
    graph->marks[link.cells[1]] |= PM_CELL_LINKED;
    graph->longest_step =
        fmax(graph->longest_step, distance_between(graph, link.cells[0], link.cells[1]));
}

PmCellGraph *pm_cell_graph_from_maze(const PmMaze *maze)
{
    PmCellGraph *graph = graph_new(pm_cell_graph_layout_for(maze));
    g_autoptr(GArray) bodies = g_array_new(FALSE, FALSE, sizeof(PmObstacle));
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        PmObstacle body = pm_thing_obstacle(maze, thing, thing->position);
        if (thing->kind->role == PM_ROLE_HAZARD || thing->kind->role == PM_ROLE_POST)
            g_array_append_val(bodies, body);
    }
    find_ways(graph,
              &(PmTerrain){maze, .bodies = (PmObstacle *)bodies->data, .n_bodies = bodies->len});
    graph->start = cell_for(graph, maze, maze->start);
    for (guint i = 0; i < maze->goals->len; i++)
        add_goal(graph, cell_for(graph, maze, pm_maze_goal(maze, i)));
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        if (thing->kind->role == PM_ROLE_LINK)
            add_link(graph, (PmCellLink){{cell_for(graph, maze, thing->position),
                                          cell_for(graph, maze, thing->end)}});
    }
    return graph;
}

PmCellGraph *pm_cell_graph_from_blocks(const PmBlocks *blocks)
{
    PmCellGraph *graph = graph_new((PmLayout){PM_GRID_SQUARE, blocks->width, blocks->height, 1});
    for (guint y = 0; y < blocks->height; y++)
        for (guint x = 0; x < blocks->width; x++)
            if (pm_blocks_is_floor(blocks, x, y))
                graph->open[y * blocks->width + x] =
                    pm_blocks_is_floor(blocks, x, y - 1) << PM_NORTH |
                    pm_blocks_is_floor(blocks, x + 1, y) << PM_EAST |
                    pm_blocks_is_floor(blocks, x, y + 1) << PM_SOUTH |
                    pm_blocks_is_floor(blocks, x - 1, y) << PM_WEST;
    graph->start = blocks->start.y * blocks->width + blocks->start.x;
    for (guint i = 0; i < blocks->goals->len; i++) {
        PmBlock goal = g_array_index(blocks->goals, PmBlock, i);
        if (pm_blocks_is_floor(blocks, goal.x, goal.y))
            add_goal(graph, goal.y * blocks->width + goal.x);
    }
    return graph;
}

guint pm_cell_graph_ways(const PmCellGraph *graph, guint cell, guint ways[PM_MOST_WAYS])
{
    guint neighbours[PM_MOST_SIDES], count = 0;
    guint sides = pm_layout_neighbours(&graph->layout, cell, neighbours);
    for (guint side = 0; side < sides; side++)
        if (graph->open[cell] >> side & 1)
            ways[count++] = neighbours[side];
    for (guint i = 0;
         graph->marks[cell] & PM_CELL_LINKED && i < graph->links->len && count < PM_MOST_WAYS;
         i++) {
        const guint *ends = g_array_index(graph->links, PmCellLink, i).cells;
        gboolean fresh = ends[0] == cell || ends[1] == cell;
        for (guint way = 0; way < count; way++)
            fresh &= ways[way] != (ends[0] ^ ends[1] ^ cell);
        if (fresh)
            ways[count++] = ends[0] ^ ends[1] ^ cell;
    }
    return count;
}

guint pm_cell_graph_guess(const PmCellGraph *graph, guint cell)
{
    if (graph->goals->len == 0 || graph->goals->len > MOST_GOALS_TO_AIM_AT ||
        graph->longest_step == 0)
        return 0;
    double least = INFINITY;
    for (guint i = 0; i < graph->goals->len; i++)
        least = fmin(least, distance_between(graph, cell, g_array_index(graph->goals, guint, i)));
    return (guint)fmax(0, ceil(least / graph->longest_step - 1e-6));
}

void pm_cell_graph_set_open(PmCellGraph *graph, guint cell, guint side, gboolean open)
{
    guint neighbours[PM_MOST_SIDES];
    pm_layout_neighbours(&graph->layout, cell, neighbours);
    if (neighbours[side] == PM_NO_CELL || (graph->open[cell] >> side & 1) == !!open)
        return;
    graph->open[cell] ^= 1U << side;
    graph->open[neighbours[side]] ^= 1U << pm_layout_facing(&graph->layout, cell, side);
}

void pm_cell_graph_set_goal(PmCellGraph *graph, guint cell)
{
    for (guint i = 0; i < graph->goals->len; i++)
        graph->marks[g_array_index(graph->goals, guint, i)] &= ~PM_CELL_GOAL;
    g_array_set_size(graph->goals, 0);
    add_goal(graph, cell);
}
