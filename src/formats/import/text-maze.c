/* The way from any text to its blocks: symbols, then rows, then what the symbols mean. */
#include "base/error.h"
#include "formats/import/grid.h"

#include <glib/gi18n.h>

static gboolean find_rows(PmTextGrid *grid, const char *walls, PmImport *import, GError **error)
{
    if (!pm_grid_unwrap_literal(grid, import, error) ||
        (!walls && !pm_grid_read_lines(grid, import, error)))
        return FALSE;
    if (grid->thin)
        return TRUE;
    if (!grid->tabular) {
        pm_grid_split_halves(grid);
        pm_grid_join_cells(grid);
    }
    if (!pm_grid_find_rows(grid, walls, import, error))
        return FALSE;
    pm_grid_close_up(grid);
    return TRUE;
}

static gboolean check_symbols(const PmTextGrid *grid, GError **error)
{
    for (guint i = 0; i < ' '; i++)
        if (grid->counts[i] > 0 && !(grid->thin && i == PM_DRAWN_WALL)) {
            PmBlock place = pm_grid_find(grid, (guchar)i);
            return pm_grid_refuse(grid, pm_grid_row(grid, place.y), place.x, error);
        }
    return TRUE;
}

static gboolean name_walls(PmTextGrid *grid, const char *walls, GError **error)
{
    gboolean found = FALSE;
    for (guint i = 0; i < PM_N_SYMBOLS; i++)
        if (grid->counts[i] > 0 && pm_grid_is_named(grid, i, walls)) {
            grid->legend.of[i] = PM_MEANS_WALL;
            found = TRUE;
        }
    grid->guessed = TRUE;
    return found ||
           pm_fail(error, PM_ERROR_INVALID, _("The maze has no “%s” to be its walls"), walls);
}

static gboolean find_walls(PmTextGrid *grid, const char *walls, PmImport *import, GError **error)
{
    if (grid->thin) {
        grid->legend.of[PM_DRAWN_WALL] = PM_MEANS_WALL;
        return TRUE;
    }
    if (!(walls ? name_walls(grid, walls, error) : pm_grid_guess_walls(grid, import, error)))
        return FALSE;
    if (pm_grid_undouble(grid))
        pm_grid_count(grid);
    return TRUE;
}

/* Counted in the table as it is written, with its margin; in a drawing of lines, by cells. */
static PmBlock place_of(const PmTextGrid *grid, PmGivenEnd end, gboolean turned)
{
    PmBlock block = turned && !end.named ? (PmBlock){end.block.y, end.block.x} : end.block;
    return grid->thin ? (PmBlock){2 * block.x + 1, 2 * block.y + 1} : block;
}

static gboolean ends_fit(const PmTextGrid *grid, const PmGivenEnd *ends, gboolean turned)
{
    for (int i = 0; i < 2; i++) {
        PmBlock place = place_of(grid, ends[i], turned);
        if (ends[i].given &&
            (place.y >= grid->rows->len || place.x >= pm_grid_row(grid, place.y)->length ||
             grid->legend.of[pm_grid_at(grid, place.x, place.y)] == PM_MEANS_WALL))
            return FALSE;
    }
    return TRUE;
}

/* The ends become symbols like any mark. Their numbers may be row and column or x and y, and only
 * the floor can tell. */
static void mark_given_ends(PmTextGrid *grid, const PmGivenEnd *ends, PmImport *import)
{
    gboolean turned = !ends_fit(grid, ends, FALSE);
    if (turned && !ends_fit(grid, ends, TRUE)) {
        pm_import_warn(import, _("The file’s start or goal is not on floor, so neither was used."));
        grid->guessed = TRUE;
        return;
    }
    gboolean doubtful = FALSE;
    for (int i = 0; i < 2; i++)
        doubtful |= ends[i].given && !ends[i].named && ends[i].block.x != ends[i].block.y;
    if (doubtful && !turned && ends_fit(grid, ends, TRUE))
        pm_import_warn(import,
                       _("The start and goal were read as row and column, not as x and y."));
    for (int i = 0; i < 2; i++) {
        if (!ends[i].given)
            continue;
        PmBlock place = place_of(grid, ends[i], turned);
        guchar symbol = pm_grid_symbol(grid, i == 0 ? "start" : "goal");
        grid->legend.of[symbol] = i == 0 ? PM_MEANS_START : PM_MEANS_GOAL;
        pm_grid_row(grid, place.y)->start[place.x] = (char)symbol;
    }
    pm_grid_count(grid);
}

gboolean pm_text_maze_read(PmImport *import, char *text, const PmGivenEnd *ends,
                           const PmChoices *choices, GError **error)
{
    g_autoptr(PmTextGrid) grid = pm_grid_new(text);
    if (!find_rows(grid, choices->walls, import, error))
        return FALSE;
    pm_grid_count(grid);
    if (!check_symbols(grid, error) || !find_walls(grid, choices->walls, import, error))
        return FALSE;
    if (ends)
        mark_given_ends(grid, ends, import);
    if (!pm_grid_guess_ends(grid, choices->to_correct || choices->walls, import, error))
        return FALSE;
    import->blocks = pm_text_grid_to_blocks(grid, &grid->legend, error);
    if (!import->blocks)
        return FALSE;
    import->has_start = import->blocks->has_start;
    if (grid->guessed || import->warnings)
        import->guess = g_steal_pointer(&grid);
    return TRUE;
}
