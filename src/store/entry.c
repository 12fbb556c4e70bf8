/* The library's entries, and finding names among them. */
#include "store/library.h"

PmEntry *pm_entry_copy(const PmEntry *entry)
{
    PmEntry *copy = g_memdup2(entry, sizeof *entry);
    copy->id = g_strdup(entry->id);
    copy->name = g_strdup(entry->name);
    copy->origin = g_strdup(entry->origin);
    copy->version = g_strdup(entry->version);
    copy->problem = g_strdup(entry->problem);
    copy->warning = g_strdup(entry->warning);
    copy->fingerprint = g_strdup(entry->fingerprint);
    copy->theme = g_strdup(entry->theme);
    return copy;
}

void pm_entry_free(PmEntry *entry)
{
    g_free(entry->id);
    g_free(entry->name);
    g_free(entry->origin);
    g_free(entry->version);
    g_free(entry->problem);
    g_free(entry->warning);
    g_free(entry->fingerprint);
    g_free(entry->theme);
    g_free(entry);
}

char *pm_name_fold(const char *name)
{
    g_autofree char *valid = g_strstrip(g_utf8_make_valid(name, -1));
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

const PmEntry *pm_entries_find_name(GPtrArray *entries, const char *name, const char *except_id)
{
    g_autofree char *wanted = pm_name_fold(name);
    for (guint i = 0; i < entries->len; i++) {
        const PmEntry *entry = entries->pdata[i];
        g_autofree char *folded = pm_name_fold(entry->name);
        if (entry->saved && g_str_equal(folded, wanted) && g_strcmp0(entry->id, except_id) != 0)
            return entry;
    }
    return NULL;
}

GHashTable *pm_names_new(GPtrArray *entries)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < entries->len; i++)
        g_hash_table_add(names, pm_name_fold(((const PmEntry *)entries->pdata[i])->name));
    return names;
}

char *pm_names_take(GHashTable *names, const char *name)
{
    for (guint number = 1;; number++) {
        g_autofree char *offer =
            number == 1 ? g_strdup(name) : g_strdup_printf("%s %u", name, number);
        if (g_hash_table_add(names, pm_name_fold(offer)))
            return g_steal_pointer(&offer);
    }
}

char *pm_entries_free_name(GPtrArray *entries, const char *name)
{
    g_autoptr(GHashTable) names = pm_names_new(entries);
    return pm_names_take(names, name);
}
