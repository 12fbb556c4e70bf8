/* A parsed formula, for those who write or typeset it. The tree is stored flat, in reading order:
 * the children of a group lie between its PM_NODE_BEGIN and PM_NODE_END, so nothing need recurse.
 */
#pragma once

#include "lab/figure.h"

#include <glib.h>

/* Groups are never nested deeper. */
enum { PM_FORMULA_DEPTH = 16 };

typedef enum {
    PM_NODE_LETTER,
    PM_NODE_NUMBER,
    PM_NODE_SYMBOL, /* any other upright character */
    PM_NODE_WORDS,
    PM_NODE_NAME,
    PM_NODE_CHECK, /* ✓ or ✗ */
    PM_NODE_CLOSE,
    PM_NODE_END,
    /* Those above finish an operand, and those below do not. */
    PM_NODE_BEGIN,
    PM_NODE_OPEN,
    PM_NODE_UNARY,
    PM_NODE_BINARY,
    PM_NODE_RELATION,
    PM_NODE_COMMA, /* or a colon */
    PM_NODE_QUAD,
    PM_NODE_NEWLINE, /* never within a group */
} PmNodeKind;

typedef enum {
    PM_GROUP_NONE,
    PM_GROUP_SUBSCRIPT,
    PM_GROUP_SUPERSCRIPT,
    PM_GROUP_NUMERATOR, /* always followed by its denominator */
    PM_GROUP_DENOMINATOR,
    PM_GROUP_ROOT,
} PmGroup;

typedef struct {
    PmNodeKind kind;
    PmGroup group; /* that it begins or ends */
    PmInk ink;
    int brackets;     /* how many are open around it, within its group */
    const char *text; /* points into the formula, and is not terminated */
    int length;
} PmNode;

/* An array of PmNode whose groups are balanced, even if the formula is not `well_formed` (which may
 * be NULL). */
GArray *pm_formula_parse(const char *formula, gboolean *well_formed);

gboolean pm_node_is(const PmNode *node, const char *text);
