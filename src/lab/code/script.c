#include "lab/code/script.h"

#include "config.h"
#include "listing-resources.h"

#include <gio/gio.h>

enum { INDENT = 4 };

static PmScriptLine parse_line(const GRegex *word, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, "# step", 2);
    PmScriptLine line = {(int)strspn(text, " ") / INDENT};
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GStrvBuilder) spaces = g_strv_builder_new();
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(word, parts[0] ? g_strstrip(parts[0]) : "", 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_auto(GStrv) found = g_match_info_fetch_all(match);
        g_strv_builder_add(spaces, found[1]);
        g_strv_builder_add(words, found[2]);
    }
    line.words = g_strv_builder_end(words);
    line.spaces = g_strv_builder_end(spaces);
    if (!parts[0] || !parts[1])
        return line;
    const char *rest = g_strstrip(parts[1]);
    line.symbols = *rest == '"' ? g_strndup(rest + 1, strlen(rest) - 2) : NULL;
    line.step = g_strsplit(line.symbols ? "" : rest, " ", -1);
    return line;
}

static char *read_listing(const char *name)
{
    static gsize registered;
    if (g_once_init_enter(&registered)) {
        pm_listings_register_resource();
        g_once_init_leave(&registered, 1);
    }
    g_autofree char *path = g_strconcat(PM_RESOURCES "/listings/", name, ".txt", NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_return_val_if_fail(bytes, g_strdup(""));
    return g_strchomp(g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)));
}

/* A first line "uses A B" puts those listings before it. */
static void append_listing(GString *text, const char *name)
{
    g_autofree char *own = read_listing(name);
    g_auto(GStrv) parts = g_strsplit(own, "\n\n", 2);
    gboolean uses = g_str_has_prefix(own, "uses ");
    g_auto(GStrv) used = g_strsplit(uses ? parts[0] + strlen("uses ") : "", " ", -1);
    for (guint i = 0; used[i]; i++) {
        append_listing(text, used[i]);
        g_string_append(text, "\n\n");
    }
    g_string_append(text, uses ? parts[1] : own);
}

PmScript *pm_script_load(const char *name)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_listing(text, name);
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
    g_autoptr(GRegex) word = g_regex_new("( *)(\"[^\"]*\"|[\\w.]+|[<>=!]=|\\S)", 0, 0, NULL);
    PmScript *script = g_new0(PmScript, 1);
    script->count = g_strv_length(lines);
    script->lines = g_new(PmScriptLine, script->count);
    for (guint i = 0; i < script->count; i++) {
        script->lines[i] = parse_line(word, lines[i]);
        if (pm_script_line_is(&script->lines[i], "def"))
            script->method = i;
    }
    return script;
}

void pm_script_free(PmScript *script)
{
    for (guint i = 0; i < script->count; i++) {
        g_strfreev(script->lines[i].words);
        g_strfreev(script->lines[i].spaces);
        g_strfreev(script->lines[i].step);
        g_free(script->lines[i].symbols);
    }
    g_free(script->lines);
    g_free(script);
}

GPtrArray *pm_script_parameters(const PmScript *script, guint line)
{
    GPtrArray *names = g_ptr_array_new();
    for (char **word = script->lines[line].words; *word; word++)
        if (**word == '(' || **word == ',')
            g_ptr_array_add(names, word[1]);
    return names;
}
