/* One world or pack on the map: its sign, and its mazes along a lane that winds in as many rows as
 * the width asks for. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

#define PM_TYPE_WORLD_PANEL (pm_world_panel_get_type())
G_DECLARE_FINAL_TYPE(PmWorldPanel, pm_world_panel, PM, WORLD_PANEL, GtkWidget)

PmWorldPanel *pm_world_panel_new(PmPack *pack);
const PmPack *pm_world_panel_get_pack(PmWorldPanel *self);
/* Returns the stop of `next_id` if that is here, else NULL. `next_id` may be NULL. */
GtkWidget *pm_world_panel_update(PmWorldPanel *self, PmSession *session, const char *next_id);
