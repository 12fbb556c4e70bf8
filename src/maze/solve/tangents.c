#include "maze/solve/tangents.h"

#include "geometry/distance.h"

/* Looking outwards, ever farther, until every heading is known to end at some wall keeps the work
 * for a bend in a maze small, however large the maze is. */
enum { HEADINGS = 128 };
#define HEADINGS_A_RADIAN (HEADINGS / (2 * G_PI))
#define ANGLE_SLACK 1e-9

typedef struct {
    const PmMaze *maze;
    PmBend bend;
    double reach;          /* R */
    double free[HEADINGS]; /* no tangent with such a heading is longer than this */
} Survey;

double pm_bend_turn(PmBend bend, double from, double to)
{
    if (bend.radius == 0)
        return 0;
    double turn = fmod((bend.radius > 0 ? from - to : to - from) + ANGLE_SLACK, 2 * G_PI);
    return fmax(0, (turn < 0 ? turn + 2 * G_PI : turn) - ANGLE_SLACK);
}

static void shade(Survey *survey, double from, double to, double length)
{
    int last = (int)floor((to - ANGLE_SLACK) * HEADINGS_A_RADIAN);
    for (int i = (int)ceil((from + ANGLE_SLACK) * HEADINGS_A_RADIAN); i < last; i++) {
        double *free = &survey->free[(guint)i % HEADINGS];
        *free = MIN(*free, length);
    }
}

static void shade_obstacle(Survey *survey, PmObstacle obstacle, PmBox box)
{
    PmVec centre = survey->bend.centre;
    /* A wall that runs through a wide bend doesn't stop the tangents from its far side. */
    double radius = fabs(survey->bend.radius);
    if (!pm_segment_clip(&obstacle.line, box) ||
        pm_nearest_on_segment(centre, obstacle.line).distance_sq <
            (radius > survey->reach ? radius * radius : PM_TOUCH))
        return;
    double reach = survey->maze->token_radius + obstacle.half_width - PM_TOUCH;
    PmVec ends[] = {pm_sub(obstacle.line.a, centre), pm_sub(obstacle.line.b, centre)};
    double bearings[] = {pm_angle(ends[0]), pm_angle(ends[1])};
    bearings[1] = bearings[0] + remainder(bearings[1] - bearings[0], 2 * G_PI);
    double from = INFINITY;
    double to = -INFINITY;
    double farthest = 0;
    for (int i = 0; i < 2; i++) {
        double distance = pm_length(ends[i]);
        double low = (survey->bend.radius - reach) / distance;
        double high = (survey->bend.radius + reach) / distance;
        if (low >= 1 || high <= -1)
            return;
        from = fmin(from, bearings[i] - asin(fmin(high, 1)));
        to = fmax(to, bearings[i] - asin(fmax(low, -1)));
        farthest = fmax(farthest, distance);
    }
    shade(survey, from, to, farthest);
}

static void add_stop(Survey *survey, PmVec towards, double half_angle, GArray *stops)
{
    double heading = pm_angle(towards) - copysign(G_PI / 2, survey->bend.radius);
    g_array_append_val(stops, heading);
    shade(survey, heading - half_angle + 1e-3, heading + half_angle - 1e-3, -1);
}

/* An obstacle that reaches into the bend's circle covers one arc of it, around the direction of
 * its nearest point. An arc with free ends is therefore blocked just if it holds that direction. */
static void find_stops(Survey *survey, PmObstacle obstacle, GArray *stops)
{
    PmVec centre = survey->bend.centre;
    PmVec towards = pm_sub(pm_nearest_on_segment(centre, obstacle.line).point, centre);
    double distance = pm_length(towards);
    if (distance >= survey->reach + survey->maze->token_radius + obstacle.half_width - PM_TOUCH / 2)
        return;
    if (distance > PM_TOUCH / 4) {
        add_stop(survey, towards,
                 obstacle.half_width > 0 ? acos(distance / (2 * survey->reach)) : 0, stops);
        return;
    }
    if (pm_distance(centre, obstacle.line.a) > PM_TOUCH / 4)
        add_stop(survey, pm_sub(obstacle.line.a, centre), G_PI / 3, stops);
    if (pm_distance(centre, obstacle.line.b) > PM_TOUCH / 4)
        add_stop(survey, pm_sub(obstacle.line.b, centre), G_PI / 3, stops);
}

/* For a bend and an obstacle of unlike size. Each arc that is covered holds a point where the
 * circle comes nearest to the obstacle's centre line. */
static void find_any_stops(Survey *survey, PmObstacle obstacle, GArray *stops)
{
    PmVec centre = survey->bend.centre;
    double radius = fabs(survey->bend.radius);
    double reach = survey->maze->token_radius + obstacle.half_width;
    PmNearest nearest = pm_nearest_on_segment(centre, obstacle.line);
    if (nearest.distance_sq >= (radius + reach) * (radius + reach))
        return;
    PmVec along = pm_sub(obstacle.line.b, obstacle.line.a);
    double foot_sq =
        pm_length_sq(pm_sub(pm_advance(obstacle.line.a, along, nearest.free_t), centre));
    double half_chord =
        pm_vec_is_zero(along) ? 0 : sqrt(fmax(0, radius * radius - foot_sq) / pm_length_sq(along));
    const double shares[] = {0, 1, nearest.t, nearest.free_t - half_chord,
                             nearest.free_t + half_chord};
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
        PmVec towards = pm_sub(pm_advance(obstacle.line.a, along, CLAMP(shares[i], 0, 1)), centre);
        double distance = pm_length(towards);
        if (distance > PM_TOUCH / 4 && fabs(distance - radius) < reach - PM_TOUCH / 2)
            add_stop(survey, towards, 0, stops);
    }
}

static void add_tangent(const Survey *survey, PmBend to, double horizon, GArray *tangents)
{
    PmVec between = pm_sub(to.centre, survey->bend.centre);
    double distance_sq = pm_length_sq(between);
    double shift = survey->bend.radius - to.radius;
    if (distance_sq == 0 || distance_sq > horizon * horizon ||
        sqrt(distance_sq) < fabs(shift) - PM_TOUCH)
        return;
    PmTangent tangent = {to, .length = sqrt(fmax(0, distance_sq - shift * shift))};
    tangent.direction =
        pm_unit(pm_advance(pm_scale(between, tangent.length), pm_perpendicular(between), -shift));
    tangent.heading = pm_angle(tangent.direction);
    if (tangent.length <=
        survey->free[(guint)(int)floor(tangent.heading * HEADINGS_A_RADIAN) % HEADINGS])
        g_array_append_val(tangents, tangent);
}

/* The farthest that the centre of a bend in sight can be. */
static double horizon(const Survey *survey)
{
    double longest = 0;
    for (int i = 0; i < HEADINGS; i++)
        longest = MAX(longest, survey->free[i]);
    return hypot(longest, survey->reach + fmax(survey->reach, fabs(survey->bend.radius))) +
           PM_TOUCH;
}

static void add_bends_of(const Survey *survey, PmObstacle body, double horizon, GArray *tangents)
{
    double reach = survey->maze->token_radius + body.half_width;
    for (guint i = 0; i < (pm_vec_equal(body.line.a, body.line.b) ? 2 : 4); i++)
        add_tangent(survey, (PmBend){i & 2 ? body.line.a : body.line.b, i & 1 ? reach : -reach},
                    horizon + reach, tangents);
}

void pm_bend_survey(const PmTerrain *terrain, PmBend bend, GArray *tangents, GArray *stops)
{
    const PmMaze *maze = terrain->maze;
    Survey survey = {maze, bend, maze->token_radius + maze->wall_width / 2};
    for (int i = 0; i < HEADINGS; i++)
        survey.free[i] = hypot(maze->width, maze->height);

    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));
    for (int round = 0;; round++) {
        double radius = ldexp(5 * fmax(survey.reach, fabs(bend.radius)), round);
        PmBox box = pm_box_around(bend.centre, radius);
        pm_wall_index_query(pm_maze_index(maze), pm_maze_walls(maze), box, near);
        if (round > 0 && horizon(&survey) <= radius)
            break;
        for (guint i = 0; i < near->len + PM_N_EDGES; i++) {
            PmObstacle obstacle =
                pm_maze_obstacle(maze, i < near->len ? g_array_index(near, guint, i)
                                                     : maze->walls->len + i - near->len);
            if (round == 0 && fabs(bend.radius) == survey.reach)
                find_stops(&survey, obstacle, stops);
            else if (round == 0 && bend.radius != 0)
                find_any_stops(&survey, obstacle, stops);
            shade_obstacle(&survey, obstacle, box);
        }
        for (guint i = 0; i < terrain->n_bodies; i++)
            if (pm_boxes_meet(box, pm_segment_box(terrain->bodies[i].line)))
                shade_obstacle(&survey, terrain->bodies[i], box);
        if (horizon(&survey) <= radius)
            break;
    }

    double farthest = horizon(&survey);
    for (guint i = 0; i < 4 * near->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[g_array_index(near, guint, i / 4)];
        add_tangent(&survey,
                    (PmBend){i & 1 ? wall.a : wall.b, i & 2 ? survey.reach : -survey.reach},
                    farthest, tangents);
    }
    for (guint i = 0; i < terrain->n_bodies; i++) {
        if (bend.radius != 0)
            find_any_stops(&survey, terrain->bodies[i], stops);
        add_bends_of(&survey, terrain->bodies[i], farthest, tangents);
    }
    for (guint i = 0; i < terrain->n_targets; i++)
        add_tangent(&survey, (PmBend){terrain->targets[i], 0}, farthest, tangents);
}
