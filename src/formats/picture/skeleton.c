#include "formats/picture/skeleton.h"

#include "base/limits.h"
#include "geometry/simplify.h"

/* Clockwise from the right; odd directions are diagonal. */
static gssize offset(const PmBitmap *bitmap, guint direction)
{
    static const int steps[8][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                    {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    return steps[direction % 8][0] + steps[direction % 8][1] * (gssize)bitmap->width;
}

static guint neighbours(const PmBitmap *bitmap, const guint8 *pixel)
{
    guint bits = 0;
    for (guint direction = 0; direction < 8; direction++)
        bits |= (guint)(pixel[offset(bitmap, direction)] != 0) << direction;
    return bits;
}

gsize pm_bitmap_area(const PmBitmap *bitmap)
{
    gsize area = 0;
    for (gsize at = 0; at < (gsize)bitmap->width * bitmap->height; at++)
        area += bitmap->pixels[at];
    return area;
}

void pm_bitmap_hollow(PmBitmap *bitmap, int depth)
{
    guint8 *first = bitmap->pixels + bitmap->width;
    guint8 *last = bitmap->pixels + (gsize)bitmap->width * (bitmap->height - 1);
    gssize row = bitmap->width;
    for (guint8 *p = first; p < last; p++)
        *p = *p ? (guint8)MIN(254, 1 + MIN(p[-1], p[-row])) : 0;
    for (guint8 *p = last; p-- > first;)
        *p = *p ? (guint8)MIN(*p, 1 + MIN(p[1], p[row])) : 0;
    for (guint8 *p = first; p < last; p++)
        *p = *p > 0 && *p <= depth;
}

/* A pixel may go if that neither parts its neighbours nor shortens a line. */
static gboolean is_spare(guint bits)
{
    guint ring = ~(bits | bits << 8);
    int groups = 0;
    for (int side = 0; side < 8; side += 2)
        groups += (ring >> side & 1) && (ring >> side & 7) != 7;
    return groups == 1 && (bits & (bits - 1)) != 0;
}

void pm_bitmap_thin(PmBitmap *bitmap, PmProgress *progress)
{
    g_autoptr(GPtrArray) inked = g_ptr_array_new();
    for (gsize at = 0; at < (gsize)bitmap->width * bitmap->height; at++)
        if (bitmap->pixels[at])
            g_ptr_array_add(inked, bitmap->pixels + at);
    guint8 **pixels = (guint8 **)inked->pdata;
    guint count = inked->len;
    /* A layer from each side in turn keeps the line in the middle. */
    static const guint sides[] = {6, 2, 0, 4};
    for (guint pass = 0, idle = 0; idle < 4 && pm_progress_check(progress, NULL); pass++) {
        for (guint i = 0; i < count; i++)
            *pixels[i] = !pixels[i][offset(bitmap, sides[pass % 4])] &&
                                 is_spare(neighbours(bitmap, pixels[i]))
                             ? 2
                             : 1;
        guint kept = 0;
        for (guint i = 0; i < count; i++) {
            if (*pixels[i] == 2 && is_spare(neighbours(bitmap, pixels[i])))
                *pixels[i] = 0;
            else
                pixels[kept++] = pixels[i];
        }
        idle = kept == count ? idle + 1 : 0;
        count = kept;
    }
}

/* Walks from `at` until the line ends or forks, striking out the links that it uses. */
static void follow_line(PmBitmap *bitmap, const guint8 *forks, gsize at, GArray *points,
                        PmMaze *maze)
{
    guint8 *links = bitmap->pixels;
    g_array_set_size(points, 1);
    g_array_index(points, PmVec, 0) = pm_bitmap_place(bitmap, at);
    do {
        guint direction = (guint)g_bit_nth_lsf(links[at], -1);
        links[at] &= (guint8) ~(1U << direction);
        at += (gsize)offset(bitmap, direction);
        links[at] &= (guint8) ~(1U << (direction + 4) % 8);
        g_array_append_vals(points, (PmVec[]){pm_bitmap_place(bitmap, at)}, 1);
    } while (links[at] && !forks[at]);
    pm_simplify(points, 1.1);
    for (guint i = 1; i < points->len; i++)
        pm_maze_add_wall(maze, (PmSegment){g_array_index(points, PmVec, i - 1),
                                           g_array_index(points, PmVec, i)});
}

void pm_bitmap_follow(PmBitmap *bitmap, PmMaze *maze)
{
    gsize total = (gsize)bitmap->width * bitmap->height;
    g_autofree guint8 *forks = g_new0(guint8, total); /* where lines end or meet */
    for (gsize at = 0; at < total; at++) {
        guint bits = bitmap->pixels[at] ? neighbours(bitmap, bitmap->pixels + at) : 0;
        /* A diagonal link is redundant beside a straight one. */
        guint straight = bits & 0x55;
        forks[at] = (guint8)(bits & ~(straight << 1 | straight >> 1 | straight << 7));
    }
    memcpy(bitmap->pixels, forks, total);
    for (gsize at = 0; at < total; at++) {
        guint others = forks[at] & (forks[at] - 1U);
        forks[at] = others == 0 || (others & (others - 1)) != 0;
    }
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (int loops = 0; loops < 2; loops++)
        for (gsize at = 0; at < total && maze->walls->len <= PM_MAX_WALLS; at++)
            while (bitmap->pixels[at] && (loops || forks[at]))
                follow_line(bitmap, forks, at, points, maze);
}
