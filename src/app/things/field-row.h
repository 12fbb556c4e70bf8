/* A label and the control for one field of a thing.
 *
 * Signal "edited": the user changed it. The handler calls pm_field_row_apply(). */
#pragma once

#include "session/document.h"

#include <adwaita.h>

#define PM_TYPE_FIELD_ROW (pm_field_row_get_type())
G_DECLARE_FINAL_TYPE(PmFieldRow, pm_field_row, PM, FIELD_ROW, GtkBox)

/* Not for a place. Its label joins `labels`, so that the controls line up. */
PmFieldRow *pm_field_row_new(const PmThingField *field, PmDocument *document, GtkSizeGroup *labels);

void pm_field_row_show(PmFieldRow *self, const PmThing *thing);
/* Puts the value into a thing of the maze. TRUE if that changed the maze's sprites too. */
gboolean pm_field_row_apply(PmFieldRow *self, PmMaze *maze, PmThing *thing);
/* Whether its value is typed, so that changes in a row belong together. */
gboolean pm_field_row_is_typed(PmFieldRow *self);
