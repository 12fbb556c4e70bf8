#include "formats/picture/header.h"

#include <string.h>

typedef struct {
    const guint8 *data;
    gsize size;
} File;

typedef enum { LITTLE, BIG } Order;

static File file_of(GBytes *bytes)
{
    return (File){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
}

static gboolean holds(File file, guint64 at, guint64 length)
{
    return at <= file.size && length <= file.size - at;
}

/* 0 beyond the end. */
static guint64 number(File file, guint64 at, guint length, Order order)
{
    guint64 value = 0;
    for (guint i = 0; i < length && holds(file, at, length); i++)
        value = value << 8 | file.data[at + (order == BIG ? i : length - 1 - i)];
    return value;
}

static gboolean says(File file, guint64 at, const char *word)
{
    return holds(file, at, strlen(word)) && memcmp(file.data + at, word, strlen(word)) == 0;
}

/* A width, and a height after it. */
static PmPictureSize pair(File file, guint64 at, guint length, Order order)
{
    return (PmPictureSize){number(file, at, length, order),
                           number(file, at + length, length, order)};
}

static PmPictureSize png_size(File file)
{
    return says(file, 12, "IHDR") ? pair(file, 16, 4, BIG) : (PmPictureSize){0};
}

static PmPictureSize gif_size(File file)
{
    return pair(file, 6, 2, LITTLE);
}

static PmPictureSize tga_size(File file)
{
    return pair(file, 12, 2, LITTLE);
}

static PmPictureSize qoi_size(File file)
{
    return pair(file, 4, 4, BIG);
}

static PmPictureSize bmp_size(File file)
{
    enum { OLDEST_HEADER = 12 };
    if (number(file, 14, 4, LITTLE) <= OLDEST_HEADER)
        return pair(file, 18, 2, LITTLE);
    /* Rows that run downwards make the height negative. */
    PmPictureSize size = pair(file, 18, 4, LITTLE);
    return (PmPictureSize){size.width, (guint64)ABS((gint64)(gint32)size.height)};
}

/* Returns where the pixels start. Segments are stepped over, since one may hold a thumbnail. */
static guint64 walk_jpeg(File file, PmPictureSize *size)
{
    enum { MARKER = 0xff, FRAMES = 0xc0, HUFFMAN = 0xc4, ARITHMETIC = 0xcc, START_OF_SCAN = 0xda };
    guint64 at = 2;
    while (holds(file, at, 4) && file.data[at] == MARKER && file.data[at + 1] != START_OF_SCAN) {
        guint8 kind = file.data[at + 1];
        if ((kind & 0xf0) == FRAMES && kind != HUFFMAN && kind != ARITHMETIC)
            *size = (PmPictureSize){number(file, at + 7, 2, BIG), number(file, at + 5, 2, BIG)};
        at += kind == MARKER ? 1 : 2 + number(file, at + 2, 2, BIG);
    }
    return at;
}

static PmPictureSize jpeg_size(File file)
{
    PmPictureSize size = {0};
    walk_jpeg(file, &size);
    return size;
}

static PmPictureSize webp_size(File file)
{
    enum { SIDE_BITS = 14, SIDE = (1 << SIDE_BITS) - 1 };
    if (says(file, 12, "VP8X")) {
        PmPictureSize less_one = pair(file, 24, 3, LITTLE);
        return (PmPictureSize){less_one.width + 1, less_one.height + 1};
    }
    if (says(file, 12, "VP8L")) {
        guint64 bits = number(file, 21, 4, LITTLE);
        return (PmPictureSize){(bits & SIDE) + 1, (bits >> SIDE_BITS & SIDE) + 1};
    }
    PmPictureSize size = says(file, 12, "VP8 ") ? pair(file, 26, 2, LITTLE) : (PmPictureSize){0};
    return (PmPictureSize){size.width & SIDE, size.height & SIDE};
}

/* Of the first page, which is the one that is decoded. */
static PmPictureSize tiff_size(File file)
{
    enum { BIG_TIFF = 43, WIDTH = 256, HEIGHT = 257, SHORT = 3, LONG = 4, LONG8 = 16 };
    Order order = says(file, 0, "MM") ? BIG : LITTLE;
    gboolean wide = number(file, 2, 2, order) == BIG_TIFF;
    guint word = wide ? 8 : 4, count_length = wide ? 8 : 2, entry = 4 + 2 * word;
    guint64 at = number(file, word, word, order), count = number(file, at, count_length, order);
    PmPictureSize size = {0};
    for (at += count_length; count > 0 && holds(file, at, entry); count--, at += entry) {
        guint64 tag = number(file, at, 2, order), type = number(file, at + 2, 2, order);
        guint length = type == SHORT ? 2 : type == LONG ? 4 : type == LONG8 ? word : 1;
        if (tag == WIDTH)
            size.width = number(file, at + 4 + word, length, order);
        else if (tag == HEIGHT)
            size.height = number(file, at + 4 + word, length, order);
    }
    return size;
}

static PmPictureSize pnm_size(File file)
{
    guint64 sides[2] = {0};
    gsize at = 2;
    for (int i = 0; i < 2; i++) {
        for (gboolean comment = FALSE; at < file.size; at++) {
            guint8 c = file.data[at];
            comment = c == '#' || (comment && c != '\n' && c != '\r');
            if (!comment && !g_ascii_isspace(c))
                break;
        }
        for (; at < file.size && g_ascii_isdigit(file.data[at]); at++)
            sides[i] = MIN(sides[i] * 10 + (guint64)(file.data[at] - '0'), G_MAXUINT32);
    }
    return (PmPictureSize){sides[0], sides[1]};
}

/* Takes boxes off the front of `boxes` up to one of this name, and returns what that holds. */
static File take_box(File *boxes, const char *name)
{
    enum { TO_THE_END = 0, LONG_LENGTH = 1 };
    while (holds(*boxes, 0, 8)) {
        File box = *boxes;
        guint64 length = number(box, 0, 4, BIG), head = length == LONG_LENGTH ? 16 : 8;
        if (length == LONG_LENGTH)
            length = number(box, 8, 8, BIG);
        else if (length == TO_THE_END)
            length = box.size;
        if (length < head || length > box.size)
            break;
        *boxes = (File){box.data + length, box.size - length};
        if (says(box, 4, name))
            return (File){box.data + head, length - head};
    }
    return (File){0};
}

/* The largest of the file's pictures: the others are its tiles and thumbnails. */
static PmPictureSize heif_size(File file)
{
    enum { VERSION = 4 };
    PmPictureSize largest = {0};
    File meta = take_box(&file, "meta");
    if (meta.size < VERSION)
        return largest;
    meta = (File){meta.data + VERSION, meta.size - VERSION};
    File item_properties = take_box(&meta, "iprp");
    File properties = take_box(&item_properties, "ipco");
    for (File extent; (extent = take_box(&properties, "ispe")).data;) {
        PmPictureSize size = pair(extent, VERSION, 4, BIG);
        if (MAX(size.width, size.height) > MAX(largest.width, largest.height))
            largest = size;
    }
    return largest;
}

PmPictureSize pm_picture_header_size(const char *type, GBytes *bytes)
{
    static const struct {
        const char *type_prefix;
        PmPictureSize (*read)(File file);
    } readers[] = {
        {"image/png", png_size},   {"image/jpeg", jpeg_size}, {"image/gif", gif_size},
        {"image/bmp", bmp_size},   {"image/tiff", tiff_size}, {"image/webp", webp_size},
        {"image/hei", heif_size},  {"image/avif", heif_size}, {"image/x-portable-", pnm_size},
        {"image/x-tga", tga_size}, {"image/qoi", qoi_size},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(readers); i++)
        if (g_str_has_prefix(type, readers[i].type_prefix))
            return readers[i].read(file_of(bytes));
    return (PmPictureSize){0};
}

gboolean pm_picture_header_is_whole(const char *type, GBytes *bytes)
{
    File file = file_of(bytes);
    if (g_str_equal(type, "image/png"))
        return memmem(file.data, file.size, "IEND", 4) != NULL;
    if (g_str_equal(type, "image/bmp"))
        return number(file, 2, 4, LITTLE) <= file.size;
    if (g_str_equal(type, "image/webp"))
        return holds(file, 8, number(file, 4, 4, LITTLE));
    if (g_str_equal(type, "image/jpeg")) {
        /* The end needn't be last: a phone may have put a film after it. */
        guint64 at = walk_jpeg(file, &(PmPictureSize){0});
        return at < file.size && memmem(file.data + at, file.size - at, "\xff\xd9", 2) != NULL;
    }
    return TRUE;
}

GBytes *pm_picture_header_drop_profile(GBytes *bytes)
{
    enum { SIGNATURE = 8, CHUNK_FRAME = 12 };
    File file = file_of(bytes);
    if (!says(file, 0, "\x89PNG") || file.size < SIGNATURE)
        return g_bytes_ref(bytes);
    GString *kept = g_string_new_len((const char *)file.data, SIGNATURE);
    for (guint64 at = SIGNATURE, length; at < file.size; at += length) {
        length = MIN(CHUNK_FRAME + number(file, at, 4, BIG), file.size - at);
        if (!says(file, at + 4, "iCCP") && !says(file, at + 4, "cICP") &&
            !says(file, at + 4, "gAMA") && !says(file, at + 4, "cHRM"))
            g_string_append_len(kept, (const char *)file.data + at, (gssize)length);
    }
    return g_string_free_to_bytes(kept);
}
