#include "lab/numerals.h"

#include <math.h>

enum {
    USUAL_DECIMALS = 2,
    SHORT_DECIMALS = 4,      /* a value that needs no more is never rounded */
    MOST_EXACT_DECIMALS = 8, /* with more, any value would seem to be exact */
    MOST_DECIMALS = 12,
    LARGE = 1000, /* such values begin without decimals, and those a tenth as large with one */
    MOST_DENOMINATOR = 99,
    MOST_NUMERATOR = 999,
};

typedef struct {
    int decimals;
    gboolean wants_more;
} Precision;

struct PmNumerals {
    GHashTable *precisions; /* from a value's name to its Precision */
    GHashTable *rounded;    /* from this round's digits to a GPtrArray of those */
};

PmNumerals *pm_numerals_new(void)
{
    PmNumerals *numerals = g_new(PmNumerals, 1);
    numerals->precisions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    numerals->rounded =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    return numerals;
}

void pm_numerals_free(PmNumerals *numerals)
{
    g_hash_table_unref(numerals->rounded);
    g_hash_table_unref(numerals->precisions);
    g_free(numerals);
}

/* Values that differ only by their sign or by rounding errors share one. */
static Precision *precision_of(PmNumerals *numerals, double value)
{
    char name[G_ASCII_DTOSTR_BUF_SIZE];
    double size = fabs(value);
    g_ascii_formatd(name, sizeof name, "%.11g", size);
    Precision *precision = g_hash_table_lookup(numerals->precisions, name);
    if (!precision) {
        /* A small value keeps two digits. */
        double decimals = size >= LARGE          ? 0
                          : size >= LARGE / 10.0 ? 1
                                                 : fmax(USUAL_DECIMALS, 1 - floor(log10(size)));
        precision = g_memdup2(&(Precision){(int)fmin(decimals, MOST_DECIMALS)}, sizeof *precision);
        g_hash_table_insert(numerals->precisions, g_strdup(name), precision);
    }
    return precision;
}

static gboolean is_multiple(double value, double parts)
{
    return fabs(round(value * parts) / parts - value) <= fmax(2e-11, 2e-14 * fabs(value));
}

static PmNumeral decimal(double value, int decimals, gboolean exact)
{
    char format[16];
    double parts = pow(10, decimals);
    PmNumeral numeral = {.shown = round(value * parts) / parts, .exact = exact};
    g_snprintf(format, sizeof format, "%%.%df", decimals);
    g_ascii_formatd(numeral.text, sizeof numeral.text, format, fabs(numeral.shown));
    return numeral;
}

PmNumeral pm_numerals_print(PmNumerals *numerals, double value, gboolean may_be_fraction)
{
    if (is_multiple(value, 1))
        return decimal(value, 0, TRUE);
    Precision *precision = precision_of(numerals, value);
    for (int decimals = 1;
         decimals <= CLAMP(precision->decimals, SHORT_DECIMALS, MOST_EXACT_DECIMALS); decimals++)
        if (is_multiple(value, pow(10, decimals)))
            return decimal(value, decimals, TRUE);
    for (int parts = 3; may_be_fraction && parts <= MOST_DENOMINATOR; parts++) {
        if (fabs(value) * parts <= MOST_NUMERATOR && is_multiple(value, parts)) {
            PmNumeral numeral = {.shown = value, .exact = TRUE};
            g_snprintf(numeral.text, sizeof numeral.text, "%.0f/%d", fabs(value) * parts, parts);
            return numeral;
        }
    }
    PmNumeral numeral = decimal(value, precision->decimals, FALSE);
    GPtrArray *alike = g_hash_table_lookup(numerals->rounded, numeral.text);
    if (!alike) {
        alike = g_ptr_array_new();
        g_hash_table_insert(numerals->rounded, g_strdup(numeral.text), alike);
    }
    g_ptr_array_add(alike, precision);
    return numeral;
}

static const GPtrArray *find_rounded(const PmNumerals *numerals, const char *digits, int length)
{
    g_autofree char *text = g_strndup(digits, (gsize)length);
    return g_hash_table_lookup(numerals->rounded, text);
}

gboolean pm_numerals_is_rounded(const PmNumerals *numerals, const char *digits, int length)
{
    return find_rounded(numerals, digits, length) != NULL;
}

static void refine(Precision *precision)
{
    precision->wants_more = precision->decimals < MOST_DECIMALS;
}

void pm_numerals_refine(PmNumerals *numerals, const char *digits, int length)
{
    const GPtrArray *alike = find_rounded(numerals, digits, length);
    for (guint i = 0; alike && i < alike->len; i++)
        refine(alike->pdata[i]);
}

void pm_numerals_refine_value(PmNumerals *numerals, double value)
{
    if (!pm_numerals_print(numerals, value, TRUE).exact)
        refine(precision_of(numerals, value));
}

gboolean pm_numerals_start_over(PmNumerals *numerals)
{
    GHashTableIter iter;
    void *data = NULL;
    gboolean changed = FALSE;
    for (g_hash_table_iter_init(&iter, numerals->precisions);
         g_hash_table_iter_next(&iter, NULL, &data);) {
        Precision *precision = data;
        changed |= precision->wants_more;
        *precision = (Precision){precision->decimals + precision->wants_more};
    }
    if (changed)
        g_hash_table_remove_all(numerals->rounded);
    return changed;
}
