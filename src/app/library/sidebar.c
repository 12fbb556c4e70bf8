#include "app/library/sidebar.h"

#include "app/common/widgets.h"
#include "app/library/maze-row.h"
#include "session/jobs.h"

/* Rows are added a few at a time, so that a large library doesn't hold up the window. */
enum { ROWS_AT_ONCE = 16 };

struct _PmSidebar {
    AdwBin parent_instance;
    GtkListBox *list;
    PmDocument *document;
    GPtrArray *entries;
    GHashTable *rows; /* id → PmMazeRow */
    PmDifficulty level;
    PmJob *job;
    gboolean may_list; /* the window has had its first frame */
    gboolean outdated; /* the library is to be read, after any reading that is under way */
    guint starter, filler;
};

static guint listed_signal;

G_DEFINE_FINAL_TYPE(PmSidebar, pm_sidebar, ADW_TYPE_BIN)

static char *last_used_key(PmDifficulty level)
{
    return g_strconcat("last-", pm_difficulty_key(level), NULL);
}

static const char *present_id(PmSidebar *self)
{
    return pm_document_get_home(self->document)->id;
}

/* Waits for a frame in which the row has its place. */
static gboolean scroll_to_present(GtkWidget *list, GdkFrameClock *clock, void *data)
{
    PmSidebar *self = data;
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(self->list));
    graphene_rect_t place;
    if (row && gtk_widget_get_mapped(row) && gtk_widget_get_height(row) == 0)
        return G_SOURCE_CONTINUE;
    GtkWidget *viewport = gtk_widget_get_ancestor(list, GTK_TYPE_VIEWPORT);
    if (row && gtk_widget_compute_bounds(row, gtk_widget_get_first_child(viewport), &place))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  place.origin.y, place.origin.y + place.size.height);
    return G_SOURCE_REMOVE;
}

static void select_present(PmSidebar *self)
{
    GtkListBoxRow *row = g_hash_table_lookup(self->rows, present_id(self));
    if (row && !gtk_list_box_row_is_selected(row))
        gtk_widget_add_tick_callback(GTK_WIDGET(self->list), scroll_to_present, self, NULL);
    gtk_list_box_select_row(self->list, row);
}

static gboolean is_listed(PmSidebar *self, const PmEntry *entry)
{
    /* A damaged file's level is unknown, so it shows at every level. */
    return entry && (entry->problem || entry->difficulty == self->level);
}

static gboolean add_rows(void *data)
{
    PmSidebar *self = data;
    int added = 0;
    for (guint i = 0; i < self->entries->len && added < ROWS_AT_ONCE; i++) {
        const PmEntry *entry = self->entries->pdata[i];
        if (!is_listed(self, entry) || g_hash_table_contains(self->rows, entry->id))
            continue;
        PmMazeRow *row = pm_maze_row_new(pm_document_get_library(self->document));
        pm_maze_row_set_entry(row, entry, i);
        g_hash_table_insert(self->rows, g_strdup(entry->id), row);
        gtk_list_box_append(self->list, GTK_WIDGET(row));
        added++;
    }
    select_present(self);
    if (added < ROWS_AT_ONCE)
        self->filler = 0;
    return added == ROWS_AT_ONCE;
}

static gboolean has_id(const void *entry, const void *id)
{
    return g_str_equal(((const PmEntry *)entry)->id, id);
}

static gboolean update_or_remove_row(void *id, void *row, void *data)
{
    PmSidebar *self = data;
    guint position;
    gboolean stays = g_ptr_array_find_with_equal_func(self->entries, id, has_id, &position) &&
                     is_listed(self, self->entries->pdata[position]);
    if (stays)
        pm_maze_row_set_entry(row, self->entries->pdata[position], position);
    else
        gtk_list_box_remove(self->list, row);
    return !stays;
}

static void update_rows(PmSidebar *self)
{
    g_hash_table_foreach_remove(self->rows, update_or_remove_row, self);
    gtk_list_box_invalidate_sort(self->list);
    g_clear_handle_id(&self->filler, g_source_remove);
    if (add_rows(self))
        self->filler = g_idle_add(add_rows, self);
}

static int compare_rows(GtkListBoxRow *a, GtkListBoxRow *b, void *unused)
{
    return (int)pm_maze_row_get_position(PM_MAZE_ROW(a)) -
           (int)pm_maze_row_get_position(PM_MAZE_ROW(b));
}

typedef struct {
    PmLibrary *library;
    GPtrArray *entries;
} Listing;

static void listing_free(void *data)
{
    Listing *listing = data;
    pm_library_unref(listing->library);
    g_clear_pointer(&listing->entries, g_ptr_array_unref);
    g_free(listing);
}

static gboolean list_library(void *data, PmProgress *progress, GError **error)
{
    Listing *listing = data;
    listing->entries = pm_library_list(listing->library);
    return TRUE;
}

static void library_listed(void *owner, void *data, const GError *error)
{
    PmSidebar *self = owner;
    g_ptr_array_unref(self->entries);
    self->entries = g_steal_pointer(&((Listing *)data)->entries);
    update_rows(self);
    if (self->outdated)
        pm_sidebar_reload(self);
    g_signal_emit(self, listed_signal, 0);
}

void pm_sidebar_reload(PmSidebar *self)
{
    static const PmJobKind kind = {
        .work = list_library, .done = library_listed, .free_data = listing_free};
    self->outdated = self->job || !self->may_list;
    if (self->outdated)
        return;
    Listing listing = {pm_library_ref(pm_document_get_library(self->document))};
    pm_job_start(&kind, self, g_memdup2(&listing, sizeof listing), &self->job);
}

static void start_listing(void *data)
{
    PmSidebar *self = data;
    self->starter = 0;
    self->may_list = TRUE;
    pm_sidebar_reload(self);
}

/* Reading a large library would take the processor from the first frame, so it begins after it. */
static gboolean first_frame_began(GtkWidget *window, GdkFrameClock *clock, void *self)
{
    PM_SIDEBAR(self)->starter = g_idle_add_once(start_listing, self);
    return G_SOURCE_REMOVE;
}

static void remember(const char *key, const char *id)
{
    g_autofree char *old = g_settings_get_string(pm_settings(), key);
    if (!g_str_equal(old, id))
        g_settings_set_string(pm_settings(), key, id);
}

static void follow_document(PmSidebar *self)
{
    const PmHome *home = pm_document_get_home(self->document);
    if (home->saved || pm_document_is_modified(self->document)) {
        g_autofree char *key = last_used_key(pm_document_get_maze(self->document)->difficulty);
        remember(key, home->id);
        remember("last-maze", home->id);
    } else if (home->file) {
        g_autofree char *uri = g_file_get_uri(home->file);
        remember("last-maze", uri);
    }
    select_present(self);
}

static void row_activated(PmSidebar *self, PmMazeRow *row)
{
    select_present(self); /* the selection shows what is open, not what was clicked */
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-maze", "s",
                               pm_maze_row_get_entry(row)->id);
}

static void pm_sidebar_dispose(GObject *object)
{
    PmSidebar *self = PM_SIDEBAR(object);
    g_clear_handle_id(&self->filler, g_source_remove);
    g_clear_handle_id(&self->starter, g_source_remove);
    g_clear_pointer(&self->rows, g_hash_table_unref);
    g_clear_pointer(&self->entries, g_ptr_array_unref);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(pm_sidebar_parent_class)->dispose(object);
}

static void pm_sidebar_class_init(PmSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_sidebar_dispose;
    listed_signal = g_signal_new("listed", PM_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("sidebar"));
    gtk_widget_class_bind_template_child(widget_class, PmSidebar, list);
    gtk_widget_class_bind_template_callback(widget_class, row_activated);
}

static void pm_sidebar_init(PmSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->entries = g_ptr_array_new();
    self->rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gtk_list_box_set_sort_func(self->list, compare_rows, NULL, NULL);
}

void pm_sidebar_set_document(PmSidebar *self, PmDocument *document)
{
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "status", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "drafted", G_CALLBACK(pm_sidebar_reload), self,
                            G_CONNECT_SWAPPED);
    /* On the window, since the sidebar may be hidden. */
    gtk_widget_add_tick_callback(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))),
                                 first_frame_began, self, NULL);
}

GPtrArray *pm_sidebar_get_entries(PmSidebar *self)
{
    return self->entries;
}

const PmEntry *pm_sidebar_find(PmSidebar *self, const char *id)
{
    guint position;
    return g_ptr_array_find_with_equal_func(self->entries, id, has_id, &position)
               ? self->entries->pdata[position]
               : NULL;
}

PmDifficulty pm_sidebar_get_level(PmSidebar *self)
{
    return self->level;
}

void pm_sidebar_show_level(PmSidebar *self, PmDifficulty level)
{
    self->level = level;
    update_rows(self);
}

static const PmEntry *first_playable(PmSidebar *self, PmDifficulty level, guint from)
{
    for (guint i = from; i < self->entries->len; i++) {
        const PmEntry *entry = self->entries->pdata[i];
        if (entry->difficulty == level && !entry->problem)
            return entry;
    }
    return NULL;
}

const PmEntry *pm_sidebar_last_used(PmSidebar *self, PmDifficulty level)
{
    g_autofree char *key = last_used_key(level);
    g_autofree char *id = g_settings_get_string(pm_settings(), key);
    const PmEntry *entry = pm_sidebar_find(self, id);
    return entry && entry->difficulty == level && !entry->problem ? entry
                                                                  : first_playable(self, level, 0);
}

const PmEntry *pm_sidebar_next(PmSidebar *self)
{
    guint position;
    gboolean listed =
        g_ptr_array_find_with_equal_func(self->entries, present_id(self), has_id, &position);
    const PmEntry *next = first_playable(self, self->level, listed ? position + 1 : 0);
    return next ? next : first_playable(self, (self->level + 1) % PM_N_DIFFICULTIES, 0);
}

const PmEntry *pm_sidebar_first(PmSidebar *self)
{
    return first_playable(self, self->level, 0);
}
