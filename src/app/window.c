#include "app/window-private.h"

#include "app/common/busy-bar.h"
#include "app/common/compat.h"
#include "app/common/widgets.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.3

G_DEFINE_FINAL_TYPE(PmWindow, pm_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean is_editing(PmWindow *self)
{
    return adw_view_stack_get_visible_child(self->views) == GTK_WIDGET(self->edit_page);
}

PmEditView *pm_window_get_edit_view(PmWindow *self)
{
    if (!self->edit) {
        self->edit = pm_edit_view_new(self->document);
        adw_bin_set_child(self->edit_page, GTK_WIDGET(self->edit));
        pm_name_controls(GTK_WIDGET(self->edit));
        pm_ends_bar_attach(self->ends_bar, self->edit, self->document);
    }
    return self->edit;
}

static PmCanvas *shown_canvas(PmWindow *self)
{
    return is_editing(self) ? pm_edit_view_get_canvas(pm_window_get_edit_view(self))
                            : pm_play_view_get_canvas(self->play);
}

static void set_state(PmWindow *self, const char *action, const char *state)
{
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)),
        g_variant_new_string(state));
}

static void view_changed(PmWindow *self)
{
    const char *name = adw_view_stack_get_visible_child_name(self->views);
    if (!name)
        return;
    set_state(self, "view", name);
    pm_window_follow_lab(self);
    if (pm_window_is_in_lab(self))
        pm_lab_view_focus_stage(self->lab);
    else
        gtk_widget_grab_focus(GTK_WIDGET(shown_canvas(self)));
}

void pm_window_show_view(PmWindow *self, const char *name)
{
    if (name && adw_view_stack_get_child_by_name(self->views, name))
        adw_view_stack_set_visible_child_name(self->views, name);
    view_changed(self);
}

static void change_view(GSimpleAction *action, GVariant *state, void *self)
{
    pm_window_show_view(self, g_variant_get_string(state, NULL));
}

static void try_maze(GSimpleAction *action, GVariant *parameter, void *self)
{
    /* F5 is what a presenter's remote sends to start the show. */
    if (pm_window_is_in_lab(self))
        g_action_group_activate_action(self, "present", NULL);
    else
        pm_window_show_view(self, is_editing(self) ? "play" : "edit");
}

static void show_level(PmWindow *self, PmDifficulty level)
{
    self->level_chosen = FALSE;
    set_state(self, "level", pm_difficulty_key(level));
    pm_sidebar_show_level(self->sidebar, level);
}

void pm_window_follow_level(PmWindow *self)
{
    PmDifficulty level = pm_document_get_maze(self->document)->difficulty;
    if (!self->opening && level != pm_sidebar_get_level(self->sidebar))
        show_level(self, level);
}

static void open_chosen_level(PmWindow *self)
{
    if (!self->level_chosen)
        return;
    const PmEntry *entry = pm_sidebar_last_used(self->sidebar, pm_sidebar_get_level(self->sidebar));
    self->level_chosen = entry == NULL;
    if (entry)
        pm_window_open_maze(self, entry->id);
}

static void change_level(GSimpleAction *action, GVariant *state, void *data)
{
    PmWindow *self = data;
    PmDifficulty level;
    if (!pm_difficulty_parse(g_variant_get_string(state, NULL), &level) ||
        level == pm_sidebar_get_level(self->sidebar))
        return;
    show_level(self, level);
    self->level_chosen = TRUE;
    open_chosen_level(self);
}

static void zoom_in(GSimpleAction *action, GVariant *parameter, void *self)
{
    if (pm_window_is_in_lab(self))
        pm_lab_view_zoom(PM_WINDOW(self)->lab, 1);
    else
        pm_canvas_zoom(shown_canvas(self), ZOOM_STEP);
}

static void zoom_out(GSimpleAction *action, GVariant *parameter, void *self)
{
    if (pm_window_is_in_lab(self))
        pm_lab_view_zoom(PM_WINDOW(self)->lab, -1);
    else
        pm_canvas_zoom(shown_canvas(self), 1 / ZOOM_STEP);
}

static void zoom_fit(GSimpleAction *action, GVariant *parameter, void *self)
{
    if (pm_window_is_in_lab(self))
        pm_lab_view_reset_zoom(PM_WINDOW(self)->lab);
    else
        pm_canvas_fit(shown_canvas(self));
}

static void status_changed(PmWindow *self)
{
    g_autofree char *title =
        g_strdup_printf("%s%s – %s", pm_document_is_modified(self->document) ? "• " : "",
                        pm_document_get_title(self->document), _("Pentamaze"));
    gtk_window_set_title(GTK_WINDOW(self), title);
    pm_window_follow_level(self);
    pm_window_update_export_actions(self);
}

static void maze_copied(PmWindow *self)
{
    pm_toast(self, _("Built-in mazes stay as they are, so you are editing a copy"));
}

static void drafted(PmWindow *self, const GError *error)
{
    gtk_revealer_set_reveal_child(self->draft_warning, error != NULL);
    if (!error)
        return;
    g_autofree char *text =
        g_strdup_printf(_("Your changes can’t be kept safe. %s"), error->message);
    gtk_label_set_text(self->draft_problem, text);
}

static void activation_changed(PmWindow *self)
{
    /* Files may have come or gone while the user was elsewhere. */
    if (self->document && gtk_window_is_active(GTK_WINDOW(self)))
        pm_sidebar_reload(self->sidebar);
}

static void close_now(PmWindow *self, void *unused)
{
    pm_window_remember(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean pm_window_close_request(GtkWindow *window)
{
    pm_window_leave_maze(PM_WINDOW(window), close_now, NULL, NULL);
    return GDK_EVENT_STOP;
}

static void pm_window_dispose(GObject *object)
{
    PmWindow *self = PM_WINDOW(object);
    pm_job_drop(&self->opening);
    if (self->document) {
        g_signal_handlers_disconnect_by_data(self->document, self);
        g_signal_handlers_disconnect_by_data(self->views, self);
    }
    g_clear_object(&self->document);
    g_clear_object(&self->sidebar_action);
    G_OBJECT_CLASS(pm_window_parent_class)->dispose(object);
}

static void pm_window_class_init(PmWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = pm_window_close_request;
    g_type_ensure(PM_TYPE_BUSY_BAR);

    g_type_ensure(PM_TYPE_PLAY_VIEW);
    g_type_ensure(PM_TYPE_SIDEBAR);
    g_type_ensure(PM_TYPE_ENDS_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("window"));
    gtk_widget_class_bind_template_child(widget_class, PmWindow, views);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, flap);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, play);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, edit_page);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, lab_page);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, header);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, draft_warning);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, draft_problem);
    gtk_widget_class_bind_template_child(widget_class, PmWindow, ends_bar);
    gtk_widget_class_bind_template_callback(widget_class, activation_changed);
    gtk_widget_class_bind_template_callback(widget_class, open_chosen_level);
}

static void pm_window_init(PmWindow *self)
{
    static const GActionEntry entries[] = {
        {"view", NULL, "s", "'play'", change_view},
        {"level", NULL, "s", "'easy'", change_level},
        {"try", try_maze},
        {"zoom-in", zoom_in},
        {"zoom-out", zoom_out},
        {"zoom-fit", zoom_fit},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    pm_window_add_open_actions(self);
    pm_window_add_import_actions(self);
    pm_window_add_save_actions(self);
    pm_window_add_export_actions(self);
    pm_window_add_archive_actions(self);
    pm_window_add_library_actions(self);
    pm_window_add_generate_actions(self);
    pm_window_add_lab_actions(self);
    pm_window_add_race_actions(self);
    pm_window_add_desktop_actions(self);
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_offer_menu(self->menu_button, self->main_menu);
    pm_name_controls(GTK_WIDGET(self));
    pm_guard_releases(self);
    pm_guard_menu_focus(self);

    self->sidebar_action = G_ACTION(g_property_action_new("sidebar", self->flap, "reveal-flap"));
    g_action_map_add_action(G_ACTION_MAP(self), self->sidebar_action);
    g_signal_connect_swapped(self->views, "notify::visible-child", G_CALLBACK(view_changed), self);
}

PmWindow *pm_window_new(GtkApplication *app, PmLibrary *library)
{
    PmWindow *self = g_object_new(PM_TYPE_WINDOW, "application", app, NULL);
    pm_window_restore_size(self);
    self->document = pm_document_new(library);
    pm_sidebar_set_document(self->sidebar, self->document);
    pm_play_view_set_document(self->play, self->document);
    g_signal_connect_swapped(self->document, "status", G_CALLBACK(status_changed), self);
    g_signal_connect_swapped(self->document, "copied", G_CALLBACK(maze_copied), self);
    g_signal_connect_swapped(self->document, "drafted", G_CALLBACK(drafted), self);
    pm_window_update_export_actions(self);
    /* For a random run from the launcher; any maze that opens brings its own level. */
    g_autofree char *key = g_settings_get_string(pm_settings(), "level");
    PmDifficulty level;
    if (pm_difficulty_parse(key, &level))
        show_level(self, level);
    pm_window_show_view(self, NULL);
    return self;
}
