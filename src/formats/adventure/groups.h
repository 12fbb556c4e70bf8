/* Shared by the files behind formats/adventure.h. `images` are the file's [Picture N], in order. */
#pragma once

#include "formats/adventure.h"

/* Lists of rows of numbers, written like walls: `1+2+3;4+5+6;`. A row is `width` doubles. */
GArray *pm_get_rows(PmKeyFile *keys, const char *key, guint width, GError **error);
void pm_append_row(GString *text, const double *row, guint width);
gboolean pm_is_whole(double value, double least, double most);

gboolean pm_sprites_read(PmKeyFile *keys, GPtrArray *images, PmMaze *maze, GError **error);
void pm_sprites_put(GString *text, GPtrArray *images, const PmMaze *maze);
gboolean pm_scenery_read(PmKeyFile *keys, GPtrArray *images, gsize *budget, PmMaze *maze,
                         GError **error);
void pm_scenery_put(GString *text, const PmScenery *scenery);

extern const char *const pm_numbered_groups[];
/* The number of a group of that kind ("Actor"), and 0 for any other. */
guint64 pm_group_number(const char *group, const char *kind);
/* Appends groups, each after a line end, and moves into them what `text` has under their names. */
void pm_append_groups(GString *text, const char *groups);
