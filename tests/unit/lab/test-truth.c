/* Reads every working as plain text, with a calculator that shares no code with the lab's. */
#include "base/random.h"
#include "lab/formula.h"
#include "lab/lesson.h"

#include <complex.h>

typedef struct {
    long double complex value; /* a pair is x + iy; NAN where there is a letter */
    gboolean is_pair;
    long double unit[2]; /* the last digit's worth if it is written as a lone number, or 0 */
} Value;

static const Value unknown = {NAN};
static int relations_checked;

static Value sum(const char **at);

static gboolean take(const char **at, const char *text)
{
    gboolean found = g_str_has_prefix(*at, text);
    *at += found ? strlen(text) : 0;
    return found;
}

static Value digits(const char **at)
{
    Value number = {0, FALSE, {1}};
    for (gboolean past_point = FALSE; g_ascii_isdigit(**at) || **at == '.'; ++*at) {
        if (**at != '.')
            number.value = 10 * number.value + (**at - '0');
        number.unit[0] *= past_point ? 10 : 1;
        past_point |= **at == '.';
    }
    return (Value){creall(number.value) / number.unit[0], FALSE, {1 / number.unit[0]}};
}

static Value call(const char **at, char name)
{
    long double result = creall(sum(at).value);
    for (int i = 0; take(at, ", "); i++) {
        long double next = creall(sum(at).value);
        gboolean greater = name == 'x' || (name == 'c' && i == 0);
        result = isnan(next) || (greater ? next > result : next < result) ? next : result;
    }
    return take(at, ")") ? (Value){result} : unknown;
}

static Value operand(const char **at)
{
    if (g_ascii_isdigit(**at))
        return digits(at);
    if (take(at, "√")) {
        long double inner = creall(operand(at).value);
        g_assert_false(inner < 0);
        return (Value){sqrtl(inner)};
    }
    if (take(at, "|")) {
        Value inner = sum(at);
        return take(at, "|") ? (Value){cabsl(inner.value)} : unknown;
    }
    char name = take(at, "max(") ? 'x' : take(at, "min(") ? 'n' : take(at, "clamp(") ? 'c' : 0;
    if (name)
        return call(at, name);
    if (!take(at, "("))
        return unknown;
    Value x = sum(at);
    if (take(at, ", ")) {
        Value y = sum(at);
        x = (Value){x.value + I * y.value, TRUE, {x.unit[0], y.unit[0]}};
    }
    return take(at, ")") ? x : unknown;
}

static Value factor(const char **at)
{
    gboolean negative = take(at, "−");
    Value v = operand(at);
    if (take(at, "²"))
        v = (Value){v.value * v.value};
    if (take(at, "%"))
        v = (Value){v.value / 100, FALSE, {v.unit[0] / 100}};
    v.value *= negative ? -1 : 1;
    return v;
}

static Value product(const char **at)
{
    for (Value a = factor(at);;) {
        char sign = take(at, " · ")                    ? '*'
                    : take(at, " × ")                  ? 'x'
                    : take(at, "/") || take(at, " ÷ ") ? '/'
                                                       : 0;
        if (!sign)
            return a;
        Value b = factor(at);
        long double complex both = conjl(a.value) * b.value;
        if (a.is_pair && b.is_pair)
            a = (Value){sign == '*' ? creall(both) : cimagl(both)};
        else
            a = (Value){sign == '/' ? a.value / creall(b.value) : a.value * b.value,
                        a.is_pair || b.is_pair};
    }
}

static Value sum(const char **at)
{
    for (Value a = product(at);;) {
        int sign = take(at, " + ") ? 1 : take(at, " − ") ? -1 : 0;
        if (!sign)
            return a;
        a = (Value){a.value + sign * product(at).value, a.is_pair};
    }
}

static gboolean holds(Value a, const char *sign, Value b)
{
    long double complex more = a.value - b.value;
    if (g_str_equal(sign, "="))
        return cabsl(more) <= 1e-15L * fmaxl(1, cabsl(b.value));
    if (g_str_equal(sign, "<") || g_str_equal(sign, "≤"))
        return creall(more) < 0 || (*sign != '<' && more == 0);
    if (g_str_equal(sign, ">") || g_str_equal(sign, "≥"))
        return creall(more) > 0 || (*sign != '>' && more == 0);
    const long double off[] = {creall(more), cimagl(more)};
    for (int i = 0; i < 2; i++)
        if (fabsl(off[i]) > (b.unit[i] > 0 ? b.unit[i] / 2 : 0.005L + 1e-5L * cabsl(b.value)))
            return FALSE;
    return TRUE;
}

static void check_line(const char *line)
{
    static GRegex *relation;
    if (!relation)
        relation = g_regex_new(" (=|≈|<|>|≤|≥) ", 0, 0, NULL);
    g_auto(GStrv) pieces = g_regex_split(relation, line, 0);
    for (guint i = 1; pieces[0] && pieces[i]; i += 2) {
        const char *left = pieces[i - 1], *right = pieces[i + 1];
        Value a = sum(&left), b = sum(&right);
        gboolean orders = !g_str_equal(pieces[i], "=") && !g_str_equal(pieces[i], "≈");
        if (*left || (*right && !strchr(" ,", *right)) || !isfinite(cabsl(a.value + b.value)) ||
            (orders && strstr(line, " ?")))
            continue;
        relations_checked++;
        if (!holds(a, pieces[i], b))
            g_error("“%s” is false at “%s %s”", line, pieces[i], pieces[i + 1]);
    }
}

static void check_working(const PmWorking *w)
{
    for (guint i = 0; i < w->steps->len; i++) {
        const PmStep *step = &g_array_index(w->steps, PmStep, i);
        const char *parts[] = {step->symbols, step->numbers, step->result};
        g_autoptr(GString) all = g_string_new(NULL);
        for (guint k = 0; k < G_N_ELEMENTS(parts); k++) {
            g_autofree char *text = pm_formula_to_text(parts[k] ? parts[k] : "");
            if (*text)
                g_string_append_printf(all, "%c%s", pm_formula_carries_on(text) ? ' ' : '\n', text);
            if (strstr(text, "≤") || strstr(text, "≥"))
                g_assert_nonnull(strchr(text, '?'));
        }
        g_auto(GStrv) lines = g_strsplit(all->str, "\n", -1);
        for (char **line = lines; *line; line++)
            check_line(*line);
        g_autofree char *sentence = pm_step_to_text(step);
        g_autofree char *lower = g_ascii_strdown(sentence, -1);
        if (strstr(lower, "green") || strstr(lower, "blue"))
            g_error("“%s” names a shape by its colour", sentence);
    }
}

/* In whole numbers, in tenths or anywhere, by a share of the scene's size. */
static PmVec shake(PmRandom *random, double size, int round_number)
{
    double x = pm_random_range(random, -size, size), y = pm_random_range(random, -size, size);
    double parts = round_number % 3 == 0 ? 1 : 10;
    return round_number % 3 == 2 ? pm_vec(x, y)
                                 : pm_vec(round(x * parts) / parts, round(y * parts) / parts);
}

static void test_every_lesson_is_true_as_printed(void)
{
    PmRandom random = pm_random_seeded(1);
    for (int lesson = 0; lesson < PM_N_LESSONS; lesson++) {
        relations_checked = 0;
        for (int i = 0; i < 90; i++) {
            PmScene scene = pm_scene_new(pm_lesson_get(lesson));
            scene.mistake = (int)pm_random_below(&random, scene.lesson->n_mistakes + 1) - 1;
            PmBox box = pm_shape_bounds(&scene.shapes[PM_GREEN]);
            double size = fmax(3, pm_distance(box.min, box.max));
            pm_shape_move(&scene.shapes[PM_GREEN], shake(&random, size, i));
            if (scene.shapes[PM_BLUE].kind == PM_SHAPE_SEGMENT)
                scene.shapes[PM_BLUE].corners[1] =
                    pm_add(scene.shapes[PM_BLUE].corners[1], shake(&random, 2 * size, i));
            scene.move = pm_add(scene.move, shake(&random, size, i));
            g_autoptr(PmWorking) w = pm_scene_explain(&scene);
            check_working(w);
        }
        g_assert_cmpint(relations_checked, >=, 90);
    }
}

static PmShape any_shape(PmRandom *random, int kind, int round_number)
{
    PmVec a = shake(random, 20, round_number), b = shake(random, 20, round_number);
    return kind == 0   ? pm_shape_circle(a, fabs(b.x))
           : kind == 1 ? pm_shape_segment((PmSegment){a, b})
           : kind == 2 ? pm_shape_box(pm_box_spanning(a, b))
                       : pm_shape_regular(a, 1 + fabs(b.x), 5, b.y);
}

static void test_any_pair_is_true_as_printed(void)
{
    PmRandom random = pm_random_seeded(2);
    for (int i = 0; i < 480; i++) {
        PmShape first = any_shape(&random, i % 4, i), second = any_shape(&random, i / 4 % 4, i);
        PmVec move = shake(&random, 40, i);
        g_autoptr(PmWorking) w = pm_shapes_explain(&first, &second, &move);
        check_working(w);
    }
}

static void assert_says(PmShape first, PmShape second, const char *wanted)
{
    g_autoptr(PmWorking) w = pm_shapes_explain(&first, &second, NULL);
    check_working(w);
    g_auto(GStrv) lines = pm_working_to_lines(w);
    g_autofree char *text = g_strjoinv("\n", lines);
    if (!strstr(text, wanted))
        g_error("“%s” is not in:\n%s", wanted, text);
}

static void test_short_numbers_stay_exact(void)
{
    assert_says(pm_shape_circle(pm_vec(210, 140), 60),
                pm_shape_segment((PmSegment){{100, 320}, {500, 113}}), " ≈ (100, 320) + 0.40");
    assert_says(pm_shape_circle(pm_vec(2, 3), 1), pm_shape_segment((PmSegment){{0, 0}, {4, 1}}),
                "= (0, 0) + 11/17 · (4, 1) = (44/17, 11/17)");
    assert_says(pm_shape_circle(pm_vec(214, 134), 60),
                pm_shape_segment((PmSegment){{100, 320}, {500, 120}}),
                "= (100, 320) + 0.414 · (400, −200) = (265.6, 237.2)");
    assert_says(pm_shape_circle(pm_vec(0, 0), 70),
                pm_shape_circle(pm_scale(pm_from_angle(0.5124), 160), 90), "≈ 25600");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/truth/every-lesson", test_every_lesson_is_true_as_printed);
    g_test_add_func("/truth/any-pair", test_any_pair_is_true_as_printed);
    g_test_add_func("/truth/short-numbers-stay-exact", test_short_numbers_stay_exact);
    return g_test_run();
}
