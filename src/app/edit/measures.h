/* The popover in which a maze's size, token radius and wall width are changed. */
#pragma once

#include "session/document.h"

#include <adwaita.h>

#define PM_TYPE_MEASURES (pm_measures_get_type())
G_DECLARE_FINAL_TYPE(PmMeasures, pm_measures, PM, MEASURES, GtkPopover)

void pm_measures_set_document(PmMeasures *self, PmDocument *document);
