/* A small random generator (the SplitMix64 recurrence). A seed gives the same numbers on every
 * machine and in every release, so nothing here may ever change. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 state;
} PmRandom;

static inline PmRandom pm_random_seeded(guint64 seed)
{
    return (PmRandom){seed};
}

static inline guint64 pm_random_next(PmRandom *random)
{
    guint64 z = random->state += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

/* A whole number in 0…count−1, each exactly as likely as the others. */
static inline guint32 pm_random_below(PmRandom *random, guint32 count)
{
    for (;;) {
        guint64 product = (pm_random_next(random) >> 32) * count;
        guint32 low = (guint32)product;
        if (low >= count || low >= (0U - count) % count)
            return (guint32)(product >> 32);
    }
}

/* A number from `low` up to, but without, `high`. */
double pm_random_range(PmRandom *random, double low, double high);
