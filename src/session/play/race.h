/* One player, or two who race in the same maze. Each has a game of their own, and so their own
 * keys, gems and gates; all clocks run together, and the first to win ends the race. */
#pragma once

#include "game/run.h"
#include "session/play/pilot.h"

enum { PM_MOST_RACERS = 2 };

/* All zero is no race. The pilots outlast a race, so that held keys go on into the next. */
typedef struct {
    guint count;
    PmRun *runs[PM_MOST_RACERS];
    PmPilot pilots[PM_MOST_RACERS];
} PmRace;

/* Borrows the maze until the race is ended. */
void pm_race_begin(PmRace *race, const PmMaze *maze, guint count);
void pm_race_end(PmRace *race);

void pm_race_set_first_person(PmRace *race, gboolean first_person);

/* Starts the clocks without waiting for a move. */
void pm_race_start(PmRace *race);
/* Unless it is `steered`, everyone stands still. */
void pm_race_tick(PmRace *race, gboolean steered);

/* A bit for each racer who has won: both, after a tie. */
guint pm_race_winners(const PmRace *race);
/* Whether anyone is being steered, or has not yet come to rest. */
gboolean pm_race_is_moving(const PmRace *race);
