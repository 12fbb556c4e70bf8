#include "base/random.h"
#include "geometry/collide.h"
#include "lab/shape-text.h"

static PmShape parse(const char *text)
{
    PmShape shape;
    g_assert_true(pm_shape_parse(text, &shape, NULL));
    return shape;
}

/* Small whole numbers, so that ties, equal centres and sizes of zero are common. */
static double pick(PmRandom *random, gboolean whole)
{
    return whole ? pm_random_below(random, 7) : pm_random_range(random, 0, 7);
}

static PmShape random_shape(PmRandom *random, PmShapeKind kind, gboolean whole)
{
    double n[4];
    for (int i = 0; i < 4; i++)
        n[i] = pick(random, whole);
    PmVec at = {n[0], n[1]};
    PmShape shape = pm_shape_regular(at, 1 + n[2] / 2, 3 + (int)n[3], n[3]);
    if (kind == PM_SHAPE_POINT)
        shape = pm_shape_point(at);
    if (kind == PM_SHAPE_SEGMENT)
        shape = pm_shape_segment((PmSegment){at, {n[2], n[3]}});
    if (kind == PM_SHAPE_BOX)
        shape = pm_shape_box((PmBox){at, {at.x + n[2], at.y + n[3]}});
    if (kind == PM_SHAPE_CIRCLE)
        shape = pm_shape_circle(at, n[2] / 2);
    return shape;
}

static double separation_along(const PmShape *a, const PmShape *b, PmVec direction)
{
    double least = INFINITY;
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            least = MIN(least, pm_dot(pm_sub(a->corners[i], b->corners[j]), direction));
    return least - a->radius - b->radius;
}

/* The independent method: the signed distance of convex shapes is their greatest separation over
 * all directions, which is searched for here by brute force and then refined. */
static double signed_distance(const PmShape *a, const PmShape *b)
{
    enum { SECTORS = 360 };
    double best = -INFINITY;
    double values[SECTORS];
    for (int i = 0; i < SECTORS; i++)
        values[i] = separation_along(a, b, pm_from_angle(i * 2 * G_PI / SECTORS));
    for (int i = 0; i < SECTORS; i++) {
        best = MAX(best, values[i]);
        if (values[i] <= values[(i + 1) % SECTORS] ||
            values[i] < values[(i + SECTORS - 1) % SECTORS])
            continue;
        double angle = i * 2 * G_PI / SECTORS;
        for (int halving = 0; halving < 40; halving++) {
            double step = ldexp(G_PI / SECTORS, -halving);
            double before = separation_along(a, b, pm_from_angle(angle - step));
            double here = separation_along(a, b, pm_from_angle(angle));
            double after = separation_along(a, b, pm_from_angle(angle + step));
            angle += here >= MAX(before, after) ? 0 : after > before ? step : -step;
            best = MAX(best, here);
        }
    }
    return best;
}

static double distance_at(const PmShape *a, const PmShape *b, PmVec move, double time)
{
    PmShape moved = *a;
    pm_shape_move(&moved, pm_scale(move, time));
    return pm_collide(&moved, b).distance;
}

static void check_moving(const PmShape *a, const PmShape *b, PmVec move)
{
    PmImpact impact = pm_collide_moving(a, b, move);
    PmImpact mirrored = pm_collide_moving(b, a, pm_scale(move, -1));
    g_assert_cmpint(impact.hit, ==, mirrored.hit);
    g_assert_cmpfloat_with_epsilon(impact.time, mirrored.time, 1e-9);
    if (impact.hit)
        g_assert_cmpfloat(distance_at(a, b, move, impact.time), <, 2 * PM_TOUCH);
    if (impact.time == 0)
        return;
    /* The distance is convex in time, so this finds its least value before the contact. */
    double low = 0;
    double high = impact.hit ? impact.time * (1 - 1e-2) : 1;
    for (int i = 0; i < 60; i++) {
        double third = (high - low) / 3;
        if (distance_at(a, b, move, low + third) <= distance_at(a, b, move, high - third))
            high -= third;
        else
            low += third;
    }
    g_assert_cmpfloat(distance_at(a, b, move, low), >, 0);
}

static void test_every_pair_agrees_with_a_search_over_directions(void)
{
    PmRandom random = pm_random_seeded(4);
    int seen[3] = {0};
    for (int i = 0; i < 25 * 160; i++) {
        gboolean whole = i / 25 % 2 == 0;
        PmShape a = random_shape(&random, i % 5, whole);
        PmShape b = random_shape(&random, i / 5 % 5, whole);
        PmContact contact = pm_collide(&a, &b);
        g_assert_cmpfloat_with_epsilon(contact.distance, signed_distance(&a, &b), 1e-6);
        g_assert_cmpfloat_with_epsilon(contact.distance, pm_collide(&b, &a).distance, 1e-9);
        g_assert_cmpfloat_with_epsilon(separation_along(&a, &b, contact.normal), contact.distance,
                                       1e-6);
        seen[contact.state]++;
        double dx = 2 * pick(&random, whole) - 6;
        check_moving(&a, &b, pm_vec(dx, 2 * pick(&random, whole) - 6));
    }
    g_assert_cmpint(MIN(seen[PM_APART], MIN(seen[PM_TOUCHING], seen[PM_OVERLAPPING])), >, 100);
}

static void test_worked_examples(void)
{
    const struct {
        const char *first, *second;
        PmVec move;
        double distance, time;
    } cases[] = {
        {"circle 5 5 2", "circle 5 5 3", {0, 0}, -5, 0},
        {"circle 0 0 1", "segment 3 4 3 4", {6, 8}, 4, 0.4},
        {"box 0 0 10 10", "box 20 10 10 10", {40, 0}, 10, 0.25},
        {"circle 0 1 1", "segment 5 0 9 0", {10, 0}, 4.0990195135927845, 0.5},
        {"point 0 0", "segment 2 0 9 0", {4, 0}, 2, 0.5},
        {"box 0 0 100 100", "box 40 30 10 10", {0, 0}, -40, 0},
        {"point 0 0", "polygon 3 3 3 5 5 5 5 3", {6, 6}, 4.242640687119285, 0.5},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        PmShape a = parse(cases[i].first);
        PmShape b = parse(cases[i].second);
        PmImpact impact = pm_collide_moving(&a, &b, cases[i].move);
        g_assert_cmpfloat_with_epsilon(pm_collide(&a, &b).distance, cases[i].distance, 1e-12);
        g_assert_true(impact.hit);
        g_assert_cmpfloat_with_epsilon(impact.time, cases[i].time, 1e-12);
    }
}

static void test_bad_shapes_are_refused_by_cause(void)
{
    const char *cases[][2] = {
        {"polygon 0 0 4 0 1 1 0 4", "concave"},
        {"polygon 0 0 4 4 4 0 0 4", "concave"},
        {"polygon 0 10 6 -8 -9 3 9 3 -6 -8", "concave"},
        {"polygon 0 0 1 1 2 2", "no area"},
        {"polygon 0 0 1 1", "count"},
        {"box 0 0 -1 2", "negative"},
        {"circle 0 0 -1", "negative"},
        {"circle 0 nan 1", "not a number"},
        {"blob 1 2", "starts with"},
        {"", "starts with"},
        {"point 1e9 0", "limit"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        PmShape shape;
        g_autoptr(GError) error = NULL;
        g_assert_false(pm_shape_parse(cases[i][0], &shape, &error));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
    g_assert_cmpint(parse(" Polygon 0 0  2 0 4 0 4 4 0 0 ").count, ==, 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pairs/worked-examples", test_worked_examples);
    g_test_add_func("/pairs/bad-shapes-are-refused-by-cause", test_bad_shapes_are_refused_by_cause);
    g_test_add_func("/pairs/agree-with-a-search-over-directions",
                    test_every_pair_agrees_with_a_search_over_directions);
    return g_test_run();
}
