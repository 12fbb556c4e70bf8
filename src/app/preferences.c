#include "app/preferences.h"

#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/looks/token-chooser.h"
#include "store/records.h"

void pm_preferences_present(void *widget)
{
    /* Each control's id is its setting's key. */
    static const char *const switches[] = {"step-movement", "show-ghost", "show-trail",
                                           "show-minimap"};
    g_type_ensure(PM_TYPE_TOKEN_CHOOSER);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PM_UI("preferences"));
    for (guint i = 0; i < G_N_ELEMENTS(switches); i++)
        g_settings_bind(pm_settings(), switches[i], gtk_builder_get_object(builder, switches[i]),
                        "active", G_SETTINGS_BIND_DEFAULT);
    GtkEntry *name = GTK_ENTRY(gtk_builder_get_object(builder, "player-name"));
    gtk_entry_set_max_length(name, PM_LONGEST_PLAYER_NAME);
    g_settings_bind(pm_settings(), "player-name", name, "text", G_SETTINGS_BIND_DEFAULT);
    pm_dialog_present(gtk_builder_get_object(builder, "window"), widget);
}
