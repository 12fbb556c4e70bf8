/* The ghost, the hint, and the preferences that turn aids on and off. */
#include "app/common/widgets.h"
#include "app/play/play-view-private.h"
#include "app/play/route-job.h"
#include "game/fingerprint.h"
#include "store/records.h"

#include <glib/gi18n.h>

enum { HINT_TICKS = 8 * PM_TICKS_A_SECOND };

typedef struct {
    char *folder;
    PmMaze *maze;
    PmReplay *replay;
} GhostSearch;

static void ghost_search_free(void *data)
{
    GhostSearch *search = data;
    g_free(search->folder);
    pm_maze_free(search->maze);
    g_clear_pointer(&search->replay, pm_replay_free);
    g_free(search);
}

static gboolean find_ghost(void *data, PmProgress *progress, GError **error)
{
    GhostSearch *search = data;
    g_autofree char *fingerprint = pm_maze_fingerprint(search->maze);
    search->replay = pm_records_best_replay(search->folder, fingerprint);
    return TRUE;
}

static void ghost_found(void *owner, void *data, const GError *error)
{
    PmPlayView *self = owner;
    GhostSearch *search = data;
    PmRun *run = self->run;
    g_clear_pointer(&run->ghost, pm_ghost_free);
    if (search->replay)
        run->ghost = pm_ghost_new(run->game->maze, g_steal_pointer(&search->replay));
    if (pm_run_is_on(run))
        pm_play_view_wake(self);
}

void pm_play_view_fetch_ghost(PmPlayView *self)
{
    static const PmJobKind kind = {
        .in_order = TRUE, .work = find_ghost, .done = ghost_found, .free_data = ghost_search_free};
    GhostSearch search = {g_strdup(pm_library_get_folder(pm_document_get_library(self->document))),
                          pm_maze_copy(self->run->game->maze)};
    pm_job_start(&kind, self, g_memdup2(&search, sizeof search), &self->finding_ghost);
}

void pm_play_view_records_changed(PmPlayView *self)
{
    if (self->run)
        pm_play_view_fetch_ghost(self);
}

static void hint_found(void *owner, void *data, const GError *error)
{
    PmPlayView *self = owner;
    PmRouteJob *job = data;
    if (error || self->run->game->won || !gtk_widget_get_mapped(owner))
        return;
    if (!job->route) {
        pm_toast(self, _("There is no way to a goal from here"));
        return;
    }
    g_clear_pointer(&self->hint, g_array_unref);
    self->hint = g_steal_pointer(&job->route);
    self->hint_ends = self->run->game->ticks + HINT_TICKS;
    self->run->assisted = TRUE;
    pm_play_view_start_clock(self);
}

static void give_hint(GSimpleAction *action, GVariant *parameter, void *data)
{
    static const PmJobKind kind = {N_("Finding the way…"), .work = pm_route_job_work,
                                   .done = hint_found, .free_data = pm_route_job_free};
    PmPlayView *self = data;
    if (!self->run || self->finding_hint)
        return;
    const PmGame *game = self->run->game;
    pm_job_start(&kind, self, pm_route_job_new(game->maze, game->position), &self->finding_hint);
}

static void explain_bump(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmPlayView *self = data;
    const PmGame *game = self->run ? self->run->game : NULL;
    if (!game || !game->bump.happened) {
        pm_toast(self, _("Bump into a wall first"));
        return;
    }
    const PmBump *bump = &game->bump;
    PmSegment wall = bump->obstacle.line;
    gtk_widget_activate_action(data, "win.explain-bump", "(dddddddd)", bump->centre.x,
                               bump->centre.y, game->maze->token_radius, wall.a.x, wall.a.y,
                               wall.b.x, wall.b.y, 2 * bump->obstacle.half_width);
}

static void read_preferences(PmPlayView *self)
{
    self->stepping = g_settings_get_boolean(pm_settings(), "step-movement");
    self->show_ghost = g_settings_get_boolean(pm_settings(), "show-ghost");
    self->show_trail = g_settings_get_boolean(pm_settings(), "show-trail");
    self->show_minimap = g_settings_get_boolean(pm_settings(), "show-minimap");
    self->show_math = g_settings_get_boolean(pm_settings(), "show-math");
    gtk_widget_set_visible(self->explain, self->show_math);
    pm_canvas_show_walls(self->canvas, self->show_math);
}

static void preferences_changed(PmPlayView *self)
{
    read_preferences(self);
    if (!self->run || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    pm_play_view_show_state(self);
    pm_play_view_wake(self);
}

void pm_play_view_init_aids(PmPlayView *self)
{
    static const GActionEntry entries[] = {{"hint", give_hint}, {"explain-bump", explain_bump}};
    static const char *const toggles[] = {"step-movement", "show-ghost", "show-trail",
                                          "show-minimap", "show-math"};
    GActionMap *actions = G_ACTION_MAP(self->actions);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
    for (guint i = 0; i < G_N_ELEMENTS(toggles); i++) {
        g_autoptr(GAction) action = g_settings_create_action(pm_settings(), toggles[i]);
        g_action_map_add_action(actions, action);
    }
    g_signal_connect_object(pm_settings(), "changed", G_CALLBACK(preferences_changed), self,
                            G_CONNECT_SWAPPED);
    read_preferences(self);
}

void pm_play_view_clear_aids(PmPlayView *self)
{
    pm_job_drop(&self->finding_ghost);
    pm_job_drop(&self->finding_hint);
    g_clear_pointer(&self->hint, g_array_unref);
    pm_minimap_clear(&self->minimap);
}
