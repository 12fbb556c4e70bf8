#include "formats/picture/quad.h"

enum { RAYS = 240, FEWEST_ON_A_SIDE = RAYS / 16 };
/* Of the outline, so much must lie on the four sides. */
#define LEAST_FIT 0.72

typedef struct {
    PmVec place, outwards;
} Side;

/* The outermost pixel on each ray from the middle, in order. Returns how many there are. */
static guint find_outline(const PmBitmap *bitmap, PmBox box, gboolean inner, PmVec *points)
{
    PmVec middle = pm_box_at(box, pm_vec(0.5, 0.5));
    PmBox within = pm_box_grow((PmBox){{0, 0}, {bitmap->width, bitmap->height}}, -2);
    guint count = 0;
    for (int ray = 0; ray < RAYS; ray++) {
        PmVec way = pm_from_angle(2 * G_PI * ray / RAYS);
        way = pm_scale(way, 0.5 / fmax(fabs(way.x), fabs(way.y)));
        PmVec end = pm_box_at(box, pm_add(way, pm_vec(0.5, 0.5)));
        int steps = (int)ceil(3 * pm_distance(middle, end));
        for (int step = steps; step > 0; step--) {
            points[count] = pm_lerp(middle, end, (double)step / steps);
            if (pm_bitmap_at(bitmap, points[count])) {
                count += !inner || pm_box_contains(within, points[count]);
                break;
            }
        }
    }
    return count;
}

static double off_side(Side side, PmVec point)
{
    return fabs(pm_dot(side.outwards, pm_sub(point, side.place)));
}

/* The line through two of the points that most others lie close to. */
static Side likeliest_side(const PmVec *points, guint count, double slack)
{
    Side best = {points[0], {0, -1}};
    double most = 0;
    for (guint i = 0; i < count; i++)
        for (guint apart = 8; apart < MIN(count, RAYS / 4); apart += 12) {
            PmVec along = pm_sub(points[(i + apart) % count], points[i]);
            Side side = {points[i], pm_unit(pm_perpendicular(along))};
            double votes = 0;
            for (guint j = 0; j < count && !pm_vec_is_zero(along); j++)
                votes += fmax(0, slack - off_side(side, points[j]));
            if (votes > most) {
                most = votes;
                best = side;
            }
        }
    return best;
}

/* Takes a side's points out, and fits it to them by least squares. Returns how many are left. */
static guint take_side(PmVec *points, guint count, double slack, Side *side)
{
    guint left = 0;
    PmVec sum = {0, 0};
    double xx = 0, xy = 0, yy = 0;
    for (guint i = 0; i < count; i++) {
        PmVec p = points[i];
        if (off_side(*side, p) > slack) {
            points[left++] = p;
            continue;
        }
        sum = pm_add(sum, p);
        xx += p.x * p.x;
        xy += p.x * p.y;
        yy += p.y * p.y;
    }
    PmVec mean = pm_scale(sum, 1.0 / MAX(1, count - left));
    double angle = atan2(2 * (xy - sum.x * mean.y), xx - sum.x * mean.x - yy + sum.y * mean.y) / 2;
    *side = (Side){mean, pm_perpendicular(pm_from_angle(angle))};
    return left;
}

/* Clockwise, from 0 for a side that faces up and to the left. */
static double bearing(const Side *side)
{
    return fmod(pm_angle(side->outwards) + 2.75 * G_PI, 2 * G_PI);
}

static int compare_bearings(const void *a, const void *b)
{
    return (bearing(a) > bearing(b)) - (bearing(a) < bearing(b));
}

gboolean pm_bitmap_find_quad(const PmBitmap *bitmap, PmBox box, double slack, gboolean inner,
                             PmQuad *quad)
{
    PmVec points[RAYS + 1];
    guint all = find_outline(bitmap, box, inner, points), left = all;
    PmVec middle = pm_box_at(box, pm_vec(0.5, 0.5));
    Side sides[4];
    for (int i = 0; i < 4; i++) {
        guint before = left;
        if (left < FEWEST_ON_A_SIDE)
            return FALSE;
        sides[i] = likeliest_side(points, left, slack);
        left = take_side(points, left, slack, &sides[i]);
        if (before - left < FEWEST_ON_A_SIDE)
            return FALSE;
        if (pm_dot(sides[i].outwards, pm_sub(sides[i].place, middle)) < 0)
            sides[i].outwards = pm_scale(sides[i].outwards, -1);
    }
    qsort(sides, 4, sizeof(Side), compare_bearings);
    for (int i = 0; i < 4; i++) {
        Side a = sides[(i + 3) % 4], b = sides[i];
        double sine = pm_cross(a.outwards, b.outwards);
        if (sine < 0.7) /* no camera skews a right angle by more than 45° */
            return FALSE;
        PmVec along = pm_perpendicular(a.outwards);
        quad->corners[i] =
            pm_advance(a.place, along,
                       pm_dot(b.outwards, pm_sub(b.place, a.place)) / pm_dot(b.outwards, along));
    }
    return all - left >= LEAST_FIT * all && pm_quad_is_proper(quad);
}
