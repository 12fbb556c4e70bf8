#include "lab/compose.h"

#include "geometry/distance.h"
#include "lab/rebound.h"

enum { USUAL_FRAMES = 20 };

static const PmLesson *const lessons[PM_N_LESSONS] = {
    &pm_boxes_lesson,    &pm_circles_lesson,        &pm_circle_wall_lesson, &pm_circle_box_lesson,
    &pm_polygons_lesson, &pm_moving_lesson,         &pm_many_walls_lesson,  &pm_bounce_lesson,
    &pm_balls_lesson,    &pm_point_in_shape_lesson, &pm_segments_lesson,    &pm_rays_lesson,
};

const PmLesson *pm_lesson_get(int number)
{
    g_return_val_if_fail(number >= 0 && number < PM_N_LESSONS, NULL);
    return lessons[number];
}

const PmLesson *pm_lesson_find(const char *id)
{
    for (int i = 0; i < PM_N_LESSONS; i++)
        if (g_ascii_strcasecmp(lessons[i]->id, id) == 0)
            return lessons[i];
    return NULL;
}

const PmParameter *pm_lesson_parameter(const PmLesson *lesson, int number)
{
    for (int i = 0; lesson->parameters && lesson->parameters[i]; i++)
        if (i == number)
            return lesson->parameters[i];
    return NULL;
}

static int number_of(const PmLesson *lesson, const PmParameter *parameter)
{
    for (int i = 0; i < PM_MOST_PARAMETERS && pm_lesson_parameter(lesson, i); i++)
        if (lesson->parameters[i] == parameter)
            return i;
    return -1;
}

gboolean pm_lesson_has(const PmLesson *lesson, const PmParameter *parameter)
{
    return number_of(lesson, parameter) >= 0;
}

PmVec pm_scene_arrow(const PmScene *scene, const PmParameter *parameter)
{
    if (parameter == &pm_move_parameter)
        return scene->move;
    int number = number_of(scene->lesson, parameter);
    g_return_val_if_fail(number >= 0, pm_vec(0, 0));
    return scene->values[number];
}

void pm_scene_set_arrow(PmScene *scene, const PmParameter *parameter, PmVec arrow)
{
    int number = number_of(scene->lesson, parameter);
    g_return_if_fail(number >= 0);
    *(parameter == &pm_move_parameter ? &scene->move : &scene->values[number]) = arrow;
}

double pm_scene_number(const PmScene *scene, const PmParameter *parameter)
{
    return pm_scene_arrow(scene, parameter).x;
}

void pm_scene_set_number(PmScene *scene, const PmParameter *parameter, double number)
{
    pm_scene_set_arrow(scene, parameter, pm_vec(number, 0));
}

PmScene pm_scene_new(const PmLesson *lesson)
{
    PmScene scene = {lesson, PM_STAGE, .mistake = PM_NO_MISTAKE};
    const PmParameter *parameter;
    for (int i = 0; (parameter = pm_lesson_parameter(lesson, i)); i++)
        pm_scene_set_number(&scene, parameter, parameter->usual);
    lesson->arrange(&scene);
    return scene;
}

PmScene pm_scene_from_bump(PmVec centre, double radius, PmSegment wall, double wall_width)
{
    PmScene scene = pm_scene_new(&pm_circle_wall_lesson);
    radius += wall_width / 2;
    scene.shapes[PM_GREEN] = pm_shape_circle(centre, radius);
    scene.shapes[PM_BLUE] = pm_shape_segment(wall);
    /* The whole wall, unless the circle would then be a speck. */
    pm_segment_clip(&wall, pm_box_around(centre, 10 * radius));
    scene.stage =
        pm_box_grow(pm_box_union(pm_segment_box(wall), pm_box_around(centre, radius)), 2 * radius);
    return scene;
}

PmScene pm_scene_from_bounce(PmVec centre, double radius, PmVec post, double post_radius,
                             PmVec move)
{
    PmScene scene = pm_scene_new(&pm_bounce_lesson);
    radius += post_radius;
    scene.move = pm_scale(pm_unit(move), 3 * radius);
    scene.shapes[PM_GREEN] = pm_shape_circle(pm_advance(centre, scene.move, -0.5), radius);
    scene.shapes[PM_BLUE] = pm_shape_segment((PmSegment){post, post});
    scene.stage = pm_box_around(centre, 4 * radius);
    pm_scene_set_number(&scene, &pm_restitution_parameter, 1);
    return scene;
}

PmWorking *pm_scene_explain(const PmScene *scene)
{
    return pm_compose(scene->lesson->explain, scene);
}

double pm_scene_duration(const PmScene *scene)
{
    const PmLessonMotion *motion = scene->lesson->motion;
    return !motion ? 0 : motion->duration ? motion->duration(scene) : 1;
}

double pm_scene_frame(const PmScene *scene)
{
    const PmLessonMotion *motion = scene->lesson->motion;
    return motion && motion->frame ? motion->frame(scene) : pm_scene_duration(scene) / USUAL_FRAMES;
}

void pm_scene_mark_time(const PmScene *scene, double time, PmWorking *working)
{
    if (!scene->lesson->motion || time <= 0)
        return;
    guint first = working->marks->len;
    scene->lesson->motion->mark(scene, time, working);
    for (guint i = first; i < working->marks->len; i++)
        g_array_index(working->marks, PmMark, i).step = -1;
}

gboolean pm_scene_equal(const PmScene *a, const PmScene *b)
{
    gboolean equal = a->lesson == b->lesson && pm_vec_equal(a->stage.min, b->stage.min) &&
                     pm_vec_equal(a->stage.max, b->stage.max) && pm_vec_equal(a->move, b->move) &&
                     a->mistake == b->mistake;
    for (int i = 0; equal && i < PM_MOST_PARAMETERS; i++)
        equal = pm_vec_equal(a->values[i], b->values[i]);
    for (int which = 0; equal && which < PM_N_SHAPES; which++) {
        const PmShape *first = &a->shapes[which];
        const PmShape *second = &b->shapes[which];
        equal = first->count == second->count && first->radius == second->radius;
        for (int i = 0; equal && i < first->count; i++)
            equal = pm_vec_equal(first->corners[i], second->corners[i]);
    }
    return equal;
}
