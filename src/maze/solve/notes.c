#include "maze/solve/notes.h"

static guint probe_door(PmPuzzle *puzzle, PmObstacle door)
{
    static const double shares[] = {0.5, 0.3, 0.7, 0.1, 0.9};
    const PmMaze *maze = puzzle->maze;
    PmVec along = pm_sub(door.line.b, door.line.a);
    PmVec aside = pm_scale(pm_vec_is_zero(along) ? pm_vec(1, 0) : pm_perpendicular(pm_unit(along)),
                           1.01 * (door.half_width + maze->token_radius));
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
        PmVec on_door = pm_advance(door.line.a, along, shares[i]);
        PmVec before = pm_sub(on_door, aside), behind = pm_add(on_door, aside);
        if (pm_maze_token_fits(maze, before) && pm_maze_way_is_clear(maze, before, behind)) {
            pm_puzzle_add_probe(puzzle, before);
            return pm_puzzle_add_probe(puzzle, behind) - 1;
        }
    }
    return PM_NO_PLACE;
}

guint *pm_notes_add_probes(PmPuzzle *puzzle)
{
    guint *probes = g_new(guint, puzzle->bodies->len);
    for (guint i = 0; i < puzzle->bodies->len; i++) {
        const PmBody *body = pm_puzzle_body(puzzle, i);
        probes[i] = body->role == PM_ROLE_DOOR ? probe_door(puzzle, body->shape) : PM_NO_PLACE;
    }
    return probes;
}

static void note(PmVerdict *verdict, PmRemarkKind kind, int thing)
{
    g_array_append_vals(verdict->notes, (&(PmRemark){kind, thing, PM_NOBODY}), 1);
}

static void note_places(PmVerdict *verdict, const PmPuzzle *puzzle, const PmReach *reach)
{
    for (guint i = 0; i < puzzle->places->len; i++) {
        const PmPlace *place = pm_puzzle_place(puzzle, i);
        if (place->thing == PM_NOBODY || pm_reach_has(reach, i) ||
            (place->role == PM_ROLE_LINK && place->partner < i))
            continue;
        g_array_append_val(verdict->unreachable, place->thing);
        /* While the way is shut, most of the others are out of reach for that very reason. */
        if (place->role == PM_ROLE_PRIZE || pm_verdict_is_solvable(verdict))
            note(verdict, PM_REMARK_OUT_OF_REACH, place->thing);
    }
}

static gboolean lies_at_a_goal(const PmMaze *maze, PmVec point)
{
    for (guint i = 0; i < maze->goals->len; i++)
        if (pm_distance(point, pm_maze_goal(maze, i)) <= 2 * maze->token_radius)
            return TRUE;
    return FALSE;
}

/* Things have the same places in both puzzles, as probes come after them. */
static void note_prizes_past_goals(PmVerdict *verdict, const PmMaze *maze, const PmReach *reach,
                                   PmProgress *progress)
{
    g_autoptr(PmPuzzle) puzzle = pm_puzzle_new(maze, maze->start);
    g_autoptr(GArray) prizes = pm_puzzle_find_places(puzzle, PM_ROLE_PRIZE, PM_ALL_HUES);
    if (prizes->len == 0)
        return;
    pm_puzzle_fence_off_goals(puzzle);
    g_autoptr(PmPinches) pinches = pm_pinches_new(puzzle);
    if (!pm_pinches_widen(pinches, 2 * maze->token_radius, progress))
        return;
    g_autoptr(PmRegions) regions = pm_regions_new(pinches, pm_pinches_count_too_narrow(pinches));
    g_auto(PmReach) before = pm_reach_search(regions, 0, progress);
    for (guint i = 0; i < prizes->len; i++) {
        guint place = g_array_index(prizes, guint, i);
        if (pm_reach_has(reach, place) && !pm_reach_has(&before, place) &&
            !lies_at_a_goal(maze, pm_puzzle_point(puzzle, place)))
            note(verdict, PM_REMARK_PAST_THE_GOAL, pm_puzzle_place(puzzle, place)->thing);
    }
}

/* A door that juts out into a room may still close a passage farther along. */
static gboolean parts_any_places(PmRegions *regions, guint door, const PmMember *shut)
{
    guint count = pm_regions_get_puzzle(regions)->places->len;
    g_autofree guint *was = g_new0(guint, count); /* a region's number plus one */
    gboolean parts = FALSE;
    pm_regions_lift(regions, door, TRUE);
    const PmMember *open = pm_regions_get(regions, (PmLocks){0});
    for (guint i = 0; i < count && !parts; i++) {
        if (shut[i].region == PM_NO_PLACE)
            continue;
        parts = was[open[i].region] && was[open[i].region] != shut[i].region + 1;
        was[open[i].region] = shut[i].region + 1;
    }
    pm_regions_lift(regions, door, FALSE);
    return parts;
}

static void note_ways_round(PmVerdict *verdict, PmRegions *regions, const guint *probes, PmHues hue,
                            PmProgress *progress)
{
    const PmPuzzle *puzzle = pm_regions_get_puzzle(regions);
    g_auto(PmReach) keyless = pm_reach_search(regions, hue, progress);
    g_autofree PmMember *shut =
        g_memdup2(pm_regions_get(regions, (PmLocks){0}), puzzle->places->len * sizeof(PmMember));
    for (guint i = 0; i < puzzle->bodies->len && pm_progress_check(progress, NULL); i++) {
        guint before = probes[i], behind = before + 1;
        if (before == PM_NO_PLACE || pm_puzzle_body(puzzle, i)->hue != hue)
            continue;
        if (shut[before].region == shut[behind].region && shut[before].region != PM_NO_PLACE
                ? !parts_any_places(regions, i, shut)
                : pm_reach_has(&keyless, before) && pm_reach_has(&keyless, behind))
            note(verdict, PM_REMARK_WAY_ROUND, pm_puzzle_body(puzzle, i)->thing);
    }
}

void pm_notes_take(PmVerdict *verdict, PmRegions *regions, const PmReach *reach,
                   const guint *probes, PmProgress *progress)
{
    const PmPuzzle *puzzle = pm_regions_get_puzzle(regions);
    for (guint i = 0; i < puzzle->bodies->len; i++) {
        const PmBody *body = pm_puzzle_body(puzzle, i);
        PmHues opened = body->role == PM_ROLE_DOOR ? puzzle->keys : puzzle->switches;
        gboolean is_cause = verdict->way == PM_WAY_STOPPED && verdict->cause.thing == body->thing;
        if (pm_body_is_lock(body) && !(body->hue & opened) && !is_cause)
            note(verdict, PM_REMARK_NO_OPENER, body->thing);
    }
    for (PmHue hue = 0; hue < (PmHue)PM_N_HUES; hue++)
        if (puzzle->doors & pm_hues_of(hue))
            note_ways_round(verdict, regions, probes, pm_hues_of(hue), progress);
    note_places(verdict, puzzle, reach);
    if (pm_verdict_is_solvable(verdict))
        note_prizes_past_goals(verdict, puzzle->maze, reach, progress);
}
