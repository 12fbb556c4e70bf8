#include "app/play/play-paint.h"

#include "app/common/widgets.h"
#include "render/actors.h"
#include "render/aids.h"
#include "render/confetti.h"
#include "render/game-math.h"
#include "render/painter.h"

static PmMoment moment_of(PmPlayPicture *self)
{
    return (PmMoment){self->run->game, self->due, self->angle,
                      !pm_animations_enabled(GTK_WIDGET(self->canvas))};
}

static void paint_ground(PmPlayPicture *self, cairo_t *cr, const PmPalette *palette)
{
    const PmGame *game = self->run->game;
    double radius = game->maze->token_radius;
    if (self->show_trail)
        pm_paint_trail(cr, self->run->trail, radius, palette);
    pm_paint_start(cr, game->home, radius, palette);
    pm_paint_goals(cr, game->maze, palette);
    if (self->hint)
        pm_paint_hint(cr, self->hint, radius, palette);
}

static void paint_racers(PmPlayPicture *self, cairo_t *cr, const PmPalette *palette)
{
    double radius = self->run->game->maze->token_radius;
    const PmGhost *ghost = self->run->ghost;
    if (self->show_ghost && ghost && pm_run_is_on(self->run)) {
        const PmGame *game = ghost->game;
        PmVec place =
            pm_lerp(game->previous, game->position, pm_ghost_is_done(ghost) ? 1 : self->due);
        pm_paint_ghost(cr, place, radius, pm_angle(game->facing), palette);
    }
    PmMoment moment = moment_of(self);
    pm_paint_figures(cr, &moment, palette);
}

static void paint_screen(PmPlayPicture *self, cairo_t *cr, const PmPalette *palette)
{
    const PmCamera *camera = pm_canvas_get_camera(self->canvas);
    if (self->paused) {
        pm_set_colour(cr, palette->outside, 1);
        cairo_paint(cr);
        return;
    }
    PmMoment moment = moment_of(self);
    cairo_save(cr);
    pm_camera_apply(camera, cr);
    if (self->show_math)
        pm_paint_zones(cr, &moment, palette);
    pm_paint_figure_marks(cr, &moment, palette);
    cairo_restore(cr);
    if (self->show_math)
        pm_paint_game_math(cr, camera, self->run->game, self->shown, palette);
    if (self->show_minimap)
        pm_minimap_paint(&self->minimap, cr, self->run->game->maze, camera,
                         gtk_widget_get_scale_factor(GTK_WIDGET(self->canvas)), self->shown,
                         palette);
    if (self->celebrating)
        pm_paint_confetti(cr, pm_camera_to_view(camera, self->shown),
                          pm_vec(camera->width, camera->height), self->seconds_since_win, palette);
}

void pm_play_picture_paint(PmPlayPicture *self, cairo_t *cr, PmLayer layer,
                           const PmPalette *palette)
{
    if (layer == PM_LAYER_UNDER_WALLS)
        paint_ground(self, cr, palette);
    else if (layer == PM_LAYER_OVER_WALLS)
        paint_racers(self, cr, palette);
    else
        paint_screen(self, cr, palette);
}
