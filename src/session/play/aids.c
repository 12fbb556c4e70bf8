#include "session/play/aids.h"

#include "game/fingerprint.h"
#include "maze/route.h"
#include "session/jobs.h"
#include "store/records.h"

#include <glib/gi18n.h>

enum { HINT_TICKS = 8 * PM_TICKS_A_SECOND };

struct _PmAids {
    GObject parent_instance;
    PmRun *run;
    PmSolution *hint;
    PmStanding hint_from;
    PmMaze *spare_maze; /* the last search's copy of a large maze, with its index */
    guint hint_ends;    /* on the run's clock */
    PmJob *finding_ghost, *finding_hint;
};

enum { FOUND_GHOST, FOUND_HINT, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmAids, pm_aids, G_TYPE_OBJECT)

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
    PmAids *self = owner;
    GhostSearch *search = data;
    PmRun *run = self->run;
    g_clear_pointer(&run->ghost, pm_ghost_free);
    if (search->replay)
        run->ghost = pm_ghost_new(run->game->maze, g_steal_pointer(&search->replay));
    g_signal_emit(self, signals[FOUND_GHOST], 0);
}

void pm_aids_fetch_ghost(PmAids *self, const char *folder)
{
    static const PmJobKind kind = {
        .in_order = TRUE, .work = find_ghost, .done = ghost_found, .free_data = ghost_search_free};
    GhostSearch search = {g_strdup(folder), pm_maze_copy(self->run->game->maze)};
    pm_job_start(&kind, self, g_memdup2(&search, sizeof search), &self->finding_ghost);
}

typedef struct {
    PmMaze *maze;
    PmStanding from, earlier_from;
    PmSolution *solution, *earlier; /* the second may be NULL */
} HintSearch;

static void hint_search_free(void *data)
{
    HintSearch *search = data;
    g_clear_pointer(&search->maze, pm_maze_free);
    g_clear_pointer(&search->earlier, pm_solution_unref);
    g_clear_pointer(&search->solution, pm_solution_unref);
    g_free(search);
}

static gboolean find_hint(void *data, PmProgress *progress, GError **error)
{
    HintSearch *search = data;
    if (search->earlier)
        search->solution = pm_solution_resume(search->maze, search->earlier, search->earlier_from,
                                              search->from, progress);
    if (!search->solution)
        search->solution = pm_solution_find(search->maze, &search->from, PM_AIM_GOAL, progress);
    return pm_progress_check(progress, error);
}

static void hint_found(void *owner, void *data, const GError *error)
{
    PmAids *self = owner;
    HintSearch *search = data;
    if (error || self->run->game->won)
        return;
    g_clear_pointer(&self->hint, pm_solution_unref);
    self->hint = g_steal_pointer(&search->solution);
    self->hint_from = search->from;
    if (search->maze->walls->len > PM_LARGE_MAZE_WALLS)
        self->spare_maze = g_steal_pointer(&search->maze);
    self->run->assisted |= self->hint != NULL;
    g_signal_emit(self, signals[FOUND_HINT], 0, self->hint != NULL);
    /* Whoever heard of it may have brought the clock up to date. */
    self->hint_ends = self->run->game->ticks + HINT_TICKS;
}

void pm_aids_ask_hint(PmAids *self)
{
    static const PmJobKind kind = {N_("Finding the way…"), .work = find_hint, .done = hint_found,
                                   .free_data = hint_search_free};
    const PmGame *game = self->run->game;
    if (game->won || self->finding_hint)
        return;
    HintSearch search = {g_steal_pointer(&self->spare_maze), {.keys = game->keys}, self->hint_from};
    if (!search.maze)
        search.maze = pm_maze_copy(game->maze);
    if (self->hint && game->maze->walls->len > PM_LARGE_MAZE_WALLS)
        search.earlier = pm_solution_ref(self->hint);
    search.from.position = pm_game_next_footing(game, &search.from.flips);
    pm_job_start(&kind, self, g_memdup2(&search, sizeof search), &self->finding_hint);
}

void pm_aids_cancel_hint(PmAids *self)
{
    pm_job_drop(&self->finding_hint);
}

const PmSolution *pm_aids_get_hint(PmAids *self)
{
    const PmGame *game = self->run->game;
    return game->ticks < self->hint_ends && !game->won ? self->hint : NULL;
}

static void pm_aids_finalize(GObject *object)
{
    g_clear_pointer(&PM_AIDS(object)->hint, pm_solution_unref);
    g_clear_pointer(&PM_AIDS(object)->spare_maze, pm_maze_free);
    G_OBJECT_CLASS(pm_aids_parent_class)->finalize(object);
}

static void pm_aids_class_init(PmAidsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_aids_finalize;
    signals[FOUND_GHOST] = g_signal_new("found-ghost", PM_TYPE_AIDS, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
    signals[FOUND_HINT] = g_signal_new("found-hint", PM_TYPE_AIDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void pm_aids_init(PmAids *self)
{
}

PmAids *pm_aids_new(PmRun *run)
{
    PmAids *self = g_object_new(PM_TYPE_AIDS, NULL);
    self->run = run;
    return self;
}
