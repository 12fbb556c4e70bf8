#include "maze/solve/clusters.h"

#include "base/random.h"
#include "geometry/distance.h"

PmClusters *pm_clusters_new(const PmMaze *maze, const PmVec *goals, guint n_goals)
{
    guint count = maze->walls->len + PM_N_EDGES;
    PmClusters *clusters = g_new(PmClusters, 1);
    *clusters = (PmClusters){
        maze, goals, n_goals, g_new(guint, count), g_new0(PmGoalSet, count), g_new(PmPair, count)};
    clusters->open = n_goals == PM_GOALS_AT_ONCE ? G_MAXUINT64 : ((PmGoalSet)1 << n_goals) - 1;
    for (guint i = 0; i < count; i++)
        clusters->parent[i] = i;
    return clusters;
}

PmClusters *pm_clusters_new_for_rays(const PmMaze *maze, const PmVec *places, guint count,
                                     const PmRays *rays)
{
    PmClusters *clusters = pm_clusters_new(maze, places, 1);
    clusters->n_goals = count;
    clusters->rays = rays;
    clusters->links = g_array_sized_new(FALSE, FALSE, sizeof(PmLink), maze->walls->len);
    clusters->loops = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return clusters;
}

void pm_clusters_free(PmClusters *clusters)
{
    g_clear_pointer(&clusters->loops, g_hash_table_unref);
    g_free(clusters->parent);
    g_free(clusters->parity);
    g_free(clusters->forest);
    g_clear_pointer(&clusters->links, g_array_unref);
    g_free(clusters);
}

/* A point exactly on a start–goal line always counts as being on the same side of it, so the ties
 * that grids are full of can't make a closed loop's count odd. */
static PmGoalSet crossings(const PmClusters *clusters, PmVec from, PmVec to)
{
    if (clusters->rays)
        return pm_rays_crossed(clusters->rays, from, to);
    PmVec start = clusters->maze->start;
    PmGoalSet crossed = 0;
    from = pm_sub(from, start);
    to = pm_sub(to, start);
    for (guint i = 0; i < clusters->n_goals; i++) {
        PmVec line = pm_sub(clusters->goals[i], start);
        double side_from = pm_cross(line, from);
        double side_to = pm_cross(line, to);
        if ((side_from > 0) == (side_to > 0))
            continue;
        double along = pm_dot(line, pm_lerp(from, to, side_from / (side_from - side_to)));
        if (along > 0 && along < pm_length_sq(line))
            crossed |= (PmGoalSet)1 << i;
    }
    return crossed;
}

typedef struct {
    guint root;
    PmGoalSet parity;
} Side;

/* The parity of the way from the root to the obstacle's first end. */
static inline Side root_of(PmClusters *clusters, guint obstacle)
{
    Side side = {obstacle, 0};
    while (clusters->parent[side.root] != side.root) {
        guint parent = clusters->parent[side.root];
        clusters->parity[side.root] ^= clusters->parity[parent];
        clusters->parent[side.root] = clusters->parent[parent];
        side.parity ^= clusters->parity[side.root];
        side.root = clusters->parent[side.root];
    }
    return side;
}

/* And on along the obstacle to its point `via`, and from there to `place`. */
static Side side_of(PmClusters *clusters, guint obstacle, PmVec via, PmVec place)
{
    PmVec end = pm_maze_obstacle(clusters->maze, obstacle).line.a;
    Side side = root_of(clusters, obstacle);
    if (!pm_vec_equal(end, via))
        side.parity ^= crossings(clusters, end, via);
    if (!pm_vec_equal(via, place))
        side.parity ^= crossings(clusters, via, place);
    return side;
}

guint64 pm_clusters_name_side(PmClusters *clusters, guint obstacle, guint64 crossed)
{
    Side side = root_of(clusters, obstacle);
    return pm_random_next(&(PmRandom){side.root}) ^ side.parity ^ crossed;
}

gboolean pm_clusters_is_counted(const PmClusters *clusters, PmSegment line)
{
    return crossings(clusters, line.a, line.b) != 0;
}

gboolean pm_clusters_are_joined(PmClusters *clusters, guint first, guint second)
{
    return root_of(clusters, first).root == root_of(clusters, second).root;
}

gboolean pm_clusters_is_idle(PmClusters *clusters, const PmLink *link)
{
    Side first = side_of(clusters, link->first, link->span.a, link->span.b);
    Side second = side_of(clusters, link->second, link->span.b, link->span.b);
    return first.root == second.root && first.parity == second.parity;
}

void pm_clusters_link(PmClusters *clusters, const PmLink *link)
{
    Side first = side_of(clusters, link->first, link->span.a, link->span.b);
    Side second = side_of(clusters, link->second, link->span.b, link->span.b);
    PmGoalSet parity = first.parity ^ second.parity;
    if (first.root != second.root) {
        guint child = MAX(first.root, second.root);
        clusters->parent[child] = MIN(first.root, second.root);
        clusters->parity[child] = parity;
        if (clusters->rays)
            g_array_append_vals(clusters->links, link, 1);
        else
            clusters->forest[clusters->n_joined++] = (PmPair){link->first, link->second};
        return;
    }
    if (clusters->rays) {
        if (parity && !g_hash_table_contains(clusters->loops, &parity)) {
            g_hash_table_add(clusters->loops, g_memdup2(&parity, sizeof parity));
            g_array_append_vals(clusters->links, link, 1);
        }
        return;
    }
    for (guint i = 0; parity & clusters->open && i < clusters->n_goals; i++)
        if ((parity & clusters->open) >> i & 1)
            clusters->cuts[i] = *link;
    clusters->open &= ~parity;
}

/* Roots the forest by peeling off leaves. Gives each obstacle the number of its link upwards, and
 * a rank that is higher than all below it. */
static void root_forest(const PmClusters *clusters, guint *up, guint *rank)
{
    guint count = clusters->maze->walls->len + PM_N_EDGES;
    const PmPair *links = clusters->forest;
    g_autofree guint *degree = g_new0(guint, count);
    for (guint i = 0; i < clusters->n_joined; i++) {
        degree[links[i].first]++;
        degree[links[i].second]++;
        up[links[i].first] ^= i; /* when one link is left, this is it */
        up[links[i].second] ^= i;
    }
    guint peeled = 0;
    for (guint i = 0; i < count; i++)
        rank[i] = G_MAXUINT;
    for (guint i = 0; i < count; i++) {
        for (guint leaf = i; degree[leaf] == 1;) {
            guint parent = links[up[leaf]].first ^ links[up[leaf]].second ^ leaf;
            rank[leaf] = peeled++;
            degree[leaf] = 0;
            degree[parent]--;
            up[parent] ^= up[leaf];
            leaf = parent;
        }
    }
}

typedef struct {
    guint obstacle;
    PmVec place;
} Walker;

static void walk_to(const PmClusters *clusters, Walker *walker, PmVec place, GArray *barrier)
{
    if (walker->obstacle < clusters->maze->walls->len)
        g_array_append_vals(barrier, (&(PmSegment){walker->place, place}), 1);
    walker->place = place;
}

void pm_clusters_trace_barrier(const PmClusters *clusters, GArray *barrier)
{
    guint count = clusters->maze->walls->len + PM_N_EDGES;
    g_autofree guint *up = g_new0(guint, count);
    g_autofree guint *rank = g_new(guint, count);
    root_forest(clusters, up, rank);

    for (guint goal = 0; goal < clusters->n_goals; goal++) {
        const PmLink *cut = &clusters->cuts[goal];
        gboolean traced = clusters->open >> goal & 1;
        for (guint other = 0; other < goal; other++)
            traced |= clusters->cuts[other].first == cut->first &&
                      clusters->cuts[other].second == cut->second;
        if (traced)
            continue;

        Walker walkers[] = {{cut->first, cut->span.a}, {cut->second, cut->span.b}};
        while (walkers[0].obstacle != walkers[1].obstacle) {
            Walker *lower = &walkers[rank[walkers[1].obstacle] < rank[walkers[0].obstacle]];
            PmPair link = clusters->forest[up[lower->obstacle]];
            PmGap gap = pm_segment_gap(pm_maze_obstacle(clusters->maze, link.first).line,
                                       pm_maze_obstacle(clusters->maze, link.second).line);
            gboolean forwards = link.first == lower->obstacle;
            walk_to(clusters, lower, forwards ? gap.on_first : gap.on_second, barrier);

            *lower = forwards ? (Walker){link.second, gap.on_second}
                              : (Walker){link.first, gap.on_first};
        }
        walk_to(clusters, &walkers[0], walkers[1].place, barrier);
    }
}
