/* A breadth-first search in three bits a block. Blocks are known by their bit's number, and each
 * remembers only its distance mod 3, which is enough to tell the way back. */
#include "maze/blocks.h"

typedef struct {
    guint32 *items;
    gsize count, room;
} Level;

typedef struct {
    guint64 *unseen;
    guint8 *phases; /* two bits a block: 0 if unseen, else 1 + distance mod 3 */
    guint32 row;    /* bits in a row */
} Search;

static guint32 bit_of(const Search *search, PmBlock block)
{
    return (block.y + 1) * search->row + block.x;
}

static guint phase_of(const Search *search, guint32 bit)
{
    return search->phases[bit / 4] >> bit % 4 * 2 & 3;
}

/* Without a branch: whether a neighbour is new is as good as random. */
static inline void reach(guint64 *unseen, guint32 bit, guint32 *items, gsize *count)
{
    guint64 word = unseen[bit / 64];
    items[*count] = bit;
    *count += word >> bit % 64 & 1;
    unseen[bit / 64] = word & ~((guint64)1 << bit % 64);
}

static void spread(Search *search, const Level *level, Level *next, guint phase)
{
    if (!next->items || next->room < 4 * level->count + 1) {
        next->room = 8 * level->count + 1;
        next->items = g_renew(guint32, next->items, next->room);
    }
    gsize count = 0;
    for (gsize i = 0; i < level->count; i++) {
        guint32 bit = level->items[i];
        search->phases[bit / 4] |= (guint8)(phase << bit % 4 * 2);
        reach(search->unseen, bit - search->row, next->items, &count);
        reach(search->unseen, bit + search->row, next->items, &count);
        reach(search->unseen, bit - 1, next->items, &count);
        reach(search->unseen, bit + 1, next->items, &count);
    }
    next->count = count;
}

static GArray *walk_downhill(const Search *search, const PmBlocks *blocks, guint32 bit, gsize steps)
{
    const guint32 moves[] = {1, search->row, (guint32)-1, -search->row};
    GArray *route = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (guint move = 0, last = G_MAXUINT;; last = move, bit += moves[move], steps--) {
        while (steps > 0 && phase_of(search, bit + moves[move]) != 1 + (steps - 1) % 3)
            move = (move + 1) % 4;
        if (move != last || steps == 0)
            g_array_append_vals(route,
                                (PmVec[]){pm_blocks_centre(
                                    blocks, (PmBlock){bit % search->row, bit / search->row - 1})},
                                1);
        if (steps == 0)
            break;
    }
    if (route->len == 1)
        g_array_append_vals(route, (PmVec[]){g_array_index(route, PmVec, 0)}, 1);
    return route;
}

GArray *pm_blocks_solve(const PmBlocks *blocks)
{
    if (!blocks->has_start || !pm_blocks_is_floor(blocks, blocks->start.x, blocks->start.y))
        return NULL;
    gsize words = blocks->stride * (blocks->height + 2);
    g_autofree guint64 *unseen = g_memdup2(blocks->words, words * sizeof(guint64));
    g_autofree guint8 *phases = g_new0(guint8, words * 16);
    Search search = {unseen, phases, (guint32)blocks->stride * 64};

    /* From the goals outwards, so that one look a level tells whether it is over. */
    Level levels[2] = {{g_new(guint32, blocks->goals->len + 1), 0, blocks->goals->len + 1}};
    for (guint i = 0; i < blocks->goals->len; i++)
        reach(unseen, bit_of(&search, g_array_index(blocks->goals, PmBlock, i)), levels[0].items,
              &levels[0].count);
    guint32 start = bit_of(&search, blocks->start);
    gsize steps = 0;
    for (guint phase = 1; levels[steps % 2].count > 0 && unseen[start / 64] >> start % 64 & 1;
         steps++, phase = phase == 3 ? 1 : phase + 1)
        spread(&search, &levels[steps % 2], &levels[(steps + 1) % 2], phase);
    g_free(levels[0].items);
    g_free(levels[1].items);
    return unseen[start / 64] >> start % 64 & 1 ? NULL
                                                : walk_downhill(&search, blocks, start, steps);
}
