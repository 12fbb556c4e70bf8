/* A maze on paper or in a picture file: by the screen's painter, but black on white with lines
 * that survive a photocopier, unless a theme is asked for. */
#pragma once

#include "maze/solution.h"
#include "render/pages.h"
#include "render/theme.h"

typedef struct {
    PmSolution *route;  /* or NULL */
    double line_weight; /* of the walls, in points; 0 keeps the maze's own proportions */
    /* For PNG: the start blue, the goals green and the route orange. That is how the picture reader
     * tells them from walls. */
    gboolean coloured;
    const PmTheme *theme; /* whose colours to use after all, or NULL */
} PmPaperStyle;

/* Fits the maze into the middle of `area`, in points. Returns the part of it that was used. */
PmBox pm_paint_maze_in(cairo_t *cr, const PmMaze *maze, PmBox area, const PmPaperStyle *style);

/* Fills a sheet: the name above, Start and Finish marked, and the message and code below. */
void pm_paint_maze_sheet(cairo_t *cr, const PmMaze *maze, const PmPaperStyle *style, PmPaper paper);

/* One page. For PDF it is such a sheet, turned to suit the maze;
 * otherwise it has the maze's own shape and a small margin. Takes over the maze, and keeps a
 * reference to the route. */
PmPages *pm_maze_pages_for(PmMaze *maze, PmPaperStyle style, PmPictureFormat format);
