/* The parts of a figure: the player, or a thing that wears a sprite. Where these take a state, NULL
 * stands for the player. */
#pragma once

#include "render/things.h"

PmZone pm_figure_circle(const PmThingBrush *brush, const PmThingState *state);
/* Its place, shaken by a blow that it has just taken. */
PmVec pm_figure_place(const PmThingBrush *brush, const PmThingState *state);

/* `sprite` may be NULL, for nothing. */
void pm_paint_stance(const PmThingBrush *brush, const PmSprite *sprite, PmStance stance,
                     PmVec facing, PmZone circle, double opacity);
/* A kind's `paint`: its sprite, unless it is gone. */
void pm_paint_figure(const PmThingBrush *brush, const PmThingState *state);
void pm_paint_blasts(const PmThingBrush *brush);

/* Where a life bar goes: under its owner's feet, or overhead if it would cover `other` there, which
 * has no radius where there is nobody. */
double pm_life_bar_level(PmZone owner, PmZone other);
void pm_paint_life_bar(cairo_t *cr, PmZone owner, double level, double share, PmColour colour);
/* The number that rises from whoever has just taken a blow. */
void pm_paint_damage(const PmThingBrush *brush, const PmThingState *state);
/* A word or sign in a white pill, as high as `size`. */
void pm_paint_bubble(cairo_t *cr, const char *text, PmVec place, double size, PmColour colour);

void pm_paint_zone(cairo_t *cr, PmZone zone, PmColour colour, double fill, gboolean dashed);
