#include "formats/import.h"

#include "base/error.h"
#include "formats/file.h"
#include "formats/format.h"
#include "formats/import/readers.h"
#include "formats/text.h"

#include <glib/gi18n.h>

void pm_import_free(PmImport *import)
{
    g_free(import->name);
    g_clear_pointer(&import->map, pm_tiled_map_unref);
    g_clear_object(&import->overlay.picture);
    if (import->warnings)
        g_string_free(import->warnings, TRUE);
    g_clear_pointer(&import->guess, pm_text_grid_unref);
    g_clear_pointer(&import->water, pm_blocks_free);
    g_clear_pointer(&import->blocks, pm_blocks_free);
    g_clear_pointer(&import->maze, pm_maze_free);
    g_clear_error(&import->problem);
    g_bytes_unref(import->bytes);
    g_free(import);
}

void pm_import_warn(PmImport *import, const char *format, ...)
{
    import->warnings =
        import->warnings ? g_string_append_c(import->warnings, '\n') : g_string_new(NULL);
    va_list values;
    va_start(values, format);
    g_string_append_vprintf(import->warnings, format, values);
    va_end(values);
}

/* An office suite's file, which would otherwise be called damaged text. */
static gboolean is_document(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    return size >= 4 && memcmp(data, "PK\3\4", 4) == 0;
}

/* Text in UTF-16 without a mark can have the weak signature of a picture, such as TGA's. */
static gboolean is_wide_text(GBytes *bytes)
{
    enum { JUDGED_BYTES = 32 };
    gsize size, zeros = 0, letters = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; size >= JUDGED_BYTES && i < JUDGED_BYTES; i++) {
        zeros += data[i] == '\0';
        letters += g_ascii_isprint(data[i]) || g_ascii_isspace(data[i]);
    }
    return zeros == JUDGED_BYTES / 2 && letters == zeros;
}

static const PmFormat *recognise(PmReading *reading, GError **error)
{
    if (is_document(reading->bytes)) {
        pm_refuse_unknown_format(error);
        return NULL;
    }
    for (const PmFormat *const *format = pm_formats; *format; format++)
        if ((*format)->read && (*format)->sniff_bytes && (*format)->sniff_bytes(reading->bytes) &&
            !((*format)->sniff_bytes == pm_picture_sniff && is_wide_text(reading->bytes)))
            return *format;

    reading->text = pm_text_decode(g_steal_pointer(&reading->bytes), &reading->length, error);
    if (!reading->text)
        return NULL;
    if (reading->text[strspn(reading->text, " \t\n")] == '\0') {
        pm_fail(error, PM_ERROR_INVALID, _("The file is empty"));
        return NULL;
    }
    for (const PmFormat *const *format = pm_formats; *format; format++)
        if ((*format)->read && (*format)->sniff_text && (*format)->sniff_text(reading->text))
            return *format;
    g_return_val_if_reached(NULL);
}

PmImport *pm_import_bytes(GBytes *bytes, const char *name, GFile *folder, const PmChoices *choices,
                          PmProgress *progress, GError **error)
{
    PmReading reading = {.bytes = bytes, .folder = folder};
    if (choices)
        reading.choices = *choices;
    const PmFormat *format = recognise(&reading, error);
    /* Not before now: text with a second reference would have been copied. */
    gboolean to_correct = reading.choices.to_correct;
    g_autoptr(GBytes) kept = to_correct && reading.bytes ? g_bytes_ref(reading.bytes) : NULL;
    g_autoptr(PmImport) import = g_new(PmImport, 1);
    *import = (PmImport){format ? format->source : PM_FROM_TEXT, g_strdup(name)};
    gboolean done = format && format->read(import, &reading, progress, &import->problem);
    g_bytes_unref(reading.bytes);
    g_free(reading.text);
    if (kept && import->overlay.pages > 1)
        import->bytes = g_bytes_ref(kept);
    if (import->problem && to_correct && import->overlay.picture)
        done = pm_progress_check(progress, error);
    else if (import->problem)
        g_propagate_error(error, g_steal_pointer(&import->problem));
    return done ? g_steal_pointer(&import) : NULL;
}

PmImport *pm_import_file(GFile *file, const PmChoices *choices, PmProgress *progress,
                         GError **error)
{
    GBytes *bytes = pm_file_read(file, NULL, error);
    if (!bytes)
        return NULL;
    g_autofree char *name = pm_file_display_stem(file);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    PmImport *import = pm_import_bytes(bytes, name, folder, choices, progress, error);
    if (!import)
        pm_file_prefix_error(error, file);
    return import;
}

gboolean pm_import_has_goal(const PmImport *import)
{
    return (import->maze ? import->maze->goals : import->blocks->goals)->len > 0;
}

static gboolean is_on_water(const PmImport *import, PmVec place)
{
    PmBlock block;
    return import->water && pm_blocks_at(import->water, place, &block) &&
           pm_blocks_is_floor(import->water, block.x, block.y);
}

gboolean pm_import_set_start(PmImport *import, PmVec place)
{
    if (is_on_water(import, place)) {
        pm_blocks_free(import->blocks);
        import->blocks = g_steal_pointer(&import->water);
        pm_import_warn(import, _("The start is on water, so only water can be crossed."));
    }
    import->has_start = TRUE;
    if (import->blocks)
        return (import->blocks->has_start =
                    pm_blocks_at(import->blocks, place, &import->blocks->start));
    import->maze->start = place;
    return pm_box_contains(pm_maze_bounds(import->maze), place);
}

gboolean pm_import_set_goal(PmImport *import, PmVec place)
{
    if (is_on_water(import, place))
        pm_import_warn(import, _("The goal is on water, which can’t be entered from land."));
    if (import->blocks)
        return pm_blocks_at(import->blocks, place,
                            (PmBlock *)g_array_set_size(import->blocks->goals, 1)->data);
    g_array_index(g_array_set_size(import->maze->goals, 1), PmVec, 0) = place;
    return pm_box_contains(pm_maze_bounds(import->maze), place);
}

gboolean pm_import_build(PmImport *import, PmProgress *progress, GError **error)
{
    if (!import->maze)
        import->maze = pm_blocks_to_maze(import->blocks, progress, error);
    if (import->maze && !*import->maze->name)
        pm_maze_set_name(import->maze, import->name);
    return import->maze != NULL;
}
