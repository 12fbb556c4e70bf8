/* Small changes to a maze as data, so that they can be tried on copies on another thread and then
 * be made in the real one. */
#pragma once

#include "maze/history.h"

typedef enum {
    PM_CHANGE_CUT,        /* clears a way for the token along the line */
    PM_CHANGE_TAKE_DOWN,  /* takes out the parts of walls that lie on the line */
    PM_CHANGE_PUT_UP,     /* adds the line as a wall */
    PM_CHANGE_MOVE_START, /* to the line's end */
    PM_CHANGE_MOVE_GOAL,  /* the first, likewise; adds one if there is none */
} PmChangeKind;

typedef struct {
    PmChangeKind kind;
    PmSegment line;
} PmChange;

static inline GArray *pm_changes_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(PmChange));
}

static inline void pm_changes_add(GArray *changes, PmChangeKind kind, PmVec from, PmVec to)
{
    PmChange change = {kind, {from, to}};
    g_array_append_val(changes, change);
}

/* If the line leads from a cell into its neighbour, adds a change along each piece of the side
 * between them. FALSE if it doesn't. */
gboolean pm_changes_add_side(GArray *changes, PmChangeKind kind, const PmMaze *maze,
                             PmSegment line);

/* Makes them within the open step of the maze's history. `removed`, unless NULL, is given the
 * parts of walls (PmSegment) that went. */
void pm_changes_make(const GArray *changes, PmHistory *history, const PmMaze *maze,
                     GArray *removed);
/* A copy of the maze with the changes made. */
PmMaze *pm_changes_try(const GArray *changes, const PmMaze *maze);
