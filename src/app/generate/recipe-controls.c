#include "app/generate/recipe-controls.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "base/limits.h"
#include "formats/file.h"
#include "formats/mask-file.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

struct _PmRecipeControls {
    GtkGrid parent_instance;
    GtkDropDown *grid, *algorithm, *goal;
    GtkStringList *grids, *algorithms, *goals;
    GtkSpinButton *columns, *rows, *keys, *gems;
    GtkAdjustment *braid;
    GtkLabel *times, *description, *shape_name;
    GtkWidget *remove_shape, *choose_shape;
    GtkScale *loops;
    PmRecipe recipe; /* owns its mask */
    PmJob *loading;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(PmRecipeControls, pm_recipe_controls, GTK_TYPE_GRID)

static guint changed_signal;

/* The algorithms that need a square grid come last, so a place in the list is an algorithm. */
static void list_algorithms(PmRecipeControls *self)
{
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->algorithms));
    for (; listed > 0 && !pm_algorithm_suits(listed - 1, self->recipe.grid); listed--)
        gtk_string_list_remove(self->algorithms, listed - 1);
    for (; listed < PM_N_ALGORITHMS && pm_algorithm_suits(listed, self->recipe.grid); listed++)
        gtk_string_list_append(self->algorithms, pm_algorithm_label(listed));
}

static void show_recipe(PmRecipeControls *self)
{
    const PmRecipe *recipe = &self->recipe;
    gboolean rings = recipe->grid == PM_GRID_CIRCLE;
    self->showing = TRUE;
    list_algorithms(self);
    gtk_drop_down_set_selected(self->grid, recipe->grid - PM_GRID_SQUARE);
    gtk_drop_down_set_selected(self->algorithm, recipe->algorithm);
    gtk_drop_down_set_selected(self->goal, recipe->goal);
    gtk_spin_button_set_value(self->columns, recipe->columns);
    gtk_spin_button_set_value(self->rows, recipe->rows);
    gtk_spin_button_set_value(self->keys, recipe->keys);
    gtk_spin_button_set_value(self->gems, recipe->gems);
    gtk_adjustment_set_value(self->braid, recipe->braid);
    self->showing = FALSE;

    gtk_widget_set_visible(GTK_WIDGET(self->rows), !rings);
    gtk_label_set_text(self->times, rings ? ngettext("ring", "rings", recipe->columns) : "×");
    pm_set_accessible_label(self->columns, rings ? _("Number of rings") : _("Cells across"));
    gtk_label_set_text(self->description, pm_algorithm_description(recipe->algorithm));
    gtk_widget_set_visible(self->remove_shape, recipe->mask != NULL);
    if (!recipe->mask)
        gtk_label_set_text(self->shape_name, _("From a Picture…"));
}

static void announce_change(PmRecipeControls *self)
{
    show_recipe(self);
    g_signal_emit(self, changed_signal, 0);
}

static void control_changed(PmRecipeControls *self)
{
    if (self->showing)
        return;
    PmRecipe *recipe = &self->recipe;
    PmGridKind old_grid = recipe->grid;
    recipe->grid = PM_GRID_SQUARE + gtk_drop_down_get_selected(self->grid);
    recipe->algorithm = gtk_drop_down_get_selected(self->algorithm);
    recipe->goal = gtk_drop_down_get_selected(self->goal);
    recipe->columns = gtk_spin_button_get_value_as_int(self->columns);
    recipe->rows = gtk_spin_button_get_value_as_int(self->rows);
    recipe->keys = gtk_spin_button_get_value_as_int(self->keys);
    recipe->gems = gtk_spin_button_get_value_as_int(self->gems);
    recipe->braid = (guint)round(gtk_adjustment_get_value(self->braid));
    if (!pm_algorithm_suits(recipe->algorithm, recipe->grid))
        recipe->algorithm = PM_ALGORITHM_BACKTRACKER;
    /* The maze keeps its width in cells, of which a ring makes two. */
    if (recipe->grid == PM_GRID_CIRCLE && old_grid != PM_GRID_CIRCLE)
        recipe->columns = (recipe->columns + 1) / 2;
    else if (recipe->grid != PM_GRID_CIRCLE && old_grid == PM_GRID_CIRCLE)
        recipe->columns = recipe->rows = MIN(2 * recipe->columns - 1, PM_MAX_CELLS_A_SIDE);
    announce_change(self);
}

typedef struct {
    GFile *file;
    PmMask *mask;
} Loading;

static void free_loading(void *data)
{
    Loading *loading = data;
    g_object_unref(loading->file);
    g_clear_pointer(&loading->mask, pm_mask_unref);
    g_free(loading);
}

static gboolean load_shape(void *data, PmProgress *progress, GError **error)
{
    Loading *loading = data;
    loading->mask = pm_mask_file_load(loading->file, error);
    return loading->mask != NULL;
}

static void drop_mask(PmRecipeControls *self)
{
    pm_job_drop(&self->loading);
    g_clear_pointer(&self->recipe.mask, pm_mask_unref);
}

static void shape_loaded(void *owner, void *data, const GError *error)
{
    PmRecipeControls *self = owner;
    Loading *loading = data;
    if (pm_report(self, _("Could Not Use the Picture"), error))
        return;
    drop_mask(self);
    self->recipe.mask = g_steal_pointer(&loading->mask);
    g_autofree char *name = pm_file_display_name(loading->file);
    gtk_label_set_text(self->shape_name, name);
    announce_change(self);
}

static void shape_chosen(void *widget, GFile *file, void *data)
{
    static const PmJobKind kind = {N_("Reading the picture"), .work = load_shape,
                                   .done = shape_loaded, .free_data = free_loading};
    PmRecipeControls *self = widget;
    Loading *loading = g_new0(Loading, 1);
    loading->file = g_object_ref(file);
    pm_job_start(&kind, self, loading, &self->loading);
}

static void choose_clicked(PmRecipeControls *self)
{
    PmFileRequest request = {PM_CHOOSE_OPEN, _("Choose a Picture with a Dark Shape"), NULL,
                             _("Pictures"), "png jpg jpeg gif bmp svg webp tif tiff pbm"};
    pm_choose_file(self, &request, shape_chosen, NULL, NULL);
}

static void remove_clicked(PmRecipeControls *self)
{
    drop_mask(self);
    gtk_widget_grab_focus(self->choose_shape);
    announce_change(self);
}

static char *format_percentage(GtkScale *scale, double value, void *data)
{
    /* Translators: a percentage. */
    return g_strdup_printf(_("%d%%"), (int)round(value));
}

static void pm_recipe_controls_dispose(GObject *object)
{
    PmRecipeControls *self = PM_RECIPE_CONTROLS(object);
    self->showing = TRUE;
    drop_mask(self);
    G_OBJECT_CLASS(pm_recipe_controls_parent_class)->dispose(object);
}

static void pm_recipe_controls_class_init(PmRecipeControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_recipe_controls_dispose;
    changed_signal = g_signal_new("changed", PM_TYPE_RECIPE_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("recipe-controls"));
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, grid);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, algorithm);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, goal);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, grids);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, algorithms);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, goals);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, columns);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, keys);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, gems);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, rows);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, braid);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, loops);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, times);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, description);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, shape_name);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, remove_shape);
    gtk_widget_class_bind_template_child(widget_class, PmRecipeControls, choose_shape);
    gtk_widget_class_bind_template_callback(widget_class, control_changed);
    gtk_widget_class_bind_template_callback(widget_class, choose_clicked);
    gtk_widget_class_bind_template_callback(widget_class, remove_clicked);
}

static void pm_recipe_controls_init(PmRecipeControls *self)
{
    self->showing = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int grid = PM_GRID_SQUARE; grid < PM_N_GRID_KINDS; grid++)
        gtk_string_list_append(self->grids, pm_grid_label(grid));
    const char *goals[] = {_("At the exit"), _("In the centre"), _("As far as can be"), NULL};
    gtk_string_list_splice(self->goals, 0, 0, goals);
    gtk_spin_button_set_range(self->columns, 1, PM_MAX_CELLS_A_SIDE);
    gtk_spin_button_set_range(self->rows, 1, PM_MAX_CELLS_A_SIDE);
    gtk_spin_button_set_range(self->keys, 0, PM_N_HUES);
    gtk_spin_button_set_range(self->gems, 0, PM_MOST_GENERATED_GEMS);
    gtk_scale_set_format_value_func(self->loops, format_percentage, NULL, NULL);
    self->recipe = pm_recipe_for_difficulty(PM_HARD, 0);
    show_recipe(self);
}

PmRecipe pm_recipe_controls_get(PmRecipeControls *self, guint64 seed)
{
    PmRecipe recipe = self->recipe;
    recipe.seed = seed;
    return recipe;
}

void pm_recipe_controls_set(PmRecipeControls *self, const PmRecipe *recipe)
{
    g_return_if_fail(!recipe->mask);
    drop_mask(self);
    self->recipe = *recipe;
    show_recipe(self);
}
