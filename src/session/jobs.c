#include "session/jobs.h"

#include <glib/gi18n.h>

struct PmJob {
    const PmJobKind *kind;
    GObject *owner;
    PmJob **slot;
    void *data;
    PmProgress progress;
    GError *error;
    gint64 started;
};

static GQueue running = G_QUEUE_INIT;
static GThreadPool *pools[2]; /* by in_order */
static void (*watcher)(void *data);
static void *watcher_data;

static void cancel(PmJob *job)
{
    if (!job->kind->uncancellable)
        pm_progress_cancel(&job->progress);
}

static void owner_gone(void *data, GObject *owner)
{
    PmJob *job = data;
    if (job->slot)
        *job->slot = NULL;
    job->owner = NULL;
    job->slot = NULL;
    cancel(job);
}

static void disown(PmJob *job)
{
    if (job->owner)
        g_object_weak_unref(job->owner, owner_gone, job);
    owner_gone(job, NULL);
}

static gboolean finish(void *data)
{
    PmJob *job = data;
    GObject *owner = job->owner;
    g_queue_remove(&running, job);
    if (!job->error)
        pm_progress_check(&job->progress, &job->error);
    disown(job);
    if (owner && job->kind->done)
        job->kind->done(owner, job->data, job->error);
    if (job->kind->free_data)
        job->kind->free_data(job->data);
    g_clear_error(&job->error);
    g_free(job);
    return G_SOURCE_REMOVE;
}

static void run(void *data, void *unused)
{
    PmJob *job = data;
    if (pm_progress_check(&job->progress, &job->error))
        job->kind->work(job->data, &job->progress, &job->error);
    g_idle_add_full(G_PRIORITY_DEFAULT, finish, job, NULL);
}

void pm_job_start(const PmJobKind *kind, void *owner, void *data, PmJob **slot)
{
    g_return_if_fail(G_IS_OBJECT(owner));

    PmJob *job = g_new(PmJob, 1);
    *job = (PmJob){kind, owner, slot, data, .started = g_get_monotonic_time()};
    g_object_weak_ref(owner, owner_gone, job);
    if (slot) {
        pm_job_drop(slot);
        *slot = job;
    }
    g_queue_push_tail(&running, job);

    GThreadPool **pool = &pools[kind->in_order != FALSE];
    if (!*pool)
        *pool = g_thread_pool_new(run, NULL, kind->in_order ? 1 : 4, FALSE, NULL);
    g_thread_pool_push(*pool, job, NULL);
    if (kind->label && watcher)
        watcher(watcher_data);
}

void pm_job_drop(PmJob **slot)
{
    if (*slot)
        disown(*slot);
}

double pm_job_get_fraction(PmJob *job)
{
    return pm_progress_get_fraction(&job->progress);
}

gboolean pm_job_was_cancelled(const GError *error)
{
    return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static PmJob *shown_job(void)
{
    for (GList *link = running.head; link; link = link->next) {
        PmJob *job = link->data;
        if (job->kind->label && pm_progress_check(&job->progress, NULL))
            return job;
    }
    return NULL;
}

gboolean pm_jobs_get_status(PmJobStatus *status)
{
    PmJob *job = shown_job();
    if (job)
        *status = (PmJobStatus){_(job->kind->label), pm_progress_get_fraction(&job->progress),
                                (double)(g_get_monotonic_time() - job->started) / G_USEC_PER_SEC,
                                !job->kind->uncancellable};
    return job != NULL;
}

void pm_jobs_cancel_shown(void)
{
    PmJob *job = shown_job();
    if (job)
        cancel(job);
}

void pm_jobs_watch(void (*func)(void *data), void *data)
{
    watcher = func;
    watcher_data = data;
}

gboolean pm_jobs_are_running(void)
{
    return !g_queue_is_empty(&running);
}

void pm_jobs_finish(void)
{
    for (GList *link = running.head; link; link = link->next)
        disown(link->data);
    while (!g_queue_is_empty(&running))
        g_main_context_iteration(NULL, TRUE);
}
