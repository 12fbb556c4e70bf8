/* Puts a maze on a sheet of paper, under a title, in one of the ways that people's mazes get there.
 */
#pragma once

#include "base/random.h"
#include "geometry/warp.h"
#include "render/end-marks.h"
#include "render/painter.h"
#include "render/paper.h"
#include "render/text.h"

typedef enum {
    PRINT_WORKSHEET, /* ours: with the token, the goal and pointers */
    PRINT_BOOK,      /* only walls, so the openings are the ends */
    PRINT_PEN,       /* shaky lines that overshoot or fall short, and ends in crayon */
} PrintStyle;

/* In points. */
static const PmBox sheet_bounds = {{0, 0}, {595, 780}};

typedef struct {
    cairo_surface_t *picture;
    PmWarp maze_to_sheet;
} Sheet;

static inline void draw_by_hand(cairo_t *cr, PmSegment line, double cell, PmRandom *random)
{
    PmVec along = pm_unit(pm_sub(line.b, line.a));
    cell = fmin(cell, 1.5 * pm_distance(line.a, line.b)); /* a curve is many short walls */
    line.a = pm_advance(line.a, along, cell * pm_random_range(random, -0.08, 0.05));
    line.b = pm_advance(line.b, along, cell * pm_random_range(random, -0.05, 0.08));
    int steps = 1 + (int)(2 * pm_distance(line.a, line.b) / cell);
    for (int i = 0; i <= steps; i++) {
        PmVec place =
            pm_advance(pm_lerp(line.a, line.b, (double)i / steps), pm_perpendicular(along),
                       cell * pm_random_range(random, -0.05, 0.05));
        cairo_line_to(cr, place.x, place.y);
    }
}

static inline void draw_walls(cairo_t *cr, const PmMaze *maze, PrintStyle style, PmRandom *random)
{
    static const PmColour pens[] = {0x101010, 0x1c2c80, 0x585858};
    double cell = 10 * maze->token_radius / 3;
    PmColour ink = style == PRINT_PEN ? pens[pm_random_below(random, G_N_ELEMENTS(pens))] : 0;
    double width = cell * pm_random_range(random, 0.05, style == PRINT_PEN ? 0.1 : 0.16);
    for (guint i = 0; i < maze->walls->len; i++) {
        if (style == PRINT_PEN)
            draw_by_hand(cr, pm_maze_walls(maze)[i], cell, random);
        else
            pm_path_segment(cr, pm_maze_walls(maze)[i]);
        pm_set_colour(cr, ink, style == PRINT_PEN ? pm_random_range(random, 0.6, 1) : 1);
        pm_stroke(cr, width, 0);
    }
    for (int goal = 0; goal < 2 && style == PRINT_PEN; goal++) {
        pm_path_circle(cr, goal ? pm_maze_goal(maze, 0) : maze->start, 0.7 * maze->token_radius);
        pm_set_colour(cr, goal ? 0xd83030 : 0x30a040, 0.85);
        cairo_fill(cr);
    }
}

/* Plain, lined or squared. */
static inline void rule_paper(cairo_t *cr, PmRandom *random)
{
    guint kind = pm_random_below(random, 4);
    for (int at = 10; kind >= 2 && at < sheet_bounds.max.y; at += kind == 2 ? 23 : 14) {
        pm_path_segment(cr, (PmSegment){{0, at}, {sheet_bounds.max.x, at}});
        if (kind == 3)
            pm_path_segment(cr, (PmSegment){{at, 0}, {at, sheet_bounds.max.y}});
    }
    pm_set_colour(cr, 0x90b0d8, pm_random_range(random, 0.5, 1));
    pm_stroke(cr, 0.8, 0);
}

/* `sharpness` is in pixels to the point. */
static inline Sheet print_maze(const PmMaze *maze, PrintStyle style, double sharpness,
                               PmRandom *random)
{
    static const char *const titles[] = {"Help the mouse find the cheese!", "MAZE No. 14",
                                         "Name: ______________"};
    PmVec size = pm_scale(sheet_bounds.max, sharpness);
    Sheet sheet = {cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y)};
    cairo_t *cr = cairo_create(sheet.picture);
    cairo_scale(cr, sharpness, sharpness);
    pm_set_colour(cr, 0xffffff, 1);
    cairo_paint(cr);
    if (style == PRINT_PEN)
        rule_paper(cr, random);

    PmBox area = {{62, 130}, {533, 690}};
    double scale =
        fmin((area.max.x - area.min.x) / maze->width, (area.max.y - area.min.y) / maze->height);
    PmBox used = {area.min, pm_advance(area.min, pm_maze_bounds(maze).max, scale)};
    if (style == PRINT_WORKSHEET) {
        used = pm_paint_maze_in(cr, maze, area, &(PmPaperStyle){0});
        pm_paint_end_marks(cr, maze, used, pm_palette_for_paper(), NULL);
    } else {
        cairo_save(cr);
        cairo_translate(cr, used.min.x, used.min.y);
        cairo_scale(cr, scale, scale);
        draw_walls(cr, maze, style, random);
        cairo_restore(cr);
    }
    sheet.maze_to_sheet = pm_warp_plain(pm_vec(scale, scale), used.min);
    pm_set_colour(cr, 0, 1);
    pm_paint_text(cr, titles[pm_random_below(random, G_N_ELEMENTS(titles))], 26, TRUE,
                  pm_vec(297, used.min.y - 40), pm_vec(0.5, 1));
    pm_paint_text(cr, "Page 7", 10, FALSE, pm_vec(540, 750), pm_vec(1, 1));
    cairo_destroy(cr);
    cairo_surface_flush(sheet.picture);
    return sheet;
}
