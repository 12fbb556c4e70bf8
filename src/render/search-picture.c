#include "render/search-picture.h"

#include "render/painter.h"
#include "render/text.h"

/* The radius of a cell, in pixels, from which it has room for one number, and for three. */
enum { ROOM_FOR_ONE = 9, ROOM_FOR_THREE = 19 };

static gboolean has_shade(const PmSearch *search, guint cell, PmShade shade)
{
    const PmCellGraph *graph = search->graph;
    switch (shade) {
    case PM_SHADE_ROCK:
        return !graph->open[cell] && !graph->marks[cell] && cell != graph->start;
    case PM_SHADE_DONE:
        return search->states[cell] == PM_CELL_DONE;
    case PM_SHADE_WAITING:
        return search->states[cell] == PM_CELL_WAITING;
    case PM_SHADE_MUD:
        return graph->marks[cell] & PM_CELL_MUD;
    default:
        return cell == search->current && search->end == PM_SEARCHING;
    }
}

static void paint_shade(cairo_t *cr, const PmSearch *search, PmShade shade,
                        const PmPalette *palette)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint cell = 0; cell < search->graph->count; cell++)
        if (has_shade(search, cell, shade))
            g_array_append_val(cells, cell);
    pm_paint_cells(cr, &search->graph->layout, cells, shade, palette);
}

static void paint_walls(cairo_t *cr, const PmSearch *search, double radius,
                        const PmPalette *palette)
{
    const PmCellGraph *graph = search->graph;
    for (guint cell = 0; cell < graph->count; cell++) {
        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&graph->layout, cell, neighbours);
        for (guint side = 0; side < sides && !has_shade(search, cell, PM_SHADE_ROCK); side++)
            if (!(graph->open[cell] >> side & 1) &&
                (neighbours[side] > cell || has_shade(search, neighbours[side], PM_SHADE_ROCK)))
                pm_path_cell_side(cr, &graph->layout, cell, side);
    }
    pm_set_colour(cr, palette->wall, 1);
    pm_stroke(cr, fmax(radius / 5, pm_paint_pixel(cr)), 0);

    for (guint i = 0; i < graph->links->len; i++) {
        const guint *ends = g_array_index(graph->links, PmCellLink, i).cells;
        pm_path_segment(cr, (PmSegment){pm_layout_centre(&graph->layout, ends[0]),
                                        pm_layout_centre(&graph->layout, ends[1])});
    }
    pm_set_colour(cr, palette->wall, 0.7);
    pm_stroke(cr, radius / 7, radius / 3);
}

/* Which cell each was reached from. */
static void paint_tree(cairo_t *cr, const PmSearch *search, double radius, const PmPalette *palette)
{
    const PmLayout *layout = &search->graph->layout;
    for (guint cell = 0; cell < search->graph->count; cell++)
        if (search->states[cell] == PM_CELL_DONE)
            pm_path_segment(cr, (PmSegment){pm_layout_centre(layout, cell),
                                            pm_layout_centre(layout, search->from[cell])});
    pm_set_colour(cr, palette->text, search->method == &pm_filler_method ? 0.5 : 0.18);
    pm_stroke(cr, search->method == &pm_filler_method ? radius * 0.6 : radius / 6, 0);
}

static void paint_route(cairo_t *cr, const PmSearch *search, double radius,
                        const PmPalette *palette)
{
    for (guint i = 0; i < search->route->len; i++) {
        PmVec centre =
            pm_layout_centre(&search->graph->layout, g_array_index(search->route, guint, i));
        cairo_line_to(cr, centre.x, centre.y);
    }
    pm_set_colour(cr, palette->route, search->end == PM_SEARCH_FOUND ? 0.55 : 0.3);
    pm_stroke(cr, fmax(radius / 2.5, 2 * pm_paint_pixel(cr)), 0);
}

static void paint_numbers(cairo_t *cr, const PmSearch *search, double radius,
                          const PmPalette *palette)
{
    const PmMethod *method = search->method;
    const PmCellGraph *graph = search->graph;
    double pixels = radius / pm_paint_pixel(cr);
    if (pixels < ROOM_FOR_ONE || (method->keeps != PM_KEEPS_HEAP && method != pm_methods[0]))
        return;
    gboolean three = method->uses_g && method->uses_h && pixels >= ROOM_FOR_THREE;
    g_autoptr(PangoLayout) large = pm_text_layout("", radius * (three ? 0.68 : 0.85), TRUE);
    g_autoptr(PangoLayout) small = pm_text_layout("", radius * 0.46, FALSE);
    PmBox visible = pm_paint_visible(cr, radius);
    pm_set_colour(cr, palette->text, 1);
    for (guint cell = 0; cell < graph->count; cell++) {
        PmVec centre = pm_layout_centre(&graph->layout, cell);
        if (search->states[cell] == PM_CELL_UNSEEN || cell == graph->start ||
            graph->marks[cell] & PM_CELL_GOAL || !pm_box_contains(visible, centre))
            continue;
        guint g = method->uses_h && !method->uses_g ? 0 : search->g[cell];
        guint h = method->uses_h ? pm_cell_graph_guess(graph, cell) : 0;
        g_autofree char *sum = g_strdup_printf("%u", g + h);
        pango_layout_set_text(large, sum, -1);
        pm_paint_layout(cr, large, pm_advance(centre, pm_vec(0, -0.22 * three), radius),
                        pm_vec(0.5, 0.5));
        if (!three)
            continue;
        g_autofree char *parts = g_strdup_printf("%u+%u", g, h);
        pango_layout_set_text(small, parts, -1);
        pm_paint_layout(cr, small, pm_advance(centre, pm_vec(0, 0.35), radius), pm_vec(0.5, 0.5));
    }
}

void pm_paint_search(cairo_t *cr, const PmSearch *search, const PmPalette *palette)
{
    const PmCellGraph *graph = search->graph;
    double radius = pm_cell_radius(&graph->layout, graph->start);
    paint_shade(cr, search, PM_SHADE_ROCK, palette);
    paint_shade(cr, search, PM_SHADE_MUD, palette);
    paint_shade(cr, search, PM_SHADE_DONE, palette);
    paint_shade(cr, search, PM_SHADE_WAITING, palette);
    paint_tree(cr, search, radius, palette);
    paint_walls(cr, search, radius, palette);
    paint_route(cr, search, radius, palette);
    paint_shade(cr, search, PM_SHADE_CURRENT, palette);
    paint_numbers(cr, search, radius, palette);
    for (guint i = 0; i < graph->goals->len; i++)
        pm_paint_goal(cr, pm_layout_centre(&graph->layout, g_array_index(graph->goals, guint, i)),
                      0.65 * radius, palette);
    pm_paint_token(cr, pm_layout_centre(&graph->layout, graph->start), 0.65 * radius, PM_UPRIGHT, 1,
                   palette);
}
