#include "store/player-file.h"

#include "formats/key-file.h"

#define GROUP PM_PLAYER_GROUP
enum { VERSION = 1, FINGERPRINT_DIGITS = 32 };

PmPlayerFile *pm_player_file_new(const char *name)
{
    PmPlayerFile *file = g_new0(PmPlayerFile, 1);
    file->name = g_strdup(name);
    file->scores = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return file;
}

void pm_player_file_free(PmPlayerFile *file)
{
    g_free(file->name);
    g_hash_table_unref(file->scores);
    g_free(file->unknown_keys);
    g_free(file);
}

PmScore pm_player_file_get(const PmPlayerFile *file, const char *fingerprint)
{
    const PmScore *score = g_hash_table_lookup(file->scores, fingerprint);
    return score ? *score : (PmScore){0, 0};
}

void pm_player_file_set(PmPlayerFile *file, const char *fingerprint, PmScore score)
{
    if (score.ticks)
        g_hash_table_replace(file->scores, g_strdup(fingerprint), g_memdup2(&score, sizeof score));
    else
        g_hash_table_remove(file->scores, fingerprint);
}

static gboolean read_score(PmKeyFile *keys, PmScore *score, GError **error)
{
    gint64 ticks = 0;
    gboolean gems = FALSE;
    gboolean fast = FALSE;
    if (!pm_key_file_get_integer(keys, "Ticks", 1, G_MAXUINT, &ticks, error) ||
        !pm_key_file_get_boolean(keys, "AllGems", &gems, error) ||
        !pm_key_file_get_boolean(keys, "InTime", &fast, error))
        return FALSE;
    *score = (PmScore){PM_STAR_FINISH | (gems ? PM_STAR_GEMS : 0) | (fast ? PM_STAR_TIME : 0),
                       (guint)ticks};
    return TRUE;
}

PmPlayerFile *pm_player_file_parse(GBytes *bytes, GError **error)
{
    g_autoptr(PmKeyFile) keys = pm_key_file_parse(g_bytes_ref(bytes), GROUP, VERSION, error);
    g_autoptr(PmPlayerFile) file = pm_player_file_new("");
    if (!keys || !pm_key_file_get_optional(keys, "Name", &file->name, error) ||
        !pm_key_file_get_boolean(keys, "Heir", &file->heir, error))
        return NULL;
    g_auto(GStrv) groups = pm_key_file_list_groups(keys);
    for (char **group = groups; *group; group++) {
        g_autofree char *fingerprint = g_strstrip(g_ascii_strdown(*group, -1));
        PmScore score;
        if (strspn(fingerprint, "0123456789abcdef") != FINGERPRINT_DIGITS ||
            fingerprint[FINGERPRINT_DIGITS] || !pm_key_file_enter(keys, *group))
            continue;
        if (!read_score(keys, &score, error))
            return NULL;
        pm_player_file_set(file, fingerprint, score);
    }
    file->unknown_keys = pm_key_file_take_rest(keys);
    return g_steal_pointer(&file);
}

GBytes *pm_player_file_print(const PmPlayerFile *file)
{
    g_autofree char *rest = g_strdup(file->unknown_keys);
    g_autoptr(GString) mazes = g_string_new(NULL);
    g_autoptr(GList) fingerprints =
        g_list_sort(g_hash_table_get_keys(file->scores), (GCompareFunc)g_strcmp0);
    for (GList *link = fingerprints; link; link = link->next) {
        PmScore score = pm_player_file_get(file, link->data);
        g_autofree char *more = rest ? pm_key_file_cut_group(rest, link->data) : NULL;
        pm_key_file_put_group(mazes, link->data);
        pm_key_file_put_integer(mazes, "Ticks", score.ticks);
        pm_key_file_put_boolean(mazes, "AllGems", (score.stars & PM_STAR_GEMS) != 0);
        pm_key_file_put_boolean(mazes, "InTime", (score.stars & PM_STAR_TIME) != 0);
        g_string_append(mazes, more ? more : "");
    }
    GString *text = g_string_new(NULL);
    pm_key_file_begin(text, GROUP, VERSION, rest);
    pm_key_file_put_string(text, "Name", file->name);
    pm_key_file_put_boolean(text, "Heir", file->heir);
    pm_key_file_end(text, GROUP, rest);
    while (g_str_has_suffix(text->str, "\n\n"))
        g_string_truncate(text, text->len - 1);
    g_string_append(text, mazes->str);
    return pm_key_file_finish(text);
}
