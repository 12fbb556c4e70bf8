#include "app/generate/generate-dialog.h"

#include "app/common/compat.h"
#include "app/common/split.h"
#include "app/common/widgets.h"
#include "app/generate/maze-preview.h"
#include "app/generate/recipe-controls.h"

#include <glib/gi18n.h>

struct _PmGenerateDialog {
    PmDialog parent_instance;
    PmRecipeControls *controls;
    PmMazePreview *preview;
    GtkEditable *seed_entry, *code_entry;
    GtkWidget *create, *copy;
    GtkLabel *note;
    guint64 seed;
    GtkEditable *faulty; /* the entry whose text can't be read, if any */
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
    gtk_widget_set_sensitive(self->create, !faulty && (pm_maze_preview_is_busy(self->preview) ||
                                                       pm_maze_preview_get_maze(self->preview)));
}

/* Brings all into step with the controls and the seed, but leaves the entry that is being typed
 * in as it is. */
static void refresh(PmGenerateDialog *self, GtkEditable *typed_in)
{
    PmRecipe recipe = pm_recipe_controls_get(self->controls, self->seed);
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, self->seed);
    g_autofree char *code = pm_recipe_print_code(&recipe);
    self->showing = TRUE;
    if (typed_in != self->seed_entry)
        gtk_editable_set_text(self->seed_entry, seed);
    if (typed_in != self->code_entry)
        gtk_editable_set_text(self->code_entry, code ? code : "");
    self->showing = self->wanted = FALSE;
    pm_maze_preview_set_recipe(self->preview, &recipe);
    show_note(self, NULL,
              code ? _("Everyone who types this code gets the same maze.")
                   : _("A maze shaped by a picture has no code."));
}

static void controls_changed(PmGenerateDialog *self)
{
    refresh(self, NULL);
}

static void roll_seed(PmGenerateDialog *self)
{
    self->seed = pm_recipe_fresh_seed();
    refresh(self, NULL);
}

static void seed_typed(PmGenerateDialog *self)
{
    if (self->showing)
        return;
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->seed_entry)));
    if (g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &self->seed, NULL))
        refresh(self, self->seed_entry);
    else
        show_note(self, self->seed_entry, _("A seed is a whole number of up to 19 digits."));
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
    self->seed = recipe.seed;
    pm_recipe_controls_set(self->controls, &recipe);
    refresh(self, self->code_entry);
}

static void copy_code(PmGenerateDialog *self)
{
    PmRecipe recipe = pm_recipe_controls_get(self->controls, self->seed);
    g_autofree char *code = pm_recipe_print_code(&recipe);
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
    gtk_widget_set_sensitive(self->create,
                             !self->faulty && pm_maze_preview_get_maze(self->preview));
    if (self->wanted)
        create_clicked(self);
}

static void pm_generate_dialog_class_init(PmGenerateDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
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
    gtk_widget_class_bind_template_callback(widget_class, controls_changed);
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
}

void pm_generate_dialog_run(void *widget, const PmMaze *present, PmGeneratedFunc func)
{
    PmGenerateDialog *self = g_object_new(PM_TYPE_GENERATE_DIALOG, NULL);
    self->widget = widget;
    self->func = func;
    PmRecipe recipe;
    if (present->code && pm_recipe_parse_code(present->code, &recipe, NULL))
        pm_recipe_controls_set(self->controls, &recipe);
    roll_seed(self);
    pm_dialog_present(self, widget);
    gtk_widget_grab_focus(self->create);
}
