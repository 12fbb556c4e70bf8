/* The maze as the token sees it. One ray for each column of pixels finds the walls. The floor is
 * the one painter's picture from above, laid flat, and things and goals are their own pictures,
 * stood up. A frame looks only at what is near, so it costs the same however large the maze is. */
#pragma once

#include "render/painting.h"

/* Keeps what it can from frame to frame. */
typedef struct PmFirstPerson PmFirstPerson;

/* The maze is borrowed, and must not change. */
PmFirstPerson *pm_first_person_new(const PmMaze *maze);
void pm_first_person_free(PmFirstPerson *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmFirstPerson, pm_first_person_free)

/* In place of pm_paint_maze(), with a small map in a corner. The painting needs a moment, and its
 * camera gives only the size. `heading` is in radians. By a lantern's light there is no map. */
void pm_first_person_paint(PmFirstPerson *view, cairo_t *cr, const PmPainting *painting,
                           double heading, gboolean lantern);
/* Whether the last frame had rough parts. If so, paint again soon. */
gboolean pm_first_person_is_rough(const PmFirstPerson *view);

/* The place on the floor at a point of the view. Above the horizon it is far off that way. */
PmVec pm_first_person_place_at(const PmPainting *painting, double heading, PmVec point);
