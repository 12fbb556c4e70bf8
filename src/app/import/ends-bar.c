#include "app/import/ends-bar.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"

#include <glib/gi18n.h>

struct _PmEndsBar {
    AdwBin parent_instance;
    GtkLabel *request;
    GtkWidget *skip;
    PmEditView *edit; /* borrowed, like the document */
    PmDocument *document;
};

G_DEFINE_FINAL_TYPE(PmEndsBar, pm_ends_bar, ADW_TYPE_BIN)

static void stop(PmEndsBar *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    pm_edit_view_ask_for(self->edit, NULL);
}

static void play(PmEndsBar *self)
{
    stop(self);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s", "play");
}

static void placed(PmEndsBar *self)
{
    pm_ends_bar_ask(self, TRUE);
}

void pm_ends_bar_ask(PmEndsBar *self, gboolean has_start)
{
    if (has_start && pm_document_get_maze(self->document)->goals->len > 0) {
        play(self);
        return;
    }
    const char *request = has_start ? _("Click where the goal should be")
                                    : _("Click where the pentagon should start");
    gtk_label_set_text(self->request, request);
    gtk_widget_set_visible(self->skip, has_start);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    pm_edit_view_ask_for(self->edit, has_start ? "goal" : "start");
    pm_announce(self, request);
}

static void pm_ends_bar_class_init(PmEndsBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("ends-bar"));
    gtk_widget_class_bind_template_child(widget_class, PmEndsBar, request);
    gtk_widget_class_bind_template_child(widget_class, PmEndsBar, skip);
    gtk_widget_class_bind_template_callback(widget_class, play);
}

static void pm_ends_bar_init(PmEndsBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_ends_bar_attach(PmEndsBar *self, PmEditView *edit, PmDocument *document)
{
    self->edit = edit;
    self->document = document;
    g_signal_connect_object(edit, "placed", G_CALLBACK(placed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(edit, "unmap", G_CALLBACK(stop), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(stop), self, G_CONNECT_SWAPPED);
}
