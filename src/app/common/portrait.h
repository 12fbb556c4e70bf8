/* A small picture of one thing at rest, as its kind paints it. It fills the size that it is given,
 * and is only decoration to a screen reader. */
#pragma once

#include "maze/maze.h"

#include <gtk/gtk.h>

#define PM_TYPE_PORTRAIT (pm_portrait_get_type())
G_DECLARE_FINAL_TYPE(PmPortrait, pm_portrait, PM, PORTRAIT, GtkDrawingArea)

PmPortrait *pm_portrait_new(int pixels);
/* Copies the thing, which may be NULL. `maze`, unless NULL, is where its sprites are. */
void pm_portrait_set(PmPortrait *self, const PmThing *thing, const PmMaze *maze);
/* One with the kind's usual values. */
void pm_portrait_set_kind(PmPortrait *self, const PmKind *kind, PmHue hue);
