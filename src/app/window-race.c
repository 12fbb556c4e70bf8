/* Random runs and the records. */
#include "app/common/widgets.h"
#include "app/records/records-dialog.h"
#include "app/window-private.h"
#include "maze/generate/recipe.h"

#include <glib/gi18n.h>

typedef struct {
    PmDifficulty difficulty;
    PmMaze *maze;
} Making;

static void making_free(void *data)
{
    Making *making = data;
    g_clear_pointer(&making->maze, pm_maze_free);
    g_free(making);
}

static gboolean make_maze(void *data, PmProgress *progress, GError **error)
{
    Making *making = data;
    PmRecipe recipe = pm_recipe_for_difficulty(making->difficulty, pm_recipe_fresh_seed());
    making->maze = pm_generate(&recipe, progress, error);
    return making->maze != NULL;
}

static void maze_made(void *owner, void *data, const GError *error)
{
    PmWindow *self = owner;
    Making *making = data;
    if (pm_report(self, _("Could Not Make a Maze"), error))
        return;
    making->maze->difficulty = making->difficulty;
    pm_maze_set_name(making->maze, _("Random Maze"));
    if (adw_flap_get_folded(self->flap))
        adw_flap_set_reveal_flap(self->flap, FALSE);
    pm_play_view_expect_random(self->play, making->maze);
    pm_window_show_maze(self, g_steal_pointer(&making->maze), &(PmHome){0}, FALSE, "play");
}

static void random_run(GSimpleAction *action, GVariant *parameter, void *data)
{
    static const PmJobKind kind = {N_("Making a maze…"), .work = make_maze, .done = maze_made,
                                   .free_data = making_free};
    PmWindow *self = data;
    Making making = {pm_sidebar_get_level(self->sidebar)};
    /* In the slot of opening, so that whichever maze was asked for last is the one shown. */
    pm_job_start(&kind, self, g_memdup2(&making, sizeof making), &self->opening);
}

static void show_records(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmWindow *self = data;
    PmRecordsDialog *dialog =
        pm_records_dialog_new(self->document, pm_play_view_get_random_table(self->play));
    g_signal_connect_object(dialog, "cleared", G_CALLBACK(pm_play_view_records_changed), self->play,
                            G_CONNECT_SWAPPED);
    pm_dialog_present(dialog, self);
}

void pm_window_add_race_actions(PmWindow *self)
{
    static const GActionEntry entries[] = {{"random-run", random_run}, {"records", show_records}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
