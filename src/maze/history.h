/* Edits to a maze, with unlimited undo and redo.
 *
 * Edits take effect at once and gather in an open step. pm_history_commit() closes it, and
 * pm_history_rollback() takes it back, so a drag is "roll back, edit again" at every motion and
 * everything that looks at the maze sees the drag live. A step costs what it changes, whatever
 * the maze's size. */
#pragma once

#include "maze/maze.h"

typedef struct PmHistory PmHistory;

/* The maze is borrowed and must outlive the history. */
PmHistory *pm_history_new(PmMaze *maze);
void pm_history_free(PmHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmHistory, pm_history_free)

void pm_history_add_wall(PmHistory *history, PmSegment wall);
/* Adds none if there is no room for all. */
void pm_history_add_walls(PmHistory *history, const PmSegment *walls, guint count);
void pm_history_add_stroke(PmHistory *history, const PmSegment *walls, guint count, guint stroke);
/* Removes a wall, and adds parts in its stroke. No lower wall gets a new number. */
void pm_history_split_wall(PmHistory *history, guint number, const PmSegment *parts, guint count);
void pm_history_set_wall(PmHistory *history, guint number, PmSegment wall);
/* Takes wall numbers (guint) in rising order. Other walls get new numbers. */
void pm_history_remove_walls(PmHistory *history, const GArray *numbers);
/* Returns the maze, whose details the caller may now change within this step. */
PmMaze *pm_history_edit_details(PmHistory *history);
/* The one edit that leaves a generated maze its code. */
void pm_history_set_theme(PmHistory *history, const char *key);
void pm_history_set_message(PmHistory *history, const char *text);

/* Has the open step refused for a limit that the caller ran into. */
void pm_history_refuse(PmHistory *history, const GError *refusal);

/* FALSE when the open step changed nothing, in which case there is nothing to undo either. A step
 * that went past a limit is rolled back whole, and `error` names the limit. */
gboolean pm_history_commit(PmHistory *history, GError **error);
void pm_history_rollback(PmHistory *history);
gboolean pm_history_has_open_step(const PmHistory *history);

/* Both roll back an open step first, and return FALSE when there is no step to go to. */
gboolean pm_history_undo(PmHistory *history);
gboolean pm_history_redo(PmHistory *history);
gboolean pm_history_can_undo(const PmHistory *history);
gboolean pm_history_can_redo(const PmHistory *history);

/* A copy of the maze as it would be after a rollback. */
PmMaze *pm_history_copy_committed(const PmHistory *history);

/* Names the committed state: equal values mean equal mazes. It is 0 before the first edit. */
guint64 pm_history_get_state(const PmHistory *history);

/* The box around the centre lines of all walls that changed since the last call. */
PmBox pm_history_take_damage(PmHistory *history);
