#include "render/end-marks.h"

#include "geometry/distance.h"
#include "render/painter.h"
#include "render/text.h"

#include <glib/gi18n.h>

#define WORD_EM 12.0
#define GAP 5.0
#define TIP 7.0
#define HALO 12.0
#define LEAST_PLAIN_MARK 8.0
#define KEY_MARK 7.0
/* In token radii: how near an end a wall may be and still be pointed past. */
#define NEAR 5.5
#define LONGEST_POINTER 70.0
enum { MOST_NAMED_GOALS = 4 };

typedef struct {
    cairo_t *cr;
    const PmMaze *maze;
    PmBox bounds;
    double scale;
    GArray *taken; /* PmBox */
} Marking;

static PmVec on_page(const Marking *marking, PmVec place)
{
    return pm_advance(marking->bounds.min, place, marking->scale);
}

static gboolean is_in_the_clear(const PmMaze *maze, PmVec end, PmVec way, double depth)
{
    double near = NEAR * maze->token_radius + maze->wall_width;
    if (depth <= near)
        return TRUE;
    PmSegment line = {pm_advance(end, way, near), pm_advance(end, way, depth)};
    g_autoptr(GArray) walls =
        pm_maze_walls_in(maze, pm_box_grow(pm_segment_box(line), maze->wall_width));
    for (guint i = 0; i < walls->len; i++)
        if (pm_segment_gap(line, pm_maze_walls(maze)[g_array_index(walls, guint, i)]).distance <
            maze->wall_width)
            return FALSE;
    return TRUE;
}

static PmBox word_box(PmVec edge, PmVec way, PmVec size)
{
    PmVec half = pm_vec(size.x / 2 + 4, size.y / 2 + 1);
    PmVec centre = pm_advance(edge, way, GAP + TIP + fabs(pm_dot(way, half)) - 2);
    return (PmBox){pm_sub(centre, half), pm_add(centre, half)};
}

static gboolean is_taken(const Marking *marking, PmBox box)
{
    for (guint i = 0; i < marking->taken->len; i++)
        if (pm_boxes_meet(box, g_array_index(marking->taken, PmBox, i)))
            return TRUE;
    return FALSE;
}

static void paint_pointer(cairo_t *cr, PmVec edge, PmVec way, PmVec end, double mark)
{
    PmVec tip = pm_advance(edge, way, GAP);
    PmVec base = pm_advance(tip, way, TIP);
    PmVec across = pm_vec(-way.y * TIP * 0.7, way.x * TIP * 0.7);
    PmVec corners[] = {pm_add(base, across), tip, pm_sub(base, across)};
    pm_path_polyline(cr, corners, G_N_ELEMENTS(corners));
    cairo_fill(cr);
    if (pm_distance(edge, end) < NEAR * mark + HALO)
        return;
    pm_path_segment(cr, (PmSegment){edge, pm_advance(end, way, NEAR * mark)});
    pm_set_colour(cr, 0xa0a0a0, 1);
    pm_stroke(cr, 1.2, 3);
}

/* From the nearest side that has a short, clear way to it. FALSE if none has. */
static gboolean point_at(Marking *marking, PmVec end, const char *word, PmColour colour)
{
    const PmMaze *maze = marking->maze;
    const PmVec ways[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    const double depths[] = {end.y, maze->height - end.y, end.x, maze->width - end.x};
    g_autoptr(PangoLayout) layout = pm_text_layout(word, WORD_EM, TRUE);
    int best = -1;
    PmBox box = PM_BOX_EMPTY;
    for (int i = 0; i < (int)G_N_ELEMENTS(ways); i++) {
        PmBox here = word_box(on_page(marking, pm_advance(end, ways[i], depths[i])), ways[i],
                              pm_text_size(layout));
        if (depths[i] * marking->scale <= LONGEST_POINTER &&
            (best < 0 || depths[i] < depths[best]) && !is_taken(marking, here) &&
            is_in_the_clear(maze, end, ways[i], depths[i])) {
            best = i;
            box = here;
        }
    }
    if (best < 0)
        return FALSE;
    cairo_t *cr = marking->cr;
    g_array_append_val(marking->taken, box);
    PmVec centre = pm_scale(pm_add(box.min, box.max), 0.5);
    double radius = (box.max.y - box.min.y) / 2;
    pm_set_colour(cr, 0xffffff, 1);
    pm_path_segment(
        cr, (PmSegment){{box.min.x + radius / 2, centre.y}, {box.max.x - radius / 2, centre.y}});
    pm_stroke(cr, 2 * radius, 0);
    pm_set_colour(cr, colour, 1);
    pm_paint_layout(cr, layout, centre, pm_vec(0.5, 0.5));
    paint_pointer(cr, on_page(marking, pm_advance(end, ways[best], depths[best])), ways[best],
                  on_page(marking, end), maze->token_radius * marking->scale);
    return TRUE;
}

/* In black it only darkens the paper, since a ring would pass for a wall. */
static void paint_halo(cairo_t *cr, PmVec centre, PmColour colour, gboolean in_colour)
{
    pm_path_circle(cr, centre, HALO);
    pm_set_colour(cr, colour, in_colour ? 0.3 : 0.2);
    cairo_fill(cr);
}

static void paint_goal(cairo_t *cr, PmVec centre, const PmPalette *palette, const PmTheme *theme)
{
    if (!theme || !theme->paint_goal) {
        pm_paint_goal(cr, centre, KEY_MARK, palette);
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, KEY_MARK, KEY_MARK);
    theme->paint_goal(cr, palette, 0);
    cairo_restore(cr);
}

static void paint_key(const Marking *marking, const PmPalette *palette, const PmTheme *theme)
{
    cairo_t *cr = marking->cr;
    PmVec middle = {(marking->bounds.min.x + marking->bounds.max.x) / 2,
                    marking->bounds.max.y + PM_END_MARKS_ROOM + PM_END_KEY_HEIGHT / 2};
    g_autoptr(PangoLayout) start = pm_text_layout(C_("place", "Start"), WORD_EM, TRUE);
    double left = middle.x - 10 - pm_text_size(start).x;
    pm_set_colour(cr, 0xffffff, 1);
    pm_path_segment(cr, (PmSegment){{left - 2 * KEY_MARK, middle.y}, {middle.x + 70, middle.y}});
    pm_stroke(cr, PM_END_KEY_HEIGHT, 0);
    pm_paint_token(cr, pm_vec(left - KEY_MARK - 4, middle.y), KEY_MARK, PM_UPRIGHT, 1, palette);
    paint_goal(cr, pm_vec(middle.x + 10 + KEY_MARK, middle.y), palette, theme);
    pm_set_colour(cr, 0, 1);
    pm_paint_layout(cr, start, pm_vec(left, middle.y), pm_vec(0, 0.5));
    pm_paint_text(cr, C_("place", "Finish"), WORD_EM, TRUE,
                  pm_vec(middle.x + 14 + 2 * KEY_MARK, middle.y), pm_vec(0, 0.5));
}

void pm_paint_end_marks(cairo_t *cr, const PmMaze *maze, PmBox bounds, const PmPalette *palette,
                        const PmTheme *theme)
{
    gboolean in_colour = theme != NULL;
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(PmBox));
    Marking marking = {cr, maze, bounds, (bounds.max.x - bounds.min.x) / maze->width, taken};
    gboolean all_named = TRUE;
    cairo_save(cr);
    for (guint i = 0; i <= maze->goals->len; i++) {
        PmVec end = i == 0 ? maze->start : g_array_index(maze->goals, PmVec, i - 1);
        PmColour colour = !in_colour ? 0 : i == 0 ? 0x1a5fb4 : 0xc01c28;
        if (maze->token_radius * marking.scale < LEAST_PLAIN_MARK)
            paint_halo(cr, on_page(&marking, end), colour, in_colour);
        all_named &=
            i <= MOST_NAMED_GOALS &&
            point_at(&marking, end, i == 0 ? C_("place", "Start") : C_("place", "Finish"), colour);
    }
    if (!all_named)
        paint_key(&marking, palette, theme);
    cairo_restore(cr);
}
