/* The lessons. Each is a file in lab/lessons/ and a line in one table. */
#pragma once

#include "lab/scene.h"
#include "lab/working.h"

typedef struct {
    const char *id;
    const char *title;               /* marked with N_() */
    void (*arrange)(PmScene *scene); /* sets up a case on which it differs from the right method */
} PmMistake;

struct PmLesson {
    const char *id;
    const char *title, *summary; /* marked with N_() */
    gboolean has_move, has_many_walls, has_run_mode;
    int n_mistakes;
    const PmMistake *mistakes;
    void (*arrange)(PmScene *scene); /* the shapes that it opens with */
    void (*explain)(const PmScene *scene, PmWorking *working);
};

/* In order: "boxes", "circles", "circle-wall", "circle-box", "polygons", "moving", "many-walls". */
enum { PM_N_LESSONS = 7 };
const PmLesson *pm_lesson_get(int number);
/* NULL for an unknown id. */
const PmLesson *pm_lesson_find(const char *id);

enum { PM_FEWEST_LESSON_WALLS = 10, PM_MOST_LESSON_WALLS = 2000 };

/* The scene that the lesson opens with. */
PmScene pm_scene_new(const PmLesson *lesson);

/* The contact of a circle with a wall `wall_width` wide in a maze, with the maze's own numbers. The
 * wall's half width is added to the radius, as the game does it. */
PmScene pm_scene_from_bump(PmVec centre, double radius, PmSegment wall, double wall_width);

PmWorking *pm_scene_explain(const PmScene *scene);

/* The working for any two shapes, by the lesson that fits them best. `move` may be NULL. */
PmWorking *pm_shapes_explain(const PmShape *first, const PmShape *second, const PmVec *move);
