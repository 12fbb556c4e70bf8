/* What the window needs of the map, Play, Edit and the Collision Lab, so that it never asks which
 * of them is showing. */
#pragma once

#include <gtk/gtk.h>

#define PM_TYPE_VIEW (pm_view_get_type())
G_DECLARE_INTERFACE(PmView, pm_view, PM, VIEW, GtkWidget)

typedef enum { PM_ZOOM_OUT = -1, PM_ZOOM_FIT, PM_ZOOM_IN } PmZoom;

/* What one step of zooming multiplies a canvas's scale by. */
#define PM_VIEW_ZOOM_STEP 1.3

struct _PmViewInterface {
    GTypeInterface parent_interface;

    /* Hands the focus to the canvas, so that the keys work at once. */
    void (*focus)(PmView *self);
    /* May be NULL. */
    void (*zoom)(PmView *self, PmZoom zoom);
    /* NULL for a view that can't be presented to a room. */
    void (*set_presenting)(PmView *self, gboolean presenting);
    /* A view that shows something else than the maze names the actions that Open and Save mean
     * in it. It then has no sidebar of mazes. NULL for the others. */
    const char *open_action, *save_action;
};

void pm_view_focus(PmView *self);
void pm_view_zoom(PmView *self, PmZoom zoom);
gboolean pm_view_can_present(PmView *self);
void pm_view_set_presenting(PmView *self, gboolean presenting);
gboolean pm_view_shows_maze(PmView *self);

/* Open, Save and Save As for whatever the view shows. */
void pm_view_open(PmView *self);
void pm_view_save(PmView *self, gboolean as_new_file);
