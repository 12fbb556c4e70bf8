/* [Scenery] and [Layer N]. Every number that a painter would index with is checked here. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/adventure/groups.h"
#include "formats/packing.h"

#include <glib/gi18n.h>

enum { TILE_ROW = 11, FRAME_ROW = 2, STAMP_ROW = 8 };

static gboolean out_of_range(PmKeyFile *keys, const char *key, GError **error)
{
    pm_fail(error, PM_ERROR_INVALID, _("A number is out of range"));
    return pm_key_file_blame(keys, key, error);
}

static gboolean is_tile(const double *n, const GPtrArray *images, guint frames)
{
    if (!pm_is_whole(n[0], 1, images->len))
        return FALSE;
    const PmImage *image = images->pdata[(guint)n[0] - 1];
    return pm_is_whole(n[1], 0, image->width) && pm_is_whole(n[2], 0, image->height) &&
           pm_is_whole(n[3], 1, image->width - n[1]) &&
           pm_is_whole(n[4], 1, image->height - n[2]) && MIN(n[5], n[6]) > 0 &&
           MAX(n[5], n[6]) <= PM_MAX_BLOCKS_A_SIDE &&
           MAX(fabs(n[7]), fabs(n[8])) <= PM_MAX_BLOCKS_A_SIDE && pm_is_whole(n[9], 0, frames) &&
           pm_is_whole(n[10], 0, frames - n[9]);
}

static gboolean read_tiles(PmKeyFile *keys, GPtrArray *images, PmScenery *scenery, GError **error)
{
    g_autoptr(GArray) tiles = pm_get_rows(keys, "Tiles", TILE_ROW, error);
    g_autoptr(GArray) frames = tiles ? pm_get_rows(keys, "Frames", FRAME_ROW, error) : NULL;
    if (!frames)
        return FALSE;
    for (guint i = 0; i < tiles->len; i += TILE_ROW) {
        const double *n = &g_array_index(tiles, double, i);
        if (!is_tile(n, images, frames->len / FRAME_ROW))
            return out_of_range(keys, "Tiles", error);
        PmTile tile = {(guint)n[0] - 1, (int)n[1],    (int)n[2],   (int)n[3],   (int)n[4],
                       {n[5], n[6]},    {n[7], n[8]}, (guint)n[9], (guint)n[10]};
        g_array_append_val(scenery->tiles, tile);
        while (scenery->images->len <= tile.image)
            g_ptr_array_add(scenery->images, pm_image_ref(images->pdata[scenery->images->len]));
    }
    for (guint i = 0; i < frames->len; i += FRAME_ROW) {
        const double *n = &g_array_index(frames, double, i);
        if (!pm_is_whole(n[0], 1, scenery->tiles->len) || !pm_is_whole(n[1], 0, G_MAXINT))
            return out_of_range(keys, "Frames", error);
        g_array_append_vals(scenery->frames, (&(PmTileFrame){(guint)n[0] - 1, (guint)n[1]}), 1);
    }
    return TRUE;
}

static gboolean read_cells(PmKeyFile *keys, const PmScenery *scenery, PmSceneryLayer *layer,
                           gsize *budget, GError **error)
{
    int columns;
    int rows;
    if (!pm_key_file_get_int(keys, "Columns", 1, PM_MAX_CELLS_A_SIDE, &columns, error) ||
        !pm_key_file_get_int(keys, "Rows", 1, PM_MAX_CELLS_A_SIDE, &rows, error))
        return FALSE;
    gsize count = (gsize)columns * (gsize)rows;
    g_autofree char *data = pm_budget_take(budget, count * sizeof(guint32), error)
                                ? pm_key_file_get_raw(keys, "Cells", error)
                                : NULL;
    if (!data)
        return FALSE;
    layer->columns = (guint)columns;
    layer->rows = (guint)rows;
    layer->cells = g_new(guint32, count);
    if (!pm_cells_unpack(data, "zlib", layer->cells, count, error))
        return pm_key_file_blame(keys, "Cells", error);
    for (gsize i = 0; i < count; i++)
        if (layer->cells[i] && (layer->cells[i] & PM_TILE_BITS) - 1 >= scenery->tiles->len)
            return out_of_range(keys, "Cells", error);
    return TRUE;
}

static gboolean read_stamps(PmKeyFile *keys, const PmScenery *scenery, PmSceneryLayer *layer,
                            GError **error)
{
    g_autoptr(GArray) stamps = pm_get_rows(keys, "Stamps", STAMP_ROW, error);
    for (guint i = 0; stamps && i < stamps->len; i += STAMP_ROW) {
        const double *n = &g_array_index(stamps, double, i);
        if (!pm_is_whole(n[0], 1, scenery->tiles->len) || n[1] < 0 || n[1] > 1)
            return out_of_range(keys, "Stamps", error);
        PmStamp stamp = {(guint32)n[0], n[1], {n[2], n[3], n[4], n[5], n[6], n[7]}};
        g_array_append_val(layer->stamps, stamp);
    }
    return stamps && pm_key_file_get_boolean(keys, "RepeatX", &layer->repeat_x, error) &&
           pm_key_file_get_boolean(keys, "RepeatY", &layer->repeat_y, error);
}

static gboolean read_layer(PmKeyFile *keys, PmScenery *scenery, gsize *budget, GError **error)
{
    g_autofree char *name = pm_key_file_get_string(keys, "Name", error);
    if (!name)
        return FALSE;
    if (scenery->layers->len == PM_MAX_LAYERS)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("There are more layers than the limit of %d"),
                       PM_MAX_LAYERS);
    PmSceneryLayer *layer = pm_scenery_add_layer(scenery, name);
    return pm_key_file_get_optional(keys, "Blend", &layer->blend, error) &&
           pm_key_file_get_boolean(keys, "Overhead", &layer->overhead, error) &&
           pm_key_file_get_number(keys, "Opacity", 0, 1, &layer->opacity, error) &&
           pm_key_file_get_int(keys, "Tint", 0, 0xffffff, (int *)&layer->tint, error) &&
           pm_key_file_get_point(keys, "Offset", &layer->offset, error) &&
           pm_key_file_get_point(keys, "Parallax", &layer->parallax, error) &&
           (pm_key_file_has(keys, "Cells") ? read_cells(keys, scenery, layer, budget, error)
                                           : read_stamps(keys, scenery, layer, error));
}

gboolean pm_scenery_read(PmKeyFile *keys, GPtrArray *images, gsize *budget, PmMaze *maze,
                         GError **error)
{
    if (!pm_key_file_enter(keys, "Scenery"))
        return TRUE;
    PmScenery *scenery = maze->scenery = pm_scenery_new();
    gint64 background = 0;
    gboolean ok =
        pm_key_file_get_int(keys, "Width", 1, (int)PM_MAX_COORDINATE, &scenery->width, error) &&
        pm_key_file_get_int(keys, "Height", 1, (int)PM_MAX_COORDINATE, &scenery->height, error) &&
        pm_key_file_get_int(keys, "CellWidth", 1, PM_MAX_BLOCKS_A_SIDE, &scenery->cell_width,
                            error) &&
        pm_key_file_get_int(keys, "CellHeight", 1, PM_MAX_BLOCKS_A_SIDE, &scenery->cell_height,
                            error) &&
        pm_key_file_get_boolean(keys, "Leftwards", &scenery->leftwards, error) &&
        pm_key_file_get_boolean(keys, "Upwards", &scenery->upwards, error) &&
        pm_key_file_get_integer(keys, "Background", 0, G_MAXUINT32, &background, error) &&
        pm_key_file_get_point(keys, "ParallaxOrigin", &scenery->parallax_origin, error) &&
        read_tiles(keys, images, scenery, error);
    scenery->background = (guint32)background;
    while (ok && pm_key_file_enter_numbered(keys, "Layer", scenery->layers->len))
        ok = read_layer(keys, scenery, budget, error);
    return ok;
}

static void put_layer(GString *text, const PmSceneryLayer *layer)
{
    pm_key_file_put_string(text, "Name", layer->name);
    pm_key_file_put_boolean(text, "Overhead", layer->overhead);
    pm_key_file_put_number(text, "Opacity", layer->opacity);
    pm_key_file_put_integer(text, "Tint", layer->tint);
    if (layer->blend)
        pm_key_file_put_string(text, "Blend", layer->blend);
    pm_key_file_put_point(text, "Offset", layer->offset);
    pm_key_file_put_point(text, "Parallax", layer->parallax);
    if (layer->cells) {
        g_autofree char *cells = pm_cells_pack(layer->cells, (gsize)layer->columns * layer->rows);
        pm_key_file_put_integer(text, "Columns", layer->columns);
        pm_key_file_put_integer(text, "Rows", layer->rows);
        pm_key_file_put_string(text, "Cells", cells);
        return;
    }
    pm_key_file_put_boolean(text, "RepeatX", layer->repeat_x);
    pm_key_file_put_boolean(text, "RepeatY", layer->repeat_y);
    g_string_append(text, "Stamps=");
    for (guint i = 0; i < layer->stamps->len; i++) {
        PmStamp stamp = g_array_index(layer->stamps, PmStamp, i);
        PmTransform t = stamp.transform;
        pm_append_row(text,
                      (double[]){stamp.tile, stamp.opacity, t.xx, t.yx, t.xy, t.yy, t.x0, t.y0},
                      STAMP_ROW);
    }
    g_string_append_c(text, '\n');
}

void pm_scenery_put(GString *text, const PmScenery *scenery)
{
    pm_key_file_put_group(text, "Scenery");
    pm_key_file_put_integer(text, "Width", scenery->width);
    pm_key_file_put_integer(text, "Height", scenery->height);
    pm_key_file_put_integer(text, "CellWidth", scenery->cell_width);
    pm_key_file_put_integer(text, "CellHeight", scenery->cell_height);
    pm_key_file_put_boolean(text, "Leftwards", scenery->leftwards);
    pm_key_file_put_boolean(text, "Upwards", scenery->upwards);
    pm_key_file_put_integer(text, "Background", scenery->background);
    pm_key_file_put_point(text, "ParallaxOrigin", scenery->parallax_origin);
    g_string_append(text, "Tiles=");
    for (guint i = 0; i < scenery->tiles->len; i++) {
        PmTile t = g_array_index(scenery->tiles, PmTile, i);
        pm_append_row(text,
                      (double[]){t.image + 1, t.x, t.y, t.width, t.height, t.size.x, t.size.y,
                                 t.offset.x, t.offset.y, t.first_frame, t.n_frames},
                      TILE_ROW);
    }
    g_string_append(text, "\nFrames=");
    for (guint i = 0; i < scenery->frames->len; i++) {
        PmTileFrame frame = g_array_index(scenery->frames, PmTileFrame, i);
        pm_append_row(text, (double[]){frame.tile + 1, frame.milliseconds}, FRAME_ROW);
    }
    g_string_append_c(text, '\n');
    for (guint i = 0; i < scenery->layers->len; i++) {
        pm_key_file_put_numbered(text, "Layer", i);
        put_layer(text, scenery->layers->pdata[i]);
    }
}
