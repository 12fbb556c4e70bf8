#include "session/jobs.h"

#include <gio/gio.h>

typedef struct {
    GString *log;
    char letter;
} Note;

static gboolean do_nothing(void *data, PmProgress *progress, GError **error)
{
    return TRUE;
}

static void write_down(void *owner, void *data, const GError *error)
{
    const Note *note = data;
    g_string_append_c(note->log, note->letter);
}

static const PmJobKind noting = {.in_order = TRUE, .work = do_nothing, .done = write_down};

static void test_jobs_keep_their_order_and_dropped_ones_are_silent(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(GObject) owner = g_object_new(G_TYPE_OBJECT, NULL);
    GObject *leaver = g_object_new(G_TYPE_OBJECT, NULL);
    Note notes[] = {{log, 'a'}, {log, 'b'}, {log, 'c'}, {log, 'd'}};
    PmJob *slot = NULL;
    pm_job_start(&noting, owner, &notes[0], NULL);
    pm_job_start(&noting, owner, &notes[1], &slot);
    pm_job_start(&noting, leaver, &notes[2], NULL);
    pm_job_start(&noting, owner, &notes[3], &slot);
    g_object_unref(leaver);
    while (slot)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpstr(log->str, ==, "ad");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/jobs/keep-their-order-and-dropped-ones-are-silent",
                    test_jobs_keep_their_order_and_dropped_ones_are_silent);
    return g_test_run();
}
