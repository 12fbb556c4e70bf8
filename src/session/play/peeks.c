#include "session/play/peeks.h"

#define PEEKS_KEY "pm-peeks"
/* Stands for the maze that is open, which may yet be given an id or lose its code. */
#define PRESENT ""

static void forget_present(GHashTable *peeks)
{
    g_hash_table_remove(peeks, PRESENT);
}

/* A set of ids and codes, which can't be mistaken for each other. */
static GHashTable *peeks_of(PmDocument *document)
{
    GHashTable *peeks = g_object_get_data(G_OBJECT(document), PEEKS_KEY);
    if (!peeks) {
        peeks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        g_object_set_data_full(G_OBJECT(document), PEEKS_KEY, peeks,
                               (GDestroyNotify)g_hash_table_unref);
        g_signal_connect_swapped(document, "replaced", G_CALLBACK(forget_present), peeks);
    }
    return peeks;
}

void pm_peeks_note(PmDocument *document)
{
    const char *const names[] = {PRESENT, pm_document_get_home(document)->id,
                                 pm_document_get_maze(document)->code};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i])
            g_hash_table_add(peeks_of(document), g_strdup(names[i]));
}

gboolean pm_peeks_has(PmDocument *document)
{
    const char *const names[] = {PRESENT, pm_document_get_home(document)->id,
                                 pm_document_get_maze(document)->code};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i] && g_hash_table_contains(peeks_of(document), names[i]))
            return TRUE;
    return FALSE;
}
