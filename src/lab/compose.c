#include "lab/compose.h"

#include "lab/proofread.h"

static void clear_mark(void *mark)
{
    g_free(((PmMark *)mark)->shape);
}

static PmWorking *working_new(PmNumerals *numerals)
{
    PmWorking *w = g_new0(PmWorking, 1);
    w->steps = g_array_new(FALSE, FALSE, sizeof(PmStep));
    w->marks = g_array_new(FALSE, FALSE, sizeof(PmMark));
    g_array_set_clear_func(w->marks, clear_mark);
    w->parabola.step = -1;
    w->strings = g_string_chunk_new(1024);
    w->numerals = numerals;
    return w;
}

void pm_working_free(PmWorking *working)
{
    g_array_unref(working->steps);
    g_array_unref(working->marks);
    g_string_chunk_free(working->strings);
    g_clear_pointer(&working->numerals, pm_numerals_free);
    g_free(working);
}

PmWorking *pm_compose(void (*explain)(const PmScene *scene, PmWorking *working),
                      const PmScene *scene)
{
    PmNumerals *numerals = pm_numerals_new();
    for (;;) {
        g_autoptr(PmWorking) w = working_new(numerals);
        explain(scene, w);
        pm_proofread(w);
        if (!pm_numerals_start_over(numerals))
            return g_steal_pointer(&w);
        w->numerals = NULL;
    }
}

const char *pm_format(PmWorking *w, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    return g_string_chunk_insert(w->strings, text);
}

static PmNumeral numeral_of(PmWorking *w, double value)
{
    return pm_numerals_print(w->numerals, value, TRUE);
}

static const char *with_sign(PmWorking *w, PmNumeral numeral)
{
    return pm_format(w, "%s%s", numeral.shown < 0 ? "−" : "", numeral.text);
}

const char *pm_num(PmWorking *w, double value)
{
    return with_sign(w, numeral_of(w, value));
}

const char *pm_decimal(PmWorking *w, double value)
{
    return with_sign(w, pm_numerals_print(w->numerals, value, FALSE));
}

const char *pm_term(PmWorking *w, double value)
{
    return numeral_of(w, value).shown < 0 ? pm_format(w, "(%s)", pm_num(w, value))
                                          : pm_num(w, value);
}

const char *pm_pair(PmWorking *w, PmVec pair)
{
    return pm_format(w, "(%s, %s)", pm_num(w, pair.x), pm_num(w, pair.y));
}

static gboolean is_exact(PmWorking *w, double value)
{
    return numeral_of(w, value).exact;
}

const char *pm_equals(PmWorking *w, double value)
{
    const char *text = pm_num(w, value);
    if (strchr(text, '/'))
        return pm_format(w, "= %s ≈ %s", text, pm_decimal(w, value));
    return pm_format(w, "%s %s", is_exact(w, value) ? "=" : "≈", text);
}

static const char *brief_num(PmWorking *w, double value)
{
    if (is_exact(w, value))
        return pm_num(w, value);
    double parts = pow(10, fmax(2, 1 - floor(log10(fabs(value)))));
    return pm_decimal(w, round(value * parts) / parts);
}

const char *pm_equals_briefly(PmWorking *w, double value)
{
    return pm_format(w, "%s %s", is_exact(w, value) ? "=" : "≈", brief_num(w, value));
}

const char *pm_equals_pair_briefly(PmWorking *w, PmVec pair)
{
    return pm_format(w, "%s (%s, %s)", is_exact(w, pair.x) && is_exact(w, pair.y) ? "=" : "≈",
                     brief_num(w, pair.x), brief_num(w, pair.y));
}

const char *pm_equals_pair(PmWorking *w, PmVec pair)
{
    return pm_format(w, "%s %s", is_exact(w, pair.x) && is_exact(w, pair.y) ? "=" : "≈",
                     pm_pair(w, pair));
}

const char *pm_compare(PmWorking *w, double a, double b, PmContactState state)
{
    if (state == PM_TOUCHING) /* they differ by rounding errors at most */
        return pm_format(w, "%s = %s", pm_num(w, b), pm_num(w, b));
    double more = numeral_of(w, a).shown - numeral_of(w, b).shown;
    if (more * (a - b) <= 0) {
        pm_numerals_refine_value(w->numerals, a);
        pm_numerals_refine_value(w->numerals, b);
    }
    return pm_format(w, "%s %s %s", pm_num(w, a), state == PM_APART ? ">" : "<", pm_num(w, b));
}

const char *pm_answer(PmWorking *w, gboolean holds)
{
    return pm_format(w, "\\text{%s} %s", holds ? _("so yes") : _("so no"), holds ? "✓" : "✗");
}

static PmStep *latest_step(PmWorking *w)
{
    return &g_array_index(w->steps, PmStep, w->steps->len - 1);
}

PmStep *pm_step(PmWorking *w, const char *title, const char *symbols, const char *numbers,
                const char *result)
{
    PmStep step = {title, symbols, numbers, result};
    g_array_append_val(w->steps, step);
    return latest_step(w);
}

PmStep *pm_step_following(PmWorking *w, const char *title, const char *symbols, const char *numbers,
                          const char *result)
{
    PmStep *step = pm_step(w, title, symbols, numbers, result);
    step->follows_on = TRUE;
    return step;
}

void pm_steps_tell(PmWorking *w, guint first)
{
    for (guint i = first; i < w->steps->len; i++)
        g_array_index(w->steps, PmStep, i).tells = TRUE;
}

static void add_mark(PmWorking *w, PmMark mark)
{
    mark.step = (int)w->steps->len - 1;
    g_array_append_val(w->marks, mark);
}

void pm_mark(PmWorking *w, PmMarkKind kind, PmInk ink, guint style, PmVec a, PmVec b)
{
    add_mark(w, (PmMark){kind, ink, style, a, b});
}

void pm_mark_shape(PmWorking *w, PmInk ink, guint style, const PmShape *shape)
{
    add_mark(w, (PmMark){PM_MARK_SHAPE, ink, style, .shape = g_memdup2(shape, sizeof *shape)});
}

void pm_mark_circle(PmWorking *w, PmInk ink, guint style, PmVec centre, double radius)
{
    PmShape circle = pm_shape_circle(centre, radius);
    pm_mark_shape(w, ink, style, &circle);
}

void pm_mark_label(PmWorking *w, PmInk ink, guint style, PmVec place, PmVec side, const char *text)
{
    add_mark(w, (PmMark){PM_MARK_LABEL, ink, style, place, pm_unit(side), .text = text});
}

void pm_mark_point(PmWorking *w, PmInk ink, PmVec place, PmVec side, const char *text)
{
    pm_mark(w, PM_MARK_DOT, ink, 0, place, place);
    pm_mark_label(w, ink, 0, place, pm_vec_is_zero(side) ? pm_vec(0, -1) : side, text);
}

void pm_mark_length(PmWorking *w, PmInk ink, guint style, PmSegment line, PmVec inside,
                    const char *text)
{
    PmVec middle = pm_lerp(line.a, line.b, 0.5);
    PmVec side = pm_perpendicular(pm_sub(line.b, line.a));
    pm_mark(w, PM_MARK_LINE, ink, style, line.a, line.b);
    if (pm_length(side) > PM_TOUCH)
        pm_mark_label(w, ink, style, middle,
                      pm_dot(side, pm_sub(inside, middle)) > 0 ? pm_scale(side, -1) : side, text);
}

const char *pm_state_label(PmContactState state)
{
    return state == PM_APART ? _("Apart") : state == PM_TOUCHING ? _("Touching") : _("Overlapping");
}

void pm_begin(PmWorking *w, const PmScene *scene, PmContactState state)
{
    w->state = state;
    w->verdict = pm_state_label(state);
    gboolean two = pm_scene_count_shapes(scene) == PM_N_SHAPES;
    if (two)
        pm_mark_shape(w, PM_INK_BLUE, PM_NAMED, &scene->shapes[PM_BLUE]);
    pm_mark_shape(w, PM_INK_GREEN, PM_NAMED, &scene->shapes[PM_GREEN]);
    if (two && state != PM_APART)
        pm_mark(w, PM_MARK_HIT, PM_INK_HIT, 0, pm_vec(0, 0), pm_vec(0, 0));
}

void pm_step_squares(PmWorking *w, const char *reach_symbols, double distance_sq, double reach)
{
    PmContactState state = pm_reach_state(distance_sq, reach);
    const char *shown = pm_num(w, state == PM_TOUCHING ? reach * reach : distance_sq);
    pm_step_following(w, _("Compare the squares: is it within reach?"),
                      pm_format(w, "d^2 ≤ %s^2", reach_symbols),
                      pm_format(w, "%s ≤ %s^2", shown, pm_num(w, reach)),
                      pm_format(w, "%s \\quad %s", pm_compare(w, distance_sq, reach * reach, state),
                                pm_answer(w, state != PM_APART)));
}

void pm_conclude_wrongly(PmWorking *w, const char *verdict, gboolean differs, const char *note)
{
    latest_step(w)->mistake = TRUE;
    latest_step(w)->note = note;
    w->wrong_verdict = verdict;
    w->mistake_differs = differs;
}

void pm_steps_from_nearest(PmWorking *w, const PmShape *circle, PmVec nearest)
{
    PmVec centre = circle->corners[0];
    double distance_sq = pm_length_sq(pm_sub(centre, nearest));
    double shown = w->state == PM_TOUCHING ? circle->radius * circle->radius : distance_sq;
    pm_step_following(w, _("The squared distance to that point"),
                      "d^2 = (\\green{C_x} − P_x)^2 + (\\green{C_y} − P_y)^2",
                      pm_format(w, "= (\\green{%s} − %s)^2 + (\\green{%s} − %s)^2",
                                pm_num(w, centre.x), pm_term(w, nearest.x), pm_num(w, centre.y),
                                pm_term(w, nearest.y)),
                      pm_equals(w, shown));
    PmVec away = pm_vec_equal(centre, nearest) ? pm_vec(1, 0) : pm_unit(pm_sub(centre, nearest));
    PmVec aside = pm_advance(centre, pm_perpendicular(away), circle->radius);
    pm_mark_length(w, PM_INK_ACCENT, 0, (PmSegment){centre, nearest}, aside, "d");
    pm_step_squares(w, "\\green{r}", distance_sq, circle->radius);
    pm_mark_length(w, PM_INK_GREEN, 0, (PmSegment){centre, aside}, nearest, "r");
}
