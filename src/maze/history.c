#include "maze/history.h"

#include "maze/limit-checks.h"

/* Applying a change turns it into its own opposite, so one list serves undo and redo. */
typedef enum { INSERT, REMOVE, REPLACE } Kind;

typedef struct {
    Kind kind;
    guint number;
    PmSegment wall;
    guint stroke; /* of a wall to insert */
} Change;

typedef struct {
    guint64 state;
    GArray *changes;
    PmMaze *details; /* those on the other side of the step, if it touches them */
    GError *refusal; /* the first limit that it ran into, while it is open */
} Step;

struct PmHistory {
    PmMaze *maze;
    GPtrArray *steps;
    guint done;
    Step *open;
    guint64 last_state;
    PmBox damage;
};

static void step_free(void *data)
{
    Step *step = data;
    g_array_unref(step->changes);
    g_clear_pointer(&step->details, pm_maze_free);
    g_clear_error(&step->refusal);
    g_free(step);
}

PmHistory *pm_history_new(PmMaze *maze)
{
    PmHistory *history = g_new0(PmHistory, 1);
    history->maze = maze;
    history->steps = g_ptr_array_new_with_free_func(step_free);
    history->damage = PM_BOX_EMPTY;
    return history;
}

void pm_history_free(PmHistory *history)
{
    g_clear_pointer(&history->open, step_free);
    g_ptr_array_unref(history->steps);
    g_free(history);
}

static void apply(PmHistory *history, Change *change)
{
    PmMaze *maze = history->maze;
    PmSegment old =
        change->number < maze->walls->len ? pm_maze_walls(maze)[change->number] : change->wall;
    guint old_stroke = pm_maze_stroke_of(maze, change->number);
    if (change->kind != REMOVE)
        history->damage = pm_box_union(history->damage, pm_segment_box(change->wall));
    if (change->kind != INSERT)
        history->damage = pm_box_union(history->damage, pm_segment_box(old));

    switch (change->kind) {
    case INSERT: /* the exact reverse of a removal: the present holder goes to the end */
        pm_maze_add_stroke_wall(maze, old, old_stroke);
        pm_maze_set_stroke(maze, change->number, change->stroke);
        if (change->number + 1 < maze->walls->len)
            pm_maze_set_wall(maze, change->number, change->wall);
        change->kind = REMOVE;
        break;
    case REMOVE:
        pm_maze_remove_wall(maze, change->number);
        *change = (Change){INSERT, change->number, old, old_stroke};
        break;
    case REPLACE:
        pm_maze_set_wall(maze, change->number, change->wall);
        change->wall = old;
        break;
    }
}

static void apply_step(PmHistory *history, Step *step, gboolean backwards)
{
    guint count = step->changes->len;
    for (guint i = 0; i < count; i++)
        apply(history, &g_array_index(step->changes, Change, backwards ? count - 1 - i : i));
    if (step->details)
        pm_maze_swap_details(history->maze, step->details);
}

static Step *begin_step(PmHistory *history, gboolean with_details)
{
    if (!history->open) {
        history->open = g_new0(Step, 1);
        history->open->changes = g_array_new(FALSE, FALSE, sizeof(Change));
    }
    if (with_details && !history->open->details)
        history->open->details = pm_maze_copy_details(history->maze);
    return history->open;
}

static Step *open_step(PmHistory *history)
{
    Step *step = begin_step(history, history->maze->code != NULL);
    g_clear_pointer(&history->maze->code, g_free); /* it would no longer give this maze */
    return step;
}

static void record(PmHistory *history, Change change)
{
    Step *step = open_step(history);
    if (change.kind != REMOVE && !step->refusal)
        pm_limits_check_line(change.wall, &step->refusal);
    apply(history, &change);
    g_array_append_val(step->changes, change);
}

void pm_history_add_stroke(PmHistory *history, const PmSegment *walls, guint count, guint stroke)
{
    Step *step = open_step(history);
    if (step->refusal ||
        !pm_limits_check_wall_count((gsize)history->maze->walls->len + count, &step->refusal))
        return;
    for (guint i = 0; i < count; i++)
        record(history, (Change){INSERT, history->maze->walls->len, walls[i], stroke});
}

void pm_history_add_walls(PmHistory *history, const PmSegment *walls, guint count)
{
    pm_history_add_stroke(history, walls, count, PM_NO_STROKE);
}

void pm_history_split_wall(PmHistory *history, guint number, const PmSegment *parts, guint count)
{
    guint stroke = pm_maze_stroke_of(history->maze, number);
    record(history, (Change){REMOVE, number});
    pm_history_add_stroke(history, parts, count, stroke);
}

void pm_history_add_wall(PmHistory *history, PmSegment wall)
{
    pm_history_add_walls(history, &wall, 1);
}

void pm_history_set_wall(PmHistory *history, guint number, PmSegment wall)
{
    g_return_if_fail(number < history->maze->walls->len);
    PmSegment old = pm_maze_walls(history->maze)[number];
    if (!pm_vec_equal(old.a, wall.a) || !pm_vec_equal(old.b, wall.b))
        record(history, (Change){REPLACE, number, wall});
}

void pm_history_remove_walls(PmHistory *history, const GArray *numbers)
{
    /* From the top, so that no wall still to go is given another number. */
    for (guint i = numbers->len; i-- > 0;)
        record(history, (Change){REMOVE, g_array_index(numbers, guint, i)});
}

PmMaze *pm_history_edit_details(PmHistory *history)
{
    begin_step(history, TRUE);
    open_step(history);
    return history->maze;
}

void pm_history_set_theme(PmHistory *history, const char *key)
{
    begin_step(history, TRUE);
    pm_maze_set_theme(history->maze, key);
}

void pm_history_set_message(PmHistory *history, const char *text)
{
    begin_step(history, TRUE);
    pm_maze_set_message(history->maze, text);
}

void pm_history_refuse(PmHistory *history, const GError *refusal)
{
    Step *step = open_step(history);
    if (!step->refusal)
        step->refusal = g_error_copy(refusal);
}

gboolean pm_history_commit(PmHistory *history, GError **error)
{
    Step *step = history->open;
    if (!step)
        return FALSE;
    if (!step->refusal && step->details)
        pm_limits_check_details(history->maze, &step->refusal);
    if (step->refusal) {
        g_propagate_error(error, g_steal_pointer(&step->refusal));
        pm_history_rollback(history);
        return FALSE;
    }
    if (step->changes->len == 0 &&
        (!step->details || pm_maze_details_equal(step->details, history->maze))) {
        pm_history_rollback(history);
        return FALSE;
    }
    history->open = NULL;
    step->state = ++history->last_state;
    g_ptr_array_set_size(history->steps, (int)history->done++);
    g_ptr_array_add(history->steps, step);
    return TRUE;
}

void pm_history_rollback(PmHistory *history)
{
    if (history->open)
        apply_step(history, history->open, TRUE);
    g_clear_pointer(&history->open, step_free);
}

gboolean pm_history_has_open_step(const PmHistory *history)
{
    return history->open != NULL;
}

gboolean pm_history_undo(PmHistory *history)
{
    pm_history_rollback(history);
    if (!pm_history_can_undo(history))
        return FALSE;
    apply_step(history, history->steps->pdata[--history->done], TRUE);
    return TRUE;
}

gboolean pm_history_redo(PmHistory *history)
{
    pm_history_rollback(history);
    if (!pm_history_can_redo(history))
        return FALSE;
    apply_step(history, history->steps->pdata[history->done++], FALSE);
    return TRUE;
}

gboolean pm_history_can_undo(const PmHistory *history)
{
    return history->done > 0;
}

gboolean pm_history_can_redo(const PmHistory *history)
{
    return history->done < history->steps->len;
}

PmMaze *pm_history_copy_committed(const PmHistory *history)
{
    PmHistory scratch = {pm_maze_copy(history->maze)};
    const Step *open = history->open;
    if (open) {
        scratch.open = g_new(Step, 1);
        *scratch.open = (Step){0, g_array_copy(open->changes),
                               open->details ? pm_maze_copy_details(open->details) : NULL};
    }
    pm_history_rollback(&scratch);
    return scratch.maze;
}

guint64 pm_history_get_state(const PmHistory *history)
{
    return history->done > 0 ? ((Step *)history->steps->pdata[history->done - 1])->state : 0;
}

PmBox pm_history_take_damage(PmHistory *history)
{
    PmBox damage = history->damage;
    history->damage = PM_BOX_EMPTY;
    return damage;
}
