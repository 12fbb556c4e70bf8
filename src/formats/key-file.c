/* Parses a key file, and finds its groups, keys and lines. */
#include "formats/key-file-private.h"

#include "base/error.h"
#include "formats/point-list.h"
#include "formats/text.h"

#include <glib/gi18n.h>
#include <string.h>

static void slot_free(void *data)
{
    PmKeySlot *slot = data;
    g_free(slot->group);
    g_free(slot->key);
    g_free(slot->value);
    g_free(slot);
}

char *pm_key_file_fold(const char *name, gssize length)
{
    return g_strstrip(g_ascii_strdown(name, length));
}

static char *slot_name(const char *group, const char *key)
{
    g_autofree char *folded_group = pm_key_file_fold(group, -1);
    g_autofree char *folded_key = pm_key_file_fold(key, -1);
    return g_strconcat(folded_group, "\n", folded_key, NULL);
}

static PmKeySlot *find_slot(const PmKeyFile *keys, const char *group, const char *key)
{
    g_autofree char *name = slot_name(group, key);
    return g_hash_table_lookup(keys->slots, name);
}

static const char *skip_indent(const char *line)
{
    return line + strspn(line, " \t\f");
}

/* All at once, as a damaged archive may have a message for each of its groups. */
static void find_lines(const PmKeyFile *keys)
{
    g_autofree char *group = g_strdup("");
    guint number = 1;
    for (const char *line = keys->text; *line; line = pm_text_next_line(line), number++) {
        const char *first = skip_indent(line);
        if (*first == '[') {
            g_free(group);
            group = g_strndup(first + 1, strcspn(first + 1, "]\n"));
            continue;
        }
        g_autofree char *key = g_strndup(first, strcspn(first, "=\n"));
        PmKeySlot *slot = find_slot(keys, group, key);
        if (slot)
            slot->line = number;
    }
}

static guint line_of(const PmKeyFile *keys, const char *key)
{
    const PmKeySlot *slot = find_slot(keys, keys->group, key);
    if (slot && slot->line == 0)
        find_lines(keys);
    return slot ? slot->line : 0;
}

static gboolean refuse_kind(const char *group, GError **error)
{
    return pm_fail(error, PM_ERROR_INVALID,
                   _("The file is damaged or of another kind: it should start with “[%s]”"), group);
}

#define TRIAL_HEADING "[Group]\n"

/* Offers GKeyFile one line at a time to learn which it dislikes. */
static gboolean refuse_syntax(const PmKeyFile *keys, GError **error)
{
    g_autoptr(GKeyFile) trial = g_key_file_new();
    g_autoptr(GString) piece = g_string_new(NULL);
    gboolean begun = FALSE;
    for (const char *line = keys->text; *line; line = pm_text_next_line(line)) {
        g_string_assign(piece, begun ? TRIAL_HEADING : "");
        g_string_append_len(piece, line, pm_text_next_line(line) - line);
        if (g_key_file_load_from_data(trial, piece->str, piece->len, G_KEY_FILE_NONE, NULL)) {
            begun |= *skip_indent(line) == '[';
            continue;
        }
        if (!begun)
            break;
        g_autofree char *whole = pm_key_text_expand(keys, piece->str + strlen(TRIAL_HEADING));
        g_autofree char *found = pm_text_excerpt(whole, "");
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u should look like “Key=value”, but is “%s”"),
                       pm_text_line_at(keys->text, line), found);
    }
    return refuse_kind(keys->group, error);
}

static void add_slots(PmKeyFile *keys, const char *group)
{
    g_hash_table_add(keys->groups, pm_key_file_fold(group, -1));
    g_auto(GStrv) names = g_key_file_get_keys(keys->file, group, NULL, NULL);
    for (char **key = names; key && *key; key++) {
        char *name = slot_name(group, *key);
        PmKeySlot *slot = g_new(PmKeySlot, 1);
        *slot = (PmKeySlot){g_strdup(group), g_strdup(*key),
                            .repeated = g_hash_table_contains(keys->slots, name)};
        g_hash_table_replace(keys->slots, name, slot);
    }
}

static gboolean load(PmKeyFile *keys, GError **error)
{
    if (!*keys->source)
        return pm_fail(error, PM_ERROR_INVALID, _("The file is empty"));
    keys->ending = pm_key_text_ending(keys->source, keys->group);
    keys->text = pm_key_text_abridge(keys->source, keys->group, keys->ending, error);
    if (!keys->text)
        return FALSE;
    if (!g_key_file_load_from_data(keys->file, keys->text, strlen(keys->text),
                                   G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
        return refuse_syntax(keys, error);

    g_auto(GStrv) groups = pm_key_file_list_groups(keys);
    for (char **group = groups; *group; group++)
        add_slots(keys, *group);
    return TRUE;
}

static gboolean read_version(PmKeyFile *keys, const char *group, int newest, GError **error)
{
    gint64 version = 0;
    if (!pm_key_file_enter(keys, group))
        return refuse_kind(group, error);
    if (!pm_key_file_get_integer(keys, "Version", 1, G_MAXINT, &version, error))
        return FALSE;
    return version <= newest ||
           pm_fail(error, PM_ERROR_TOO_NEW,
                   _("The file was saved by a newer Pentamaze (file version %d; this one reads up "
                     "to version %d)"),
                   (int)version, newest);
}

static gboolean refuse_cut(GError **error)
{
    /* Translators: keep [End] and HasEnd=true as they are. */
    return pm_fail(error, PM_ERROR_INVALID,
                   _("The file is cut short: its group [End] is missing. Get a whole copy. If you "
                     "took the end off yourself, take out the line “HasEnd=true” too"));
}

static PmKeyFile *parse(char *text, const char *group, int newest, gboolean allow_cut,
                        GError **error)
{
    if (!text)
        return NULL;
    g_autoptr(PmKeyFile) keys = g_new0(PmKeyFile, 1);
    keys->source = text;
    keys->file = g_key_file_new();
    keys->groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    keys->slots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, slot_free);
    keys->group = g_strdup(group);
    g_autoptr(GError) fault = NULL;
    gboolean read = load(keys, &fault) && read_version(keys, group, newest, &fault);
    if (read && (allow_cut || keys->ending != PM_ENDS_CUT))
        return g_steal_pointer(&keys);
    if (keys->ending == PM_ENDS_CUT && (read || fault->code == PM_ERROR_INVALID))
        refuse_cut(error);
    else
        g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
}

PmKeyFile *pm_key_file_parse_text(char *text, const char *group, int newest, GError **error)
{
    return parse(text, group, newest, FALSE, error);
}

PmKeyFile *pm_key_file_parse(GBytes *bytes, const char *group, int newest, GError **error)
{
    return parse(pm_text_decode(bytes, NULL, error), group, newest, FALSE, error);
}

PmKeyFile *pm_key_file_parse_remains(GBytes *bytes, const char *group, int newest, GError **error)
{
    return parse(pm_text_decode(bytes, NULL, error), group, newest, TRUE, error);
}

PmEnding pm_key_file_get_ending(const PmKeyFile *keys)
{
    return keys->ending;
}

void pm_key_file_free(PmKeyFile *keys)
{
    g_free(keys->source);
    g_free(keys->text);
    g_key_file_unref(keys->file);
    g_hash_table_unref(keys->groups);
    g_hash_table_unref(keys->slots);
    g_free(keys->group);
    g_free(keys);
}

char **pm_key_file_list_groups(const PmKeyFile *keys)
{
    return g_key_file_get_groups(keys->file, NULL);
}

gboolean pm_key_file_enter(PmKeyFile *keys, const char *group)
{
    g_free(keys->group);
    keys->group = g_strdup(group);
    g_autofree char *folded = pm_key_file_fold(group, -1);
    return g_hash_table_contains(keys->groups, folded);
}

gboolean pm_key_file_enter_numbered(PmKeyFile *keys, const char *kind, guint index)
{
    g_autofree char *group = g_strdup_printf("%s %u", kind, index + 1);
    return pm_key_file_enter(keys, group);
}

gboolean pm_key_file_has(const PmKeyFile *keys, const char *key)
{
    return find_slot(keys, keys->group, key) != NULL;
}

gboolean pm_key_file_blame(const PmKeyFile *keys, const char *key, GError **error)
{
    if (error && *error && (*error)->domain == PM_ERROR)
        /* Translators: a line's number and the key on it. What is wrong follows. */
        g_prefix_error(error, _("Line %u, %s: "), line_of(keys, key), key);
    return FALSE;
}

gboolean pm_key_file_refuse(const PmKeyFile *keys, const char *key, const char *expected,
                            GError **error)
{
    const PmKeySlot *slot = find_slot(keys, keys->group, key);
    g_return_val_if_fail(slot, FALSE);

    g_autofree char *value = g_key_file_get_value(keys->file, slot->group, slot->key, NULL);
    g_autofree char *found = pm_text_excerpt(pm_key_file_resolve(keys, value), "");
    /* Translators: the second %s is a sentence like "It should be true or false". */
    pm_fail(error, PM_ERROR_INVALID, _("“%s” is not allowed. %s"), found, expected);
    return pm_key_file_blame(keys, key, error);
}

static PmKeySlot *take_slot(PmKeyFile *keys, const char *key, GError **error)
{
    PmKeySlot *slot = find_slot(keys, keys->group, key);
    if (!slot) {
        pm_fail(error, PM_ERROR_INVALID, _("The line “%s=…” is missing from [%s]"), key,
                keys->group);
        return NULL;
    }
    if (slot->repeated) {
        pm_fail(error, PM_ERROR_INVALID, _("This key is given more than once"));
        pm_key_file_blame(keys, key, error);
        return NULL;
    }
    slot->taken = TRUE;
    return slot;
}

const char *pm_key_file_peek_raw(PmKeyFile *keys, const char *key, GError **error)
{
    PmKeySlot *slot = take_slot(keys, key, error);
    if (slot && !slot->value)
        slot->value = g_key_file_get_value(keys->file, slot->group, slot->key, NULL);
    return slot ? pm_key_file_resolve(keys, slot->value) : NULL;
}

char *pm_key_file_get_raw(PmKeyFile *keys, const char *key, GError **error)
{
    const char *raw = pm_key_file_peek_raw(keys, key, error);
    return raw ? g_strchomp(g_strdup(raw)) : NULL;
}

gboolean pm_key_file_get_points(PmKeyFile *keys, const char *key, GArray *list, guint most,
                                PmProgress *progress, GError **error)
{
    const char *raw = pm_key_file_peek_raw(keys, key, error);
    if (!raw)
        return FALSE;
    gboolean stops = keys->ending == PM_ENDS_MID_ITEM &&
                     line_of(keys, key) == pm_text_line_at(keys->text, strchr(keys->text, 0) - 1);
    return (stops ? pm_point_list_parse_cut : pm_point_list_parse)(raw, list, most, progress,
                                                                   error) ||
           pm_key_file_blame(keys, key, error);
}

static gboolean escapes_are_sound(const char *raw)
{
    for (const char *p = strchr(raw, '\\'); p; p = strchr(p + 2, '\\')) {
        if (p[1] == '\0' || !strchr("sntr\\", p[1]))
            return FALSE;
    }
    return TRUE;
}

char *pm_key_file_get_string(PmKeyFile *keys, const char *key, GError **error)
{
    g_autofree char *raw = pm_key_file_get_raw(keys, key, error);
    /* Whoever types a backslash that escapes nothing means a backslash. */
    if (!raw || !strchr(raw, '\\') || !escapes_are_sound(raw))
        return g_steal_pointer(&raw);
    g_autoptr(GKeyFile) unescaper = g_key_file_new();
    g_key_file_set_value(unescaper, "Group", "Key", raw);
    return g_strchomp(g_key_file_get_string(unescaper, "Group", "Key", NULL));
}
