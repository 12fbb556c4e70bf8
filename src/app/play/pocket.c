#include "app/play/pocket.h"

#include "app/common/portrait.h"
#include "app/common/widgets.h"

#include <glib/gi18n.h>

enum { KEY_PIXELS = 28 };

struct _PmPocket {
    GtkBox parent_instance;
    GtkWidget *gems;
    GtkBox *keys;
    PmPortrait *gem, *key_pictures[PM_N_HUES];
    GtkLabel *count;
};

G_DEFINE_FINAL_TYPE(PmPocket, pm_pocket, GTK_TYPE_BOX)

static void pm_pocket_class_init(PmPocketClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(PM_TYPE_PORTRAIT);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("pocket"));
    gtk_widget_class_bind_template_child(widget_class, PmPocket, gems);
    gtk_widget_class_bind_template_child(widget_class, PmPocket, keys);
    gtk_widget_class_bind_template_child(widget_class, PmPocket, gem);
    gtk_widget_class_bind_template_child(widget_class, PmPocket, count);
}

static void pm_pocket_init(PmPocket *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint hue = 0; hue < PM_N_HUES; hue++) {
        self->key_pictures[hue] = pm_portrait_new(KEY_PIXELS);
        gtk_box_append(self->keys, GTK_WIDGET(self->key_pictures[hue]));
    }
}

static void show_gems(PmPocket *self, const PmGame *game, const PmThing *gem, GStrvBuilder *words)
{
    gtk_widget_set_visible(self->gems, gem != NULL);
    if (!gem)
        return;
    guint total = pm_game_count(game, PM_ROLE_PRIZE);
    g_autofree char *count = g_strdup_printf("%u/%u", game->gems, total);
    g_autofree char *text = g_strdup_printf(_("Gems: %u of %u"), game->gems, total);
    pm_portrait_set(self->gem, gem, game->maze);
    gtk_label_set_text(self->count, count);
    pm_set_css_class(self->count, "success", game->gems == total);
    g_strv_builder_add(words, text);
}

static void show_key(PmPortrait *picture, const PmGame *game, const PmThing *key,
                     GStrvBuilder *words)
{
    gtk_widget_set_visible(GTK_WIDGET(picture), key != NULL);
    if (!key)
        return;
    gboolean held = (game->keys & pm_hues_of(key->hue)) != 0;
    /* Translators: a colour. */
    g_autofree char *text =
        g_strdup_printf(held ? _("You have the %s key") : _("The %s key is still to be found"),
                        pm_hue_word(key->hue));
    pm_portrait_set(picture, key, game->maze);
    pm_set_css_class(picture, "missing", !held);
    g_strv_builder_add(words, text);
}

void pm_pocket_show(PmPocket *self, const PmGame *game)
{
    const PmThing *gem = NULL;
    const PmThing *keys[PM_N_HUES] = {NULL};
    gboolean any_key = FALSE;
    for (guint i = 0; game && i < game->thing_count; i++) {
        const PmThing *thing = game->things[i].thing;
        if (thing->kind->role == PM_ROLE_PRIZE)
            gem = thing;
        if (thing->kind->role == PM_ROLE_KEY)
            keys[thing->hue] = thing;
        any_key |= thing->kind->role == PM_ROLE_KEY;
    }
    gtk_widget_set_visible(GTK_WIDGET(self), gem || any_key);
    gtk_widget_set_visible(GTK_WIDGET(self->keys), any_key);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (guint hue = 0; hue < PM_N_HUES; hue++)
        show_key(self->key_pictures[hue], game, keys[hue], words);
    show_gems(self, game, gem, words);
    g_auto(GStrv) lines = g_strv_builder_end(words);
    g_autofree char *text = g_strjoinv("\n", lines);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), text);
    pm_set_accessible_label(self, text);
}
