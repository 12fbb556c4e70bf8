#include "maze/heap.h"

typedef struct {
    double cost;
    guint number;
} Entry;

struct PmHeap {
    Entry *entries;
    gsize count, room;
};

PmHeap *pm_heap_new(void)
{
    return g_new0(PmHeap, 1);
}

void pm_heap_free(PmHeap *heap)
{
    g_free(heap->entries);
    g_free(heap);
}

void pm_heap_push(PmHeap *heap, double cost, guint number)
{
    if (heap->count == heap->room) {
        heap->room = MAX(256, 2 * heap->room);
        heap->entries = g_renew(Entry, heap->entries, heap->room);
    }
    gsize at = heap->count++;
    for (; at > 0 && heap->entries[(at - 1) / 2].cost > cost; at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = (Entry){cost, number};
}

gboolean pm_heap_pop(PmHeap *heap, double *cost, guint *number)
{
    if (heap->count == 0)
        return FALSE;
    Entry *entries = heap->entries;
    *cost = entries[0].cost;
    *number = entries[0].number;
    Entry last = entries[--heap->count];
    gsize at = 0;
    for (gsize child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && entries[child + 1].cost < entries[child].cost;
        if (entries[child].cost >= last.cost)
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return TRUE;
}
