#include "app/play/finish-card.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"

#include <glib/gi18n.h>

struct _PmFinishCard {
    AdwBin parent_instance;
    GtkLabel *maze_name;
    GtkWidget *next;
};

G_DEFINE_FINAL_TYPE(PmFinishCard, pm_finish_card, ADW_TYPE_BIN)

static void pm_finish_card_class_init(PmFinishCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("finish-card"));
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, maze_name);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, next);
}

static void pm_finish_card_init(PmFinishCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_finish_card_show(PmFinishCard *self, const char *maze_name)
{
    gtk_label_set_text(self->maze_name, maze_name);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    pm_announce(self, _("You made it!"));
    gtk_widget_grab_focus(self->next);
}
