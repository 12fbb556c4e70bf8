/* Who is playing, who else could, and the present player's stars and best times. The present player
 * is the setting player-name.
 *
 * Signals:
 *   changed   any of that has been read
 *   failed    gives a heading and a text */
#pragma once

#include "store/players.h"

#define PM_TYPE_ROSTER (pm_roster_get_type())
G_DECLARE_FINAL_TYPE(PmRoster, pm_roster, PM, ROSTER, GObject)

/* It is empty until it is first told to reload. */
PmRoster *pm_roster_new(PmLibrary *library, GSettings *settings);
void pm_roster_reload(PmRoster *self);

/* Empty while nobody has given a name. */
const char *pm_roster_get_player(PmRoster *self);
/* Chooses the player of that name, who is added if they are new. */
void pm_roster_choose(PmRoster *self, const char *name);
/* Only a player who has won nothing can be removed. */
void pm_roster_remove(PmRoster *self, const char *name);
/* Of PmPlayer; borrowed until "changed". */
const GArray *pm_roster_get_players(PmRoster *self);

/* `entry` may be NULL. */
PmScore pm_roster_get_score(PmRoster *self, const PmEntry *entry);
