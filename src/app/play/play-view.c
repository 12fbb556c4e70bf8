#include "app/play/play-view-private.h"

#include "app/common/widgets.h"
#include "render/painter.h"
#include "store/records.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(PmPlayView, pm_play_view, ADW_TYPE_BIN)

static const char *advice_for(PmPlayView *self)
{
    const PmGame *game = self->run->game;
    if (!pm_maze_token_fits(game->maze, game->home))
        return _("There is no room for the pentagon at the start. Move the start or make the token "
                 "smaller in Edit.");
    if (!pm_vec_equal(game->home, game->maze->start))
        return _("The start is inside a wall, so the pentagon begins beside it. You can move the "
                 "start in Edit.");
    if (game->maze->goals->len == 0)
        return _(
            "This maze has no goal yet. Roam it with the arrow keys, or place a goal in Edit.");
    if (self->run->assisted)
        return _("You took a hint, so this run is marked as assisted.");
    for (guint i = 0; i < game->troupe->count; i++)
        if (game->troupe->actors[i].actor->kind != PM_DRONE)
            return _("Walk with the arrow keys or WASD. Face someone and press Space to talk or "
                     "strike.");
    if (self->stepping)
        return _("An arrow key moves one step. Home, End, Page Up and Page Down go diagonally.");
    return _("Hold the arrow keys, WASD or the mouse button to steer the pentagon to the flag.");
}

void pm_play_view_show_state(PmPlayView *self)
{
    const PmGame *game = self->run->game;
    gboolean on = pm_run_is_on(self->run);
    g_autofree char *clock = pm_clock_text(game->ticks);
    gtk_label_set_text(self->clock, clock);
    gtk_label_set_text(self->advice, advice_for(self));
    pm_set_action_enabled(self->actions, "pause", on);
    pm_set_action_enabled(self->actions, "hint", !game->won && !self->paused);
    gtk_widget_set_visible(self->start, !on);
    gtk_widget_set_visible(self->pause, on);
    gtk_widget_set_sensitive(self->pause, !self->paused);
    gtk_widget_set_visible(self->quit, on);
    gtk_widget_set_visible(self->pause_card, self->paused);
    pm_story_bar_update(self->story, self->paused ? NULL : game);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void end_run(PmPlayView *self)
{
    pm_play_view_stop_loop(self);
    pm_play_view_clear_aids(self);
    pm_play_view_clear_finish(self);
    g_clear_pointer(&self->run, pm_run_free);
    self->runs++;
    self->random = self->paused = FALSE;
    self->stepper = (PmStepper){0};
}

static void begin_game(PmPlayView *self)
{
    end_run(self);
    gtk_widget_set_visible(GTK_WIDGET(self->finish), FALSE);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        pm_canvas_set_maze(self->canvas, NULL);
        return;
    }
    const PmMaze *maze = pm_document_get_maze(self->document);
    g_autofree char *fresh_code = g_steal_pointer(&self->fresh_code);
    self->run = pm_run_new(maze, (guint64)g_random_int() << 32 | g_random_int());
    self->random = fresh_code && g_strcmp0(fresh_code, maze->code) == 0;
    self->shown = self->run->game->position;
    self->angle = PM_UPRIGHT;
    self->due = self->seconds_since_win = 0;
    pm_canvas_set_maze(self->canvas, pm_document_is_placeholder(self->document) ? NULL : maze);
    pm_canvas_follow(self->canvas, self->shown);
    gtk_label_set_text(self->code, maze->code ? maze->code : "");
    gtk_widget_set_visible(self->copy_code, maze->code != NULL);
    pm_play_view_describe_position(self);
    pm_play_view_show_state(self);
    pm_play_view_fetch_ghost(self);
    if (self->random)
        pm_play_view_start_clock(self);
    else if (self->keys.held)
        pm_play_view_wake(self);
}

static void show_title(PmPlayView *self)
{
    gtk_label_set_text(self->title, pm_document_get_title(self->document));
}

static void restart(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmPlayView *self = data;
    begin_game(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void act(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_play_view_act(self);
}

static void toggle_pause(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmPlayView *self = data;
    pm_play_view_set_paused(self, !self->paused);
    gtk_widget_grab_focus(self->paused ? self->resume : GTK_WIDGET(self->canvas));
}

static void copy_code(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmPlayView *self = data;
    gdk_clipboard_set_text(gtk_widget_get_clipboard(data), gtk_label_get_text(self->code));
    pm_toast(self, _("Code copied: anyone can type it into Generate Maze"));
}

/* A name set in Preferences is for the next player, and leaves the last record alone. */
static void name_changed(PmPlayView *self)
{
    if (gtk_widget_get_state_flags(GTK_WIDGET(self->finish)) & GTK_STATE_FLAG_FOCUS_WITHIN &&
        gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)))))
        pm_play_view_name_record(self);
}

static void pm_play_view_map(GtkWidget *widget)
{
    PmPlayView *self = PM_PLAY_VIEW(widget);
    GTK_WIDGET_CLASS(pm_play_view_parent_class)->map(widget);
    if (!self->run || self->run->game->won)
        begin_game(self);
    pm_play_view_take_keys(self);
}

static void pm_play_view_unmap(GtkWidget *widget)
{
    pm_play_view_return_keys(PM_PLAY_VIEW(widget));
    pm_play_view_set_paused(PM_PLAY_VIEW(widget), TRUE);
    pm_play_view_stop_loop(PM_PLAY_VIEW(widget));
    GTK_WIDGET_CLASS(pm_play_view_parent_class)->unmap(widget);
}

static void pm_play_view_dispose(GObject *object)
{
    end_run(PM_PLAY_VIEW(object));
    G_OBJECT_CLASS(pm_play_view_parent_class)->dispose(object);
}

static void pm_play_view_finalize(GObject *object)
{
    PmPlayView *self = PM_PLAY_VIEW(object);
    g_free(self->fresh_code);
    g_clear_object(&self->document);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(pm_play_view_parent_class)->finalize(object);
}

static void pm_play_view_class_init(PmPlayViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_play_view_dispose;
    G_OBJECT_CLASS(class)->finalize = pm_play_view_finalize;
    widget_class->map = pm_play_view_map;
    widget_class->unmap = pm_play_view_unmap;
    g_type_ensure(PM_TYPE_CANVAS);
    g_type_ensure(PM_TYPE_FINISH_CARD);
    g_type_ensure(PM_TYPE_STORY_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("play-view"));
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, canvas);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, finish);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, story);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, title);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, clock);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, advice);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, code);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, start);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, pause);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, quit);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, pause_card);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, resume);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, copy_code);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, explain);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, options_button);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, options);
    pm_play_view_bind_input(widget_class);
}

static void pm_play_view_init(PmPlayView *self)
{
    static const GActionEntry entries[] = {
        {"act", act}, {"restart", restart}, {"pause", toggle_pause}, {"copy-code", copy_code}};
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_offer_menu(self->options_button, self->options);
    pm_canvas_set_painter(self->canvas, pm_play_view_paint, self);
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    pm_play_view_init_aids(self);
    g_signal_connect_object(pm_settings(), "changed::player-name", G_CALLBACK(name_changed), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "play", G_ACTION_GROUP(self->actions));
}

void pm_play_view_set_document(PmPlayView *self, PmDocument *document)
{
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "replaced", G_CALLBACK(begin_game), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(begin_game), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "status", G_CALLBACK(show_title), self, G_CONNECT_SWAPPED);
}

PmCanvas *pm_play_view_get_canvas(PmPlayView *self)
{
    return self->canvas;
}

void pm_play_view_expect_random(PmPlayView *self, const PmMaze *maze)
{
    g_free(self->fresh_code);
    self->fresh_code = g_strdup(maze->code);
}

const char *pm_play_view_get_random_table(PmPlayView *self)
{
    return self->random ? pm_records_random_key(self->run->game->maze->difficulty) : NULL;
}
