/* The three stars of a won run, each with what it is for. Those that were earned pop up in turn.
 *
 * Signals:
 *   popped   gives how many stars popped up before this one */
#pragma once

#include "session/play/result.h"

#include <gtk/gtk.h>

#define PM_TYPE_PODIUM (pm_podium_get_type())
G_DECLARE_FINAL_TYPE(PmPodium, pm_podium, PM, PODIUM, GtkBox)

/* Call it again as more facts become known. */
void pm_podium_show(PmPodium *self, const PmResultFacts *facts);
/* Starts the stars' entrance. */
void pm_podium_celebrate(PmPodium *self);
