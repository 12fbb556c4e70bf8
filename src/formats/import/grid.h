/* The steps from a text to a PmTextGrid, in the order in which text-maze.c takes them. */
#pragma once

#include "formats/import/readers.h"

enum {
    PM_UNKNOWN_CELL = 1,       /* stands for what is too long, or one too many, to get a symbol */
    PM_DRAWN_WALL = 2,         /* the walls of a drawing of lines */
    PM_FIRST_WIDE = 128,       /* below this, a symbol is its ASCII character */
    PM_SAMPLE_BYTES = 1 << 16, /* the start of a file is enough to tell its style */
};

struct PmTextGrid {
    char *text; /* a symbol a byte */
    char *names[PM_N_SYMBOLS];
    GHashTable *by_name;
    gboolean tabular; /* the file parts its cells, so each is one block */
    gboolean numeric; /* it is mostly 1 and 0 */
    gboolean thin;    /* as in PmBlocks */
    GArray *rows;     /* PmLine, within `text`; a short one is filled up with spaces */
    gsize width;
    gsize counts[PM_N_SYMBOLS];
    PmLegend legend;
    gboolean guessed; /* the legend is not just that of the well-known characters */
};

static inline PmLine *pm_grid_row(const PmTextGrid *grid, gsize y)
{
    return &g_array_index(grid->rows, PmLine, y);
}

/* A space outside the grid. */
static inline guchar pm_grid_at(const PmTextGrid *grid, gsize x, gsize y)
{
    return y < grid->rows->len ? pm_line_at(pm_grid_row(grid, y), x) : ' ';
}

/* symbols.c */

/* The characters that are read without a guess, as lists for pm_grid_rank(). */
#define PM_SOLID_WALLS "# █ ▓ ■ ⬛"
#define PM_PLAIN_WALLS PM_SOLID_WALLS " * X"
#define PM_PLAIN_FLOORS ". · ░ □ ⬜"
#define PM_PLAIN_STARTS "S A"
#define PM_PLAIN_GOALS "E F G B"

/* Takes over `text`, and rewrites it with a symbol for each character. It has no rows yet. */
PmTextGrid *pm_grid_new(char *text);
/* The symbol for some UTF-8, which is new if need be. */
guchar pm_grid_symbol(PmTextGrid *grid, const char *name);
/* The symbol for a cell that holds these symbols: 1.00 and true are 1, and nothing is a space. */
guchar pm_grid_cell(PmTextGrid *grid, const char *start, const char *end);
/* The length of what programs write after a whole number, as in 1.00, 1,00 or 1.000e+00. */
gsize pm_zero_tail(const char *text, char point);
/* The place, from 1, of a symbol in a list of names parted by spaces, whatever its case; or 0. */
guint pm_grid_rank(const PmTextGrid *grid, guint symbol, const char *list);
/* Whether the user's `characters` name the symbol. */
gboolean pm_grid_is_named(const PmTextGrid *grid, guint symbol, const char *characters);
/* How many different symbols other than spaces there are; `filled` gets how many in all. */
guint pm_count_kinds(const char *symbols, gsize length, gsize *filled);

/* text-grid.c */

void pm_grid_count(PmTextGrid *grid);
/* The first in reading order. The symbol must be there. */
PmBlock pm_grid_find(const PmTextGrid *grid, guchar symbol);
/* Fails, naming what is at that place in the line. */
gboolean pm_grid_refuse(const PmTextGrid *grid, const PmLine *line, gsize column, GError **error);

/* These three leave a text that isn't of their kind as it is. */

/* literal.c: keeps only the rows of an array in a program or in JSON. */
gboolean pm_grid_unwrap_literal(PmTextGrid *grid, PmImport *import, GError **error);
/* line-text.c: makes the rows of a drawing of lines, and sets `thin`. */
gboolean pm_grid_read_lines(PmTextGrid *grid, PmImport *import, GError **error);
/* cell-table.c: takes out commas and the like. */
void pm_grid_join_cells(PmTextGrid *grid);

/* block-rows.c: finds the maze's rows among titles and notes. `walls` is the user's, or NULL. */
gboolean pm_grid_find_rows(PmTextGrid *grid, const char *walls, PmImport *import, GError **error);

/* spacing.c */

/* For ▀ and ▄, which put two rows in a line. It works on the text, before there are rows. */
void pm_grid_split_halves(PmTextGrid *grid);
/* For cells that are parted by spaces, and for wide characters among pairs of spaces. */
void pm_grid_close_up(PmTextGrid *grid);
/* For blocks that are two or three characters wide. The walls must be known. Returns whether
 * the rows changed. */
gboolean pm_grid_undouble(PmTextGrid *grid);

/* guess-walls.c and guess-ends.c fill in the legend, from the counts. */
gboolean pm_grid_guess_walls(PmTextGrid *grid, PmImport *import, GError **error);
/* Unless `lenient`, a lone symbol that makes no sense is refused as a slip. */
gboolean pm_grid_guess_ends(PmTextGrid *grid, gboolean lenient, PmImport *import, GError **error);
