/* Mazes drawn with posts (o or +), dashes and bars, as in micromouse contest files. */
#include "base/error.h"
#include "formats/import/readers.h"
#include "formats/text.h"

#include <glib/gi18n.h>

static gboolean is_post(char c)
{
    return c == '+' || c == 'o' || c == 'O' || c == '.';
}

static char char_at(const PmLine *line, gsize column)
{
    return column < line->length ? line->start[column] : ' ';
}

/* Posts and dashes, and at most a mark in an opening. */
static gboolean is_post_row(const PmLine *line)
{
    gsize indent = strspn(line->start, " \t");
    gsize length = pm_line_trimmed(line);
    return length >= indent + 3 && is_post(line->start[indent]) &&
           strspn(line->start, " \t+oO.-=SsAaEeFfGgBb") >= length;
}

/* The top has posts at its ends, and dashes unless its only cell is open. */
static gboolean find_top(PmLine *line)
{
    enum { MOST_TITLE_LINES = 40 };
    while (line->number < MOST_TITLE_LINES && pm_line_next(line))
        if (is_post_row(line) && line->start[strspn(line->start, " \t")] != '.' &&
            is_post(line->start[pm_line_trimmed(line) - 1]))
            return TRUE;
    return FALSE;
}

gboolean pm_line_text_sniff(char *text)
{
    PmLine line = {text};
    return find_top(&line);
}

/* The columns (gsize) of the top row's posts. */
static GArray *find_columns(const PmLine *top)
{
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(gsize));
    for (gsize i = 0; i < top->length && columns->len <= G_MAXUINT16; i++)
        if (is_post(top->start[i]))
            g_array_append_val(columns, i);
    return columns;
}

static gboolean count_rows(PmLine line, const GArray *columns, guint *rows, GError **error)
{
    gsize left = g_array_index(columns, gsize, 0);
    gsize right = g_array_index(columns, gsize, columns->len - 1);
    guint open_row = 0; /* the latest line of cells that no row of posts has closed */
    for (*rows = 0; pm_line_next(&line);) {
        if (is_post_row(&line) && is_post(char_at(&line, left))) {
            if (pm_line_trimmed(&line) != right + 1)
                return pm_fail(error, PM_ERROR_INVALID,
                               _("Line %u is not as long as the maze’s top row"), line.number);
            ++*rows;
            open_row = 0;
        } else if (char_at(&line, left) == '|' || char_at(&line, right) == '|' ||
                   (is_post(char_at(&line, left)) && char_at(&line, left + 1) == '-')) {
            open_row = line.number;
        }
    }
    if (open_row || *rows == 0)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u: the file is cut short; the maze has no bottom row"),
                       open_row ? open_row : line.number);
    return TRUE;
}

static gboolean refuse(const PmLine *line, gsize column, GError **error)
{
    g_autofree char *found = pm_text_excerpt(line->start + column, " ");
    return pm_fail(error, PM_ERROR_INVALID,
                   _("Line %u, column %lu: “%s” doesn’t belong in a maze of lines"), line->number,
                   (gulong)column + 1, found);
}

static gboolean read_marks(PmBlocks *blocks, const PmLine *line, gsize from, gsize to, PmBlock cell,
                           GError **error)
{
    for (gsize column = from; column < to && column < line->length; column++) {
        char c = line->start[column];
        if (!strchr(" \t.*-=SsAaEeFfGgBb", c))
            return refuse(line, column, error);
        if (!pm_blocks_add_mark(blocks, c, cell, line->number, error))
            return FALSE;
    }
    return TRUE;
}

/* `y` is even for a row of posts. */
static gboolean read_line(PmBlocks *blocks, const PmLine *line, const GArray *columns, guint y,
                          GError **error)
{
    const gsize *posts = (const gsize *)columns->data;
    guint cell_y = MIN(y | 1, blocks->height - 2);
    for (guint i = 0; i < columns->len; i++) {
        char side = char_at(line, posts[i]);
        if (y % 2 == 1 && side != '|') {
            pm_blocks_set_floor(blocks, 2 * i, y);
            if (!read_marks(blocks, line, posts[i], posts[i] + 1,
                            (PmBlock){MIN(2 * i + 1, blocks->width - 2), y}, error))
                return FALSE;
        }
        if (i + 1 == columns->len)
            break;
        char middle = char_at(line, (posts[i] + posts[i + 1]) / 2);
        if (y % 2 == 1 || (middle != '-' && middle != '='))
            pm_blocks_set_floor(blocks, 2 * i + 1, y);
        if (!read_marks(blocks, line, posts[i] + 1, posts[i + 1], (PmBlock){2 * i + 1, cell_y},
                        error))
            return FALSE;
    }
    return TRUE;
}

PmBlocks *pm_line_text_read(char *text, GError **error)
{
    PmLine line = {text};
    find_top(&line);
    g_autoptr(GArray) columns = find_columns(&line);
    guint rows;
    if (!count_rows(line, columns, &rows, error))
        return NULL;
    g_autoptr(PmBlocks) blocks =
        pm_blocks_new(2 * (gsize)columns->len - 1, 2 * (gsize)rows + 1, error);
    if (!blocks)
        return NULL;
    blocks->thin = TRUE;
    gboolean has_cells = TRUE;
    for (guint y = 0; y < blocks->height; pm_line_next(&line)) {
        gboolean posts =
            is_post_row(&line) && is_post(char_at(&line, g_array_index(columns, gsize, 0)));
        /* A row of cells without any wall may have been lost as an empty line. */
        if (posts && !has_cells &&
            !read_line(blocks, &(PmLine){line.start, 0, line.number}, columns, y - 1, error))
            return NULL;
        if ((posts || pm_line_trimmed(&line) > 0) &&
            !read_line(blocks, &line, columns, posts ? y : y - 1, error))
            return NULL;
        has_cells = !posts && (has_cells || pm_line_trimmed(&line) > 0);
        y += posts ? 2 : 0;
    }
    return g_steal_pointer(&blocks);
}
