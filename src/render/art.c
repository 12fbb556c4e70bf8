#include "render/art.h"

#include "art-resources.h"
#include "config.h"

#include <glib/gi18n.h>

typedef struct {
    int count;
    double rate;
    gboolean loop;
} Timing;

/* A sheet has square frames, and for each pose a row for each facing that is drawn. Right is left
 * mirrored. build-aux/art/sprites.py draws to the same numbers. */
typedef struct {
    const char *id, *label;
    int frame, anchor_y, radius, facings;
    Timing poses[PM_N_POSES];
} Design;

#define STAND                                                                                      \
    {                                                                                              \
        8, 5, TRUE                                                                                 \
    }
#define WALK                                                                                       \
    {                                                                                              \
        8, 16, TRUE                                                                                \
    }
#define STRIKE                                                                                     \
    {                                                                                              \
        6, 6 / 0.3, FALSE                                                                          \
    }

static const Design designs[] = {
    {"hero", N_("Knight"), 144, 72, 30, 3, {STAND, WALK, STRIKE}},
    {"sword", N_("Sword"), 144, 72, 30, 3, {STAND, WALK, STRIKE}},
    {"villager", N_("Villager"), 96, 63, 30, 3, {STAND}},
    {"sage", N_("Sage"), 96, 64, 30, 3, {STAND}},
    {"slime", N_("Slime"), 96, 52, 30, 3, {STAND, WALK, STRIKE}},
    {"beetle", N_("Beetle"), 112, 56, 30, 3, {STAND, WALK, STRIKE}},
    {"drone", N_("Drone"), 96, 48, 44, 1, {{8, 24, TRUE}}},
    {"explosion", N_("Explosion"), 144, 72, 36, 1, {{10, 10 / 0.7, FALSE}}},
};

static cairo_status_t read_stream(void *stream, unsigned char *data, unsigned int length)
{
    return g_input_stream_read(stream, data, length, NULL, NULL) == (gssize)length
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_READ_ERROR;
}

static void register_art(void)
{
    static gsize registered;
    if (g_once_init_enter(&registered)) {
        pm_art_register_resource();
        g_once_init_leave(&registered, TRUE);
    }
}

PmImage *pm_art_load(const char *folder, const char *id)
{
    g_autofree char *path = g_strconcat(PM_RESOURCES "/", folder, "/", id, ".png", NULL);
    register_art();
    GBytes *bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
    cairo_surface_t *surface = cairo_image_surface_create_from_png_stream(read_stream, stream);
    g_assert(cairo_image_surface_get_format(surface) == CAIRO_FORMAT_ARGB32);
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    guint32 *pixels = g_memdup2(cairo_image_surface_get_data(surface),
                                (gsize)width * (gsize)height * sizeof *pixels);
    cairo_surface_destroy(surface);
    return pm_image_new(bytes, width, height, pixels);
}

static PmSprite *make_sprite(const Design *design)
{
    g_autoptr(PmImage) sheet = pm_art_load("sprites", design->id);
    PmSprite *sprite = pm_sprite_new(design->id, sheet);
    sprite->frame_width = sprite->frame_height = design->frame;
    sprite->anchor = (PmVec){design->frame / 2.0, design->anchor_y};
    sprite->radius = design->radius;
    for (int pose = 0; pose < PM_N_POSES && design->poses[pose].count > 0; pose++) {
        Timing timing = design->poses[pose];
        PmAnimation *row = sprite->animations[pose];
        for (int facing = 0; facing < design->facings; facing++) {
            int y = (pose * design->facings + facing) * design->frame;
            row[facing] = (PmAnimation){0, y, timing.count, timing.rate, timing.loop};
        }
        row[PM_RIGHT] = row[PM_LEFT];
        row[PM_RIGHT].mirror = row[PM_LEFT].count > 0;
    }
    return sprite;
}

guint pm_art_count(void)
{
    return G_N_ELEMENTS(designs);
}

const PmSprite *pm_art_get(guint number)
{
    static PmSprite *sprites[G_N_ELEMENTS(designs)];
    static GMutex lock;
    g_return_val_if_fail(number < G_N_ELEMENTS(designs), NULL);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!sprites[number])
        sprites[number] = make_sprite(&designs[number]);
    return sprites[number];
}

static const Design *find_design(const char *id)
{
    for (gsize i = 0; i < G_N_ELEMENTS(designs); i++) {
        if (g_strcmp0(id, designs[i].id) == 0)
            return &designs[i];
    }
    return NULL;
}

const char *pm_art_label(const char *id)
{
    const Design *design = find_design(id);
    return design ? _(design->label) : id;
}

const PmSprite *pm_art_find(const PmMaze *maze, const char *id)
{
    const PmSprite *own = maze && id ? pm_maze_find_sprite(maze, id) : NULL;
    if (own)
        return own;
    const Design *design = find_design(id);
    return design ? pm_art_get((guint)(design - designs)) : NULL;
}

const PmSprite *pm_art_for_thing(const PmMaze *maze, const PmThing *thing)
{
    const PmSprite *chosen = pm_art_find(maze, thing->sprite);
    return chosen ? chosen : pm_art_find(NULL, thing->kind->sprite);
}
