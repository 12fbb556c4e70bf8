/* Every kind of thing as a picture to pick up, and the colour that the next one will have. */
#pragma once

#include "session/edit/editor.h"

#include <adwaita.h>

#define PM_TYPE_THING_PALETTE (pm_thing_palette_get_type())
G_DECLARE_FINAL_TYPE(PmThingPalette, pm_thing_palette, PM, THING_PALETTE, AdwBin)

/* Call it once. */
void pm_thing_palette_set_editor(PmThingPalette *self, PmEditor *editor);
/* For a narrow window: the pictures alone, without their names. */
void pm_thing_palette_set_compact(PmThingPalette *self, gboolean compact);
