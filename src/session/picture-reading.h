/* One reading of a picture, with what was found moved into the picture's own pixels, so that it can
 * be shown over it. For any thread. */
#pragma once

#include "formats/import.h"
#include "maze/solution.h"
#include "maze/verdict.h"

#include <cairo.h>

typedef struct {
    /* Built, unless it has a `problem`. Its overlay has no picture if a page couldn't be drawn. */
    PmImport *import;
    cairo_surface_t *backdrop; /* the picture, shrunk if it is large; its units are still pixels */
    /* As large as the picture, with the walls and the start where the picture has them. Its walls
     * are thinner than they are, so that the ink shows beside them. Both are NULL without a
     * picture.
     */
    PmMaze *laid;
    GArray *goals;      /* of PmVec */
    PmVerdict *verdict; /* on the real maze; NULL unless both ends are known */
} PmPictureReading;

/* Works out the rest from `import`. This and the next fail only when cancelled. */
gboolean pm_picture_reading_lay(PmPictureReading *reading, PmProgress *progress, GError **error);
/* Reads again what `import` was read from. It needs only its name, bytes and overlay, and is
 * replaced. A backdrop is kept unless the page is another. */
gboolean pm_picture_reading_redo(PmPictureReading *reading, const PmChoices *choices,
                                 PmProgress *progress, GError **error);
/* What pm_picture_reading_redo() needs of a reading, for another thread. */
PmPictureReading pm_picture_reading_copy_source(const PmPictureReading *reading);
void pm_picture_reading_clear(PmPictureReading *reading);

/* The way through a maze, in its picture's pixels. NULL if there is none. */
PmSolution *pm_route_in_picture(const PmMaze *maze, const PmWarp *warp, PmProgress *progress);
