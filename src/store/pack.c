#include "store/pack.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/line.h"
#include "formats/maze-file.h"
#include "store/archive-private.h"

#include <glib/gi18n.h>

#define GROUP "Pack"
#define ID_PREFIX "pack-"
enum { VERSION = 1, ID_DIGITS = 20 };

static void clear_maze(void *data)
{
    PmPackMaze *maze = data;
    g_free(maze->id);
    g_bytes_unref(maze->file);
}

static void clear_pack(void *data)
{
    PmPack *pack = data;
    g_free(pack->id);
    g_free(pack->title);
    g_free(pack->intro);
    g_free(pack->ending);
    g_array_unref(pack->mazes);
}

PmPack *pm_pack_ref(PmPack *pack)
{
    return g_atomic_rc_box_acquire(pack);
}

void pm_pack_unref(PmPack *pack)
{
    g_atomic_rc_box_release_full(pack, clear_pack);
}

char *pm_pack_title(const PmPack *pack)
{
    g_autofree char *line = pm_one_line(pack->title);
    return g_strdup(*line ? line : _("Untitled Pack"));
}

PmPlace pm_packs_find_maze(const GPtrArray *packs, const char *id)
{
    for (guint i = 0; i < packs->len; i++) {
        PmPack *pack = packs->pdata[i];
        for (guint number = 0; number < pack->mazes->len; number++)
            if (g_str_equal(pm_pack_maze(pack, number)->id, id))
                return (PmPlace){pack, number};
    }
    return (PmPlace){NULL, 0};
}

static gboolean blame_maze(guint number, GError **error)
{
    /* Translators: which maze of a pack. What is wrong with it follows. */
    g_prefix_error(error, _("Maze %u: "), number + 1);
    return FALSE;
}

static gboolean read_maze(PmKeyFile *keys, PmPackFinder find, gsize *room, PmPackMaze *maze,
                          GError **error)
{
    if (find) {
        g_autofree char *name = pm_key_file_get_string(keys, "File", error);
        return name && find(name, maze, error);
    }
    maze->file = pm_archive_unpack(keys, "Maze", room, error);
    return maze->file != NULL;
}

static PmPack *parse(GBytes *bytes, PmPackFinder find, GError **error)
{
    g_autoptr(PmPack) pack = g_atomic_rc_box_new(PmPack);
    *pack = (PmPack){.title = g_strdup(""),
                     .intro = g_strdup(""),
                     .ending = g_strdup(""),
                     .mazes = g_array_new(FALSE, FALSE, sizeof(PmPackMaze))};
    g_array_set_clear_func(pack->mazes, clear_maze);
    g_autoptr(PmKeyFile) keys = pm_key_file_parse(g_bytes_ref(bytes), GROUP, VERSION, error);
    int count = 0;
    if (!keys || !pm_key_file_get_int(keys, "Mazes", 1, PM_MOST_PACK_MAZES, &count, error) ||
        !pm_key_file_get_optional(keys, "Title", &pack->title, error) ||
        !pm_key_file_get_optional(keys, "Intro", &pack->intro, error) ||
        !pm_key_file_get_optional(keys, "Ending", &pack->ending, error))
        return NULL;
    gsize room = PM_MAX_FILE_BYTES;
    for (guint i = 0; i < (guint)count; i++) {
        PmPackMaze maze = {NULL, NULL};
        if (!pm_key_file_enter_numbered(keys, "Maze", i)) {
            pm_fail(error, PM_ERROR_INVALID,
                    _("Maze %u of %d is missing. The file may have been cut short."), i + 1, count);
            return NULL;
        }
        if (!read_maze(keys, find, &room, &maze, error)) {
            blame_maze(i, error);
            return NULL;
        }
        g_array_append_val(pack->mazes, maze);
    }
    return g_steal_pointer(&pack);
}

static void add_part(GChecksum *sum, const void *data, gsize size)
{
    g_checksum_update(sum, data, (gssize)size);
    g_checksum_update(sum, (const guchar *)"", 1);
}

PmPack *pm_pack_parse(GBytes *bytes, GError **error)
{
    PmPack *pack = parse(bytes, NULL, error);
    if (!pack)
        return NULL;
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    add_part(sum, pack->title, strlen(pack->title));
    add_part(sum, pack->intro, strlen(pack->intro));
    add_part(sum, pack->ending, strlen(pack->ending));
    for (guint i = 0; i < pack->mazes->len; i++) {
        GBytes *file = pm_pack_maze(pack, i)->file;
        add_part(sum, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    }
    pack->id = g_strdup_printf(ID_PREFIX "%.*s", ID_DIGITS, g_checksum_get_string(sum));
    for (guint i = 0; i < pack->mazes->len; i++)
        g_array_index(pack->mazes, PmPackMaze, i).id = g_strdup_printf("%s-%u", pack->id, i + 1);
    return pack;
}

PmPack *pm_pack_parse_world(GBytes *bytes, const char *id, PmPackFinder find, GError **error)
{
    PmPack *pack = parse(bytes, find, error);
    if (pack) {
        pack->id = g_strdup(id);
        pack->shipped = TRUE;
    }
    return pack;
}

gboolean pm_pack_check(const PmPack *pack, PmProgress *progress, GError **error)
{
    for (guint i = 0; i < pack->mazes->len; i++) {
        if (!pm_progress_advance(progress, (double)i / pack->mazes->len, error))
            return FALSE;
        g_autoptr(PmMaze) maze = pm_maze_file_parse(pm_pack_maze(pack, i)->file, NULL, error);
        if (!maze)
            return blame_maze(i, error);
    }
    return TRUE;
}

char *pm_pack_id_of_maze(const char *maze_id)
{
    gsize length = strlen(ID_PREFIX) + ID_DIGITS;
    gboolean fits = maze_id && g_str_has_prefix(maze_id, ID_PREFIX) &&
                    strspn(maze_id + strlen(ID_PREFIX), "0123456789abcdef") == ID_DIGITS &&
                    maze_id[length] == '-';
    return fits ? g_strndup(maze_id, length) : NULL;
}

GBytes *pm_pack_print(const char *title, const char *ending, const GPtrArray *mazes,
                      PmProgress *progress, GError **error)
{
    if (mazes->len < 1 || mazes->len > PM_MOST_PACK_MAZES) {
        pm_fail(error, PM_ERROR_TOO_LARGE, _("A pack holds from 1 to %d mazes"),
                PM_MOST_PACK_MAZES);
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    pm_key_file_begin(text, GROUP, VERSION, NULL);
    pm_key_file_put_integer(text, "Mazes", mazes->len);
    pm_key_file_put_string(text, "Title", title);
    pm_key_file_put_string(text, "Ending", ending);
    gsize room = PM_MAX_FILE_BYTES;
    for (guint i = 0; i < mazes->len; i++) {
        const PmMaze *maze = mazes->pdata[i];
        g_autoptr(GBytes) file = pm_maze_file_print(maze);
        pm_key_file_put_numbered(text, "Maze", i);
        pm_key_file_put_string(text, "Name", maze->name);
        if (!pm_progress_advance(progress, (double)i / mazes->len, error) ||
            !pm_archive_pack(text, "Maze", file, &room, error))
            return NULL;
    }
    g_autoptr(GBytes) bytes = pm_key_file_finish(g_steal_pointer(&text));
    if (!pm_archive_spend(&(gsize){PM_MAX_FILE_BYTES}, g_bytes_get_size(bytes), error))
        return NULL;
    return g_steal_pointer(&bytes);
}
