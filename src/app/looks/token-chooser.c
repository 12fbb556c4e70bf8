#include "app/looks/token-chooser.h"

#include "app/common/widgets.h"
#include "app/looks/swatch.h"
#include "render/player.h"

enum { COLUMNS = 4, SWATCH_SIDE = 40 };

struct _PmTokenChooser {
    GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE(PmTokenChooser, pm_token_chooser, GTK_TYPE_GRID)

PmToken pm_chosen_token(void)
{
    g_autofree char *key = g_settings_get_string(pm_settings(), "token");
    return pm_token_parse(key);
}

static void paint_sample(cairo_t *cr, const char *key, int width, int height)
{
    pm_paint_token_icon(cr, pm_token_parse(key), pm_vec(width / 2.0, height / 2.0),
                        MIN(width, height), pm_current_palette());
}

static void pm_token_chooser_class_init(PmTokenChooserClass *class)
{
}

static void pm_token_chooser_init(PmTokenChooser *self)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GAction) setting = g_settings_create_action(pm_settings(), "token");
    g_action_map_add_action(G_ACTION_MAP(actions), setting);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "looks", G_ACTION_GROUP(actions));
    gtk_grid_set_column_homogeneous(GTK_GRID(self), TRUE);
    for (int i = 0; i < PM_N_TOKENS; i++)
        gtk_grid_attach(GTK_GRID(self),
                        pm_swatch_new("looks.token", pm_token_key(i), pm_token_label(i), FALSE,
                                      SWATCH_SIDE, SWATCH_SIDE, paint_sample),
                        i % COLUMNS, i / COLUMNS, 1, 1);
}
