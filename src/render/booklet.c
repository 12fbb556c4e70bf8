#include "render/booklet.h"

#include "base/line.h"
#include "render/handout.h"
#include "render/painter.h"

#include <glib/gi18n.h>

#define MARGIN 48.0
#define GAP 22.0
enum { ANSWERS_ACROSS = 2, ANSWERS_A_PAGE = 4, MOST_TITLE_LINES = 3, MOST_ENDING_LINES = 16 };

typedef struct {
    char *title, *ending;
    gboolean themed;
    PmPaper paper;
    GPtrArray *mazes;  /* PmMaze, each named with its number */
    GPtrArray *routes; /* PmSolution or NULL; empty without answers */
} Booklet;

static void booklet_free(Booklet *booklet)
{
    g_free(booklet->title);
    g_free(booklet->ending);
    g_ptr_array_unref(booklet->mazes);
    g_ptr_array_unref(booklet->routes);
    g_free(booklet);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Booklet, booklet_free)

static void free_route(void *route)
{
    if (route)
        pm_solution_unref(route);
}

static PmBox body_of(const Booklet *booklet)
{
    return pm_box_grow((PmBox){{0, 0}, {booklet->paper.width, booklet->paper.height}}, -MARGIN);
}

static PmPaperStyle style_of(const Booklet *booklet, const PmMaze *maze)
{
    return (PmPaperStyle){.theme = booklet->themed ? pm_theme_of(maze) : NULL};
}

static void paint_cover(cairo_t *cr, const Booklet *booklet)
{
    PmBox area = pm_box_grow(body_of(booklet), -GAP);
    g_autoptr(PangoLayout) title =
        pm_text_block(booklet->title, 38, TRUE, area.max.x - area.min.x, MOST_TITLE_LINES);
    guint count = booklet->mazes->len;
    g_autofree char *contents = g_strdup_printf(ngettext("%u maze", "%u mazes", count), count);
    area.min.y += 2 * MARGIN;
    pm_paint_block(cr, title, area.min);
    area.min.y += pm_text_size(title).y + GAP / 2;
    pm_paint_text(cr, contents, 16, FALSE, pm_vec(booklet->paper.width / 2, area.min.y),
                  pm_vec(0.5, 0));
    area.min.y += 2 * GAP;
    area.max.y -= MARGIN;
    PmPaperStyle style = style_of(booklet, booklet->mazes->pdata[0]);
    pm_paint_maze_in(cr, booklet->mazes->pdata[0], area, &style);
}

static void paint_ending(cairo_t *cr, const Booklet *booklet)
{
    PmBox area = pm_box_grow(body_of(booklet), -GAP);
    g_autoptr(PangoLayout) text =
        pm_text_block(booklet->ending, 24, FALSE, area.max.x - area.min.x, MOST_ENDING_LINES);
    pm_paint_block(cr, text,
                   pm_vec(area.min.x, (booklet->paper.height - pm_text_size(text).y) / 2.3));
}

static void paint_answer(cairo_t *cr, const Booklet *booklet, guint number, PmBox cell)
{
    const PmMaze *maze = booklet->mazes->pdata[number];
    PmSolution *route = booklet->routes->pdata[number];
    g_autoptr(PangoLayout) name = pm_handout_line(maze->name, 11, TRUE, cell.max.x - cell.min.x);
    cell.min.y += GAP;
    PmBox used = pm_paint_maze_in(cr, maze, cell, &(PmPaperStyle){route});
    pm_set_colour(cr, 0, 1);
    pm_paint_layout(cr, name, pm_vec(cell.min.x, used.min.y - 6), pm_vec(0, 1));
    if (!route)
        pm_paint_text(cr, _("There is no way from the start to a goal."), 9, FALSE,
                      pm_vec(cell.min.x, used.max.y + 4), pm_vec(0, 0));
}

static void paint_answers(cairo_t *cr, const Booklet *booklet, guint first)
{
    PmBox area = body_of(booklet);
    pm_paint_text(cr, _("Answers"), 20, TRUE, pm_vec(booklet->paper.width / 2, area.min.y),
                  pm_vec(0.5, 0));
    area.min.y += 2 * GAP;
    PmVec step =
        pm_scale(pm_add(pm_sub(area.max, area.min), pm_vec(GAP, GAP)), 1.0 / ANSWERS_ACROSS);
    for (guint i = 0; i < ANSWERS_A_PAGE && first + i < booklet->routes->len; i++) {
        guint row = i / ANSWERS_ACROSS;
        PmVec corner = pm_add(area.min, pm_vec(i % ANSWERS_ACROSS * step.x, row * step.y));
        paint_answer(cr, booklet, first + i,
                     (PmBox){corner, pm_add(corner, pm_sub(step, pm_vec(GAP, GAP)))});
    }
}

static guint pages_before_answers(const Booklet *booklet)
{
    return 1 + booklet->mazes->len + (*booklet->ending != '\0');
}

static void paint_page(void *data, cairo_t *cr, int page)
{
    const Booklet *booklet = data;
    guint number = (guint)page;
    pm_set_colour(cr, 0, 1);
    if (number == 0) {
        paint_cover(cr, booklet);
    } else if (number <= booklet->mazes->len) {
        PmPaperStyle style = style_of(booklet, booklet->mazes->pdata[number - 1]);
        pm_paint_maze_sheet(cr, booklet->mazes->pdata[number - 1], &style, booklet->paper);
    } else if (number < pages_before_answers(booklet)) {
        paint_ending(cr, booklet);
    } else {
        paint_answers(cr, booklet, (number - pages_before_answers(booklet)) * ANSWERS_A_PAGE);
    }
}

PmPages *pm_booklet_pages(GPtrArray *mazes, const PmBookletStyle *style, PmProgress *progress,
                          GError **error)
{
    g_autoptr(Booklet) booklet = g_new(Booklet, 1);
    *booklet = (Booklet){pm_one_line(style->title),
                         g_strstrip(g_strdup(style->ending)),
                         style->themed,
                         style->paper,
                         mazes,
                         g_ptr_array_new_with_free_func(free_route)};
    for (guint i = 0; i < mazes->len; i++) {
        PmMaze *maze = mazes->pdata[i];
        g_autofree char *name = g_strdup_printf("%u. %s", i + 1, maze->name);
        pm_maze_set_name(maze, name);
        pm_maze_index(maze); /* now, since a preview and an export may paint at the same time */
        if (style->answers)
            g_ptr_array_add(booklet->routes, pm_solution_find(maze, NULL, PM_AIM_GOAL, progress));
        if (!pm_progress_advance(progress, (i + 1.0) / mazes->len, error))
            return NULL;
    }
    guint count = pages_before_answers(booklet) +
                  (booklet->routes->len + ANSWERS_A_PAGE - 1) / ANSWERS_A_PAGE;
    PmPages pages = {g_strdup(booklet->title),    (int)count, style->paper, 2, paint_page, NULL,
                     (GDestroyNotify)booklet_free};
    pages.data = g_steal_pointer(&booklet);
    return g_memdup2(&pages, sizeof pages);
}
