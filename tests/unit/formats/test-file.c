#include "support/files.h"

#include "base/limits.h"
#include "formats/file-writer.h"

#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

static gboolean write_text(const char *name, const char *text, char **stamp, GError **error)
{
    g_autoptr(GFile) file = scratch_file(name);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return pm_file_write(file, bytes, stamp, error);
}

static void test_keeps_mode_and_link(void)
{
    put("real/a", "old");
    g_assert_cmpint(g_chmod(scratch("real/a"), 0660), ==, 0);
    g_assert_cmpint(symlink("real/a", scratch("link")), ==, 0);
    g_assert_cmpint(symlink("real/b", scratch("dangling")), ==, 0);
    g_assert_true(write_text("link", "new", NULL, NULL));
    g_assert_true(write_text("dangling", "made", NULL, NULL));

    assert_holds("real/a", "new");
    assert_holds("real/b", "made");
    g_assert_true(g_file_test(scratch("link"), G_FILE_TEST_IS_SYMLINK));
    struct stat info;
    g_assert_cmpint(stat(scratch("real/a"), &info), ==, 0);
    g_assert_cmpint(info.st_mode & 0777, ==, 0660);
    g_assert_cmpuint(count_files("real"), ==, 2);
}

static void test_notices_another_writer(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *mine = NULL;
    g_autofree char *none = NULL;
    g_assert_true(write_text("a", "one", &mine, NULL));
    g_assert_true(write_text("a", "two", &mine, NULL));
    g_assert_false(write_text("a", "new", &none, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_CONFLICT, "a: ");

    put("a", "2.0"); /* the same size, maybe in the same instant */
    g_assert_false(write_text("a", "three", &mine, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_CONFLICT, "changed");
    assert_holds("a", "2.0");
    g_assert_cmpuint(count_files("."), ==, 1);

    g_assert_cmpint(g_remove(scratch("a")), ==, 0);
    g_assert_true(write_text("a", "three", &mine, NULL));
}

static void test_full_disk_keeps_the_old_file(void)
{
    g_autoptr(GError) error = NULL;
    put("a.maze", "old");
    rlim_t before = limit_file_size(4);
    gboolean written = write_text("a.maze", "longer than that", NULL, &error);
    limit_file_size(before);
    g_assert_false(written);
    assert_mentions(error->message, "a.maze");
    assert_holds("a.maze", "old");
    g_assert_cmpuint(count_files("."), ==, 1);
}

static void test_read_only_folder(void)
{
    enum { NOBODY = 65534 };
    g_autoptr(GError) error = NULL;
    put("shut/full", "old");
    put("shut/empty", "");
    g_chmod(scratch("shut/full"), 0666);
    g_chmod(scratch("shut/empty"), 0666);
    const char *shut = scratch("shut");
    gboolean root = geteuid() == 0;
    if (root) { /* whom no mode stops: the way to the folder must be open to another user */
        g_autofree char *path = g_strdup(shut);
        while (strlen(path) > strlen(g_get_tmp_dir()) + 1) {
            g_chmod(path, 0755);
            *strrchr(path, '/') = '\0';
        }
    }
    g_chmod(shut, 0555);
    if (root && setreuid((uid_t)-1, NOBODY) != 0) {
        g_test_skip("Can't act as an ordinary user");
        return;
    }
    gboolean reached = g_file_test(shut, G_FILE_TEST_IS_DIR);
    gboolean full = reached && write_text("shut/full", "new", NULL, &error);
    gboolean empty = reached && write_text("shut/empty", "new", NULL, NULL);
    g_assert_true(!root || setreuid((uid_t)-1, 0) == 0);
    g_chmod(shut, 0755);
    if (!reached) {
        g_test_skip("An ordinary user can't reach the temporary folder");
        return;
    }

    g_assert_false(full);
    assert_failed(&error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, "full: ");
    assert_holds("shut/full", "old");
    g_assert_true(empty);
    assert_holds("shut/empty", "new");
}

static void test_stream_shows_only_when_committed(void)
{
    g_autoptr(GFile) file = scratch_file("a");
    g_autoptr(GString) expected = g_string_new(NULL);
    g_autofree char *written = NULL;
    g_autoptr(PmFileWriter) writer = pm_file_writer_open(file, &written, NULL);
    for (gsize size = 0; size < 200000; size = 2 * size + 1) {
        g_autofree char *piece = g_strnfill(size, (char)('a' + size % 26));
        g_assert_true(pm_file_writer_write(writer, piece, size, NULL));
        g_string_append(expected, piece);
    }
    g_assert_false(g_file_query_exists(file, NULL));
    g_assert_true(pm_file_writer_commit(writer, NULL));

    PmFileWriter *aborted = pm_file_writer_open(file, NULL, NULL);
    g_assert_true(pm_file_writer_write(aborted, expected->str, 100000, NULL));
    pm_file_writer_free(aborted);

    g_autofree char *read = NULL;
    g_autoptr(GBytes) bytes = pm_file_read(file, &read, NULL);
    g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), expected->str,
                    expected->len);
    g_assert_cmpstr(read, ==, written);
    g_assert_cmpuint(count_files("."), ==, 1);
}

static void test_sweeps_only_what_dead_writers_left(void)
{
    g_autoptr(GFile) file = scratch_file("slow");
    g_autoptr(PmFileWriter) living = pm_file_writer_open(file, NULL, NULL);
    put(".pentamaze-AAAAAA.tmp", "half");
    put("notes.tmp", "the user's");
    g_autoptr(GDir) dir = g_dir_open(scratch("."), 0, NULL);
    for (const char *name; (name = g_dir_read_name(dir));)
        g_utime(scratch(name), &(struct utimbuf){1, 1});

    g_assert_true(write_text("a", "text", NULL, NULL));
    g_assert_false(g_file_test(scratch(".pentamaze-AAAAAA.tmp"), G_FILE_TEST_EXISTS));
    assert_holds("notes.tmp", "the user's");
    g_assert_true(pm_file_writer_commit(living, NULL));
}

static void test_read_refusals(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = scratch_file("big.maze");
    g_assert_null(pm_file_read(file, NULL, &error));
    assert_failed(&error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "big.maze: ");
    put("big.maze", "");
    g_assert_cmpint(truncate(scratch("big.maze"), PM_MAX_FILE_BYTES + 1), ==, 0);
    g_assert_null(pm_file_read(file, NULL, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_TOO_LARGE, "256 MiB");
}

static void test_safe_file_names(void)
{
    const char *const cases[][2] = {
        {"미로 1", "미로 1.maze"}, {"../../a/b", "a-b.maze"}, {"", "Maze.maze"},
        {" .. ", "Maze.maze"},     {"a\nb?.", "a b-.maze"},   {"-rf", "rf.maze"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = pm_file_name_for(cases[i][0], ".maze");
        g_assert_cmpstr(name, ==, cases[i][1]);
    }
    g_autoptr(GString) lengthy = g_string_new(NULL);
    while (lengthy->len < 1000)
        g_string_append(lengthy, "미");
    g_autofree char *name = pm_file_name_for(lengthy->str, ".maze");
    g_assert_true(g_utf8_validate(name, -1, NULL));
    g_assert_true(write_text(name, "fits", NULL, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/file/keeps-mode-and-link", test_keeps_mode_and_link);
    g_test_add_func("/file/notices-another-writer", test_notices_another_writer);
    g_test_add_func("/file/full-disk-keeps-the-old-file", test_full_disk_keeps_the_old_file);
    g_test_add_func("/file/read-only-folder", test_read_only_folder);
    g_test_add_func("/file/stream-shows-only-when-committed",
                    test_stream_shows_only_when_committed);
    g_test_add_func("/file/sweeps-only-dead-writers", test_sweeps_only_what_dead_writers_left);
    g_test_add_func("/file/read-refusals", test_read_refusals);
    g_test_add_func("/file/safe-file-names", test_safe_file_names);
    return run_with_scratch();
}
