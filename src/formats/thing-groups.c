#include "formats/thing-groups.h"

#include "base/error.h"
#include "things/table.h"

#include <glib/gi18n.h>

static const char *group_for(gboolean actor)
{
    return actor ? "Actor" : "Thing";
}

static gboolean read_text(PmKeyFile *keys, const char *key, char **value, GError **error)
{
    g_autofree char *text = pm_key_file_get_string(keys, key, error);
    if (text)
        pm_set_text(value, text);
    return text != NULL;
}

static gboolean refuse_word(PmKeyFile *keys, const char *key, GStrvBuilder *choices, GError **error)
{
    g_auto(GStrv) words = g_strv_builder_end(choices);
    g_autofree char *list = g_strjoinv(", ", words);
    /* Translators: the list is of English words. */
    g_autofree char *expected = g_strdup_printf(_("It should be one of these: %s"), list);
    return pm_key_file_refuse(keys, key, expected, error);
}

static gboolean read_hue(PmKeyFile *keys, const char *key, PmHue *hue, GError **error)
{
    g_autofree char *word = pm_key_file_get_raw(keys, key, error);
    if (!word || pm_hue_parse(word, hue))
        return word != NULL;
    g_autoptr(GStrvBuilder) choices = g_strv_builder_new();
    for (int i = 0; i < PM_N_HUES; i++)
        g_strv_builder_add(choices, pm_hue_key((PmHue)i));
    return refuse_word(keys, key, choices, error);
}

static gboolean read_line(PmKeyFile *keys, const char *key, PmThing *thing, GError **error)
{
    PmSegment line;
    if (!pm_key_file_get_segment(keys, key, &line, error))
        return FALSE;
    thing->position = line.a;
    thing->end = line.b;
    return TRUE;
}

static gboolean read_field(PmKeyFile *keys, const PmThingField *field, PmThing *thing,
                           GError **error)
{
    const char *key = field->key;
    void *value = G_STRUCT_MEMBER_P(thing, field->offset);
    if (!field->required && !pm_key_file_has(keys, key))
        return TRUE;
    switch (field->type) {
    case PM_VALUE_HUE:
        return read_hue(keys, key, value, error);
    case PM_VALUE_FLAG:
        return pm_key_file_get_boolean(keys, key, value, error);
    case PM_VALUE_NUMBER:
        return pm_key_file_get_number(keys, key, field->least, field->most, value, error);
    case PM_VALUE_WHOLE:
        return pm_key_file_get_int(keys, key, (int)field->least, (int)field->most, value, error);
    case PM_VALUE_POINT:
        if (!pm_key_file_get_point(keys, key, value, error))
            return FALSE;
        if (field == &pm_position_field) /* which comes first */
            thing->end = thing->position;
        return TRUE;
    case PM_VALUE_LINE:
        return read_line(keys, key, thing, error);
    default:
        return read_text(keys, key, value, error);
    }
}

static gboolean read_fields(PmKeyFile *keys, PmThing *thing, GError **error)
{
    for (const PmThingField *const *field = pm_kind_stored_fields(thing->kind); *field; field++)
        if (!read_field(keys, *field, thing, error))
            return FALSE;
    return TRUE;
}

static gboolean read_thing(PmKeyFile *keys, gboolean actor, PmMaze *maze, GError **error)
{
    g_autofree char *key = pm_key_file_get_string(keys, "Kind", error);
    if (!key)
        return FALSE;
    const PmKind *kind = pm_kind_find(key);
    if (!kind || pm_kind_is_actor(kind) != actor) {
        g_autoptr(GStrvBuilder) choices = g_strv_builder_new();
        for (const PmKind *const *other = pm_kinds; *other; other++)
            if (pm_kind_is_actor(*other) == actor)
                g_strv_builder_add(choices, (*other)->key);
        return refuse_word(keys, "Kind", choices, error);
    }
    if (maze->things->len >= PM_MAX_THINGS)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("There are more things than the limit of %d"),
                       PM_MAX_THINGS);
    return read_fields(keys, pm_maze_add_thing(maze, kind, pm_vec(0, 0)), error);
}

gboolean pm_player_group_read(PmKeyFile *keys, PmMaze *maze, GError **error)
{
    return !pm_key_file_enter(keys, "Player") || read_fields(keys, &maze->player, error);
}

gboolean pm_thing_groups_read(PmKeyFile *keys, PmMaze *maze, GError **error)
{
    for (gboolean actor = FALSE; actor <= TRUE; actor++) {
        for (guint i = 0; pm_key_file_enter_numbered(keys, group_for(actor), i); i++) {
            if (!read_thing(keys, actor, maze, error)) {
                g_prefix_error(error, "[%s %u] ", group_for(actor), i + 1);
                return FALSE;
            }
        }
    }
    return TRUE;
}

static void put_field(GString *text, const PmThingField *field, const PmThing *thing)
{
    const char *key = field->key;
    switch (field->type) {
    case PM_VALUE_HUE:
        pm_key_file_put_string(text, key, pm_hue_key(PM_THING_VALUE(PmHue, thing, field)));
        break;
    case PM_VALUE_FLAG:
        pm_key_file_put_boolean(text, key, PM_THING_VALUE(gboolean, thing, field));
        break;
    case PM_VALUE_NUMBER:
    case PM_VALUE_WHOLE:
        pm_key_file_put_number(text, key, pm_thing_get_number(thing, field));
        break;
    case PM_VALUE_POINT:
        pm_key_file_put_point(text, key, PM_THING_VALUE(PmVec, thing, field));
        break;
    case PM_VALUE_LINE:
        pm_key_file_put_segment(text, key, (PmSegment){thing->position, thing->end});
        break;
    default:
        if (*PM_THING_VALUE(char *, thing, field))
            pm_key_file_put_string(text, key, PM_THING_VALUE(char *, thing, field));
    }
}

static void put_fields(GString *text, const PmThing *thing)
{
    const PmKind *kind = thing->kind;
    for (const PmThingField *const *field = kind->fields; *field; field++)
        put_field(text, *field, thing);
    /* A file may give an actor values that its kind doesn't use. They are kept all the same. */
    g_auto(PmThing) usual = pm_thing_new(kind, thing->position, 1);
    for (const PmThingField *const *field = pm_kind_stored_fields(kind); *field; field++)
        if (!pm_kind_uses(kind, *field) && !pm_thing_field_equal(*field, thing, &usual))
            put_field(text, *field, thing);
}

void pm_player_group_put(GString *text, const PmMaze *maze)
{
    pm_key_file_put_group(text, "Player");
    put_fields(text, &maze->player);
}

void pm_thing_groups_put(GString *text, const PmMaze *maze)
{
    guint counts[2] = {0, 0};
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        gboolean actor = pm_kind_is_actor(thing->kind);
        pm_key_file_put_numbered(text, group_for(actor), counts[actor]++);
        pm_key_file_put_string(text, "Kind", thing->kind->key);
        put_fields(text, thing);
    }
}
