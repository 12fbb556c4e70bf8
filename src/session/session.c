#include "session/session.h"

#include "session/jobs.h"

#include <glib/gi18n.h>

typedef struct {
    PmLeftFunc func;
    void *data;
    GDestroyNotify free_data;
} Leaving;

struct _PmSession {
    GObject parent_instance;
    GSettings *settings;
    PmDocument *document;
    PmCatalog *catalog;
    PmRoster *roster;
    char *draft_problem;
    Leaving leaving;
};

enum { PROP_TITLE = 1, PROP_DRAFT_PROBLEM, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];
enum { TOLD, WARNED, STUCK, STAYED, CLOSED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmSession, pm_session, G_TYPE_OBJECT)

void pm_session_tell(PmSession *self, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    g_signal_emit(self, signals[TOLD], 0, text);
}

void pm_session_warn(PmSession *self, const char *heading, const char *text)
{
    g_signal_emit(self, signals[WARNED], 0, heading, text);
}

gboolean pm_session_report(PmSession *self, const char *heading, const GError *error)
{
    if (error && !pm_job_was_cancelled(error))
        pm_session_warn(self, heading, error->message);
    return error != NULL;
}

static void end_leaving(PmSession *self, gboolean go)
{
    Leaving leaving = self->leaving;
    self->leaving = (Leaving){0};
    if (go && leaving.func)
        leaving.func(leaving.data);
    if (leaving.free_data)
        leaving.free_data(leaving.data);
}

static void secured(void *data, const GError *error)
{
    g_autoptr(PmSession) self = g_object_ref(data); /* closing drops the window's reference */
    if (error)
        g_signal_emit(self, signals[STUCK], 0, error->message);
    else
        end_leaving(self, TRUE);
}

void pm_session_leave(PmSession *self, PmLeftFunc func, void *data, GDestroyNotify free_data)
{
    end_leaving(self, FALSE);
    self->leaving = (Leaving){func, data, free_data};
    g_autoptr(PmDocument) document = g_object_ref(self->document);
    pm_document_secure(document, secured, self, NULL);
}

void pm_session_leave_anyway(PmSession *self)
{
    secured(self, NULL);
}

void pm_session_stay(PmSession *self)
{
    end_leaving(self, FALSE);
    g_signal_emit(self, signals[STAYED], 0);
}

static void announce_closing(void *data)
{
    PmSession *self = data;
    g_settings_set_string(self->settings, "level",
                          pm_difficulty_key(pm_catalog_get_level(self->catalog)));
    g_signal_emit(self, signals[CLOSED], 0);
}

void pm_session_close(PmSession *self)
{
    pm_session_leave(self, announce_closing, self, NULL);
}

static void remember(PmSession *self, const char *key, const char *value)
{
    g_autofree char *old = g_settings_get_string(self->settings, key);
    if (!g_str_equal(old, value))
        g_settings_set_string(self->settings, key, value);
}

static void warn_of_parting(PmSession *self, const char *title)
{
    g_autofree char *text = g_strdup_printf(
        _("This maze was also being changed in another Pentamaze window. Those changes stay with "
          "it. Yours are kept as “%s”, in the list of mazes."),
        title);
    pm_session_warn(self, _("Both Versions Were Kept"), text);
}

static void parted(PmSession *self)
{
    const char *title = pm_document_get_title(self->document);
    if (self->leaving.func == announce_closing)
        remember(self, "kept-apart", title);
    else
        warn_of_parting(self, title);
}

void pm_session_catch_up(PmSession *self)
{
    g_autofree char *title = g_settings_get_string(self->settings, "kept-apart");
    remember(self, "kept-apart", "");
    if (*title)
        warn_of_parting(self, title);
}

static char *last_used_key(PmDifficulty level)
{
    return g_strconcat("last-", pm_difficulty_key(level), NULL);
}

const PmEntry *pm_session_last_used(PmSession *self)
{
    PmDifficulty level = pm_catalog_get_level(self->catalog);
    g_autofree char *key = last_used_key(level);
    g_autofree char *id = g_settings_get_string(self->settings, key);
    const PmEntry *entry = pm_catalog_find(self->catalog, id);
    return entry && entry->difficulty == level && !entry->problem ? entry
                                                                  : pm_catalog_first(self->catalog);
}

static void status_changed(PmSession *self)
{
    const PmHome *home = pm_document_get_home(self->document);
    if (home->saved || pm_document_is_modified(self->document)) {
        g_autofree char *key = last_used_key(pm_document_get_maze(self->document)->difficulty);
        remember(self, key, home->id);
        remember(self, "last-maze", home->id);
    } else if (home->file) {
        g_autofree char *uri = g_file_get_uri(home->file);
        remember(self, "last-maze", uri);
    }
    pm_catalog_mark_open(self->catalog, home->id);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE]);
}

static void copied(PmSession *self)
{
    pm_session_tell(self, _("Built-in mazes stay as they are, so you are editing a copy"));
}

static void set_draft_problem(PmSession *self, const GError *error)
{
    g_free(self->draft_problem);
    self->draft_problem =
        error ? g_strdup_printf(_("Your changes can’t be kept safe. %s"), error->message) : NULL;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_DRAFT_PROBLEM]);
}

static void drafted(PmSession *self, const GError *error)
{
    set_draft_problem(self, error);
    pm_catalog_reload(self->catalog);
}

static void replaced(PmSession *self)
{
    set_draft_problem(self, NULL);
}

/* Until the library has been read once, reading the players would hold up the opening of mazes. */
static void first_listed(PmSession *self)
{
    g_signal_handlers_disconnect_by_func(self->catalog, first_listed, self);
    pm_roster_reload(self->roster);
}

static char *make_title(PmDocument *document)
{
    if (pm_document_is_placeholder(document))
        return g_strdup(_("Pentamaze"));
    return g_strdup_printf("%s%s – %s", pm_document_is_modified(document) ? "• " : "",
                           pm_document_get_title(document), _("Pentamaze"));
}

static void pm_session_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PmSession *self = PM_SESSION(object);
    if (id == PROP_TITLE)
        g_value_take_string(value, make_title(self->document));
    else
        g_value_set_string(value, self->draft_problem);
}

static void pm_session_finalize(GObject *object)
{
    PmSession *self = PM_SESSION(object);
    /* The document may live on, and must not answer. */
    if (self->leaving.func)
        pm_document_secure(self->document, NULL, NULL, NULL);
    end_leaving(self, FALSE);
    g_object_unref(self->document);
    g_object_unref(self->catalog);
    g_object_unref(self->roster);
    g_object_unref(self->settings);
    g_free(self->draft_problem);
    G_OBJECT_CLASS(pm_session_parent_class)->finalize(object);
}

static guint add_signal(const char *name, guint strings)
{
    return g_signal_new(name, PM_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        strings, G_TYPE_STRING, G_TYPE_STRING);
}

static void pm_session_class_init(PmSessionClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = pm_session_get_property;
    object_class->finalize = pm_session_finalize;
    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, G_PARAM_READABLE);
    properties[PROP_DRAFT_PROBLEM] =
        g_param_spec_string("draft-problem", NULL, NULL, NULL, G_PARAM_READABLE);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
    signals[TOLD] = add_signal("told", 1);
    signals[WARNED] = add_signal("warned", 2);
    signals[STUCK] = add_signal("stuck", 1);
    signals[STAYED] = add_signal("stayed", 0);
    signals[CLOSED] = add_signal("closed", 0);
}

static void pm_session_init(PmSession *self)
{
}

static void follow(PmSession *self, const char *signal, GCallback func)
{
    g_signal_connect_object(self->document, signal, func, self, G_CONNECT_SWAPPED);
}

PmSession *pm_session_new(PmLibrary *library, GSettings *settings)
{
    PmSession *self = g_object_new(PM_TYPE_SESSION, NULL);
    self->settings = g_object_ref(settings);
    self->document = pm_document_new(library);
    self->catalog = pm_catalog_new(library);
    self->roster = pm_roster_new(library, settings);
    g_signal_connect_object(self->roster, "failed", G_CALLBACK(pm_session_warn), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->catalog, "listed", G_CALLBACK(first_listed), self,
                            G_CONNECT_SWAPPED);
    follow(self, "status", G_CALLBACK(status_changed));
    follow(self, "copied", G_CALLBACK(copied));
    follow(self, "parted", G_CALLBACK(parted));
    follow(self, "drafted", G_CALLBACK(drafted));
    follow(self, "replaced", G_CALLBACK(replaced));
    /* For a random run from the launcher; any maze that opens brings its own level. */
    g_autofree char *key = g_settings_get_string(settings, "level");
    PmDifficulty level;
    if (pm_difficulty_parse(key, &level))
        pm_catalog_set_level(self->catalog, level);
    return self;
}

PmLibrary *pm_session_get_library(PmSession *self)
{
    return pm_document_get_library(self->document);
}

GSettings *pm_session_get_settings(PmSession *self)
{
    return self->settings;
}

PmDocument *pm_session_get_document(PmSession *self)
{
    return self->document;
}

PmCatalog *pm_session_get_catalog(PmSession *self)
{
    return self->catalog;
}

PmRoster *pm_session_get_roster(PmSession *self)
{
    return self->roster;
}

PmPlace pm_session_get_place(PmSession *self)
{
    return pm_packs_find_maze(pm_catalog_get_packs(self->catalog),
                              pm_document_get_home(self->document)->id);
}

gboolean pm_session_is_open(PmSession *self, const char *id)
{
    return g_strcmp0(id, pm_document_get_home(self->document)->id) == 0;
}
