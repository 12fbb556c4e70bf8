#include "app/play/play-view-private.h"

#include "app/common/widgets.h"
#include "render/confetti.h"
#include "render/painter.h"

#include <glib/gi18n.h>

/* After a longer stall the token would leap; the game slows down instead. */
#define LONGEST_FRAME_SECONDS 0.25
#define TURNS_A_SECOND 18.0

G_DEFINE_FINAL_TYPE(PmPlayView, pm_play_view, ADW_TYPE_BIN)

static gboolean celebrating(PmPlayView *self)
{
    return self->game->won && self->seconds_since_win < PM_CONFETTI_SECONDS &&
           pm_animations_enabled(GTK_WIDGET(self));
}

static void paint(void *owner, cairo_t *cr, PmLayer layer, const PmPalette *palette)
{
    PmPlayView *self = owner;
    const PmMaze *maze = self->game->maze;
    const PmCamera *camera = pm_canvas_get_camera(self->canvas);
    if (layer == PM_LAYER_UNDER_WALLS) {
        pm_paint_start(cr, self->game->home, maze->token_radius, palette);
        pm_paint_goals(cr, maze, palette);
    } else if (layer == PM_LAYER_OVER_WALLS) {
        pm_paint_token(cr, self->shown, maze->token_radius, self->angle, 1, palette);
    } else if (celebrating(self)) {
        pm_paint_confetti(cr, pm_camera_to_view(camera, self->shown),
                          pm_vec(camera->width, camera->height), self->seconds_since_win, palette);
    }
}

static void describe_position(PmPlayView *self)
{
    g_autofree char *text = g_strdup_printf(_("The pentagon is at x %.0f, y %.0f"),
                                            self->game->position.x, self->game->position.y);
    pm_set_accessible_description(self->canvas, text);
}

/* Returns whether it has further to turn. */
static gboolean turn_token(PmPlayView *self, double seconds)
{
    double left = remainder(pm_angle(self->game->facing) - self->angle, 2 * G_PI);
    gboolean turning = fabs(left) > 0.01 && pm_animations_enabled(GTK_WIDGET(self));
    self->angle += turning ? left * (1 - exp(-TURNS_A_SECOND * seconds)) : left;
    return turning;
}

static gboolean run_frame(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    PmPlayView *self = PM_PLAY_VIEW(widget);
    PmGame *game = self->game;
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = self->frame_time ? (double)(now - self->frame_time) / G_USEC_PER_SEC
                                      : 1.0 / PM_TICKS_A_SECOND;
    seconds = CLAMP(seconds, 0, LONGEST_FRAME_SECONDS);
    self->frame_time = now;

    gboolean had_won = game->won;
    for (self->due += seconds * PM_TICKS_A_SECOND; self->due >= 1; self->due--)
        pm_game_tick(game, pm_play_view_read_input(self));
    self->shown = pm_lerp(game->previous, game->position, self->due);
    pm_canvas_follow(self->canvas, self->shown);
    if (game->won)
        self->seconds_since_win += seconds;
    if (game->won && !had_won)
        pm_finish_card_show(self->finish, pm_document_get_title(self->document));

    gboolean steered = !game->won && (self->keys.held || self->keys.tapped || self->pointer_held);
    if (turn_token(self, seconds) || steered || !pm_vec_equal(game->previous, game->position) ||
        celebrating(self))
        return G_SOURCE_CONTINUE;
    describe_position(self);
    self->frame_callback = 0;
    return G_SOURCE_REMOVE;
}

void pm_play_view_wake(PmPlayView *self)
{
    if (self->frame_callback)
        return;
    self->frame_time = 0;
    self->frame_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), run_frame, NULL, NULL);
}

static void stop_frames(PmPlayView *self)
{
    if (self->frame_callback)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->frame_callback);
    self->frame_callback = 0;
}

static const char *hint_for(const PmGame *game)
{
    if (!pm_maze_token_fits(game->maze, game->home))
        return _("There is no room for the pentagon at the start. Move the start or make the token "
                 "smaller in Edit.");
    if (!pm_vec_equal(game->home, game->maze->start))
        return _("The start is inside a wall, so the pentagon begins beside it. You can move the "
                 "start in Edit.");
    if (game->maze->goals->len == 0)
        return _(
            "This maze has no goal yet. Roam it with the arrow keys, or place a goal in Edit.");
    return _("Hold the arrow keys, WASD or the mouse button to steer the pentagon to the flag.");
}

static void begin_game(PmPlayView *self)
{
    stop_frames(self);
    g_clear_pointer(&self->game, pm_game_free);
    gtk_widget_set_visible(GTK_WIDGET(self->finish), FALSE);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        pm_canvas_set_maze(self->canvas, NULL);
        return;
    }
    self->game = pm_game_new(pm_document_get_maze(self->document));
    self->shown = self->game->position;
    self->angle = PM_UPRIGHT;
    self->seconds_since_win = 0;
    pm_canvas_set_maze(self->canvas,
                       pm_document_is_placeholder(self->document) ? NULL : self->game->maze);
    pm_canvas_follow(self->canvas, self->shown);
    gtk_label_set_text(self->hint, hint_for(self->game));
    describe_position(self);
    if (self->keys.held)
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

static void pm_play_view_map(GtkWidget *widget)
{
    PmPlayView *self = PM_PLAY_VIEW(widget);
    GTK_WIDGET_CLASS(pm_play_view_parent_class)->map(widget);
    if (!self->game || self->game->won)
        begin_game(self);
    pm_play_view_take_keys(self);
}

static void pm_play_view_unmap(GtkWidget *widget)
{
    pm_play_view_return_keys(PM_PLAY_VIEW(widget));
    stop_frames(PM_PLAY_VIEW(widget));
    GTK_WIDGET_CLASS(pm_play_view_parent_class)->unmap(widget);
}

static void pm_play_view_finalize(GObject *object)
{
    PmPlayView *self = PM_PLAY_VIEW(object);
    g_clear_pointer(&self->game, pm_game_free);
    g_clear_object(&self->document);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(pm_play_view_parent_class)->finalize(object);
}

static void pm_play_view_class_init(PmPlayViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_play_view_finalize;
    widget_class->map = pm_play_view_map;
    widget_class->unmap = pm_play_view_unmap;
    g_type_ensure(PM_TYPE_CANVAS);
    g_type_ensure(PM_TYPE_FINISH_CARD);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("play-view"));
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, canvas);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, finish);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, title);
    gtk_widget_class_bind_template_child(widget_class, PmPlayView, hint);
    pm_play_view_bind_input(widget_class);
}

static void pm_play_view_init(PmPlayView *self)
{
    static const GActionEntry entries[] = {{"restart", restart}};
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_canvas_set_painter(self->canvas, paint, self);
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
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
