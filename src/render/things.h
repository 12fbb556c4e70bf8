/* Paints a maze's things and its player, in play or at rest, in world coordinates. Each kind paints
 * itself; this decides who is in view and who is in front. */
#pragma once

#include "game/game.h"
#include "render/token.h"

typedef struct {
    const PmGame *game;
    double between;   /* how far the frame is from the last tick but one to the last, in 0…1 */
    double angle;     /* of the pentagon */
    gboolean calm;    /* without animations: nothing flashes or shakes */
    gboolean lantern; /* figures that are out of the token's sight are not shown */
    PmToken token;
} PmMoment;

struct PmThingBrush {
    cairo_t *cr;
    const PmMaze *maze;
    const PmMoment *moment; /* NULL at rest */
    const PmPalette *palette;
    gboolean faceless;                            /* the pentagon is only a mark for the start */
    gboolean (*leaves_out)(const PmThing *thing); /* may be NULL */
};

/* The time since a tick of the game's clock; 0 at rest. */
double pm_brush_seconds_since(const PmThingBrush *brush, guint tick);
/* Where a thing is in this frame. NULL stands for the player. */
PmVec pm_brush_place(const PmThingBrush *brush, const PmThingState *state);

/* All the layers of one thing. */
void pm_paint_thing_state(const PmThingBrush *brush, const PmThingState *state);

/* What lies under the walls. */
void pm_paint_floor_things(const PmThingBrush *brush);
/* The rest, and the player among them if wanted. */
void pm_paint_upright_things(const PmThingBrush *brush, gboolean with_player);
/* Only in play. Life bars, damage and bubbles go over everything; zones are for Show the Math. */
void pm_paint_thing_marks(const PmThingBrush *brush);
void pm_paint_thing_zones(const PmThingBrush *brush);
/* For the editor: the courses that things will take, and what belongs to what. */
void pm_paint_thing_guides(const PmThingBrush *brush);

/* One thing at rest, which need not be in the maze. */
void pm_paint_thing(const PmThingBrush *brush, const PmThing *thing, double opacity);
/* A sample of it that fills a square of `side`, for a button or a legend: one pad of a pair, a
 * short piece of a line. `maze` is for its sprites, and may be NULL. */
void pm_paint_thing_icon(cairo_t *cr, const PmMaze *maze, const PmThing *thing, PmVec centre,
                         double side, const PmPalette *palette);
