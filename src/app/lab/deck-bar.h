/* The strip above the lab that shows the present slide of a deck, and the "deck" actions. */
#pragma once

#include "session/deck-model.h"

#include <adwaita.h>

#define PM_TYPE_DECK_BAR (pm_deck_bar_get_type())
G_DECLARE_FINAL_TYPE(PmDeckBar, pm_deck_bar, PM, DECK_BAR, AdwBin)

/* Gives `view` the actions, and `menu` its menu of decks. */
void pm_deck_bar_set_up(PmDeckBar *self, PmLabModel *lab, GtkWidget *view, GtkMenuButton *menu);
/* Shows the deck, or says why it can't. */
void pm_deck_bar_open(PmDeckBar *self, GFile *file);
