/* What the user can move on a picture of a maze: its two ends, and the corners and edges of the
 * part that is read. Places are in the picture's pixels. */
#pragma once

#include "geometry/warp.h"

/* Corners and edges go clockwise, and an edge begins at the corner of its number. */
typedef enum {
    PM_HANDLE_START,
    PM_HANDLE_GOAL,
    PM_HANDLE_FIRST_CORNER,
    PM_HANDLE_FIRST_EDGE = PM_HANDLE_FIRST_CORNER + 4,
    PM_HANDLE_NONE = PM_HANDLE_FIRST_EDGE + 4,
} PmPictureHandle;

typedef struct {
    PmBox bounds; /* the picture's */
    PmQuad corners;
    gboolean has_end[2]; /* by handle */
    PmVec ends[2];
} PmPictureHandles;

static inline gboolean pm_picture_handle_is_end(PmPictureHandle handle)
{
    return handle < PM_HANDLE_FIRST_CORNER;
}

/* Translated. */
const char *pm_picture_handle_label(PmPictureHandle handle);

/* An edge is at its middle, and an end that is missing waits in the middle of the corners. */
PmVec pm_picture_handles_place(const PmPictureHandles *handles, PmPictureHandle handle);
/* The nearest within `reach`. Ends count as discs of `end_radius`, and edges are taken anywhere. */
PmPictureHandle pm_picture_handles_pick(const PmPictureHandles *handles, PmVec place, double reach,
                                        double end_radius);
/* Whether the place is within the corners, or as good as. */
gboolean pm_picture_handles_enclose(const PmPictureHandles *handles, PmVec place);

/* Ends stay within the corners, and those within the picture. An edge slides along its neighbours,
 * so that cropping keeps the perspective. FALSE, with nothing changed, if the corners would cross
 * or leave next to nothing. */
gboolean pm_picture_handles_move(PmPictureHandles *handles, PmPictureHandle handle, PmVec place);
