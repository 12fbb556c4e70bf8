#include "formats/picture/outline.h"
#include "maze/space.h"

enum { SIDE = 400, TOP = 90, CORRIDOR = 60, BOTTOM = SIDE - TOP };

/* A box with a gap at the left end of its top, and a ring just behind that. */
static PmMaze *make_box(double depth, double radius)
{
    enum { SIDES = 12 };
    const PmVec corners[] = {
        {TOP, TOP}, {TOP, BOTTOM}, {BOTTOM, BOTTOM}, {BOTTOM, TOP}, {TOP + CORRIDOR, TOP}};
    PmMaze *maze = pm_maze_new(SIDE, SIDE);
    maze->wall_width = 6;
    for (guint i = 1; i < G_N_ELEMENTS(corners); i++)
        pm_maze_add_wall(maze, (PmSegment){corners[i - 1], corners[i]});
    PmVec middle = {TOP + CORRIDOR / 2.0, TOP + depth};
    for (int i = 0; i < SIDES; i++)
        pm_maze_add_wall(
            maze,
            (PmSegment){pm_advance(middle, pm_from_angle(2 * G_PI * i / SIDES), radius),
                        pm_advance(middle, pm_from_angle(2 * G_PI * (i + 1) / SIDES), radius)});
    return maze;
}

static PmBitmap draw(const PmMaze *maze)
{
    PmBitmap walls = pm_bitmap_new(SIDE, SIDE);
    for (gsize at = 0; at < pm_bitmap_size(&walls); at++)
        walls.pixels[at] = pm_maze_clearance(maze, pm_bitmap_place(&walls, at), 1, NULL) <= 0;
    return walls;
}

static void test_an_entrance_lies_behind_its_door(void)
{
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(PmMark));
    guint found = 0;
    for (int depth = 26; depth <= 38; depth += 4)
        for (int radius = 10; radius <= 22; radius += 4) {
            g_autoptr(PmMaze) maze = make_box(depth, radius);
            g_auto(PmBitmap) walls = draw(maze);
            g_auto(PmOutline) outline = pm_outline_close(maze, &walls, CORRIDOR, marks);
            for (guint i = 0; i < outline.openings->len; i++, found++) {
                PmVec place = g_array_index(outline.openings, PmOpening, i).place;
                g_assert_true(pm_maze_sweep(maze, place, pm_vec(0, 20 - place.y), 0).impact.hit);
            }
        }
    g_assert_cmpuint(found, >=, 8);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/outline/an-entrance-lies-behind-its-door",
                    test_an_entrance_lies_behind_its_door);
    return g_test_run();
}
