/* Turns a drawing of lines into a thin table: walls between cells, and what the cells hold. */
#include "base/error.h"
#include "formats/import/line-art.h"

#include <glib/gi18n.h>

typedef struct {
    const PmLineArt *drawing;
    const guint *columns, *rows;
    const PmLine *lines;
    PmTextGrid *grid;
} Reader;

static guint ink_at(const Reader *reader, guint x, guint y)
{
    return reader->drawing->ink[pm_line_at(&reader->lines[y], x)];
}

static gboolean has_level_wall(const Reader *reader, guint column, guint row)
{
    guint left = reader->columns[column], right = reader->columns[column + 1];
    guint y = reader->rows[row];
    if (right == left + 1)
        return ink_at(reader, left, y) & PM_ARM_RIGHT && ink_at(reader, right, y) & PM_ARM_LEFT;
    guint middle = (left + right) / 2;
    /* A mark may hide one underscore of several. */
    if (reader->drawing->style == PM_DRAWN_WITH_UNDERSCORES &&
        pm_line_at(&reader->lines[y], middle) != ' ' && !ink_at(reader, middle, y))
        middle = middle + 1 < right ? middle + 1 : MAX(middle - 1, left + 1);
    return ink_at(reader, middle, y) == PM_ACROSS;
}

static gboolean has_upright_wall(const Reader *reader, guint column, guint row)
{
    guint x = reader->columns[column];
    guint top = reader->rows[row], bottom = reader->rows[row + 1];
    if (reader->drawing->style == PM_DRAWN_WITH_UNDERSCORES)
        return ink_at(reader, x, bottom) == PM_UPRIGHT_INK;
    if (bottom == top + 1)
        return ink_at(reader, x, top) & PM_ARM_DOWN && ink_at(reader, x, bottom) & PM_ARM_UP;
    for (guint y = top + 1; y < bottom; y++)
        if (ink_at(reader, x, y) == PM_UPRIGHT_INK)
            return TRUE;
    return FALSE;
}

static void put_walls(const Reader *reader)
{
    const PmTextGrid *grid = reader->grid;
    guint columns = reader->drawing->columns->len;
    for (guint y = 0; y < grid->rows->len; y++) {
        char *row = pm_grid_row(grid, y)->start;
        for (guint i = 0; i < columns; i++, row += 2) {
            row[0] = y % 2 == 0 || has_upright_wall(reader, i, y / 2) ? PM_DRAWN_WALL : ' ';
            if (i + 1 < columns)
                row[1] = y % 2 == 0 && has_level_wall(reader, i, y / 2) ? PM_DRAWN_WALL : ' ';
        }
    }
}

/* A gap in the border that is several cells wide is one opening, unless posts stand in it. */
static void join_openings(const Reader *reader)
{
    const PmTextGrid *grid = reader->grid;
    guint height = grid->rows->len;
    for (guint y = 0; y < height; y += 2) {
        gboolean level = y == 0 || y + 1 == height;
        for (guint x = level ? 2 : 0; x + 2 * (gsize)level < grid->width;
             x += level ? 2 : (guint)grid->width - 1)
            if (pm_grid_at(grid, x - level, y - !level) == ' ' &&
                pm_grid_at(grid, x + level, y + !level) == ' ' &&
                pm_grid_at(grid,
                           level ? x
                           : x   ? x - 1
                                 : 1,
                           !level ? y
                           : y    ? y - 1
                                  : 1) == ' ' &&
                !ink_at(reader, reader->columns[x / 2], reader->rows[y / 2]))
                pm_grid_row(grid, y)->start[x] = ' ';
    }
}

/* What stands in a gap belongs to the cell to its right or below. */
static gboolean put_marks(const Reader *reader, const PmLine *line, guint row, GError **error)
{
    PmTextGrid *grid = reader->grid;
    guint last = reader->drawing->columns->len - 1;
    PmLine *cells = pm_grid_row(grid, 2 * row + 1);
    guint column = 0;
    for (guint x = reader->columns[0]; x <= reader->columns[last] && x < line->length; x++) {
        guchar symbol = (guchar)line->start[x];
        guint ink = reader->drawing->ink[symbol];
        column += column + 1 < last && x == reader->columns[column + 1];
        if (symbol == ' ' || symbol == '\t' || ink)
            continue;
        guchar next = pm_line_at(line, x + 1);
        if (g_ascii_isalpha(symbol) && g_ascii_isalpha(next) && next != symbol &&
            !reader->drawing->ink[next] && x + 1 < reader->columns[column + 1] &&
            x > reader->columns[column]) {
            char word[] = {(char)symbol, (char)next, '\0'};
            return pm_fail(error, PM_ERROR_INVALID,
                           _("Line %u: “%s” doesn’t belong in a maze of lines"), line->number,
                           word);
        }
        char *cell = &cells->start[2 * column + 1];
        gboolean on_wall = x == reader->columns[column] || x == reader->columns[last];
        if (*cell == ' ' ? !on_wall || !strchr(".,:", symbol)
                         : !g_ascii_isalnum(*cell) && !strchr(".*", symbol)) {
            *cell = (char)symbol;
            cells->number = line->number;
        }
    }
    return TRUE;
}

static gboolean fill(const Reader *reader, GError **error)
{
    put_walls(reader);
    join_openings(reader);
    guint last = reader->drawing->rows->len - 1;
    /* An underscore lies at the bottom of its line, so the line belongs to the cells above. */
    guint lag = reader->drawing->style == PM_DRAWN_WITH_UNDERSCORES;
    for (guint y = 0, row = 0; y < reader->drawing->lines->len; y++) {
        row += row + 1 < last && y == reader->rows[row + 1] + lag;
        if (!put_marks(reader, &reader->lines[y], row, error))
            return FALSE;
    }
    return TRUE;
}

gboolean pm_grid_read_lines(PmTextGrid *grid, PmImport *import, GError **error)
{
    g_auto(PmLineArt) drawing = {0};
    if (grid->tabular)
        return TRUE;
    if (!pm_line_art_find(&drawing, grid, import, error))
        return FALSE;
    if (drawing.rows->len == 0)
        return TRUE;
    gsize width = 2 * (gsize)drawing.columns->len - 1, height = 2 * (gsize)drawing.rows->len - 1;
    if (!pm_blocks_check_size(width, height, error))
        return FALSE;

    Reader reader = {&drawing, (const guint *)drawing.columns->data,
                     (const guint *)drawing.rows->data, (const PmLine *)drawing.lines->data, grid};
    g_autofree char *drawn = grid->text;
    grid->text = g_malloc(width * height);
    grid->width = width;
    grid->thin = TRUE;
    for (gsize y = 0; y < height; y++) {
        PmLine row = {grid->text + y * width, width, reader.lines[reader.rows[y / 2]].number};
        g_array_append_val(grid->rows, row);
    }
    return fill(&reader, error);
}
