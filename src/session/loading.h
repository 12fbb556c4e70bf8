/* The slow half of opening: finds out what an id, a file or some bytes hold, and reads it. For any
 * thread. */
#pragma once

#include "formats/format.h"
#include "lab/scene.h"
#include "session/document.h"
#include "store/pack.h"

typedef struct {
    /* What is asked for: a home, or else bytes and the name for a maze made of them. */
    PmLibrary *library;
    PmHome home;
    gboolean any_format; /* of the home's file */
    GBytes *bytes;
    const char *name;

    /* What was found. A maze is `maze` if it has the home, and else an `import`. */
    PmContent content;
    PmMaze *maze;
    PmImport *import;
    gboolean has_choices; /* the user has a say in the import; otherwise it is built */
    PmPack *pack;         /* now in the library; the maze and the home are its first maze's */
    PmScene scene;
    gboolean y_up;
    gboolean from_draft;
    gboolean file_changed; /* since the draft was begun */
    GError *draft_error;
    char *doubt; /* a warning that the file of `maze` or `scene` may be cut short, or NULL */
    gboolean needs_folder; /* it failed for want of the files beside it */
} PmLoading;

gboolean pm_loading_run(PmLoading *loading, PmProgress *progress, GError **error);
void pm_loading_clear(PmLoading *loading);
