/* Arrays as JSON, Python, C, Java and their like write them. The languages differ in all but this:
 * a row is a list of single values, or a string, and the rows follow each other. */
#include "base/error.h"
#include "formats/import/grid.h"

#include <glib/gi18n.h>

enum { FEWEST_CELLS = 3, FEWEST_ROWS = 2, FEWEST_STRINGS = 3, SIDES = 4 };

/* Rows that follow each other. */
typedef struct {
    GString *text;
    gboolean of_strings;
    guint rows, depth, first_line;
    gsize width;      /* of the first row */
    guint uneven;     /* the first row, from 1, that has another width */
    gboolean is_open; /* its list has not ended */
} Run;

typedef struct {
    PmTextGrid *grid;
    const char *at;
    guint line, depth;
    GString *cells, *string;
    gboolean in_row;  /* in a list that has held only cells */
    gboolean pending; /* a cell has come since the last comma */
    char opener;      /* of the latest list */
    char closer;      /* of the latest row */
    Run run, best;
    guint mazes;
} Scanner;

static void end_run(Scanner *scanner)
{
    Run *run = &scanner->run;
    gboolean counts = run->rows >= (run->of_strings ? FEWEST_STRINGS : FEWEST_ROWS);
    scanner->mazes += counts;
    if (counts && run->text->len > scanner->best.text->len) {
        Run worse = scanner->best;
        scanner->best = *run;
        *run = worse;
    }
    *run = (Run){g_string_truncate(run->text, 0)};
}

static void add_row(Scanner *scanner, const GString *row, gboolean is_string)
{
    Run *run = &scanner->run;
    if (run->rows > 0 &&
        (run->of_strings != is_string || run->depth != scanner->depth ||
         (run->width != row->len && !is_string && scanner->depth == 0 && !run->is_open)))
        end_run(scanner);
    if (run->rows == 0)
        *run = (Run){run->text, is_string, 0, scanner->depth, scanner->line, row->len};
    run->rows++;
    run->is_open = TRUE;
    if (!is_string && !run->uneven && row->len != run->width)
        run->uneven = run->rows;
    for (gsize i = 0; i + 1 < row->len; i++)
        run->rows += row->str[i] == '\n';
    g_string_append_len(run->text, row->str, (gssize)row->len);
    if (row->len == 0 || row->str[row->len - 1] != '\n')
        g_string_append_c(run->text, '\n');
}

static void add_cell(Scanner *scanner, const char *start, const char *end)
{
    if (scanner->in_row)
        g_string_append_c(scanner->cells, (char)pm_grid_cell(scanner->grid, start, end));
    scanner->pending = TRUE;
}

/* After the backslash. */
static char read_escape(Scanner *scanner)
{
    enum { DIGITS = 4 };
    char letter = *scanner->at++;
    if (letter != 'u' || strspn(scanner->at, "0123456789abcdefABCDEF") < DIGITS)
        return (char)(letter == 'n' ? '\n' : letter == 'r' ? '\0' : letter);
    gunichar character = 0;
    for (int i = 0; i < DIGITS; i++)
        character = character << 4 | (gunichar)g_ascii_xdigit_value(*scanner->at++);
    char name[8] = "";
    g_unichar_to_utf8(g_unichar_validate(character) && character >= ' ' ? character : 0, name);
    return (char)(*name ? pm_grid_symbol(scanner->grid, name) : PM_UNKNOWN_CELL);
}

/* FALSE, having passed only the quote, if the line doesn't close it. */
static gboolean read_string(Scanner *scanner)
{
    const char *start = scanner->at++;
    g_string_truncate(scanner->string, 0);
    while (*scanner->at && *scanner->at != '\n' && *scanner->at != *start) {
        char symbol = *scanner->at++;
        if (symbol == '\\' && *scanner->at && *scanner->at != '\n')
            symbol = read_escape(scanner);
        if (symbol)
            g_string_append_c(scanner->string, symbol);
    }
    gboolean closed = *scanner->at == *start;
    scanner->at = closed ? scanner->at + 1 : start + 1;
    return closed;
}

/* As against a word or a number, which is one cell. */
static gboolean is_string_row(const Scanner *scanner)
{
    const GString *string = scanner->string;
    const Run *run = &scanner->run;
    if (run->of_strings && run->is_open && run->depth == scanner->depth && run->rows > 1)
        return run->depth > 0 || string->len == run->width;
    gsize filled;
    guint kinds = pm_count_kinds(string->str, string->len, &filled);
    gboolean is_number = g_ascii_isdigit(*string->str) && pm_zero_tail(string->str + 1, '.') > 0;
    return string->len >= FEWEST_CELLS && !is_number && scanner->cells->len == 0 &&
           (2 * (gsize)kinds <= string->len || (kinds <= 2 && filled > 0) ||
            (run->of_strings && string->len == run->width));
}

static void take_string(Scanner *scanner)
{
    const GString *string = scanner->string;
    if (scanner->at[strspn(scanner->at, " ")] == ':')
        return;
    if (is_string_row(scanner)) {
        add_row(scanner, string, TRUE);
        scanner->in_row = FALSE;
    } else {
        add_cell(scanner, string->str, string->str + string->len);
    }
}

static void open_list(Scanner *scanner)
{
    const char *at = scanner->at++;
    /* What follows a name in round brackets are a function's arguments. */
    scanner->in_row = *at != '(' || at == scanner->grid->text || !g_ascii_isalnum(at[-1]);
    scanner->pending = FALSE;
    scanner->opener = *at;
    scanner->depth++;
    g_string_truncate(scanner->cells, 0);
}

static void close_list(Scanner *scanner)
{
    char closer = *scanner->at++;
    Run *run = &scanner->run;
    scanner->depth -= scanner->depth > 0;
    if (scanner->in_row &&
        scanner->cells->len >= (run->is_open && !run->of_strings && run->depth > 0 &&
                                        run->rows > 1 && run->depth == scanner->depth
                                    ? 1
                                    : FEWEST_CELLS)) {
        add_row(scanner, scanner->cells, FALSE);
        scanner->closer = closer;
    } else if (run->rows > 1 && scanner->depth < run->depth &&
               (run->of_strings
                    ? closer != ')' && scanner->depth + 1 == run->depth && scanner->closer == ','
                    : closer == scanner->closer)) {
        end_run(scanner);
    } else if (run->of_strings) {
        scanner->closer = closer;
    }
    scanner->in_row = FALSE;
    g_string_truncate(scanner->cells, 0);
}

static gboolean is_comment(const char *at)
{
    if (at[0] == '/')
        return at[1] == '/';
    const char *word = at + 1 + (at[1] == ' ');
    return at[0] == '#' && g_ascii_isalpha(word[0]) && g_ascii_isalnum(word[1]);
}

static void read_sign(Scanner *scanner)
{
    char sign = *scanner->at++;
    Run *run = &scanner->run;
    if (sign == ',') {
        if (!scanner->pending)
            add_cell(scanner, scanner->at, scanner->at);
        if (run->of_strings && run->depth == scanner->depth)
            scanner->closer = sign;
    } else if (sign == ';' && scanner->in_row && scanner->cells->len >= FEWEST_CELLS &&
               scanner->opener == '[') {
        /* MATLAB parts its rows so, within one pair of brackets. */
        scanner->depth--;
        add_row(scanner, scanner->cells, FALSE);
        scanner->depth++;
        g_string_truncate(scanner->cells, 0);
    } else {
        scanner->in_row = FALSE;
        run->is_open &= run->of_strings && sign != ':';
        if (sign == '=' && run->depth > 0 && scanner->depth < run->depth && run->rows > 1)
            end_run(scanner);
    }
    scanner->pending = FALSE;
}

static void step(Scanner *scanner)
{
    const char *at = scanner->at;
    if (*at == ' ' || *at == '\t' || *at == '\n') {
        scanner->line += *scanner->at++ == '\n';
    } else if (is_comment(at)) {
        scanner->at = strchrnul(at, '\n');
    } else if (at[0] == '/' && at[1] == '*') {
        for (at += 2; *at && !g_str_has_prefix(at, "*/"); at++)
            scanner->line += *at == '\n';
        scanner->at = *at ? at + 2 : at;
    } else if (*at == '"' || *at == '\'') {
        if (read_string(scanner))
            take_string(scanner);
    } else if (*at == '[' || *at == '{' || *at == '(') {
        open_list(scanner);
    } else if (*at == ']' || *at == '}' || *at == ')') {
        close_list(scanner);
    } else if (*at == ',' || *at == ';' || *at == ':' || *at == '=') {
        read_sign(scanner);
    } else {
        scanner->at += strcspn(at, " \t\n\"'[]{}(),;:=");
        add_cell(scanner, at, scanner->at);
    }
}

/* A maze in one string that is written over several lines just needs to lose its quotes. */
static void blank_long_quotes(char *text)
{
    char *opening = g_strstr_len(text, PM_SAMPLE_BYTES, "\"\"\"");
    opening = opening ? opening : g_strstr_len(text, PM_SAMPLE_BYTES, "'''");
    if (!opening)
        return;
    char quotes[] = {*opening, *opening, *opening, '\0'};
    char *first = opening + strlen(quotes);
    first += *first == '\\';
    char *closing = strstr(first, quotes);
    gsize filled;
    if (!closing || pm_count_kinds(first, (gsize)(closing - first), &filled) > 10 || filled < 10)
        return;
    char *to = text;
    for (const char *from = text; from < opening; from++)
        if (*from == '\n')
            *to++ = '\n';
    *closing = '\0';
    memmove(to, first, (gsize)(closing - first) + 1);
}

static gboolean take_best(Scanner *scanner, PmImport *import, GError **error)
{
    const Run *best = &scanner->best;
    guchar dots = GPOINTER_TO_UINT(g_hash_table_lookup(scanner->grid->by_name, "..."));
    if (dots && !best->of_strings && strchr(best->text->str, dots))
        return pm_fail(
            error, PM_ERROR_INVALID,
            _("Line %u: this array was printed with “...” in place of some of its cells"),
            best->first_line);
    if (scanner->mazes > 1 && !best->of_strings && best->depth > 1 && best->width <= SIDES)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u: each cell of this array is a list, but should be one value"),
                       best->first_line);
    if (best->uneven)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u: row %u of this array is not as long as its first"),
                       best->first_line, best->uneven);
    if (scanner->mazes > 1)
        pm_import_warn(import, _("The file has several arrays; that on line %u was read."),
                       best->first_line);
    /* Rows that had a line each keep their numbers. */
    g_autofree char *above = g_strnfill(best->first_line - 1, '\n');
    g_free(scanner->grid->text);
    scanner->grid->text = g_strconcat(above, best->text->str, NULL);
    scanner->grid->tabular = !best->of_strings;
    return TRUE;
}

gboolean pm_grid_unwrap_literal(PmTextGrid *grid, PmImport *import, GError **error)
{
    blank_long_quotes(grid->text);
    Scanner scanner = {grid,
                       grid->text,
                       .line = 1,
                       .cells = g_string_new(NULL),
                       .string = g_string_new(NULL),
                       .run.text = g_string_new(NULL),
                       .best.text = g_string_new(NULL)};
    while (*scanner.at && (scanner.at < grid->text + 2 * (gsize)PM_SAMPLE_BYTES ||
                           scanner.run.rows > 1 || scanner.best.rows > 0 || scanner.depth > 1))
        step(&scanner);
    gboolean is_cut = scanner.run.rows >= FEWEST_ROWS && scanner.depth > 0;
    end_run(&scanner);
    gboolean done =
        is_cut ? pm_fail(error, PM_ERROR_INVALID, _("Line %u: the file is cut short"), scanner.line)
               : scanner.best.rows == 0 || take_best(&scanner, import, error);
    g_string_free(scanner.cells, TRUE);
    g_string_free(scanner.string, TRUE);
    g_string_free(scanner.run.text, TRUE);
    g_string_free(scanner.best.text, TRUE);
    return done;
}
