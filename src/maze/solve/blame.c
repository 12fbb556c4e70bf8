/* Finds what shuts the goal off. If that is a door, it asks the same of the door's key, and so on,
 * until something is missing, walled in, or locked behind what it should open. */
#include "maze/solve/blame.h"

#include "geometry/distance.h"

/* Doors and gates come first: if opening them is enough, no post is blamed. */
static GArray *list_suspects(const PmPuzzle *puzzle)
{
    static const PmRole roles[] = {PM_ROLE_DOOR, PM_ROLE_GATE, PM_ROLE_POST, PM_ROLE_HAZARD};
    GArray *suspects = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint role = 0; role < G_N_ELEMENTS(roles); role++)
        for (guint i = 0; i < puzzle->bodies->len; i++)
            if (pm_puzzle_body(puzzle, i)->role == roles[role])
                g_array_append_val(suspects, i);
    return suspects;
}

static void lift_first(PmRegions *regions, const GArray *suspects, guint count)
{
    for (guint i = 0; i < suspects->len; i++)
        pm_regions_lift(regions, g_array_index(suspects, guint, i), i < count);
}

/* The last of the fewest suspects that must go for one of the places to be reached, or NULL. It
 * takes no more keys than can be had already, so that the culprit itself stands on the way. */
static const PmBody *find_culprit(PmRegions *regions, const GArray *places, PmHues keys,
                                  PmProgress *progress)
{
    const PmPuzzle *puzzle = pm_regions_get_puzzle(regions);
    g_autoptr(GArray) suspects = list_suspects(puzzle);
    guint too_few = 0, enough = suspects->len + 1;
    while (enough - too_few > 1) {
        guint count = (too_few + enough) / 2;
        lift_first(regions, suspects, count);
        g_auto(PmReach) reach = pm_reach_search(regions, ~keys, progress);
        *(pm_reach_has_any(&reach, places) ? &enough : &too_few) = count;
    }
    lift_first(regions, suspects, 0);
    return enough > suspects->len
               ? NULL
               : pm_puzzle_body(puzzle, g_array_index(suspects, guint, enough - 1));
}

static const PmBody *body_on_start(const PmPuzzle *puzzle)
{
    for (guint i = 0; i < puzzle->bodies->len; i++) {
        const PmBody *body = pm_puzzle_body(puzzle, i);
        double distance =
            sqrt(pm_nearest_on_segment(puzzle->maze->start, body->shape.line).distance_sq);
        if (pm_body_is_in_the_way(body, (PmLocks){0}) &&
            distance < body->shape.half_width + puzzle->maze->token_radius - PM_TOUCH)
            return body;
    }
    return NULL;
}

static gboolean blame(PmRemark *cause, PmRemarkKind kind, int thing, int other)
{
    *cause = (PmRemark){kind, thing, other};
    return TRUE;
}

gboolean pm_blame(PmRegions *regions, const PmReach *reach, PmRemark *cause, PmProgress *progress)
{
    const PmPuzzle *puzzle = pm_regions_get_puzzle(regions);
    const PmBody *culprit = body_on_start(puzzle);
    if (culprit)
        return blame(cause, PM_REMARK_ON_THE_START, culprit->thing, PM_NOBODY);

    g_autoptr(GArray) wanted = pm_puzzle_list_goals(puzzle);
    int opener = PM_NOBODY;
    PmLocks asked = {0};
    while ((culprit = find_culprit(regions, wanted, reach->keys, progress))) {
        if (!pm_body_is_lock(culprit))
            return blame(cause, PM_REMARK_IN_THE_WAY, culprit->thing, opener);
        gboolean door = culprit->role == PM_ROLE_DOOR;
        PmHues *seen = door ? &asked.keys : &asked.flips;
        if (*seen & culprit->hue)
            return blame(cause, PM_REMARK_BEHIND, opener, culprit->thing);
        *seen |= culprit->hue;

        g_array_unref(wanted);
        wanted = pm_puzzle_find_places(puzzle, door ? PM_ROLE_KEY : PM_ROLE_SWITCH, culprit->hue);
        if (wanted->len == 0)
            return blame(cause, PM_REMARK_NO_OPENER, culprit->thing, PM_NOBODY);
        if (pm_reach_has_any(reach, wanted))
            return blame(cause, PM_REMARK_NEVER_OPEN, culprit->thing, PM_NOBODY);
        opener = pm_puzzle_place(puzzle, g_array_index(wanted, guint, 0))->thing;
    }
    return opener != PM_NOBODY && blame(cause, PM_REMARK_OUT_OF_REACH, opener, PM_NOBODY);
}
