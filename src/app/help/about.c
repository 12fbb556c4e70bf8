#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/help/help.h"

#include <glib/gi18n.h>

void pm_show_about(void *widget)
{
    GObject *about = pm_about_new();
    g_object_set(about, "application-name", _("Pentamaze"), "application-icon", PM_APP_ID,
                 "version", PM_VERSION, "developer-name", _("Pentamaze contributors"),
                 "license-type", GTK_LICENSE_MIT_X11, "translator-credits", _("translator-credits"),
                 NULL);
    pm_about_present(about, widget);
}
