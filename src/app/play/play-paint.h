/* Paints one racer's view of a run: from above or from within, by daylight or by a lantern. */
#pragma once

#include "render/first-person.h"
#include "render/lantern.h"
#include "render/minimap.h"
#include "session/play/play.h"

/* What is kept from frame to frame. */
typedef struct {
    PmPlay *play; /* borrowed */
    guint racer;
    PmToken token; /* of a single player */
    gboolean animated;
    gboolean by_lantern, show_ghost, show_trail, show_minimap, show_math;

    double angles[PM_MOST_RACERS]; /* how the tokens are turned */
    double seconds;                /* since the state of play last changed */
    PmMinimap minimap;
    PmFirstPerson *first_person;
    PmLantern *lantern;
} PmPlayPicture;

/* Forgets the run, whose maze may be about to go. */
void pm_play_picture_clear(PmPlayPicture *self);

/* Moves on by one frame. Returns whether it has more to show, even if nobody moves. */
gboolean pm_play_picture_advance(PmPlayPicture *self, double seconds);

void pm_play_picture_paint(PmPlayPicture *self, cairo_t *cr, PmPainting *painting);

/* Where the token is drawn. */
PmVec pm_play_picture_token(const PmPlayPicture *self);
/* The place in the maze that a point of the view shows. */
PmVec pm_play_picture_place_at(const PmPlayPicture *self, const PmCamera *camera, PmVec point);
