/* How a working prints its numbers. A value looks the same wherever it appears: exact if it is a
 * short decimal or fraction, and otherwise with as many decimals as have been asked for. */
#pragma once

#include <glib.h>

typedef struct PmNumerals PmNumerals;

PmNumerals *pm_numerals_new(void);
void pm_numerals_free(PmNumerals *numerals);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmNumerals, pm_numerals_free)

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE * 2]; /* without its sign: "12.5", "1/3" or "0.410" */
    double shown;                           /* what that says, with the sign */
    gboolean exact;
} PmNumeral;

PmNumeral pm_numerals_print(PmNumerals *numerals, double value, gboolean may_be_fraction);

/* Whether those digits were printed for a value that they only come near. */
gboolean pm_numerals_is_rounded(const PmNumerals *numerals, const char *digits, int length);

/* Both ask for one more decimal the next time round. */
void pm_numerals_refine(PmNumerals *numerals, const char *digits, int length);
void pm_numerals_refine_value(PmNumerals *numerals, double value);

/* Begins another round. FALSE if it would print nothing differently. */
gboolean pm_numerals_start_over(PmNumerals *numerals);
