/* The mazes that come with the program, compiled into it. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

/* The library ids in their order, and NULL past the last. */
const char *pm_shipped_id(guint number);

/* An actor's name or line in the user's language, or NULL if translators are not offered it. */
const char *pm_shipped_translate(const char *text);

/* With its name and its actors' words translated. Fails with G_IO_ERROR_NOT_FOUND for any other id.
 */
PmMaze *pm_shipped_load(const char *id, char **stamp, PmProgress *progress, GError **error);
