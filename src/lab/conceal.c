/* Predict mode: takes out of a working all that would give a result away. */
#include "lab/compose.h"
#include "lab/formula.h"

static void conceal_step(PmStep *step, gboolean is_next)
{
    if (step->follows_on && !is_next)
        step->numbers = NULL;
    if (step->result)
        step->result = pm_formula_carries_on(step->result) ? "= ?" : "?";
}

static void conceal_mark(PmWorking *w, PmMark *mark, int known)
{
    const char *sign = mark->text ? strchr(mark->text, '=') : NULL;
    if (mark->text && !sign)
        sign = strstr(mark->text, "≈");
    if (sign && mark->style & PM_SPOILER && (mark->step < 0 || mark->step >= known))
        mark->text = pm_format(w, "%.*s= ?", (int)(sign - mark->text), mark->text);
    if (mark->ink == PM_INK_HIT)
        mark->ink = PM_INK_BLUE;
    mark->style &= ~(guint)PM_DECISIVE;
}

static void remove_step(PmWorking *w, int number)
{
    g_array_remove_index(w->steps, number);
    w->parabola.step -= w->parabola.step > number;
    for (guint i = w->marks->len; i-- > 0;) {
        PmMark *mark = &g_array_index(w->marks, PmMark, i);
        if (mark->step == number)
            g_array_remove_index(w->marks, i);
        else
            mark->step -= mark->step > number;
    }
}

void pm_working_conceal(PmWorking *working, int known)
{
    for (int i = (int)working->steps->len - 1; i >= known; i--) {
        PmStep *step = &g_array_index(working->steps, PmStep, i);
        if (step->tells)
            remove_step(working, i);
        else
            conceal_step(step, i == known);
    }
    for (guint i = 0; i < working->marks->len; i++)
        conceal_mark(working, &g_array_index(working->marks, PmMark, i), known);
    working->parabola.concealed = working->parabola.step >= known;
    working->verdict = "?";
    working->wrong_verdict = NULL;
}
