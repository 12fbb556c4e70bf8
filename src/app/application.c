#include "app/application.h"

#include "app/common/shortcut-retry.h"
#include "app/common/widgets.h"
#include "app/window.h"
#include "session/jobs.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _PmApplication {
    AdwApplication parent_instance;
    PmWindow *window; /* weak */
};

G_DEFINE_FINAL_TYPE(PmApplication, pm_application, ADW_TYPE_APPLICATION)

static const struct {
    const char *action;
    const char *keys[4];
} shortcuts[] = {
    {"app.quit", {"<Control>q", "<Control>w"}},
    {"win.help", {"F1"}},
    {"win.shortcuts", {"<Control>question"}},
    {"win.new", {"<Control>n"}},
    {"win.print", {"<Control>p"}},
    {"win.paste-maze", {"<Control><Shift>v"}},
    {"win.generate", {"<Control><Shift>n"}},
    {"win.random-run", {"<Control>r"}},
    {"win.preferences", {"<Control>comma"}},
    {"win.open-shown", {"<Control>o"}},
    {"win.save-shown", {"<Control>s"}},
    {"win.save-shown-as", {"<Control><Shift>s"}},
    {"win.find", {"<Control>f"}},
    {"win.try", {"F5"}},
    {"win.sidebar", {"F9"}},
    {"win.view::journey", {"<Control>j"}},
    {"win.view::play", {"<Control>1"}},
    {"win.view::edit", {"<Control>2"}},
    {"win.view::lab", {"<Control>3"}},
    {"win.fullscreen", {"F11"}},
    {"win.level::easy", {"<Alt>1"}},
    {"win.level::moderate", {"<Alt>2"}},
    {"win.level::hard", {"<Alt>3"}},
    {"win.zoom-in", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {"win.zoom-out", {"<Control>minus", "<Control>KP_Subtract"}},
    {"win.zoom-fit", {"<Control>0", "<Control>KP_0"}},
};

/* Returns whether the window is new. */
static gboolean present_window(PmApplication *self)
{
    gboolean is_new = self->window == NULL;
    if (is_new) {
        g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "pentamaze", NULL);
        g_autoptr(PmLibrary) library = pm_library_new(folder);
        g_set_weak_pointer(&self->window, pm_window_new(GTK_APPLICATION(self), library));
    }
    gtk_window_present(GTK_WINDOW(self->window));
    return is_new;
}

static void pm_application_activate(GApplication *app)
{
    if (!present_window(PM_APPLICATION(app)))
        return;
    pm_opener_resume(pm_window_get_opener(PM_APPLICATION(app)->window));
    pm_window_restore_view(PM_APPLICATION(app)->window);
}

static void pm_application_open(GApplication *app, GFile **files, int count, const char *hint)
{
    present_window(PM_APPLICATION(app));
    pm_opener_open_files(pm_window_get_opener(PM_APPLICATION(app)->window), files, (guint)count);
}

static void quit(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmApplication *self = data;
    /* gtk_window_close() would close only a dialog that is shown inside the window. */
    if (self->window)
        GTK_WINDOW_GET_CLASS(self->window)->close_request(GTK_WINDOW(self->window));
}

/* The launcher's actions. */
static void random_maze(GSimpleAction *action, GVariant *parameter, void *self)
{
    present_window(self);
    pm_window_race_on_arrival(PM_APPLICATION(self)->window);
}

static void collision_lab(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_application_activate(self);
    g_action_group_activate_action(G_ACTION_GROUP(PM_APPLICATION(self)->window), "view",
                                   g_variant_new_string("lab"));
}

/* Launchers that don't use D-Bus give those actions as options of the same names. */
static const GOptionEntry launcher_options[] = {
    {"random-maze", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Race a Random Maze")},
    {"collision-lab", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Collision Lab")},
    G_OPTION_ENTRY_NULL,
};

static int pm_application_handle_local_options(GApplication *app, GVariantDict *options)
{
    for (const GOptionEntry *entry = launcher_options; entry->long_name; entry++)
        if (g_variant_dict_contains(options, entry->long_name) &&
            g_application_register(app, NULL, NULL))
            g_action_group_activate_action(G_ACTION_GROUP(app), entry->long_name, NULL);
    return -1;
}

static gboolean terminated(void *self)
{
    quit(NULL, NULL, self);
    return G_SOURCE_REMOVE;
}

static void pm_application_startup(GApplication *app)
{
    static const GActionEntry entries[] = {
        {"quit", quit}, {"random-maze", random_maze}, {"collision-lab", collision_lab}};
    G_APPLICATION_CLASS(pm_application_parent_class)->startup(app);
    g_set_application_name(_("Pentamaze"));
    gtk_window_set_default_icon_name(PM_APP_ID);
    g_action_map_add_action_entries(G_ACTION_MAP(app), entries, G_N_ELEMENTS(entries), app);
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(app), shortcuts[i].action,
                                              shortcuts[i].keys);
    pm_retry_shortcuts();
    /* Logging out or Ctrl+C still writes the draft. */
    g_unix_signal_add(SIGTERM, terminated, app);
    g_unix_signal_add(SIGINT, terminated, app);
}

static void pm_application_shutdown(GApplication *app)
{
    pm_jobs_finish();
    g_settings_sync();
    g_clear_weak_pointer(&PM_APPLICATION(app)->window);
    G_APPLICATION_CLASS(pm_application_parent_class)->shutdown(app);
}

static void pm_application_class_init(PmApplicationClass *class)
{
    GApplicationClass *app_class = G_APPLICATION_CLASS(class);
    app_class->startup = pm_application_startup;
    app_class->activate = pm_application_activate;
    app_class->open = pm_application_open;
    app_class->handle_local_options = pm_application_handle_local_options;
    app_class->shutdown = pm_application_shutdown;
}

static void pm_application_init(PmApplication *self)
{
    g_application_add_main_option_entries(G_APPLICATION(self), launcher_options);
}

PmApplication *pm_application_new(void)
{
    return g_object_new(PM_TYPE_APPLICATION, "application-id", PM_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}
