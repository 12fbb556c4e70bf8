/* A selection as text, for the clipboard. Loose walls alone are a list as in a file's Walls key;
 * anything more is a small maze file. */
#pragma once

#include "session/edit/bench.h"

typedef struct PmClip PmClip;

char *pm_clipboard_print(const PmBench *bench);
/* NULL with no error for text that is something else; with one for a selection that is damaged
 * or past a limit. */
PmClip *pm_clipboard_parse(const char *text, GError **error);
void pm_clip_free(PmClip *clip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmClip, pm_clip_free)

/* Within the open step. What is pasted goes to the pointer, and becomes the selection.
 * A maze has one start, so a copied start takes its place. */
void pm_clipboard_paste(PmBench *bench, const PmClip *clip);
