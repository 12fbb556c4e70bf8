#include "maze/fill.h"

#include "base/error.h"
#include "base/limits.h"
#include "maze/fill/growth.h"
#include "maze/fill/proof.h"
#include "maze/fill/way.h"

#include <glib/gi18n.h>

/* From one size to the next, until a word fits. */
#define SHRINKING 0.94
enum { MOST_TRIES = 6 };

static PmFilling *filling_new(const PmMaze *maze, PmVec place, GError **error)
{
    PmRoom *room = pm_room_new(maze, place, error);
    if (!room)
        return NULL;
    PmFilling *filling = g_new(PmFilling, 1);
    *filling = (PmFilling){g_array_new(FALSE, FALSE, sizeof(PmSegment)),
                           g_array_new(FALSE, FALSE, sizeof(PmSegment)),
                           g_array_new(FALSE, FALSE, sizeof(PmVec)), .scale = 1, .room = room};
    return filling;
}

void pm_filling_free(PmFilling *filling)
{
    g_array_unref(filling->walls);
    g_array_unref(filling->tunnels);
    g_array_unref(filling->way);
    pm_room_free(filling->room);
    g_free(filling);
}

gboolean pm_filling_covers(const PmFilling *filling, PmVec place)
{
    return pm_room_contains(filling->room, place);
}

static void set_ends(PmMaze *maze, const PmFilling *filling)
{
    maze->start = filling->start;
    g_array_index(g_array_set_size(maze->goals, 1), PmVec, 0) = filling->goal;
}

static void take_way(PmFilling *filling, PmSite *site)
{
    const guint *cells = (const guint *)site->way->data;
    for (guint i = 0; i < site->way->len; i++) {
        PmVec centre = pm_lattice_centre(site->lattice, cells[i]), doorway;
        if (i > 0 && !pm_lattice_doorway(site->lattice, cells[i - 1], cells[i], &doorway))
            g_array_append_vals(filling->tunnels, (&(PmSegment){filling->goal, centre}), 1);
        g_array_append_val(filling->way, centre);
        filling->goal = centre;
    }
    filling->moves_ends = TRUE;
    filling->start = g_array_index(filling->way, PmVec, 0);
    set_ends(site->maze, filling);
}

static gboolean grow(PmFilling *filling, PmSite *site, guint64 seed, GError **error)
{
    guint before = site->maze->walls->len;
    filling->scale = site->scale;
    if (site->way->len > 0)
        take_way(filling, site);
    pm_site_reserve(site);
    pm_grow_walls(site, seed);
    for (guint try = 1; !pm_filling_keeps_to_its_way(filling, site->maze); try++) {
        if (try == MOST_TRIES)
            return pm_fail(error, PM_ERROR_INVALID,
                           _("The line meets itself too close to a wall. Keep it farther in, or "
                             "choose narrower corridors"));
        while (site->maze->walls->len > before)
            pm_maze_remove_wall(site->maze, site->maze->walls->len - 1);
        pm_grow_walls(site, seed + try);
    }
    guint count = site->maze->walls->len - before;
    if (count == 0)
        return pm_fail(error, PM_ERROR_INVALID, _("There is no room for a maze here"));
    g_array_append_vals(filling->walls, pm_maze_walls(site->maze) + before, count);
    return TRUE;
}

/* A closed maze is of no use without them, but another closed one may have them already. */
static gboolean wants_the_ends(const PmMaze *maze, const PmRoom *room)
{
    gboolean has_start = pm_room_contains(room, maze->start);
    gboolean has_goal = maze->goals->len > 0 && pm_room_contains(room, pm_maze_goal(maze, 0));
    if (!pm_room_is_closed(room) || maze->goals->len > 1 || (has_start && has_goal))
        return FALSE;
    for (guint i = 0; i < maze->things->len; i++)
        if (pm_maze_thing(maze, i)->kind->role != PM_ROLE_NONE)
            return FALSE;
    g_autoptr(PmRoom) home = pm_room_new(maze, maze->start, NULL);
    return has_start || !home || !pm_room_is_closed(home);
}

static gboolean is_on_the_rim(const PmSite *site, guint cell)
{
    guint neighbours[PM_MOST_SIDES];
    guint sides = pm_layout_neighbours(&site->lattice->layout, cell, neighbours);
    for (guint side = 0; side < sides; side++)
        if (!pm_site_has_cell(site, neighbours[side]))
            return pm_site_has_cell(site, cell);
    return FALSE;
}

/* The cell on the rim that is last come to from `from`. */
static guint farthest_from(const PmSite *site, guint from, guint *count)
{
    g_autofree guint8 *seen = g_new0(guint8, pm_layout_count(&site->lattice->layout));
    g_autoptr(GArray) queue = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), from);
    guint last = from;
    seen[from] = TRUE;
    for (*count = 0; *count < queue->len; ++*count) {
        guint cell = g_array_index(queue, guint, *count), neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&site->lattice->layout, cell, neighbours);
        last = is_on_the_rim(site, cell) ? cell : last;
        for (guint *next = neighbours; next < neighbours + sides; next++) {
            if (*next != PM_NO_CELL && !seen[*next] && pm_site_cells_connect(site, cell, *next)) {
                seen[*next] = TRUE;
                g_array_append_vals(queue, next, 1);
            }
        }
    }
    return last;
}

/* As far apart by way as can be. Along the outline the token may pass where no cell's middle is, so
 * the cells can fall into parts; the largest among some samples is taken. */
static void place_ends(PmFilling *filling, const PmSite *site)
{
    enum { SAMPLES = 24 };
    guint cells = pm_layout_count(&site->lattice->layout), most = 1, first = 0;
    for (guint cell = 0, next = 0; cell < cells; cell++) {
        if (cell < next || !pm_site_has_cell(site, cell))
            continue;
        guint count, far = farthest_from(site, cell, &count);
        first = count > most ? far : first;
        most = MAX(most, count);
        next = cell + cells / SAMPLES;
    }
    if (most == 1)
        return;
    PmVec a = pm_lattice_centre(site->lattice, first);
    PmVec b = pm_lattice_centre(site->lattice, farthest_from(site, first, &most));
    filling->moves_ends = !pm_vec_equal(a, b);
    filling->start = a.x + a.y <= b.x + b.y ? a : b;
    filling->goal = a.x + a.y <= b.x + b.y ? b : a;
}

PmFilling *pm_fill_outline(const PmMaze *maze, PmVec place, PmFillStyle style, GError **error)
{
    g_autoptr(PmFilling) filling = filling_new(maze, place, error);
    g_autoptr(PmSite) site = filling ? pm_site_new(maze, filling->room, style, error) : NULL;
    if (!site || !grow(filling, site, style.seed, error))
        return NULL;
    if (wants_the_ends(maze, filling->room))
        place_ends(filling, site);
    return g_steal_pointer(&filling);
}

PmFilling *pm_fill_round_line(const PmMaze *maze, const GArray *line, PmFillStyle style,
                              GError **error)
{
    g_return_val_if_fail(line->len > 0, NULL);
    PmVec middle = pm_box_clamp(pm_maze_bounds(maze), g_array_index(line, PmVec, line->len / 2));
    g_autoptr(PmFilling) filling = filling_new(maze, middle, error);
    g_autoptr(PmSite) site = filling ? pm_site_new(maze, filling->room, style, error) : NULL;
    return site && pm_way_follow_line(site, line, error) && grow(filling, site, style.seed, error)
               ? g_steal_pointer(&filling)
               : NULL;
}

PmFilling *pm_fill_round_word(const PmMaze *maze, PmVec place, const PmMask *word,
                              PmFillStyle style, GError **error)
{
    g_autoptr(PmFilling) filling = filling_new(maze, place, error);
    if (!filling)
        return NULL;
    g_autoptr(GArray) tour = pm_way_tour_word(word);
    style.grid = PM_GRID_SQUARE;
    for (int round = 0; style.corridor > 3 * PM_MIN_TOKEN_RADIUS; round++) {
        g_autoptr(PmSite) site = pm_site_new(maze, filling->room, style, round == 0 ? error : NULL);
        if (!site && round == 0)
            return NULL;
        if (!site)
            break;
        if (pm_way_place_tour(site, tour))
            return grow(filling, site, style.seed, error) ? g_steal_pointer(&filling) : NULL;
        style.corridor *= SHRINKING;
    }
    pm_fail(error, PM_ERROR_INVALID, _("The word doesn’t fit here. Try a shorter one"));
    return NULL;
}

static double scaled(double size, double scale)
{
    return scale == 1 ? size
                      : fmax(floor(size * scale * 1000) / 1000, fmin(size, PM_MIN_TOKEN_RADIUS));
}

void pm_filling_apply(const PmFilling *filling, PmHistory *history, const PmKind *tunnel)
{
    pm_history_add_walls(history, (const PmSegment *)filling->walls->data, filling->walls->len);
    PmMaze *maze = pm_history_edit_details(history);
    if (filling->moves_ends)
        set_ends(maze, filling);
    maze->token_radius = scaled(maze->token_radius, filling->scale);
    maze->wall_width = scaled(maze->wall_width, filling->scale);
    for (guint i = 0; i < filling->tunnels->len; i++) {
        PmSegment ends = g_array_index(filling->tunnels, PmSegment, i);
        pm_thing_lay(pm_maze_add_thing(maze, tunnel, ends.a), ends);
    }
}
