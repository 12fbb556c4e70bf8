#include "maze/fill/site.h"

#include "geometry/distance.h"
#include "maze/space.h"

/* In the token's widths. */
#define NARROWEST_CORRIDOR 1.4
/* The narrowest gap is the larger of these shares of the token and of the corridor. */
#define OF_THE_TOKEN 1.15
#define OF_THE_CORRIDOR 0.65
/* The sine of the sharpest angle at which a wall may leave another. */
#define SHARPEST 0.72
/* Walls whose centre lines come this close, for the token's size, are joined. */
#define JOINED 0.002

PmSite *pm_site_new(const PmMaze *maze, const PmRoom *room, PmFillStyle style, GError **error)
{
    double corridor = style.corridor;
    double scale = fmin(1, corridor / (NARROWEST_CORRIDOR * 2 * maze->token_radius));
    scale = scale > 0.1 ? floor(scale * 100) / 100 : scale;
    double token = 2 * maze->token_radius * scale;
    PmLattice *lattice = pm_lattice_new(style.grid, pm_room_get_box(room),
                                        corridor + maze->wall_width * scale, error);
    if (!lattice)
        return NULL;
    PmSite *site = g_new(PmSite, 1);
    *site = (PmSite){pm_maze_copy(maze),
                     room,
                     lattice,
                     scale,
                     fmax(OF_THE_TOKEN * token, OF_THE_CORRIDOR * corridor),
                     g_array_new(FALSE, FALSE, sizeof(guint)),
                     pm_maze_new(maze->width, maze->height)};
    site->reserved->token_radius = site->maze->token_radius *= scale;
    site->reserved->wall_width = site->maze->wall_width *= scale;
    return site;
}

void pm_site_free(PmSite *site)
{
    pm_maze_free(site->maze);
    pm_maze_free(site->reserved);
    pm_lattice_free(site->lattice);
    g_array_unref(site->way);
    g_free(site);
}

static void reserve(PmSite *site, PmVec from, PmVec to)
{
    pm_maze_add_wall(site->reserved, (PmSegment){from, to});
}

void pm_site_reserve(PmSite *site)
{
    const PmMaze *maze = site->maze;
    reserve(site, maze->start, maze->start);
    for (guint i = 0; i < maze->goals->len; i++)
        reserve(site, pm_maze_goal(maze, i), pm_maze_goal(maze, i));
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        PmVec end = pm_thing_has_end(thing) ? thing->end : thing->position;
        reserve(site, thing->position, thing->kind->form == PM_FORM_PAIR ? thing->position : end);
        reserve(site, end, end);
    }
    const guint *way = (const guint *)site->way->data;
    for (guint i = 0; i < site->way->len; i++) {
        PmVec centre = pm_lattice_centre(site->lattice, way[i]), doorway;
        reserve(site, centre, centre);
        if (i > 0 && pm_lattice_doorway(site->lattice, way[i - 1], way[i], &doorway)) {
            reserve(site, pm_lattice_centre(site->lattice, way[i - 1]), doorway);
            reserve(site, doorway, centre);
        }
    }
}

gboolean pm_site_has_cell(const PmSite *site, guint cell)
{
    if (cell == PM_NO_CELL)
        return FALSE;
    PmVec centre = pm_lattice_centre(site->lattice, cell);
    double radius = site->maze->token_radius;
    return pm_room_contains(site->room, centre) &&
           pm_maze_clearance(site->maze, centre, site->narrowest / 2, NULL) >=
               OF_THE_TOKEN * radius;
}

gboolean pm_site_cells_connect(const PmSite *site, guint cell, guint other)
{
    PmVec doorway;
    return pm_lattice_doorway(site->lattice, cell, other, &doorway) &&
           pm_maze_way_is_clear(site->maze, pm_lattice_centre(site->lattice, cell), doorway) &&
           pm_maze_way_is_clear(site->maze, doorway, pm_lattice_centre(site->lattice, other));
}

static gboolean leaves_reserved(const PmSite *site, PmSegment wall)
{
    const PmMaze *maze = site->maze;
    double reach = maze->token_radius + maze->wall_width / 2;
    g_autoptr(GArray) near =
        pm_maze_walls_in(site->reserved, pm_box_grow(pm_segment_box(wall), reach));
    for (guint i = 0; i < near->len; i++)
        if (pm_segment_gap(wall, pm_maze_walls(site->reserved)[g_array_index(near, guint, i)])
                .distance < reach)
            return FALSE;
    /* What is solid is left a corridor all round. */
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        if (!thing->kind->solid)
            continue;
        PmObstacle body = pm_thing_obstacle(maze, thing, thing->position);
        if (pm_segment_gap(wall, body.line).distance <
            site->narrowest + body.half_width + maze->wall_width / 2)
            return FALSE;
    }
    return TRUE;
}

static double distance_to(PmVec point, PmSegment line)
{
    return sqrt(pm_nearest_on_segment(point, line).distance_sq);
}

/* Those (PmObstacle) that would leave a gap narrower than `width` to the wall. */
static GArray *list_near(const PmMaze *maze, PmSegment wall, double width)
{
    g_autoptr(GArray) numbers =
        pm_maze_walls_in(maze, pm_box_grow(pm_segment_box(wall), width + maze->wall_width));
    for (guint edge = maze->walls->len; edge < maze->walls->len + PM_N_EDGES; edge++)
        g_array_append_val(numbers, edge);
    GArray *near = g_array_new(FALSE, FALSE, sizeof(PmObstacle));
    for (guint i = 0; i < numbers->len; i++) {
        PmObstacle obstacle = pm_maze_obstacle(maze, g_array_index(numbers, guint, i));
        if (pm_segment_gap(wall, obstacle.line).distance <
            width + obstacle.half_width + maze->wall_width / 2)
            g_array_append_val(near, obstacle);
    }
    return near;
}

/* Grow all walls by half of `width`. The new one is convex, so it parts no free space as long as
 * its overlap with the others is in one piece: each that it meets must meet it at its root, or be
 * joined to such a one within the overlap. */
static gboolean parts_nothing(const PmMaze *maze, PmSegment wall, double width)
{
    g_autoptr(GArray) list = list_near(maze, wall, width);
    PmObstacle *near = (PmObstacle *)list->data;
    double joined = JOINED * maze->token_radius;
    double root = 0; /* half the width of what it grows from */
    for (guint i = 0; i < list->len; i++)
        if (distance_to(wall.a, near[i].line) < joined + maze->wall_width / 100)
            root = fmax(root, near[i].half_width);

    guint rooted = 0;
    for (guint from = 0; from <= rooted && rooted < list->len; from++) {
        for (guint i = rooted; i < list->len; i++) {
            PmObstacle other = near[i];
            if (from == 0) {
                if (distance_to(wall.a, other.line) >= width + other.half_width + root)
                    continue;
            } else {
                PmGap gap = pm_segment_gap(near[from - 1].line, other.line);
                double least = fmin(other.half_width, near[from - 1].half_width);
                if (gap.distance > joined ||
                    distance_to(gap.on_first, wall) >= width + least + maze->wall_width / 2)
                    continue;
            }
            near[i] = near[rooted];
            near[rooted++] = other;
        }
    }
    return rooted == list->len;
}

/* For a point of a new wall that is so far from where it meets another. */
static gboolean has_room_at(const PmSite *site, PmVec point, double distance)
{
    double half_width = site->maze->wall_width / 2;
    double wanted = fmin(site->narrowest + half_width, SHARPEST * distance - half_width);
    return wanted <= 0 || pm_maze_clearance(site->maze, point, wanted, NULL) >= wanted;
}

static gboolean leaves_no_sliver(const PmSite *site, PmSegment wall)
{
    for (int quarter = 2; quarter <= 4; quarter++) {
        PmVec point = pm_lerp(wall.a, wall.b, quarter / 4.0);
        if (!has_room_at(site, point, pm_distance(wall.a, point)))
            return FALSE;
    }
    return TRUE;
}

gboolean pm_site_can_join(const PmSite *site, PmSegment piece, PmSegment ends)
{
    for (int quarter = 1; quarter <= 3; quarter++) {
        PmVec point = pm_lerp(piece.a, piece.b, quarter / 4.0);
        if (!has_room_at(site, point, fmin(pm_distance(point, ends.a), pm_distance(point, ends.b))))
            return FALSE;
    }
    return leaves_reserved(site, piece);
}

gboolean pm_site_grow(PmSite *site, const PmVec *points, guint count)
{
    PmMaze *maze = site->maze;
    guint before = maze->walls->len;
    for (guint i = 1; i < count; i++) {
        PmSegment wall = {points[i - 1], points[i]};
        if (!leaves_no_sliver(site, wall) || !leaves_reserved(site, wall) ||
            !parts_nothing(maze, wall, site->narrowest) ||
            !parts_nothing(maze, wall, 2 * maze->token_radius)) {
            while (maze->walls->len > before)
                pm_maze_remove_wall(maze, maze->walls->len - 1);
            return FALSE;
        }
        pm_maze_add_wall(maze, wall);
    }
    return TRUE;
}
