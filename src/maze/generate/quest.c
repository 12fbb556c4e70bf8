/* The doors stand in a row on the shortest way to the goal, the spine, and cut the maze into zones.
 * Each key lies in the zone before its door, as far off the spine as can be.
 *
 * Released seeds depend on every choice that is made here. */
#include "maze/generate/quest.h"

#include "base/error.h"

#include <glib/gi18n.h>

/* A cell in the tree of shortest ways from the start. */
typedef struct {
    guint parent; /* PM_NO_CELL if the cell is no part of the maze */
    guint fork;   /* where its way leaves the spine, counted from the start */
    guint depth;  /* how far it is from there */
    gboolean taken;
} Twig;

typedef struct {
    PmCarver *carver;
    PmPassages *passages;
    Twig *twigs;
    GArray *cells; /* guint, nearest first */
    GArray *spine; /* guint */
    guint n_doors;
    guint doors[PM_N_HUES]; /* each follows the spine's cell of this number */
} Quest;

static guint cell_at(const GArray *cells, guint number)
{
    return g_array_index(cells, guint, number);
}

static void grow_tree(Quest *quest)
{
    const PmPassages *passages = quest->passages;
    for (guint cell = 0; cell < passages->count; cell++)
        quest->twigs[cell] = (Twig){PM_NO_CELL, PM_NO_CELL};
    quest->twigs[passages->start].parent = passages->start;
    g_array_append_val(quest->cells, passages->start);
    for (guint i = 0; i < quest->cells->len; i++) {
        guint cell = cell_at(quest->cells, i), neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&passages->layout, cell, neighbours);
        for (guint side = 0; side < sides; side++) {
            guint next = neighbours[side];
            if (pm_passages_is_open(passages, cell, side) && pm_passages_has(passages, next) &&
                quest->twigs[next].parent == PM_NO_CELL) {
                quest->twigs[next].parent = cell;
                g_array_append_val(quest->cells, next);
            }
        }
    }
}

static void find_spine(Quest *quest)
{
    const PmPassages *passages = quest->passages;
    Twig *twigs = quest->twigs;
    guint length = 1;
    for (guint cell = passages->goal; cell != passages->start; cell = twigs[cell].parent)
        length++;
    g_array_set_size(quest->spine, length);
    for (guint cell = passages->goal; length > 0; cell = twigs[cell].parent) {
        twigs[cell].fork = --length;
        g_array_index(quest->spine, guint, length) = cell;
    }
    for (guint i = 0; i < quest->cells->len; i++) {
        Twig *twig = &twigs[cell_at(quest->cells, i)];
        if (twig->fork == PM_NO_CELL)
            *twig = (Twig){twig->parent, twigs[twig->parent].fork, twigs[twig->parent].depth + 1};
        /* Whoever went for what lies past the goal would win on the way. */
        twig->taken = twig->fork == quest->spine->len - 1;
    }
    twigs[passages->start].taken = TRUE;
}

/* Each zone gets about the same share of the side passages, and one at least while they last. */
static void place_doors(Quest *quest)
{
    guint last = quest->spine->len - 1;
    g_autofree guint *beside = g_new0(guint, last + 1);
    guint cells_left = 0, forks_left = 0;
    for (guint i = 0; i < quest->cells->len; i++) {
        const Twig *twig = &quest->twigs[cell_at(quest->cells, i)];
        if (twig->depth > 0 && twig->fork < last) {
            forks_left += beside[twig->fork]++ == 0;
            cells_left++;
        }
    }
    for (guint door = 0, next = 0; door < quest->n_doors; door++) {
        guint to_come = quest->n_doors - door - 1;
        guint share = MAX(1, cells_left / (to_come + 2)), cells = 0;
        guint first = next;
        do {
            cells += beside[next];
            forks_left -= beside[next++] > 0;
        } while (next + to_come < last &&
                 (cells == 0 ? forks_left > 0 || next == 1
                             : forks_left > to_come && (cells < share || next == first + 1)));
        cells_left -= cells;
        quest->doors[door] = next - 1;
    }
}

static guint zone_of(const Quest *quest, guint cell)
{
    guint zone = 0;
    while (zone < quest->n_doors && quest->twigs[cell].fork > quest->doors[zone])
        zone++;
    return zone;
}

static void add_item(Quest *quest, PmItem item)
{
    quest->twigs[item.cell].taken |= item.role != PM_ROLE_DOOR;
    g_array_append_val(quest->passages->items, item);
}

static void part_zones(Quest *quest)
{
    for (guint i = 0; i < quest->cells->len; i++) {
        guint cell = cell_at(quest->cells, i), neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&quest->passages->layout, cell, neighbours);
        guint zone = zone_of(quest, cell);
        for (guint side = 0; side < sides; side++) {
            guint next = neighbours[side];
            if (!pm_passages_is_open(quest->passages, cell, side) ||
                !pm_passages_has(quest->passages, next) || zone_of(quest, next) <= zone)
                continue;
            if (quest->twigs[next].parent == cell)
                add_item(quest, (PmItem){PM_ROLE_DOOR, zone, cell, side});
            else
                pm_carver_set(quest->carver, cell, side, FALSE);
        }
    }
}

static gboolean is_dead_end(const Quest *quest, guint cell)
{
    guint open = quest->passages->open[cell];
    return (open & (open - 1)) == 0;
}

/* Off the spine first, then in the door's own zone, then in a dead end, then far from the door. */
static gboolean place_key(Quest *quest, guint door)
{
    guint best = PM_NO_CELL;
    guint64 best_score = 0;
    for (guint i = 0; i < quest->cells->len; i++) {
        guint cell = cell_at(quest->cells, i);
        const Twig *twig = &quest->twigs[cell];
        if (twig->taken || twig->fork > quest->doors[door])
            continue;
        guint64 rank =
            4 * (twig->depth > 0) + 2 * (zone_of(quest, cell) == door) + is_dead_end(quest, cell);
        guint64 score = rank << 32 | (2 * twig->depth + quest->doors[door] - twig->fork);
        if (best == PM_NO_CELL || score > best_score) {
            best = cell;
            best_score = score;
        }
    }
    if (best != PM_NO_CELL)
        add_item(quest, (PmItem){PM_ROLE_KEY, door, best});
    return best != PM_NO_CELL;
}

/* In dead ends while there are any, and then anywhere. */
static gboolean place_gems(Quest *quest, guint count)
{
    for (int anywhere = 0; anywhere < 2; anywhere++) {
        g_autoptr(GArray) free = g_array_new(FALSE, FALSE, sizeof(guint));
        for (guint i = 0; i < quest->cells->len; i++) {
            guint cell = cell_at(quest->cells, i);
            if (!quest->twigs[cell].taken && (anywhere || is_dead_end(quest, cell)))
                g_array_append_val(free, cell);
        }
        for (; count > 0 && free->len > 0; count--) {
            guint pick = pm_random_below(&quest->carver->random, free->len);
            add_item(quest, (PmItem){PM_ROLE_PRIZE, .cell = cell_at(free, pick)});
            g_array_remove_index_fast(free, pick);
        }
    }
    return count == 0;
}

static gboolean place_keys_and_doors(Quest *quest)
{
    if (quest->spine->len <= quest->n_doors)
        return FALSE;
    place_doors(quest);
    part_zones(quest);
    for (guint door = 0; door < quest->n_doors; door++)
        if (!place_key(quest, door))
            return FALSE;
    return TRUE;
}

gboolean pm_quest_lay_out(PmCarver *carver, guint keys, guint gems, GError **error)
{
    g_autofree Twig *twigs = g_new0(Twig, carver->passages->count);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) spine = g_array_new(FALSE, FALSE, sizeof(guint));
    Quest quest = {carver, carver->passages, twigs, cells, spine, keys};
    grow_tree(&quest);
    find_spine(&quest);
    if (!place_keys_and_doors(&quest))
        return pm_fail(error, PM_ERROR_INVALID,
                       _("The way to the goal is too short for that many keys. Choose a larger "
                         "size or fewer keys"));
    return place_gems(&quest, gems) ||
           pm_fail(error, PM_ERROR_INVALID,
                   _("There is no room for that many gems. Choose a larger size or fewer gems"));
}
