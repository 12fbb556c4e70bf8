#include "game/game.h"

const PmEvent *pm_game_news(const PmGame *game, guint *count)
{
    *count = game->news;
    return game->news ? &g_array_index(game->events, PmEvent, game->events->len - game->news)
                      : NULL;
}

const PmEvent *pm_game_latest(const PmGame *game, PmEventType type)
{
    for (guint i = game->events->len; i-- > 0;)
        if (g_array_index(game->events, PmEvent, i).type == type)
            return &g_array_index(game->events, PmEvent, i);
    return NULL;
}

PmEvent *pm_game_report(PmGame *game, PmEventType type, PmThingState *source, PmVec place)
{
    PmEvent event = {type, game->ticks, source, place};
    if (source && type != PM_EVENT_BUMPED)
        source->acted = game->ticks;
    g_array_append_val(game->events, event);
    game->news++;
    return &g_array_index(game->events, PmEvent, game->events->len - 1);
}

void pm_game_age_events(PmGame *game)
{
    guint old = 0;
    while (old < game->events->len &&
           g_array_index(game->events, PmEvent, old).time + PM_TICKS_A_SECOND <= game->ticks)
        old++;
    if (old > 0)
        g_array_remove_range(game->events, 0, old);
    game->news = 0;
}
