#include "base/error.h"
#include "base/limits.h"
#include "formats/import/grid.h"

#include <glib/gi18n.h>

PmTextGrid *pm_text_grid_ref(PmTextGrid *grid)
{
    return g_atomic_rc_box_acquire(grid);
}

static void clear(void *data)
{
    PmTextGrid *grid = data;
    g_hash_table_unref(grid->by_name);
    for (guint i = 0; i < PM_N_SYMBOLS; i++)
        g_free(grid->names[i]);
    g_array_unref(grid->rows);
    g_free(grid->text);
}

void pm_text_grid_unref(PmTextGrid *grid)
{
    g_atomic_rc_box_release_full(grid, clear);
}

const PmLegend *pm_text_grid_get_legend(const PmTextGrid *grid)
{
    return &grid->legend;
}

const char *pm_text_grid_get_name(const PmTextGrid *grid, guint8 symbol)
{
    return grid->names[symbol];
}

gsize pm_text_grid_get_count(const PmTextGrid *grid, guint8 symbol)
{
    return grid->counts[symbol];
}

GArray *pm_text_grid_list_symbols(const PmTextGrid *grid)
{
    GArray *symbols = g_array_new(FALSE, FALSE, sizeof(guint8));
    for (guint i = grid->thin ? ' ' + 1 : ' '; i < PM_N_SYMBOLS; i++) {
        guint place = 0;
        while (place < symbols->len &&
               grid->counts[g_array_index(symbols, guint8, place)] >= grid->counts[i])
            place++;
        if (grid->counts[i] > 0)
            g_array_insert_vals(symbols, place, &(guint8){(guint8)i}, 1);
    }
    return symbols;
}

void pm_grid_count(PmTextGrid *grid)
{
    /* With a single tally, each count of a run of walls would wait for the one before. */
    gsize tallies[4][PM_N_SYMBOLS] = {{0}};
    for (guint y = 0; y < grid->rows->len; y++) {
        const guchar *row = (const guchar *)pm_grid_row(grid, y)->start;
        gsize length = pm_grid_row(grid, y)->length;
        gsize x = 0;
        for (; x + 4 <= length; x += 4) {
            tallies[0][row[x]]++;
            tallies[1][row[x + 1]]++;
            tallies[2][row[x + 2]]++;
            tallies[3][row[x + 3]]++;
        }
        for (; x < length; x++)
            tallies[0][row[x]]++;
        tallies[0][' '] += grid->width - length;
    }
    for (guint i = 0; i < PM_N_SYMBOLS; i++)
        grid->counts[i] = tallies[0][i] + tallies[1][i] + tallies[2][i] + tallies[3][i];
}

PmBlock pm_grid_find(const PmTextGrid *grid, guchar symbol)
{
    for (guint y = 0; y < grid->rows->len; y++) {
        const PmLine *row = pm_grid_row(grid, y);
        const char *found = memchr(row->start, symbol, row->length);
        if (found)
            return (PmBlock){(guint)(found - row->start), y};
    }
    g_return_val_if_reached((PmBlock){0});
}

gboolean pm_grid_refuse(const PmTextGrid *grid, const PmLine *line, gsize column, GError **error)
{
    guchar symbol = pm_line_at(line, column);
    const char *name = grid->names[symbol];
    if (grid->thin)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u: “%s” doesn’t belong in a maze of lines"), line->number, name);
    if (symbol == '\t')
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u, column %lu: nobody can tell how wide a tab is. Use spaces."),
                       line->number, (gulong)column + 1);
    if (grid->tabular && (symbol == PM_UNKNOWN_CELL || g_utf8_strlen(name, -1) > 1))
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u, column %lu: the cell should hold 1, 0 or a mark such as S"),
                       line->number, (gulong)column + 1);
    return pm_fail(error, PM_ERROR_INVALID,
                   _("Line %u, column %lu: “%s” is not a wall, floor, start or goal"), line->number,
                   (gulong)column + 1, name);
}

static gboolean add_end(PmBlocks *blocks, PmMeaning meaning, PmBlock block, guint line,
                        GError **error)
{
    if (meaning == PM_MEANS_START) {
        if (blocks->has_start)
            return pm_fail(error, PM_ERROR_INVALID,
                           _("Line %u has a second start; a maze has only one"), line);
        blocks->has_start = TRUE;
        blocks->start = block;
    } else if (meaning == PM_MEANS_GOAL) {
        if (blocks->goals->len == PM_MAX_GOALS)
            return pm_fail(error, PM_ERROR_TOO_LARGE,
                           _("Line %u has more goals than the limit of %d"), line, PM_MAX_GOALS);
        g_array_append_val(blocks->goals, block);
    }
    return TRUE;
}

enum { OPEN = 1, END = 2 };

/* Returns the classes that are in the row. */
static guint fill_row(const guint8 *classes, const PmLine *line, PmBlocks *blocks, guint y)
{
    guint64 *words = pm_blocks_row(blocks, y);
    const guchar *text = (const guchar *)line->start;
    guint found = 0;
    for (gsize first = 0; first < line->length; first += 64) {
        guint64 floor = 0;
        for (gsize x = MIN(line->length, first + 64); x-- > first;) {
            guint class = classes[text[x]];
            floor = floor << 1 | (class & OPEN);
            found |= class;
        }
        words[first / 64] = floor;
    }
    for (gsize x = line->length; classes[' '] && x < blocks->width; x++)
        pm_blocks_set_floor(blocks, (guint)x, y);
    return found;
}

PmBlocks *pm_text_grid_to_blocks(const PmTextGrid *grid, const PmLegend *legend, GError **error)
{
    g_autoptr(PmBlocks) blocks = pm_blocks_new(grid->width, grid->rows->len, error);
    if (!blocks)
        return NULL;
    blocks->thin = grid->thin;
    guint8 classes[PM_N_SYMBOLS];
    for (guint i = 0; i < PM_N_SYMBOLS; i++)
        classes[i] = legend->of[i] == PM_MEANS_WALL    ? 0
                     : legend->of[i] == PM_MEANS_FLOOR ? OPEN
                                                       : OPEN | END;
    for (guint y = 0; y < blocks->height; y++) {
        const PmLine *row = pm_grid_row(grid, y);
        guint found = fill_row(classes, row, blocks, y);
        for (guint x = 0; found & END && x < row->length; x++)
            if (!add_end(blocks, legend->of[(guchar)row->start[x]], (PmBlock){x, y}, row->number,
                         error))
                return NULL;
    }
    PmBlocks *inner = grid->thin ? NULL : pm_blocks_without_margin(blocks);
    inner = inner ? inner : g_steal_pointer(&blocks);
    pm_blocks_find_ends(inner);
    return inner;
}
