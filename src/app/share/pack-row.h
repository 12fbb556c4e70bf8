/* A maze in the dialog that makes a pack: either one on offer, with a button to add it, or one in
 * the pack, with its number and buttons to move and remove it. */
#pragma once

#include "session/pack-plan.h"

#include <adwaita.h>

#define PM_TYPE_PACK_ROW (pm_pack_row_get_type())
G_DECLARE_FINAL_TYPE(PmPackRow, pm_pack_row, PM, PACK_ROW, AdwBin)

PmPackRow *pm_pack_row_new(PmPackPlan *plan, gboolean in_pack);
void pm_pack_row_set_item(PmPackRow *self, PmCatalogItem *item);
