/* Scenes are drawn from whole numbers until one is friendly and has the wanted answer. A seed must
 * keep its problems for ever, so neither the rolls nor their order may change. */
#include "lab/practice.h"

#include "base/random.h"
#include "geometry/distance.h"

#include <glib/gi18n.h>

/* Shapes further apart or deeper in than this would need no working. */
#define CLOSE_CALL 2.5

enum { N_STATES = 3, DECK = 2 * N_STATES };

typedef struct {
    const char *lesson;
    /* Returns whether the numbers are friendly. `slanted` asks for the harder sort of problem. */
    gboolean (*draw)(PmRandom *random, gboolean slanted, PmScene *scene);
} Kind;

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

static gboolean draw_boxes(PmRandom *random, gboolean slanted, PmScene *scene)
{
    for (int which = 0; which < PM_N_SHAPES; which++)
        scene->shapes[which] = pm_shape_box(roll_box(random));
    return TRUE;
}

static gboolean draw_circles(PmRandom *random, gboolean slanted, PmScene *scene)
{
    for (int which = 0; which < PM_N_SHAPES; which++)
        scene->shapes[which] = roll_circle(random, 1, 5);
    PmVec between = pm_sub(scene->shapes[PM_BLUE].corners[0], scene->shapes[PM_GREEN].corners[0]);
    return is_slanted(between) == slanted && is_whole(pm_length(between)) &&
           pm_length(between) >= 3;
}

static gboolean draw_circle_wall(PmRandom *random, gboolean slanted, PmScene *scene)
{
    scene->shapes[PM_GREEN] = roll_circle(random, 2, 5);
    PmSegment wall;
    wall.a = roll_place(random, 1);
    wall.b = roll_place(random, 1);
    scene->shapes[PM_BLUE] = pm_shape_segment(wall);
    PmVec along = pm_sub(wall.b, wall.a);
    PmNearest nearest = pm_nearest_on_segment(scene->shapes[PM_GREEN].corners[0], wall);
    return is_slanted(along) == slanted && pm_length(along) >= 4 && pm_length(along) <= 10 &&
           is_whole(4 * nearest.free_t) && nearest.free_t != 0 && nearest.free_t != 1 &&
           is_on_grid(nearest.point) && nearest.distance_sq >= 2;
}

static gboolean draw_circle_box(PmRandom *random, gboolean slanted, PmScene *scene)
{
    scene->shapes[PM_GREEN] = roll_circle(random, 2, 5);
    PmBox box = roll_box(random);
    scene->shapes[PM_BLUE] = pm_shape_box(box);
    PmVec centre = scene->shapes[PM_GREEN].corners[0];
    PmVec between = pm_sub(centre, pm_box_clamp(box, centre));
    return is_slanted(between) == slanted && pm_length_sq(between) >= 2;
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
static gboolean draw_polygons(PmRandom *random, gboolean slanted, PmScene *scene)
{
    static const PmVec legs[] = {{3, 4}, {4, 3}, {6, 8}, {8, 6}};
    PmBox around = roll_bounds(random, legs[pm_random_below(random, G_N_ELEMENTS(legs))]);
    scene->shapes[PM_GREEN] = polygon_from_box(around, roll(random, 0, 3), 3);
    scene->shapes[PM_BLUE] = polygon_from_box(roll_box(random), 0, 4);
    PmContact contact = pm_collide(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE]);
    if (!slanted)
        return !is_slanted(contact.normal);
    return is_slanted(contact.normal) &&
           pm_boxes_meet(around, pm_shape_bounds(&scene->shapes[PM_BLUE]));
}

/* The circle makes for the side of a level or upright wall. */
static gboolean draw_moving(PmRandom *random, gboolean slanted, PmScene *scene)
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
    if (is_slanted(scene->move) != slanted || pm_length(scene->move) < 5 ||
        pm_nearest_on_segment(start, wall).distance_sq <=
            pm_nearest_on_segment(pm_advance(start, scene->move, 0.01), wall).distance_sq)
        return FALSE;
    PmImpact impact = pm_collide_moving(circle, &scene->shapes[PM_BLUE], scene->move);
    return !impact.hit || (impact.time > 0 && is_whole(4 * impact.time) &&
                           is_on_grid(pm_scale(scene->move, impact.time)));
}

/* A moving circle touches when it just reaches the wall, and overlaps when it would go further. */
static gboolean has_answer(const PmScene *scene, PmContactState wanted)
{
    PmShape green = scene->shapes[PM_GREEN];
    PmImpact impact = pm_collide_moving(&green, &scene->shapes[PM_BLUE], scene->move);
    if (pm_lesson_has(scene->lesson, &pm_move_parameter) && impact.hit &&
        impact.time < 1 - PM_TOUCH)
        return wanted == PM_OVERLAPPING;
    pm_shape_move(&green, scene->move);
    PmContact contact = pm_collide(&green, &scene->shapes[PM_BLUE]);
    return contact.state == wanted && fabs(contact.distance) <= CLOSE_CALL;
}

static const Kind kinds[] = {
    {"boxes", draw_boxes},           {"circles", draw_circles},   {"circle-wall", draw_circle_wall},
    {"circle-box", draw_circle_box}, {"polygons", draw_polygons}, {"moving", draw_moving},
};

static const Kind *find_kind(const PmLesson *lesson)
{
    for (gsize i = 0; lesson && i < G_N_ELEMENTS(kinds); i++)
        if (g_str_equal(kinds[i].lesson, lesson->id))
            return &kinds[i];
    return NULL;
}

gboolean pm_practice_suits(const PmLesson *lesson)
{
    return find_kind(lesson) != NULL;
}

static void deal(PmRandom *random, PmContactState deck[DECK])
{
    for (int i = 0; i < DECK; i++) {
        int place = roll(random, 0, i);
        deck[i] = deck[place];
        deck[place] = (PmContactState)(i % N_STATES);
    }
}

static gboolean repeats(const PmScene *scenes, int number)
{
    for (int i = 0; i < number; i++)
        if (pm_scene_equal(&scenes[i], &scenes[number]))
            return TRUE;
    return FALSE;
}

PmScene *pm_practice_scenes(const PmLesson *lesson, int count, guint64 seed)
{
    g_return_val_if_fail(count >= 1 && count <= PM_MOST_PROBLEMS, NULL);

    PmRandom random = pm_random_seeded(seed);
    PmScene *scenes = g_new(PmScene, count);
    PmContactState deck[DECK] = {PM_APART};
    const Kind *only = find_kind(lesson);
    for (int i = 0; i < count; i++) {
        const Kind *kind = only ? only : &kinds[i % G_N_ELEMENTS(kinds)];
        if (i % DECK == 0)
            deal(&random, deck);
        gboolean slanted = roll(&random, 0, 2) > 0;
        scenes[i] = pm_scene_new(pm_lesson_find(kind->lesson));
        scenes[i].stage = PM_PRACTICE_STAGE;
        gboolean found = FALSE;
        while (!found)
            found = kind->draw(&random, slanted, &scenes[i]) &&
                    has_answer(&scenes[i], deck[i % DECK]) && !repeats(scenes, i);
    }
    return scenes;
}

static char *list_places(const PmVec *places, int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s(%d,\u00a0%d)", i > 0 ? ", " : "", (int)places[i].x,
                               (int)places[i].y);
    g_string_replace(text, "-", "−", 0);
    return g_string_free(text, FALSE);
}

static char *describe(const PmShape *shape, gboolean green)
{
    g_autofree char *first = list_places(shape->corners, 1);
    g_autofree char *last = list_places(&shape->corners[shape->count - 1], 1);
    g_autofree char *all = list_places(shape->corners, shape->count);
    PmBox box = pm_shape_bounds(shape);
    switch (shape->kind) {
    case PM_SHAPE_CIRCLE:
        return g_strdup_printf(green ? _("A green circle has its centre at %s and a radius of %d.")
                                     : _("A blue circle has its centre at %s and a radius of %d."),
                               first, (int)shape->radius);
    case PM_SHAPE_SEGMENT:
        return g_strdup_printf(_("A wall runs from %s to %s."), first, last);
    case PM_SHAPE_BOX:
        return g_strdup_printf(green ? _("A green box starts at %s and is %d wide and %d high.")
                                     : _("A blue box starts at %s and is %d wide and %d high."),
                               first, (int)(box.max.x - box.min.x), (int)(box.max.y - box.min.y));
    default:
        return g_strdup_printf(green ? _("A green polygon has the corners %s.")
                                     : _("A blue polygon has the corners %s."),
                               all);
    }
}

char *pm_practice_question(const PmScene *scene)
{
    g_autofree char *green = describe(&scene->shapes[PM_GREEN], TRUE);
    g_autofree char *blue = describe(&scene->shapes[PM_BLUE], FALSE);
    g_autofree char *move = list_places(&scene->move, 1);
    g_autofree char *question =
        pm_lesson_has(scene->lesson, &pm_move_parameter)
            ? g_strdup_printf(_("The circle moves by %s as t goes from 0 to 1. Does it hit the "
                                "wall? If so, at what t, and how does it slide on?"),
                              move)
            : g_strdup(_("Are they apart, touching or overlapping?"));
    return g_strjoin(" ", green, blue, question, NULL);
}
