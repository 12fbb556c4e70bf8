/* [Player], [Actor N] and [Sprite N]. An actor needs only its Kind and Position. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/adventure/groups.h"

#include <glib/gi18n.h>

static const char *const animation_keys[PM_N_POSES][PM_N_FACINGS] = {
    {"StandDown", "StandUp", "StandLeft", "StandRight"},
    {"WalkDown", "WalkUp", "WalkLeft", "WalkRight"},
    {"StrikeDown", "StrikeUp", "StrikeLeft", "StrikeRight"},
};

static gboolean read_text(PmKeyFile *keys, const char *key, char **field, GError **error)
{
    g_autofree char *text = NULL;
    gboolean ok = pm_key_file_get_optional(keys, key, &text, error);
    if (text)
        pm_set_text(field, text);
    return ok;
}

static gboolean read_number(PmKeyFile *keys, const char *key, double least, double most,
                            double *value, GError **error)
{
    return !pm_key_file_has(keys, key) ||
           pm_key_file_get_number(keys, key, least, most, value, error);
}

static gboolean read_strength(PmKeyFile *keys, PmStrength *strength, GError **error)
{
    return (!pm_key_file_has(keys, "Life") ||
            pm_key_file_get_int(keys, "Life", 1, PM_MAX_LIFE, &strength->life, error)) &&
           (!pm_key_file_has(keys, "Attack") ||
            pm_key_file_get_int(keys, "Attack", -PM_MAX_MODIFIER, PM_MAX_MODIFIER,
                                &strength->attack, error)) &&
           (!pm_key_file_has(keys, "Defence") ||
            pm_key_file_get_int(keys, "Defence", -PM_MAX_MODIFIER, PM_MAX_MODIFIER,
                                &strength->defence, error));
}

static gboolean read_actor(PmKeyFile *keys, PmMaze *maze, GError **error)
{
    g_autofree char *key = pm_key_file_get_string(keys, "Kind", error);
    PmVec position;
    if (!key || !pm_key_file_get_point(keys, "Position", &position, error))
        return FALSE;
    PmActorKind kind = PM_DRONE;
    while (g_ascii_strcasecmp(key, pm_actor_kind_key(kind)) != 0)
        if (kind++ == PM_MONSTER) /* Translators: keep the three words in English. */
            return pm_key_file_refuse(keys, "Kind",
                                      _("It should be “drone”, “character” or “monster”"), error);
    if (maze->cast.actors->len == PM_MAX_ACTORS)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("There are more actors than the limit of %d"),
                       PM_MAX_ACTORS);
    PmActor *actor = pm_cast_add(&maze->cast, kind, position, maze->token_radius);
    return read_number(keys, "Radius", PM_MIN_TOKEN_RADIUS, PM_MAX_COORDINATE, &actor->radius,
                       error) &&
           read_number(keys, "Speed", 0, PM_MAX_ACTOR_SPEED, &actor->speed, error) &&
           read_text(keys, "Name", &actor->name, error) &&
           read_text(keys, "Sprite", &actor->sprite, error) &&
           read_text(keys, "Lines", &actor->lines, error) &&
           (!pm_key_file_has(keys, "Falls") ||
            pm_key_file_get_boolean(keys, "Falls", &actor->falls, error)) &&
           (!pm_key_file_has(keys, "PatrolEnd") ||
            pm_key_file_get_point(keys, "PatrolEnd", &actor->patrol_end, error)) &&
           read_strength(keys, &actor->strength, error);
}

static gboolean read_animation(PmKeyFile *keys, const char *key, PmAnimation *animation,
                               GError **error)
{
    *animation = (PmAnimation){0};
    if (!pm_key_file_has(keys, key))
        return TRUE;
    g_autoptr(GArray) row = pm_get_rows(keys, key, 6, error);
    if (!row)
        return FALSE;
    const double *n = (const double *)row->data;
    if (row->len != 6 || !pm_is_whole(n[0], 0, PM_MAX_BLOCKS_A_SIDE) ||
        !pm_is_whole(n[1], 0, PM_MAX_BLOCKS_A_SIDE) || !pm_is_whole(n[2], 1, PM_MAX_FRAMES) ||
        n[3] < 0 || n[3] > 1000)
        return pm_key_file_refuse(keys, key, _("It should be x+y+count+rate+loop+mirror"), error);
    *animation = (PmAnimation){(int)n[0], (int)n[1], (int)n[2], n[3], n[4] != 0, n[5] != 0};
    return TRUE;
}

static gboolean read_sprite(PmKeyFile *keys, GPtrArray *images, PmCast *cast, GError **error)
{
    if (images->len == 0)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("There is a group [%s] but no [%s %u]. Number them without gaps."),
                       "Sprite 1", "Picture", 1U);
    g_autofree char *id = pm_key_file_get_string(keys, "Id", error);
    int picture;
    if (!id || !pm_key_file_get_int(keys, "Picture", 1, (int)images->len, &picture, error))
        return FALSE;
    if (cast->sprites->len == PM_MAX_SPRITES)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("There are more sprites than the limit of %d"),
                       PM_MAX_SPRITES);
    g_autoptr(PmSprite) sprite = pm_sprite_new(id, images->pdata[picture - 1]);
    gboolean ok =
        pm_key_file_get_int(keys, "FrameWidth", 1, PM_MAX_BLOCKS_A_SIDE, &sprite->frame_width,
                            error) &&
        pm_key_file_get_int(keys, "FrameHeight", 1, PM_MAX_BLOCKS_A_SIDE, &sprite->frame_height,
                            error) &&
        pm_key_file_get_point(keys, "Anchor", &sprite->anchor, error) &&
        pm_key_file_get_number(keys, "Radius", 0.5, PM_MAX_BLOCKS_A_SIDE, &sprite->radius, error);
    for (int pose = 0; pose < PM_N_POSES; pose++)
        for (int facing = 0; facing < PM_N_FACINGS; facing++)
            ok = ok && read_animation(keys, animation_keys[pose][facing],
                                      &sprite->animations[pose][facing], error);
    pm_cast_put_sprite(cast, sprite);
    return ok;
}

gboolean pm_cast_read(PmKeyFile *keys, GPtrArray *images, PmMaze *maze, GError **error)
{
    PmCast *cast = &maze->cast;
    gboolean ok = !pm_key_file_enter(keys, "Player") ||
                  (read_strength(keys, &cast->player, error) &&
                   read_text(keys, "Sprite", &cast->player_sprite, error) &&
                   read_text(keys, "Weapon", &cast->weapon_sprite, error));
    for (guint i = 0; ok && pm_key_file_enter_numbered(keys, "Actor", i); i++)
        ok = read_actor(keys, maze, error);
    for (guint i = 0; ok && pm_key_file_enter_numbered(keys, "Sprite", i); i++)
        ok = read_sprite(keys, images, cast, error);
    return ok;
}

static void put_text(GString *text, const char *key, const char *value)
{
    if (*value)
        pm_key_file_put_string(text, key, value);
}

static void put_strength(GString *text, PmStrength strength)
{
    pm_key_file_put_integer(text, "Life", strength.life);
    pm_key_file_put_integer(text, "Attack", strength.attack);
    pm_key_file_put_integer(text, "Defence", strength.defence);
}

static void put_actor(GString *text, const PmActor *actor)
{
    pm_key_file_put_string(text, "Kind", pm_actor_kind_key(actor->kind));
    pm_key_file_put_point(text, "Position", actor->position);
    pm_key_file_put_number(text, "Radius", actor->radius);
    put_text(text, "Name", actor->name);
    put_text(text, "Sprite", actor->sprite);
    put_text(text, "Lines", actor->lines);
    /* A file may give an actor values that its kind doesn't use. They are kept all the same. */
    if (actor->kind != PM_CHARACTER || actor->speed != PM_USUAL_ACTOR_SPEED)
        pm_key_file_put_number(text, "Speed", actor->speed);
    if (actor->kind == PM_MONSTER || !pm_strengths_equal(actor->strength, PM_USUAL_ACTOR_STRENGTH))
        put_strength(text, actor->strength);
    if (actor->kind == PM_DRONE || actor->falls) {
        pm_key_file_put_boolean(text, "Falls", actor->falls);
        pm_key_file_put_point(text, "PatrolEnd", actor->patrol_end);
    }
}

static void put_sprite(GString *text, GPtrArray *images, const PmSprite *sprite)
{
    guint picture = images->len;
    if (!g_ptr_array_find(images, sprite->sheet, &picture))
        g_ptr_array_add(images, sprite->sheet);
    pm_key_file_put_string(text, "Id", sprite->id);
    pm_key_file_put_integer(text, "Picture", picture + 1);
    pm_key_file_put_integer(text, "FrameWidth", sprite->frame_width);
    pm_key_file_put_integer(text, "FrameHeight", sprite->frame_height);
    pm_key_file_put_point(text, "Anchor", sprite->anchor);
    pm_key_file_put_number(text, "Radius", sprite->radius);
    for (int i = 0; i < PM_N_POSES * PM_N_FACINGS; i++) {
        PmAnimation a = sprite->animations[i / PM_N_FACINGS][i % PM_N_FACINGS];
        if (a.count == 0)
            continue;
        g_string_append_printf(text, "%s=", animation_keys[i / PM_N_FACINGS][i % PM_N_FACINGS]);
        pm_append_row(text, (double[]){a.x, a.y, a.count, a.rate, a.loop, a.mirror}, 6);
        g_string_append_c(text, '\n');
    }
}

void pm_cast_put(GString *text, GPtrArray *images, const PmCast *cast)
{
    pm_key_file_put_group(text, "Player");
    put_strength(text, cast->player);
    put_text(text, "Sprite", cast->player_sprite);
    put_text(text, "Weapon", cast->weapon_sprite);
    for (guint i = 0; i < cast->actors->len; i++) {
        pm_key_file_put_numbered(text, "Actor", i);
        put_actor(text, pm_cast_actor(cast, i));
    }
    for (guint i = 0; i < cast->sprites->len; i++) {
        pm_key_file_put_numbered(text, "Sprite", i);
        put_sprite(text, images, cast->sprites->pdata[i]);
    }
}
