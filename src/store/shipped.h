/* The journey: the worlds of data/journey and the mazes of data/mazes, compiled into the program.
 */
#pragma once

#include "store/pack.h"

/* The worlds in their order, translated, and NULL past the last. They last for ever. */
PmPack *pm_journey_get(guint number);

/* The mazes' library ids in the journey's order, then any that are in no world; NULL past the last.
 */
const char *pm_shipped_id(guint number);

/* A name or line in the user's language, or NULL if translators are not offered it. */
const char *pm_shipped_translate(const char *text);

/* With its name and its things' words translated. Fails with G_IO_ERROR_NOT_FOUND for any other id.
 */
PmMaze *pm_shipped_load(const char *id, char **stamp, PmProgress *progress, GError **error);
