#include "app/common/keyboard.h"

enum { FIRST_PLACE = 10, LAST_HOME_PLACE = 46, MOST_LAYOUTS = 4, NO_LAYOUT = -1 };

/* By level and key code. A space is a key that types nothing. */
static const char american[2][53] = {
    "1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./",
    "!@#$%^&*()_+  QWERTYUIOP{}  ASDFGHJKL:\"~ |ZXCVBNM<>?",
};

struct _PmKeyboard {
    GObject parent_instance;
    int layout; /* that of the latest key */
    guint steering[PM_STEERING_PLACES];
};

G_DEFINE_FINAL_TYPE(PmKeyboard, pm_keyboard, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean is_ascii(guint keyval)
{
    return keyval >= GDK_KEY_space && keyval <= GDK_KEY_asciitilde;
}

static gboolean is_letter(guint keyval)
{
    return is_ascii(keyval) && g_ascii_isalpha(keyval);
}

static gboolean is_digit(guint keyval)
{
    return is_ascii(keyval) && g_ascii_isdigit(keyval);
}

/* These two give 0 for nothing. */
static guint american_at(guint keycode, int level)
{
    guint index = keycode - FIRST_PLACE;
    return index < sizeof american[0] && american[level][index] != ' '
               ? (guchar)american[level][index]
               : 0;
}

static guint typed_at(guint keycode, int layout, int level)
{
    g_autofree GdkKeymapKey *keys = NULL;
    g_autofree guint *keyvals = NULL;
    int count = 0;
    gdk_display_map_keycode(gdk_display_get_default(), keycode, &keys, &keyvals, &count);
    for (int i = 0; i < count; i++)
        if (keys[i].group == layout && keys[i].level == level)
            return keyvals[i];
    return 0;
}

static gboolean is_latin(int layout)
{
    for (guint keycode = PM_PLACE_A; keycode <= LAST_HOME_PLACE; keycode++)
        if (is_letter(typed_at(keycode, layout, 0)))
            return TRUE;
    return FALSE;
}

static int first_latin_layout(void)
{
    for (int layout = 0; layout < MOST_LAYOUTS; layout++)
        if (is_latin(layout))
            return layout;
    return NO_LAYOUT;
}

static gboolean has_own_key(guint keyval)
{
    g_autofree GdkKeymapKey *keys = NULL;
    int count = 0;
    gdk_display_map_keyval(gdk_display_get_default(), keyval, &keys, &count);
    for (int i = 0; i < count; i++)
        if (keys[i].level == 0)
            return TRUE;
    return FALSE;
}

static guint meant_on(int layout, guint keyval, guint keycode, GdkModifierType state)
{
    int level = (state & GDK_SHIFT_MASK) != 0;
    guint stand_in = american_at(keycode, level);
    guint shifted = typed_at(keycode, layout, 1);
    guint lower = gdk_keyval_to_lower(keyval);
    gboolean by_alt_gr = lower != gdk_keyval_to_lower(typed_at(keycode, layout, 0)) &&
                         lower != gdk_keyval_to_lower(shifted);
    if (!stand_in || by_alt_gr || is_digit(keyval))
        return keyval;
    /* Only with Ctrl or Alt: by itself, AZERTY's 6 is its minus. */
    if (is_digit(stand_in) && state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return is_digit(shifted) ? shifted : stand_in;
    if (is_latin(layout)) {
        /* Azerbaijani, for one, has Ü in place of W. */
        gboolean displaced =
            !is_ascii(keyval) && is_letter(stand_in) && !has_own_key(gdk_keyval_to_lower(stand_in));
        return displaced ? stand_in : keyval;
    }
    int latin = first_latin_layout();
    if (latin != NO_LAYOUT)
        stand_in = typed_at(keycode, latin, level);
    /* A sign stays what it is, unless it has a letter's place, as the Greek semicolon has Q's. */
    return is_letter(stand_in) || (is_ascii(stand_in) && !is_ascii(keyval)) ? stand_in : keyval;
}

static void read_steering(PmKeyboard *self)
{
    static const guint places[] = {PM_PLACE_W, PM_PLACE_A, PM_PLACE_S, PM_PLACE_D};
    gboolean changed = FALSE;
    for (guint i = 0; i < PM_STEERING_PLACES; i++) {
        guint typed = typed_at(places[i], self->layout, 0);
        guint letter = typed ? gdk_keyval_to_lower(meant_on(self->layout, typed, places[i], 0))
                             : american_at(places[i], 0);
        changed |= letter != self->steering[i];
        self->steering[i] = letter;
    }
    if (changed)
        g_signal_emit(self, changed_signal, 0);
}

/* A hook runs before any handler of the event. */
static gboolean event_came(GSignalInvocationHint *hint, guint count, const GValue *values,
                           void *data)
{
    PmKeyboard *self = data;
    GdkEvent *event = g_value_peek_pointer(&values[1]);
    GdkEventType type = gdk_event_get_event_type(event);
    gboolean is_key = type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE;
    /* Keys that are the same on all layouts belong to the first. */
    if (is_key && american_at(gdk_key_event_get_keycode(event), 0))
        self->layout = (int)gdk_key_event_get_layout(event);
    if (is_key || type == GDK_FOCUS_CHANGE)
        read_steering(self);
    return TRUE;
}

static void pm_keyboard_class_init(PmKeyboardClass *class)
{
    changed_signal = g_signal_new("changed", PM_TYPE_KEYBOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void pm_keyboard_init(PmKeyboard *self)
{
    g_autoptr(GTypeClass) surfaces = g_type_class_ref(GDK_TYPE_SURFACE);
    g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, event_came, self,
                               NULL);
    read_steering(self);
}

PmKeyboard *pm_keyboard(void)
{
    static PmKeyboard *keyboard;
    if (!keyboard)
        keyboard = g_object_new(PM_TYPE_KEYBOARD, NULL);
    return keyboard;
}

guint pm_key_meant(guint keyval, guint keycode, GdkModifierType state)
{
    return meant_on(pm_keyboard()->layout, keyval, keycode, state);
}

guint pm_steering_letter(guint number)
{
    g_return_val_if_fail(number < PM_STEERING_PLACES, 0);
    return pm_keyboard()->steering[number];
}

gboolean pm_is_steering_letter(guint keyval)
{
    for (guint i = 0; i < PM_STEERING_PLACES; i++)
        if (pm_steering_letter(i) == gdk_keyval_to_lower(keyval))
            return TRUE;
    return FALSE;
}
