#include "app/things/sheet-file.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/things/sheet-guess.h"
#include "formats/file.h"
#include "formats/format.h"
#include "formats/picture.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

#define SHEET_BYTES ((gsize)64 * 1024 * 1024)

typedef struct {
    PmSheetFunc func;
    GFile *file;
    PmSprite *sprite;
    guint layout;
} Loading;

static void loading_free(void *data)
{
    Loading *loading = data;
    g_clear_object(&loading->file);
    g_clear_pointer(&loading->sprite, pm_sprite_unref);
    g_free(loading);
}

static gboolean load(void *data, PmProgress *progress, GError **error)
{
    Loading *loading = data;
    g_autoptr(GBytes) bytes = pm_file_read(loading->file, NULL, error);
    if (!bytes)
        return FALSE;
    gsize budget = SHEET_BYTES;
    g_autoptr(PmImage) sheet = pm_picture_to_image(bytes, -1, &budget, error);
    if (!sheet) {
        pm_file_prefix_error(error, loading->file);
        return FALSE;
    }
    g_autofree char *name = pm_file_display_stem(loading->file);
    loading->sprite = pm_sprite_new(g_strstrip(name), sheet);
    loading->layout = pm_sheet_guess_grid(loading->sprite);
    pm_sheet_apply_layout(loading->sprite, loading->layout);
    return TRUE;
}

static void loaded(void *widget, void *data, const GError *error)
{
    Loading *loading = data;
    if (!pm_report(widget, _("Could Not Open the Sheet"), error))
        loading->func(widget, loading->sprite, loading->layout);
}

static void chosen(void *widget, GFile *file, void *data)
{
    static const PmJobKind kind = {
        .label = N_("Reading the sheet…"), .work = load, .done = loaded, .free_data = loading_free};
    Loading *loading = g_memdup2(data, sizeof(Loading));
    loading->file = g_object_ref(file);
    pm_job_start(&kind, widget, loading, NULL);
}

void pm_sheet_choose(void *widget, PmSheetFunc func)
{
    g_autofree char *suffixes = pm_formats_suffixes(PM_FORMATS_PICTURES);
    PmFileRequest request = {PM_CHOOSE_OPEN, _("Choose a Picture, or a Sheet of Frames"), NULL,
                             _("Pictures"), suffixes};
    Loading *loading = g_new0(Loading, 1);
    loading->func = func;
    pm_choose_file(widget, &request, chosen, loading, loading_free);
}
