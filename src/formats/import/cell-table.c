/* Brings spreadsheets' tables, and blocks outside ASCII, to one plain character a block. */
#include "formats/import/readers.h"

/* The start of a file is enough to tell its style. */
enum { SAMPLE_BYTES = 1 << 16 };
#define UNKNOWN_CELL '?'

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
        *to++ = plain ? plain : *from;
        from += plain ? g_utf8_skip[(guchar)*from] : 1;
    }
    *to = '\0';
}

static char cell_value(const char *start, const char *end)
{
    while (start < end && strchr(" \"'[]{}", *start))
        start++;
    while (start < end && strchr(" \t\"'[]{}", end[-1]))
        end--;
    if (start == end)
        return ' ';
    /* Spreadsheets may write 1 as 1.00 or 1,00. */
    gboolean whole = end - start > 2 && g_ascii_isdigit(*start) && strchr(".,", start[1]) &&
                     start + 2 + strspn(start + 2, "0") == end;
    return (end - start == 1 || whole) && (guchar)*start < 0x80 ? *start : UNKNOWN_CELL;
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

gboolean pm_block_text_normalise(char *text)
{
    gsize counts[256] = {0};
    gsize sampled = 0;
    for (; sampled < SAMPLE_BYTES && text[sampled]; sampled++)
        counts[(guchar)text[sampled]]++;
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
        (strstr(text, "1 0 ") || strstr(text, "1 1 ") || strstr(text, "0 0 ") ||
         strstr(text, "0 1 ") || strstr(text, "1  1")) &&
        2 * counts[' '] >= digits - counts['\n'])
        separator = ' ';
    if (separator)
        join_cells(text, separator);
    return numeric;
}
