/* A won run. Its record and stars are stored at once; the rank, and the star that takes the best
 * route, come in later. It sees that through even if everyone lets go of it.
 *
 * Signals:
 *   changed   more of its facts are known
 *   stored    something was written
 *   failed    something could not be, or a file was set aside; gives a heading and the GError */
#pragma once

#include "game/stars.h"

#include <gio/gio.h>

#define PM_TYPE_RESULT (pm_result_get_type())
G_DECLARE_FINAL_TYPE(PmResult, pm_result, PM, RESULT, GObject)

typedef struct {
    char *title; /* the maze's */
    guint ticks;
    gboolean random; /* the maze was a random one */
    /* Of a race of two: a bit for each who won, and none of the rest is known. Else 0. */
    guint winners;
    gboolean assisted;
    guint gems, all_gems;
    PmStars stars;
    double distance;      /* up to the goal itself, as routes are measured */
    double best_distance; /* 0 while unknown */
    gboolean best_is_estimate;
    guint par;         /* the time to beat; 0 while unknown */
    gboolean has_slip; /* it can be handed in, even if it could not be stored */
    gboolean stored;
    guint rank;    /* once stored: from 1, or 0 outside the table */
    char *problem; /* why it could not be stored, or NULL */
    char *notice;  /* what had to be set aside to store it, or NULL */
} PmResultFacts;

/* `random_table` is the key of a table of random runs, or NULL for the maze's own. */
PmResult *pm_result_new(const PmRun *run, const char *folder, const char *random_table,
                        const char *title, const char *player);
/* Stores nothing. */
PmResult *pm_result_new_for_two(guint winners, guint ticks, const char *title, gboolean random);
const PmResultFacts *pm_result_get_facts(PmResult *self);

/* The file that a pupil hands in, under the name that the record has. */
GBytes *pm_result_print_slip(PmResult *self);
const char *pm_result_get_player(PmResult *self);

/* Hands the record and its stars to another player, also while they are still being stored. */
void pm_result_set_player(PmResult *self, const char *player);
