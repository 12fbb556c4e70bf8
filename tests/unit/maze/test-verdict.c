#include "maze/generate/recipe.h"
#include "maze/route.h"
#include "maze/solve/links.h"
#include "maze/solve/puzzle.h"
#include "maze/verdict.h"
#include "store/library.h"
#include "support/solving.h"

enum { COLUMNS = 301, ROWS = 201 };

static double *clearance_raster(const PmMaze *maze)
{
    double *raster = g_new(double, (gsize)COLUMNS *ROWS);
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            raster[y * COLUMNS + x] = pm_maze_clearance(maze, pm_vec(x, y), 16, NULL);
    return raster;
}

static int pixel_at(PmVec place)
{
    return (int)round(place.y) * COLUMNS + (int)round(place.x);
}

/* The independent method: a flood fill over whole-numbered places. Every true way passes within
 * 0.71 of a chain of them, so it is exact to that much in the radius. */
static gboolean flood_reaches_goal(const PmMaze *maze, const double *raster, double radius)
{
    g_autofree guint8 *seen = g_new0(guint8, (gsize)COLUMNS * ROWS);
    g_autofree int *queue = g_new(int, (gsize)COLUMNS *ROWS);
    int tail = 0;
    if (raster[pixel_at(maze->start)] >= radius)
        seen[queue[tail++] = pixel_at(maze->start)] = TRUE;
    for (int head = 0; head < tail; head++) {
        const int neighbours[] = {queue[head] - 1, queue[head] + 1, queue[head] - COLUMNS,
                                  queue[head] + COLUMNS};
        for (int i = 0; i < 4; i++)
            if (!seen[neighbours[i]] && raster[neighbours[i]] >= radius)
                seen[queue[tail++] = neighbours[i]] = TRUE;
    }
    for (guint i = 0; i < maze->goals->len; i++)
        if (seen[pixel_at(pm_maze_goal(maze, i))])
            return TRUE;
    return FALSE;
}

/* Checks that the verdict and the route search, which share no method, agree. */
static gboolean check_solvable(const PmMaze *maze)
{
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_autoptr(GArray) route = pm_route_find(maze, maze->start, NULL);
    if (pm_verdict_is_solvable(verdict))
        assert_route_wins(maze, route);
    else
        g_assert_null(route);
    return route != NULL;
}

static void test_agrees_with_a_flood_fill(void)
{
    int solvable = 0;
    for (guint64 seed = 0; seed < 500; seed++) {
        g_autoptr(PmMaze) maze = random_maze(seed, FALSE);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
        g_autofree double *raster = clearance_raster(maze);
        double radius = verdict->widest_token / 2;
        g_assert_cmpint(pm_verdict_is_solvable(verdict), ==, radius >= maze->token_radius);
        if (radius < 15)
            g_assert_false(flood_reaches_goal(maze, raster, radius + 0.75));
        if (radius > 1)
            g_assert_true(flood_reaches_goal(maze, raster, fmin(radius, 16) - 0.75));
        solvable += check_solvable(maze);
    }
    g_test_message("%d of 500 are solvable", solvable);
    g_assert_cmpint(solvable, >, 175);
    g_assert_cmpint(solvable, <, 325);
}

static void test_the_widest_token_just_passes(void)
{
    for (guint64 seed = 0; seed < 300; seed++) {
        g_autoptr(PmMaze) maze = random_maze(seed, seed % 2 == 1);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
        check_solvable(maze);
        if (verdict->widest_token < 2)
            continue;
        const double extra[] = {-0.01, 0, 0.01};
        for (int i = 0; i < 3; i++) {
            maze->token_radius = (verdict->widest_token + extra[i]) / 2;
            g_assert_cmpint(check_solvable(maze), ==, extra[i] <= 0);
        }
    }
}

static PmMaze *room_with_door(double door)
{
    PmMaze *maze = pm_maze_new(400, 200);
    maze->start = pm_vec(50, 50);
    g_array_append_vals(maze->goals, (&(PmVec){350, 50}), 1);
    pm_maze_add_wall(maze, (PmSegment){{200, 0}, {200, 100}});
    pm_maze_add_wall(maze, (PmSegment){{200, 105 + door}, {200, 200}});
    pm_maze_add_wall(maze, (PmSegment){{100, 150}, {120, 150}});
    return maze;
}

static void test_names_the_gap_and_the_barrier(void)
{
    const struct {
        double door;
        PmWay way;
    } cases[] = {
        {39.99, PM_WAY_BLOCKED}, {40, PM_WAY_TIGHT}, {40.01, PM_WAY_TIGHT}, {50, PM_WAY_OPEN}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PmMaze) maze = room_with_door(cases[i].door);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
        g_assert_cmpint(verdict->way, ==, cases[i].way);
        g_assert_cmpfloat_with_epsilon(verdict->widest_token, cases[i].door, 1e-9);
        g_assert_cmpfloat_with_epsilon(MIN(verdict->gap.a.y, verdict->gap.b.y), 102.5, 1e-9);
        double barrier = 0;
        for (guint j = 0; j < verdict->barrier->len; j++)
            barrier += pm_distance(g_array_index(verdict->barrier, PmSegment, j).a,
                                   g_array_index(verdict->barrier, PmSegment, j).b);
        g_assert_cmpfloat_with_epsilon(barrier, i == 0 ? 195 - 39.99 : 0, 1e-9);
        check_solvable(maze);
    }
}

static void test_says_when_an_end_is_in_a_wall(void)
{
    g_autoptr(PmMaze) maze = room_with_door(60);
    g_array_index(maze->goals, PmVec, 0) = pm_vec(210, 50);
    g_autoptr(PmVerdict) goal = pm_verdict_new(maze, NULL);
    g_assert_cmpint(goal->way, ==, PM_WAY_GOAL_IN_WALL);
    maze->start = pm_vec(200, 50);
    g_autoptr(PmVerdict) start = pm_verdict_new(maze, NULL);
    g_assert_cmpint(start->way, ==, PM_WAY_START_IN_WALL);
}

static void test_one_open_goal_among_many_is_enough(void)
{
    g_autoptr(PmMaze) maze = room_with_door(10);
    for (int i = 0; i < 150; i++)
        g_array_append_vals(maze->goals, (&(PmVec){350, 25 + i}), 1);
    g_assert_false(check_solvable(maze));
    g_array_append_vals(maze->goals, (&(PmVec){50, 150}), 1);
    g_assert_true(check_solvable(maze));
}

/* Enough walls for every short cut in the search for links to be taken. */
static void test_crowded_mazes_agree_with_the_route_search(void)
{
    for (guint64 seed = 0; seed < 24; seed++) {
        PmRandom random = pm_random_seeded(seed);
        g_autoptr(PmMaze) maze = random_maze(seed, FALSE);
        for (int i = 0; i < 400; i++) {
            PmSegment wall = pm_maze_walls(maze)[pm_random_below(&random, WALLS)];
            wall.b = pm_advance(wall.a, pm_from_angle(pm_random_range(&random, 0, 7)), 3);
            pm_maze_add_wall(maze, wall);
        }
        check_solvable(maze);
    }
}

/* Bundles of nearly equal walls, so that the boxes beside the start and the goals are crowded. */
static PmMaze *bundled_maze(guint64 seed)
{
    PmRandom random = pm_random_seeded(seed);
    PmMaze *maze = random_maze(seed, FALSE);
    for (int bundle = 0; bundle < 5; bundle++) {
        PmSegment wall = pm_maze_walls(maze)[pm_random_below(&random, WALLS)];
        for (int i = 0; i < 70; i++) {
            PmVec shift = pm_from_angle(pm_random_range(&random, 0, 7));
            pm_maze_add_wall(maze, (PmSegment){pm_add(wall.a, shift), pm_sub(wall.b, shift)});
        }
    }
    return maze;
}

static int compare_links(const void *a, const void *b)
{
    return (((const PmLink *)a)->width > ((const PmLink *)b)->width) -
           (((const PmLink *)a)->width < ((const PmLink *)b)->width);
}

static void link_every_pair(PmClusters *clusters, double wanted)
{
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(PmLink));
    for (guint i = 0; i < clusters->maze->walls->len + PM_N_EDGES; i++) {
        for (guint j = 0; j < i; j++) {
            PmObstacle a = pm_maze_obstacle(clusters->maze, i),
                       b = pm_maze_obstacle(clusters->maze, j);
            PmGap gap = pm_segment_gap(a.line, b.line);
            PmLink link = {
                i, j, {gap.on_first, gap.on_second}, gap.distance - a.half_width - b.half_width};
            if (link.width < wanted)
                g_array_append_val(links, link);
        }
    }
    g_array_sort(links, compare_links);
    for (guint i = 0; i < links->len; i++)
        pm_clusters_link(clusters, &g_array_index(links, PmLink, i));
}

static void test_bundles_are_cut_where_linking_every_pair_cuts(void)
{
    int cut = 0;
    for (guint64 seed = 0; seed < 60; seed++) {
        g_autoptr(PmMaze) maze = bundled_maze(seed);
        const PmVec *goal = (const PmVec *)maze->goals->data;
        g_autoptr(PmClusters) quick = pm_clusters_new(maze, goal, 1);
        g_autoptr(PmClusters) plain = pm_clusters_new(maze, goal, 1);
        link_every_pair(plain, pm_link_gaps(quick, 0, 2 * maze->token_radius, NULL));
        g_assert_cmpuint(quick->open, ==, plain->open);
        g_assert_cmpfloat_with_epsilon(fmax(0, quick->cuts[0].width), fmax(0, plain->cuts[0].width),
                                       1e-9);
        cut += !plain->open;
    }
    g_assert_cmpint(cut, >, 10);
    g_assert_cmpint(cut, <, 50);
}

static void test_a_large_maze_is_as_narrow_as_linking_every_pair_finds(void)
{
    const PmGridKind grids[] = {PM_GRID_HEX, PM_GRID_UPSILON, PM_GRID_CAIRO, PM_GRID_VORONOI};
    for (guint i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_autoptr(PmMaze) maze = pm_generate(
            &(PmRecipe){.grid = grids[i], 28, 28, i, .braid = i % 2 ? 0 : 50}, NULL, NULL, NULL);
        g_autoptr(PmClusters) plain = pm_clusters_new(maze, (const PmVec *)maze->goals->data, 1);
        link_every_pair(plain, 8 * maze->token_radius);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
        g_assert_cmpuint(plain->open, ==, 0);
        g_assert_cmpfloat_with_epsilon(verdict->gap_width, plain->cuts[0].width, 1e-9);
    }
}

static void test_shipped_mazes_are_solvable(void)
{
    g_autoptr(PmLibrary) library = pm_library_new("/nonexistent");
    g_autoptr(GPtrArray) entries = pm_library_list(library);
    g_assert_cmpuint(entries->len, >=, 9);
    for (guint i = 0; i < entries->len; i++) {
        g_autoptr(PmMaze) maze =
            pm_library_load(library, ((PmEntry *)entries->pdata[i])->id, NULL, NULL, NULL);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
        g_assert_true(pm_verdict_is_solvable(verdict));
        if (pm_things_change_the_way(maze))
            continue;
        /* This walker can't skate, dodge or fight; store/test-winning.c plays among the things. */
        g_array_set_size(maze->things, 0);
        g_assert_true(check_solvable(maze));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdict/names-the-gap-and-the-barrier", test_names_the_gap_and_the_barrier);
    g_test_add_func("/verdict/says-when-an-end-is-in-a-wall", test_says_when_an_end_is_in_a_wall);
    g_test_add_func("/verdict/one-open-goal-among-many-is-enough",
                    test_one_open_goal_among_many_is_enough);
    g_test_add_func("/verdict/shipped-mazes-are-solvable", test_shipped_mazes_are_solvable);
    g_test_add_func("/verdict/the-widest-token-just-passes", test_the_widest_token_just_passes);
    g_test_add_func("/verdict/crowded-mazes", test_crowded_mazes_agree_with_the_route_search);
    g_test_add_func("/verdict/bundles-are-cut-where-linking-every-pair-cuts",
                    test_bundles_are_cut_where_linking_every_pair_cuts);
    g_test_add_func("/verdict/agrees-with-a-flood-fill", test_agrees_with_a_flood_fill);
    g_test_add_func("/verdict/a-large-maze-is-as-narrow-as-linking-every-pair-finds",
                    test_a_large_maze_is_as_narrow_as_linking_every_pair_finds);
    return g_test_run();
}
