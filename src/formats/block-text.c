#include "formats/block-text.h"

#include "formats/file-writer.h"

/* One row of cells as three lines: above them, through them and below them. */
typedef struct {
    char *above, *through, *below;
} Lines;

static char block(guint open, guint side)
{
    return (char)('#' - ('#' - ' ') * (open >> side & 1));
}

static void draw_row(const PmPassages *passages, guint first, Lines lines)
{
    const guint8 *row = passages->open + first;
    const guint8 *outside = passages->outside ? passages->outside + first : NULL;
    gsize columns = passages->layout.columns;
    lines.through[0] = block(row[0], PM_WEST);
    for (gsize x = 0; x < columns; x++) {
        guint open = row[x];
        lines.above[2 * x + 1] = block(open, PM_NORTH);
        lines.through[2 * x + 1] = outside && outside[x] ? '#' : ' ';
        lines.through[2 * x + 2] = block(open, PM_EAST);
        lines.below[2 * x + 1] = block(open, PM_SOUTH);
    }
}

/* A letter stands in the gap that leads out of its cell through `side`, or else in the cell. */
static void draw_letter(const PmPassages *passages, guint first, Lines lines, guint cell,
                        guint side, char letter)
{
    if (cell < first || cell >= first + passages->layout.columns)
        return;
    guint neighbours[PM_MOST_SIDES];
    pm_layout_neighbours(&passages->layout, cell, neighbours);
    gboolean in_gap =
        pm_passages_is_open(passages, cell, side) && !pm_passages_has(passages, neighbours[side]);
    char *line = !in_gap ? lines.through : side == PM_NORTH ? lines.above : lines.below;
    line[2 * (cell - first) + 1] = letter;
}

gboolean pm_block_text_save(const PmPassages *passages, GFile *file, GError **error)
{
    g_return_val_if_fail(passages->layout.kind == PM_GRID_SQUARE, FALSE);
    g_autoptr(PmFileWriter) writer = pm_file_writer_open(file, NULL, error);
    if (!writer)
        return FALSE;
    guint columns = passages->layout.columns;
    gsize length = 2 * columns + 2;
    g_autofree char *text = g_strnfill(3 * length, '#');
    Lines lines = {text, text + length, text + 2 * length};
    lines.above[length - 1] = lines.through[length - 1] = lines.below[length - 1] = '\n';

    /* The line between two rows is written once, by the row that may put a letter in it. */
    guint goal_row = passages->goal / columns, last_row = passages->layout.rows - 1;
    for (guint y = 0; y <= last_row; y++) {
        draw_row(passages, y * columns, lines);
        draw_letter(passages, y * columns, lines, passages->start, PM_NORTH, 'S');
        draw_letter(passages, y * columns, lines, passages->goal, PM_SOUTH, 'E');
        const char *from = y == goal_row + 1 ? lines.through : lines.above;
        const char *to = y == goal_row || y == last_row ? lines.below + length : lines.below;
        if (!pm_file_writer_write(writer, from, (gsize)(to - from), error))
            return FALSE;
    }
    return pm_file_writer_commit(writer, error);
}

static PmBlock into_gap(const PmBlocks *blocks, PmBlock cell)
{
    return blocks->thin ? pm_blocks_gap_beside(blocks, cell) : cell;
}

static char *character_at(char *text, const PmBlocks *blocks, PmBlock block)
{
    return text + (gsize)block.y * (blocks->width + 1) + block.x;
}

static void dot_route(char *text, const PmBlocks *blocks, const GArray *route)
{
    for (guint i = 1; i < route->len; i++) {
        PmBlock from;
        PmBlock to;
        pm_blocks_at(blocks, g_array_index(route, PmVec, i - 1), &from);
        pm_blocks_at(blocks, g_array_index(route, PmVec, i), &to);
        for (guint y = MIN(from.y, to.y); y <= MAX(from.y, to.y); y++)
            for (guint x = MIN(from.x, to.x); x <= MAX(from.x, to.x); x++)
                *character_at(text, blocks, (PmBlock){x, y}) = '.';
    }
}

GBytes *pm_block_text_print(const PmBlocks *blocks, const GArray *route)
{
    gsize length = (gsize)(blocks->width + 1) * blocks->height;
    char *text = g_malloc(length);
    for (guint y = 0; y < blocks->height; y++)
        for (guint x = 0; x <= blocks->width; x++)
            *character_at(text, blocks, (PmBlock){x, y}) = x == blocks->width                 ? '\n'
                                                           : pm_blocks_is_floor(blocks, x, y) ? ' '
                                                                                              : '#';
    if (route)
        dot_route(text, blocks, route);
    if (blocks->has_start)
        *character_at(text, blocks, into_gap(blocks, blocks->start)) = 'S';
    for (guint i = 0; i < blocks->goals->len; i++) {
        PmBlock goal = g_array_index(blocks->goals, PmBlock, i);
        /* In a maze of one cell, the start has taken the first gap. */
        char *place = character_at(text, blocks, into_gap(blocks, goal));
        *(*place == 'S' ? character_at(text, blocks, goal) : place) = 'E';
    }
    return g_bytes_new_take(text, length);
}
