/* A beam is a fan of tangents, followed outwards a stretch at a time. Obstacles cut shadows out of
 * it, and what is left goes on, so the work depends on what is in sight and not on the maze's size.
 *
 * Within a stretch, x runs along the beam's middle from the bend's centre, y points the way that
 * the token turns, and a heading is given by its slope. */
#include "maze/solve/tangents.h"

#include "geometry/distance.h"

/* A stretch is made longer or shorter to hold about so many obstacles. */
enum { FEW = 6, MANY = 48, TOO_MANY_TO_COMPARE = 400, RECENT = 64 };
#define FIRST_STRETCH 1.5 /* in cells of the index */

typedef struct {
    PmVec first, last; /* directions, at most a quarter turn apart */
    double depth;      /* the tangents' length so far */
    double stretch;
} Beam;

typedef struct {
    PmSegment line; /* in the stretch's own x and y */
    double reach;
    guint number;    /* as in maze/space.h, with the bodies after the edges */
    double from, to; /* its shadow */
} Obstacle;

/* GArray's calls would be most of the work. */
#define STACK_OF(type)                                                                             \
    struct {                                                                                       \
        type *all;                                                                                 \
        guint count, room;                                                                         \
    }
#define PUSH(stack, ...)                                                                           \
    do {                                                                                           \
        if ((stack).count == (stack).room) {                                                       \
            (stack).room = 2 * (stack).room + 16;                                                  \
            (stack).all = g_realloc_n((stack).all, (stack).room, sizeof *(stack).all);             \
        }                                                                                          \
        (stack).all[(stack).count++] = (__VA_ARGS__);                                              \
    } while (0)

struct PmLookout {
    const PmTerrain *terrain;
    double reach, shortest_stretch;
    PmBend bend;
    double radius, sense; /* the bend's, above 0; and 1 if the heading rises, or else -1 */

    PmVec x, y;
    PmVec edge; /* the last direction; the first is its mirror image */
    double half_slope, near, far;
    guint recent[RECENT]; /* the index lists a wall once for each cell */

    STACK_OF(Beam) beams;
    STACK_OF(Obstacle) obstacles;
    STACK_OF(PmTangent) candidates; /* with directions in the stretch's own x and y */
    STACK_OF(PmTangent) found;
};

PmLookout *pm_lookout_new(const PmTerrain *terrain)
{
    const PmMaze *maze = terrain->maze;
    PmLookout *lookout = g_new0(PmLookout, 1);
    lookout->terrain = terrain;
    lookout->reach = maze->token_radius + maze->wall_width / 2;
    lookout->shortest_stretch = pm_wall_index_get_cell_size(pm_maze_index(maze));
    return lookout;
}

void pm_lookout_free(PmLookout *lookout)
{
    g_free(lookout->beams.all);
    g_free(lookout->obstacles.all);
    g_free(lookout->candidates.all);
    g_free(lookout->found.all);
    g_free(lookout);
}

static inline PmVec to_own(const PmLookout *lookout, PmVec place)
{
    place = pm_sub(place, lookout->bend.centre);
    return pm_vec(pm_dot(place, lookout->x), pm_dot(place, lookout->y));
}

static inline PmVec to_maze(const PmLookout *lookout, PmVec direction)
{
    return pm_advance(pm_scale(lookout->x, direction.x), lookout->y, direction.y);
}

/* Keeps the obstacle unless it lies wholly to one side of the stretch. */
static inline void consider(PmLookout *lookout, PmObstacle obstacle, guint number)
{
    PmSegment line = {to_own(lookout, obstacle.line.a), to_own(lookout, obstacle.line.b)};
    double reach = lookout->terrain->maze->token_radius + obstacle.half_width;
    double margin = reach + PM_TOUCH + PM_TURN_SLACK * lookout->far;
    PmVec last = lookout->edge, first = {last.x, -last.y};
    if (MIN(pm_cross(last, line.a), pm_cross(last, line.b)) + lookout->radius > margin ||
        MAX(pm_cross(first, line.a), pm_cross(first, line.b)) + lookout->radius < -margin ||
        MIN(line.a.x, line.b.x) > lookout->far + lookout->radius + margin ||
        MAX(line.a.x, line.b.x) < lookout->near * last.x - lookout->radius * last.y - margin)
        return;
    PUSH(lookout->obstacles, (Obstacle){line, reach, number, INFINITY, -INFINITY});
}

static void consider_wall(guint number, void *data)
{
    PmLookout *lookout = data;
    if (lookout->recent[number % RECENT] == number)
        return;
    lookout->recent[number % RECENT] = number;
    consider(lookout, pm_maze_obstacle(lookout->terrain->maze, number), number);
}

/* Returns a box round all that the token's centre passes in the stretch. */
static PmBox aim(PmLookout *lookout, const Beam *beam)
{
    PmBend bend = lookout->bend;
    lookout->x = pm_unit(pm_add(beam->first, beam->last));
    lookout->y = pm_scale(pm_perpendicular(lookout->x), lookout->sense);
    lookout->edge = pm_vec(pm_dot(beam->last, lookout->x), fabs(pm_dot(beam->last, lookout->y)));
    lookout->half_slope = lookout->edge.y / lookout->edge.x;
    lookout->near = beam->depth;
    lookout->far = beam->depth + beam->stretch;

    PmVec bulge = pm_advance(pm_bend_point(bend, lookout->x), lookout->x, lookout->far);
    PmBox box =
        pm_box_around(pm_advance(bend.centre, pm_sub(bulge, bend.centre), 1 / lookout->edge.x), 0);
    for (int i = 0; i < 4; i++) {
        PmVec direction = i & 1 ? beam->last : beam->first;
        box = pm_box_union(box, pm_box_around(pm_advance(pm_bend_point(bend, direction), direction,
                                                         i & 2 ? lookout->far : lookout->near),
                                              0));
    }
    /* The bend itself bulges too. */
    return pm_box_grow(box, lookout->radius * (1 - lookout->edge.x) + PM_TOUCH);
}

static void gather(PmLookout *lookout, PmBox box)
{
    const PmTerrain *terrain = lookout->terrain;
    const PmMaze *maze = terrain->maze;
    PmBox wide = pm_box_grow(box, lookout->reach);
    lookout->obstacles.count = 0;
    memset(lookout->recent, 0xff, sizeof lookout->recent);
    pm_wall_index_visit(pm_maze_index(maze), wide, consider_wall, lookout);
    for (guint edge = 0; edge < PM_N_EDGES && !pm_maze_holds(maze, wide); edge++)
        consider_wall(maze->walls->len + edge, lookout);
    for (guint i = 0; i < terrain->n_bodies; i++)
        if (pm_boxes_meet(pm_box_grow(wide, terrain->bodies[i].half_width),
                          pm_segment_box(terrain->bodies[i].line)))
            consider(lookout, terrain->bodies[i], maze->walls->len + PM_N_EDGES + i);
}

/* The tangent that passes a point so that this lies `offset` to the turning side of the centre's
 * own line. Its direction is scaled by the point's distance squared. */
typedef struct {
    PmVec way;
    double length;
} Pass;

static inline Pass pass_by(PmVec point, double distance_sq, double offset)
{
    /* Between circles that touch, the root would magnify any rounding. */
    double length_sq = distance_sq - offset * offset;
    double length = length_sq > fabs(offset) * PM_TOUCH / 8 ? sqrt(length_sq) : 0;
    return (Pass){pm_advance(pm_scale(point, length), pm_perpendicular(point), -offset), length};
}

static inline double slope_of(PmVec way)
{
    return way.x > 0 ? way.y / way.x : copysign(INFINITY, way.y);
}

/* A quick test that the beam may hold that tangent. */
static inline gboolean may_pass(const PmLookout *lookout, PmVec point, double offset)
{
    double along = lookout->edge.x * point.y, across = lookout->edge.y * point.x;
    double slack = PM_TOUCH + 4 * PM_TURN_SLACK * lookout->far;
    /* Close by, the side that a point lies on says little. */
    return (along + across + slack >= offset && along - across - slack <= offset) ||
           point.x < 2 * fabs(offset) * lookout->edge.y;
}

/* `rest` leads from the point to the obstacle's other end, and is mirrored if it is to be passed on
 * the outer side. */
static inline void propose(PmLookout *lookout, PmVec point, PmVec rest, double offset, PmBend to)
{
    double distance_sq = pm_length_sq(point), length_sq = distance_sq - offset * offset;
    /* Stretches overlap a little, so that rounding loses none between them. */
    if (distance_sq == 0 || length_sq > lookout->far * lookout->far * (1 + 1e-9) ||
        length_sq < lookout->near * lookout->near - 2 * fabs(offset) * PM_TOUCH)
        return;
    Pass pass = pass_by(point, distance_sq, offset);
    if ((fabs(pass.way.y) <= (lookout->half_slope + 2 * PM_TURN_SLACK) * pass.way.x) &
        (pm_cross(pass.way, rest) > -1e-4 * distance_sq * lookout->reach))
        PUSH(lookout->candidates, (PmTangent){to, pass.way, pass.length});
}

static void propose_ends(PmLookout *lookout, const Obstacle *obstacle)
{
    const PmMaze *maze = lookout->terrain->maze;
    guint number = obstacle->number, first_body = maze->walls->len + PM_N_EDGES;
    if (number >= maze->walls->len && number < first_body)
        return;
    const PmSegment *line = number < first_body
                                ? &pm_maze_walls(maze)[number]
                                : &lookout->terrain->bodies[number - first_body].line;
    for (int end = 0; end < 2; end++) {
        PmVec point = end ? obstacle->line.b : obstacle->line.a;
        PmVec rest = pm_sub(end ? obstacle->line.a : obstacle->line.b, point);
        for (int side = -1; side <= 1; side += 2) {
            double offset = side * obstacle->reach - lookout->radius;
            if (may_pass(lookout, point, offset))
                propose(lookout, point, pm_scale(rest, side), offset,
                        (PmBend){end ? line->b : line->a, -lookout->sense * side * obstacle->reach,
                                 number < first_body ? number : PM_NO_WALL});
        }
    }
}

/* Cuts a line down to its part ahead of the centre and within that distance of it. */
static gboolean cut_to_half_disc(PmSegment *line, double radius)
{
    if (MAX(line->a.x, line->b.x) <= 0)
        return FALSE;
    PmVec along = pm_sub(line->b, line->a);
    double from = line->a.x < 0 ? -line->a.x / along.x : 0;
    double to = line->b.x < 0 ? -line->a.x / along.x : 1;
    if (MAX(pm_length_sq(line->a), pm_length_sq(line->b)) > radius * radius) {
        double length_sq = pm_length_sq(along), side = pm_cross(along, line->a);
        double chord_sq = radius * radius * length_sq - side * side;
        if (chord_sq <= 0)
            return FALSE;
        double foot = -pm_dot(along, line->a), half = sqrt(chord_sq);
        from = MAX(from, (foot - half) / length_sq);
        to = MIN(to, (foot + half) / length_sq);
    }
    *line = (PmSegment){pm_advance(line->a, along, from), pm_advance(line->a, along, to)};
    return from <= to;
}

/* The slopes at which the token runs into it before the stretch's end. It may graze it. */
static void cast_shadow(const PmLookout *lookout, Obstacle *obstacle)
{
    PmSegment line = obstacle->line;
    double reach = obstacle->reach - 2 * PM_TOUCH;
    double inner = obstacle->reach == lookout->radius ? 0 : obstacle->reach - lookout->radius;
    /* One that runs through the bend is not in the way of all that pass it on either side. */
    double side = pm_cross(line.a, line.b), least_sq = inner * inner + PM_TOUCH;
    if (reach <= 0 ||
        (side * side <= least_sq * pm_length_sq(pm_sub(line.b, line.a)) &&
         pm_nearest_on_segment(pm_vec(0, 0), line).distance_sq <= least_sq) ||
        !cut_to_half_disc(&line, lookout->far))
        return;
    for (int end = 0; end < 2; end++) {
        PmVec point = end ? line.b : line.a;
        double distance_sq = pm_length_sq(point);
        double from = slope_of(pass_by(point, distance_sq, reach - lookout->radius).way);
        double to = slope_of(pass_by(point, distance_sq, -reach - lookout->radius).way);
        obstacle->from = MIN(obstacle->from, from);
        obstacle->to = MAX(obstacle->to, to);
    }
}

/* Whether a part of the obstacle lies within reach of the tangent, and not past its end. */
static gboolean is_in_the_way(const PmLookout *lookout, const Obstacle *obstacle,
                              const PmTangent *tangent)
{
    PmVec way = tangent->direction;
    PmSegment line = obstacle->line;
    PmVec a = {pm_dot(way, line.a), pm_cross(way, line.a) + lookout->radius};
    PmVec b = {pm_dot(way, line.b), pm_cross(way, line.b) + lookout->radius};
    double reach = obstacle->reach - 2 * PM_TOUCH, end = tangent->length;
    if (MIN(a.y, b.y) >= reach || MAX(a.y, b.y) <= -reach)
        return FALSE;
    double first =
        a.y == b.y ? a.x : a.x + (b.x - a.x) * (CLAMP(a.y, -reach, reach) - a.y) / (b.y - a.y);
    double last =
        a.y == b.y ? b.x : b.x + (b.x - a.x) * (CLAMP(b.y, -reach, reach) - b.y) / (b.y - a.y);
    end = MIN(first, last) - end;
    return MAX(first, last) >= 0 && (end <= 0 || end * end < reach * PM_TOUCH);
}

static gboolean is_hidden(const PmLookout *lookout, const PmTangent *candidate)
{
    double slope = slope_of(candidate->direction);
    for (guint i = 0; i < lookout->obstacles.count; i++) {
        const Obstacle *obstacle = &lookout->obstacles.all[i];
        if (((obstacle->from < slope) & (slope < obstacle->to)) &&
            is_in_the_way(lookout, obstacle, candidate))
            return TRUE;
    }
    return FALSE;
}

static void keep_candidates(PmLookout *lookout)
{
    const PmTangent *last = NULL;
    for (guint i = 0; i < lookout->candidates.count; i++) {
        const PmTangent *candidate = &lookout->candidates.all[i];
        PmTangent tangent = {candidate->to, pm_unit(candidate->direction), candidate->length};
        if ((last && pm_vec_equal(last->to.centre, tangent.to.centre) &&
             last->to.radius == tangent.to.radius) ||
            (lookout->obstacles.count < TOO_MANY_TO_COMPARE && is_hidden(lookout, &tangent)))
            continue;
        last = candidate;
        tangent.direction = to_maze(lookout, tangent.direction);
        PUSH(lookout->found, tangent);
    }
}

/* Puts what is left of the beam on the stack. */
static void go_on(PmLookout *lookout, const Beam *beam)
{
    double stretch = beam->stretch * (lookout->obstacles.count < FEW ? 2 : 1);
    for (double from = -lookout->half_slope; from <= lookout->half_slope;) {
        double to = lookout->half_slope, next = INFINITY, lit = from;
        for (guint i = 0; i < lookout->obstacles.count; i++) {
            const Obstacle *obstacle = &lookout->obstacles.all[i];
            if (obstacle->from < from)
                lit = MAX(lit, obstacle->to);
            else if (obstacle->from < to && obstacle->to > obstacle->from) {
                to = obstacle->from;
                next = obstacle->to;
            }
        }
        if (lit == from)
            PUSH(lookout->beams,
                 (Beam){to_maze(lookout, pm_unit(pm_vec(1, from))),
                        to_maze(lookout, pm_unit(pm_vec(1, to))), lookout->far, stretch});
        from = lit == from ? next : lit;
    }
}

static void follow(PmLookout *lookout, Beam beam)
{
    const PmTerrain *terrain = lookout->terrain;
    PmBox box = aim(lookout, &beam);
    if (!pm_boxes_meet(box, pm_maze_bounds(terrain->maze)))
        return;
    if (lookout->far * lookout->edge.y > 1.5 * beam.stretch) {
        PUSH(lookout->beams, (Beam){beam.first, lookout->x, beam.depth, beam.stretch});
        PUSH(lookout->beams, (Beam){lookout->x, beam.last, beam.depth, beam.stretch});
        return;
    }
    gather(lookout, box);
    if (lookout->obstacles.count > MANY && beam.stretch > 2 * lookout->shortest_stretch) {
        beam.stretch /= 2;
        PUSH(lookout->beams, beam);
        return;
    }
    lookout->candidates.count = 0;
    for (guint i = 0; i < lookout->obstacles.count; i++) {
        propose_ends(lookout, &lookout->obstacles.all[i]);
        cast_shadow(lookout, &lookout->obstacles.all[i]);
    }
    for (guint i = 0; i < terrain->n_targets; i++)
        if (pm_box_contains(box, terrain->targets[i]))
            propose(lookout, to_own(lookout, terrain->targets[i]), pm_vec(0, 0), -lookout->radius,
                    (PmBend){terrain->targets[i], 0, PM_NO_WALL, i});
    keep_candidates(lookout);
    go_on(lookout, &beam);
}

const PmTangent *pm_lookout_find(PmLookout *lookout, PmBend bend, PmVec direction, double turn,
                                 guint *count)
{
    lookout->bend = bend;
    lookout->radius = fabs(bend.radius);
    lookout->sense = bend.radius > 0 ? -1 : 1;
    lookout->found.count = 0;
    guint fans = (guint)MAX(1, ceil(turn / (G_PI / 2) - 1e-6));
    PmVec step = pm_from_angle(lookout->sense * turn / fans);
    for (guint i = 0; i < fans; i++) {
        PmVec next = pm_advance(pm_scale(direction, step.x), pm_perpendicular(direction), step.y);
        PUSH(lookout->beams, (Beam){direction, next, 0, FIRST_STRETCH * lookout->shortest_stretch});
        direction = next;
    }
    while (lookout->beams.count > 0)
        follow(lookout, lookout->beams.all[--lookout->beams.count]);
    *count = lookout->found.count;
    return lookout->found.all;
}
