#include "session/play/pilot.h"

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
    pilot->keys[i].read = pilot->stepping;
    if (pilot->stepping)
        pm_stepper_press(&pilot->stepper, direction);
}

void pm_pilot_release(PmPilot *pilot, guint key)
{
    guint i = find_key(pilot, key);
    if (i < pilot->key_count)
        pilot->keys[i].down = FALSE;
    drop_spent_keys(pilot);
}

void pm_pilot_point(PmPilot *pilot, PmVec place, double scale)
{
    /* Rounded to a fraction of a pixel, since short numbers make short replays. */
    double fineness = pow(10, fmax(0, ceil(log10(scale))));
    pilot->place =
        pm_vec(round(place.x * fineness) / fineness, round(place.y * fineness) / fineness);
    pilot->pointing = TRUE;
    pilot->errand.active = FALSE;
}

void pm_pilot_stop_pointing(PmPilot *pilot)
{
    pilot->pointing = FALSE;
}

void pm_pilot_send(PmPilot *pilot, PmErrand errand)
{
    pilot->errand = errand;
    pilot->pointing = FALSE;
}

void pm_pilot_act(PmPilot *pilot)
{
    pilot->action_due = TRUE;
}

void pm_pilot_let_go(PmPilot *pilot)
{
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
           pm_stepper_is_busy(&pilot->stepper) || (!pilot->stepping && pilot->key_count > 0);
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

static PmInput read_steering(PmPilot *pilot, const PmGame *game)
{
    PmVec direction = read_keys(pilot);
    if (pm_stepper_is_busy(&pilot->stepper))
        return pm_stepper_next(&pilot->stepper, game);
    if (!pilot->stepping && !pm_vec_is_zero(direction))
        return (PmInput){PM_STEER_DIRECTION, direction};
    if (pilot->pointing)
        return (PmInput){PM_STEER_TOWARDS, pilot->place};
    if (pilot->errand.active)
        return pm_errand_next(&pilot->errand, game);
    return (PmInput){PM_STEER_NONE};
}

PmInput pm_pilot_read(PmPilot *pilot, const PmGame *game)
{
    PmInput input = read_steering(pilot, game);
    pilot->action_due |= input.button;
    /* The game acts when the button goes down, so two presses need a tick between them. */
    input.button = pilot->action_due && !pilot->acted;
    pilot->acted = input.button;
    pilot->action_due &= !input.button;
    return input;
}
