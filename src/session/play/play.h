/* Plays the open document's maze: begins a run, counts down to it, keeps it in step with real time,
 * pauses it and stores the record. Whatever shows or sounds the run listens to this.
 *
 * Properties:
 *   stepping       one key press makes one step
 *   first-person   the controls turn and walk, and the maze is seen from within
 *   lantern        only what is in sight is to be shown
 *   two-players    a change begins a new run; their races are not stored
 *   player         the name that the next record gets
 *   state, count (of the countdown, else 0), clock (HH:MM:SS), result (a PmResult once won)
 * Signals:
 *   began      the run was replaced by a new one, or by none
 *   woke       something is about to move: call pm_play_frame() at every frame from now on
 *   event      gives a racer's PmGame and a PmEvent of the tick that it has just played
 *   advanced   ticks were played
 *   notice     gives a short text for the player
 *   stored     a record and its stars were written
 *   failed     an earlier run's record could not be stored; gives a heading and the GError */
#pragma once

#include "maze/solution.h"
#include "session/document.h"
#include "session/play/race.h"
#include "session/play/result.h"

typedef enum {
    PM_PLAY_EMPTY, /* there is no run */
    PM_PLAY_READY, /* the first move starts the clock, or with two players the countdown */
    PM_PLAY_COUNTDOWN,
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
guint pm_play_count_racers(PmPlay *self);
/* Borrowed until "began"; NULL when empty, or when that racer isn't playing. */
const PmRun *pm_play_get_run(PmPlay *self, guint racer);
PmResult *pm_play_get_result(PmPlay *self);

/* A hidden run is paused, and none begins until it is shown again. */
void pm_play_set_shown(PmPlay *self, gboolean shown);
void pm_play_restart(PmPlay *self);
/* Counts down and then starts the clock. After a win, it begins a new run first. */
void pm_play_start(PmPlay *self);
/* Pausing calls off a countdown, and does nothing before that or after the win. */
void pm_play_set_paused(PmPlay *self, gboolean paused);

/* Call pm_play_steer() after giving it something to do. */
PmPilot *pm_play_get_pilot(PmPlay *self, guint racer);
void pm_play_steer(PmPlay *self);
/* A steering key, which also ends a pause. */
void pm_play_press(PmPlay *self, guint racer, guint key, PmVec direction);
/* Presses the action button, in a maze where that can do anything. */
void pm_play_act(PmPlay *self, guint racer);
void pm_play_let_go(PmPlay *self);

/* Asks for frames. */
void pm_play_wake(PmPlay *self);
/* Plays the ticks up to the frame's time. Returns whether it needs another frame. */
gboolean pm_play_frame(PmPlay *self, gint64 time);
/* Tells that no more frames come until "woke". A slow timer then keeps the clock going. */
void pm_play_rest(PmPlay *self);
/* How far the present lies beyond the last tick, as a share of one. */
double pm_play_get_between(PmPlay *self);

/* For one player: finds the way on, shows it for a while, and marks the run as assisted. */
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
