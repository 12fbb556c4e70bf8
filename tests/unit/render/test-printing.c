/* Sheets, posters and booklets. */
#include "render/booklet.h"
#include "render/poster.h"
#include "support/files.h"

static guint32 pixel_at(cairo_surface_t *image, int x, int y)
{
    const guchar *row = cairo_image_surface_get_data(image) +
                        (gsize)y * (gsize)cairo_image_surface_get_stride(image);
    return ((const guint32 *)(const void *)row)[x];
}

static gboolean look_alike(const PmPages *first, const PmPages *second)
{
    g_autoptr(cairo_surface_t) a = pm_pages_render(first, 0, 0.5);
    g_autoptr(cairo_surface_t) b = pm_pages_render(second, 0, 0.5);
    gsize size =
        (gsize)cairo_image_surface_get_stride(a) * (gsize)cairo_image_surface_get_height(a);
    return memcmp(cairo_image_surface_get_data(a), cairo_image_surface_get_data(b), size) == 0;
}

static PmPages *sheet_with(const char *message)
{
    PmMaze *maze = sample_maze();
    pm_maze_set_message(maze, message);
    g_autoptr(GBytes) file = pm_maze_file_print(maze);
    pm_maze_free(maze);
    return pm_maze_pages_for(pm_maze_file_parse(file, NULL, NULL), (PmPaperStyle){0},
                             PM_PICTURE_PDF);
}

static void test_a_stored_message_is_printed(void)
{
    g_autoptr(PmPages) none = sheet_with(NULL);
    g_autoptr(PmPages) blank = sheet_with(" \n");
    g_autoptr(PmPages) mia = sheet_with("For Mia");
    g_autoptr(PmPages) ben = sheet_with("For Ben");
    g_assert_true(look_alike(none, blank));
    g_assert_false(look_alike(mia, ben));
}

/* Red tells how far across the page a point is, and green how far down. */
static void paint_ruler(void *data, cairo_t *cr, int page)
{
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    for (int x = 0; x < 40; x++) {
        for (int y = 0; y < 40; y++) {
            cairo_set_source_rgb(cr, x / 255.0, y / 255.0, 0);
            cairo_rectangle(cr, 10 * x, 10 * y, 10, 10);
            cairo_fill(cr);
        }
    }
}

static void test_a_posters_sheets_cover_the_page_and_overlap(void)
{
    enum {
        SIDE = 400,
        NEAR = (int)PM_POSTER_MARGIN,
        FAR = SIDE - NEAR,
        SHARED = (int)PM_POSTER_OVERLAP
    };
    PmPages page = {g_strdup("Ruler"), 1, {SIDE, SIDE}, 1, paint_ruler};
    g_autoptr(PmPages) poster = pm_poster_pages(g_memdup2(&page, sizeof page), 3);
    g_assert_cmpint(poster->count, ==, 9);
    g_autoptr(cairo_surface_t) first = pm_pages_render(poster, 0, 1);
    g_autoptr(cairo_surface_t) right = pm_pages_render(poster, 1, 1);
    g_autoptr(cairo_surface_t) below = pm_pages_render(poster, 3, 1);
    g_autoptr(cairo_surface_t) last = pm_pages_render(poster, 8, 1);
    g_assert_cmphex(pixel_at(first, NEAR, NEAR), ==, 0xff000000);
    g_assert_cmphex(pixel_at(last, FAR - 1, FAR - 1), ==, 0xff272700);
    for (int i = 0; i < SHARED; i++) {
        g_assert_cmphex(pixel_at(first, FAR - SHARED + i, 200), ==, pixel_at(right, NEAR + i, 200));
        g_assert_cmphex(pixel_at(first, 200, FAR - SHARED + i), ==, pixel_at(below, 200, NEAR + i));
    }
}

static int count_pages(const char *ending, gboolean answers)
{
    GPtrArray *mazes = g_ptr_array_new_with_free_func((GDestroyNotify)pm_maze_free);
    for (int i = 0; i < 5; i++)
        g_ptr_array_add(mazes, sample_maze());
    pm_maze_add_wall(mazes->pdata[4], (PmSegment){{400, 0}, {400, 350}});
    PmBookletStyle style = {"Hunt", ending, FALSE, answers, PM_PAPER_A4};
    g_autoptr(PmPages) pages = pm_booklet_pages(mazes, &style, NULL, NULL);
    g_autoptr(GBytes) pdf = pm_pages_encode(pages, PM_PICTURE_PDF, NULL, NULL);
    g_assert_nonnull(pdf);
    return pages->count;
}

static void test_a_booklet_has_a_cover_its_mazes_an_ending_and_answers(void)
{
    g_assert_cmpint(count_pages(" ", FALSE), ==, 1 + 5);
    g_assert_cmpint(count_pages("Well done", TRUE), ==, 1 + 5 + 1 + 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/printing/a-stored-message-is-printed", test_a_stored_message_is_printed);
    g_test_add_func("/printing/a-posters-sheets-cover-the-page-and-overlap",
                    test_a_posters_sheets_cover_the_page_and_overlap);
    g_test_add_func("/printing/a-booklet-has-a-cover-its-mazes-an-ending-and-answers",
                    test_a_booklet_has_a_cover_its_mazes_an_ending_and_answers);
    return run_with_scratch();
}
