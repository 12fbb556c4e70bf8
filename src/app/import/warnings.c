#include "app/import/warnings.h"

#include "app/common/widgets.h"

struct _PmWarnings {
    AdwBin parent_instance;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(PmWarnings, pm_warnings, ADW_TYPE_BIN)

static void pm_warnings_class_init(PmWarningsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("warnings"));
    gtk_widget_class_bind_template_child(widget_class, PmWarnings, label);
}

static void pm_warnings_init(PmWarnings *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_warnings_show(PmWarnings *self, const PmImport *import)
{
    const char *text = import && import->warnings ? import->warnings->str : "";
    gtk_label_set_text(self->label, text);
    gtk_widget_set_visible(GTK_WIDGET(self), *text != '\0');
}
