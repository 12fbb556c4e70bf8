/* A flow is one topic of a window's actions, with the dialogs that they lead to. Its state is a
 * small struct of its own, with pointers to the window and to objects that the window keeps. */
#pragma once

#include <gtk/gtk.h>

/* Returns a copy of `flow` that lasts as long as the window. */
void *pm_flow_keep(GtkWidget *window, const void *flow, gsize size);
/* An action without a state. `func` gets the flow's object and, if it wants, the GVariant. */
typedef struct {
    const char *name;
    GCallback func;
    const char *parameter_type;
} PmFlowAction;

/* `actions` ends with a NULL name. */
void pm_flow_add_actions(GtkWidget *window, void *object, const PmFlowAction *actions);
/* Calls `func(flow, …)` on the signal, until the window is destroyed. */
void pm_flow_connect(GtkWidget *window, void *instance, const char *signal, GCallback func,
                     void *flow);
