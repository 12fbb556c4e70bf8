/* Faint marks that a photo has all over, such as a notebook's ruling or the grain of a table. They
 * are told from faint walls by lying round the maze too. */
#pragma once

#include "formats/picture/ink.h"

/* The darkness that they reach round a box, as a share of the usual line's. 0 if too little of the
 * picture lies outside it. */
double pm_clutter_around(const PmInk *ink, PmBox box);

/* Far from the box, a cover keeps only what `bold` has too. */
void pm_clutter_wipe(PmBitmap *cover, const PmBitmap *bold, PmBox box);
