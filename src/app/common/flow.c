#include "app/common/flow.h"

void *pm_flow_keep(GtkWidget *window, const void *flow, gsize size)
{
    void *kept = g_memdup2(flow, size);
    g_autofree char *key = g_strdup_printf("pm-flow-%p", kept);
    g_object_set_data_full(G_OBJECT(window), key, kept, g_free);
    return kept;
}

void pm_flow_connect(GtkWidget *window, void *instance, const char *signal, GCallback func,
                     void *flow)
{
    GClosure *closure = g_cclosure_new_swap(func, flow, NULL);
    g_object_watch_closure(G_OBJECT(window), closure);
    g_signal_connect_closure(instance, signal, closure, FALSE);
}

void pm_flow_add_actions(GtkWidget *window, void *object, const PmFlowAction *actions)
{
    for (; actions->name; actions++) {
        const char *type = actions->parameter_type;
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(actions->name, type ? G_VARIANT_TYPE(type) : NULL);
        g_signal_connect_swapped(action, "activate", actions->func, object);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
}
