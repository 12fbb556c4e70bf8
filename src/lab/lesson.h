/* The lessons. Each is a file in lab/lessons/ and a line in one table. */
#pragma once

#include "lab/rain.h"
#include "lab/scene.h"
#include "lab/working.h"

typedef struct {
    const char *id;
    const char *title;               /* marked with N_() */
    void (*arrange)(PmScene *scene); /* sets up a case on which it differs from the right method */
} PmMistake;

/* What happens in a scene as time passes from 0. */
typedef struct {
    double (*duration)(const PmScene *scene); /* NULL for 1 */
    double (*frame)(const PmScene *scene);    /* one step; NULL for a twentieth of the whole */
    /* Adds the marks, and maybe a caption, for a time after 0 to the scene's working. */
    void (*mark)(const PmScene *scene, double time, PmWorking *working);
} PmLessonMotion;

struct PmLesson {
    const char *id;
    const char *title, *summary;          /* marked with N_() */
    const PmParameter *const *parameters; /* from PM_PARAMETERS(), or NULL */
    const PmLessonMotion *motion;         /* or NULL */
    /* Unless it is NULL, the lesson has a Run mode, from which this takes the scene. */
    void (*run)(const PmRain *rain, PmScene *scene);
    gboolean fills_stage;                /* it draws all over PM_STAGE, whatever its shapes */
    PmBox (*room)(const PmScene *scene); /* that it needs besides its shapes and arrows; or NULL */
    int n_mistakes;
    const PmMistake *mistakes;
    void (*arrange)(PmScene *scene); /* the shapes that it opens with */
    void (*explain)(const PmScene *scene, PmWorking *working);
};

/* In order: "boxes", "circles", "circle-wall", "circle-box", "polygons", "moving", "many-walls",
 * "bounce", "balls", "point-in-shape", "segments", "rays". */
enum { PM_N_LESSONS = 12 };
const PmLesson *pm_lesson_get(int number);
/* NULL for an unknown id. */
const PmLesson *pm_lesson_find(const char *id);

/* NULL past the last. */
const PmParameter *pm_lesson_parameter(const PmLesson *lesson, int number);
gboolean pm_lesson_has(const PmLesson *lesson, const PmParameter *parameter);

/* The scene that the lesson opens with. */
PmScene pm_scene_new(const PmLesson *lesson);

/* The contact of a circle with a wall `wall_width` wide in a maze, with the maze's own numbers. The
 * wall's half width is added to the radius, as the game does it. */
PmScene pm_scene_from_bump(PmVec centre, double radius, PmSegment wall, double wall_width);
/* The same for a bounce off a round post, from a little before the contact. Only the direction of
 * `move` counts. */
PmScene pm_scene_from_bounce(PmVec centre, double radius, PmVec post, double post_radius,
                             PmVec move);

PmWorking *pm_scene_explain(const PmScene *scene);

/* Both are 0 in a lesson without motion. */
double pm_scene_duration(const PmScene *scene);
double pm_scene_frame(const PmScene *scene);
/* Adds to the scene's working how things stand at a time. Those marks belong to no step. */
void pm_scene_mark_time(const PmScene *scene, double time, PmWorking *working);

/* The working for any two shapes, by the lesson that fits them best. `move` may be NULL. */
PmWorking *pm_shapes_explain(const PmShape *first, const PmShape *second, const PmVec *move);
/* The same, and on to the velocity with which the first shape bounces off the second. */
PmWorking *pm_shapes_explain_bounce(const PmShape *first, const PmShape *second, PmVec move,
                                    double restitution);
