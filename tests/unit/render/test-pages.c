#include "render/pages.h"

typedef struct {
    int painted;
    PmProgress *to_cancel;
} Tally;

static void paint_black(void *data, cairo_t *cr, int page)
{
    Tally *tally = data;
    tally->painted++;
    pm_progress_cancel(tally->to_cancel);
    cairo_paint(cr);
}

static void test_formats_begin_as_they_should(void)
{
    static const char *const starts[] = {"\x89PNG", "<?xm", "%PDF"};
    for (PmPictureFormat format = PM_PICTURE_PNG; format <= PM_PICTURE_PDF; format++) {
        Tally tally = {0};
        PmPages pages = {NULL, 3, {40, 20}, 1, paint_black, &tally};
        g_autoptr(GBytes) bytes = pm_pages_encode(&pages, format, NULL, NULL);
        g_assert_cmpmem(g_bytes_get_data(bytes, NULL), 4, starts[format], 4);
        g_assert_cmpint(tally.painted, ==, format == PM_PICTURE_PDF ? 3 : 1);
    }
}

static void test_cancelling_stops_between_pages(void)
{
    PmProgress progress = {0};
    Tally tally = {0, &progress};
    PmPages pages = {NULL, 100, PM_PAPER_A4, 1, paint_black, &tally};
    g_autoptr(GError) error = NULL;
    g_assert_null(pm_pages_encode(&pages, PM_PICTURE_PDF, &progress, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint(tally.painted, ==, 1);
}

static void test_a_huge_picture_is_scaled_down(void)
{
    PmPages pages = {NULL, 1, {1e7, 1e3}, 1, paint_black, &(Tally){0}};
    g_autoptr(cairo_surface_t) image = pm_pages_render(&pages, 0, 2);
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, 32000);
    g_assert_cmpint(cairo_image_surface_get_height(image), ==, 3);
}

static void test_a_wide_page_is_turned_to_fill_tall_paper(void)
{
    PmPages pages = {NULL, 1, {400, 200}, 1, paint_black, &(Tally){0}};
    g_autoptr(cairo_surface_t) paper = cairo_image_surface_create(CAIRO_FORMAT_A8, 20, 40);
    g_autoptr(cairo_t) cr = cairo_create(paper);
    pm_pages_paint_fitted(&pages, cr, 0, (PmPaper){20, 40});
    cairo_surface_flush(paper);
    g_assert_cmpint(cairo_image_surface_get_data(paper)[0], ==, 255);
}

static void test_paper_follows_the_locale(void)
{
    g_unsetenv("LC_ALL");
    g_unsetenv("LC_PAPER");
    g_setenv("LANG", "es_MX.UTF-8", TRUE);
    g_assert_cmpfloat(pm_paper_for_locale().width, ==, PM_PAPER_LETTER.width);
    g_setenv("LC_PAPER", "de_DE.UTF-8", TRUE);
    g_assert_cmpfloat(pm_paper_for_locale().width, ==, PM_PAPER_A4.width);
    g_setenv("LC_ALL", "en_US.UTF-8", TRUE);
    g_assert_cmpfloat(pm_paper_for_locale().width, ==, PM_PAPER_LETTER.width);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pages/formats-begin-as-they-should", test_formats_begin_as_they_should);
    g_test_add_func("/pages/cancelling-stops-between-pages", test_cancelling_stops_between_pages);
    g_test_add_func("/pages/a-huge-picture-is-scaled-down", test_a_huge_picture_is_scaled_down);
    g_test_add_func("/pages/a-wide-page-is-turned", test_a_wide_page_is_turned_to_fill_tall_paper);
    g_test_add_func("/pages/paper-follows-the-locale", test_paper_follows_the_locale);
    return g_test_run();
}
