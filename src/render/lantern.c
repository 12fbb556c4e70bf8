#include "render/lantern.h"

#include "geometry/distance.h"
#include "maze/ray.h"

enum { RAYS = 540 };
/* What has been seen is kept in tiles, of so many pixels, and so many pixels to a token's radius.
 */
enum { TILE = 128, MEMORY_DETAIL = 4 };
/* The darkness is worked out at a third of the view's size, which also softens its edges. */
enum { COARSENESS = 3 };
#define REMEMBERED 0.26
/* In the token's radii: the light goes this far into a wall, so that the wall itself shows. */
#define GLOW 0.3

typedef struct {
    gint64 key;
    PmVec corner; /* in the memory's pixels */
    cairo_surface_t *seen;
} Tile;

struct PmLantern {
    GHashTable *tiles; /* of Tile, which starts with its key */
};

static void tile_free(void *data)
{
    cairo_surface_destroy(((Tile *)data)->seen);
    g_free(data);
}

PmLantern *pm_lantern_new(void)
{
    PmLantern *lantern = g_new(PmLantern, 1);
    lantern->tiles = g_hash_table_new_full(g_int64_hash, g_int64_equal, tile_free, NULL);
    return lantern;
}

void pm_lantern_free(PmLantern *lantern)
{
    g_hash_table_unref(lantern->tiles);
    g_free(lantern);
}

/* Shut doors and gates cast shadows. Lava lies flat. */
static GArray *find_screens(const PmGame *game, PmVec eye, double range)
{
    GArray *screens = g_array_new(FALSE, FALSE, sizeof(PmObstacle));
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        PmObstacle body = pm_thing_obstacle(game->maze, state->thing, state->position);
        if (pm_kind_is_upright_line(state->thing->kind) && pm_thing_is_in_the_way(state) &&
            pm_nearest_on_segment(eye, body.line).distance_sq < range * range)
            g_array_append_val(screens, body);
    }
    return screens;
}

static void find_light(const PmGame *game, PmVec eye, PmVec outline[RAYS])
{
    const PmMaze *maze = game->maze;
    double range = PM_LANTERN_RANGE * maze->token_radius;
    double depth = maze->wall_width + GLOW * maze->token_radius;
    g_autoptr(GArray) screens = find_screens(game, eye, range);
    for (int i = 0; i < RAYS; i++) {
        PmVec direction = pm_from_angle(2 * G_PI * i / RAYS);
        PmRay ray = pm_ray_cast(maze, eye, direction, range);
        for (guint k = 0; k < screens->len; k++) {
            PmRay nearer = pm_ray_cast_at(maze, g_array_index(screens, PmObstacle, k), eye,
                                          direction, ray.distance);
            ray = nearer.hit ? nearer : ray;
        }
        outline[i] = pm_advance(pm_advance(eye, direction, ray.distance), ray.normal, -depth);
    }
}

/* Each place becomes place·scale + shift. */
static void path_light(cairo_t *cr, const PmVec outline[RAYS], double scale, PmVec shift)
{
    for (int i = 0; i < RAYS; i++) {
        PmVec point = pm_advance(shift, outline[i], scale);
        cairo_line_to(cr, point.x, point.y);
    }
    cairo_close_path(cr);
}

static cairo_pattern_t *glow_at(PmVec centre, double radius)
{
    cairo_pattern_t *glow =
        cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius);
    cairo_pattern_add_color_stop_rgba(glow, 0.45, 0, 0, 0, 1);
    cairo_pattern_add_color_stop_rgba(glow, 0.75, 0, 0, 0, 0.6);
    cairo_pattern_add_color_stop_rgba(glow, 1, 0, 0, 0, 0);
    return glow;
}

static Tile *tile_at(PmLantern *lantern, gint64 column, gint64 row)
{
    gint64 key = column * G_MAXINT32 + row;
    Tile *tile = g_hash_table_lookup(lantern->tiles, &key);
    if (!tile) {
        tile = g_new(Tile, 1);
        *tile = (Tile){key, pm_vec((double)column * TILE, (double)row * TILE),
                       cairo_image_surface_create(CAIRO_FORMAT_A8, TILE, TILE)};
        g_hash_table_add(lantern->tiles, tile);
    }
    return tile;
}

static void remember(PmLantern *lantern, PmVec eye, const PmVec outline[RAYS], double scale)
{
    PmVec centre = pm_scale(eye, scale);
    double reach = 0.85 * PM_LANTERN_RANGE * MEMORY_DETAIL; /* farther off it is too faint */
    PmBox box = pm_box_around(pm_scale(centre, 1.0 / TILE), reach / TILE);
    for (gint64 row = (gint64)floor(box.min.y); (double)row < box.max.y; row++) {
        for (gint64 column = (gint64)floor(box.min.x); (double)column < box.max.x; column++) {
            Tile *tile = tile_at(lantern, column, row);
            g_autoptr(cairo_t) cr = cairo_create(tile->seen);
            cairo_arc(cr, centre.x - tile->corner.x, centre.y - tile->corner.y, reach, 0, 2 * G_PI);
            cairo_clip(cr);
            path_light(cr, outline, scale, pm_scale(tile->corner, -1));
            cairo_fill(cr);
        }
    }
}

/* A pixel of the memory is `scale` of the context's, and its 0,0 lies at `origin`. */
static void paint_memory(PmLantern *lantern, cairo_t *cr, PmBox view, double scale, PmVec origin)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, lantern->tiles);
    for (void *key; g_hash_table_iter_next(&iter, &key, NULL);) {
        const Tile *tile = key;
        PmVec corner = pm_advance(origin, tile->corner, scale);
        PmBox box = {corner, pm_advance(corner, pm_vec(TILE, TILE), scale)};
        if (!pm_boxes_meet(box, view))
            continue;
        cairo_save(cr);
        /* On whole pixels, so that neighbours leave no seam. */
        cairo_rectangle(cr, round(box.min.x), round(box.min.y), round(box.max.x) - round(box.min.x),
                        round(box.max.y) - round(box.min.y));
        cairo_clip(cr);
        cairo_translate(cr, corner.x, corner.y);
        cairo_scale(cr, scale, scale);
        cairo_set_source_surface(cr, tile->seen, 0, 0);
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
        cairo_paint_with_alpha(cr, REMEMBERED);
        cairo_restore(cr);
    }
}

void pm_lantern_paint(PmLantern *lantern, cairo_t *cr, const PmPainting *painting)
{
    const PmGame *game = painting->moment->game;
    const PmCamera *camera = &painting->camera;
    double radius = game->maze->token_radius;
    PmVec size = {floor(camera->width / COARSENESS) + 2, floor(camera->height / COARSENESS) + 2};
    double scale = camera->scale / COARSENESS;
    PmVec origin = pm_scale(pm_camera_origin(camera), 1.0 / COARSENESS);

    g_autoptr(cairo_surface_t) night =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.x, (int)size.y);
    g_autoptr(cairo_t) dark = cairo_create(night);
    pm_set_colour(dark, PM_NIGHT, 1);
    cairo_paint(dark);
    cairo_set_operator(dark, CAIRO_OPERATOR_DEST_OUT);
    paint_memory(lantern, dark, (PmBox){{0, 0}, size}, scale * radius / MEMORY_DETAIL, origin);
    if (!pm_game_player_is_beneath(game)) {
        PmVec eye = pm_lerp(game->previous, game->position, painting->moment->between);
        PmVec outline[RAYS];
        find_light(game, eye, outline);
        remember(lantern, eye, outline, MEMORY_DETAIL / radius);
        cairo_pattern_t *glow =
            glow_at(pm_advance(origin, eye, scale), PM_LANTERN_RANGE * radius * scale);
        cairo_set_source(dark, glow);
        cairo_pattern_destroy(glow);
        path_light(dark, outline, scale, origin);
        cairo_fill(dark);
    }

    cairo_save(cr);
    cairo_scale(cr, COARSENESS, COARSENESS);
    cairo_set_source_surface(cr, night, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
}
