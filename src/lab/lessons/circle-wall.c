/* Circle and wall: the wall's nearest point, found by minimising a parabola and clamping. */
#include "geometry/distance.h"
#include "lab/compose.h"

enum { UNCLAMPED, ZERO_LENGTH };

static void place(PmScene *scene, PmVec centre, PmVec start, PmVec finish)
{
    scene->shapes[PM_GREEN] = pm_shape_circle(centre, 2);
    scene->shapes[PM_BLUE] = pm_shape_segment((PmSegment){start, finish});
}

static void arrange(PmScene *scene)
{
    place(scene, pm_vec(5, 4), pm_vec(2, 8), pm_vec(12, 3));
}

static void arrange_past_the_end(PmScene *scene)
{
    place(scene, pm_vec(10, 3), pm_vec(2, 7), pm_vec(6, 5));
}

static void arrange_post(PmScene *scene)
{
    place(scene, pm_vec(5, 4), pm_vec(6, 5), pm_vec(6, 5));
}

static void explain_unclamped(PmWorking *w, const PmShape *circle, PmSegment wall,
                              PmNearest nearest)
{
    PmVec centre = circle->corners[0];
    PmVec point = pm_lerp(wall.a, wall.b, nearest.free_t);
    double distance_sq = pm_length_sq(pm_sub(centre, point));
    PmContactState state = pm_reach_state(distance_sq, circle->radius);
    pm_step_following(w, _("Use t without clamping it"), "|\\green{C} − P(t_0)|^2 ≤ \\green{r}^2",
                      pm_format(w, "|\\green{%s} − %s|^2 ≤ \\green{%s}^2", pm_pair(w, centre),
                                pm_pair(w, point), pm_num(w, circle->radius)),
                      pm_compare(w, distance_sq, circle->radius * circle->radius, state));
    pm_mark(w, PM_MARK_LINE, PM_INK_WRONG, PM_DASHED, nearest.point, point);
    pm_mark(w, PM_MARK_LINE, PM_INK_WRONG, 0, centre, point);
    pm_mark(w, PM_MARK_DOT, PM_INK_WRONG, 0, point, point);
    pm_conclude_wrongly(
        w, pm_state_label(state), state != w->state,
        _("That measures to the endless line, so the circle hits a wall that isn’t there."));
}

static void explain_zero_length(PmWorking *w, PmSegment wall, PmNearest nearest, double along)
{
    double length_sq = pm_length_sq(pm_sub(wall.b, wall.a));
    gboolean fails = length_sq == 0;
    pm_step(w, _("Divide without looking at the wall’s length"), NULL,
            pm_format(w, "t_0 = \\frac{%s}{%s}", pm_num(w, along), pm_num(w, length_sq)),
            fails ? pm_format(w, "= \\text{%s}", _("not a number")) : pm_equals(w, nearest.free_t));
    pm_mark(w, PM_MARK_DOT, PM_INK_WRONG, PM_IN_TURN, wall.a, wall.a);
    pm_conclude_wrongly(w, fails ? _("No hit") : w->verdict, fails && w->state != PM_APART,
                        _("If S = F this is 0 ÷ 0. Every comparison with its result is false, so "
                          "the circle passes through."));
}

static void explain_minimum(PmWorking *w, const PmShape *circle, PmSegment wall, PmNearest nearest)
{
    PmVec along = pm_sub(wall.b, wall.a);
    PmVec offset = pm_sub(circle->corners[0], wall.a);
    const char *title = _("The t where the squared distance is least");
    if (pm_vec_is_zero(along)) {
        pm_step(w, title, "\\blue{F} = \\blue{S}", NULL, "t_0 = 0")->note =
            _("A wall of no length is a post. Any t gives the same point, so there is no need to "
              "divide.");
        return;
    }
    pm_step(w, title,
            "t_0 = \\frac{(\\green{C} − \\blue{S}) · (\\blue{F} − \\blue{S})}{|\\blue{F} − "
            "\\blue{S}|^2}",
            pm_format(w, "= \\frac{%s · %s + %s · %s}{%s^2 + %s^2}", pm_term(w, offset.x),
                      pm_term(w, along.x), pm_term(w, offset.y), pm_term(w, along.y),
                      pm_term(w, along.x), pm_term(w, along.y)),
            pm_equals(w, nearest.free_t));
    w->parabola = (PmParabola){
        (int)w->steps->len - 1,         pm_length_sq(along), -2 * pm_dot(offset, along),
        pm_length_sq(offset),           nearest.free_t,      nearest.t,
        circle->radius * circle->radius};
    PmVec foot = pm_lerp(wall.a, wall.b, nearest.free_t);
    pm_mark(w, PM_MARK_LINE, PM_INK_TEXT, PM_THIN | PM_DASHED, circle->corners[0], foot);
    pm_mark(w, PM_MARK_DOT, PM_INK_TEXT, PM_HOLLOW, foot, foot);
    if (nearest.t != nearest.free_t)
        pm_mark_label(w, PM_INK_TEXT, 0, foot, pm_perpendicular(along), "P(t₀)");
}

static void explain(const PmScene *scene, PmWorking *w)
{
    const PmShape *circle = &scene->shapes[PM_GREEN];
    PmVec centre = circle->corners[0];
    PmSegment wall = pm_shape_edge(&scene->shapes[PM_BLUE], 0);
    PmVec along = pm_sub(wall.b, wall.a);
    PmVec outwards = pm_vec_is_zero(along) ? pm_vec(1, 0) : pm_unit(along);
    PmNearest nearest = pm_nearest_on_segment(centre, wall);
    PmVec behind = pm_sub(nearest.point, centre);
    pm_begin(w, scene, pm_reach_state(nearest.distance_sq, circle->radius));
    pm_mark_point(w, PM_INK_BLUE, wall.a, pm_scale(outwards, -1), "S");
    pm_mark_point(w, PM_INK_BLUE, wall.b, outwards, "F");
    pm_mark_point(w, PM_INK_GREEN, centre, pm_sub(pm_perpendicular(behind), behind), "C");

    pm_step(w, _("Every point of the wall, for t from 0 to 1"),
            "P(t) = \\blue{S} + t · (\\blue{F} − \\blue{S})",
            pm_format(w, "= \\blue{%s} + t · %s", pm_pair(w, wall.a), pm_pair(w, along)), NULL);
    pm_mark(w, PM_MARK_LINE, PM_INK_FAINT, PM_THIN | PM_DASHED, wall.a,
            pm_advance(wall.a, pm_unit(along), -PM_FAR));
    pm_mark(w, PM_MARK_LINE, PM_INK_FAINT, PM_THIN | PM_DASHED, wall.b,
            pm_advance(wall.b, pm_unit(along), PM_FAR));
    pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, PM_IN_TURN, wall.a, wall.b);

    explain_minimum(w, circle, wall, nearest);

    if (nearest.t != nearest.free_t)
        pm_compare(w, nearest.free_t, nearest.t, nearest.free_t > 1 ? PM_APART : PM_OVERLAPPING);
    pm_step_following(w, _("Clamp t, so that it stays on the wall"), "t = \\clamp(t_0, 0, 1)",
                      pm_format(w, "= \\clamp(%s, 0, 1)", pm_num(w, nearest.free_t)),
                      pm_equals(w, nearest.t));
    pm_mark(w, PM_MARK_LINE, PM_INK_ACCENT, PM_THICK | PM_IN_TURN, wall.a, nearest.point);

    pm_step_following(w, _("The nearest point"), "P = P(t)",
                      pm_format(w, "= \\blue{%s} + %s · %s", pm_pair(w, wall.a),
                                pm_num(w, nearest.t), pm_pair(w, along)),
                      pm_equals_pair(w, nearest.point));
    pm_mark_point(w, PM_INK_ACCENT, nearest.point,
                  nearest.t == nearest.free_t ? behind : pm_perpendicular(outwards), "P");

    pm_steps_from_nearest(w, circle, nearest.point);
    if (scene->mistake == UNCLAMPED)
        explain_unclamped(w, circle, wall, nearest);
    if (scene->mistake == ZERO_LENGTH)
        explain_zero_length(w, wall, nearest, pm_dot(pm_sub(centre, wall.a), along));
}

static const PmMistake mistakes[] = {
    [UNCLAMPED] = {"unclamped", N_("Not clamping t"), arrange_past_the_end},
    [ZERO_LENGTH] = {"zero-length", N_("Dividing by zero on a wall of no length"), arrange_post},
};

const PmLesson pm_circle_wall_lesson = {
    .id = "circle-wall",
    .title = N_("Circle and Wall"),
    .summary =
        N_("Find the wall’s point nearest to the centre, and see whether it is within the radius."),
    .n_mistakes = G_N_ELEMENTS(mistakes),
    .mistakes = mistakes,
    .arrange = arrange,
    .explain = explain,
};
