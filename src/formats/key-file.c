#include "formats/key-file.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/number.h"
#include "formats/point-list.h"
#include "formats/text.h"

#include <glib/gi18n.h>
#include <string.h>

/* GKeyFile spends some hundred bytes on every line, even an empty one. */
enum { MOST_LINES = 1000000 };

typedef struct {
    char *group, *key; /* as the file spells them */
    gboolean repeated;
    gboolean taken;
} Slot;

struct PmKeyFile {
    char *text; /* kept to find the line for a message, which GKeyFile doesn't know */
    GKeyFile *file;
    GHashTable *slots; /* slot_name() → Slot */
    char *group;
    int version;
};

static void slot_free(void *data)
{
    Slot *slot = data;
    g_free(slot->group);
    g_free(slot->key);
    g_free(slot);
}

static char *fold(const char *name, gssize length)
{
    return g_strstrip(g_ascii_strdown(name, length));
}

static gboolean same_name(const char *written, gssize length, const char *wanted)
{
    g_autofree char *a = fold(written, length);
    g_autofree char *b = fold(wanted, -1);
    return g_str_equal(a, b);
}

static char *slot_name(const char *group, const char *key)
{
    g_autofree char *folded_group = fold(group, -1);
    g_autofree char *folded_key = fold(key, -1);
    return g_strconcat(folded_group, "\n", folded_key, NULL);
}

static Slot *find_slot(const PmKeyFile *keys, const char *key)
{
    g_autofree char *name = slot_name(keys->group, key);
    return g_hash_table_lookup(keys->slots, name);
}

static const char *next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    return end ? end + 1 : line + strlen(line);
}

static const char *skip_indent(const char *line)
{
    return line + strspn(line, " \t");
}

static gboolean opens_group(const char *line, const char *group)
{
    line = skip_indent(line);
    return *line == '[' && same_name(line + 1, (gssize)strcspn(line + 1, "]\n"), group);
}

/* The last line that sets the key in the current group. */
static guint line_of(const PmKeyFile *keys, const char *key)
{
    gboolean inside = FALSE;
    guint found = 0;
    guint number = 1;
    for (const char *line = keys->text; *line; line = next_line(line), number++) {
        if (*skip_indent(line) == '[')
            inside = opens_group(line, keys->group);
        else if (inside && same_name(line, (gssize)strcspn(line, "=\n"), key))
            found = number;
    }
    return found;
}

/* Other INI files start a comment with a semicolon, which GKeyFile refuses. */
static gboolean prepare_lines(char *text, GError **error)
{
    guint count = 0;
    for (const char *line = text; *line; line = next_line(line)) {
        if (++count > MOST_LINES)
            return pm_fail(error, PM_ERROR_TOO_LARGE,
                           _("The file has more lines than the limit of %d"), MOST_LINES);
        if (*skip_indent(line) == ';')
            text[skip_indent(line) - text] = '#';
    }
    return TRUE;
}

static gboolean refuse_kind(const char *group, GError **error)
{
    return pm_fail(error, PM_ERROR_INVALID,
                   _("The file is damaged or of another kind: it should start with “[%s]”"), group);
}

/* Offers GKeyFile one line at a time to learn which it dislikes. */
static gboolean refuse_syntax(const PmKeyFile *keys, GError **error)
{
    g_autoptr(GKeyFile) trial = g_key_file_new();
    g_autoptr(GString) piece = g_string_new(NULL);
    gboolean begun = FALSE;
    for (const char *line = keys->text; *line; line = next_line(line)) {
        g_string_assign(piece, begun ? "[Group]\n" : "");
        g_string_append_len(piece, line, next_line(line) - line);
        if (g_key_file_load_from_data(trial, piece->str, piece->len, G_KEY_FILE_NONE, NULL)) {
            begun |= *skip_indent(line) == '[';
            continue;
        }
        if (!begun)
            break;
        g_autofree char *found = pm_text_excerpt(line, "");
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u should look like “Key=value”, but is “%s”"),
                       pm_text_line_at(keys->text, line), found);
    }
    return refuse_kind(keys->group, error);
}

static void add_slots(PmKeyFile *keys, const char *group)
{
    g_auto(GStrv) names = g_key_file_get_keys(keys->file, group, NULL, NULL);
    for (char **key = names; key && *key; key++) {
        char *name = slot_name(group, *key);
        Slot *slot = g_new(Slot, 1);
        *slot = (Slot){g_strdup(group), g_strdup(*key), g_hash_table_contains(keys->slots, name)};
        g_hash_table_replace(keys->slots, name, slot);
    }
}

static gboolean load(PmKeyFile *keys, GBytes *bytes, GError **error)
{
    gsize length = 0;
    keys->text = pm_text_decode(bytes, &length, error);
    if (!keys->text || !prepare_lines(keys->text, error))
        return FALSE;
    if (length == 0)
        return pm_fail(error, PM_ERROR_INVALID, _("The file is empty"));
    if (!g_key_file_load_from_data(keys->file, keys->text, length,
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
    keys->version = (int)version;
    return version <= newest ||
           pm_fail(error, PM_ERROR_TOO_NEW,
                   _("The file was saved by a newer Pentamaze (file version %d; this one reads up "
                     "to version %d)"),
                   keys->version, newest);
}

PmKeyFile *pm_key_file_parse(GBytes *bytes, const char *group, int newest, GError **error)
{
    g_autoptr(PmKeyFile) keys = g_new0(PmKeyFile, 1);
    keys->file = g_key_file_new();
    keys->slots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, slot_free);
    keys->group = g_strdup(group);
    if (!load(keys, bytes, error) || !read_version(keys, group, newest, error))
        return NULL;
    return g_steal_pointer(&keys);
}

void pm_key_file_free(PmKeyFile *keys)
{
    g_free(keys->text);
    g_key_file_unref(keys->file);
    g_hash_table_unref(keys->slots);
    g_free(keys->group);
    g_free(keys);
}

int pm_key_file_get_version(const PmKeyFile *keys)
{
    return keys->version;
}

char **pm_key_file_list_groups(const PmKeyFile *keys)
{
    return g_key_file_get_groups(keys->file, NULL);
}

gboolean pm_key_file_enter(PmKeyFile *keys, const char *group)
{
    g_free(keys->group);
    keys->group = g_strdup(group);
    if (g_key_file_has_group(keys->file, group))
        return TRUE;
    g_auto(GStrv) groups = pm_key_file_list_groups(keys);
    for (char **written = groups; *written; written++) {
        if (same_name(*written, -1, group))
            return TRUE;
    }
    return FALSE;
}

gboolean pm_key_file_has(const PmKeyFile *keys, const char *key)
{
    return find_slot(keys, key) != NULL;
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
    const Slot *slot = find_slot(keys, key);
    g_return_val_if_fail(slot, FALSE);

    g_autofree char *value = g_key_file_get_value(keys->file, slot->group, slot->key, NULL);
    g_autofree char *found = pm_text_excerpt(value, "");
    /* Translators: the second %s is a sentence like "It should be true or false". */
    pm_fail(error, PM_ERROR_INVALID, _("“%s” is not allowed. %s"), found, expected);
    return pm_key_file_blame(keys, key, error);
}

static const Slot *take_slot(PmKeyFile *keys, const char *key, GError **error)
{
    Slot *slot = find_slot(keys, key);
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

char *pm_key_file_get_raw(PmKeyFile *keys, const char *key, GError **error)
{
    const Slot *slot = take_slot(keys, key, error);
    return slot ? g_strchomp(g_key_file_get_value(keys->file, slot->group, slot->key, NULL)) : NULL;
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
    if (!raw || !escapes_are_sound(raw))
        return g_steal_pointer(&raw);
    const Slot *slot = find_slot(keys, key);
    return g_strchomp(g_key_file_get_string(keys->file, slot->group, slot->key, NULL));
}

gboolean pm_key_file_get_number(PmKeyFile *keys, const char *key, double least, double most,
                                double *value, GError **error)
{
    g_autofree char *raw = pm_key_file_get_raw(keys, key, error);
    if (!raw)
        return FALSE;
    double number = 0;
    gboolean parsed = pm_number_parse(raw, &number);
    if (parsed && number >= least && number <= most) {
        *value = number;
        return TRUE;
    }

    g_autoptr(GString) low = g_string_new(NULL);
    g_autoptr(GString) high = g_string_new(NULL);
    pm_number_append(low, least);
    pm_number_append(high, most);
    g_autofree char *expected =
        g_strdup_printf(_("It should be a number from %s to %s"), low->str, high->str);
    pm_key_file_refuse(keys, key, expected, error);
    if (parsed && number > most && error && *error)
        (*error)->code = PM_ERROR_TOO_LARGE;
    return FALSE;
}

gboolean pm_key_file_get_integer(PmKeyFile *keys, const char *key, gint64 least, gint64 most,
                                 gint64 *value, GError **error)
{
    g_autofree char *raw = pm_key_file_get_raw(keys, key, error);
    if (!raw)
        return FALSE;
    if (least <= most && g_ascii_string_to_signed(raw, 10, least, most, value, NULL))
        return TRUE;
    g_autofree char *expected = g_strdup_printf(_("It should be a whole number from %lld to %lld"),
                                                (long long)least, (long long)most);
    return pm_key_file_refuse(keys, key, expected, error);
}

gboolean pm_key_file_get_boolean(PmKeyFile *keys, const char *key, gboolean *value, GError **error)
{
    g_autofree char *raw = pm_key_file_get_raw(keys, key, error);
    if (!raw)
        return FALSE;
    gboolean yes = same_name(raw, -1, "true") || g_str_equal(raw, "1");
    if (!yes && !same_name(raw, -1, "false") && !g_str_equal(raw, "0"))
        /* Translators: keep "true" and "false" in English. */
        return pm_key_file_refuse(keys, key, _("It should be “true” or “false”"), error);
    *value = yes;
    return TRUE;
}

gboolean pm_key_file_get_point(PmKeyFile *keys, const char *key, PmVec *value, GError **error)
{
    g_autofree char *raw = pm_key_file_get_raw(keys, key, error);
    if (!raw)
        return FALSE;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PmVec));
    if (pm_point_list_parse(raw, points, 1, NULL, NULL) && points->len == 1) {
        *value = g_array_index(points, PmVec, 0);
        return TRUE;
    }
    g_autofree char *expected = g_strdup_printf(
        _("It should be one point like “10+20”, within the limit of ±%d"), (int)PM_MAX_COORDINATE);
    return pm_key_file_refuse(keys, key, expected, error);
}

/* Only groups that were `read`, which leaves out the one that marks where known keys go back in. */
static void remove_emptied_groups(GKeyFile *file, GHashTable *read)
{
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    for (char **group = groups; *group; group++) {
        g_auto(GStrv) left = g_key_file_get_keys(file, *group, NULL, NULL);
        if (!*left && g_hash_table_contains(read, *group))
            g_key_file_remove_group(file, *group, NULL);
    }
}

char *pm_key_file_take_rest(PmKeyFile *keys)
{
    GHashTableIter iter;
    g_autoptr(GHashTable) read = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *main_group = NULL;
    void *value;
    g_hash_table_iter_init(&iter, keys->slots);
    while (g_hash_table_iter_next(&iter, NULL, &value)) {
        const Slot *slot = value;
        if (!slot->taken)
            continue;
        g_key_file_remove_key(keys->file, slot->group, slot->key, NULL);
        g_hash_table_add(read, g_strdup(slot->group));
        if (g_ascii_strcasecmp(slot->key, "Version") == 0)
            main_group = g_strdup(slot->group);
    }
    if (main_group)
        g_hash_table_remove(read, main_group);
    g_hash_table_remove_all(keys->slots);
    remove_emptied_groups(keys->file, read);

    g_autofree char *rest = g_strstrip(g_key_file_to_data(keys->file, NULL, NULL));
    /* A single line is the heading of the first group. */
    return strchr(rest, '\n') ? g_strconcat(rest, "\n", NULL) : NULL;
}

/* The group's heading in `rest`, or NULL. */
static const char *find_heading(const char *rest, const char *group)
{
    for (const char *line = rest; line && *line; line = next_line(line)) {
        if (opens_group(line, group))
            return line;
    }
    return NULL;
}

void pm_key_file_begin(GString *text, const char *group, int version, const char *rest)
{
    const char *heading = find_heading(rest, group);
    if (heading)
        g_string_append_len(text, rest, heading - rest);
    g_string_append_printf(text, "[%s]\n", group);
    pm_key_file_put_integer(text, "Version", version);
}

void pm_key_file_end(GString *text, const char *group, const char *rest)
{
    const char *heading = find_heading(rest, group);
    if (rest)
        g_string_append(text, heading ? next_line(heading) : rest);
}
