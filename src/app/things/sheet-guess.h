/* Works out from a sheet's pixels how it is to be cut. These change a sprite not yet in a maze. */
#pragma once

#include "maze/sprite.h"

/* The usual orders of a sheet's rows. */
enum { PM_N_SHEET_LAYOUTS = 6 };
const char *pm_sheet_layout_label(guint layout);

/* Sets the frame size, and returns the layout that suits the number of rows. */
guint pm_sheet_guess_grid(PmSprite *sprite);
/* Sets every animation; each runs for as long as its row has frames that aren't blank. */
void pm_sheet_apply_layout(PmSprite *sprite, guint layout);
/* Sets anchor and scale from the standing figure, or to line up with `wearer`, unless NULL. */
void pm_sheet_guess_anchor(PmSprite *sprite, const PmSprite *wearer);
