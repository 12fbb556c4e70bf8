/* The search for the shortest route among all of a maze's walls. */
#pragma once

#include "maze/solve/terrain.h"

/* As pm_terrain_find_route(), from a place where the token fits. */
GArray *pm_shortest_route(const PmTerrain *terrain, PmVec from, PmProgress *progress);

/* Legs of routes that were found before, in this terrain. */
typedef struct {
    const PmSegment *legs;
    guint count;
    guint joined; /* is set to a leg's number, or to `count` plus a target's if that came first */
} PmTrail;

/* The same, but it ends as soon as it runs along a leg of the trail, at that leg's end. */
GArray *pm_shortest_route_to_trail(const PmTerrain *terrain, PmVec from, PmTrail *trail,
                                   PmProgress *progress);
