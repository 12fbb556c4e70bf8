/* A won run. Its record is stored at once, and the rank and the best route's length come in later.
 * What it has begun to store is stored even if everyone lets go of it.
 *
 * Signals:
 *   changed   more of its facts are known
 *   failed    the record or the name could not be stored; gives a heading and the GError */
#pragma once

#include "game/run.h"

#include <gio/gio.h>

#define PM_TYPE_RESULT (pm_result_get_type())
G_DECLARE_FINAL_TYPE(PmResult, pm_result, PM, RESULT, GObject)

typedef struct {
    char *title; /* the maze's */
    guint ticks;
    gboolean assisted;
    gboolean random; /* it counts among the random runs */
    double distance;
    double best_distance; /* 0 while unknown */
    gboolean stored;
    guint rank;    /* once stored: from 1, or 0 outside the table */
    char *problem; /* why it could not be stored, or NULL */
} PmResultFacts;

/* `random_table` is the key of a table of random runs, or NULL for the maze's own. */
PmResult *pm_result_new(const PmRun *run, const char *folder, const char *random_table,
                        const char *title, const char *player);
const PmResultFacts *pm_result_get_facts(PmResult *self);

/* Puts another name on the record, also while that is still being stored. */
void pm_result_set_player(PmResult *self, const char *player);
/* Stops looking for the facts that are only for show. */
void pm_result_dismiss(PmResult *self);
