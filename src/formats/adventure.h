/* The groups of a .maze file that hold its things, sprites and scenery: see docs/formats.md. */
#pragma once

#include "base/progress.h"
#include "formats/key-file.h"
#include "maze/maze.h"

gboolean pm_adventure_read(PmKeyFile *keys, PmMaze *maze, PmProgress *progress, GError **error);
/* Writes nothing for a plain maze. */
void pm_adventure_put(GString *file, const PmMaze *maze);

/* The [Decoration N] groups alone. `budget` is as for pm_picture_to_image(). */
gboolean pm_decal_groups_read(PmKeyFile *keys, GArray *decals, gsize *budget, GError **error);
void pm_decal_groups_put(GString *text, const GArray *decals);
