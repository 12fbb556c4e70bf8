/* The card that greets a player at the goal. */
#pragma once

#include "game/run.h"

#include <adwaita.h>

#define PM_TYPE_FINISH_CARD (pm_finish_card_get_type())
G_DECLARE_FINAL_TYPE(PmFinishCard, pm_finish_card, PM, FINISH_CARD, AdwBin)

/* After a random run, the card offers another. Its name field edits the "player-name" setting. */
void pm_finish_card_show(PmFinishCard *self, const char *maze_name, const PmRun *run,
                         gboolean random);

/* These come in later. `best` is 0 while unknown, and `rank` is 0 outside the table. */
void pm_finish_card_set_distance(PmFinishCard *self, double distance, double best);
void pm_finish_card_set_rank(PmFinishCard *self, guint rank);
/* Tells why the record could not be stored. */
void pm_finish_card_set_problem(PmFinishCard *self, const char *problem);
