/* Saves mazes as a web page that plays: says what can't come along, asks for a file, and writes it
 * off the main thread. */
#pragma once

#include "session/pack-plan.h"

#include <gtk/gtk.h>

/* Adds the action export-web, for the document's maze. */
void pm_web_export_add_action(GtkWidget *window, PmDocument *document);
/* For the mazes of a pack that is being made in `dialog`. */
void pm_web_export_pack(GtkWidget *dialog, PmPackPlan *plan);
