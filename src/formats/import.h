/* Reads a maze in any format that the program knows, recognising it by its content.
 * docs/importing.md describes the formats. */
#pragma once

#include "formats/scan.h"
#include "formats/tiled.h"

typedef enum {
    PM_FROM_MAZE_FILE,
    PM_FROM_WALL_LIST,
    PM_FROM_TEXT,
    PM_FROM_PICTURE,
    PM_FROM_TILED
} PmSource;

typedef struct {
    PmSource source;
    char *name;       /* for a maze that has none of its own */
    PmBlocks *blocks; /* the file's own grid, if it has one */
    PmMaze *maze;     /* NULL, where there are blocks, until pm_import_build() */
    gboolean has_start;
    PmScan *scan;    /* of a picture; where there are no blocks, the walls were traced from it */
    PmTiledMap *map; /* of a Tiled map; the maze was made of it with the suggested layers */
} PmImport;

void pm_import_free(PmImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmImport, pm_import_free)

enum { PM_AUTO_THRESHOLD = 0 };

/* `threshold` is for a picture, as in pm_import_scan(). Errors name the file, and the line where
 * there is one. */
PmImport *pm_import_file(GFile *file, int threshold, PmProgress *progress, GError **error);
/* Takes over the reference to `bytes`. The other files of a Tiled map are looked for in `folder`,
 * which may be NULL. */
PmImport *pm_import_bytes(GBytes *bytes, const char *name, GFile *folder, PmProgress *progress,
                          GError **error);
/* Reads a picture again, with pixels darker than `threshold` (1…255) as wall. */
PmImport *pm_import_scan(PmScan *scan, int threshold, const char *name, PmProgress *progress,
                         GError **error);

gboolean pm_import_has_goal(const PmImport *import);

/* Replace the file's own ends, before pm_import_build(). FALSE when the place is outside the maze.
 * On a grid, a place is a column and a row. */
gboolean pm_import_set_start(PmImport *import, PmVec place);
gboolean pm_import_set_goal(PmImport *import, PmVec place);

/* Sees that there is a `maze`. It fails when a grid needs more walls than a maze can have. */
gboolean pm_import_build(PmImport *import, PmProgress *progress, GError **error);
