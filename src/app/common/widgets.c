#include "app/common/widgets.h"

#include "app/common/compat.h"
#include "app/common/jobs.h"

#include <glib/gi18n.h>

static GSettingsSchemaSource *schemas;

void pm_settings_add_schema_folder(const char *folder)
{
    GSettingsSchemaSource *source = g_settings_schema_source_new_from_directory(
        folder, schemas ? schemas : g_settings_schema_source_get_default(), FALSE, NULL);
    if (source) {
        g_clear_pointer(&schemas, g_settings_schema_source_unref);
        schemas = source;
    }
}

GSettings *pm_settings(void)
{
    static GSettings *settings;
    if (!settings) {
        g_autoptr(GSettingsSchema) schema =
            schemas ? g_settings_schema_source_lookup(schemas, PM_APP_ID, TRUE) : NULL;
        settings = schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(PM_APP_ID);
    }
    return settings;
}

const PmPalette *pm_current_palette(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    return pm_palette_for_screen(adw_style_manager_get_dark(style),
                                 adw_style_manager_get_high_contrast(style));
}

void pm_watch_palette(void *object, GCallback func)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    g_signal_connect_object(style, "notify::dark", func, object, G_CONNECT_SWAPPED);
    g_signal_connect_object(style, "notify::high-contrast", func, object, G_CONNECT_SWAPPED);
}

gboolean pm_animations_enabled(GtkWidget *widget)
{
    return adw_get_enable_animations(widget);
}

/* The overlay around the widget, or else the one that is its window's content. */
static AdwToastOverlay *find_overlay(GtkWidget *widget)
{
    GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    for (; !overlay && window; window = gtk_window_get_transient_for(window))
        if (ADW_IS_APPLICATION_WINDOW(window))
            overlay = adw_application_window_get_content(ADW_APPLICATION_WINDOW(window));
    return ADW_TOAST_OVERLAY(overlay);
}

void pm_toast_with_button(void *widget, const char *text, const char *label, const char *action,
                          const char *target)
{
    static AdwToast *latest;
    AdwToastOverlay *overlay = find_overlay(widget);
    if (!overlay)
        return;
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_timeout(toast, label ? 10 : 3);
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    if (label) {
        adw_toast_set_button_label(toast, label);
        adw_toast_set_action_name(toast, action);
        if (target)
            adw_toast_set_action_target(toast, "s", target);
    }
    /* Old news would come back after this toast. One that offers Undo should. */
    if (latest && !adw_toast_get_button_label(latest))
        adw_toast_dismiss(latest);
    g_set_weak_pointer(&latest, toast);
    adw_toast_overlay_add_toast(overlay, toast);
    /* Older versions of libadwaita leave the toast's close button without a name. */
    GtkWidget *close = gtk_widget_get_last_child(gtk_widget_get_last_child(GTK_WIDGET(overlay)));
    if (GTK_IS_BUTTON(close) && gtk_button_get_icon_name(GTK_BUTTON(close)))
        pm_set_accessible_label(close, _("Dismiss"));
}

void pm_toast(void *widget, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    pm_toast_with_button(widget, text, NULL, NULL, NULL);
}

gboolean pm_report(void *widget, const char *heading, const GError *error)
{
    if (error && !pm_job_was_cancelled(error))
        pm_ask(widget, heading, error->message, (PmAnswer[]){{"close", _("_Close")}, {NULL}}, NULL,
               NULL, NULL);
    return error != NULL;
}

void pm_set_accessible_label(void *widget, const char *label)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void pm_set_accessible_description(void *widget, const char *description)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

void pm_set_css_class(void *widget, const char *name, gboolean present)
{
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void pm_set_action_enabled(void *map, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}

void pm_name_menu_button(GtkMenuButton *button, const char *label)
{
    pm_set_accessible_label(button, label);
    pm_set_accessible_label(gtk_widget_get_first_child(GTK_WIDGET(button)), label);
}

static void name_control(GtkWidget *widget)
{
    const char *tooltip = gtk_widget_get_tooltip_text(widget);
    if (tooltip && GTK_IS_MENU_BUTTON(widget))
        pm_name_menu_button(GTK_MENU_BUTTON(widget), tooltip);
    else if (tooltip && GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget)))
        pm_set_accessible_label(widget, tooltip);
}

void pm_name_controls(GtkWidget *widget)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, widget);
    while (pending->len > 0) {
        GtkWidget *parent = g_ptr_array_steal_index(pending, pending->len - 1);
        name_control(parent);
        for (GtkWidget *child = gtk_widget_get_first_child(parent); child;
             child = gtk_widget_get_next_sibling(child))
            g_ptr_array_add(pending, child);
    }
}
