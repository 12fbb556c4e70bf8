#include "session/catalog.h"

#include "session/jobs.h"
#include "store/pack-shelf.h"
#include "store/shipped.h"

struct _PmCatalog {
    GObject parent_instance;
    PmLibrary *library;
    GPtrArray *entries;
    GPtrArray *packs, *pack_problems;
    PmEntry *daily;
    GHashTable *items; /* id → PmCatalogItem, for every entry */
    GPtrArray *shown;  /* of PmCatalogItem */
    PmDifficulty level;
    char *search;
    char **words;
    char *open_id;
    GHashTable *new_ids;
    PmJob *job;
    gboolean started;
    gboolean outdated; /* the library is to be read again after the reading that is under way */
};

enum { PROP_LEVEL = 1, PROP_SEARCH, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];
enum { LISTED, REVEAL, N_SIGNALS };
static guint signals[N_SIGNALS];

static GType get_item_type(GListModel *model)
{
    return PM_TYPE_CATALOG_ITEM;
}

static guint get_n_items(GListModel *model)
{
    return PM_CATALOG(model)->shown->len;
}

static void *get_item(GListModel *model, guint position)
{
    GPtrArray *shown = PM_CATALOG(model)->shown;
    return position < shown->len ? g_object_ref(shown->pdata[position]) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(PmCatalog, pm_catalog, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

PmCatalogItem *pm_catalog_get_item(PmCatalog *self, const char *id)
{
    return id ? g_hash_table_lookup(self->items, id) : NULL;
}

static void reveal_open(PmCatalog *self)
{
    guint position;
    if (g_ptr_array_find(self->shown, pm_catalog_get_item(self, self->open_id), &position))
        g_signal_emit(self, signals[REVEAL], 0, position);
}

static gboolean is_shown(PmCatalog *self, PmCatalogItem *item)
{
    if (pm_catalog_is_searching(self))
        return pm_catalog_item_matches(item, self->words);
    /* A damaged file's level is unknown, so it shows at every level. */
    const PmEntry *entry = pm_catalog_item_get_entry(item);
    return entry->problem || entry->difficulty == self->level;
}

/* Reports only the stretch that differs, so that a list keeps its rows, place and focus. */
static void filter(PmCatalog *self)
{
    g_autoptr(GPtrArray) old = self->shown;
    GPtrArray *shown = self->shown = g_ptr_array_new_with_free_func(g_object_unref);
    for (int shipped = FALSE; shipped <= TRUE; shipped++) {
        for (guint i = 0; i < self->entries->len; i++) {
            const PmEntry *entry = self->entries->pdata[i];
            PmCatalogItem *item = pm_catalog_get_item(self, entry->id);
            if (entry->shipped == shipped && is_shown(self, item))
                g_ptr_array_add(shown, g_object_ref(item));
        }
    }
    guint common = MIN(old->len, shown->len);
    guint head = 0;
    guint tail = 0;
    while (head < common && old->pdata[head] == shown->pdata[head])
        head++;
    while (head + tail < common &&
           old->pdata[old->len - 1 - tail] == shown->pdata[shown->len - 1 - tail])
        tail++;
    guint removed = old->len - head - tail;
    guint added = shown->len - head - tail;
    if (!removed && !added)
        return;
    g_list_model_items_changed(G_LIST_MODEL(self), head, removed, added);
    guint position;
    if (g_ptr_array_find(shown, pm_catalog_get_item(self, self->open_id), &position) &&
        position >= head && position < head + added)
        reveal_open(self);
}

static GHashTable *items_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
}

static void take_entries(PmCatalog *self, GPtrArray *entries)
{
    GHashTable *items = items_new();
    for (guint i = 0; i < entries->len; i++) {
        const PmEntry *entry = entries->pdata[i];
        PmCatalogItem *known = pm_catalog_get_item(self, entry->id);
        PmCatalogItem *item = known ? g_object_ref(known) : pm_catalog_item_new(entry);
        pm_catalog_item_update(item, entry);
        pm_catalog_item_set_mark(item, PM_MARK_OPEN, g_strcmp0(entry->id, self->open_id) == 0);
        pm_catalog_item_set_mark(item, PM_MARK_NEW,
                                 g_hash_table_contains(self->new_ids, entry->id));
        g_hash_table_insert(items, g_strdup(entry->id), item);
    }
    g_hash_table_unref(self->items);
    g_ptr_array_unref(self->entries);
    self->items = items;
    self->entries = entries;
    filter(self);
}

typedef struct {
    PmLibrary *library;
    GPtrArray *entries, *packs, *pack_problems;
    PmEntry *daily;
} Listing;

static void listing_free(void *data)
{
    Listing *listing = data;
    pm_library_unref(listing->library);
    g_clear_pointer(&listing->entries, g_ptr_array_unref);
    g_clear_pointer(&listing->packs, g_ptr_array_unref);
    g_clear_pointer(&listing->pack_problems, g_ptr_array_unref);
    g_clear_pointer(&listing->daily, pm_entry_free);
    g_free(listing);
}

static gboolean list_library(void *data, PmProgress *progress, GError **error)
{
    Listing *listing = data;
    listing->pack_problems = g_ptr_array_new_with_free_func(g_free);
    listing->packs = pm_library_list_packs(listing->library, listing->pack_problems);
    listing->entries = pm_library_list(listing->library);
    listing->daily = pm_library_daily_entry(listing->library);
    return TRUE;
}

static void forget_packs(PmCatalog *self)
{
    g_ptr_array_unref(self->packs);
    g_ptr_array_unref(self->pack_problems);
    g_clear_pointer(&self->daily, pm_entry_free);
}

static void library_listed(void *owner, void *data, const GError *error)
{
    PmCatalog *self = owner;
    Listing *listing = data;
    forget_packs(self);
    self->packs = g_steal_pointer(&listing->packs);
    self->pack_problems = g_steal_pointer(&listing->pack_problems);
    self->daily = g_steal_pointer(&listing->daily);
    take_entries(self, g_steal_pointer(&listing->entries));
    if (self->outdated)
        pm_catalog_reload(self);
    g_signal_emit(self, signals[LISTED], 0);
}

void pm_catalog_reload(PmCatalog *self)
{
    static const PmJobKind kind = {
        .work = list_library, .done = library_listed, .free_data = listing_free};
    self->outdated = self->job || !self->started;
    if (self->outdated)
        return;
    Listing listing = {pm_library_ref(self->library)};
    pm_job_start(&kind, self, g_memdup2(&listing, sizeof listing), &self->job);
}

void pm_catalog_start(PmCatalog *self)
{
    self->started = TRUE;
    pm_catalog_reload(self);
}

static void pm_catalog_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PmCatalog *self = PM_CATALOG(object);
    g_value_set_string(value, id == PROP_LEVEL ? pm_difficulty_key(self->level) : self->search);
}

static void pm_catalog_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *spec)
{
    pm_catalog_set_search(PM_CATALOG(object), g_value_get_string(value));
}

static void pm_catalog_finalize(GObject *object)
{
    PmCatalog *self = PM_CATALOG(object);
    pm_library_unref(self->library);
    g_ptr_array_unref(self->entries);
    forget_packs(self);
    g_ptr_array_unref(self->shown);
    g_hash_table_unref(self->items);
    g_hash_table_unref(self->new_ids);
    g_free(self->search);
    g_strfreev(self->words);
    g_free(self->open_id);
    G_OBJECT_CLASS(pm_catalog_parent_class)->finalize(object);
}

static void pm_catalog_class_init(PmCatalogClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = pm_catalog_get_property;
    object_class->set_property = pm_catalog_set_property;
    object_class->finalize = pm_catalog_finalize;
    properties[PROP_LEVEL] = g_param_spec_string("level", NULL, NULL, "easy", G_PARAM_READABLE);
    properties[PROP_SEARCH] =
        g_param_spec_string("search", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
    signals[LISTED] = g_signal_new("listed", PM_TYPE_CATALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
    signals[REVEAL] = g_signal_new("reveal", PM_TYPE_CATALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void pm_catalog_init(PmCatalog *self)
{
    self->entries = g_ptr_array_new();
    self->shown = g_ptr_array_new();
    self->packs = g_ptr_array_new();
    for (guint i = 0; pm_journey_get(i); i++)
        g_ptr_array_add(self->packs, pm_journey_get(i));
    self->pack_problems = g_ptr_array_new();
    self->items = items_new();
    self->new_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->search = g_strdup("");
    self->words = pm_search_words("");
}

PmCatalog *pm_catalog_new(PmLibrary *library)
{
    PmCatalog *self = g_object_new(PM_TYPE_CATALOG, NULL);
    self->library = pm_library_ref(library);
    return self;
}

PmDifficulty pm_catalog_get_level(PmCatalog *self)
{
    return self->level;
}

void pm_catalog_set_level(PmCatalog *self, PmDifficulty level)
{
    if (level == self->level)
        return;
    self->level = level;
    filter(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LEVEL]);
}

void pm_catalog_set_search(PmCatalog *self, const char *text)
{
    if (g_str_equal(self->search, text ? text : ""))
        return;
    g_free(self->search);
    g_strfreev(self->words);
    self->search = g_strdup(text ? text : "");
    self->words = pm_search_words(text);
    filter(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SEARCH]);
}

gboolean pm_catalog_is_searching(PmCatalog *self)
{
    return self->words[0] != NULL;
}

static void mark(PmCatalog *self, const char *id, PmItemMark which, gboolean present)
{
    PmCatalogItem *item = pm_catalog_get_item(self, id);
    if (item)
        pm_catalog_item_set_mark(item, which, present);
}

void pm_catalog_mark_open(PmCatalog *self, const char *id)
{
    if (g_strcmp0(id, self->open_id) == 0)
        return;
    mark(self, self->open_id, PM_MARK_OPEN, FALSE);
    g_free(self->open_id);
    self->open_id = g_strdup(id);
    mark(self, id, PM_MARK_OPEN, TRUE);
    reveal_open(self);
}

void pm_catalog_mark_new(PmCatalog *self, const GList *ids)
{
    g_hash_table_remove_all(self->new_ids);
    for (; ids; ids = ids->next)
        g_hash_table_add(self->new_ids, g_strdup(ids->data));
    for (guint i = 0; i < self->entries->len; i++) {
        const char *id = ((PmEntry *)self->entries->pdata[i])->id;
        mark(self, id, PM_MARK_NEW, g_hash_table_contains(self->new_ids, id));
    }
}

GPtrArray *pm_catalog_get_entries(PmCatalog *self)
{
    return self->entries;
}

const PmEntry *pm_catalog_find(PmCatalog *self, const char *id)
{
    PmCatalogItem *item = pm_catalog_get_item(self, id);
    return item ? pm_catalog_item_get_entry(item) : NULL;
}

const GPtrArray *pm_catalog_get_packs(PmCatalog *self)
{
    return self->packs;
}

const GPtrArray *pm_catalog_get_pack_problems(PmCatalog *self)
{
    return self->pack_problems;
}

const PmEntry *pm_catalog_get_daily(PmCatalog *self)
{
    return self->daily;
}

static const PmEntry *first_playable(PmCatalog *self, PmDifficulty level, guint from)
{
    for (guint i = from; i < self->entries->len; i++) {
        const PmEntry *entry = self->entries->pdata[i];
        if (entry->difficulty == level && !entry->problem)
            return entry;
    }
    return NULL;
}

const PmEntry *pm_catalog_first(PmCatalog *self)
{
    return first_playable(self, self->level, 0);
}

const PmEntry *pm_catalog_next(PmCatalog *self, const char *id)
{
    guint from = 0;
    for (guint i = 0; i < self->entries->len && !from; i++)
        if (g_str_equal(((PmEntry *)self->entries->pdata[i])->id, id))
            from = i + 1;
    const PmEntry *next = first_playable(self, self->level, from);
    return next ? next : first_playable(self, (self->level + 1) % PM_N_DIFFICULTIES, 0);
}
