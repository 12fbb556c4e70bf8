#include "app/generate/recipe-controls.h"

#include "app/common/widgets.h"
#include "base/limits.h"

#include <glib/gi18n.h>

struct _PmRecipeControls {
    GtkGrid parent_instance;
    GtkDropDown *algorithm, *goal;
    GtkStringList *algorithms, *goals;
    GtkSpinButton *columns, *rows;
    GtkAdjustment *braid;
    GtkLabel *times, *description;
    GtkScale *loops;
    PmRecipeModel *model;
    PmAlgorithm listed[PM_N_ALGORITHMS];
    PmGridKind listed_for;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(PmRecipeControls, pm_recipe_controls, GTK_TYPE_GRID)

/* Only those that suit the grid. */
static void show_algorithms(PmRecipeControls *self, const PmRecipe *recipe)
{
    const char *labels[PM_N_ALGORITHMS + 1] = {NULL};
    guint count = 0, chosen = 0;
    for (int algorithm = 0; algorithm < PM_N_ALGORITHMS; algorithm++) {
        if (!pm_algorithm_suits((PmAlgorithm)algorithm, recipe->grid))
            continue;
        chosen = algorithm == (int)recipe->algorithm ? count : chosen;
        self->listed[count] = (PmAlgorithm)algorithm;
        labels[count++] = pm_algorithm_label((PmAlgorithm)algorithm);
    }
    if (self->listed_for != recipe->grid)
        gtk_string_list_splice(self->algorithms, 0,
                               g_list_model_get_n_items(G_LIST_MODEL(self->algorithms)), labels);
    self->listed_for = recipe->grid;
    gtk_drop_down_set_selected(self->algorithm, chosen);
}

static void show_model(PmRecipeControls *self)
{
    const PmRecipe *recipe = pm_recipe_model_get(self->model);
    gboolean rings = recipe->grid == PM_GRID_CIRCLE;
    self->showing = TRUE;
    show_algorithms(self, recipe);
    gtk_drop_down_set_selected(self->goal, recipe->to.given ? PM_N_GOAL_PLACES : recipe->goal);
    gtk_spin_button_set_value(self->columns, recipe->columns);
    gtk_spin_button_set_value(self->rows, recipe->rows);
    gtk_adjustment_set_value(self->braid, recipe->braid);
    self->showing = FALSE;

    gtk_widget_set_visible(GTK_WIDGET(self->rows), !rings);
    gtk_label_set_text(self->times, rings ? ngettext("ring", "rings", recipe->columns) : "×");
    pm_set_accessible_label(self->columns, rings ? _("Number of rings") : _("Cells across"));
    gtk_label_set_text(self->description, pm_algorithm_description(recipe->algorithm));
}

static void control_changed(PmRecipeControls *self)
{
    if (self->showing || !self->model)
        return;
    PmRecipe recipe = *pm_recipe_model_get(self->model);
    guint goal = gtk_drop_down_get_selected(self->goal);
    recipe.to.given = goal == PM_N_GOAL_PLACES;
    recipe.goal = recipe.to.given ? PM_GOAL_EXIT : goal;
    recipe.algorithm = self->listed[gtk_drop_down_get_selected(self->algorithm)];
    recipe.columns = gtk_spin_button_get_value_as_int(self->columns);
    recipe.rows = gtk_spin_button_get_value_as_int(self->rows);
    recipe.braid = (guint)round(gtk_adjustment_get_value(self->braid));
    pm_recipe_model_change(self->model, &recipe);
}

static char *format_percentage(GtkScale *scale, double value, void *data)
{
    /* Translators: a percentage. */
    return g_strdup_printf(_("%d%%"), (int)round(value));
}

static void pm_recipe_controls_dispose(GObject *object)
{
    g_clear_object(&PM_RECIPE_CONTROLS(object)->model);
    G_OBJECT_CLASS(pm_recipe_controls_parent_class)->dispose(object);
}

static void pm_recipe_controls_class_init(PmRecipeControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_recipe_controls_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("recipe-controls"));
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, algorithm);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, goal);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, algorithms);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, goals);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, columns);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, rows);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, braid);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, loops);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, times);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, description);
    gtk_widget_class_bind_template_callback(widget_class, control_changed);
}

static void pm_recipe_controls_init(PmRecipeControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    const char *goals[] = {_("At the exit"), _("In the centre"), _("As far as can be"),
                           _("Where I put it"), NULL};
    gtk_string_list_splice(self->goals, 0, 0, goals);
    gtk_spin_button_set_range(self->columns, 1, PM_MAX_CELLS_A_SIDE);
    gtk_spin_button_set_range(self->rows, 1, PM_MAX_CELLS_A_SIDE);
    gtk_scale_set_format_value_func(self->loops, format_percentage, NULL, NULL);
}

void pm_recipe_controls_set_model(PmRecipeControls *self, PmRecipeModel *model)
{
    self->model = g_object_ref(model);
    g_signal_connect_object(model, "changed", G_CALLBACK(show_model), self, G_CONNECT_SWAPPED);
    show_model(self);
}
