#include "maze/search/frontier.h"

static PmWaiting *entry(const GArray *entries, guint number)
{
    return &g_array_index(entries, PmWaiting, number);
}

static int compare(guint a, guint b)
{
    return (a > b) - (a < b);
}

/* Of two that look as good, the one nearer to the goal goes first, and then the older one. */
static int compare_turns(const void *a, const void *b, void *data)
{
    const PmWaiting *first = a, *second = b;
    const PmMethod *method = data;
    if (method->keeps == PM_KEEPS_STACK)
        return compare(second->order, first->order);
    int by_rank =
        compare(method->uses_g * first->g + first->h, method->uses_g * second->g + second->h);
    int by_guess = compare(first->h, second->h);
    return by_rank ? by_rank : by_guess ? by_guess : compare(first->order, second->order);
}

static gboolean swap_if_earlier(PmSearch *search, guint child, guint parent)
{
    PmWaiting *below = entry(search->frontier, child), *above = entry(search->frontier, parent);
    if (compare_turns(below, above, (void *)search->method) >= 0)
        return FALSE;
    PmWaiting swapped = *below;
    *below = *above;
    *above = swapped;
    return TRUE;
}

void pm_frontier_add(PmSearch *search, guint cell, guint from, guint g)
{
    PmWaiting waiting = {cell, g,
                         search->method->uses_h ? pm_cell_graph_guess(search->graph, cell) : 0,
                         search->pushed++};
    search->states[cell] = PM_CELL_WAITING;
    search->from[cell] = from;
    search->g[cell] = g;
    search->added++;
    g_array_append_val(search->frontier, waiting);
    guint at = search->frontier->len - 1;
    while (search->method->keeps == PM_KEEPS_HEAP && at > 0 &&
           swap_if_earlier(search, at, (at - 1) / 2))
        at = (at - 1) / 2;
}

static const PmWaiting *front(const PmSearch *search)
{
    return entry(search->frontier, search->method->keeps == PM_KEEPS_STACK
                                       ? search->frontier->len - 1
                                       : search->head);
}

static void drop_front(PmSearch *search)
{
    GArray *entries = search->frontier;
    if (search->method->keeps == PM_KEEPS_QUEUE) {
        if (++search->head > entries->len / 2) {
            g_array_remove_range(entries, 0, search->head);
            search->head = 0;
        }
        return;
    }
    g_array_remove_index_fast(entries,
                              search->method->keeps == PM_KEEPS_STACK ? entries->len - 1 : 0);
    for (guint at = 0, child = 1; search->method->keeps == PM_KEEPS_HEAP && child < entries->len;
         at = child, child = 2 * at + 1) {
        if (child + 1 < entries->len &&
            compare_turns(entry(entries, child + 1), entry(entries, child),
                          (void *)search->method) < 0)
            child++;
        if (!swap_if_earlier(search, child, at))
            break;
    }
}

gboolean pm_frontier_is_empty(PmSearch *search)
{
    while (search->head < search->frontier->len &&
           search->states[front(search)->cell] == PM_CELL_DONE)
        drop_front(search);
    return search->head == search->frontier->len;
}

guint pm_frontier_take(PmSearch *search)
{
    guint cell = front(search)->cell;
    drop_front(search);
    pm_search_visit(search, cell);
    return cell;
}

void pm_search_visit(PmSearch *search, guint cell)
{
    search->visited += search->states[cell] != PM_CELL_DONE;
    search->states[cell] = PM_CELL_DONE;
    search->previous = search->current;
    search->current = cell;
}

void pm_search_arrive(PmSearch *search, guint goal)
{
    guint length = 1;
    for (guint cell = goal; cell != search->graph->start; cell = search->from[cell])
        length++;
    g_array_set_size(search->route, length);
    for (guint cell = goal; length > 0; cell = search->from[cell])
        g_array_index(search->route, guint, --length) = cell;
    search->end = PM_SEARCH_FOUND;
}

GArray *pm_search_list_frontier(const PmSearch *search)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(PmWaiting));
    if (search->head < search->frontier->len)
        g_array_append_vals(list, entry(search->frontier, search->head),
                            search->frontier->len - search->head);
    g_array_sort_with_data(list, compare_turns, (void *)search->method);
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    guint kept = 0;
    for (guint i = 0; i < list->len; i++) {
        guint cell = entry(list, i)->cell;
        if (search->states[cell] == PM_CELL_WAITING &&
            g_hash_table_add(listed, GUINT_TO_POINTER(cell)))
            *entry(list, kept++) = *entry(list, i);
    }
    return g_array_set_size(list, kept);
}
