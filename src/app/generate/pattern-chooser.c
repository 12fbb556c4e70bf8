#include "app/generate/pattern-chooser.h"

#include "app/common/widgets.h"
#include "app/generate/pictures.h"
#include "maze/generate/passages.h"
#include "render/painter.h"

enum { PICTURE_SIDE = 34, SAMPLE_CELLS = 7 };
/* How many cells a picture shows across. */
#define CELLS_SHOWN 2.7

struct _PmPatternChooser {
    GtkBox parent_instance;
    GtkGrid *grids;
    GtkToggleButton *small, *medium, *large;
    GtkSpinButton *keys, *gems;
    GtkCheckButton *weave;
    PmRecipeModel *model;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(PmPatternChooser, pm_pattern_chooser, GTK_TYPE_BOX)

static GtkToggleButton *grid_button(PmPatternChooser *self, int grid)
{
    return GTK_TOGGLE_BUTTON(gtk_grid_get_child_at(self->grids, grid - PM_GRID_SQUARE, 0));
}

static void show_model(PmPatternChooser *self)
{
    const PmRecipe *recipe = pm_recipe_model_get(self->model);
    GtkToggleButton *sizes[] = {self->small, self->medium, self->large};
    self->showing = TRUE;
    for (int grid = PM_GRID_SQUARE; grid < PM_N_GRID_KINDS; grid++)
        gtk_toggle_button_set_active(grid_button(self, grid), grid == (int)recipe->grid);
    for (int size = 0; size < PM_N_DIFFICULTIES; size++)
        gtk_toggle_button_set_active(sizes[size], size == pm_recipe_model_get_size(self->model));
    gtk_spin_button_set_value(self->keys, recipe->keys);
    gtk_spin_button_set_value(self->gems, recipe->gems);
    gtk_check_button_set_active(self->weave, recipe->weave);
    self->showing = FALSE;
}

static void control_changed(PmPatternChooser *self, GtkWidget *control)
{
    if (self->showing || !self->model)
        return;
    PmRecipe recipe = *pm_recipe_model_get(self->model);
    for (int grid = PM_GRID_SQUARE; grid < PM_N_GRID_KINDS; grid++)
        if (GTK_WIDGET(grid_button(self, grid)) == control)
            recipe.grid = (PmGridKind)grid;
    recipe.keys = gtk_spin_button_get_value_as_int(self->keys);
    recipe.gems = gtk_spin_button_get_value_as_int(self->gems);
    recipe.weave = gtk_check_button_get_active(self->weave);
    pm_recipe_model_change(self->model, &recipe);
}

static void size_clicked(PmPatternChooser *self, GtkToggleButton *button)
{
    pm_recipe_model_set_size(self->model, button == self->small   ? PM_EASY
                                          : button == self->large ? PM_HARD
                                                                  : PM_MODERATE);
}

static void draw_cells(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *grid)
{
    PmLayout layout = pm_recipe_layout(
        &(PmRecipe){.grid = GPOINTER_TO_INT(grid), .columns = SAMPLE_CELLS, .rows = SAMPLE_CELLS});
    PmVec extent = pm_layout_bounds(&layout).max;
    double shown = layout.kind == PM_GRID_CIRCLE ? 2 * CELLS_SHOWN : CELLS_SHOWN;
    double scale = PICTURE_SIDE / (shown * fmin(layout.cell, extent.x / SAMPLE_CELLS));
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_arc(cr, 0, 0, PICTURE_SIDE / 2.0, 0, 2 * G_PI);
    cairo_clip(cr);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -extent.x / 2, -extent.y / 2);
    for (guint cell = 0; cell < pm_layout_count(&layout); cell++) {
        guint neighbours[PM_MOST_SIDES];
        PmVec points[PM_MOST_SIDE_POINTS];
        for (guint side = pm_layout_neighbours(&layout, cell, neighbours); side-- > 0;)
            pm_path_polyline(cr, points, pm_layout_side(&layout, cell, side, points));
    }
    pm_set_colour(cr, pm_current_palette()->wall, 1);
    pm_stroke(cr, 2 / scale, 0);
}

static void pm_pattern_chooser_dispose(GObject *object)
{
    g_clear_object(&PM_PATTERN_CHOOSER(object)->model);
    G_OBJECT_CLASS(pm_pattern_chooser_parent_class)->dispose(object);
}

static void pm_pattern_chooser_class_init(PmPatternChooserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_pattern_chooser_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("pattern-chooser"));
    gtk_widget_class_bind_template_child(widget_class, PmPatternChooser, grids);
    gtk_widget_class_bind_template_child(widget_class, PmPatternChooser, small);
    gtk_widget_class_bind_template_child(widget_class, PmPatternChooser, medium);
    gtk_widget_class_bind_template_child(widget_class, PmPatternChooser, large);
    gtk_widget_class_bind_template_child(widget_class, PmPatternChooser, keys);
    gtk_widget_class_bind_template_child(widget_class, PmPatternChooser, gems);
    gtk_widget_class_bind_template_child(widget_class, PmPatternChooser, weave);
    gtk_widget_class_bind_template_callback(widget_class, control_changed);
    gtk_widget_class_bind_template_callback(widget_class, size_clicked);
}

static void pm_pattern_chooser_init(PmPatternChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->keys, 0, PM_N_HUES);
    gtk_spin_button_set_range(self->gems, 0, PM_MOST_GENERATED_GEMS);
    for (int grid = PM_GRID_SQUARE; grid < PM_N_GRID_KINDS; grid++) {
        GtkWidget *button = pm_picture_button_new(pm_grid_label((PmGridKind)grid), PICTURE_SIDE,
                                                  draw_cells, GINT_TO_POINTER(grid), NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(control_changed), self);
        gtk_grid_attach(self->grids, button, grid - PM_GRID_SQUARE, 0, 1, 1);
    }
}

void pm_pattern_chooser_set_model(PmPatternChooser *self, PmRecipeModel *model)
{
    self->model = g_object_ref(model);
    g_signal_connect_object(model, "changed", G_CALLBACK(show_model), self, G_CONNECT_SWAPPED);
    show_model(self);
}
