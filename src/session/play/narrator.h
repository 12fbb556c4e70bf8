/* Puts what happens in one racer's run into words. It listens to the game's events and takes its
 * sentences from the things' kinds, so it knows none of them.
 *
 * Signals:
 *   changed   there is something else to say, or nothing */
#pragma once

#include "session/play/play.h"

#define PM_TYPE_NARRATOR (pm_narrator_get_type())
G_DECLARE_FINAL_TYPE(PmNarrator, pm_narrator, PM, NARRATOR, GObject)

typedef struct {
    char *lines[2];         /* NULL where there is none; in a fight, one for each side's blow */
    const PmThing *subject; /* what it is about, or NULL */
    const PmMaze *maze;     /* that it is in */
    gboolean talking;       /* the action button goes on to the next line */
    gboolean fighting;
    int life, full_life; /* the player's, in a fight */
} PmStory;

PmNarrator *pm_narrator_new(PmPlay *play, guint racer);
/* Borrowed until "changed". */
const PmStory *pm_narrator_get_story(PmNarrator *self);
