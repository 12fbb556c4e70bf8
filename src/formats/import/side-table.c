/* pyamaze's table: the heading “cell,E,W,N,S”, and then a line such as “"(1, 2)",0,1,0,1” for each
 * cell, with its row and column from 1, and 1 for each side that is open. */
#include "base/error.h"
#include "formats/import/grid.h"

#include <glib/gi18n.h>

enum { SIDES = 4, NUMBERS = 2 + SIDES };

#define PUNCTUATION " \t,;\"'()"

typedef struct {
    char sides[SIDES]; /* their letters, in the order of the columns */
    int cell;          /* how many of them come before the cell's own column */
} Heading;

/* Leaves `line` at the heading. */
static gboolean read_heading(PmLine *line, Heading *heading)
{
    enum { MOST_TITLE_LINES = 8 };
    char *sides = heading->sides;
    while (line->number < MOST_TITLE_LINES && pm_line_next(line)) {
        const char *at = line->start;
        heading->cell = -1;
        for (int i = 0; i <= SIDES; i++) {
            at += strspn(at, PUNCTUATION);
            if (heading->cell < 0 && g_ascii_strncasecmp(at, "cell", strlen("cell")) == 0) {
                heading->cell = i;
                at += strlen("cell");
                at += strspn(at, PUNCTUATION);
            }
            if (i < SIDES)
                sides[i] = g_ascii_toupper(*at);
            at += *at != '\0' && *at != '\n';
        }
        if (heading->cell >= 0 && memchr(sides, 'E', SIDES) && memchr(sides, 'W', SIDES) &&
            memchr(sides, 'N', SIDES) && memchr(sides, 'S', SIDES))
            return TRUE;
    }
    return FALSE;
}

gboolean pm_side_table_sniff(char *text)
{
    return read_heading(&(PmLine){text}, &(Heading){0});
}

static gboolean next_cell(PmLine *line)
{
    while (pm_line_next(line))
        if (strspn(line->start, PUNCTUATION "`") < line->length)
            return TRUE;
    return FALSE;
}

static gboolean read_cell(const PmLine *line, int cell, guint *numbers, GError **error)
{
    char *at = line->start;
    gboolean valid = TRUE;
    for (int k = 0; k < NUMBERS && valid; k++) {
        int i = k < cell ? k + 2 : k < cell + 2 ? k - cell : k;
        at += strspn(at, PUNCTUATION);
        valid = g_ascii_isdigit(*at);
        guint64 number = valid ? g_ascii_strtoull(at, &at, 10) : 0;
        at += pm_zero_tail(at, '.');
        valid &= i < 2 ? number >= 1 && number <= G_MAXINT / 2 : number <= 1;
        numbers[i] = (guint)number;
    }
    return (valid && at + strspn(at, PUNCTUATION) == line->start + line->length) ||
           pm_fail(error, PM_ERROR_INVALID,
                   _("Line %u: expected a cell’s row and column, and 1 or 0 for its four sides"),
                   line->number);
}

static gboolean open_cell(PmBlocks *blocks, const guint *numbers, const char *sides, guint line,
                          GError **error)
{
    PmBlock cell = {2 * numbers[1] - 1, 2 * numbers[0] - 1};
    if (pm_blocks_is_floor(blocks, cell.x, cell.y))
        return pm_fail(error, PM_ERROR_INVALID, _("Line %u: this cell is listed twice"), line);
    for (int i = 0; i < SIDES; i++) {
        int dx = (sides[i] == 'E') - (sides[i] == 'W'), dy = (sides[i] == 'S') - (sides[i] == 'N');
        if (pm_blocks_is_floor(blocks, cell.x + 2 * dx, cell.y + 2 * dy) &&
            pm_blocks_is_floor(blocks, cell.x + dx, cell.y + dy) != (numbers[2 + i] == 1))
            return pm_fail(error, PM_ERROR_INVALID,
                           _("Line %u: this cell and its neighbour disagree about their wall"),
                           line);
        if (numbers[2 + i])
            pm_blocks_set_floor(blocks, cell.x + dx, cell.y + dy);
    }
    pm_blocks_set_floor(blocks, cell.x, cell.y);
    return TRUE;
}

PmBlocks *pm_side_table_read(char *text, GError **error)
{
    PmLine heading = {text};
    Heading order = {0};
    read_heading(&heading, &order);
    guint numbers[NUMBERS] = {0};
    gsize rows = 1, columns = 1, cells = 0;
    PmLine line = heading;
    for (; next_cell(&line); cells++) {
        if (!read_cell(&line, order.cell, numbers, error))
            return NULL;
        rows = MAX(rows, numbers[0]);
        columns = MAX(columns, numbers[1]);
    }
    g_autoptr(PmBlocks) blocks = pm_blocks_new(2 * columns + 1, 2 * rows + 1, error);
    if (!blocks)
        return NULL;
    if (cells < rows * columns) {
        pm_fail(error, PM_ERROR_INVALID, _("Line %u: the file is cut short"), line.number);
        return NULL;
    }
    blocks->thin = TRUE;
    for (line = heading; next_cell(&line);)
        if (!read_cell(&line, order.cell, numbers, error) ||
            !open_cell(blocks, numbers, order.sides, line.number, error))
            return NULL;
    pm_blocks_find_ends(blocks);
    return g_steal_pointer(&blocks);
}
