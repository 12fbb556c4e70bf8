#include "formats/import.h"

#include "base/error.h"
#include "formats/file.h"
#include "formats/format.h"
#include "formats/text.h"

#include <glib/gi18n.h>

void pm_import_free(PmImport *import)
{
    g_free(import->name);
    g_clear_pointer(&import->map, pm_tiled_map_unref);
    g_clear_object(&import->overlay.picture);
    if (import->warnings)
        g_string_free(import->warnings, TRUE);
    g_clear_pointer(&import->blocks, pm_blocks_free);
    g_clear_pointer(&import->maze, pm_maze_free);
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

static const PmFormat *recognise(PmReading *reading, GError **error)
{
    if (is_document(reading->bytes)) {
        pm_fail(error, PM_ERROR_INVALID,
                _("This is not a maze in any format that Pentamaze knows"));
        return NULL;
    }
    for (const PmFormat *const *format = pm_formats; *format; format++)
        if ((*format)->read && (*format)->sniff_bytes && (*format)->sniff_bytes(reading->bytes))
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
    g_autoptr(PmImport) import = g_new(PmImport, 1);
    *import = (PmImport){format ? format->source : PM_FROM_TEXT, g_strdup(name)};
    gboolean done = format && format->read(import, &reading, progress, error);
    g_bytes_unref(reading.bytes);
    g_free(reading.text);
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

gboolean pm_import_set_start(PmImport *import, PmVec place)
{
    import->has_start = TRUE;
    if (import->blocks)
        return (import->blocks->has_start =
                    pm_blocks_at(import->blocks, place, &import->blocks->start));
    import->maze->start = place;
    return pm_box_contains(pm_maze_bounds(import->maze), place);
}

gboolean pm_import_set_goal(PmImport *import, PmVec place)
{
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
