/* Formulas and workings as plain text. */
#include "lab/formula-tree.h"
#include "lab/formula.h"

#include <glib/gi18n.h>

typedef struct {
    gsize start; /* in the text */
    int terms;   /* outside brackets */
    gboolean raised;
} Group;

/* Only digits: Unicode lacks many letters, and Cₓ beside C_y would look like a different thing. */
static void write_script(GString *out, const char *inner, gboolean raised, gboolean compound)
{
    static const char *const digits[2][10] = {{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"},
                                              {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"}};
    if (inner[strspn(inner, "0123456789")]) {
        g_string_append_printf(out, compound ? "%c(%s)" : "%c%s", raised ? '^' : '_', inner);
        return;
    }
    for (; *inner; inner++)
        g_string_append(out, digits[raised][*inner - '0']);
}

static void end_group(GString *out, PmGroup kind, Group group)
{
    g_autofree char *inner = g_strdup(out->str + group.start);
    g_string_truncate(out, group.start);
    if (kind == PM_GROUP_SUBSCRIPT || kind == PM_GROUP_SUPERSCRIPT) {
        write_script(out, inner, kind == PM_GROUP_SUPERSCRIPT, strchr(inner, ' ') != NULL);
        return;
    }
    gboolean compound = group.terms > 1 || (kind == PM_GROUP_ROOT && group.raised);
    g_string_append(out, kind == PM_GROUP_ROOT ? "√" : kind == PM_GROUP_DENOMINATOR ? "/" : "");
    g_string_append_printf(out, compound ? "(%s)" : "%s", inner);
}

static void write_leaf(GString *out, const PmNode *node)
{
    gboolean spaced = node->kind == PM_NODE_BINARY || node->kind == PM_NODE_RELATION;
    if ((spaced || node->kind == PM_NODE_QUAD) && out->len > 0 &&
        !g_ascii_isspace(out->str[out->len - 1]))
        g_string_append_c(out, ' ');
    g_string_append_len(out, node->text, node->length);
    if (spaced || node->kind == PM_NODE_COMMA || node->kind == PM_NODE_QUAD)
        g_string_append_c(out, ' ');
    if (node->kind == PM_NODE_NEWLINE)
        g_string_append_c(out, '\n');
}

char *pm_formula_to_text(const char *formula)
{
    g_autoptr(GArray) nodes = pm_formula_parse(formula, NULL);
    GString *out = g_string_new(NULL);
    Group groups[PM_FORMULA_DEPTH] = {0};
    Group *group = groups;
    for (guint i = 0; i < nodes->len; i++) {
        const PmNode *node = &g_array_index(nodes, PmNode, i);
        if (node->kind == PM_NODE_BEGIN) {
            group->terms += node->brackets == 0 && node->group >= PM_GROUP_NUMERATOR;
            group->raised |= node->group == PM_GROUP_SUPERSCRIPT;
            *++group = (Group){out->len};
        } else if (node->kind == PM_NODE_END && group > groups) {
            end_group(out, node->group, *group--);
        } else {
            group->terms += node->brackets == 0 && node->kind != PM_NODE_CLOSE;
            write_leaf(out, node);
        }
    }
    return g_string_free(out, FALSE);
}

gboolean pm_formula_carries_on(const char *formula)
{
    return *formula == '=' || g_str_has_prefix(formula, "≈");
}

/* A part that doesn't carry on from the one before follows `separator`. */
static void write_formulas(GString *out, const PmStep *step, const char *separator)
{
    const char *parts[] = {step->symbols, step->numbers, step->result};
    gsize start = out->len;
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!parts[i])
            continue;
        g_autofree char *text = pm_formula_to_text(parts[i]);
        g_autoptr(GString) part = g_string_new(text);
        g_string_replace(part, "\n", separator, 0);
        if (out->len > start)
            g_string_append(out, pm_formula_carries_on(text) ? " " : separator);
        g_string_append(out, part->str);
    }
}

char *pm_step_to_text(const PmStep *step)
{
    g_autoptr(GString) formulas = g_string_new(NULL);
    write_formulas(formulas, step, "; ");
    GString *out = g_string_new(step->title);
    if (step->mistake)
        g_string_printf(out, _("Common mistake: %s"), step->title);
    if (formulas->len > 0)
        g_string_append_printf(out, "%s %s", g_str_has_suffix(out->str, "?") ? "" : ":",
                               formulas->str);
    if (step->note)
        g_string_append_printf(out, ". %s", step->note);
    return g_string_free(out, FALSE);
}

GStrv pm_working_to_lines(const PmWorking *working)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint i = 0; i < working->steps->len; i++) {
        const PmStep *step = &g_array_index(working->steps, PmStep, i);
        g_string_append_printf(out, "%u. ", i + 1);
        g_string_append_printf(out, step->mistake ? _("Common mistake: %s") : "%s", step->title);
        if (step->symbols || step->numbers || step->result)
            g_string_append(out, "\n   ");
        write_formulas(out, step, "\n   ");
        if (step->note)
            g_string_append_printf(out, "\n   %s", step->note);
        g_string_append_c(out, '\n');
    }
    if (working->wrong_verdict) {
        g_string_append_printf(out, _("The wrong method says: %s"), working->wrong_verdict);
        g_string_append_c(out, '\n');
    }
    g_string_append(out, working->verdict);
    return g_strsplit(out->str, "\n", -1);
}
