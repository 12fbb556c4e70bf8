/* Turns passages into a maze with walls. */
#include "base/error.h"
#include "base/limits.h"
#include "maze/generate/outline.h"
#include "maze/generate/silhouettes.h"
#include "maze/generate/wall-forecast.h"
#include "maze/generate/weave.h"

#include <glib/gi18n.h>

enum { CELLS_A_REPORT = 16384, MOST_EASY_CELLS = 120, MOST_MODERATE_CELLS = 400 };

static gboolean refuse_wall_count(GError **error)
{
    return pm_fail(error, PM_ERROR_TOO_LARGE,
                   _("The maze would have more than the limit of %d walls. Only a square maze "
                     "that is written as text can be this large"),
                   PM_MAX_WALLS);
}

/* Lengthens `wall` by a piece of the same line, if their ends meet. */
static gboolean lengthen(PmSegment *wall, PmSegment piece)
{
    PmVec *ends[] = {&wall->a, &wall->b};
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
        if (pm_vec_equal(*ends[i], piece.a) || pm_vec_equal(*ends[i], piece.b)) {
            *ends[i] = pm_vec_equal(*ends[i], piece.a) ? piece.b : piece.a;
            return TRUE;
        }
    }
    return FALSE;
}

/* The sides of a line come in order, so each can only continue the line's latest wall, whose number
 * plus one is kept in `latest`. */
static void add_side(GArray *walls, GArray *latest, const PmLayout *layout, guint cell, guint side)
{
    PmVec points[PM_MOST_SIDE_POINTS];
    guint count = pm_layout_side(layout, cell, side, points);
    guint line = pm_layout_side_line(layout, cell, side);
    for (guint i = 1; i < count; i++) {
        PmSegment piece = {pm_round_off(points[i - 1]), pm_round_off(points[i])};
        if (line != PM_NO_CELL) {
            g_array_set_size(latest, MAX(latest->len, line + 1));
            guint *number = &g_array_index(latest, guint, line);
            if (*number > 0 && lengthen(&g_array_index(walls, PmSegment, *number - 1), piece))
                return;
            *number = walls->len + 1;
        }
        g_array_append_val(walls, piece);
    }
}

static gboolean add_walls(GArray *walls, const PmPassages *passages, PmProgress *progress,
                          GError **error)
{
    g_autoptr(GArray) latest = g_array_new(FALSE, TRUE, sizeof(guint));
    for (guint cell = 0; cell < passages->count; cell++) {
        if (cell % CELLS_A_REPORT == 0 &&
            !pm_progress_advance(progress, 0.5 + 0.5 * cell / passages->count, error))
            return FALSE;
        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&passages->layout, cell, neighbours);
        for (guint side = 0; side < sides; side++) {
            if (neighbours[side] > cell && !pm_passages_is_open(passages, cell, side) &&
                (pm_passages_has(passages, cell) || pm_passages_has(passages, neighbours[side])))
                add_side(walls, latest, &passages->layout, cell, side);
        }
        if (walls->len > PM_MAX_WALLS)
            return refuse_wall_count(error);
    }
    return TRUE;
}

static void crop(PmMaze *maze)
{
    PmSegment *walls = (PmSegment *)maze->walls->data;
    PmBox box = PM_BOX_EMPTY;
    for (guint i = 0; i < maze->walls->len; i++)
        box = pm_box_union(box, pm_segment_box(walls[i]));
    box = pm_box_grow(box, maze->wall_width / 2);
    for (guint i = 0; i < maze->walls->len; i++)
        walls[i] = (PmSegment){pm_round_off(pm_sub(walls[i].a, box.min)),
                               pm_round_off(pm_sub(walls[i].b, box.min))};
    PmVec size = pm_round_off(pm_sub(box.max, box.min));
    maze->width = size.x;
    maze->height = size.y;
    maze->layout.origin = pm_round_off(pm_scale(box.min, -1));
}

PmMaze *pm_passages_to_maze(const PmPassages *passages, PmProgress *progress, GError **error)
{
    g_autoptr(PmMaze) maze = pm_maze_new(1, 1);
    maze->token_radius = PM_GENERATED_TOKEN_RADIUS;
    maze->wall_width = PM_GENERATED_WALL_WIDTH;
    maze->layout = passages->layout;
    if (!add_walls(maze->walls, passages, progress, error))
        return NULL;
    crop(maze);
    maze->start = pm_round_off(pm_layout_centre(&maze->layout, passages->start));
    PmVec goal = pm_round_off(pm_layout_centre(&maze->layout, passages->goal));
    g_array_append_val(maze->goals, goal);

    guint cells = 0;
    for (guint cell = 0; cell < passages->count; cell++)
        cells += pm_passages_has(passages, cell);
    maze->difficulty = cells <= MOST_EASY_CELLS       ? PM_EASY
                       : cells <= MOST_MODERATE_CELLS ? PM_MODERATE
                                                      : PM_HARD;
    return g_steal_pointer(&maze);
}

/* Spares the wait for a maze that is sure to be refused. */
static gboolean check_likely_walls(const PmRecipe *recipe, PmProgress *progress, GError **error)
{
    return pm_forecast_fewest_walls(recipe, progress) <= PM_MAX_WALLS || refuse_wall_count(error);
}

static char *name_for(const PmRecipe *recipe)
{
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, recipe->seed);
    if (recipe->mask && *recipe->mask->title)
        return g_strdup(recipe->mask->title);
    if (recipe->shape && !recipe->mask)
        return g_strdup_printf("%s %s", pm_silhouette_label(recipe->shape), seed);
    switch (recipe->grid) {
    case PM_GRID_HEX:
        /* Translators: in these names of generated mazes, %s is the seed, a number. */
        return g_strdup_printf(_("Honeycomb %s"), seed);
    case PM_GRID_TRIANGLE:
        return g_strdup_printf(_("Triangles %s"), seed);
    case PM_GRID_CIRCLE:
        return g_strdup_printf(_("Rings %s"), seed);
    case PM_GRID_VORONOI:
        return g_strdup_printf(_("Pebbles %s"), seed);
    case PM_GRID_UPSILON:
        return g_strdup_printf(_("Octagons %s"), seed);
    case PM_GRID_CAIRO:
        return g_strdup_printf(_("Pentagons %s"), seed);
    default:
        return g_strdup_printf(_("Maze %s"), seed);
    }
}

static void add_item(PmMaze *maze, const PmKind *const *kinds, PmItem item)
{
    /* The first few are those that are hardest to mistake for each other. */
    static const PmHue hues[PM_N_HUES] = {PM_HUE_RED,   PM_HUE_BLUE,   PM_HUE_YELLOW,
                                          PM_HUE_GREEN, PM_HUE_PURPLE, PM_HUE_ORANGE};
    while (*kinds &&
           ((*kinds)->role != item.role || (item.role == PM_ROLE_LINK && !(*kinds)->beneath)))
        kinds++;
    g_return_if_fail(*kinds);
    PmThing *thing =
        pm_maze_add_thing(maze, *kinds, pm_round_off(pm_layout_centre(&maze->layout, item.cell)));
    if (item.role == PM_ROLE_LINK)
        pm_thing_lay(thing,
                     (PmSegment){pm_weave_mouth(&maze->layout, item.cell, item.side),
                                 pm_weave_mouth(&maze->layout, item.far_cell, item.far_side)});
    else if (item.role != PM_ROLE_PRIZE)
        thing->hue = hues[item.pair];
    if (item.role == PM_ROLE_DOOR) {
        PmVec points[PM_MOST_SIDE_POINTS];
        guint count = pm_layout_side(&maze->layout, item.cell, item.side, points);
        pm_thing_lay(thing, (PmSegment){pm_round_off(points[0]), pm_round_off(points[count - 1])});
    }
}

PmMaze *pm_generate(const PmRecipe *recipe, const PmKind *const *kinds, PmProgress *progress,
                    GError **error)
{
    g_return_val_if_fail(kinds || (!recipe->keys && !recipe->gems && !recipe->weave), NULL);
    if (!pm_recipe_check(recipe, error) || !check_likely_walls(recipe, progress, error))
        return NULL;
    g_autoptr(PmPassages) passages = pm_passages_generate(recipe, NULL, progress, error);
    PmMaze *maze = passages ? pm_passages_to_maze(passages, progress, error) : NULL;
    if (!maze)
        return NULL;
    for (guint i = 0; kinds && i < passages->items->len; i++)
        add_item(maze, kinds, g_array_index(passages->items, PmItem, i));
    g_autofree char *name = name_for(recipe);
    pm_maze_set_name(maze, name);
    maze->code = pm_recipe_print_code(recipe);
    return maze;
}
