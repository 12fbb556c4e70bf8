/* Grows a maze within whatever has been drawn, by itself or round a given solution. No place that
 * the token could reach is cut off by it. docs/fill.md explains the method. */
#pragma once

#include "maze/generate/mask.h"
#include "maze/history.h"

typedef struct {
    PmGridKind grid;
    double corridor; /* its width. The token shrinks if it needs more. */
    guint64 seed;
} PmFillStyle;

typedef struct PmRoom PmRoom;

/* What is to be done to the maze. */
typedef struct {
    GArray *walls;   /* PmSegment */
    GArray *tunnels; /* PmSegment: where the solution passes beneath itself */
    GArray *way;     /* PmVec: the middles of the solution's cells; empty if none was given */
    gboolean moves_ends;
    PmVec start, goal;
    double scale; /* of the token and the walls' width, up to 1 */
    PmRoom *room;
} PmFilling;

/* Fills the outline that `place` lies in. If that is closed and the ends lie out in the open, they
 * are moved into it. */
PmFilling *pm_fill_outline(const PmMaze *maze, PmVec place, PmFillStyle style, GError **error);

/* Fills the outline that a line (PmVec) lies in, so that the line is the way from start to goal. */
PmFilling *pm_fill_round_line(const PmMaze *maze, const GArray *line, PmFillStyle style,
                              GError **error);

/* The same with a way that underlines a picture and goes round each of its dark pixels. It is made
 * as large as fits, on squares whatever the style's grid. */
PmFilling *pm_fill_round_word(const PmMaze *maze, PmVec place, const PmMask *word,
                              PmFillStyle style, GError **error);

void pm_filling_free(PmFilling *filling);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmFilling, pm_filling_free)

/* Whether the place is in the outline that it fills. */
gboolean pm_filling_covers(const PmFilling *filling, PmVec place);

/* Within the history's open step. `tunnel` is a kind whose role is PM_ROLE_LINK. */
void pm_filling_apply(const PmFilling *filling, PmHistory *history, const PmKind *tunnel);
