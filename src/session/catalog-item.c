#include "session/catalog-item.h"

#include "base/line.h"
#include "session/document.h"

struct _PmCatalogItem {
    GObject parent_instance;
    PmEntry *entry;
    char *folded_name; /* NULL until it is first searched */
    guint marks;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(PmCatalogItem, pm_catalog_item, G_TYPE_OBJECT)

static void pm_catalog_item_finalize(GObject *object)
{
    PmCatalogItem *self = PM_CATALOG_ITEM(object);
    pm_entry_free(self->entry);
    g_free(self->folded_name);
    G_OBJECT_CLASS(pm_catalog_item_parent_class)->finalize(object);
}

static void pm_catalog_item_class_init(PmCatalogItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_catalog_item_finalize;
    changed_signal = g_signal_new("changed", PM_TYPE_CATALOG_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void pm_catalog_item_init(PmCatalogItem *self)
{
}

PmCatalogItem *pm_catalog_item_new(const PmEntry *entry)
{
    PmCatalogItem *self = g_object_new(PM_TYPE_CATALOG_ITEM, NULL);
    self->entry = pm_entry_copy(entry);
    return self;
}

void pm_catalog_item_update(PmCatalogItem *self, const PmEntry *entry)
{
    if (g_strcmp0(self->entry->version, entry->version) == 0 &&
        g_strcmp0(self->entry->problem, entry->problem) == 0 &&
        g_strcmp0(self->entry->warning, entry->warning) == 0)
        return;
    pm_entry_free(self->entry);
    self->entry = pm_entry_copy(entry);
    g_clear_pointer(&self->folded_name, g_free);
    g_signal_emit(self, changed_signal, 0);
}

const PmEntry *pm_catalog_item_get_entry(PmCatalogItem *self)
{
    return self->entry;
}

gboolean pm_catalog_item_has_mark(PmCatalogItem *self, PmItemMark mark)
{
    return (self->marks & mark) != 0;
}

void pm_catalog_item_set_mark(PmCatalogItem *self, PmItemMark mark, gboolean present)
{
    if (pm_catalog_item_has_mark(self, mark) == (present != FALSE))
        return;
    self->marks ^= mark;
    g_signal_emit(self, changed_signal, 0);
}

/* Taking letters apart also lets a half-typed Korean syllable find its word. */
static char *fold(const char *line)
{
    g_autofree char *lower = g_utf8_casefold(line, -1);
    g_autofree char *apart = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
    GString *plain = g_string_new(NULL);
    for (const char *at = apart; *at; at = g_utf8_next_char(at))
        if (g_unichar_type(g_utf8_get_char(at)) != G_UNICODE_NON_SPACING_MARK)
            g_string_append_unichar(plain, g_utf8_get_char(at));
    return g_string_free(plain, FALSE);
}

char **pm_search_words(const char *text)
{
    g_autofree char *line = pm_one_line(text);
    g_autofree char *folded = fold(line);
    return g_strsplit(folded, " ", -1);
}

gboolean pm_catalog_item_matches(PmCatalogItem *self, char *const *words)
{
    if (!self->folded_name) {
        g_autofree char *title = pm_title_for(self->entry->name);
        self->folded_name = fold(title);
    }
    for (; *words; words++)
        if (!strstr(self->folded_name, *words))
            return FALSE;
    return TRUE;
}
