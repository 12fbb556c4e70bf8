#include "app/common/notices.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"

#include <glib/gi18n.h>

struct _PmNotices {
    AdwBin parent_instance;
    GtkRevealer *draft_warning;
    GtkLabel *draft_problem;
};

G_DEFINE_FINAL_TYPE(PmNotices, pm_notices, ADW_TYPE_BIN)

static void told(PmNotices *self, const char *text)
{
    pm_toast(self, "%s", text);
}

static void warned(PmNotices *self, const char *heading, const char *text)
{
    pm_ask(self, heading, text, (PmAnswer[]){{"close", _("_Close")}, {NULL}}, NULL, NULL, NULL);
}

static void draft_problem_changed(PmNotices *self, GParamSpec *spec, PmSession *session)
{
    g_autofree char *problem = NULL;
    g_object_get(session, "draft-problem", &problem, NULL);
    gtk_revealer_set_reveal_child(self->draft_warning, problem != NULL);
    if (problem)
        gtk_label_set_text(self->draft_problem, problem);
}

static void pm_notices_class_init(PmNoticesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("notices"));
    gtk_widget_class_bind_template_child(widget_class, PmNotices, draft_warning);
    gtk_widget_class_bind_template_child(widget_class, PmNotices, draft_problem);
}

static void pm_notices_init(PmNotices *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_notices_follow(PmNotices *self, PmSession *session)
{
    g_signal_connect_object(session, "told", G_CALLBACK(told), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "warned", G_CALLBACK(warned), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "notify::draft-problem", G_CALLBACK(draft_problem_changed),
                            self, G_CONNECT_SWAPPED);
}
