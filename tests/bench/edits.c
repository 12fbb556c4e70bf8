#include "bench.h"
#include "maze/history.h"
#include "maze/space.h"
#include "maze/verdict.h"

static PmSegment random_wall(PmRandom *random, const PmMaze *maze, double length)
{
    PmVec a = bench_place(random, maze);
    return (PmSegment){a,
                       pm_advance(a, pm_from_angle(pm_random_range(random, 0, 2 * G_PI)), length)};
}

/* As in the editor: every motion changes the wall, and a copy of the maze is judged. */
static void drag_among(double length)
{
    PmRandom random = pm_random_seeded(1);
    g_autoptr(PmMaze) maze = pm_maze_new(6000, 6000);
    maze->token_radius = 8;
    maze->wall_width = 3;
    for (int i = 0; i < 10000; i++)
        pm_maze_add_wall(maze, random_wall(&random, maze, length));
    PmVec goal = {5500, 5500};
    maze->start = pm_vec(500, 500);
    pm_maze_find_room(maze, &maze->start);
    pm_maze_find_room(maze, &goal);
    g_array_append_val(maze->goals, goal);

    g_autoptr(GArray) samples = bench_samples();
    gboolean solvable = FALSE;
    for (int i = 0; i < 100; i++) {
        double begun = bench_now();
        pm_maze_set_wall(maze, 0, (PmSegment){{3000, 3000}, {3000 + 5 * i, 3200}});
        g_autoptr(PmMaze) copy = pm_maze_copy(maze);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(copy, NULL);
        bench_add_sample(samples, begun);
        solvable = pm_verdict_is_solvable(verdict);
    }
    g_print("10,000 free-angle walls, %s: median %.1f ms, worst %.1f ms\n",
            solvable ? "solvable" : "blocked", bench_quantile(samples, 0.5),
            bench_quantile(samples, 1));
}

void bench_verdict(void)
{
    drag_among(50);
    drag_among(120);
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
