#include "maze/solve/pinches.h"

#include "geometry/distance.h"
#include "maze/solve/links.h"

/* The token fits a place that it overlaps by PM_TOUCH all round, but a gap only by half of it. */
#define PLACE_ALLOWANCE (1.5 * PM_TOUCH)

typedef struct {
    PmPinches *pinches;
    double wanted;
    GArray *found; /* PmPinch */
} Round;

PmPinches *pm_pinches_new(const PmPuzzle *puzzle)
{
    const PmVec *points = (const PmVec *)puzzle->points->data;
    PmPinches *pinches = g_new(PmPinches, 1);
    *pinches = (PmPinches){puzzle, g_array_new(FALSE, FALSE, sizeof(PmPinch)), 0,
                           pm_rays_new(points, puzzle->points->len)};
    pinches->clusters =
        pm_clusters_new_for_rays(puzzle->maze, points, puzzle->points->len, pinches->rays);
    return pinches;
}

void pm_pinches_free(PmPinches *pinches)
{
    g_array_unref(pinches->all);
    pm_clusters_free(pinches->clusters);
    pm_rays_free(pinches->rays);
    g_free(pinches);
}

guint64 pm_pinch_crossings(const PmPuzzle *puzzle, const PmRays *rays, const PmLink *link)
{
    return pm_rays_crossed(rays, pm_puzzle_obstacle(puzzle, link->first).line.a, link->span.a) ^
           pm_rays_crossed(rays, link->span.a, link->span.b) ^
           pm_rays_crossed(rays, link->span.b, pm_puzzle_obstacle(puzzle, link->second).line.a);
}

static double rank_of(const PmPinch *pinch)
{
    return fmax(0, pinch->link.width + (pinch->at_place ? PLACE_ALLOWANCE : 0));
}

static int compare_pinches(const void *a, const void *b)
{
    double difference = rank_of(a) - rank_of(b);
    return (difference > 0) - (difference < 0);
}

static void note(Round *round, PmPinch pinch)
{
    if (rank_of(&pinch) >= round->pinches->done && rank_of(&pinch) < round->wanted)
        g_array_append_val(round->found, pinch);
}

static PmPinch pinch_between(const PmPuzzle *puzzle, guint first, guint second)
{
    PmObstacle a = pm_puzzle_obstacle(puzzle, first);
    PmObstacle b = pm_puzzle_obstacle(puzzle, second);
    PmGap gap = pm_segment_gap(a.line, b.line);
    return (PmPinch){
        {first, second, {gap.on_first, gap.on_second}, gap.distance - a.half_width - b.half_width}};
}

/* Of a body's gaps to walls that are joined already, the narrowest on each side is enough. */
static void link_to_walls(Round *round, guint body, PmBox near)
{
    const PmPuzzle *puzzle = round->pinches->puzzle;
    const PmMaze *maze = puzzle->maze;
    g_autoptr(GArray) walls = pm_maze_walls_in(maze, pm_box_grow(near, maze->wall_width / 2));
    for (guint edge = maze->walls->len; edge < maze->walls->len + PM_N_EDGES; edge++)
        g_array_append_val(walls, edge);
    g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(PmPinch));
    for (guint i = 0; i < walls->len; i++) {
        PmPinch pinch = pinch_between(puzzle, g_array_index(walls, guint, i), body);
        if (pinch.link.width < round->wanted)
            g_array_append_val(gaps, pinch);
    }
    g_array_sort(gaps, compare_pinches);

    g_autofree guint64 *sides = g_new(guint64, gaps->len);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < gaps->len; i++) {
        const PmPinch *pinch = &g_array_index(gaps, PmPinch, i);
        sides[i] =
            pm_clusters_name_side(round->pinches->clusters, pinch->link.first,
                                  pm_pinch_crossings(puzzle, round->pinches->rays, &pinch->link));
        if (g_hash_table_add(seen, &sides[i]))
            note(round, *pinch);
    }
}

static void measure_body(Round *round, guint body)
{
    const PmPuzzle *puzzle = round->pinches->puzzle;
    PmObstacle shape = pm_puzzle_obstacle(puzzle, body);
    PmBox near = pm_box_grow(pm_segment_box(shape.line), shape.half_width + round->wanted);
    link_to_walls(round, body, near);
    for (guint other = pm_puzzle_first_body(puzzle); other < body; other++) {
        PmObstacle its = pm_puzzle_obstacle(puzzle, other);
        if (pm_boxes_meet(pm_box_grow(near, its.half_width), pm_segment_box(its.line)))
            note(round, pinch_between(puzzle, other, body));
    }
    for (guint place = 0; place < puzzle->places->len; place++) {
        PmVec point = pm_puzzle_point(puzzle, place);
        if (!pm_box_contains(near, point))
            continue;
        double distance = sqrt(pm_nearest_on_segment(point, shape.line).distance_sq);
        note(round, (PmPinch){{place, body, .width = 2 * (distance - shape.half_width)}, TRUE});
    }
}

static void measure_place(Round *round, guint place)
{
    const PmPuzzle *puzzle = round->pinches->puzzle;
    guint wall = 0;
    double clearance =
        pm_maze_clearance(puzzle->maze, pm_puzzle_point(puzzle, place), round->wanted / 2, &wall);
    note(round, (PmPinch){{place, wall, .width = 2 * clearance}, TRUE});
}

static void keep(PmPinches *pinches, PmPinch pinch)
{
    if (!pinch.at_place)
        pinch.crossed = pm_pinch_crossings(pinches->puzzle, pinches->rays, &pinch.link);
    g_array_append_val(pinches->all, pinch);
}

/* The links between walls come in order already. */
static void merge(PmPinches *pinches, const GArray *links, GArray *others)
{
    g_array_sort(others, compare_pinches);
    guint next = 0;
    for (guint i = 0; i <= links->len; i++) {
        double width = i < links->len ? g_array_index(links, PmLink, i).width : pinches->done;
        while (next < others->len && rank_of(&g_array_index(others, PmPinch, next)) < width)
            keep(pinches, g_array_index(others, PmPinch, next++));
        if (i < links->len)
            keep(pinches, (PmPinch){g_array_index(links, PmLink, i)});
    }
}

gboolean pm_pinches_widen(PmPinches *pinches, double width, PmProgress *progress)
{
    const PmPuzzle *puzzle = pinches->puzzle;
    while (pinches->done < width && pm_progress_check(progress, NULL)) {
        g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(PmPinch));
        Round round = {pinches, width, found};
        for (guint i = 0; i < puzzle->bodies->len && pm_progress_check(progress, NULL); i++)
            measure_body(&round, pm_puzzle_first_body(puzzle) + i);
        for (guint i = 0; i < puzzle->places->len && pm_progress_check(progress, NULL); i++)
            measure_place(&round, i);
        pinches->done = pm_link_gaps(pinches->clusters, pinches->done, width, progress);
        merge(pinches, pinches->clusters->links, found);
        g_array_set_size(pinches->clusters->links, 0);
    }
    return pm_progress_check(progress, NULL);
}

guint pm_pinches_count_too_narrow(const PmPinches *pinches)
{
    double token = 2 * pinches->puzzle->maze->token_radius - PM_TOUCH / 2;
    guint count = pinches->all->len;
    while (count > 0 && rank_of(pm_pinch_at(pinches, count - 1)) >= token)
        count--;
    return count;
}
