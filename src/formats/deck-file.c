#include "formats/deck-file.h"

#include "base/error.h"
#include "formats/adventure/groups.h"
#include "formats/file.h"
#include "formats/scene-file.h"

#include <glib/gi18n.h>

#define GROUP "Deck"
#define SLIDE "Scene"
enum { VERSION = 1 };

static gboolean read_flag(PmKeyFile *keys, const char *key, gboolean *flag, GError **error)
{
    return !pm_key_file_has(keys, key) || pm_key_file_get_boolean(keys, key, flag, error);
}

static gboolean read_slide(PmKeyFile *keys, PmDeck *deck, GError **error)
{
    PmScene scene;
    gboolean y_up;
    if (deck->slides->len == PM_MOST_SLIDES)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("A deck can have at most %d scenes"),
                       PM_MOST_SLIDES);
    if (!pm_scene_group_read(keys, &scene, &y_up, error))
        return FALSE;
    PmSlide *slide = pm_deck_insert(deck, deck->slides->len, &scene);
    slide->y_up = y_up;
    return pm_key_file_get_optional(keys, "Title", &slide->title, error) &&
           pm_key_file_get_optional(keys, "Question", &slide->question, error) &&
           pm_key_file_get_optional(keys, "Answer", &slide->answer, error) &&
           read_flag(keys, "Hidden", &slide->hidden, error);
}

static gboolean read_slides(PmKeyFile *keys, PmDeck *deck, GError **error)
{
    while (pm_key_file_enter_numbered(keys, SLIDE, deck->slides->len))
        if (!read_slide(keys, deck, error))
            return FALSE;
    g_auto(GStrv) groups = pm_key_file_list_groups(keys);
    for (char **group = groups; *group; group++)
        if (pm_group_number(*group, SLIDE) > deck->slides->len)
            return pm_fail(error, PM_ERROR_INVALID,
                           _("There is a group [%s] but no [%s %u]. Number them without gaps."),
                           *group, SLIDE, deck->slides->len + 1);
    return deck->slides->len > 0 || pm_fail(error, PM_ERROR_INVALID, _("The deck has no scenes"));
}

PmDeck *pm_deck_file_parse(GBytes *bytes, GError **error)
{
    g_autoptr(PmKeyFile) keys = pm_key_file_parse(g_bytes_ref(bytes), GROUP, VERSION, error);
    g_autoptr(PmDeck) deck = pm_deck_new("");
    if (!keys || !pm_key_file_get_optional(keys, "Title", &deck->title, error) ||
        !read_slides(keys, deck, error))
        return NULL;
    deck->unknown_keys = pm_key_file_take_rest(keys);
    return g_steal_pointer(&deck);
}

PmDeck *pm_deck_file_load(GFile *file, char **stamp, GError **error)
{
    g_autoptr(GBytes) bytes = pm_file_read(file, stamp, error);
    PmDeck *deck = bytes ? pm_deck_file_parse(bytes, error) : NULL;
    if (bytes && !deck)
        pm_file_prefix_error(error, file);
    if (deck && !*deck->title) {
        g_free(deck->title);
        deck->title = pm_file_display_stem(file);
    }
    return deck;
}

static void put_text(GString *text, const char *key, const char *value)
{
    if (*value)
        pm_key_file_put_string(text, key, value);
}

GBytes *pm_deck_file_print(const PmDeck *deck)
{
    GString *text = g_string_new(NULL);
    pm_key_file_begin(text, GROUP, VERSION, deck->unknown_keys);
    put_text(text, "Title", deck->title);
    pm_key_file_end(text, GROUP, deck->unknown_keys);

    g_autoptr(GString) groups = g_string_new(NULL);
    for (guint i = 0; i < deck->slides->len; i++) {
        const PmSlide *slide = pm_deck_slide(deck, i);
        pm_key_file_put_numbered(groups, SLIDE, i);
        put_text(groups, "Title", slide->title);
        put_text(groups, "Question", slide->question);
        put_text(groups, "Answer", slide->answer);
        pm_key_file_put_boolean(groups, "Hidden", slide->hidden);
        pm_scene_group_put(groups, &slide->scene, slide->y_up);
    }
    pm_append_groups(text, groups->str);
    return pm_key_file_finish(text);
}

gboolean pm_deck_file_save(const PmDeck *deck, GFile *file, char **stamp, GError **error)
{
    g_autoptr(GBytes) bytes = pm_deck_file_print(deck);
    /* A file that wouldn't open again must not replace one that does. */
    g_autoptr(PmDeck) read_back = pm_deck_file_parse(bytes, error);
    if (read_back)
        return pm_file_write(file, bytes, stamp, error);
    pm_file_prefix_error(error, file);
    return FALSE;
}
