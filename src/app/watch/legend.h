/* A row that says what the shades of cells mean. */
#pragma once

#include "render/cell-art.h"

#include <adwaita.h>

#define PM_TYPE_LEGEND (pm_legend_get_type())
G_DECLARE_FINAL_TYPE(PmLegend, pm_legend, PM, LEGEND, GtkBox)

void pm_legend_set(PmLegend *self, const PmLegendEntry *entries);
