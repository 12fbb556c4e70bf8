/* Many walls: an index of cells spares nearly all of the tests. */
#include "base/random.h"
#include "geometry/distance.h"
#include "geometry/wall-index.h"
#include "lab/compose.h"

#define CELL 50.0

static const PmParameter wall_count = {PM_PARAMETER_WHOLE, "WallCount", N_("Walls"),  "N",
                                       .usual = 150,       .least = 10, .most = 2000, .step = 10};

static void arrange(PmScene *scene)
{
    scene->shapes[PM_GREEN] = pm_shape_circle(pm_vec(290, 190), 20);
}

static PmSegment *scatter_walls(guint count)
{
    PmRandom random = pm_random_seeded(7);
    PmSegment *walls = g_new(PmSegment, count);
    double length = fmin(30, 400 / sqrt(count));
    PmBox area = pm_box_grow(PM_STAGE, -length / 2);
    for (guint i = 0; i < count; i++) {
        PmVec middle = {pm_random_range(&random, area.min.x, area.max.x)};
        middle.y = pm_random_range(&random, area.min.y, area.max.y);
        PmVec half = pm_scale(pm_from_angle(pm_random_range(&random, 0, G_PI)), length / 2);
        walls[i] = (PmSegment){pm_sub(middle, half), pm_add(middle, half)};
    }
    return walls;
}

static void note_wall(guint number, void *tested)
{
    g_array_append_val(tested, number);
}

static void mark_cells(PmWorking *w, double cell)
{
    for (int i = 0; i * cell <= PM_STAGE.max.x; i++)
        pm_mark(w, PM_MARK_LINE, PM_INK_FAINT, PM_THIN, pm_vec(i * cell, 0),
                pm_vec(i * cell, PM_STAGE.max.y));
    for (int i = 0; i * cell <= PM_STAGE.max.y; i++)
        pm_mark(w, PM_MARK_LINE, PM_INK_FAINT, PM_THIN, pm_vec(0, i * cell),
                pm_vec(PM_STAGE.max.x, i * cell));
}

static void explain_cells(PmWorking *w, const PmWallIndex *index, const PmShape *circle)
{
    double cell = pm_wall_index_get_cell_size(index);
    PmBox bounds = pm_shape_bounds(circle);
    PmBox cells = pm_wall_index_get_cells(index, bounds);
    PmVec size = pm_scale(pm_sub(cells.max, cells.min), 1 / cell);
    pm_step(w, _("The index lists each wall in the cells that it crosses"), NULL,
            pm_format(w, "c = %s", pm_num(w, cell)), NULL)
        ->note = _("It is built once, and c is the size of a cell.");
    mark_cells(w, cell);
    pm_step(w, _("Look only in the cells that the circle’s box reaches"),
            "\\frac{\\green{x} ± \\green{r}}{c}, \\quad \\frac{\\green{y} ± \\green{r}}{c}",
            pm_format(w, "%s … %s, \\quad %s … %s", pm_decimal(w, bounds.min.x / cell),
                      pm_decimal(w, bounds.max.x / cell), pm_decimal(w, bounds.min.y / cell),
                      pm_decimal(w, bounds.max.y / cell)),
            pm_format(w, "%s · %s = %s \\quad \\text{%s}", pm_num(w, size.x), pm_num(w, size.y),
                      pm_num(w, size.x * size.y),
                      ngettext("cell", "cells", (gulong)round(size.x * size.y))));
    PmShape area = pm_shape_box(cells);
    pm_mark_shape(w, PM_INK_ACCENT, PM_THIN, &area);
}

static void explain(const PmScene *scene, PmWorking *w)
{
    const PmShape *circle = &scene->shapes[PM_GREEN];
    guint count = (guint)pm_scene_number(scene, &wall_count);
    g_autofree PmSegment *walls = scatter_walls(count);
    g_autoptr(PmWallIndex) index = pm_wall_index_new(walls, count, CELL);
    g_autoptr(GArray) tested = g_array_new(FALSE, FALSE, sizeof(guint));
    pm_wall_index_visit(index, pm_shape_bounds(circle), note_wall, tested);

    g_autofree PmContactState *states = g_new0(PmContactState, count);
    PmContactState worst = PM_APART;
    for (guint i = 0; i < tested->len; i++) {
        guint number = g_array_index(tested, guint, i);
        states[number] = pm_reach_state(
            pm_nearest_on_segment(circle->corners[0], walls[number]).distance_sq, circle->radius);
        worst = MAX(worst, states[number]);
    }
    for (guint i = 0; i < count; i++)
        pm_mark(w, PM_MARK_LINE, PM_INK_WALL, count > 500 ? PM_THIN : 0, walls[i].a, walls[i].b);
    pm_begin(w, scene, worst);

    pm_step(w, _("Without an index, every wall is tested"), NULL, NULL,
            pm_format(w, "N = %u", count));
    for (guint i = 0; i < count; i++)
        pm_mark(w, PM_MARK_LINE, PM_INK_ACCENT, PM_THIN | PM_IN_TURN, walls[i].a, walls[i].b);
    explain_cells(w, index, circle);

    pm_step(w, _("With it, only the walls listed there are"), NULL, NULL,
            pm_format(w, "k = %u", tested->len))
        ->note = _("A wall that lies in two of these cells is tested twice.");
    for (guint i = 0; i < tested->len; i++) {
        guint number = g_array_index(tested, guint, i);
        pm_mark(w, PM_MARK_LINE, states[number] == PM_APART ? PM_INK_BLUE : PM_INK_HIT,
                count > 500 ? 0 : PM_THICK, walls[number].a, walls[number].b);
    }
    pm_step_following(w, _("The share of the work that is left"), "\\frac{k}{N}",
                      pm_format(w, "= \\frac{%u}{%u}", tested->len, count),
                      pm_format(w, "= %s\\text{%%}", pm_decimal(w, 100.0 * tested->len / count)));
}

const PmLesson pm_many_walls_lesson = {
    .id = "many-walls",
    .title = N_("Many Walls"),
    .summary =
        N_("Sorting the walls into cells lets the game test a handful instead of all of them."),
    .parameters = PM_PARAMETERS(&wall_count),
    .fills_stage = TRUE,
    .arrange = arrange,
    .explain = explain,
};
