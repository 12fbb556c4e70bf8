#include "app/journey/player-button.h"

#include "app/common/widgets.h"
#include "base/line.h"
#include "store/records.h"

#include <glib/gi18n.h>

struct _PmPlayerButton {
    AdwBin parent_instance;
    GtkMenuButton *button;
    AdwAvatar *avatar;
    GtkLabel *label;
    GtkWidget *known, *add;
    GtkListBox *list;
    GtkEntry *name;
    PmRoster *roster;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(PmPlayerButton, pm_player_button, ADW_TYPE_BIN)

static void choose(PmPlayerButton *self, const char *name)
{
    g_autofree char *kept = g_strdup(name);
    gtk_menu_button_popdown(self->button);
    gtk_editable_set_text(GTK_EDITABLE(self->name), "");
    pm_roster_choose(self->roster, kept);
    g_signal_emit(self, chosen_signal, 0);
}

static void row_activated(PmPlayerButton *self, GtkListBoxRow *row)
{
    choose(self, g_object_get_data(G_OBJECT(row), "player"));
}

static void name_changed(PmPlayerButton *self)
{
    g_autofree char *name = pm_one_line(gtk_editable_get_text(GTK_EDITABLE(self->name)));
    gtk_widget_set_sensitive(self->add, *name != '\0');
}

static void name_entered(PmPlayerButton *self)
{
    if (gtk_widget_get_sensitive(self->add))
        choose(self, gtk_editable_get_text(GTK_EDITABLE(self->name)));
}

static void remove_clicked(PmPlayerButton *self, GtkWidget *button)
{
    GtkWidget *row = gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    pm_roster_remove(self->roster, g_object_get_data(G_OBJECT(row), "player"));
}

static void add_row(PmPlayerButton *self, const char *player, gboolean present, gboolean removable)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PM_UI("player-row"));
    GObject *row = gtk_builder_get_object(builder, "row");
    GObject *remove = gtk_builder_get_object(builder, "remove");
    g_autofree char *name = pm_one_line(player);
    g_autofree char *removal = g_strdup_printf(_("Remove %s"), name);
    g_object_set_data_full(row, "player", g_strdup(player), g_free);
    g_object_set(gtk_builder_get_object(builder, "avatar"), "text", name, NULL);
    g_object_set(gtk_builder_get_object(builder, "name"), "label", name, NULL);
    g_object_set(gtk_builder_get_object(builder, "tick"), "visible", present, NULL);
    g_object_set(remove, "visible", removable, "tooltip-text", removal, NULL);
    g_signal_connect_object(remove, "clicked", G_CALLBACK(remove_clicked), self, G_CONNECT_SWAPPED);
    pm_set_accessible_label(row, name);
    pm_set_accessible_label(remove, removal);
    gtk_list_box_append(self->list, GTK_WIDGET(row));
}

static void fill_list(PmPlayerButton *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    const char *present = pm_roster_get_player(self->roster);
    const GArray *players = pm_roster_get_players(self->roster);
    gboolean listed = !*present;
    for (guint i = 0; i < players->len; i++) {
        const PmPlayer *player = &g_array_index(players, PmPlayer, i);
        gboolean is_present = pm_players_are_same(player->name, present);
        add_row(self, player->name, is_present, !is_present && !player->has_won);
        listed |= is_present;
    }
    if (!listed)
        add_row(self, present, TRUE, FALSE);
    gtk_widget_set_visible(self->known, gtk_list_box_get_row_at_index(self->list, 0) != NULL);
}

static void roster_changed(PmPlayerButton *self)
{
    g_autofree char *name = pm_one_line(pm_roster_get_player(self->roster));
    g_autofree char *spoken = g_strdup_printf(_("Player: %s"), name);
    adw_avatar_set_text(self->avatar, name);
    adw_avatar_set_show_initials(self->avatar, *name != '\0');
    gtk_label_set_text(self->label, *name ? name : _("Who Is Playing?"));
    pm_name_menu_button(self->button, *name ? spoken : _("Who Is Playing?"));
    if (gtk_widget_get_visible(GTK_WIDGET(gtk_menu_button_get_popover(self->button))))
        fill_list(self);
}

static void about_to_open(GtkMenuButton *button, void *player_button)
{
    fill_list(player_button);
}

static void pm_player_button_finalize(GObject *object)
{
    g_clear_object(&PM_PLAYER_BUTTON(object)->roster);
    G_OBJECT_CLASS(pm_player_button_parent_class)->finalize(object);
}

static void pm_player_button_class_init(PmPlayerButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_player_button_finalize;
    chosen_signal = g_signal_new("chosen", PM_TYPE_PLAYER_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("player-button"));
    gtk_widget_class_bind_template_child(widget_class, PmPlayerButton, button);
    gtk_widget_class_bind_template_child(widget_class, PmPlayerButton, avatar);
    gtk_widget_class_bind_template_child(widget_class, PmPlayerButton, label);
    gtk_widget_class_bind_template_child(widget_class, PmPlayerButton, known);
    gtk_widget_class_bind_template_child(widget_class, PmPlayerButton, list);
    gtk_widget_class_bind_template_child(widget_class, PmPlayerButton, name);
    gtk_widget_class_bind_template_child(widget_class, PmPlayerButton, add);
    gtk_widget_class_bind_template_callback(widget_class, row_activated);
    gtk_widget_class_bind_template_callback(widget_class, name_changed);
    gtk_widget_class_bind_template_callback(widget_class, name_entered);
}

static void pm_player_button_init(PmPlayerButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(self->name, PM_LONGEST_PLAYER_NAME);
}

void pm_player_button_set_roster(PmPlayerButton *self, PmRoster *roster)
{
    self->roster = g_object_ref(roster);
    gtk_menu_button_set_create_popup_func(self->button, about_to_open, self, NULL);
    g_signal_connect_object(roster, "changed", G_CALLBACK(roster_changed), self, G_CONNECT_SWAPPED);
    roster_changed(self);
}
