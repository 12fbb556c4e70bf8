#include "app/library/sidebar.h"

#include "app/common/widgets.h"
#include "app/library/maze-row.h"

struct _PmSidebar {
    AdwBin parent_instance;
    GtkListView *list;
    GtkWidget *search, *nothing_found;
    PmSession *session;
    PmCatalog *catalog; /* the session's */
    guint starter, scroller;
    guint revealed; /* the position to scroll to */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(PmSidebar, pm_sidebar, ADW_TYPE_BIN)

/* With the list's own single-click-activate, GTK 4.8 takes later clicks from the rows' menus. */
static void row_clicked(GtkEventController *click, int presses, double x, double y,
                        GtkListItem *slot)
{
    GtkWidget *row = gtk_event_controller_get_widget(click);
    GtkWidget *target = gtk_widget_pick(row, x, y, GTK_PICK_DEFAULT);
    if (target && !gtk_widget_get_ancestor(target, GTK_TYPE_MENU_BUTTON))
        gtk_widget_activate_action(row, "list.activate-item", "u",
                                   gtk_list_item_get_position(slot));
}

static void set_up_row(PmSidebar *self, GtkListItem *slot)
{
    GtkWidget *row = GTK_WIDGET(pm_maze_row_new(self->session));
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_object(click, "released", G_CALLBACK(row_clicked), slot, G_CONNECT_DEFAULT);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(click));
    gtk_list_item_set_child(slot, row);
}

static void bind_row(PmSidebar *self, GtkListItem *slot)
{
    pm_maze_row_set_item(PM_MAZE_ROW(gtk_list_item_get_child(slot)), gtk_list_item_get_item(slot));
}

static void unbind_row(PmSidebar *self, GtkListItem *slot)
{
    pm_maze_row_set_item(PM_MAZE_ROW(gtk_list_item_get_child(slot)), NULL);
}

static void row_activated(PmSidebar *self, guint position)
{
    g_autoptr(PmCatalogItem) item = g_list_model_get_item(G_LIST_MODEL(self->catalog), position);
    if (!item)
        return;
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-maze", "s",
                               pm_catalog_item_get_entry(item)->id);
    g_signal_emit(self, chosen_signal, 0);
}

static void search_activated(PmSidebar *self)
{
    if (pm_catalog_is_searching(self->catalog))
        row_activated(self, 0);
}

static void search_stopped(PmSidebar *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    /* Choosing the view that is showing hands the focus back to its canvas. */
    GActionGroup *window = G_ACTION_GROUP(gtk_widget_get_root(GTK_WIDGET(self)));
    g_autoptr(GVariant) view = g_action_group_get_action_state(window, "view");
    g_action_group_activate_action(window, "view", view);
}

/* Waits for a frame in which the rows have their places. */
static gboolean scroll(GtkWidget *list, GdkFrameClock *clock, void *data)
{
    PmSidebar *self = data;
    GtkWidget *row = gtk_widget_get_first_child(list);
    if (row && gtk_widget_get_mapped(row) && gtk_widget_get_height(row) == 0)
        return G_SOURCE_CONTINUE;
    self->scroller = 0;
    if (self->revealed < g_list_model_get_n_items(G_LIST_MODEL(self->catalog)))
        gtk_widget_activate_action(list, "list.scroll-to-item", "u", self->revealed);
    return G_SOURCE_REMOVE;
}

static void reveal(PmSidebar *self, guint position)
{
    self->revealed = position;
    if (!self->scroller)
        self->scroller = gtk_widget_add_tick_callback(GTK_WIDGET(self->list), scroll, self, NULL);
}

static void items_changed(PmSidebar *self, guint position, guint removed, guint added)
{
    /* The list holds on to its first row, which would leave new ones above it out of view. */
    GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list));
    if (position == 0 && added > 0 && !self->scroller && gtk_adjustment_get_value(scrolling) < 1)
        reveal(self, 0);
    gtk_widget_set_visible(self->nothing_found,
                           pm_catalog_is_searching(self->catalog) &&
                               g_list_model_get_n_items(G_LIST_MODEL(self->catalog)) == 0);
}

static void start(void *data)
{
    PmSidebar *self = data;
    self->starter = 0;
    pm_catalog_start(self->catalog);
    pm_session_catch_up(self->session);
}

/* Reading a large library would take the processor from the first frame, so it begins after it. */
static gboolean first_frame_began(GtkWidget *window, GdkFrameClock *clock, void *sidebar)
{
    PM_SIDEBAR(sidebar)->starter = g_idle_add_once(start, sidebar);
    return G_SOURCE_REMOVE;
}

static void pm_sidebar_dispose(GObject *object)
{
    PmSidebar *self = PM_SIDEBAR(object);
    g_clear_handle_id(&self->starter, g_source_remove);
    G_OBJECT_CLASS(pm_sidebar_parent_class)->dispose(object);
    g_clear_object(&self->session);
}

static void pm_sidebar_class_init(PmSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_sidebar_dispose;
    chosen_signal = g_signal_new("chosen", PM_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("sidebar"));
    gtk_widget_class_bind_template_child(widget_class, PmSidebar, list);
    gtk_widget_class_bind_template_child(widget_class, PmSidebar, search);
    gtk_widget_class_bind_template_child(widget_class, PmSidebar, nothing_found);
    gtk_widget_class_bind_template_callback(widget_class, set_up_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
    gtk_widget_class_bind_template_callback(widget_class, unbind_row);
    gtk_widget_class_bind_template_callback(widget_class, row_activated);
    gtk_widget_class_bind_template_callback(widget_class, search_activated);
    gtk_widget_class_bind_template_callback(widget_class, search_stopped);
}

static void pm_sidebar_init(PmSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_sidebar_set_session(PmSidebar *self, PmSession *session)
{
    self->session = g_object_ref(session);
    self->catalog = pm_session_get_catalog(session);
    /* The highlight shows which maze is open, so the list has no selection of its own. */
    g_autoptr(GtkNoSelection) model =
        gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->catalog)));
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(model));
    g_object_bind_property(self->catalog, "search", self->search, "text", G_BINDING_BIDIRECTIONAL);
    g_signal_connect_object(self->catalog, "items-changed", G_CALLBACK(items_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->catalog, "reveal", G_CALLBACK(reveal), self, G_CONNECT_SWAPPED);
    /* On the window, since the sidebar may be hidden. */
    gtk_widget_add_tick_callback(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))),
                                 first_frame_began, self, NULL);
}

void pm_sidebar_focus_search(PmSidebar *self)
{
    gtk_widget_grab_focus(self->search);
}
