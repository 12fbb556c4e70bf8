/* Generated mazes are printed, photographed badly, and read back. docs/pictures.md gives the
 * figures that this prints. */
#include "../support/camera.h"
#include "../support/recipes.h"
#include "formats/import.h"
#include "maze/route.h"

enum { PHOTO_WIDTH = 900, N_GRIDS = PM_N_GRID_KINDS - 1 };

/* The sanitizers make a photo four times as dear, and need only see each grid. */
#ifdef __SANITIZE_ADDRESS__
enum { PRINTED = 2 * N_GRIDS, DRAWN = N_GRIDS };
#else
enum { PRINTED = 100, DRAWN = 3 * N_GRIDS };
#endif

typedef struct {
    const PmMaze *made, *read;
    PmWarp there, back; /* from the made maze's units to the read one's */
} Pair;

static gboolean is_walled(const PmMaze *maze, PmVec from, PmVec to)
{
    return pm_maze_sweep(maze, from, pm_sub(to, from), 0).impact.hit;
}

static gboolean has_the_same_passages(const Pair *pair)
{
    const PmLayout *layout = &pair->made->layout;
    for (guint cell = 0; cell < pm_layout_count(layout); cell++) {
        guint beyond[PM_MOST_SIDES], sides = pm_layout_neighbours(layout, cell, beyond);
        for (guint side = 0; side < sides; side++) {
            if (beyond[side] == PM_NO_CELL || beyond[side] < cell)
                continue;
            PmVec way[] = {pm_layout_centre(layout, cell),
                           pm_layout_side_middle(layout, cell, side),
                           pm_layout_centre(layout, beyond[side])};
            gboolean walled[2] = {0};
            for (int i = 0; i < 2; i++) {
                walled[0] |= is_walled(pair->made, way[i], way[i + 1]);
                walled[1] |= is_walled(pair->read, pm_warp_apply(&pair->there, way[i]),
                                       pm_warp_apply(&pair->there, way[i + 1]));
            }
            if (walled[0] != walled[1])
                return FALSE;
        }
    }
    return TRUE;
}

/* Its token gets from end to end, and not by a crack or round the outside. */
static gboolean has_the_same_way(const Pair *pair, gboolean either_way)
{
    const PmMaze *made = pair->made;
    g_autoptr(GArray) route = pm_route_solve(pair->read, NULL);
    g_autoptr(GArray) known = pm_route_solve(made, NULL);
    if (!route)
        return FALSE;
    PmVec *corners = (PmVec *)route->data;
    for (guint i = 0; i < route->len; i++)
        corners[i] = pm_warp_apply(&pair->back, corners[i]);
    PmVec first = corners[0], last = corners[route->len - 1], goal = pm_maze_goal(made, 0);
    double off = fmax(pm_distance(first, made->start), pm_distance(last, goal));
    if (either_way)
        off = fmin(off, fmax(pm_distance(last, made->start), pm_distance(first, goal)));
    double shrunk = pm_route_length(route) / pm_route_length(known);
    return off < 4 * made->token_radius && shrunk > 0.75 && shrunk < 1.25;
}

typedef enum { RIGHT, RIGHT_BUT_DOUBTED, WARNED, MISREAD, N_OUTCOMES } Outcome;
static const char *const outcome_words[] = {"is right", "is right, with a warning",
                                            "is wrong, with a warning", "is wrong in silence"};

/* As someone would who drags the four corners onto those of an oblong maze. */
static PmChoices frame_tightly(const PmMaze *maze, const Photo *photo)
{
    PmBox box = pm_segment_box(pm_maze_walls(maze)[0]);
    for (guint i = 1; i < maze->walls->len; i++)
        box = pm_box_union(box, pm_segment_box(pm_maze_walls(maze)[i]));
    PmQuad corners = pm_quad_of_box(box);
    return (PmChoices){
        {.has_corners = TRUE, .corners = pm_warp_quad(&photo->maze_to_photo, &corners)}};
}

static Outcome read_back(guint number, PrintStyle style, gboolean framed)
{
    PmRandom random = pm_random_seeded(number);
    PmRecipe recipe = {number % 2 ? PM_ALGORITHM_KRUSKAL : PM_ALGORITHM_BACKTRACKER,
                       PM_GRID_SQUARE + number % N_GRIDS, .seed = number};
    recipe.columns = recipe.rows = 6 + pm_random_below(&random, style == PRINT_PEN ? 4 : 9);
    if (recipe.grid == PM_GRID_CIRCLE || recipe.grid == PM_GRID_TRIANGLE ||
        recipe.grid == PM_GRID_CAIRO)
        recipe.columns = recipe.rows = 2 * recipe.columns / 3;
    g_autoptr(PmMaze) made = generate(&recipe);
    Photo photo = photograph(made, style, PHOTO_WIDTH, &random);

    PmChoices choices = framed ? frame_tightly(made, &photo) : (PmChoices){0};
    g_autoptr(PmImport) import =
        pm_import_bytes(photo.jpeg, "photo.jpg", NULL, &choices, NULL, NULL);
    if (!import || !import->has_start || !pm_import_has_goal(import) ||
        !pm_import_build(import, NULL, NULL))
        return WARNED;
    if (import->warnings)
        g_test_message("%s", import->warnings->str);
    PmWarp from_photo = pm_warp_inverse(&import->overlay.warp);
    Pair pair = {made, import->maze, pm_warp_then(&photo.maze_to_photo, &from_photo)};
    pair.back = pm_warp_inverse(&pair.there);
    if (has_the_same_passages(&pair) && has_the_same_way(&pair, style == PRINT_BOOK))
        return import->warnings ? RIGHT_BUT_DOUBTED : RIGHT;
    return import->warnings ? WARNED : MISREAD;
}

static void check_photos(guint first, guint count, gboolean by_hand)
{
    guint counts[N_OUTCOMES] = {0};
    for (guint number = first; number < first + count; number++) {
        Outcome outcome = read_back(number,
                                    by_hand               ? PRINT_PEN
                                    : number / 2 % 2 == 0 ? PRINT_WORKSHEET
                                                          : PRINT_BOOK,
                                    FALSE);
        counts[outcome]++;
        if (outcome != RIGHT)
            g_test_message("Photo %u %s", number, outcome_words[outcome]);
    }
    g_test_message("Of %u: %u right, %u more with a needless warning, %u wrong with a warning",
                   count, counts[RIGHT], counts[RIGHT_BUT_DOUBTED], counts[WARNED]);
    g_assert_cmpuint(counts[MISREAD], ==, 0);
    g_assert_cmpuint(100 * (counts[RIGHT] + counts[RIGHT_BUT_DOUBTED]), >=, 95 * count);
    g_assert_cmpuint(100 * counts[RIGHT], >=, 85 * count);
}

static void test_printed(void)
{
    check_photos(0, g_test_thorough() ? 700 : PRINTED, FALSE);
}

static void test_drawn(void)
{
    check_photos(1000, g_test_thorough() ? 210 : DRAWN, TRUE);
}

static void test_framed(void)
{
    /* The multiples of N_GRIDS are square. */
    for (guint i = 0; i < DRAWN; i++)
        g_assert_cmpint(read_back((205 + i) * N_GRIDS, PRINT_PEN, TRUE), <=, RIGHT_BUT_DOUBTED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/camera/printed-mazes-come-back-or-get-a-warning", test_printed);
    g_test_add_func("/camera/so-do-mazes-in-pen", test_drawn);
    g_test_add_func("/camera/a-frame-on-the-outer-walls-cuts-none-off", test_framed);
    return g_test_run();
}
