/* Worked examples: a corridor from left to right, with things across it. */
#include "maze/verdict.h"
#include "support/follow.h"

static PmMaze *corridor(void)
{
    PmMaze *maze = pm_maze_new(1000, 100);
    maze->token_radius = 10;
    maze->start = pm_vec(150, 50);
    g_array_append_vals(maze->goals, (&(PmVec){950, 50}), 1);
    return maze;
}

static PmThing *put(PmMaze *maze, const PmKind *kind, PmHue hue, double x)
{
    gboolean across = kind->form == PM_FORM_LINE;
    PmThing *thing = pm_maze_add_thing(maze, kind, pm_vec(x, across ? 0 : 50));
    thing->end = pm_vec(x, across ? 100 : 50);
    thing->hue = hue;
    return thing;
}

static void wall(PmMaze *maze, double x)
{
    pm_maze_add_wall(maze, (PmSegment){{x, 0}, {x, 100}});
}

static void assert_stopped(const PmMaze *maze, const char *why, double x)
{
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_assert_cmpint(verdict->way, ==, PM_WAY_STOPPED);
    g_autofree char *said = pm_remark_describe(&verdict->cause, maze);
    g_assert_cmpstr(said, ==, why);
    PmRing ring = g_array_index(verdict->rings, PmRing, verdict->rings->len - 1);
    g_assert_true(ring.fatal);
    g_assert_cmpfloat(ring.place.a.x, ==, x);
    g_assert_null(pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL));
}

static void assert_notes(const PmMaze *maze, const char *notes)
{
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_assert_true(pm_verdict_is_solvable(verdict));
    g_autofree char *said = pm_verdict_describe_notes(verdict, maze);
    g_assert_cmpstr(said, ==, notes);
}

/* `order` has the things' numbers as digits. */
static void assert_solution(const PmMaze *maze, PmAim aim, const char *order, double length)
{
    g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, aim, NULL);
    assert_solution_wins(maze, solution);
    g_autoptr(GString) stops = g_string_new(NULL);
    for (guint i = 0; i < solution->stops->len; i++)
        g_string_append_printf(stops, "%u", g_array_index(solution->stops, PmStop, i).thing);
    g_assert_cmpstr(stops->str, ==, order);
    g_assert_cmpfloat_with_epsilon(solution->length, length, 1e-6);
}

static void test_a_door_is_blamed_for_what_keeps_its_key(void)
{
    g_autoptr(PmMaze) maze = corridor();
    put(maze, &pm_door_kind, PM_HUE_RED, 500);
    assert_stopped(maze, "The red door has no key.", 500);
    put(maze, &pm_key_kind, PM_HUE_RED, 600);
    assert_stopped(maze, "The red key is behind the red door.", 600);

    pm_maze_thing(maze, 1)->position.x = 50;
    assert_solution(maze, PM_AIM_GOAL, "1", 100 + 900);
    assert_notes(maze, NULL);
    put(maze, &pm_door_kind, PM_HUE_BLUE, 100);
    put(maze, &pm_key_kind, PM_HUE_BLUE, 700);
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_autofree char *said = pm_verdict_describe(verdict, maze);
    g_assert_cmpstr(said, ==, "No way through. The blue key is behind the red door.");

    g_array_set_size(maze->things, 2);
    put(maze, &pm_lava_kind, PM_HUE_RED, 100);
    assert_stopped(maze, "Lava is in the way.", 100);
    wall(maze, 80);
    assert_stopped(maze, "The red key can’t be reached.", 50);
}

static void test_a_character_in_the_only_doorway_blocks(void)
{
    g_autoptr(PmMaze) maze = corridor();
    PmThing *friend = put(maze, &pm_character_kind, PM_HUE_RED, 500);
    pm_set_text(&friend->name, "Mira");
    friend->radius = 30.001;
    assert_stopped(maze, "Mira is in the way.", 500);

    friend->radius = 30;
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_assert_cmpint(verdict->way, ==, PM_WAY_TIGHT);
    g_assert_cmpfloat(verdict->widest_token, ==, 20);
    g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
    assert_solution_wins(maze, solution);

    friend->position.x = 160;
    assert_stopped(maze, "Mira is too close to the start.", 160);
}

static void test_gates_are_flipped_as_often_as_it_takes(void)
{
    g_autoptr(PmMaze) maze = corridor();
    put(maze, &pm_gate_kind, PM_HUE_GREEN, 400);
    assert_stopped(maze, "The green gate has no switch.", 400);
    put(maze, &pm_switch_kind, PM_HUE_GREEN, 500);
    assert_stopped(maze, "The green switch is behind the green gate.", 500);
    put(maze, &pm_switch_kind, PM_HUE_GREEN, 200);
    assert_solution(maze, PM_AIM_GOAL, "2", 800);
    put(maze, &pm_gate_kind, PM_HUE_GREEN, 600)->open = TRUE;
    assert_solution(maze, PM_AIM_GOAL, "21", 800);

    /* The second gate would shut on whoever stands on the first switch. */
    pm_maze_thing(maze, 1)->position.x = 410;
    assert_stopped(maze, "The green gate is always shut when you get to it.", 400);
}

static void test_pads_lead_past_walls_unless_they_are_blocked(void)
{
    g_autoptr(PmMaze) maze = corridor();
    wall(maze, 500);
    put(maze, &pm_teleporter_kind, PM_HUE_RED, 700)->end.x = 300;
    assert_solution(maze, PM_AIM_GOAL, "0", 150 + 250);
    put(maze, &pm_tunnel_kind, PM_HUE_RED, 100)->end.x = 900;
    assert_solution(maze, PM_AIM_GOAL, "1", 50 + 50);

    wall(maze, 905);
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_assert_cmpint(verdict->way, ==, PM_WAY_BLOCKED);
    g_assert_cmpfloat(g_array_index(verdict->barrier, PmSegment, 0).a.x, ==, 905);
}

static void test_needless_doors_and_lost_gems_are_noted(void)
{
    g_autoptr(PmMaze) maze = corridor();
    put(maze, &pm_door_kind, PM_HUE_RED, 500)->end.y = 70;
    assert_notes(maze, "The red door has no key. You can walk round the red door.");
    put(maze, &pm_key_kind, PM_HUE_RED, 200);
    assert_notes(maze, "You can walk round the red door.");
    assert_solution(maze, PM_AIM_GOAL, "1", 800);
    pm_maze_thing(maze, 0)->end.y = 80;
    assert_notes(maze, NULL);
    put(maze, &pm_teleporter_kind, PM_HUE_RED, 300)->end.x = 700;
    assert_notes(maze, "You can walk round the red door.");

    g_array_set_size(maze->things, 0);
    wall(maze, 100);
    put(maze, &pm_gem_kind, PM_HUE_RED, 30);
    put(maze, &pm_gem_kind, PM_HUE_RED, 300);
    put(maze, &pm_gem_kind, PM_HUE_RED, 105);
    assert_notes(maze, "2 gems can’t be reached.");
}

static void test_a_door_that_juts_into_a_room_still_counts(void)
{
    g_autoptr(PmMaze) maze = corridor();
    maze->height = 400;
    pm_maze_add_wall(maze, (PmSegment){{400, 100}, {1000, 100}});
    put(maze, &pm_door_kind, PM_HUE_RED, 500)->end.y = 330;
    put(maze, &pm_key_kind, PM_HUE_RED, 200);
    assert_notes(maze, NULL);
}

static void test_gems_are_gathered_without_touching_the_goal(void)
{
    g_autoptr(PmMaze) maze = corridor();
    put(maze, &pm_gem_kind, PM_HUE_RED, 800);
    put(maze, &pm_gem_kind, PM_HUE_RED, 100);
    assert_solution(maze, PM_AIM_GOAL, "", 800);
    assert_solution(maze, PM_AIM_ALL_PRIZES, "10", 50 + 850);
    g_array_index(maze->goals, PmVec, 0).x = 500;
    g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_ALL_PRIZES, NULL);
    g_assert_cmpuint(assert_solution_wins(maze, solution), ==, 2);
    assert_notes(maze, NULL);

    pm_maze_add_wall(maze, (PmSegment){{500, 0}, {500, 33}});
    pm_maze_add_wall(maze, (PmSegment){{500, 67}, {500, 100}});
    assert_notes(maze, "The goal is in the way of a gem.");
    assert_solution(maze, PM_AIM_ALL_PRIZES, "1", 50 + 400);
}

static void test_the_route_keeps_away_from_lava(void)
{
    g_autoptr(PmMaze) maze = corridor();
    PmVec tip = put(maze, &pm_lava_kind, PM_HUE_RED, 500)->end = pm_vec(500, 60);
    g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
    for (guint i = 0; i < solution->points->len; i++)
        g_assert_cmpfloat(pm_distance(g_array_index(solution->points, PmVec, i), tip), >, 16);
}

static void test_as_many_things_as_a_maze_can_have_are_solved(void)
{
    enum { ROOMS = PM_MAX_THINGS / 2 };
    g_autoptr(PmMaze) maze = corridor();
    maze->width = 200 + 100 * ROOMS;
    g_array_index(maze->goals, PmVec, 0).x = maze->width - 20;
    for (int i = 0; i < ROOMS; i++) {
        put(maze, &pm_door_kind, i % PM_N_HUES, 220 + 100 * i);
        put(maze, &pm_key_kind, i % PM_N_HUES, 180 + 100 * i);
    }
    assert_notes(maze, NULL);
    g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
    g_assert_cmpuint(solution->stops->len, ==, PM_N_HUES);
}

static void test_a_cancelled_search_gives_nothing(void)
{
    g_autoptr(PmMaze) maze = corridor();
    put(maze, &pm_gate_kind, PM_HUE_RED, 500)->open = TRUE;
    PmProgress progress = {0};
    pm_progress_cancel(&progress);
    g_assert_null(pm_verdict_new(maze, &progress));
    g_assert_null(pm_solution_find(maze, NULL, PM_AIM_ALL_PRIZES, &progress));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/puzzles/a-door-is-blamed-for-what-keeps-its-key",
                    test_a_door_is_blamed_for_what_keeps_its_key);
    g_test_add_func("/puzzles/a-character-in-the-only-doorway-blocks",
                    test_a_character_in_the_only_doorway_blocks);
    g_test_add_func("/puzzles/gates-are-flipped-as-often-as-it-takes",
                    test_gates_are_flipped_as_often_as_it_takes);
    g_test_add_func("/puzzles/pads-lead-past-walls-unless-they-are-blocked",
                    test_pads_lead_past_walls_unless_they_are_blocked);
    g_test_add_func("/puzzles/needless-doors-and-lost-gems-are-noted",
                    test_needless_doors_and_lost_gems_are_noted);
    g_test_add_func("/puzzles/a-door-that-juts-into-a-room-still-counts",
                    test_a_door_that_juts_into_a_room_still_counts);
    g_test_add_func("/puzzles/gems-are-gathered-without-touching-the-goal",
                    test_gems_are_gathered_without_touching_the_goal);
    g_test_add_func("/puzzles/the-route-keeps-away-from-lava", test_the_route_keeps_away_from_lava);
    g_test_add_func("/puzzles/as-many-things-as-a-maze-can-have-are-solved",
                    test_as_many_things_as_a_maze_can_have_are_solved);
    g_test_add_func("/puzzles/a-cancelled-search-gives-nothing",
                    test_a_cancelled_search_gives_nothing);
    return g_test_run();
}
