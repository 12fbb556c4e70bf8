#include "app/common/shortcut-retry.h"

#include "app/common/keyboard.h"

typedef struct {
    GtkWidget *widget;
    GtkShortcut *shortcut;
} Match;

typedef struct {
    GtkWidget *top; /* a window or a popover */
    guint keyval;
    GdkModifierType modifiers;
    GArray *matches; /* in the order in which GTK would try them */
} Search;

static void match_clear(void *data)
{
    Match *match = data;
    g_object_unref(match->widget);
    g_object_unref(match->shortcut);
}

static gboolean is_pressed(const Search *search, GtkShortcutTrigger *trigger)
{
    guint key = gdk_keyval_to_lower(search->keyval);
    if (GTK_IS_MNEMONIC_TRIGGER(trigger))
        return gtk_mnemonic_trigger_get_keyval(GTK_MNEMONIC_TRIGGER(trigger)) == key &&
               (search->modifiers == GDK_ALT_MASK ||
                (!search->modifiers && GTK_IS_POPOVER_MENU(search->top)));
    if (!GTK_IS_KEYVAL_TRIGGER(trigger) ||
        gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)) != key)
        return FALSE;
    GdkModifierType wanted = gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger));
    gboolean is_sign = key == gdk_keyval_to_upper(key); /* which Shift may have made */
    return search->modifiers == wanted ||
           (is_sign && search->modifiers == (wanted | GDK_SHIFT_MASK));
}

static gboolean triggers(const Search *search, GtkShortcutTrigger *trigger)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, trigger);
    for (guint i = 0; i < pending->len; i++) {
        void *next = pending->pdata[i];
        if (GTK_IS_ALTERNATIVE_TRIGGER(next)) {
            g_ptr_array_add(pending, gtk_alternative_trigger_get_first(next));
            g_ptr_array_add(pending, gtk_alternative_trigger_get_second(next));
        } else if (is_pressed(search, next)) {
            return TRUE;
        }
    }
    return FALSE;
}

/* These list the managed shortcuts of all the widgets within, but not whose they are. */
static gboolean is_manager(GtkEventController *controller)
{
    const char *name = gtk_event_controller_get_name(controller);
    return name && g_str_has_prefix(name, "gtk-shortcut-manager");
}

static void search_widget(Search *search, GtkWidget *widget, gboolean local,
                          GtkPropagationPhase phase)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (!GTK_IS_SHORTCUT_CONTROLLER(controller) || is_manager(controller) ||
            gtk_event_controller_get_propagation_phase(controller) != phase ||
            local != (gtk_shortcut_controller_get_scope(GTK_SHORTCUT_CONTROLLER(controller)) ==
                      GTK_SHORTCUT_SCOPE_LOCAL))
            continue;
        for (guint j = 0; j < g_list_model_get_n_items(G_LIST_MODEL(controller)); j++) {
            g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(G_LIST_MODEL(controller), j);
            if (triggers(search, gtk_shortcut_get_trigger(shortcut)))
                g_array_append_vals(search->matches,
                                    &(Match){g_object_ref(widget), g_object_ref(shortcut)}, 1);
        }
    }
}

/* The shortcuts that work wherever the focus is. */
static void search_within(Search *search, GtkPropagationPhase phase)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, search->top);
    for (guint i = 0; i < pending->len; i++) {
        search_widget(search, pending->pdata[i], FALSE, phase);
        for (GtkWidget *child = gtk_widget_get_first_child(pending->pdata[i]); child;
             child = gtk_widget_get_next_sibling(child))
            if (gtk_widget_get_mapped(child) && !GTK_IS_NATIVE(child))
                g_ptr_array_add(pending, child);
    }
}

static void search_from_focus(Search *search, GtkPropagationPhase phase)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(search->top));
    for (GtkWidget *widget = focus; widget && gtk_widget_is_ancestor(widget, search->top);
         widget = gtk_widget_get_parent(widget))
        search_widget(search, widget, TRUE, phase);
    search_widget(search, search->top, TRUE, phase);
}

static gboolean activate(const Match *match)
{
    return gtk_widget_is_sensitive(match->widget) && gtk_widget_get_mapped(match->widget) &&
           gtk_shortcut_action_activate(gtk_shortcut_get_action(match->shortcut),
                                        GTK_SHORTCUT_ACTION_EXCLUSIVE, match->widget,
                                        gtk_shortcut_get_arguments(match->shortcut));
}

static gboolean key_left_over(GtkWidget *top, guint keyval, guint keycode, GdkModifierType state)
{
    guint meant = pm_key_meant(keyval, keycode, state);
    if (meant == keyval)
        return GDK_EVENT_PROPAGATE;
    g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(Match));
    g_array_set_clear_func(matches, match_clear);
    Search search = {top, meant, state & gtk_accelerator_get_default_mod_mask(), matches};
    search_within(&search, GTK_PHASE_CAPTURE);
    search_from_focus(&search, GTK_PHASE_CAPTURE);
    search_from_focus(&search, GTK_PHASE_BUBBLE);
    search_within(&search, GTK_PHASE_BUBBLE);
    for (guint i = 0; i < matches->len; i++)
        if (activate(&g_array_index(matches, Match, i)))
            return GDK_EVENT_STOP;
    return GDK_EVENT_PROPAGATE;
}

static void watch(GtkWidget *top)
{
    static const char mark[] = "pm-shortcut-retry";
    if (g_object_get_data(G_OBJECT(top), mark))
        return;
    GtkEventController *controller = gtk_event_controller_key_new();
    g_signal_connect_swapped(controller, "key-pressed", G_CALLBACK(key_left_over), top);
    gtk_widget_add_controller(top, controller);
    g_object_set_data(G_OBJECT(top), mark, controller);
}

static gboolean realized(GSignalInvocationHint *hint, guint count, const GValue *values, void *data)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    if (GTK_IS_WINDOW(widget) || GTK_IS_POPOVER(widget))
        watch(widget);
    return TRUE;
}

void pm_retry_shortcuts(void)
{
    g_autoptr(GTypeClass) widgets = g_type_class_ref(GTK_TYPE_WIDGET);
    pm_keyboard(); /* It follows the layout from now on. */
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, realized, NULL,
                               NULL);
}
