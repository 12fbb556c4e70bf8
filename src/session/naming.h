/* A maze's place in the library, as it is offered to the user or chosen by them. */
#pragma once

#include "maze/rework/rating.h"

typedef struct {
    const char *id; /* of the maze being named */
    const char *name;
    PmDifficulty difficulty;
    const char *replaced_id; /* the maze of that name that the user chose to replace, or NULL */
    const PmRating *rating;  /* with an offer, what the maze measures; or NULL */
} PmNaming;
