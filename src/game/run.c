#include "game/run.h"

#include <locale.h>

#define CRUMB_SPACING_RADII 1.5

PmRun *pm_run_new(const PmMaze *maze, guint64 seed)
{
    PmRun *run = g_new0(PmRun, 1);
    run->game = pm_game_new(maze);
    run->game->seed = seed;
    run->replay = pm_replay_new(seed);
    run->trail = g_array_new(FALSE, FALSE, sizeof(PmVec));
    return run;
}

void pm_run_free(PmRun *run)
{
    pm_game_free(run->game);
    pm_replay_free(run->replay);
    g_array_unref(run->trail);
    g_clear_pointer(&run->ghost, pm_ghost_free);
    g_free(run);
}

void pm_run_tick(PmRun *run, PmInput input)
{
    PmGame *game = run->game;
    guint before = game->ticks;
    pm_game_tick(game, input);
    if (game->ticks == before)
        return;
    pm_replay_add(run->replay, input);
    if (run->ghost)
        pm_ghost_play_to(run->ghost, game->ticks);
    guint crumbs = run->trail->len;
    PmVec last = crumbs ? g_array_index(run->trail, PmVec, crumbs - 1) : game->home;
    if (pm_distance(last, game->position) >= CRUMB_SPACING_RADII * game->maze->token_radius)
        g_array_append_val(run->trail, game->position);
}

gboolean pm_run_is_on(const PmRun *run)
{
    return run->game->started && !run->game->won;
}

char *pm_clock_text(guint ticks)
{
    guint seconds = ticks / PM_TICKS_A_SECOND;
    return g_strdup_printf("%02u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

char *pm_time_text(guint ticks)
{
    g_autofree char *clock = pm_clock_text(ticks);
    return g_strdup_printf("%s%s%02u", clock, localeconv()->decimal_point,
                           ticks % PM_TICKS_A_SECOND * 100 / PM_TICKS_A_SECOND);
}
