/* Which part of the plane shows a scene well, whether its numbers are a textbook's or a maze's. The
 * scene may be without a lesson. */
#pragma once

#include "lab/lesson.h"

/* The box round its shapes, where their arrows take them, and what else its lesson draws. */
PmBox pm_scene_extent(const PmScene *scene);

/* The extent with room to move, and with the origin if that is near. A scene's own stage is kept if
 * it suits. */
PmBox pm_scene_frame_box(const PmScene *scene);

/* Whether a view of `frame` has the whole extent in it, and not as a speck. */
gboolean pm_frame_suits(PmBox frame, PmBox extent);

/* `place` stays where it is in the view. Stops at sizes that can still be drawn. */
PmBox pm_frame_zoom(PmBox frame, PmVec place, double factor);
