/* The deck that the lab is going through, if any, and the user's own decks.
 *
 * Own decks are files in one folder, and every change is kept there at once. Changing a built-in
 * deck or another file makes an own copy, so nothing is ever unsaved.
 *
 * Signals:
 *   changed   the deck, its position or the lab's state did
 *   copied    a change made an own copy
 *   failed    a change couldn't be kept; gives the GError */
#pragma once

#include "lab/deck.h"
#include "session/lab-model.h"

#include <gio/gio.h>

#define PM_TYPE_DECK_MODEL (pm_deck_model_get_type())
G_DECLARE_FINAL_TYPE(PmDeckModel, pm_deck_model, PM, DECK_MODEL, GObject)

PmDeckModel *pm_deck_model_new(PmLabModel *lab, GFile *folder);

/* NULL while there is none. A deck always has a slide. */
const PmDeck *pm_deck_model_get_deck(PmDeckModel *self);
guint pm_deck_model_get_position(PmDeckModel *self);
gboolean pm_deck_model_is_own(PmDeckModel *self);
/* The present slide's, once nothing of the working is hidden; else empty. */
const char *pm_deck_model_get_answer(PmDeckModel *self);

/* The own decks: titles by their files' URIs. One that can't be read has its file's name. */
GHashTable *pm_deck_model_list(PmDeckModel *self);

gboolean pm_deck_model_open(PmDeckModel *self, GFile *file, GError **error);
/* The built-in deck of the lesson on show. */
void pm_deck_model_open_built_in(PmDeckModel *self);
void pm_deck_model_close(PmDeckModel *self);
/* Deletes an own deck's file, and closes it. */
gboolean pm_deck_model_delete(PmDeckModel *self, GError **error);

void pm_deck_model_go_to(PmDeckModel *self, guint position);
/* What a presenter's remote does: through the working's steps and results, and on to the next
 * slide. Without a deck they only step. */
void pm_deck_model_forward(PmDeckModel *self);
void pm_deck_model_back(PmDeckModel *self);

/* Adds the lab's scene after the present slide, and begins a deck if there is none. */
void pm_deck_model_add_scene(PmDeckModel *self);
/* These change the present slide. The last one can't be removed. */
void pm_deck_model_replace_scene(PmDeckModel *self);
void pm_deck_model_remove(PmDeckModel *self);
void pm_deck_model_move(PmDeckModel *self, int places);
void pm_deck_model_describe(PmDeckModel *self, const char *title, const char *question,
                            const char *answer, gboolean hidden);
void pm_deck_model_rename(PmDeckModel *self, const char *title);
