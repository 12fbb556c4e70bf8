/* Two segments: where their lines cross, and whether that is on both of them. */
#include "geometry/distance.h"
#include "lab/compose.h"
#include "lab/crossing.h"

static void place(PmScene *scene, PmVec end)
{
    scene->shapes[PM_GREEN] = pm_shape_segment((PmSegment){{1, 2}, end});
    scene->shapes[PM_BLUE] = pm_shape_segment((PmSegment){{4, 8}, {8, 4}});
}

static void arrange(PmScene *scene)
{
    place(scene, pm_vec(11, 7));
}

static void arrange_short(PmScene *scene)
{
    place(scene, pm_vec(5, 4));
}

static void explain_parallel(PmWorking *w, PmSegment first, PmSegment second)
{
    PmGap gap = pm_segment_gap(first, second);
    gboolean meet = w->state != PM_APART;
    pm_step(w, _("They are parallel, so they meet only if there is no gap"), "d ≤ 0", NULL,
            pm_format(w, "%s \\quad %s",
                      pm_compare(w, gap.distance, 0, meet ? PM_TOUCHING : PM_APART),
                      pm_answer(w, meet)));
    pm_mark_length(w, PM_INK_ACCENT, 0, (PmSegment){gap.on_first, gap.on_second}, first.a, "d");
}

static void explain_point(PmWorking *w, const PmCrossing *crossing, PmVec start)
{
    PmVec point = pm_advance(start, crossing->a, crossing->t);
    pm_step_following(w, _("The point where they meet"), "X = \\green{S_A} + t · a",
                      pm_format(w, "= \\green{%s} + %s · %s", pm_pair(w, start),
                                pm_term(w, crossing->t), pm_pair(w, crossing->a)),
                      pm_equals_pair(w, point))
        ->tells = TRUE;
    pm_mark_point(w, PM_INK_HIT, point, pm_sub(pm_unit(crossing->b), pm_unit(crossing->a)), "X");
}

static void explain_lines(PmWorking *w, const PmCrossing *crossing, PmSegment first,
                          PmSegment second)
{
    pm_step_following(w, _("Ask only whether the lines cross"), "D ≠ 0", NULL,
                      pm_answer(w, !crossing->parallel));
    PmVec point = pm_advance(first.a, crossing->a, crossing->t);
    if (!crossing->parallel) {
        pm_mark(w, PM_MARK_LINE, PM_INK_WRONG, PM_DASHED, first.b, point);
        pm_mark(w, PM_MARK_LINE, PM_INK_WRONG, PM_DASHED, second.b, point);
        pm_mark(w, PM_MARK_DOT, PM_INK_WRONG, 0, point, point);
    }
    pm_conclude_wrongly(
        w, crossing->parallel ? _("No hit") : _("Hit"),
        crossing->parallel != (w->state == PM_APART),
        _("Lines go on for ever, but segments end. Both t and u must lie from 0 to 1."));
}

static void explain(const PmScene *scene, PmWorking *w)
{
    PmSegment first = pm_shape_edge(&scene->shapes[PM_GREEN], 0),
              second = pm_shape_edge(&scene->shapes[PM_BLUE], 0);
    PmCrossing crossing = pm_crossing_of(first.a, pm_sub(first.b, first.a), second);
    pm_begin(w, scene, pm_collide(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE]).state);
    if (w->state == PM_OVERLAPPING)
        w->verdict = _("They cross");

    pm_step(w, _("The way along A"), "a = \\green{F_A} − \\green{S_A}",
            pm_format(w, "= \\green{%s} − \\green{%s}", pm_pair(w, first.b), pm_pair(w, first.a)),
            pm_equals_pair(w, crossing.a));
    pm_mark_point(w, PM_INK_GREEN, first.a, pm_scale(crossing.a, -1), "S_A");
    pm_mark_point(w, PM_INK_GREEN, first.b, crossing.a, "F_A");
    pm_mark_label(w, PM_INK_GREEN, 0, pm_lerp(first.a, first.b, 0.85), pm_perpendicular(crossing.a),
                  "a");
    pm_steps_to_determinant(w, &crossing, "S_A", second);
    if (crossing.parallel) {
        explain_parallel(w, first, second);
    } else {
        pm_steps_to_shares(w, &crossing, second);
        pm_step_within(w, _("Is that point on A?"), "t", crossing.t, crossing.a);
        pm_step_within(w, _("Is that point on B?"), "u", crossing.u, crossing.b);
        if (pm_share_is_within(crossing.t, crossing.a) &&
            pm_share_is_within(crossing.u, crossing.b))
            explain_point(w, &crossing, first.a);
    }
    if (scene->mistake != PM_NO_MISTAKE)
        explain_lines(w, &crossing, first, second);
}

static const PmMistake mistakes[] = {
    {"endless", N_("Taking them for endless lines"), arrange_short}};

const PmLesson pm_segments_lesson = {
    .id = "segments",
    .title = N_("Two Segments"),
    .summary = N_("Two segments meet when the point where their lines cross lies on both of them."),
    .n_mistakes = G_N_ELEMENTS(mistakes),
    .mistakes = mistakes,
    .arrange = arrange,
    .explain = explain,
};
