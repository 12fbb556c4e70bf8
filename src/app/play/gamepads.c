#include "app/play/gamepads.h"

#include "app/play/play-keys.h"
#include "session/play/gamepad.h"

#include <libmanette.h>
#include <linux/input-event-codes.h>

struct PmGamepads {
    PmPlay *play;
    GtkWidget *view;
    ManetteMonitor *monitor;
    GPtrArray *pads; /* of Pad, in the order in which they were found */
    guint starting;
};

typedef struct {
    PmGamepads *owner;
    ManetteDevice *device;
    PmVec stick;
} Pad;

static void pad_free(void *data)
{
    Pad *pad = data;
    g_signal_handlers_disconnect_by_data(pad->device, pad);
    g_object_unref(pad->device);
    g_free(pad);
}

static guint number_of(const Pad *pad)
{
    guint number = 0;
    g_ptr_array_find(pad->owner->pads, pad, &number);
    return number;
}

/* Unlike keys, a gamepad's events come whichever window has the focus. */
static gboolean is_heeded(const Pad *pad)
{
    GtkWidget *view = pad->owner->view;
    return gtk_widget_get_mapped(view) && pm_is_in_front(GTK_WINDOW(gtk_widget_get_root(view)));
}

static void set_button(Pad *pad, PmButton button, gboolean down)
{
    PmPlay *play = pad->owner->play;
    if (!down) {
        pm_gamepad_release(play, number_of(pad), button);
        return;
    }
    const char *action = is_heeded(pad) ? pm_gamepad_press(play, number_of(pad), button) : NULL;
    if (action)
        gtk_widget_activate_action(pad->owner->view, action, NULL);
}

static void button_moved(Pad *pad, const ManetteEvent *event)
{
    static const guint16 codes[] = {
        [PM_BUTTON_UP] = BTN_DPAD_UP,     [PM_BUTTON_DOWN] = BTN_DPAD_DOWN,
        [PM_BUTTON_LEFT] = BTN_DPAD_LEFT, [PM_BUTTON_RIGHT] = BTN_DPAD_RIGHT,
        [PM_BUTTON_SOUTH] = BTN_SOUTH,    [PM_BUTTON_EAST] = BTN_EAST,
        [PM_BUTTON_WEST] = BTN_WEST,      [PM_BUTTON_NORTH] = BTN_NORTH,
        [PM_BUTTON_START] = BTN_START,    [PM_BUTTON_SELECT] = BTN_SELECT,
    };
    guint16 code = 0;
    if (!manette_event_get_button(event, &code))
        return;
    for (guint button = 0; button < G_N_ELEMENTS(codes); button++)
        if (codes[button] == code)
            set_button(pad, button,
                       manette_event_get_event_type(event) == MANETTE_EVENT_BUTTON_PRESS);
}

/* A gamepad that libmanette has no mapping for gives its cross as a hat. */
static void hat_moved(Pad *pad, const ManetteEvent *event)
{
    guint16 axis = 0;
    gint8 value = 0;
    if (!manette_event_get_hat(event, &axis, &value) || (axis != ABS_HAT0X && axis != ABS_HAT0Y))
        return;
    set_button(pad, axis == ABS_HAT0X ? PM_BUTTON_LEFT : PM_BUTTON_UP, value < 0);
    set_button(pad, axis == ABS_HAT0X ? PM_BUTTON_RIGHT : PM_BUTTON_DOWN, value > 0);
}

static void stick_moved(Pad *pad, const ManetteEvent *event)
{
    guint16 axis = 0;
    double value = 0;
    if (!manette_event_get_absolute(event, &axis, &value) || (axis != ABS_X && axis != ABS_Y))
        return;
    *(axis == ABS_X ? &pad->stick.x : &pad->stick.y) = value;
    if (is_heeded(pad))
        pm_gamepad_lean(pad->owner->play, number_of(pad), pad->stick);
}

static void unplugged(Pad *pad)
{
    PmPlay *play = pad->owner->play;
    pm_play_let_go(play);
    pm_play_set_paused(play, TRUE);
    g_ptr_array_remove(pad->owner->pads, pad);
}

static void plugged_in(PmGamepads *self, ManetteDevice *device)
{
    Pad *pad = g_new(Pad, 1);
    *pad = (Pad){self, g_object_ref(device)};
    g_ptr_array_add(self->pads, pad);
    g_signal_connect_swapped(device, "button-press-event", G_CALLBACK(button_moved), pad);
    g_signal_connect_swapped(device, "button-release-event", G_CALLBACK(button_moved), pad);
    g_signal_connect_swapped(device, "hat-axis-event", G_CALLBACK(hat_moved), pad);
    g_signal_connect_swapped(device, "absolute-axis-event", G_CALLBACK(stick_moved), pad);
    g_signal_connect_swapped(device, "disconnected", G_CALLBACK(unplugged), pad);
}

static gboolean start(void *data)
{
    PmGamepads *self = data;
    self->starting = 0;
    self->monitor = manette_monitor_new();
    g_signal_connect_swapped(self->monitor, "device-connected", G_CALLBACK(plugged_in), self);
    g_autoptr(ManetteMonitorIter) devices = manette_monitor_iterate(self->monitor);
    for (ManetteDevice *device = NULL; manette_monitor_iter_next(devices, &device);)
        plugged_in(self, device);
    return G_SOURCE_REMOVE;
}

PmGamepads *pm_gamepads_new(PmPlay *play, GtkWidget *view)
{
    PmGamepads *self = g_new(PmGamepads, 1);
    *self = (PmGamepads){play, view, .pads = g_ptr_array_new_with_free_func(pad_free)};
    /* After the first frame, which should not wait for the list of mappings to be read. */
    self->starting = g_idle_add_full(G_PRIORITY_LOW, start, self, NULL);
    return self;
}

void pm_gamepads_free(PmGamepads *self)
{
    g_clear_handle_id(&self->starting, g_source_remove);
    g_ptr_array_unref(self->pads);
    if (self->monitor)
        g_signal_handlers_disconnect_by_data(self->monitor, self);
    g_clear_object(&self->monitor);
    g_free(self);
}
