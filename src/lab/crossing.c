#include "lab/crossing.h"

#include "lab/compose.h"

/* The sine of an angle that rounding alone could make. */
#define PARALLEL 1e-12

PmCrossing pm_crossing_of(PmVec start, PmVec along, PmSegment second)
{
    PmVec b = pm_sub(second.b, second.a), c = pm_sub(second.a, start);
    double determinant = pm_cross(along, b);
    if (fabs(determinant) <= PARALLEL * pm_length(along) * pm_length(b))
        return (PmCrossing){along, b, c, TRUE};
    return (PmCrossing){
        along, b, c, FALSE, pm_cross(c, b) / determinant, pm_cross(c, along) / determinant};
}

gboolean pm_share_is_within(double share, PmVec of)
{
    return fmax(-share, share - 1) * pm_length(of) <= PM_TOUCH;
}

static const char *cross_product(PmWorking *w, PmVec p, PmVec q)
{
    return pm_format(w, "%s · %s − %s · %s", pm_term(w, p.x), pm_term(w, q.y), pm_term(w, p.y),
                     pm_term(w, q.x));
}

void pm_steps_to_determinant(PmWorking *w, const PmCrossing *crossing, const char *start,
                             PmSegment second)
{
    PmVec first = pm_sub(second.a, crossing->c);
    pm_step(w, _("The way along B"), "b = \\blue{F_B} − \\blue{S_B}",
            pm_format(w, "= \\blue{%s} − \\blue{%s}", pm_pair(w, second.b), pm_pair(w, second.a)),
            pm_equals_pair(w, crossing->b));
    pm_mark_point(w, PM_INK_BLUE, second.a, pm_scale(crossing->b, -1), "S_B");
    pm_mark_point(w, PM_INK_BLUE, second.b, crossing->b, "F_B");
    pm_mark_label(w, PM_INK_BLUE, 0, pm_lerp(second.a, second.b, 0.85),
                  pm_perpendicular(crossing->b), "b");

    pm_step(w, _("The way from one start to the other"),
            pm_format(w, "c = \\blue{S_B} − \\green{%s}", start),
            pm_format(w, "= \\blue{%s} − \\green{%s}", pm_pair(w, second.a), pm_pair(w, first)),
            pm_equals_pair(w, crossing->c));
    pm_mark_length(w, PM_INK_TEXT, PM_THIN | PM_DASHED, (PmSegment){first, second.a}, second.b,
                   "c");

    double determinant = crossing->parallel ? 0 : pm_cross(crossing->a, crossing->b);
    if (!crossing->parallel)
        pm_compare(w, fabs(determinant), 0, PM_APART);
    pm_step_following(w, _("The cross product, which is 0 if they are parallel"),
                      "D = a_x b_y − a_y b_x",
                      pm_format(w, "= %s", cross_product(w, crossing->a, crossing->b)),
                      pm_equals(w, determinant));
}

void pm_steps_to_shares(PmWorking *w, const PmCrossing *crossing, PmSegment second)
{
    const char *determinant = pm_num(w, pm_cross(crossing->a, crossing->b));
    PmVec first = pm_sub(second.a, crossing->c),
          point = pm_advance(first, crossing->a, crossing->t);
    pm_step_following(
        w, _("How far along a the lines cross"), "t = \\frac{c_x b_y − c_y b_x}{D}",
        pm_format(w, "= \\frac{%s}{%s}", cross_product(w, crossing->c, crossing->b), determinant),
        pm_equals(w, crossing->t));
    pm_mark_length(w, PM_INK_ACCENT, PM_THICK | PM_IN_TURN, (PmSegment){first, point}, second.a,
                   "t · a");
    pm_step_following(
        w, _("How far along b the lines cross"), "u = \\frac{c_x a_y − c_y a_x}{D}",
        pm_format(w, "= \\frac{%s}{%s}", cross_product(w, crossing->c, crossing->a), determinant),
        pm_equals(w, crossing->u));
    pm_mark_length(w, PM_INK_ACCENT, PM_THICK | PM_IN_TURN, (PmSegment){second.a, point}, first,
                   "u · b");
}

void pm_step_within(PmWorking *w, const char *title, const char *symbol, double share, PmVec of)
{
    gboolean within = pm_share_is_within(share, of);
    if (!within) /* so that it isn't rounded to the end that it lies beyond */
        pm_compare(w, share, CLAMP(share, 0, 1), PM_APART);
    pm_step_following(w, title, pm_format(w, "0 ≤ %s ≤ 1", symbol),
                      pm_format(w, "0 ≤ %s ≤ 1", pm_num(w, within ? CLAMP(share, 0, 1) : share)),
                      pm_answer(w, within));
}
