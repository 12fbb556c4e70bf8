#include "app/records/class-board.h"

#include "app/common/compat.h"
#include "app/common/output.h"
#include "app/common/widgets.h"
#include "app/import/transfer.h"
#include "app/journey/star-row.h"
#include "base/line.h"
#include "formats/format.h"
#include "session/play/class-race.h"

#include <glib/gi18n.h>

#define BOARD_KEY "pm-class-board"
/* More names than fill a column of a 1024 × 768 projector get another, and smaller type. */
enum { ROWS_A_COLUMN = 10, MOST_COLUMNS = 3, FIRST_COUNT = 5 };

struct _PmClassBoard {
    PmDialog parent_instance;
    GtkLabel *maze_name, *code, *news, *problems, *count;
    GtkBox *columns;
    GtkWidget *empty, *problem_box, *export;
    PmClassRace *race;
    guint timer;
    int next_count;
};

G_DEFINE_FINAL_TYPE(PmClassBoard, pm_class_board, PM_TYPE_DIALOG)

static GtkWidget *make_row(const GPtrArray *standings, guint number)
{
    const PmRecord *record = standings->pdata[number];
    guint place = pm_standings_place(standings, number);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PM_UI("class-row"));
    g_autofree char *place_text = g_strdup_printf("%u", place);
    g_autofree char *name = pm_one_line(record->player);
    g_autofree char *time = pm_best_time_text(record->ticks);
    g_object_set(gtk_builder_get_object(builder, "place"), "label", place_text, NULL);
    g_object_set(gtk_builder_get_object(builder, "name"), "label", *name ? name : _("Player"),
                 NULL);
    g_object_set(gtk_builder_get_object(builder, "help"), "visible", record->assisted, NULL);
    g_object_set(gtk_builder_get_object(builder, "time"), "label", time, NULL);
    GtkWidget *row = GTK_WIDGET(gtk_builder_get_object(builder, "row"));
    pm_set_css_class(row, "medal", place <= 3 && !record->assisted);
    return g_object_ref(row);
}

static void show_standings(PmClassBoard *self, const GPtrArray *standings)
{
    for (GtkWidget *column; (column = gtk_widget_get_first_child(GTK_WIDGET(self->columns)));)
        gtk_box_remove(self->columns, column);
    guint columns = CLAMP((standings->len + ROWS_A_COLUMN - 1) / ROWS_A_COLUMN, 1, MOST_COLUMNS);
    guint rows = (standings->len + columns - 1) / columns;
    GtkBox *column = NULL;
    for (guint i = 0; i < standings->len; i++) {
        if (i % rows == 0) {
            column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
            gtk_box_append(self->columns, GTK_WIDGET(column));
        }
        g_autoptr(GtkWidget) row = make_row(standings, i);
        gtk_box_append(column, row);
    }
    pm_set_css_class(self->columns, "crowded", columns == MOST_COLUMNS);
    gtk_widget_set_visible(self->empty, standings->len == 0);
    gtk_widget_set_sensitive(self->export, standings->len > 0);
}

static void show_marking(PmClassBoard *self, const PmClassTable *table)
{
    g_autofree char *news =
        g_strdup_printf(_("Checked by playing them again: %u accepted, %u not accepted"),
                        table->accepted, table->refused);
    g_autoptr(GString) problems = g_string_new(NULL);
    for (guint i = 0; i < table->problems->len; i++)
        g_string_append_printf(problems, "%s%s", i ? "\n" : "", (char *)table->problems->pdata[i]);
    gtk_label_set_text(self->news, news);
    gtk_label_set_text(self->problems, problems->str);
    gtk_widget_set_visible(self->problem_box, table->problems->len > 0);
    pm_announce(self, news);
}

static void show_table(PmClassBoard *self)
{
    const PmClassTable *table = pm_class_race_get_table(self->race);
    gtk_label_set_text(self->maze_name, table->title);
    gtk_label_set_text(self->code, table->code);
    gtk_widget_set_visible(GTK_WIDGET(self->code), *table->code != '\0');
    show_standings(self, table->standings);
    if (table->marked)
        show_marking(self, table);
}

static void show_failure(PmClassBoard *self, const char *heading, const GError *error)
{
    pm_report(self, heading, error);
}

static gboolean count_on(void *data)
{
    PmClassBoard *self = data;
    int count = self->next_count--;
    gtk_widget_set_visible(GTK_WIDGET(self->count), count >= 0);
    if (count < 0) {
        self->timer = 0;
        return G_SOURCE_REMOVE;
    }
    g_autofree char *text = count > 0 ? g_strdup_printf("%d", count) : g_strdup(_("Go!"));
    gtk_label_set_text(self->count, text);
    pm_set_css_class(self->count, "odd", count % 2 == 1);
    pm_set_css_class(self->count, "go", count == 0);
    pm_announce(self, text);
    return G_SOURCE_CONTINUE;
}

static void count_down(PmClassBoard *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->next_count = FIRST_COUNT;
    count_on(self);
    self->timer = g_timeout_add(1000, count_on, self);
}

static void folder_chosen(void *board, GFile *folder, void *unused)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_ptr_array_add(files, folder);
    pm_class_race_hand_in(PM_CLASS_BOARD(board)->race, files);
}

static void add_clicked(PmClassBoard *self)
{
    PmFileRequest request = {PM_CHOOSE_FOLDER, _("Choose the Folder with the Results")};
    pm_choose_file(self, &request, folder_chosen, NULL, NULL);
}

static void dropped(void *board, const GPtrArray *files, GBytes *bytes, const GError *error)
{
    if (files)
        pm_class_race_hand_in(PM_CLASS_BOARD(board)->race, files);
    else if (!pm_report(board, _("Could Not Read the Records"), error))
        gtk_label_set_text(PM_CLASS_BOARD(board)->news, _("Drop the pupils’ result files here."));
}

static void export_clicked(PmClassBoard *self)
{
    const PmClassTable *table = pm_class_race_get_table(self->race);
    g_autoptr(GBytes) csv = pm_standings_print_csv(table->standings);
    pm_export_bytes(self, table->title, &pm_format_csv, csv);
}

static void toggle_fullscreen(GtkWindow *self)
{
    g_object_set(self, "fullscreened", !gtk_window_is_fullscreen(self), NULL);
}

static gboolean fullscreen_pressed(GtkWidget *self, GVariant *arguments, void *unused)
{
    toggle_fullscreen(GTK_WINDOW(self));
    return TRUE;
}

static void pm_class_board_dispose(GObject *object)
{
    PmClassBoard *self = PM_CLASS_BOARD(object);
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
    if (window)
        g_object_set_data(G_OBJECT(window), BOARD_KEY, NULL);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->race);
    G_OBJECT_CLASS(pm_class_board_parent_class)->dispose(object);
}

static void pm_class_board_class_init(PmClassBoardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_class_board_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("class-board"));
    gtk_widget_class_bind_template_child(widget_class, PmClassBoard, maze_name);
    gtk_widget_class_bind_template_child(widget_class, PmClassBoard, code);
    gtk_widget_class_bind_template_child(widget_class, PmClassBoard, news);
    gtk_widget_class_bind_template_child(widget_class, PmClassBoard, problems);
    gtk_widget_class_bind_template_child(widget_class, PmClassBoard, count);
    gtk_widget_class_bind_template_child(widget_class, PmClassBoard, columns);
    gtk_widget_class_bind_template_child(widget_class, PmClassBoard, empty);
    gtk_widget_class_bind_template_child(widget_class, PmClassBoard, problem_box);
    gtk_widget_class_bind_template_child(widget_class, PmClassBoard, export);
    gtk_widget_class_bind_template_callback(widget_class, count_down);
    gtk_widget_class_bind_template_callback(widget_class, add_clicked);
    gtk_widget_class_bind_template_callback(widget_class, export_clicked);
    gtk_widget_class_bind_template_callback(widget_class, toggle_fullscreen);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F11, 0, fullscreen_pressed, NULL);
}

static void pm_class_board_init(PmClassBoard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_transfer_accept_drops(self, dropped);
}

void pm_class_board_show(GtkWidget *window, PmSession *session, const GPtrArray *files)
{
    PmClassBoard *self = g_object_get_data(G_OBJECT(window), BOARD_KEY);
    if (!self) {
        self = g_object_new(PM_TYPE_CLASS_BOARD, NULL);
        self->race = pm_class_race_new(session);
        g_signal_connect_swapped(self->race, "changed", G_CALLBACK(show_table), self);
        g_signal_connect_swapped(self->race, "failed", G_CALLBACK(show_failure), self);
        g_object_set_data(G_OBJECT(window), BOARD_KEY, self);
        pm_dialog_present(self, window);
    }
    if (files)
        pm_class_race_hand_in(self->race, files);
}
