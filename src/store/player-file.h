/* The text of one player's file: see docs/journey.md. */
#pragma once

#include "store/players.h"

#define PM_PLAYER_GROUP "Player"

typedef struct {
    char *name;
    gboolean heir;      /* of the runs that have no name */
    GHashTable *scores; /* fingerprint → PmScore */
    char *unknown_keys; /* or NULL */
} PmPlayerFile;

PmPlayerFile *pm_player_file_new(const char *name);
void pm_player_file_free(PmPlayerFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmPlayerFile, pm_player_file_free)

PmPlayerFile *pm_player_file_parse(GBytes *bytes, GError **error);
GBytes *pm_player_file_print(const PmPlayerFile *file);

PmScore pm_player_file_get(const PmPlayerFile *file, const char *fingerprint);
/* A score without a time removes the maze. */
void pm_player_file_set(PmPlayerFile *file, const char *fingerprint, PmScore score);
