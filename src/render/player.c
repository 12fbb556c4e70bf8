#include "render/player.h"

#include "game/interaction.h"
#include "render/aids.h"
#include "render/art.h"
#include "render/figure.h"
#include "render/painter.h"

/* The pentagon has no arm, so its strike is an arc across the hit zone. */
static void paint_swing(const PmThingBrush *brush, const PmGame *game, PmZone circle)
{
    double seconds = pm_brush_seconds_since(brush, game->stance.since);
    double done =
        brush->moment->calm ? 1 : fmin(1, 2 * seconds * PM_TICKS_A_SECOND / PM_STRIKE_TICKS);
    double from = pm_angle(game->facing) - 0.7;
    cairo_new_sub_path(brush->cr);
    cairo_arc(brush->cr, circle.centre.x, circle.centre.y, 1.8 * circle.radius, from,
              from + 1.4 * done);
    pm_set_colour(brush->cr, brush->palette->token, 0.8);
    pm_stroke(brush->cr, circle.radius / 4, 0);
}

void pm_paint_player(const PmThingBrush *brush)
{
    const PmMaze *maze = brush->maze;
    const PmGame *game = brush->moment ? brush->moment->game : NULL;
    if (game && pm_game_player_is_beneath(game))
        pm_paint_ghost(brush->cr, pm_brush_place(brush, NULL), 0.7 * maze->token_radius,
                       brush->moment->angle, brush->palette);
    if (game && pm_game_player_is_away(game))
        return;
    const PmSprite *body = pm_art_find(maze, maze->player.sprite);
    const PmSprite *weapon = pm_art_find(maze, maze->player.weapon);
    PmZone circle = {pm_figure_place(brush, NULL), maze->token_radius};
    PmStance stance = game ? game->stance : (PmStance){PM_STAND};
    PmVec facing = game ? game->facing : pm_vec(0, 1);
    double opacity = game && game->ticks < game->safe_until ? 0.6 : 1;
    if (!body)
        pm_paint_token(brush->cr, circle.centre, circle.radius,
                       game ? brush->moment->angle : PM_UPRIGHT, opacity, brush->palette);
    pm_paint_stance(brush, body, stance, facing, circle, opacity);
    pm_paint_stance(brush, weapon, stance, facing, circle, opacity);
    if (game && !weapon && stance.pose == PM_STRIKE)
        paint_swing(brush, game, circle);
}

void pm_paint_player_marks(const PmThingBrush *brush)
{
    const PmGame *game = brush->moment->game;
    int full = brush->maze->player.strength.life;
    if (game->life < full && !pm_game_player_is_away(game)) {
        PmZone player = pm_figure_circle(brush, NULL);
        double level = pm_life_bar_level(player, (PmZone){0});
        for (guint i = 0; i < game->thing_count; i++)
            if (!game->things[i].gone && game->things[i].thing->kind->depth == PM_DEPTH_STANDING)
                level = fmin(level,
                             pm_life_bar_level(player, pm_figure_circle(brush, &game->things[i])));
        pm_paint_life_bar(brush->cr, player, level, (double)game->life / full, 0x57e389);
    }
    pm_paint_damage(brush, NULL);
}

void pm_paint_player_zones(const PmThingBrush *brush)
{
    const PmGame *game = brush->moment->game;
    if (pm_game_has_use_for_action(game))
        pm_paint_zone(brush->cr, pm_game_hit_zone(game), brush->palette->selection,
                      pm_game_target(game) ? 0.4 : 0.12, TRUE);
}
