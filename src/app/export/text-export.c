#include "app/export/text-export.h"

#include "app/common/compat.h"
#include "app/common/jobs.h"
#include "app/common/widgets.h"
#include "formats/block-text.h"
#include "formats/file.h"
#include "render/text.h"

#include <glib/gi18n.h>

enum { PREVIEW_SIDE = 81, FONT_SIZE = 12, MARGIN = 18 };

GBytes *pm_export_text(const PmMaze *maze, gboolean *solved, PmProgress *progress, GError **error)
{
    g_autoptr(PmBlocks) blocks = pm_blocks_from_maze(maze, progress, error);
    if (!blocks)
        return NULL;
    g_autoptr(GArray) route = solved ? pm_blocks_solve(blocks) : NULL;
    if (solved)
        *solved = route != NULL;
    return pm_block_text_print(blocks, route);
}

/* Dots stand where rows or columns were left out. */
static char *corner_of(GBytes *text)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    GString *corner = g_string_new(NULL);
    gsize row = 0;
    gsize column = 0;
    for (gsize i = 0; i + 1 < size; i++) {
        if (row == PREVIEW_SIDE) {
            g_string_append(corner, "…");
            break;
        }
        if (data[i] == '\n' || column < PREVIEW_SIDE)
            g_string_append_c(corner, data[i]);
        else if (column == PREVIEW_SIDE)
            g_string_append(corner, "…");
        column = data[i] == '\n' ? 0 : column + 1;
        row += data[i] == '\n';
    }
    return g_string_free(corner, FALSE);
}

static PangoLayout *lay_out(const char *text)
{
    PangoLayout *layout = pm_text_layout(text, FONT_SIZE, FALSE);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_family_new("monospace"));
    pango_layout_set_attributes(layout, attributes);
    return layout;
}

static void paint_text(void *text, cairo_t *cr, int page)
{
    g_autoptr(PangoLayout) layout = lay_out(text);
    pm_set_colour(cr, pm_palette_for_paper()->text, 1);
    pm_paint_layout(cr, layout, pm_vec(MARGIN, MARGIN), pm_vec(0, 0));
}

PmPages *pm_export_text_preview(GBytes *text)
{
    char *corner = corner_of(text);
    g_autoptr(PangoLayout) layout = lay_out(corner);
    PmVec size = pm_text_size(layout);
    PmPaper paper = {size.x + 2 * MARGIN, size.y + 2 * MARGIN};
    PmPages pages = {g_strdup(_("Text")), 1, paper, 1, paint_text, corner, g_free};
    return g_memdup2(&pages, sizeof pages);
}

typedef struct {
    GBytes *text;
    GFile *file;
    GWeakRef dialog;
} Saving;

static void saving_free(void *data)
{
    Saving *saving = data;
    g_bytes_unref(saving->text);
    g_object_unref(saving->file);
    g_weak_ref_clear(&saving->dialog);
    g_free(saving);
}

static gboolean write_text(void *data, PmProgress *progress, GError **error)
{
    Saving *saving = data;
    return pm_file_write(saving->file, saving->text, NULL, error);
}

static void text_written(void *window, void *data, const GError *error)
{
    Saving *saving = data;
    g_autoptr(GtkWidget) dialog = g_weak_ref_get(&saving->dialog);
    void *audience = dialog && gtk_widget_get_mapped(dialog) ? dialog : window;
    g_autofree char *name = pm_file_display_name(saving->file);
    if (!pm_report(audience, _("Could Not Export"), error))
        pm_toast(audience, _("Exported “%s”"), name);
}

static void file_chosen(void *widget, GFile *file, void *text)
{
    static const PmJobKind kind = {N_("Exporting"), .uncancellable = TRUE, .work = write_text,
                                   .done = text_written, .free_data = saving_free};
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){g_bytes_ref(text), g_object_ref(file)};
    g_weak_ref_init(&saving->dialog, widget);
    GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(widget));
    pm_job_start(&kind, gtk_window_get_transient_for(dialog), saving, NULL);
}

void pm_export_text_save(GtkWidget *widget, const char *title, GBytes *text)
{
    g_autofree char *name = pm_file_name_for(title, ".txt");
    PmFileRequest request = {PM_CHOOSE_SAVE, _("Export"), name, _("Text files"), "txt"};
    pm_choose_file(widget, &request, file_chosen, g_bytes_ref(text), (GDestroyNotify)g_bytes_unref);
}
