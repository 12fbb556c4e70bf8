/* The pictures of a web page, all by the one painter. Each is kept once however often it is used,
 * and is written as a sprite: [its number, x, y, width, height], in the maze's units. */
#pragma once

#include "game/game.h"

#include <json-glib/json-glib.h>

typedef struct PmGallery PmGallery;

PmGallery *pm_gallery_new(void);
void pm_gallery_free(PmGallery *gallery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmGallery, pm_gallery_free)

/* Whether a thing is a sprite of its own, as its looks may change. Else it is part of the maze's.
 */
gboolean pm_gallery_keeps_apart(const PmThing *thing);
/* Whether the token could still be seen in the largest picture that a phone will open. */
gboolean pm_gallery_can_hold(const PmMaze *maze);

/* Each of these gives `builder` one sprite as its next value. */
void pm_gallery_add_maze(PmGallery *gallery, JsonBuilder *builder, const PmMaze *maze);
/* `changed` is open for shut and the reverse, and lit for a checkpoint. */
void pm_gallery_add_thing(PmGallery *gallery, JsonBuilder *builder, PmGame *game, guint number,
                          gboolean changed);
/* Round 0,0, facing that way in radians; for NAN, looking at the viewer. */
void pm_gallery_add_token(PmGallery *gallery, JsonBuilder *builder, PmGame *game, double angle);

/* Of all pictures so far. */
gsize pm_gallery_count_bytes(const PmGallery *gallery);
/* Gives `builder` the array of their data: addresses. */
void pm_gallery_write(const PmGallery *gallery, JsonBuilder *builder);
