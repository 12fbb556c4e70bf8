/* The table of a class that races in one maze: at first the open one, and then the one that the
 * results handed in were run in.
 *
 * Signals:
 *   changed   the table has been read
 *   failed    gives a heading and a GError */
#pragma once

#include "session/session.h"
#include "store/standings.h"

#define PM_TYPE_CLASS_RACE (pm_class_race_get_type())
G_DECLARE_FINAL_TYPE(PmClassRace, pm_class_race, PM, CLASS_RACE, GObject)

typedef struct {
    char *title, *code;   /* the maze's; the code may be empty */
    GPtrArray *standings; /* as from pm_standings_of() */
    gboolean marked;      /* results have been handed in; of the latest: */
    guint accepted, refused;
    GPtrArray *problems; /* of text */
} PmClassTable;

PmClassRace *pm_class_race_new(PmSession *session);
/* `files` is of GFile, as for pm_mark_results(). */
void pm_class_race_hand_in(PmClassRace *self, const GPtrArray *files);
/* NULL until the first "changed", and borrowed until the next. */
const PmClassTable *pm_class_race_get_table(PmClassRace *self);
