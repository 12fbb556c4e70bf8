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
