#include "base/error.h"
#include "base/random.h"
#include "geometry/distance.h"
#include "maze/fill.h"
#include "maze/space.h"
#include "maze/verdict.h"
#include "render/word-dots.h"
#include "support/follow.h"

static const PmVec middle = {450, 300};

static guint rounds(guint usual)
{
    return g_test_thorough() ? 40 * usual : usual;
}

static PmFillStyle style_for(guint seed)
{
    return (PmFillStyle){PM_GRID_SQUARE + seed % (PM_N_GRID_KINDS - 1), 30 + 7 * (seed % 5), seed};
}

static void apply(PmMaze *maze, const PmFilling *filling)
{
    g_assert_nonnull(filling);
    g_autoptr(PmHistory) history = pm_history_new(maze);
    pm_filling_apply(filling, history, &pm_tunnel_kind);
    g_assert_true(pm_history_commit(history, NULL));
}

/* A smooth blob or a jagged star round the middle. `gap` of its walls in a row are left out. */
static void add_outline(PmMaze *maze, PmRandom *random, guint corners, guint gap, double size)
{
    double phase = pm_random_range(random, 0, 7), lobes = 2 + pm_random_below(random, 4);
    PmVec first = {0, 0}, last = {0, 0};
    for (guint i = 0; i <= corners; i++) {
        double angle = 2 * G_PI * i / corners;
        double reach = corners > 40 ? 0.8 + 0.18 * sin(lobes * angle + phase)
                                    : pm_random_range(random, 0.5, 0.98);
        PmVec point = i == corners
                          ? first
                          : pm_advance(middle, pm_vec(1.5 * cos(angle + phase), sin(angle + phase)),
                                       size * reach);
        if (i == 0)
            first = point;
        if (i > gap)
            pm_maze_add_wall(maze, (PmSegment){last, point});
        last = point;
    }
}

static PmMaze *outlined(guint seed)
{
    PmRandom random = pm_random_seeded(seed);
    PmMaze *maze = pm_maze_new_blank();
    maze->token_radius = 10;
    maze->wall_width = seed % 3 * 3;
    maze->start = pm_vec(15, 15);
    g_array_index(maze->goals, PmVec, 0) = pm_vec(885, 585);
    add_outline(maze, &random, seed % 3 ? 5 + seed % 14 : 120, seed % 6 == 3 ? 3 : 0, 290);
    return maze;
}

/* The numbers of the gems that can't be reached from the start, of those strewn all over. */
static GArray *find_cut_off(const PmMaze *maze, const PmMaze *tightest, PmVec start)
{
    g_autoptr(PmMaze) strewn = pm_maze_copy(maze);
    strewn->start = start;
    g_array_set_size(strewn->goals, 0);
    for (int y = 5; y < maze->height; y += 17)
        for (int x = 5; x < maze->width; x += 17)
            if (pm_maze_token_fits(tightest, pm_vec(x, y)))
                pm_maze_add_thing(strewn, &pm_gem_kind, pm_vec(x, y));
    g_autoptr(PmVerdict) verdict = pm_verdict_new(strewn, NULL);
    return g_array_ref(verdict->unreachable);
}

static void assert_no_narrow_ends(const PmMaze *maze, guint first)
{
    for (guint i = first; i < maze->walls->len; i++) {
        PmVec tip = pm_maze_walls(maze)[i].b;
        double nearest = INFINITY;
        gboolean goes_on = FALSE;
        for (guint j = 0; j < maze->walls->len; j++) {
            PmSegment other = pm_maze_walls(maze)[j];
            double distance = sqrt(pm_nearest_on_segment(tip, other).distance_sq);
            goes_on |= j != i && distance < 0.1;
            if (j < first)
                nearest = fmin(nearest, distance - maze->wall_width);
        }
        g_assert_true(goes_on || nearest > 2 * maze->token_radius);
    }
}

static void test_every_part_of_a_random_outline_stays_in_reach(void)
{
    for (guint seed = 0; seed < rounds(24); seed++) {
        g_test_message("Seed %u", seed);
        g_autoptr(PmMaze) before = outlined(seed);
        PmRandom random = pm_random_seeded(seed);
        if (seed % 4 == 1)
            pm_maze_add_wall(before, (PmSegment){pm_vec(400, 240),
                                                 pm_vec(pm_random_range(&random, 400, 520), 260)});
        g_autoptr(PmFilling) filling = pm_fill_outline(before, middle, style_for(seed), NULL);
        g_autoptr(PmMaze) maze = pm_maze_copy(before);
        apply(maze, filling);
        PmVec inside = middle;
        g_assert_true(pm_maze_find_room(maze, &inside));
        g_autoptr(GArray) was = find_cut_off(before, maze, inside);
        g_autoptr(GArray) is = find_cut_off(maze, maze, inside);
        g_assert_cmpmem(is->data, is->len * sizeof(guint), was->data, was->len * sizeof(guint));
        assert_no_narrow_ends(maze, before->walls->len);

        /* It is full, and the outside is as it was. */
        g_assert_cmpfloat(pm_maze_clearance(maze, middle, 200, NULL), <,
                          1.5 * style_for(seed).corridor);
        for (guint i = 0; i < filling->walls->len; i++)
            g_assert_true(
                pm_maze_clearance(before, g_array_index(filling->walls, PmSegment, i).b, 9, NULL) <
                    9 ||
                pm_filling_covers(filling, g_array_index(filling->walls, PmSegment, i).b));
        g_assert_false(pm_filling_covers(filling, before->start));
        g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
        g_assert_true(pm_verdict_is_solvable(verdict) || !filling->moves_ends);
        g_assert_cmpint(filling->moves_ends, ==, seed % 6 != 3);
    }
}

static void test_a_goal_outside_joins_the_start_inside(void)
{
    g_autoptr(PmMaze) maze = outlined(0);
    maze->start = middle;
    g_autoptr(PmFilling) filling = pm_fill_outline(maze, middle, style_for(0), NULL);
    apply(maze, filling);
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_assert_true(pm_verdict_is_solvable(verdict));
}

static void test_things_keep_their_room(void)
{
    for (guint seed = 0; seed < rounds(8); seed++) {
        g_autoptr(PmMaze) maze = pm_maze_new_blank();
        PmRandom random = pm_random_seeded(seed);
        for (int i = 0; i < 8; i++)
            pm_maze_add_thing(maze, i % 4 ? &pm_gem_kind : &pm_bumper_kind,
                              pm_vec(150 + 80 * i, pm_random_range(&random, 100, 450)));
        g_autoptr(PmFilling) filling = pm_fill_outline(maze, middle, style_for(seed), NULL);
        apply(maze, filling);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
        g_assert_true(pm_verdict_is_solvable(verdict));
        g_assert_cmpuint(verdict->unreachable->len, ==, 0);
    }
}

static double distance_to_line(PmVec point, const GArray *line)
{
    const PmVec *points = (const PmVec *)line->data;
    double least = INFINITY;
    for (guint i = 1; i < line->len; i++)
        least = fmin(
            least, pm_nearest_on_segment(point, (PmSegment){points[i - 1], points[i]}).distance_sq);
    return sqrt(least);
}

static void assert_within(const GArray *points, const GArray *line, double distance)
{
    for (guint i = 0; i < points->len; i++)
        g_assert_cmpfloat(distance_to_line(g_array_index(points, PmVec, i), line), <=, distance);
}

/* The route passes through each of the way's cells and no others, and uses all its tunnels. */
static PmSolution *check_way(const PmMaze *maze, const PmFilling *filling, double cell)
{
    PmSolution *solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
    assert_solution_wins(maze, solution);
    assert_within(filling->way, solution->points, 0.75 * cell);
    assert_within(solution->points, filling->way, 0.75 * cell);
    g_assert_cmpuint(solution->stops->len, ==, filling->tunnels->len);
    return solution;
}

static GArray *scribble(guint seed, double size)
{
    PmRandom random = pm_random_seeded(seed);
    double phases[4];
    for (guint i = 0; i < G_N_ELEMENTS(phases); i++)
        phases[i] = pm_random_range(&random, 0, 7);
    GArray *line = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (int i = 0; i < 130; i++) {
        double t = i / 25.0;
        PmVec offset = {1.5 * (0.7 * sin(t + phases[0]) + 0.3 * sin(2.3 * t + phases[1])),
                        0.7 * sin(1.4 * t + phases[2]) + 0.3 * sin(2.9 * t + phases[3])};
        PmVec point = pm_advance(middle, offset, size);
        g_array_append_val(line, point);
    }
    return line;
}

static void test_a_drawn_solution_is_the_route_found(void)
{
    guint tunnels = 0, refused = 0;
    for (guint seed = 0; seed < rounds(20); seed++) {
        g_test_message("Seed %u", seed);
        gboolean in_outline = seed % 3 == 0;
        g_autoptr(PmMaze) maze = in_outline ? outlined(2 * seed) : pm_maze_new_blank();
        g_autoptr(GArray) line = scribble(seed, in_outline ? 120 : 270);
        PmFillStyle style = style_for(seed);
        g_autoptr(GError) error = NULL;
        g_autoptr(PmFilling) filling = pm_fill_round_line(maze, line, style, &error);
        if (error) {
            g_assert_nonnull(strstr(error->message, "meets itself too close to a wall"));
            refused++;
            continue;
        }
        apply(maze, filling);
        /* The other grids have cells up to twice as wide, and the widest pebbles three times. */
        double cell = (style.grid == PM_GRID_SQUARE    ? 1.1
                       : style.grid == PM_GRID_VORONOI ? 3
                                                       : 2) *
                      (style.corridor + maze->wall_width);
        g_autoptr(PmSolution) solution = check_way(maze, filling, cell);
        assert_within(line, solution->points, 2.5 * cell);
        assert_within(solution->points, line, 2.5 * cell);
        tunnels += filling->tunnels->len;
    }
    g_test_message("%u refused", refused);
    g_assert_cmpuint(tunnels, >, 0);
    g_assert_cmpuint(refused, <=, rounds(20) / 10);
}

static void test_a_words_way_goes_round_each_of_its_pixels(void)
{
    static const char *const words[] = {"Mia 8", "é!", "미"};
    for (guint i = 0; i < G_N_ELEMENTS(words); i++) {
        g_autoptr(PmMaze) maze = i == 1 ? outlined(0) : pm_maze_new_blank();
        g_autoptr(PmMask) word = pm_word_dots(words[i]);
        g_autoptr(PmFilling) filling = pm_fill_round_word(maze, middle, word, style_for(i), NULL);
        apply(maze, filling);
        g_assert_cmpuint(filling->tunnels->len, ==, 0);
        PmVec *way = (PmVec *)filling->way->data;
        double cell = way[1].x - way[0].x;
        g_autoptr(PmSolution) solution = check_way(maze, filling, cell);
        guint dark = 0;
        for (guint pixel = 0; pixel < word->width * word->height; pixel++)
            dark += word->dark[pixel];
        g_assert_cmpuint(filling->way->len, >=, 4 * dark + 2 * word->width);
        g_assert_cmpfloat_with_epsilon((filling->goal.x - filling->start.x) / cell,
                                       2 * word->width + 1, 0.5);
    }
    g_assert_null(pm_word_dots(" \n"));
}

static void test_what_cannot_be_filled_is_refused(void)
{
    g_autoptr(PmMaze) maze = outlined(0);
    g_autoptr(GArray) line = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(PmVec)),
                                                 ((PmVec[]){{20, 20}, middle, {452, 300}}), 3);
    g_autoptr(GError) error = NULL;
    g_assert_null(pm_fill_round_line(maze, line, style_for(0), &error));
    g_assert_nonnull(strstr(error->message, "runs into a wall"));
    g_clear_error(&error);
    g_assert_null(pm_fill_round_line(maze, g_array_remove_index(line, 0), style_for(0), &error));
    g_assert_nonnull(strstr(error->message, "longer line"));
    g_clear_error(&error);
    g_assert_null(pm_fill_outline(maze, middle, (PmFillStyle){PM_GRID_HEX, 400}, &error));
    g_assert_error(error, PM_ERROR, PM_ERROR_INVALID);
    g_clear_error(&error);
    g_assert_null(pm_fill_outline(maze, middle, (PmFillStyle){PM_GRID_SQUARE, 1}, &error));
    g_assert_error(error, PM_ERROR, PM_ERROR_TOO_LARGE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fill/every-part-of-a-random-outline-stays-in-reach",
                    test_every_part_of_a_random_outline_stays_in_reach);
    g_test_add_func("/fill/a-goal-outside-joins-the-start-inside",
                    test_a_goal_outside_joins_the_start_inside);
    g_test_add_func("/fill/things-keep-their-room", test_things_keep_their_room);
    g_test_add_func("/fill/a-drawn-solution-is-the-route-found",
                    test_a_drawn_solution_is_the_route_found);
    g_test_add_func("/fill/a-words-way-goes-round-each-of-its-pixels",
                    test_a_words_way_goes_round_each_of_its_pixels);
    g_test_add_func("/fill/what-cannot-be-filled-is-refused",
                    test_what_cannot_be_filled_is_refused);
    return g_test_run();
}
