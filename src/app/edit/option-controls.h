/* The control for each type of a tool's option. */
#pragma once

#include "session/edit/editor.h"

#include <gtk/gtk.h>

/* It shows the option's present value, and hands every change to the editor at once. */
GtkWidget *pm_option_control_new(const PmOption *option, PmEditor *editor);
