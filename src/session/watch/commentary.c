#include "session/watch/commentary.h"

#include <glib/gi18n.h>

static char *name_cell(const PmLayout *layout, guint cell)
{
    if (layout->kind != PM_GRID_SQUARE && layout->kind != PM_GRID_HEX)
        return g_strdup_printf("#%u", cell);
    return g_strdup_printf("(%u, %u)", cell % layout->columns, cell / layout->columns);
}

static char *describe_route(const PmSearch *search)
{
    guint steps = search->route->len - 1, cost = pm_search_route_cost(search);
    if (cost == steps)
        return g_strdup_printf(
            ngettext("Found a way of %u step.", "Found a way of %u steps.", steps), steps);
    return g_strdup_printf(ngettext("Found a way of %u step that costs %u.",
                                    "Found a way of %u steps that costs %u.", steps),
                           steps, cost);
}

char *pm_search_describe(const PmSearch *search)
{
    gboolean walks = search->method == &pm_follower_method;
    if (search->end == PM_SEARCH_FOUND)
        return describe_route(search);
    if (search->end == PM_SEARCH_FAILED)
        return g_strdup(walks ? _("Back at the start: this wall doesn’t lead to the goal.")
                              : _("No cell is left to try: there is no way."));
    if (search->steps == 0)
        return g_strdup(_("Ready to start."));
    /* Translators: here and below, %s is a cell, such as "(3, 4)". */
    g_autofree char *cell = name_cell(&search->graph->layout, search->current);
    if (walks)
        return g_strdup_printf(_("Walks to %s."), cell);
    if (search->method == &pm_filler_method)
        return g_strdup_printf(_("Fills the dead end %s."), cell);
    if (search->added == 0)
        return g_strdup_printf(_("Takes %s: nothing new there."), cell);
    return g_strdup_printf(ngettext("Takes %s and adds %u neighbour.",
                                    "Takes %s and adds %u neighbours.", search->added),
                           cell, search->added);
}

char *pm_search_describe_counts(const PmSearch *search, guint waiting)
{
    static const char *const keepings[] = {[PM_KEEPS_QUEUE] = N_("Queue"),
                                           [PM_KEEPS_STACK] = N_("Stack"),
                                           [PM_KEEPS_HEAP] = N_("Priority queue")};
    const PmMethod *method = search->method;
    if (method->keeps == PM_KEEPS_NOTHING)
        return g_strdup_printf("%s: %u", _(method->done), search->visited);
    return g_strdup_printf("%s: %u · %s: %u", _(method->done), search->visited,
                           _(keepings[method->keeps]), waiting);
}

char *pm_search_describe_waiting(const PmSearch *search, const PmWaiting *waiting)
{
    const PmMethod *method = search->method;
    g_autofree char *cell = name_cell(&search->graph->layout, waiting->cell);
    if (method->uses_g && method->uses_h)
        return g_strdup_printf("%s\nf = %u + %u = %u", cell, waiting->g, waiting->h,
                               waiting->g + waiting->h);
    if (method->uses_h)
        return g_strdup_printf("%s\nh = %u", cell, waiting->h);
    return method == &pm_filler_method ? g_steal_pointer(&cell)
                                       : g_strdup_printf("%s\ng = %u", cell, waiting->g);
}

void pm_search_fill_legend(const PmMethod *method, PmLegendEntry entries[PM_LONGEST_LEGEND])
{
    PmLegendEntry *next = entries;
    *next++ = (PmLegendEntry){PM_SHADE_CURRENT, _("Now")};
    if (method->keeps != PM_KEEPS_NOTHING)
        *next++ = (PmLegendEntry){PM_SHADE_WAITING, _("Frontier")};
    *next++ = (PmLegendEntry){PM_SHADE_DONE, _(method->done)};
    *next++ = (PmLegendEntry){PM_SHADE_MUD, _("Mud costs 5")};
    *next++ = (PmLegendEntry){PM_SHADE_ROUTE, _("Way")};
    *next = (PmLegendEntry){0};
    G_STATIC_ASSERT(PM_COST_OF_MUD == 5);
}
