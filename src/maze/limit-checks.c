#include "maze/limit-checks.h"

#include "base/error.h"
#include "base/limits.h"

#include <glib/gi18n.h>

gboolean pm_limits_check_wall_count(gsize count, GError **error)
{
    return count <= PM_MAX_WALLS ||
           pm_fail(error, PM_ERROR_TOO_LARGE, _("A maze can have at most %d walls"), PM_MAX_WALLS);
}

static gboolean check_place(PmVec place, GError **error)
{
    return (fabs(place.x) <= PM_MAX_COORDINATE && fabs(place.y) <= PM_MAX_COORDINATE) ||
           pm_fail(error, PM_ERROR_TOO_LARGE, _("Coordinates must be within ±%d"),
                   (int)PM_MAX_COORDINATE);
}

gboolean pm_limits_check_line(PmSegment line, GError **error)
{
    return check_place(line.a, error) && check_place(line.b, error);
}

static gboolean check_size(double size, double least, GError **error)
{
    return (size >= least && size <= PM_MAX_COORDINATE) ||
           pm_fail(error, PM_ERROR_TOO_LARGE, _("This size must be from %.10g to %.10g"), least,
                   PM_MAX_COORDINATE);
}

static gboolean check_goals(const PmMaze *maze, GError **error)
{
    if (maze->goals->len > PM_MAX_GOALS)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("A maze can have at most %d goals"),
                       PM_MAX_GOALS);
    for (guint i = 0; i < maze->goals->len; i++)
        if (!check_place(pm_maze_goal(maze, i), error))
            return FALSE;
    return TRUE;
}

static gboolean check_things(const PmMaze *maze, GError **error)
{
    if (maze->things->len > PM_MAX_THINGS)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("A maze can have at most %d things"),
                       PM_MAX_THINGS);
    if (maze->sprites->len > PM_MAX_SPRITES)
        return pm_fail(error, PM_ERROR_TOO_LARGE,
                       _("A maze can have at most %d pictures of its own"), PM_MAX_SPRITES);
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        if (!pm_limits_check_line((PmSegment){thing->position, thing->end}, error) ||
            !check_size(thing->radius, PM_MIN_TOKEN_RADIUS, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean check_decals(const GArray *decals, GError **error)
{
    /* Half of what a file's pictures may come to, which leaves room for scenery and sprites. */
    enum { MEGAPIXELS = 32 };
    if (decals->len > PM_MAX_DECALS)
        return pm_fail(error, PM_ERROR_TOO_LARGE,
                       _("A maze can have at most %d stickers and labels"), PM_MAX_DECALS);
    g_autoptr(GHashTable) images = g_hash_table_new(NULL, NULL);
    double pixels = 0;
    for (guint i = 0; i < decals->len; i++) {
        const PmDecal *decal = &g_array_index(decals, PmDecal, i);
        if (!check_place(decal->centre, error) ||
            !check_size(decal->size, PM_SMALLEST_DECAL, error))
            return FALSE;
        if (decal->image && g_hash_table_add(images, decal->image))
            pixels += (double)decal->image->width * decal->image->height;
    }
    return pixels <= MEGAPIXELS * 1e6 ||
           pm_fail(error, PM_ERROR_TOO_LARGE,
                   _("A maze can have at most %d megapixels of your own stickers"), MEGAPIXELS);
}

gboolean pm_limits_check_details(const PmMaze *maze, GError **error)
{
    return check_size(maze->width, PM_MIN_TOKEN_RADIUS, error) &&
           check_size(maze->height, PM_MIN_TOKEN_RADIUS, error) &&
           check_size(maze->token_radius, PM_MIN_TOKEN_RADIUS, error) &&
           check_size(maze->wall_width, 0, error) && check_place(maze->start, error) &&
           check_goals(maze, error) && check_things(maze, error) &&
           check_decals(maze->decals, error);
}
