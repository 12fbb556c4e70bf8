/* A flow is one topic of a window's actions, with the dialogs that they lead to. Its state is a
 * small struct of its own, with pointers to the window and to objects that the window keeps. */
#pragma once

#include <gtk/gtk.h>

/* Returns a copy of `flow` that lasts as long as the window. */
void *pm_flow_keep(GtkWidget *window, const void *flow, gsize size);
/* Calls `func(flow, …)` on the signal, until the window is destroyed. */
void pm_flow_connect(GtkWidget *window, void *instance, const char *signal, GCallback func,
                     void *flow);
