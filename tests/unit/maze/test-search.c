#include "base/random.h"
#include "maze/generate/recipe.h"
#include "maze/search.h"
#include "things/table.h"

static PmSearch *run(const PmCellGraph *graph, const char *method)
{
    PmSearch *search = pm_search_new(graph, pm_method_find(method));
    pm_search_seek(search, G_MAXUINT);
    return search;
}

/* Rows of # for wall, ~ for mud, and S and E. */
static PmCellGraph *drawn(const char *text)
{
    g_auto(GStrv) rows = g_strsplit(text, " ", -1);
    guint width = strlen(rows[0]);
    g_autoptr(PmBlocks) blocks = pm_blocks_new(width, g_strv_length(rows), NULL);
    for (guint y = 0; rows[y]; y++)
        for (guint x = 0; x < width; x++)
            if (rows[y][x] != '#')
                pm_blocks_set_floor(blocks, x, y);
    PmCellGraph *graph = pm_cell_graph_from_blocks(blocks);
    g_autofree char *marks = g_strjoinv("", rows);
    for (guint cell = 0; marks[cell]; cell++) {
        char mark = marks[cell];
        graph->marks[cell] |= mark == '~' ? PM_CELL_MUD : 0;
        graph->start = mark == 'S' ? cell : graph->start;
        if (mark == 'E')
            pm_cell_graph_set_goal(graph, cell);
    }
    return graph;
}

static void assert_result(const PmCellGraph *graph, const char *method, int steps, guint visited)
{
    g_autoptr(PmSearch) search = run(graph, method);
    g_assert_cmpint(search->end == PM_SEARCH_FOUND ? (int)search->route->len - 1 : -1, ==, steps);
    g_assert_cmpuint(search->visited, ==, visited);
}

static void test_worked_examples(void)
{
    g_autoptr(PmCellGraph) corridor = drawn("...S..E");
    assert_result(corridor, "bfs", 3, 6);
    assert_result(corridor, "dfs", 3, 7);
    assert_result(corridor, "astar", 3, 4);
    assert_result(corridor, "greedy", 3, 4);
    assert_result(corridor, "wall-follower", 3, 4);
    assert_result(corridor, "dead-end-filling", 3, 3);

    g_autoptr(PmCellGraph) muddy = drawn("S~E ...");
    assert_result(muddy, "bfs", 2, 4);
    assert_result(muddy, "greedy", 2, 3);
    assert_result(muddy, "dijkstra", 4, 5);
    assert_result(muddy, "astar", 4, 5);

    g_autoptr(PmCellGraph) shut = drawn("S.#E ..#.");
    assert_result(shut, "astar", -1, 4);
    assert_result(shut, "dead-end-filling", -1, 1);
}

static void test_the_wall_follower_misses_an_island(void)
{
    g_autoptr(PmCellGraph) graph = drawn("S...... .##.##. .#...#. .#.E.#. .#...#. .#####. .......");
    assert_result(graph, "wall-follower", -1, 24);
    g_autoptr(PmSearch) search = run(graph, "bfs");
    g_assert_cmpuint(search->route->len - 1, ==, 6);
}

/* By relaxing every way until nothing changes. */
static guint least_cost(const PmCellGraph *graph, gboolean with_mud)
{
    g_autofree guint *costs = g_new0(guint, graph->count); /* plus one */
    costs[graph->start] = 1;
    for (gboolean changed = TRUE; changed;) {
        changed = FALSE;
        for (guint cell = 0; cell < graph->count; cell++) {
            guint ways[PM_MOST_WAYS],
                count = costs[cell] ? pm_cell_graph_ways(graph, cell, ways) : 0;
            for (guint *way = ways; way < ways + count; way++) {
                guint cost = costs[cell] + (with_mud ? pm_cell_graph_cost(graph, *way) : 1);
                changed |= !costs[*way] || cost < costs[*way];
                costs[*way] = costs[*way] ? MIN(costs[*way], cost) : cost;
            }
        }
    }
    return costs[g_array_index(graph->goals, guint, 0)] - 1;
}

static void check_route(const PmSearch *search)
{
    const guint *cells = (const guint *)search->route->data;
    g_assert_cmpint(search->end, ==, PM_SEARCH_FOUND);
    g_assert_cmpuint(cells[0], ==, search->graph->start);
    g_assert_true(search->graph->marks[cells[search->route->len - 1]] & PM_CELL_GOAL);
    for (guint i = 1; i < search->route->len; i++) {
        guint ways[PM_MOST_WAYS], count = pm_cell_graph_ways(search->graph, cells[i - 1], ways);
        while (count > 0 && ways[count - 1] != cells[i])
            count--;
        g_assert_cmpuint(count, >, 0);
    }
}

static PmCellGraph *generated(guint seed)
{
    PmRecipe recipe = {
        PM_ALGORITHM_KRUSKAL, PM_GRID_SQUARE + seed % (PM_N_GRID_KINDS - 1), 7, 6, seed,
        seed % 3 * 50};
    g_autoptr(PmMaze) maze = pm_generate(&recipe, NULL, NULL, NULL);
    PmRandom random = pm_random_seeded(seed);
    guint count = pm_layout_count(&maze->layout);
    if (seed % 5 == 1)
        pm_maze_add_thing(maze, &pm_tunnel_kind, pm_layout_centre(&maze->layout, 2))->end =
            pm_layout_centre(&maze->layout, count - 3);
    PmCellGraph *graph = pm_cell_graph_from_maze(maze);
    for (guint i = 0; i < count / 4; i++)
        graph->marks[pm_random_below(&random, count)] |= PM_CELL_MUD;
    return graph;
}

static void test_each_method_keeps_its_promise_on_every_grid(void)
{
    for (guint seed = 0; seed < 120; seed++) {
        g_autoptr(PmCellGraph) graph = generated(seed);
        for (const PmMethod *const *method = pm_methods; *method; method++) {
            g_autoptr(PmSearch) search = run(graph, (*method)->key);
            if (*method != &pm_follower_method || (seed % 3 == 0 && seed % 5 != 1))
                check_route(search);
            if ((*method)->uses_g)
                g_assert_cmpuint(pm_search_route_cost(search), ==, least_cost(graph, TRUE));
            if ((*method)->keeps == PM_KEEPS_QUEUE)
                g_assert_cmpuint(search->route->len - 1, ==, least_cost(graph, FALSE));
        }
        g_autoptr(PmSearch) blind = run(graph, "dijkstra");
        g_autoptr(PmSearch) guided = run(graph, "astar");
        g_assert_cmpuint(guided->visited, <=, blind->visited);
    }
}

static void test_the_frontier_is_listed_as_it_is_taken_and_steps_go_back(void)
{
    g_autoptr(PmCellGraph) graph = generated(8);
    for (const PmMethod *const *method = pm_methods; *method; method++) {
        g_autoptr(PmSearch) search = pm_search_new(graph, *method);
        while (search->end == PM_SEARCHING) {
            g_autoptr(GArray) frontier = pm_search_list_frontier(search);
            g_autofree guint8 *states = g_memdup2(search->states, graph->count);
            guint steps = search->steps;
            pm_search_seek(search, steps + 1);
            pm_search_seek(search, steps);
            g_assert_cmpmem(search->states, graph->count, states, graph->count);
            pm_search_seek(search, steps + 1);
            if (frontier->len > 0)
                g_assert_cmpuint(search->current, ==, g_array_index(frontier, PmWaiting, 0).cell);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/search/worked-examples", test_worked_examples);
    g_test_add_func("/search/the-wall-follower-misses-an-island",
                    test_the_wall_follower_misses_an_island);
    g_test_add_func("/search/each-method-keeps-its-promise-on-every-grid",
                    test_each_method_keeps_its_promise_on_every_grid);
    g_test_add_func("/search/the-frontier-is-listed-as-it-is-taken-and-steps-go-back",
                    test_the_frontier_is_listed_as_it_is_taken_and_steps_go_back);
    return g_test_run();
}
