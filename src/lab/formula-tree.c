#include "lab/formula-tree.h"

/* Braces that only colour or bracket have a scope, but leave no group in the tree. */
typedef struct {
    PmGroup group;
    PmInk ink;
    gboolean braced; /* otherwise it holds one character */
    int outer_brackets;
} Scope;

typedef struct {
    const char *at;
    GArray *nodes;
    Scope scopes[PM_FORMULA_DEPTH];
    int depth, brackets;
    gboolean well_formed;
} Parser;

gboolean pm_node_is(const PmNode *node, const char *text)
{
    return (size_t)node->length == strlen(text) && memcmp(node->text, text, strlen(text)) == 0;
}

static gboolean take(Parser *p, const char *text)
{
    gboolean found = g_str_has_prefix(p->at, text);
    p->at += found ? strlen(text) : 0;
    return found;
}

/* The node's text is what was read since `start`. */
static void add(Parser *p, PmNodeKind kind, PmGroup group, const char *start)
{
    PmNode node = {kind, group, p->scopes[p->depth].ink, p->brackets, start, (int)(p->at - start)};
    g_array_append_val(p->nodes, node);
}

static void open_scope(Parser *p, PmGroup group, PmInk ink)
{
    gboolean braced = take(p, "{");
    if (p->depth == PM_FORMULA_DEPTH - 1) {
        p->well_formed = FALSE;
        return;
    }
    p->scopes[++p->depth] = (Scope){group, ink, braced, p->brackets};
    if (group != PM_GROUP_NONE) {
        add(p, PM_NODE_BEGIN, group, p->at);
        p->brackets = 0;
    }
}

static void close_scope(Parser *p)
{
    do {
        Scope scope = p->scopes[p->depth--];
        if (scope.group != PM_GROUP_NONE) {
            p->brackets = scope.outer_brackets;
            add(p, PM_NODE_END, scope.group, p->at);
        }
        if (scope.group == PM_GROUP_NUMERATOR) {
            open_scope(p, PM_GROUP_DENOMINATOR, scope.ink);
            return;
        }
    } while (!p->scopes[p->depth].braced);
}

static void close_all(Parser *p)
{
    p->well_formed &= p->depth == 0;
    while (p->depth > 0)
        close_scope(p);
}

static void read_words(Parser *p)
{
    const char *start = p->at;
    for (int open = 0; *p->at && (open > 0 || *p->at != '}'); p->at++)
        open += (*p->at == '{') - (*p->at == '}');
    add(p, PM_NODE_WORDS, PM_GROUP_NONE, start);
    p->well_formed &= take(p, "}");
}

static void read_command(Parser *p)
{
    const char *start = p->at;
    if (take(p, "text{")) {
        read_words(p);
    } else if (take(p, "quad")) {
        add(p, PM_NODE_QUAD, PM_GROUP_NONE, p->at);
    } else {
        p->well_formed &= take(p, "min") || take(p, "max") || take(p, "clamp");
        add(p, PM_NODE_NAME, PM_GROUP_NONE, start);
    }
}

static gboolean is_among(gunichar c, const char *characters)
{
    return g_utf8_strchr(characters, -1, c) != NULL;
}

static PmNodeKind classify(const Parser *p, gunichar c)
{
    gboolean after_operand =
        p->nodes->len > 0 && g_array_index(p->nodes, PmNode, p->nodes->len - 1).kind <= PM_NODE_END;
    if (is_among(c, "+−-·±×÷"))
        return after_operand ? PM_NODE_BINARY : PM_NODE_UNARY;
    if (is_among(c, "=≈≠<>≤≥→"))
        return PM_NODE_RELATION;
    if (c == '|')
        return after_operand && p->brackets > 0 ? PM_NODE_CLOSE : PM_NODE_OPEN;
    if (is_among(c, "(["))
        return PM_NODE_OPEN;
    if (is_among(c, ")]"))
        return PM_NODE_CLOSE;
    if (is_among(c, ",:"))
        return PM_NODE_COMMA;
    if (is_among(c, "✓✗"))
        return PM_NODE_CHECK;
    if (c > 127)
        return PM_NODE_SYMBOL;
    return g_ascii_isdigit(c)   ? PM_NODE_NUMBER
           : g_ascii_isalpha(c) ? PM_NODE_LETTER
                                : PM_NODE_SYMBOL;
}

static void read_character(Parser *p)
{
    const char *start = p->at;
    PmNodeKind kind = classify(p, g_utf8_get_char(start));
    p->at = g_utf8_find_next_char(start, NULL);
    if (kind == PM_NODE_NUMBER && p->scopes[p->depth].braced)
        p->at += strspn(p->at, "0123456789.");
    p->brackets -= kind == PM_NODE_CLOSE && p->brackets > 0;
    add(p, kind, PM_GROUP_NONE, start);
    p->brackets += kind == PM_NODE_OPEN;
}

static gboolean read_opening(Parser *p)
{
    PmInk ink = p->scopes[p->depth].ink;
    if (take(p, "_"))
        open_scope(p, PM_GROUP_SUBSCRIPT, ink);
    else if (take(p, "^"))
        open_scope(p, PM_GROUP_SUPERSCRIPT, ink);
    else if (take(p, "\\frac"))
        open_scope(p, PM_GROUP_NUMERATOR, ink);
    else if (take(p, "\\sqrt"))
        open_scope(p, PM_GROUP_ROOT, ink);
    else if (take(p, "\\green"))
        open_scope(p, PM_GROUP_NONE, PM_INK_GREEN);
    else if (take(p, "\\blue"))
        open_scope(p, PM_GROUP_NONE, PM_INK_BLUE);
    else if (*p->at == '{')
        open_scope(p, PM_GROUP_NONE, ink);
    else
        return FALSE;
    return TRUE;
}

GArray *pm_formula_parse(const char *formula, gboolean *well_formed)
{
    Parser p = {formula, g_array_new(FALSE, FALSE, sizeof(PmNode)),
                .scopes = {{.ink = PM_INK_TEXT, .braced = TRUE}}, .well_formed = TRUE};
    while (*p.at) {
        if (take(&p, " ") || read_opening(&p))
            continue;
        if (take(&p, "\n")) {
            close_all(&p);
            add(&p, PM_NODE_NEWLINE, PM_GROUP_NONE, p.at);
        } else if (take(&p, "}")) {
            p.well_formed &= p.depth > 0 && p.scopes[p.depth].braced;
            if (p.depth > 0)
                close_scope(&p);
        } else {
            if (take(&p, "\\"))
                read_command(&p);
            else
                read_character(&p);
            if (!p.scopes[p.depth].braced)
                close_scope(&p);
        }
    }
    close_all(&p);
    if (well_formed)
        *well_formed = p.well_formed && p.brackets == 0;
    return p.nodes;
}
