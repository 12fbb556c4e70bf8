#include "formats/file-writer.h"

#include "base/error.h"
#include "formats/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Flatpak's document portal lets a file of any name be made beside a document and renamed to it. */
#define TEMPORARY_PREFIX ".pentamaze-"
#define TEMPORARY_SUFFIX ".tmp"
#define TEMPORARY_NAME TEMPORARY_PREFIX "XXXXXX" TEMPORARY_SUFFIX

enum { BUFFER_BYTES = 65536, MOST_LINKS = 40, STALE_SECONDS = 600 };

struct PmFileWriter {
    GFile *file;
    char **stamp;
    GChecksum *checksum; /* only with a stamp */
    GString *buffer;
    GError *failure;
    int fd;
    char *target;          /* with links followed */
    char *temporary;       /* NULL when writing directly, and after the commit */
    gboolean empty_again;  /* an abort must empty the target */
    GOutputStream *remote; /* for a file that has no path */
};

/* Not realpath(), which fails on a link whose target is yet to be made. */
static char *follow_links(const char *start)
{
    char *path = g_strdup(start);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link(path, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(path);
        g_free(path);
        path = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return path;
}

static gboolean open_directly(PmFileWriter *writer, const char *path, GError **error)
{
    writer->fd = open(path, O_WRONLY | O_CLOEXEC);
    return writer->fd >= 0 || pm_file_fail(error, errno);
}

/* These fail on file systems that have no owners or modes, where there is nothing to keep. */
static void keep_access(int fd, const struct stat *old)
{
    if (fchown(fd, old->st_uid, old->st_gid) != 0 && fchown(fd, (uid_t)-1, old->st_gid) != 0)
        g_debug("The file changes its group: %s", g_strerror(errno));
    fchmod(fd, old->st_mode & 0777);
}

static gboolean open_local(PmFileWriter *writer, const char *path, GError **error)
{
    struct stat old;
    gboolean exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return pm_file_fail(error, errno);
    if (exists && !S_ISREG(old.st_mode))
        return open_directly(writer, path, error);
    if (exists && access(path, W_OK) != 0)
        return pm_file_fail(error, errno);

    writer->target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(writer->target);
    g_autofree char *temporary = g_build_filename(folder, TEMPORARY_NAME, NULL);
    writer->fd =
        g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, exists ? (int)(old.st_mode & 0777) : 0666);
    if (writer->fd < 0) {
        if (!exists || old.st_size > 0)
            return pm_file_fail(error, errno);
        writer->empty_again = open_directly(writer, path, error);
        return writer->empty_again;
    }
    writer->temporary = g_steal_pointer(&temporary);
    flock(writer->fd, LOCK_EX | LOCK_NB); /* tells pm_folder_sweep() that the writer lives */
    if (exists)
        keep_access(writer->fd, &old);
    return TRUE;
}

static gboolean check_stamp(PmFileWriter *writer, GError **error)
{
    if (!writer->stamp)
        return TRUE;
    g_autofree char *found = NULL;
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) bytes = pm_file_read(writer->file, &found, &failure);
    if (g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
        (bytes && g_strcmp0(found, *writer->stamp) == 0))
        return TRUE;
    return pm_fail(error, PM_ERROR_CONFLICT, "%s",
                   *writer->stamp ? _("The file was changed elsewhere since it was opened")
                                  : _("A file of this name is already there"));
}

static gboolean open_target(PmFileWriter *writer, GError **error)
{
    g_autofree char *path = g_file_get_path(writer->file);
    /* Whatever is written directly can't wait with the check until the commit. */
    if (path)
        return open_local(writer, path, error) &&
               (!writer->empty_again || check_stamp(writer, error));
    if (!check_stamp(writer, error))
        return FALSE;
    writer->remote =
        G_OUTPUT_STREAM(g_file_replace(writer->file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));
    return writer->remote != NULL;
}

static gboolean report(const PmFileWriter *writer, GError **error)
{
    if (!writer->failure)
        return TRUE;
    g_propagate_error(error, g_error_copy(writer->failure));
    pm_file_prefix_error(error, writer->file);
    return FALSE;
}

PmFileWriter *pm_file_writer_open(GFile *file, char **stamp, GError **error)
{
    g_autoptr(PmFileWriter) writer = g_new(PmFileWriter, 1);
    *writer = (PmFileWriter){
        .file = g_object_ref(file),
        .stamp = stamp,
        .checksum = stamp ? g_checksum_new(PM_STAMP_CHECKSUM) : NULL,
        .buffer = g_string_new(NULL),
        .fd = -1,
    };
    open_target(writer, &writer->failure);
    return report(writer, error) ? g_steal_pointer(&writer) : NULL;
}

static void send_bytes(PmFileWriter *writer, const char *data, gsize size)
{
    if (writer->checksum && size > 0)
        g_checksum_update(writer->checksum, (const guchar *)data, (gssize)size);
    while (size > 0 && !writer->failure) {
        gssize sent = writer->remote ? g_output_stream_write(writer->remote, data, size, NULL,
                                                             &writer->failure)
                                     : write(writer->fd, data, size);
        if (sent >= 0) {
            data += sent;
            size -= (gsize)sent;
        } else if (!writer->remote && errno != EINTR) {
            pm_file_fail(&writer->failure, errno);
        }
    }
}

static void flush(PmFileWriter *writer)
{
    send_bytes(writer, writer->buffer->str, writer->buffer->len);
    g_string_truncate(writer->buffer, 0);
}

gboolean pm_file_writer_write(PmFileWriter *writer, const void *data, gsize size, GError **error)
{
    if (writer->buffer->len + size > BUFFER_BYTES)
        flush(writer);
    if (size > BUFFER_BYTES)
        send_bytes(writer, data, size);
    else
        g_string_append_len(writer->buffer, data, (gssize)size);
    return report(writer, error);
}

static gboolean finish(PmFileWriter *writer, GError **error)
{
    if (writer->remote)
        return g_output_stream_close(writer->remote, NULL, error);
    /* Pipes and some file systems can't be synced, and say so with these. */
    if (fsync(writer->fd) != 0 && errno != EINVAL && errno != ENOTSUP && errno != ENOSYS)
        return pm_file_fail(error, errno);
    writer->empty_again = FALSE;
    if (close(g_steal_fd(&writer->fd)) != 0 && errno != EINTR)
        return pm_file_fail(error, errno);
    if (!writer->temporary)
        return TRUE;

    if (!check_stamp(writer, error))
        return FALSE;
    if (rename(writer->temporary, writer->target) != 0)
        return pm_file_fail(error, errno);
    g_clear_pointer(&writer->temporary, g_free);
    g_autofree char *folder = g_path_get_dirname(writer->target);
    pm_folder_sync(folder);
    pm_folder_sweep(folder);
    return TRUE;
}

gboolean pm_file_writer_commit(PmFileWriter *writer, GError **error)
{
    flush(writer);
    if (!writer->failure && finish(writer, &writer->failure) && writer->stamp) {
        g_free(*writer->stamp);
        *writer->stamp = g_strdup(g_checksum_get_string(writer->checksum));
    }
    return report(writer, error);
}

void pm_file_writer_free(PmFileWriter *writer)
{
    if (writer->remote) {
        /* A cancelled close is how GIO is told to keep the old file. */
        g_autoptr(GCancellable) cancelled = g_cancellable_new();
        g_cancellable_cancel(cancelled);
        g_output_stream_close(writer->remote, cancelled, NULL);
        g_object_unref(writer->remote);
    }
    if (writer->empty_again && ftruncate(writer->fd, 0) != 0)
        g_debug("A part of the file stays: %s", g_strerror(errno));
    if (writer->fd >= 0)
        close(writer->fd);
    if (writer->temporary)
        unlink(writer->temporary);
    g_free(writer->temporary);
    g_free(writer->target);
    g_clear_error(&writer->failure);
    g_string_free(writer->buffer, TRUE);
    g_clear_pointer(&writer->checksum, g_checksum_free);
    g_object_unref(writer->file);
    g_free(writer);
}

/* The age covers the moments in which a living writer holds no lock. */
static void remove_if_stale(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (fd < 0)
        return;
    struct stat info;
    if (fstat(fd, &info) == 0 && S_ISREG(info.st_mode) &&
        g_get_real_time() / G_USEC_PER_SEC - info.st_mtime > STALE_SECONDS &&
        (flock(fd, LOCK_SH | LOCK_NB) == 0 || errno != EWOULDBLOCK))
        unlink(path);
    close(fd);
}

void pm_folder_sweep(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (strlen(name) == strlen(TEMPORARY_NAME) && g_str_has_prefix(name, TEMPORARY_PREFIX) &&
            g_str_has_suffix(name, TEMPORARY_SUFFIX)) {
            g_autofree char *path = g_build_filename(folder, name, NULL);
            remove_if_stale(path);
        }
    }
}

void pm_folder_sync(const char *folder)
{
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}
