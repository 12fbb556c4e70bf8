/* The Run mode of the circles lesson: enemies fall on a token that the user steers. */
#pragma once

#include "base/random.h"
#include "lab/scene.h"

#define PM_RAIN_TICK (1.0 / 120)
#define PM_RAIN_BLAST_SECONDS 0.5

typedef struct {
    PmVec centre;
    double radius;
    double speed; /* units a second, towards greater y */
    double blast; /* seconds since it was hit, or -1 */
} PmDrop;

typedef struct {
    PmRandom random;
    PmVec token;
    double token_radius;
    GArray *drops; /* of PmDrop */
    double until_next;
    guint hits, missed;
} PmRain;

/* It takes place on PM_STAGE. */
PmRain *pm_rain_new(guint64 seed);
void pm_rain_free(PmRain *rain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmRain, pm_rain_free)

/* The token goes along `way`, but no farther than its speed allows. */
void pm_rain_tick(PmRain *rain, PmVec way);

/* The live enemy with the least gap to the token, or NULL. */
const PmDrop *pm_rain_nearest(const PmRain *rain);
/* The hits and the dodges, as translated text. */
char *pm_rain_score(const PmRain *rain);
