/* The .maze file: see docs/formats.md. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

/* Errors from these two name the file. `stamp` is as in formats/file.h. */
PmMaze *pm_maze_file_load(GFile *file, char **stamp, PmProgress *progress, GError **error);
gboolean pm_maze_file_save(const PmMaze *maze, GFile *file, char **stamp, GError **error);

/* The same on text in memory, in any encoding that a file may have. */
PmMaze *pm_maze_file_parse(GBytes *bytes, PmProgress *progress, GError **error);
GBytes *pm_maze_file_print(const PmMaze *maze);
/* Takes over clean text, as in formats/text.h. Sets `warning` to a static sentence or to NULL. */
PmMaze *pm_maze_file_parse_text(char *text, const char **warning, PmProgress *progress,
                                GError **error);

/* For a file that has loaded: a warning with its name if it may be cut short, or NULL. */
char *pm_maze_file_doubt(GFile *file);

/* A list of `x1+y1+x2+y2`, parted by semicolons, as in the Walls key and on the clipboard.
 * Parsing appends PmSegment to `walls`. */
gboolean pm_walls_parse(const char *text, GArray *walls, GError **error);
void pm_walls_append(GString *text, const PmSegment *walls, guint count);

/* Whether the maze is within the limits, so that a file of it can be read back. Saving checks. */
gboolean pm_maze_file_check(const PmMaze *maze, GError **error);

/* A draft is a maze file with two more keys. Either may be NULL. */
typedef struct {
    char *origin; /* the URI of the outside file that it belongs to */
    char *base;   /* the stamp of the saved version that it started from */
} PmDraftNote;

void pm_draft_note_clear(PmDraftNote *note);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmDraftNote, pm_draft_note_clear)

/* With `note` NULL these are the plain load and save. A nameless draft stays nameless. */
PmMaze *pm_maze_file_load_noted(GFile *file, PmDraftNote *note, char **stamp, PmProgress *progress,
                                GError **error);
gboolean pm_maze_file_save_noted(const PmMaze *maze, const PmDraftNote *note, GFile *file,
                                 char **stamp, GError **error);
