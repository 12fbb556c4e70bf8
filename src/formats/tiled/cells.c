/* The data of tile layers, in every encoding, whole or in chunks. */
#include "base/error.h"
#include "base/limits.h"
#include "base/number.h"
#include "formats/packing.h"
#include "formats/tiled/reader.h"

#include <glib/gi18n.h>

static PmBox box_of(const PmElement *node, gboolean placed)
{
    PmVec corner = placed ? pm_vec(floor(pm_element_number(node, "x", 0)),
                                   floor(pm_element_number(node, "y", 0)))
                          : pm_vec(0, 0);
    return (PmBox){corner,
                   pm_add(corner, pm_vec(floor(fmax(0, pm_element_number(node, "width", 0))),
                                         floor(fmax(0, pm_element_number(node, "height", 0)))))};
}

static PmBox chunk_bounds(const PmElement *layer)
{
    const PmElement *data = pm_element_child(layer, "data");
    PmBox bounds = PM_BOX_EMPTY;
    for (guint i = 0; data && i < data->children->len; i++)
        bounds = pm_box_union(bounds, box_of(data->children->pdata[i], TRUE));
    return bounds;
}

PmBox pm_find_chunk_bounds(const PmElement *layer, PmVec moved)
{
    PmBox bounds = chunk_bounds(layer);
    moved = pm_add(moved, box_of(layer, TRUE).min);
    return (PmBox){pm_add(bounds.min, pm_vec(floor(moved.x), floor(moved.y))),
                   pm_add(bounds.max, pm_vec(ceil(moved.x), ceil(moved.y)))};
}

static gboolean read_csv(const char *text, PmElement *into, GError **error)
{
    while (*(text += strspn(text, " \t\n,"))) {
        double gid = INFINITY;
        pm_number_scan(&text, &gid);
        if (!pm_element_add_cell(into, gid, error))
            return FALSE;
    }
    return TRUE;
}

/* `holder` is the data itself or one of its chunks. */
static gboolean decode(const PmElement *data, const PmElement *holder, guint32 *gids, gsize count,
                       GError **error)
{
    const char *text = holder && holder->text ? holder->text->str : "";
    const char *compression = pm_element_text(data, "compression");
    const GArray *listed = holder ? holder->cells : NULL;
    g_autoptr(PmElement) scratch = pm_element_new(NULL, "data");
    if (!listed && pm_element_is(data, "encoding", "base64"))
        return pm_cells_unpack(text, compression ? compression : "", gids, count, error);
    if (!listed && pm_element_text(data, "encoding") && !pm_element_is(data, "encoding", "csv"))
        return pm_fail(error, PM_ERROR_INVALID, _("The encoding “%s” is unknown"),
                       pm_element_text(data, "encoding"));
    if (!listed && !read_csv(text, scratch, error))
        return FALSE;
    listed = listed ? listed : scratch->cells;
    if (!pm_cells_check_count(listed ? listed->len : 0, count, error))
        return FALSE;
    if (listed)
        memcpy(gids, listed->data, count * sizeof *gids);
    return TRUE;
}

/* `box` is where the holder's cells lie within the layer. */
static gboolean read_part(PmReader *reader, const PmElement *data, const PmElement *holder,
                          PmBox box, PmSceneryLayer *layer, GError **error)
{
    gsize width = (gsize)(box.max.x - box.min.x);
    gsize count = width * (gsize)(box.max.y - box.min.y);
    g_autofree guint32 *gids = g_new0(guint32, count + 1);
    if (!pm_progress_check(reader->progress, error) || !decode(data, holder, gids, count, error))
        return FALSE;
    PmFoundTile tile = {0};
    for (gsize i = 0; i < count; i++) {
        if (!(gids[i] & PM_TILE_BITS))
            continue;
        if ((i == 0 || gids[i] != gids[i - 1]) &&
            !pm_reader_find_tile(reader, reader->uses, gids[i], &tile, error))
            return FALSE;
        layer->cells[((gsize)box.min.y + i / width) * layer->columns + (gsize)box.min.x +
                     i % width] = tile.cell;
    }
    return TRUE;
}

gboolean pm_reader_read_cells(PmReader *reader, const PmElement *node, PmSceneryLayer *layer,
                              GError **error)
{
    const PmElement *data = pm_element_child(node, "data");
    gboolean chunked = data && data->children->len > 0;
    PmBox bounds = chunked ? chunk_bounds(node) : box_of(node, FALSE);
    PmVec size = pm_sub(bounds.max, bounds.min);
    if (MAX(size.x, size.y) > PM_MAX_CELLS_A_SIDE)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("A layer is past the limit of %d × %d tiles"),
                       PM_MAX_CELLS_A_SIDE, PM_MAX_CELLS_A_SIDE);
    if (size.x * size.y == 0 || (reader->infinite && !chunked))
        return TRUE;
    layer->columns = (guint)size.x;
    layer->rows = (guint)size.y;
    if (!pm_budget_take(&reader->budget, sizeof(guint32) * layer->columns * layer->rows, error))
        return FALSE;
    layer->cells = g_new0(guint32, (gsize)layer->columns * layer->rows);
    PmVec first = pm_add(bounds.min, box_of(node, TRUE).min);
    layer->offset = pm_add(layer->offset, pm_vec(first.x * reader->scenery->cell_width,
                                                 first.y * reader->scenery->cell_height));
    if (!chunked)
        return read_part(reader, data, data, bounds, layer, error);

    gsize work = PM_MAX_FILE_BYTES; /* chunks may lie on top of each other */
    for (guint i = 0; i < data->children->len; i++) {
        PmBox box = box_of(data->children->pdata[i], TRUE);
        box = (PmBox){pm_sub(box.min, bounds.min), pm_sub(box.max, bounds.min)};
        if (!pm_budget_take(
                &work, sizeof(guint32) * (gsize)((box.max.x - box.min.x) * (box.max.y - box.min.y)),
                error) ||
            !read_part(reader, data, data->children->pdata[i], box, layer, error))
            return FALSE;
    }
    return TRUE;
}
