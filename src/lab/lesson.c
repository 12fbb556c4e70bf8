#include "lab/compose.h"

#include "geometry/distance.h"

static const PmLesson *const lessons[PM_N_LESSONS] = {
    &pm_boxes_lesson,    &pm_circles_lesson, &pm_circle_wall_lesson, &pm_circle_box_lesson,
    &pm_polygons_lesson, &pm_moving_lesson,  &pm_many_walls_lesson,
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

PmScene pm_scene_new(const PmLesson *lesson)
{
    PmScene scene = {lesson, PM_STAGE, .mistake = PM_NO_MISTAKE};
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

PmWorking *pm_scene_explain(const PmScene *scene)
{
    return pm_compose(scene->lesson->explain, scene);
}

gboolean pm_scene_equal(const PmScene *a, const PmScene *b)
{
    gboolean equal = a->lesson == b->lesson && pm_vec_equal(a->stage.min, b->stage.min) &&
                     pm_vec_equal(a->stage.max, b->stage.max) && pm_vec_equal(a->move, b->move) &&
                     a->wall_count == b->wall_count && a->mistake == b->mistake;
    for (int which = 0; equal && which < PM_N_SHAPES; which++) {
        const PmShape *first = &a->shapes[which];
        const PmShape *second = &b->shapes[which];
        equal = first->count == second->count && first->radius == second->radius;
        for (int i = 0; equal && i < first->count; i++)
            equal = pm_vec_equal(first->corners[i], second->corners[i]);
    }
    return equal;
}
