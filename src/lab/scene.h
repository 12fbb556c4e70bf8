/* What stands on the lab's stage. A scene is a plain value: copy it to keep it for undo. */
#pragma once

#include "geometry/collide.h"
#include "lab/parameter.h"

typedef struct PmLesson PmLesson;

/* The part of the plane in which lessons set their shapes. The numbers are the same whether y is
 * drawn down or up; only the picture flips. */
#define PM_STAGE ((PmBox){{0, 0}, {600, 400}})

enum { PM_GREEN, PM_BLUE, PM_N_SHAPES };
enum { PM_NO_MISTAKE = -1 };

typedef struct {
    const PmLesson *lesson;
    PmBox stage; /* the part of the plane on show: PM_STAGE, unless the scene came from a maze */
    /* Their kinds are the lesson's. A lesson that needs only one leaves the second unset. */
    PmShape shapes[PM_N_SHAPES];
    PmVec move;                       /* of the green shape, in lessons that have one */
    PmVec values[PM_MOST_PARAMETERS]; /* private: of the lesson's other parameters */
    int mistake; /* which of the lesson's mistakes is shown beside the right method */
    /* What its file held that this version doesn't know, or NULL. Interned, so that the scene stays
     * a plain value. */
    const char *unknown_keys;
} PmScene;

gboolean pm_scene_equal(const PmScene *a, const PmScene *b);

static inline int pm_scene_count_shapes(const PmScene *scene)
{
    return scene->shapes[PM_BLUE].count > 0 ? PM_N_SHAPES : 1;
}

/* The parameter must be one of the lesson's. */
double pm_scene_number(const PmScene *scene, const PmParameter *parameter);
PmVec pm_scene_arrow(const PmScene *scene, const PmParameter *parameter);
void pm_scene_set_number(PmScene *scene, const PmParameter *parameter, double number);
void pm_scene_set_arrow(PmScene *scene, const PmParameter *parameter, PmVec arrow);
