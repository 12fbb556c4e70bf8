/* Scratch files and a sample maze for the tests of files. */
#pragma once

#include "base/error.h"
#include "formats/file.h"
#include "formats/maze-file.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

/* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks under LeakSanitizer in GLib 2.74. */
static char *scratch_root;

static inline int remove_one(const char *path, const struct stat *info, int kind, struct FTW *walk)
{
    return g_remove(path);
}

/* g_test_run(), for tests that call scratch(). */
static inline int run_with_scratch(void)
{
    scratch_root = g_dir_make_tmp("pentamaze-test-XXXXXX", NULL);
    g_assert_nonnull(scratch_root);
    int status = g_test_run();
    nftw(scratch_root, remove_one, 16, FTW_DEPTH | FTW_PHYS);
    g_clear_pointer(&scratch_root, g_free);
    return status;
}

/* A path in a folder that belongs to the running test. */
static inline const char *scratch(const char *name)
{
    g_autofree char *folder = g_build_filename(scratch_root, g_test_get_path(), NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    return g_intern_string(path);
}

static inline GFile *scratch_file(const char *name)
{
    return g_file_new_for_path(scratch(name));
}

static inline void put(const char *name, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(scratch(name));
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(g_file_set_contents(scratch(name), text, -1, NULL));
}

static inline char *contents(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static inline void assert_holds(const char *name, const char *expected)
{
    g_autofree char *text = contents(scratch(name));
    g_assert_cmpstr(text, ==, expected);
}

static inline guint count_files(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(scratch(folder), 0, NULL);
    guint count = 0;
    while (dir && g_dir_read_name(dir))
        count++;
    return count;
}

static inline char *fixture(const char *name)
{
    return contents(g_test_get_filename(G_TEST_DIST, "tests", "fixtures", name, NULL));
}

/* Adds the marks of a whole file to a text that it takes over. */
static inline char *with_marks(char *text)
{
    GString *marked = g_string_new(text);
    g_free(text);
    gssize version = g_strstr_len(marked->str, -1, "Version=") - marked->str;
    g_string_insert(marked, version + (gssize)strlen("Version=1\n"), "HasEnd=true\n");
    return g_string_free(g_string_append(marked, "\n[End]\nWhole=true\n"), FALSE);
}

/* The version 1 fixture with one piece of text replaced. */
static inline char *fixture_with(const char *old, const char *replacement)
{
    g_autofree char *text = fixture("version-1.maze");
    GString *changed = g_string_new(text);
    g_assert_cmpuint(g_string_replace(changed, old, replacement, 1), ==, 1);
    return g_string_free(changed, FALSE);
}

/* What that fixture holds. */
static inline PmMaze *sample_maze(void)
{
    PmMaze *maze = pm_maze_new(900, 350);
    pm_maze_set_name(maze, "First Steps");
    maze->difficulty = PM_MODERATE;
    maze->start = pm_vec(100, 100);
    g_array_append_vals(maze->goals, &(PmVec){850, 300}, 1);
    pm_maze_add_wall(maze, (PmSegment){{300, 0}, {300, 250.5}});
    pm_maze_add_wall(maze, (PmSegment){{600, 350}, {560, 100}});
    return maze;
}

static inline void assert_mentions(const char *message, const char *part)
{
    if (!message || !strstr(message, part))
        g_error("“%s” doesn't mention “%s”", message, part);
}

/* Checks the error and clears it. */
static inline void assert_failed(GError **error, GQuark domain, int code, const char *part)
{
    g_assert_error(*error, domain, code);
    assert_mentions((*error)->message, part);
    g_clear_error(error);
}

/* Acts like a disk with this much room, also for root. Returns the limit to put back. */
static inline rlim_t limit_file_size(rlim_t bytes)
{
    struct rlimit limit;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &limit), ==, 0);
    rlim_t before = limit.rlim_cur;
    limit.rlim_cur = bytes;
    signal(SIGXFSZ, SIG_IGN);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &limit), ==, 0);
    return before;
}
