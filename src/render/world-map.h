/* The ground of one world on the journey's map: a garden, castle or the like in the world's theme,
 * with a walled lane that winds from maze to maze. Lengths are in pixels. */
#pragma once

#include "render/theme.h"

typedef struct {
    const PmTheme *theme;
    PmLook look;
    int width, height;
    const PmVec *stops; /* where the mazes stand, in order */
    guint count;
} PmWorldMap;

/* For any thread. */
void pm_paint_world_map(cairo_t *cr, const PmWorldMap *map);
