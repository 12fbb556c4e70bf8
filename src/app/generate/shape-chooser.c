#include "app/generate/shape-chooser.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/generate/mask-dialog.h"
#include "app/generate/pictures.h"
#include "formats/format.h"
#include "formats/mask-file.h"
#include "maze/generate/silhouettes.h"
#include "render/word-mask.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

enum { COLUMNS = 8, PICTURE_SIDE = 28, PAD_WIDTH = 300, PAD_HEIGHT = 190 };

struct _PmShapeChooser {
    GtkBox parent_instance;
    GtkGrid *shapes;
    GtkEntry *words;
    GtkLabel *problem;
    PmRecipeModel *model;
    PmMask *pad;
    PmJob *loading;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(PmShapeChooser, pm_shape_chooser, GTK_TYPE_BOX)

static GtkToggleButton *button_of(PmShapeChooser *self, guint shape)
{
    return GTK_TOGGLE_BUTTON(gtk_grid_get_child_at(self->shapes, shape % COLUMNS, shape / COLUMNS));
}

static void show_model(PmShapeChooser *self)
{
    const char *words = pm_recipe_model_get_words(self->model);
    const char *problem = pm_recipe_model_get_problem(self->model);
    self->showing = TRUE;
    for (guint shape = 0; shape <= pm_silhouette_count(); shape++)
        gtk_toggle_button_set_active(button_of(self, shape),
                                     shape == pm_recipe_model_get(self->model)->shape &&
                                         !pm_recipe_model_get_picture(self->model));
    if (!g_str_equal(words, gtk_editable_get_text(GTK_EDITABLE(self->words))))
        gtk_editable_set_text(GTK_EDITABLE(self->words), words);
    self->showing = FALSE;
    gtk_label_set_text(self->problem, problem ? problem : "");
    gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
}

static void shape_clicked(PmShapeChooser *self, GtkToggleButton *button)
{
    pm_job_drop(&self->loading);
    for (guint shape = 0; shape <= pm_silhouette_count(); shape++)
        if (button_of(self, shape) == button)
            pm_recipe_model_set_shape(self->model, shape);
}

static void words_typed(PmShapeChooser *self)
{
    if (!self->showing)
        pm_recipe_model_set_words(self->model, gtk_editable_get_text(GTK_EDITABLE(self->words)));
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

static gboolean load_picture(void *data, PmProgress *progress, GError **error)
{
    Loading *loading = data;
    loading->mask = pm_mask_file_load(loading->file, error);
    return loading->mask != NULL;
}

static void picture_loaded(void *owner, void *data, const GError *error)
{
    if (!pm_report(owner, _("Could Not Use the Picture"), error))
        pm_recipe_model_set_picture(PM_SHAPE_CHOOSER(owner)->model, ((Loading *)data)->mask);
}

static void picture_chosen(void *widget, GFile *file, void *data)
{
    static const PmJobKind kind = {N_("Reading the picture"), .work = load_picture,
                                   .done = picture_loaded, .free_data = free_loading};
    Loading *loading = g_new0(Loading, 1);
    loading->file = g_object_ref(file);
    pm_job_start(&kind, widget, loading, &PM_SHAPE_CHOOSER(widget)->loading);
}

static void choose_clicked(PmShapeChooser *self)
{
    g_autofree char *suffixes = pm_formats_suffixes(PM_FORMATS_PICTURES);
    PmFileRequest request = {PM_CHOOSE_OPEN, _("Choose a Picture with a Dark Shape"), NULL,
                             _("Pictures"), suffixes};
    pm_choose_file(self, &request, picture_chosen, NULL, NULL);
}

static void paint_clicked(PmShapeChooser *self)
{
    pm_mask_dialog_run(GTK_WIDGET(self), self->pad, self->model);
}

static void draw_shape(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *mask)
{
    pm_paint_mask(cr, mask, width, height, pm_current_palette()->wall);
}

static void pm_shape_chooser_dispose(GObject *object)
{
    PmShapeChooser *self = PM_SHAPE_CHOOSER(object);
    self->showing = TRUE;
    pm_job_drop(&self->loading);
    g_clear_pointer(&self->pad, pm_mask_unref);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(pm_shape_chooser_parent_class)->dispose(object);
}

static void pm_shape_chooser_class_init(PmShapeChooserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_shape_chooser_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("shape-chooser"));
    gtk_widget_class_bind_template_child(widget_class, PmShapeChooser, shapes);
    gtk_widget_class_bind_template_child(widget_class, PmShapeChooser, words);
    gtk_widget_class_bind_template_child(widget_class, PmShapeChooser, problem);
    gtk_widget_class_bind_template_callback(widget_class, words_typed);
    gtk_widget_class_bind_template_callback(widget_class, choose_clicked);
    gtk_widget_class_bind_template_callback(widget_class, paint_clicked);
}

static void pm_shape_chooser_init(PmShapeChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(self->words, PM_MAX_MASK_LETTERS);
    self->pad = pm_mask_new(PAD_WIDTH, PAD_HEIGHT);
    for (guint shape = 0; shape <= pm_silhouette_count(); shape++) {
        PmMask *mask = shape ? pm_silhouette_mask(shape) : pm_mask_new(PICTURE_SIDE, PICTURE_SIDE);
        if (!shape)
            memset(mask->dark, TRUE, (gsize)PICTURE_SIDE * PICTURE_SIDE);
        GtkWidget *button =
            pm_picture_button_new(shape ? pm_silhouette_label(shape) : _("No shape"), PICTURE_SIDE,
                                  draw_shape, mask, (GDestroyNotify)pm_mask_unref);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(shape_clicked), self);
        gtk_grid_attach(self->shapes, button, shape % COLUMNS, shape / COLUMNS, 1, 1);
    }
}

void pm_shape_chooser_set_model(PmShapeChooser *self, PmRecipeModel *model)
{
    self->model = g_object_ref(model);
    g_signal_connect_object(model, "changed", G_CALLBACK(show_model), self, G_CONNECT_SWAPPED);
    show_model(self);
}
