#include "formats/picture.h"

#include "base/error.h"
#include "base/limits.h"
#include "formats/drawing.h"
#include "formats/picture/header.h"

#include <glib/gi18n.h>

enum { BMP_HEADER = 26, SIGNATURE_BYTES = 4096 };

static guint32 little_endian(const guint8 *bytes)
{
    return bytes[0] | (guint32)bytes[1] << 8 | (guint32)bytes[2] << 16 | (guint32)bytes[3] << 24;
}

/* These are known without the desktop's list of types, since saved mazes hold them. */
static const char *portable_type_of(const guint8 *data, gsize size)
{
    if (size >= 4 && memcmp(data, "\x89PNG", 4) == 0)
        return "image/png";
    if (size >= 3 && memcmp(data, "\xff\xd8\xff", 3) == 0)
        return "image/jpeg";
    if (size >= 6 && (memcmp(data, "GIF87a", 6) == 0 || memcmp(data, "GIF89a", 6) == 0))
        return "image/gif";
    /* A text may start with "BM" too, but has no such header length. */
    return size >= BMP_HEADER && memcmp(data, "BM", 2) == 0 && little_endian(data + 14) <= 124
               ? "image/bmp"
               : NULL;
}

/* The MIME type of a picture of pixels, or NULL. */
static char *type_of(GBytes *bytes)
{
    /* Text can have the signatures of these: PCX's is a line end in UTF-16. */
    static const char *const doubtful[] = {"image/svg+xml", "image/bmp", "image/gif",
                                           "image/vnd.zbrush.pcx", NULL};
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    const char *portable = portable_type_of(data, size);
    if (portable || size == 0)
        return g_strdup(portable);
    g_autofree char *type = g_content_type_guess(NULL, data, MIN(size, SIGNATURE_BYTES), NULL);
    return g_str_has_prefix(type, "image/") && !g_strv_contains(doubtful, type)
               ? g_steal_pointer(&type)
               : NULL;
}

gboolean pm_picture_sniff(GBytes *bytes)
{
    g_autofree char *type = type_of(bytes);
    return type != NULL;
}

gboolean pm_picture_is_portable(GBytes *bytes)
{
    return portable_type_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) != NULL;
}

gboolean pm_picture_check_size(guint64 width, guint64 height, GError **error)
{
    return (width <= PM_MAX_BLOCKS_A_SIDE && height <= PM_MAX_BLOCKS_A_SIDE) ||
           pm_fail(error, PM_ERROR_TOO_LARGE,
                   _("The picture is %lu × %lu pixels, and the limit is %d × %d"), (gulong)width,
                   (gulong)height, PM_MAX_BLOCKS_A_SIDE, PM_MAX_BLOCKS_A_SIDE);
}

static GdkPixbufLoader *loader_for(const char *type, GError **error)
{
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new_with_mime_type(type, NULL);
    if (loader)
        return loader;
    g_autofree char *name = g_content_type_get_description(type);
    /* Translators: %s is a kind of file, such as "HEIF image". */
    pm_fail(error, PM_ERROR_INVALID,
            _("This computer can’t read this kind of picture (%s). Save it as a JPEG or PNG, and "
              "open that."),
            name);
    return NULL;
}

/* A decoder can't be interrupted, and some do all their work in one call. So it gets a thread of
 * its own, which is left to finish alone when nobody wants the picture any more. */
typedef struct {
    GBytes *bytes;
    char *type;
    PmProgress feeding;
    GAsyncQueue *outcomes; /* the first one counts */
} Decoding;

typedef struct {
    GdkPixbuf *picture;
    GError *error;
} Outcome;

static void outcome_free(void *data)
{
    Outcome *outcome = data;
    g_clear_object(&outcome->picture);
    g_clear_error(&outcome->error);
    g_free(outcome);
}

static void decoding_clear(void *data)
{
    Decoding *decoding = data;
    g_bytes_unref(decoding->bytes);
    g_free(decoding->type);
    g_async_queue_unref(decoding->outcomes);
}

static void conclude(Decoding *decoding, Outcome outcome)
{
    pm_progress_cancel(&decoding->feeding);
    g_async_queue_push(decoding->outcomes, g_memdup2(&outcome, sizeof outcome));
}

/* For the formats whose headers only their decoders know. */
static void size_known(GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
    Outcome refusal = {0};
    if (pm_picture_check_size((guint64)width, (guint64)height, &refusal.error))
        return;
    conclude(decoding, refusal);
    /* A size of nothing spares some decoders the work. Two take it for a fault of their own. */
    g_autofree char *name = gdk_pixbuf_format_get_name(gdk_pixbuf_loader_get_format(loader));
    if (!g_strv_contains((const char *[]){"pnm", "tga", NULL}, name))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static GdkPixbuf *feed_loader(Decoding *decoding, GError **error)
{
    enum { CHUNK = 1 << 14 };
    g_autoptr(GdkPixbufLoader) loader = loader_for(decoding->type, error);
    if (!loader)
        return NULL;
    gsize size, done = 0;
    const guint8 *data = g_bytes_get_data(decoding->bytes, &size);
    g_autoptr(GError) damage = NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(size_known), decoding);
    while (done < size && pm_progress_report(&decoding->feeding, (double)done / (double)size) &&
           gdk_pixbuf_loader_write(loader, data + done, MIN(CHUNK, size - done), &damage))
        done += CHUNK;
    gdk_pixbuf_loader_close(loader, damage ? NULL : &damage);
    if (!pm_progress_check(&decoding->feeding, error))
        return NULL;

    GdkPixbuf *picture = gdk_pixbuf_loader_get_pixbuf(loader);
    if (picture && !damage)
        return gdk_pixbuf_apply_embedded_orientation(picture);
    pm_fail(error, PM_ERROR_INVALID, _("The picture is damaged: %s"),
            damage ? damage->message : decoding->type);
    return NULL;
}

static void *run_decoding(void *decoding)
{
    Outcome outcome = {0};
    outcome.picture = feed_loader(decoding, &outcome.error);
    conclude(decoding, outcome);
    g_atomic_rc_box_release_full(decoding, decoding_clear);
    return NULL;
}

static GdkPixbuf *decode_as(const char *type, GBytes *bytes, PmProgress *progress, GError **error)
{
    enum { GLANCE_MICROSECONDS = 10000 };
    Decoding *decoding = g_atomic_rc_box_new(Decoding);
    *decoding = (Decoding){g_bytes_ref(bytes), g_strdup(type),
                           .outcomes = g_async_queue_new_full(outcome_free)};
    void *share = g_atomic_rc_box_acquire(decoding);
    g_autoptr(GThread) thread =
        progress ? g_thread_try_new("decoder", run_decoding, share, NULL) : NULL;
    if (!thread)
        run_decoding(share);

    Outcome *outcome = NULL;
    while (!outcome &&
           pm_progress_advance(progress, 0.5 * pm_progress_get_fraction(&decoding->feeding), error))
        outcome = g_async_queue_timeout_pop(decoding->outcomes, GLANCE_MICROSECONDS);
    pm_progress_cancel(&decoding->feeding);
    g_atomic_rc_box_release_full(decoding, decoding_clear);
    if (!outcome)
        return NULL;
    GdkPixbuf *picture = outcome->picture;
    if (!picture)
        g_propagate_error(error, outcome->error);
    g_free(outcome);
    return picture;
}

GdkPixbuf *pm_picture_decode(GBytes *bytes, PmProgress *progress, GError **error)
{
    g_autofree char *type = type_of(bytes);
    if (!type && pm_svg_sniff(bytes))
        return pm_svg_draw_large(bytes, progress, error);
    if (!type) {
        pm_fail(error, PM_ERROR_INVALID,
                _("This is not a picture in any format that Pentamaze knows"));
        return NULL;
    }
    /* Some decoders take on any size, and some paint what is missing grey. */
    PmPictureSize size = pm_picture_header_size(type, bytes);
    if (!pm_picture_check_size(size.width, size.height, error))
        return NULL;
    if (!pm_picture_header_is_whole(type, bytes)) {
        pm_fail(error, PM_ERROR_INVALID, _("The picture is cut short"));
        return NULL;
    }
    return decode_as(type, bytes, progress, error);
}
