#include "maze/generate/passages.h"
#include "maze/generate/silhouettes.h"
#include "maze/verdict.h"
#include "render/word-mask.h"

/* `rows` are parted by spaces, and `#` is dark. Each character is `zoom` pixels a side. */
static PmMask *mask_of(const char *rows, guint zoom)
{
    g_auto(GStrv) lines = g_strsplit(rows, " ", -1);
    PmMask *mask = pm_mask_new(zoom * strlen(lines[0]), zoom * g_strv_length(lines));
    for (guint i = 0; i < mask->width * mask->height; i++)
        mask->dark[i] = lines[i / mask->width / zoom][i % mask->width / zoom] == '#';
    return mask;
}

static void assert_cells(PmMask *mask, guint columns, guint rows, const char *expected)
{
    PmRecipe recipe = {0, PM_GRID_SQUARE, columns, rows, .mask = mask};
    g_autoptr(PmPassages) passages = pm_passages_generate(&recipe, NULL, NULL, NULL);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint cell = 0; cell < passages->count; cell++)
        g_string_append_printf(found, "%s%c", cell && cell % columns == 0 ? " " : "",
                               pm_passages_has(passages, cell) ? '#' : '.');
    g_assert_cmpstr(found->str, ==, expected);
}

static void test_parts_are_joined_by_the_shortest_bridges(void)
{
    g_autoptr(PmMask) mask = mask_of("##...... ###..#.# ##...#..", 1);
    assert_cells(mask, 8, 3, "##...... ######## ##...#..");
}

static void test_only_a_cut_off_tip_is_left_out(void)
{
    g_autoptr(PmMask) mask = mask_of("####.#", 4);
    assert_cells(mask, 6, 1, "######");
    memset(mask->dark, TRUE, mask->width); /* a hairline, which no cell's centre meets */
    assert_cells(mask, 6, 1, "####..");
}

static guint count_reached(const PmPassages *passages)
{
    g_assert(passages->start < passages->count);
    g_autofree guint8 *seen = g_new0(guint8, passages->count);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_append_val(queue, passages->start);
    seen[passages->start] = TRUE;
    for (guint i = 0; i < queue->len; i++) {
        guint cell = g_array_index(queue, guint, i), beyond[PM_MOST_SIDES];
        for (guint side = pm_layout_neighbours(&passages->layout, cell, beyond); side-- > 0;) {
            if (pm_passages_is_open(passages, cell, side) &&
                pm_passages_has(passages, beyond[side]) && !seen[beyond[side]]) {
                seen[beyond[side]] = TRUE;
                g_array_append_val(queue, beyond[side]);
            }
        }
    }
    return queue->len;
}

static void assert_whole_and_solvable(const PmRecipe *recipe)
{
    g_autoptr(PmPassages) passages = pm_passages_generate(recipe, NULL, NULL, NULL);
    guint cells = 0;
    for (guint cell = 0; cell < passages->count; cell++)
        cells += pm_passages_has(passages, cell);
    g_assert_cmpuint(count_reached(passages), ==, cells);
    g_autoptr(PmMaze) maze = pm_generate(recipe, NULL, NULL, NULL);
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_assert_true(pm_verdict_is_solvable(verdict));
}

static void test_every_shape_makes_a_maze_and_a_code(void)
{
    g_assert_cmpuint(pm_silhouette_count(), >=, 12);
    for (guint shape = 1; shape <= pm_silhouette_count(); shape++) {
        PmRecipe recipe = {
            .grid = PM_GRID_SQUARE + shape % (PM_N_GRID_KINDS - 1), .seed = shape, .shape = shape};
        pm_recipe_set_size(&recipe, PM_EASY);
        recipe.to = (PmCellSpot){shape % 2, 3, 4};
        assert_whole_and_solvable(&recipe);
        g_autofree char *code = pm_recipe_print_code(&recipe);
        PmRecipe read;
        g_assert_true(pm_recipe_parse_code(code, &read, NULL));
        g_autoptr(PmMaze) first = pm_generate(&recipe, NULL, NULL, NULL);
        g_autoptr(PmMaze) second = pm_generate(&read, NULL, NULL, NULL);
        g_assert_true(pm_maze_equal(first, second));
    }
}

static void test_no_letter_is_dropped(void)
{
    const char *texts[] = {"MIA", "i j!", "Zoë & Ægir", "Привет"};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(texts); i++) {
        g_autoptr(PmMask) mask = pm_word_mask_new(texts[i / 2], i % 2, NULL);
        PmRecipe recipe = {.grid = PM_GRID_SQUARE, .mask = mask};
        pm_recipe_set_size(&recipe, PM_EASY);
        assert_whole_and_solvable(&recipe);
        g_autoptr(PmMaze) maze = pm_generate(&recipe, NULL, NULL, NULL);
        g_assert_cmpstr(maze->name, ==, texts[i / 2]);
        g_assert_cmpfloat(maze->width, >, (recipe.columns - 3) * maze->layout.cell);
        g_assert_cmpfloat(maze->height, >, (recipe.rows - 3) * maze->layout.cell);
    }
}

static void test_words_that_cannot_be_read_are_refused(void)
{
    g_autofree char *many = g_strnfill(PM_MAX_MASK_LETTERS + 1, 'x');
    const char *texts[] = {" ", many, "\U0010FFFD"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(pm_word_mask_new(texts[i], 0, &error));
        g_assert_nonnull(error);
    }
    g_autoptr(PmMask) mask = pm_word_mask_new("Maximilian", 0, NULL);
    g_assert_false(pm_recipe_check(&(PmRecipe){0, PM_GRID_SQUARE, 12, 12, .mask = mask}, NULL));
}

static void test_the_ends_are_where_they_are_put(void)
{
    PmRecipe recipe = {0, PM_GRID_SQUARE, 9, 7, .from = {TRUE, 4, 2}, .to = {TRUE, 0, 6}};
    g_autoptr(PmMaze) maze = pm_generate(&recipe, NULL, NULL, NULL);
    g_assert_cmpuint(pm_layout_cell_at(&maze->layout, maze->start), ==, 2 * 9 + 4);
    g_assert_cmpuint(pm_layout_cell_at(&maze->layout, pm_maze_goal(maze, 0)), ==, 6 * 9);
    recipe.to.row = 7;
    g_assert_false(pm_recipe_check(&recipe, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/outlines/bridges", test_parts_are_joined_by_the_shortest_bridges);
    g_test_add_func("/outlines/tips", test_only_a_cut_off_tip_is_left_out);
    g_test_add_func("/outlines/shapes", test_every_shape_makes_a_maze_and_a_code);
    g_test_add_func("/outlines/letters", test_no_letter_is_dropped);
    g_test_add_func("/outlines/refusals", test_words_that_cannot_be_read_are_refused);
    g_test_add_func("/outlines/ends", test_the_ends_are_where_they_are_put);
    return g_test_run();
}
