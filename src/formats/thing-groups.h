/* The groups [Player], [Thing N] and [Actor N], of a .maze file or of the clipboard. A kind's
 * fields say what they hold. */
#pragma once

#include "formats/key-file.h"
#include "maze/maze.h"

gboolean pm_player_group_read(PmKeyFile *keys, PmMaze *maze, GError **error);
void pm_player_group_put(GString *text, const PmMaze *maze);

/* Adds to the maze's things. */
gboolean pm_thing_groups_read(PmKeyFile *keys, PmMaze *maze, GError **error);
void pm_thing_groups_put(GString *text, const PmMaze *maze);
