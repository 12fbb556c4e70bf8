/* Brings tables, as spreadsheets and programs write them, to one symbol a cell. */
#include "formats/import/grid.h"

static guchar cell_value(PmTextGrid *grid, const char *start, const char *end)
{
    while (start < end && strchr(" \"'[]{}", *start))
        start++;
    while (start < end && strchr(" \t\"'[]{}", end[-1]))
        end--;
    return pm_grid_cell(grid, start, end);
}

static void join_cells(PmTextGrid *grid, char separator)
{
    char *to = grid->text;
    /* pandas numbers the columns in a first line, and the rows in a first column. */
    const char heading[] = {separator, '0', separator, '1', separator, '2', separator, '3', '\0'};
    gboolean numbered = g_str_has_prefix(grid->text, heading);
    for (const char *from = numbered ? strchrnul(grid->text, '\n') : grid->text; *from;) {
        char *row = to;
        const char *line_end = strchrnul(from, '\n');
        if (numbered || separator == '|') {
            from += strspn(from, "0123456789");
            from += *from == separator;
        }
        while (from < line_end) {
            const char *end = from;
            while (end < line_end && *end != separator)
                end++;
            if (end > from || separator != ' ')
                *to++ = (char)cell_value(grid, from, end);
            from = end + (end < line_end);
        }
        while (to > row && to[-1] == ' ')
            to--;
        if (*from == '\n')
            *to++ = *from++;
    }
    *to = '\0';
    grid->tabular = TRUE;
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

/* How many numbers, truth values and single marks a line holds, parted by spaces; 0 if it holds
 * anything else, or no number. A long run of digits is a row of blocks and not a number. */
static guint count_numbers(const PmLine *line)
{
    enum { MOST_DIGITS = 3 };
    guint count = 0;
    gboolean numbers = FALSE;
    const char *end = line->start + pm_line_trimmed(line);
    for (const char *word = line->start + pm_line_indent(line); word < end; count++) {
        gsize length = strcspn(word, " \t\n");
        gsize digits = strspn(word + (*word == '-'), "0123456789");
        gboolean truth = g_ascii_strncasecmp(word, "true", length) == 0 ||
                         g_ascii_strncasecmp(word, "false", length) == 0;
        if (digits > MOST_DIGITS || (digits == 0 && length > 1 && !truth))
            return 0;
        numbers |= digits > 0 || length > 1;
        word += length + strspn(word + length, " \t");
    }
    return numbers ? count : 0;
}

/* Such columns needn't line up, as a number may have a sign or several digits. */
static gboolean has_spaced_numbers(char *text)
{
    enum { LINES = 24, FEWEST_COLUMNS = 3 };
    guint counts[LINES];
    guint lines = 0;
    for (PmLine line = {text}; lines < LINES && line.number < 3 * LINES && pm_line_next(&line);) {
        gsize digits = strspn(line.start + pm_line_indent(&line), "01");
        guint count = count_numbers(&line);
        if (count >= FEWEST_COLUMNS || (count == 0 && digits > FEWEST_COLUMNS))
            counts[lines++] = count;
    }
    for (guint i = 0; i < lines; i++) {
        guint alike = 0;
        for (guint k = 0; k < lines; k++)
            alike += counts[k] == counts[i];
        if (counts[i] > 0 && alike >= 2 && 5 * alike > 3 * lines)
            return TRUE;
    }
    return FALSE;
}

/* As in Markdown, every line begins with a bar and has as many as the others. */
static gboolean is_barred(char *text)
{
    enum { LINES = 24, FEWEST_BARS = 4 };
    gsize usual = 0;
    for (PmLine line = {text}; line.number < LINES && pm_line_next(&line);) {
        gsize bars = 0;
        for (gsize x = 0; x < line.length; x++)
            bars += line.start[x] == '|';
        if (line.length > 0 && (*line.start != '|' || (usual && bars != usual)))
            return FALSE;
        usual = MAX(usual, bars);
    }
    return usual >= FEWEST_BARS;
}

void pm_grid_join_cells(PmTextGrid *grid)
{
    char *text = grid->text;
    unindent(text);
    gsize counts[PM_N_SYMBOLS] = {0};
    gsize cells = 0;
    for (gsize i = 0; i < PM_SAMPLE_BYTES && text[i]; i++) {
        counts[(guchar)text[i]]++;
        gboolean in_word = g_ascii_isalpha(text[i]) && g_ascii_isalpha(text[i + 1]);
        cells += !in_word && !strchr(" \t\n;,\"'", text[i]);
        i += g_ascii_isdigit(text[i]) ? pm_zero_tail(text + i + 1, '.') : 0;
    }
    for (const char *c = "\t;,"; *c; c++)
        if (counts[(guchar)*c] > counts['\n'] + 1 && 5 * counts[(guchar)*c] > cells) {
            join_cells(grid, *c);
            return;
        }
    if (is_barred(text))
        join_cells(grid, '|');
    else if (has_spaced_numbers(text))
        join_cells(grid, ' ');
}
