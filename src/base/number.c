#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A whole number of this many digits, and each of these powers, is exact in a double. Their
 * quotient is then the correctly rounded value of the decimal, with no call to strtod. */
enum { EXACT_DIGITS = 15 };
static const double powers[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

static void append_scaled(GString *text, guint64 scaled, int places)
{
    char buffer[2 * EXACT_DIGITS];
    char *end = buffer + sizeof buffer;
    char *first = end;
    for (int digit = 0; scaled > 0 || digit <= places; digit++, scaled /= 10) {
        if (digit == places && places > 0)
            *--first = '.';
        *--first = (char)('0' + scaled % 10);
    }
    g_string_append_len(text, first, end - first);
}

static void append_long(GString *text, double value)
{
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(buffer, sizeof buffer, "%.15e", value);
    if (g_ascii_strtod(buffer, NULL) != value)
        g_ascii_formatd(buffer, sizeof buffer, "%.16e", value);

    const char *mark = strchr(buffer, 'e');
    int exponent = (int)strtol(mark + 1, NULL, 10);
    buffer[1] = buffer[0];
    const char *digits = buffer + 1;
    int count = (int)(mark - digits);
    while (count > 1 && digits[count - 1] == '0')
        count--;

    for (int i = MIN(0, exponent); i < MAX(count, exponent + 1); i++) {
        if (i == exponent + 1)
            g_string_append_c(text, '.');
        g_string_append_c(text, i >= 0 && i < count ? digits[i] : '0');
    }
}

void pm_number_append(GString *text, double value)
{
    g_return_if_fail(isfinite(value));

    if (value < 0)
        g_string_append_c(text, '-');
    value = fabs(value);
    for (int places = 0; places <= 6 && value * powers[places] < powers[EXACT_DIGITS]; places++) {
        guint64 scaled = (guint64)llrint(value * powers[places]);
        if ((double)scaled / powers[places] == value) {
            append_scaled(text, scaled, places);
            return;
        }
    }
    append_long(text, value);
}

void pm_number_append_quickly(GString *text, double value)
{
    enum { ENOUGH_DIGITS = 17, FEWEST_WHOLE = 3, MOST_WHOLE = 9 };
    int whole = 0;
    while (whole <= MOST_WHOLE && value >= powers[whole])
        whole++;
    if (whole < FEWEST_WHOLE || whole > MOST_WHOLE || rint(value * 1e6) / 1e6 == value) {
        pm_number_append(text, value);
        return;
    }
    /* The fraction has so few digits that scaling it errs by a hundredth of the last at most. */
    double power = powers[ENOUGH_DIGITS - whole];
    append_scaled(text,
                  (guint64)value * (guint64)power + (guint64)llrint((value - floor(value)) * power),
                  ENOUGH_DIGITS - whole);
}

static const char *skip_blanks(const char *p)
{
    while (*p == ' ' || *p == '\t')
        p++;
    return p;
}

gboolean pm_number_scan(const char **cursor, double *value)
{
    const char *first = skip_blanks(*cursor);
    const char *p = first + (*first == '-');
    guint64 scaled = 0;
    gsize digits = 0;
    gsize places = 0;
    gboolean fraction = FALSE;
    for (;; p++) {
        if (*p >= '0' && *p <= '9') {
            scaled = scaled * 10 + (guint64)(*p - '0');
            digits++;
            places += (gsize)fraction;
        } else if (*p == '.' && !fraction) {
            fraction = TRUE;
        } else {
            break;
        }
    }
    if (digits == 0)
        return FALSE;

    double result;
    if (digits <= EXACT_DIGITS && *p != 'e' && *p != 'E') {
        result = (*first == '-' ? -1.0 : 1.0) * ((double)scaled / powers[places]);
    } else {
        char *end;
        result = g_ascii_strtod(first, &end);
        p = end;
    }
    if (!isfinite(result))
        return FALSE;
    *value = result + 0.0; /* no negative zero */
    *cursor = skip_blanks(p);
    return TRUE;
}

gboolean pm_number_parse(const char *text, double *value)
{
    return pm_number_scan(&text, value) && *text == '\0';
}
