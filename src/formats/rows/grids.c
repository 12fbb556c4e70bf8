/* Mazes on a square grid, written as text. */
#include "formats/block-text.h"
#include "formats/import/readers.h"
#include "formats/rows/rows.h"

#include <glib/gi18n.h>

static gboolean read_json(PmImport *import, PmReading *reading, PmProgress *progress,
                          GError **error)
{
    return pm_json_maze_read(import, g_steal_pointer(&reading->text), &reading->choices, error);
}

static gboolean is_moving_ai(char *text)
{
    return pm_moving_ai_sniff(text);
}

static gboolean read_moving_ai(PmImport *import, PmReading *reading, PmProgress *progress,
                               GError **error)
{
    import->blocks = pm_moving_ai_read(reading->text, &import->water, error);
    return import->blocks != NULL;
}

static gboolean read_side_table(PmImport *import, PmReading *reading, PmProgress *progress,
                                GError **error)
{
    import->blocks = pm_side_table_read(reading->text, error);
    import->has_start = import->blocks && import->blocks->has_start;
    return import->blocks != NULL;
}

static gboolean is_any_text(char *text)
{
    return TRUE;
}

static gboolean read_text(PmImport *import, PmReading *reading, PmProgress *progress,
                          GError **error)
{
    if (pm_block_text_seems_cut(reading->text, reading->length))
        pm_import_warn(import, _("The maze’s last row is short or open. The file may have been cut "
                                 "short, so a part may be missing."));
    return pm_text_maze_read(import, g_steal_pointer(&reading->text), NULL, &reading->choices,
                             error);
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

const PmFormat pm_format_json_maze = {
    .sniff_text = pm_json_maze_sniff,
    .source = PM_FROM_TEXT,
    .read = read_json,
};

const PmFormat pm_format_side_table = {
    .sniff_text = pm_side_table_sniff,
    .source = PM_FROM_TEXT,
    .read = read_side_table,
};

const PmFormat pm_format_text = {
    .label = N_("Text files"),
    .suffixes = "txt text csv tsv lay",
    .mime_type = "text/plain",
    .sniff_text = is_any_text,
    .source = PM_FROM_TEXT,
    .read = read_text,
    .write = write_blocks,
    .on_grid = TRUE,
    .shows_route = TRUE,
    .title = N_("Plain Text"),
    .note = N_("Walls are #, the start is S and the goal is E."),
};
