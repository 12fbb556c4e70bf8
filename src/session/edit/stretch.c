#include "session/edit/stretch.h"

#include "geometry/distance.h"

/* The cosine of the widest angle at which a wall still runs along a line: 30°. */
#define ALONG 0.866

/* How far along the line, from its first end, the place lies. */
static double along(PmSegment line, PmVec place)
{
    return pm_dot(pm_sub(place, line.a), pm_unit(pm_sub(line.b, line.a)));
}

/* Exactly the ends where it reaches them, and without the dust that would fill a file. */
static PmVec place_on(PmSegment line, double distance)
{
    if (distance <= PM_TOUCH || distance >= pm_distance(line.a, line.b) - PM_TOUCH)
        return distance <= PM_TOUCH ? line.a : line.b;
    PmVec place = pm_advance(line.a, pm_unit(pm_sub(line.b, line.a)), distance);
    return pm_vec(round(place.x * 1e8) / 1e8, round(place.y * 1e8) / 1e8);
}

static gboolean runs_along(PmSegment wall, PmSegment line)
{
    return !pm_vec_equal(wall.a, wall.b) &&
           fabs(pm_dot(pm_unit(pm_sub(wall.b, wall.a)), pm_unit(pm_sub(line.b, line.a)))) >= ALONG;
}

/* A curve's walls are too short for a door, so it gets a chord that the token fits through. */
static PmSegment chord_at(const PmMaze *maze, guint wall, PmVec place)
{
    PmSegment line = pm_maze_walls(maze)[wall];
    PmSegment chord = line;
    PmVec middle = pm_nearest_on_segment(place, line).point;
    double reach = 2 * maze->token_radius + maze->wall_width;
    g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_box_around(middle, reach));
    for (guint i = 0; i < 2 * near->len; i++) {
        guint number = g_array_index(near, guint, i / 2);
        PmVec end = i % 2 ? pm_maze_walls(maze)[number].b : pm_maze_walls(maze)[number].a;
        if (pm_maze_stroke_of(maze, number) != pm_maze_stroke_of(maze, wall) ||
            pm_distance(end, middle) > reach || !runs_along((PmSegment){middle, end}, line))
            continue;
        if (along(line, end) < along(line, chord.a))
            chord.a = end;
        else if (along(line, end) > along(line, chord.b))
            chord.b = end;
    }
    return chord;
}

PmSegment pm_stretch_at(const PmMaze *maze, guint wall, PmVec place)
{
    PmSegment line = pm_maze_walls(maze)[wall];
    if (pm_vec_equal(line.a, line.b))
        return line;
    if (pm_maze_stroke_of(maze, wall) != PM_NO_STROKE &&
        pm_distance(line.a, line.b) < 2 * maze->token_radius + maze->wall_width)
        return chord_at(maze, wall, place);
    double from = 0;
    double to = pm_distance(line.a, line.b);
    double here = CLAMP(along(line, place), 2 * PM_TOUCH, to - 2 * PM_TOUCH);
    if (maze->layout.kind == PM_GRID_SQUARE) {
        from = floor(here / maze->layout.cell) * maze->layout.cell;
        to = fmin(to, from + maze->layout.cell);
    }
    g_autoptr(GArray) near =
        pm_maze_walls_in(maze, pm_box_grow(pm_segment_box(line), maze->wall_width));
    for (guint i = 0; i < near->len; i++) {
        PmSegment other = pm_maze_walls(maze)[g_array_index(near, guint, i)];
        PmGap gap = pm_segment_gap(line, other);
        if (runs_along(other, line) || gap.distance > maze->wall_width + PM_TOUCH)
            continue;
        double joint = along(line, gap.on_first);
        if (joint <= here)
            from = fmax(from, joint);
        else
            to = fmin(to, joint);
    }
    return (PmSegment){place_on(line, from), place_on(line, to)};
}

/* Finds the part of the wall that lies beside the line, as distances along the wall. */
static gboolean find_overlap(PmSegment wall, PmSegment line, double reach, double *from, double *to)
{
    if (!runs_along(wall, line))
        return FALSE;
    *from = fmax(0, fmin(along(wall, line.a), along(wall, line.b)));
    *to = fmin(pm_distance(wall.a, wall.b), fmax(along(wall, line.a), along(wall, line.b)));
    return *to - *from > PM_TOUCH &&
           pm_nearest_on_segment(place_on(wall, *from), line).distance_sq <= reach * reach &&
           pm_nearest_on_segment(place_on(wall, *to), line).distance_sq <= reach * reach;
}

void pm_stretch_remove(PmHistory *history, const PmMaze *maze, PmSegment line, double reach)
{
    if (pm_vec_equal(line.a, line.b))
        return;
    g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_box_grow(pm_segment_box(line), reach));
    /* From the top, so that no wall still to come is given another number. */
    for (guint i = near->len; i-- > 0;) {
        guint number = g_array_index(near, guint, i);
        PmSegment wall = pm_maze_walls(maze)[number];
        double from, to;
        if (!find_overlap(wall, line, reach, &from, &to))
            continue;
        PmSegment stubs[2];
        guint count = 0;
        PmSegment sides[] = {{wall.a, place_on(wall, from)}, {place_on(wall, to), wall.b}};
        for (guint side = 0; side < G_N_ELEMENTS(sides); side++)
            if (!pm_vec_equal(sides[side].a, sides[side].b))
                stubs[count++] = sides[side];
        pm_history_split_wall(history, number, stubs, count);
    }
}
