/* A deck of lab scenes as a file (.deck): see docs/decks.md. */
#pragma once

#include "lab/deck.h"

#include <gio/gio.h>

/* Errors from these two name the file. `stamp` is as in formats/file.h. */
PmDeck *pm_deck_file_load(GFile *file, char **stamp, GError **error);
gboolean pm_deck_file_save(const PmDeck *deck, GFile *file, char **stamp, GError **error);

PmDeck *pm_deck_file_parse(GBytes *bytes, GError **error);
GBytes *pm_deck_file_print(const PmDeck *deck);
