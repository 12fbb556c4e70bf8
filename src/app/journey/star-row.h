/* A maze's three stars, in the order finish, gems, time. Its tooltip and accessible name say which
 * are earned. Properties: `size` of a star in pixels; `single`, for one gold star as an icon. */
#pragma once

#include "game/stars.h"

#include <gtk/gtk.h>

#define PM_TYPE_STAR_ROW (pm_star_row_get_type())
G_DECLARE_FINAL_TYPE(PmStarRow, pm_star_row, PM, STAR_ROW, GtkWidget)

void pm_star_row_set_stars(PmStarRow *self, PmStars stars);

/* Such as "2 of 3 stars". */
char *pm_stars_describe(guint earned, guint most);
/* A best time without the noughts before it, such as "1:07.25". */
char *pm_best_time_text(guint ticks);
