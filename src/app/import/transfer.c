#include "app/import/transfer.h"

#include "base/error.h"
#include "base/limits.h"
#include "formats/format.h"

#include <glib/gi18n.h>

enum { CHUNK_BYTES = 1 << 18 };

typedef struct {
    GtkWidget *widget; /* weak */
    PmTransferFunc func;
    GdkDrop *drop; /* NULL for the clipboard */
    GInputStream *stream;
    GByteArray *received;
} Transfer;

static void finish(Transfer *transfer, const GPtrArray *files, const GError *error)
{
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(transfer->received);
    if (transfer->drop)
        gdk_drop_finish(transfer->drop, error ? 0 : GDK_ACTION_COPY);
    if (transfer->widget && gtk_widget_get_mapped(transfer->widget))
        transfer->func(transfer->widget, files, !error && g_bytes_get_size(bytes) ? bytes : NULL,
                       error);
    g_clear_weak_pointer(&transfer->widget);
    g_clear_object(&transfer->drop);
    g_clear_object(&transfer->stream);
    g_free(transfer);
}

static void chunk_read(GObject *stream, GAsyncResult *result, void *data)
{
    Transfer *transfer = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) chunk = g_input_stream_read_bytes_finish(transfer->stream, result, &error);
    gsize size = chunk ? g_bytes_get_size(chunk) : 0;
    if (transfer->received->len + size > PM_MAX_FILE_BYTES)
        pm_fail(&error, PM_ERROR_TOO_LARGE, _("It is too large to be a maze"));
    if (error || size == 0) {
        finish(transfer, NULL, error);
        return;
    }
    g_byte_array_append(transfer->received, g_bytes_get_data(chunk, NULL), (guint)size);
    g_input_stream_read_bytes_async(transfer->stream, CHUNK_BYTES, G_PRIORITY_DEFAULT, NULL,
                                    chunk_read, transfer);
}

static void stream_opened(GObject *source, GAsyncResult *result, void *data)
{
    Transfer *transfer = data;
    g_autoptr(GError) error = NULL;
    const char *type;
    transfer->stream =
        transfer->drop ? gdk_drop_read_finish(transfer->drop, result, &type, &error)
                       : gdk_clipboard_read_finish(GDK_CLIPBOARD(source), result, &type, &error);
    if (transfer->stream)
        g_input_stream_read_bytes_async(transfer->stream, CHUNK_BYTES, G_PRIORITY_DEFAULT, NULL,
                                        chunk_read, transfer);
    else
        finish(transfer, NULL, error);
}

static void files_read(GObject *source, GAsyncResult *result, void *data)
{
    Transfer *transfer = data;
    g_autoptr(GError) error = NULL;
    const GValue *value =
        transfer->drop ? gdk_drop_read_value_finish(transfer->drop, result, &error)
                       : gdk_clipboard_read_value_finish(GDK_CLIPBOARD(source), result, &error);
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (const GSList *link = value ? g_value_get_boxed(value) : NULL; link; link = link->next)
        g_ptr_array_add(files, link->data);
    finish(transfer, files->len > 0 ? files : NULL, error);
}

static gboolean offers(GdkContentFormats *formats, PmFormatGroup group)
{
    g_auto(GStrv) all = pm_formats_mime_types(group);
    char **types = all;
    while (*types && !gdk_content_formats_contain_mime_type(formats, *types))
        types++;
    return *types != NULL;
}

static gboolean offers_files(GdkContentFormats *formats)
{
    g_autoptr(GdkContentFormats) all =
        gdk_content_formats_union_deserialize_gtypes(gdk_content_formats_ref(formats));
    return gdk_content_formats_contain_gtype(all, GDK_TYPE_FILE_LIST);
}

static void fetch(GtkWidget *widget, GdkDrop *drop, PmTransferFunc func)
{
    Transfer *transfer = g_new(Transfer, 1);
    *transfer = (Transfer){.func = func, .received = g_byte_array_new()};
    g_set_weak_pointer(&transfer->widget, widget);
    g_set_object(&transfer->drop, drop);

    GdkClipboard *clipboard = gtk_widget_get_clipboard(widget);
    GdkContentFormats *formats =
        drop ? gdk_drop_get_formats(drop) : gdk_clipboard_get_formats(clipboard);
    gboolean files = offers_files(formats);
    gboolean picture = offers(formats, PM_FORMATS_PICTURES);
    /* A browser offers a picture along with its address, and a spreadsheet offers its cells along
     * with a picture of them. */
    gboolean text = !files && offers(formats, PM_FORMATS_TEXTS);
    g_auto(GStrv) wanted =
        text || picture ? pm_formats_mime_types(text ? PM_FORMATS_TEXTS : PM_FORMATS_PICTURES)
                        : NULL;
    const char **types = (const char **)wanted;
    if (types && drop)
        gdk_drop_read_async(drop, types, G_PRIORITY_DEFAULT, NULL, stream_opened, transfer);
    else if (types)
        gdk_clipboard_read_async(clipboard, types, G_PRIORITY_DEFAULT, NULL, stream_opened,
                                 transfer);
    else if (files && drop)
        gdk_drop_read_value_async(drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL, files_read,
                                  transfer);
    else if (files)
        gdk_clipboard_read_value_async(clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                       files_read, transfer);
    else
        finish(transfer, NULL, NULL);
}

void pm_transfer_paste(void *widget, PmTransferFunc func)
{
    fetch(widget, NULL, func);
}

static gboolean is_acceptable(GtkEventController *target, GdkDrop *drop)
{
    GdkContentFormats *formats = gdk_drop_get_formats(drop);
    /* What is dragged within the app is a piece of a label or an entry. */
    return !gdk_drop_get_drag(drop) && (gdk_drop_get_actions(drop) & GDK_ACTION_COPY) &&
           (offers_files(formats) || offers(formats, PM_FORMATS_PICTURES) ||
            offers(formats, PM_FORMATS_TEXTS));
}

static gboolean dropped(GtkEventController *target, GdkDrop *drop, double x, double y,
                        const PmTransferFunc *func)
{
    fetch(gtk_event_controller_get_widget(target), drop, *func);
    return TRUE;
}

void pm_transfer_accept_drops(void *widget, PmTransferFunc func)
{
    GtkDropTargetAsync *target = gtk_drop_target_async_new(NULL, GDK_ACTION_COPY);
    PmTransferFunc *kept = g_memdup2(&func, sizeof func);
    g_object_set_data_full(G_OBJECT(target), "pm-func", kept, g_free);
    g_signal_connect(target, "accept", G_CALLBACK(is_acceptable), NULL);
    g_signal_connect(target, "drop", G_CALLBACK(dropped), kept);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}
