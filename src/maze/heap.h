/* Numbers waiting in the order of their costs. For searches over millions of nodes, where a
 * GSequence's allocation for each would be most of the work. */
#pragma once

#include <glib.h>

typedef struct PmHeap PmHeap;

PmHeap *pm_heap_new(void);
void pm_heap_free(PmHeap *heap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmHeap, pm_heap_free)

void pm_heap_push(PmHeap *heap, double cost, guint number);
/* Takes out the cheapest. FALSE if there is none. */
gboolean pm_heap_pop(PmHeap *heap, double *cost, guint *number);
