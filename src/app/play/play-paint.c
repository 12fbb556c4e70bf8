#include "app/play/play-paint.h"

#include "app/common/widgets.h"
#include "render/confetti.h"
#include "render/game-math.h"

static PmMoment moment_of(PmPlayPicture *self)
{
    return (PmMoment){self->run->game, self->due, self->angle,
                      !pm_animations_enabled(GTK_WIDGET(self->canvas))};
}

static void paint_extras(PmPlayPicture *self, cairo_t *cr, const PmPainting *painting)
{
    const PmCamera *camera = &painting->camera;
    if (self->show_math)
        pm_paint_game_math(cr, camera, self->run->game, self->shown, painting->palette);
    if (self->show_minimap)
        pm_minimap_paint(&self->minimap, cr, painting, self->shown);
    if (self->celebrating)
        pm_paint_confetti(cr, pm_camera_to_view(camera, self->shown),
                          pm_vec(camera->width, camera->height), self->seconds_since_win,
                          painting->palette);
}

void pm_play_picture_paint(PmPlayPicture *self, cairo_t *cr, PmPainting *painting)
{
    if (self->paused) {
        painting->layers = PM_LAYER_OUTSIDE;
        pm_paint_maze(cr, painting);
        return;
    }
    PmMoment moment = moment_of(self);
    PmMoment ghost;
    if (self->show_ghost && self->run->ghost && pm_run_is_on(self->run)) {
        ghost =
            (PmMoment){self->run->ghost->game, pm_ghost_is_done(self->run->ghost) ? 1 : self->due};
        painting->ghost = &ghost;
    }
    painting->moment = &moment;
    painting->trail = self->show_trail ? self->run->trail : NULL;
    painting->hint = self->hint;
    if (self->show_math)
        painting->layers |= PM_LAYER_HIDDEN_WALLS | PM_LAYER_ZONES;
    pm_paint_maze(cr, painting);
    paint_extras(self, cr, painting);
}
