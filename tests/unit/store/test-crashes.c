/* The store against what only another process or the system can do to it. */
#include "support/files.h"

#include "store/library.h"
#include "store/records.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KILLS = 200, SLOWEST = 1000000, SHARED_ROUNDS = 20, NOBODY = 65534, REFUSED = 77 };
typedef enum { SAVED, DRAFT, RECORDS, N_KINDS } Kind;

/* Work comes in numbered editions, each of which can be made again to check a file against. */
static PmMaze *edition(guint number)
{
    PmMaze *maze = sample_maze();
    g_autofree char *name = g_strdup_printf("%u", number);
    pm_maze_set_name(maze, name);
    for (guint i = 0; i < 300 + number % 50; i++)
        pm_maze_add_wall(maze, (PmSegment){{i, number % 300}, {i + 0.125, 340}});
    return maze;
}

/* A higher number is a better time. */
static gboolean add_record(const char *key, guint number, GError **error)
{
    PmRecord record = {"run", "Player", SLOWEST - number, 0, FALSE, "maze", ""};
    guint rank = 0;
    gboolean added = pm_records_add(scratch("data"), key, "Title", &record, &rank, error);
    g_assert_cmpint(rank > 0, ==, added);
    return added;
}

static gboolean store(PmLibrary *library, Kind kind, guint number, GError **error)
{
    if (kind == RECORDS)
        return add_record("a", number, error);
    g_autoptr(PmMaze) maze = edition(number);
    return kind == SAVED ? pm_library_save(library, "a", maze, NULL, error)
                         : pm_library_save_draft(library, "a", maze, NULL, NULL, error);
}

/* The best record's number, having checked that no earlier one is missing. */
static guint stored_records(const char *key)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PmTable) table = pm_records_load(scratch("data"), key, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(table->records->len, >, 0);
    PmRecord **records = (PmRecord **)table->records->pdata;
    guint number = SLOWEST - records[0]->ticks;
    g_assert_cmpuint(table->records->len, ==, MIN(number, PM_MOST_RECORDS));
    for (guint i = 0; i < table->records->len; i++)
        g_assert_cmpuint(records[i]->ticks, ==, records[0]->ticks + i);
    return number;
}

/* Which edition is stored, having checked that it is whole. */
static guint stored(PmLibrary *library, Kind kind)
{
    if (kind == RECORDS)
        return stored_records("a");
    g_autoptr(GError) error = NULL;
    g_autoptr(PmMaze) maze = kind == SAVED
                                 ? pm_library_load(library, "a", NULL, NULL, &error)
                                 : pm_library_load_draft(library, "a", NULL, NULL, NULL, &error);
    g_assert_no_error(error);
    guint number = (guint)g_ascii_strtoull(maze->name, NULL, 10);
    g_autoptr(PmMaze) expected = edition(number);
    g_assert_true(pm_maze_equal(maze, expected));
    return number;
}

static void assert_lists_one_sound_maze(PmLibrary *library)
{
    g_autoptr(GPtrArray) entries = pm_library_list(library);
    guint own = 0;
    for (guint i = 0; i < entries->len; i++) {
        const PmEntry *entry = entries->pdata[i];
        g_assert_cmpstr(entry->problem, ==, NULL);
        g_assert_cmpstr(entry->warning, ==, NULL);
        own += !entry->shipped;
    }
    g_assert_cmpuint(own, ==, 1);
    g_autoptr(GPtrArray) tables = pm_records_list(scratch("data"), NULL);
    g_assert_cmpuint(tables->len, ==, 1);
}

static void store_all(PmLibrary *library, guint number)
{
    for (Kind kind = 0; kind < N_KINDS; kind++) {
        g_autoptr(GError) error = NULL;
        store(library, kind, number, &error);
        g_assert_no_error(error);
    }
}

static PmLibrary *first_edition(void)
{
    PmLibrary *library = pm_library_new(scratch("data"));
    store_all(library, 1);
    return library;
}

/* Runs `func` in a process that can't outlive this one. */
static pid_t start(void (*func)(int argument), int argument)
{
    pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        func(argument);
        _exit(0);
    }
    return child;
}

static void finish(pid_t child)
{
    int status = 0;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    if (WIFEXITED(status) && WEXITSTATUS(status) == REFUSED)
        g_test_skip("The system doesn't allow this to be set up");
    else
        g_assert_cmpint(status, ==, 0);
}

typedef struct {
    Kind kind;
    guint number;
} Step;

static guint editions[N_KINDS];

/* Tells of each save before starting it, so all that were told of earlier have succeeded. */
static void save_for_ever(int fd)
{
    g_autoptr(PmLibrary) library = pm_library_new(scratch("data"));
    for (Kind kind = editions[SAVED] % N_KINDS;; kind = (kind + 1) % N_KINDS) {
        Step step = {kind, ++editions[kind]};
        g_assert_cmpint(write(fd, &step, sizeof step), ==, sizeof step);
        g_assert_true(store(library, kind, step.number, NULL));
    }
}

/* Returns the save that was under way, and notes the finished ones in `editions`. */
static Step kill_while_saving(GRand *dice)
{
    int ends[2];
    g_assert_cmpint(pipe(ends), ==, 0);
    pid_t child = start(save_for_ever, ends[1]);
    close(ends[1]);

    /* Timing one save spreads the moments over the next ones, however fast the disk is. */
    Step last;
    g_assert_cmpint(read(ends[0], &last, sizeof last), ==, sizeof last);
    gint64 began = g_get_monotonic_time();
    editions[last.kind] = last.number;
    g_assert_cmpint(read(ends[0], &last, sizeof last), ==, sizeof last);
    gint64 span = CLAMP(2 * (g_get_monotonic_time() - began), 1000, 20000);
    g_usleep((gulong)(g_rand_double(dice) * (double)span));
    g_assert_cmpint(kill(child, SIGKILL), ==, 0);

    int status = 0;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    for (Step next; read(ends[0], &next, sizeof next) == sizeof next; last = next)
        editions[last.kind] = last.number;
    close(ends[0]);
    return last;
}

static void test_killed_while_saving(void)
{
    g_autoptr(PmLibrary) library = first_edition();
    g_autoptr(GRand) dice = g_rand_new_with_seed(5);
    for (Kind kind = 0; kind < N_KINDS; kind++)
        editions[kind] = 1;
    for (int i = 0; i < KILLS; i++) {
        Step cut = kill_while_saving(dice);
        if (stored(library, cut.kind) == cut.number)
            editions[cut.kind] = cut.number;
        for (Kind kind = 0; kind < N_KINDS; kind++)
            g_assert_cmpuint(stored(library, kind), ==, editions[kind]);
        assert_lists_one_sound_maze(library);
    }
}

/* Adds a wall to the shared maze, starting again if the other process came first. */
static void add_wall(PmLibrary *library)
{
    for (;;) {
        g_autofree char *stamp = NULL;
        g_autoptr(GError) error = NULL;
        g_autoptr(PmMaze) maze = pm_library_load(library, "a", &stamp, NULL, &error);
        g_assert_no_error(error);
        pm_maze_add_wall(maze, (PmSegment){{1, 2}, {3, 4}});
        if (pm_library_save(library, "a", maze, &stamp, &error))
            return;
        g_assert_error(error, PM_ERROR, PM_ERROR_CONFLICT);
    }
}

/* The two rivals fill each table exactly, one with the odd numbers and one with the even. */
static void rival(int first)
{
    g_autoptr(PmLibrary) library = pm_library_new(scratch("data"));
    for (int round = 0; round < SHARED_ROUNDS; round++) {
        g_autofree char *key = g_strdup_printf("table-%d", round);
        for (guint number = first; number <= PM_MOST_RECORDS; number += 2)
            g_assert_true(add_record(key, number, NULL));
        add_wall(library);
    }
}

static void test_two_processes(void)
{
    g_autoptr(PmLibrary) library = first_edition();
    pid_t other = start(rival, 1);
    rival(2);
    finish(other);
    g_autoptr(PmMaze) before = edition(1);
    g_autoptr(PmMaze) after = pm_library_load(library, "a", NULL, NULL, NULL);
    g_assert_cmpuint(after->walls->len, ==, before->walls->len + 2 * SHARED_ROUNDS);
    for (int round = 0; round < SHARED_ROUNDS; round++) {
        g_autofree char *key = g_strdup_printf("table-%d", round);
        g_assert_cmpuint(stored_records(key), ==, PM_MOST_RECORDS);
    }
}

static void assert_refused_without_loss(PmLibrary *library, int code, const char *culprit)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(pm_library_relabel(library, "a", "Other", PM_HARD, NULL, &error));
    assert_failed(&error, G_IO_ERROR, code, culprit);
    g_assert_false(pm_records_set_player(scratch("data"), "a", "run", "Other", &error));
    assert_failed(&error, G_IO_ERROR, code, culprit);
    for (Kind kind = 0; kind < N_KINDS; kind++) {
        g_assert_false(store(library, kind, 2, &error));
        assert_failed(&error, G_IO_ERROR, code, culprit);
        g_assert_cmpuint(stored(library, kind), ==, 1);
    }
    assert_lists_one_sound_maze(library);
}

static void fill_a_disk(int unused)
{
    g_assert_cmpint(g_mkdir(scratch("data"), 0700), ==, 0);
    if (unshare(CLONE_NEWNS) != 0 || mount("none", "/", "none", MS_REC | MS_PRIVATE, NULL) != 0 ||
        mount("tmpfs", scratch("data"), "tmpfs", 0, "size=512k") != 0)
        _exit(REFUSED);
    g_autoptr(PmLibrary) library = first_edition();
    static const char block[4096];
    int fd = open(scratch("data/filler"), O_WRONLY | O_CREAT, 0600);
    while (write(fd, block, sizeof block) > 0)
        continue;
    g_assert_cmpint(errno, ==, ENOSPC);
    close(fd);

    assert_refused_without_loss(library, G_IO_ERROR_NO_SPACE, "a.");
    g_assert_cmpuint(count_files("data/mazes") + count_files("data/drafts"), ==, 2);
    g_assert_cmpint(g_remove(scratch("data/filler")), ==, 0);
    store_all(library, 2);
}

static void test_full_disk(void)
{
    finish(start(fill_a_disk, 0));
}

static int forbid_writing(const char *path, const struct stat *info, int kind, struct FTW *walk)
{
    return g_chmod(path, (int)(info->st_mode & 0500));
}

static int allow_writing(const char *path, const struct stat *info, int kind, struct FTW *walk)
{
    return g_chmod(path, (int)(info->st_mode & 0500) | 0200);
}

static void lock_the_folder(int unused)
{
    /* Permissions don't stop root. */
    if (geteuid() == 0 && (chown(scratch_root, NOBODY, NOBODY) != 0 || setuid(NOBODY) != 0 ||
                           g_access(scratch_root, W_OK) != 0))
        _exit(REFUSED);
    g_autoptr(PmLibrary) library = first_edition();
    g_assert_cmpint(nftw(scratch("data"), forbid_writing, 16, FTW_PHYS), ==, 0);
    g_assert_false(pm_library_delete(library, "a", NULL));
    g_assert_false(pm_library_drop_draft(library, "a", NULL));
    g_assert_false(pm_records_clear(scratch("data"), "a", NULL));
    assert_refused_without_loss(library, G_IO_ERROR_PERMISSION_DENIED, "data");
    g_assert_cmpint(nftw(scratch("data"), allow_writing, 16, FTW_PHYS), ==, 0);
    store_all(library, 2);
}

static void test_read_only_folder(void)
{
    finish(start(lock_the_folder, 0));
}

static void test_changed_from_outside(void)
{
    g_autoptr(PmLibrary) library = first_edition();
    g_autoptr(GError) error = NULL;
    g_autofree char *stamp = NULL;
    g_autoptr(PmMaze) maze = pm_library_load(library, "a", &stamp, NULL, NULL);
    put("data/mazes/a.maze", "half typed");
    put("data/records/a.records", "half typed");
    g_assert_false(pm_library_save(library, "a", maze, &stamp, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_CONFLICT, "a.maze");
    g_assert_false(pm_library_relabel(library, "a", "Other", PM_HARD, &stamp, NULL));
    g_assert_false(add_record("a", 2, &error));
    assert_mentions(error->message, "a.records");
    assert_holds("data/mazes/a.maze", "half typed");
    assert_holds("data/records/a.records", "half typed");
    g_assert_cmpuint(stored(library, DRAFT), ==, 1);
}

static void test_removed_from_outside(void)
{
    g_autoptr(PmLibrary) library = first_edition();
    g_autoptr(GError) error = NULL;
    g_autofree char *stamp = NULL;
    g_autoptr(PmMaze) maze = pm_library_load(library, "a", &stamp, NULL, NULL);
    g_assert_cmpint(nftw(scratch("data"), remove_one, 16, FTW_DEPTH | FTW_PHYS), ==, 0);
    g_assert_null(pm_library_load(library, "a", NULL, NULL, &error));
    assert_failed(&error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "a.maze");

    /* What is still open is the only copy, so saving it must work. */
    g_assert_true(pm_library_save(library, "a", maze, &stamp, NULL));
    g_assert_true(store(library, DRAFT, 1, NULL) && store(library, RECORDS, 1, NULL));
    for (Kind kind = 0; kind < N_KINDS; kind++)
        g_assert_cmpuint(stored(library, kind), ==, 1);
    assert_lists_one_sound_maze(library);
}

int main(int argc, char **argv)
{
    /* Any other file system module starts threads, which a forked process would lack. */
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/killed-while-saving", test_killed_while_saving);
    g_test_add_func("/two-processes", test_two_processes);
    g_test_add_func("/full-disk", test_full_disk);
    g_test_add_func("/read-only-folder", test_read_only_folder);
    g_test_add_func("/changed-from-outside", test_changed_from_outside);
    g_test_add_func("/removed-from-outside", test_removed_from_outside);
    return run_with_scratch();
}
