/* Sees that what a working prints is true as printed.
 *
 * Each = or ≈ is set by what the digits on its two sides give. Where a calculator would disagree
 * with a last digit, the working's numerals are asked for more decimals, for the next round. A
 * comparison that is only being asked gets a question mark, and fractions are stacked. */
#pragma once

#include "lab/working.h"

void pm_proofread(PmWorking *working);
