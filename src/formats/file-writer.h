/* Writes a file piece by piece, with the promises of pm_file_write(): the pieces go to a temporary
 * file beside the target, which takes its place only once it is whole and on the disk.
 *
 * A pipe or device is written directly. So is an empty file in a folder that takes no new files,
 * as it has nothing to lose; a file with content in such a folder is refused. */
#pragma once

#include <gio/gio.h>

typedef struct PmFileWriter PmFileWriter;

/* `stamp` is as in pm_file_write(). It is checked and updated by the commit. Errors name the file.
 */
PmFileWriter *pm_file_writer_open(GFile *file, char **stamp, GError **error);

/* Buffered, so small pieces are cheap. After a failure the commit fails too. */
gboolean pm_file_writer_write(PmFileWriter *writer, const void *data, gsize size, GError **error);
gboolean pm_file_writer_commit(PmFileWriter *writer, GError **error);

/* Without a successful commit this aborts: the target stays as it was. */
void pm_file_writer_free(PmFileWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmFileWriter, pm_file_writer_free)

/* Removes the temporary files that killed writers left in a folder. Every commit does this. */
void pm_folder_sweep(const char *folder);

/* Makes the folder's list of names durable, where the file system can. */
void pm_folder_sync(const char *folder);
