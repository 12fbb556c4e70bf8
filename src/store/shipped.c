#include "store/shipped.h"

#include "config.h"
#include "formats/file.h"
#include "formats/maze-file.h"
#include "shipped-resources.h"
#include "store/library.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

#define PREFIX "shipped-"
#define MAZES PM_RESOURCES "/mazes/"
#define WORLDS PM_RESOURCES "/journey/"

static const char *const words[] = {
#include "data/journey/words.h"
    NULL,
};

const char *pm_shipped_translate(const char *text)
{
    return g_strv_contains(words, text) ? _(text) : NULL;
}

static char *translate_lines(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (guint i = 0; lines[i]; i++) {
        const char *translation = pm_shipped_translate(lines[i]);
        if (translation) {
            char *copy = g_strdup(translation);
            g_free(lines[i]);
            lines[i] = copy;
        }
    }
    return g_strjoinv("\n", lines);
}

static void translate_own(char **field)
{
    g_autofree char *english = *field;
    *field = translate_lines(english);
}

static void translate_shared(char **field)
{
    g_autofree char *text = translate_lines(*field);
    pm_set_text(field, text);
}

/* Look files up with g_resources_*() afterwards: pm_shipped_get_resource() gives NULL while another
 * thread's lookup is finishing the registration. */
static void register_shipped(void)
{
    static gsize registered;
    if (g_once_init_enter(&registered)) {
        pm_shipped_register_resource();
        g_once_init_leave(&registered, TRUE);
    }
}

static GBytes *read_resource(const char *folder, const char *name, GError **error)
{
    g_autofree char *path = g_strconcat(folder, name, NULL);
    register_shipped();
    return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
}

static int by_name(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static GStrv list_resources(const char *folder)
{
    register_shipped();
    GStrv names = g_resources_enumerate_children(folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    qsort(names, g_strv_length(names), sizeof *names, by_name);
    return names;
}

static char *id_of(const char *file_name)
{
    return g_strdup_printf(PREFIX "%.*s", (int)strcspn(file_name, "."), file_name);
}

static gboolean find_maze(const char *file_name, PmPackMaze *maze, GError **error)
{
    maze->file = read_resource(MAZES, file_name, error);
    maze->id = maze->file ? id_of(file_name) : NULL;
    return maze->file != NULL;
}

static PmPack *read_world(const char *file_name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = read_resource(WORLDS, file_name, NULL);
    g_autofree char *id = id_of(file_name);
    PmPack *world = pm_pack_parse_world(bytes, id, find_maze, &error);
    if (!world)
        g_error("%s: %s", file_name, error->message);
    translate_own(&world->title);
    translate_own(&world->intro);
    translate_own(&world->ending);
    return world;
}

typedef struct {
    GPtrArray *worlds, *ids;
} Journey;

static void add_id(GPtrArray *ids, const char *id)
{
    if (!g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
        g_ptr_array_add(ids, g_strdup(id));
}

static const Journey *get_journey(void)
{
    static Journey journey;
    static gsize ready;
    if (!g_once_init_enter(&ready))
        return &journey;
    journey = (Journey){g_ptr_array_new(), g_ptr_array_new()};
    g_auto(GStrv) worlds = list_resources(WORLDS);
    for (char **name = worlds; *name; name++) {
        PmPack *world = read_world(*name);
        g_ptr_array_add(journey.worlds, world);
        for (guint i = 0; i < world->mazes->len; i++)
            add_id(journey.ids, pm_pack_maze(world, i)->id);
    }
    g_auto(GStrv) mazes = list_resources(MAZES);
    for (char **name = mazes; *name; name++) {
        g_autofree char *id = id_of(*name);
        add_id(journey.ids, id);
    }
    g_once_init_leave(&ready, TRUE);
    return &journey;
}

PmPack *pm_journey_get(guint number)
{
    GPtrArray *worlds = get_journey()->worlds;
    return number < worlds->len ? worlds->pdata[number] : NULL;
}

const char *pm_shipped_id(guint number)
{
    GPtrArray *ids = get_journey()->ids;
    return number < ids->len ? ids->pdata[number] : NULL;
}

gboolean pm_library_id_is_shipped(const char *id)
{
    return id && g_str_has_prefix(id, PREFIX) &&
           g_ptr_array_find_with_equal_func(get_journey()->ids, id, g_str_equal, NULL);
}

PmMaze *pm_shipped_load(const char *id, char **stamp, PmProgress *progress, GError **error)
{
    if (!pm_library_id_is_shipped(id)) {
        pm_file_fail(error, ENOENT);
        return NULL;
    }
    g_autofree char *name = g_strconcat(id + strlen(PREFIX), ".maze", NULL);
    g_autoptr(GBytes) bytes = read_resource(MAZES, name, error);
    PmMaze *maze = bytes ? pm_maze_file_parse(bytes, progress, error) : NULL;
    if (!maze)
        return NULL;
    g_autofree char *title = translate_lines(maze->name);
    pm_maze_set_name(maze, title);
    for (guint i = 0; i < maze->things->len; i++) {
        translate_shared(&pm_maze_thing(maze, i)->name);
        translate_shared(&pm_maze_thing(maze, i)->text);
    }
    if (stamp)
        *stamp = g_compute_checksum_for_bytes(PM_STAMP_CHECKSUM, bytes);
    return maze;
}
