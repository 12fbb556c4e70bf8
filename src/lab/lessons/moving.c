/* Moving shapes: sweeping finds the time of impact, and the rest of the move slides. */
#include "geometry/distance.h"
#include "lab/compose.h"
#include "lab/tunnelling.h"

static void arrange(PmScene *scene)
{
    scene->shapes[PM_GREEN] = pm_shape_circle(pm_vec(100, 100), 40);
    scene->shapes[PM_BLUE] = pm_shape_segment((PmSegment){{300, 40}, {300, 360}});
    scene->move = pm_vec(400, 200);
}

typedef struct {
    PmVec centre, move;
    double radius;
    PmSegment wall;
    PmImpact impact;
} Sweep;

static PmContactState explain_end_test(PmWorking *w, const Sweep *sweep, const char *title)
{
    PmVec end = pm_add(sweep->centre, sweep->move);
    PmNearest nearest = pm_nearest_on_segment(end, sweep->wall);
    PmContactState state = pm_reach_state(nearest.distance_sq, sweep->radius);
    pm_step(w, title, "|\\green{C} + m − P| ≤ \\green{r}",
            pm_format(w, "|%s − %s| ≤ \\green{%s}", pm_pair(w, end), pm_pair(w, nearest.point),
                      pm_num(w, sweep->radius)),
            pm_format(w, "%s \\quad %s",
                      pm_compare(w, sqrt(nearest.distance_sq), sweep->radius, state),
                      pm_answer(w, state != PM_APART)));
    return state;
}

static void explain_path(PmWorking *w, const Sweep *sweep)
{
    PmVec end = pm_add(sweep->centre, sweep->move);
    PmGap gap = pm_segment_gap((PmSegment){sweep->centre, end}, sweep->wall);
    PmContactState state = pm_contact_state(gap.distance - sweep->radius);
    pm_step(w, _("Sweep: does the path come within reach of the wall?"), "d_{\\min} ≤ \\green{r}",
            NULL,
            pm_format(w, "%s \\quad %s", pm_compare(w, gap.distance, sweep->radius, state),
                      pm_answer(w, state != PM_APART)));
    PmVec side = pm_scale(pm_perpendicular(pm_unit(sweep->move)), sweep->radius);
    pm_mark(w, PM_MARK_LINE, PM_INK_GREEN, PM_THIN | PM_DASHED, pm_add(sweep->centre, side),
            pm_add(end, side));
    pm_mark(w, PM_MARK_LINE, PM_INK_GREEN, PM_THIN | PM_DASHED, pm_sub(sweep->centre, side),
            pm_sub(end, side));
    pm_mark(w, PM_MARK_LINE, PM_INK_ACCENT, PM_IN_TURN, gap.on_first, gap.on_second);
}

static void explain_time(PmWorking *w, const Sweep *sweep)
{
    PmImpact impact = sweep->impact;
    PmVec contact = pm_advance(sweep->centre, sweep->move, impact.time);
    PmNearest touched = pm_nearest_on_segment(contact, sweep->wall);
    const char *radius = pm_num(w, sweep->radius);
    const char *result = pm_equals(w, impact.time);
    double closing = -pm_dot(sweep->move, impact.normal);
    if (impact.time == 0) {
        pm_step(w, _("They are in contact before the move begins"), NULL, NULL, "t = 0");
    } else if (touched.t == touched.free_t && !pm_vec_equal(sweep->wall.a, sweep->wall.b) &&
               closing > PM_TOUCH) {
        double height = pm_dot(pm_sub(sweep->centre, touched.point), impact.normal);
        pm_step(w, _("The time of impact on the wall’s side"), "t = \\frac{h − \\green{r}}{−m · n}",
                pm_format(w, "= \\frac{%s − \\green{%s}}{%s}", pm_num(w, height), radius,
                          pm_num(w, closing)),
                result)
            ->note = _("h is the distance from the wall’s line at the start, and n points straight "
                       "out of the wall.");
        pm_mark_length(
            w, PM_INK_TEXT, PM_THIN,
            (PmSegment){sweep->centre, pm_advance(sweep->centre, impact.normal, -height)}, contact,
            "h");
    } else {
        PmNearest pass = pm_nearest_on_segment(
            touched.point, (PmSegment){sweep->centre, pm_add(sweep->centre, sweep->move)});
        PmVec closest = pm_advance(sweep->centre, sweep->move, pass.free_t);
        pm_step(w, _("The time of impact on the wall’s end"),
                "t = t_0 − \\sqrt{\\frac{\\green{r}^2 − e^2}{|m|^2}}",
                pm_format(w, "= %s − \\sqrt{\\frac{\\green{%s}^2 − %s^2}{%s}}",
                          pm_num(w, pass.free_t), radius,
                          pm_num(w, pm_distance(closest, touched.point)),
                          pm_num(w, pm_length_sq(sweep->move))),
                result)
            ->note =
            _("The centre’s path passes closest to that end at time t₀, at the distance e.");
        pm_mark_length(w, PM_INK_TEXT, PM_THIN, (PmSegment){closest, touched.point}, contact, "e");
    }
    pm_mark_circle(w, PM_INK_ACCENT, 0, contact, sweep->radius);
    pm_mark(w, PM_MARK_DOT, PM_INK_ACCENT, 0, touched.point, touched.point);
}

static void explain_slide(PmWorking *w, const Sweep *sweep)
{
    PmVec normal = sweep->impact.normal;
    PmVec contact = pm_advance(sweep->centre, sweep->move, sweep->impact.time);
    PmVec rest = pm_scale(sweep->move, 1 - sweep->impact.time);
    pm_step(w, _("What is left of the move"), "u = (1 − t) · m",
            pm_format(w, "= (1 − %s) · %s", pm_num(w, sweep->impact.time), pm_pair(w, sweep->move)),
            pm_equals_pair(w, rest));
    pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, PM_IN_TURN, contact, pm_add(contact, rest));
    if (pm_dot(rest, normal) >= 0) {
        pm_step(w, _("It doesn’t lead into the wall, so nothing is taken away"), "s = u", NULL,
                pm_equals_pair(w, rest));
        return;
    }
    PmVec slide = pm_slide(rest, normal);
    PmVec end = pm_add(contact, slide);
    pm_step(w, _("The slide: take away its part into the wall"), "s = u − (u · n) n",
            pm_format(w, "= %s − %s · %s", pm_pair(w, rest), pm_term(w, pm_dot(rest, normal)),
                      pm_pair(w, normal)),
            pm_equals_pair(w, slide));
    pm_mark(w, PM_MARK_LINE, PM_INK_TEXT, PM_THIN | PM_DASHED, pm_add(contact, rest), end);
    pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, 0, contact, end);
    pm_mark_circle(w, PM_INK_ACCENT, PM_HOLLOW | PM_DASHED, end, sweep->radius);
    pm_mark_label(w, PM_INK_ACCENT, 0, pm_lerp(contact, end, 0.6), normal, "s");
}

static void explain(const PmScene *scene, PmWorking *w)
{
    const PmShape *circle = &scene->shapes[PM_GREEN];
    Sweep sweep = {circle->corners[0], scene->move, circle->radius,
                   pm_shape_edge(&scene->shapes[PM_BLUE], 0),
                   pm_collide_moving(circle, &scene->shapes[PM_BLUE], scene->move)};
    PmVec end = pm_add(sweep.centre, sweep.move);
    pm_begin(w, scene, sweep.impact.hit ? PM_TOUCHING : PM_APART);
    pm_mark_point(w, PM_INK_GREEN, sweep.centre, pm_scale(sweep.move, -1), "C");
    pm_mark_circle(w, PM_INK_GREEN, PM_HOLLOW | PM_DASHED, end, sweep.radius);
    pm_mark(w, PM_MARK_ARROW, PM_INK_GREEN, 0, sweep.centre, end);
    pm_mark_label(w, PM_INK_GREEN, 0, pm_lerp(sweep.centre, end, 0.75),
                  pm_scale(pm_perpendicular(sweep.move), -1), "m");

    explain_end_test(w, &sweep, _("Does it touch the wall after the step?"));
    pm_mark(w, PM_MARK_LINE, PM_INK_ACCENT, PM_IN_TURN, end,
            pm_nearest_on_segment(end, sweep.wall).point);
    explain_path(w, &sweep);
    if (sweep.impact.hit) {
        guint first = w->steps->len;
        explain_time(w, &sweep);
        explain_slide(w, &sweep);
        pm_steps_tell(w, first);
    }
    /* Translators: %s is a number with its sign, such as "= 0.4" or "≈ 0.33". */
    w->verdict = sweep.impact.hit ? pm_format(w, _("Hits at t %s"), pm_equals(w, sweep.impact.time))
                                  : _("No hit");

    if (scene->mistake != PM_NO_MISTAKE) {
        gboolean hit = explain_end_test(w, &sweep, _("Test only where the move ends")) != PM_APART;
        pm_mark_circle(w, PM_INK_WRONG, 0, end, sweep.radius);
        pm_conclude_wrongly(w, hit ? _("Hit") : _("No hit"), hit != sweep.impact.hit,
                            _("A fast circle is on one side before the step and on the other after "
                              "it: it tunnels through."));
    }
}

static const PmMistake mistakes[] = {{"end-only", N_("Testing only where the move ends"), arrange}};

const PmLesson pm_moving_lesson = {
    .id = "moving",
    .title = N_("Moving Shapes"),
    .summary = N_("A fast circle can jump over a thin wall, so the game tests its whole path."),
    .parameters = PM_PARAMETERS(&pm_move_parameter, &pm_frame_rate_parameter),
    .motion = &pm_tunnelling_motion,
    .n_mistakes = G_N_ELEMENTS(mistakes),
    .mistakes = mistakes,
    .arrange = arrange,
    .explain = explain,
};
