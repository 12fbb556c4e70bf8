#include "app/play/play-paint.h"

#include "render/confetti.h"
#include "render/game-math.h"
#include "render/painter.h"
#include "render/player.h"

#define TURNS_A_SECOND 18.0
#define BEACON_SECONDS 0.6

static const PmRun *run_of(const PmPlayPicture *self)
{
    return pm_play_get_run(self->play, self->racer);
}

static const PmPilot *pilot_of(const PmPlayPicture *self)
{
    return pm_play_get_pilot(self->play, self->racer);
}

static PmToken token_of(const PmPlayPicture *self, guint racer)
{
    if (pm_play_count_racers(self->play) == 1)
        return self->token;
    return racer == 0 ? PM_TOKEN_BLUE : PM_TOKEN_ORANGE;
}

static PmMoment moment_of(const PmPlayPicture *self, guint racer)
{
    return (PmMoment){.game = pm_play_get_run(self->play, racer)->game,
                      .between = pm_play_get_between(self->play),
                      .angle = self->angles[racer],
                      .calm = !self->animated,
                      .lantern = self->by_lantern,
                      .token = token_of(self, racer)};
}

static double heading_of(const PmPlayPicture *self)
{
    const PmPilot *pilot = pilot_of(self);
    return pilot->previous_heading +
           (pilot->heading - pilot->previous_heading) * pm_play_get_between(self->play);
}

static gboolean is_celebrating(const PmPlayPicture *self)
{
    return run_of(self)->game->won && self->seconds < PM_CONFETTI_SECONDS && self->animated;
}

static gboolean ghost_is_racing(const PmPlayPicture *self)
{
    return self->show_ghost && run_of(self)->ghost && pm_run_is_on(run_of(self));
}

void pm_play_picture_clear(PmPlayPicture *self)
{
    pm_minimap_clear(&self->minimap);
    g_clear_pointer(&self->first_person, pm_first_person_free);
    g_clear_pointer(&self->lantern, pm_lantern_free);
    for (guint i = 0; i < PM_MOST_RACERS; i++)
        self->angles[i] = PM_UPRIGHT;
}

/* Returns whether they have further to turn. */
static gboolean turn_tokens(PmPlayPicture *self, double seconds)
{
    gboolean any = FALSE;
    for (guint i = 0; i < pm_play_count_racers(self->play); i++) {
        PmVec facing = pm_play_get_run(self->play, i)->game->facing;
        double left = remainder(pm_angle(facing) - self->angles[i], 2 * G_PI);
        gboolean turning = fabs(left) > 0.01 && self->animated;
        self->angles[i] += turning ? left * (1 - exp(-TURNS_A_SECOND * seconds)) : left;
        any |= turning;
    }
    return any;
}

static gboolean world_is_alive(const PmPlayPicture *self)
{
    const PmRun *run = run_of(self);
    const PmScenery *scenery = run->game->maze->scenery;
    return pm_play_get_state(self->play) == PM_PLAY_RUNNING &&
           (run->game->thing_count > 0 || (self->animated && pm_player_is_astir(run->game)) ||
            (ghost_is_racing(self) && !pm_ghost_is_done(run->ghost)) ||
            (scenery && scenery->frames->len > 0 && self->animated));
}

gboolean pm_play_picture_advance(PmPlayPicture *self, double seconds)
{
    self->seconds += seconds;
    return turn_tokens(self, seconds) || world_is_alive(self) || is_celebrating(self);
}

PmVec pm_play_picture_token(const PmPlayPicture *self)
{
    const PmGame *game = run_of(self)->game;
    return pm_lerp(game->previous, game->position, pm_play_get_between(self->play));
}

PmVec pm_play_picture_place_at(const PmPlayPicture *self, const PmCamera *camera, PmVec point)
{
    if (!pilot_of(self)->first_person)
        return pm_camera_to_world(camera, point);
    PmMoment moment = moment_of(self, self->racer);
    PmPainting painting = {.maze = moment.game->maze, .camera = *camera, .moment = &moment};
    return pm_first_person_place_at(&painting, heading_of(self), point);
}

/* In view coordinates. It is edged, so that it shows on any floor. */
static void paint_ring(cairo_t *cr, const PmPainting *painting, PmVec place, double pixels,
                       double opacity)
{
    PmVec centre = pm_camera_to_view(&painting->camera, place);
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_arc(cr, centre.x, centre.y, pixels, 0, 2 * G_PI);
    pm_set_colour(cr, 0xffffff, 0.8 * opacity);
    cairo_set_line_width(cr, 6);
    cairo_stroke_preserve(cr);
    pm_set_colour(cr, pm_token_palette(painting->palette, painting->moment->token).token, opacity);
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* Where the token is, during the countdown; and where a click has sent it. */
static void paint_rings(const PmPlayPicture *self, cairo_t *cr, const PmPainting *painting)
{
    double radius = painting->maze->token_radius * painting->camera.scale;
    const PmErrand *errand = &pilot_of(self)->errand;
    if (errand->active && !errand->thing)
        paint_ring(cr, painting, errand->place, fmax(5, radius / 2), 1);
    if (pm_play_get_state(self->play) == PM_PLAY_COUNTDOWN) {
        double closed = self->animated ? fmod(self->seconds / BEACON_SECONDS, 1) : 0.8;
        paint_ring(cr, painting, pm_play_picture_token(self), 1.3 * radius + 50 * (1 - closed),
                   fmin(1, 2 * closed));
    }
}

static void paint_from_above(PmPlayPicture *self, cairo_t *cr, PmPainting *painting)
{
    const PmCamera *camera = &painting->camera;
    const PmGame *game = run_of(self)->game;
    PmVec token = pm_play_picture_token(self);
    if (self->show_math)
        painting->layers |= PM_LAYER_HIDDEN_WALLS | PM_LAYER_ZONES;
    pm_paint_maze(cr, painting);
    /* At the goal the lights come on. */
    gboolean dark = self->by_lantern && !pm_play_get_result(self->play);
    if (dark && !self->lantern)
        self->lantern = pm_lantern_new();
    if (dark)
        pm_lantern_paint(self->lantern, cr, painting);
    paint_rings(self, cr, painting);
    if (self->show_math)
        pm_paint_game_math(cr, camera, game, token, painting->palette);
    if (self->show_minimap && !dark)
        pm_minimap_paint(&self->minimap, cr, painting, token);
}

static void paint_from_within(PmPlayPicture *self, cairo_t *cr, const PmPainting *painting)
{
    if (!self->first_person)
        self->first_person = pm_first_person_new(painting->maze);
    pm_first_person_paint(self->first_person, cr, painting, heading_of(self), self->by_lantern);
}

static void paint_confetti(const PmPlayPicture *self, cairo_t *cr, const PmPainting *painting)
{
    const PmCamera *camera = &painting->camera;
    PmVec size = pm_vec(camera->width, camera->height);
    PmVec source = pilot_of(self)->first_person
                       ? pm_scale(size, 0.5)
                       : pm_camera_to_view(camera, pm_play_picture_token(self));
    pm_paint_confetti(cr, source, size, self->seconds, painting->palette);
}

void pm_play_picture_paint(PmPlayPicture *self, cairo_t *cr, PmPainting *painting)
{
    if (pm_play_get_state(self->play) == PM_PLAY_PAUSED) {
        painting->layers = PM_LAYER_OUTSIDE;
        pm_paint_maze(cr, painting);
        return;
    }
    const PmRun *run = run_of(self);
    PmMoment moment = moment_of(self, self->racer);
    PmMoment ghost = moment;
    if (ghost_is_racing(self)) {
        ghost.game = run->ghost->game;
        ghost.between = pm_ghost_is_done(run->ghost) ? 1 : moment.between;
        painting->ghost = &ghost;
    }
    PmMoment rival;
    if (pm_play_count_racers(self->play) > 1) {
        rival = moment_of(self, 1 - self->racer);
        painting->rival = &rival;
    }
    if (pm_play_get_result(self->play))
        painting->layers &= ~PM_LAYER_MARKS;
    painting->moment = &moment;
    painting->trail = self->show_trail ? run->trail : NULL;
    painting->hint = pm_play_get_hint(self->play);
    if (pilot_of(self)->first_person)
        paint_from_within(self, cr, painting);
    else
        paint_from_above(self, cr, painting);
    if (is_celebrating(self))
        paint_confetti(self, cr, painting);
}
