/* Orthogonal Tiled maps, JSON and TMX. A map is read once, with its tilesets and pictures, and can
 * then be made into a maze with any choice of solid and overhead layers. docs/adventures.md has
 * the conventions. A map never changes, and is reference counted. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

typedef struct PmTiledMap PmTiledMap;

typedef struct {
    gboolean solid;    /* its tiles or shapes stop the player */
    gboolean overhead; /* it is drawn in front of the actors */
} PmLayerRole;

typedef struct {
    const char *name;
    gboolean visible;
    gboolean can_be_solid, can_be_overhead; /* whether it has anything that could be */
    PmLayerRole role;                       /* as its name and properties suggest */
} PmTiledLayer;

/* Takes clean text (see formats/text.h). */
gboolean pm_tiled_sniff(const char *text);

/* Other files are looked for in `folder`, which may be NULL for none. One that is needed and
 * missing is named in a G_IO_ERROR_NOT_FOUND. */
PmTiledMap *pm_tiled_read(const char *text, GFile *folder, PmProgress *progress, GError **error);
PmTiledMap *pm_tiled_map_ref(PmTiledMap *map);
void pm_tiled_map_unref(PmTiledMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmTiledMap, pm_tiled_map_unref)

/* Back to front, with groups flattened. */
guint pm_tiled_map_count_layers(const PmTiledMap *map);
const PmTiledLayer *pm_tiled_map_get_layer(const PmTiledMap *map, guint number);
gboolean pm_tiled_map_has_start(const PmTiledMap *map);
/* What was left out, a sentence each. Ends with NULL. */
const char *const *pm_tiled_map_get_warnings(const PmTiledMap *map);

/* `roles` has one for each layer, or is NULL for the suggested ones. A map without a start gets one
 * on open ground near its middle. */
PmMaze *pm_tiled_map_to_maze(const PmTiledMap *map, const PmLayerRole *roles, PmProgress *progress,
                             GError **error);
