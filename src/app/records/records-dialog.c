#include "app/records/records-dialog.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "base/line.h"
#include "game/run.h"
#include "session/jobs.h"
#include "session/play/record-tables.h"
#include "store/standings.h"

#include <glib/gi18n.h>

struct _PmRecordsDialog {
    PmDialog parent_instance;
    AdwComboRow *chooser;
    GtkListBox *list;
    GtkLabel *notice;
    GtkWidget *clear;
    GtkCheckButton *every_run;
    PmDocument *document;
    GPtrArray *tables; /* of PmTable; NULL until they are read */
};

G_DEFINE_FINAL_TYPE(PmRecordsDialog, pm_records_dialog, PM_TYPE_DIALOG)

static guint cleared_signal;

static const PmTable *chosen_table(PmRecordsDialog *self)
{
    guint index = adw_combo_row_get_selected(self->chooser);
    return self->tables && index < self->tables->len ? self->tables->pdata[index] : NULL;
}

static void set_text(GtkBuilder *builder, const char *id, const char *text)
{
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, id)), text);
}

static void add_row(PmRecordsDialog *self, guint rank, const PmRecord *record)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PM_UI("record-row"));
    g_autofree char *number = g_strdup_printf("%u", rank);
    g_autofree char *time = pm_time_text(record->ticks);
    g_autofree char *date = pm_record_date_text(record);
    g_autofree char *name = pm_one_line(record->player);
    const char *player = *name ? name : _("Player");
    const char *mark = record->assisted ? _("With help") : "";
    set_text(builder, "rank", number);
    set_text(builder, "player", player);
    set_text(builder, "mark", mark);
    set_text(builder, "date", date);
    set_text(builder, "time", time);
    GtkWidget *row = GTK_WIDGET(gtk_builder_get_object(builder, "row"));
    g_autofree char *spoken =
        g_strjoin(", ", number, player, time, date, record->assisted ? mark : NULL, NULL);
    pm_set_accessible_label(row, spoken);
    gtk_list_box_append(self->list, row);
}

static void show_table(PmRecordsDialog *self)
{
    const PmTable *table = chosen_table(self);
    if (!table)
        return;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    gboolean every_run = gtk_check_button_get_active(self->every_run);
    g_autoptr(GPtrArray) rows =
        every_run ? g_ptr_array_ref(table->records) : pm_standings_of(table);
    guint count = rows->len;
    for (guint i = 0; i < count; i++)
        add_row(self, pm_standings_place(rows, i), rows->pdata[i]);
    gtk_widget_set_visible(GTK_WIDGET(self->every_run), count > 0);
    gtk_label_set_text(self->notice, table->problem
                                         ? table->problem
                                         : _("No records yet. Reach the goal to set one!"));
    gtk_widget_set_visible(GTK_WIDGET(self->notice), count == 0);
    gtk_widget_set_visible(GTK_WIDGET(self->list), count > 0);
    gtk_widget_set_sensitive(self->clear, count > 0 || table->problem);
}

typedef struct {
    char *folder, *title;
    PmMaze *maze;
    char *key;         /* of the table to show, or NULL */
    gboolean clearing; /* that table first */
    GPtrArray *tables;
} Reading;

static void reading_free(void *data)
{
    Reading *reading = data;
    g_free(reading->folder);
    g_free(reading->title);
    pm_maze_free(reading->maze);
    g_free(reading->key);
    g_clear_pointer(&reading->tables, g_ptr_array_unref);
    g_free(reading);
}

static gboolean read_tables(void *data, PmProgress *progress, GError **error)
{
    Reading *reading = data;
    if (reading->clearing && !pm_records_clear(reading->folder, reading->key, error))
        return FALSE;
    reading->tables = pm_tables_gather(reading->folder, reading->maze, reading->title, error);
    return reading->tables != NULL;
}

static void tables_read(void *owner, void *data, const GError *error)
{
    PmRecordsDialog *self = owner;
    Reading *reading = data;
    if (pm_report(self,
                  reading->clearing ? _("Could Not Clear the Records")
                                    : _("Could Not Read the Records"),
                  error))
        return;
    g_clear_pointer(&self->tables, g_ptr_array_unref);
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    guint chosen = 0;
    for (guint i = 0; i < reading->tables->len; i++) {
        const PmTable *table = reading->tables->pdata[i];
        gtk_string_list_append(titles, table->title);
        if (g_strcmp0(table->key, reading->key) == 0)
            chosen = i;
    }
    adw_combo_row_set_model(self->chooser, G_LIST_MODEL(titles));
    adw_combo_row_set_selected(self->chooser, chosen);
    self->tables = g_steal_pointer(&reading->tables);
    show_table(self);
    if (reading->clearing)
        g_signal_emit(self, cleared_signal, 0);
}

static void reload(PmRecordsDialog *self, const char *key, gboolean clearing)
{
    static const PmJobKind kind = {.in_order = TRUE,
                                   .uncancellable = TRUE,
                                   .work = read_tables,
                                   .done = tables_read,
                                   .free_data = reading_free};
    Reading reading = {g_strdup(pm_library_get_folder(pm_document_get_library(self->document))),
                       g_strdup(pm_document_get_title(self->document)),
                       pm_maze_copy(pm_document_get_maze(self->document)), g_strdup(key), clearing};
    pm_job_start(&kind, self, g_memdup2(&reading, sizeof reading), NULL);
}

static void clear_answered(void *self, const char *answer, void *key)
{
    if (g_str_equal(answer, "clear"))
        reload(self, key, TRUE);
}

static void ask_to_clear(PmRecordsDialog *self)
{
    const PmTable *table = chosen_table(self);
    const PmAnswer answers[] = {
        {"cancel", _("_Cancel")}, {"clear", _("C_lear Records"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    g_autofree char *body = g_strdup_printf(
        _("The times of “%s” and their ghost will be gone for good."), table->title);
    pm_ask(self, _("Clear These Records?"),
           table->problem ? _("The unreadable file is set aside, and a new table begins.") : body,
           answers, clear_answered, g_strdup(table->key), g_free);
}

static void pm_records_dialog_dispose(GObject *object)
{
    PmRecordsDialog *self = PM_RECORDS_DIALOG(object);
    g_clear_pointer(&self->tables, g_ptr_array_unref);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(pm_records_dialog_parent_class)->dispose(object);
}

static void pm_records_dialog_class_init(PmRecordsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_records_dialog_dispose;
    cleared_signal = g_signal_new("cleared", PM_TYPE_RECORDS_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("records-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmRecordsDialog, chooser);
    gtk_widget_class_bind_template_child(widget_class, PmRecordsDialog, list);
    gtk_widget_class_bind_template_child(widget_class, PmRecordsDialog, notice);
    gtk_widget_class_bind_template_child(widget_class, PmRecordsDialog, clear);
    gtk_widget_class_bind_template_child(widget_class, PmRecordsDialog, every_run);
    gtk_widget_class_bind_template_callback(widget_class, show_table);
    gtk_widget_class_bind_template_callback(widget_class, ask_to_clear);
}

static void pm_records_dialog_init(PmRecordsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

PmRecordsDialog *pm_records_dialog_new(PmDocument *document, const char *key)
{
    PmRecordsDialog *self = g_object_new(PM_TYPE_RECORDS_DIALOG, NULL);
    self->document = g_object_ref(document);
    reload(self, key, FALSE);
    return self;
}
