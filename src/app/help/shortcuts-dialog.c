#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/keyboard.h"
#include "app/common/widgets.h"
#include "app/help/help.h"
#include "app/play/play-shortcuts.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

typedef enum { PLAIN, TOOLS, STEERING_LETTERS, PLAY_LETTER } Sort;

/* A plain row without keys is the heading of those that follow. */
static const struct {
    const char *title, *keys;
    Sort sort;
} rows[] = {
    {N_("General")},
    {N_("Play, Edit, Collision Lab"), "<Control>1...<Control>3"},
    {N_("Easy, Moderate, Hard"), "<Alt>1...<Alt>3"},
    {N_("New Maze"), "<Control>n"},
    {N_("Generate Maze"), "<Control><Shift>n"},
    {N_("Open"), "<Control>o"},
    {N_("Paste as New Maze"), "<Control><Shift>v"},
    {N_("Save"), "<Control>s"},
    {N_("Save As"), "<Control><Shift>s"},
    {N_("Print"), "<Control>p"},
    {N_("Zoom In and Out"), "<Control>plus <Control>minus"},
    {N_("Show the Whole Maze"), "<Control>0"},
    {N_("Show the Mazes"), "F9"},
    {N_("Find a Maze"), "<Control>f"},
    {N_("Journey"), "<Control>j"},
    {N_("Full Screen"), "F11"},
    {N_("Main Menu"), "F10"},
    {N_("Preferences"), "<Control>comma"},
    {N_("Help"), "F1"},
    {N_("Keyboard Shortcuts"), "<Control>question"},
    {N_("Quit"), "<Control>q"},
    {N_("Playing")},
    {N_("Steer"), "Left Up Down Right"},
    {N_("Steer with Letters"), .sort = STEERING_LETTERS},
    {N_("Use, Talk or Strike"), "space Return"},
    {N_("Race a Random Maze"), "<Control>r"},
    {N_("Quit Run"), "r", PLAY_LETTER},
    {N_("Pause"), "p", PLAY_LETTER},
    {N_("Hint"), "h", PLAY_LETTER},
    {N_("First Person"), "v", PLAY_LETTER},
    {N_("Lantern"), "l", PLAY_LETTER},
    {N_("Mute"), "<Control>m"},
    {N_("Show the Math"), "m", PLAY_LETTER},
    {N_("Explain This Bump"), "x", PLAY_LETTER},
    {N_("Drawing")},
    {N_("Try the Maze and Come Back"), "F5"},
    {.sort = TOOLS},
    {N_("Set Up the Player"), "h"},
    {N_("Choose the Next Thing"), "n"},
    {N_("Turn"), "bracketleft bracketright"},
    {N_("Flip"), "x y"},
    {N_("Resize"), "comma period"},
    {N_("Move the Crosshair"), "Left Up Down Right"},
    {N_("Press or Let Go"), "space"},
    {N_("Cancel"), "Escape"},
    {N_("Undo"), "<Control>z"},
    {N_("Redo"), "<Control><Shift>z"},
    {N_("Snap to Grid"), "<Control>g"},
    {N_("Show Solution"), "<Control>l"},
    {N_("Collision Lab")},
    {N_("Move a Shape or Handle"), "Left Up Down Right"},
    {N_("Choose the Next One"), "space"},
    {N_("Resize"), "plus minus"},
    {N_("Turn"), "bracketleft bracketright"},
    {N_("Play the Motion"), "p"},
    {N_("One Frame Back and On"), "comma period"},
    {N_("Step Back and Forward"), "Page_Up Page_Down"},
    {N_("Present"), "F11"},
};

G_DECLARE_FINAL_TYPE(PmShortcutsDialog, pm_shortcuts_dialog, PM, SHORTCUTS_DIALOG, PmDialog)

struct _PmShortcutsDialog {
    PmDialog parent_instance;
    AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE(PmShortcutsDialog, pm_shortcuts_dialog, PM_TYPE_DIALOG)

static void pm_shortcuts_dialog_class_init(PmShortcutsDialogClass *class)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class), PM_UI("shortcuts-dialog"));
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), PmShortcutsDialog, page);
}

static void add_row(AdwPreferencesGroup *group, const char *title, const char *keys)
{
    g_autofree char *markup = g_markup_escape_text(title, -1);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", markup, NULL);
    adw_action_row_add_suffix(row, pm_shortcut_label_new(keys));
    adw_preferences_group_add(group, GTK_WIDGET(row));
}

static void add_tools(AdwPreferencesGroup *group)
{
    for (guint i = 0; i < pm_tool_count(); i++)
        if (pm_tool_get(i)->key)
            add_row(group, _(pm_tool_get(i)->label), pm_tool_get(i)->key);
}

static char *steering_letters(void)
{
    GString *keys = g_string_new(NULL);
    for (guint i = 0; i < PM_STEERING_PLACES; i++)
        g_string_append_printf(keys, i ? " %s" : "%s", gdk_keyval_name(pm_steering_letter(i)));
    return g_string_free(keys, FALSE);
}

static void pm_shortcuts_dialog_init(PmShortcutsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    AdwPreferencesGroup *group = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (rows[i].sort == TOOLS) {
            add_tools(group);
        } else if (rows[i].sort != PLAIN) {
            g_autofree char *keys =
                rows[i].sort == STEERING_LETTERS
                    ? steering_letters()
                    : pm_play_shortcut_accelerator(gdk_keyval_from_name(rows[i].keys));
            add_row(group, _(rows[i].title), keys);
        } else if (rows[i].keys) {
            add_row(group, _(rows[i].title), rows[i].keys);
        } else {
            g_autofree char *title = g_markup_escape_text(_(rows[i].title), -1);
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
            adw_preferences_page_add(self->page, group);
        }
    }
}

void pm_show_shortcuts(void *widget)
{
    pm_dialog_present(g_object_new(pm_shortcuts_dialog_get_type(), NULL), widget);
}
