#include "render/text-outlines.h"

#include "render/text.h"

/* Cairo keeps paths in 256ths of a unit, so the type is set large. */
#define EM 1024.0
enum { STEPS_A_CURVE = 32 };

static PmVec point_of(const cairo_path_data_t *data)
{
    return pm_vec(data->point.x / EM, data->point.y / EM);
}

static cairo_path_t *trace(const char *text)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(PangoLayout) layout = pm_text_layout(text, EM, TRUE);
    pango_cairo_layout_path(cr, layout);
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return path;
}

static void extend(GArray *line, const cairo_path_data_t *data)
{
    PmVec from = g_array_index(line, PmVec, line->len - 1);
    int steps = data->header.type == CAIRO_PATH_CURVE_TO ? STEPS_A_CURVE : 1;
    for (int i = 1; i <= steps; i++) {
        PmVec point = data->header.type == CAIRO_PATH_CLOSE_PATH ? g_array_index(line, PmVec, 0)
                      : data->header.type == CAIRO_PATH_LINE_TO
                          ? point_of(&data[1])
                          : pm_bezier(from, point_of(&data[1]), point_of(&data[2]),
                                      point_of(&data[3]), (double)i / steps);
        g_array_append_val(line, point);
    }
}

GPtrArray *pm_text_outlines(const char *text, PmBox *ink)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    cairo_path_t *path = trace(text);
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        if (path->data[i].header.type == CAIRO_PATH_MOVE_TO) {
            PmVec first = point_of(&path->data[i + 1]);
            g_ptr_array_add(lines,
                            g_array_append_val(g_array_new(FALSE, FALSE, sizeof first), first));
        } else if (lines->len > 0) {
            extend(lines->pdata[lines->len - 1], &path->data[i]);
        }
    }
    cairo_path_destroy(path);

    *ink = PM_BOX_EMPTY;
    for (guint i = lines->len; i-- > 0;) {
        const GArray *line = lines->pdata[i];
        if (line->len < 3) {
            g_ptr_array_remove_index(lines, i);
            continue;
        }
        for (guint k = 0; k < line->len; k++)
            *ink = pm_box_union(*ink, pm_box_around(g_array_index(line, PmVec, k), 0));
    }
    return lines;
}
