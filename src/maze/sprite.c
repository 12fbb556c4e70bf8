#include "maze/sprite.h"

PmSprite *pm_sprite_new(const char *id, PmImage *sheet)
{
    PmSprite sprite = {(char *)id,
                       sheet,
                       sheet->width,
                       sheet->height,
                       {sheet->width / 2.0, sheet->height / 2.0},
                       MAX(sheet->width, sheet->height) / 2.0};
    sprite.animations[PM_STAND][PM_DOWN] = (PmAnimation){0, 0, 1, 8, TRUE};
    return pm_sprite_copy(&sprite);
}

PmSprite *pm_sprite_copy(const PmSprite *sprite)
{
    PmSprite *copy = g_atomic_rc_box_new(PmSprite);
    *copy = *sprite;
    copy->id = g_strdup(sprite->id);
    pm_image_ref(copy->sheet);
    return copy;
}

PmSprite *pm_sprite_ref(PmSprite *sprite)
{
    return g_atomic_rc_box_acquire(sprite);
}

static void sprite_clear(void *data)
{
    PmSprite *sprite = data;
    g_free(sprite->id);
    pm_image_unref(sprite->sheet);
}

void pm_sprite_unref(PmSprite *sprite)
{
    g_atomic_rc_box_release_full(sprite, sprite_clear);
}

PmFacing pm_facing_of(PmVec direction)
{
    if (fabs(direction.x) >= fabs(direction.y) && direction.x != 0)
        return direction.x < 0 ? PM_LEFT : PM_RIGHT;
    return direction.y < 0 ? PM_UP : PM_DOWN;
}

PmFrame pm_sprite_frame(const PmSprite *sprite, PmPose pose, PmFacing facing, double seconds)
{
    const PmAnimation *animation = &sprite->animations[pose][facing];
    if (animation->count == 0)
        animation = &sprite->animations[PM_STAND][facing];
    if (animation->count == 0)
        animation = &sprite->animations[PM_STAND][PM_DOWN];
    double count = MAX(1, animation->count);
    double played = floor(fmax(0, seconds) * animation->rate);
    int number = (int)(animation->loop ? fmod(played, count) : fmin(played, count - 1));
    int in_a_row = MAX(1, (sprite->sheet->width - animation->x) / sprite->frame_width);
    return (PmFrame){animation->x + number % in_a_row * sprite->frame_width,
                     animation->y + number / in_a_row * sprite->frame_height, animation->mirror};
}

gboolean pm_sprites_equal(const PmSprite *a, const PmSprite *b)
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
