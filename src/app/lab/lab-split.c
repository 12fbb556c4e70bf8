#include "app/lab/lab-split.h"

#define STAGE_SHARE 0.6
enum { LEAST_WIDTH_SIDE_BY_SIDE = 760 };

struct _PmLabSplit {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(PmLabSplit, pm_lab_split, GTK_TYPE_WIDGET)

static int least(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int minimum = 0;
    gtk_widget_measure(child, orientation, for_size, &minimum, NULL, NULL, NULL);
    return minimum;
}

typedef struct {
    GtkWidget *stage, *working;
    gboolean stacked;
    int stage_width, working_width;
    int stage_height, working_height; /* at least */
} Plan;

static int stage_part(int whole, int least_stage, int least_working)
{
    return MAX(least_stage, MIN((int)(whole * STAGE_SHARE), whole - least_working));
}

static gboolean keeps_its_width(GtkWidget *child)
{
    return gtk_widget_get_hexpand_set(child) && !gtk_widget_get_hexpand(child);
}

static Plan plan_for(GtkWidget *split, int width)
{
    Plan plan = {gtk_widget_get_first_child(split), gtk_widget_get_last_child(split)};
    int stage = least(plan.stage, GTK_ORIENTATION_HORIZONTAL, -1);
    int working = least(plan.working, GTK_ORIENTATION_HORIZONTAL, -1);
    width = MAX(width, MAX(stage, working));
    plan.stacked = width < MAX(LEAST_WIDTH_SIDE_BY_SIDE, stage + working);
    if (plan.stacked)
        plan.stage_width = width;
    else if (keeps_its_width(plan.stage))
        plan.stage_width = stage;
    else if (keeps_its_width(plan.working))
        plan.stage_width = width - working;
    else
        plan.stage_width = stage_part(width, stage, working);
    plan.working_width = plan.stacked ? width : width - plan.stage_width;
    plan.stage_height = least(plan.stage, GTK_ORIENTATION_VERTICAL, plan.stage_width);
    plan.working_height = least(plan.working, GTK_ORIENTATION_VERTICAL, plan.working_width);
    return plan;
}

static GtkSizeRequestMode pm_lab_split_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void pm_lab_split_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *minimum, int *natural, int *minimum_baseline,
                                 int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = plan_for(widget, 0).stage_width;
    } else {
        Plan plan = plan_for(widget, for_size < 0 ? G_MAXSHORT : for_size);
        *minimum = plan.stacked ? plan.stage_height + plan.working_height
                                : MAX(plan.stage_height, plan.working_height);
    }
    *natural = *minimum;
}

static void pm_lab_split_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    Plan plan = plan_for(widget, width);
    GtkAllocation stage = {0, 0, plan.stage_width, height};
    GtkAllocation working = {plan.stage_width, 0, plan.working_width, height};
    if (plan.stacked) {
        stage.height = stage_part(height, plan.stage_height, plan.working_height);
        working = (GtkAllocation){0, stage.height, width, height - stage.height};
    }
    gtk_widget_size_allocate(plan.stage, &stage, -1);
    gtk_widget_size_allocate(plan.working, &working, -1);
}

static void pm_lab_split_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(pm_lab_split_parent_class)->dispose(object);
}

static void pm_lab_split_class_init(PmLabSplitClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_lab_split_dispose;
    widget_class->get_request_mode = pm_lab_split_get_request_mode;
    widget_class->measure = pm_lab_split_measure;
    widget_class->size_allocate = pm_lab_split_size_allocate;
}

static void pm_lab_split_init(PmLabSplit *self)
{
}
