#include "app/generate/construction.h"

#include "render/painter.h"

#include <glib/gi18n.h>

enum { MOST_CELLS = 4096 };

struct PmConstruction {
    PmPassages *passages; /* laid out where the finished maze is */
    PmMaze *floor;
    GArray *steps;
    guint8 *marked;
    guint next;         /* in `steps` */
    guint shown, total; /* of the steps that can be seen */
    guint head;         /* the cell that the algorithm is at */
    PmBuildAction doing;
};

static gboolean is_bookkeeping(const PmConstruction *self, guint number)
{
    guint action = g_array_index(self->steps, PmBuildStep, number).action;
    return action == PM_BUILD_MARK || action == PM_BUILD_UNMARK;
}

gboolean pm_construction_suits(const PmRecipe *recipe)
{
    PmLayout layout = pm_recipe_layout(recipe);
    return pm_layout_count(&layout) <= MOST_CELLS;
}

PmConstruction *pm_construction_new(const PmRecipe *recipe, const PmMaze *maze,
                                    PmProgress *progress)
{
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(PmBuildStep));
    PmPassages *passages = pm_passages_generate(recipe, steps, progress, NULL);
    if (!passages)
        return NULL;
    passages->layout = maze->layout;
    PmConstruction *self = g_new(PmConstruction, 1);
    *self = (PmConstruction){passages, pm_maze_copy_details(maze), g_steal_pointer(&steps),
                             g_new(guint8, passages->count)};
    for (guint i = 0; i < self->steps->len; i++)
        self->total += !is_bookkeeping(self, i);
    pm_construction_rewind(self);
    return self;
}

void pm_construction_free(PmConstruction *self)
{
    pm_passages_free(self->passages);
    pm_maze_free(self->floor);
    g_array_unref(self->steps);
    g_free(self->marked);
    g_free(self);
}

void pm_construction_rewind(PmConstruction *self)
{
    memset(self->passages->open, 0, self->passages->count);
    memset(self->marked, 0, self->passages->count);
    self->next = self->shown = 0;
    self->head = PM_NO_CELL;
}

static void apply_next(PmConstruction *self)
{
    PmBuildStep step = g_array_index(self->steps, PmBuildStep, self->next);
    if (!is_bookkeeping(self, self->next++)) {
        self->shown++;
        self->doing = step.action;
        self->head = step.cell;
    }
    if (step.action == PM_BUILD_OPEN || step.action == PM_BUILD_CLOSE) {
        guint beyond =
            pm_passages_set(self->passages, step.cell, step.side, step.action == PM_BUILD_OPEN);
        if (pm_passages_has(self->passages, beyond))
            self->head = beyond;
    } else if (step.action == PM_BUILD_CLEAR) {
        pm_passages_clear(self->passages);
    } else if (step.action != PM_BUILD_MOVE) {
        self->marked[step.cell] = step.action == PM_BUILD_MARK;
    }
}

gboolean pm_construction_step(PmConstruction *self)
{
    guint before = self->shown;
    while (self->next < self->steps->len &&
           (self->shown == before || is_bookkeeping(self, self->next)))
        apply_next(self);
    return self->shown > before;
}

char *pm_construction_describe(const PmConstruction *self)
{
    switch (self->doing) {
    case PM_BUILD_RETREAT:
        return g_strdup_printf(_("Step %u of %u: backing up"), self->shown, self->total);
    case PM_BUILD_CLOSE:
        return g_strdup_printf(_("Step %u of %u: building a wall"), self->shown, self->total);
    case PM_BUILD_MOVE:
        return g_strdup_printf(_("Step %u of %u: wandering"), self->shown, self->total);
    default:
        return g_strdup_printf(_("Step %u of %u: digging"), self->shown, self->total);
    }
}

const PmMaze *pm_construction_get_floor(const PmConstruction *self)
{
    return self->floor;
}

/* As a fan from the centre to each side, which needs no order among the sides. */
static void path_cell(cairo_t *cr, const PmLayout *layout, guint cell)
{
    guint neighbours[PM_MOST_SIDES];
    guint sides = pm_layout_neighbours(layout, cell, neighbours);
    PmVec centre = pm_layout_centre(layout, cell), points[PM_MOST_SIDE_POINTS];
    for (guint side = 0; side < sides; side++) {
        cairo_move_to(cr, centre.x, centre.y);
        guint count = pm_layout_side(layout, cell, side, points);
        for (guint i = 0; i < count; i++)
            cairo_line_to(cr, points[i].x, points[i].y);
        cairo_close_path(cr);
    }
}

/* Solid rock is shaded. Cells that the algorithm keeps in mind are tinted, and have a dot. */
static void paint_cells(const PmConstruction *self, cairo_t *cr, const PmPalette *palette)
{
    const PmPassages *passages = self->passages;
    for (int marked = 0; marked <= 1; marked++) {
        for (guint cell = 0; cell < passages->count; cell++) {
            if (pm_passages_has(passages, cell) && self->marked[cell] == marked &&
                (marked || !passages->open[cell]))
                path_cell(cr, &passages->layout, cell);
        }
        pm_set_colour(cr, marked ? palette->warning : palette->wall, 0.3);
        cairo_fill(cr);
    }
    for (guint cell = 0; cell < passages->count; cell++) {
        if (self->marked[cell])
            pm_path_circle(cr, pm_layout_centre(&passages->layout, cell),
                           self->floor->token_radius / 3);
    }
    pm_set_colour(cr, palette->warning, 1);
    cairo_fill(cr);
}

/* Only the walls of what is dug so far, and the outline. */
static void paint_walls(const PmConstruction *self, cairo_t *cr, const PmPalette *palette)
{
    const PmPassages *passages = self->passages;
    for (guint cell = 0; cell < passages->count; cell++) {
        if (!pm_passages_has(passages, cell))
            continue;
        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&passages->layout, cell, neighbours);
        for (guint side = 0; side < sides; side++) {
            guint beyond = neighbours[side];
            if (pm_passages_is_open(passages, cell, side) ||
                (pm_passages_has(passages, beyond) &&
                 (beyond < cell || !(passages->open[cell] || passages->open[beyond]))))
                continue;
            PmVec points[PM_MOST_SIDE_POINTS];
            guint count = pm_layout_side(&passages->layout, cell, side, points);
            pm_path_polyline(cr, points, count);
        }
    }
    pm_set_colour(cr, palette->wall, 1);
    pm_stroke(cr, MAX(self->floor->wall_width, pm_paint_pixel(cr)), 0);
}

void pm_construction_paint(const PmConstruction *self, cairo_t *cr, const PmPalette *palette)
{
    paint_cells(self, cr, palette);
    paint_walls(self, cr, palette);
    if (self->head == PM_NO_CELL)
        return;
    PmVec head = pm_layout_centre(&self->passages->layout, self->head);
    pm_paint_token(cr, head, self->floor->token_radius, PM_UPRIGHT, 1, palette);
    if (self->doing == PM_BUILD_RETREAT) {
        pm_path_circle(cr, head, 2 * self->floor->token_radius);
        pm_set_colour(cr, palette->danger, 1);
        pm_stroke(cr, 2 * pm_paint_pixel(cr), 0);
    }
}
