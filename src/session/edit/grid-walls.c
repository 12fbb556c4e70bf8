#include "session/edit/grid-walls.h"

#include "geometry/distance.h"
#include "session/edit/stretch.h"

/* In cells: how far a wall may be from a side and still count as standing on it, and the length
 * under which what is left of a wall is only a rounding error. */
#define SLACK 0.03
#define CRUMB 0.005
enum { MOST_ACROSS = 500 };

static gboolean fits(const PmMaze *maze, const PmLayout *layout)
{
    PmBox box = pm_layout_bounds(layout);
    return box.max.x <= maze->width + PM_TOUCH && box.max.y <= maze->height + PM_TOUCH;
}

static void grow(const PmMaze *maze, PmLayout *layout, guint *count)
{
    do
        ++*count;
    while (*count <= MOST_ACROSS && fits(maze, layout));
    --*count;
}

PmLayout pm_grid_to_fit(const PmMaze *maze, PmGridKind kind)
{
    /* The cell's measure for an opening of 1 between two of them. */
    double roominess = kind == PM_GRID_HEX ? 1.5 : kind == PM_GRID_TRIANGLE ? 1.6 : 1;
    double opening = fmax(3 * maze->token_radius, 2.5 * maze->token_radius + 2 * maze->wall_width);
    PmLayout layout = {.kind = kind, .columns = 1, .rows = 1, .cell = roominess * opening};
    grow(maze, &layout, &layout.columns);
    if (kind != PM_GRID_CIRCLE)
        grow(maze, &layout, &layout.rows);
    layout.origin = pm_scale(pm_sub(pm_maze_bounds(maze).max, pm_layout_bounds(&layout).max), 0.5);
    return layout;
}

gboolean pm_grid_has_blocks(const PmMaze *maze, const PmLayout *layout)
{
    return layout->kind == PM_GRID_SQUARE && maze->wall_width > layout->cell / 2;
}

guint pm_slot_line(const PmMaze *maze, const PmLayout *layout, PmSlot slot,
                   PmVec points[PM_MOST_SIDE_POINTS])
{
    if (!pm_grid_has_blocks(maze, layout))
        return pm_layout_side(layout, slot.cell, slot.side, points);
    points[0] = points[1] = pm_layout_centre(layout, slot.cell);
    return 2;
}

PmVec pm_slot_middle(const PmMaze *maze, const PmLayout *layout, PmSlot slot)
{
    return pm_grid_has_blocks(maze, layout) ? pm_layout_centre(layout, slot.cell)
                                            : pm_layout_side_middle(layout, slot.cell, slot.side);
}

static void try_sides(const PmMaze *maze, const PmLayout *layout, guint cell, PmVec place,
                      double *nearest, PmSlot *slot)
{
    guint neighbours[PM_MOST_SIDES];
    for (guint side = cell == PM_NO_CELL ? 0 : pm_layout_neighbours(layout, cell, neighbours);
         side-- > 0;) {
        PmVec points[PM_MOST_SIDE_POINTS];
        for (guint i = pm_slot_line(maze, layout, (PmSlot){cell, side}, points); i-- > 1;) {
            double gap =
                pm_nearest_on_segment(place, (PmSegment){points[i - 1], points[i]}).distance_sq;
            if (gap < *nearest) {
                *nearest = gap;
                *slot = (PmSlot){cell, side};
            }
        }
    }
}

gboolean pm_slot_find(const PmMaze *maze, const PmLayout *layout, PmVec place, PmSlot *slot)
{
    double nearest = INFINITY;
    guint cell = pm_layout_cell_at(layout, place);
    try_sides(maze, layout, cell, place, &nearest, slot);
    /* The outer walls can be aimed at from outside. */
    for (int i = 0; i < 8 && cell == PM_NO_CELL; i++) {
        PmVec beside = pm_advance(place, pm_from_angle(i * G_PI / 4), layout->cell / 3);
        try_sides(maze, layout, pm_layout_cell_at(layout, beside), place, &nearest, slot);
    }
    return isfinite(nearest);
}

static gboolean wall_at(const PmMaze *maze, PmVec place, double slack)
{
    g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_box_around(place, slack));
    for (guint i = 0; i < near->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[g_array_index(near, guint, i)];
        if (pm_nearest_on_segment(place, wall).distance_sq <= slack * slack)
            return TRUE;
    }
    return FALSE;
}

gboolean pm_slot_has_wall(const PmMaze *maze, const PmLayout *layout, PmSlot slot)
{
    return wall_at(maze, pm_slot_middle(maze, layout, slot), SLACK * layout->cell);
}

/* A speck is easy to overlook, and would still stop the token. */
static void sweep_up(PmHistory *history, const PmMaze *maze, PmVec place, double cell)
{
    PmBox box = pm_box_around(place, CRUMB * cell);
    g_autoptr(GArray) near = pm_maze_walls_in(maze, box);
    for (guint i = near->len; i-- > 0;) {
        PmSegment wall = pm_maze_walls(maze)[g_array_index(near, guint, i)];
        if (!pm_box_contains(box, wall.a) || !pm_box_contains(box, wall.b))
            g_array_remove_index(near, i);
    }
    pm_history_remove_walls(history, near);
}

static void clear_line(PmHistory *history, const PmMaze *maze, PmSegment line, double cell)
{
    pm_stretch_remove(history, maze, line, SLACK * cell);
    sweep_up(history, maze, line.a, cell);
    sweep_up(history, maze, line.b, cell);
}

/* A block is joined to those beside it by walls from centre to centre, or else is a dot. */
static void set_block(PmHistory *history, const PmMaze *maze, const PmLayout *layout, guint cell,
                      gboolean up)
{
    PmVec centre = pm_layout_centre(layout, cell);
    double slack = SLACK * layout->cell;
    guint neighbours[PM_MOST_SIDES];
    for (guint side = pm_layout_neighbours(layout, cell, neighbours); side-- > 0;) {
        if (neighbours[side] == PM_NO_CELL)
            continue;
        PmVec beside = pm_layout_centre(layout, neighbours[side]);
        if (!wall_at(maze, beside, slack))
            continue;
        if (up)
            pm_history_add_wall(history, (PmSegment){centre, beside});
        else
            clear_line(history, maze, (PmSegment){centre, beside}, layout->cell);
        if (!wall_at(maze, beside, slack))
            pm_history_add_wall(history, (PmSegment){beside, beside});
    }
    if (!up)
        sweep_up(history, maze, centre, layout->cell);
    else if (!wall_at(maze, centre, slack))
        pm_history_add_wall(history, (PmSegment){centre, centre});
}

static PmVec tidy(const PmMaze *maze, PmVec place)
{
    return pm_box_clamp(pm_maze_bounds(maze),
                        pm_vec(round(place.x * 1e6) / 1e6 + 0.0, round(place.y * 1e6) / 1e6 + 0.0));
}

void pm_slot_set_wall(PmHistory *history, const PmMaze *maze, const PmLayout *layout, PmSlot slot,
                      gboolean up)
{
    PmBox bounds = pm_box_grow(pm_maze_bounds(maze), SLACK * layout->cell);
    if (pm_slot_has_wall(maze, layout, slot) == up ||
        !pm_box_contains(bounds, pm_slot_middle(maze, layout, slot)))
        return;
    if (pm_grid_has_blocks(maze, layout)) {
        set_block(history, maze, layout, slot.cell, up);
        return;
    }
    PmVec points[PM_MOST_SIDE_POINTS];
    PmSegment walls[PM_MOST_SIDE_POINTS];
    guint count = pm_slot_line(maze, layout, slot, points) - 1;
    for (guint i = 0; i < count; i++) {
        walls[i] = (PmSegment){tidy(maze, points[i]), tidy(maze, points[i + 1])};
        if (!up)
            clear_line(history, maze, walls[i], layout->cell);
    }
    if (up)
        pm_history_add_stroke(history, walls, count,
                              count > 1 ? pm_maze_new_stroke(maze) : PM_NO_STROKE);
}
