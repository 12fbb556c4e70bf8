/* A text maze as a table of symbols, apart from what they mean, so that a guess at their meanings
 * can be shown and put right. A symbol is one byte that stands for a character, or for what a cell
 * of a table holds. Once read, a grid doesn't change, and threads may share it. */
#pragma once

#include "maze/blocks.h"

enum { PM_N_SYMBOLS = 256 };

typedef enum { PM_MEANS_FLOOR, PM_MEANS_WALL, PM_MEANS_START, PM_MEANS_GOAL } PmMeaning;

typedef struct {
    guint8 of[PM_N_SYMBOLS]; /* PmMeaning, by symbol */
} PmLegend;

typedef struct PmTextGrid PmTextGrid;

PmTextGrid *pm_text_grid_ref(PmTextGrid *grid);
void pm_text_grid_unref(PmTextGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmTextGrid, pm_text_grid_unref)

/* What the symbols were taken to mean. */
const PmLegend *pm_text_grid_get_legend(const PmTextGrid *grid);
/* The symbols (guint8) whose meaning can be chosen, the most frequent first. */
GArray *pm_text_grid_list_symbols(const PmTextGrid *grid);
/* As the file writes it. */
const char *pm_text_grid_get_name(const PmTextGrid *grid, guint8 symbol);
gsize pm_text_grid_get_count(const PmTextGrid *grid, guint8 symbol);

/* Without its margin, and with the ends that its openings give. Fails on a second start, and past
 * a limit. */
PmBlocks *pm_text_grid_to_blocks(const PmTextGrid *grid, const PmLegend *legend, GError **error);
