#include "maze/solve/rays.h"

#include "base/random.h"

typedef struct {
    PmVec origin;
    guint64 mark;
} Ray;

/* The rays are sorted from left to right into strips of equal width, so a short segment looks at
 * hardly any. */
enum { STRIPS = 1024 };

struct PmRays {
    Ray *all;
    guint count;
    double left, strips_a_unit;
    guint firsts[STRIPS]; /* the first ray in or after each strip */
};

static int compare_rays(const void *a, const void *b)
{
    double difference = ((const Ray *)a)->origin.x - ((const Ray *)b)->origin.x;
    return (difference > 0) - (difference < 0);
}

static guint strip_at(const PmRays *rays, double x)
{
    double strip = (x - rays->left) * rays->strips_a_unit;
    return (guint)CLAMP(strip, 0, STRIPS - 1);
}

PmRays *pm_rays_new(const PmVec *points, guint count)
{
    g_return_val_if_fail(count > 0, NULL);
    PmRays *rays = g_new(PmRays, 1);
    PmRandom random = pm_random_seeded(0);
    rays->all = g_new(Ray, count);
    rays->count = count;
    for (guint i = 0; i < count; i++)
        rays->all[i] =
            (Ray){points[i], count <= PM_RAYS_A_WORD ? (guint64)1 << i : pm_random_next(&random)};
    qsort(rays->all, count, sizeof(Ray), compare_rays);
    rays->left = rays->all[0].origin.x;
    rays->strips_a_unit = STRIPS / fmax(rays->all[count - 1].origin.x - rays->left, PM_TOUCH);
    for (guint strip = 0, ray = 0; strip < STRIPS; strip++) {
        while (ray < count && strip_at(rays, rays->all[ray].origin.x) < strip)
            ray++;
        rays->firsts[strip] = ray;
    }
    return rays;
}

void pm_rays_free(PmRays *rays)
{
    g_free(rays->all);
    g_free(rays);
}

/* A point exactly on a ray counts as left of it, so the ties that grids are full of can't make a
 * closed loop's count odd. */
guint64 pm_rays_crossed(const PmRays *rays, PmVec from, PmVec to)
{
    if (from.x == to.x)
        return 0;
    PmVec left = from.x < to.x ? from : to;
    PmVec right = from.x < to.x ? to : from;
    guint64 crossed = 0;
    for (const Ray *ray = rays->all + rays->firsts[strip_at(rays, left.x)];
         ray < rays->all + rays->count && ray->origin.x < right.x; ray++)
        if (ray->origin.x >= left.x && pm_cross(pm_sub(right, left), pm_sub(ray->origin, left)) > 0)
            crossed ^= ray->mark;
    return crossed;
}
