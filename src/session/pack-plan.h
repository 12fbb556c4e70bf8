/* A pack that the user is putting together. It outlasts its dialog, so closing that loses nothing.
 *
 * Properties:
 *   title, ending
 *   ready           it has a title and a maze; read only
 * Signals:
 *   saved           the file is written, and the user has been told */
#pragma once

#include "session/session.h"

#define PM_TYPE_PACK_PLAN (pm_pack_plan_get_type())
G_DECLARE_FINAL_TYPE(PmPackPlan, pm_pack_plan, PM, PACK_PLAN, GObject)

PmPackPlan *pm_pack_plan_new(PmSession *session);
PmSession *pm_pack_plan_get_session(PmPackPlan *self);

/* The chosen mazes (PmCatalogItem) in their order. One that leaves the library leaves the plan. */
GListModel *pm_pack_plan_get_mazes(PmPackPlan *self);
GStrv pm_pack_plan_list_ids(PmPackPlan *self);
gboolean pm_pack_plan_has(PmPackPlan *self, const char *id);
void pm_pack_plan_add(PmPackPlan *self, const char *id);
void pm_pack_plan_remove(PmPackPlan *self, const char *id);
/* By one place: `way` is -1 for earlier and 1 for later. */
void pm_pack_plan_move(PmPackPlan *self, const char *id, int way);

/* A name to offer for the file. */
char *pm_pack_plan_file_name(PmPackPlan *self);
void pm_pack_plan_save(PmPackPlan *self, GFile *file);
