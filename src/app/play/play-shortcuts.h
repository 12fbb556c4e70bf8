/* Play's shortcuts. One whose letter has a steering key's place, as R has on Colemak, takes Shift.
 */
#pragma once

#include <gtk/gtk.h>

/* They follow the layout for as long as the view lasts. */
void pm_play_shortcuts_add(GtkWidget *view);

gboolean pm_is_play_shortcut(guint keyval);
/* The keys that stand for a shortcut's letter at present: as GTK writes them, and for the user. */
char *pm_play_shortcut_accelerator(guint letter);
char *pm_play_shortcut_label(guint letter);
