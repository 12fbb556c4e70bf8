/* Reads a maze in any format that the program knows, recognising it by its content.
 * docs/importing.md describes the formats. */
#pragma once

#include "formats/picture.h"
#include "formats/text-grid.h"
#include "formats/tiled.h"
#include "geometry/warp.h"
#include "maze/blocks.h"

typedef enum {
    PM_FROM_MAZE_FILE,
    PM_FROM_WALL_LIST,
    PM_FROM_TEXT,
    PM_FROM_PICTURE,
    PM_FROM_TILED
} PmSource;

/* The user's say about a picture, in its own pixels. */
typedef struct {
    int threshold; /* 1…255: what is darker is wall */
    gboolean has_corners, has_start, has_goal;
    PmQuad corners; /* only what lies within is read, straightened to an oblong */
    PmVec start, goal;
    /* A traced maze keeps the picture's pixels as its units, margins and all, unless it had to be
     * straightened. */
    gboolean in_pixels;
} PmPictureChoices;

/* The user's say where a file leaves doubt. What is zero is worked out, as all is for NULL. */
typedef struct {
    PmPictureChoices picture;
    guint page; /* of a PDF, from 1; 0 is the first */
    /* They can still have their say, so neither a picture in which no maze is found nor a stray
     * character in a text is a failure. */
    gboolean to_correct;
    const char *walls; /* of a text: the characters that are wall */
} PmChoices;

/* How a maze lies in the picture that it was read from. */
typedef struct {
    GdkPixbuf *picture;    /* upright, and shared: never change it */
    PmQuad corners;        /* round the part that was read */
    PmWarp warp;           /* from the maze's units to the picture's pixels */
    int threshold;         /* the one that was used, or that comes nearest to it */
    gboolean straightened; /* it was read as a photo */
    guint page, pages; /* of a PDF: the one that was read, from 1, and how many it has; else 0 */
} PmOverlay;

typedef struct {
    PmSource source;
    char *name;       /* for a maze that has none of its own */
    PmBlocks *blocks; /* the file's own grid, if it has one */
    PmMaze *maze;     /* NULL, where there are blocks, until pm_import_build() */
    gboolean has_start;
    GString *warnings; /* what was left out or is in doubt, a sentence a line; or NULL */
    PmOverlay overlay; /* of a picture; where there are no blocks, the walls were traced */
    PmTiledMap *map;   /* of a Tiled map; the maze was made of it with the suggested layers */
    /* Only with the choice `to_correct`. */
    GError *problem;   /* why there is no maze, but only an overlay */
    GBytes *bytes;     /* of a file of several pages, to read another from */
    PmTextGrid *guess; /* of a text whose characters were guessed at, or named by the user */
    PmBlocks
        *water; /* of a Moving AI map: it takes the place of the blocks if the start is on it */
} PmImport;

void pm_import_free(PmImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmImport, pm_import_free)

/* Errors name the file, and the line where there is one. */
PmImport *pm_import_file(GFile *file, const PmChoices *choices, PmProgress *progress,
                         GError **error);
/* Takes over the reference to `bytes`. The other files of a Tiled map are looked for in `folder`,
 * which may be NULL. */
PmImport *pm_import_bytes(GBytes *bytes, const char *name, GFile *folder, const PmChoices *choices,
                          PmProgress *progress, GError **error);

/* Finds the maze in a picture, for an import that has none yet. Even when that fails, the overlay
 * has the picture and some corners. */
gboolean pm_import_read_picture(PmImport *import, GdkPixbuf *picture,
                                const PmPictureChoices *choices, PmProgress *progress,
                                GError **error);

void pm_import_warn(PmImport *import, const char *format, ...) G_GNUC_PRINTF(2, 3);

gboolean pm_import_has_goal(const PmImport *import);

/* Replace the file's own ends, before pm_import_build(). FALSE when the place is outside the maze.
 * On a grid, a place is a column and a row. */
gboolean pm_import_set_start(PmImport *import, PmVec place);
gboolean pm_import_set_goal(PmImport *import, PmVec place);

/* Sees that there is a `maze`. It fails when a grid needs more walls than a maze can have. */
gboolean pm_import_build(PmImport *import, PmProgress *progress, GError **error);
