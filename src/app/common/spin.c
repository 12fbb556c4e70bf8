#include "app/common/spin.h"

#include "base/number.h"

#include <math.h>

/* Shows "20", not "20.000", and all of "0.125": a rounded text would be read back as an edit. */
static gboolean print_value(GtkSpinButton *button)
{
    g_autofree char *text = g_strdup_printf("%.15g", gtk_spin_button_get_value(button));
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(button))))
        gtk_editable_set_text(GTK_EDITABLE(button), text);
    return TRUE;
}

/* A slip of the finger keeps the old value instead of jumping to the least one. */
static int read_value(GtkSpinButton *button, double *value)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(button))));
    if (!pm_number_parse(g_strdelimit(text, ",", '.'), value))
        *value = gtk_spin_button_get_value(button);
    if (gtk_spin_button_get_digits(button) == 0)
        *value = round(*value);
    return TRUE;
}

void pm_spin_bind_callbacks(GtkWidgetClass *widget_class)
{
    gtk_widget_class_bind_template_callback(widget_class, print_value);
    gtk_widget_class_bind_template_callback(widget_class, read_value);
}

double pm_spin_typed(GtkSpinButton *button)
{
    double value = 0;
    double least = 0;
    double most = 0;
    read_value(button, &value);
    gtk_spin_button_get_range(button, &least, &most);
    return CLAMP(value, least, most);
}

void pm_spin_watch(GtkSpinButton *button, GCallback func, void *object)
{
    g_signal_connect(button, "output", G_CALLBACK(print_value), NULL);
    g_signal_connect(button, "input", G_CALLBACK(read_value), NULL);
    g_signal_connect_object(button, "changed", func, object, G_CONNECT_SWAPPED);
}
