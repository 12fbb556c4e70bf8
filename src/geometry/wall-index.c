#include "geometry/wall-index.h"

#include "geometry/distance.h"

#include <stdlib.h>

/* Cells grow until the walls need no more entries than this, which bounds memory and build time
 * however long the walls are. */
enum { ENTRIES_A_WALL = 6, SPARE_ENTRIES = 1 << 14, LEAST_SIDE = 16, LENGTH_SAMPLES = 63 };
enum { MARKS_A_SORTED_NUMBER = 64 }; /* what the two ways of sorting cost */

typedef struct {
    guint32 wall;
    guint32 next; /* 0 ends the list: entry 0 is never used */
} Entry;

struct PmWallIndex {
    double cell, per_cell;
    guint columns, rows;
    guint32 *heads;
    Entry *entries;
    guint32 used, allocated, spare;
    guint limit;   /* above every wall's number */
    double budget; /* entries that may still be added */
};

/* A walk over the cells within `margin` of a segment, a row at a time. */
typedef struct {
    const PmWallIndex *index;
    PmSegment line; /* in cells, with a above b */
    double margin;
    gint64 row, last_row;
    gboolean whole_box;
    guint32 *heads;
    guint column, left;
} Walk;

static inline gint64 whole(double cells)
{
    gint64 truncated = (gint64)CLAMP(cells, -1e15, 1e15);
    return truncated - (cells < (double)truncated);
}

static inline guint wrap(gint64 cell, guint size)
{
    if ((guint64)cell < size)
        return (guint)cell;
    gint64 rest = cell % size;
    return (guint)(rest < 0 ? rest + size : rest);
}

static inline Walk walk_line(const PmWallIndex *index, PmSegment line, double margin)
{
    PmVec a = pm_scale(line.a, index->per_cell);
    PmVec b = pm_scale(line.b, index->per_cell);
    Walk walk = {index, a.y <= b.y ? (PmSegment){a, b} : (PmSegment){b, a},
                 margin * index->per_cell};
    walk.row = whole(walk.line.a.y - walk.margin);
    walk.last_row = whole(walk.line.b.y + walk.margin);
    walk.whole_box = a.x == b.x || a.y == b.y || walk.row == walk.last_row;
    return walk;
}

static inline Walk walk_box(const PmWallIndex *index, PmBox box)
{
    Walk walk = walk_line(index, (PmSegment){box.min, box.max}, PM_TOUCH);
    walk.last_row = MIN(walk.last_row, walk.row + index->rows - 1);
    walk.whole_box = TRUE;
    return walk;
}

static inline void start_row(Walk *walk)
{
    PmVec a = walk->line.a;
    PmVec b = walk->line.b;
    double x0 = a.x;
    double x1 = b.x;
    if (!walk->whole_box) {
        double top = ((double)walk->row - walk->margin - a.y) / (b.y - a.y);
        double bottom = ((double)walk->row + 1 + walk->margin - a.y) / (b.y - a.y);
        x0 = a.x + (b.x - a.x) * CLAMP(top, 0, 1);
        x1 = a.x + (b.x - a.x) * CLAMP(bottom, 0, 1);
    }
    const PmWallIndex *index = walk->index;
    gint64 first = whole(MIN(x0, x1) - walk->margin);
    gint64 count = whole(MAX(x0, x1) + walk->margin) - first + 1;
    walk->left = (guint)MIN(count, index->columns);
    walk->column = wrap(first, index->columns);
    walk->heads = index->heads + (gsize)wrap(walk->row++, index->rows) * index->columns;
}

/* The head of the next cell's list, or NULL at the end of the walk. */
static inline guint32 *next_cell(Walk *walk)
{
    if (walk->left == 0) {
        if (walk->row > walk->last_row)
            return NULL;
        start_row(walk);
    }
    guint32 *head = &walk->heads[walk->column];
    walk->left--;
    walk->column = walk->column + 1 == walk->index->columns ? 0 : walk->column + 1;
    return head;
}

static double extent(PmSegment wall)
{
    return fabs(wall.b.x - wall.a.x) + fabs(wall.b.y - wall.a.y);
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double typical_extent(const PmSegment *walls, guint count)
{
    double samples[LENGTH_SAMPLES] = {0};
    for (guint i = 0; i < LENGTH_SAMPLES && count > 0; i++)
        samples[i] = extent(walls[(guint64)i * count / LENGTH_SAMPLES]);
    qsort(samples, LENGTH_SAMPLES, sizeof(double), compare_doubles);
    return samples[LENGTH_SAMPLES / 4];
}

static void choose_table(PmWallIndex *index, const PmSegment *walls, guint count, double least_cell)
{
    PmBox bounds = pm_box_around(count > 0 ? walls[0].a : pm_vec(0, 0), 0);
    double total = 0;
    for (guint i = 0; i < count; i++) {
        bounds = pm_box_union(bounds, pm_segment_box(walls[i]));
        total += extent(walls[i]);
    }
    index->budget = (double)count * ENTRIES_A_WALL + SPARE_ENTRIES;
    double typical = MIN(typical_extent(walls, count), 4 * least_cell);
    index->cell = fmax(fmax(least_cell, typical), total / index->budget);
    index->per_cell = 1 / index->cell;

    double most = 4.0 * count + SPARE_ENTRIES;
    double columns = (bounds.max.x - bounds.min.x) * index->per_cell + LEAST_SIDE;
    double rows = (bounds.max.y - bounds.min.y) * index->per_cell + LEAST_SIDE;
    columns = fmin(columns, fmax(sqrt(most), most / rows));
    index->columns = (guint)columns;
    index->rows = (guint)fmin(rows, most / columns);
    index->allocated = count + (guint32)(total * index->per_cell) + LEAST_SIDE;
}

static void list_wall(PmWallIndex *index, guint number, PmSegment wall)
{
    Walk walk = walk_line(index, wall, 0);
    for (guint32 *head; (head = next_cell(&walk));) {
        guint32 slot = index->spare;
        if (slot) {
            index->spare = index->entries[slot].next;
        } else {
            if (index->used == index->allocated) {
                index->allocated += index->allocated / 2;
                index->entries = g_renew(Entry, index->entries, index->allocated);
            }
            slot = index->used++;
        }
        index->entries[slot] = (Entry){number, *head};
        *head = slot;
    }
}

/* The same for the usual wall, which lies in one row or one column of the table and needs no
 * wrapping. FALSE for any other. */
static inline gboolean list_plain_wall(PmWallIndex *index, guint number, PmSegment wall)
{
    PmBox box = pm_segment_box(wall);
    PmVec min = pm_scale(box.min, index->per_cell), max = pm_scale(box.max, index->per_cell);
    if (min.x < 0 || min.y < 0 || max.x >= index->columns || max.y >= index->rows)
        return FALSE;
    guint across = (guint)max.x - (guint)min.x, down = (guint)max.y - (guint)min.y;
    if (MIN(across, down) > 0 || (guint64)index->used + across + down >= index->allocated)
        return FALSE;
    gsize cell = (gsize)(guint)min.y * index->columns + (guint)min.x;
    gsize step = 1 + (gsize)(down > 0) * (index->columns - 1);
    guint32 slot = index->used;
    for (index->used += across + down + 1; slot < index->used; slot++, cell += step) {
        index->entries[slot] = (Entry){number, index->heads[cell]};
        index->heads[cell] = slot;
    }
    return TRUE;
}

PmWallIndex *pm_wall_index_new(const PmSegment *walls, guint count, double least_cell)
{
    g_return_val_if_fail(least_cell > 0, NULL);

    PmWallIndex *index = g_new0(PmWallIndex, 1);
    choose_table(index, walls, count, least_cell);
    index->heads = g_new0(guint32, (gsize)index->columns * index->rows);
    index->entries = g_new(Entry, index->allocated);
    index->used = 1;
    index->limit = count;
    for (guint i = 0; i < count; i++)
        if (!list_plain_wall(index, i, walls[i]))
            list_wall(index, i, walls[i]);
    return index;
}

void pm_wall_index_free(PmWallIndex *index)
{
    g_free(index->heads);
    g_free(index->entries);
    g_free(index);
}

double pm_wall_index_get_cell_size(const PmWallIndex *index)
{
    return index->cell;
}

PmBox pm_wall_index_get_cells(const PmWallIndex *index, PmBox box)
{
    box = pm_box_grow(box, PM_TOUCH);
    PmVec first = {floor(box.min.x * index->per_cell), floor(box.min.y * index->per_cell)};
    PmVec past = {floor(box.max.x * index->per_cell) + 1, floor(box.max.y * index->per_cell) + 1};
    return (PmBox){pm_scale(first, index->cell), pm_scale(past, index->cell)};
}

gboolean pm_wall_index_add(PmWallIndex *index, guint number, PmSegment wall)
{
    double cost = 1 + extent(wall) * index->per_cell;
    if (cost > index->budget)
        return FALSE;
    index->budget -= cost;
    index->limit = MAX(index->limit, number + 1);
    list_wall(index, number, wall);
    return TRUE;
}

void pm_wall_index_remove(PmWallIndex *index, guint number, PmSegment wall)
{
    index->budget += 1 + extent(wall) * index->per_cell;
    Walk walk = walk_line(index, wall, 0);
    for (guint32 *link; (link = next_cell(&walk));) {
        while (*link && index->entries[*link].wall != number)
            link = &index->entries[*link].next;
        guint32 slot = *link;
        g_return_if_fail(slot != 0);
        *link = index->entries[slot].next;
        index->entries[slot].next = index->spare;
        index->spare = slot;
    }
}

void pm_wall_index_visit(const PmWallIndex *index, PmBox box, PmWallFunc func, void *data)
{
    Walk walk = walk_box(index, box);
    for (const guint32 *head; (head = next_cell(&walk));)
        for (guint32 slot = *head; slot; slot = index->entries[slot].next)
            func(index->entries[slot].wall, data);
}

void pm_wall_index_visit_cells(const PmWallIndex *index, guint most, PmCellFunc func, void *data)
{
    guint numbers[16];
    g_return_if_fail(most <= G_N_ELEMENTS(numbers));
    for (gsize cell = 0; cell < (gsize)index->columns * index->rows; cell++) {
        guint32 slot = index->heads[cell];
        guint count = 0;
        for (; slot && count < most; slot = index->entries[slot].next)
            numbers[count++] = index->entries[slot].wall;
        if (count > 1 && !slot)
            func(numbers, count, data);
    }
}

static void collect(guint number, void *found)
{
    g_array_append_val(found, number);
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

/* Sorts numbers below `limit` by marking them, which also drops the repeats. */
static void sort_by_marks(GArray *found, guint limit)
{
    guint *numbers = (guint *)found->data;
    g_autofree guint8 *marks = g_new0(guint8, limit);
    for (guint i = 0; i < found->len; i++)
        marks[numbers[i]] = TRUE;
    guint kept = 0;
    for (guint number = 0; number < limit && kept < found->len; number++) {
        numbers[kept] = number;
        kept += marks[number];
    }
    g_array_set_size(found, kept);
}

void pm_wall_index_query(const PmWallIndex *index, const PmSegment *walls, PmBox box, GArray *found)
{
    g_array_set_size(found, 0);
    pm_wall_index_visit(index, box, collect, found);
    if (found->len > index->limit / MARKS_A_SORTED_NUMBER)
        sort_by_marks(found, index->limit);
    else
        g_array_sort(found, compare_numbers);
    guint *numbers = (guint *)found->data;
    guint kept = 0;
    for (guint i = 0; i < found->len; i++) {
        PmSegment wall = walls[numbers[i]];
        if ((kept == 0 || numbers[i] != numbers[kept - 1]) && pm_segment_clip(&wall, box))
            numbers[kept++] = numbers[i];
    }
    g_array_set_size(found, kept);
}

PmWallHit pm_wall_index_sweep(const PmWallIndex *index, const PmSegment *walls, PmVec centre,
                              PmVec move, double reach)
{
    PmSegment path = {centre, pm_add(centre, move)};
    PmBox swept = pm_box_grow(pm_segment_box(path), reach);
    Walk walk = walk_line(index, path, reach);
    if (walk.last_row - walk.row < 3 || walk.last_row - walk.row >= index->rows)
        walk = walk_box(index, swept);

    PmWallHit first = {PM_NO_IMPACT};
    for (const guint32 *head; (head = next_cell(&walk));) {
        for (guint32 slot = *head; slot; slot = index->entries[slot].next) {
            guint number = index->entries[slot].wall;
            first.tests++;
            /* The wall that was hit is likely to be listed in the next cell too. */
            if (!pm_boxes_meet(pm_segment_box(walls[number]), swept) ||
                (first.impact.hit && number == first.wall))
                continue;
            PmImpact impact = pm_sweep_circle(centre, move, reach, walls[number]);
            if (impact.hit && (!first.impact.hit || impact.time < first.impact.time ||
                               (impact.time == first.impact.time && number < first.wall))) {
                first.impact = impact;
                first.wall = number;
            }
        }
    }
    return first;
}
