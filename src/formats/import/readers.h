/* The readers behind formats/import.h. Each takes clean text (see formats/text.h). */
#pragma once

#include "formats/import.h"

/* One line of a text, without its end. */
typedef struct {
    char *start;
    gsize length;
    guint number; /* from 1; 0 before the first */
} PmLine;

/* Start with (PmLine){text}. FALSE after the last line. */
gboolean pm_line_next(PmLine *line);
/* Without spaces and tabs at the end. */
gsize pm_line_trimmed(const PmLine *line);
/* The spaces and tabs at the start. */
gsize pm_line_indent(const PmLine *line);

/* A space past the line's end. */
static inline guchar pm_line_at(const PmLine *line, gsize column)
{
    return column < line->length ? (guchar)line->start[column] : ' ';
}

gboolean pm_block_text_seems_cut(const char *text, gsize length);

gboolean pm_moving_ai_sniff(const char *text);
/* The land. `water` gets a table whose floor is the water, if there is any. */
PmBlocks *pm_moving_ai_read(char *text, PmBlocks **water, GError **error);

/* pyamaze's table, with a line for each cell that tells which of its sides are open. */
gboolean pm_side_table_sniff(char *text);
PmBlocks *pm_side_table_read(char *text, GError **error);

/* An object that is no Tiled map. The reader takes over `text`. */
gboolean pm_json_maze_sniff(char *text);
gboolean pm_json_maze_read(PmImport *import, char *text, const PmChoices *choices, GError **error);

/* A place that a file gives beside its maze. */
typedef struct {
    gboolean given;
    gboolean named; /* else its two numbers came as a pair, and were taken for row and column */
    PmBlock block;
} PmGivenEnd;

/* Blocks, tables, array literals and drawings of lines. It is the last resort, so it also reports
 * that a text is no maze at all. Takes over `text`. `ends` is the start and the goal, or NULL. */
gboolean pm_text_maze_read(PmImport *import, char *text, const PmGivenEnd *ends,
                           const PmChoices *choices, GError **error);

gboolean pm_refuse_unknown_format(GError **error);
