#include "lab/rebound.h"

#include "lab/compose.h"

const PmParameter pm_restitution_parameter = {
    PM_PARAMETER_NUMBER, "Restitution", N_("Restitution"), "e",
    .usual = 1,          .least = 0,    .most = 1,         .step = 0.05,
};

void pm_steps_of_rebound(PmWorking *w, PmVec place, PmVec move, PmVec normal, double restitution)
{
    double into = pm_dot(move, normal);
    pm_step_following(w, _("The part of the move along the normal"), "k = m · n",
                      pm_format(w, "= %s · %s", pm_pair(w, move), pm_pair(w, normal)),
                      pm_equals(w, into));
    PmVec through = pm_add(place, move), slid = pm_add(place, pm_slide(move, normal));
    pm_mark(w, PM_MARK_ARROW, PM_INK_FAINT, PM_THIN | PM_DASHED, place, through);
    pm_mark_length(w, PM_INK_TEXT, PM_THIN | PM_DASHED, (PmSegment){slid, through}, place, "k");

    PmVec velocity = pm_bounce(move, normal, restitution);
    if (into < -PM_TOUCH)
        pm_step_following(w, _("The bounce: turn that part round, and keep the share e of it"),
                          "v = m − (1 + e) k n",
                          pm_format(w, "= %s − (1 + %s) · %s · %s", pm_pair(w, move),
                                    pm_num(w, restitution), pm_term(w, into), pm_pair(w, normal)),
                          pm_equals_pair(w, velocity))
            ->note =
            _("With e = 1 it leaves as light leaves a mirror. With e = 0 it slides along.");
    else
        pm_step_following(w, _("It doesn’t lead into the surface, so there is no bounce"), "v = m",
                          NULL, pm_equals_pair(w, velocity));
    pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, PM_THICK, place, pm_add(place, velocity));
    pm_mark_label(w, PM_INK_ACCENT, 0, pm_advance(place, velocity, 0.75), normal, "v");
}
