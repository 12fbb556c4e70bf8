#include "app/play/play-shortcuts.h"

#include "app/common/keyboard.h"

static const struct {
    const char *action;
    guint keyval;
    GdkModifierType modifiers;
} shortcuts[] = {
    {"play.show-math", GDK_KEY_m},
    {"play.explain-bump", GDK_KEY_x},
    {"play.restart", GDK_KEY_r},
    {"play.pause", GDK_KEY_Pause},
    {"play.pause", GDK_KEY_p},
    {"play.hint", GDK_KEY_h},
    {"play.first-person", GDK_KEY_v},
    {"play.lantern", GDK_KEY_l},
    {"play.muted", GDK_KEY_m, GDK_CONTROL_MASK},
};

static GdkModifierType modifiers_for(guint letter)
{
    return pm_is_steering_letter(letter) ? GDK_SHIFT_MASK : 0;
}

/* Menus show a shortcut's keys as they were when its controller was added. */
static void renew(GtkWidget *view)
{
    static const char key[] = "pm-play-shortcuts";
    GtkEventController *controller = g_object_get_data(G_OBJECT(view), key);
    if (controller)
        gtk_widget_remove_controller(view, controller);
    controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller),
                                      GTK_SHORTCUT_SCOPE_MANAGED);
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        guint keyval = shortcuts[i].keyval;
        GdkModifierType modifiers = shortcuts[i].modifiers;
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controller),
            gtk_shortcut_new(
                gtk_keyval_trigger_new(keyval, modifiers ? modifiers : modifiers_for(keyval)),
                gtk_named_action_new(shortcuts[i].action)));
    }
    gtk_widget_add_controller(view, controller);
    g_object_set_data(G_OBJECT(view), key, controller);
}

void pm_play_shortcuts_add(GtkWidget *view)
{
    g_signal_connect_object(pm_keyboard(), "changed", G_CALLBACK(renew), view, G_CONNECT_SWAPPED);
    renew(view);
}

gboolean pm_is_play_shortcut(guint keyval)
{
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        if (shortcuts[i].keyval == gdk_keyval_to_lower(keyval))
            return TRUE;
    return FALSE;
}

char *pm_play_shortcut_accelerator(guint letter)
{
    return gtk_accelerator_name(letter, modifiers_for(letter));
}

char *pm_play_shortcut_label(guint letter)
{
    return gtk_accelerator_get_label(letter, modifiers_for(letter));
}
