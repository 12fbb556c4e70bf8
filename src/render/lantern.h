/* Darkness over a view from above: the token lights what is in its line of sight, and what it has
 * seen stays dimly visible. */
#pragma once

#include "render/painting.h"

/* In the token's radii. */
#define PM_LANTERN_RANGE 16.0
#define PM_NIGHT 0x0b0a14

/* The memory of one run. */
typedef struct PmLantern PmLantern;

PmLantern *pm_lantern_new(void);
void pm_lantern_free(PmLantern *lantern);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmLantern, pm_lantern_free)

/* Paints over `painting`, which has a moment, in view coordinates, and remembers what is lit. */
void pm_lantern_paint(PmLantern *lantern, cairo_t *cr, const PmPainting *painting);
