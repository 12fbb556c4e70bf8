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

static const struct {
    const char *id, *name;
} mazes[] = {
    {PREFIX "first-steps", N_("First Steps")}, {PREFIX "zigzag", N_("Zigzag")},
    {PREFIX "snail-shell", N_("Snail Shell")}, {PREFIX "golden-star", N_("The Golden Star")},
    {PREFIX "old-town", N_("Old Town")},       {PREFIX "ripples", N_("Ripples")},
    {PREFIX "crystal", N_("Crystal")},         {PREFIX "citadel", N_("Citadel")},
    {PREFIX "whirlpool", N_("Whirlpool")},     {PREFIX "five-fold", N_("Fivefold")},
};

/* Every name and line of an actor in these mazes. */
static const char *const script[] = {
    N_("Gardener"),
    N_("Our golden star lies in the ruin across the river. Will you find it?"),
    N_("The only bridge is beyond the hedges, north of here."),
    N_("I planted yellow flowers along the right way. Follow them!"),
    N_("Slimes are soft, but they take many blows. Face one and keep striking."),
    N_("Sage"),
    N_("No sword can stop a drone. Let it pass, then run!"),
    N_("You can rest on the island between the bridges."),
    N_("Most blows bounce off a beetle’s shell, but one or two good rolls will do."),
    N_("If you are beaten, you wake up here, and beaten monsters stay away."),
    N_("Slime"),
    N_("Beetle"),
    NULL,
};

const char *pm_shipped_translate(const char *text)
{
    return g_strv_contains(script, text) ? _(text) : NULL;
}

static void translate_lines(char **field)
{
    g_auto(GStrv) lines = g_strsplit(*field, "\n", -1);
    for (guint i = 0; lines[i]; i++) {
        const char *translation = pm_shipped_translate(lines[i]);
        if (translation) {
            char *copy = g_strdup(translation);
            g_free(lines[i]);
            lines[i] = copy;
        }
    }
    g_autofree char *text = g_strjoinv("\n", lines);
    pm_set_text(field, text);
}

static const char *name_of(const char *id)
{
    for (gsize i = 0; i < G_N_ELEMENTS(mazes); i++) {
        if (g_strcmp0(id, mazes[i].id) == 0)
            return _(mazes[i].name);
    }
    return NULL;
}

const char *pm_shipped_id(guint number)
{
    return number < G_N_ELEMENTS(mazes) ? mazes[number].id : NULL;
}

gboolean pm_library_id_is_shipped(const char *id)
{
    return name_of(id) != NULL;
}

static GResource *shipped_resource(void)
{
    static gsize registered;
    if (g_once_init_enter(&registered)) {
        pm_shipped_register_resource();
        g_once_init_leave(&registered, TRUE);
    }
    return pm_shipped_get_resource();
}

PmMaze *pm_shipped_load(const char *id, char **stamp, PmProgress *progress, GError **error)
{
    if (!pm_library_id_is_shipped(id)) {
        pm_file_fail(error, ENOENT);
        return NULL;
    }
    g_autofree char *path = g_strconcat(PM_RESOURCES "/mazes/", id + strlen(PREFIX), ".maze", NULL);
    g_autoptr(GBytes) bytes =
        g_resource_lookup_data(shipped_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    PmMaze *maze = bytes ? pm_maze_file_parse(bytes, progress, error) : NULL;
    if (!maze)
        return NULL;
    pm_maze_set_name(maze, name_of(id));
    for (guint i = 0; i < maze->things->len; i++) {
        translate_lines(&pm_maze_thing(maze, i)->name);
        translate_lines(&pm_maze_thing(maze, i)->text);
    }
    if (stamp)
        *stamp = g_compute_checksum_for_bytes(PM_STAMP_CHECKSUM, bytes);
    return maze;
}
