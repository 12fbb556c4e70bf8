#include "app/common/held-keys.h"

#include "app/common/keyboard.h"

/* Letters go by their place on the keyboard, which neither Shift nor the layout changes. */
static const struct {
    guint keyval, keycode;
    PmVec direction;
} steering_keys[] = {
    {GDK_KEY_Up, 0, {0, -1}},     {GDK_KEY_Left, 0, {-1, 0}},    {GDK_KEY_Down, 0, {0, 1}},
    {GDK_KEY_Right, 0, {1, 0}},   {GDK_KEY_KP_Up, 0, {0, -1}},   {GDK_KEY_KP_Left, 0, {-1, 0}},
    {GDK_KEY_KP_Down, 0, {0, 1}}, {GDK_KEY_KP_Right, 0, {1, 0}}, {0, PM_PLACE_W, {0, -1}},
    {0, PM_PLACE_A, {-1, 0}},     {0, PM_PLACE_S, {0, 1}},       {0, PM_PLACE_D, {1, 0}},
};

static guint key_bit(guint keyval, guint keycode)
{
    for (guint i = 0; i < G_N_ELEMENTS(steering_keys); i++)
        if (steering_keys[i].keycode ? steering_keys[i].keycode == keycode
                                     : steering_keys[i].keyval == keyval)
            return 1U << i;
    return 0;
}

static PmVec direction_of(guint bits)
{
    PmVec sum = {0, 0};
    for (guint i = 0; i < G_N_ELEMENTS(steering_keys); i++)
        if (bits & 1U << i)
            sum = pm_add(sum, steering_keys[i].direction);
    return pm_box_clamp(pm_box_around(pm_vec(0, 0), 1), sum);
}

PmVec pm_key_direction(guint keyval, guint keycode)
{
    return direction_of(key_bit(keyval, keycode));
}

gboolean pm_held_keys_press(PmHeldKeys *keys, guint keyval, guint keycode)
{
    guint bit = key_bit(keyval, keycode) & ~keys->held;
    keys->held |= bit;
    keys->tapped |= bit;
    return bit != 0;
}

void pm_held_keys_release(PmHeldKeys *keys, guint keyval, guint keycode)
{
    keys->held &= ~key_bit(keyval, keycode);
}

PmVec pm_held_keys_take(PmHeldKeys *keys)
{
    guint bits = keys->held | keys->tapped;
    keys->tapped = 0;
    return direction_of(bits);
}
