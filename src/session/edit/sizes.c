#include "session/edit/sizes.h"

#include "maze/kind.h"

static void bring_inside(PmMaze *maze)
{
    PmBox inside = pm_box_grow(pm_maze_bounds(maze), -maze->token_radius);
    if (pm_box_is_empty(inside))
        return;
    maze->start = pm_box_clamp(inside, maze->start);
    for (guint i = 0; i < maze->goals->len; i++)
        g_array_index(maze->goals, PmVec, i) = pm_box_clamp(inside, pm_maze_goal(maze, i));
    for (guint i = 0; i < maze->decals->len; i++) {
        PmDecal *decal = &g_array_index(maze->decals, PmDecal, i);
        decal->centre = pm_box_clamp(pm_maze_bounds(maze), decal->centre);
    }
    for (guint i = 0; i < maze->things->len; i++) {
        PmThing *thing = pm_maze_thing(maze, i);
        if (thing->kind->form == PM_FORM_LINE) /* it stays with the walls that it joins */
            continue;
        thing->position = pm_box_clamp(inside, thing->position);
        thing->end = pm_box_clamp(inside, thing->end);
    }
}

void pm_sizes_set(PmDocument *document, PmSize which, double value)
{
    pm_document_rollback(document);
    PmMaze *maze = pm_history_edit_details(pm_document_get_history(document));
    double *sizes[] = {[PM_SIZE_WIDTH] = &maze->width,
                       [PM_SIZE_HEIGHT] = &maze->height,
                       [PM_SIZE_TOKEN_RADIUS] = &maze->token_radius,
                       [PM_SIZE_WALL_WIDTH] = &maze->wall_width};
    *sizes[which] = value;
    if (which == PM_SIZE_WIDTH || which == PM_SIZE_HEIGHT)
        bring_inside(maze);
    pm_document_commit(document);
}
