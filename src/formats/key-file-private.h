/* Shared by the files behind formats/key-file.h. */
#pragma once

#include "formats/key-file.h"

/* One key of one group. */
typedef struct {
    char *group, *key; /* as the file spells them */
    guint line;        /* the last that sets it; 0 until a message needs one */
    gboolean repeated;
    gboolean taken;
} PmKeySlot;

struct PmKeyFile {
    char *text; /* kept to find the line for a message, which GKeyFile doesn't know */
    GKeyFile *file;
    GHashTable *groups; /* their folded names */
    GHashTable *slots;  /* the folded names of group and key → PmKeySlot */
    char *group;        /* the one that was entered */
};

/* A name without its letter case and the spaces around it. `length` may be -1. */
char *pm_key_file_fold(const char *name, gssize length);
