/* Works out which symbols are wall: those that are known for it, and those that make the border. */
#include "base/error.h"
#include "formats/import/grid.h"

#include <glib/gi18n.h>

#define LIKELY_WALLS "% 🧱 ▒ W wall H @ + 🟫 🌲 🌳"
#define NEVER_WALLS ". · - _ ,"
#define STROKES "+ - | = ─ │ ┌ ┐ └ ┘ ├ ┤ ┬ ┴ ┼ ═ ║ ╔ ╗ ╚ ╝"

typedef struct {
    PmTextGrid *grid;
    gsize left, right, top, bottom; /* round all that isn't a space */
    gsize border[PM_N_SYMBOLS];     /* how often each symbol is on that line */
    gsize length;                   /* of that line */
} Survey;

/* How the blocks of one symbol lie. */
typedef struct {
    gsize pairs, squares; /* side by side, and two by two */
    gsize left, right, top, bottom;
} Spread;

static Survey survey_of(PmTextGrid *grid)
{
    Survey survey = {grid, .left = G_MAXSIZE, .top = G_MAXSIZE};
    for (guint y = 0; y < grid->rows->len; y++) {
        const PmLine *row = pm_grid_row(grid, y);
        if (pm_line_trimmed(row) == 0)
            continue;
        survey.left = MIN(survey.left, pm_line_indent(row));
        survey.right = MAX(survey.right, pm_line_trimmed(row) - 1);
        survey.top = MIN(survey.top, y);
        survey.bottom = y;
    }
    for (gsize y = survey.top; y <= survey.bottom; y++) {
        gsize step = y == survey.top || y == survey.bottom ? 1 : MAX(1, survey.right - survey.left);
        for (gsize x = survey.left; x <= survey.right; x += step, survey.length++)
            survey.border[pm_grid_at(grid, x, y)]++;
    }
    return survey;
}

static Spread spread_of(const PmTextGrid *grid, guint symbol)
{
    Spread spread = {.left = G_MAXSIZE, .top = G_MAXSIZE};
    for (gsize y = 0; y < grid->rows->len; y++)
        for (gsize x = 0; x < grid->width; x++) {
            if (pm_grid_at(grid, x, y) != symbol)
                continue;
            gboolean beside = pm_grid_at(grid, x + 1, y) == symbol;
            gboolean below = pm_grid_at(grid, x, y + 1) == symbol;
            spread.pairs += (gsize)beside + (gsize)below;
            spread.squares += beside && below && pm_grid_at(grid, x + 1, y + 1) == symbol;
            spread.left = MIN(spread.left, x);
            spread.right = MAX(spread.right, x);
            spread.top = MIN(spread.top, y);
            spread.bottom = y;
        }
    return spread;
}

/* The symbol with the highest count that is in the list or, unless `within`, isn't; or 0. */
static guint commonest(const PmTextGrid *grid, const gsize *counts, const char *list,
                       gboolean within)
{
    guint best = 0;
    for (guint i = ' ' + 1; i < PM_N_SYMBOLS; i++)
        if (counts[i] > (best ? counts[best] : 0) && (pm_grid_rank(grid, i, list) > 0) == within)
            best = i;
    return best;
}

/* What most of the inside is made of, other than these two. */
static guint filling(const Survey *survey, guint wall, guint other)
{
    const PmTextGrid *grid = survey->grid;
    gsize inside[PM_N_SYMBOLS];
    for (guint i = 0; i < PM_N_SYMBOLS; i++)
        inside[i] = i == wall || i == other ? 0 : grid->counts[i] - survey->border[i];
    inside[' '] -= grid->width * grid->rows->len -
                   (survey->right - survey->left + 1) * (survey->bottom - survey->top + 1);
    guint best = commonest(grid, inside, "", FALSE);
    best = best && inside[best] > inside[' '] ? best : ' ';
    return inside[best] > 2 && 12 * inside[best] > grid->counts[wall] ? best : 0;
}

/* Whether the symbol goes all round, but for a few openings. */
static gboolean encloses(const Survey *survey, guint symbol)
{
    gsize others = survey->length - survey->border[symbol];
    return survey->right >= survey->left + 2 && survey->bottom >= survey->top + 2 &&
           others <= MAX(MIN(4, survey->length / 6), survey->length / 8);
}

/* Whether `inner` makes a frame of its own, with no more than two gaps, within a margin. */
static gboolean is_framed(const Survey *survey, guint inner)
{
    Spread box = spread_of(survey->grid, inner);
    if (box.left == survey->left || box.right == survey->right || box.top == survey->top ||
        box.bottom == survey->bottom)
        return FALSE;
    gsize gaps = 0;
    for (gsize y = box.top; y <= box.bottom; y++) {
        gsize step = y == box.top || y == box.bottom ? 1 : MAX(1, box.right - box.left);
        for (gsize x = box.left; x <= box.right; x += step)
            gaps += pm_grid_at(survey->grid, x, y) != inner;
    }
    return gaps <= 2;
}

/* An open field with obstacles also has one symbol all round, but there it fills wide spaces. */
static gboolean is_inverted(const Survey *survey, guint outer, guint inner)
{
    const gsize *counts = survey->grid->counts;
    return encloses(survey, outer) && counts[outer] <= 3 * counts[inner] &&
           3 * spread_of(survey->grid, outer).squares <= counts[outer] && !is_framed(survey, inner);
}

static guint choose_main_wall(const Survey *survey, PmImport *import)
{
    PmTextGrid *grid = survey->grid;
    guint known = commonest(grid, grid->counts, grid->numeric ? "1" : PM_PLAIN_WALLS, TRUE);
    guint outer = commonest(grid, survey->border, NEVER_WALLS, FALSE);
    gboolean leads = outer && 5 * survey->border[outer] >= 2 * survey->length;
    if (!known) {
        guint likely = commonest(grid, grid->counts, LIKELY_WALLS, TRUE);
        if (leads && (encloses(survey, outer) || !likely) &&
            !(grid->numeric && outer == '0' &&
              !commonest(grid, grid->counts, "0 S A E F G B", FALSE)))
            return outer;
        return likely ? likely : commonest(grid, survey->border, STROKES, TRUE);
    }
    if (!leads || outer == known)
        return known;
    guint floor = filling(survey, outer, known);
    if (floor && encloses(survey, outer) && !pm_grid_rank(grid, outer, "0 ⬜ □"))
        return outer;
    if (floor || !is_inverted(survey, outer, known))
        return grid->counts[known] <= 2 && floor ? outer : known;
    pm_import_warn(import, _("“%s” was read as wall and “%s” as floor, because of the border."),
                   grid->names[outer], grid->names[known]);
    return outer;
}

/* Beside other walls, * and X may be obstacles, an end, or the trail of a solution. */
static gboolean is_obstacle(const Survey *survey, guint symbol, guint wall)
{
    const gsize *counts = survey->grid->counts;
    if (survey->border[symbol] > 2 || 2 * (counts[wall] - survey->border[wall]) < counts[symbol])
        return counts[symbol] > 1;
    return counts[symbol] > 1 && 10 * spread_of(survey->grid, symbol).pairs < 6 * counts[symbol];
}

static void add_other_walls(const Survey *survey, guint wall, PmImport *import)
{
    PmTextGrid *grid = survey->grid;
    guint floor = filling(survey, wall, 0);
    gboolean is_open =
        4 * (survey->border[' '] + survey->border[floor]) > survey->length && floor != 0;
    for (guint i = ' ' + 1; i < PM_N_SYMBOLS; i++) {
        if (grid->counts[i] == 0 || i == wall)
            continue;
        gboolean solid = pm_grid_rank(grid, i, PM_SOLID_WALLS) > 0;
        gboolean is_floor = i == floor && (!solid || !filling(survey, wall, i));
        if (is_floor || pm_grid_rank(grid, i, ". 0 " PM_PLAIN_STARTS " " PM_PLAIN_GOALS))
            continue;
        gboolean frames =
            !is_open && survey->border[i] > 2 &&
            (10 * survey->border[i] >= survey->length || survey->border[i] == grid->counts[i]);
        gboolean stroke = pm_grid_rank(grid, i, STROKES) && pm_grid_rank(grid, wall, STROKES);
        gboolean twin =
            g_ascii_tolower((char)i) == g_ascii_tolower((char)wall) && grid->counts[i] > 1;
        gboolean obstacle = pm_grid_rank(grid, i, PM_PLAIN_WALLS) && is_obstacle(survey, i, wall);
        if (!solid && !frames && !stroke && !twin && !obstacle)
            continue;
        grid->legend.of[i] = PM_MEANS_WALL;
        grid->guessed |= !solid && !twin;
        if (!solid && !frames && !stroke && !twin)
            pm_import_warn(import, _("“%s” was read as wall too."), grid->names[i]);
    }
}

static gboolean is_closed(const Survey *survey)
{
    gsize walled = 0;
    for (guint i = 0; i < PM_N_SYMBOLS; i++)
        walled += survey->grid->legend.of[i] == PM_MEANS_WALL ? survey->border[i] : 0;
    return 10 * walled >= 7 * survey->length;
}

/* Prose and tables of data are made of many symbols, none of which leads. */
static gboolean is_made_of_few(const PmTextGrid *grid)
{
    enum { FEW = 4 };
    g_autoptr(GArray) symbols = pm_text_grid_list_symbols(grid);
    gsize most = 0;
    for (guint i = 0; i < MIN(symbols->len, FEW); i++)
        most += grid->counts[g_array_index(symbols, guint8, i)];
    return symbols->len > 1 && 4 * most >= 3 * grid->width * grid->rows->len;
}

gboolean pm_grid_guess_walls(PmTextGrid *grid, PmImport *import, GError **error)
{
    Survey survey = survey_of(grid);
    guint wall = choose_main_wall(&survey, import);
    /* A field may have nothing on it but its ends. */
    if (!wall && !commonest(grid, grid->counts, "0 " PM_PLAIN_FLOORS " S A E F G B", FALSE))
        return TRUE;
    gboolean plain = pm_grid_rank(grid, wall, grid->numeric ? "1" : PM_PLAIN_WALLS) > 0;
    if (!plain && (grid->rows->len < 3 || !is_made_of_few(grid)))
        return pm_refuse_unknown_format(error);
    if (!wall)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("No border shows which characters are walls. Write the walls as #, or "
                         "name them with --wall."));
    grid->legend.of[wall] = PM_MEANS_WALL;
    add_other_walls(&survey, wall, import);
    gboolean doubtful = !is_closed(&survey) && (!plain || (wall == '1' && grid->counts['0'] > 0));
    if (doubtful)
        pm_import_warn(import, _("“%s” was read as wall, but no border shows that this is right."),
                       grid->names[wall]);
    grid->guessed |= !plain || doubtful;
    return TRUE;
}
