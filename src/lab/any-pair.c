/* The working for two shapes that need not be those of any lesson. */
#include "geometry/distance.h"
#include "lab/compose.h"
#include "lab/rebound.h"
#include "lab/shape-text.h"

/* Lessons have their round shape first, and call it A. */
static PmScene round_shape_first(const PmScene *scene)
{
    gboolean swap = scene->shapes[PM_GREEN].count > 1 && scene->shapes[PM_BLUE].count == 1;
    return (PmScene){.stage = PM_STAGE,
                     .shapes = {scene->shapes[swap], scene->shapes[!swap]},
                     .mistake = PM_NO_MISTAKE};
}

/* The lesson whose method suits the pair; none for a round shape and a polygon. */
static const PmLesson *lesson_for(const PmShape *green, const PmShape *blue)
{
    PmVec axes[PM_MAX_AXES];
    if (pm_separating_axes(green, blue, axes) == 0) /* no edges: circles, points or posts */
        return &pm_circles_lesson;
    if (green->count > 1)
        return green->kind == PM_SHAPE_BOX && blue->kind == PM_SHAPE_BOX ? &pm_boxes_lesson
                                                                         : &pm_polygons_lesson;
    return blue->kind == PM_SHAPE_SEGMENT ? &pm_circle_wall_lesson
           : blue->kind == PM_SHAPE_BOX   ? &pm_circle_box_lesson
                                          : NULL;
}

static void name_shapes(PmWorking *w, const PmScene *sorted)
{
    g_autofree char *green = pm_shape_print(&sorted->shapes[PM_GREEN]);
    g_autofree char *blue = pm_shape_print(&sorted->shapes[PM_BLUE]);
    pm_step(w, pm_format(w, _("Call “%s” A and “%s” B"), green, blue), NULL, NULL, NULL);
}

static void explain_edges(PmWorking *w, PmVec centre, const PmShape *polygon, gboolean inside)
{
    for (int i = 0; i < pm_shape_count_edges(polygon); i++) {
        PmSegment edge = pm_shape_edge(polygon, i);
        PmNearest nearest = pm_nearest_on_segment(centre, edge);
        pm_step(w,
                pm_format(w, _("The distance to the edge from %s to %s"), pm_pair(w, edge.a),
                          pm_pair(w, edge.b)),
                "d = |\\green{C} − P|",
                pm_format(w, "= |\\green{%s} − %s|", pm_pair(w, centre), pm_pair(w, nearest.point)),
                pm_equals(w, sqrt(nearest.distance_sq)))
            ->note = i == 0 ? _("C is A’s centre, and P is the edge’s point nearest to it.") : NULL;
    }
    pm_step(w,
            inside ? _("C is in or on the polygon, so the nearest edge is the way out")
                   : _("C is outside the polygon, so the nearest edge decides"),
            NULL, NULL, NULL);
}

static void explain_depth(PmWorking *w, PmContact contact)
{
    PmVec push = pm_scale(contact.normal, -contact.distance);
    pm_step(w, _("The distance is minus the shortest push p that gets the first shape clear"),
            "s = −|p|", pm_format(w, "= −|%s|", pm_pair(w, push)), pm_equals(w, contact.distance));
}

static void explain_distance(PmWorking *w, const PmScene *scene, PmContact contact)
{
    pm_compare(w, contact.distance, 0, contact.state);
    if (contact.state == PM_TOUCHING) {
        pm_step(w, _("The distance: there is no gap and no overlap"), NULL, NULL, "s = 0");
        return;
    }
    if (!contact.has_nearest) {
        explain_depth(w, contact);
        return;
    }
    const char *symbols = "s = |P − Q|";
    const char *numbers =
        pm_format(w, "= |%s − %s|", pm_pair(w, contact.on_first), pm_pair(w, contact.on_second));
    gboolean has_radius = FALSE;
    for (int which = 0; which < PM_N_SHAPES; which++) {
        if (scene->shapes[which].radius > 0) {
            has_radius = TRUE;
            symbols = pm_format(w, "%s − r_%c", symbols, "PQ"[which]);
            numbers = pm_format(w, "%s − %s", numbers, pm_num(w, scene->shapes[which].radius));
        }
    }
    pm_step(w, _("The distance, from the nearest points P and Q of the two shapes"), symbols,
            numbers, pm_equals(w, contact.distance))
        ->note = has_radius ? _("For a circle, take its centre and subtract its radius.") : NULL;
}

static void explain_still(const PmScene *scene, PmWorking *w)
{
    PmScene sorted = round_shape_first(scene);
    const PmShape *green = &sorted.shapes[PM_GREEN];
    const PmShape *blue = &sorted.shapes[PM_BLUE];
    const PmLesson *lesson = lesson_for(green, blue);
    PmContact contact = pm_collide(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE]);
    name_shapes(w, &sorted);
    if (lesson)
        lesson->explain(&sorted, w);
    else
        explain_edges(w, green->corners[0], blue, !contact.has_nearest);
    explain_distance(w, scene, contact);
    w->state = contact.state;
    w->verdict = pm_state_label(contact.state);
}

/* How near the paths of one shape's corners come to the other's edges. */
static double nearest_pass(const PmShape *moving, const PmShape *still, PmVec move)
{
    double least = INFINITY;
    for (int i = 0; i < moving->count; i++) {
        PmSegment path = {moving->corners[i], pm_add(moving->corners[i], move)};
        for (int j = 0; j < pm_shape_count_edges(still); j++)
            least = fmin(least, pm_segment_gap(path, pm_shape_edge(still, j)).distance);
    }
    return least - moving->radius - still->radius;
}

static void explain_miss(PmWorking *w, const PmScene *scene)
{
    const PmShape *first = &scene->shapes[PM_GREEN];
    const PmShape *second = &scene->shapes[PM_BLUE];
    double gap = fmin(nearest_pass(first, second, scene->move),
                      nearest_pass(second, first, pm_scale(scene->move, -1)));
    pm_step(w, _("The least distance between them on the whole way"), NULL,
            pm_format(w, "s_{\\min} %s", pm_equals(w, gap)), pm_compare(w, gap, 0, PM_APART));
}

static void explain_impact(PmWorking *w, const PmScene *scene, PmImpact impact)
{
    const char *result = pm_equals(w, impact.time);
    double closing = -pm_dot(scene->move, impact.normal);
    double gap = pm_shape_shadow(&scene->shapes[PM_GREEN], impact.normal).min -
                 pm_shape_shadow(&scene->shapes[PM_BLUE], impact.normal).max;
    if (impact.time > 0)
        pm_compare(w, impact.time, 0, PM_APART);
    /* At a graze the gap along the normal hardly closes, and dividing would tell nothing. */
    if (closing <= PM_TOUCH || fabs(gap / closing - impact.time) > PM_TOUCH) {
        pm_step(w, _("The move just grazes the other shape"), NULL, NULL,
                pm_format(w, "t %s", result));
        return;
    }
    pm_compare(w, closing, 0, PM_APART);
    pm_step(w, _("Sweeping each corner against each edge finds the first contact, and its normal"),
            NULL, NULL, pm_format(w, "n %s", pm_equals_pair(w, impact.normal)));
    pm_step(w, _("The time of impact"), "t = \\frac{h}{−m · n}",
            pm_format(w, "= \\frac{%s}{%s}", pm_num(w, gap), pm_num(w, closing)), result)
        ->note =
        _("h is the gap along n at the start, and the whole move would close −m · n of it.");
}

static void explain_moving(const PmScene *scene, PmWorking *w)
{
    explain_still(scene, w);
    PmImpact impact =
        pm_collide_moving(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE], scene->move);
    pm_step(w, _("The first shape moves by t · m, for t from 0 to 1"), NULL, NULL,
            pm_format(w, "m %s", pm_equals_pair(w, scene->move)));
    if (w->state != PM_APART)
        pm_step(w, _("They are in contact before the move begins"), NULL, NULL, "t = 0");
    else if (impact.hit)
        explain_impact(w, scene, impact);
    else
        explain_miss(w, scene);
    /* Translators: "Apart", "Touching" or "Overlapping"; then a number with its sign, "= 0.4". */
    w->verdict = impact.hit ? pm_format(w, _("%s at the start; first contact at t %s"), w->verdict,
                                        pm_equals_briefly(w, impact.time))
                            : _("Apart all the way");
}

PmWorking *pm_shapes_explain(const PmShape *first, const PmShape *second, const PmVec *move)
{
    PmScene scene = {.shapes = {*first, *second}, .move = move ? *move : pm_vec(0, 0)};
    return pm_compose(move ? explain_moving : explain_still, &scene);
}

static void explain_bouncing(const PmScene *scene, PmWorking *w)
{
    explain_moving(scene, w);
    double restitution = pm_scene_number(scene, &pm_restitution_parameter);
    PmRebound rebound = pm_collide_bouncing(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE],
                                            scene->move, restitution);
    if (!rebound.impact.hit)
        return;
    pm_step(w, _("The normal of the surface that it meets"), NULL, NULL,
            pm_format(w, "n %s", pm_equals_pair(w, rebound.impact.normal)));
    pm_steps_of_rebound(w, pm_shape_centre(&scene->shapes[PM_GREEN]), scene->move,
                        rebound.impact.normal, restitution);
}

PmWorking *pm_shapes_explain_bounce(const PmShape *first, const PmShape *second, PmVec move,
                                    double restitution)
{
    PmScene scene = {.lesson = &pm_bounce_lesson, .shapes = {*first, *second}, .move = move};
    pm_scene_set_number(&scene, &pm_restitution_parameter, restitution);
    return pm_compose(explain_bouncing, &scene);
}
