#include "render/paper.h"

#include "base/line.h"
#include "render/end-marks.h"
#include "render/legend.h"
#include "render/painter.h"
#include "render/painting.h"
#include "render/text.h"

/* In points. */
#define THINNEST_WALL 1.0
#define SMALLEST_CLEAR_TOKEN 2.5
#define END_HALO 10.0
#define SHEET_MARGIN 36.0
#define TITLE_EM 24.0
#define MESSAGE_EM 16.0
#define PICTURE_MARGIN 12.0
#define LEGEND_GAP 8.0
#define PICTURE_SIDE 576.0
#define LEAST_PICTURE_TOKEN 3.0
#define LEAST_THEMED_TOKEN 9.0
#define LARGEST_PICTURE_SIDE 4000.0

/* In token radii: the outside that a themed picture shows, and the largest square whose leaves and
 * stones make a PDF or SVG of a sensible size. */
#define THEMED_BORDER 2.2
#define LARGEST_DRESSED_SIDE 160.0

/* Never so thick that a corridor closes up. */
static double wall_width(const PmMaze *maze, double scale, double line_weight)
{
    double wanted =
        line_weight > 0 ? line_weight / scale : fmax(maze->wall_width, THINNEST_WALL / scale);
    return fmin(wanted, maze->wall_width + maze->token_radius);
}

/* Marks that fit a fine maze's corridors are too small to find. An outline would pass for a wall.
 */
static void highlight_ends(cairo_t *cr, const PmMaze *maze, double scale)
{
    for (guint i = 0; i <= maze->goals->len; i++) {
        PmVec end = i == 0 ? maze->start : g_array_index(maze->goals, PmVec, i - 1);
        cairo_new_sub_path(cr);
        cairo_arc(cr, end.x, end.y, END_HALO / scale, 0, 2 * G_PI);
    }
    pm_set_colour(cr, 0x999999, 1);
    cairo_fill(cr);
}

static gboolean is_themed(const PmPaperStyle *style)
{
    return style->theme && !style->theme->inked;
}

static PmPalette palette_for(const PmMaze *maze, const PmPaperStyle *style, gboolean fine)
{
    const PmPalette *paper = pm_palette_for_paper();
    if (!style->coloured && !maze->scenery && !is_themed(style)) {
        PmPalette palette = *paper;
        if (fine && style->route) { /* a grey hairline would be lost among black walls */
            palette.route = palette.wall;
            palette.wall = 0xaaaaaa;
        }
        return palette;
    }
    PmPalette palette = *pm_palette_for_screen(FALSE, FALSE);
    palette.wall = paper->wall;
    palette.floor = paper->floor;
    palette.token_edge = palette.token;
    return palette;
}

static PmBox themed_box(const PmMaze *maze)
{
    return pm_box_grow(pm_maze_bounds(maze), fmax(THEMED_BORDER * maze->token_radius,
                                                  fmax(maze->width, maze->height) / 50));
}

static PmBox paint_themed(cairo_t *cr, const PmMaze *maze, PmBox area, const PmPaperStyle *style)
{
    PmVec size = pm_sub(area.max, area.min);
    PmBox box = themed_box(maze);
    PmCamera camera = pm_camera_fitting(box, size.x, size.y, 0);
    PmTheme theme = *style->theme;
    if (pm_paint_is_vector(cr) &&
        sqrt(maze->width * maze->height) > LARGEST_DRESSED_SIDE * maze->token_radius)
        theme.paint_walls = NULL;
    PmPainting painting = pm_painting(maze, &theme, PM_LOOK_LIGHT, camera);
    painting.route = style->route;
    painting.wall_width = wall_width(maze, camera.scale, style->line_weight);
    /* A little more, since the camera rounds its origin. */
    PmBox used = pm_box_grow(
        (PmBox){pm_camera_to_view(&camera, box.min), pm_camera_to_view(&camera, box.max)}, 1);

    cairo_save(cr);
    cairo_translate(cr, area.min.x, area.min.y);
    pm_path_box(cr, used);
    cairo_clip(cr);
    pm_paint_maze(cr, &painting);
    cairo_restore(cr);
    return (PmBox){pm_add(area.min, used.min), pm_add(area.min, used.max)};
}

PmBox pm_paint_maze_in(cairo_t *cr, const PmMaze *maze, PmBox area, const PmPaperStyle *style)
{
    if (is_themed(style))
        return paint_themed(cr, maze, area, style);
    PmVec size = pm_sub(area.max, area.min);
    PmCamera camera = pm_camera_fitting(pm_maze_bounds(maze), size.x, size.y, 0);
    gboolean fine = !style->coloured && maze->token_radius * camera.scale < SMALLEST_CLEAR_TOKEN;
    PmPalette palette = palette_for(maze, style, fine);
    PmPainting painting = pm_painting(maze, &pm_paper_theme, PM_LOOK_LIGHT, camera);
    painting.palette = &palette;
    painting.layers &= ~(PM_LAYER_OUTSIDE | PM_LAYER_FLOOR);
    if (style->coloured) /* the picture reader would take a tint for part of the maze */
        painting.layers &= ~PM_LAYER_SHAPE;
    painting.route = style->route;
    painting.wall_width = wall_width(maze, camera.scale, style->line_weight);

    cairo_save(cr);
    cairo_translate(cr, area.min.x, area.min.y);
    cairo_matrix_t view;
    cairo_get_matrix(cr, &view);
    pm_camera_apply(&camera, cr);
    if (fine)
        highlight_ends(cr, maze, camera.scale);
    pm_path_box(cr, pm_box_grow(pm_maze_bounds(maze), painting.wall_width));
    cairo_clip(cr);
    cairo_set_matrix(cr, &view);
    pm_paint_maze(cr, &painting);
    cairo_restore(cr);
    return (PmBox){pm_add(area.min, pm_camera_to_view(&camera, pm_vec(0, 0))),
                   pm_add(area.min, pm_camera_to_view(&camera, pm_maze_bounds(maze).max))};
}

/* Returns the part of `area` that was used, with the marks. */
static PmBox paint_marked(cairo_t *cr, const PmMaze *maze, PmBox area, const PmPaperStyle *style)
{
    gboolean themed = is_themed(style);
    /* A theme's border takes half of the marks. */
    area = pm_box_grow(area, -PM_END_MARKS_ROOM / (themed ? 2 : 1));
    area.max.y -= PM_END_KEY_HEIGHT;
    PmBox used = pm_paint_maze_in(cr, maze, area, style);
    PmBox box = themed ? themed_box(maze) : pm_maze_bounds(maze);
    PmBox bounds =
        pm_box_grow(used, box.min.x * (used.max.x - used.min.x) / (box.max.x - box.min.x));
    PmPalette palette =
        themed ? style->theme->palettes[PM_LOOK_LIGHT] : palette_for(maze, style, FALSE);
    pm_paint_end_marks(cr, maze, bounds, &palette, themed ? style->theme : NULL);
    bounds = pm_box_grow(bounds, PM_END_MARKS_ROOM);
    bounds.max.y += PM_END_KEY_HEIGHT;
    return pm_box_union(bounds, pm_box_grow(used, LEGEND_GAP));
}

void pm_paint_maze_sheet(cairo_t *cr, const PmMaze *maze, const PmPaperStyle *style, PmPaper paper)
{
    PmBox body = pm_box_grow((PmBox){{0, 0}, {paper.width, paper.height}}, -SHEET_MARGIN);
    double width = body.max.x - body.min.x;
    PmPalette palette = palette_for(maze, style, FALSE);
    g_autofree char *name = pm_one_line(maze->name);
    g_autoptr(PangoLayout) title = pm_text_block(name, TITLE_EM, TRUE, width, 2);
    g_autoptr(PangoLayout) message =
        maze->message ? pm_text_block(maze->message, MESSAGE_EM, FALSE, width, 4) : NULL;
    double legend = pm_paint_legend(NULL, maze, body.min, width, &palette);
    PmBox area = body;
    area.min.y += pm_text_size(title).y + LEGEND_GAP;
    area.max.y -= legend + (message ? pm_text_size(message).y + LEGEND_GAP : 0);
    PmBox used = paint_marked(cr, maze, area, style);

    pm_set_colour(cr, pm_palette_for_paper()->text, 1);
    pm_paint_block(cr, title, pm_vec(body.min.x, used.min.y - pm_text_size(title).y - LEGEND_GAP));
    if (message)
        pm_paint_block(cr, message, pm_vec(body.min.x, used.max.y + LEGEND_GAP / 2));
    if (maze->code)
        pm_paint_text(cr, maze->code, 8, FALSE, body.max, pm_vec(1, 0));
    pm_paint_legend(cr, maze, pm_vec(body.min.x, body.max.y - legend), width, &palette);
}

typedef struct {
    PmMaze *maze;
    PmPaperStyle style;
    PmPaper size;
    double margin;
    gboolean captioned;
} Page;

static void page_free(void *data)
{
    Page *page = data;
    pm_maze_free(page->maze);
    if (page->style.route)
        pm_solution_unref(page->style.route);
    g_free(page);
}

/* Under the maze, and larger in a large picture. Returns its height with the gap above it. */
static double paint_legend(cairo_t *cr, const Page *page, PmVec corner)
{
    double inset = page->margin > 0 ? 0 : LEGEND_GAP;
    double width = page->size.width - 2 * (page->margin + inset);
    double scale = fmax(1, width / PICTURE_SIDE);
    PmPalette palette = palette_for(page->maze, &page->style, FALSE);
    if (cr) {
        cairo_translate(cr, corner.x + inset, corner.y - inset / 2);
        cairo_scale(cr, scale, scale);
    }
    double height = pm_paint_legend(cr, page->maze, pm_vec(0, LEGEND_GAP), width / scale, &palette);
    return height > 0 ? ceil((height + LEGEND_GAP) * scale) : 0;
}

static void paint_page(void *data, cairo_t *cr, int number)
{
    const Page *page = data;
    PmBox area = pm_box_grow((PmBox){{0, 0}, {page->size.width, page->size.height}}, -page->margin);
    pm_set_colour(cr, pm_palette_for_paper()->floor, 1);
    cairo_paint(cr);
    pm_set_colour(cr, pm_palette_for_paper()->text, 1);
    if (page->captioned) {
        pm_paint_maze_sheet(cr, page->maze, &page->style, page->size);
        return;
    }
    area.max.y -= paint_legend(NULL, page, area.min);
    PmBox used = pm_paint_maze_in(cr, page->maze, area, &page->style);
    paint_legend(cr, page, pm_vec(area.min.x, used.max.y + page->margin / 2));
}

static PmPages *make_pages(Page page)
{
    if (page.style.route)
        pm_solution_ref(page.style.route);
    pm_maze_index(page.maze); /* now, since a preview and an export may paint at the same time */
    PmPages pages = {g_strdup(page.maze->name),     1,        page.size, 2, paint_page,
                     g_memdup2(&page, sizeof page), page_free};
    return g_memdup2(&pages, sizeof pages);
}

static PmPages *picture_pages(PmMaze *maze, const PmPaperStyle *style)
{
    /* A large maze gets a larger picture, in which its corridors still show. */
    double longest = fmax(maze->width, maze->height);
    double scale = fmin(fmax(PICTURE_SIDE / longest, LEAST_PICTURE_TOKEN / maze->token_radius),
                        LARGEST_PICTURE_SIDE / longest);
    double margin = ceil(PICTURE_MARGIN + wall_width(maze, scale, style->line_weight) * scale);
    PmPaper size = {ceil(maze->width * scale) + 2 * margin,
                    ceil(maze->height * scale) + 2 * margin};
    size = (PmPaper){fmin(size.width, 2 * LARGEST_PICTURE_SIDE),
                     fmin(size.height, 2 * LARGEST_PICTURE_SIDE)};
    Page page = {maze, *style, size, fmin(margin, fmin(size.width, size.height) / 2 - 0.5), FALSE};
    page.size.height += paint_legend(NULL, &page, pm_vec(0, 0));
    return make_pages(page);
}

/* The theme reaches to the picture's edge. */
static PmPages *themed_picture_pages(PmMaze *maze, const PmPaperStyle *style)
{
    PmBox box = themed_box(maze);
    PmVec size = pm_sub(box.max, box.min);
    double longest = fmax(size.x, size.y);
    size =
        pm_scale(size, fmin(fmax(PICTURE_SIDE / longest, LEAST_THEMED_TOKEN / maze->token_radius),
                            LARGEST_PICTURE_SIDE / longest));
    Page page = {maze, *style, {ceil(size.x), ceil(size.y)}};
    page.size.height += paint_legend(NULL, &page, pm_vec(0, 0));
    return make_pages(page);
}

static PmPages *sheet_pages(PmMaze *maze, const PmPaperStyle *style, PmPaper paper)
{
    if (maze->width > 1.05 * maze->height)
        paper = (PmPaper){paper.height, paper.width};
    return make_pages((Page){maze, *style, paper, SHEET_MARGIN, TRUE});
}

PmPages *pm_maze_pages_for(PmMaze *maze, PmPaperStyle style, PmPictureFormat format)
{
    style.coloured = format == PM_PICTURE_PNG && !style.theme;
    if (format == PM_PICTURE_PDF)
        return sheet_pages(maze, &style, pm_paper_for_locale());
    return is_themed(&style) ? themed_picture_pages(maze, &style) : picture_pages(maze, &style);
}
