#include "render/first-person/sights.h"

#include "geometry/distance.h"
#include "render/first-person/pixels.h"
#include "render/player.h"

enum { PANEL = 256 };
#define LIFT_SECONDS 0.4
/* In the token's radii: nearer than this a picture is left out, and up to twice as far it fades. */
#define TOO_NEAR 0.9
/* A picture's size beside its size from above, and how far it may reach from its middle in its own
 * radii. */
#define PICTURE_SCALE 0.8
#define PICTURE_REACH 3.0

typedef struct {
    double distance;
    PmVec place;
    const PmThingState *state; /* NULL for a goal, and for the other player */
    const PmMoment *rival;
} Sight;

static int compare_distances(const void *first, const void *second)
{
    double a = ((const Sight *)first)->distance;
    double b = ((const Sight *)second)->distance;
    return (a < b) - (a > b);
}

static void add_sight(GArray *sights, const PmEye *eye, Sight sight)
{
    sight.distance = pm_distance(eye->place, sight.place);
    if (sight.distance < eye->range)
        g_array_append_val(sights, sight);
}

/* Far to near. */
static GArray *find_sights(const PmEye *eye, const PmThingBrush *brush, const PmMoment *rival)
{
    const PmGame *game = brush->moment->game;
    GArray *sights = g_array_new(FALSE, FALSE, sizeof(Sight));
    for (guint i = 0; i < game->maze->goals->len; i++)
        add_sight(sights, eye, (Sight){.place = pm_maze_goal(game->maze, i)});
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        const PmThing *thing = state->thing;
        if (pm_kind_is_upright_line(thing->kind))
            add_sight(sights, eye,
                      (Sight){.place = pm_lerp(thing->position, thing->end, 0.5), state});
        else if (!pm_kind_lies_flat(thing->kind))
            add_sight(sights, eye, (Sight){.place = pm_brush_place(brush, state), state});
    }
    if (rival)
        add_sight(
            sights, eye,
            (Sight){.place = pm_lerp(rival->game->previous, rival->game->position, rival->between),
                    .rival = rival});
    g_array_sort(sights, compare_distances);
    return sights;
}

/* How far a door or a gate has gone up, in 0…1. */
static double lift_of(const PmThingBrush *brush, const PmThingState *state)
{
    double done = state->acted && !brush->moment->calm
                      ? fmin(1, pm_brush_seconds_since(brush, state->acted) / LIFT_SECONDS)
                      : 1;
    /* A gate stays in sight when it is up, as it may come down again. */
    double highest = state->thing->kind->role == PM_ROLE_GATE ? 0.85 : 1;
    return highest * (state->open ? done : 1 - done);
}

static cairo_surface_t *make_panel(const PmThingBrush *brush, const PmThingState *state)
{
    cairo_surface_t *panel = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PANEL, PANEL);
    g_autoptr(cairo_t) cr = cairo_create(panel);
    /* Turned over, so that a column of the view is a row in memory. */
    cairo_set_matrix(cr, &(cairo_matrix_t){0, PANEL, PANEL, 0, 0, 0});
    cairo_translate(cr, 0, -lift_of(brush, state));
    cairo_rectangle(cr, 0, 0, 1, 1);
    cairo_clip(cr);
    state->thing->kind->paint_face(&(PmThingBrush){cr, brush->maze, brush->moment, brush->palette},
                                   state);
    cairo_surface_flush(panel);
    return panel;
}

static void paint_panel_column(cairo_surface_t *frame, const PmEye *eye, int x, double depth,
                               const guint32 *texels)
{
    double top = pm_eye_row(eye, depth, PM_WALL_HEIGHT);
    double foot = pm_eye_row(eye, depth, 0);
    double step = PANEL / (foot - top);
    guint32 haze = pm_pixel_share(pm_eye_haze(eye, depth));
    gsize stride = cairo_image_surface_get_stride(frame) / sizeof(guint32);
    guint32 *column = pm_pixel_row(frame, 0) + x;
    for (int y = (int)fmax(0, ceil(top)), end = (int)fmin(eye->height, foot); y < end; y++) {
        guint32 texel = texels[MIN((int)((y - top) * step), PANEL - 1)];
        guint32 cover = texel >> 24;
        if (cover == 0)
            continue;
        guint32 *pixel = &column[y * stride];
        /* The texel is multiplied by its cover already. */
        guint32 over = pm_pixel_mix(*pixel & 0xffffff, 0, cover + 1) + (texel & 0xffffff);
        *pixel = pm_pixel_mix(over, eye->haze, haze * cover >> 8);
    }
}

static void paint_panel(cairo_surface_t *frame, const PmEye *eye, const PmThingBrush *brush,
                        const PmThingState *state, const double *depths)
{
    PmSegment line = {state->position, state->thing->end};
    if (lift_of(brush, state) == 1 ||
        (pm_eye_depth(eye, line.a) < 0 && pm_eye_depth(eye, line.b) < 0))
        return;
    double panels = fmax(1, round(pm_distance(line.a, line.b) / (PM_WALL_HEIGHT * eye->radius)));
    gboolean backwards = pm_cross(pm_sub(line.a, eye->place), pm_sub(line.b, eye->place)) < 0;
    g_autoptr(cairo_surface_t) panel = NULL;
    cairo_surface_flush(frame);
    for (int x = 0; x < eye->width; x++) {
        PmVec column = pm_eye_column(eye, x + 0.5);
        PmRay ray = pm_ray_cast_at(brush->maze, (PmObstacle){line}, eye->place, column, depths[x]);
        if (!ray.hit || ray.distance < eye->radius / 10)
            continue;
        panel = panel ? panel : make_panel(brush, state);
        double t = pm_nearest_on_segment(pm_advance(eye->place, column, ray.distance), line).t;
        int across = (int)((backwards ? 1 - t : t) * panels * PANEL) % PANEL;
        paint_panel_column(frame, eye, x, ray.distance, pm_pixel_row(panel, across));
    }
    cairo_surface_mark_dirty(frame);
}

/* Returns FALSE if walls hide all of the box. */
static gboolean clip_to_open_columns(cairo_t *cr, const PmEye *eye, PmBox box, double depth,
                                     const double *depths)
{
    gboolean any = FALSE;
    int end = (int)CLAMP(box.max.x, 0, eye->width);
    for (int x = (int)CLAMP(box.min.x, 0, eye->width); x < end; x++) {
        int first = x;
        while (x < end && depths[x] > depth)
            x++;
        if (x > first)
            cairo_rectangle(cr, first, floor(box.min.y), x - first, ceil(box.max.y - box.min.y));
        any |= x > first;
    }
    cairo_clip(cr);
    return any;
}

static void paint_goal(cairo_t *cr, const PmPainting *painting, PmVec goal, PmCamera camera)
{
    g_autoptr(GArray) one = g_array_new(FALSE, FALSE, sizeof goal);
    g_array_append_val(one, goal);
    PmMaze stand_in = *painting->maze;
    stand_in.goals = one;
    pm_paint_maze(cr, &(PmPainting){&stand_in, painting->theme, painting->palette, camera,
                                    PM_LAYER_GOALS, .density = 1, .moment = painting->moment});
}

static void paint_thing(const PmThingBrush *brush, const PmEye *eye, const PmThingState *state)
{
    const PmKind *kind = state->thing->kind;
    /* A figure is seen from the eye's side, and not from the south. */
    PmThingState turned = *state;
    turned.facing = pm_vec(pm_dot(state->facing, eye->right), -pm_dot(state->facing, eye->ahead));
    cairo_save(brush->cr);
    pm_paint_thing_state(brush, kind->sprite ? &turned : state);
    cairo_restore(brush->cr);
    if (kind->paint_marks)
        kind->paint_marks(brush, state);
}

static void paint_picture(cairo_surface_t *frame, const PmEye *eye, const PmPainting *painting,
                          Sight sight, const double *depths)
{
    double depth = pm_eye_depth(eye, sight.place);
    double near = depth / (TOO_NEAR * eye->radius) - 1;
    if (near <= 0)
        return;
    double radius = sight.state ? sight.state->thing->radius : eye->radius;
    double scale = PICTURE_SCALE * eye->focal / depth;
    PmVec middle = {eye->width / 2.0 +
                        eye->focal * pm_dot(pm_sub(sight.place, eye->place), eye->right) / depth,
                    pm_eye_row(eye, depth, PICTURE_SCALE * radius / eye->radius)};
    g_autoptr(cairo_t) cr = cairo_create(frame);
    if (!clip_to_open_columns(cr, eye, pm_box_around(middle, PICTURE_REACH * radius * scale), depth,
                              depths))
        return;
    double opacity = fmin(1, near) * fmin(1, 2.5 * (1 - pm_eye_haze(eye, depth)));
    if (opacity < 1)
        cairo_push_group(cr);
    PmCamera camera = {2 * middle.x, 2 * middle.y, sight.place, scale};
    if (sight.state) {
        pm_camera_apply(&camera, cr);
        paint_thing(&(PmThingBrush){cr, painting->maze, painting->moment, painting->palette}, eye,
                    sight.state);
    } else if (sight.rival) {
        pm_camera_apply(&camera, cr);
        pm_paint_player(&(PmThingBrush){cr, painting->maze, sight.rival, painting->palette});
    } else {
        paint_goal(cr, painting, sight.place, camera);
    }
    if (opacity < 1) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, opacity);
    }
}

void pm_paint_sights(cairo_surface_t *frame, const PmEye *eye, const PmPainting *painting,
                     const double *depths)
{
    PmThingBrush brush = {NULL, painting->maze, painting->moment, painting->palette};
    g_autoptr(GArray) sights = find_sights(eye, &brush, painting->rival);
    for (guint i = 0; i < sights->len; i++) {
        Sight sight = g_array_index(sights, Sight, i);
        if (sight.state && pm_kind_is_upright_line(sight.state->thing->kind))
            paint_panel(frame, eye, &brush, sight.state, depths);
        else
            paint_picture(frame, eye, painting, sight, depths);
    }
}
