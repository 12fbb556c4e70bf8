/* One try at reading a picture, taken one way: as dark on light or light on dark, with or without
 * what seems to be the table. */
#pragma once

#include "formats/import.h"
#include "formats/picture/grid.h"
#include "formats/picture/raster.h"

typedef struct {
    const PmPictureChoices *choices;
    gboolean flat;         /* as pm_picture_is_flat() has it */
    gboolean straightened; /* the raster is no longer the picture at some scale */
    PmProgress *progress;

    PmImport *found;     /* gets the maze, the warnings, and the overlay but for its picture */
    gboolean convincing; /* it has both ends, and no more gaps in its outline than a maze has */
    GArray *hull;        /* of the walls, in the raster; NULL if they fill it */
    double room;         /* between that hull and the raster's edge, as a share of its sides */
} PmTry;

gboolean pm_try_read(PmTry *try, const PmRaster *raster, GError **error);
/* Instead of that, for squares of colour. FALSE if it is no such board, and then nothing is done.
 */
gboolean pm_try_read_board(PmTry *try, const PmRaster *raster);
/* The last step of either, which takes over the grid's blocks. `marks` are PmMark. */
void pm_try_take_grid(PmTry *try, PmSeenGrid *grid, const PmWarp *to_picture, GArray *marks);
/* The other last step. */
gboolean pm_try_trace(PmTry *try, PmDrawing *drawing, const PmWarp *to_picture, GError **error);

void pm_try_clear(PmTry *try);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmTry, pm_try_clear)
