#include "app/view.h"

G_DEFINE_INTERFACE(PmView, pm_view, GTK_TYPE_WIDGET)

static void pm_view_default_init(PmViewInterface *interface)
{
}

void pm_view_focus(PmView *self)
{
    PM_VIEW_GET_IFACE(self)->focus(self);
}

void pm_view_zoom(PmView *self, PmZoom zoom)
{
    if (PM_VIEW_GET_IFACE(self)->zoom)
        PM_VIEW_GET_IFACE(self)->zoom(self, zoom);
}

gboolean pm_view_can_present(PmView *self)
{
    return PM_VIEW_GET_IFACE(self)->set_presenting != NULL;
}

void pm_view_set_presenting(PmView *self, gboolean presenting)
{
    if (pm_view_can_present(self))
        PM_VIEW_GET_IFACE(self)->set_presenting(self, presenting);
}

gboolean pm_view_shows_maze(PmView *self)
{
    return PM_VIEW_GET_IFACE(self)->open_action == NULL;
}

static void activate(PmView *self, const char *own_action, const char *maze_action)
{
    gtk_widget_activate_action(GTK_WIDGET(self), own_action ? own_action : maze_action, NULL);
}

void pm_view_open(PmView *self)
{
    activate(self, PM_VIEW_GET_IFACE(self)->open_action, "win.open");
}

void pm_view_save(PmView *self, gboolean as_new_file)
{
    activate(self, PM_VIEW_GET_IFACE(self)->save_action, as_new_file ? "win.save-as" : "win.save");
}
