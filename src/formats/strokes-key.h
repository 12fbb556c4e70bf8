/* A maze file's Strokes key, which says which walls were drawn as one: see docs/formats.md. */
#pragma once

#include "formats/key-file.h"
#include "maze/maze.h"

/* After the walls. */
gboolean pm_strokes_key_read(PmKeyFile *keys, PmMaze *maze, GError **error);
void pm_strokes_key_put(GString *text, const PmMaze *maze);
