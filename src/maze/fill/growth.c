#include "maze/fill/growth.h"

#include "geometry/distance.h"
#include "maze/generate/carver.h"
#include "maze/generate/outline.h"
#include "maze/space.h"

/* In a hundred: how often a wall stops for another to start, and how many places on the outline get
 * a wall at the outset, so that following the outline is no way through. */
enum { BRANCHING = 20, FIRST_ROOTS = 22 };

typedef enum { CRAMPED, BARE, GROWN } Corner;

/* A side in one direction: twice its number, plus one if it leads to its first corner. */
typedef guint Shoot;

typedef struct {
    PmSite *site;
    PmRandom random;
    guint8 *corners; /* Corner */
    guint8 *walled;  /* for each side */
    guint *firsts;   /* for each corner, one more than the first shoot from it */
    guint *nexts;    /* and for each shoot, than the next from the same corner */
    GArray *waiting; /* Shoot */
    guint n_drawn;   /* the walls that were there before */
} Growth;

static guint corner_of(const Growth *growth, Shoot shoot, gboolean tip)
{
    return pm_lattice_side(growth->site->lattice, shoot / 2)->corners[shoot % 2 != (guint)tip];
}

static guint list_points(const Growth *growth, Shoot shoot, PmVec *points)
{
    const PmLatticeSide *side = pm_lattice_side(growth->site->lattice, shoot / 2);
    for (guint i = 0; i < side->count; i++)
        points[i] = side->points[shoot % 2 ? side->count - 1 - i : i];
    return side->count;
}

/* Cuts the piece short at the first drawn wall or edge on it. */
static gboolean cut_at_outline(const Growth *growth, PmSegment *piece)
{
    const PmMaze *maze = growth->site->maze;
    g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_box_grow(pm_segment_box(*piece), PM_TOUCH));
    for (guint edge = maze->walls->len; edge < maze->walls->len + PM_N_EDGES; edge++)
        g_array_append_val(near, edge);
    gboolean cut = FALSE;
    for (guint i = 0; i < near->len; i++) {
        guint number = g_array_index(near, guint, i);
        PmGap gap = pm_segment_gap(*piece, pm_maze_obstacle(maze, number).line);
        if (gap.distance <= PM_TOUCH && (number < growth->n_drawn || number >= maze->walls->len)) {
            piece->b = gap.on_first;
            cut = TRUE;
        }
    }
    return cut;
}

/* Replaces the points of a shoot from a cramped corner by those from the outline: the side is cut
 * short there, or carried on to it. Returns how many, or 0 if the outline is too far. */
static guint start_at_outline(const Growth *growth, PmVec *points, guint count)
{
    const PmSite *site = growth->site;
    for (guint i = count - 1; i > 0; i--) {
        PmSegment back = {points[i], points[i - 1]};
        if (i == 1)
            back.b = pm_advance(back.b, pm_unit(pm_sub(back.b, back.a)),
                                (site->narrowest + site->maze->wall_width) * G_SQRT2);
        if (cut_at_outline(growth, &back)) {
            points[i - 1] = pm_round_off(back.b);
            memmove(points, points + i - 1, (count - i + 1) * sizeof *points);
            return count - i + 1;
        }
    }
    return 0;
}

static gboolean try_shoot(Growth *growth, Shoot shoot)
{
    if (growth->corners[corner_of(growth, shoot, TRUE)] != BARE)
        return FALSE;
    PmVec points[PM_MOST_SIDE_POINTS] = {0};
    guint count = list_points(growth, shoot, points);
    if (growth->corners[corner_of(growth, shoot, FALSE)] == CRAMPED)
        count = start_at_outline(growth, points, count);
    if (count == 0 || !pm_site_grow(growth->site, points, count))
        return FALSE;
    growth->walled[shoot / 2] = TRUE;
    growth->corners[corner_of(growth, shoot, TRUE)] = GROWN;
    for (guint next = growth->firsts[corner_of(growth, shoot, TRUE)]; next;
         next = growth->nexts[next - 1])
        g_array_append_vals(growth->waiting, &(Shoot){next - 1}, 1);
    return TRUE;
}

/* Takes shoots at random from among the last `count` that wait, until one grows. Returns how many
 * new ones wait after it, or 0. */
static guint grow_one(Growth *growth, guint count)
{
    GArray *waiting = growth->waiting;
    for (; count > 0; count--) {
        guint pick = waiting->len - 1 - pm_random_below(&growth->random, count);
        Shoot shoot = g_array_index(waiting, Shoot, pick);
        g_array_remove_index_fast(waiting, pick);
        guint before = waiting->len;
        if (try_shoot(growth, shoot))
            return waiting->len - before;
    }
    return 0;
}

static void prepare(Growth *growth)
{
    const PmSite *site = growth->site;
    double room = site->narrowest + site->maze->wall_width / 2;
    for (guint i = 0; i < site->lattice->corners->len; i++) {
        PmVec corner = g_array_index(site->lattice->corners, PmVec, i);
        if (pm_room_contains(site->room, corner) &&
            pm_maze_clearance(site->maze, corner, room, NULL) >= room)
            growth->corners[i] = BARE;
    }
    for (Shoot shoot = 0; shoot < 2 * site->lattice->sides->len; shoot++) {
        guint from = corner_of(growth, shoot, FALSE);
        growth->nexts[shoot] = growth->firsts[from];
        growth->firsts[from] = shoot + 1;
        if (growth->corners[from] == CRAMPED &&
            growth->corners[corner_of(growth, shoot, TRUE)] == BARE)
            g_array_append_val(growth->waiting, shoot);
    }
}

/* The wall that would close a side: between two grown walls, or from the outline to one. Returns
 * its number of points, or 0 if it would come too near to anything else. */
static guint plan_closing(const Growth *growth, guint side, PmVec *points)
{
    const PmSite *site = growth->site;
    Shoot shoot = 2 * side + (growth->corners[corner_of(growth, 2 * side, TRUE)] != GROWN);
    Corner root = growth->corners[corner_of(growth, shoot, FALSE)];
    if (growth->corners[corner_of(growth, shoot, TRUE)] != GROWN || root == BARE)
        return 0;
    guint count = list_points(growth, shoot, points);
    if (root == CRAMPED)
        count = start_at_outline(growth, points, count);
    for (guint i = 1; i < count; i++)
        if (!pm_site_can_join(site, (PmSegment){points[i - 1], points[i]},
                              (PmSegment){points[0], points[count - 1]}))
            return 0;
    return count;
}

/* The cells are joined by the way first, then by the open sides that must stay so, and then by the
 * others. One of those that joins nothing new is on a loop. */
static void close_loops(Growth *growth)
{
    PmSite *site = growth->site;
    guint count = pm_layout_count(&site->lattice->layout);
    g_autofree guint *sets = g_new(guint, count);
    for (guint cell = 0; cell < count; cell++)
        sets[cell] = cell;
    for (guint i = 1; i < site->way->len; i++)
        pm_set_join(sets, g_array_index(site->way, guint, i - 1),
                    g_array_index(site->way, guint, i));
    PmVec points[PM_MOST_SIDE_POINTS] = {0};
    g_autoptr(GArray) closable = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < site->lattice->sides->len; i++) {
        const PmLatticeSide *side = pm_lattice_side(site->lattice, i);
        if (growth->walled[i] || side->cells[1] == PM_NO_CELL ||
            !pm_maze_token_fits(site->maze, pm_lattice_centre(site->lattice, side->cells[0])) ||
            !pm_site_cells_connect(site, side->cells[0], side->cells[1]))
            continue;
        if (plan_closing(growth, i, points))
            g_array_append_val(closable, i);
        else
            pm_set_join(sets, side->cells[0], side->cells[1]);
    }
    while (closable->len > 0) {
        guint pick = pm_random_below(&growth->random, closable->len);
        guint number = g_array_index(closable, guint, pick);
        const PmLatticeSide *side = pm_lattice_side(site->lattice, number);
        g_array_remove_index_fast(closable, pick);
        if (pm_set_join(sets, side->cells[0], side->cells[1]))
            continue;
        for (guint i = plan_closing(growth, number, points); i > 1; i--)
            pm_maze_add_wall(site->maze, (PmSegment){points[i - 2], points[i - 1]});
    }
}

void pm_grow_walls(PmSite *site, guint64 seed)
{
    const PmLattice *lattice = site->lattice;
    g_autofree guint8 *corners = g_new0(guint8, lattice->corners->len);
    g_autofree guint8 *walled = g_new0(guint8, lattice->sides->len);
    g_autofree guint *firsts = g_new0(guint, lattice->corners->len);
    g_autofree guint *nexts = g_new0(guint, 2 * (gsize)lattice->sides->len);
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Shoot));
    Growth growth = {site,    pm_random_seeded(seed), corners, walled, firsts, nexts,
                     waiting, site->maze->walls->len};
    prepare(&growth);
    for (guint roots = waiting->len, i = 0; i < roots; i++)
        if (pm_random_below(&growth.random, 100) < FIRST_ROOTS)
            try_shoot(&growth, g_array_index(waiting, Shoot, i));
    for (guint fresh = 0; waiting->len > 0;) {
        gboolean goes_on = fresh > 0 && pm_random_below(&growth.random, 100) >= BRANCHING;
        fresh = grow_one(&growth, goes_on ? fresh : waiting->len);
    }
    close_loops(&growth);
}
