#include "session/edit/filling.h"

#include "maze/generate/recipe.h"
#include "things/table.h"

#include <glib/gi18n.h>

#define LATEST "pm-latest-filling"

/* In the order of PmGridKind. */
const PmOption pm_fill_grid_option = {
    .type = PM_OPTION_CHOICE,
    .label = N_("Grid"),
    .choices = PM_CHOICES(N_("Squares"), N_("Hexagons"), N_("Triangles"), N_("Rings"),
                          N_("Pebbles"), N_("Octagons"), N_("Pentagons")),
};

const PmOption pm_corridor_option = {
    .type = PM_OPTION_NUMBER,
    .label = N_("Corridor width"),
    .usual = 46,
    .least = 10,
    .most = 400,
    .step = 4,
};

typedef struct {
    PmFilling *filling;
    guint64 state; /* of the history, right after it */
} Latest;

static void latest_free(void *data)
{
    Latest *latest = data;
    pm_filling_free(latest->filling);
    g_free(latest);
}

/* Another maze's history may have a state of the same name, but hardly the same walls. */
static gboolean is_latest_at(const PmBench *bench, PmVec place)
{
    const Latest *latest = g_object_get_data(G_OBJECT(bench->document), LATEST);
    if (!latest || latest->state != pm_history_get_state(pm_bench_history(bench)) ||
        !pm_filling_covers(latest->filling, place))
        return FALSE;
    const PmMaze *maze = pm_bench_maze(bench);
    const GArray *walls = latest->filling->walls;
    if (maze->walls->len < walls->len)
        return FALSE;
    PmSegment mine = g_array_index(walls, PmSegment, walls->len - 1);
    PmSegment last = pm_maze_walls(maze)[maze->walls->len - 1];
    return pm_vec_equal(mine.a, last.a) && pm_vec_equal(mine.b, last.b);
}

void pm_bench_fill(PmBench *bench, PmVec place, PmFillFunc func)
{
    gboolean again = is_latest_at(bench, place);
    if (again)
        pm_document_undo(bench->document);
    PmFillStyle style = {PM_GRID_SQUARE + (int)pm_bench_number(bench, &pm_fill_grid_option),
                         pm_bench_number(bench, &pm_corridor_option), pm_recipe_fresh_seed()};
    g_autoptr(GError) error = NULL;
    g_autoptr(PmFilling) filling = func(bench, style, &error);
    if (!filling) {
        if (again)
            pm_document_redo(bench->document);
        pm_history_refuse(pm_bench_history(bench), error);
        return;
    }
    pm_filling_apply(filling, pm_bench_history(bench), &pm_tunnel_kind);
    pm_document_commit(bench->document);
    Latest latest = {g_steal_pointer(&filling), pm_history_get_state(pm_bench_history(bench))};
    g_object_set_data_full(G_OBJECT(bench->document), LATEST, g_memdup2(&latest, sizeof latest),
                           latest_free);
}
