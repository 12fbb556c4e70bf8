#include "render/cell-art.h"

#include "render/painter.h"

#define SKY 0x3584e4
#define AMBER 0xf5a100
#define EARTH 0x986a44

/* As a fan from the centre to each side, which needs no order among the sides. */
void pm_path_cell(cairo_t *cr, const PmLayout *layout, guint cell)
{
    guint neighbours[PM_MOST_SIDES];
    guint sides = pm_layout_neighbours(layout, cell, neighbours);
    PmVec centre = pm_layout_centre(layout, cell), points[PM_MOST_SIDE_POINTS];
    if (layout->kind == PM_GRID_SQUARE) {
        cairo_rectangle(cr, centre.x - layout->cell / 2, centre.y - layout->cell / 2, layout->cell,
                        layout->cell);
        return;
    }
    for (guint side = 0; side < sides; side++) {
        cairo_move_to(cr, centre.x, centre.y);
        guint count = pm_layout_side(layout, cell, side, points);
        for (guint i = 0; i < count; i++)
            cairo_line_to(cr, points[i].x, points[i].y);
        cairo_close_path(cr);
    }
}

void pm_path_cell_side(cairo_t *cr, const PmLayout *layout, guint cell, guint side)
{
    PmVec points[PM_MOST_SIDE_POINTS];
    guint count = pm_layout_side(layout, cell, side, points);
    pm_path_polyline(cr, points, count);
}

double pm_cell_radius(const PmLayout *layout, guint cell)
{
    guint neighbours[PM_MOST_SIDES];
    guint sides = pm_layout_neighbours(layout, cell, neighbours);
    double radius = layout->cell / 2;
    for (guint side = 0; side < sides; side++)
        radius = fmin(radius, pm_distance(pm_layout_centre(layout, cell),
                                          pm_layout_side_middle(layout, cell, side)));
    return radius;
}

static void path_mark(cairo_t *cr, PmVec centre, double radius, PmShade shade)
{
    if (shade == PM_SHADE_WAITING || shade == PM_SHADE_CURRENT)
        pm_path_circle(cr, centre, 0.8 * radius);
    for (int i = -1; i <= 1 && shade == PM_SHADE_MUD; i++) {
        PmVec middle = pm_advance(centre, pm_vec(0.2 * i, 0.55 * i), radius);
        pm_path_segment(cr, (PmSegment){pm_advance(middle, pm_vec(-0.4, 0), radius),
                                        pm_advance(middle, pm_vec(0.4, 0), radius)});
    }
}

void pm_paint_cells(cairo_t *cr, const PmLayout *layout, const GArray *cells, PmShade shade,
                    const PmPalette *palette)
{
    const struct {
        PmColour colour;
        double tint;
    } shades[] = {
        [PM_SHADE_ROCK] = {palette->wall, 0.3}, [PM_SHADE_DONE] = {SKY, 0.25},
        [PM_SHADE_WAITING] = {AMBER, 0.35},     [PM_SHADE_CURRENT] = {palette->text, 0},
        [PM_SHADE_MUD] = {EARTH, 0.4},          [PM_SHADE_ROUTE] = {palette->route, 0},
        [PM_SHADE_SETS] = {palette->floor, 0},
    };
    for (guint i = 0; i < cells->len; i++)
        pm_path_cell(cr, layout, g_array_index(cells, guint, i));
    pm_set_colour(cr, shades[shade].colour, shades[shade].tint);
    cairo_fill(cr);
    double radius = 0;
    for (guint i = 0; i < cells->len && shade > PM_SHADE_DONE; i++) {
        guint cell = g_array_index(cells, guint, i);
        path_mark(cr, pm_layout_centre(layout, cell), radius = pm_cell_radius(layout, cell), shade);
    }
    pm_set_colour(cr, shades[shade].colour, shade == PM_SHADE_MUD ? 0.6 : 1);
    pm_stroke(cr, fmax(radius * (shade == PM_SHADE_CURRENT ? 0.18 : 0.1), pm_paint_pixel(cr)), 0);
}

void pm_paint_swatch(cairo_t *cr, PmShade shade, const PmPalette *palette)
{
    cairo_rectangle(cr, 0, 0, 1, 1);
    pm_set_colour(cr, palette->floor, 1);
    cairo_fill(cr);
    g_autoptr(GArray) cell = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), 1);
    pm_paint_cells(cr, &(PmLayout){PM_GRID_SQUARE, 1, 1, 1}, cell, shade, palette);
    for (guint set = 0; set < 3 && shade == PM_SHADE_SETS; set++) {
        cairo_rectangle(cr, set / 3.0, 0, 1 / 3.0, 1);
        pm_set_colour_of_set(cr, set);
        cairo_fill(cr);
    }
    if (shade == PM_SHADE_ROUTE) {
        pm_path_segment(cr, (PmSegment){{0.15, 0.5}, {0.85, 0.5}});
        pm_set_colour(cr, palette->route, 1);
        pm_stroke(cr, 0.25, 0);
    }
}

void pm_set_colour_of_set(cairo_t *cr, guint set)
{
    double angle = set * G_PI * (3 - sqrt(5)); /* the golden angle */
    cairo_set_source_rgba(cr, 0.55 + 0.45 * cos(angle), 0.55 + 0.45 * cos(angle - 2 * G_PI / 3),
                          0.55 + 0.45 * cos(angle + 2 * G_PI / 3), 0.6);
}
