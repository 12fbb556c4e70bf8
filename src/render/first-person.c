#include "render/first-person.h"

#include "render/first-person/ground.h"
#include "render/first-person/sights.h"
#include "render/first-person/walls.h"
#include "render/lantern.h"

/* A larger view is worked out at about this many pixels, and stretched. */
#define MOST_PIXELS (1280.0 * 800)
/* The map's radius as a share of the view's shorter side, and in the token's radii. */
#define MAP_SHARE 0.16
#define MAP_RADII 17.0
#define MAP_MARGIN 14.0

struct PmFirstPerson {
    cairo_surface_t *frame;
    PmGround *ground;
    PmWallFace face;
    PmPaintCache *map;
    gboolean rough;
};

PmFirstPerson *pm_first_person_new(const PmMaze *maze)
{
    PmFirstPerson *view = g_new0(PmFirstPerson, 1);
    view->ground = pm_ground_new(maze);
    view->map = pm_paint_cache_new(maze);
    return view;
}

void pm_first_person_free(PmFirstPerson *view)
{
    g_clear_pointer(&view->frame, cairo_surface_destroy);
    pm_ground_free(view->ground);
    pm_wall_face_clear(&view->face);
    pm_paint_cache_free(view->map);
    g_free(view);
}

gboolean pm_first_person_is_rough(const PmFirstPerson *view)
{
    return view->rough;
}

/* `fineness` is the eye's pixels to one of the view's. */
static PmEye eye_of(const PmPainting *painting, double heading, double fineness)
{
    const PmGame *game = painting->moment->game;
    return pm_eye_new((int)fmax(1, ceil(painting->camera.width * fineness)),
                      (int)fmax(1, ceil(painting->camera.height * fineness)),
                      pm_lerp(game->previous, game->position, painting->moment->between), heading,
                      game->maze->token_radius);
}

PmVec pm_first_person_place_at(const PmPainting *painting, double heading, PmVec point)
{
    PmEye eye = eye_of(painting, heading, 1);
    double depth = point.y > eye.horizon ? pm_eye_floor_depth(&eye, point.y) : INFINITY;
    return pm_advance(eye.place, pm_eye_column(&eye, point.x), fmin(depth, eye.range));
}

static void paint_frame(PmFirstPerson *view, const PmEye *eye, const PmPainting *painting)
{
    if (!view->frame || cairo_image_surface_get_width(view->frame) != eye->width ||
        cairo_image_surface_get_height(view->frame) != eye->height) {
        g_clear_pointer(&view->frame, cairo_surface_destroy);
        view->frame = cairo_image_surface_create(CAIRO_FORMAT_RGB24, eye->width, eye->height);
    }
    cairo_surface_flush(view->frame);
    pm_wall_face_update(&view->face, painting->theme, painting->palette);
    g_auto(PmWallScan) scan = pm_wall_scan(painting->maze, eye);
    view->rough = !pm_ground_paint(view->ground, view->frame, eye, painting, scan.feet);
    pm_wall_scan_paint(&scan, view->frame, eye, &view->face);
    cairo_surface_mark_dirty(view->frame);
    pm_paint_sights(view->frame, eye, painting, scan.depths);
}

static void paint_map(PmFirstPerson *view, cairo_t *cr, const PmEye *eye,
                      const PmPainting *painting)
{
    double radius = round(MAP_SHARE * fmin(painting->camera.width, painting->camera.height));
    if (radius < MAP_RADII)
        return;
    PmPainting map = *painting;
    map.camera = (PmCamera){2 * radius, 2 * radius, eye->place, radius / (MAP_RADII * eye->radius)};
    map.layers = PM_USUAL_LAYERS & ~PM_LAYER_MARKS;
    map.cache = view->map;
    cairo_save(cr);
    cairo_translate(cr, round(painting->camera.width) - MAP_MARGIN - 2 * radius, MAP_MARGIN);
    /* Clipping each stroke to a circle would cost more than the rest of the frame. */
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, 2 * radius, 2 * radius);
    cairo_clip(cr);
    cairo_push_group(cr);
    pm_paint_maze(cr, &map);
    double heading = pm_angle(eye->ahead);
    double half = atan(eye->width / 2.0 / eye->focal);
    cairo_move_to(cr, radius, radius);
    cairo_arc(cr, radius, radius, 0.55 * radius, heading - half, heading + half);
    pm_set_colour(cr, painting->palette->token, 0.28);
    cairo_fill(cr);
    cairo_pop_group_to_source(cr);
    cairo_arc(cr, radius, radius, radius, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_arc(cr, radius, radius, radius, 0, 2 * G_PI);
    pm_set_colour(cr, 0xffffff, 1);
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
    cairo_restore(cr);
    view->rough |= pm_paint_cache_take_rough(view->map);
}

/* The player can't see itself, so a blow, a setback or a tunnel shows as a tint over the view. */
static void paint_tint(cairo_t *cr, const PmPainting *painting)
{
    const PmGame *game = painting->moment->game;
    const PmBlow *blow = &game->fight.blows[FALSE];
    if (pm_game_player_is_beneath(game))
        pm_set_colour(cr, PM_NIGHT, 1);
    else if (pm_game_player_is_away(game))
        pm_set_colour(cr, painting->palette->danger, 0.45);
    else if (blow->damage > 0 && game->ticks < blow->time + PM_STRIKE_TICKS)
        pm_set_colour(cr, painting->palette->danger, 0.2);
    else
        return;
    cairo_paint(cr);
}

void pm_first_person_paint(PmFirstPerson *view, cairo_t *cr, const PmPainting *painting,
                           double heading, gboolean lantern)
{
    const PmCamera *camera = &painting->camera;
    double fineness = fmin(painting->density, sqrt(MOST_PIXELS / (camera->width * camera->height)));
    PmEye eye = eye_of(painting, heading, fineness);
    eye.haze = lantern ? PM_NIGHT : pm_sky_haze(painting->palette);
    if (lantern)
        eye.range = PM_LANTERN_RANGE * eye.radius;
    paint_frame(view, &eye, painting);

    cairo_save(cr);
    cairo_scale(cr, 1 / fineness, 1 / fineness);
    cairo_set_source_surface(cr, view->frame, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
    paint_tint(cr, painting);
    if (!lantern)
        paint_map(view, cr, &eye, painting);
}
