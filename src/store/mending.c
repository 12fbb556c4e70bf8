#include "store/mending.h"

#include "base/error.h"
#include "formats/file.h"
#include "formats/key-file.h"
#include "store/lock.h"

#include <glib/gi18n.h>

char *pm_file_aside_path(GFile *file)
{
    return g_strdup_printf("%s.%" G_GINT64_FORMAT, g_file_peek_path(file), g_get_real_time());
}

/* The file less its last group, where a cut would be; or NULL if that isn't sound either. */
static GBytes *salvage(GBytes *bytes, PmFileCheck check)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *last = size > 0 ? g_strrstr_len(data, (gssize)size, "\n[") : NULL;
    if (!last)
        return NULL;
    g_autoptr(GBytes) rest = pm_key_file_finish(g_string_new_len(data, last + 1 - data));
    return check(rest, NULL) ? g_steal_pointer(&rest) : NULL;
}

char *pm_file_mend(const char *folder, GFile *file, const char *group, PmFileCheck check)
{
    g_autoptr(PmLock) lock = pm_lock_take(folder, NULL);
    g_autoptr(GBytes) bytes = lock ? pm_file_read(file, NULL, NULL) : NULL;
    if (!bytes)
        return NULL;
    g_autoptr(GError) fault = NULL;
    gboolean readable = check(bytes, &fault);
    g_autofree char *doubt = readable ? pm_key_file_doubt(file, group) : NULL;
    if (!doubt && !g_error_matches(fault, PM_ERROR, PM_ERROR_INVALID))
        return NULL;

    g_autofree char *path = pm_file_aside_path(file);
    g_autoptr(GFile) aside = g_file_new_for_path(path);
    /* One that can be read needs only to be written again, which its caller is about to do. */
    g_autoptr(GBytes) rest = readable ? g_bytes_ref(bytes) : salvage(bytes, check);
    if (!pm_file_write(aside, bytes, NULL, NULL) ||
        !(rest ? pm_file_write(file, rest, NULL, NULL) : g_file_delete(file, NULL, NULL)))
        return NULL;
    g_autofree char *shown = pm_file_display_name(aside);
    return g_strdup_printf(_("A file of times or stars was cut short or damaged, so some old ones "
                             "may be missing. It was set aside as “%s”."),
                           shown);
}
