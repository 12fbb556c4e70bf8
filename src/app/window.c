#include "app/window.h"

#include "app/common/busy-bar.h"
#include "app/common/compat.h"
#include "app/common/flow.h"
#include "app/common/notices.h"
#include "app/common/widgets.h"
#include "app/export/export-actions.h"
#include "app/help/help.h"
#include "app/import/ends-bar.h"
#include "app/journey/journey-actions.h"
#include "app/journey/journey-view.h"
#include "app/journey/welcome-bar.h"
#include "app/lab/lab-view.h"
#include "app/library/sidebar.h"
#include "app/play/play-view.h"
#include "app/preferences.h"
#include "app/records/records-dialog.h"
#include "app/share/share-actions.h"
#include "app/share/web-export.h"
#include "app/view.h"
#include "app/watch/search-dialog.h"
#include "app/window/flows.h"
#include "app/window/view-frame.h"
#include "app/worksheet/worksheet-dialog.h"
#include "session/play/peeks.h"

#include <glib/gi18n.h>

struct _PmWindow {
    AdwApplicationWindow parent_instance;
    AdwViewStack *views;
    AdwFlap *flap;
    PmSidebar *sidebar;
    PmPlayView *play;
    AdwBin *journey_page, *edit_page, *lab_page; /* empty until they are first needed */
    GtkWidget *header;
    GtkMenuButton *menu_button;
    GMenuModel *main_menu;
    PmNotices *notices;
    PmWelcomeBar *welcome;
    PmEndsBar *ends_bar;

    PmViewFrame *frame;
    gboolean race_awaits_focus;

    PmSession *session;
    PmOpener *opener;
    PmSaver *saver;
    PmLibrarian *librarian;
    PmArchiver *archiver;
};

G_DEFINE_FINAL_TYPE(PmWindow, pm_window, ADW_TYPE_APPLICATION_WINDOW)

static PmEditView *edit_view(PmWindow *self)
{
    if (!adw_bin_get_child(self->edit_page)) {
        PmDocument *document = pm_session_get_document(self->session);
        PmEditView *edit = pm_edit_view_new(document);
        adw_bin_set_child(self->edit_page, GTK_WIDGET(edit));
        pm_name_controls(GTK_WIDGET(edit));
        pm_ends_bar_attach(self->ends_bar, edit, document);
    }
    return PM_EDIT_VIEW(adw_bin_get_child(self->edit_page));
}

static PmLabView *lab_view(PmWindow *self)
{
    if (!adw_bin_get_child(self->lab_page))
        adw_bin_set_child(self->lab_page, g_object_new(PM_TYPE_LAB_VIEW, NULL));
    return PM_LAB_VIEW(adw_bin_get_child(self->lab_page));
}

static PmView *view_on(PmWindow *self, GtkWidget *page)
{
    if (page == GTK_WIDGET(self->edit_page))
        return PM_VIEW(edit_view(self));
    if (page == GTK_WIDGET(self->lab_page))
        return PM_VIEW(lab_view(self));
    if (page != GTK_WIDGET(self->journey_page))
        return PM_VIEW(page);
    if (!adw_bin_get_child(self->journey_page))
        adw_bin_set_child(self->journey_page, GTK_WIDGET(pm_journey_view_new(self->session)));
    return PM_VIEW(adw_bin_get_child(self->journey_page));
}

static void view_changed(PmWindow *self)
{
    GtkWidget *page = adw_view_stack_get_visible_child(self->views);
    if (!page)
        return;
    PmView *view = view_on(self, page);
    if (view != PM_VIEW(self->play))
        pm_welcome_bar_dismiss(self->welcome);
    pm_set_action_state(self, "view",
                        g_variant_new_string(adw_view_stack_get_visible_child_name(self->views)));
    pm_set_action_enabled(self, "level", pm_view_shows_maze(view));
    pm_set_action_enabled(self, "find", pm_view_shows_maze(view));
    pm_view_frame_show(self->frame, view);
}

/* Takes the name of a page, or NULL to stay; hands the focus to the view's canvas. */
static void show_view(PmWindow *self, const char *name)
{
    if (name && adw_view_stack_get_child_by_name(self->views, name))
        adw_view_stack_set_visible_child_name(self->views, name);
    view_changed(self);
}

static void maze_arrived(PmWindow *self, PmArrival arrival)
{
    /* Someone going through the levels by keyboard keeps their place, except to play. */
    if (arrival == PM_ARRIVE_IN_PLACE && gtk_window_get_focus_visible(GTK_WINDOW(self)) &&
        GTK_IS_CHECK_BUTTON(gtk_window_get_focus(GTK_WINDOW(self))))
        return;
    if (arrival == PM_ARRIVE_IN_PLACE || (arrival == PM_ARRIVE_WITH_EDITS &&
                                          !pm_view_shows_maze(pm_view_frame_get_view(self->frame))))
        show_view(self, NULL);
    else
        show_view(self, arrival == PM_ARRIVE_TO_PLAY ? "play" : "edit");
    if (arrival == PM_ARRIVE_TO_DRAW)
        pm_edit_view_choose_tool(edit_view(self), "wall");
    else if (arrival == PM_ARRIVE_WITHOUT_START || arrival == PM_ARRIVE_WITHOUT_GOAL)
        pm_ends_bar_ask(self->ends_bar, arrival == PM_ARRIVE_WITHOUT_GOAL);
}

static void uncover_maze(PmWindow *self)
{
    if (adw_flap_get_folded(self->flap))
        adw_flap_set_reveal_flap(self->flap, FALSE);
}

static void random_made(PmWindow *self, const PmMaze *maze)
{
    uncover_maze(self);
    pm_play_view_expect_random(self->play, maze);
}

static void show_scene(GtkWidget *window, const PmScene *scene)
{
    show_view(PM_WINDOW(window), "lab");
    pm_lab_view_show_scene(lab_view(PM_WINDOW(window)), scene);
}

static void scene_found(PmWindow *self, const PmScene *scene, gboolean y_up)
{
    show_view(self, "lab");
    pm_lab_view_set_y_up(lab_view(self), y_up);
    pm_lab_view_show_scene(lab_view(self), scene);
}

static void found_deck(PmWindow *self, GFile *file)
{
    show_view(self, "lab");
    pm_lab_view_open_deck(lab_view(self), file);
}

static void closed(PmWindow *self)
{
    int width;
    int height;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set(pm_settings(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(pm_settings(), "window-maximized",
                           gtk_window_is_maximized(GTK_WINDOW(self)));
    g_settings_set_string(pm_settings(), "view",
                          adw_view_stack_get_visible_child_name(self->views));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void level_changed(PmWindow *self)
{
    PmDifficulty level = pm_catalog_get_level(pm_session_get_catalog(self->session));
    pm_set_action_state(self, "level", g_variant_new_string(pm_difficulty_key(level)));
}

static void change_level(GSimpleAction *action, GVariant *state, void *window)
{
    PmDifficulty level;
    if (pm_difficulty_parse(g_variant_get_string(state, NULL), &level))
        pm_opener_choose_level(PM_WINDOW(window)->opener, level);
}

static void change_view(GSimpleAction *action, GVariant *state, void *window)
{
    show_view(window, g_variant_get_string(state, NULL));
}

static void try_maze(PmWindow *self)
{
    PmView *view = pm_view_frame_get_view(self->frame);
    /* F5 is what a presenter's remote sends to start the show. */
    if (pm_view_can_present(view))
        pm_view_frame_toggle_presenting(self->frame);
    else
        show_view(self, view == PM_VIEW(self->play) ? "edit" : "play");
}

static void find(PmWindow *self)
{
    adw_flap_set_reveal_flap(self->flap, TRUE);
    pm_sidebar_focus_search(self->sidebar);
}

static void watch_solved(PmWindow *self)
{
    pm_peeks_note(pm_session_get_document(self->session));
    pm_search_dialog_run(GTK_WIDGET(self),
                         pm_document_get_maze(pm_session_get_document(self->session)));
}

static void show_records(PmWindow *self)
{
    PmRecordsDialog *dialog = pm_records_dialog_new(pm_session_get_document(self->session),
                                                    pm_play_view_get_random_table(self->play));
    g_signal_connect_object(dialog, "cleared", G_CALLBACK(pm_play_view_records_changed), self->play,
                            G_CONNECT_SWAPPED);
    pm_dialog_present(dialog, self);
}

static void show_help(PmWindow *self)
{
    pm_show_help(self, adw_view_stack_get_visible_child_name(self->views));
}

/* Edit has a paste of its own, and an entry that has the focus gets the key first. */
static gboolean paste_in_play(GtkWidget *window, GVariant *arguments, void *unused)
{
    return gtk_widget_get_mapped(GTK_WIDGET(PM_WINDOW(window)->play)) &&
           gtk_widget_activate_action(window, "win.paste-maze", NULL);
}

static void activation_changed(PmWindow *self)
{
    if (!pm_view_frame_get_view(self->frame) || !gtk_window_is_active(GTK_WINDOW(self)))
        return;
    /* Files may have come or gone while the user was elsewhere. */
    pm_catalog_reload(pm_session_get_catalog(self->session));
    if (self->race_awaits_focus)
        pm_play_view_resume(self->play);
    self->race_awaits_focus = FALSE;
}

static gboolean pm_window_close_request(GtkWindow *window)
{
    pm_session_close(PM_WINDOW(window)->session);
    return GDK_EVENT_STOP;
}

static void pm_window_dispose(GObject *object)
{
    PmWindow *self = PM_WINDOW(object);
    if (pm_view_frame_get_view(self->frame))
        g_signal_handlers_disconnect_by_data(self->views, self);
    pm_view_frame_close(self->frame);
    G_OBJECT_CLASS(pm_window_parent_class)->dispose(object);
}

/* Not in dispose, since the dialogs that close then still answer their flows. */
static void pm_window_finalize(GObject *object)
{
    PmWindow *self = PM_WINDOW(object);
    g_object_unref(self->archiver);
    g_object_unref(self->librarian);
    g_object_unref(self->saver);
    g_object_unref(self->opener);
    g_object_unref(self->session);
    G_OBJECT_CLASS(pm_window_parent_class)->finalize(object);
}

static void pm_window_class_init(PmWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_window_dispose;
    G_OBJECT_CLASS(class)->finalize = pm_window_finalize;
    GTK_WINDOW_CLASS(class)->close_request = pm_window_close_request;
    g_type_ensure(PM_TYPE_BUSY_BAR);
    g_type_ensure(PM_TYPE_PLAY_VIEW);
    g_type_ensure(PM_TYPE_SIDEBAR);
    g_type_ensure(PM_TYPE_NOTICES);
    g_type_ensure(PM_TYPE_WELCOME_BAR);
    g_type_ensure(PM_TYPE_ENDS_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("window"));
    gtk_widget_class_bind_template_child(widget_class, PmWindow, views);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, flap);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, play);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, journey_page);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, welcome);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, edit_page);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, lab_page);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, header);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, notices);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, ends_bar);
    gtk_widget_class_bind_template_callback(widget_class, activation_changed);
    gtk_widget_class_bind_template_callback(widget_class, uncover_maze);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, paste_in_play, NULL);
}

static void pm_window_init(PmWindow *self)
{
    static const GActionEntry entries[] = {
        {"view", NULL, "s", "'play'", change_view},
        {"level", NULL, "s", "'easy'", change_level},
    };
    static const PmFlowAction actions[] = {
        {"try", G_CALLBACK(try_maze)},
        {"find", G_CALLBACK(find)},
        {"watch-solved", G_CALLBACK(watch_solved)},
        {"records", G_CALLBACK(show_records)},
        {"worksheet", G_CALLBACK(pm_worksheet_dialog_run)},
        {"preferences", G_CALLBACK(pm_preferences_present)},
        {"help", G_CALLBACK(show_help)},
        {"shortcuts", G_CALLBACK(pm_show_shortcuts)},
        {"about", G_CALLBACK(pm_show_about)},
        {NULL},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    pm_flow_add_actions(GTK_WIDGET(self), self, actions);
    gtk_widget_init_template(GTK_WIDGET(self));
    self->frame = pm_view_frame_add(GTK_WIDGET(self), self->header, self->flap);
    pm_offer_menu(self->menu_button, self->main_menu);
    pm_name_controls(GTK_WIDGET(self));
    pm_guard_releases(self);
    pm_guard_menu_focus(self);
}

static void follow(PmWindow *self, void *instance, const char *signal, GCallback func)
{
    g_signal_connect_object(instance, signal, func, self, G_CONNECT_SWAPPED);
}

static void start_session(PmWindow *self, PmLibrary *library)
{
    PmSession *session = self->session = pm_session_new(library, pm_settings());
    PmCatalog *catalog = pm_session_get_catalog(session);
    self->opener = pm_opener_new(session);
    self->saver = pm_saver_new(session);
    self->librarian = pm_librarian_new(self->opener);
    self->archiver = pm_archiver_new(self->opener);
    pm_open_flow_add(GTK_WIDGET(self), self->opener);
    pm_save_flow_add(GTK_WIDGET(self), self->saver, session);
    pm_library_flow_add(GTK_WIDGET(self), self->librarian, catalog);
    pm_explain_flow_add(GTK_WIDGET(self), show_scene);
    pm_journey_actions_add(GTK_WIDGET(self), self->opener, self->librarian);
    pm_share_actions_add(GTK_WIDGET(self), self->archiver, session);
    pm_web_export_add_action(GTK_WIDGET(self), pm_session_get_document(session));
    pm_export_actions_add(GTK_WIDGET(self), pm_session_get_document(session));
    pm_sidebar_set_session(self->sidebar, session);
    pm_play_view_set_session(self->play, session);

    g_object_bind_property(session, "title", self, "title", G_BINDING_DEFAULT);
    pm_notices_follow(self->notices, session);
    follow(self, session, "closed", G_CALLBACK(closed));
    follow(self, catalog, "notify::level", G_CALLBACK(level_changed));
    follow(self, self->opener, "arrived", G_CALLBACK(maze_arrived));
    follow(self, self->opener, "random-made", G_CALLBACK(random_made));
    follow(self, self->opener, "found-scene", G_CALLBACK(scene_found));
    follow(self, self->opener, "found-deck", G_CALLBACK(found_deck));
    level_changed(self);
}

PmWindow *pm_window_new(GtkApplication *app, PmLibrary *library)
{
    PmWindow *self = g_object_new(PM_TYPE_WINDOW, "application", app, NULL);
    int width;
    int height;
    g_settings_get(pm_settings(), "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), MAX(1, width), MAX(1, height));
    if (g_settings_get_boolean(pm_settings(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
    start_session(self, library);
    adw_view_stack_set_visible_child_name(self->views, "play");
    g_signal_connect_swapped(self->views, "notify::visible-child", G_CALLBACK(view_changed), self);
    view_changed(self);
    return self;
}

PmOpener *pm_window_get_opener(PmWindow *self)
{
    return self->opener;
}

void pm_window_race_on_arrival(PmWindow *self)
{
    /* Play pauses a run that starts before the focus comes. */
    self->race_awaits_focus = !gtk_window_is_active(GTK_WINDOW(self));
    g_action_group_activate_action(G_ACTION_GROUP(self), "random-run", NULL);
}

void pm_window_restore_view(PmWindow *self)
{
    g_autofree char *view = g_settings_get_string(pm_settings(), "view");
    pm_welcome_bar_greet(self->welcome, self->session);
    show_view(self, view);
}
