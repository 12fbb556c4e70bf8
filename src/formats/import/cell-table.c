/* Brings spreadsheets' tables, and blocks outside ASCII, to one plain character a block. */
#include "formats/import/readers.h"

/* The start of a file is enough to tell its style. */
enum { SAMPLE_BYTES = 1 << 16 };

static void replace_wide_characters(char *text)
{
    static const char *const walls[] = {"█", "▓", "■", "⬛"};
    static const char *const floors[] = {"\u00a0", "·", "░", "□", "⬜", "\u3000"};
    char *to = text;
    for (const char *from = text; *from;) {
        char plain = '\0';
        for (guint i = 0; (guchar)*from >= 0x80 && i < G_N_ELEMENTS(walls) + G_N_ELEMENTS(floors);
             i++) {
            const char *wide = i < G_N_ELEMENTS(walls) ? walls[i] : floors[i - G_N_ELEMENTS(walls)];
            if (strncmp(from, wide, strlen(wide)) == 0)
                plain = i < G_N_ELEMENTS(walls) ? '#' : ' ';
        }
        if (plain) {
            from = g_utf8_next_char(from);
            *to++ = plain;
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
}

/* Programs may write 1 as 1.00, 1,00 or 1.000e+00. The length of such a tail after a digit. */
static gsize zero_tail(const char *text, char point)
{
    gsize length = text[0] == point && text[1] == '0' ? 1 + strspn(text + 1, "0") : 0;
    if (g_ascii_strncasecmp(text + length, "e+0", strlen("e+0")) == 0)
        length += 2 + strspn(text + length + 2, "0");
    return length;
}

static char cell_value(const char *start, const char *end)
{
    while (start < end && strchr(" \"'[]{}", *start))
        start++;
    while (start < end && strchr(" \t\"'[]{}", end[-1]))
        end--;
    if (start == end)
        return ' ';

    gboolean whole = g_ascii_isdigit(*start) &&
                     start + 1 + zero_tail(start + 1, start[1] == ',' ? ',' : '.') == end;
    return (end - start == 1 || whole) && (guchar)*start < 0x80 ? *start : PM_UNKNOWN_CELL;
}

static void join_cells(char *text, char separator)
{
    char *to = text;
    for (const char *from = text; *from;) {
        char *row = to;
        const char *line_end = strchrnul(from, '\n');
        while (from < line_end) {
            const char *end = from;
            while (end < line_end && *end != separator)
                end++;
            if (end > from || separator != ' ')
                *to++ = cell_value(from, end);
            from = end + (end < line_end);
        }
        while (to > row && to[-1] == ' ')
            to--;
        if (*from == '\n')
            *to++ = *from++;
    }
    *to = '\0';
}

/* Only tabs that every row shares are indentation: nobody can tell how wide another is meant. */
static void unindent(char *text)
{
    char *first = strchr(text, '\t');
    if (!first || (first > text && first[-1] != '\n'))
        return;
    gsize tabs = G_MAXSIZE;
    for (PmLine line = {first}; pm_line_next(&line);)
        if (pm_line_trimmed(&line) > 0)
            tabs = MIN(tabs, strspn(line.start, "\t"));
    char *to = first;
    for (const char *from = first; *from;) {
        gsize found = strspn(from, "\t");
        from += MIN(tabs, found);
        gsize length = strcspn(from, "\n");
        length += from[length] == '\n';
        memmove(to, from, length);
        to += length;
        from += length;
    }
    *to = '\0';
}

gboolean pm_block_text_normalise(char *text)
{
    unindent(text);
    gsize counts[256] = {0};
    gboolean fractions = FALSE;
    for (gsize i = 0; i < SAMPLE_BYTES && text[i]; i++) {
        counts[(guchar)text[i]]++;
        gsize tail = g_ascii_isdigit(text[i]) ? zero_tail(text + i + 1, '.') : 0;
        fractions |= tail > 0;
        i += tail;
    }
    gsize wide = counts[0xc2] + counts[0xe2] + counts[0xe3];
    if (wide > 0)
        replace_wide_characters(text);

    gsize digits = counts['0'] + counts['1'];
    gsize walls = counts['#'] + counts['*'] + counts['X'] + counts['x'] + wide;
    gboolean numeric = digits > 2 * walls;
    gsize cells = numeric ? digits : walls;
    char separator = '\0';
    for (const char *c = "\t;,"; *c && !separator; c++)
        if (counts[(guchar)*c] > counts['\n'] + 1 && 5 * counts[(guchar)*c] > cells)
            separator = *c;
    if (!separator && numeric &&
        (fractions || strstr(text, "1 0 ") || strstr(text, "1 1 ") || strstr(text, "0 0 ") ||
         strstr(text, "0 1 ") || strstr(text, "1  1")) &&
        2 * counts[' '] >= digits - counts['\n'])
        separator = ' ';
    if (separator)
        join_cells(text, separator);

    return numeric;
}
