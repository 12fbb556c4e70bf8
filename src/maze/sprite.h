/* How to cut a figure's frames from a sheet. Once it is in a maze a sprite never changes; it is
 * reference counted. Sizes are in the sheet's pixels. */
#pragma once

#include "geometry/shapes.h"
#include "maze/image.h"

typedef enum { PM_STAND, PM_WALK, PM_STRIKE } PmPose;
typedef enum { PM_DOWN, PM_UP, PM_LEFT, PM_RIGHT } PmFacing;
enum { PM_N_POSES = PM_STRIKE + 1, PM_N_FACINGS = PM_RIGHT + 1, PM_MAX_FRAMES = 1024 };
enum { PM_MAX_SPRITES = 200 };

typedef struct {
    int x, y;      /* of the first frame; the others follow to the right, and on in the next row */
    int count;     /* 0: there is none, and standing (at last: standing facing down) is shown */
    double rate;   /* frames a second */
    gboolean loop; /* or else the last frame stays */
    gboolean mirror;
} PmAnimation;

typedef struct {
    char *id; /* what things call it; shown to the author, for whom it is a name */
    PmImage *sheet;
    int frame_width, frame_height;
    PmVec anchor;  /* the point of a frame that lies on the thing's centre */
    double radius; /* this many pixels are drawn as long as the thing's radius */
    PmAnimation animations[PM_N_POSES][PM_N_FACINGS];
} PmSprite;

/* One still frame, the whole sheet. */
PmSprite *pm_sprite_new(const char *id, PmImage *sheet);
/* A copy that can be changed. */
PmSprite *pm_sprite_copy(const PmSprite *sprite);
PmSprite *pm_sprite_ref(PmSprite *sprite);
void pm_sprite_unref(PmSprite *sprite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmSprite, pm_sprite_unref)
gboolean pm_sprites_equal(const PmSprite *a, const PmSprite *b);

/* The nearest of the four; left or right on an exact diagonal. */
PmFacing pm_facing_of(PmVec direction);

typedef struct {
    int x, y; /* may lie partly or wholly off the sheet, if the numbers are wrong */
    gboolean mirror;
} PmFrame;

PmFrame pm_sprite_frame(const PmSprite *sprite, PmPose pose, PmFacing facing, double seconds);
