#include "session/opener.h"
#include "formats/file.h"

#include "base/error.h"
#include "maze/generate/recipe.h"
#include "render/theme.h"
#include "session/jobs.h"
#include "session/journey.h"
#include "session/loading.h"
#include "store/daily.h"
#include "store/shipped.h"
#include "things/table.h"

#include <glib/gi18n.h>

struct _PmOpener {
    GObject parent_instance;
    PmSession *session;
    PmDocument *document; /* the session's, like the catalog */
    PmCatalog *catalog;
    PmJob *job;
    gboolean level_chosen; /* before the library was read, so its maze is still to be opened */
};

enum {
    ARRIVED,
    RANDOM_MADE,
    PACK_ENDED,
    FOUND_SCENE,
    FOUND_DECK,
    FOUND_LIBRARY,
    FOUND_RESULTS,
    NEEDS_CHOICES,
    NEEDS_FOLDER,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmOpener, pm_opener, G_TYPE_OBJECT)

/* Turns the catalog back to the level of the maze on screen, unless another is on its way. */
static void follow_level(PmOpener *self)
{
    PmDifficulty level = pm_document_get_maze(self->document)->difficulty;
    if (self->job || level == pm_catalog_get_level(self->catalog))
        return;
    self->level_chosen = FALSE;
    pm_catalog_set_level(self->catalog, level);
}

/* A maze that waits until the present one is safe. */
typedef struct {
    PmOpener *opener; /* weak */
    PmMaze *maze;
    PmHome home;
    gboolean modified;
    PmArrival arrival;
} Arriving;

static void arriving_free(void *data)
{
    Arriving *arriving = data;
    g_clear_weak_pointer(&arriving->opener);
    g_clear_pointer(&arriving->maze, pm_maze_free);
    pm_home_clear(&arriving->home);
    g_free(arriving);
}

static void arrive(void *data)
{
    Arriving *arriving = data;
    PmOpener *self = arriving->opener;
    if (!self)
        return;
    pm_document_replace(self->document, g_steal_pointer(&arriving->maze), &arriving->home,
                        arriving->modified);
    g_signal_emit(self, signals[ARRIVED], 0, arriving->arrival);
}

static void show(PmOpener *self, PmMaze *maze, const PmHome *home, gboolean modified,
                 PmArrival arrival)
{
    pm_job_drop(&self->job);
    Arriving *arriving = g_new(Arriving, 1);
    *arriving = (Arriving){NULL, maze, pm_home_copy(home), modified, arrival};
    g_set_weak_pointer(&arriving->opener, self);
    pm_session_leave(self->session, arrive, arriving, arriving_free);
}

void pm_opener_accept(PmOpener *self, PmImport *import)
{
    /* A maze file that has no goal was made that way, and a map without one can be roamed. */
    gboolean designed = import->source == PM_FROM_MAZE_FILE || import->source == PM_FROM_TILED;
    PmArrival arrival = PM_ARRIVE_TO_PLAY;
    if (!designed && !import->has_start)
        arrival = PM_ARRIVE_WITHOUT_START;
    else if (!designed && !pm_import_has_goal(import))
        arrival = PM_ARRIVE_WITHOUT_GOAL;
    if (!designed)
        import->maze->difficulty = pm_catalog_get_level(self->catalog);
    PmMaze *maze = g_steal_pointer(&import->maze);
    pm_import_free(import);
    show(self, maze, &(PmHome){0}, FALSE, arrival);
}

typedef struct {
    PmLoading loading;
    PmArrival arrival;
    gboolean resuming; /* what was open last time may be gone, and that is no error */
} Opening;

static void opening_free(void *data)
{
    Opening *opening = data;
    pm_loading_clear(&opening->loading);
    g_free(opening);
}

static gboolean load(void *data, PmProgress *progress, GError **error)
{
    Opening *opening = data;
    return pm_loading_run(&opening->loading, progress, error);
}

static void failed(PmOpener *self, const Opening *opening, const GError *error)
{
    const PmLoading *loading = &opening->loading;
    gboolean missing = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    if (missing && loading->needs_folder)
        g_signal_emit(self, signals[NEEDS_FOLDER], 0, loading->home.file, error->message);
    else if (loading->content == PM_HOLDS_SCENE)
        pm_session_report(self->session, _("Could Not Open the Scene"), error);
    else if (loading->content == PM_HOLDS_PACK)
        pm_session_report(self->session, _("Could Not Open the Pack"), error);
    else if (!missing || !opening->resuming)
        pm_session_report(self->session, _("Could Not Open the Maze"), error);
    /* A file that was asked for gives way to the last maze, and that to the journey's first. */
    gboolean was_first = g_strcmp0(loading->home.id, pm_shipped_id(0)) == 0;
    if (!was_first && !opening->resuming)
        pm_opener_ensure_maze(self);
    else if (!was_first && pm_document_is_placeholder(self->document))
        pm_opener_open(self, pm_shipped_id(0));
    follow_level(self);
}

static void welcome_pack(PmOpener *self, const PmPack *pack)
{
    g_autofree char *title = pm_pack_title(pack);
    guint count = pack->mazes->len;
    pm_session_tell(self->session,
                    ngettext("“%s” has %u maze. It is on your map now.",
                             "“%s” has %u mazes. It is on your map now.", count),
                    title, count);
    pm_catalog_reload(self->catalog);
}

static void show_loaded(PmOpener *self, Opening *opening)
{
    PmLoading *loading = &opening->loading;
    if (loading->draft_error && loading->draft_error->domain == PM_ERROR)
        pm_session_report(self->session, _("Could Not Bring Back Your Unsaved Changes"),
                          loading->draft_error);
    if (loading->pack)
        welcome_pack(self, loading->pack);
    if (loading->file_changed)
        pm_session_tell(self->session,
                        _("Your unsaved changes are back, but their file has changed or gone"));
    else if (loading->from_draft && (opening->resuming || loading->home.file))
        pm_session_tell(self->session, _("Your unsaved changes are back"));
    show(self, g_steal_pointer(&loading->maze), &loading->home, loading->from_draft,
         loading->from_draft && opening->resuming ? PM_ARRIVE_WITH_EDITS : opening->arrival);
}

static void loaded(void *owner, void *data, const GError *error)
{
    PmOpener *self = owner;
    Opening *opening = data;
    PmLoading *loading = &opening->loading;
    if (!error && loading->doubt)
        pm_session_warn(self->session,
                        loading->maze ? _("Please Check This Maze") : _("Please Check This Scene"),
                        loading->doubt);
    if (error) {
        failed(self, opening, error);
    } else if (loading->maze) {
        show_loaded(self, opening);
    } else if (loading->import && !loading->has_choices) {
        if (loading->import->warnings)
            pm_session_warn(self->session, _("Please Check This Maze"),
                            loading->import->warnings->str);
        pm_opener_accept(self, g_steal_pointer(&loading->import));
    } else {
        pm_opener_ensure_maze(self);
        follow_level(self);
        if (loading->import)
            g_signal_emit(self, signals[NEEDS_CHOICES], 0, &loading->import);
        else if (loading->content == PM_HOLDS_SCENE)
            g_signal_emit(self, signals[FOUND_SCENE], 0, &loading->scene, loading->y_up);
        else if (loading->content == PM_HOLDS_DECK)
            g_signal_emit(self, signals[FOUND_DECK], 0, loading->home.file);
        else
            g_signal_emit(self, signals[FOUND_LIBRARY], 0, loading->home.file);
    }
}

static void start(PmOpener *self, Opening opening)
{
    static const PmJobKind kind = {N_("Opening…"), .in_order = TRUE, .work = load, .done = loaded,
                                   .free_data = opening_free};
    opening.loading.library = pm_library_ref(pm_session_get_library(self->session));
    pm_job_start(&kind, self, g_memdup2(&opening, sizeof opening), &self->job);
}

static void stay_with_present(PmOpener *self, PmArrival arrival)
{
    pm_job_drop(&self->job);
    g_signal_emit(self, signals[ARRIVED], 0, arrival);
}

static void open_by_id(PmOpener *self, const char *id, PmArrival arrival)
{
    const PmEntry *entry = pm_catalog_find(self->catalog, id);
    if (pm_session_is_open(self->session, id))
        stay_with_present(self, arrival);
    else if (entry && entry->problem)
        pm_session_warn(self->session, _("Could Not Open the Maze"), entry->problem);
    else
        start(self, (Opening){{.home.id = g_strdup(id)}, arrival});
}

void pm_opener_open(PmOpener *self, const char *id)
{
    open_by_id(self, id, PM_ARRIVE_IN_PLACE);
}

/* The open one is read again, since it may be showing the end of a run. */
void pm_opener_play(PmOpener *self, const char *id)
{
    if (pm_session_is_open(self->session, id) && pm_library_id_is_read_only(id))
        start(self, (Opening){{.home.id = g_strdup(id)}, PM_ARRIVE_TO_PLAY});
    else
        open_by_id(self, id, PM_ARRIVE_TO_PLAY);
}

void pm_opener_play_daily(PmOpener *self)
{
    g_autofree char *id = pm_daily_id();
    pm_opener_play(self, id);
}

void pm_opener_go_on(PmOpener *self)
{
    const char *id = pm_journey_next(self->session);
    pm_opener_play(self, id ? id : pm_shipped_id(0));
}

void pm_opener_open_next(PmOpener *self)
{
    const char *id = pm_document_get_home(self->document)->id;
    const PmEntry *entry = pm_catalog_next(self->catalog, id);
    PmPlace place = pm_session_get_place(self->session);
    if (place.pack && place.number + 1 < place.pack->mazes->len)
        pm_opener_open(self, pm_pack_maze(place.pack, place.number + 1)->id);
    else if (place.pack)
        g_signal_emit(self, signals[PACK_ENDED], 0, place.pack);
    else if (pm_id_is_daily(id))
        pm_opener_go_on(self);
    else if (entry)
        pm_opener_open(self, entry->id);
}

static void open_chosen_level(PmOpener *self)
{
    const PmEntry *entry = self->level_chosen ? pm_session_last_used(self->session) : NULL;
    if (!entry)
        return;
    self->level_chosen = FALSE;
    pm_opener_open(self, entry->id);
}

void pm_opener_choose_level(PmOpener *self, PmDifficulty level)
{
    pm_catalog_set_search(self->catalog, "");
    if (level == pm_catalog_get_level(self->catalog))
        return;
    pm_catalog_set_level(self->catalog, level);
    self->level_chosen = TRUE;
    open_chosen_level(self);
}

void pm_opener_resume(PmOpener *self)
{
    g_autofree char *last =
        g_settings_get_string(pm_session_get_settings(self->session), "last-maze");
    PmHome home = strchr(last, '/')
                      ? (PmHome){pm_library_id_for_uri(last), .file = g_file_new_for_uri(last)}
                      : (PmHome){g_strdup(*last ? last : pm_shipped_id(0))};
    start(self, (Opening){{.home = home}, .resuming = TRUE});
}

void pm_opener_ensure_maze(PmOpener *self)
{
    if (pm_document_is_placeholder(self->document) && !self->job)
        pm_opener_resume(self);
}

void pm_opener_revert(PmOpener *self)
{
    PmHome home = pm_home_copy(pm_document_get_home(self->document));
    g_clear_pointer(&home.stamp, g_free);
    start(self, (Opening){{.home = home}});
}

static void open_one_file(PmOpener *self, GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *id = pm_library_id_for_uri(uri);
    /* What is on screen is newer than its draft, so an edited maze is never read again. */
    if (pm_session_is_open(self->session, id) && pm_document_is_modified(self->document))
        stay_with_present(self, PM_ARRIVE_TO_PLAY);
    else
        start(self, (Opening){{.home = {g_steal_pointer(&id), .file = g_object_ref(file)},
                               .any_format = TRUE},
                              PM_ARRIVE_TO_PLAY});
}

void pm_opener_open_files(PmOpener *self, GFile *const *files, guint count)
{
    /* Among results, a file that has lost its extension is checked too and not overlooked. */
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    gboolean results = FALSE;
    for (guint i = 0; i < count; i++) {
        g_autofree char *name = pm_file_display_name(files[i]);
        results |= pm_format_content_of(name, NULL) == PM_HOLDS_RESULT;
        g_ptr_array_add(all, files[i]);
    }
    if (!results) {
        open_one_file(self, files[0]);
        if (count > 1)
            pm_session_tell(self->session, _("Only the first file was opened"));
        return;
    }
    pm_opener_ensure_maze(self);
    g_signal_emit(self, signals[FOUND_RESULTS], 0, all);
}

void pm_opener_open_file(PmOpener *self, GFile *file)
{
    pm_opener_open_files(self, &file, 1);
}

void pm_opener_open_bytes(PmOpener *self, GBytes *bytes, const char *name)
{
    start(self, (Opening){{.bytes = g_bytes_ref(bytes), .name = name}});
}

void pm_opener_open_blank(PmOpener *self)
{
    PmMaze *maze = pm_maze_new_blank();
    maze->difficulty = pm_catalog_get_level(self->catalog);
    show(self, maze, &(PmHome){0}, FALSE, PM_ARRIVE_TO_DRAW);
}

void pm_opener_open_generated(PmOpener *self, PmMaze *maze)
{
    show(self, maze, &(PmHome){0}, TRUE, PM_ARRIVE_TO_PLAY);
}

typedef struct {
    PmDifficulty difficulty;
    PmMaze *maze;
} Making;

static void making_free(void *data)
{
    Making *making = data;
    g_clear_pointer(&making->maze, pm_maze_free);
    g_free(making);
}

static const char *theme_for_seed(guint64 seed)
{
    const PmTheme *theme = NULL;
    while (!theme || !theme->paint_walls)
        theme = pm_theme_get((guint)(seed++ % pm_theme_count()));
    return theme->key;
}

static gboolean make_maze(void *data, PmProgress *progress, GError **error)
{
    Making *making = data;
    PmRecipe recipe = pm_recipe_for_difficulty(making->difficulty, pm_recipe_fresh_seed());
    making->maze = pm_generate(&recipe, pm_kinds, progress, error);
    if (making->maze)
        pm_maze_set_theme(making->maze, theme_for_seed(recipe.seed));
    return making->maze != NULL;
}

static void maze_made(void *owner, void *data, const GError *error)
{
    PmOpener *self = owner;
    Making *making = data;
    if (pm_session_report(self->session, _("Could Not Make a Maze"), error))
        return;
    making->maze->difficulty = making->difficulty;
    pm_maze_set_name(making->maze, _("Random Maze"));
    g_signal_emit(self, signals[RANDOM_MADE], 0, making->maze);
    show(self, g_steal_pointer(&making->maze), &(PmHome){0}, FALSE, PM_ARRIVE_TO_PLAY);
}

void pm_opener_open_random(PmOpener *self)
{
    static const PmJobKind kind = {N_("Making a maze…"), .work = make_maze, .done = maze_made,
                                   .free_data = making_free};
    Making making = {pm_catalog_get_level(self->catalog)};
    pm_job_start(&kind, self, g_memdup2(&making, sizeof making), &self->job);
}

static void pm_opener_finalize(GObject *object)
{
    g_object_unref(PM_OPENER(object)->session);
    G_OBJECT_CLASS(pm_opener_parent_class)->finalize(object);
}

static guint add_signal(const char *name, GType first, GType second)
{
    return g_signal_new(name, PM_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        second == G_TYPE_NONE ? 1 : 2, first, second);
}

static void pm_opener_class_init(PmOpenerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_opener_finalize;
    signals[ARRIVED] = add_signal("arrived", G_TYPE_INT, G_TYPE_NONE);
    signals[RANDOM_MADE] = add_signal("random-made", G_TYPE_POINTER, G_TYPE_NONE);
    signals[PACK_ENDED] = add_signal("pack-ended", G_TYPE_POINTER, G_TYPE_NONE);
    signals[FOUND_SCENE] = add_signal("found-scene", G_TYPE_POINTER, G_TYPE_BOOLEAN);
    signals[FOUND_RESULTS] = add_signal("found-results", G_TYPE_POINTER, G_TYPE_NONE);
    signals[FOUND_DECK] = add_signal("found-deck", G_TYPE_FILE, G_TYPE_NONE);
    signals[FOUND_LIBRARY] = add_signal("found-library", G_TYPE_FILE, G_TYPE_NONE);
    signals[NEEDS_CHOICES] = add_signal("needs-choices", G_TYPE_POINTER, G_TYPE_NONE);
    signals[NEEDS_FOLDER] = add_signal("needs-folder", G_TYPE_FILE, G_TYPE_STRING);
}

static void pm_opener_init(PmOpener *self)
{
}

PmOpener *pm_opener_new(PmSession *session)
{
    PmOpener *self = g_object_new(PM_TYPE_OPENER, NULL);
    self->session = g_object_ref(session);
    self->document = pm_session_get_document(session);
    self->catalog = pm_session_get_catalog(session);
    g_signal_connect_object(self->document, "status", G_CALLBACK(follow_level), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "stayed", G_CALLBACK(follow_level), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->catalog, "listed", G_CALLBACK(open_chosen_level), self,
                            G_CONNECT_SWAPPED);
    return self;
}

PmSession *pm_opener_get_session(PmOpener *self)
{
    return self->session;
}
