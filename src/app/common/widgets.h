/* Small things that many widgets need. */
#pragma once

#include "config.h"
#include "render/theme.h"

#include <adwaita.h>

#define PM_UI(name) PM_RESOURCES "/ui/" name ".ui"

/* The one GSettings of the app; borrowed. */
GSettings *pm_settings(void);
/* For a program that runs from its build folder or from a prefix that GLib doesn't search. */
void pm_settings_add_schema_folder(const char *folder);

/* The colours that go with the desktop's present look. */
PmLook pm_current_look(void);
const PmPalette *pm_current_palette(void);
/* Calls `func(object)` whenever that look changes, for as long as the object lives. */
void pm_watch_palette(void *object, GCallback func);

gboolean pm_animations_enabled(GtkWidget *widget);
void pm_set_css_class(void *widget, const char *name, gboolean present);
void pm_set_action_enabled(void *map, const char *name, gboolean enabled);
void pm_set_action_state(void *map, const char *name, GVariant *state);
/* Like gtk_menu_button_set_menu_model(), but builds the menu only when it is first opened. */
void pm_offer_menu(GtkMenuButton *button, GMenuModel *model);

/* messages.c */
/* A short message at the bottom of the widget's window. The text is never markup. */
void pm_toast(void *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The same with a button for an action that takes a string. */
void pm_toast_with_button(void *widget, const char *text, const char *label, const char *action,
                          const char *target);
/* Tells what went wrong in a dialog, unless the user cancelled. Returns whether `error` is set. */
gboolean pm_report(void *widget, const char *heading, const GError *error);

/* accessible.c */
void pm_set_accessible_label(void *widget, const char *label);
void pm_set_accessible_description(void *widget, const char *description);
/* Names both the menu button and the toggle inside it, which is what gets the focus. */
void pm_name_menu_button(GtkMenuButton *button, const char *label);
/* Names the controls under the widget that GTK names badly or not at all: icon buttons by their
 * tooltips, menu items and buttons with mnemonics by their text, and switches by their rows. */
void pm_name_controls(GtkWidget *widget);
