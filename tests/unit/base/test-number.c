#include "base/number.h"
#include "base/random.h"

#include <math.h>
#include <string.h>

static void test_plain_and_short(void)
{
    const struct {
        double value;
        const char *text;
    } cases[] = {
        {0, "0"},
        {-0.0, "0"},
        {250.5, "250.5"},
        {-0.05, "-0.05"},
        {1e-9, "0.000000001"},
        {0.1 + 0.2, "0.30000000000000004"},
        {1e7, "10000000"},
        {1e18, "1000000000000000000"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        pm_number_append(text, cases[i].value);
        g_assert_cmpstr(text->str, ==, cases[i].text);
    }
}

static void test_reads_back_exactly(void)
{
    PmRandom random = pm_random_seeded(1);
    for (int i = 0; i < 100000; i++) {
        double value = pm_random_range(&random, -1e7, 1e7);
        if (i % 3 == 0)
            value = round(value) / pow(10, pm_random_below(&random, 12));
        else if (i % 3 == 1)
            value = ldexp(value, (int)pm_random_below(&random, 2090) - 1100);
        g_autoptr(GString) text = g_string_new(NULL);
        pm_number_append(text, value);
        double read = NAN;
        g_assert_true(pm_number_parse(text->str, &read));
        g_assert_cmpfloat(read, ==, value);
        g_assert_cmpfloat(g_ascii_strtod(text->str, NULL), ==, value);
        g_assert_null(strchr(text->str, 'e'));
        pm_number_append_quickly(g_string_truncate(text, 0), value);
        g_assert_cmpfloat(g_ascii_strtod(text->str, NULL), ==, value);
    }
}

static void test_refuses_what_is_no_number(void)
{
    const char *const texts[] = {"",   "-",   ".",      "nan", "inf", "-inf",  "1e999", "0x10",
                                 "+1", "1,5", "12 abc", "1e",  "--1", "1.2.3", "1 2"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        double value;
        g_assert_false(pm_number_parse(texts[i], &value));
    }
}

/* The first outputs of SplitMix64 from seed 0. */
static void test_seed_never_changes(void)
{
    PmRandom random = pm_random_seeded(0);
    g_assert_cmphex(pm_random_next(&random), ==, G_GUINT64_CONSTANT(0xe220a8397b1dcdaf));
    g_assert_cmphex(pm_random_next(&random), ==, G_GUINT64_CONSTANT(0x6e789e6aa1b965f4));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/number/plain-and-short", test_plain_and_short);
    g_test_add_func("/number/reads-back-exactly", test_reads_back_exactly);
    g_test_add_func("/number/refuses-what-is-no-number", test_refuses_what_is_no_number);
    g_test_add_func("/random/seed-never-changes", test_seed_never_changes);
    return g_test_run();
}
