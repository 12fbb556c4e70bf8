#include "app/edit/measures.h"

#include "app/common/spin.h"
#include "app/common/widgets.h"
#include "session/edit/sizes.h"

struct _PmMeasures {
    GtkPopover parent_instance;
    GtkAdjustment *width, *height, *token_radius, *wall_width, *grid_spacing;
    GtkWidget *grid_spacing_label, *grid_spacing_spin;
    PmDocument *document;
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(PmMeasures, pm_measures, GTK_TYPE_POPOVER)

/* A maze may be 900 units wide or 9, so a step is a share of what it changes. */
static void fit_steps(PmMeasures *self, const PmMaze *maze)
{
    gboolean has_cells = maze->layout.kind == PM_GRID_SQUARE;
    double fine = maze->token_radius < 2 ? 0.05 : 1;
    double coarse = has_cells ? maze->layout.cell : 50 * fine;
    gtk_adjustment_set_step_increment(self->width, coarse);
    gtk_adjustment_set_step_increment(self->height, coarse);
    gtk_adjustment_set_step_increment(self->token_radius, fine);
    gtk_adjustment_set_step_increment(self->wall_width, fine);
    /* The cells set the grid's spacing. */
    gtk_widget_set_visible(self->grid_spacing_label, !has_cells);
    gtk_widget_set_visible(self->grid_spacing_spin, !has_cells);
}

static void show_values(PmMeasures *self)
{
    const PmMaze *maze = pm_document_get_maze(self->document);
    self->updating = TRUE;
    fit_steps(self, maze);
    gtk_adjustment_set_value(self->width, maze->width);
    gtk_adjustment_set_value(self->height, maze->height);
    gtk_adjustment_set_value(self->token_radius, maze->token_radius);
    gtk_adjustment_set_value(self->wall_width, maze->wall_width);
    self->updating = FALSE;
}

static void value_changed(PmMeasures *self, GtkAdjustment *adjustment)
{
    if (self->updating || !self->document)
        return;
    PmSize which = adjustment == self->width          ? PM_SIZE_WIDTH
                   : adjustment == self->height       ? PM_SIZE_HEIGHT
                   : adjustment == self->token_radius ? PM_SIZE_TOKEN_RADIUS
                                                      : PM_SIZE_WALL_WIDTH;
    pm_sizes_set(self->document, which, gtk_adjustment_get_value(adjustment));
}

static void pm_measures_dispose(GObject *object)
{
    g_clear_object(&PM_MEASURES(object)->document);
    G_OBJECT_CLASS(pm_measures_parent_class)->dispose(object);
}

static void pm_measures_class_init(PmMeasuresClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_measures_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("measures"));
    gtk_widget_class_bind_template_child(widget_class, PmMeasures, width);
    gtk_widget_class_bind_template_child(widget_class, PmMeasures, height);
    gtk_widget_class_bind_template_child(widget_class, PmMeasures, token_radius);
    gtk_widget_class_bind_template_child(widget_class, PmMeasures, wall_width);
    gtk_widget_class_bind_template_child(widget_class, PmMeasures, grid_spacing);
    gtk_widget_class_bind_template_child(widget_class, PmMeasures, grid_spacing_label);
    gtk_widget_class_bind_template_child(widget_class, PmMeasures, grid_spacing_spin);
    gtk_widget_class_bind_template_callback(widget_class, value_changed);
    pm_spin_bind_callbacks(widget_class);
}

static void pm_measures_init(PmMeasures *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_settings_bind(pm_settings(), "grid-spacing", self->grid_spacing, "value",
                    G_SETTINGS_BIND_DEFAULT);
}

void pm_measures_set_document(PmMeasures *self, PmDocument *document)
{
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "status", G_CALLBACK(show_values), self, G_CONNECT_SWAPPED);
    show_values(self);
}
