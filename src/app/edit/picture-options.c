#include "app/edit/picture-options.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/looks/swatch.h"
#include "formats/format.h"
#include "formats/own-picture.h"
#include "render/decals.h"
#include "render/stickers.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

enum { COLUMNS = 5, SWATCH_SIDE = 52 };

typedef struct {
    const PmOption *option;
    PmEditor *editor;
    GFile *file;
    PmImage *image;
} Loading;

static void loading_free(void *data)
{
    Loading *loading = data;
    g_clear_object(&loading->editor);
    g_clear_object(&loading->file);
    g_clear_pointer(&loading->image, pm_image_unref);
    g_free(loading);
}

static gboolean load(void *data, PmProgress *progress, GError **error)
{
    Loading *loading = data;
    loading->image =
        pm_own_picture_load(loading->file, (int)loading->option->most, progress, error);
    return loading->image != NULL;
}

static void loaded(void *widget, void *data, const GError *error)
{
    Loading *loading = data;
    if (!pm_report(widget, _("Could Not Open the Picture"), error))
        pm_editor_set_image(loading->editor, loading->option, loading->image);
}

static void file_chosen(void *widget, GFile *file, void *data)
{
    static const PmJobKind kind = {N_("Reading the picture…"), .work = load, .done = loaded,
                                   .free_data = loading_free};
    const Loading *asked = data;
    Loading loading = {asked->option, g_object_ref(asked->editor), g_object_ref(file)};
    pm_job_start(&kind, widget, g_memdup2(&loading, sizeof loading), NULL);
}

void pm_picture_option_choose(GtkWidget *widget, const PmOption *option, PmEditor *editor)
{
    g_autofree char *suffixes = pm_formats_suffixes(PM_FORMATS_PICTURES);
    PmFileRequest request = {PM_CHOOSE_OPEN, _("Choose a Picture"), NULL, _("Pictures"), suffixes};
    Loading asked = {option, g_object_ref(editor)};
    /* The window waits for it, since the control goes when another tool is taken. */
    pm_choose_file(gtk_widget_get_root(widget), &request, file_chosen,
                   g_memdup2(&asked, sizeof asked), loading_free);
}

G_DECLARE_FINAL_TYPE(PmStickerButton, pm_sticker_button, PM, STICKER_BUTTON, GtkBox)

struct _PmStickerButton {
    GtkBox parent_instance;
    GtkMenuButton *button;
    GtkDrawingArea *chosen;
    GtkGrid *swatches;
    GSimpleAction *choose;
    const PmOption *option;
    PmEditor *editor;
};

G_DEFINE_FINAL_TYPE(PmStickerButton, pm_sticker_button, GTK_TYPE_BOX)

static void paint_fitted(cairo_t *cr, PmDecal sticker, int width, int height)
{
    sticker.centre = pm_vec(width / 2.0, height / 2.0);
    sticker.size = 1;
    sticker.size = fmin(height, width / (2 * pm_decal_half_size(&sticker).x));
    pm_paint_decal(cr, &sticker, 1, pm_current_palette());
}

static void paint_built_in(cairo_t *cr, const char *id, int width, int height)
{
    paint_fitted(cr, (PmDecal){.text = (char *)id}, width, height);
}

static PmImage *own_image(PmStickerButton *self)
{
    return pm_option_get_image(pm_editor_get_bench(self->editor)->options, self->option);
}

static const char *chosen_id(PmStickerButton *self)
{
    return own_image(self) ? ""
                           : pm_sticker_id((guint)pm_bench_number(pm_editor_get_bench(self->editor),
                                                                  self->option));
}

static void draw_chosen(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self)
{
    paint_fitted(cr, (PmDecal){.text = (char *)chosen_id(self), .image = own_image(self)}, width,
                 height);
}

static void follow_editor(PmStickerButton *self)
{
    g_simple_action_set_state(self->choose, g_variant_new_string(chosen_id(self)));
    gtk_widget_queue_draw(GTK_WIDGET(self->chosen));
}

static void sticker_chosen(PmStickerButton *self, GVariant *id)
{
    pm_editor_set_image(self->editor, self->option, NULL);
    for (guint i = 0; i < pm_sticker_count(); i++)
        if (g_str_equal(pm_sticker_id(i), g_variant_get_string(id, NULL)))
            pm_editor_set_number(self->editor, self->option, i);
    gtk_menu_button_popdown(self->button);
}

static void own_clicked(PmStickerButton *self)
{
    gtk_menu_button_popdown(self->button);
    pm_picture_option_choose(GTK_WIDGET(self), self->option, self->editor);
}

static void pm_sticker_button_finalize(GObject *object)
{
    g_clear_object(&PM_STICKER_BUTTON(object)->editor);
    g_clear_object(&PM_STICKER_BUTTON(object)->choose);
    G_OBJECT_CLASS(pm_sticker_button_parent_class)->finalize(object);
}

static void pm_sticker_button_class_init(PmStickerButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_sticker_button_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("sticker-button"));
    gtk_widget_class_bind_template_child(widget_class, PmStickerButton, button);
    gtk_widget_class_bind_template_child(widget_class, PmStickerButton, chosen);
    gtk_widget_class_bind_template_child(widget_class, PmStickerButton, swatches);
    gtk_widget_class_bind_template_callback(widget_class, own_clicked);
}

static void pm_sticker_button_init(PmStickerButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->choose =
        g_simple_action_new_stateful("choose", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    g_signal_connect_object(self->choose, "change-state", G_CALLBACK(sticker_chosen), self,
                            G_CONNECT_SWAPPED);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(self->choose));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "sticker", G_ACTION_GROUP(actions));
    for (int i = 0; i < (int)pm_sticker_count(); i++)
        gtk_grid_attach(self->swatches,
                        pm_swatch_new("sticker.choose", pm_sticker_id((guint)i),
                                      pm_sticker_label((guint)i), FALSE, SWATCH_SIDE, SWATCH_SIDE,
                                      paint_built_in),
                        i % COLUMNS, i / COLUMNS, 1, 1);
    gtk_drawing_area_set_draw_func(self->chosen, draw_chosen, self, NULL);
    pm_set_accessible_label(gtk_widget_get_first_child(GTK_WIDGET(self->button)),
                            _("Choose a Sticker"));
}

GtkWidget *pm_sticker_button_new(const PmOption *option, PmEditor *editor)
{
    PmStickerButton *self = g_object_new(pm_sticker_button_get_type(), NULL);
    self->option = option;
    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), self, G_CONNECT_SWAPPED);
    follow_editor(self);
    return GTK_WIDGET(self);
}
