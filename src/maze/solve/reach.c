#include "maze/solve/reach.h"

typedef struct {
    guint place;
    PmHues flips;
} Visit;

/* Returns the keys that it came by. A switch whose gate would shut on the token, like a pad whose
 * other end is blocked, leads to a place that has no region, and so nowhere. */
static PmHues explore(PmRegions *regions, PmReach *reach, PmProgress *progress)
{
    const PmPuzzle *puzzle = pm_regions_get_puzzle(regions);
    PmHues found = 0;
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_array_append_vals(stack, (&(Visit){PM_OUTSET, 0}), 1);
    while (stack->len > 0 && pm_progress_check(progress, NULL)) {
        Visit visit = g_array_index(stack, Visit, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        guint64 bit = (guint64)1 << visit.flips;
        if (reach->flips[visit.place] & bit)
            continue;
        const PmMember *members = pm_regions_get(regions, (PmLocks){reach->keys, visit.flips});
        for (guint i = members[visit.place].region; i != PM_NO_PLACE; i = members[i].next) {
            const PmPlace *place = pm_puzzle_place(puzzle, i);
            reach->flips[i] |= bit;
            if (place->role == PM_ROLE_KEY)
                found |= place->hue;
            else if (place->role == PM_ROLE_SWITCH && place->hue & puzzle->gates)
                g_array_append_vals(stack, (&(Visit){i, visit.flips ^ place->hue}), 1);
            else if (place->role == PM_ROLE_LINK)
                g_array_append_vals(stack, (&(Visit){place->partner, visit.flips}), 1);
        }
    }
    return found;
}

PmReach pm_reach_search(PmRegions *regions, PmHues withheld, PmProgress *progress)
{
    const PmPuzzle *puzzle = pm_regions_get_puzzle(regions);
    PmReach reach = {g_new0(guint64, puzzle->places->len)};
    for (;;) {
        PmHues fresh = explore(regions, &reach, progress) & ~withheld & ~reach.keys;
        reach.keys |= fresh;
        if (!(fresh & puzzle->doors))
            return reach;
        memset(reach.flips, 0, puzzle->places->len * sizeof *reach.flips);
    }
}

void pm_reach_clear(PmReach *reach)
{
    g_clear_pointer(&reach->flips, g_free);
}

gboolean pm_reach_has_any(const PmReach *reach, const GArray *places)
{
    for (guint i = 0; i < places->len; i++)
        if (pm_reach_has(reach, g_array_index(places, guint, i)))
            return TRUE;
    return FALSE;
}
