#include "maze/solve/bends.h"

#include "geometry/distance.h"

/* In the bend's radius: more than a drawn arc strays from the true one. */
#define SPARE_ROOM 0.025
#define SHORTEST_TURN 1e-6

typedef struct {
    const PmMaze *maze;
    PmBend bend;
    double heading;
    PmArc arc;
} Probe;

double pm_bend_turn(PmBend bend, double from, double to)
{
    if (bend.radius == 0)
        return 0;
    double turn = bend.radius > 0 ? from - to : to - from;
    while (turn < -PM_TURN_SLACK)
        turn += 2 * G_PI;
    while (turn >= 2 * G_PI - PM_TURN_SLACK)
        turn -= 2 * G_PI;
    return MAX(0, turn);
}

/* The token would lie that way from the centre; it must stop `before` that by so much. */
static void add_stop(Probe *probe, PmVec towards, double before)
{
    double heading = pm_angle(towards) - copysign(G_PI / 2, probe->bend.radius);
    double turn = pm_bend_turn(probe->bend, probe->heading, heading) - before;
    probe->arc.turn = MIN(probe->arc.turn, MAX(0, turn));
}

/* Each arc of the circle that an obstacle covers holds a point where the circle comes nearest to
 * the obstacle's centre line. An arc with free ends is blocked just if it holds such a point. */
static void add_stops_within(Probe *probe, PmSegment line, PmNearest nearest, double reach)
{
    PmVec centre = probe->bend.centre, along = pm_sub(line.b, line.a);
    double radius = fabs(probe->bend.radius);
    double foot_sq = pm_length_sq(pm_sub(pm_advance(line.a, along, nearest.free_t), centre));
    double half_chord =
        pm_vec_is_zero(along) ? 0 : sqrt(fmax(0, radius * radius - foot_sq) / pm_length_sq(along));
    const double shares[] = {0, 1, nearest.t, nearest.free_t - half_chord,
                             nearest.free_t + half_chord};
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
        PmVec towards = pm_sub(pm_advance(line.a, along, CLAMP(shares[i], 0, 1)), centre);
        double distance = pm_length(towards);
        if (distance > PM_TOUCH / 4 && fabs(distance - radius) < reach - PM_TOUCH / 2)
            add_stop(probe, towards, 0);
    }
}

static void meet(Probe *probe, PmObstacle obstacle)
{
    PmVec centre = probe->bend.centre;
    double radius = fabs(probe->bend.radius);
    double reach = probe->maze->token_radius + obstacle.half_width;
    double near = (1 + SPARE_ROOM) * radius + reach;
    if (!pm_boxes_meet(pm_segment_box(obstacle.line), pm_box_around(centre, near)))
        return;
    PmNearest nearest = pm_nearest_on_segment(centre, obstacle.line);
    if (nearest.distance_sq >= near * near)
        return;
    if (reach != radius || nearest.distance_sq > PM_TOUCH * PM_TOUCH / 16) {
        probe->arc.roomy = FALSE;
        add_stops_within(probe, obstacle.line, nearest, reach);
        return;
    }
    /* A wall from the centre covers just half the circle, and the token can run along its side. */
    const PmVec ends[] = {pm_sub(obstacle.line.a, centre), pm_sub(obstacle.line.b, centre)};
    for (int i = 0; i < 2; i++) {
        if (pm_length_sq(ends[i]) > PM_TOUCH * PM_TOUCH / 16)
            add_stop(probe, ends[i], G_PI / 2 - PM_TOUCH / pm_length(ends[i]));
    }
}

static void meet_wall(guint number, void *probe)
{
    meet(probe, pm_maze_obstacle(((Probe *)probe)->maze, number));
}

PmArc pm_bend_find_arc(const PmTerrain *terrain, PmBend bend, double heading)
{
    const PmMaze *maze = terrain->maze;
    Probe probe = {maze, bend, heading, {2 * G_PI, TRUE}};
    if (bend.radius == 0)
        return probe.arc;
    PmBox box = pm_box_around(bend.centre, (1 + SPARE_ROOM) * fabs(bend.radius) +
                                               maze->token_radius + maze->wall_width / 2);
    pm_wall_index_visit(pm_maze_index(maze), box, meet_wall, &probe);
    for (guint edge = 0; edge < PM_N_EDGES && !pm_maze_holds(maze, box); edge++)
        meet_wall(maze->walls->len + edge, &probe);
    for (guint i = 0; i < terrain->n_bodies; i++)
        meet(&probe, terrain->bodies[i]);
    return probe.arc;
}

void pm_bend_draw(const PmTerrain *terrain, PmBend bend, double heading, PmArc arc, double step,
                  GArray *route)
{
    double sense = bend.radius > 0 ? -1 : 1;
    for (double turn = step, left = arc.turn; left > SHORTEST_TURN / 100;) {
        turn = left / ceil(left / turn - 1e-9);
        PmVec direction = pm_from_angle(heading);
        PmVec from = pm_bend_point(bend, direction);
        PmVec corner = pm_advance(from, direction, fabs(bend.radius) * tan(turn / 2));
        if (!arc.roomy && turn > SHORTEST_TURN &&
            !(pm_terrain_way_is_clear(terrain, from, corner) &&
              pm_terrain_way_is_clear(
                  terrain, corner, pm_bend_point(bend, pm_from_angle(heading + sense * turn))))) {
            turn /= 2;
            continue;
        }
        g_array_append_val(route, corner);
        heading += sense * turn;
        left -= turn;
        turn = fmin(step, 2 * turn);
    }
}
