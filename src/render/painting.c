#include "render/painting.h"

#include "render/aids.h"
#include "render/decals.h"
#include "render/dressing.h"
#include "render/painter.h"
#include "render/plain.h"
#include "render/player.h"
#include "render/scenery.h"
#include "render/solution.h"

/* In points. An inked frame lies outside the maze, where a sheet has no room for a thick one. */
#define THICKEST_FRAME 4.0
#define SEALED_ON_PAPER 0xe8e8e8
/* In pixels. */
#define FINEST_GRID 8.0
#define LEAST_THEMED_GOAL 7.0

typedef void (*Step)(cairo_t *cr, const PmPainting *painting);

PmPainting pm_painting(const PmMaze *maze, const PmTheme *theme, PmLook look, PmCamera camera)
{
    return (PmPainting){maze, theme, &theme->palettes[look], camera, PM_USUAL_LAYERS, .density = 1};
}

double pm_painting_wall_width(const PmPainting *painting)
{
    return painting->wall_width > 0 ? painting->wall_width : painting->maze->wall_width;
}

static gboolean wants(const PmPainting *painting, PmLayer layer)
{
    return (painting->layers & layer) != 0;
}

static void in_world(cairo_t *cr, const PmPainting *painting, Step step)
{
    cairo_save(cr);
    pm_camera_apply(&painting->camera, cr);
    step(cr, painting);
    cairo_restore(cr);
}

static void paint_ground(cairo_t *cr, const PmPainting *painting)
{
    if (!wants(painting, PM_LAYER_FLOOR) || !pm_dressing_shows(painting))
        pm_paint_plain_ground(cr, painting);
    else if (painting->cache && wants(painting, PM_LAYER_OUTSIDE))
        pm_paint_cache_dressed_ground(painting->cache, cr, painting);
    else
        in_world(cr, painting, pm_dress_ground);
}

/* On paper the outside is as white as the floor. */
static void tint_sealed_parts(cairo_t *cr, const PmPainting *painting)
{
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    pm_path_floor(cr, painting->maze, NULL);
    pm_path_floor(cr, painting->maze, painting->plan);
    pm_set_colour(cr, SEALED_ON_PAPER, 1);
    cairo_fill(cr);
}

static void paint_still_scenery(cairo_t *cr, const PmPainting *painting)
{
    pm_paint_scenery(cr, painting->maze->scenery);
}

/* Only play on a screen has parallax, and layers overhead. Elsewhere all lies flat behind. */
static void paint_scenery(cairo_t *cr, const PmPainting *painting, PmSceneryPart part)
{
    gboolean deep = painting->cache && painting->moment;
    if (!painting->maze->scenery || !wants(painting, PM_LAYER_WALLS) ||
        (part == PM_SCENERY_OVERHEAD && !deep))
        return;
    if (painting->cache)
        pm_paint_cache_scenery(painting->cache, cr, &painting->camera, painting->density,
                               deep ? part : PM_SCENERY_FLAT);
    else
        in_world(cr, painting, paint_still_scenery);
}

static void paint_grid(cairo_t *cr, const PmPainting *painting)
{
    double pixel = pm_paint_pixel(cr);
    double spacing = painting->grid;
    while (spacing < FINEST_GRID * pixel)
        spacing *= 2;
    PmVec origin = painting->grid_origin;
    PmBox area = {origin, pm_maze_bounds(painting->maze).max};
    PmBox visible = pm_paint_visible(cr, 0);
    PmVec min = pm_box_clamp(area, visible.min);
    PmVec max = pm_box_clamp(area, visible.max);
    for (gint64 i = (gint64)((min.x - origin.x) / spacing) + 1;
         origin.x + (double)i * spacing < max.x; i++)
        cairo_rectangle(cr, round((origin.x + (double)i * spacing) / pixel) * pixel, min.y, pixel,
                        max.y - min.y);
    for (gint64 i = (gint64)((min.y - origin.y) / spacing) + 1;
         origin.y + (double)i * spacing < max.y; i++)
        cairo_rectangle(cr, min.x, round((origin.y + (double)i * spacing) / pixel) * pixel,
                        max.x - min.x, pixel);
    pm_set_colour(cr, painting->palette->grid, 1);
    cairo_fill(cr);
}

static PmThingBrush brush_for(cairo_t *cr, const PmPainting *painting)
{
    return (PmThingBrush){cr,
                          painting->maze,
                          painting->moment,
                          painting->palette,
                          painting->theme->inked,
                          .leaves_out = painting->leaves_out};
}

static void paint_floor_marks(cairo_t *cr, const PmPainting *painting)
{
    const PmPalette *palette = painting->palette;
    double radius = painting->maze->token_radius;
    if (wants(painting, PM_LAYER_GUIDES))
        pm_paint_decals(cr, painting->maze->decals, PM_DECAL_TRACING, palette);
    if (wants(painting, PM_LAYER_DECALS))
        pm_paint_decals(cr, painting->maze->decals, PM_DECAL_STICKER, palette);
    if (painting->grid > 0)
        paint_grid(cr, painting);
    PmThingBrush brush = brush_for(cr, painting);
    if (wants(painting, PM_LAYER_THINGS))
        pm_paint_floor_things(&brush);
    PmPalette own =
        pm_token_palette(palette, painting->moment ? painting->moment->token : PM_TOKEN_BLUE);
    if (painting->trail)
        pm_paint_trail(cr, painting->trail, radius, &own);
    if (painting->moment && wants(painting, PM_LAYER_PLAYER))
        pm_paint_start(cr, painting->moment->game->home, radius, &own);
    if (painting->hint)
        pm_paint_hint(cr, painting->hint, radius, palette);
}

static void paint_inked_frame(cairo_t *cr, const PmPainting *painting)
{
    double width = pm_painting_wall_width(painting);
    if (painting->palette->ink)
        width = fmin(width, THICKEST_FRAME / painting->camera.scale);
    pm_set_colour(cr, painting->palette->wall, 1);
    pm_path_box(cr, pm_box_grow(pm_maze_bounds(painting->maze), width / 2));
    pm_stroke(cr, width, 0);
}

static void paint_walls(cairo_t *cr, const PmPainting *painting)
{
    if (painting->maze->scenery) {
        if (wants(painting, PM_LAYER_HIDDEN_WALLS))
            pm_paint_outlined_walls(cr, painting);
    } else if (!wants(painting, PM_LAYER_WALLS)) {
        return;
    } else if (pm_dressing_shows(painting)) {
        if (painting->cache)
            pm_paint_cache_dressed_walls(painting->cache, cr, painting);
        else
            in_world(cr, painting, pm_dress_walls);
    } else {
        pm_paint_plain_walls(cr, painting, painting->palette->wall);
        if (painting->theme->inked && pm_walls_need_frame(painting->maze))
            in_world(cr, painting, paint_inked_frame);
    }
}

static void paint_ghost(cairo_t *cr, const PmPainting *painting)
{
    const PmGame *game = painting->ghost->game;
    pm_paint_ghost(cr, pm_lerp(game->previous, game->position, painting->ghost->between),
                   painting->maze->token_radius, pm_angle(game->facing), painting->palette);
}

static void paint_goal(cairo_t *cr, const PmPainting *painting, PmVec goal)
{
    double radius = painting->maze->token_radius;
    if (!painting->theme->paint_goal || !pm_dressing_shows(painting)) {
        pm_paint_goal(cr, goal, radius, painting->palette);
        return;
    }
    if (!painting->miniature)
        radius = fmax(radius, LEAST_THEMED_GOAL * pm_paint_pixel(cr));
    if (pm_box_contains(pm_paint_visible(cr, 2 * radius), goal)) {
        const PmMoment *moment = painting->moment;
        cairo_save(cr);
        cairo_translate(cr, goal.x, goal.y);
        cairo_scale(cr, radius, radius);
        painting->theme->paint_goal(
            cr, painting->palette,
            moment && !moment->calm ? (moment->game->ticks + moment->between) / PM_TICKS_A_SECOND
                                    : 0);
        cairo_restore(cr);
    }
}

static void paint_labels(cairo_t *cr, const PmPainting *painting)
{
    if (wants(painting, PM_LAYER_DECALS))
        pm_paint_decals(cr, painting->maze->decals, PM_DECAL_LABEL, painting->palette);
}

static void paint_contents(cairo_t *cr, const PmPainting *painting)
{
    const PmMaze *maze = painting->maze;
    const PmPalette *palette = painting->palette;
    if (!painting->theme->inked)
        paint_labels(cr, painting);
    if (painting->route)
        pm_paint_route(cr, painting->route, maze->token_radius, palette);
    if (painting->verdict)
        pm_paint_verdict(cr, painting->verdict, maze, palette);
    for (guint i = 0; wants(painting, PM_LAYER_GOALS) && i < maze->goals->len; i++)
        paint_goal(cr, painting, pm_maze_goal(maze, i));
    if (painting->ghost)
        paint_ghost(cr, painting);
    if (painting->rival)
        pm_paint_player(&(PmThingBrush){cr, maze, painting->rival, palette});
    PmThingBrush brush = brush_for(cr, painting);
    if (wants(painting, PM_LAYER_GUIDES))
        pm_paint_thing_guides(&brush);
    if (wants(painting, PM_LAYER_THINGS))
        pm_paint_upright_things(&brush, wants(painting, PM_LAYER_PLAYER));
    else if (wants(painting, PM_LAYER_PLAYER))
        pm_paint_player(&brush);
}

static void paint_top_marks(cairo_t *cr, const PmPainting *painting)
{
    PmThingBrush brush = brush_for(cr, painting);
    const PmSolution *solution = painting->route ? painting->route : painting->hint;
    if (solution)
        pm_paint_stops(cr, solution, painting->maze, painting->palette);
    if (painting->moment && wants(painting, PM_LAYER_ZONES))
        pm_paint_thing_zones(&brush);
    if (painting->moment && wants(painting, PM_LAYER_MARKS))
        pm_paint_thing_marks(&brush);
}

/* In play, where every frame counts, and when nothing lies under the walls. */
static gboolean ground_and_walls_are_one(const PmPainting *painting)
{
    const guint both = PM_LAYER_OUTSIDE | PM_LAYER_FLOOR | PM_LAYER_WALLS;
    if (!painting->cache || !painting->moment || (painting->layers & both) != both ||
        !pm_dressing_shows(painting))
        return FALSE;
    for (guint i = 0; i < painting->maze->things->len; i++)
        if (pm_maze_thing(painting->maze, i)->kind->depth <= PM_DEPTH_FLOOR)
            return FALSE;
    return pm_decals_find(painting->maze->decals, PM_DECAL_STICKER) < 0;
}

static void paint_layers(cairo_t *cr, const PmPainting *painting)
{
    gboolean as_one = ground_and_walls_are_one(painting);
    if (as_one)
        pm_paint_cache_dressed_whole(painting->cache, cr, painting);
    else
        paint_ground(cr, painting);
    if (painting->plan && painting->theme->inked)
        in_world(cr, painting, tint_sealed_parts);
    paint_scenery(cr, painting, PM_SCENERY_GROUND);
    in_world(cr, painting, paint_floor_marks);
    if (!as_one && !painting->theme->inked)
        paint_walls(cr, painting);
    in_world(cr, painting, paint_contents);
    if (painting->theme->inked) {
        paint_walls(cr, painting);
        in_world(cr, painting, paint_labels);
    }
    paint_scenery(cr, painting, PM_SCENERY_OVERHEAD);
    in_world(cr, painting, paint_top_marks);
}

void pm_paint_maze(cairo_t *cr, const PmPainting *painting)
{
    PmPainting planned = *painting;
    g_autoptr(PmFloorPlan) own = NULL;
    /* Without a frame, a tint round the maze would end in mid-air. */
    if (wants(painting, PM_LAYER_SHAPE) && !painting->cache)
        planned.plan = own = pm_floor_plan_new(
            painting->maze, painting->theme->inked && !pm_walls_need_frame(painting->maze));
    else if (wants(painting, PM_LAYER_SHAPE))
        planned.plan = pm_paint_cache_floor_plan(painting->cache);
    paint_layers(cr, &planned);
}
