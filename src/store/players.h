/* Each player's stars and best times, by the mazes' fingerprints: see docs/journey.md.
 *
 * A player is a name, whatever its letter case. The empty name is whoever plays before any is
 * given, and the first named player inherits what they have won. Changes are atomic and locked, and
 * a file that is damaged or too new is never written over. For any thread. */
#pragma once

#include "game/stars.h"
#include "store/library.h"

typedef struct {
    PmStars stars;
    guint ticks; /* of the best run; 0 for a maze that was never won */
} PmScore;

/* Adds the run's stars, and its time if that is better. `before`, unless NULL, gets what the player
 * had. */
gboolean pm_players_credit(const char *folder, const char *player, const char *fingerprint,
                           PmScore run, PmScore *before, GError **error);
/* Undoes that, for a run that turns out to be someone else's. */
gboolean pm_players_take_back(const char *folder, const char *player, const char *fingerprint,
                              PmScore before, GError **error);

gboolean pm_players_add(const char *folder, const char *player, GError **error);
/* Leaves a player who has won anything. */
gboolean pm_players_remove_unused(const char *folder, const char *player, GError **error);
gboolean pm_players_are_same(const char *first, const char *second);

/* Call it before crediting: it is pm_file_mend() for the player's file. */
char *pm_players_mend(const char *folder, const char *player);

typedef struct {
    char *name;
    gboolean has_won;
} PmPlayer;

/* Everyone who has a name (PmPlayer), in order: those that were added, and those in `tables`, the
 * records (PmTable). */
GArray *pm_players_list(const char *folder, const GPtrArray *tables);

/* Fingerprint → PmScore. The player's records in `tables` count too, for the mazes among `entries`
 * (PmEntry); that is slow the first time, as their best routes are found. */
GHashTable *pm_players_load_scores(PmLibrary *library, const char *player, const GPtrArray *entries,
                                   const GPtrArray *tables, PmProgress *progress, GError **error);
