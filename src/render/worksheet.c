#include "render/worksheet.h"

#include "base/error.h"
#include "base/random.h"
#include "maze/generate/passages.h"
#include "render/handout.h"
#include "render/legend.h"
#include "render/painter.h"
#include "render/paper.h"

#include <glib/gi18n.h>

/* In points. */
#define GAP 18.0
#define CAPTION 16.0 /* above each maze */
#define LEGEND_GAP 8.0
#define NUMBER_EM 11.0
#define CODE_EM 7.0

/* How much larger the mazes must come out for the paper to be turned. */
#define WORTH_TURNING 1.2

typedef struct {
    PmPaper paper;
    int columns, rows;
    double legend; /* the height that it takes from the foot of each page */
} Arrangement;

typedef struct {
    PmHandout handout;
    Arrangement arrangement;
    PmRecipe recipe; /* owns its mask */
    GArray *seeds;   /* of guint64 */
    double line_weight;
    const PmKind *const *kinds;
} Set;

gboolean pm_worksheet_has_layout(guint64 per_page)
{
    return per_page == 1 || per_page == 2 || per_page == 4 || per_page == 6;
}

static guint count_cells(const PmRecipe *recipe)
{
    PmLayout layout = pm_recipe_layout(recipe);
    return pm_layout_count(&layout);
}

static gboolean check_size(const PmWorksheet *worksheet, GError **error)
{
    guint cells = count_cells(&worksheet->recipe);
    if (cells > PM_MAX_WORKSHEET_MAZE_CELLS)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("This maze is too large for a worksheet: the limit is %d cells. Choose a "
                         "smaller size."),
                       PM_MAX_WORKSHEET_MAZE_CELLS);
    if (cells * worksheet->count > PM_MAX_WORKSHEET_CELLS)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("The limit for a set is %d cells in all. Choose a smaller size, or lower "
                         "the number of mazes to %u."),
                       PM_MAX_WORKSHEET_CELLS, PM_MAX_WORKSHEET_CELLS / cells);
    return TRUE;
}

/* How many repeats in a row show that no new maze is to be had. Small mazes are quick to try. */
static guint patience_for(const PmRecipe *recipe)
{
    enum { CELLS_TO_TRY = 200000, FEWEST_TRIES = 20, MOST_TRIES = 5000 };
    guint tries = CELLS_TO_TRY / count_cells(recipe);
    return CLAMP(tries, FEWEST_TRIES, MOST_TRIES);
}

static void refuse_count(guint found, GError **error)
{
    pm_fail(
        error, PM_ERROR_INVALID,
        ngettext("Only %u maze of this kind could be found. Choose a larger size or fewer mazes.",
                 "Only %u different mazes of this kind could be found. Choose a larger size or "
                 "fewer mazes.",
                 found),
        found);
}

/* Later seeds are drawn from the first, not counted up from it, so that the sets of neighbouring
 * seeds don't overlap. Six digits keep the codes short. */
static GArray *choose_seeds(PmRecipe recipe, guint count, PmProgress *progress, GError **error)
{
    g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(guint64));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    PmRandom random = pm_random_seeded(recipe.seed);
    guint patience = patience_for(&recipe);
    for (guint repeats = 0; seeds->len < count;) {
        if (!pm_progress_advance(progress, (double)seeds->len / count, error))
            return NULL;
        /* Some seeds give a way that is too short for the keys. */
        g_autoptr(PmPassages) passages = pm_passages_generate(&recipe, NULL, NULL, NULL);
        if (passages &&
            g_hash_table_add(seen, g_compute_checksum_for_data(G_CHECKSUM_MD5, passages->open,
                                                               passages->count))) {
            g_array_append_val(seeds, recipe.seed);
            repeats = 0;
        } else if (++repeats == patience) {
            refuse_count(seeds->len, error);
            return NULL;
        }
        recipe.seed = 100000 + pm_random_below(&random, 900000);
    }
    return g_steal_pointer(&seeds);
}

/* The room for one maze with its caption. */
static PmVec slot_size(Arrangement arrangement)
{
    PmVec body = pm_handout_body(arrangement.paper);
    return pm_vec((body.x + GAP) / arrangement.columns - GAP,
                  (body.y - arrangement.legend + GAP) / arrangement.rows - GAP);
}

static double scale_in(Arrangement arrangement, const PmMaze *maze)
{
    PmVec slot = slot_size(arrangement);
    return fmin(slot.x / maze->width, (slot.y - CAPTION) / maze->height);
}

/* The rows and columns that make the mazes largest. */
static Arrangement arrange_on(PmPaper paper, int per_page, const PmMaze *maze)
{
    double legend = pm_paint_legend(NULL, maze, pm_vec(0, 0), pm_handout_body(paper).x, NULL);
    legend += legend > 0 ? LEGEND_GAP : 0;
    Arrangement best = {paper, 1, per_page, legend};
    for (int columns = 2; columns <= per_page; columns++) {
        Arrangement other = {paper, columns, per_page / columns, legend};
        if (per_page % columns == 0 && scale_in(other, maze) > scale_in(best, maze))
            best = other;
    }
    return best;
}

static Arrangement arrange(PmPaper paper, int per_page, const PmMaze *maze)
{
    Arrangement upright = arrange_on(paper, per_page, maze);
    Arrangement turned = arrange_on((PmPaper){paper.height, paper.width}, per_page, maze);
    return scale_in(turned, maze) > WORTH_TURNING * scale_in(upright, maze) ? turned : upright;
}

static void paint_caption(cairo_t *cr, guint number, const char *code, PmVec start, double width)
{
    g_autofree char *label = g_strdup_printf("%u", number);
    g_autoptr(PangoLayout) layout = pm_text_layout(label, NUMBER_EM, TRUE);
    pm_set_colour(cr, 0, 1);
    pm_paint_layout(cr, layout, start, pm_vec(0, 1));
    if (!code)
        return;
    g_autoptr(PangoLayout) small =
        pm_handout_line(code, CODE_EM, FALSE, width - pm_text_size(layout).x - CODE_EM);
    pm_paint_layout(cr, small, pm_vec(start.x + width, start.y - 1), pm_vec(1, 1));
}

/* In the middle of the slot whose corner is given. */
static void paint_maze(cairo_t *cr, const Set *set, guint index, gboolean solved, PmVec corner)
{
    enum { NARROWEST_CAPTION = 170 };
    PmRecipe recipe = set->recipe;
    recipe.seed = g_array_index(set->seeds, guint64, index);
    g_autoptr(PmMaze) maze = pm_generate(&recipe, set->kinds, NULL, NULL);
    g_return_if_fail(maze); /* its passages were made before, and its size is within the limits */
    g_autoptr(PmSolution) route = solved ? pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL) : NULL;

    PmVec slot = slot_size(set->arrangement);
    PmBox area = {pm_add(corner, pm_vec(0, CAPTION)), pm_add(corner, slot)};
    PmBox used = pm_paint_maze_in(cr, maze, area, &(PmPaperStyle){route, set->line_weight});
    double width = fmax(used.max.x - used.min.x, fmin(NARROWEST_CAPTION, slot.x));
    paint_caption(cr, index + 1, maze->code,
                  pm_vec(corner.x + (slot.x - width) / 2, used.min.y - 2), width);
    /* The mazes of a set all have the same kinds of things. */
    PmVec body = pm_handout_body(set->arrangement.paper);
    if (index % (guint)(set->arrangement.columns * set->arrangement.rows) == 0)
        pm_paint_legend(
            cr, maze, pm_vec(0, PM_HANDOUT_HEADER + body.y - set->arrangement.legend + LEGEND_GAP),
            body.x, pm_palette_for_paper());
}

static void paint_page(void *data, cairo_t *cr, int page)
{
    const Set *set = data;
    int columns = set->arrangement.columns;
    int per_page = columns * set->arrangement.rows;
    int first = page % set->handout.pupil_pages * per_page;
    PmVec step = pm_add(slot_size(set->arrangement), pm_vec(GAP, GAP));
    pm_paint_handout_frame(cr, &set->handout, page);
    for (int i = 0; i < per_page && first + i < (int)set->seeds->len; i++) {
        int row = i / columns;
        paint_maze(cr, set, first + i, page >= set->handout.pupil_pages,
                   pm_vec(i % columns * step.x, PM_HANDOUT_HEADER + row * step.y));
    }
}

static void free_set(void *data)
{
    Set *set = data;
    pm_handout_clear(&set->handout);
    g_clear_pointer(&set->recipe.mask, pm_mask_unref);
    g_array_unref(set->seeds);
    g_free(set);
}

static PmHandout handout_for(const PmWorksheet *worksheet, PmPaper paper)
{
    g_autofree char *title =
        g_strstrip(g_utf8_make_valid(worksheet->title ? worksheet->title : "", -1));
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, worksheet->recipe.seed);
    int pages = (worksheet->count + worksheet->per_page - 1) / worksheet->per_page;
    return (PmHandout){paper, g_strdup(*title ? title : _("Find the Way")),
                       g_strdup_printf(_("Pentamaze · Seed %s"), seed), pages,
                       worksheet->answers ? 2 * pages : pages};
}

PmPages *pm_worksheet_pages(const PmWorksheet *worksheet, PmProgress *progress, GError **error)
{
    g_return_val_if_fail(worksheet->count >= 1 && worksheet->count <= PM_MAX_WORKSHEET_MAZES, NULL);
    g_return_val_if_fail(pm_worksheet_has_layout(worksheet->per_page), NULL);

    const PmRecipe *recipe = &worksheet->recipe;
    if (!pm_recipe_check(recipe, error) || !check_size(worksheet, error))
        return NULL;
    g_autoptr(PmMaze) first = pm_generate(recipe, worksheet->kinds, NULL, error);
    GArray *seeds = first ? choose_seeds(*recipe, worksheet->count, progress, error) : NULL;
    if (!seeds)
        return NULL;

    Arrangement arrangement = arrange(worksheet->paper, worksheet->per_page, first);
    Set *set = g_new(Set, 1);
    *set = (Set){handout_for(worksheet, arrangement.paper),
                 arrangement,
                 *recipe,
                 seeds,
                 worksheet->line_weight,
                 worksheet->kinds};
    if (recipe->mask)
        pm_mask_ref(recipe->mask);
    return pm_handout_pages(&set->handout, paint_page, set, free_set);
}
