#include "render/player.h"

#include "game/interaction.h"
#include "render/aids.h"
#include "render/art.h"
#include "render/figure.h"
#include "render/painter.h"

/* In seconds. */
#define SQUASH 0.28
#define JOY 0.5
#define BLINK 0.12
#define BETWEEN_BLINKS 3.7

#define KNIGHT "hero"
#define SWORD "sword"

/* Infinite if there has been none lately. */
static double seconds_since(const PmGame *game, PmEventType type, double between)
{
    const PmEvent *event = pm_game_latest(game, type);
    return event ? (game->ticks - event->time + between) / PM_TICKS_A_SECOND : INFINITY;
}

static gboolean is_blinking(const PmGame *game)
{
    return fmod((double)game->ticks / PM_TICKS_A_SECOND, BETWEEN_BLINKS) > BETWEEN_BLINKS - BLINK;
}

gboolean pm_player_is_astir(const PmGame *game)
{
    return !game->won && (is_blinking(game) || seconds_since(game, PM_EVENT_BUMPED, 0) < SQUASH);
}

PmExpression pm_player_expression(const PmMoment *moment)
{
    const PmGame *game = moment->game;
    PmExpression expression = {moment->angle};
    if (game->won) {
        expression.mood = PM_MOOD_GLAD;
        return expression;
    }
    if (game->distance > 0 || game->pressing)
        expression.gaze = pm_from_angle(moment->angle);
    if (moment->calm)
        return expression;
    PmEventType knock =
        seconds_since(game, PM_EVENT_BOUNCED, 0) < SQUASH ? PM_EVENT_BOUNCED : PM_EVENT_BUMPED;
    double squashed = seconds_since(game, knock, moment->between) / SQUASH;
    if (squashed < 1)
        expression.squash =
            pm_scale(pm_game_latest(game, knock)->impact, sin(G_PI * sqrt(squashed)));
    if (seconds_since(game, PM_EVENT_COLLECTED, 0) < JOY)
        expression.mood = PM_MOOD_GLAD;
    else if (pm_length(expression.squash) > 0.4)
        expression.mood = PM_MOOD_STARTLED;
    else if (is_blinking(game))
        expression.mood = PM_MOOD_BLINKING;
    return expression;
}

static void paint_pentagon(const PmThingBrush *brush, const PmGame *game, PmZone circle,
                           double opacity)
{
    cairo_t *cr = brush->cr;
    if (brush->faceless && !game) {
        pm_paint_token(cr, circle.centre, circle.radius, PM_UPRIGHT, 1, brush->palette);
        return;
    }
    PmExpression expression =
        game ? pm_player_expression(brush->moment) : (PmExpression){PM_UPRIGHT};
    PmPalette palette =
        pm_token_palette(brush->palette, game ? brush->moment->token : PM_TOKEN_BLUE);
    cairo_save(cr);
    if (opacity < 1) {
        pm_path_box(cr, pm_box_around(circle.centre, 2 * pm_mark_radius(cr, circle.radius)));
        cairo_clip(cr);
        cairo_push_group(cr);
    }
    pm_paint_living_token(cr, circle.centre, circle.radius, expression, &palette);
    if (opacity < 1) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, opacity);
    }
    cairo_restore(cr);
}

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
    /* From far away a figure would be lost, where the pentagon keeps a least size. */
    if (game && !body && brush->moment->token == PM_TOKEN_KNIGHT &&
        pm_mark_radius(brush->cr, maze->token_radius) == maze->token_radius) {
        body = pm_art_find(NULL, KNIGHT);
        weapon = weapon ? weapon : pm_art_find(NULL, SWORD);
    }
    PmZone circle = {pm_figure_place(brush, NULL), maze->token_radius};
    PmStance stance = game ? game->stance : (PmStance){PM_STAND};
    PmVec facing = game ? game->facing : pm_vec(0, 1);
    double opacity = game && game->ticks < game->safe_until ? 0.6 : 1;
    if (!body)
        paint_pentagon(brush, game, circle, opacity);
    pm_paint_stance(brush, body, stance, facing, circle, opacity);
    pm_paint_stance(brush, weapon, stance, facing, circle, opacity);
    if (game && !weapon && stance.pose == PM_STRIKE)
        paint_swing(brush, game, circle);
}

void pm_paint_token_icon(cairo_t *cr, PmToken token, PmVec centre, double side,
                         const PmPalette *palette)
{
    if (token != PM_TOKEN_KNIGHT) {
        PmPalette own = pm_token_palette(palette, token);
        pm_paint_living_token(cr, centre, 0.46 * side, (PmExpression){PM_UPRIGHT}, &own);
        return;
    }
    centre.y += 0.17 * side; /* its head rises above its circle */
    pm_paint_sprite(cr, pm_art_find(NULL, KNIGHT), PM_STAND, PM_DOWN, 0, centre, 0.3 * side, 1);
    pm_paint_sprite(cr, pm_art_find(NULL, SWORD), PM_STAND, PM_DOWN, 0, centre, 0.3 * side, 1);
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
