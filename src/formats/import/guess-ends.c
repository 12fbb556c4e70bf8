/* Works out what the symbols that aren't wall mean: the frequent are floor, the lone ones ends. */
#include "formats/import/grid.h"

#include <glib/gi18n.h>

/* The likeliest first. */
#define LIKELY_STARTS                                                                              \
    "start P @ M I O R 2 0 ^ 🚩 🟢 🟩 🐭 🐁 🚶 🏃 🙂 😀 🤖 🐀 ☺"
#define GOAL_PICTURES "🏁 🧀 🔴 🟥 🎯 🏆 🚪 🏠 ⭐ ★ ❌ 💎 🚩"
#define LIKELY_GOALS "end goal exit finish X * $ T Z D C Q 3 9 ! " GOAL_PICTURES
#define TRAILS ". * - = · •"

/* With this many rare symbols, they are keys, labels or distances, and their letters mean nothing.
 */
enum { CROWD = 7, MOST_LISTED = 8 };

typedef struct {
    PmTextGrid *grid;
    PmImport *import;
    gboolean open[PM_N_SYMBOLS]; /* it is there, and has no meaning yet */
    gboolean has_start, has_goal, crowded;
} Guess;

static void settle(Guess *guess, guint symbol, PmMeaning meaning)
{
    guess->grid->legend.of[symbol] = meaning;
    guess->open[symbol] = FALSE;
    guess->has_start |= meaning == PM_MEANS_START;
    guess->has_goal |= meaning == PM_MEANS_GOAL;
}

static void suppose(Guess *guess, guint symbol, PmMeaning meaning)
{
    if (!symbol)
        return;
    settle(guess, symbol, meaning);
    guess->grid->guessed = TRUE;
    pm_import_warn(guess->import,
                   meaning == PM_MEANS_START ? _("“%s” was read as the start.")
                                             : _("“%s” was read as the goal."),
                   guess->grid->names[symbol]);
}

/* Whether it is just one of a series, like the b of a, b, c. */
static gboolean is_in_series(const Guess *guess, guint symbol)
{
    const gsize *counts = guess->grid->counts;
    return guess->crowded && g_ascii_isalnum((char)symbol) && symbol != '0' &&
           (counts[symbol - 1] > 0 || counts[symbol + 1] > 0 || counts[symbol ^ ' '] > 0);
}

/* The open symbol that comes first in the list and is there at most so often; or 0. */
static guint find(const Guess *guess, const char *list, gsize most)
{
    guint best = 0, best_rank = G_MAXUINT;
    for (guint i = 0; i < PM_N_SYMBOLS; i++) {
        guint rank = guess->open[i] ? pm_grid_rank(guess->grid, i, list) : 0;
        if (rank && rank < best_rank && guess->grid->counts[i] <= most && !is_in_series(guess, i)) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

/* In Pac-Man's layouts P is the player, dots are food, G is a ghost and o a capsule. */
static void read_pac_man(Guess *guess)
{
    const PmTextGrid *grid = guess->grid;
    guint player = find(guess, "P", 1);
    gboolean is_food = grid->legend.of['%'] == PM_MEANS_WALL ||
                       (grid->counts['.'] < grid->counts[' '] && !find(guess, PM_PLAIN_GOALS, 1));
    if (!player || !guess->open['.'] || !is_food || find(guess, "S", 1) || find(guess, "E", 1))
        return;
    settle(guess, player, PM_MEANS_START);
    settle(guess, '.', PM_MEANS_GOAL);
    for (guint other; (other = find(guess, "G O 1 2 3 4", G_MAXSIZE));)
        settle(guess, other, PM_MEANS_FLOOR);
    guess->grid->guessed = TRUE;
    if (grid->counts['.'] > 1)
        pm_import_warn(guess->import, _("Each “.” was read as a goal; the nearest one counts."));
}

static void read_floor(Guess *guess)
{
    PmTextGrid *grid = guess->grid;
    guint main = ' ';
    for (guint i = 0; i < PM_N_SYMBOLS; i++)
        if (guess->open[i] && grid->counts[i] > grid->counts[main])
            main = i;
    /* F may be for floor and E for empty, but only if the goal has another letter. */
    gboolean is_goal = pm_grid_rank(grid, main, PM_PLAIN_GOALS) &&
                       !find(guess, PM_PLAIN_GOALS " " LIKELY_GOALS, grid->counts[main] / 3);
    if (!grid->thin && main != ' ' && grid->counts[main] > 2 && !is_goal) {
        settle(guess, main, PM_MEANS_FLOOR);
        grid->guessed |= !pm_grid_rank(grid, main, grid->numeric ? "0" : PM_PLAIN_FLOORS);
        if (grid->counts[' '] > 0 && pm_grid_rank(grid, main, PM_PLAIN_WALLS))
            pm_import_warn(guess->import, _("“%s” has no known meaning, and was read as floor."),
                           grid->names[main]);
    }
    const char *plain = grid->thin ? TRAILS : grid->numeric ? "0" : PM_PLAIN_FLOORS;
    for (guint symbol; (symbol = find(guess, plain, G_MAXSIZE));)
        settle(guess, symbol, PM_MEANS_FLOOR);
}

static void read_plain_ends(Guess *guess)
{
    for (guint symbol; (symbol = find(guess, "S", G_MAXSIZE));)
        settle(guess, symbol, PM_MEANS_START);
    guint other = guess->has_start ? 0 : find(guess, PM_PLAIN_STARTS, G_MAXSIZE);
    if (other)
        settle(guess, other, PM_MEANS_START);
    for (guint symbol; (symbol = find(guess, PM_PLAIN_GOALS, G_MAXSIZE));)
        settle(guess, symbol, PM_MEANS_GOAL);
}

static gboolean comes_before(const PmTextGrid *grid, guint a, guint b)
{
    if (g_ascii_isdigit((char)a) && g_ascii_isdigit((char)b))
        return a < b;
    PmBlock first = pm_grid_find(grid, (guchar)a), second = pm_grid_find(grid, (guchar)b);
    return first.y != second.y ? first.y < second.y : first.x < second.x;
}

static void guess_missing_ends(Guess *guess)
{
    /* Among other arrows, ^ is a step of a trail or a slope. */
    if (guess->open['^'] && find(guess, "v < >", G_MAXSIZE))
        settle(guess, '^', PM_MEANS_FLOOR);
    if (!guess->has_start)
        suppose(guess, find(guess, LIKELY_STARTS, 1), PM_MEANS_START);
    if (!guess->has_goal)
        suppose(guess, find(guess, LIKELY_GOALS, 1), PM_MEANS_GOAL);

    guint lone[PM_N_SYMBOLS];
    guint count = 0;
    for (guint i = 0; i < PM_N_SYMBOLS; i++)
        if (guess->open[i] && guess->grid->counts[i] == 1)
            lone[count++] = i;
    if (count == 0 || count != (guint)!guess->has_start + !guess->has_goal)
        return;
    gboolean swap = count == 2 && comes_before(guess->grid, lone[1], lone[0]);
    if (!guess->has_start)
        suppose(guess, lone[swap], PM_MEANS_START);
    if (!guess->has_goal)
        suppose(guess, lone[count == 2 && !swap], PM_MEANS_GOAL);
}

/* A letter or a picture is some thing that lies on the floor; a lone digit or sign is a slip. */
static gboolean is_slip(const PmTextGrid *grid, guint symbol)
{
    const char *name = grid->names[symbol];
    return grid->counts[symbol] == 1 && !g_ascii_isalpha((char)symbol) &&
           (symbol < PM_FIRST_WIDE || g_utf8_strlen(name, -1) > 1) &&
           !pm_grid_rank(grid, symbol, LIKELY_STARTS " " LIKELY_GOALS);
}

static gboolean read_rest(Guess *guess, gboolean lenient, GError **error)
{
    PmTextGrid *grid = guess->grid;
    /* A lone * or X that is no end is what it mostly is. */
    for (guint symbol; !grid->thin && !guess->crowded && (symbol = find(guess, "* X", 1));) {
        settle(guess, symbol, PM_MEANS_WALL);
        grid->guessed = TRUE;
        pm_import_warn(guess->import, _("“%s” was read as wall too."), grid->names[symbol]);
    }
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0, last = 0;
    for (guint i = 0; i < PM_N_SYMBOLS; i++) {
        if (!guess->open[i])
            continue;
        last = i;
        if (++count <= MOST_LISTED + 1)
            g_string_append_printf(names, "%s%s", count > 1 ? " " : "",
                                   count > MOST_LISTED ? "…" : grid->names[i]);
    }
    if (count == 1 && !lenient && is_slip(grid, last)) {
        PmBlock place = pm_grid_find(grid, (guchar)last);
        return pm_grid_refuse(grid, pm_grid_row(grid, place.y), place.x, error);
    }
    if (count > 0)
        pm_import_warn(guess->import, _("“%s” has no known meaning, and was read as floor."),
                       names->str);
    grid->guessed |= count > 0;
    return TRUE;
}

/* Keys with their doors, or places that are lettered or numbered. */
static gboolean has_series(const Guess *guess)
{
    const gboolean *open = guess->open;
    return (open['a'] && (open['A'] || (open['b'] && open['c']))) ||
           (open['0'] && guess->grid->counts['0'] == 1 && open['1'] && open['2']);
}

gboolean pm_grid_guess_ends(PmTextGrid *grid, gboolean lenient, PmImport *import, GError **error)
{
    Guess guess = {grid, import};
    guint kinds = 0;
    for (guint i = ' ' + 1; i < PM_N_SYMBOLS; i++) {
        guess.open[i] = grid->counts[i] > 0 && grid->legend.of[i] == PM_MEANS_FLOOR;
        guess.has_start |= grid->legend.of[i] == PM_MEANS_START;
        guess.has_goal |= grid->legend.of[i] == PM_MEANS_GOAL;
        kinds += guess.open[i] && !pm_grid_rank(grid, i, PM_PLAIN_STARTS " " PM_PLAIN_GOALS " .");
    }
    read_pac_man(&guess);
    guess.crowded = kinds >= CROWD || has_series(&guess);
    read_floor(&guess);
    read_plain_ends(&guess);
    guess_missing_ends(&guess);
    return read_rest(&guess, lenient, error);
}
