#include "render/handout.h"

#include "render/painter.h"

#include <glib/gi18n.h>

#define FOOTER 14.0
#define GAP 14.0
#define TITLE_EM 15.0
#define BLANK_EM 10.5
#define SMALL_EM 7.0
#define RULE_WIDTH 0.6
#define MOST_SHRINKING 0.6

void pm_handout_clear(PmHandout *handout)
{
    g_clear_pointer(&handout->title, g_free);
    g_clear_pointer(&handout->small_print, g_free);
}

PmVec pm_handout_body(PmPaper paper)
{
    return pm_vec(paper.width - 2 * PM_HANDOUT_MARGIN,
                  paper.height - 2 * PM_HANDOUT_MARGIN - PM_HANDOUT_HEADER - FOOTER);
}

void pm_paint_handout_rule(cairo_t *cr, PmVec start, double length)
{
    pm_path_segment(cr, (PmSegment){start, {start.x + length, start.y}});
    pm_stroke(cr, RULE_WIDTH, 0);
}

PangoLayout *pm_handout_line(const char *text, double em, gboolean bold, double width)
{
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n\r\t", ' ');
    g_autoptr(PangoLayout) natural = pm_text_layout(line, em, bold);
    double share = width / fmax(pm_text_size(natural).x, 1);
    if (share >= 1)
        return g_steal_pointer(&natural);
    /* A little to spare, as the widths of letters are rounded. */
    PangoLayout *layout = pm_text_layout(line, em * fmax(0.98 * share, MOST_SHRINKING), bold);
    pango_layout_set_width(layout, (int)(width * PANGO_SCALE));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

static void paint_blank(cairo_t *cr, const char *label, double start, double end)
{
    g_autoptr(PangoLayout) layout = pm_text_layout(label, BLANK_EM, FALSE);
    double line = start + pm_text_size(layout).x + 4;
    pm_paint_layout(cr, layout, pm_vec(start, PM_HANDOUT_HEADER - GAP), pm_vec(0, 1));
    pm_paint_handout_rule(cr, pm_vec(line, PM_HANDOUT_HEADER - GAP - 2), end - line);
}

void pm_paint_handout_frame(cairo_t *cr, const PmHandout *handout, int page)
{
    double width = pm_handout_body(handout->paper).x;
    double bottom = handout->paper.height - 2 * PM_HANDOUT_MARGIN;
    gboolean in_key = page >= handout->pupil_pages;
    cairo_translate(cr, PM_HANDOUT_MARGIN, PM_HANDOUT_MARGIN);
    pm_set_colour(cr, 0, 1);
    g_autoptr(PangoLayout) title = pm_handout_line(handout->title, TITLE_EM, TRUE, width);
    pm_paint_layout(cr, title, pm_vec(0, -GAP), pm_vec(0, 0));
    if (in_key) {
        pm_paint_text(cr, _("Answer Key"), 12, TRUE, pm_vec(0, PM_HANDOUT_HEADER - GAP),
                      pm_vec(0, 1));
    } else {
        paint_blank(cr, _("Name:"), 0, 0.62 * width);
        paint_blank(cr, _("Date:"), 0.66 * width, width);
    }
    /* The pupils' pages are counted without the key, which they don't get. */
    g_autofree char *position =
        g_strdup_printf(_("Page %d of %d"), page + 1 - (in_key ? handout->pupil_pages : 0),
                        in_key ? handout->pages - handout->pupil_pages : handout->pupil_pages);
    pm_paint_text(cr, handout->small_print, SMALL_EM, FALSE, pm_vec(0, bottom), pm_vec(0, 0));
    pm_paint_text(cr, position, SMALL_EM, FALSE, pm_vec(width, bottom), pm_vec(1, 0));
}

PmPages *pm_handout_pages(const PmHandout *handout, void (*paint)(void *, cairo_t *, int),
                          void *data, GDestroyNotify free_data)
{
    PmPages pages = {
        g_strdup(handout->title), handout->pages, handout->paper, 2, paint, data, free_data};
    return g_memdup2(&pages, sizeof pages);
}
