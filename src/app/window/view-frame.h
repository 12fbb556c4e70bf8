/* Fits the window to the view that is showing: whether there is a sidebar, and whether the view is
 * presented to a room. It also offers the actions that go to whichever view that is. */
#pragma once

#include "app/view.h"

#include <adwaita.h>

typedef struct PmViewFrame PmViewFrame;

/* It lasts as long as the window. */
PmViewFrame *pm_view_frame_add(GtkWidget *window, GtkWidget *header, AdwFlap *flap);
/* Lets go of the widgets, when the window is disposed. */
void pm_view_frame_close(PmViewFrame *self);

/* Also hands the focus to the view's canvas. */
void pm_view_frame_show(PmViewFrame *self, PmView *view);
/* NULL before the first view, and once closed. */
PmView *pm_view_frame_get_view(const PmViewFrame *self);
void pm_view_frame_toggle_presenting(PmViewFrame *self);
