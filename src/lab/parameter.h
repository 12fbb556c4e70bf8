/* A number or an arrow that a lesson's scenes have besides their shapes. From this description come
 * its field, slider or handle in the window, and its key in scene files. */
#pragma once

#include "geometry/shapes.h"

typedef enum {
    PM_PARAMETER_NUMBER,
    PM_PARAMETER_WHOLE,
    PM_PARAMETER_ARROW, /* from a shape's centre; its tip can be dragged */
} PmParameterType;

typedef struct {
    PmParameterType type;
    const char *key;
    const char *label;               /* marked with N_() */
    const char *symbol;              /* of a number, as the working has it; or NULL */
    double usual, least, most, step; /* of a number; `step` is its slider's */
    int shape;                       /* that an arrow belongs to */
    gboolean optional;               /* in files: a release has written its lesson without it */
} PmParameter;

enum { PM_MOST_PARAMETERS = 6 };
#define PM_PARAMETERS(...) ((const PmParameter *const[]){__VA_ARGS__, NULL})

/* The move of the first shape. So many lessons have it that it is a field of the scene. */
extern const PmParameter pm_move_parameter;

gboolean pm_parameter_allows(const PmParameter *parameter, double number);
