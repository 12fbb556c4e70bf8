/* What can be done with the selected walls. */
#pragma once

#include "app/edit/editor.h"

/* Takes wall numbers (guint) in rising order. */
void pm_selection_add(PmEditor *editor, const GArray *numbers);
gboolean pm_selection_contains(const PmEditor *editor, guint number, guint *position);
void pm_selection_toggle(PmEditor *editor, guint number);
void pm_selection_select_all(PmEditor *editor);

/* The selected walls (PmSegment). */
GArray *pm_selection_get_walls(const PmEditor *editor);

/* Within the open step. The walls stop at the maze's edge. */
void pm_selection_move(PmEditor *editor, PmVec offset);

/* Each of these is one step. Pasted walls (PmSegment) become the selection. */
void pm_selection_delete(PmEditor *editor);
void pm_selection_paste(PmEditor *editor, const GArray *walls);

void pm_selection_paint(const PmEditor *editor, cairo_t *cr, const PmPalette *palette);
