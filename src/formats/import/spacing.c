/* Characters are taller than wide, so people give a block two columns: “# # #”, “██”, or an emoji
 * beside two spaces; or they give it half a line. These bring such rows to one symbol a block. */
#include "formats/import/grid.h"

enum { WIDEST_BLOCK = 3, FEWEST_BLOCKS = 3 };

void pm_grid_split_halves(PmTextGrid *grid)
{
    char upper = (char)GPOINTER_TO_UINT(g_hash_table_lookup(grid->by_name, "▀"));
    char lower = (char)GPOINTER_TO_UINT(g_hash_table_lookup(grid->by_name, "▄"));
    if (!upper && !lower)
        return;
    char full = (char)pm_grid_symbol(grid, "█");
    GString *text = g_string_new(NULL);
    for (PmLine line = {grid->text}; pm_line_next(&line);) {
        gboolean is_row = memchr(line.start, full, line.length) ||
                          memchr(line.start, upper, line.length) ||
                          memchr(line.start, lower, line.length);
        for (int half = 0; half <= is_row; half++) {
            for (gsize x = 0; x < line.length; x++) {
                char symbol = line.start[x];
                if (symbol == full || symbol == (half ? lower : upper))
                    symbol = full;
                else if (half || symbol == lower)
                    symbol = ' ';
                g_string_append_c(text, symbol);
            }
            while (text->len > 0 && text->str[text->len - 1] == ' ')
                g_string_truncate(text, text->len - 1);
            g_string_append_c(text, '\n');
        }
    }
    g_free(grid->text);
    grid->text = g_string_free(text, FALSE);
}

static gsize left_edge(const PmTextGrid *grid)
{
    gsize left = grid->width;
    for (guint y = 0; y < grid->rows->len; y++)
        if (pm_line_trimmed(pm_grid_row(grid, y)) > 0)
            left = MIN(left, pm_line_indent(pm_grid_row(grid, y)));
    return left;
}

/* Of the symbols that share a block, a mark counts before floor. */
static gboolean says_more(guchar symbol, guchar other)
{
    return other == ' ' || (!g_ascii_isalnum(other) && g_ascii_isalnum(symbol));
}

/* Keeps one symbol of every `pitch` columns. Those that are `wide`, if given, take two columns. */
static void squeeze(PmTextGrid *grid, gsize pitch, const guint8 *wide)
{
    gsize left = left_edge(grid);
    grid->width = 0;
    for (guint y = 0; y < grid->rows->len; y++) {
        PmLine *row = pm_grid_row(grid, y);
        gsize length = 0;
        for (gsize x = left, column = 0, end = pm_line_trimmed(row); x < end; x++) {
            guchar symbol = pm_line_at(row, x);
            if (column / pitch >= length)
                row->start[length++] = (char)symbol;
            else if (says_more(symbol, pm_line_at(row, length - 1)))
                row->start[length - 1] = (char)symbol;
            column += wide && wide[symbol] ? 2 : 1;
        }
        row->length = length;
        grid->width = MAX(grid->width, length);
    }
}

/* Whether all symbols stand `pitch` columns apart, and some row is full of them. */
static gboolean is_spaced(const PmTextGrid *grid, gsize pitch)
{
    gsize left = left_edge(grid);
    gsize fullest = 0;
    for (guint y = 0; y < grid->rows->len; y++) {
        const PmLine *row = pm_grid_row(grid, y);
        gsize filled = 0;
        for (gsize x = left; x < row->length; x++) {
            if (row->start[x] != ' ' && (x - left) % pitch != 0)
                return FALSE;
            filled += row->start[x] != ' ';
        }
        fullest = MAX(fullest, filled);
    }
    return fullest >= FEWEST_BLOCKS && 3 * fullest * pitch >= 2 * (grid->width - left);
}

static gsize columns_of(const PmLine *row, const guint8 *wide)
{
    gsize columns = 0;
    for (gsize x = pm_line_trimmed(row); x-- > 0;)
        columns += 1 + wide[pm_line_at(row, x)];
    return columns;
}

/* Whether the rows line up on a screen better than they do by their numbers of symbols. */
static gboolean lines_up_wide(const PmTextGrid *grid, const guint8 *wide)
{
    const PmLine *top = pm_grid_row(grid, 0);
    gsize columns = columns_of(top, wide);
    guint by_symbols = 0, by_columns = 0;
    for (guint y = 1; y < grid->rows->len; y++) {
        by_symbols += pm_line_trimmed(pm_grid_row(grid, y)) == pm_line_trimmed(top);
        by_columns += columns_of(pm_grid_row(grid, y), wide) == columns;
    }
    return by_columns > by_symbols && 2 * by_columns >= grid->rows->len;
}

void pm_grid_close_up(PmTextGrid *grid)
{
    if (grid->tabular || grid->rows->len < 2)
        return;
    for (gsize pitch = 2; pitch <= WIDEST_BLOCK; pitch++)
        if (is_spaced(grid, pitch)) {
            squeeze(grid, pitch, NULL);
            return;
        }
    guint8 wide[PM_N_SYMBOLS] = {0};
    gboolean any = FALSE;
    for (guint i = PM_FIRST_WIDE; i < PM_N_SYMBOLS && grid->names[i]; i++) {
        wide[i] = g_unichar_iswide(g_utf8_get_char(grid->names[i])) != FALSE;
        any |= wide[i];
    }
    if (any && lines_up_wide(grid, wide))
        squeeze(grid, 2, wide);
}

static gboolean is_wall(const PmTextGrid *grid, gsize x, gsize y)
{
    return grid->legend.of[pm_grid_at(grid, x, y)] == PM_MEANS_WALL;
}

/* Whether walls begin and end only at every `across` columns and `down` rows. */
static gboolean comes_in(const PmTextGrid *grid, gsize across, gsize down)
{
    gsize left = left_edge(grid);
    for (gsize y = 0; y < grid->rows->len; y++)
        for (gsize x = 0; left + x < grid->width + across; x++)
            if (is_wall(grid, left + x, y) != is_wall(grid, left + x - x % across, y - y % down))
                return FALSE;
    return TRUE;
}

gboolean pm_grid_undouble(PmTextGrid *grid)
{
    for (gsize pitch = 2; !grid->tabular && pitch <= WIDEST_BLOCK; pitch++)
        /* Where the rows are repeated too, the maze just has thick walls. */
        if (grid->rows->len >= FEWEST_BLOCKS && grid->width >= FEWEST_BLOCKS * pitch &&
            is_wall(grid, left_edge(grid), grid->rows->len - 1) && comes_in(grid, pitch, 1) &&
            !comes_in(grid, pitch, pitch)) {
            squeeze(grid, pitch, NULL);
            return TRUE;
        }
    return FALSE;
}
