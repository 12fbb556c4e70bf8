/* The readers behind formats/import.h. Each takes clean text (see formats/text.h), and has a test
 * for whether the text is meant to be of its format. */
#pragma once

#include "maze/blocks.h"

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

/* Notes the mark, if the letter is one. Fails on a second start, or on too many goals. */
gboolean pm_blocks_add_mark(PmBlocks *blocks, char letter, PmBlock block, guint line,
                            GError **error);

gboolean pm_moving_ai_sniff(const char *text);
PmBlocks *pm_moving_ai_read(char *text, GError **error);

gboolean pm_line_text_sniff(char *text);
PmBlocks *pm_line_text_read(char *text, GError **error);

/* Stands for a cell that holds more than one character. */
#define PM_UNKNOWN_CELL '\1'

/* Rewrites a table of cells, in place, with one character a cell. Other text is left alone, but for
 * █ and the like, which become ASCII. Returns whether its walls are 1 and its floor 0. */
gboolean pm_block_text_normalise(char *text);
/* The last resort: it also reports that a text is no maze at all. */
PmBlocks *pm_block_text_read(char *text, GError **error);
