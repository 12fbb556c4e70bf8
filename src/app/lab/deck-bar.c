#include "app/lab/deck-bar.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/lab/deck-dialog.h"
#include "base/line.h"
#include "formats/format.h"

#include <glib/gi18n.h>

struct _PmDeckBar {
    AdwBin parent_instance;
    GtkLabel *place, *question, *answer;
    GMenu *menu, *own_decks;
    GSimpleActionGroup *actions;
    PmDeckModel *model;
};

G_DEFINE_FINAL_TYPE(PmDeckBar, pm_deck_bar, ADW_TYPE_BIN)

static void say(GtkLabel *label, const char *text)
{
    g_autofree char *line = pm_one_line(text);
    gtk_widget_set_visible(GTK_WIDGET(label), *line != '\0');
    if (g_str_equal(line, gtk_label_get_text(label)))
        return;
    gtk_label_set_text(label, line);
    if (*line && gtk_widget_get_mapped(GTK_WIDGET(label)))
        pm_announce(label, line);
}

static void model_changed(PmDeckBar *self)
{
    const PmDeck *deck = pm_deck_model_get_deck(self->model);
    guint position = pm_deck_model_get_position(self->model);
    gtk_widget_set_visible(GTK_WIDGET(self), deck != NULL);
    pm_set_action_enabled(self->actions, "edit", deck != NULL);
    pm_set_action_enabled(self->actions, "previous", deck && position > 0);
    pm_set_action_enabled(self->actions, "next", deck && position + 1 < deck->slides->len);
    if (!deck)
        return;
    const PmSlide *slide = pm_deck_slide(deck, position);
    /* Translators: a slide's number, how many there are, and its title. */
    g_autofree char *place =
        g_strdup_printf(_("%u of %u: %s"), position + 1, deck->slides->len, pm_slide_title(slide));
    say(self->place, place);
    say(self->question, slide->question);
    say(self->answer, pm_deck_model_get_answer(self->model));
}

static void copied(PmDeckBar *self)
{
    pm_toast(self, _("Your changes are kept as a deck of your own"));
}

static void failed(PmDeckBar *self, const GError *error)
{
    pm_toast(self, _("Your changes can’t be kept safe. %s"), error->message);
}

void pm_deck_bar_open(PmDeckBar *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    if (!pm_deck_model_open(self->model, file, &error))
        pm_report(self, _("Could Not Open the Deck"), error);
}

static void file_chosen(void *view, GFile *file, void *bar)
{
    pm_deck_bar_open(bar, file);
}

static void choose_file(PmDeckBar *self)
{
    pm_choose_file(gtk_widget_get_parent(GTK_WIDGET(self)),
                   &(PmFileRequest){PM_CHOOSE_OPEN, _("Open a Deck"), NULL, _(pm_format_deck.label),
                                    pm_format_deck.suffixes},
                   file_chosen, self, NULL);
}

static void open_own(PmDeckBar *self, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    pm_deck_bar_open(self, file);
}

static void edit(PmDeckBar *self)
{
    pm_deck_dialog_run(GTK_WIDGET(self), self->model);
}

static void add(PmDeckBar *self)
{
    pm_deck_model_add_scene(self->model);
    edit(self);
}

static void begin(PmDeckBar *self)
{
    if (pm_deck_model_get_deck(self->model))
        pm_deck_model_close(self->model);
    add(self);
}

static void previous(PmDeckModel *model)
{
    pm_deck_model_go_to(model, pm_deck_model_get_position(model) - 1);
}

static void next(PmDeckModel *model)
{
    pm_deck_model_go_to(model, pm_deck_model_get_position(model) + 1);
}

static int compare_titles(const void *a, const void *b, void *titles)
{
    return g_utf8_collate(g_hash_table_lookup(titles, a), g_hash_table_lookup(titles, b));
}

static void fill_menu(GtkMenuButton *button, void *data)
{
    PmDeckBar *self = data;
    g_autoptr(GHashTable) titles = pm_deck_model_list(self->model);
    g_autoptr(GList) uris =
        g_list_sort_with_data(g_hash_table_get_keys(titles), compare_titles, titles);
    g_menu_remove_all(self->own_decks);
    for (const GList *uri = uris; uri; uri = uri->next) {
        g_autofree char *line = pm_one_line(g_hash_table_lookup(titles, uri->data));
        g_autoptr(GString) label = g_string_new(line);
        g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "deck.open-own", "s", uri->data);
        g_menu_append_item(self->own_decks, item);
    }
    if (!gtk_menu_button_get_popover(button)) {
        GtkWidget *popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(self->menu));
        gtk_menu_button_set_popover(button, popover);
    }
    pm_name_controls(GTK_WIDGET(gtk_menu_button_get_popover(button)));
}

static void pm_deck_bar_dispose(GObject *object)
{
    PmDeckBar *self = PM_DECK_BAR(object);
    if (self->model) {
        g_signal_handlers_disconnect_by_data(self->model, self);
        g_object_run_dispose(G_OBJECT(self->model)); /* which keeps the last keystrokes */
    }
    g_clear_object(&self->model);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(pm_deck_bar_parent_class)->dispose(object);
}

static void pm_deck_bar_class_init(PmDeckBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_deck_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("deck-bar"));
    gtk_widget_class_bind_template_child(widget_class, PmDeckBar, place);
    gtk_widget_class_bind_template_child(widget_class, PmDeckBar, question);
    gtk_widget_class_bind_template_child(widget_class, PmDeckBar, answer);
    gtk_widget_class_bind_template_child(widget_class, PmDeckBar, menu);
    gtk_widget_class_bind_template_child(widget_class, PmDeckBar, own_decks);
}

static void pm_deck_bar_init(PmDeckBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_simple_action_group_new();
}

static void add_action(PmDeckBar *self, const char *name, const GVariantType *type, GCallback func,
                       void *object)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, type);
    g_signal_connect_object(action, "activate", func, object, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
}

void pm_deck_bar_set_up(PmDeckBar *self, PmLabModel *lab, GtkWidget *view, GtkMenuButton *menu)
{
    g_autoptr(GFile) folder =
        g_file_new_build_filename(g_get_user_data_dir(), "pentamaze", "decks", NULL);
    PmDeckModel *model = self->model = pm_deck_model_new(lab, folder);
    add_action(self, "built-in", NULL, G_CALLBACK(pm_deck_model_open_built_in), model);
    add_action(self, "close", NULL, G_CALLBACK(pm_deck_model_close), model);
    add_action(self, "forward", NULL, G_CALLBACK(pm_deck_model_forward), model);
    add_action(self, "back", NULL, G_CALLBACK(pm_deck_model_back), model);
    add_action(self, "previous", NULL, G_CALLBACK(previous), model);
    add_action(self, "next", NULL, G_CALLBACK(next), model);
    add_action(self, "open", NULL, G_CALLBACK(choose_file), self);
    add_action(self, "open-own", G_VARIANT_TYPE_STRING, G_CALLBACK(open_own), self);
    add_action(self, "new", NULL, G_CALLBACK(begin), self);
    add_action(self, "add", NULL, G_CALLBACK(add), self);
    add_action(self, "edit", NULL, G_CALLBACK(edit), self);
    gtk_widget_insert_action_group(view, "deck", G_ACTION_GROUP(self->actions));
    gtk_menu_button_set_create_popup_func(menu, fill_menu, self, NULL);
    g_signal_connect_swapped(model, "changed", G_CALLBACK(model_changed), self);
    g_signal_connect_swapped(model, "copied", G_CALLBACK(copied), self);
    g_signal_connect_swapped(model, "failed", G_CALLBACK(failed), self);
    model_changed(self);
}
