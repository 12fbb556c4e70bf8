#include "session/roster.h"

#include "base/line.h"
#include "session/jobs.h"
#include "store/records.h"

#include <glib/gi18n.h>

struct _PmRoster {
    GObject parent_instance;
    PmLibrary *library;
    GSettings *settings;
    char *player;
    GArray *players;
    GHashTable *scores; /* or NULL */
    char *problem;      /* the last that was told, so that it isn't told at every reading */
    PmJob *job;
};

enum { CHANGED, FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmRoster, pm_roster, G_TYPE_OBJECT)

typedef struct {
    PmLibrary *library;
    char *name;
    GArray *players;
    GHashTable *scores;
} Errand;

static void errand_free(void *data)
{
    Errand *errand = data;
    pm_library_unref(errand->library);
    g_free(errand->name);
    g_clear_pointer(&errand->players, g_array_unref);
    g_clear_pointer(&errand->scores, g_hash_table_unref);
    g_free(errand);
}

static void start(PmRoster *self, const PmJobKind *kind, const char *name, PmJob **slot)
{
    Errand errand = {pm_library_ref(self->library), g_strdup(name)};
    pm_job_start(kind, self, g_memdup2(&errand, sizeof errand), slot);
}

static gboolean read_all(void *data, PmProgress *progress, GError **error)
{
    Errand *errand = data;
    const char *folder = pm_library_get_folder(errand->library);
    g_autoptr(GPtrArray) entries = pm_library_list(errand->library);
    g_autoptr(GPtrArray) tables = pm_records_list(folder, NULL);
    if (!tables)
        tables = g_ptr_array_new();
    g_ptr_array_add(entries, pm_library_daily_entry(errand->library));
    errand->scores =
        pm_players_load_scores(errand->library, errand->name, entries, tables, progress, error);
    errand->players = pm_players_list(folder, tables);
    return errand->scores != NULL;
}

static void all_read(void *owner, void *data, const GError *error)
{
    PmRoster *self = owner;
    Errand *errand = data;
    g_array_unref(self->players);
    g_clear_pointer(&self->scores, g_hash_table_unref);
    self->players = g_steal_pointer(&errand->players);
    self->scores = g_steal_pointer(&errand->scores);
    g_signal_emit(self, signals[CHANGED], 0);
    if (!error || g_strcmp0(error->message, self->problem) == 0)
        return;
    g_free(self->problem);
    self->problem = g_strdup(error->message);
    g_signal_emit(self, signals[FAILED], 0, _("Could Not Read the Stars"), error->message);
}

void pm_roster_reload(PmRoster *self)
{
    /* In order, so that it sees every win that was stored before it. */
    static const PmJobKind kind = {
        .in_order = TRUE, .work = read_all, .done = all_read, .free_data = errand_free};
    start(self, &kind, self->player, &self->job);
}

static gboolean add_player(void *data, PmProgress *progress, GError **error)
{
    Errand *errand = data;
    return pm_players_add(pm_library_get_folder(errand->library), errand->name, error);
}

static gboolean remove_player(void *data, PmProgress *progress, GError **error)
{
    Errand *errand = data;
    return pm_players_remove_unused(pm_library_get_folder(errand->library), errand->name, error);
}

static void players_written(void *owner, void *data, const GError *error)
{
    if (error)
        g_signal_emit(owner, signals[FAILED], 0, _("Could Not Store the Name"), error->message);
    pm_roster_reload(owner);
}

static const char *known_spelling(PmRoster *self, const char *name)
{
    for (guint i = 0; i < self->players->len; i++)
        if (pm_players_are_same(g_array_index(self->players, PmPlayer, i).name, name))
            return g_array_index(self->players, PmPlayer, i).name;
    return name;
}

void pm_roster_choose(PmRoster *self, const char *name)
{
    static const PmJobKind kind = {.in_order = TRUE,
                                   .uncancellable = TRUE,
                                   .work = add_player,
                                   .done = players_written,
                                   .free_data = errand_free};
    g_autofree char *line = pm_one_line(name);
    if (!*line)
        return;
    /* Whoever had the name until now is the one to inherit, if nobody has. */
    if (*self->player)
        start(self, &kind, self->player, NULL);
    g_autofree char *chosen = g_strdup(known_spelling(self, line));
    start(self, &kind, chosen, NULL);
    g_settings_set_string(self->settings, "player-name", chosen);
}

void pm_roster_remove(PmRoster *self, const char *name)
{
    static const PmJobKind kind = {.in_order = TRUE,
                                   .uncancellable = TRUE,
                                   .work = remove_player,
                                   .done = players_written,
                                   .free_data = errand_free};
    start(self, &kind, name, NULL);
}

static void player_changed(PmRoster *self)
{
    g_free(self->player);
    self->player = g_strstrip(g_settings_get_string(self->settings, "player-name"));
    pm_roster_reload(self);
}

static void pm_roster_finalize(GObject *object)
{
    PmRoster *self = PM_ROSTER(object);
    pm_library_unref(self->library);
    g_object_unref(self->settings);
    g_free(self->player);
    g_array_unref(self->players);
    g_clear_pointer(&self->scores, g_hash_table_unref);
    g_free(self->problem);
    G_OBJECT_CLASS(pm_roster_parent_class)->finalize(object);
}

static void pm_roster_class_init(PmRosterClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_roster_finalize;
    signals[CHANGED] = g_signal_new("changed", PM_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[FAILED] = g_signal_new("failed", PM_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void pm_roster_init(PmRoster *self)
{
    self->players = g_array_new(FALSE, FALSE, sizeof(PmPlayer));
}

PmRoster *pm_roster_new(PmLibrary *library, GSettings *settings)
{
    PmRoster *self = g_object_new(PM_TYPE_ROSTER, NULL);
    self->library = pm_library_ref(library);
    self->settings = g_object_ref(settings);
    g_signal_connect_object(settings, "changed::player-name", G_CALLBACK(player_changed), self,
                            G_CONNECT_SWAPPED);
    self->player = g_strstrip(g_settings_get_string(settings, "player-name"));
    return self;
}

const char *pm_roster_get_player(PmRoster *self)
{
    return self->player;
}

const GArray *pm_roster_get_players(PmRoster *self)
{
    return self->players;
}

PmScore pm_roster_get_score(PmRoster *self, const PmEntry *entry)
{
    const PmScore *score = self->scores && entry && entry->fingerprint
                               ? g_hash_table_lookup(self->scores, entry->fingerprint)
                               : NULL;
    return score ? *score : (PmScore){0, 0};
}
