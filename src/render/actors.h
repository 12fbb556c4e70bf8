/* Paints everybody in a game, in world coordinates. */
#pragma once

#include "game/game.h"
#include "render/palette.h"

typedef struct {
    const PmGame *game;
    double between; /* how far the frame is from the last tick but one to the last, in 0…1 */
    double angle;   /* of the pentagon */
    gboolean calm;  /* without animations: nothing flashes or shakes */
} PmMoment;

/* The player and the actors, the lower ones in front; drones and explosions above them. */
void pm_paint_figures(cairo_t *cr, const PmMoment *moment, const PmPalette *palette);

/* Life bars, damage, and the mark over a character who can be spoken to. Paint it last. */
void pm_paint_figure_marks(cairo_t *cr, const PmMoment *moment, const PmPalette *palette);

/* For Show the Math: every hit circle and zone. */
void pm_paint_zones(cairo_t *cr, const PmMoment *moment, const PmPalette *palette);
