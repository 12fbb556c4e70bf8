/* What the kinds' pictures share: the six hues with their symbols, time, and small effects. */
#pragma once

#include "render/painter.h"
#include "render/sketch.h"
#include "render/things.h"

/* In token radii. */
#define PM_EDGE 0.075

/* The shades of one material. In ink they are white and black. */
typedef struct {
    PmColour light, main, dark;
    PmColour edge; /* stands out from the floor */
    PmColour mark; /* stands out from `main` */
} PmShades;

PmShades pm_shades(const PmPalette *palette, PmColour colour);
PmColour pm_hue_colour(PmHue hue);
PmShades pm_hue_shades(const PmPalette *palette, PmHue hue);
/* Adds a heart, triangle, star, square, drop or moon to the path. */
void pm_sketch_hue_symbol(cairo_t *cr, PmHue hue, double x, double y, double radius);

/* Moves 0,0 to the place and makes the token's radius 1, or as much more as it takes to be seen.
 * Save the context first. Returns FALSE, and changes nothing, if the place is out of view. */
gboolean pm_brush_enter(const PmThingBrush *brush, PmVec place);

/* Seconds for what keeps moving, which differ from thing to thing. 0 at rest and when calm. */
double pm_brush_clock(const PmThingBrush *brush, const PmThingState *state);
/* How far, in 0…1, an animation of that length has come since the tick. 1 if the tick is 0, and
 * when calm. */
double pm_brush_progress(const PmThingBrush *brush, guint tick, double seconds);
/* The same since the latest event of that type, if the thing was its source. */
double pm_brush_progress_since(const PmThingBrush *brush, const PmThingState *state,
                               PmEventType type, double seconds);
/* Quick at first, and gentle at the end. */
double pm_ease(double progress);

/* These paint round 0,0 after pm_brush_enter(). */
void pm_paint_sparks(cairo_t *cr, PmColour colour, double progress);
/* For what is collected: moves the context as the thing hovers, or leaps and shrinks away among
 * sparks. Returns FALSE once it has gone. */
gboolean pm_brush_hover(const PmThingBrush *brush, const PmThingState *state, PmColour sparks);

/* How thick a thing that is a line looks, in the maze's units. */
double pm_brush_bar_width(const PmThingBrush *brush);
/* Adds to the path the two halves of such a thing, drawn back into its ends by a share. */
void pm_path_leaves(const PmThingBrush *brush, const PmThingState *state, double drawn_back);
void pm_paint_jambs(const PmThingBrush *brush, const PmThingState *state, PmShades shades);

/* How many of its kind come before it in the maze. */
guint pm_brush_rank(const PmThingBrush *brush, const PmThing *thing);

/* For PmKind.paint_marks: a space bar over the player while the action key would use the thing. */
void pm_paint_use_prompt(const PmThingBrush *brush, const PmThingState *state);
/* For PmKind.paint_guide: dots between a key or switch and the nearest door or gate of its hue. */
void pm_paint_hue_link(const PmThingBrush *brush, const PmThingState *state);
void pm_paint_link(const PmThingBrush *brush, PmSegment link, PmColour colour);

/* The hue's symbol in the middle of a line's face. */
void pm_paint_face_badge(cairo_t *cr, PmShades shades, PmHue hue);
