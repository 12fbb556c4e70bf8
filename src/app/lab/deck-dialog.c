#include "app/lab/deck-dialog.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "base/line.h"
#include "formats/deck-file.h"
#include "formats/file.h"
#include "formats/format.h"

#include <glib/gi18n.h>

struct _PmDeckDialog {
    PmDialog parent_instance;
    GtkEditable *name, *heading, *question, *answer;
    GtkCheckButton *hidden;
    GtkListBox *slides;
    GtkWidget *up, *down, *remove, *delete;
    PmDeckModel *model;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(PmDeckDialog, pm_deck_dialog, PM_TYPE_DIALOG)

static void show_rows(PmDeckDialog *self, const PmDeck *deck)
{
    GtkListBoxRow *row;
    while ((row = gtk_list_box_get_row_at_index(self->slides, (int)deck->slides->len)))
        gtk_list_box_remove(self->slides, GTK_WIDGET(row));
    for (guint i = 0; i < deck->slides->len; i++) {
        if (!gtk_list_box_get_row_at_index(self->slides, (int)i))
            gtk_list_box_append(self->slides,
                                g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                             PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
        const PmSlide *slide = pm_deck_slide(deck, i);
        g_autofree char *line = pm_one_line(
            !*slide->title && *slide->question ? slide->question : pm_slide_title(slide));
        g_autofree char *text = g_strdup_printf("%u. %s", i + 1, line);
        row = gtk_list_box_get_row_at_index(self->slides, (int)i);
        gtk_label_set_text(GTK_LABEL(gtk_list_box_row_get_child(row)), text);
        pm_set_accessible_label(row, text);
    }
}

static void model_changed(PmDeckDialog *self)
{
    const PmDeck *deck = pm_deck_model_get_deck(self->model);
    guint position = pm_deck_model_get_position(self->model);
    if (!deck)
        return;
    self->showing = TRUE;
    show_rows(self, deck);
    gtk_list_box_select_row(self->slides,
                            gtk_list_box_get_row_at_index(self->slides, (int)position));
    gtk_widget_set_sensitive(self->up, position > 0);
    gtk_widget_set_sensitive(self->down, position + 1 < deck->slides->len);
    gtk_widget_set_sensitive(self->remove, deck->slides->len > 1);
    gtk_widget_set_visible(self->delete, pm_deck_model_is_own(self->model));
    self->showing = FALSE;
}

/* Only when the slide is another, so that what is being typed stays as it is. */
static void show_texts(PmDeckDialog *self)
{
    const PmDeck *deck = pm_deck_model_get_deck(self->model);
    const PmSlide *slide = pm_deck_slide(deck, pm_deck_model_get_position(self->model));
    self->showing = TRUE;
    gtk_editable_set_text(self->name, deck->title);
    gtk_editable_set_text(self->heading, slide->title);
    gtk_editable_set_text(self->question, slide->question);
    gtk_editable_set_text(self->answer, slide->answer);
    gtk_check_button_set_active(self->hidden, slide->hidden);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->heading), _(slide->scene.lesson->title));
    self->showing = FALSE;
}

static void row_selected(PmDeckDialog *self, GtkListBoxRow *row)
{
    if (self->showing || !row)
        return;
    pm_deck_model_go_to(self->model, (guint)gtk_list_box_row_get_index(row));
    show_texts(self);
}

static void name_typed(PmDeckDialog *self)
{
    if (!self->showing)
        pm_deck_model_rename(self->model, gtk_editable_get_text(self->name));
}

static void slide_typed(PmDeckDialog *self)
{
    if (!self->showing)
        pm_deck_model_describe(self->model, gtk_editable_get_text(self->heading),
                               gtk_editable_get_text(self->question),
                               gtk_editable_get_text(self->answer),
                               gtk_check_button_get_active(self->hidden));
}

static void move_clicked(PmDeckDialog *self, GtkWidget *button)
{
    pm_deck_model_move(self->model, button == self->up ? -1 : 1);
}

static void remove_clicked(PmDeckDialog *self)
{
    pm_deck_model_remove(self->model);
    show_texts(self);
}

static void replace_clicked(PmDeckDialog *self)
{
    pm_deck_model_replace_scene(self->model);
    gtk_window_close(GTK_WINDOW(self));
}

static void file_chosen(void *dialog, GFile *file, void *unused)
{
    g_autoptr(GError) error = NULL;
    if (!pm_deck_file_save(pm_deck_model_get_deck(PM_DECK_DIALOG(dialog)->model), file, NULL,
                           &error))
        pm_report(dialog, _("Could Not Save the Deck"), error);
}

static void save_clicked(PmDeckDialog *self)
{
    g_autofree char *name = pm_file_name_for(pm_deck_model_get_deck(self->model)->title, ".deck");
    pm_choose_file(self,
                   &(PmFileRequest){PM_CHOOSE_SAVE, _("Save the Deck as a File"), name,
                                    _(pm_format_deck.label), pm_format_deck.suffixes},
                   file_chosen, NULL, NULL);
}

static void delete_answered(void *dialog, const char *answer, void *unused)
{
    g_autoptr(GError) error = NULL;
    if (!g_str_equal(answer, "delete"))
        return;
    if (pm_deck_model_delete(PM_DECK_DIALOG(dialog)->model, &error))
        gtk_window_close(dialog);
    else
        pm_report(dialog, _("Could Not Delete the Deck"), error);
}

static void delete_clicked(PmDeckDialog *self)
{
    const PmAnswer answers[] = {
        {"cancel", _("_Cancel")}, {"delete", _("_Delete"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    pm_ask(self, _("Delete This Deck?"), _("Its scenes and questions can’t be brought back."),
           answers, delete_answered, NULL, NULL);
}

static void pm_deck_dialog_dispose(GObject *object)
{
    PM_DECK_DIALOG(object)->showing = TRUE;
    g_clear_object(&PM_DECK_DIALOG(object)->model);
    G_OBJECT_CLASS(pm_deck_dialog_parent_class)->dispose(object);
}

static void pm_deck_dialog_class_init(PmDeckDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_deck_dialog_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("deck-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmDeckDialog, name);
    gtk_widget_class_bind_template_child(widget_class, PmDeckDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, PmDeckDialog, question);
    gtk_widget_class_bind_template_child(widget_class, PmDeckDialog, answer);
    gtk_widget_class_bind_template_child(widget_class, PmDeckDialog, hidden);
    gtk_widget_class_bind_template_child(widget_class, PmDeckDialog, slides);
    gtk_widget_class_bind_template_child(widget_class, PmDeckDialog, up);
    gtk_widget_class_bind_template_child(widget_class, PmDeckDialog, down);
    gtk_widget_class_bind_template_child(widget_class, PmDeckDialog, remove);
    gtk_widget_class_bind_template_child(widget_class, PmDeckDialog, delete);
    gtk_widget_class_bind_template_callback(widget_class, row_selected);
    gtk_widget_class_bind_template_callback(widget_class, name_typed);
    gtk_widget_class_bind_template_callback(widget_class, slide_typed);
    gtk_widget_class_bind_template_callback(widget_class, move_clicked);
    gtk_widget_class_bind_template_callback(widget_class, remove_clicked);
    gtk_widget_class_bind_template_callback(widget_class, replace_clicked);
    gtk_widget_class_bind_template_callback(widget_class, save_clicked);
    gtk_widget_class_bind_template_callback(widget_class, delete_clicked);
}

static void pm_deck_dialog_init(PmDeckDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_deck_dialog_run(GtkWidget *parent, PmDeckModel *model)
{
    PmDeckDialog *self = g_object_new(PM_TYPE_DECK_DIALOG, NULL);
    self->model = g_object_ref(model);
    g_signal_connect_object(model, "changed", G_CALLBACK(model_changed), self, G_CONNECT_SWAPPED);
    model_changed(self);
    show_texts(self);
    pm_dialog_present(self, parent);
    gtk_widget_grab_focus(GTK_WIDGET(self->question));
}
