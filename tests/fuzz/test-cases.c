/* Gives every target all the fixtures, and the cases kept for it in cases/. */
#include "scratch.h"
#include "targets.h"

static void test_target(const void *data)
{
    const PmFuzzTarget *target = data;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_test_build_filename(G_TEST_DIST, "tests/fixtures", NULL));
    g_ptr_array_add(paths,
                    g_test_build_filename(G_TEST_DIST, "tests/fuzz/cases", target->name, NULL));
    guint loaded = 0;
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));)
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
        char *content;
        gsize size;
        if (folder || !g_file_get_contents(path, &content, &size, NULL))
            continue;
        g_autoptr(GBytes) input = g_bytes_new_take(content, size);
        g_test_message("%s", path);
        loaded += target->run(input);
    }
    /* Else the fuzzer has nothing to start from. */
    g_assert_cmpuint(loaded, >, 0);
}

static void test_maps_stay_in_scratch(void)
{
    g_autoptr(GFile) maps = pm_scratch_file("maps");
    g_autofree char *fixture = g_test_build_filename(G_TEST_DIST, "tests/fixtures/seeds.txt", NULL);
    g_autoptr(GFile) outside = g_file_resolve_relative_path(maps, fixture);
    g_autoptr(GFile) inside = g_file_resolve_relative_path(maps, "../art/tiles.png");
    g_assert_false(g_file_query_exists(outside, NULL));
    g_assert_true(g_file_query_exists(inside, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    pm_scratch_open(g_test_get_dir(G_TEST_DIST));
    g_test_add_func("/fuzz/maps-stay-in-scratch", test_maps_stay_in_scratch);
    for (const PmFuzzTarget *target = pm_fuzz_targets; target->name; target++) {
        g_autofree char *path = g_strconcat("/fuzz/", target->name, NULL);
        g_test_add_data_func(path, target, test_target);
    }
    return g_test_run();
}
