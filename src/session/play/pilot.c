#include "session/play/pilot.h"

#include "game/contacts.h"

/* In radians a tick. Turning starts slowly, so that a tap aims finely. */
#define TURN (3.2 / PM_TICKS_A_SECOND)
#define TURN_UP_TICKS 12.0
/* How much of the way to a new direction the view swings in a tick, under the pointer. */
#define SWING 0.03
/* A stick that is pushed to turn always leans a little forwards or back. */
#define LEAST_PUSH 0.3
/* In the token's radii. */
#define OUTLOOK 30.0
enum { OUTLOOKS = 24, HEADING_FINENESS = 1000 };

static gboolean is_stepping(const PmPilot *pilot)
{
    return pilot->stepping && !pilot->first_person;
}

/* Short numbers make short replays. */
static PmVec rounded(PmVec vector, double least_fineness)
{
    double fineness = pow(10, fmax(0, ceil(log10(least_fineness))));
    return pm_vec(round(vector.x * fineness) / fineness, round(vector.y * fineness) / fineness);
}

static guint find_key(const PmPilot *pilot, guint key)
{
    guint i = 0;
    while (i < pilot->key_count && pilot->keys[i].key != key)
        i++;
    return i;
}

static void drop_spent_keys(PmPilot *pilot)
{
    guint kept = 0;
    for (guint i = 0; i < pilot->key_count; i++)
        if (pilot->keys[i].down || !pilot->keys[i].read)
            pilot->keys[kept++] = pilot->keys[i];
    pilot->key_count = kept;
}

void pm_pilot_press(PmPilot *pilot, guint key, PmVec direction)
{
    guint i = find_key(pilot, key);
    if (i == PM_MOST_HELD_KEYS || (i < pilot->key_count && pilot->keys[i].down))
        return;
    pilot->errand.active = FALSE;
    pilot->key_count = MAX(pilot->key_count, i + 1);
    pilot->keys[i].key = key;
    pilot->keys[i].direction = direction;
    pilot->keys[i].down = TRUE;
    pilot->keys[i].read = is_stepping(pilot);
    if (is_stepping(pilot))
        pm_stepper_press(&pilot->stepper, direction);
}

void pm_pilot_release(PmPilot *pilot, guint key)
{
    guint i = find_key(pilot, key);
    if (i < pilot->key_count)
        pilot->keys[i].down = FALSE;
    drop_spent_keys(pilot);
}

void pm_pilot_lean(PmPilot *pilot, PmVec stick)
{
    pilot->stick = stick;
    pilot->errand.active &= pm_vec_is_zero(stick);
}

void pm_pilot_look_round(PmPilot *pilot, const PmGame *game)
{
    double radius = game->maze->token_radius;
    double farthest = 0;
    pilot->heading = pm_angle(game->facing);
    for (guint i = 0; i < OUTLOOKS && !game->started; i++) {
        double angle = 2 * G_PI * i / OUTLOOKS;
        PmVec look = pm_scale(pm_vec(cos(angle), sin(angle)), OUTLOOK * radius);
        PmImpact impact = pm_game_sweep_barriers(game, game->position, look, 0.9 * radius);
        double reach = impact.hit ? impact.time : 1;
        /* Along a corridor rather than slantwise across it, where there is little in it. */
        reach *= i % (OUTLOOKS / 4) == 0 ? 1.3 : 1;
        if (reach > farthest) {
            farthest = reach;
            pilot->heading = angle;
        }
    }
    pilot->previous_heading = pilot->heading;
}

void pm_pilot_point(PmPilot *pilot, PmVec place, double scale)
{
    pilot->place = rounded(place, scale);
    pilot->pointing = TRUE;
    pilot->errand.active = FALSE;
}

void pm_pilot_stop_pointing(PmPilot *pilot)
{
    pilot->pointing = FALSE;
}

void pm_pilot_send(PmPilot *pilot, PmErrand errand, double scale)
{
    pilot->errand = errand;
    if (!errand.thing)
        pilot->errand.place = rounded(errand.place, scale);
    pilot->pointing = FALSE;
}

void pm_pilot_act(PmPilot *pilot)
{
    pilot->action_due = TRUE;
}

void pm_pilot_let_go(PmPilot *pilot)
{
    pilot->stick = pm_vec(0, 0);
    pilot->key_count = pilot->stepper.count = 0;
    pilot->errand.active = pilot->pointing = pilot->action_due = FALSE;
}

void pm_pilot_reset(PmPilot *pilot)
{
    pilot->stepper = (PmStepper){0};
    pilot->errand.active = pilot->pointing = pilot->action_due = pilot->acted = FALSE;
    for (guint i = 0; i < pilot->key_count; i++)
        pilot->keys[i].read = TRUE;
    drop_spent_keys(pilot);
}

gboolean pm_pilot_is_busy(const PmPilot *pilot)
{
    return pilot->action_due || pilot->errand.active || pilot->pointing ||
           pm_stepper_is_busy(&pilot->stepper) || (!is_stepping(pilot) && pilot->key_count > 0) ||
           !pm_vec_is_zero(pilot->stick) || pilot->heading != pilot->previous_heading;
}

/* -1, 0 or 1 on each axis. */
static PmVec read_keys(PmPilot *pilot)
{
    PmVec sum = {0, 0};
    for (guint i = 0; i < pilot->key_count; i++) {
        sum = pm_add(sum, pilot->keys[i].direction);
        pilot->keys[i].read = TRUE;
    }
    drop_spent_keys(pilot);
    return pm_box_clamp(pm_box_around(pm_vec(0, 0), 1), sum);
}

static PmInput along_heading(const PmPilot *pilot, double sign)
{
    PmVec ahead = pm_vec(cos(pilot->heading), sin(pilot->heading));
    return (PmInput){PM_STEER_DIRECTION, rounded(pm_scale(ahead, sign), HEADING_FINENESS)};
}

static PmInput turn_and_walk(PmPilot *pilot, PmVec push)
{
    pilot->turned = push.x == 0 ? 0 : pilot->turned + 1;
    pilot->heading += push.x * TURN * fmin(1, pilot->turned / TURN_UP_TICKS);
    return fabs(push.y) < LEAST_PUSH ? (PmInput){0} : along_heading(pilot, push.y < 0 ? 1 : -1);
}

static PmInput read_steering(PmPilot *pilot, const PmGame *game)
{
    PmVec keys = read_keys(pilot);
    if (pm_stepper_is_busy(&pilot->stepper))
        return pm_stepper_next(&pilot->stepper, game);
    PmVec push = is_stepping(pilot) || pm_vec_is_zero(keys) ? pilot->stick : keys;
    if (!pm_vec_is_zero(push) && pilot->first_person)
        return turn_and_walk(pilot, push);
    pilot->turned = 0;
    if (!pm_vec_is_zero(push))
        return (PmInput){PM_STEER_DIRECTION, pm_vec_equal(push, keys)
                                                 ? keys
                                                 : rounded(pm_unit(push), HEADING_FINENESS)};
    if (pilot->pointing)
        return (PmInput){PM_STEER_TOWARDS, pilot->place};
    if (pilot->errand.active)
        return pm_errand_next(&pilot->errand, game);
    return (PmInput){PM_STEER_NONE};
}

PmInput pm_pilot_read(PmPilot *pilot, const PmGame *game)
{
    pilot->previous_heading = pilot->heading;
    PmInput input = read_steering(pilot, game);
    if (pilot->first_person && input.steering == PM_STEER_TOWARDS)
        pilot->heading += SWING * remainder(pm_angle(game->facing) - pilot->heading, 2 * G_PI);
    /* The game reaches the way that the token last walked, and the player means the way they look.
     */
    if (pilot->first_person && pilot->action_due && input.steering == PM_STEER_NONE)
        input = along_heading(pilot, 1);
    pilot->action_due |= input.button;
    /* The game acts when the button goes down, so two presses need a tick between them. */
    input.button = pilot->action_due && !pilot->acted;
    pilot->acted = input.button;
    pilot->action_due &= !input.button;
    return input;
}
