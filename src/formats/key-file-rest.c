/* Carries what a reader didn't ask for, comments included, over to the file that is saved. */
#include "formats/key-file-private.h"

#include "formats/text.h"

#include <string.h>

/* The folded name of the group that the line opens, or NULL. */
static char *group_opened_by(const char *line)
{
    return *line == '[' ? pm_key_file_fold(line + 1, (gssize)strcspn(line + 1, "]\n")) : NULL;
}

/* Returns the folded names of the groups that lost keys, but for the first group: its heading marks
 * where the known keys go back in. */
static GHashTable *remove_taken_keys(PmKeyFile *keys)
{
    GHashTable *read = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *first = NULL;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, keys->slots);
    for (void *value; g_hash_table_iter_next(&iter, NULL, &value);) {
        const PmKeySlot *slot = value;
        if (!slot->taken)
            continue;
        g_key_file_remove_key(keys->file, slot->group, slot->key, NULL);
        g_hash_table_add(read, pm_key_file_fold(slot->group, -1));
        if (!first && g_ascii_strcasecmp(slot->key, "Version") == 0)
            first = pm_key_file_fold(slot->group, -1);
    }
    if (first)
        g_hash_table_remove(read, first);
    g_hash_table_remove_all(keys->slots);
    return read;
}

static char *print_without_marks(const PmKeyFile *keys)
{
    g_autofree char *marked = g_key_file_to_data(keys->file, NULL, NULL);
    GString *all = g_string_new(NULL);
    for (const char *line = marked; *line; line = pm_text_next_line(line))
        if (strncmp(line, PM_MARK_STAND_IN, strlen(PM_MARK_STAND_IN)) != 0)
            g_string_append_len(all, line, pm_text_next_line(line) - line);
    return g_string_free(all, FALSE);
}

char *pm_key_file_take_rest(PmKeyFile *keys)
{
    g_autoptr(GHashTable) read = remove_taken_keys(keys);
    g_autofree char *all = print_without_marks(keys);
    /* Emptied groups are left out here, since GKeyFile searches all groups to remove one. */
    g_autoptr(GString) rest = g_string_new(NULL);
    for (const char *line = all, *next; *line; line = next) {
        next = pm_text_next_line(line);
        g_autofree char *group = group_opened_by(line);
        const char *body =
            group && g_hash_table_contains(read, group) ? next + strspn(next, " \t\n") : NULL;
        if (body && (*body == '[' || *body == '\0'))
            next = body;
        else
            g_string_append_len(rest, line, next - line);
    }
    /* A single line is the heading of the first group. */
    if (!strchr(g_strstrip(rest->str), '\n'))
        return NULL;
    g_autofree char *brief = g_strconcat(rest->str, "\n", NULL);
    return pm_key_text_expand(keys, brief);
}

/* The group's heading in `rest`, or NULL. */
static const char *find_heading(const char *rest, const char *group)
{
    g_autofree char *wanted = pm_key_file_fold(group, -1);
    for (const char *line = rest; line && *line; line = pm_text_next_line(line)) {
        g_autofree char *opened = group_opened_by(line);
        if (g_strcmp0(opened, wanted) == 0)
            return line;
    }
    return NULL;
}

char *pm_key_file_cut_group(char *rest, const char *group)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (const char *heading; (heading = find_heading(rest, group));) {
        const char *body = pm_text_next_line(heading);
        const char *end = body;
        while (*end && *end != '[')
            end = pm_text_next_line(end);
        g_string_append_len(lines, body, end - body);
        rest += heading - rest;
        memmove(rest, end, strlen(end) + 1);
    }
    return *g_strstrip(lines->str) ? g_strconcat(lines->str, "\n", NULL) : NULL;
}

void pm_key_file_begin(GString *text, const char *group, int version, const char *rest)
{
    const char *heading = find_heading(rest, group);
    if (heading)
        g_string_append_len(text, rest, heading - rest);
    g_string_append_printf(text, "[%s]\n", group);
    pm_key_file_put_integer(text, "Version", version);
    pm_key_file_put_boolean(text, PM_KEY_PROMISE, TRUE);
}

void pm_key_file_end(GString *text, const char *group, const char *rest)
{
    const char *heading = find_heading(rest, group);
    if (rest)
        g_string_append(text, heading ? pm_text_next_line(heading) : rest);
}

GBytes *pm_key_file_finish(GString *text)
{
    while (text->len > 1 && g_str_equal(text->str + text->len - 2, "\n\n"))
        g_string_truncate(text, text->len - 1);
    pm_key_file_put_group(text, PM_GROUP_END);
    pm_key_file_put_boolean(text, PM_KEY_WHOLE, TRUE);
    return g_string_free_to_bytes(text);
}
