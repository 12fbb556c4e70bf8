/* Formulas are written in a small part of LaTeX, with Unicode for the signs:
 *
 *   x_1  d^2  t_{free}      subscripts and superscripts; braces group
 *   \frac{a}{b}  \sqrt{a}
 *   \text{any words}        upright, and the place for translated words
 *   \green{…}  \blue{…}     in the colour of that shape
 *   + − · = ≈ ≠ < > ≤ ≥ ± → | ( ) [ ] , … Δ ✓ ✗     themselves, spaced as signs are
 *   \min \max \clamp        upright names
 *   \quad                   a wide space
 *   a newline               starts another line
 *
 * Letters are italic and digits upright. A long line is broken at a sign. */
#pragma once

#include "lab/working.h"

/* With Unicode subscripts and superscripts, a/b and √. Lines stay lines. */
char *pm_formula_to_text(const char *formula);

/* Whether it begins with = or ≈, and so carries on from the formula before it. */
gboolean pm_formula_carries_on(const char *formula);

/* One step as a sentence for a screen reader. */
char *pm_step_to_text(const PmStep *step);

/* The whole working, ending with the verdict: as lines of plain text, and as LaTeX for amsmath. */
GStrv pm_working_to_lines(const PmWorking *working);
char *pm_working_to_latex(const PmWorking *working);
