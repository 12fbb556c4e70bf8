/* A popover with a picture of every theme. A click gives the document's maze that theme, as an edit
 * that can be undone. It stays open, so that themes can be tried one after another.
 *
 * Signals:
 *   chosen   gives a theme's key; without a document, nothing else happens */
#pragma once

#include "render/theme.h"
#include "session/document.h"

#include <gtk/gtk.h>

#define PM_TYPE_THEME_CHOOSER (pm_theme_chooser_get_type())
G_DECLARE_FINAL_TYPE(PmThemeChooser, pm_theme_chooser, PM, THEME_CHOOSER, GtkPopover)

void pm_theme_chooser_set_document(PmThemeChooser *self, PmDocument *document);
/* For a chooser without a document. */
void pm_theme_chooser_show_choice(PmThemeChooser *self, const PmMaze *maze, const PmTheme *theme);
