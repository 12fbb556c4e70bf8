#include "store/lock.h"

#include "formats/file-writer.h"
#include "formats/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

struct PmLock {
    int fd;
};

static gboolean refuse_folder(const char *folder, int code, GError **error)
{
    g_autofree char *name = g_filename_display_name(folder);
    pm_file_fail(error, code);
    /* Translators: the cause follows. */
    g_prefix_error(error, _("The folder “%s” can’t be written to: "), name);
    return FALSE;
}

gboolean pm_folder_make(const char *folder, GError **error)
{
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        return TRUE;
    if (g_mkdir_with_parents(folder, 0700) != 0)
        return refuse_folder(folder, errno, error);
    g_autofree char *parent = g_path_get_dirname(folder);
    pm_folder_sync(parent);
    return TRUE;
}

PmLock *pm_lock_take(const char *folder, GError **error)
{
    if (!pm_folder_make(folder, error))
        return NULL;
    g_autofree char *path = g_build_filename(folder, ".lock", NULL);
    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0) {
        refuse_folder(folder, errno, error);
        return NULL;
    }
    /* On a file system without locks, saving unguarded is better than not saving. */
    while (flock(fd, LOCK_EX) != 0 && errno == EINTR)
        continue;
    PmLock *lock = g_new(PmLock, 1);
    lock->fd = fd;
    return lock;
}

void pm_lock_release(PmLock *lock)
{
    close(lock->fd);
    g_free(lock);
}
