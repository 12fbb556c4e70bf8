/* Formulas and workings as LaTeX that needs no package but amsmath, and so has no colours. */
#include "lab/formula-tree.h"
#include "lab/formula.h"

#include <glib/gi18n.h>

#define NEXT_LINE " \\\\\n  &"

typedef struct {
    const char *sign, *latex;
} Spelling;

static const Spelling math_signs[] = {
    {"−", "-"},        {"·", "\\cdot"},  {"±", "\\pm"},         {"×", "\\times"}, {"÷", "\\div"},
    {"≈", "\\approx"}, {"≠", "\\neq"},   {"≤", "\\leq"},        {"≥", "\\geq"},   {"→", "\\to"},
    {"…", "\\dots"},   {"Δ", "\\Delta"}, {"✓", "\\surd"},       {"✗", "\\times"}, {"<", "<"},
    {">", ">"},        {"|", "|"},       {"√", "\\surd"},       {"²", "{}^2"},    {"₀", "{}_0"},
    {"₁", "{}_1"},     {"₂", "{}_2"},    {"\\", "\\backslash"}, {NULL, NULL}};

static const Spelling text_signs[] = {{"%", "\\%"},   {"&", "\\&"}, {"#", "\\#"}, {"$", "\\$"},
                                      {"_", "\\_"},   {"{", "\\{"}, {"}", "\\}"}, {"^", "\\^{}"},
                                      {"~", "\\~{}"}, {"’", "'"},   {"‘", "`"},   {"“", "``"},
                                      {"”", "''"},    {"\n", " "},  {NULL, NULL}};

static const char *spelling(const Spelling *table, const char *text)
{
    while (table->sign && !g_str_has_prefix(text, table->sign))
        table++;
    return table->latex;
}

static void write_words(GString *out, const char *text, gssize length)
{
    const char *end = text + (length < 0 ? strlen(text) : (gsize)length);
    for (; text < end; text = g_utf8_next_char(text)) {
        const char *math = spelling(math_signs, text);
        const char *escaped = spelling(text_signs, text);
        if (math)
            g_string_append_printf(out, "\\ensuremath{%s}", math);
        else if (escaped)
            g_string_append(out, escaped);
        else
            g_string_append_unichar(out, g_utf8_get_char(text));
    }
}

static void write_sign(GString *out, const PmNode *node)
{
    const char *latex = spelling(math_signs, node->text);
    gboolean spaced = node->kind == PM_NODE_BINARY || node->kind == PM_NODE_RELATION;
    if (spaced && out->len > 0 && !strchr(" &", out->str[out->len - 1]))
        g_string_append_c(out, ' ');
    if (pm_node_is(node, "|")) /* a minus after a plain bar would be spaced as a subtraction */
        latex = node->kind == PM_NODE_OPEN ? "\\lvert" : "\\rvert";
    if (node->kind == PM_NODE_UNARY &&
        g_str_has_suffix(out->str, "&")) /* and so would one after & */
        latex = pm_node_is(node, "−") ? "{-}" : latex;
    if (node->kind == PM_NODE_CHECK) /* braces keep a cross from being spaced as a product */
        g_string_append_printf(out, "\\;{%s}", latex);
    else if (pm_node_is(node, "?"))
        g_string_append(out, "{?}");
    else if (latex)
        g_string_append(out, latex);
    else
        write_words(out, node->text, node->length);
    if (spaced || node->kind == PM_NODE_COMMA || (latex && *latex == '\\'))
        g_string_append_c(out, ' ');
}

static void write_formula(GString *out, const char *formula)
{
    static const char *const openings[] = {[PM_GROUP_SUBSCRIPT] = "_{",
                                           [PM_GROUP_SUPERSCRIPT] = "^{",
                                           [PM_GROUP_NUMERATOR] = "\\frac{",
                                           [PM_GROUP_DENOMINATOR] = "{",
                                           [PM_GROUP_ROOT] = "\\sqrt{"};
    g_autoptr(GArray) nodes = pm_formula_parse(formula, NULL);
    for (guint i = 0; i < nodes->len; i++) {
        const PmNode *node = &g_array_index(nodes, PmNode, i);
        switch (node->kind) {
        case PM_NODE_BEGIN:
            g_string_append(out, openings[node->group]);
            break;
        case PM_NODE_END:
            g_string_append_c(out, '}');
            break;
        case PM_NODE_WORDS:
        case PM_NODE_NAME:
            g_string_append(out, node->kind == PM_NODE_NAME ? "\\operatorname{" : "\\text{");
            write_words(out, node->text, node->length);
            g_string_append_c(out, '}');
            break;
        case PM_NODE_QUAD:
            g_string_append(out, " \\quad ");
            break;
        case PM_NODE_NEWLINE:
            g_string_append(out, NEXT_LINE);
            break;
        default:
            write_sign(out, node);
        }
    }
}

static void write_step(GString *out, const PmStep *step)
{
    g_autofree char *title =
        g_strdup_printf(step->mistake ? _("Common mistake: %s") : "%s", step->title);
    g_string_append(out, "\\item{} ");
    write_words(out, title, -1);
    const char *parts[] = {step->symbols, step->numbers, step->result};
    int written = 0;
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!parts[i])
            continue;
        g_string_append(out, written++ ? NEXT_LINE : "\n\\begin{align*}\n  &");
        write_formula(out, parts[i]);
    }
    g_string_append(out, written ? "\n\\end{align*}\n" : "\n");
    if (step->note) {
        write_words(out, step->note, -1);
        g_string_append_c(out, '\n');
    }
}

char *pm_working_to_latex(const PmWorking *working)
{
    GString *out = g_string_new("% \\usepackage{amsmath}\n");
    for (guint i = 0; i < working->steps->len; i++) {
        g_string_append(out, i == 0 ? "\\begin{enumerate}\n" : "");
        write_step(out, &g_array_index(working->steps, PmStep, i));
    }
    g_string_append(out, working->steps->len > 0 ? "\\end{enumerate}\n" : "");
    if (working->wrong_verdict) {
        g_autofree char *wrong =
            g_strdup_printf(_("The wrong method says: %s"), working->wrong_verdict);
        write_words(out, wrong, -1);
        g_string_append(out, "\n\n");
    }
    g_string_append(out, "\\noindent\\textbf{");
    write_words(out, working->verdict, -1);
    g_string_append(out, "}\n");
    return g_string_free(out, FALSE);
}
