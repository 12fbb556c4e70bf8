/* Keeps the run's ticks in step with real time: on the frame clock while something moves, and on a
 * slow timer while only the clock does. */
#include "app/common/widgets.h"
#include "app/play/play-view-private.h"
#include "render/confetti.h"

#include <glib/gi18n.h>

/* After a longer stall the token would leap, so it stands still for the rest of that time. */
enum { MOST_STEERED_TICKS = PM_TICKS_A_SECOND / 4 };
enum { CLOCK_MILLISECONDS = 250 };
#define TURNS_A_SECOND 18.0

gboolean pm_play_view_is_celebrating(PmPlayView *self)
{
    return self->run->game->won && self->seconds_since_win < PM_CONFETTI_SECONDS &&
           pm_animations_enabled(GTK_WIDGET(self));
}

void pm_play_view_describe_position(PmPlayView *self)
{
    PmVec position = self->run->game->position;
    self->described = position;
    int decimals = self->run->game->maze->token_radius < 2;
    g_autofree char *x = g_strdup_printf("%.*f", decimals, position.x);
    g_autofree char *y = g_strdup_printf("%.*f", decimals, position.y);
    g_autofree char *text = g_strdup_printf(_("The pentagon is at x %s, y %s"), x, y);
    pm_set_accessible_description(self->canvas, text);
}

static void show_clock(PmPlayView *self)
{
    g_autofree char *text = pm_clock_text(self->run->game->ticks);
    if (!g_str_equal(text, gtk_label_get_text(self->clock)))
        gtk_label_set_text(self->clock, text);
}

/* Returns the seconds that passed. */
static double play_until(PmPlayView *self, gint64 now, int steered_ticks)
{
    PmGame *game = self->run->game;
    double seconds = (double)MAX(0, now - self->time) / G_USEC_PER_SEC;
    self->time = MAX(self->time, now);
    gboolean had_started = game->started;
    gboolean had_won = game->won;
    self->due += seconds * PM_TICKS_A_SECOND;
    if (!pm_run_is_on(self->run))
        self->due = fmin(self->due, steered_ticks);
    int ticks = (int)self->due;
    self->due -= ticks;
    for (int i = 0; i < ticks; i++)
        pm_run_tick(self->run, i < steered_ticks ? pm_play_view_read_input(self) : (PmInput){0});

    if (self->hint && game->ticks >= self->hint_ends) {
        g_clear_pointer(&self->hint, g_array_unref);
        gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    }
    show_clock(self);
    pm_story_bar_update(self->story, game);
    if (game->won != had_won || game->started != had_started)
        pm_play_view_show_state(self);
    if (game->won && !had_won)
        pm_play_view_finish(self);
    return seconds;
}

static gboolean keep_time(void *data)
{
    play_until(data, g_get_monotonic_time(), 0);
    return G_SOURCE_CONTINUE;
}

/* Returns whether it has further to turn. */
static gboolean turn_token(PmPlayView *self, double seconds)
{
    double left = remainder(pm_angle(self->run->game->facing) - self->angle, 2 * G_PI);
    gboolean turning = fabs(left) > 0.01 && pm_animations_enabled(GTK_WIDGET(self));
    self->angle += turning ? left * (1 - exp(-TURNS_A_SECOND * seconds)) : left;
    return turning;
}

static gboolean ghost_is_racing(PmPlayView *self)
{
    return self->show_ghost && self->run->ghost && pm_run_is_on(self->run) &&
           !pm_ghost_is_done(self->run->ghost);
}

static gboolean world_is_alive(PmPlayView *self)
{
    const PmGame *game = self->run->game;
    const PmScenery *scenery = game->maze->scenery;
    return pm_run_is_on(self->run) &&
           (game->troupe->count > 0 ||
            (scenery && scenery->frames->len > 0 && pm_animations_enabled(GTK_WIDGET(self))));
}

static gboolean run_frame(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    PmPlayView *self = PM_PLAY_VIEW(widget);
    PmGame *game = self->run->game;
    double seconds = play_until(self, gdk_frame_clock_get_frame_time(clock), MOST_STEERED_TICKS);
    self->shown = pm_lerp(game->previous, game->position, self->due);
    pm_canvas_follow(self->canvas, self->shown);
    if (pm_animations_enabled(widget))
        pm_canvas_set_time(self->canvas, (double)game->ticks / PM_TICKS_A_SECOND);
    if (game->won)
        self->seconds_since_win += seconds;

    gboolean moving = (!game->won && pm_play_view_is_steered(self)) ||
                      !pm_vec_equal(game->previous, game->position);
    if (!moving && !pm_vec_equal(self->described, game->position)) {
        pm_play_view_describe_position(self);
    }
    if (turn_token(self, seconds) || moving || ghost_is_racing(self) || world_is_alive(self) ||
        pm_play_view_is_celebrating(self))
        return G_SOURCE_CONTINUE;
    self->frame_callback = 0;
    if (pm_run_is_on(self->run))
        self->clock_timer = g_timeout_add(CLOCK_MILLISECONDS, keep_time, self);
    return G_SOURCE_REMOVE;
}

void pm_play_view_wake(PmPlayView *self)
{
    if (self->frame_callback || self->paused || !self->run)
        return;
    if (self->clock_timer)
        keep_time(self);
    else
        self->time = g_get_monotonic_time();
    g_clear_handle_id(&self->clock_timer, g_source_remove);
    self->frame_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), run_frame, NULL, NULL);
}

void pm_play_view_stop_loop(PmPlayView *self)
{
    if (self->frame_callback)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->frame_callback);
    self->frame_callback = 0;
    g_clear_handle_id(&self->clock_timer, g_source_remove);
}

void pm_play_view_start_clock(PmPlayView *self)
{
    pm_game_start(self->run->game);
    pm_play_view_show_state(self);
    pm_play_view_wake(self);
    pm_play_view_check_focus(self);
}

void pm_play_view_set_paused(PmPlayView *self, gboolean paused)
{
    if (!self->run || !pm_run_is_on(self->run) || paused == self->paused)
        return;
    if (paused) {
        keep_time(self);
        pm_play_view_stop_loop(self);
        pm_play_view_let_go(self);
        pm_play_view_describe_position(self);
    }
    self->paused = paused && pm_run_is_on(self->run);
    pm_play_view_show_state(self);
    if (!self->paused)
        pm_play_view_wake(self);
}
