/* Takes in the results that pupils hand in: finds each one's maze, checks the run by playing it,
 * and adds it to that maze's records. Slow, and for any thread. */
#pragma once

#include "store/library.h"
#include "store/records.h"

typedef struct {
    guint accepted; /* also those that were there already */
    guint refused;
    GPtrArray
        *problems; /* a sentence for each file that was refused or set aside, which names it */
    /* Of the maze that most of them were run in; NULL if none was accepted. */
    char *fingerprint, *title, *code;
} PmMarking;

void pm_marking_free(PmMarking *marking);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmMarking, pm_marking_free)

/* `files` is of GFile; a folder stands for the results in it. A run's maze may be `shown`, any in
 * the library, or the one that its code gives. Fails only when it is cancelled. */
PmMarking *pm_mark_results(PmLibrary *library, const PmMaze *shown, const GPtrArray *files,
                           PmProgress *progress, GError **error);
