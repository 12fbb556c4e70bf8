#include "session/watch/construction.h"

#include "maze/generate/carver.h"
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
    PmAlgorithm algorithm;
    guint *sets; /* of the cells that are joined, for the algorithms that go by them; else NULL */
    guint n_sets;
    gboolean joined; /* two sets, in the latest step */
};

static gboolean is_bookkeeping(const PmConstruction *self, guint number)
{
    guint action = g_array_index(self->steps, PmBuildStep, number).action;
    return action == PM_BUILD_MARK || action == PM_BUILD_UNMARK;
}

static void rewind_all(PmConstruction *self)
{
    memset(self->passages->open, 0, self->passages->count);
    memset(self->marked, 0, self->passages->count);
    self->next = self->shown = self->n_sets = 0;
    self->head = PM_NO_CELL;
    for (guint cell = 0; self->sets && cell < self->passages->count; cell++) {
        self->sets[cell] = cell;
        self->n_sets += pm_passages_has(self->passages, cell);
    }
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
    self->algorithm = recipe->algorithm;
    if (self->algorithm == PM_ALGORITHM_KRUSKAL || self->algorithm == PM_ALGORITHM_ELLER)
        self->sets = g_new(guint, passages->count);
    rewind_all(self);
    return self;
}

void pm_construction_free(PmConstruction *self)
{
    pm_passages_free(self->passages);
    pm_maze_free(self->floor);
    g_array_unref(self->steps);
    g_free(self->marked);
    g_free(self->sets);
    g_free(self);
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
        self->joined = self->sets && step.action == PM_BUILD_OPEN &&
                       pm_passages_has(self->passages, beyond) &&
                       pm_set_join(self->sets, step.cell, beyond);
        self->n_sets -= self->joined;
    } else if (step.action == PM_BUILD_CLEAR) {
        pm_passages_clear(self->passages);
    } else if (step.action != PM_BUILD_MOVE) {
        self->marked[step.cell] = step.action == PM_BUILD_MARK;
    }
}

guint pm_construction_get_length(const PmConstruction *self)
{
    return self->total;
}

void pm_construction_seek(PmConstruction *self, guint steps)
{
    if (steps < self->shown)
        rewind_all(self);
    while (self->next < self->steps->len &&
           (self->shown < steps || is_bookkeeping(self, self->next)))
        apply_next(self);
}

/* What an algorithm calls the cells that it keeps in mind, and its steps where they are its own. */
static const struct {
    const char *marked, *opens, *moves;
} words[PM_N_ALGORITHMS] = {
    [PM_ALGORITHM_BACKTRACKER] = {N_("The way back"), N_("Digs on into a new cell")},
    [PM_ALGORITHM_PRIM] = {N_("Frontier"), N_("Joins a cell of the frontier")},
    [PM_ALGORITHM_WILSON] = {N_("Trial path"), N_("Digs along the trial path"),
                             N_("Wanders until it meets the maze")},
    [PM_ALGORITHM_ALDOUS_BRODER] = {NULL, N_("Digs on into a new cell"),
                                    N_("Wanders through old cells")},
    [PM_ALGORITHM_GROWING_TREE] = {N_("Still growing"), N_("Digs on into a new cell")},
    [PM_ALGORITHM_ORIGIN_SHIFT] = {NULL, NULL, N_("Moves the origin")},
};

static const char *or_else(const char *text, const char *usual)
{
    return text ? _(text) : usual;
}

char *pm_construction_describe(const PmConstruction *self)
{
    if (self->shown == 0)
        return g_strdup(_("Ready to start."));
    if (self->shown == self->total)
        return g_strdup(_("The maze is finished"));
    if (self->joined)
        return g_strdup_printf(
            ngettext("Joins two sets: %u is left", "Joins two sets: %u are left", self->n_sets),
            self->n_sets);
    switch (self->doing) {
    case PM_BUILD_RETREAT:
        return g_strdup(_("Stuck, so it backs up"));
    case PM_BUILD_CLOSE:
        return g_strdup(_("Builds a wall"));
    case PM_BUILD_CLEAR:
        return g_strdup(_("Begins with one empty room"));
    case PM_BUILD_MOVE:
        return g_strdup(or_else(words[self->algorithm].moves, _("Moves on")));
    default:
        return g_strdup(or_else(words[self->algorithm].opens, _("Digs through a wall")));
    }
}

void pm_construction_fill_legend(const PmConstruction *self,
                                 PmLegendEntry entries[PM_LONGEST_LEGEND])
{
    PmLegendEntry *next = entries;
    *next++ = (PmLegendEntry){PM_SHADE_ROCK, _("Not dug yet")};
    if (words[self->algorithm].marked)
        *next++ = (PmLegendEntry){PM_SHADE_WAITING, _(words[self->algorithm].marked)};
    if (self->sets)
        *next++ = (PmLegendEntry){PM_SHADE_SETS, _("A colour for each set of joined cells")};
    *next = (PmLegendEntry){0};
}

const PmMaze *pm_construction_get_floor(const PmConstruction *self)
{
    return self->floor;
}

static void paint_cells(const PmConstruction *self, cairo_t *cr, const PmPalette *palette)
{
    const PmPassages *passages = self->passages;
    g_autoptr(GArray) rock = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) marked = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint cell = 0; cell < passages->count; cell++) {
        if (!pm_passages_has(passages, cell))
            continue;
        if (self->marked[cell] || !passages->open[cell]) {
            g_array_append_val(self->marked[cell] ? marked : rock, cell);
        } else if (self->sets) {
            cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE); /* or seams would show */
            pm_path_cell(cr, &passages->layout, cell);
            pm_set_colour_of_set(cr, pm_set_root(self->sets, cell));
            cairo_fill(cr);
        }
    }
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
    pm_paint_cells(cr, &passages->layout, rock, PM_SHADE_ROCK, palette);
    pm_paint_cells(cr, &passages->layout, marked, PM_SHADE_WAITING, palette);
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
            pm_path_cell_side(cr, &passages->layout, cell, side);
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
