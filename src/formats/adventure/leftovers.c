/* What an adventure's groups hold that this version doesn't know. It goes back into its group,
 * because a numbered group that outlived its thing would make the file unreadable. */
#include "formats/adventure/groups.h"

const char *const pm_numbered_groups[] = {"Thing",   "Actor",      "Sprite", "Layer",
                                          "Picture", "Decoration", NULL};

guint64 pm_group_number(const char *group, const char *kind)
{
    guint64 number = 0;
    if (g_ascii_strncasecmp(group, kind, strlen(kind)) == 0 && group[strlen(kind)] == ' ')
        g_ascii_string_to_unsigned(group + strlen(kind) + 1, 10, 1, G_MAXUINT, &number, NULL);
    return number;
}

/* The start of the next line that is a heading, or the end of the text. */
static const char *next_group(const char *text)
{
    const char *found = strstr(text, "\n[");
    return found ? found + 1 : text + strlen(text);
}

static char *name_of(const char *heading)
{
    return g_ascii_strdown(heading + 1, (gssize)strcspn(heading + 1, "]\n"));
}

static gboolean is_numbered(const char *group)
{
    for (int i = 0; pm_numbered_groups[i]; i++)
        if (pm_group_number(group, pm_numbered_groups[i]))
            return TRUE;
    return pm_group_number(group, "Scene") > 0; /* of a deck */
}

void pm_append_groups(GString *text, const char *groups)
{
    g_autoptr(GHashTable) bodies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (const char *group = next_group(groups); *group; group = next_group(group))
        g_hash_table_insert(bodies, name_of(group), NULL);

    gsize kept = (gsize)(next_group(text->str) - text->str);
    g_autofree char *rest = g_strdup(text->str + kept);
    g_string_truncate(text, kept);
    for (const char *group = rest; *group; group = next_group(group)) {
        g_autofree char *name = name_of(group);
        const char *body = group + strcspn(group, "\n");
        if (g_hash_table_contains(bodies, name))
            g_hash_table_insert(bodies, g_steal_pointer(&name),
                                g_strstrip(g_strndup(body, (gsize)(next_group(group) - body))));
        else if (!is_numbered(name))
            g_string_append_len(text, group, next_group(group) - group);
    }

    for (const char *group = next_group(groups); *group; group = next_group(group)) {
        g_autofree char *name = name_of(group);
        const char *body = g_hash_table_lookup(bodies, name);
        while (text->len > 0 && text->str[text->len - 1] == '\n')
            g_string_truncate(text, text->len - 1);
        g_string_append(text, "\n\n");
        const char *end = next_group(group);
        g_string_append_len(text, group, end - group - (end[-2] == '\n'));
        if (body && *body)
            g_string_append_printf(text, "%s\n", body);
    }
}
