#include "render/stickers.h"

#include "render/art.h"

#include <glib/gi18n.h>

#define USUAL_HEIGHT 5.0

/* build-aux/art/stickers.py draws them. */
static const struct {
    const char *id, *label;
    double height;
} stickers[] = {
    {"tree", N_("Tree"), 5},
    {"apple-tree", N_("Apple Tree"), 5},
    {"blossom-tree", N_("Tree in Blossom"), 5},
    {"autumn-tree", N_("Autumn Tree"), 5},
    {"hedge", N_("Hedge"), 2.2},
    {"red-house", N_("Red House"), 6.5},
    {"blue-house", N_("Blue House"), 6.5},
    {"fountain", N_("Fountain"), 3.5},
    {"bridge", N_("Bridge"), 3.8},
    {"pillar", N_("Pillar"), 2.8},
    {"flowers", N_("Flowers"), 2.4},
    {"toadstools", N_("Toadstools"), 2.4},
    {"lily", N_("Water Lily"), 2.4},
    {"rock", N_("Rock"), 2.4},
    {"star", N_("Golden Star"), 4},
};

guint pm_sticker_count(void)
{
    return G_N_ELEMENTS(stickers);
}

const char *pm_sticker_id(guint number)
{
    return stickers[number].id;
}

const char *pm_sticker_label(guint number)
{
    return _(stickers[number].label);
}

static int number_of(const char *id)
{
    for (int i = 0; id && i < (int)G_N_ELEMENTS(stickers); i++)
        if (g_ascii_strcasecmp(id, stickers[i].id) == 0)
            return i;
    return -1;
}

PmImage *pm_sticker_image(const char *id)
{
    static PmImage *images[G_N_ELEMENTS(stickers)];
    static GMutex lock;
    int number = number_of(id);
    if (number < 0)
        return NULL;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!images[number])
        images[number] = pm_art_load("stickers", stickers[number].id);
    return images[number];
}

double pm_sticker_height(const char *id)
{
    int number = number_of(id);
    return number < 0 ? USUAL_HEIGHT : stickers[number].height;
}
