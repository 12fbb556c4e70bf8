/* Names controls for screen readers. */
#include "app/common/compat.h"
#include "app/common/widgets.h"

void pm_set_accessible_label(void *widget, const char *label)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void pm_set_accessible_description(void *widget, const char *description)
{
    g_object_set_data_full(widget, PM_DESCRIPTION_KEY, g_strdup(description), g_free);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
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
