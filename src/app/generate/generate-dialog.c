#include "app/generate/generate-dialog.h"

#include "app/common/compat.h"
#include "app/common/split.h"
#include "app/common/widgets.h"
#include "app/generate/maze-preview.h"
#include "app/generate/pattern-chooser.h"
#include "app/generate/recipe-controls.h"
#include "app/generate/shape-chooser.h"

#include <glib/gi18n.h>

struct _PmGenerateDialog {
    PmDialog parent_instance;
    PmRecipeModel *model;
    PmShapeChooser *shapes;
    PmPatternChooser *patterns;
    PmRecipeControls *controls;
    PmMazePreview *preview;
    GtkEditable *seed_entry, *code_entry;
    GtkWidget *create, *copy;
    GtkLabel *note;
    GtkEditable *typed_in; /* the entry whose text is being taken, which stays as it is */
    GtkEditable *faulty;   /* the entry whose text can't be read, if any */
    gboolean showing;
    gboolean wanted; /* Create was pressed before the maze was ready */
    void *widget;
    PmGeneratedFunc func;
};

G_DEFINE_FINAL_TYPE(PmGenerateDialog, pm_generate_dialog, PM_TYPE_DIALOG)

static void show_note(PmGenerateDialog *self, GtkEditable *faulty, const char *note)
{
    self->faulty = faulty;
    gtk_label_set_text(self->note, note);
    pm_set_css_class(self->note, "error", faulty != NULL);
    pm_set_css_class(self->note, "dim-label", !faulty);
    pm_set_css_class(self->seed_entry, "error", faulty == self->seed_entry);
    pm_set_css_class(self->code_entry, "error", faulty == self->code_entry);
    gtk_widget_set_sensitive(self->copy, !faulty && *gtk_editable_get_text(self->code_entry));
    gtk_widget_set_sensitive(self->create, !faulty && !pm_recipe_model_get_problem(self->model) &&
                                               (pm_maze_preview_is_busy(self->preview) ||
                                                pm_maze_preview_get_maze(self->preview)));
}

static void model_changed(PmGenerateDialog *self)
{
    const PmRecipe *recipe = pm_recipe_model_get(self->model);
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, recipe->seed);
    g_autofree char *code = pm_recipe_print_code(recipe);
    self->showing = TRUE;
    if (self->typed_in != self->seed_entry)
        gtk_editable_set_text(self->seed_entry, seed);
    if (self->typed_in != self->code_entry)
        gtk_editable_set_text(self->code_entry, code ? code : "");
    self->showing = self->wanted = FALSE;
    self->typed_in = NULL;
    show_note(self, NULL,
              code ? _("Everyone who types this code gets the same maze.")
                   : _("A maze shaped by words or a picture has no code."));
}

static void roll_seed(PmGenerateDialog *self)
{
    pm_recipe_model_set_seed(self->model, pm_recipe_fresh_seed());
}

static void seed_typed(PmGenerateDialog *self)
{
    if (self->showing)
        return;
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->seed_entry)));
    guint64 seed;
    if (!g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &seed, NULL)) {
        show_note(self, self->seed_entry, _("A seed is a whole number of up to 19 digits."));
        return;
    }
    self->typed_in = self->seed_entry;
    pm_recipe_model_set_seed(self->model, seed);
}

static void code_typed(PmGenerateDialog *self)
{
    if (self->showing)
        return;
    PmRecipe recipe;
    g_autoptr(GError) error = NULL;
    if (!pm_recipe_parse_code(gtk_editable_get_text(self->code_entry), &recipe, &error)) {
        show_note(self, self->code_entry, error->message);
        return;
    }
    self->typed_in = self->code_entry;
    pm_recipe_model_replace(self->model, &recipe);
}

static void copy_code(PmGenerateDialog *self)
{
    g_autofree char *code = pm_recipe_print_code(pm_recipe_model_get(self->model));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), code);
    show_note(self, NULL, _("The code is copied."));
    pm_announce(self, gtk_label_get_text(self->note));
}

static void create_clicked(PmGenerateDialog *self)
{
    const PmMaze *maze = pm_maze_preview_get_maze(self->preview);
    self->wanted = pm_maze_preview_is_busy(self->preview);
    if (!maze || self->faulty)
        return;
    g_autoptr(PmGenerateDialog) alive = g_object_ref(self);
    PmMaze *copy = pm_maze_copy(maze);
    gtk_window_close(GTK_WINDOW(self));
    self->func(self->widget, copy);
}

static void preview_settled(PmGenerateDialog *self)
{
    gtk_widget_set_sensitive(self->create, !self->faulty &&
                                               !pm_recipe_model_get_problem(self->model) &&
                                               pm_maze_preview_get_maze(self->preview));
    if (self->wanted)
        create_clicked(self);
}

static void pm_generate_dialog_dispose(GObject *object)
{
    g_clear_object(&PM_GENERATE_DIALOG(object)->model);
    G_OBJECT_CLASS(pm_generate_dialog_parent_class)->dispose(object);
}

static void pm_generate_dialog_class_init(PmGenerateDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_generate_dialog_dispose;
    g_type_ensure(PM_TYPE_SHAPE_CHOOSER);
    g_type_ensure(PM_TYPE_PATTERN_CHOOSER);
    g_type_ensure(PM_TYPE_RECIPE_CONTROLS);
    g_type_ensure(PM_TYPE_MAZE_PREVIEW);
    g_type_ensure(PM_TYPE_SPLIT);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("generate-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmGenerateDialog, controls);
    gtk_widget_class_bind_template_child(widget_class, PmGenerateDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, PmGenerateDialog, seed_entry);
    gtk_widget_class_bind_template_child(widget_class, PmGenerateDialog, code_entry);
    gtk_widget_class_bind_template_child(widget_class, PmGenerateDialog, create);
    gtk_widget_class_bind_template_child(widget_class, PmGenerateDialog, copy);
    gtk_widget_class_bind_template_child(widget_class, PmGenerateDialog, note);
    gtk_widget_class_bind_template_child(widget_class, PmGenerateDialog, shapes);
    gtk_widget_class_bind_template_child(widget_class, PmGenerateDialog, patterns);
    gtk_widget_class_bind_template_callback(widget_class, roll_seed);
    gtk_widget_class_bind_template_callback(widget_class, seed_typed);
    gtk_widget_class_bind_template_callback(widget_class, code_typed);
    gtk_widget_class_bind_template_callback(widget_class, copy_code);
    gtk_widget_class_bind_template_callback(widget_class, create_clicked);
    gtk_widget_class_bind_template_callback(widget_class, preview_settled);
}

static void pm_generate_dialog_init(PmGenerateDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->model = g_object_new(PM_TYPE_RECIPE_MODEL, NULL);
    pm_shape_chooser_set_model(self->shapes, self->model);
    pm_pattern_chooser_set_model(self->patterns, self->model);
    pm_recipe_controls_set_model(self->controls, self->model);
    pm_maze_preview_set_model(self->preview, self->model);
}

void pm_generate_dialog_run(void *widget, const PmMaze *present, PmDifficulty level,
                            PmGeneratedFunc func)
{
    PmGenerateDialog *self = g_object_new(PM_TYPE_GENERATE_DIALOG, NULL);
    self->widget = widget;
    self->func = func;
    PmRecipe recipe;
    if (present->code && present->difficulty == level &&
        pm_recipe_parse_code(present->code, &recipe, NULL))
        pm_recipe_model_replace(self->model, &recipe);
    else
        pm_recipe_model_set_size(self->model, level);
    g_signal_connect_object(self->model, "changed", G_CALLBACK(model_changed), self,
                            G_CONNECT_SWAPPED);
    roll_seed(self);
    pm_dialog_present(self, widget);
    gtk_widget_grab_focus(self->create);
}
