/* Shared by the files that make up the Play view. */
#pragma once

#include "app/common/held-keys.h"
#include "app/play/finish-card.h"
#include "app/play/play-view.h"
#include "app/play/story-bar.h"
#include "game/run.h"
#include "game/stepper.h"
#include "render/minimap.h"
#include "session/jobs.h"

struct _PmPlayView {
    AdwBin parent_instance;
    PmCanvas *canvas;
    PmFinishCard *finish;
    PmStoryBar *story;
    GtkLabel *title, *clock, *advice, *code;
    GtkWidget *start, *pause, *quit, *pause_card, *resume, *copy_code, *explain;
    GtkMenuButton *options_button;
    GMenuModel *options;
    GSimpleActionGroup *actions;
    PmDocument *document;

    PmRun *run;       /* NULL while the view is hidden and the maze has changed */
    guint runs;       /* begun so far; tells a late result that it is of an earlier one */
    gboolean random;  /* the run is the first through a fresh random maze */
    char *fresh_code; /* of the random maze that is on its way */
    gboolean paused;

    PmHeldKeys keys;
    gboolean stepping; /* the preference */
    PmStepper stepper;
    guint held_diagonal;              /* its key, so that the keyboard's repeats make no steps */
    gboolean action_due, action_held; /* the action key: not yet played, and not yet let go */
    gboolean pointer_held;
    PmVec pointer; /* in the canvas */
    GtkEventController *window_keys;

    guint frame_callback, clock_timer;
    gint64 time;     /* up to which the run has been played */
    double due;      /* ticks that are owed, less than one after a frame */
    PmVec shown;     /* where the token is drawn */
    double angle;    /* and how it is turned */
    PmVec described; /* where screen readers were last told that it is */
    double seconds_since_win;

    gboolean show_ghost, show_trail, show_minimap, show_math;
    PmMinimap minimap;
    GArray *hint;    /* a route, or NULL */
    guint hint_ends; /* on the run's clock */
    PmJob *finding_ghost, *finding_hint, *finding_best;

    char *table, *record_id; /* of the finished run, once it is stored */
};

/* play-view.c: brings the bar, the cards and the actions in line with the run. */
void pm_play_view_show_state(PmPlayView *self);

/* play-loop.c */
/* Starts the frame callback, which stops by itself once nothing moves. */
void pm_play_view_wake(PmPlayView *self);
void pm_play_view_stop_loop(PmPlayView *self);
void pm_play_view_start_clock(PmPlayView *self);
/* Does nothing unless a run is on. */
void pm_play_view_set_paused(PmPlayView *self, gboolean paused);
gboolean pm_play_view_is_celebrating(PmPlayView *self);
void pm_play_view_describe_position(PmPlayView *self);

/* play-paint.c */
void pm_play_view_paint(void *owner, cairo_t *cr, PmLayer layer, const PmPalette *palette);

/* play-aids.c */
/* Adds the aids' actions and follows their preferences. */
void pm_play_view_init_aids(PmPlayView *self);
void pm_play_view_clear_aids(PmPlayView *self);
void pm_play_view_fetch_ghost(PmPlayView *self);

/* play-finish.c */
/* Stores the won run and shows the card. */
void pm_play_view_finish(PmPlayView *self);
void pm_play_view_clear_finish(PmPlayView *self);
void pm_play_view_name_record(PmPlayView *self);

/* play-input.c */
void pm_play_view_bind_input(GtkWidgetClass *widget_class);
/* While the view is shown, the window's steering keys go to it wherever the focus is. */
void pm_play_view_take_keys(PmPlayView *self);
void pm_play_view_return_keys(PmPlayView *self);
void pm_play_view_let_go(PmPlayView *self);
/* Pauses if another window or a dialog has the focus. */
void pm_play_view_check_focus(PmPlayView *self);
/* Talks or strikes. */
void pm_play_view_act(PmPlayView *self);
gboolean pm_play_view_is_steered(PmPlayView *self);
PmInput pm_play_view_read_input(PmPlayView *self);
