#include "app/export/text-export.h"

#include "formats/block-text.h"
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
