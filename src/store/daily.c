#include "store/daily.h"

#include "maze/generate/recipe.h"
#include "things/table.h"

#include <glib/gi18n.h>

#define PREFIX "daily-"

/* From Monday: each weekday has its own sort of maze, and the weekend's are the largest. */
static const struct {
    PmGridKind grid;
    guint columns, rows, keys;
    PmDifficulty difficulty;
} week[] = {
    {PM_GRID_SQUARE, 10, 7, 0, PM_EASY},     {PM_GRID_HEX, 10, 7, 0, PM_EASY},
    {PM_GRID_SQUARE, 11, 8, 1, PM_MODERATE}, {PM_GRID_CIRCLE, 6, 6, 0, PM_MODERATE},
    {PM_GRID_HEX, 11, 8, 1, PM_MODERATE},    {PM_GRID_SQUARE, 14, 9, 2, PM_MODERATE},
    {PM_GRID_CIRCLE, 7, 7, 1, PM_MODERATE},
};
/* Not seven of them, so that a weekday's looks change from week to week. */
static const char *const themes[] = {"garden", "castle",  "ice",        "space",
                                     "candy",  "volcano", "chalkboard", "beach"};
enum { GEMS = 3 };

char *pm_daily_id(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    return g_date_time_format(now, PREFIX "%F");
}

static GDateTime *date_of(const char *id)
{
    if (!id || !g_str_has_prefix(id, PREFIX) || strlen(id) != strlen(PREFIX "YYYY-MM-DD"))
        return NULL;
    g_autofree char *noon = g_strconcat(id + strlen(PREFIX), "T12:00:00Z", NULL);
    return g_date_time_new_from_iso8601(noon, NULL);
}

gboolean pm_id_is_daily(const char *id)
{
    g_autoptr(GDateTime) date = date_of(id);
    return date != NULL;
}

PmMaze *pm_daily_load(const char *id, PmProgress *progress, GError **error)
{
    g_autoptr(GDateTime) date = date_of(id);
    g_return_val_if_fail(date, NULL);

    guint64 day = (guint64)(g_date_time_to_unix(date) / (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND));
    int weekday = g_date_time_get_day_of_week(date) - 1;
    PmRecipe recipe = {.algorithm = PM_ALGORITHM_BACKTRACKER,
                       .grid = week[weekday].grid,
                       .columns = week[weekday].columns,
                       .rows = week[weekday].rows,
                       .seed = day,
                       .goal = week[weekday].grid == PM_GRID_CIRCLE ? PM_GOAL_CENTRE : PM_GOAL_EXIT,
                       .keys = week[weekday].keys,
                       .gems = GEMS};
    PmMaze *maze = pm_generate(&recipe, pm_kinds, progress, error);
    if (!maze)
        return NULL;
    /* Translators: a format of g_date_time_format(). */
    g_autofree char *name = g_date_time_format(date, _("Maze of the Day, %-d %B"));
    pm_maze_set_name(maze, name);
    pm_maze_set_theme(maze, themes[day % G_N_ELEMENTS(themes)]);
    maze->difficulty = week[weekday].difficulty;
    return maze;
}
