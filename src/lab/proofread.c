#include "lab/proofread.h"

#include "lab/calculator.h"
#include "lab/numerals.h"

enum { SYMBOLS, NUMBERS, RESULT, N_PARTS };

#define QUESTION_MARK "\\text{ ?}"

/* What stands on one side of a relation. */
typedef struct {
    const PmNode *first, *end; /* NULL for no side at all */
    PmAmount amount;
} Side;

typedef struct {
    PmNumerals *numerals;
    Side last;     /* from which a part may carry on */
    Side asked[2]; /* the numbers' comparison or last sum, which the result works out */
} Reading;

static gboolean is_order(const PmNode *node)
{
    return pm_node_is(node, "<") || pm_node_is(node, ">") || pm_node_is(node, "≤") ||
           pm_node_is(node, "≥");
}

static gboolean has_rounded(const Reading *reading, Side side)
{
    for (const PmNode *node = side.first; node < side.end; node++)
        if (node->kind == PM_NODE_NUMBER &&
            pm_numerals_is_rounded(reading->numerals, node->text, node->length))
            return TRUE;
    return FALSE;
}

static gboolean has_letter(Side side)
{
    for (const PmNode *node = side.first; node < side.end; node++)
        if (node->kind == PM_NODE_LETTER || node->kind == PM_NODE_SYMBOL)
            return TRUE;
    return FALSE;
}

static void refine(Reading *reading, Side side)
{
    for (const PmNode *node = side.first; node < side.end; node++)
        if (node->kind == PM_NODE_NUMBER)
            pm_numerals_refine(reading->numerals, node->text, node->length);
}

/* How far a calculator may be from one coordinate of a side: half its last digit if it is a lone
 * number, and never as much as would show in two decimals or five digits. */
static long double leeway(const Reading *reading, Side side, int coordinate)
{
    const PmNode *lone = NULL;
    int count = 0, at = 0;
    long double scale = 1;
    for (const PmNode *node = side.first; node < side.end; node++) {
        at += node->kind == PM_NODE_COMMA && side.amount.count == 2;
        scale /= node->kind == PM_NODE_WORDS ? 100 : 1;
        if (node->kind == PM_NODE_NUMBER && at == coordinate) {
            lone = node;
            count++;
        }
    }
    long double usual = fmaxl(0.005L * scale, 1e-5L * fabsl(side.amount.at[coordinate]));
    if (count != 1)
        return usual;
    long double unit = 1;
    pm_node_read(lone, &unit);
    long double half = 0.49999L * unit * scale;
    return pm_numerals_is_rounded(reading->numerals, lone->text, lone->length) ? half
                                                                               : fminl(half, usual);
}

/* The rounded number whose last digit sways one coordinate of the sum most, or NULL. */
static const PmNode *find_weakest(const Reading *reading, Side sum, int coordinate)
{
    const PmNode *weakest = NULL;
    long double most = -1;
    for (const PmNode *node = sum.first; node < sum.end; node++) {
        if (node->kind != PM_NODE_NUMBER ||
            !pm_numerals_is_rounded(reading->numerals, node->text, node->length))
            continue;
        long double sway = fabsl(pm_calculate(sum.first, sum.end, node).at[coordinate] -
                                 sum.amount.at[coordinate]);
        if (sway > most) {
            most = sway;
            weakest = node;
        }
    }
    return weakest;
}

/* One digit at a time, since each is paid for with more in the steps that led to it. */
static void make_agree(Reading *reading, Side sum, Side answer)
{
    for (int i = 0; i < answer.amount.count; i++) {
        if (fabsl(sum.amount.at[i] - answer.amount.at[i]) <= leeway(reading, answer, i))
            continue;
        const PmNode *weakest = find_weakest(reading, sum, i);
        if (weakest)
            pm_numerals_refine(reading->numerals, weakest->text, weakest->length);
        else
            refine(reading, answer); /* it lies half-way between two roundings */
    }
}

static gboolean are_equal(PmAmount a, PmAmount b)
{
    for (int i = 0; i < a.count; i++)
        if (fabsl(a.at[i] - b.at[i]) > 1e-16L * fmaxl(1, fabsl(b.at[i])))
            return FALSE;
    return TRUE;
}

static const char *choose_sign(Reading *reading, Side left, const PmNode *sign, Side right)
{
    if (left.amount.count > 0 && left.amount.count == right.amount.count) {
        if (are_equal(left.amount, right.amount))
            return "=";
        make_agree(reading, left, right);
        return "≈";
    }
    /* Rounding may have put a zero under a fraction, or a negative number under a root. */
    if (left.amount.count == 0 && right.amount.count > 0 && !has_letter(left))
        refine(reading, left);
    return pm_node_is(sign, "≈") || has_rounded(reading, right) ? "≈" : "=";
}

/* A lesson may also follow a question with some other comparison, which is then far off. */
static void match_question(Reading *reading, const Side answers[2])
{
    for (int i = 0; i < 2; i++) {
        PmAmount asked = reading->asked[i].amount, given = answers[i].amount;
        if (asked.count == 1 && given.count == 1 &&
            (fabsl(asked.at[0] - given.at[0]) < 0.05L * fabsl(given.at[0]) + 5))
            make_agree(reading, reading->asked[i], answers[i]);
        reading->asked[i] = (Side){0};
    }
}

/* Whether a comparison is one that is being asked, as all are that a result doesn't bear out. */
static gboolean read_comparison(Reading *reading, int part, Side left, const PmNode *sign,
                                Side right)
{
    if (part == NUMBERS) {
        reading->asked[0] = left;
        reading->asked[1] = right;
    }
    if (part != RESULT || pm_node_is(sign, "≤") || pm_node_is(sign, "≥"))
        return TRUE;
    if (left.amount.count != 1 || right.amount.count != 1)
        return FALSE;
    long double more = left.amount.at[0] - right.amount.at[0];
    if (pm_node_is(sign, ">") ? more > 0 : more < 0)
        return FALSE;
    refine(reading, left);
    refine(reading, right);
    return TRUE;
}

static gboolean parts_sides(const PmNode *node)
{
    return node->brackets == 0 && (node->kind >= PM_NODE_RELATION || node->kind == PM_NODE_CHECK ||
                                   (node->kind == PM_NODE_WORDS && !pm_node_is(node, "%")));
}

static Side read_side(const PmNode *first, const PmNode *end)
{
    const PmNode *node = first;
    for (int depth = 0; node < end && (depth > 0 || !parts_sides(node)); node++)
        depth += (node->kind == PM_NODE_BEGIN) - (node->kind == PM_NODE_END);
    return (Side){first, node, pm_calculate(first, node, NULL)};
}

/* Where in the text a clause ends that has `next` after it. */
static const char *clause_end(const char *formula, const PmNode *next, const PmNode *end)
{
    const char *at = formula + strlen(formula);
    if (next < end)
        at = next->text - (next->kind == PM_NODE_QUAD      ? strlen("\\quad")
                           : next->kind == PM_NODE_NEWLINE ? strlen("\n")
                           : next->kind == PM_NODE_WORDS   ? strlen("\\text{")
                                                           : 0);
    while (at > formula && at[-1] == ' ')
        at--;
    return at;
}

/* Copies the formula up to `from`, and puts the text in place of `length` bytes there. */
static void amend(GString *out, const char **copied, const char *from, int length, const char *text)
{
    g_string_append_len(out, *copied, from - *copied);
    g_string_append(out, text);
    *copied = from + length;
}

static char *read_part(Reading *reading, int part, const char *formula, const GArray *nodes)
{
    GString *out = g_string_new(NULL);
    const char *copied = formula;
    const PmNode *node = (const PmNode *)nodes->data, *end = node + nodes->len;
    gboolean asks = FALSE;
    while (node < end) {
        const PmNode *sign = parts_sides(node) ? node++ : NULL;
        Side left = reading->last, right = read_side(node, end);
        node = right.end;
        if (right.first < right.end)
            reading->last = right;
        if (!sign || sign->kind != PM_NODE_RELATION)
            continue;
        if (part == RESULT && sign->text > formula)
            match_question(reading, (Side[]){left, right});
        if (part == NUMBERS)
            reading->asked[0] = right;
        if (is_order(sign))
            asks |= read_comparison(reading, part, left, sign, right);
        else if (pm_node_is(sign, "=") || pm_node_is(sign, "≈"))
            amend(out, &copied, sign->text, sign->length, choose_sign(reading, left, sign, right));
        if (asks && (node == end || node->kind != PM_NODE_RELATION)) {
            asks = FALSE;
            if (!pm_node_is(node - 1, "?") && !(node < end && pm_node_is(node, " ?")))
                amend(out, &copied, clause_end(formula, node, end), 0, QUESTION_MARK);
        }
    }
    return g_string_free(g_string_append(out, copied), FALSE);
}

typedef struct {
    GRegex *fraction, *raised_fraction, *statement, *digits;
} Patterns;

static const Patterns *get_patterns(void)
{
    static Patterns patterns;
    static gsize made;
    if (g_once_init_enter(&made)) {
        patterns = (Patterns){
            g_regex_new("(\\d+)/(\\d+)", 0, 0, NULL),
            g_regex_new("(\\d+/\\d+)(?=\\}?\\^)", 0, 0, NULL),
            g_regex_new("= (\\(?[−\\d][−\\d./, ]*)", 0, 0, NULL),
            g_regex_new("\\d+(\\.\\d+)?", 0, 0, NULL),
        };
        g_once_init_leave(&made, 1);
    }
    return &patterns;
}

static char *stack_fractions(const char *formula)
{
    if (!strchr(formula, '/'))
        return g_strdup(formula);
    g_autofree char *bracketed =
        g_regex_replace(get_patterns()->raised_fraction, formula, -1, 0, "(\\1)", 0, NULL);
    return g_regex_replace(get_patterns()->fraction, bracketed, -1, 0, "\\\\frac{\\1}{\\2}", 0,
                           NULL);
}

static void proofread_step(PmWorking *w, PmStep *step)
{
    const char **parts[N_PARTS] = {&step->symbols, &step->numbers, &step->result};
    /* A side points into its part until the step is done. */
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) trees = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    Reading reading = {w->numerals};
    for (int part = 0; part < N_PARTS; part++) {
        if (!*parts[part] || !**parts[part])
            continue;
        char *formula = stack_fractions(*parts[part]);
        GArray *nodes = pm_formula_parse(formula, NULL);
        g_ptr_array_add(texts, formula);
        g_ptr_array_add(trees, nodes);
        g_autofree char *amended = read_part(&reading, part, formula, nodes);
        *parts[part] = g_string_chunk_insert(w->strings, amended);
    }
}

static gboolean amend_statement(const GMatchInfo *match, GString *out, void *numerals)
{
    g_autofree char *numbers = g_match_info_fetch(match, 1);
    g_autoptr(GMatchInfo) each = NULL;
    gboolean rounded = FALSE;
    for (g_regex_match(get_patterns()->digits, numbers, 0, &each); g_match_info_matches(each);
         g_match_info_next(each, NULL)) {
        g_autofree char *digits = g_match_info_fetch(each, 0);
        rounded |= pm_numerals_is_rounded(numerals, digits, (int)strlen(digits));
    }
    g_string_append_printf(out, "%s %s", rounded ? "≈" : "=", numbers);
    return FALSE;
}

static void proofread_words(PmWorking *w, const char **text)
{
    if (!*text || !strchr(*text, '='))
        return;
    g_autofree char *amended = g_regex_replace_eval(get_patterns()->statement, *text, -1, 0, 0,
                                                    amend_statement, w->numerals, NULL);
    *text = g_string_chunk_insert(w->strings, amended);
}

void pm_proofread(PmWorking *working)
{
    for (guint i = 0; i < working->steps->len; i++) {
        PmStep *step = &g_array_index(working->steps, PmStep, i);
        proofread_step(working, step);
        proofread_words(working, &step->title);
        proofread_words(working, &step->note);
    }
    for (guint i = 0; i < working->marks->len; i++)
        proofread_words(working, &g_array_index(working->marks, PmMark, i).text);
    proofread_words(working, &working->verdict);
}
