/* Shared by the files behind formats/key-file.h. */
#pragma once

#include "formats/key-file.h"

/* The marks: a key of the first group promises the last group, which has the other key. */
#define PM_KEY_PROMISE "HasEnd"
#define PM_GROUP_END "End"
#define PM_KEY_WHOLE "Whole"

/* In an abridged text, a long value or comment is this and its offset in the source; a mark is a
 * comment. */
#define PM_STAND_IN "\001"
#define PM_MARK_STAND_IN "#" PM_STAND_IN "\n"

/* One key of one group. */
typedef struct {
    char *group, *key; /* as the file spells them */
    char *value;       /* as GKeyFile has it, once it was asked for */
    guint line;        /* the last that sets it; 0 until a message needs one */
    gboolean repeated;
    gboolean taken;
} PmKeySlot;

struct PmKeyFile {
    char *source; /* the file's text, in which long values end with a NUL */
    PmEnding ending;
    char *text; /* abridged; kept to find the line for a message, which GKeyFile doesn't know */
    GKeyFile *file;
    GHashTable *groups; /* their folded names */
    GHashTable *slots;  /* the folded names of group and key → PmKeySlot */
    char *group;        /* the one that was entered */
};

/* The same lines, with stand-ins for the marks and the long values. It changes `source`. */
char *pm_key_text_abridge(char *source, const char *group, PmEnding ending, GError **error);
/* The value that a value of the abridged text stands for, and a copy of such lines in full. */
const char *pm_key_file_resolve(const PmKeyFile *keys, const char *value);
char *pm_key_text_expand(const PmKeyFile *keys, const char *brief);

/* A name without its letter case and the spaces around it. `length` may be -1. */
char *pm_key_file_fold(const char *name, gssize length);
