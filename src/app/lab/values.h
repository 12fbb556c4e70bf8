/* The fields in which the numbers of the lab's scene are typed. */
#pragma once

#include "session/lab-model.h"

#include <adwaita.h>

#define PM_TYPE_LAB_VALUES (pm_lab_values_get_type())
G_DECLARE_FINAL_TYPE(PmLabValues, pm_lab_values, PM, LAB_VALUES, AdwBin)

/* Call it once. */
void pm_lab_values_set_model(PmLabValues *self, PmLabModel *model);
