#include "bench.h"
#include "maze/generate/recipe.h"
#include "maze/history.h"
#include "maze/space.h"
#include "maze/verdict.h"
#include "things/table.h"

static PmSegment random_wall(PmRandom *random, const PmMaze *maze, double length)
{
    PmVec a = bench_place(random, maze);
    return (PmSegment){a,
                       pm_advance(a, pm_from_angle(pm_random_range(random, 0, 2 * G_PI)), length)};
}

/* As in the editor: every motion changes the wall, and a copy of the maze is judged. */
static double drag_in(PmMaze *maze, const char *what)
{
    g_autoptr(GArray) samples = bench_samples();
    gboolean solvable = FALSE;
    PmSegment wall = pm_maze_walls(maze)[maze->walls->len / 2];
    for (int i = 0; i < 100; i++) {
        double begun = bench_now();
        pm_maze_set_wall(maze, maze->walls->len / 2,
                         (PmSegment){wall.a, pm_lerp(wall.b, wall.a, i / 1000.0)});
        g_autoptr(PmMaze) copy = pm_maze_copy(maze);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(copy, NULL);
        bench_add_sample(samples, begun);
        solvable = pm_verdict_is_solvable(verdict);
    }
    double median = bench_quantile(samples, 0.5);
    g_print("%u walls, %s, %s: median %.1f ms, worst %.1f ms\n", maze->walls->len, what,
            solvable ? "solvable" : "blocked", median, bench_quantile(samples, 1));
    return median;
}

static PmMaze *scatter(double length)
{
    PmRandom random = pm_random_seeded(1);
    PmMaze *maze = pm_maze_new(6000, 6000);
    maze->token_radius = 8;
    maze->wall_width = 3;
    for (int i = 0; i < 10000; i++)
        pm_maze_add_wall(maze, random_wall(&random, maze, length));
    PmVec goal = {5500, 5500};
    maze->start = pm_vec(500, 500);
    pm_maze_find_room(maze, &maze->start);
    pm_maze_find_room(maze, &goal);
    g_array_append_val(maze->goals, goal);
    return maze;
}

static void add_spot(PmMaze *maze, const PmKind *kind, PmHue hue, PmVec place)
{
    pm_maze_find_room(maze, &place);
    pm_maze_add_thing(maze, kind, place)->hue = hue;
}

/* Nine barriers from top to bottom, each with its key or switch before it. */
static void add_barriers(PmMaze *maze, double first, double spacing)
{
    PmRandom random = pm_random_seeded(2);
    for (guint i = 0; i < 9; i++) {
        double x = first + spacing * i;
        gboolean gate = i % 3 == 2;
        PmHue hue = gate ? i / 3 : i - i / 3;
        PmThing *line = pm_maze_add_thing(maze, gate ? &pm_gate_kind : &pm_door_kind, pm_vec(x, 0));
        line->end = pm_vec(x, maze->height);
        line->hue = hue;
        for (int copy = 0; copy < (gate ? 2 : 1); copy++)
            add_spot(maze, gate ? &pm_switch_kind : &pm_key_kind, hue,
                     pm_vec(x - spacing / 2, bench_place(&random, maze).y));
    }
}

static void compare_with_barriers(double length)
{
    g_autoptr(PmMaze) maze = scatter(length);
    double plain = drag_in(maze, "free angles");
    add_barriers(maze, 1000, 500);
    g_print("Ratio: %.2f\n", drag_in(maze, "the same with 6 keys and 3 colours of gates") / plain);
}

/* A generated maze, in which the gems become switches and some walls gates. */
static void compare_with_quest(void)
{
    PmRecipe recipe = {.grid = PM_GRID_SQUARE, .columns = 142, .rows = 142, .seed = 1};
    g_autoptr(PmMaze) plain = pm_generate(&recipe, NULL, NULL, NULL);
    recipe.keys = 6;
    recipe.gems = 3;
    g_autoptr(PmMaze) maze = pm_generate(&recipe, pm_kinds, NULL, NULL);
    for (guint i = 0; i < 3; i++) {
        PmThing *lever = pm_maze_thing(maze, 2 * recipe.keys + i);
        lever->kind = &pm_switch_kind;
        lever->hue = i;
    }
    for (guint i = 0; i < 30; i++) {
        PmSegment wall = pm_maze_walls(maze)[300 * i + 150];
        pm_maze_remove_wall(maze, 300 * i + 150);
        PmThing *gate = pm_maze_add_thing(maze, &pm_gate_kind, wall.a);
        gate->end = wall.b;
        gate->hue = i % 3;
    }
    double time = drag_in(plain, "a square grid");
    g_print("Ratio: %.2f\n", drag_in(maze, "the same with 6 keys and 3 colours of gates") / time);
}

void bench_verdict(void)
{
    compare_with_barriers(50);
    compare_with_barriers(120);
    compare_with_quest();
}

/* Edits come where the user is looking, which is some 40 cells a side. */
static double edit_and_undo(guint side)
{
    enum { EDITS = 100000 };
    g_autoptr(PmMaze) maze = bench_maze(side);
    g_autoptr(PmMaze) view = pm_maze_new(40 * maze->layout.cell, 40 * maze->layout.cell);
    g_autoptr(PmHistory) history = pm_history_new(maze);
    PmRandom random = pm_random_seeded(1);
    pm_maze_index(maze);
    double begun = bench_now();
    for (int i = 0; i < EDITS; i++) {
        PmSegment wall = random_wall(&random, view, 3 * maze->layout.cell);
        g_autoptr(GArray) erased =
            pm_maze_walls_in(maze, pm_box_around(wall.a, maze->layout.cell / 2));
        pm_history_remove_walls(history, erased);
        pm_history_add_wall(history, wall);
        pm_history_commit(history, NULL);
        pm_history_undo(history);
    }
    double each = (bench_now() - begun) / EDITS;
    g_print("%u walls: %.2f microseconds for an edit and its undo\n", maze->walls->len, 1e3 * each);
    return each;
}

void bench_edit(void)
{
    double small = edit_and_undo(45);
    g_print("Ratio: %.2f\n", edit_and_undo(1420) / small);
}
