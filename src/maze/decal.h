/* What is put on a maze only to be looked at: a sticker, a label, or a picture to trace. It never
 * changes play, the verdict or the fingerprint. */
#pragma once

#include "geometry/shapes.h"
#include "maze/hue.h"
#include "maze/image.h"

enum { PM_MAX_DECALS = 500, PM_LONGEST_LABEL = 200 /* characters */ };
#define PM_SMALLEST_DECAL 0.001

typedef enum {
    PM_DECAL_STICKER,
    PM_DECAL_LABEL,
    PM_DECAL_TRACING, /* shows only in the editor */
} PmDecalType;
enum { PM_N_DECAL_TYPES = PM_DECAL_TRACING + 1 };

typedef struct {
    PmDecalType type;
    PmVec centre;
    double size;       /* a picture's height, or that of a label's type */
    double angle;      /* in degrees, clockwise */
    gboolean mirrored; /* a picture's left and right */
    char *text;        /* a label's words, or a built-in sticker's id; NULL with an image */
    PmImage *image;    /* the user's own picture, or NULL */
    gboolean coloured; /* a label has `hue`, and not the theme's colour for text */
    PmHue hue;
} PmDecal;

/* An array of PmDecal that clears what is removed from it. */
GArray *pm_decal_array_new(void);
/* Appends a copy, and returns that. It is valid until the array next changes. */
PmDecal *pm_decals_add(GArray *decals, const PmDecal *decal);
void pm_decals_add_all(GArray *decals, const GArray *others);
gboolean pm_decals_equal(const GArray *a, const GArray *b);
/* The number of the first of that type, or -1. */
int pm_decals_find(const GArray *decals, PmDecalType type);

/* Turns, sizes and mirrors it about its centre as a change that takes the axes to these does. A
 * label is never mirrored or stood on its head by a flip. */
void pm_decal_reshape(PmDecal *decal, PmVec x_axis, PmVec y_axis);

void pm_decal_clear(PmDecal *decal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmDecal, pm_decal_clear)
