/* Circle and box: clamping the centre gives the box's nearest point. */
#include "lab/compose.h"

static void arrange(PmScene *scene)
{
    scene->shapes[PM_GREEN] = pm_shape_circle(pm_vec(3, 6), 2);
    scene->shapes[PM_BLUE] = pm_shape_box((PmBox){{6, 1}, {11, 4}});
}

static void clamp_step(PmWorking *w, const char *title, int axis, double centre, PmInterval range,
                       double clamped)
{
    char name = "xy"[axis];
    pm_step(w, title,
            pm_format(w, "P_%c = \\clamp(\\green{C_%c}, \\blue{%c}, \\blue{%c + %c})", name, name,
                      name, name, "wh"[axis]),
            pm_format(w, "= \\clamp(\\green{%s}, \\blue{%s}, \\blue{%s})", pm_num(w, centre),
                      pm_num(w, range.min), pm_num(w, range.max)),
            pm_equals(w, clamped));
}

static void explain(const PmScene *scene, PmWorking *w)
{
    const PmShape *circle = &scene->shapes[PM_GREEN];
    PmVec centre = circle->corners[0];
    PmBox box = pm_shape_bounds(&scene->shapes[PM_BLUE]);
    PmVec nearest = pm_box_clamp(box, centre);
    PmVec half_way = {nearest.x, centre.y};
    PmVec behind = pm_sub(nearest, centre);
    PmContactState state = pm_collide(circle, &scene->shapes[PM_BLUE]).state;
    pm_begin(w, scene, state);
    pm_mark_point(w, PM_INK_GREEN, centre, pm_sub(pm_perpendicular(behind), behind), "C");
    pm_mark_point(w, PM_INK_BLUE, box.min, pm_vec(1, 1), "(x, y)");
    pm_mark_label(w, PM_INK_BLUE, 0, pm_vec((box.min.x + box.max.x) / 2, box.max.y), pm_vec(0, 1),
                  "w");
    pm_mark_label(w, PM_INK_BLUE, 0, pm_vec(box.max.x, (box.min.y + box.max.y) / 2), pm_vec(1, 0),
                  "h");

    clamp_step(w, _("Clamp the centre’s x to the box"), 0, centre.x,
               (PmInterval){box.min.x, box.max.x}, nearest.x);
    pm_mark(w, PM_MARK_X_INTERVAL, PM_INK_BLUE, 0, box.min, box.max);
    pm_mark(w, PM_MARK_ARROW, PM_INK_TEXT, PM_DASHED, centre, half_way);

    clamp_step(w, _("Clamp the centre’s y to the box"), 1, centre.y,
               (PmInterval){box.min.y, box.max.y}, nearest.y);
    pm_mark(w, PM_MARK_Y_INTERVAL, PM_INK_BLUE, 0, box.min, box.max);
    pm_mark(w, PM_MARK_ARROW, PM_INK_TEXT, PM_DASHED, half_way, nearest);
    pm_mark_point(w, PM_INK_ACCENT, nearest, pm_vec_is_zero(behind) ? pm_vec(0, 1) : behind, "P");

    /* A centre in the box is at distance 0 however deep it lies, so there is nothing to compare. */
    if (pm_vec_is_zero(behind) && circle->radius <= PM_TOUCH)
        pm_step(w, _("Clamping left the point where it was, so it is in the box or on its edge"),
                "P = \\green{C}", NULL, pm_format(w, "\\text{%s}", w->verdict))
            ->tells = TRUE;
    else
        pm_steps_from_nearest(w, circle, nearest);
}

const PmLesson pm_circle_box_lesson = {
    .id = "circle-box",
    .title = N_("Circle and Box"),
    .summary = N_("Clamping the centre to the box gives the box’s nearest point."),
    .arrange = arrange,
    .explain = explain,
};
