/* Point in a shape: it is inside a convex polygon when it is outside none of the edges. */
#include "lab/compose.h"

static void place(PmScene *scene, PmVec point)
{
    static const PmVec corners[] = {{6, 1}, {11, 4}, {9, 8}, {4, 8}, {2, 4}};
    scene->shapes[PM_GREEN] = pm_shape_point(point);
    pm_shape_polygon(&scene->shapes[PM_BLUE], corners, G_N_ELEMENTS(corners));
}

static void arrange(PmScene *scene)
{
    place(scene, pm_vec(5, 5));
}

static void arrange_in_corner(PmScene *scene)
{
    place(scene, pm_vec(10, 2));
}

/* Directed so that the outside is where the cross product is positive, whatever the winding. */
static PmSegment edge_of(const PmShape *polygon, int number)
{
    PmSegment edge = pm_shape_edge(polygon, number);
    return pm_cross(pm_sub(pm_shape_centre(polygon), edge.a), pm_sub(edge.b, edge.a)) > 0
               ? (PmSegment){edge.b, edge.a}
               : edge;
}

static double explain_edge(PmWorking *w, PmVec point, const PmShape *polygon, int number)
{
    PmSegment edge = edge_of(polygon, number);
    PmVec along = pm_sub(edge.b, edge.a);
    double side = pm_cross(pm_sub(point, edge.a), along);
    PmStep *step =
        pm_step(w, pm_format(w, _("Which side of edge %d is it on?"), number + 1),
                pm_format(w,
                          "s_{%d} = (\\green{A_x} − \\blue{S_x})(\\blue{F_y} − \\blue{S_y}) − "
                          "(\\green{A_y} − \\blue{S_y})(\\blue{F_x} − \\blue{S_x})",
                          number + 1),
                pm_format(w,
                          "= (\\green{%s} − \\blue{%s}) · (\\blue{%s} − \\blue{%s}) − (\\green{%s} "
                          "− \\blue{%s}) · (\\blue{%s} − \\blue{%s})",
                          pm_num(w, point.x), pm_term(w, edge.a.x), pm_num(w, edge.b.y),
                          pm_term(w, edge.a.y), pm_num(w, point.y), pm_term(w, edge.a.y),
                          pm_num(w, edge.b.x), pm_term(w, edge.a.x)),
                pm_equals(w, side));
    if (number == 0)
        step->note = _("The edge runs from S to F. This cross product is negative on its inner "
                       "side, and positive on its outer side.");
    PmVec outwards = pm_scale(pm_perpendicular(along), -1);
    pm_mark_label(w, PM_INK_BLUE, 0, pm_lerp(edge.a, edge.b, 0.5), outwards,
                  pm_format(w, "%d", number + 1));
    pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, PM_THICK | PM_IN_TURN, edge.a, edge.b);
    pm_mark(w, PM_MARK_LINE, PM_INK_TEXT, PM_THIN | PM_DASHED | PM_IN_TURN, edge.a, point);
    pm_mark_label(w, PM_INK_ACCENT, PM_IN_TURN, edge.a, outwards, "S");
    pm_mark_label(w, PM_INK_ACCENT, PM_IN_TURN, edge.b, outwards, "F");
    return side;
}

static void explain_ray(PmWorking *w, PmVec point, const PmShape *polygon)
{
    PmVec crossings[PM_MAX_CORNERS] = {{0, 0}};
    int count = 0;
    for (int i = 0; i < pm_shape_count_edges(polygon); i++) {
        PmSegment edge = pm_shape_edge(polygon, i);
        if ((edge.a.y > point.y) == (edge.b.y > point.y))
            continue;
        crossings[count] = pm_lerp(edge.a, edge.b, (point.y - edge.a.y) / (edge.b.y - edge.a.y));
        count += crossings[count].x > point.x;
    }
    pm_step(w, _("Another way: count the edges that a ray to the right crosses"), NULL, NULL,
            pm_format(w, "k = %d", count))
        ->note = _("An odd count means inside, even in a shape with dents. On the outline the "
                   "count can’t tell.");
    PmBox box = pm_shape_bounds(polygon);
    pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, PM_THIN, point,
            pm_vec(fmax(point.x, box.max.x) + (box.max.x - box.min.x) / 8, point.y));
    for (int i = 0; i < count; i++)
        pm_mark(w, PM_MARK_DOT, PM_INK_ACCENT, 0, crossings[i], crossings[i]);
}

static const char *verdict_for(PmContactState state)
{
    return state == PM_APART      ? _("Outside")
           : state == PM_TOUCHING ? _("On the outline")
                                  : _("Inside");
}

static void explain_box(PmWorking *w, const PmScene *scene)
{
    PmVec point = scene->shapes[PM_GREEN].corners[0];
    PmBox bounds = pm_shape_bounds(&scene->shapes[PM_BLUE]);
    PmShape box = pm_shape_box(bounds);
    PmContactState state = pm_collide(&scene->shapes[PM_GREEN], &box).state;
    pm_step(w, _("Test only the bounding box"),
            "x_{\\min} ≤ \\green{A_x} ≤ x_{\\max} \\quad y_{\\min} ≤ \\green{A_y} ≤ y_{\\max}",
            pm_format(w, "%s ≤ \\green{%s} ≤ %s \\quad %s ≤ \\green{%s} ≤ %s",
                      pm_num(w, bounds.min.x), pm_num(w, point.x), pm_num(w, bounds.max.x),
                      pm_num(w, bounds.min.y), pm_num(w, point.y), pm_num(w, bounds.max.y)),
            pm_answer(w, state != PM_APART));
    pm_mark_shape(w, PM_INK_WRONG, PM_HOLLOW | PM_DASHED, &box);
    pm_conclude_wrongly(
        w, verdict_for(state), state != w->state,
        _("The box has corners that the shape doesn’t fill. It can only rule a point out."));
}

static void explain(const PmScene *scene, PmWorking *w)
{
    const PmShape *polygon = &scene->shapes[PM_BLUE];
    PmVec point = scene->shapes[PM_GREEN].corners[0];
    pm_begin(w, scene, pm_collide(&scene->shapes[PM_GREEN], polygon).state);
    w->verdict = verdict_for(w->state);

    double most = -INFINITY;
    for (int i = 0; i < pm_shape_count_edges(polygon); i++)
        most = fmax(most, explain_edge(w, point, polygon, i));
    pm_step_following(w, _("Is it on the inner side of every edge?"), "s_{\\max} ≤ 0", NULL,
                      pm_format(w, "%s \\quad %s", pm_compare(w, most, 0, w->state),
                                pm_answer(w, w->state != PM_APART)));
    explain_ray(w, point, polygon);
    if (scene->mistake != PM_NO_MISTAKE)
        explain_box(w, scene);
}

static const PmMistake mistakes[] = {
    {"box-only", N_("Testing only the bounding box"), arrange_in_corner}};

const PmLesson pm_point_in_shape_lesson = {
    .id = "point-in-shape",
    .title = N_("Point in a Shape"),
    .summary = N_("A point is inside a convex shape when it is on the inner side of every edge."),
    .n_mistakes = G_N_ELEMENTS(mistakes),
    .mistakes = mistakes,
    .arrange = arrange,
    .explain = explain,
};
