/* Plays the open document's maze: begins a run, keeps it in step with real time, pauses it, brings
 * the ghost and the hint, and stores the record. Whatever shows or sounds the run listens to this.
 *
 * Properties:
 *   shown      a hidden run is paused, and none begins until it is shown again
 *   stepping   one key press makes one step
 *   player     the name that the next record gets
 *   state, clock (HH:MM:SS), advice, result (a PmResult once won)   read-only
 * Signals:
 *   began      the run was replaced by a new one, or by none
 *   woke       something is about to move: call pm_play_frame() at every frame from now on
 *   event      gives the PmGame and a PmEvent of the tick that it has just played
 *   advanced   ticks were played
 *   notice     gives a short text for the player
 *   failed     an earlier run's record could not be stored; gives a heading and the GError */
#pragma once

#include "maze/solution.h"
#include "session/document.h"
#include "session/play/pilot.h"
#include "session/play/result.h"

typedef enum {
    PM_PLAY_EMPTY, /* there is no run */
    PM_PLAY_READY, /* the first move starts the clock */
    PM_PLAY_RUNNING,
    PM_PLAY_PAUSED,
    PM_PLAY_WON,
} PmPlayState;

#define PM_TYPE_PLAY_STATE (pm_play_state_get_type())
GType pm_play_state_get_type(void);

#define PM_TYPE_PLAY (pm_play_get_type())
G_DECLARE_FINAL_TYPE(PmPlay, pm_play, PM, PLAY, GObject)

/* Microseconds, on the scale of the times that pm_play_frame() gets. */
typedef gint64 (*PmTimeFunc)(void);

PmPlay *pm_play_new(PmDocument *document, PmTimeFunc now);
PmDocument *pm_play_get_document(PmPlay *self);
PmPlayState pm_play_get_state(PmPlay *self);
/* Borrowed until "began"; NULL when empty. */
const PmRun *pm_play_get_run(PmPlay *self);
PmResult *pm_play_get_result(PmPlay *self);

void pm_play_set_shown(PmPlay *self, gboolean shown);
void pm_play_restart(PmPlay *self);
/* Does nothing unless the clock has started. */
void pm_play_set_paused(PmPlay *self, gboolean paused);

/* Call pm_play_wake() after giving it something to do. */
PmPilot *pm_play_get_pilot(PmPlay *self);
/* Presses the action button, in a maze where that can do anything. */
void pm_play_act(PmPlay *self);

void pm_play_wake(PmPlay *self);
/* Plays the ticks up to the frame's time. Returns whether the token is still on the move. */
gboolean pm_play_frame(PmPlay *self, gint64 time);
/* Tells that no more frames come until "woke". A slow timer then keeps the clock going. */
void pm_play_rest(PmPlay *self);
/* How far the present lies beyond the last tick, as a share of one. */
double pm_play_get_between(PmPlay *self);

/* Finds the way from the token, shows it for a while, and marks the run as assisted. */
void pm_play_ask_hint(PmPlay *self);
/* NULL unless one is on show. */
const PmSolution *pm_play_get_hint(PmPlay *self);

/* Tells that this fresh maze is about to be shown: its clock then starts at once, and the time
 * counts among the random runs of its difficulty. */
void pm_play_expect_random(PmPlay *self, const PmMaze *maze);
/* The key of the table that the present run counts in, if that is one of random runs; or NULL. */
const char *pm_play_get_random_table(PmPlay *self);
/* Looks up the best stored run again, as after records were cleared. */
void pm_play_fetch_ghost(PmPlay *self);
