/* Usage: web-trace MAZE
 * Plays a maze, without the things that a web page leaves out, and prints a JSON array of runs:
 * the solver's route, and then some of random input. A run has for each tick its input and the
 * state after it, for the page's script to be held against. */
#include "formats/file.h"
#include "formats/maze-file.h"
#include "formats/web-page.h"
#include "game/interaction.h"

#include <stdio.h>

enum { RANDOM_RUNS = 6, RANDOM_TICKS = 900 };

static void tick_aloud(PmGame *game, PmInput input)
{
    pm_game_tick(game, input);
    printf("[%d,%.17g,%.17g,%d, %.17g,%.17g,%u,%u,%u,%d],\n", input.steering, input.vector.x,
           input.vector.y, input.button, game->position.x, game->position.y, game->gems, game->keys,
           game->flips, game->won);
}

#define pm_game_tick tick_aloud
#include "support/follow.h"

/* Mostly at things, or it would meet few of them. */
static PmInput random_input(PmRandom *random, const PmGame *game)
{
    guint choice = (guint)pm_random_below(random, 4);
    gboolean button = pm_random_below(random, 3) == 0;
    if (choice < 2 && game->thing_count > 0)
        return (PmInput){PM_STEER_TOWARDS,
                         game->things[pm_random_below(random, game->thing_count)].position, button};
    double x = (double)pm_random_below(random, 3) - 1;
    double y = (double)pm_random_below(random, 3) - 1;
    return (PmInput){x || y ? PM_STEER_DIRECTION : PM_STEER_NONE, pm_vec(x, y), button};
}

/* Each begins further along the route. */
static void wander(const PmMaze *maze, const PmSolution *route, guint run)
{
    g_autoptr(PmGame) game = pm_game_new(maze);
    PmRandom random = pm_random_seeded(run);
    follow_solution(game, route, run * route->points->len / RANDOM_RUNS);
    for (guint ticks = 0; ticks < RANDOM_TICKS;) {
        PmInput input = random_input(&random, game);
        for (guint left = 5 + (guint)pm_random_below(&random, 70); left > 0; left--, ticks++) {
            /* Figures only talk on the page, and the button is for what is underfoot. */
            const PmThingState *target = pm_game_target(game);
            input.button &= !game->talk.speaker && !(target && target->thing->kind->sprite);
            tick_aloud(game, input);
        }
    }
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 2);
    g_autoptr(GFile) file = g_file_new_for_path(argv[1]);
    g_autoptr(GBytes) bytes = pm_file_read(file, NULL, NULL);
    g_autoptr(PmMaze) maze = pm_maze_file_parse(bytes, NULL, NULL);
    for (guint i = maze->things->len; i-- > 0;)
        if (!pm_web_page_has_kind(pm_maze_thing(maze, i)->kind))
            g_array_remove_index(maze->things, i);
    g_autoptr(PmSolution) route = pm_solution_find(maze, NULL, PM_AIM_ALL_PRIZES, NULL);
    printf("[[\n");
    assert_solution_wins(maze, route);
    for (guint run = 0; run < RANDOM_RUNS; run++) {
        printf("null],[\n");
        wander(maze, route, run);
    }
    printf("null]]\n");
    return 0;
}
