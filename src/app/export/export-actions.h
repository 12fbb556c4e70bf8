/* The window's actions that export, print and copy the document's maze. */
#pragma once

#include "session/document.h"

#include <gtk/gtk.h>

/* The window must keep the document until it is finalized. */
void pm_export_actions_add(GtkWidget *window, PmDocument *document);
