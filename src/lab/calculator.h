/* Works out a part of a formula from its digits as they are printed, as a pupil's calculator does.
 */
#pragma once

#include "lab/formula-tree.h"

typedef struct {
    int count; /* 1 for a number and 2 for a pair; 0 where there are letters, or no answer */
    long double at[2];
} PmAmount;

/* The nodes from `first` up to `end` hold no relation. `nudged`, unless NULL, is a number among
 * them whose last digit is taken to be one higher. */
PmAmount pm_calculate(const PmNode *first, const PmNode *end, const PmNode *nudged);

/* A number node's value, and what its last digit is worth. */
long double pm_node_read(const PmNode *node, long double *unit);
