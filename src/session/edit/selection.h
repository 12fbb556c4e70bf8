/* A set of the pieces of a maze. It knows only their numbers, so clear it when those change. */
#pragma once

#include <glib.h>

typedef enum {
    PM_PIECE_WALL,
    PM_PIECE_THING,
    PM_PIECE_GOAL,
    PM_PIECE_DECAL,
    PM_PIECE_START
} PmPieceType;
enum { PM_N_PIECE_TYPES = PM_PIECE_START + 1 };

typedef struct {
    PmPieceType type;
    guint number; /* among the maze's walls, things, goals or decals; 0 for the start */
} PmPiece;

typedef struct {
    GArray *numbers[PM_N_PIECE_TYPES]; /* of guint, rising */
} PmSelection;

void pm_selection_init(PmSelection *selection);
void pm_selection_destroy(PmSelection *selection);

void pm_selection_clear(PmSelection *selection);
void pm_selection_add(PmSelection *selection, PmPiece piece);
/* Adds the numbers from `first` up to, but without, `end`. */
void pm_selection_add_range(PmSelection *selection, PmPieceType type, guint first, guint end);
void pm_selection_toggle(PmSelection *selection, PmPiece piece);
/* Selects this piece and no other. */
void pm_selection_set(PmSelection *selection, PmPiece piece);

gboolean pm_selection_contains(const PmSelection *selection, PmPiece piece);
guint pm_selection_count(const PmSelection *selection);
/* Walls first, then things, goals, decals and the start. */
PmPiece pm_selection_get(const PmSelection *selection, guint position);
/* Whether it holds one piece and no more, and that is of this type. */
gboolean pm_selection_is_one(const PmSelection *selection, PmPieceType type);
