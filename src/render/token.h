/* Who the player is, in a maze that has no figure of its own: a living pentagon, or the knight. */
#pragma once

#include "geometry/shapes.h"
#include "render/palette.h"

typedef enum {
    PM_TOKEN_BLUE,
    PM_TOKEN_GREEN,
    PM_TOKEN_YELLOW,
    PM_TOKEN_ORANGE,
    PM_TOKEN_RED,
    PM_TOKEN_PINK,
    PM_TOKEN_PURPLE,
    PM_TOKEN_KNIGHT,
} PmToken;
enum { PM_N_TOKENS = PM_TOKEN_KNIGHT + 1 };

/* "blue" and so on, as in the settings. An unknown key is blue. */
const char *pm_token_key(PmToken token);
PmToken pm_token_parse(const char *key);
/* Translated. */
const char *pm_token_label(PmToken token);

/* The palette with the token, its trail and its start in that colour. */
PmPalette pm_token_palette(const PmPalette *palette, PmToken token);

/* All zero but the angle is at rest, looking at the viewer. */
typedef struct {
    double angle; /* where one corner points */
    PmVec gaze;   /* no longer than 1 */
    PmVec squash; /* towards what it ran into; 1 long at its flattest */
    enum { PM_MOOD_CALM, PM_MOOD_BLINKING, PM_MOOD_STARTLED, PM_MOOD_GLAD } mood;
} PmExpression;

/* From far away it has no face. */
void pm_paint_living_token(cairo_t *cr, PmVec centre, double radius, PmExpression expression,
                           const PmPalette *palette);
