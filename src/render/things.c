#include "render/things.h"

#include "game/contacts.h"
#include "render/figure.h"
#include "render/painter.h"
#include "render/player.h"

/* How far, in a thing's radii or the token's, its picture or its zones may reach. A figure's sheet
 * can have frames of any size. */
enum { FIGURE_REACH = 20, PLAIN_REACH = 4 };

double pm_brush_seconds_since(const PmThingBrush *brush, guint tick)
{
    const PmMoment *moment = brush->moment;
    return moment ? (moment->game->ticks - tick + moment->between) / PM_TICKS_A_SECOND : 0;
}

PmVec pm_brush_place(const PmThingBrush *brush, const PmThingState *state)
{
    const PmMoment *moment = brush->moment;
    if (!moment)
        return state ? state->position : brush->maze->start;
    return state ? pm_lerp(state->previous, state->position, moment->between)
                 : pm_lerp(moment->game->previous, moment->game->position, moment->between);
}

static PmBox extent_of(const PmMaze *maze, const PmThingState *state)
{
    const PmThing *thing = state->thing;
    double reach = thing->kind->sprite ? FIGURE_REACH * fmax(thing->radius, maze->token_radius)
                                       : thing->radius + PLAIN_REACH * maze->token_radius;
    return pm_box_grow(pm_box_spanning(state->position, thing->end), reach + maze->wall_width);
}

static int compare_depths(const void *first, const void *second)
{
    const PmThingState *a = *(const PmThingState *const *)first;
    const PmThingState *b = *(const PmThingState *const *)second;
    int deeper = (int)a->thing->kind->depth - (int)b->thing->kind->depth;
    return deeper ? deeper : (a->position.y > b->position.y) - (a->position.y < b->position.y);
}

/* The things that may be in view, back to front. */
typedef struct {
    PmThingState *at_rest;
    GPtrArray *states;
} Lineup;

static void lineup_clear(Lineup *lineup)
{
    g_free(lineup->at_rest);
    g_ptr_array_unref(lineup->states);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lineup, lineup_clear)

static gboolean is_in_the_dark(const PmMoment *moment, const PmThingState *state)
{
    return moment && moment->lantern && state->thing->kind->sprite &&
           !pm_game_can_see(moment->game, moment->game->position, state->position);
}

static Lineup line_up(const PmThingBrush *brush, PmDepth first, PmDepth last)
{
    const PmMaze *maze = brush->maze;
    Lineup lineup = {brush->moment ? NULL : g_new(PmThingState, maze->things->len),
                     g_ptr_array_new()};
    PmThingState *all = brush->moment ? brush->moment->game->things : lineup.at_rest;
    PmBox visible = pm_paint_visible(brush->cr, 0);
    for (guint i = 0; i < maze->things->len; i++) {
        if (!brush->moment)
            all[i] = pm_thing_at_rest(pm_maze_thing(maze, i));
        PmDepth depth = all[i].thing->kind->depth;
        if (depth >= first && depth <= last && pm_boxes_meet(visible, extent_of(maze, &all[i])) &&
            !is_in_the_dark(brush->moment, &all[i]) &&
            !(brush->leaves_out && brush->leaves_out(all[i].thing)))
            g_ptr_array_add(lineup.states, &all[i]);
    }
    g_ptr_array_sort(lineup.states, compare_depths);
    return lineup;
}

static void draw(const PmThingBrush *brush, PmThingPicture picture, const PmThingState *state)
{
    if (!picture)
        return;
    cairo_save(brush->cr);
    picture(brush, state);
    cairo_restore(brush->cr);
}

/* `offset` is that of a PmThingPicture in PmKind. */
static void draw_each(const PmThingBrush *brush, PmDepth first, PmDepth last, gsize offset)
{
    g_auto(Lineup) lineup = line_up(brush, first, last);
    for (guint i = 0; i < lineup.states->len; i++) {
        const PmThingState *state = lineup.states->pdata[i];
        draw(brush, G_STRUCT_MEMBER(PmThingPicture, state->thing->kind, offset), state);
    }
}

static void draw_beneath(const PmThingBrush *brush, const Lineup *lineup)
{
    for (int layer = 0; layer < 2; layer++) {
        for (guint i = 0; i < lineup->states->len; i++) {
            const PmThingState *state = lineup->states->pdata[i];
            draw(brush, state->thing->kind->paint_beneath[layer], state);
        }
    }
}

void pm_paint_thing_state(const PmThingBrush *brush, const PmThingState *state)
{
    draw(brush, state->thing->kind->paint_beneath[0], state);
    draw(brush, state->thing->kind->paint_beneath[1], state);
    draw(brush, state->thing->kind->paint, state);
}

void pm_paint_floor_things(const PmThingBrush *brush)
{
    g_auto(Lineup) lineup = line_up(brush, PM_DEPTH_GROUND, PM_DEPTH_FLOOR);
    draw_beneath(brush, &lineup);
    for (guint i = 0; i < lineup.states->len; i++) {
        const PmThingState *state = lineup.states->pdata[i];
        draw(brush, state->thing->kind->paint, state);
    }
}

static gboolean hides_player(const PmThingBrush *brush, const PmThingState *state)
{
    PmDepth depth = state->thing->kind->depth;
    return depth > PM_DEPTH_STANDING ||
           (depth == PM_DEPTH_STANDING && state->position.y > pm_brush_place(brush, NULL).y);
}

void pm_paint_upright_things(const PmThingBrush *brush, gboolean with_player)
{
    g_auto(Lineup) lineup = line_up(brush, PM_DEPTH_WALL, PM_DEPTH_FLYING);
    draw_beneath(brush, &lineup);
    for (guint i = 0; i <= lineup.states->len; i++) {
        const PmThingState *state = i < lineup.states->len ? lineup.states->pdata[i] : NULL;
        if (with_player && (!state || hides_player(brush, state))) {
            pm_paint_player(brush);
            with_player = FALSE;
        }
        if (state)
            draw(brush, state->thing->kind->paint, state);
    }
    if (brush->moment)
        pm_paint_blasts(brush);
}

void pm_paint_thing_marks(const PmThingBrush *brush)
{
    draw_each(brush, PM_DEPTH_GROUND, PM_DEPTH_FLYING, G_STRUCT_OFFSET(PmKind, paint_marks));
    pm_paint_player_marks(brush);
}

void pm_paint_thing_zones(const PmThingBrush *brush)
{
    draw_each(brush, PM_DEPTH_GROUND, PM_DEPTH_FLYING, G_STRUCT_OFFSET(PmKind, paint_zones));
    pm_paint_player_zones(brush);
}

void pm_paint_thing_guides(const PmThingBrush *brush)
{
    /* All of them, since a link may cross the view from far outside. */
    for (guint i = 0; i < brush->maze->things->len; i++) {
        PmThingState state = pm_thing_at_rest(pm_maze_thing(brush->maze, i));
        draw(brush, state.thing->kind->paint_guide, &state);
    }
}

void pm_paint_thing(const PmThingBrush *brush, const PmThing *thing, double opacity)
{
    PmThingBrush at_rest = *brush;
    at_rest.moment = NULL;
    PmThingState state = pm_thing_at_rest(thing);
    cairo_save(brush->cr);
    if (opacity < 1) {
        pm_path_box(brush->cr, extent_of(brush->maze, &state));
        cairo_clip(brush->cr);
        cairo_push_group(brush->cr);
    }
    pm_paint_thing_state(&at_rest, &state);
    if (opacity < 1) {
        cairo_pop_group_to_source(brush->cr);
        cairo_paint_with_alpha(brush->cr, opacity);
    }
    cairo_restore(brush->cr);
}

void pm_paint_thing_icon(cairo_t *cr, const PmMaze *maze, const PmThing *thing, PmVec centre,
                         double side, const PmPalette *palette)
{
    g_autoptr(GArray) none = pm_thing_array_new();
    gboolean line = thing->kind->form == PM_FORM_LINE;
    gboolean figure = thing->kind->sprite && thing->kind->depth == PM_DEPTH_STANDING;
    double radius = side / (line ? 3.1 : figure ? 3.3 : 2.4);
    PmMaze stage = {.token_radius = radius, .things = none, .sprites = maze ? maze->sprites : NULL};
    g_autoptr(GPtrArray) no_sprites = g_ptr_array_new();
    if (!stage.sprites)
        stage.sprites = no_sprites;
    PmVec half = {line ? 1.2 * radius : 0, 0};
    if (figure)
        centre.y += 0.5 * radius; /* a figure's head rises above its circle */
    PmThing sample = *thing;
    sample.position = pm_sub(centre, half);
    sample.end = pm_add(centre, half);
    sample.radius = radius;
    pm_paint_thing(&(PmThingBrush){cr, &stage, NULL, palette}, &sample, 1);
}
