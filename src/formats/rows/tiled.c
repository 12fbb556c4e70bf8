/* Maps from the Tiled editor, as XML or JSON. */
#include "formats/rows/rows.h"

static gboolean is_map(char *text)
{
    return pm_tiled_sniff(text);
}

static gboolean read_map(PmImport *import, PmReading *reading, PmProgress *progress, GError **error)
{
    import->map = pm_tiled_read(reading->text, reading->folder, progress, error);
    if (!import->map)
        return FALSE;
    for (const char *const *warning = pm_tiled_map_get_warnings(import->map); *warning; warning++)
        pm_import_warn(import, "%s", *warning);
    import->maze = pm_tiled_map_to_maze(import->map, NULL, progress, error);
    import->has_start = pm_tiled_map_has_start(import->map);
    return import->maze != NULL;
}

const PmFormat pm_format_tiled = {
    .suffixes = "tmx tmj json",
    .sniff_text = is_map,
    .source = PM_FROM_TILED,
    .read = read_map,
};
