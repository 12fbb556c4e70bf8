#include "app/common/widgets.h"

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

PmLook pm_current_look(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    return pm_look(adw_style_manager_get_dark(style), adw_style_manager_get_high_contrast(style));
}

const PmPalette *pm_current_palette(void)
{
    return &pm_classic_theme.palettes[pm_current_look()];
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

void pm_set_action_state(void *map, const char *name, GVariant *state)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), state);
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
