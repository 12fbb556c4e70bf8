#include "session/play/class-race.h"

#include "game/fingerprint.h"
#include "session/jobs.h"
#include "store/marking.h"

#include <glib/gi18n.h>

/* One reading of the table, with any marking before it. */
typedef struct {
    PmLibrary *library;
    PmMaze *shown;
    GPtrArray *files; /* or NULL */
    char *fingerprint;
    PmTable *records;
    PmClassTable table;
} Reading;

struct _PmClassRace {
    GObject parent_instance;
    PmSession *session;
    Reading latest;
};

enum { CHANGED, FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmClassRace, pm_class_race, G_TYPE_OBJECT)

static void reading_clear(Reading *reading)
{
    g_clear_pointer(&reading->library, pm_library_unref);
    g_clear_pointer(&reading->shown, pm_maze_free);
    g_clear_pointer(&reading->files, g_ptr_array_unref);
    g_free(reading->fingerprint);
    g_clear_pointer(&reading->records, pm_table_free);
    g_free(reading->table.title);
    g_free(reading->table.code);
    g_clear_pointer(&reading->table.standings, g_ptr_array_unref);
    g_clear_pointer(&reading->table.problems, g_ptr_array_unref);
    *reading = (Reading){0};
}

static void reading_free(void *reading)
{
    reading_clear(reading);
    g_free(reading);
}

static void replace_text(char **field, const char *text)
{
    g_free(*field);
    *field = g_strdup(text);
}

static gboolean mark(Reading *reading, PmProgress *progress, GError **error)
{
    g_autoptr(PmMarking) marking =
        pm_mark_results(reading->library, reading->shown, reading->files, progress, error);
    if (!marking)
        return FALSE;
    reading->table.marked = TRUE;
    reading->table.accepted = marking->accepted;
    reading->table.refused = marking->refused;
    reading->table.problems = g_ptr_array_ref(marking->problems);
    if (marking->fingerprint) {
        replace_text(&reading->fingerprint, marking->fingerprint);
        replace_text(&reading->table.title, marking->title);
        replace_text(&reading->table.code, marking->code);
    }
    return TRUE;
}

static gboolean read_table(void *data, PmProgress *progress, GError **error)
{
    Reading *reading = data;
    if (reading->files && !mark(reading, progress, error))
        return FALSE;
    if (!reading->fingerprint)
        reading->fingerprint = pm_maze_fingerprint(reading->shown);
    reading->records =
        pm_records_load(pm_library_get_folder(reading->library), reading->fingerprint, error);
    if (reading->records)
        reading->table.standings = pm_standings_of(reading->records);
    return reading->records != NULL;
}

static void table_read(void *owner, void *data, const GError *error)
{
    PmClassRace *self = owner;
    Reading *reading = data;
    if (error) {
        g_signal_emit(self, signals[FAILED], 0, _("Could Not Read the Records"), error);
        return;
    }
    reading_clear(&self->latest);
    self->latest = *reading;
    *reading = (Reading){0};
    g_signal_emit(self, signals[CHANGED], 0);
    if (self->latest.table.accepted > 0)
        pm_roster_reload(pm_session_get_roster(self->session));
}

static void *ref_file(const void *file, void *unused)
{
    return g_object_ref((void *)file);
}

static void start(PmClassRace *self, const GPtrArray *files)
{
    static const PmJobKind kind = {N_("Checking the runs…"), .in_order = TRUE, .work = read_table,
                                   .done = table_read, .free_data = reading_free};
    PmDocument *document = pm_session_get_document(self->session);
    const Reading *latest = &self->latest;
    Reading reading = {pm_library_ref(pm_session_get_library(self->session)),
                       pm_document_snapshot(document, NULL),
                       .fingerprint = g_strdup(latest->fingerprint)};
    pm_maze_set_name(reading.shown, pm_document_get_title(document));
    const char *code = latest->records ? latest->table.code : reading.shown->code;
    reading.table.title = g_strdup(latest->records ? latest->table.title : reading.shown->name);
    reading.table.code = g_strdup(code ? code : "");
    if (files) {
        reading.files = g_ptr_array_copy((GPtrArray *)files, ref_file, NULL);
        g_ptr_array_set_free_func(reading.files, g_object_unref);
    }
    pm_job_start(&kind, self, g_memdup2(&reading, sizeof reading), NULL);
}

static void pm_class_race_finalize(GObject *object)
{
    reading_clear(&PM_CLASS_RACE(object)->latest);
    g_object_unref(PM_CLASS_RACE(object)->session);
    G_OBJECT_CLASS(pm_class_race_parent_class)->finalize(object);
}

static void pm_class_race_class_init(PmClassRaceClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_class_race_finalize;
    signals[CHANGED] = g_signal_new("changed", PM_TYPE_CLASS_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[FAILED] = g_signal_new("failed", PM_TYPE_CLASS_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void pm_class_race_init(PmClassRace *self)
{
}

PmClassRace *pm_class_race_new(PmSession *session)
{
    PmClassRace *self = g_object_new(PM_TYPE_CLASS_RACE, NULL);
    self->session = g_object_ref(session);
    start(self, NULL);
    return self;
}

void pm_class_race_hand_in(PmClassRace *self, const GPtrArray *files)
{
    start(self, files);
}

const PmClassTable *pm_class_race_get_table(PmClassRace *self)
{
    return self->latest.records ? &self->latest.table : NULL;
}
