#include "session/play/race.h"

void pm_race_begin(PmRace *race, const PmMaze *maze, guint count)
{
    /* The same dice for both. */
    guint64 seed = (guint64)g_random_int() << 32 | g_random_int();
    race->count = count;
    for (guint i = 0; i < count; i++) {
        race->runs[i] = pm_run_new(maze, seed);
        pm_pilot_look_round(&race->pilots[i], race->runs[i]->game);
    }
}

void pm_race_end(PmRace *race)
{
    for (guint i = 0; i < race->count; i++) {
        g_clear_pointer(&race->runs[i], pm_run_free);
        pm_pilot_reset(&race->pilots[i]);
    }
    race->count = 0;
}

void pm_race_set_first_person(PmRace *race, gboolean first_person)
{
    for (guint i = 0; i < PM_MOST_RACERS; i++) {
        race->pilots[i].first_person = first_person;
        if (race->runs[i])
            pm_pilot_look_round(&race->pilots[i], race->runs[i]->game);
    }
}

void pm_race_start(PmRace *race)
{
    for (guint i = 0; i < race->count; i++)
        pm_game_start(race->runs[i]->game);
}

void pm_race_tick(PmRace *race, gboolean steered)
{
    for (guint i = 0; i < race->count; i++)
        pm_run_tick(race->runs[i],
                    steered ? pm_pilot_read(&race->pilots[i], race->runs[i]->game) : (PmInput){0});
}

guint pm_race_winners(const PmRace *race)
{
    guint winners = 0;
    for (guint i = 0; i < race->count; i++)
        winners |= race->runs[i]->game->won ? 1U << i : 0;
    return winners;
}

gboolean pm_race_is_moving(const PmRace *race)
{
    for (guint i = 0; i < race->count; i++) {
        const PmGame *game = race->runs[i]->game;
        if (pm_pilot_is_busy(&race->pilots[i]) || !pm_vec_equal(game->previous, game->position))
            return TRUE;
    }
    return FALSE;
}
