/* How far the present player has come in the journey and in their packs. */
#pragma once

#include "session/session.h"

typedef struct {
    guint stars, most_stars;
    guint won, mazes;
} PmTally;

/* With `pack` NULL, of all the journey's worlds. */
PmTally pm_journey_tally(PmSession *session, const PmPack *pack);
PmScore pm_journey_score(PmSession *session, const char *id);

/* The maze to go on with: the first that is not yet won, from the open one onwards if that is in a
 * world or a pack. Once all are won, it is the first that lacks a star; then NULL. Borrowed. */
const char *pm_journey_next(PmSession *session);

/* The world that follows, or NULL after the last and after a user's pack. */
const PmPack *pm_journey_after(const PmPack *pack);
