#include "app/lab/working-panel.h"

#include "app/common/widgets.h"
#include "app/lab/step-row.h"

struct _PmWorkingPanel {
    AdwBin parent_instance;
    GtkBox *rows;
    GtkAdjustment *scroll;
    PmLabModel *model; /* the rows keep it alive */
    int n_rows;
    /* What was on show after the last change. */
    const PmLesson *lesson;
    int steps, mistake, known;
    guint following; /* a tick callback */
    gboolean laid_out;
};

G_DEFINE_FINAL_TYPE(PmWorkingPanel, pm_working_panel, ADW_TYPE_BIN)

static gboolean scroll_to_newest(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    PmWorkingPanel *self = PM_WORKING_PANEL(widget);
    /* A frame's ticks come before its layout, so the row has its place on the second. */
    if (!self->laid_out) {
        self->laid_out = TRUE;
        return G_SOURCE_CONTINUE;
    }
    self->following = 0;
    GtkWidget *row = gtk_widget_get_last_child(GTK_WIDGET(self->rows));
    while (row && !gtk_widget_get_visible(row))
        row = gtk_widget_get_prev_sibling(row);
    /* Of hidden results, the one that was just revealed; the next follows below it. */
    for (int i = pm_lab_model_count_shown(self->model); row && self->known > 0 && i > self->known;
         i--)
        row = gtk_widget_get_prev_sibling(row);
    graphene_rect_t bounds;
    if (row && gtk_widget_compute_bounds(row, GTK_WIDGET(self->rows), &bounds))
        gtk_adjustment_set_value(self->scroll, bounds.origin.y);
    return G_SOURCE_REMOVE;
}

static void follow_newest(PmWorkingPanel *self)
{
    self->laid_out = FALSE;
    if (!self->following)
        self->following =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_newest, NULL, NULL);
}

static void model_changed(PmWorkingPanel *self)
{
    const PmScene *scene = pm_lab_model_get_scene(self->model);
    PmReveal reveal = pm_lab_model_get_reveal(self->model);
    int steps = reveal.steps;
    int known = reveal.hidden ? reveal.known : 0;
    while (self->n_rows < pm_lab_model_count_shown(self->model))
        gtk_box_append(self->rows, pm_step_row_new(self->model, self->n_rows++));
    if (scene->lesson != self->lesson || (reveal.hidden && known < self->known))
        gtk_adjustment_set_value(self->scroll, 0);
    else if (steps != self->steps || known != self->known ||
             (scene->mistake != self->mistake && scene->mistake != PM_NO_MISTAKE))
        follow_newest(self);
    self->lesson = scene->lesson;
    self->steps = steps;
    self->known = known;
    self->mistake = scene->mistake;
}

void pm_working_panel_show_newest(PmWorkingPanel *self)
{
    if (pm_lab_model_has_more_steps(self->model))
        follow_newest(self);
}

void pm_working_panel_set_model(PmWorkingPanel *self, PmLabModel *model)
{
    self->model = model;
    g_signal_connect_object(model, "changed", G_CALLBACK(model_changed), self, G_CONNECT_SWAPPED);
    model_changed(self);
}

static void pm_working_panel_class_init(PmWorkingPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("working-panel"));
    gtk_widget_class_bind_template_child(widget_class, PmWorkingPanel, rows);
    gtk_widget_class_bind_template_child(widget_class, PmWorkingPanel, scroll);
}

static void pm_working_panel_init(PmWorkingPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
