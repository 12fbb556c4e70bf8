/* Walls, things, goals and the start, treated alike: where they are, and moving and removing those
 * that are selected. */
#pragma once

#include "render/palette.h"
#include "session/edit/bench.h"

/* Beyond this many selected pieces, handles on their ends would only be clutter. */
enum { PM_MOST_WITH_HANDLES = 12 };

/* What a piece covers: a line from end to end, or else a disc at each end. */
typedef struct {
    PmSegment ends; /* both the same for a piece in one place */
    double radius;
    gboolean is_line;
} PmFootprint;

PmFootprint pm_piece_footprint(const PmMaze *maze, PmPiece piece);

/* The thing that the track comes within `reach` of, the nearest if there are several; or else
 * PM_NOBODY. One that is part of the ground counts only by its middle, since others stand on it. */
int pm_pieces_find_thing(const PmMaze *maze, PmSegment track, double reach, gboolean lines_too);
/* What a click at the pointer would select. */
gboolean pm_pieces_find(const PmBench *bench, PmPiece *piece);
/* Adds what lies in the box to the selection. */
void pm_pieces_select_in(PmBench *bench, PmBox box);
/* Adds the rest of each stroke of which a wall is selected. */
void pm_pieces_complete_strokes(PmBench *bench);
/* Selects the piece if it isn't selected and the other way round, with the rest of its stroke. */
void pm_pieces_toggle(PmBench *bench, PmPiece piece);
void pm_pieces_select_all(PmBench *bench);

/* The box around the selected pieces' ends. */
PmBox pm_pieces_box(const PmBench *bench);

/* These work within the open step. What is moved stops at the maze's edge. */
void pm_pieces_move(PmBench *bench, PmVec offset);
void pm_pieces_set_ends(PmBench *bench, PmPiece piece, PmSegment ends);
/* Gives the bench's colour to those that have one. */
void pm_pieces_recolour(PmBench *bench);
/* The start stays, as every maze has one. */
void pm_pieces_remove(PmBench *bench);

void pm_pieces_paint_selected(const PmBench *bench, cairo_t *cr, const PmPalette *palette);
