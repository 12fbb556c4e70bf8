/* Fix It, Harder and Easier on a document: each is worked out in the background, and is one step of
 * undo. An edit in the meantime calls it off.
 *
 * Signal "finished": gives a sentence that says what was done, or why nothing was. */
#pragma once

#include "render/palette.h"
#include "session/document.h"

#define PM_TYPE_REWORKER (pm_reworker_get_type())
G_DECLARE_FINAL_TYPE(PmReworker, pm_reworker, PM, REWORKER, GObject)

typedef enum { PM_REWORK_FIX, PM_REWORK_HARDER, PM_REWORK_EASIER } PmRework;

PmReworker *pm_reworker_new(PmDocument *document);
void pm_reworker_start(PmReworker *self, PmRework rework);
/* Harder and Easier make no sense where play shows scenery in place of the walls. */
gboolean pm_reworker_can_tune(PmReworker *self);

/* Points out what the last one changed, until the next edit. */
void pm_reworker_paint(PmReworker *self, cairo_t *cr, const PmPalette *palette, double pixel);
