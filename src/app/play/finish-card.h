/* The card that greets a player at the goal. It shows while its property "result" holds a PmResult.
 * Choosing a name on it hands that result to the player of that name.
 *
 * Signals:
 *   star-popped   as the podium's "popped" */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define PM_TYPE_FINISH_CARD (pm_finish_card_get_type())
G_DECLARE_FINAL_TYPE(PmFinishCard, pm_finish_card, PM, FINISH_CARD, AdwBin)

void pm_finish_card_set_session(PmFinishCard *self, PmSession *session);
/* Does what its main button does. */
void pm_finish_card_go_on(PmFinishCard *self);
