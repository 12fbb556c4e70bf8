/* Mazes on a square grid, written as text. */
#include "formats/block-text.h"
#include "formats/import/readers.h"
#include "formats/rows/rows.h"

#include <glib/gi18n.h>

static gboolean take_blocks(PmImport *import, PmBlocks *blocks, gboolean find_ends)
{
    if (!blocks)
        return FALSE;
    if (find_ends)
        pm_blocks_find_ends(blocks);
    import->blocks = blocks;
    import->has_start = blocks->has_start;
    return TRUE;
}

static gboolean is_moving_ai(char *text)
{
    return pm_moving_ai_sniff(text);
}

static gboolean read_moving_ai(PmImport *import, PmReading *reading, PmProgress *progress,
                               GError **error)
{
    return take_blocks(import, pm_moving_ai_read(reading->text, error), FALSE);
}

static gboolean read_lines(PmImport *import, PmReading *reading, PmProgress *progress,
                           GError **error)
{
    return take_blocks(import, pm_line_text_read(reading->text, error), TRUE);
}

static gboolean is_any_text(char *text)
{
    return TRUE;
}

static gboolean read_blocks(PmImport *import, PmReading *reading, PmProgress *progress,
                            GError **error)
{
    return take_blocks(import, pm_block_text_read(reading->text, error), TRUE);
}

static GBytes *write_blocks(PmImport *import, PmPaperStyle style, PmProgress *progress,
                            GError **error)
{
    return pm_block_text_print(import->blocks, style.route ? style.route->points : NULL);
}

const PmFormat pm_format_moving_ai = {
    .suffixes = "map",
    .sniff_text = is_moving_ai,
    .source = PM_FROM_TEXT,
    .read = read_moving_ai,
};

const PmFormat pm_format_line_text = {
    .sniff_text = pm_line_text_sniff,
    .source = PM_FROM_TEXT,
    .read = read_lines,
};

const PmFormat pm_format_text = {
    .label = N_("Text files"),
    .suffixes = "txt text csv tsv",
    .mime_type = "text/plain",
    .sniff_text = is_any_text,
    .source = PM_FROM_TEXT,
    .read = read_blocks,
    .write = write_blocks,
    .on_grid = TRUE,
    .shows_route = TRUE,
    .title = N_("Plain Text"),
    .note = N_("Walls are #, the start is S and the goal is E."),
};
