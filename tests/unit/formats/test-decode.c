/* Pictures are safe with a decoder like glycin, which takes on any size, does all its work when it
 * is closed, and converts colours. Two of gdk-pixbuf's calls are wrapped here to act like that. */
#include "base/error.h"
#include "formats/picture.h"
#include "formats/picture/header.h"

#include <dlfcn.h>

static int loaders_closed;
static void (*on_close)(GdkPixbufLoader *loader);

void gdk_pixbuf_loader_set_size(GdkPixbufLoader *loader, int width, int height)
{
}

gboolean gdk_pixbuf_loader_close(GdkPixbufLoader *loader, GError **error)
{
    gboolean (*real)(GdkPixbufLoader *, GError **) = dlsym(RTLD_NEXT, "gdk_pixbuf_loader_close");
    gboolean closed = real(loader, error);
    g_atomic_int_inc(&loaders_closed);
    if (on_close)
        on_close(loader);
    return closed;
}

/* Magenta, nearly magenta and green, in a PNG or TIFF that is 3 pixels wide. */
static GBytes *encode(const char *format, gboolean with_profile)
{
    const char *path = g_test_get_filename(G_TEST_DIST, "tests/fixtures/profiled.png", NULL);
    char *data;
    gsize size;
    /* gdk-pixbuf 2.42 can't write a PNG's profile. */
    if (with_profile && g_str_equal(format, "png")) {
        g_assert_true(g_file_get_contents(path, &data, &size, NULL));
        return g_bytes_new_take(data, size);
    }
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_file(path, NULL);
    const char *profile = gdk_pixbuf_get_option(picture, "icc-profile");
    g_assert_nonnull(profile);
    g_assert_true(gdk_pixbuf_save_to_buffer(picture, &data, &size, format, NULL,
                                            with_profile ? "icc-profile" : NULL, profile, NULL));
    return g_bytes_new_take(data, size);
}

#define HEADER(type, text)                                                                         \
    {                                                                                              \
        type, text, sizeof(text) - 1                                                               \
    }

/* Each says 9000 × 9001, which is 0x2328 × 0x2329. */
static const struct {
    const char *type, *data;
    gsize size;
} headers[] = {
    HEADER("image/png", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x23\x28\0\0\x23\x29"),
    HEADER("image/jpeg", "\xff\xd8\xff\xe1\0\x0b\xff\xc0\0\x11\x08\0\x01\0\x01"
                         "\xff\xc2\0\x08\x08\x23\x29\x23\x28\0\xff\xc4\0\x07\0\0\0\0\0"),
    HEADER("image/gif", "GIF89a\x28\x23\x29\x23"),
    HEADER("image/bmp", "BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0\x28\x23\0\0\xd7\xdc\xff\xff"),
    HEADER("image/bmp", "BM\0\0\0\0\0\0\0\0\0\0\0\0\x0c\0\0\0\x28\x23\x29\x23\x01\0\x18\0"),
    HEADER("image/tiff", "II*\0\x08\0\0\0\x02\0\0\x01\x04\0\x01\0\0\0\x28\x23\0\0"
                         "\x01\x01\x03\0\x01\0\0\0\x29\x23\0\0"),
    HEADER("image/tiff", "MM\0*\0\0\0\x08\0\x02\x01\0\0\x03\0\0\0\x01\x23\x28\0\0"
                         "\x01\x01\0\x04\0\0\0\x01\0\0\x23\x29"),
    HEADER("image/webp", "RIFF\0\0\0\0WEBPVP8 \0\0\0\0\0\0\0\x9d\x01\x2a\x28\x63\x29\x23"),
    HEADER("image/webp", "RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2f\x27\x23\xca\x08"),
    HEADER("image/webp", "RIFF\0\0\0\0WEBPVP8X\0\0\0\0\0\0\0\0\x27\x23\0\x28\x23\0"),
    HEADER("image/x-portable-graymap", "P5\n# 1 by 1\n9000 9001\n255\n"),
    HEADER("image/x-tga", "\0\0\x02\0\0\0\0\0\0\0\0\0\x28\x23\x29\x23\x18\0"),
    HEADER("image/avif", "\0\0\0\020ftypavif\0\0\0\0\0\0\0\x44meta\0\0\0\0\0\0\0\x38iprp"
                         "\0\0\0\x30ipco\0\0\0\x14ispe\0\0\0\0\0\0\x02\0\0\0\x02\0"
                         "\0\0\0\x14ispe\0\0\0\0\0\0\x23\x28\0\0\x23\x29"),
};

static void test_too_large_a_picture_never_reaches_the_decoder(void)
{
    loaders_closed = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(headers); i++) {
        g_autoptr(GBytes) file = g_bytes_new(headers[i].data, headers[i].size);
        g_autoptr(GError) error = NULL;
        g_test_message("%s", headers[i].type);
        g_assert_null(pm_picture_decode(file, NULL, &error));
        g_assert_error(error, PM_ERROR, PM_ERROR_TOO_LARGE);
        g_assert_nonnull(strstr(error->message, "9000 × 9001"));
    }
    g_assert_cmpint(loaders_closed, ==, 0);
}

static void test_a_cut_header_claims_no_more_than_the_whole(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(headers); i++) {
        for (gsize length = 1; length < headers[i].size; length++) {
            g_autoptr(GBytes) file = g_bytes_new(headers[i].data, length);
            PmPictureSize size = pm_picture_header_size(headers[i].type, file);
            g_assert_true(size.width <= 9000 && size.height <= 9001);
            g_bytes_unref(pm_picture_header_drop_profile(file));
        }
    }
}

static PmProgress progress;
static GAsyncQueue *go_on;

static void cancel_and_keep_working(GdkPixbufLoader *loader)
{
    pm_progress_cancel(&progress);
    g_async_queue_pop(go_on);
}

static void note_freed(void *freed)
{
    g_async_queue_push(freed, freed);
}

static void test_cancel_does_not_wait_for_the_decoder(void)
{
    g_autoptr(GAsyncQueue) freed = g_async_queue_new();
    g_autoptr(GBytes) png = encode("png", FALSE);
    GBytes *file = g_bytes_new_with_free_func(g_bytes_get_data(png, NULL), g_bytes_get_size(png),
                                              note_freed, freed);
    g_autoptr(GError) error = NULL;
    go_on = g_async_queue_new();
    on_close = cancel_and_keep_working;
    g_assert_null(pm_picture_decode(file, &progress, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    /* The decoder still has the file, and lets go of it when it ends. */
    g_bytes_unref(file);
    g_assert_null(g_async_queue_try_pop(freed));
    g_async_queue_push(go_on, go_on);
    g_async_queue_pop(freed);
    on_close = NULL;
}

static void convert_by_profile(GdkPixbufLoader *loader)
{
    GdkPixbuf *picture = gdk_pixbuf_loader_get_pixbuf(loader);
    if (!gdk_pixbuf_get_option(picture, "icc-profile"))
        return;
    for (gsize x = 0; x < 3; x++)
        gdk_pixbuf_get_pixels(picture)[x * (gsize)gdk_pixbuf_get_n_channels(picture)] += 9;
}

static void assert_clear(const char *format, gboolean with_profile, gint32 key, const char *wanted)
{
    g_autoptr(GBytes) file = encode(format, with_profile);
    g_autoptr(PmImage) image = pm_picture_to_image(file, key, &(gsize){100}, NULL);
    char seen[4] = "";
    for (int x = 0; x < 3; x++)
        seen[x] = image->pixels[x] >> 24 ? '#' : '.';
    g_assert_cmpstr(seen, ==, wanted);
}

static void test_the_key_colour_is_clear_though_colours_are_converted(void)
{
    on_close = convert_by_profile;
    for (const char *const *format = (const char *[]){"png", "tiff", NULL}; *format; format++) {
        assert_clear(*format, TRUE, 0xc800c8, ".##");
        assert_clear(*format, TRUE, 0x0000ff, "###");
        assert_clear(*format, FALSE, 0xc800c8, ".##");
        assert_clear(*format, FALSE, 0xc801c8, "###");
    }
    on_close = NULL;
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/decode/size", test_too_large_a_picture_never_reaches_the_decoder);
    g_test_add_func("/decode/cut-header", test_a_cut_header_claims_no_more_than_the_whole);
    g_test_add_func("/decode/cancel", test_cancel_does_not_wait_for_the_decoder);
    g_test_add_func("/decode/key", test_the_key_colour_is_clear_though_colours_are_converted);
    return g_test_run();
}
