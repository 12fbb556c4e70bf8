#include "session/play/gamepad.h"

/* Beyond the codes of a keyboard's keys. */
enum { FIRST_KEY = 0x10000 };
/* A worn stick rests well off its centre. */
#define DEAD_ZONE 0.35
/* Few enough that a trembling thumb makes no long replay. */
enum { STICK_DIRECTIONS = 32 };

static guint racer_of(PmPlay *play, guint pad)
{
    return pad % pm_play_count_racers(play);
}

const char *pm_gamepad_press(PmPlay *play, guint pad, PmButton button)
{
    static const PmVec directions[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    PmPlayState state = pm_play_get_state(play);
    gboolean confirming = button == PM_BUTTON_SOUTH || button == PM_BUTTON_START;
    if (state == PM_PLAY_WON && confirming)
        return "play.go-on";
    if (state == PM_PLAY_WON)
        return button == PM_BUTTON_EAST || button == PM_BUTTON_SELECT ? "play.restart" : NULL;
    if (button <= PM_BUTTON_RIGHT) {
        pm_play_press(play, racer_of(play, pad), FIRST_KEY + button, directions[button]);
        return NULL;
    }
    if (confirming && state == PM_PLAY_READY)
        return "play.start";
    if (button == PM_BUTTON_START || (confirming && state == PM_PLAY_PAUSED))
        return "play.pause";
    if (button == PM_BUTTON_SOUTH || button == PM_BUTTON_EAST) {
        pm_play_act(play, racer_of(play, pad));
        return NULL;
    }
    return button == PM_BUTTON_WEST    ? "play.hint"
           : button == PM_BUTTON_NORTH ? "play.first-person"
                                       : "play.restart";
}

void pm_gamepad_release(PmPlay *play, guint pad, PmButton button)
{
    pm_pilot_release(pm_play_get_pilot(play, racer_of(play, pad)), FIRST_KEY + button);
}

void pm_gamepad_lean(PmPlay *play, guint pad, PmVec stick)
{
    double step = 2 * G_PI / STICK_DIRECTIONS;
    double angle = round(pm_angle(stick) / step) * step;
    double reach = pm_length(stick) < DEAD_ZONE ? 0 : fmin(1, pm_length(stick));
    pm_pilot_lean(pm_play_get_pilot(play, racer_of(play, pad)),
                  pm_vec(reach * cos(angle), reach * sin(angle)));
    if (reach > 0)
        pm_play_steer(play);
}
