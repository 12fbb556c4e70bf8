#include "geometry/smooth.h"

#include "geometry/distance.h"

/* In pixels: the least distance between points that tell a direction, how far a straight stretch
 * may wobble, and the deviation of the blur. */
#define KNOT_SPACING 6.0
#define WOBBLE 1.8
#define BLUR 6.0
/* The cosine of the gentlest turn that is a corner: 65°. */
#define CORNER 0.42
/* A leap across the screen at a high zoom mustn't make millions of points. */
enum { MOST_STEPS_A_LEG = 2000, BLUR_REACH = 18 };

static PmVec at(const GArray *points, guint number)
{
    return g_array_index(points, PmVec, number);
}

static GArray *find_knots(const GArray *trail, double spacing)
{
    GArray *knots = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (guint i = 0; i < trail->len; i++) {
        PmVec point = at(trail, i);
        gboolean apart = i == 0 || pm_distance(point, at(knots, knots->len - 1)) >= spacing;
        if (!apart && i == trail->len - 1 && knots->len > 1)
            g_array_set_size(knots, knots->len - 1);
        if (apart || (i == trail->len - 1 && !pm_vec_equal(point, at(knots, knots->len - 1))))
            g_array_append_val(knots, point);
    }
    return knots;
}

static gboolean is_corner(PmVec before, PmVec here, PmVec after)
{
    PmVec in = pm_sub(here, before);
    PmVec out = pm_sub(after, here);
    return pm_dot(in, out) <= CORNER * pm_length(in) * pm_length(out);
}

static gboolean is_straight(const PmVec *knots, guint count, double wobble)
{
    for (guint i = 0; i < count; i++)
        if (pm_nearest_on_segment(knots[i], (PmSegment){knots[0], knots[count - 1]}).distance_sq >
            wobble * wobble)
            return FALSE;
    return TRUE;
}

/* A point beyond either end: round the loop, or else mirrored in the end, which so stays put. */
static PmVec extended(const PmVec *points, int count, int number, gboolean loop)
{
    int last = count - 1;
    if (loop)
        return points[(number % last + last) % last];
    if (number >= 0 && number <= last)
        return points[number];
    int end = number < 0 ? 0 : last;
    return pm_sub(pm_scale(points[end], 2), points[CLAMP(2 * end - number, 0, last)]);
}

/* Each neighbouring leg counts for less the longer it is, so that uneven knots don't overshoot. */
static PmVec heading(const PmVec *knots, int count, int number, gboolean loop)
{
    PmVec in = pm_sub(knots[number], extended(knots, count, number - 1, loop));
    PmVec out = pm_sub(extended(knots, count, number + 1, loop), knots[number]);
    return pm_unit(pm_add(pm_scale(in, pm_length_sq(out)), pm_scale(out, pm_length_sq(in))));
}

/* A fast hand leaves few points, so the curve through them comes before the blur. */
static GArray *thread(const PmVec *knots, int count, gboolean loop, double pixel)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (int i = 0; i + 1 < count; i++) {
        double length = pm_distance(knots[i], knots[i + 1]);
        PmVec second = pm_advance(knots[i], heading(knots, count, i, loop), length / 3);
        PmVec third = pm_advance(knots[i + 1], heading(knots, count, i + 1, loop), -length / 3);
        int steps = (int)fmin(ceil(length / pixel), MOST_STEPS_A_LEG);
        for (int step = 0; step < steps; step++) {
            PmVec point = pm_bezier(knots[i], second, third, knots[i + 1], (double)step / steps);
            g_array_append_val(points, point);
        }
    }
    return g_array_append_vals(points, &knots[count - 1], 1);
}

static PmVec *blur(const PmVec *points, int count, gboolean loop)
{
    double weights[BLUR_REACH + 1];
    double total = -1;
    for (int i = 0; i <= BLUR_REACH; i++) {
        weights[i] = exp(-i * i / (2 * BLUR * BLUR));
        total += 2 * weights[i];
    }
    PmVec *blurred = g_new0(PmVec, count);
    for (int i = 0; i < count; i++)
        for (int k = -BLUR_REACH; k <= BLUR_REACH; k++)
            blurred[i] = pm_advance(blurred[i], extended(points, count, i + k, loop),
                                    weights[ABS(k)] / total);
    return blurred;
}

/* Appends all but the first point. */
static void add_stretch(GArray *curve, const PmVec *knots, guint count, gboolean loop, double pixel)
{
    if (!is_straight(knots, count, WOBBLE * pixel)) {
        g_autoptr(GArray) points = thread(knots, (int)count, loop, pixel);
        g_autofree PmVec *once = blur((PmVec *)points->data, (int)points->len, loop);
        g_autofree PmVec *twice = blur(once, (int)points->len, loop);
        /* A blur shrinks a bend. The second tells by how much, and that is given back. */
        for (guint i = 1; i + 1 < points->len; i++) {
            PmVec point = pm_sub(pm_scale(once[i], 2), twice[i]);
            g_array_append_val(curve, point);
        }
        if (loop) {
            g_array_index(curve, PmVec, 0) = pm_sub(pm_scale(once[0], 2), twice[0]);
            PmVec first = at(curve, 0);
            g_array_append_val(curve, first);
            return;
        }
    }
    g_array_append_vals(curve, &knots[count - 1], 1);
}

GArray *pm_smooth(const GArray *trail, double pixel)
{
    g_autoptr(GArray) found = find_knots(trail, KNOT_SPACING * pixel);
    const PmVec *knots = (const PmVec *)found->data;
    GArray *curve =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(PmVec)), knots, MIN(found->len, 1));
    for (guint first = 0, i = 1; i < found->len; i++) {
        gboolean last = i == found->len - 1;
        if (!last && !is_corner(knots[i - 1], knots[i], knots[i + 1]))
            continue;
        gboolean loop = last && first == 0 && pm_vec_equal(knots[0], knots[i]) &&
                        !is_corner(knots[i - 1], knots[0], knots[1]);
        add_stretch(curve, knots + first, i - first + 1, loop, pixel);
        first = i;
    }
    return curve;
}
