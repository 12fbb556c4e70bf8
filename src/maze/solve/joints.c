#include "maze/solve/joints.h"

#include "geometry/distance.h"

enum { CROWDED = 12, FEWEST_WALLS = 500, SQUARES_A_WALL = 12, SPARE_SQUARES = 1 << 14 };

static void join_within_cell(const guint *numbers, guint count, void *data)
{
    PmClusters *clusters = data;
    const PmSegment *walls = pm_maze_walls(clusters->maze);
    double width = clusters->maze->wall_width;
    for (guint i = 1; i < count; i++) {
        PmSegment first = walls[numbers[i]];
        PmBox near = pm_box_grow(pm_segment_box(first), width);
        for (guint j = 0; j < i; j++) {
            PmSegment second = walls[numbers[j]];
            if (!pm_boxes_meet(near, pm_segment_box(second)) ||
                pm_clusters_are_joined(clusters, numbers[i], numbers[j]))
                continue;
            PmGap gap = pm_vec_equal(first.a, second.a) || pm_vec_equal(first.a, second.b)
                            ? (PmGap){first.a, first.a}
                        : pm_vec_equal(first.b, second.a) || pm_vec_equal(first.b, second.b)
                            ? (PmGap){first.b, first.b}
                            : pm_segment_gap(first, second);
            if (gap.distance <= width)
                pm_clusters_link(clusters, &(PmLink){numbers[i],
                                                     numbers[j],
                                                     {gap.on_first, gap.on_second},
                                                     gap.distance - width});
        }
    }
}

void pm_link_joints(PmClusters *clusters)
{
    pm_wall_index_visit_cells(pm_maze_index(clusters->maze), CROWDED, join_within_cell, clusters);
}

/* Squares over the maze, each with the name of the one side of one cluster that comes near it, or
 * with one of these. */
enum { EMPTY, MIXED, COUNTED /* by a line across which parities change */, LEAST_NAME };

typedef struct {
    guint64 *names;
    guint columns, rows;
    double per_side, margin;
} Sieve;

typedef struct {
    guint left, top, right, bottom;
} Squares;

static inline Squares squares_of(const Sieve *sieve, PmSegment line)
{
    PmBox box = pm_box_grow(pm_segment_box(line), sieve->margin);
    PmVec min = pm_scale(box.min, sieve->per_side), max = pm_scale(box.max, sieve->per_side);
    double right = sieve->columns - 1, bottom = sieve->rows - 1;
    return (Squares){(guint)CLAMP(min.x, 0, right), (guint)CLAMP(min.y, 0, bottom),
                     (guint)CLAMP(max.x, 0, right), (guint)CLAMP(max.y, 0, bottom)};
}

/* Returns how many squares it took. */
static inline gsize mark(Sieve *sieve, PmSegment line, guint64 name)
{
    Squares squares = squares_of(sieve, line);
    for (gsize y = squares.top; y <= squares.bottom; y++)
        for (gsize x = squares.left; x <= squares.right; x++) {
            guint64 *known = &sieve->names[y * sieve->columns + x];
            *known = *known == EMPTY || *known == name || name == COUNTED ? name : MIXED;
        }
    return (gsize)(squares.bottom - squares.top + 1) * (squares.right - squares.left + 1);
}

/* The worst of MIXED and COUNTED that it meets, or else EMPTY. */
static inline guint64 trouble_of(const Sieve *sieve, PmSegment line)
{
    Squares squares = squares_of(sieve, line);
    guint64 worst = EMPTY;
    for (gsize y = squares.top; y <= squares.bottom; y++)
        for (gsize x = squares.left; x <= squares.right; x++) {
            guint64 name = sieve->names[y * sieve->columns + x];
            worst = MAX(worst, name < LEAST_NAME ? name : EMPTY);
        }
    return worst;
}

static void mark_counting_lines(Sieve *sieve, const PmClusters *clusters)
{
    PmBox bounds = pm_box_grow(pm_maze_bounds(clusters->maze), sieve->margin);
    for (guint i = 0; i < clusters->n_goals; i++) {
        PmVec place = clusters->goals[i];
        PmSegment line = {clusters->rays ? pm_vec(place.x, bounds.min.y) : clusters->maze->start,
                          place};
        if (!pm_segment_clip(&line, bounds))
            continue;
        guint steps = (guint)(pm_distance(line.a, line.b) * sieve->per_side) + 1;
        for (guint step = 0; step < steps; step++)
            mark(sieve,
                 (PmSegment){pm_lerp(line.a, line.b, (double)step / steps),
                             pm_lerp(line.a, line.b, (step + 1.0) / steps)},
                 COUNTED);
    }
}

static guint64 name_of(PmClusters *clusters, guint wall)
{
    guint64 name = pm_clusters_name_side(clusters, wall, 0);
    return MAX(LEAST_NAME, name);
}

/* FALSE if the walls are too long for it to be quick. */
static gboolean fill_sieve(Sieve *sieve, PmClusters *clusters)
{
    const PmMaze *maze = clusters->maze;
    gsize budget = (gsize)SQUARES_A_WALL * maze->walls->len + SPARE_SQUARES, spent = 0;
    for (guint i = 0; i < maze->walls->len && spent < budget; i++) {
        PmSegment wall = pm_maze_walls(maze)[i];
        spent += mark(sieve, wall,
                      pm_clusters_is_counted(clusters, wall) ? MIXED : name_of(clusters, i));
    }
    for (guint edge = 0; edge < PM_N_EDGES; edge++)
        mark(sieve, pm_maze_edge(maze, edge), MIXED);
    mark_counting_lines(sieve, clusters);
    return spent < budget;
}

void pm_list_unsettled(PmClusters *clusters, double reach, GArray *members, guint64 *names)
{
    const PmMaze *maze = clusters->maze;
    guint walls = maze->walls->len, count = 0;
    double side = fmax(1.5 * reach, fmax(sqrt(maze->width * maze->height / (2.0 * walls + 1)),
                                         (maze->width + maze->height) / (walls + 1)));
    Sieve sieve = {NULL, (guint)(maze->width / side) + 1, (guint)(maze->height / side) + 1,
                   1 / side, reach / 2};
    g_autofree guint64 *squares =
        walls < FEWEST_WALLS ? NULL : g_new0(guint64, (gsize)sieve.columns * sieve.rows);
    sieve.names = squares;
    gboolean sifting = squares && fill_sieve(&sieve, clusters);
    g_array_set_size(members, walls + PM_N_EDGES);
    for (guint i = 0; i < walls + PM_N_EDGES; i++) {
        guint64 trouble =
            sifting && i < walls ? trouble_of(&sieve, pm_maze_walls(maze)[i]) : COUNTED;
        if (trouble == EMPTY)
            continue;
        g_array_index(members, guint, count++) = i;
        names[i] = trouble == MIXED ? name_of(clusters, i) : 0;
    }
    g_array_set_size(members, count);
}
