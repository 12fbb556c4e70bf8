/* The scripts are the program's own, so a fault in one is an assertion, which the tests find. */
#include "lab/code/run.h"

#include "geometry/shapes.h"

enum { MOST_VARIABLES = 48, MOST_ARGUMENTS = 16 };

/* One call of a function. */
typedef struct {
    const PmScript *script;
    PmScriptRun *run;   /* NULL in a helper */
    GArray *directions; /* PmVec: those that have begun a step */
    int step;
    char **word; /* the next to be read */
    const char *names[MOST_VARIABLES];
    PmScriptValue values[MOST_VARIABLES];
    guint count;
    gboolean returned;
    double result;
} Call;

static double evaluate(Call *call, int least);
static void run_function(Call *call, guint line, const PmScriptValue *arguments);

static gboolean take(Call *call, const char *word)
{
    gboolean found = g_strcmp0(*call->word, word) == 0;
    call->word += found;
    return found;
}

static PmScriptValue *find(Call *call, const char *name)
{
    for (guint i = 0; i < call->count && name; i++)
        if (g_str_equal(call->names[i], name))
            return &call->values[i];
    return NULL;
}

static void set(Call *call, const char *name, PmScriptValue value)
{
    if (!find(call, name)) {
        g_assert(call->count < MOST_VARIABLES);
        call->names[call->count++] = name;
    }
    *find(call, name) = value;
}

static double call_function(Call *call, const char *name)
{
    PmScriptValue values[MOST_ARGUMENTS] = {{0}};
    for (int i = 0; !take(call, ")"); i++) {
        g_assert(i < MOST_ARGUMENTS);
        const PmScriptValue *list = find(call, *call->word);
        gboolean whole = list && list->points && *call->word[1] != '[';
        call->word += whole;
        values[i] = whole ? *list : (PmScriptValue){evaluate(call, 0)};
        take(call, ",");
    }
    static const struct {
        const char *name;
        double (*of_one)(double);
        double (*of_two)(double, double);
    } built_in[] = {
        {"abs", fabs}, {"sqrt", sqrt}, {"floor", floor}, {"min", NULL, fmin}, {"max", NULL, fmax}};
    for (guint i = 0; i < G_N_ELEMENTS(built_in); i++)
        if (g_str_equal(name, built_in[i].name))
            return built_in[i].of_one ? built_in[i].of_one(values[0].number)
                                      : built_in[i].of_two(values[0].number, values[1].number);
    if (g_str_equal(name, "len"))
        return values[0].count;
    for (guint i = 0; i < call->script->method; i++) {
        const PmScriptLine *line = &call->script->lines[i];
        if (pm_script_line_is(line, "def") && g_str_equal(line->words[1], name)) {
            Call inner = {call->script};
            run_function(&inner, i, values);
            return inner.result;
        }
    }
    g_return_val_if_reached(NAN);
}

static int read_index(Call *call)
{
    take(call, "[");
    int index = (int)evaluate(call, 0);
    take(call, "]");
    return index;
}

enum { OR = 1, AND, COMPARISON, SUM, PRODUCT, SIGN };

static double read_operand(Call *call)
{
    if (take(call, "-"))
        return -evaluate(call, SIGN);
    if (take(call, "(")) {
        double inside = evaluate(call, 0);
        take(call, ")");
        return inside;
    }
    const char *word = *call->word++;
    if (g_ascii_isdigit(*word))
        return g_ascii_strtod(word, NULL);
    if (take(call, "("))
        return call_function(call, word);
    if (g_str_equal(word, "EPS") || g_str_equal(word, "INF"))
        return *word == 'E' ? PM_TOUCH : INFINITY;
    const PmScriptValue *value = find(call, word);
    g_return_val_if_fail(value, NAN);
    if (!value->points)
        return value->number;
    int point = read_index(call);
    int axis = read_index(call);
    g_return_val_if_fail(point >= 0 && point < value->count, NAN);
    return value->points[point][axis != 0];
}

static int rank_of(const char *sign)
{
    if (!sign || g_str_equal(sign, "or") || g_str_equal(sign, "and"))
        return !sign ? 0 : *sign == 'o' ? OR : AND;
    return strchr("<>=!", *sign)  ? COMPARISON
           : strchr("+-", *sign)  ? SUM
           : strchr("*/%", *sign) ? PRODUCT
                                  : 0;
}

static double apply(const char *sign, double a, double b)
{
    gboolean or_equal = sign[1] == '=' && a == b;
    switch (*sign) {
    case 'o':
        return a != 0 || b != 0;
    case 'a':
        return a != 0 && b != 0;
    case '<':
        return a < b || or_equal;
    case '>':
        return a > b || or_equal;
    case '=':
        return a == b;
    case '!':
        return a != b;
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '/':
        return a / b;
    default:
        return fmod(a, b);
    }
}

/* Reads on for as long as the signs bind more tightly than `least`. */
static double evaluate(Call *call, int least)
{
    double value = read_operand(call);
    while (rank_of(*call->word) > least) {
        const char *sign = *call->word++;
        value = apply(sign, value, evaluate(call, rank_of(sign)));
    }
    return value;
}

static void print(Call *call)
{
    GString *output = call->run->output;
    for (const char *gap = ""; take(call, "(") || take(call, ","); gap = " ") {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append(output, gap);
        if (**call->word != '"') {
            g_string_append(
                output, g_ascii_formatd(number, sizeof number, "%.10g", evaluate(call, 0) + 0.0));
            continue;
        }
        g_string_append_len(output, *call->word + 1, (gssize)strlen(*call->word) - 2);
        call->word++;
    }
    g_string_append_c(output, '\n');
}

static gboolean is_new_direction(Call *call, GStrv names)
{
    PmVec way = pm_unit(pm_vec(find(call, names[0])->number, find(call, names[1])->number));
    for (guint i = 0; i < call->directions->len; i++)
        if (fabs(pm_cross(way, g_array_index(call->directions, PmVec, i))) < 1e-14)
            return FALSE;
    g_array_append_val(call->directions, way);
    return TRUE;
}

static void note(Call *call, guint number, double value)
{
    GStrv step = call->script->lines[number].step;
    if (!call->run)
        return;
    call->step += step && (!step[0] || is_new_direction(call, step));
    PmScriptEvent event = {number, MAX(call->step, 0), value};
    g_array_append_val(call->run->events, event);
}

static guint end_of_block(const PmScript *script, guint head)
{
    guint end = head + 1;
    while (end < script->count && script->lines[end].depth > script->lines[head].depth)
        end++;
    return end;
}

/* Returns what it set, or NAN. */
static double run_statement(Call *call, const PmScriptLine *line)
{
    if (pm_script_line_assigns(line)) {
        call->word++;
        double value = evaluate(call, 0);
        set(call, line->words[0], (PmScriptValue){value});
        return value;
    }
    if (pm_script_line_is(line, "print")) {
        print(call);
    } else {
        call->result = *call->word ? evaluate(call, 0) : NAN;
        call->returned = TRUE;
    }
    return NAN;
}

static void run_block(Call *call, guint head)
{
    gboolean taken = FALSE; /* a branch of the latest "if" */
    guint end = end_of_block(call->script, head);
    for (guint i = head + 1; i < end && !call->returned; i = end_of_block(call->script, i)) {
        const PmScriptLine *line = &call->script->lines[i];
        gboolean otherwise = pm_script_line_is(line, "else");
        call->word = line->words + 1;
        taken &= !pm_script_line_is(line, "if");
        if (pm_script_line_is(line, "for")) {
            call->word += 3; /* the name, "in" and "range" */
            for (int turn = 0, turns = (int)evaluate(call, 0); turn < turns && !call->returned;
                 turn++) {
                set(call, line->words[1], (PmScriptValue){turn});
                run_block(call, i);
            }
        } else if (!otherwise && !pm_script_line_is(line, "if") &&
                   !pm_script_line_is(line, "elif")) {
            note(call, i, run_statement(call, line));
        } else if (!taken) {
            taken = otherwise || evaluate(call, 0) != 0;
            note(call, i, otherwise ? NAN : (double)taken);
            if (taken)
                run_block(call, i);
        }
    }
}

static void run_function(Call *call, guint line, const PmScriptValue *arguments)
{
    g_autoptr(GPtrArray) names = pm_script_parameters(call->script, line);
    for (guint i = 0; i < names->len; i++)
        set(call, names->pdata[i], arguments[i]);
    run_block(call, line);
}

PmScriptRun *pm_script_run(const PmScript *script, const PmScriptValue *arguments)
{
    PmScriptRun *run = g_new(PmScriptRun, 1);
    *run = (PmScriptRun){g_array_new(FALSE, FALSE, sizeof(PmScriptEvent)), g_string_new(NULL)};
    g_autoptr(GArray) directions = g_array_new(FALSE, FALSE, sizeof(PmVec));
    run_function(&(Call){script, run, directions, .step = -1}, script->method, arguments);
    return run;
}

void pm_script_run_free(PmScriptRun *run)
{
    g_array_unref(run->events);
    g_string_free(run->output, TRUE);
    g_free(run);
}
