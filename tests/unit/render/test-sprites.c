#include "render/art.h"
#include "things/table.h"

#define RED 0xffff0000U
#define GREEN 0xff00ff00U
#define BLUE 0xff0000ffU

enum { SIDE = 8, CANVAS = 64 };

/* Three frames by two. The second is red on the left and green on the right; the rest are blue. */
static PmSprite *make_sprite(void)
{
    enum { WIDTH = 3 * SIDE, HEIGHT = 2 * SIDE };
    guint32 *pixels = g_new(guint32, (gsize)WIDTH * HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH - SIDE;
        gboolean second = i / WIDTH < SIDE && x >= 0 && x < SIDE;
        guint32 half = x < SIDE / 2 ? RED : GREEN;
        pixels[i] = second ? half : BLUE;
    }
    g_autoptr(PmImage) sheet = pm_image_new(g_bytes_new(NULL, 0), WIDTH, HEIGHT, pixels);
    PmSprite *sprite = pm_sprite_new("slime", sheet);
    sprite->frame_width = sprite->frame_height = SIDE;
    sprite->anchor = (PmVec){SIDE / 2.0, SIDE / 2.0};
    sprite->radius = SIDE / 2.0;
    sprite->animations[PM_STAND][PM_DOWN] = (PmAnimation){SIDE, 0, 1, 1, TRUE};
    sprite->animations[PM_STAND][PM_RIGHT] = (PmAnimation){SIDE, 0, 1, 1, TRUE, TRUE};
    sprite->animations[PM_WALK][PM_DOWN] = (PmAnimation){0, 0, 5, 1, TRUE};
    sprite->animations[PM_STRIKE][PM_DOWN] = (PmAnimation){0, 0, 3, 1, FALSE};
    return sprite;
}

static void test_frame_choice(void)
{
    static const struct {
        PmPose pose;
        PmFacing facing;
        double seconds;
        PmFrame frame;
    } cases[] = {
        {PM_WALK, PM_DOWN, 2.5, {2 * SIDE, 0}},
        {PM_WALK, PM_DOWN, 4.5, {SIDE, SIDE}},   /* on in the next row */
        {PM_WALK, PM_DOWN, 5.5, {0, 0}},         /* round again */
        {PM_STRIKE, PM_DOWN, 99, {2 * SIDE, 0}}, /* the last frame stays */
        {PM_WALK, PM_RIGHT, 0, {SIDE, 0, TRUE}}, /* standing instead, mirrored */
        {PM_WALK, PM_UP, 0, {SIDE, 0}},          /* standing facing down instead */
    };
    g_autoptr(PmSprite) sprite = make_sprite();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PmFrame frame = pm_sprite_frame(sprite, cases[i].pose, cases[i].facing, cases[i].seconds);
        g_assert_cmpmem(&frame, sizeof frame, &cases[i].frame, sizeof frame);
    }
}

/* A figure that reached its frame's edge would look cut off. */
static void assert_whole_figure(const PmSprite *sprite, PmFrame frame)
{
    const PmImage *sheet = sprite->sheet;
    int width = sprite->frame_width, height = sprite->frame_height;
    g_assert_true(frame.x >= 0 && frame.x + width <= sheet->width);
    g_assert_true(frame.y >= 0 && frame.y + height <= sheet->height);
    guint32 inside = 0, edge = 0;
    for (int i = 0; i < width * height; i++) {
        int x = i % width, y = i / width;
        guint32 alpha = sheet->pixels[(frame.y + y) * sheet->width + frame.x + x] >> 24;
        inside = MAX(inside, alpha);
        if (x == 0 || y == 0 || x == width - 1 || y == height - 1)
            edge = MAX(edge, alpha);
    }
    if (inside != 255 || edge != 0)
        g_test_fail_printf("%s: the frame at %d, %d is empty or cut off", sprite->id, frame.x,
                           frame.y);
}

static void test_built_in_frames_lie_on_their_sheets(void)
{
    for (guint i = 0; i < pm_art_count() * PM_N_POSES * PM_N_FACINGS; i++) {
        const PmSprite *sprite = pm_art_get(i / PM_N_FACINGS / PM_N_POSES);
        PmPose pose = i / PM_N_FACINGS % PM_N_POSES;
        PmFacing facing = i % PM_N_FACINGS;
        const PmAnimation *animation = &sprite->animations[pose][facing];
        for (int n = 0; n < animation->count; n++)
            assert_whole_figure(sprite,
                                pm_sprite_frame(sprite, pose, facing, (n + 0.5) / animation->rate));
    }
}

static void test_sword_keeps_time_with_hero(void)
{
    const PmSprite *hero = pm_art_find(NULL, "hero"), *sword = pm_art_find(NULL, "sword");
    for (int i = 0; i < PM_N_POSES * PM_N_FACINGS; i++) {
        const PmAnimation *a = &hero->animations[i / PM_N_FACINGS][i % PM_N_FACINGS];
        const PmAnimation *b = &sword->animations[i / PM_N_FACINGS][i % PM_N_FACINGS];
        g_assert_true(a->count > 0 && a->count == b->count && a->rate == b->rate);
        g_assert_cmpint(b->mirror, ==, i % PM_N_FACINGS == PM_RIGHT);
    }
}

static void test_own_sprite_comes_first(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new(1, 1);
    g_autoptr(PmSprite) own = make_sprite();
    pm_maze_put_sprite(maze, own);
    g_assert_true(pm_art_find(maze, "slime") == own);
    g_assert_null(pm_art_find(maze, "dragon"));
    PmThing *drone = pm_maze_add_thing(maze, &pm_drone_kind, pm_vec(0, 0));
    pm_set_text(&drone->sprite, "dragon");
    g_assert_cmpstr(pm_art_for_thing(maze, drone)->id, ==, "drone");
}

static guint32 *paint(const PmSprite *sprite, PmFacing facing, double radius)
{
    guint32 *pixels = g_new0(guint32, (gsize)CANVAS * CANVAS);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, CANVAS, CANVAS, CANVAS * 4);
    cairo_t *cr = cairo_create(surface);
    pm_paint_sprite(cr, sprite, PM_STAND, facing, 0, (PmVec){CANVAS / 2.0, CANVAS / 2.0}, radius,
                    1);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return pixels;
}

static void test_pixel_art_stays_sharp_and_mirrors(void)
{
    enum { MIDDLE = CANVAS * CANVAS / 2 + CANVAS / 2 };
    g_autoptr(PmSprite) sprite = make_sprite();
    g_autofree guint32 *plain = paint(sprite, PM_DOWN, 16);
    g_autofree guint32 *mirrored = paint(sprite, PM_RIGHT, 16);
    for (int x = 0; x < 20; x++) {
        g_assert_cmphex(plain[MIDDLE + x], ==, x < 16 ? GREEN : 0);
        g_assert_cmphex(mirrored[MIDDLE + x], ==, x < 16 ? RED : 0);
    }
}

static void test_neighbours_never_bleed(void)
{
    g_autoptr(PmSprite) sprite = make_sprite();
    for (int step = 1; step < 40; step++) {
        g_autofree guint32 *pixels = paint(sprite, PM_DOWN, step * 0.47);
        guint32 all = 0;
        for (int i = 0; i < CANVAS * CANVAS; i++)
            all |= pixels[i];
        g_assert_cmphex(all & 0xff, ==, 0);
        g_assert_cmphex(all, !=, 0);
    }
}

static void test_only_what_is_on_the_sheet_shows(void)
{
    static const struct {
        int x, y, pixels;
    } cases[] = {{-3, 0, 5 * SIDE}, {22, 13, 2 * 3}, {1000, 0, 0}, {0, -1000, 0}};
    g_autoptr(PmSprite) sprite = make_sprite();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        sprite->animations[PM_STAND][PM_DOWN] = (PmAnimation){cases[i].x, cases[i].y, 1, 1};
        g_autofree guint32 *pixels = paint(sprite, PM_DOWN, sprite->radius);
        int painted = 0;
        for (int n = 0; n < CANVAS * CANVAS; n++)
            painted += pixels[n] != 0;
        g_assert_cmpint(painted, ==, cases[i].pixels);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sprites/frame-choice", test_frame_choice);
    g_test_add_func("/sprites/built-in-frames-lie-on-their-sheets",
                    test_built_in_frames_lie_on_their_sheets);
    g_test_add_func("/sprites/sword-keeps-time-with-hero", test_sword_keeps_time_with_hero);
    g_test_add_func("/sprites/own-sprite-comes-first", test_own_sprite_comes_first);
    g_test_add_func("/sprites/pixel-art-stays-sharp-and-mirrors",
                    test_pixel_art_stays_sharp_and_mirrors);
    g_test_add_func("/sprites/neighbours-never-bleed", test_neighbours_never_bleed);
    g_test_add_func("/sprites/only-what-is-on-the-sheet-shows",
                    test_only_what_is_on_the_sheet_shows);
    return g_test_run();
}
