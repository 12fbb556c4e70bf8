#include "formats/format.h"
#include "maze/generate/recipe.h"

static void test_names_choose_formats_in_any_case(void)
{
    g_assert_true(pm_format_for_name("a.b.PNG") == &pm_format_png);
    g_assert_true(pm_format_for_name("table.Csv") == &pm_format_text);
    g_assert_true(pm_format_for_output("a.Svg") == &pm_format_svg);
    g_assert_null(pm_format_for_name("png"));
    g_assert_null(pm_format_for_name("a.png.bak"));
    g_assert_null(pm_format_for_output("table.csv"));
    g_assert_null(pm_format_for_output("photo.jpg"));
}

static void test_no_two_formats_share_an_extension(void)
{
    for (const PmFormat *const *format = pm_formats; *format; format++) {
        g_auto(GStrv) suffixes =
            g_strsplit((*format)->suffixes ? (*format)->suffixes : "", " ", -1);
        for (char **suffix = suffixes; *suffix; suffix++) {
            g_autofree char *name = g_strconcat("a.", *suffix, NULL);
            g_assert_true(pm_format_for_name(name) == *format);
        }
    }
}

static void test_content_goes_by_name_and_then_by_bytes(void)
{
    static const char text[] = "[Scene]\nLesson=circles\n";
    g_autoptr(GBytes) scene = g_bytes_new_static(text, strlen(text));
    g_assert_cmpint(pm_format_content_of("class.MAZES", NULL), ==, PM_HOLDS_LIBRARY);
    g_assert_cmpint(pm_format_content_of("renamed.txt", scene), ==, PM_HOLDS_SCENE);
    g_assert_cmpint(pm_format_content_of("unknown", NULL), ==, PM_HOLDS_MAZE);
}

static void test_groups_list_their_formats(void)
{
    g_autofree char *pages = pm_formats_describe(PM_FORMATS_PAGES);
    g_autofree char *pictures = pm_formats_suffixes(PM_FORMATS_PICTURES);
    g_auto(GStrv) texts = pm_formats_mime_types(PM_FORMATS_TEXTS);
    g_assert_cmpstr(pages, ==, ".pdf, .png or .svg");
    g_assert_cmpstr(pictures, ==,
                    "png svg svgz jpg jpeg bmp gif tif tiff webp pbm pgm ppm pnm heic heif avif");
    g_assert_cmpstrv(texts, ((const char *[]){"text/plain;charset=utf-8", "text/plain", NULL}));
}

static void test_what_a_format_writes_it_recognises(void)
{
    PmRecipe recipe;
    g_assert_true(pm_recipe_parse_code("S8x6-B-7", &recipe, NULL));
    for (const PmFormat *const *format = pm_formats; *format; format++) {
        if (!(*format)->write || !(*format)->read)
            continue;
        g_autoptr(PmImport) made = g_new0(PmImport, 1);
        made->maze = pm_generate(&recipe, NULL, NULL, NULL);
        made->blocks = pm_blocks_from_maze(made->maze, NULL, NULL);
        GBytes *bytes = (*format)->write(made, (PmPaperStyle){0}, NULL, NULL);
        g_autoptr(PmImport) read = pm_import_bytes(bytes, "Again", NULL, NULL, NULL, NULL);
        g_assert_nonnull(read);
        g_assert_cmpint(read->source, ==, (*format)->source);
        g_assert_true(read->has_start && pm_import_has_goal(read));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/format/names-choose-formats-in-any-case",
                    test_names_choose_formats_in_any_case);
    g_test_add_func("/format/no-two-formats-share-an-extension",
                    test_no_two_formats_share_an_extension);
    g_test_add_func("/format/content-goes-by-name-and-then-by-bytes",
                    test_content_goes_by_name_and_then_by_bytes);
    g_test_add_func("/format/groups-list-their-formats", test_groups_list_their_formats);
    g_test_add_func("/format/what-a-format-writes-it-recognises",
                    test_what_a_format_writes_it_recognises);
    return g_test_run();
}
