#include "lab/problems.h"

#include "geometry/distance.h"
#include "lab/crossing.h"

static int roll(PmRandom *random, int least, int most)
{
    return least + (int)pm_random_below(random, (guint32)(most - least + 1));
}

/* One roll a statement, as compilers differ in the order in which they work out arguments. */
static PmVec roll_within(PmRandom *random, PmBox box)
{
    int x = roll(random, (int)box.min.x, (int)box.max.x);
    int y = roll(random, (int)box.min.y, (int)box.max.y);
    return pm_vec(x, y);
}

static PmVec roll_place(PmRandom *random, double margin)
{
    return roll_within(random, pm_box_grow(PM_PRACTICE_STAGE, -margin));
}

static PmBox roll_bounds(PmRandom *random, PmVec size)
{
    PmVec corner = roll_within(random, (PmBox){{1, 1}, pm_sub(PM_PRACTICE_STAGE.max, size)});
    return (PmBox){corner, pm_add(corner, size)};
}

static PmBox roll_box(PmRandom *random)
{
    return roll_bounds(random, roll_within(random, (PmBox){{3, 3}, {7, 6}}));
}

static PmShape roll_circle(PmRandom *random, int least, int most)
{
    int radius = roll(random, least, most);
    return pm_shape_circle(roll_place(random, radius), radius);
}

static gboolean is_whole(double value)
{
    return fabs(value - round(value)) < PM_TOUCH;
}

static gboolean is_on_grid(PmVec place)
{
    return is_whole(place.x) && is_whole(place.y);
}

static gboolean is_slanted(PmVec direction)
{
    return direction.x != 0 && direction.y != 0;
}

/* At the hard level, by half a square or none each way. */
static void nudge(PmRandom *random, PmWish wish, PmShape *shape)
{
    if (wish.level == PM_PRACTICE_HARD)
        pm_shape_move(shape, pm_scale(roll_within(random, (PmBox){{-1, -1}, {0, 0}}), 0.5));
}

static gboolean draw_boxes(PmRandom *random, PmWish wish, PmScene *scene)
{
    for (int which = 0; which < PM_N_SHAPES; which++)
        scene->shapes[which] = pm_shape_box(roll_box(random));
    nudge(random, wish, &scene->shapes[PM_BLUE]);
    return TRUE;
}

static gboolean draw_circles(PmRandom *random, PmWish wish, PmScene *scene)
{
    for (int which = 0; which < PM_N_SHAPES; which++)
        scene->shapes[which] = roll_circle(random, 1, 5);
    nudge(random, wish, &scene->shapes[PM_BLUE]);
    if (wish.level == PM_PRACTICE_HARD)
        scene->shapes[PM_BLUE].radius -= 0.5 * roll(random, 0, 1);
    PmVec between = pm_sub(scene->shapes[PM_BLUE].corners[0], scene->shapes[PM_GREEN].corners[0]);
    /* Comparing squares needs no whole distance. Circles that touch have one all the same, and so
     * few slanted triangles fit that level ones must help out. */
    gboolean original = wish.level == PM_PRACTICE_ORIGINAL;
    gboolean any_way = !original && wish.wanted == PM_TOUCHING;
    return (is_slanted(between) == wish.slanted || any_way) && pm_length(between) >= 3 &&
           (!original || is_whole(pm_length(between)));
}

static gboolean draw_circle_wall(PmRandom *random, PmWish wish, PmScene *scene)
{
    scene->shapes[PM_GREEN] = roll_circle(random, 2, 5);
    PmSegment wall;
    wall.a = roll_place(random, 1);
    wall.b = roll_place(random, 1);
    scene->shapes[PM_BLUE] = pm_shape_segment(wall);
    PmVec along = pm_sub(wall.b, wall.a);
    PmNearest nearest = pm_nearest_on_segment(scene->shapes[PM_GREEN].corners[0], wall);
    return is_slanted(along) == wish.slanted && pm_length(along) >= 4 && pm_length(along) <= 10 &&
           is_whole((wish.level == PM_PRACTICE_HARD ? 20 : 4) * nearest.free_t) &&
           nearest.free_t != 0 && nearest.free_t != 1 &&
           is_on_grid(pm_scale(nearest.point, wish.level == PM_PRACTICE_HARD ? 10 : 1)) &&
           nearest.distance_sq >= 2;
}

static gboolean draw_circle_box(PmRandom *random, PmWish wish, PmScene *scene)
{
    scene->shapes[PM_GREEN] = roll_circle(random, 2, 5);
    PmBox box = roll_box(random);
    scene->shapes[PM_BLUE] = pm_shape_box(box);
    PmVec centre = scene->shapes[PM_GREEN].corners[0];
    PmVec between = pm_sub(centre, pm_box_clamp(box, centre));
    return is_slanted(between) == wish.slanted && pm_length_sq(between) >= 2;
}

static PmShape polygon_from_box(PmBox box, int first, int count)
{
    PmShape shape = pm_shape_box(box);
    PmVec corners[4];
    for (int i = 0; i < count; i++)
        corners[i] = shape.corners[(first + i) % 4];
    pm_shape_polygon(&shape, corners, count);
    return shape;
}

/* The triangle's sides are as 3, 4 and 5, so every axis has a plain decimal direction. */
static gboolean draw_polygons(PmRandom *random, PmWish wish, PmScene *scene)
{
    static const PmVec legs[] = {{3, 4}, {4, 3}, {6, 8}, {8, 6}};
    PmBox around = roll_bounds(random, legs[pm_random_below(random, G_N_ELEMENTS(legs))]);
    scene->shapes[PM_GREEN] = polygon_from_box(around, roll(random, 0, 3), 3);
    scene->shapes[PM_BLUE] = polygon_from_box(roll_box(random), 0, 4);
    PmContact contact = pm_collide(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE]);
    if (!wish.slanted)
        return !is_slanted(contact.normal);
    return is_slanted(contact.normal) &&
           pm_boxes_meet(around, pm_shape_bounds(&scene->shapes[PM_BLUE]));
}

/* The circle makes for the side of a level or upright wall. */
static gboolean draw_moving(PmRandom *random, PmWish wish, PmScene *scene)
{
    PmShape *circle = &scene->shapes[PM_GREEN];
    *circle = roll_circle(random, 1, 2);
    PmVec start = circle->corners[0];
    PmVec end = roll_place(random, circle->radius);
    PmVec place = roll_place(random, 2);
    PmSegment wall = roll(random, 0, 1)
                         ? (PmSegment){{place.x, 1}, {place.x, PM_PRACTICE_STAGE.max.y - 1}}
                         : (PmSegment){{1, place.y}, {PM_PRACTICE_STAGE.max.x - 1, place.y}};
    scene->shapes[PM_BLUE] = pm_shape_segment(wall);
    scene->move = pm_sub(end, start);
    if (is_slanted(scene->move) != wish.slanted || pm_length(scene->move) < 5 ||
        pm_nearest_on_segment(start, wall).distance_sq <=
            pm_nearest_on_segment(pm_advance(start, scene->move, 0.01), wall).distance_sq)
        return FALSE;
    PmImpact impact = pm_collide_moving(circle, &scene->shapes[PM_BLUE], scene->move);
    return !impact.hit || (impact.time > 0 && is_whole(4 * impact.time) &&
                           is_on_grid(pm_scale(scene->move, impact.time)));
}

static gboolean draw_point_in_shape(PmRandom *random, PmWish wish, PmScene *scene)
{
    PmVec corners[4];
    int count = wish.level == PM_PRACTICE_HARD ? 4 : 3;
    for (int i = 0; i < count; i++)
        corners[i] = roll_place(random, 1);
    PmShape *polygon = &scene->shapes[PM_BLUE];
    if (wish.slanted) {
        if (pm_shape_polygon(polygon, corners, count) != PM_POLYGON_OK)
            return FALSE;
    } else {
        PmBox around = roll_box(random);
        *polygon = polygon_from_box(around, roll(random, 0, 3), 3);
    }
    PmVec point = roll_within(random, pm_shape_bounds(polygon));
    scene->shapes[PM_GREEN] = pm_shape_point(point);
    for (int i = 0; i < polygon->count; i++)
        if (pm_distance(polygon->corners[i], point) < 2 ||
            pm_nearest_on_segment(pm_shape_centre(polygon), pm_shape_edge(polygon, i)).distance_sq <
                0.5)
            return FALSE;
    return TRUE;
}

static PmSegment roll_segment(PmRandom *random)
{
    PmVec start = roll_place(random, 1);
    return (PmSegment){start, roll_place(random, 1)};
}

/* Whether the lines cross at plain shares of both. */
static gboolean cross_plainly(PmWish wish, PmVec start, PmVec along, PmSegment second,
                              PmCrossing *crossing)
{
    double parts = wish.level == PM_PRACTICE_HARD ? 20 : 4;
    *crossing = pm_crossing_of(start, along, second);
    return !crossing->parallel && is_whole(parts * crossing->t) && is_whole(parts * crossing->u) &&
           pm_length(crossing->b) >= 4 && is_slanted(crossing->b) == wish.slanted;
}

static gboolean draw_segments(PmRandom *random, PmWish wish, PmScene *scene)
{
    PmSegment first = roll_segment(random);
    PmSegment second = roll_segment(random);
    PmCrossing crossing;
    scene->shapes[PM_GREEN] = pm_shape_segment(first);
    scene->shapes[PM_BLUE] = pm_shape_segment(second);
    return pm_distance(first.a, first.b) >= 4 &&
           cross_plainly(wish, first.a, pm_sub(first.b, first.a), second, &crossing) &&
           crossing.t != 0 && crossing.u != 0 && crossing.u != 1;
}

static const PmParameter *parameter_of(const PmScene *scene, const char *key)
{
    int number = 0;
    while (!g_str_equal(pm_lesson_parameter(scene->lesson, number)->key, key))
        number++;
    return pm_lesson_parameter(scene->lesson, number);
}

static void roll_restitution(PmRandom *random, PmWish wish, PmScene *scene)
{
    int quarters = wish.level == PM_PRACTICE_EASY   ? 4
                   : wish.level == PM_PRACTICE_HARD ? roll(random, 1, 3)
                                                    : 2 * roll(random, 1, 2);
    pm_scene_set_number(scene, parameter_of(scene, "Restitution"), quarters / 4.0);
}

static gboolean draw_bounce(PmRandom *random, PmWish wish, PmScene *scene)
{
    roll_restitution(random, wish, scene);
    return draw_moving(random, wish, scene);
}

/* They meet after one second: head on, or along a line as of 3, 4 and 5. */
static gboolean draw_balls(PmRandom *random, PmWish wish, PmScene *scene)
{
    static const PmVec slants[] = {{3, 4}, {4, 3}, {3, -4}, {4, -3}};
    PmVec between = wish.slanted ? slants[roll(random, 0, 3)] : pm_vec(roll(random, 3, 5), 0);
    PmVec contact = roll_place(random, 2);
    int radius = roll(random, 1, 2);
    PmVec velocities[PM_N_SHAPES];
    for (int i = 0; i < PM_N_SHAPES; i++) {
        velocities[i] =
            roll_within(random, (PmBox){{-3, wish.slanted ? -2 : 0}, {4, wish.slanted ? 2 : 0}});
        scene->shapes[i] = pm_shape_circle(pm_sub(pm_advance(contact, between, i), velocities[i]),
                                           i ? pm_length(between) - radius : radius);
        pm_scene_set_arrow(scene, parameter_of(scene, i ? "VelocityB" : "VelocityA"),
                           velocities[i]);
        if (!pm_box_contains(pm_box_grow(PM_PRACTICE_STAGE, -scene->shapes[i].radius),
                             scene->shapes[i].corners[0]))
            return FALSE;
    }
    int mass = roll(random, 1, 4);
    int other = roll(random, 1, 4);
    pm_scene_set_number(scene, parameter_of(scene, "MassA"), mass);
    pm_scene_set_number(scene, parameter_of(scene, "MassB"), other);
    roll_restitution(random, wish, scene);
    double closing = pm_dot(pm_sub(velocities[0], velocities[1]), pm_unit(between));
    return closing >= 2 && is_whole(closing) && is_whole(closing / (mass + other));
}

static gboolean draw_rays(PmRandom *random, PmWish wish, PmScene *scene)
{
    PmVec eye = roll_place(random, 1);
    PmVec look = roll_within(random, (PmBox){{-2, -2}, {2, 2}});
    double column = 0.5 * roll(random, -2, 2);
    PmSegment wall = roll_segment(random);
    scene->shapes[PM_GREEN] = pm_shape_point(eye);
    scene->shapes[PM_BLUE] = pm_shape_segment(wall);
    pm_scene_set_arrow(scene, parameter_of(scene, "Look"), look);
    pm_scene_set_number(scene, parameter_of(scene, "Column"), column);
    PmCrossing crossing;
    return pm_length(look) >= 2 &&
           cross_plainly(wish, eye, pm_advance(look, pm_perpendicular(look), column), wall,
                         &crossing) &&
           crossing.t >= 1 && crossing.t <= 5 && is_whole(100 / crossing.t) &&
           fabs(crossing.u - 0.5) <= 1 &&
           pm_share_is_within(crossing.u, crossing.b) == (wish.wanted != PM_APART);
}

/* A moving circle touches when it just reaches the wall, and overlaps when it would go further. */
static gboolean has_answer(const PmScene *scene, PmWish wish)
{
    PmShape green = scene->shapes[PM_GREEN];
    PmImpact impact = pm_collide_moving(&green, &scene->shapes[PM_BLUE], scene->move);
    if (pm_lesson_has(scene->lesson, &pm_move_parameter) && impact.hit &&
        impact.time < 1 - PM_TOUCH)
        return wish.wanted == PM_OVERLAPPING;
    if (pm_lesson_has(scene->lesson, &pm_move_parameter))
        pm_shape_move(&green, scene->move);
    PmContact contact = pm_collide(&green, &scene->shapes[PM_BLUE]);
    return contact.state == wish.wanted && fabs(contact.distance) <= wish.close_call;
}

const PmProblemKind pm_problem_kinds[] = {
    {"boxes", draw_boxes, has_answer},
    {"circles", draw_circles, has_answer},
    {"circle-wall", draw_circle_wall, has_answer},
    {"circle-box", draw_circle_box, has_answer},
    {"polygons", draw_polygons, has_answer},
    {"moving", draw_moving, has_answer},
    {"bounce", draw_bounce, has_answer},
    {"balls", draw_balls},
    {"point-in-shape", draw_point_in_shape, has_answer},
    {"segments", draw_segments, has_answer},
    {"rays", draw_rays},
    {NULL},
};
