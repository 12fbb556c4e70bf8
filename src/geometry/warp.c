#include "geometry/warp.h"

PmQuad pm_quad_of_box(PmBox box)
{
    return (PmQuad){{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

gboolean pm_quad_is_proper(const PmQuad *quad)
{
    const PmVec *c = quad->corners;
    for (int i = 0; i < 4; i++)
        if (!(pm_cross(pm_sub(c[(i + 1) % 4], c[i]), pm_sub(c[(i + 2) % 4], c[(i + 1) % 4])) > 0))
            return FALSE;
    return TRUE;
}

PmWarp pm_warp_plain(PmVec scale, PmVec shift)
{
    return (PmWarp){{{scale.x, 0, shift.x}, {0, scale.y, shift.y}, {0, 0, 1}}};
}

PmWarp pm_warp_onto(PmBox box, const PmQuad *quad)
{
    const PmVec *c = quad->corners;
    /* How far the quad is from a parallelogram says how depth grows along its two sides. */
    PmVec excess = pm_add(pm_sub(c[0], c[1]), pm_sub(c[2], c[3]));
    PmVec right = pm_sub(c[1], c[2]), bottom = pm_sub(c[3], c[2]);
    double across = pm_cross(excess, bottom) / pm_cross(right, bottom);
    double down = pm_cross(right, excess) / pm_cross(right, bottom);
    PmVec u = pm_sub(pm_scale(c[1], 1 + across), c[0]);
    PmVec v = pm_sub(pm_scale(c[3], 1 + down), c[0]);
    PmWarp from_square = {{{u.x, v.x, c[0].x}, {u.y, v.y, c[0].y}, {across, down, 1}}};
    PmWarp to_box = pm_warp_plain(pm_sub(box.max, box.min), box.min);
    PmWarp to_square = pm_warp_inverse(&to_box);
    return pm_warp_then(&to_square, &from_square);
}

/* The adjugate: a warp means the same at any scale, so nothing need be divided. */
PmWarp pm_warp_inverse(const PmWarp *warp)
{
    const double(*m)[3] = warp->m;
    PmWarp inverse;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            int r1 = (row + 1) % 3, r2 = (row + 2) % 3;
            int c1 = (column + 1) % 3, c2 = (column + 2) % 3;
            inverse.m[column][row] = m[r1][c1] * m[r2][c2] - m[r1][c2] * m[r2][c1];
        }
    return inverse;
}

PmWarp pm_warp_then(const PmWarp *first, const PmWarp *second)
{
    PmWarp both = {0};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            for (int i = 0; i < 3; i++)
                both.m[row][column] += second->m[row][i] * first->m[i][column];
    return both;
}

PmQuad pm_warp_quad(const PmWarp *warp, const PmQuad *quad)
{
    PmQuad warped;
    for (int i = 0; i < 4; i++)
        warped.corners[i] = pm_warp_apply(warp, quad->corners[i]);
    return warped;
}
