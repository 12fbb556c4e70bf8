#include "app/lab/step-row.h"

#include "app/common/widgets.h"
#include "lab/formula.h"
#include "render/lab/steps.h"

#include <math.h>

enum { LEAST_WIDTH = 240 };

struct _PmStepRow {
    GtkWidget parent_instance;
    PmLabModel *model;
    int number;
    char *text; /* with `em`, what the row was last laid out for */
    double em;
};

G_DEFINE_FINAL_TYPE(PmStepRow, pm_step_row, GTK_TYPE_WIDGET)

static gboolean is_shown(PmStepRow *self)
{
    return self->number < pm_lab_model_count_shown(self->model);
}

static int paint(PmStepRow *self, cairo_t *cr, int width)
{
    if (!is_shown(self))
        return 0;
    return (int)ceil(pm_paint_step(cr, pm_lab_model_get_working(self->model), self->number, width,
                                   self->em, pm_current_palette()));
}

static GtkSizeRequestMode pm_step_row_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void pm_step_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = LEAST_WIDTH;
    else
        *minimum = for_size < 0 ? 0 : paint(PM_STEP_ROW(widget), NULL, for_size);
    *natural = *minimum;
}

static void pm_step_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PmStepRow *self = PM_STEP_ROW(widget);
    graphene_rect_t bounds;
    graphene_rect_init(&bounds, 0, 0, (float)gtk_widget_get_width(widget),
                       (float)gtk_widget_get_height(widget));
    /* Italics and the frames of results reach a little into the padding. */
    graphene_rect_inset(&bounds, (float)-self->em / 3, (float)-self->em / 3);
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    paint(self, cr, gtk_widget_get_width(widget));
}

static void model_changed(PmStepRow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_visible(widget, is_shown(self));
    if (!is_shown(self))
        return;
    const PmWorking *working = pm_lab_model_get_working(self->model);
    const PmStep *step = &g_array_index(working->steps, PmStep, self->number);
    PmReveal reveal = pm_lab_model_get_reveal(self->model);
    pm_set_css_class(self, "pointed", reveal.highlight == self->number);
    pm_set_css_class(self, "mistake", step->mistake);
    if (working->parabola.step == self->number)
        gtk_widget_queue_draw(widget);

    g_autofree char *text = pm_step_to_text(step);
    double em = pm_lab_model_get_em(self->model);
    if (em == self->em && g_strcmp0(text, self->text) == 0)
        return;
    self->em = em;
    g_free(self->text);
    self->text = g_steal_pointer(&text);
    pm_set_accessible_label(self, self->text);
    gtk_widget_queue_resize(widget);
}

static void point(PmStepRow *self)
{
    PmReveal reveal = pm_lab_model_get_reveal(self->model);
    reveal.highlight = self->number;
    pm_lab_model_set_reveal(self->model, reveal);
}

static void stop_pointing(PmStepRow *self)
{
    PmReveal reveal = pm_lab_model_get_reveal(self->model);
    if (reveal.highlight != self->number)
        return;
    reveal.highlight = -1;
    pm_lab_model_set_reveal(self->model, reveal);
}

static void pm_step_row_finalize(GObject *object)
{
    PmStepRow *self = PM_STEP_ROW(object);
    g_clear_object(&self->model);
    g_free(self->text);
    G_OBJECT_CLASS(pm_step_row_parent_class)->finalize(object);
}

static void pm_step_row_class_init(PmStepRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_step_row_finalize;
    widget_class->get_request_mode = pm_step_row_get_request_mode;
    widget_class->measure = pm_step_row_measure;
    widget_class->snapshot = pm_step_row_snapshot;
    gtk_widget_class_set_css_name(widget_class, "step");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("step-row"));
    gtk_widget_class_bind_template_callback(widget_class, point);
    gtk_widget_class_bind_template_callback(widget_class, stop_pointing);
}

static void pm_step_row_init(PmStepRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_watch_palette(self, G_CALLBACK(gtk_widget_queue_draw));
}

GtkWidget *pm_step_row_new(PmLabModel *model, int number)
{
    PmStepRow *self = g_object_new(PM_TYPE_STEP_ROW, NULL);
    self->model = g_object_ref(model);
    self->number = number;
    g_signal_connect_object(model, "changed", G_CALLBACK(model_changed), self, G_CONNECT_SWAPPED);
    model_changed(self);
    return GTK_WIDGET(self);
}
