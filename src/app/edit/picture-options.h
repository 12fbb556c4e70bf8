/* The controls for the options of tools that are pictures. */
#pragma once

#include "session/edit/editor.h"

#include <gtk/gtk.h>

/* For PM_OPTION_STICKER: shows the chosen one, and opens on all of them. */
GtkWidget *pm_sticker_button_new(const PmOption *option, PmEditor *editor);

/* Asks for a picture's file, reads it off the main thread, and makes it the option's value. A
 * failure is reported to the user. */
void pm_picture_option_choose(GtkWidget *widget, const PmOption *option, PmEditor *editor);
