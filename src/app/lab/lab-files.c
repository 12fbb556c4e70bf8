/* Scenes in files, and the working on paper and on the clipboard. */
#include "app/common/compat.h"
#include "app/common/output.h"
#include "app/common/widgets.h"
#include "app/lab/lab-view-private.h"
#include "app/lab/practice-dialog.h"
#include "formats/scene-file.h"
#include "lab/formula.h"
#include "render/lab/sheets.h"

#include <glib/gi18n.h>

void pm_lab_view_open_file(PmLabView *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    PmScene scene;
    gboolean y_up = FALSE;
    if (!pm_scene_file_load(file, &scene, &y_up, &error)) {
        pm_report(self, _("Could Not Open the Scene"), error);
        return;
    }
    pm_lab_view_set_y_up(self, y_up);
    pm_lab_view_show_scene(self, &scene);
}

static void open_chosen(void *self, GFile *file, void *unused)
{
    pm_lab_view_open_file(self, file);
}

static void open_scene(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_choose_file(self,
                   &(PmFileRequest){PM_CHOOSE_OPEN, _("Open Scene"), NULL, _("Scenes"), "scene"},
                   open_chosen, NULL, NULL);
}

static void save_chosen(void *data, GFile *file, void *scene)
{
    PmLabView *self = data;
    g_autoptr(GError) error = NULL;
    if (pm_scene_file_save(scene, pm_lab_model_get_reveal(self->model).y_up, file, &error))
        pm_toast(self, _("Scene saved"));
    else
        pm_report(self, _("Could Not Save the Scene"), error);
}

/* Always asks for a name: playing with a prepared scene mustn't overwrite it. */
static void save_scene(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmLabView *self = data;
    const PmScene *scene = pm_lab_model_get_scene(self->model);
    g_autofree char *name = g_strconcat(_(scene->lesson->title), ".scene", NULL);
    pm_choose_file(self,
                   &(PmFileRequest){PM_CHOOSE_SAVE, _("Save Scene"), name, _("Scenes"), "scene"},
                   save_chosen, g_memdup2(scene, sizeof *scene), g_free);
}

static PmPages *figure_pages(PmLabView *self)
{
    return pm_lab_figure_pages(pm_lab_model_get_scene(self->model),
                               pm_lab_model_get_reveal(self->model));
}

static void export_figure(GSimpleAction *action, GVariant *extension, void *self)
{
    g_autofree char *name = g_strconcat("figure.", g_variant_get_string(extension, NULL), NULL);
    PmPictureFormat format;
    if (pm_picture_format_for_name(name, &format))
        pm_export_pages(self, figure_pages(self), format);
}

static void print_figure(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_print_pages(self, figure_pages(self));
}

static void copy(PmLabView *self, const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    pm_toast(self, _("Working copied"));
}

static void copy_text(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmLabView *self = data;
    g_auto(GStrv) lines = pm_working_to_lines(pm_lab_model_get_working(self->model));
    g_autofree char *text = g_strjoinv("\n", lines);
    copy(self, text);
}

static void copy_latex(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmLabView *self = data;
    g_autofree char *text = pm_working_to_latex(pm_lab_model_get_working(self->model));
    copy(self, text);
}

static void practice(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmLabView *self = data;
    pm_practice_dialog_run(self, pm_lab_model_get_scene(self->model)->lesson,
                           pm_lab_model_get_reveal(self->model).y_up);
}

/* While the lab shows, Ctrl+P is the scene's. The window's action would get the key first. */
static void share_printing(GtkWidget *self)
{
    pm_set_action_enabled(gtk_widget_get_root(self), "print", !gtk_widget_get_mapped(self));
}

void pm_lab_view_add_file_actions(PmLabView *self)
{
    static const GActionEntry entries[] = {
        {"open", open_scene},    {"save", save_scene},     {"export", export_figure, "s"},
        {"print", print_figure}, {"copy-text", copy_text}, {"copy-latex", copy_latex},
        {"practice", practice},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    g_signal_connect_after(self, "map", G_CALLBACK(share_printing), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(share_printing), NULL);
}
