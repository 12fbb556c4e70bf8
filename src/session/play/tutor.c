#include "session/play/tutor.h"

#include "game/interaction.h"
#include "geometry/distance.h"

/* From the token's centre to the thing's edge, in the token's radii. */
#define NEAR 5.0
#define NEAR_DANGER 12.0
enum {
    READING_TICKS = 3 * PM_TICKS_A_SECOND, /* after which the next may follow */
    LONGEST_TICKS = 8 * PM_TICKS_A_SECOND,
};

struct PmTutor {
    GPtrArray *known; /* of PmKind */
    GPtrArray *met;   /* of PmThingState: one of each kind that is waiting its turn */
    const PmThingState *current;
    guint shown; /* ticks for which the current one was */
    guint time;  /* of the last update */
};

PmTutor *pm_tutor_new(void)
{
    PmTutor *tutor = g_new(PmTutor, 1);
    *tutor = (PmTutor){g_ptr_array_new(), g_ptr_array_new()};
    return tutor;
}

void pm_tutor_free(PmTutor *tutor)
{
    g_ptr_array_unref(tutor->known);
    g_ptr_array_unref(tutor->met);
    g_free(tutor);
}

void pm_tutor_begin(PmTutor *tutor)
{
    g_ptr_array_set_size(tutor->met, 0);
    *tutor = (PmTutor){tutor->known, tutor->met};
}

static gboolean is_of_kind(const void *state, const void *kind)
{
    return ((const PmThingState *)state)->thing->kind == kind;
}

static gboolean is_known(const PmTutor *tutor, const PmKind *kind)
{
    return g_ptr_array_find(tutor->known, kind, NULL);
}

static void learn(PmTutor *tutor, const PmKind *kind)
{
    guint place = 0;
    if (g_ptr_array_find_with_equal_func(tutor->met, kind, is_of_kind, &place))
        g_ptr_array_remove_index(tutor->met, place);
    if (!is_known(tutor, kind))
        g_ptr_array_add(tutor->known, (void *)kind);
}

void pm_tutor_skip(PmTutor *tutor, const PmThingState *state)
{
    learn(tutor, state->thing->kind);
    if (tutor->current && is_of_kind(tutor->current, state->thing->kind))
        tutor->current = NULL;
}

/* "This door is locked" would no longer be true. */
static gboolean is_over(const PmThingState *state)
{
    return state->thing->kind->role == PM_ROLE_DOOR && state->open;
}

static gboolean is_near(const PmGame *game, const PmThingState *state)
{
    const PmThing *thing = state->thing;
    PmVec place = pm_thing_ends_from(state, game->position).a;
    double size = 0;
    if (thing->kind->form == PM_FORM_LINE) {
        place = pm_nearest_on_segment(game->position, (PmSegment){place, thing->end}).point;
        size = game->maze->wall_width / 2;
    } else if (thing->kind->form == PM_FORM_DISC) {
        size = thing->radius;
    }
    double radius = game->maze->token_radius;
    double gap = pm_distance(game->position, place) - size;
    if (gap > (thing->kind->setback ? NEAR_DANGER : NEAR) * radius)
        return FALSE;
    /* The look stops short of it, or a line would hide itself. */
    PmVec way = pm_unit(pm_sub(place, game->position));
    return gap <= radius ||
           pm_game_can_see(game, game->position, pm_advance(game->position, way, gap - radius / 2));
}

static void look_round(PmTutor *tutor, const PmGame *game)
{
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        const PmKind *kind = state->thing->kind;
        if (kind->explanation && !is_known(tutor, kind) && !is_over(state) &&
            !g_ptr_array_find_with_equal_func(tutor->met, kind, is_of_kind, NULL) &&
            is_near(game, state))
            g_ptr_array_add(tutor->met, (void *)state);
    }
    for (guint i = tutor->met->len; i-- > 0;)
        if (is_over(tutor->met->pdata[i]))
            g_ptr_array_remove_index(tutor->met, i);
}

/* A danger can't wait its turn, nor can what the action button would use this moment. */
static const PmThingState *most_pressing(const PmTutor *tutor, const PmGame *game)
{
    const PmThingState *target = tutor->met->len > 0 ? pm_game_target(game) : NULL;
    const PmThingState *chosen = NULL;
    for (guint i = 0; i < tutor->met->len; i++) {
        const PmThingState *state = tutor->met->pdata[i];
        if (state->thing->kind->setback)
            return state;
        if (!chosen || (target && is_of_kind(target, state->thing->kind)))
            chosen = state;
    }
    return chosen;
}

const PmThingState *pm_tutor_update(PmTutor *tutor, const PmGame *game, gboolean busy)
{
    tutor->shown += busy ? 0 : game->ticks - tutor->time;
    tutor->time = game->ticks;
    if (tutor->current && tutor->shown >= READING_TICKS)
        learn(tutor, tutor->current->thing->kind);
    if (tutor->current && (tutor->shown >= LONGEST_TICKS || is_over(tutor->current)))
        tutor->current = NULL;
    look_round(tutor, game);
    const PmThingState *next = most_pressing(tutor, game);
    if (next && next != tutor->current) {
        tutor->current = next;
        tutor->shown = 0;
    }
    return tutor->current;
}
