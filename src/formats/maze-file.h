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

/* A list of `x1+y1+x2+y2`, parted by semicolons, as in the Walls key and on the clipboard.
 * Parsing appends PmSegment to `walls`. */
gboolean pm_walls_parse(const char *text, GArray *walls, GError **error);
void pm_walls_append(GString *text, const PmSegment *walls, guint count);
