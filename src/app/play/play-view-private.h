/* Shared by the files that make up the Play view. */
#pragma once

#include "app/common/held-keys.h"
#include "app/play/finish-card.h"
#include "app/play/play-view.h"
#include "game/game.h"

struct _PmPlayView {
    AdwBin parent_instance;
    PmCanvas *canvas;
    PmFinishCard *finish;
    GtkLabel *title, *hint;
    GSimpleActionGroup *actions;
    PmDocument *document;
    PmGame *game; /* NULL while the view is hidden and the maze has changed */

    PmHeldKeys keys;
    gboolean pointer_held;
    PmVec pointer; /* in the canvas */
    GtkEventController *window_keys;

    guint frame_callback;
    gint64 frame_time;
    double due;   /* ticks that are owed, less than one after a frame */
    PmVec shown;  /* where the token is drawn */
    double angle; /* and how it is turned */
    double seconds_since_win;
};

/* Starts the frame callback, which stops by itself once nothing moves. */
void pm_play_view_wake(PmPlayView *self);

/* play-input.c */
void pm_play_view_bind_input(GtkWidgetClass *widget_class);
/* While the view is shown, the window's steering keys go to it wherever the focus is. */
void pm_play_view_take_keys(PmPlayView *self);
void pm_play_view_return_keys(PmPlayView *self);
PmInput pm_play_view_read_input(PmPlayView *self);
