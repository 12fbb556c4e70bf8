/* Spin buttons that show numbers as people write them, and forgive a slip of the finger. */
#pragma once

#include <gtk/gtk.h>

/* Offers a template the handlers print_value, for "output", and read_value, for "input". */
void pm_spin_bind_callbacks(GtkWidgetClass *widget_class);

/* The number that stands in the button, even if it is still being typed, within its range. */
double pm_spin_typed(GtkSpinButton *button);

/* Connects those handlers, and calls `func(object, button)` at every change of the text. */
void pm_spin_watch(GtkSpinButton *button, GCallback func, void *object);
