#include "render/actors.h"

#include "render/art.h"
#include "render/painter.h"
#include "render/text.h"

enum { DAMAGE_TICKS = 90, SHAKE_TICKS = 24 };

/* In a figure's radii. Its head rises above its circle. */
#define HEAD_HEIGHT 1.9
#define BAR_DROP 1.35
#define BAR_WIDTH 0.42

static double seconds_since(const PmMoment *moment, guint tick)
{
    return (moment->game->ticks - tick + moment->between) / PM_TICKS_A_SECOND;
}

/* NULL stands for the player. */
static PmVec place_of(const PmMoment *moment, const PmActorState *state)
{
    const PmGame *game = moment->game;
    return state ? pm_lerp(state->previous, state->position, moment->between)
                 : pm_lerp(game->previous, game->position, moment->between);
}

/* The latest blow that this monster or the player took, if it is recent. */
static const PmBlow *recent_blow(const PmGame *game, const PmActorState *state, guint ticks)
{
    const PmBlow *blow = &game->troupe->blows[state != NULL];
    return blow->number > 0 && game->ticks < blow->time + ticks &&
                   (!state || state == &game->troupe->actors[blow->monster])
               ? blow
               : NULL;
}

static PmVec shaken_place(const PmMoment *moment, const PmActorState *state)
{
    const PmBlow *blow = recent_blow(moment->game, state, SHAKE_TICKS);
    PmVec place = place_of(moment, state);
    if (blow && blow->damage > 0 && !moment->calm)
        place.x +=
            moment->game->maze->token_radius / 6 * sin(70 * seconds_since(moment, blow->time));
    return place;
}

static void paint_sprite(cairo_t *cr, const PmMoment *moment, const PmSprite *sprite,
                         PmStance stance, PmVec facing, PmVec place, double radius, double opacity)
{
    double seconds =
        moment->calm && stance.pose == PM_STAND ? 0 : seconds_since(moment, stance.since);
    if (sprite)
        pm_paint_sprite(cr, sprite, stance.pose, pm_facing_of(facing), seconds, place, radius,
                        opacity);
}

static void paint_actor(cairo_t *cr, const PmMoment *moment, const PmActorState *state)
{
    paint_sprite(cr, moment, pm_art_for_actor(moment->game->maze, state->actor), state->stance,
                 state->facing, shaken_place(moment, state), state->actor->radius, 1);
}

/* The pentagon has no arm, so its strike is an arc across the hit zone. */
static void paint_swing(cairo_t *cr, const PmMoment *moment, PmVec place, const PmPalette *palette)
{
    const PmGame *game = moment->game;
    double done = moment->calm ? 1
                               : fmin(1, 2 * seconds_since(moment, game->troupe->stance.since) *
                                             PM_TICKS_A_SECOND / PM_STRIKE_TICKS);
    double from = pm_angle(game->facing) - 0.7;
    cairo_new_sub_path(cr);
    cairo_arc(cr, place.x, place.y, 1.8 * game->maze->token_radius, from, from + 1.4 * done);
    pm_set_colour(cr, palette->token, 0.8);
    pm_stroke(cr, game->maze->token_radius / 4, 0);
}

static void paint_player(cairo_t *cr, const PmMoment *moment, const PmPalette *palette)
{
    const PmGame *game = moment->game;
    const PmMaze *maze = game->maze;
    const PmSprite *body = pm_art_find(maze, maze->cast.player_sprite);
    const PmSprite *weapon = pm_art_find(maze, maze->cast.weapon_sprite);
    PmVec place = shaken_place(moment, NULL);
    double opacity = game->ticks < game->troupe->safe_until ? 0.6 : 1;
    if (!body)
        pm_paint_token(cr, place, maze->token_radius, moment->angle, opacity, palette);
    paint_sprite(cr, moment, body, game->troupe->stance, game->facing, place, maze->token_radius,
                 opacity);
    paint_sprite(cr, moment, weapon, game->troupe->stance, game->facing, place, maze->token_radius,
                 opacity);
    if (!weapon && game->troupe->stance.pose == PM_STRIKE)
        paint_swing(cr, moment, place, palette);
}

static void paint_blast(cairo_t *cr, const PmMoment *moment, const PmBlast *blast)
{
    double seconds = seconds_since(moment, blast->since);
    double length = (double)PM_BLAST_TICKS / PM_TICKS_A_SECOND;
    /* Calm: one late frame that fades, instead of the flash. */
    pm_paint_sprite(cr, pm_art_find(NULL, "explosion"), PM_STAND, PM_DOWN,
                    moment->calm ? 0.6 * length : seconds, blast->centre, blast->radius,
                    moment->calm ? fmax(0, 1 - seconds / length) : 1);
}

static int compare_depths(const void *first, const void *second)
{
    const PmActorState *a = *(const PmActorState *const *)first;
    const PmActorState *b = *(const PmActorState *const *)second;
    int flying = (a->actor->kind == PM_DRONE) - (b->actor->kind == PM_DRONE);
    return flying ? flying : (a->position.y > b->position.y) - (a->position.y < b->position.y);
}

/* The actors (PmActorState) that are there and may be in view, back to front. */
static GPtrArray *visible_actors(cairo_t *cr, const PmTroupe *troupe, double radii)
{
    PmBox visible = pm_paint_visible(cr, 0);
    GPtrArray *states = g_ptr_array_new();
    for (guint i = 0; i < troupe->count; i++)
        if (!troupe->actors[i].gone &&
            pm_boxes_meet(visible, pm_box_around(troupe->actors[i].position,
                                                 radii * troupe->actors[i].actor->radius)))
            g_ptr_array_add(states, &troupe->actors[i]);
    g_ptr_array_sort(states, compare_depths);
    return states;
}

void pm_paint_figures(cairo_t *cr, const PmMoment *moment, const PmPalette *palette)
{
    const PmGame *game = moment->game;
    g_autoptr(GPtrArray) states = visible_actors(cr, game->troupe, 20);
    gboolean player_due = !pm_game_player_is_away(game);
    for (guint i = 0; i <= states->len; i++) {
        const PmActorState *state = i < states->len ? states->pdata[i] : NULL;
        if (player_due &&
            (!state || state->actor->kind == PM_DRONE || state->position.y > game->position.y)) {
            paint_player(cr, moment, palette);
            player_due = FALSE;
        }
        if (state)
            paint_actor(cr, moment, state);
    }
    for (guint i = 0; i < game->troupe->blasts->len; i++)
        paint_blast(cr, moment, &g_array_index(game->troupe->blasts, PmBlast, i));
}

static PmZone circle_of(const PmMoment *moment, const PmActorState *state)
{
    return (PmZone){place_of(moment, state),
                    state ? state->actor->radius : moment->game->maze->token_radius};
}

static PmBox figure_box(PmZone circle)
{
    PmBox box = pm_box_around(circle.centre, circle.radius);
    box.min.y = circle.centre.y - HEAD_HEIGHT * circle.radius;
    return box;
}

/* Where a life bar goes: under its owner's feet, or overhead if it would cover `other` there. */
static double bar_level(PmZone owner, PmZone other)
{
    double half = BAR_WIDTH / 2 * owner.radius;
    double level = owner.centre.y + BAR_DROP * owner.radius;
    PmBox line = {{owner.centre.x - owner.radius, level}, {owner.centre.x + owner.radius, level}};
    if (!pm_boxes_meet(pm_box_grow(line, half), figure_box(other)))
        return level;
    return fmin(figure_box(owner).min.y, figure_box(other).min.y) - half;
}

static void paint_life_bar(cairo_t *cr, PmZone owner, double level, double share, PmColour colour)
{
    double radius = owner.radius;
    PmSegment bar = {{owner.centre.x - radius, level}, {owner.centre.x + radius, level}};
    pm_path_segment(cr, bar);
    pm_set_colour(cr, 0x241f31, 0.85);
    pm_stroke(cr, BAR_WIDTH * radius, 0);
    pm_path_segment(cr, (PmSegment){bar.a, pm_lerp(bar.a, bar.b, share)});
    pm_set_colour(cr, colour, 1);
    pm_stroke(cr, 0.24 * radius, 0);
}

/* Type is set at a fixed size and scaled, since a maze's units can be of any size. */
static void paint_bubble(cairo_t *cr, const char *text, PmVec place, double radius, PmColour colour)
{
    const double em = 16;
    cairo_save(cr);
    cairo_translate(cr, place.x, place.y);
    cairo_scale(cr, radius / em, radius / em);
    pm_path_segment(cr, (PmSegment){{-0.3 * em, 0}, {0.3 * em, 0}});
    pm_set_colour(cr, 0xffffff, 0.92);
    pm_stroke(cr, 1.25 * em, 0);
    pm_set_colour(cr, colour, 1);
    pm_paint_text(cr, text, 0.9 * em, TRUE, pm_vec(0, 0), pm_vec(0.5, 0.5));
    cairo_restore(cr);
}

static void paint_damage(cairo_t *cr, const PmMoment *moment, const PmActorState *state)
{
    const PmBlow *blow = recent_blow(moment->game, state, DAMAGE_TICKS);
    if (!blow)
        return;
    g_autofree char *text = blow->damage > 0 ? g_strdup_printf("−%d", blow->damage) : g_strdup("0");
    double rise = 2.4 + (moment->calm ? 0 : seconds_since(moment, blow->time));
    PmZone circle = circle_of(moment, state);
    paint_bubble(cr, text, pm_add(circle.centre, pm_vec(0, -rise * circle.radius)),
                 moment->game->maze->token_radius, blow->damage > 0 ? 0xc01c28 : 0x3d3846);
}

void pm_paint_figure_marks(cairo_t *cr, const PmMoment *moment, const PmPalette *palette)
{
    const PmGame *game = moment->game;
    const PmTroupe *troupe = game->troupe;
    double radius = game->maze->token_radius;
    PmZone player = circle_of(moment, NULL);
    double player_level = player.centre.y + BAR_DROP * radius;
    g_autoptr(GPtrArray) states = visible_actors(cr, troupe, 3);
    for (guint i = 0; i < states->len; i++) {
        const PmActorState *state = states->pdata[i];
        const PmActor *actor = state->actor;
        PmZone chase = pm_game_chase_zone(game, state);
        PmZone circle = circle_of(moment, state);
        if (actor->kind != PM_DRONE)
            player_level = fmin(player_level, bar_level(player, circle));
        if (actor->kind == PM_MONSTER &&
            (state->life < actor->strength.life ||
             pm_distance(chase.centre, game->position) < chase.radius + radius))
            paint_life_bar(cr, circle, bar_level(circle, player),
                           (double)state->life / actor->strength.life, 0xf66151);
    }
    if (troupe->blows[TRUE].number > 0) {
        const PmActorState *struck = &troupe->actors[troupe->blows[TRUE].monster];
        paint_damage(cr, moment, struck);
    }
    if (troupe->life < game->maze->cast.player.life && !pm_game_player_is_away(game))
        paint_life_bar(cr, player, player_level,
                       (double)troupe->life / game->maze->cast.player.life, 0x57e389);
    paint_damage(cr, moment, NULL);

    const PmActorState *target = troupe->speaker < 0 ? pm_game_target(game) : NULL;
    if (target && target->actor->kind == PM_CHARACTER)
        paint_bubble(cr, "···", pm_add(target->position, pm_vec(0, -2.8 * target->actor->radius)),
                     radius, 0x241f31);
}

static void paint_zone(cairo_t *cr, PmZone zone, PmColour colour, double fill, gboolean dashed)
{
    double pixel = pm_paint_pixel(cr);
    pm_path_circle(cr, zone.centre, zone.radius);
    pm_set_colour(cr, colour, fill);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, colour, 1);
    pm_stroke(cr, (dashed ? 1.25 : 2) * pixel, dashed ? 5 * pixel : 0);
}

void pm_paint_zones(cairo_t *cr, const PmMoment *moment, const PmPalette *palette)
{
    const PmGame *game = moment->game;
    g_autoptr(GPtrArray) states = visible_actors(cr, game->troupe, 12);
    for (guint i = 0; i < states->len; i++) {
        const PmActorState *state = states->pdata[i];
        paint_zone(cr, circle_of(moment, state),
                   state->actor->kind == PM_CHARACTER ? palette->token : palette->danger, 0.15,
                   FALSE);
        if (state->actor->kind == PM_MONSTER) {
            paint_zone(cr, pm_game_strike_zone(game, state), palette->danger, 0, TRUE);
            paint_zone(cr, pm_game_chase_zone(game, state), palette->warning, 0, TRUE);
        }
    }
    if (game->troupe->count > 0)
        paint_zone(cr, pm_game_hit_zone(game), palette->selection,
                   pm_game_target(game) ? 0.4 : 0.12, TRUE);
}
