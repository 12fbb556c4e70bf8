#include "maze/cast.h"

#include <glib/gi18n.h>

/* Texts are shared between the copies that undo and other threads hold. */
void pm_set_text(char **field, const char *text)
{
    g_autofree char *clean = g_strstrip(g_utf8_make_valid(text, -1));
    g_clear_pointer(field, g_ref_string_release);
    *field = g_ref_string_new(clean);
}

static void actor_clear(void *data)
{
    PmActor *actor = data;
    g_ref_string_release(actor->name);
    g_ref_string_release(actor->sprite);
    g_ref_string_release(actor->lines);
}

static const PmStrength usual_player = {.life = 12, .attack = 2, .defence = 1};

void pm_cast_init(PmCast *cast)
{
    *cast = (PmCast){g_array_new(FALSE, FALSE, sizeof(PmActor)),
                     g_ptr_array_new_with_free_func((GDestroyNotify)pm_sprite_unref), usual_player,
                     g_ref_string_new(""), g_ref_string_new("")};
    g_array_set_clear_func(cast->actors, actor_clear);
}

void pm_cast_copy_into(const PmCast *cast, PmCast *copy)
{
    copy->player = cast->player;
    pm_set_text(&copy->player_sprite, cast->player_sprite);
    pm_set_text(&copy->weapon_sprite, cast->weapon_sprite);
    g_array_append_vals(copy->actors, cast->actors->data, cast->actors->len);
    for (guint i = 0; i < cast->actors->len; i++) {
        g_ref_string_acquire(pm_cast_actor(cast, i)->name);
        g_ref_string_acquire(pm_cast_actor(cast, i)->sprite);
        g_ref_string_acquire(pm_cast_actor(cast, i)->lines);
    }
    for (guint i = 0; i < cast->sprites->len; i++)
        g_ptr_array_add(copy->sprites, pm_sprite_ref(cast->sprites->pdata[i]));
}

void pm_cast_clear(PmCast *cast)
{
    g_array_unref(cast->actors);
    g_ptr_array_unref(cast->sprites);
    g_ref_string_release(cast->player_sprite);
    g_ref_string_release(cast->weapon_sprite);
}

gboolean pm_strengths_equal(PmStrength a, PmStrength b)
{
    return a.life == b.life && a.attack == b.attack && a.defence == b.defence;
}

static gboolean actors_equal(const PmActor *a, const PmActor *b)
{
    return a->kind == b->kind && pm_vec_equal(a->position, b->position) && a->radius == b->radius &&
           g_str_equal(a->name, b->name) && g_str_equal(a->sprite, b->sprite) &&
           a->speed == b->speed && a->falls == b->falls &&
           (a->kind != PM_DRONE || pm_vec_equal(a->patrol_end, b->patrol_end)) &&
           g_str_equal(a->lines, b->lines) && pm_strengths_equal(a->strength, b->strength);
}

static gboolean sprites_equal(const PmSprite *a, const PmSprite *b)
{
    gboolean equal = g_str_equal(a->id, b->id) && a->frame_width == b->frame_width &&
                     a->frame_height == b->frame_height && pm_vec_equal(a->anchor, b->anchor) &&
                     a->radius == b->radius;
    for (int i = 0; equal && i < PM_N_POSES * PM_N_FACINGS; i++) {
        PmAnimation p = a->animations[i / PM_N_FACINGS][i % PM_N_FACINGS];
        PmAnimation q = b->animations[i / PM_N_FACINGS][i % PM_N_FACINGS];
        equal =
            p.count == q.count && (p.count == 0 || (p.x == q.x && p.y == q.y && p.rate == q.rate &&
                                                    p.loop == q.loop && p.mirror == q.mirror));
    }
    return equal && (a->sheet == b->sheet || g_bytes_equal(a->sheet->encoded, b->sheet->encoded));
}

gboolean pm_cast_equal(const PmCast *a, const PmCast *b)
{
    gboolean equal = a->actors->len == b->actors->len && a->sprites->len == b->sprites->len &&
                     pm_strengths_equal(a->player, b->player) &&
                     g_str_equal(a->player_sprite, b->player_sprite) &&
                     g_str_equal(a->weapon_sprite, b->weapon_sprite);
    for (guint i = 0; equal && i < a->actors->len; i++)
        equal = actors_equal(pm_cast_actor(a, i), pm_cast_actor(b, i));
    for (guint i = 0; equal && i < a->sprites->len; i++)
        equal = sprites_equal(a->sprites->pdata[i], b->sprites->pdata[i]);
    return equal;
}

gboolean pm_cast_is_empty(const PmCast *cast)
{
    return cast->actors->len == 0 && cast->sprites->len == 0 &&
           pm_strengths_equal(cast->player, usual_player) && !*cast->player_sprite &&
           !*cast->weapon_sprite;
}

PmActor *pm_cast_add(PmCast *cast, PmActorKind kind, PmVec position, double token_radius)
{
    PmActor actor = {kind,
                     position,
                     token_radius,
                     g_ref_string_new(""),
                     g_ref_string_new(""),
                     .speed = PM_USUAL_ACTOR_SPEED,
                     .patrol_end = position,
                     .lines = g_ref_string_new(""),
                     .strength = PM_USUAL_ACTOR_STRENGTH};
    g_array_append_val(cast->actors, actor);
    return pm_cast_actor(cast, cast->actors->len - 1);
}

PmSprite *pm_cast_find_sprite(const PmCast *cast, const char *id)
{
    for (guint i = 0; i < cast->sprites->len; i++)
        if (g_str_equal(((PmSprite *)cast->sprites->pdata[i])->id, id))
            return cast->sprites->pdata[i];
    return NULL;
}

void pm_cast_put_sprite(PmCast *cast, PmSprite *sprite)
{
    pm_sprite_ref(sprite);
    g_ptr_array_remove(cast->sprites, pm_cast_find_sprite(cast, sprite->id));
    g_ptr_array_add(cast->sprites, sprite);
}

GStrv pm_actor_split_lines(const PmActor *actor)
{
    GStrv lines = g_strsplit(actor->lines, "\n", -1);
    guint kept = 0;
    for (guint i = 0; lines[i]; i++) {
        if (*g_strstrip(lines[i]))
            lines[kept++] = lines[i];
        else
            g_free(lines[i]);
    }
    lines[kept] = NULL;
    return lines;
}

static const struct {
    const char *key, *label;
} kinds[PM_N_ACTOR_KINDS] = {
    {"drone", N_("Drone")}, {"character", N_("Character")}, {"monster", N_("Monster")}};

const char *pm_actor_kind_key(PmActorKind kind)
{
    return kinds[kind].key;
}

const char *pm_actor_kind_label(PmActorKind kind)
{
    return _(kinds[kind].label);
}

const char *pm_actor_title(const PmActor *actor)
{
    return *actor->name ? actor->name : pm_actor_kind_label(actor->kind);
}
