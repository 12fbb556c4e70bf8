#include "scratch.h"

#include <stdio.h>
#include <stdlib.h>

static GFile *root;

/* The linker sends the readers' calls here, so that no input can name a file elsewhere. */
GFile *resolve_anywhere(GFile *folder,
                        const char *path) __asm__("__real_g_file_resolve_relative_path");
GFile *resolve_within(GFile *folder,
                      const char *path) __asm__("__wrap_g_file_resolve_relative_path");

GFile *resolve_within(GFile *folder, const char *path)
{
    g_autoptr(GFile) file = resolve_anywhere(folder, path);
    return g_file_has_prefix(file, root) ? g_steal_pointer(&file) : pm_scratch_file("missing");
}

GFile *pm_scratch_file(const char *name)
{
    return g_file_get_child(root, name);
}

GFile *pm_scratch_write(const char *name, GBytes *bytes)
{
    GFile *file = pm_scratch_file(name);
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    g_assert_true(g_file_set_contents_full(g_file_peek_path(file), data, (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return file;
}

void pm_scratch_remove(GFile *file)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(found, g_file_get_path(file));
    for (guint i = 0; i < found->len; i++) {
        g_autoptr(GDir) folder = g_dir_open(found->pdata[i], 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));)
            g_ptr_array_add(found, g_build_filename(found->pdata[i], name, NULL));
    }
    for (guint i = found->len; i > 0; i--)
        (void)remove(found->pdata[i - 1]);
}

static void close_scratch(void)
{
    pm_scratch_remove(root);
    g_clear_object(&root);
}

void pm_scratch_open(const char *source_root)
{
    g_autofree char *path = g_dir_make_tmp("pentamaze-fuzz-XXXXXX", NULL);
    g_assert_nonnull(path);
    root = g_file_new_for_path(path);
    g_assert_cmpint(atexit(close_scratch), ==, 0);

    g_autoptr(GFile) maps = pm_scratch_file("maps");
    g_autoptr(GFile) art = pm_scratch_file("art");
    g_assert_true(g_file_make_directory(maps, NULL, NULL) &&
                  g_file_make_directory(art, NULL, NULL));
    const char *names[] = {"tiles.png", "tiles.tsx", "slime.tx"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GFile) from =
            g_file_new_build_filename(source_root, "tests/fixtures/tiled/art", names[i], NULL);
        g_autoptr(GFile) to = g_file_get_child(art, names[i]);
        g_assert_true(g_file_copy(from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    }
}
