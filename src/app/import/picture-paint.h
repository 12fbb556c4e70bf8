/* Paints a PmPictureModel: the picture, what was read from it, and the handles. */
#pragma once

#include "render/painting.h"
#include "session/picture-model.h"

/* The picture as a view last showed it. Scaling it for every frame would make a drag lag. */
typedef struct {
    cairo_surface_t *surface; /* clear it when the picture is another */
    PmCamera camera;
    int density;
} PmScaledPicture;

/* The radius of the ends' marks, in the picture's pixels. */
double pm_picture_end_radius(const PmMaze *laid, const PmCamera *camera);

/* `painting` is a canvas's, of the reading's laid maze. `focused` gets a ring. */
void pm_paint_picture_model(cairo_t *cr, PmPainting *painting, PmPictureModel *model,
                            PmScaledPicture *scaled, PmPictureHandle focused);
