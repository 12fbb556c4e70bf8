/* [Sprite N]: how a figure's frames are cut from a picture. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/adventure/groups.h"

#include <glib/gi18n.h>

static const char *const animation_keys[PM_N_POSES][PM_N_FACINGS] = {
    {"StandDown", "StandUp", "StandLeft", "StandRight"},
    {"WalkDown", "WalkUp", "WalkLeft", "WalkRight"},
    {"StrikeDown", "StrikeUp", "StrikeLeft", "StrikeRight"},
};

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

static gboolean read_sprite(PmKeyFile *keys, GPtrArray *images, PmMaze *maze, GError **error)
{
    if (images->len == 0)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("There is a group [%s] but no [%s %u]. Number them without gaps."),
                       "Sprite 1", "Picture", 1U);
    g_autofree char *id = pm_key_file_get_string(keys, "Id", error);
    int picture;
    if (!id || !pm_key_file_get_int(keys, "Picture", 1, (int)images->len, &picture, error))
        return FALSE;
    if (maze->sprites->len == PM_MAX_SPRITES)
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
    pm_maze_put_sprite(maze, sprite);
    return ok;
}

gboolean pm_sprites_read(PmKeyFile *keys, GPtrArray *images, PmMaze *maze, GError **error)
{
    for (guint i = 0; pm_key_file_enter_numbered(keys, "Sprite", i); i++)
        if (!read_sprite(keys, images, maze, error))
            return FALSE;
    return TRUE;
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

void pm_sprites_put(GString *text, GPtrArray *images, const PmMaze *maze)
{
    for (guint i = 0; i < maze->sprites->len; i++) {
        pm_key_file_put_numbered(text, "Sprite", i);
        put_sprite(text, images, maze->sprites->pdata[i]);
    }
}
