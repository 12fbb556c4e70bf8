/* Runs slow work off the main thread. Call everything here from the main thread. */
#pragma once

#include "base/progress.h"

typedef struct {
    /* What the window shows, with a progress bar, if the job takes long. Marked with N_().
     * NULL for work that nobody waits for. */
    const char *label;
    /* Such jobs run one at a time, in order. All work on the user's stored files is like that. */
    gboolean in_order;
    /* For work that must not be left half done, like a save. */
    gboolean uncancellable;
    /* On another thread. */
    gboolean (*work)(void *data, PmProgress *progress, GError **error);
    /* On the main thread, unless the owner is gone or the job was dropped. `error` is NULL after a
     * success, and G_IO_ERROR_CANCELLED when the user cancelled. */
    void (*done)(void *owner, void *data, const GError *error);
    GDestroyNotify free_data;
} PmJobKind;

typedef struct PmJob PmJob;

/* `owner` is a GObject; a cancellable job stops when it is disposed. `slot`, unless NULL, is a
 * field of the owner that holds the job while it runs; a job already there is dropped. */
void pm_job_start(const PmJobKind *kind, void *owner, void *data, PmJob **slot);

/* Cancels the job in the slot, if any, and sees that its `done` is never called. */
void pm_job_drop(PmJob **slot);

/* How far it is, in 0…1. */
double pm_job_get_fraction(PmJob *job);

gboolean pm_job_was_cancelled(const GError *error);

/* The oldest running job that has a label. */
typedef struct {
    const char *label;
    double fraction, seconds;
    gboolean cancellable;
} PmJobStatus;

gboolean pm_jobs_get_status(PmJobStatus *status);
void pm_jobs_cancel_shown(void);
/* `func` is called whenever a job with a label starts. */
void pm_jobs_watch(void (*func)(void *data), void *data);

/* Whether any job is running or waiting. */
gboolean pm_jobs_are_running(void);

/* At exit: cancels what can be cancelled and waits for the rest. */
void pm_jobs_finish(void);
