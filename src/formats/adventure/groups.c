#include "formats/adventure/groups.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/number.h"
#include "formats/packing.h"
#include "formats/picture.h"
#include "formats/thing-groups.h"

#include <glib/gi18n.h>

GArray *pm_get_rows(PmKeyFile *keys, const char *key, guint width, GError **error)
{
    g_autofree char *raw = pm_key_file_get_raw(keys, key, error);
    if (!raw)
        return NULL;
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
    const char *cursor = raw;
    for (double value; numbers->len < 16 * (guint)PM_MAX_TILES && pm_number_scan(&cursor, &value) &&
                       fabs(value) <= 1000 * PM_MAX_COORDINATE;) {
        g_array_append_val(numbers, value);
        if (*cursor != (numbers->len % width ? '+' : ';'))
            break;
        cursor++;
    }
    if (*cursor == '\0' && numbers->len % width == 0)
        return g_steal_pointer(&numbers);
    pm_fail(error, PM_ERROR_INVALID, _("It should be lists of %u numbers joined by “+”"), width);
    pm_key_file_blame(keys, key, error);
    return NULL;
}

void pm_append_row(GString *text, const double *row, guint width)
{
    for (guint i = 0; i < width; i++) {
        pm_number_append(text, row[i]);
        g_string_append_c(text, i + 1 < width ? '+' : ';');
    }
}

gboolean pm_is_whole(double value, double least, double most)
{
    return value >= least && value <= most && value == floor(value);
}

static gboolean read_picture(PmKeyFile *keys, GPtrArray *images, gsize *budget, GError **error)
{
    g_autofree char *data = pm_key_file_get_raw(keys, "Data", error);
    if (!data)
        return FALSE;
    g_autoptr(GBytes) bytes = pm_base64_decode(data, error);
    PmImage *image = bytes ? pm_picture_to_image(bytes, -1, budget, error) : NULL;
    if (!image)
        return pm_key_file_blame(keys, "Data", error);
    g_ptr_array_add(images, image);
    return TRUE;
}

static gboolean check_numbering(PmKeyFile *keys, char **groups, GError **error)
{
    for (const char *const *kind = pm_numbered_groups; *kind; kind++) {
        guint count = 0;
        while (pm_key_file_enter_numbered(keys, *kind, count))
            count++;
        for (char **group = groups; *group; group++)
            if (pm_group_number(*group, *kind) > count)
                return pm_fail(error, PM_ERROR_INVALID,
                               _("There is a group [%s] but no [%s %u]. Number them without gaps."),
                               *group, *kind, count + 1);
    }
    return TRUE;
}

gboolean pm_adventure_read(PmKeyFile *keys, PmMaze *maze, PmProgress *progress, GError **error)
{
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func((GDestroyNotify)pm_image_unref);
    g_auto(GStrv) groups = pm_key_file_list_groups(keys);
    double total = g_strv_length(groups);
    gsize budget = PM_MAX_FILE_BYTES;
    while (pm_key_file_enter_numbered(keys, "Picture", images->len)) {
        if (!pm_progress_advance(progress, images->len / total, error) ||
            !read_picture(keys, images, &budget, error))
            return FALSE;
    }
    return check_numbering(keys, groups, error) && pm_player_group_read(keys, maze, error) &&
           pm_thing_groups_read(keys, maze, error) && pm_sprites_read(keys, images, maze, error) &&
           pm_scenery_read(keys, images, &budget, maze, error) &&
           pm_decal_groups_read(keys, maze->decals, &budget, error);
}

void pm_adventure_put(GString *file, const PmMaze *maze)
{
    g_autoptr(GString) text = g_string_new(NULL);
    /* The scenery's pictures come first, so that its tiles' numbers for them hold in the file. */
    g_autoptr(GPtrArray) images = g_ptr_array_new();
    if (maze->scenery)
        g_ptr_array_extend(images, maze->scenery->images, NULL, NULL);
    if (maze->things->len > pm_maze_count_later_things(maze) || maze->sprites->len > 0 ||
        !pm_maze_has_usual_player(maze))
        pm_player_group_put(text, maze);
    pm_thing_groups_put(text, maze);
    pm_sprites_put(text, images, maze);
    if (maze->scenery)
        pm_scenery_put(text, maze->scenery);
    for (guint i = 0; i < images->len; i++) {
        GBytes *bytes = ((PmImage *)images->pdata[i])->encoded;
        g_autofree char *data =
            g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        pm_key_file_put_numbered(text, "Picture", i);
        pm_key_file_put_string(text, "Data", data);
    }
    pm_decal_groups_put(text, maze->decals);
    pm_append_groups(file, text->str);
}
