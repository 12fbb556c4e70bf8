#include "app/lab/lab-files.h"

#include "app/common/compat.h"
#include "app/common/output.h"
#include "app/common/widgets.h"
#include "app/lab/practice-dialog.h"
#include "formats/format.h"
#include "formats/scene-file.h"
#include "lab/formula.h"
#include "render/lab/sheets.h"

#include <glib/gi18n.h>

void pm_lab_files_tell_doubt(void *widget, GFile *file)
{
    g_autofree char *doubt = pm_scene_file_doubt(file);
    if (doubt)
        pm_ask(widget, _("Please Check This Scene"), doubt,
               (PmAnswer[]){{"close", _("_Close")}, {NULL}}, NULL, NULL, NULL);
}

static void open_file(PmLabFiles *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    PmScene scene;
    gboolean y_up = FALSE;
    if (!pm_scene_file_load(file, &scene, &y_up, &error)) {
        pm_report(self->view, _("Could Not Open the Scene"), error);
        return;
    }
    pm_lab_files_tell_doubt(self->view, file);
    pm_lab_model_set_y_up(self->model, y_up);
    pm_lab_model_set_scene(self->model, &scene);
}

static void open_chosen(void *view, GFile *file, void *files)
{
    open_file(files, file);
}

static void open_scene(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmLabFiles *self = data;
    pm_choose_file(self->view,
                   &(PmFileRequest){PM_CHOOSE_OPEN, _("Open Scene"), NULL, _(pm_format_scene.label),
                                    pm_format_scene.suffixes},
                   open_chosen, self, NULL);
}

typedef struct {
    PmScene scene;
    gboolean y_up;
} Saving;

static void save_chosen(void *view, GFile *file, void *data)
{
    const Saving *saving = data;
    g_autoptr(GError) error = NULL;
    if (pm_scene_file_save(&saving->scene, saving->y_up, file, &error))
        pm_toast(view, _("Scene saved"));
    else
        pm_report(view, _("Could Not Save the Scene"), error);
}

/* Always asks for a name: playing with a prepared scene mustn't overwrite it. */
static void save_scene(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmLabFiles *self = data;
    const PmScene *scene = pm_lab_model_get_scene(self->model);
    g_autofree char *name = g_strconcat(_(scene->lesson->title), ".scene", NULL);
    Saving saving = {*scene, pm_lab_model_get_reveal(self->model).y_up};
    pm_choose_file(self->view,
                   &(PmFileRequest){PM_CHOOSE_SAVE, _("Save Scene"), name, _(pm_format_scene.label),
                                    pm_format_scene.suffixes},
                   save_chosen, g_memdup2(&saving, sizeof saving), g_free);
}

static PmPages *figure_pages(PmLabFiles *self)
{
    return pm_lab_figure_pages(pm_lab_model_get_scene(self->model),
                               pm_lab_model_get_reveal(self->model));
}

static void export_figure(GSimpleAction *action, GVariant *extension, void *data)
{
    PmLabFiles *self = data;
    g_autofree char *name = g_strconcat("figure.", g_variant_get_string(extension, NULL), NULL);
    const PmFormat *format = pm_format_for_output(name);
    if (format && format->has_pages)
        pm_export_pages(self->view, figure_pages(self), format->picture);
}

static void print_figure(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmLabFiles *self = data;
    pm_print_pages(self->view, figure_pages(self));
}

static void copy(PmLabFiles *self, const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(self->view), text);
    pm_toast(self->view, _("Working copied"));
}

static void copy_text(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmLabFiles *self = data;
    g_auto(GStrv) lines = pm_working_to_lines(pm_lab_model_get_working(self->model));
    g_autofree char *text = g_strjoinv("\n", lines);
    copy(self, text);
}

static void copy_latex(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmLabFiles *self = data;
    g_autofree char *text = pm_working_to_latex(pm_lab_model_get_working(self->model));
    copy(self, text);
}

static void practice(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmLabFiles *self = data;
    pm_practice_dialog_run(self->view, pm_lab_model_get_scene(self->model),
                           pm_lab_model_get_reveal(self->model).y_up);
}

/* While the lab shows, Ctrl+P is the scene's. The window's action would get the key first. */
static void share_printing(GtkWidget *self)
{
    pm_set_action_enabled(gtk_widget_get_root(self), "print", !gtk_widget_get_mapped(self));
}

void pm_lab_files_add_actions(PmLabFiles *self, GActionMap *actions)
{
    static const GActionEntry entries[] = {
        {"open", open_scene},    {"save", save_scene},     {"export", export_figure, "s"},
        {"print", print_figure}, {"copy-text", copy_text}, {"copy-latex", copy_latex},
        {"practice", practice},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
    g_signal_connect_after(self->view, "map", G_CALLBACK(share_printing), NULL);
    g_signal_connect_after(self->view, "unmap", G_CALLBACK(share_printing), NULL);
}
