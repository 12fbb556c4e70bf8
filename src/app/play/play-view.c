#include "app/play/play-view.h"

#include "app/common/keyboard.h"
#include "app/common/widgets.h"
#include "app/play/finish-card.h"
#include "app/play/gamepads.h"
#include "app/play/play-field.h"
#include "app/play/play-keys.h"
#include "app/play/play-shortcuts.h"
#include "app/play/play-sounds.h"
#include "app/play/story-bar.h"
#include "app/play/wardrobe.h"
#include "app/view.h"
#include "things/table.h"

#include <glib/gi18n.h>

struct _PmPlayView {
    AdwBin parent_instance;
    PmPlayField *field;
    PmFinishCard *finish;
    PmStoryBar *story, *second_story;
    GtkLabel *title, *clock, *code;
    GtkStack *buttons;
    GtkWidget *before, *during, *pause_card, *resume, *copy_code, *explain, *hint;
    GtkWidget *pause, *quit_run, *options_anchor;
    GtkMenuButton *options_button;
    GMenuModel *options;
    GSimpleActionGroup *actions;
    PmPlay *play;
    PmPlaySounds *sounds;
    PmGamepads *gamepads;
    PmWardrobe *wardrobe;
    PmPlayKeys *keys; /* while it is shown */
};

static void view_init(PmViewInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmPlayView, pm_play_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_VIEW, view_init))

static void focus_maze(PmView *view)
{
    gtk_widget_grab_focus(GTK_WIDGET(pm_play_field_get_canvas(PM_PLAY_VIEW(view)->field, 0)));
}

static void zoom(PmView *view, PmZoom zoom)
{
    for (guint racer = 0; racer < PM_MOST_RACERS; racer++) {
        PmCanvas *canvas = pm_play_field_get_canvas(PM_PLAY_VIEW(view)->field, racer);
        if (zoom == PM_ZOOM_FIT)
            pm_canvas_fit(canvas);
        else
            pm_canvas_zoom(canvas, pow(PM_VIEW_ZOOM_STEP, zoom));
    }
}

static void view_init(PmViewInterface *interface)
{
    interface->focus = focus_maze;
    interface->zoom = zoom;
}

static void show_state(PmPlayView *self)
{
    PmPlayState state = pm_play_get_state(self->play);
    gboolean paused = state == PM_PLAY_PAUSED;
    gboolean on = paused || state == PM_PLAY_RUNNING;
    pm_set_action_enabled(self->actions, "pause", on);
    pm_set_action_enabled(self->actions, "hint",
                          state == PM_PLAY_READY || state == PM_PLAY_RUNNING);
    gtk_stack_set_visible_child(self->buttons, on ? self->during : self->before);
    /* So that the second half of a double click on Start meets nothing. */
    gtk_widget_set_sensitive(self->before, state != PM_PLAY_COUNTDOWN);
    gtk_widget_set_visible(self->pause_card, paused);
}

static void show_code(PmPlayView *self)
{
    const PmRun *run = pm_play_get_run(self->play, 0);
    const char *code = run ? run->game->maze->code : NULL;
    gtk_label_set_text(self->code, code ? code : "");
    gtk_widget_set_visible(self->copy_code, code != NULL);
}

static void show_title(PmPlayView *self, PmDocument *document)
{
    gtk_label_set_text(self->title, pm_document_get_title(document));
}

static void set_tooltip(GtkWidget *button, const char *text, guint letter)
{
    g_autofree char *keys = pm_play_shortcut_label(letter);
    g_autofree char *tooltip = g_strdup_printf("%s (%s)", text, keys);
    gtk_widget_set_tooltip_text(button, tooltip);
}

static void show_keys(PmPlayView *self)
{
    set_tooltip(self->pause, _("Pause"), GDK_KEY_p);
    set_tooltip(self->quit_run, _("Go Back to the Start and Reset the Clock"), GDK_KEY_r);
    set_tooltip(self->hint, _("Hint"), GDK_KEY_h);
    pm_set_accessible_label(self->hint, gtk_widget_get_tooltip_text(self->hint));
}

static void show_notice(PmPlayView *self, const char *text)
{
    pm_toast(self, "%s", text);
}

static void show_failure(PmPlayView *self, const char *heading, const GError *error)
{
    pm_report(self, heading, error);
}

static void star_popped(PmPlayView *self, guint number)
{
    if (self->sounds)
        pm_play_sounds_star(self->sounds, number);
}

static void mute_toggled(PmPlayView *self, GtkToggleButton *button)
{
    gtk_button_set_icon_name(GTK_BUTTON(button), gtk_toggle_button_get_active(button)
                                                     ? "pm-muted-symbolic"
                                                     : "pm-sound-symbolic");
}

static void start(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmPlayView *self = data;
    focus_maze(PM_VIEW(self));
    pm_play_start(self->play);
}

static void restart(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmPlayView *self = data;
    pm_play_restart(self->play);
    focus_maze(PM_VIEW(self));
}

static void act(GSimpleAction *action, GVariant *parameter, void *data)
{
    pm_play_act(PM_PLAY_VIEW(data)->play, 0);
}

static void go_on(GSimpleAction *action, GVariant *parameter, void *data)
{
    pm_finish_card_go_on(PM_PLAY_VIEW(data)->finish);
}

static void give_hint(GSimpleAction *action, GVariant *parameter, void *data)
{
    pm_play_ask_hint(PM_PLAY_VIEW(data)->play);
}

static void toggle_pause(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmPlayView *self = data;
    pm_play_set_paused(self->play, pm_play_get_state(self->play) != PM_PLAY_PAUSED);
    if (pm_play_get_state(self->play) == PM_PLAY_PAUSED)
        gtk_widget_grab_focus(self->resume);
    else
        focus_maze(PM_VIEW(self));
}

static void choose_theme(GSimpleAction *action, GVariant *parameter, void *data)
{
    pm_wardrobe_offer_themes(PM_PLAY_VIEW(data)->wardrobe);
}

static void choose_token(GSimpleAction *action, GVariant *parameter, void *data)
{
    pm_wardrobe_offer_tokens(PM_PLAY_VIEW(data)->wardrobe);
}

static void copy_code(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmPlayView *self = data;
    gdk_clipboard_set_text(gtk_widget_get_clipboard(data), gtk_label_get_text(self->code));
    pm_toast(self, _("Code copied: anyone can type it into Generate Maze"));
}

static gboolean is_bumper(const PmMaze *maze, PmObstacle obstacle)
{
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        if (thing->kind == &pm_bumper_kind && pm_vec_equal(obstacle.line.a, thing->position) &&
            pm_vec_equal(obstacle.line.b, thing->position))
            return TRUE;
    }
    return FALSE;
}

static void explain_bump(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmPlayView *self = data;
    const PmRun *run = pm_play_get_run(self->play, 0);
    if (!run || !run->game->bump.happened) {
        pm_toast(self, _("Bump into a wall first"));
        return;
    }
    const PmBump *bump = &run->game->bump;
    PmSegment wall = bump->obstacle.line;
    if (is_bumper(run->game->maze, bump->obstacle)) {
        gtk_widget_activate_action(data, "win.explain-bounce", "(dddddddd)", bump->centre.x,
                                   bump->centre.y, run->game->maze->token_radius, wall.a.x,
                                   wall.a.y, bump->obstacle.half_width, bump->move.x, bump->move.y);
        return;
    }
    gtk_widget_activate_action(data, "win.explain-bump", "(dddddddd)", bump->centre.x,
                               bump->centre.y, run->game->maze->token_radius, wall.a.x, wall.a.y,
                               wall.b.x, wall.b.y, 2 * bump->obstacle.half_width);
}

static void pm_play_view_map(GtkWidget *widget)
{
    PmPlayView *self = PM_PLAY_VIEW(widget);
    GTK_WIDGET_CLASS(pm_play_view_parent_class)->map(widget);
    self->keys = pm_play_keys_new(self->play, self->field);
    pm_play_set_shown(self->play, TRUE);
}

static void pm_play_view_unmap(GtkWidget *widget)
{
    PmPlayView *self = PM_PLAY_VIEW(widget);
    g_clear_pointer(&self->keys, pm_play_keys_free);
    pm_play_set_shown(self->play, FALSE);
    GTK_WIDGET_CLASS(pm_play_view_parent_class)->unmap(widget);
}

static void pm_play_view_dispose(GObject *object)
{
    PmPlayView *self = PM_PLAY_VIEW(object);
    g_clear_pointer(&self->wardrobe, pm_wardrobe_free);
    g_clear_pointer(&self->gamepads, pm_gamepads_free);
    g_clear_pointer(&self->sounds, pm_play_sounds_free);
    /* Ends the run and its jobs now, whoever else still holds it. */
    if (self->play)
        g_object_run_dispose(G_OBJECT(self->play));
    g_clear_object(&self->play);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(pm_play_view_parent_class)->dispose(object);
}

static void pm_play_view_class_init(PmPlayViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_play_view_dispose;
    widget_class->map = pm_play_view_map;
    widget_class->unmap = pm_play_view_unmap;
    g_type_ensure(PM_TYPE_PLAY_FIELD);
    g_type_ensure(PM_TYPE_FINISH_CARD);
    g_type_ensure(PM_TYPE_STORY_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("play-view"));
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, field);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, finish);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, story);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, second_story);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, title);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, clock);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, code);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, buttons);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, before);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, during);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, pause_card);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, pause);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, quit_run);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, resume);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, copy_code);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, explain);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, hint);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, options_button);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, options);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, options_anchor);
    gtk_widget_class_bind_template_callback(widget_class, star_popped);
    gtk_widget_class_bind_template_callback(widget_class, mute_toggled);
}

static void pm_play_view_init(PmPlayView *self)
{
    static const GActionEntry entries[] = {
        {"choose-theme", choose_theme},
        {"choose-token", choose_token},
        {"start", start},
        {"go-on", go_on},
        {"act", act},
        {"restart", restart},
        {"pause", toggle_pause},
        {"hint", give_hint},
        {"copy-code", copy_code},
        {"explain-bump", explain_bump},
    };
    static const char *const toggles[] = {"step-movement", "show-ghost", "show-trail",
                                          "show-minimap",  "show-math",  "muted"};
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_offer_menu(self->options_button, self->options);
    g_settings_bind(pm_settings(), "show-math", self->explain, "visible", G_SETTINGS_BIND_GET);
    self->actions = g_simple_action_group_new();
    GActionMap *actions = G_ACTION_MAP(self->actions);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
    for (guint i = 0; i < G_N_ELEMENTS(toggles); i++) {
        g_autoptr(GAction) action = g_settings_create_action(pm_settings(), toggles[i]);
        g_action_map_add_action(actions, action);
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self), "play", G_ACTION_GROUP(self->actions));
    pm_play_shortcuts_add(GTK_WIDGET(self));
    g_signal_connect_object(pm_keyboard(), "changed", G_CALLBACK(show_keys), self,
                            G_CONNECT_SWAPPED);
    show_keys(self);
}

void pm_play_view_set_session(PmPlayView *self, PmSession *session)
{
    static const char *const ways[] = {"first-person", "lantern", "two-players"};
    g_return_if_fail(!self->play);

    PmDocument *document = pm_session_get_document(session);
    PmPlay *play = self->play = pm_play_new(document, g_get_monotonic_time);
    g_settings_bind(pm_settings(), "step-movement", play, "stepping", G_SETTINGS_BIND_GET);
    g_settings_bind(pm_settings(), "player-name", play, "player", G_SETTINGS_BIND_GET);
    g_object_bind_property(play, "clock", self->clock, "label", G_BINDING_DEFAULT);
    g_object_bind_property(play, "result", self->finish, "result", G_BINDING_DEFAULT);
    g_signal_connect_object(play, "notify::state", G_CALLBACK(show_state), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "began", G_CALLBACK(show_code), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "notice", G_CALLBACK(show_notice), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "failed", G_CALLBACK(show_failure), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "status", G_CALLBACK(show_title), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "stored", G_CALLBACK(pm_roster_reload),
                            pm_session_get_roster(session), G_CONNECT_SWAPPED);
    g_object_bind_property(play, "two-players", self->second_story, "visible", G_BINDING_DEFAULT);
    g_object_bind_property(play, "two-players", self->hint, "visible", G_BINDING_INVERT_BOOLEAN);
    for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autoptr(GPropertyAction) action = g_property_action_new(ways[i], play, ways[i]);
        g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
    }
    pm_play_field_set_play(self->field, play);
    pm_story_bar_set_play(self->story, play, 0);
    pm_story_bar_set_play(self->second_story, play, 1);
    pm_finish_card_set_session(self->finish, session);
    self->sounds = pm_play_sounds_new(play);
    self->wardrobe = pm_wardrobe_new(self->options_anchor, self->field, document);
    self->gamepads = pm_gamepads_new(play, GTK_WIDGET(self));
}

void pm_play_view_expect_random(PmPlayView *self, const PmMaze *maze)
{
    pm_play_expect_random(self->play, maze);
}

void pm_play_view_resume(PmPlayView *self)
{
    pm_play_set_paused(self->play, FALSE);
}

const char *pm_play_view_get_random_table(PmPlayView *self)
{
    return pm_play_get_random_table(self->play);
}

void pm_play_view_records_changed(PmPlayView *self)
{
    pm_play_fetch_ghost(self->play);
}
