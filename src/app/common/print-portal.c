#include "app/common/print-portal.h"

/* Shared with the bus's thread, which alone writes `question` and `error`. */
typedef struct {
    GWeakRef operation;
    PmPrintFailed failed;
    guint32 question; /* the serial of the operation's PreparePrint */
    GError *error;
} Watch;

static void watch_clear(void *data)
{
    Watch *watch = data;
    g_weak_ref_clear(&watch->operation);
    g_clear_error(&watch->error);
}

static void watch_release(void *watch)
{
    g_atomic_rc_box_release_full(watch, watch_clear);
}

static gboolean tell(void *data)
{
    Watch *watch = data;
    g_autoptr(GtkPrintOperation) operation = g_weak_ref_get(&watch->operation);
    g_dbus_error_strip_remote_error(watch->error);
    if (operation)
        watch->failed(operation, watch->error);
    return G_SOURCE_REMOVE;
}

static GDBusMessage *overhear(GDBusConnection *bus, GDBusMessage *message, gboolean incoming,
                              void *data)
{
    Watch *watch = data;
    if (!watch->question) {
        if (!incoming && g_strcmp0(g_dbus_message_get_member(message), "PreparePrint") == 0)
            watch->question = g_dbus_message_get_serial(message);
    } else if (incoming && g_dbus_message_get_reply_serial(message) == watch->question &&
               !watch->error && g_dbus_message_to_gerror(message, &watch->error)) {
        g_idle_add_full(G_PRIORITY_HIGH, tell, g_atomic_rc_box_acquire(watch), watch_release);
    }
    return message;
}

typedef struct {
    GDBusConnection *bus;
    guint id;
} Filter;

static void filter_remove(void *data)
{
    Filter *filter = data;
    g_dbus_connection_remove_filter(filter->bus, filter->id);
    g_object_unref(filter->bus);
    g_free(filter);
}

void pm_print_portal_watch(GtkPrintOperation *operation, PmPrintFailed failed)
{
    GDBusConnection *bus = g_application_get_dbus_connection(g_application_get_default());
    if (!bus)
        return;
    Watch *watch = g_atomic_rc_box_new0(Watch);
    g_weak_ref_init(&watch->operation, operation);
    watch->failed = failed;
    Filter *filter = g_new(Filter, 1);
    *filter = (Filter){g_object_ref(bus),
                       g_dbus_connection_add_filter(bus, overhear, watch, watch_release)};
    g_object_set_data_full(G_OBJECT(operation), "portal-filter", filter, filter_remove);
}
