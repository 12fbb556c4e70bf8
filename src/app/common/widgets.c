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

static void build_menu(GtkMenuButton *button, void *model)
{
    if (!gtk_menu_button_get_menu_model(button))
        gtk_menu_button_set_menu_model(button, model);
}

void pm_offer_menu(GtkMenuButton *button, GMenuModel *model)
{
    gtk_menu_button_set_create_popup_func(button, build_menu, g_object_ref(model), g_object_unref);
}

/* A menu's items come and go, so they are named each time it opens. */
static void menu_toggled(GtkWidget *toggle)
{
    GtkPopover *popover =
        gtk_menu_button_get_popover(GTK_MENU_BUTTON(gtk_widget_get_parent(toggle)));
    if (popover && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(toggle)))
        pm_name_controls(GTK_WIDGET(popover));
}

static void connect_once(void *widget, const char *signal, GCallback func)
{
    g_signal_handlers_disconnect_by_func(widget, func, NULL);
    g_signal_connect_after(widget, signal, func, NULL);
}

void pm_name_menu_button(GtkMenuButton *button, const char *label)
{
    GtkWidget *toggle = gtk_widget_get_first_child(GTK_WIDGET(button));
    pm_set_accessible_label(button, label);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    pm_set_accessible_label(toggle, label);
    connect_once(toggle, "toggled", G_CALLBACK(menu_toggled));
}

/* Left to itself, GTK calls a control with a mnemonic "Cr_eate Create", or nothing at all. */
static void name_by_text(GtkWidget *widget, const char *property)
{
    g_autofree char *text = NULL;
    g_object_get(widget, property, &text, NULL);
    if (!text || !*text)
        return;
    g_autofree char *markup = g_markup_escape_text(text, -1);
    g_autofree char *plain = NULL;
    if (!pango_parse_markup(markup, -1, '_', NULL, &plain, NULL, NULL))
        return;
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    pm_set_accessible_label(widget, plain);
}

static void name_by_label(GtkWidget *button)
{
    name_by_text(button, "label");
}

static gboolean has_mnemonic(GtkWidget *widget)
{
    if (GTK_IS_CHECK_BUTTON(widget))
        return gtk_check_button_get_use_underline(GTK_CHECK_BUTTON(widget));
    return GTK_IS_BUTTON(widget) && gtk_button_get_use_underline(GTK_BUTTON(widget));
}

static void name_control(GtkWidget *widget)
{
    const char *tooltip = gtk_widget_get_tooltip_text(widget);
    if (has_mnemonic(widget)) {
        name_by_label(widget);
        connect_once(widget, "notify::label", G_CALLBACK(name_by_label));
    }
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton"))
        name_by_text(widget, "text");
    if (GTK_IS_BUTTON(widget) && gtk_widget_has_css_class(widget, "app-version"))
        pm_set_accessible_label(widget, PM_VERSION);
    /* The row's title names the switch. */
    GtkWidget *row = gtk_widget_get_ancestor(widget, ADW_TYPE_ACTION_ROW);
    if (row && GTK_IS_SWITCH(widget)) {
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        pm_set_accessible_label(widget, adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)));
    }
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
