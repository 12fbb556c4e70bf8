/* Recursion is bounded: formulas are the lessons' own, and nest only a few deep. */
#include "lab/calculator.h"

#define NOTHING ((PmAmount){0})

typedef struct {
    const PmNode *at, *end;
    const PmNode *nudged;
} Reader;

static PmAmount read_sum(Reader *r);

long double pm_node_read(const PmNode *node, long double *unit)
{
    long double digits = 0, parts = 1;
    gboolean past_point = FALSE;
    for (int i = 0; i < node->length; i++) {
        if (node->text[i] == '.') {
            past_point = TRUE;
        } else {
            digits = 10 * digits + (node->text[i] - '0');
            parts *= past_point ? 10 : 1;
        }
    }
    *unit = 1 / parts;
    return digits / parts;
}

static PmAmount number(long double value)
{
    return isfinite(value) ? (PmAmount){1, {value}} : NOTHING;
}

static gboolean take(Reader *r, PmNodeKind kind, const char *text)
{
    gboolean found = r->at < r->end && r->at->kind == kind && (!text || pm_node_is(r->at, text));
    r->at += found;
    return found;
}

static gboolean take_group(Reader *r, PmGroup group)
{
    return r->at < r->end && r->at->group == group && take(r, PM_NODE_BEGIN, NULL);
}

static PmAmount read_up_to(Reader *r, PmNodeKind closing)
{
    PmAmount inner = read_sum(r);
    return take(r, closing, NULL) ? inner : NOTHING;
}

static PmAmount multiply(PmAmount a, PmAmount b)
{
    if (a.count == 0 || b.count == 0)
        return NOTHING;
    if (a.count == b.count)
        return number(a.at[0] * b.at[0] + a.at[1] * b.at[1]);
    PmAmount pair = a.count == 2 ? a : b;
    long double factor = a.count == 2 ? b.at[0] : a.at[0];
    return (PmAmount){2, {pair.at[0] * factor, pair.at[1] * factor}};
}

static PmAmount divide(PmAmount a, PmAmount b)
{
    return b.count == 1 && b.at[0] != 0
               ? (PmAmount){a.count, {a.at[0] / b.at[0], a.at[1] / b.at[0]}}
               : NOTHING;
}

/* Numbers parted by commas, up to the closing bracket. Returns how many, or 0. */
static int read_list(Reader *r, PmAmount *items, int room)
{
    int count = 0;
    do {
        if (count == room)
            return 0;
        items[count] = read_sum(r);
        if (items[count].count == 0)
            return 0;
        count++;
    } while (take(r, PM_NODE_COMMA, ","));
    return take(r, PM_NODE_CLOSE, NULL) ? count : 0;
}

static PmAmount read_call(Reader *r, const PmNode *name)
{
    PmAmount items[8];
    int count = take(r, PM_NODE_OPEN, "(") ? read_list(r, items, G_N_ELEMENTS(items)) : 0;
    if (pm_node_is(name, "clamp"))
        return count == 3 ? number(CLAMP(items[0].at[0], items[1].at[0], items[2].at[0])) : NOTHING;
    for (int i = 1; i < count; i++)
        if ((items[i].at[0] > items[0].at[0]) == pm_node_is(name, "max"))
            items[0] = items[i];
    return count > 0 ? items[0] : NOTHING;
}

static PmAmount read_brackets(Reader *r)
{
    PmAmount items[2];
    int count = read_list(r, items, 2);
    if (count == 2 && items[0].count == 1 && items[1].count == 1)
        return (PmAmount){2, {items[0].at[0], items[1].at[0]}};
    return count == 1 ? items[0] : NOTHING;
}

static PmAmount read_operand(Reader *r)
{
    const PmNode *node = r->at;
    if (take(r, PM_NODE_NUMBER, NULL)) {
        long double unit = 1, value = pm_node_read(node, &unit);
        return number(node == r->nudged ? value + unit : value);
    }
    if (take(r, PM_NODE_NAME, NULL))
        return read_call(r, node);
    if (take(r, PM_NODE_OPEN, "|")) {
        PmAmount inner = read_up_to(r, PM_NODE_CLOSE);
        return inner.count ? number(hypotl(inner.at[0], inner.at[1])) : NOTHING;
    }
    if (take(r, PM_NODE_OPEN, NULL))
        return read_brackets(r);
    if (take_group(r, PM_GROUP_ROOT)) {
        PmAmount inner = read_up_to(r, PM_NODE_END);
        return inner.count == 1 ? number(sqrtl(inner.at[0])) : NOTHING;
    }
    if (take_group(r, PM_GROUP_NUMERATOR)) {
        PmAmount above = read_up_to(r, PM_NODE_END);
        return take_group(r, PM_GROUP_DENOMINATOR) ? divide(above, read_up_to(r, PM_NODE_END))
                                                   : NOTHING;
    }
    return NOTHING;
}

static PmAmount read_factor(Reader *r)
{
    if (take(r, PM_NODE_UNARY, "−"))
        return multiply(number(-1), read_factor(r));
    PmAmount base = read_operand(r);
    if (take_group(r, PM_GROUP_SUPERSCRIPT)) {
        PmAmount power = read_up_to(r, PM_NODE_END);
        base =
            base.count == 1 && power.count == 1 ? number(powl(base.at[0], power.at[0])) : NOTHING;
    }
    return take(r, PM_NODE_WORDS, "%") ? divide(base, number(100)) : base;
}

static PmAmount read_product(Reader *r)
{
    PmAmount product = read_factor(r);
    for (;;) {
        if (take(r, PM_NODE_BINARY, "·")) {
            product = multiply(product, read_factor(r));
        } else if (take(r, PM_NODE_BINARY, "×")) {
            PmAmount b = read_factor(r);
            product = product.count == 2 && b.count == 2
                          ? number(product.at[0] * b.at[1] - product.at[1] * b.at[0])
                          : multiply(product, b);
        } else if (take(r, PM_NODE_BINARY, "÷")) {
            product = divide(product, read_factor(r));
        } else {
            return product;
        }
    }
}

static PmAmount read_sum(Reader *r)
{
    PmAmount sum = read_product(r);
    for (;;) {
        int sign = take(r, PM_NODE_BINARY, "+") ? 1 : take(r, PM_NODE_BINARY, "−") ? -1 : 0;
        if (sign == 0)
            return sum;
        PmAmount b = read_product(r);
        sum = (PmAmount){sum.count == b.count ? sum.count : 0,
                         {sum.at[0] + sign * b.at[0], sum.at[1] + sign * b.at[1]}};
    }
}

PmAmount pm_calculate(const PmNode *first, const PmNode *end, const PmNode *nudged)
{
    Reader reader = {first, end, nudged};
    PmAmount amount = read_sum(&reader);
    return reader.at == end ? amount : NOTHING;
}
