#include "app/common/compat.h"

#include "app/common/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    void *widget; /* weak */
    PmAnswerFunc on_answer;
    PmFileFunc on_file;
    void *data;
    GDestroyNotify free_data;
} Reply;

static Reply *reply_new(void *widget, Reply values)
{
    Reply *reply = g_memdup2(&values, sizeof values);
    g_set_weak_pointer(&reply->widget, widget);
    return reply;
}

static void reply_free(void *data)
{
    Reply *reply = data;
    g_clear_weak_pointer(&reply->widget);
    if (reply->free_data)
        reply->free_data(reply->data);
    g_free(reply);
}

static GtkWindow *window_of(void *widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

static void answered(GObject *dialog, const char *id, Reply *reply)
{
    if (reply->widget && reply->on_answer)
        reply->on_answer(reply->widget, id, reply->data);
}

void pm_ask(void *widget, const char *heading, const char *body, const PmAnswer *answers,
            PmAnswerFunc func, void *data, GDestroyNotify free_data)
{
#if ADW_CHECK_VERSION(1, 5, 0)
    AdwAlertDialog *dialog = ADW_ALERT_DIALOG(adw_alert_dialog_new(heading, body));
    for (const PmAnswer *answer = answers; answer->id; answer++) {
        adw_alert_dialog_add_response(dialog, answer->id, answer->label);
        adw_alert_dialog_set_response_appearance(dialog, answer->id, answer->appearance);
    }
#else
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(widget), heading, body));
    for (const PmAnswer *answer = answers; answer->id; answer++) {
        adw_message_dialog_add_response(dialog, answer->id, answer->label);
        adw_message_dialog_set_response_appearance(dialog, answer->id, answer->appearance);
    }
#endif
    g_object_set(dialog, "close-response", answers->id, "default-response", answers->id, NULL);
    Reply *reply =
        reply_new(widget, (Reply){.on_answer = func, .data = data, .free_data = free_data});
    g_object_set_data_full(G_OBJECT(dialog), "reply", reply, reply_free);
    g_signal_connect(dialog, "response", G_CALLBACK(answered), reply);
    pm_name_controls(GTK_WIDGET(dialog));
#if ADW_CHECK_VERSION(1, 5, 0)
    adw_dialog_present(ADW_DIALOG(dialog), GTK_WIDGET(window_of(widget)));
#else
    gtk_window_present(GTK_WINDOW(dialog));
#endif
}

static GListStore *make_filters(const PmFileRequest *request)
{
    GListStore *filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
    if (!request->filter_name)
        return filters;
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    g_auto(GStrv) suffixes = g_strsplit(request->suffixes, " ", -1);
    gtk_file_filter_set_name(filter, request->filter_name);
    for (char **suffix = suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    g_list_store_append(filters, filter);
    if (request->choice == PM_CHOOSE_OPEN) {
        g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
        gtk_file_filter_set_name(all, _("All Files"));
        gtk_file_filter_add_pattern(all, "*");
        g_list_store_append(filters, all);
    }
    return filters;
}

static void deliver_file(Reply *reply, GFile *file)
{
    if (file && reply->widget)
        reply->on_file(reply->widget, file, reply->data);
    g_clear_object(&file);
    reply_free(reply);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void opened(GObject *dialog, GAsyncResult *result, void *reply)
{
    deliver_file(reply, gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, NULL));
}

static void saved(GObject *dialog, GAsyncResult *result, void *reply)
{
    deliver_file(reply, gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, NULL));
}

static void folder_chosen(GObject *dialog, GAsyncResult *result, void *reply)
{
    deliver_file(reply,
                 gtk_file_dialog_select_folder_finish(GTK_FILE_DIALOG(dialog), result, NULL));
}

static void show_chooser(GtkWindow *window, const PmFileRequest *request, GListModel *filters,
                         Reply *reply)
{
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
    gtk_file_dialog_set_title(dialog, request->title);
    gtk_file_dialog_set_initial_name(dialog, request->suggested_name);
    if (request->filter_name)
        gtk_file_dialog_set_filters(dialog, filters);
    if (request->choice == PM_CHOOSE_OPEN)
        gtk_file_dialog_open(dialog, window, NULL, opened, reply);
    else if (request->choice == PM_CHOOSE_SAVE)
        gtk_file_dialog_save(dialog, window, NULL, saved, reply);
    else
        gtk_file_dialog_select_folder(dialog, window, NULL, folder_chosen, reply);
}

#else

static void chooser_closed(GtkFileChooser *chooser, int response, Reply *reply)
{
    deliver_file(reply,
                 response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL);
    g_object_unref(chooser);
}

static void show_chooser(GtkWindow *window, const PmFileRequest *request, GListModel *filters,
                         Reply *reply)
{
    static const GtkFileChooserAction actions[] = {GTK_FILE_CHOOSER_ACTION_OPEN,
                                                   GTK_FILE_CHOOSER_ACTION_SAVE,
                                                   GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER};
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(request->title, window, actions[request->choice], NULL, NULL);
    for (guint i = 0; i < g_list_model_get_n_items(filters); i++) {
        g_autoptr(GtkFileFilter) filter = g_list_model_get_item(filters, i);
        gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
    }
    if (request->suggested_name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), request->suggested_name);
    g_signal_connect(chooser, "response", G_CALLBACK(chooser_closed), reply);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

#endif

void pm_choose_file(void *widget, const PmFileRequest *request, PmFileFunc func, void *data,
                    GDestroyNotify free_data)
{
    g_autoptr(GListStore) filters = make_filters(request);
    show_chooser(window_of(widget), request, G_LIST_MODEL(filters),
                 reply_new(widget, (Reply){.on_file = func, .data = data, .free_data = free_data}));
}

void pm_announce(void *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
    GtkWindow *window = window_of(widget);
    if (window)
        gtk_accessible_announce(GTK_ACCESSIBLE(window), text,
                                GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
    /* Screen readers speak a change in the description of whatever has the focus. */
    GtkWindow *window = window_of(widget);
    GtkWidget *focus = window ? gtk_window_get_focus(window) : NULL;
    if (!GTK_IS_DRAWING_AREA(focus))
        return;
    g_autofree char *both =
        g_strjoin("\n", text, g_object_get_data(G_OBJECT(focus), PM_DESCRIPTION_KEY), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, both,
                                   -1);
#endif
}

gboolean pm_is_in_dialog(GtkWidget *widget)
{
#if ADW_CHECK_VERSION(1, 5, 0)
    return gtk_widget_get_ancestor(widget, ADW_TYPE_DIALOG) != NULL;
#else
    return FALSE;
#endif
}

GObject *pm_about_new(void)
{
#if ADW_CHECK_VERSION(1, 5, 0)
    return G_OBJECT(adw_about_dialog_new());
#else
    return G_OBJECT(adw_about_window_new());
#endif
}

void pm_about_present(GObject *about, void *widget)
{
#if ADW_CHECK_VERSION(1, 5, 0)
    adw_dialog_present(ADW_DIALOG(about), widget);
#else
    gtk_window_set_transient_for(GTK_WINDOW(about), window_of(widget));
    pm_name_controls(GTK_WIDGET(about));
    gtk_window_present(GTK_WINDOW(about));
#endif
}

GtkWidget *pm_shortcut_label_new(const char *accelerator)
{
#if ADW_CHECK_VERSION(1, 8, 0)
    GtkWidget *label = adw_shortcut_label_new(accelerator);
#else
    GtkWidget *label = gtk_shortcut_label_new(accelerator);
#endif
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    return label;
}

static gboolean drop_early_motion(GtkEventController *controller, GdkEvent *event,
                                  gboolean *pressed)
{
    const GdkModifierType buttons = GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK;
    GdkEventType type = gdk_event_get_event_type(event);
    gboolean hovering =
        type == GDK_MOTION_NOTIFY && !(gdk_event_get_modifier_state(event) & buttons);
    if (hovering && gdk_event_get_time(event) == GDK_CURRENT_TIME)
        return *pressed;
    if (hovering || type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
        *pressed = type == GDK_BUTTON_PRESS;
    return GDK_EVENT_PROPAGATE;
}

void pm_guard_releases(void *window)
{
    GtkEventController *controller = gtk_event_controller_legacy_new();
    gboolean *pressed = g_new0(gboolean, 1);
    g_object_set_data_full(G_OBJECT(controller), "pressed", pressed, g_free);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect(controller, "event", G_CALLBACK(drop_early_motion), pressed);
    gtk_widget_add_controller(window, controller);
}
