/* A view of a maze that can be zoomed and panned. It is always the size of the viewport, however
 * large the maze. */
#pragma once

#include "render/painting.h"

#include <adwaita.h>

#define PM_TYPE_CANVAS (pm_canvas_get_type())
G_DECLARE_FINAL_TYPE(PmCanvas, pm_canvas, PM, CANVAS, GtkDrawingArea)

/* Gets the painting that the canvas would paint by itself. It changes that as it likes, calls
 * pm_paint_maze(), and may paint more on top. `cr` is in view coordinates. */
typedef void (*PmCanvasPainter)(void *owner, cairo_t *cr, PmPainting *painting);

void pm_canvas_set_painter(PmCanvas *self, PmCanvasPainter func, void *owner);

/* The maze is borrowed, and may be NULL. The view goes back to its first zoom. */
void pm_canvas_set_maze(PmCanvas *self, const PmMaze *maze);
/* The same for a maze of the same size, and the view stays as it is. */
void pm_canvas_exchange_maze(PmCanvas *self, const PmMaze *maze);
/* Tells that the maze changed, and within which box its walls did. */
void pm_canvas_damage(PmCanvas *self, PmBox box);

/* The clock of the scenery's animated tiles. */
void pm_canvas_set_time(PmCanvas *self, double seconds);

const PmCamera *pm_canvas_get_camera(PmCanvas *self);
void pm_canvas_zoom(PmCanvas *self, double factor);
void pm_canvas_fit(PmCanvas *self);

/* Keeps a place in view from now on. Scenery, or a maze too large to play whole, is first shown
 * close up. */
void pm_canvas_follow(PmCanvas *self, PmVec place);
/* Pans once, if needed, to bring a place into view. */
void pm_canvas_reveal(PmCanvas *self, PmVec place);
