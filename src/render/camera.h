/* Which part of the world a view shows. View coordinates are pixels from its top left. */
#pragma once

#include "geometry/shapes.h"

#include <cairo.h>

typedef struct {
    double width, height; /* of the view */
    PmVec centre;         /* the place in the middle of the view */
    double scale;         /* pixels a unit */
} PmCamera;

/* The camera that shows all of the box, with a margin in pixels. */
PmCamera pm_camera_fitting(PmBox box, double width, double height, double margin);

/* Where the world's 0,0 lies in the view: always on a whole pixel, so tiles need no resampling. */
PmVec pm_camera_origin(const PmCamera *camera);
PmVec pm_camera_to_world(const PmCamera *camera, PmVec point);
PmVec pm_camera_to_view(const PmCamera *camera, PmVec place);
PmBox pm_camera_visible(const PmCamera *camera);

/* Changes the scale, keeping what lies under `point` of the view where it is. */
void pm_camera_zoom(PmCamera *camera, PmVec point, double scale);

/* Pans as little as it takes to have `place` at least `margin` (a share of the view, up to 0.5)
 * from every side, but shows no more than `border` pixels beyond `bounds`. */
void pm_camera_follow(PmCamera *camera, PmVec place, double margin, PmBox bounds, double border);

/* Makes the context's coordinates the world's. */
void pm_camera_apply(const PmCamera *camera, cairo_t *cr);
