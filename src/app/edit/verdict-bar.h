/* Keeps judging the maze in the background while it is shown, and says what it found. It emits
 * "judged" whenever there is something new to paint. */
#pragma once

#include "render/painting.h"
#include "session/document.h"

#include <adwaita.h>

#define PM_TYPE_VERDICT_BAR (pm_verdict_bar_get_type())
G_DECLARE_FINAL_TYPE(PmVerdictBar, pm_verdict_bar, PM, VERDICT_BAR, AdwBin)

void pm_verdict_bar_set_document(PmVerdictBar *self, PmDocument *document);

/* Adds the barrier or the tight place, and the route if it is asked for. */
void pm_verdict_bar_add_to_painting(PmVerdictBar *self, PmPainting *painting);

/* Whether the route is shown. */
GAction *pm_verdict_bar_create_action(PmVerdictBar *self, const char *name);
