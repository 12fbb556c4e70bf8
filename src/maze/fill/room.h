/* The inside of an outline, found by a flood over sample points. The outline may have openings: the
 * flood is then that of a disc too large to get out by them. */
#pragma once

#include "maze/fill.h"

/* Fails where the token doesn't fit, and in a maze too large to sample. */
PmRoom *pm_room_new(const PmMaze *maze, PmVec place, GError **error);
void pm_room_free(PmRoom *room);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmRoom, pm_room_free)

/* Near a wall it may err by a quarter of the token's width. */
gboolean pm_room_contains(const PmRoom *room, PmVec place);
/* Out to the centre lines of its walls. */
PmBox pm_room_get_box(const PmRoom *room);
/* Whether the token can't get from it to the maze's edge. */
gboolean pm_room_is_closed(const PmRoom *room);
