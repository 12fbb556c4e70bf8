#include "app/common/split.h"

#define PICTURE_SHARE 0.6
enum { LEAST_WIDTH_SIDE_BY_SIDE = 760 };

struct _PmSplit {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(PmSplit, pm_split, GTK_TYPE_WIDGET)

static int least(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int minimum = 0;
    gtk_widget_measure(child, orientation, for_size, &minimum, NULL, NULL, NULL);
    return minimum;
}

typedef struct {
    GtkWidget *picture, *panel;
    gboolean stacked;
    int picture_width, panel_width;
    int picture_height, panel_height; /* at least */
} Plan;

static int picture_part(int whole, int least_picture, int least_panel)
{
    return MAX(least_picture, MIN((int)(whole * PICTURE_SHARE), whole - least_panel));
}

static gboolean keeps_its_width(GtkWidget *child)
{
    return gtk_widget_get_hexpand_set(child) && !gtk_widget_get_hexpand(child);
}

static Plan plan_for(GtkWidget *split, int width)
{
    Plan plan = {gtk_widget_get_first_child(split), gtk_widget_get_last_child(split)};
    int picture = least(plan.picture, GTK_ORIENTATION_HORIZONTAL, -1);
    int panel = least(plan.panel, GTK_ORIENTATION_HORIZONTAL, -1);
    width = MAX(width, MAX(picture, panel));
    plan.stacked = width < MAX(LEAST_WIDTH_SIDE_BY_SIDE, picture + panel);
    if (plan.stacked)
        plan.picture_width = width;
    else if (keeps_its_width(plan.picture))
        plan.picture_width = picture;
    else if (keeps_its_width(plan.panel))
        plan.picture_width = width - panel;
    else
        plan.picture_width = picture_part(width, picture, panel);
    plan.panel_width = plan.stacked ? width : width - plan.picture_width;
    plan.picture_height = least(plan.picture, GTK_ORIENTATION_VERTICAL, plan.picture_width);
    plan.panel_height = least(plan.panel, GTK_ORIENTATION_VERTICAL, plan.panel_width);
    return plan;
}

static GtkSizeRequestMode pm_split_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void pm_split_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = plan_for(widget, 0).picture_width;
    } else {
        Plan plan = plan_for(widget, for_size < 0 ? G_MAXSHORT : for_size);
        *minimum = plan.stacked ? plan.picture_height + plan.panel_height
                                : MAX(plan.picture_height, plan.panel_height);
    }
    *natural = *minimum;
}

static void pm_split_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    Plan plan = plan_for(widget, width);
    GtkAllocation picture = {0, 0, plan.picture_width, height};
    GtkAllocation panel = {plan.picture_width, 0, plan.panel_width, height};
    if (plan.stacked) {
        picture.height = picture_part(height, plan.picture_height, plan.panel_height);
        panel = (GtkAllocation){0, picture.height, width, height - picture.height};
    }
    gtk_widget_size_allocate(plan.picture, &picture, -1);
    gtk_widget_size_allocate(plan.panel, &panel, -1);
}

static void pm_split_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(pm_split_parent_class)->dispose(object);
}

static void pm_split_class_init(PmSplitClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_split_dispose;
    widget_class->get_request_mode = pm_split_get_request_mode;
    widget_class->measure = pm_split_measure;
    widget_class->size_allocate = pm_split_size_allocate;
}

static void pm_split_init(PmSplit *self)
{
}
