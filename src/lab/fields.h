/* A scene as the numbers that can be typed or read aloud. */
#pragma once

#include "lab/lesson.h"

/* The first two are the shapes, PM_GREEN and PM_BLUE. Each parameter is a group after them. */
enum { PM_N_GROUPS = PM_N_SHAPES + PM_MOST_PARAMETERS };

typedef enum {
    PM_FIELD_X, /* with y: a box's least corner, or a centre, or an arrow */
    PM_FIELD_Y,
    PM_FIELD_WIDTH,
    PM_FIELD_HEIGHT,
    PM_FIELD_RADIUS,
    PM_FIELD_START_X,
    PM_FIELD_START_Y,
    PM_FIELD_END_X,
    PM_FIELD_END_Y,
    PM_FIELD_SIZE,   /* from a polygon's centre to its first corner */
    PM_FIELD_ANGLE,  /* of that corner, in degrees from +x towards +y */
    PM_FIELD_NUMBER, /* a parameter that is one */
} PmFieldKind;

typedef struct {
    int group;
    PmFieldKind kind;
    const PmParameter *parameter; /* NULL for a shape's */
} PmField;

enum { PM_MOST_FIELDS = 4 };

/* Returns how many there are: 0 for a group that the lesson doesn't have. */
int pm_fields_list(const PmScene *scene, int group, PmField fields[PM_MOST_FIELDS]);

double pm_field_get(const PmScene *scene, PmField field);
/* Leaves the scene alone and returns FALSE for a value that the field can't have. */
gboolean pm_field_set(PmScene *scene, PmField field, double value);

/* Translated: "A", "w", "A width", and a sentence on what the field takes. */
const char *pm_field_title(PmField field);
const char *pm_field_symbol(PmField field);
char *pm_field_name(PmField field);
char *pm_field_advice(PmField field);
/* Rounded for show, so never to be read back. */
char *pm_field_text(const PmScene *scene, PmField field);

/* "Box A: x 100, y 80, width 100, height 100. Box B: …" */
char *pm_scene_describe(const PmScene *scene);
