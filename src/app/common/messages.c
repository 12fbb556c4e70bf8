/* Toasts and error reports. */
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "base/line.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

/* The overlay around the widget, or else the one that is its window's content. */
static AdwToastOverlay *find_overlay(GtkWidget *widget)
{
    GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    for (; !overlay && window; window = gtk_window_get_transient_for(window))
        if (ADW_IS_APPLICATION_WINDOW(window))
            overlay = adw_application_window_get_content(ADW_APPLICATION_WINDOW(window));
    return ADW_TOAST_OVERLAY(overlay);
}

void pm_toast_with_button(void *widget, const char *text, const char *label, const char *action,
                          const char *target)
{
    static AdwToast *latest;
    AdwToastOverlay *overlay = find_overlay(widget);
    if (!overlay)
        return;
    g_autofree char *line = pm_one_line(text);
    g_autofree char *markup = g_markup_escape_text(line, -1);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_timeout(toast, label ? 10 : 3);
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    if (label) {
        adw_toast_set_button_label(toast, label);
        adw_toast_set_action_name(toast, action);
        if (target)
            adw_toast_set_action_target(toast, "s", target);
    }
    /* Old news would come back after this toast. One that offers Undo should. */
    if (latest && !adw_toast_get_button_label(latest))
        adw_toast_dismiss(latest);
    g_set_weak_pointer(&latest, toast);
    adw_toast_overlay_add_toast(overlay, toast);
    /* Older versions of libadwaita leave the toast's close button without a name. */
    GtkWidget *close = gtk_widget_get_last_child(gtk_widget_get_last_child(GTK_WIDGET(overlay)));
    if (GTK_IS_BUTTON(close) && gtk_button_get_icon_name(GTK_BUTTON(close)))
        pm_set_accessible_label(close, _("Dismiss"));
}

void pm_toast(void *widget, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    pm_toast_with_button(widget, text, NULL, NULL, NULL);
}

gboolean pm_report(void *widget, const char *heading, const GError *error)
{
    if (error && !pm_job_was_cancelled(error))
        pm_ask(widget, heading, error->message, (PmAnswer[]){{"close", _("_Close")}, {NULL}}, NULL,
               NULL, NULL);
    return error != NULL;
}
