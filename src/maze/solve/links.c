/* The plane is halved again and again until a box holds few obstacles, and those are compared in
 * pairs. A box is skipped when all its obstacles are in one cluster and on one side, since no link
 * in it could then tell anything new. That keeps stars and tangles of long walls near-linear. */
#include "maze/solve/links.h"

#include "geometry/distance.h"
#include "maze/solve/joints.h"

enum { FEW = 64, MANY = 128, DEEPEST = 96, LINKS_AN_OBSTACLE = 24, SPARE_LINKS = 1 << 16 };

typedef struct {
    PmBox box;
    guint first, count; /* in `members` */
    int depth;
} Region;

typedef struct {
    PmClusters *clusters;
    double done, wanted;
    double margin;   /* a link's ends are no farther than this from its middle */
    GArray *members; /* guint: a stack of the regions' obstacles */
    GArray *links;   /* PmLink: those that must wait for their turn */
    gsize most_links;
    guint64 *names; /* as in joints.h */
} Search;

static guint *members_of(const Search *search, const Region *region)
{
    return &g_array_index(search->members, guint, region->first);
}

static inline PmObstacle obstacle(const Search *search, guint number)
{
    return pm_maze_obstacle(search->clusters->maze, number);
}

/* Links the two at once if order doesn't matter, and returns whether it did. Else, with a box,
 * notes their link for later if its middle lies in there. */
static gboolean compare(Search *search, guint first, guint second, const PmBox *box)
{
    PmObstacle a = obstacle(search, first);
    PmObstacle b = obstacle(search, second);
    double reach = a.half_width + b.half_width + (box ? search->wanted : search->done);
    if (!pm_boxes_meet(pm_box_grow(pm_segment_box(a.line), reach), pm_segment_box(b.line)))
        return FALSE;
    PmGap gap = pm_segment_gap(a.line, b.line);
    PmLink link = {
        first, second, {gap.on_first, gap.on_second}, gap.distance - a.half_width - b.half_width};
    if (link.width <= 0 || link.width < search->done) {
        pm_clusters_link(search->clusters, &link);
        return TRUE;
    }
    if (box && link.width < search->wanted &&
        pm_box_contains(*box, pm_lerp(gap.on_first, gap.on_second, 0.5)))
        g_array_append_val(search->links, link);
    return FALSE;
}

/* The obstacle that the others in a region are likened to. Sides can be compared only among
 * obstacles that make no loop round the start or a goal. For each of those that is near, they must
 * keep to the half of the plane that faces the pivot. */
typedef struct {
    guint number;
    PmBox box; /* holds every link whose middle is in the region */
    PmVec anchor;
    guint n_halves;
    gboolean crowded; /* by more places than there are halves, so nothing counts as alike */
    struct {
        PmVec origin, facing;
    } halves[PM_GOALS_AT_ONCE + 1];
} Pivot;

static PmSegment part_in(const Search *search, guint number, PmBox box)
{
    PmSegment line = obstacle(search, number).line;
    pm_segment_clip(&line, box);
    return line;
}

static void choose_pivot(const Search *search, const Region *region, Pivot *pivot)
{
    const PmClusters *clusters = search->clusters;
    pivot->number = members_of(search, region)[0];
    pivot->box = pm_box_grow(region->box, 1.5 * search->margin);
    PmSegment line = part_in(search, pivot->number, pivot->box);
    pivot->anchor = line.a;
    pivot->n_halves = 0;
    pivot->crowded = FALSE;
    for (guint i = 0; i <= clusters->n_goals; i++) {
        PmVec end = i < clusters->n_goals ? clusters->goals[i] : clusters->maze->start;
        if (!pm_box_contains(pm_box_grow(pivot->box, search->margin / 2), end))
            continue;
        pivot->crowded = pivot->n_halves == G_N_ELEMENTS(pivot->halves);
        if (pivot->crowded)
            return;
        pivot->halves[pivot->n_halves].origin = end;
        pivot->halves[pivot->n_halves++].facing =
            pm_sub(pm_nearest_on_segment(end, line).point, end);
    }
}

/* Among obstacles that are alike, no link in the region can tell anything new. */
static gboolean is_alike(const Search *search, const Pivot *pivot, guint number)
{
    if (pivot->crowded)
        return FALSE;
    PmSegment line = part_in(search, number, pivot->box);
    for (guint i = 0; i < pivot->n_halves; i++) {
        PmVec origin = pivot->halves[i].origin, facing = pivot->halves[i].facing;
        if (MIN(pm_dot(pm_sub(line.a, origin), facing), pm_dot(pm_sub(line.b, origin), facing)) <=
            PM_TOUCH * search->margin)
            return FALSE;
    }
    return pm_clusters_is_idle(search->clusters,
                               &(PmLink){number, pivot->number, {line.a, pivot->anchor}});
}

static gboolean is_settled(const Search *search, const Region *region)
{
    Pivot pivot;
    choose_pivot(search, region, &pivot);
    for (guint i = region->count - 1; i > 0; i--)
        if (!is_alike(search, &pivot, members_of(search, region)[i]))
            return FALSE;
    return TRUE;
}

/* Only pairs whose surroundings meet within the region can have a link's middle in it. */
static void compare_few(Search *search, const Region *region)
{
    const guint *members = members_of(search, region);
    PmSegment lines[FEW];
    PmBox near[FEW];
    guint64 names[FEW];
    guint met[FEW] = {0};
    /* On a grid, most gaps are just as wide as is wanted, and that is too wide. */
    double reach = search->wanted + search->clusters->maze->wall_width - PM_TOUCH / 100;
    for (guint i = 0; i < region->count; i++) {
        lines[i] = obstacle(search, members[i]).line;
        names[i] = search->names[members[i]];
        PmBox box = pm_box_grow(pm_segment_box(lines[i]), search->margin);
        near[i] = (PmBox){pm_box_clamp(region->box, box.min), pm_box_clamp(region->box, box.max)};

        /* Sifted by counting: branches that go either way at random cost more than the tests. */
        guint n_met = 0, n_close = 0;
        for (guint j = 0; j < i; j++) {
            met[n_met] = j;
            n_met += (guint)(pm_boxes_meet(near[j], near[i]) &
                             ((names[i] == 0) | (names[i] != names[j])));
        }
        for (guint k = 0; k < n_met; k++) {
            guint j = met[n_close] = met[k];
            n_close += (guint) !(pm_segment_is_beside(lines[i], lines[j], reach) |
                                 pm_segment_is_beside(lines[j], lines[i], reach));
        }
        for (guint k = 0; k < n_close; k++)
            compare(search, members[met[k]], members[i], &region->box);
    }
}

/* Those that are alike gather at the front, and need no comparing among themselves. */
static void compare_all(Search *search, const Region *region, PmProgress *progress)
{
    guint *members = members_of(search, region);
    Pivot pivot;
    choose_pivot(search, region, &pivot);
    guint front = 1;
    for (guint i = 1; i < region->count && search->links->len <= search->most_links; i++) {
        guint number = members[i];
        gboolean joins = is_alike(search, &pivot, number);
        for (guint j = 0; j < front && !joins; j++)
            joins = compare(search, members[j], number, &region->box) &&
                    is_alike(search, &pivot, number);
        for (guint j = front; j < i; j++)
            compare(search, members[j], number, &region->box);
        if (joins) {
            members[i] = members[front];
            members[front++] = number;
        }
        if (i % MANY == 0 && !pm_progress_check(progress, NULL))
            return;
    }
}

/* The high half comes first, among the members too. */
static void halve(Search *search, const Region *region, Region halves[2])
{
    PmVec size = pm_sub(region->box.max, region->box.min);
    gboolean by_x = size.x > size.y;
    Region high = {region->box, search->members->len, 0, region->depth + 1};
    Region low = {region->box, high.first + region->count, 0, high.depth};
    double middle = by_x ? region->box.min.x + size.x / 2 : region->box.min.y + size.y / 2;
    *(by_x ? &low.box.max.x : &low.box.max.y) = middle;
    *(by_x ? &high.box.min.x : &high.box.min.y) = middle;

    g_array_set_size(search->members, low.first + region->count);
    const guint *from = members_of(search, region);
    guint *to_high = members_of(search, &high), *to_low = members_of(search, &low);
    PmBox near_high = pm_box_grow(high.box, search->margin);
    PmBox near_low = pm_box_grow(low.box, search->margin);
    for (guint i = 0; i < region->count; i++) {
        PmSegment line = obstacle(search, from[i]).line;
        double a = (by_x ? line.a.x : line.a.y) - middle, b = (by_x ? line.b.x : line.b.y) - middle;
        gboolean in_high = MAX(a, b) >= -search->margin, in_low = MIN(a, b) <= search->margin;
        if (in_high & in_low) {
            in_high = pm_segment_meets_box(line, near_high);
            in_low = pm_segment_meets_box(line, near_low);
        }
        to_high[high.count] = to_low[low.count] = from[i];
        high.count += (guint)in_high;
        low.count += (guint)in_low;
    }
    low.first = high.first + high.count;
    memmove(members_of(search, &low), to_low, low.count * sizeof(guint));
    halves[0] = high;
    halves[1] = low;
}

/* Returns how many regions it put on the stack. */
static int visit(Search *search, Region region, Region *stack, PmProgress *progress)
{
    const guint *members = members_of(search, &region);
    if (region.count < 2 || is_settled(search, &region))
        return 0;
    /* A cheap head start, by which walls that all meet become one cluster at once. */
    for (guint i = 1; search->done == 0 && region.count > MANY && i < region.count; i++)
        compare(search, members[i - 1], members[i], NULL);

    PmVec size = pm_sub(region.box.max, region.box.min);
    if (region.count <= FEW) {
        compare_few(search, &region);
        return 0;
    }
    if (region.depth == DEEPEST || MAX(size.x, size.y) < 2 * search->margin) {
        compare_all(search, &region, progress);
        return 0;
    }
    halve(search, &region, stack);
    return 2;
}

/* FALSE when there were too many links to keep. */
static gboolean collect_links(Search *search, PmProgress *progress)
{
    const PmMaze *maze = search->clusters->maze;
    search->margin = (search->wanted + maze->wall_width) / 2 + PM_TOUCH;
    g_array_set_size(search->links, 0);
    pm_list_unsettled(search->clusters, 2 * search->margin, search->members, search->names);
    guint count = search->members->len;

    /* Links far outside the maze can't matter: a loop can follow the edge instead. */
    Region stack[DEEPEST + 2] = {{pm_box_grow(pm_maze_bounds(maze), search->margin), 0, count}};
    for (int size = 1; size > 0 && search->links->len <= search->most_links;) {
        Region region = stack[--size];
        g_array_set_size(search->members, region.first + region.count);
        size += visit(search, region, stack + size, progress);
        if (!search->clusters->open || !pm_progress_check(progress, NULL))
            break;
    }
    return search->links->len <= search->most_links;
}

static int compare_widths(const void *a, const void *b)
{
    double difference = ((const PmLink *)a)->width - ((const PmLink *)b)->width;
    return (difference > 0) - (difference < 0);
}

/* Among crowded walls most links are idle by now, and dropping them is cheaper than sorting them.
 */
static void drop_idle_links(PmClusters *clusters, GArray *links)
{
    PmLink *all = (PmLink *)links->data;
    guint kept = 0;
    for (guint i = 0; i < links->len; i++)
        if (!pm_clusters_is_idle(clusters, &all[i]))
            all[kept++] = all[i];
    g_array_set_size(links, kept);
}

double pm_link_gaps(PmClusters *clusters, double done, double wanted, PmProgress *progress)
{
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(PmLink));
    g_autofree guint64 *names = g_new(guint64, clusters->maze->walls->len + PM_N_EDGES);
    Search search = {clusters, done,
                     wanted,   .members = members,
                     links,    (gsize)clusters->maze->walls->len * LINKS_AN_OBSTACLE + SPARE_LINKS,
                     names};
    if (done == 0)
        pm_link_joints(clusters);
    while (!collect_links(&search, progress)) {
        search.wanted = done + (search.wanted - done) / 4;
        if (search.wanted - done < PM_TOUCH / 8) /* all ties, whose order doesn't matter */
            search.done = search.wanted = done + PM_TOUCH / 8;
    }
    drop_idle_links(clusters, links);
    g_array_sort(links, compare_widths);
    for (guint i = 0; i < links->len && clusters->open; i++)
        pm_clusters_link(clusters, &g_array_index(links, PmLink, i));
    return search.wanted;
}
