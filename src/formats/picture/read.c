/* The steps from a picture to a maze. */
#include "formats/import.h"
#include "formats/scan.h"

gboolean pm_import_read_picture(PmImport *import, GdkPixbuf *picture,
                                const PmPictureChoices *choices, PmProgress *progress,
                                GError **error)
{
    g_autoptr(PmScan) scan = pm_scan_new(picture, TRUE);
    int threshold = choices->threshold ? choices->threshold : scan->threshold;
    import->overlay = (PmOverlay){g_object_ref(picture),
                                  pm_quad_of_box((PmBox){{0, 0},
                                                         { scan->width,
                                                           scan->height }}),
                                  pm_warp_plain(pm_vec(1, 1), pm_vec(-1, -1)), threshold};
    import->blocks = pm_scan_find_grid(scan, threshold);
    if (import->blocks)
        import->has_start = import->blocks->has_start;
    else
        import->maze = pm_scan_trace(scan, threshold, &import->has_start, progress, error);
    return import->blocks || import->maze;
}
