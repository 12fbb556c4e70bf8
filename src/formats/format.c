#include "formats/format.h"

#include "formats/rows/rows.h"

#include <glib/gi18n.h>

/* Plain text comes last, as it takes whatever is left. */
const PmFormat *const pm_formats[] = {
    &pm_format_maze,
    &pm_format_library,
    &pm_format_pack,
    &pm_format_result,
    &pm_format_scene,
    &pm_format_deck,
    &pm_format_pdf,
    &pm_format_png,
    &pm_format_svg,
    &pm_format_web,
    &pm_format_jpeg,
    &pm_format_bmp,
    &pm_format_gif,
    &pm_format_tiff,
    &pm_format_webp,
    &pm_format_other_pictures,
    &pm_format_json_maze,
    &pm_format_tiled,
    &pm_format_wall_list,
    &pm_format_moving_ai,
    &pm_format_side_table,
    &pm_format_text,
    NULL,
};

static GStrv suffixes_of(const PmFormat *format)
{
    return g_strsplit(format->suffixes ? format->suffixes : "", " ", -1);
}

static const PmFormat *find_by_name(const char *file_name, gboolean written)
{
    const char *dot = file_name ? strrchr(file_name, '.') : NULL;
    for (const PmFormat *const *format = pm_formats; dot && *format; format++) {
        g_auto(GStrv) suffixes = suffixes_of(*format);
        for (guint i = 0; suffixes[i] && !(written && (i > 0 || !(*format)->write)); i++)
            if (g_ascii_strcasecmp(dot + 1, suffixes[i]) == 0)
                return *format;
    }
    return NULL;
}

const PmFormat *pm_format_for_name(const char *file_name)
{
    return find_by_name(file_name, FALSE);
}

const PmFormat *pm_format_for_output(const char *file_name)
{
    return find_by_name(file_name, TRUE);
}

const PmFormat *pm_format_for_picture(PmPictureFormat picture)
{
    for (const PmFormat *const *format = pm_formats; *format; format++)
        if ((*format)->has_pages && (*format)->picture == picture)
            return *format;
    g_return_val_if_reached(NULL);
}

PmContent pm_format_content_of(const char *file_name, GBytes *bytes)
{
    const PmFormat *named = pm_format_for_name(file_name);
    if (named && named->content != PM_HOLDS_MAZE)
        return named->content;
    for (const PmFormat *const *format = pm_formats; bytes && *format; format++)
        if ((*format)->sniff_bytes && (*format)->sniff_bytes(bytes))
            return (*format)->content;
    return PM_HOLDS_MAZE;
}

char *pm_format_extension(const PmFormat *format)
{
    return g_strdup_printf(".%.*s", (int)strcspn(format->suffixes, " "), format->suffixes);
}

static gboolean belongs(const PmFormat *format, PmFormatGroup group)
{
    switch (group) {
    case PM_FORMATS_OPENED:
        return format->read || format->content != PM_HOLDS_MAZE;
    case PM_FORMATS_READ:
        return format->read != NULL;
    case PM_FORMATS_PICTURES:
        return format->read && format->source == PM_FROM_PICTURE && format != &pm_format_pdf;
    case PM_FORMATS_TEXTS:
        return format->read && format->sniff_text;
    case PM_FORMATS_WRITTEN:
        return format->write != NULL;
    case PM_FORMATS_PAGES:
        return format->has_pages;
    }
    g_return_val_if_reached(FALSE);
}

static GStrv list_suffixes(PmFormatGroup group)
{
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (const PmFormat *const *format = pm_formats; *format; format++) {
        g_auto(GStrv) suffixes = suffixes_of(*format);
        if ((group == PM_FORMATS_WRITTEN || group == PM_FORMATS_PAGES) && belongs(*format, group))
            g_strv_builder_add(list, suffixes[0]);
        else if (belongs(*format, group))
            g_strv_builder_addv(list, (const char **)suffixes);
    }
    return g_strv_builder_end(list);
}

char *pm_formats_suffixes(PmFormatGroup group)
{
    g_auto(GStrv) suffixes = list_suffixes(group);
    return g_strjoinv(" ", suffixes);
}

char *pm_formats_describe(PmFormatGroup group)
{
    g_auto(GStrv) suffixes = list_suffixes(group);
    g_autofree char *last = g_steal_pointer(&suffixes[g_strv_length(suffixes) - 1]);
    g_autofree char *others = g_strjoinv(", .", suffixes);
    /* Translators: the end of a list of file extensions, as in ".png, .svg or .pdf". */
    return g_strdup_printf(_(".%s or .%s"), others, last);
}

GStrv pm_formats_mime_types(PmFormatGroup group)
{
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (const PmFormat *const *format = pm_formats; *format; format++) {
        const char *type = (*format)->mime_type;
        if (!type || !belongs(*format, group))
            continue;
        /* Text is asked for with its encoding first, or it may come in the locale's. */
        g_autofree char *with_charset = g_strconcat(type, ";charset=utf-8", NULL);
        if (g_str_has_prefix(type, "text/"))
            g_strv_builder_add(list, with_charset);
        g_strv_builder_add(list, type);
    }
    return g_strv_builder_end(list);
}
