/* Choosing, moving and painting actors, which several tools do. */
#pragma once

#include "app/edit/editor.h"

/* The chosen actor, or NULL. */
const PmThing *pm_actors_chosen(const PmEditor *editor);

/* Whether a press here would take hold of an actor or of a patrol's end. */
gboolean pm_actors_under_pointer(const PmEditor *editor);
/* Chooses the actor under the pointer and takes hold of it. Else chooses nobody, and is FALSE. */
gboolean pm_actors_press(PmEditor *editor);
void pm_actors_drag(PmEditor *editor);

/* Within the open step: removes those that the track passes within `reach` of. */
void pm_actors_erase(PmEditor *editor, PmSegment track, double reach);
/* One step. */
void pm_actors_delete_chosen(PmEditor *editor);

void pm_actors_paint_one(const PmEditor *editor, cairo_t *cr, const PmThing *actor, double opacity);
/* The actors with their courses, and the player. */
void pm_actors_paint(const PmEditor *editor, cairo_t *cr, const PmPalette *palette);
