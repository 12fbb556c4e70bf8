/* The ground of a world (render/world-map.h), painted in the background at the widget's size. */
#pragma once

#include "geometry/shapes.h"

#include <gtk/gtk.h>

#define PM_TYPE_WORLD_PICTURE (pm_world_picture_get_type())
G_DECLARE_FINAL_TYPE(PmWorldPicture, pm_world_picture, PM, WORLD_PICTURE, GtkWidget)

/* A theme's key, or NULL for Classic. */
void pm_world_picture_set_theme(PmWorldPicture *self, const char *key);
/* Takes over the stops (PmVec). They must change only along with the widget's size. */
void pm_world_picture_set_stops(PmWorldPicture *self, GArray *stops);
