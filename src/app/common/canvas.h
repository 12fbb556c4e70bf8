/* A view of a maze that can be zoomed and panned. It paints the floor, the scenery and the walls;
 * its owner paints the rest. It is always the size of the viewport, however large the maze.
 *
 * While it follows a place, scenery hides the walls and its overhead layers cover all but
 * PM_LAYER_SCREEN. Otherwise all scenery lies behind, and the walls are lines on it. */
#pragma once

#include "maze/maze.h"
#include "render/camera.h"
#include "render/palette.h"

#include <adwaita.h>

#define PM_TYPE_CANVAS (pm_canvas_get_type())
G_DECLARE_FINAL_TYPE(PmCanvas, pm_canvas, PM, CANVAS, GtkDrawingArea)

typedef enum {
    PM_LAYER_UNDER_WALLS, /* in world coordinates */
    PM_LAYER_OVER_WALLS,  /* in world coordinates */
    PM_LAYER_SCREEN,      /* in view coordinates */
} PmLayer;

typedef void (*PmLayerFunc)(void *owner, cairo_t *cr, PmLayer layer, const PmPalette *palette);

void pm_canvas_set_painter(PmCanvas *self, PmLayerFunc func, void *owner);

/* The maze is borrowed, and may be NULL. The view goes back to its first zoom. */
void pm_canvas_set_maze(PmCanvas *self, const PmMaze *maze);
/* Tells that the maze changed, and within which box its walls did. */
void pm_canvas_damage(PmCanvas *self, PmBox box);

/* The clock of the scenery's animated tiles. */
void pm_canvas_set_time(PmCanvas *self, double seconds);
/* Whether walls are drawn on scenery even while following. */
void pm_canvas_show_walls(PmCanvas *self, gboolean show);

const PmCamera *pm_canvas_get_camera(PmCanvas *self);
void pm_canvas_zoom(PmCanvas *self, double factor);
void pm_canvas_fit(PmCanvas *self);

/* Keeps a place in view from now on. Scenery, or a maze too large to play whole, is first shown
 * close up. */
void pm_canvas_follow(PmCanvas *self, PmVec place);
/* Pans once, if needed, to bring a place into view. */
void pm_canvas_reveal(PmCanvas *self, PmVec place);
