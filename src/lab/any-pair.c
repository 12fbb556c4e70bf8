/* The working for two shapes that need not be those of any lesson. */
#include "lab/compose.h"

/* The lesson whose method suits the pair, with a round shape first if there is one. */
static const PmLesson *lesson_for(const PmShape *green, const PmShape *blue)
{
    if (green->count > 1)
        return green->kind == PM_SHAPE_BOX && blue->kind == PM_SHAPE_BOX ? &pm_boxes_lesson
                                                                         : &pm_polygons_lesson;
    if (blue->count == 1)
        return &pm_circles_lesson;
    return blue->kind == PM_SHAPE_SEGMENT ? &pm_circle_wall_lesson
           : blue->kind == PM_SHAPE_BOX   ? &pm_circle_box_lesson
                                          : NULL;
}

static void explain_distance(PmWorking *w, const PmScene *scene, PmContact contact)
{
    double radii = scene->shapes[PM_GREEN].radius + scene->shapes[PM_BLUE].radius;
    const char *result = pm_format(w, "s %s", pm_equals(w, contact.distance));
    pm_compare(w, contact.distance, 0, contact.state);
    if (!contact.has_nearest) {
        pm_step(w, _("The shortest push that parts them, as a negative distance"), NULL,
                pm_format(w, "n %s", pm_equals_pair(w, contact.normal)), result);
        return;
    }
    const char *numbers =
        pm_format(w, "s = |%s − %s|", pm_pair(w, contact.on_first), pm_pair(w, contact.on_second));
    pm_step(w, _("The distance, from the nearest points"),
            radii > 0 ? "s = |P − Q| − r" : "s = |P − Q|",
            radii > 0 ? pm_format(w, "%s − %s", numbers, pm_num(w, radii)) : numbers, result);
}

static void explain_still(const PmScene *scene, PmWorking *w)
{
    gboolean swap = scene->shapes[PM_GREEN].count > 1 && scene->shapes[PM_BLUE].count == 1;
    PmScene sorted = {.shapes = {scene->shapes[swap], scene->shapes[!swap]},
                      .mistake = PM_NO_MISTAKE};
    const PmLesson *lesson = lesson_for(&sorted.shapes[PM_GREEN], &sorted.shapes[PM_BLUE]);
    PmContact contact = pm_collide(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE]);
    if (lesson)
        lesson->explain(&sorted, w);
    explain_distance(w, scene, contact);
    w->state = contact.state;
    w->verdict = pm_state_label(contact.state);
}

static void explain_moving(const PmScene *scene, PmWorking *w)
{
    explain_still(scene, w);
    PmImpact impact =
        pm_collide_moving(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE], scene->move);
    const char *result = impact.hit ? pm_format(w, "t %s", pm_equals(w, impact.time))
                                    : pm_format(w, "\\text{%s}", _("No contact on the way"));
    pm_step(
        w, _("Sweep each corner against each edge of the other shape; the earliest contact counts"),
        "0 ≤ t ≤ 1", pm_format(w, "m = %s", pm_pair(w, scene->move)), result);
}

PmWorking *pm_shapes_explain(const PmShape *first, const PmShape *second, const PmVec *move)
{
    PmScene scene = {.shapes = {*first, *second}, .move = move ? *move : pm_vec(0, 0)};
    return pm_compose(move ? explain_moving : explain_still, &scene);
}
