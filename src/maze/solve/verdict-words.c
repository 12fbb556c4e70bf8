/* The verdict in words that a child knows. */
#include "base/line.h"
#include "maze/solution.h"
#include "maze/verdict.h"

#include <glib/gi18n.h>

static char *describe_behind(const PmThing *opener, const PmThing *lock)
{
    const char *first = pm_hue_word(opener->hue), *second = pm_hue_word(lock->hue);
    gboolean door = lock->kind->role == PM_ROLE_DOOR;
    /* Translators: here and below, each %s is a colour, such as "red". */
    if (opener->kind->role == PM_ROLE_KEY)
        return g_strdup_printf(door ? _("The %s key is behind the %s door.")
                                    : _("The %s key is behind the %s gate."),
                               first, second);
    return g_strdup_printf(door ? _("The %s switch is behind the %s door.")
                                : _("The %s switch is behind the %s gate."),
                           first, second);
}

static char *describe_prizes(guint count)
{
    return g_strdup_printf(ngettext("%u gem can’t be reached.", "%u gems can’t be reached.", count),
                           count);
}

static char *describe_out_of_reach(const PmThing *thing, const char *title)
{
    switch (thing->kind->role) {
    case PM_ROLE_PRIZE:
        return describe_prizes(1);
    case PM_ROLE_KEY:
        return g_strdup_printf(_("The %s key can’t be reached."), pm_hue_word(thing->hue));
    case PM_ROLE_SWITCH:
        return g_strdup_printf(_("The %s switch can’t be reached."), pm_hue_word(thing->hue));
    default:
        /* Translators: %s is a kind of thing, such as "Sign". */
        return g_strdup_printf(_("%s can’t be reached."), title);
    }
}

char *pm_remark_describe(const PmRemark *remark, const PmMaze *maze)
{
    const PmThing *thing = pm_maze_thing(maze, (guint)remark->thing);
    const char *hue = pm_hue_word(thing->hue);
    g_autofree char *title = pm_one_line(pm_thing_title(thing));
    switch (remark->kind) {
    case PM_REMARK_BEHIND:
        return describe_behind(thing, pm_maze_thing(maze, (guint)remark->other));
    case PM_REMARK_NO_OPENER:
        return g_strdup_printf(thing->kind->role == PM_ROLE_DOOR ? _("The %s door has no key.")
                                                                 : _("The %s gate has no switch."),
                               hue);
    case PM_REMARK_NEVER_OPEN:
        return g_strdup_printf(_("The %s gate is always shut when you get to it."), hue);
    case PM_REMARK_IN_THE_WAY:
        /* Translators: %s is a name, or a kind of thing such as "Lava". */
        return g_strdup_printf(_("%s is in the way."), title);
    case PM_REMARK_ON_THE_START:
        /* Translators: %s is a name, or a kind of thing such as "Lava". */
        return g_strdup_printf(_("%s is too close to the start."), title);
    case PM_REMARK_OUT_OF_REACH:
        return describe_out_of_reach(thing, title);
    case PM_REMARK_PAST_THE_GOAL:
        return g_strdup(_("The goal is in the way of a gem."));
    case PM_REMARK_WAY_ROUND:
        return g_strdup_printf(_("You can walk round the %s door."), hue);
    }
    g_return_val_if_reached(NULL);
}

char *pm_verdict_describe_notes(const PmVerdict *verdict, const PmMaze *maze)
{
    g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func(g_free);
    guint prizes = 0;
    for (guint i = 0; i < verdict->notes->len; i++) {
        const PmRemark *note = &g_array_index(verdict->notes, PmRemark, i);
        g_autofree char *sentence = pm_remark_describe(note, maze);
        if (note->kind == PM_REMARK_OUT_OF_REACH &&
            pm_maze_thing(maze, (guint)note->thing)->kind->role == PM_ROLE_PRIZE)
            prizes++;
        else if (!g_ptr_array_find_with_equal_func(sentences, sentence, g_str_equal, NULL))
            g_ptr_array_add(sentences, g_steal_pointer(&sentence));
    }
    if (prizes > 0)
        g_ptr_array_add(sentences, describe_prizes(prizes));
    g_ptr_array_add(sentences, NULL);
    return sentences->len > 1 ? g_strjoinv(" ", (char **)sentences->pdata) : NULL;
}

static char *describe_stop(const PmVerdict *verdict, const PmMaze *maze)
{
    g_autofree char *cause = pm_remark_describe(&verdict->cause, maze);
    /* Translators: %s is a sentence that says why. */
    return g_strdup_printf(_("No way through. %s"), cause);
}

/* With as many digits as it takes for a gap that is too narrow to read as too narrow. */
static void print_widths(double gap, double token, char **gap_text, char **token_text)
{
    for (int digits = 4; digits <= 15; digits++) {
        g_free(*gap_text);
        g_free(*token_text);
        *gap_text = g_strdup_printf("%.*g", digits, gap);
        *token_text = g_strdup_printf("%.*g", digits, token);
        if (gap >= token - PM_TOUCH ||
            (!g_str_equal(*gap_text, *token_text) && !strchr(*token_text, 'e')))
            return;
    }
}

char *pm_verdict_describe(const PmVerdict *verdict, const PmMaze *maze)
{
    g_autofree char *gap = NULL;
    g_autofree char *token = NULL;
    print_widths(verdict->gap_width, 2 * maze->token_radius, &gap, &token);
    PmVec place = pm_lerp(verdict->gap.a, verdict->gap.b, 0.5);
    switch (verdict->way) {
    case PM_WAY_OPEN:
        return g_strdup(_("Solvable."));
    case PM_WAY_TIGHT:
        return g_strdup_printf(
            _("Solvable, but tight: the gap at x %.0f, y %.0f is %s wide, and the token %s."),
            place.x, place.y, gap, token);
    case PM_WAY_BLOCKED:
        if (verdict->gap_width <= 0)
            return g_strdup(_("No way through: the walls leave no gap."));
        return g_strdup_printf(_("No way through: the widest gap, at x %.0f, y %.0f, is %s wide, "
                                 "and the token needs %s."),
                               place.x, place.y, gap, token);
    case PM_WAY_STOPPED:
        return describe_stop(verdict, maze);
    case PM_WAY_NO_GOAL:
        return g_strdup(_("There is no goal yet."));
    case PM_WAY_START_IN_WALL:
        return g_strdup(
            _("The start is inside a wall or past the edge: the token doesn’t fit there."));
    case PM_WAY_GOAL_IN_WALL:
        return g_strdup(
            _("The goal is inside a wall or past the edge: the token doesn’t fit there."));
    }
    g_return_val_if_reached(NULL);
}

char *pm_verdict_summarize(const PmVerdict *verdict, const PmMaze *maze)
{
    g_autofree char *cause =
        verdict->way == PM_WAY_STOPPED ? pm_remark_describe(&verdict->cause, maze) : NULL;
    const char *reason = cause;
    switch (verdict->way) {
    case PM_WAY_OPEN:
        return g_strdup(_("Can be solved"));
    case PM_WAY_TIGHT:
        return g_strdup(_("Can be solved, but it’s a tight squeeze"));
    case PM_WAY_NO_GOAL:
        return g_strdup(_("There is no goal yet."));
    case PM_WAY_BLOCKED:
        reason =
            verdict->gap_width > 0 ? _("The gap is too narrow.") : _("The walls leave no gap.");
        break;
    case PM_WAY_START_IN_WALL:
        reason = _("The start is too close to a wall.");
        break;
    case PM_WAY_GOAL_IN_WALL:
        reason = _("The goal is too close to a wall.");
        break;
    case PM_WAY_STOPPED:
        break;
    }
    /* Translators: %s is a sentence that says why. */
    return g_strdup_printf(_("Can’t be solved yet. %s"), reason);
}

char *pm_describe_best_route(double length, gboolean is_estimate)
{
    return is_estimate ? g_strdup_printf(_("Best route: about %.0f"), length)
                       : g_strdup_printf(_("Best route: %.0f"), length);
}
