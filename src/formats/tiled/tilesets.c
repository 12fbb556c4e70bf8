/* Tilesets. Only the tiles and pictures that the map uses go into the scenery. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/packing.h"
#include "formats/tiled/reader.h"

#include <glib/gi18n.h>

static int size_in(const PmElement *node, const char *key, int fallback)
{
    return (int)CLAMP(pm_element_number(node, key, fallback), 0, PM_MAX_BLOCKS_A_SIDE);
}

static guint id_in(const PmElement *node, const char *key)
{
    return (guint)fmax(0, pm_element_number(node, key, 0));
}

void pm_tileset_free(PmTileset *tileset)
{
    g_hash_table_unref(tileset->nodes);
    g_hash_table_unref(tileset->numbers);
    g_free(tileset);
}

/* Such as the marks of its automapping rules. They are in no file, and so have no tiles here. */
static gboolean is_tileds_own(const char *path)
{
    return g_str_has_prefix(path, ":/") || g_str_has_prefix(path, "qrc:/");
}

static PmTileset *load_tileset(PmReader *reader, const PmElement *node, GFile *folder,
                               GError **error)
{
    const char *path = pm_element_text(node, "source");
    if (path && !is_tileds_own(path)) {
        const PmSourceFile *file = pm_reader_open(reader, folder, path, "tileset", error);
        if (!file)
            return NULL;
        node = file->root;
        folder = file->folder;
    }
    PmTileset *tileset = g_hash_table_lookup(reader->tilesets, node);
    if (tileset)
        return tileset;
    tileset = g_new(PmTileset, 1);
    *tileset =
        (PmTileset){node, folder, NULL, g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)};
    g_hash_table_insert(reader->tilesets, (void *)node, tileset);
    for (guint i = 0; i < node->children->len; i++) {
        PmElement *child = node->children->pdata[i];
        if (g_str_equal(child->name, "tile"))
            g_hash_table_insert(tileset->nodes, GUINT_TO_POINTER(id_in(child, "id")), child);
    }
    const PmElement *offset = pm_element_child(node, "tileoffset");
    tileset->offset = pm_vec(pm_element_number(offset, "x", 0), pm_element_number(offset, "y", 0));
    const PmElement *image = pm_element_child(node, "image");
    return !image || (tileset->sheet = pm_reader_load_image(reader, folder, image, error)) ? tileset
                                                                                           : NULL;
}

static int compare_uses(const void *first, const void *second)
{
    guint32 a = ((const PmTilesetUse *)first)->first_gid;
    guint32 b = ((const PmTilesetUse *)second)->first_gid;
    return (a > b) - (a < b);
}

void pm_list_tilesets(const PmElement *owner, GFile *folder, GArray *uses)
{
    for (guint i = 0; i < owner->children->len; i++) {
        const PmElement *node = owner->children->pdata[i];
        PmTilesetUse use = {MAX(1, id_in(node, "firstgid")), node, folder};
        if (g_str_equal(node->name, "tileset"))
            g_array_append_val(uses, use);
    }
    g_array_sort(uses, compare_uses);
}

gboolean pm_element_says_solid(const PmElement *node, gboolean fallback)
{
    return pm_element_flag(
        node, ".solid",
        pm_element_flag(
            node, ".collides",
            pm_element_flag(node, ".collision", pm_element_flag(node, ".collidable", fallback))));
}

static guint32 add_tile(PmReader *reader, PmImage *image, PmTile tile, PmTileBody body)
{
    PmScenery *scenery = reader->scenery;
    if (!g_hash_table_contains(reader->image_numbers, image)) {
        g_hash_table_insert(reader->image_numbers, image, GUINT_TO_POINTER(scenery->images->len));
        g_ptr_array_add(scenery->images, pm_image_ref(image));
    }
    tile.image = GPOINTER_TO_UINT(g_hash_table_lookup(reader->image_numbers, image));
    g_array_append_val(scenery->tiles, tile);
    g_array_append_val(reader->map->tile_bodies, body);
    return scenery->tiles->len;
}

guint32 pm_reader_add_picture(PmReader *reader, PmImage *image)
{
    return add_tile(reader, image,
                    (PmTile){0, 0, 0, image->width, image->height, {image->width, image->height}},
                    (PmTileBody){0});
}

static gboolean cut_from_sheet(const PmTileset *tileset, guint id, PmTile *tile)
{
    int margin = size_in(tileset->node, "margin", 0);
    int spacing = size_in(tileset->node, "spacing", 0);
    tile->width = MAX(1, size_in(tileset->node, "tilewidth", 1));
    tile->height = MAX(1, size_in(tileset->node, "tileheight", 1));
    int columns = MAX(0, tileset->sheet->width - margin + spacing) / (tile->width + spacing);
    int rows = MAX(0, tileset->sheet->height - margin + spacing) / (tile->height + spacing);
    if (id >= (guint)(columns * rows))
        return FALSE;
    tile->x = margin + (int)id % columns * (tile->width + spacing);
    tile->y = margin + (int)id / columns * (tile->height + spacing);
    return TRUE;
}

static void crop(const PmElement *node, const PmImage *image, PmTile *tile)
{
    tile->x = MIN(size_in(node, "x", 0), image->width - 1);
    tile->y = MIN(size_in(node, "y", 0), image->height - 1);
    tile->width = CLAMP(size_in(node, "width", image->width), 1, image->width - tile->x);
    tile->height = CLAMP(size_in(node, "height", image->height), 1, image->height - tile->y);
}

static void size_tile(const PmScenery *scenery, const PmTileset *tileset, PmTile *tile)
{
    PmVec own = {tile->width, tile->height};
    PmVec room = pm_element_is(tileset->node, "tilerendersize", "grid")
                     ? pm_vec(scenery->cell_width, scenery->cell_height)
                     : own;
    tile->size = pm_element_is(tileset->node, "fillmode", "preserve-aspect-fit")
                     ? pm_scale(own, fmin(room.x / own.x, room.y / own.y))
                     : room;
    tile->offset = pm_vec(tileset->offset.x * tile->size.x / own.x + (room.x - tile->size.x) / 2,
                          tileset->offset.y * tile->size.y / own.y - (room.y - tile->size.y) / 2);
    tile->offset = pm_box_clamp(pm_box_around(pm_vec(0, 0), PM_MAX_BLOCKS_A_SIDE), tile->offset);
}

static PmTileBody read_body(const PmElement *node, const PmTile *tile)
{
    const PmElement *group = pm_element_child(node, "objectgroup");
    g_autoptr(GArray) outline = g_array_new(FALSE, FALSE, sizeof(PmEdge));
    for (guint i = 0; group && i < group->children->len && pm_outlines_check(outline->len, NULL);
         i++) {
        const PmElement *object = group->children->pdata[i];
        PmTransform place = pm_object_transform(pm_element_number(object, "x", 0),
                                                pm_element_number(object, "y", 0),
                                                pm_element_number(object, "rotation", 0));
        if (g_str_equal(object->name, "object"))
            pm_outline_object(
                outline, object,
                pm_vec(pm_element_number(object, "width", 0),
                       pm_element_number(object, "height", 0)),
                pm_transform_after((PmTransform){1.0 / tile->width, 0, 0, 1.0 / tile->height},
                                   place));
    }
    return (PmTileBody){outline->len > 0 ? g_steal_pointer(&outline) : NULL,
                        pm_element_says_solid(node, FALSE)};
}

/* Gives its number plus one, or 0 for a stray. */
static gboolean make_tile(PmReader *reader, const PmTilesetUse *use, guint id, guint32 *number,
                          GError **error)
{
    const PmTileset *tileset = use->tileset;
    const PmElement *node = g_hash_table_lookup(tileset->nodes, GUINT_TO_POINTER(id));
    const PmElement *own_picture = pm_element_child(node, "image");
    PmTile tile = {0};
    *number = 0;
    if (!pm_budget_take(&reader->budget, PM_MAX_FILE_BYTES / PM_MAX_TILES, error))
        return FALSE;
    if (!own_picture && !(tileset->sheet && cut_from_sheet(tileset, id, &tile))) {
        g_hash_table_add(reader->strays, GUINT_TO_POINTER(use->first_gid + id));
        return TRUE;
    }
    PmImage *image = own_picture ? pm_reader_load_image(reader, tileset->folder, own_picture, error)
                                 : tileset->sheet;
    if (!image)
        return FALSE;
    if (own_picture)
        crop(node, image, &tile);
    size_tile(reader->scenery, tileset, &tile);
    PmTileBody body = read_body(node, &tile);
    *number = add_tile(reader, image, tile, body);
    guint edges = body.outline ? body.outline->len : 0;
    return pm_outlines_check(edges, error) &&
           pm_budget_take(&reader->budget, edges * sizeof(PmEdge), error);
}

/* A frame gets a tile of its own, without any animation that its id may have. */
static gboolean animate(PmReader *reader, const PmTilesetUse *use, const PmElement *animation,
                        guint32 number, GError **error)
{
    GArray *frames = reader->scenery->frames;
    guint first = frames->len;
    for (guint i = 0; animation && i < animation->children->len; i++) {
        const PmElement *frame = animation->children->pdata[i];
        guint32 tile;
        if (!make_tile(reader, use, id_in(frame, "tileid"), &tile, error))
            return FALSE;
        g_array_append_vals(
            frames, (&(PmTileFrame){tile - 1, MIN(id_in(frame, "duration"), G_MAXINT)}), tile > 0);
    }
    PmTile *tile = &g_array_index(reader->scenery->tiles, PmTile, number - 1);
    tile->first_frame = first;
    tile->n_frames = frames->len - first;
    return TRUE;
}

/* The last that begins at or before the tile, or NULL. */
static PmTilesetUse *find_use(GArray *uses, guint32 gid)
{
    guint after = 0;
    for (guint end = uses->len; after < end;) {
        guint middle = (after + end) / 2;
        if (g_array_index(uses, PmTilesetUse, middle).first_gid > gid)
            end = middle;
        else
            after = middle + 1;
    }
    return after > 0 ? &g_array_index(uses, PmTilesetUse, after - 1) : NULL;
}

gboolean pm_reader_find_tile(PmReader *reader, GArray *uses, guint32 gid, PmFoundTile *found,
                             GError **error)
{
    guint32 plain = gid & PM_TILE_BITS;
    PmTilesetUse *use = find_use(uses, plain);
    if (!use)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("The tile %u is unknown: it is in none of the map’s tilesets"), plain);
    if (!use->tileset)
        use->tileset = load_tileset(reader, use->node, use->folder, error);
    if (!use->tileset)
        return FALSE;
    guint id = plain - use->first_gid;
    const PmElement *node = g_hash_table_lookup(use->tileset->nodes, GUINT_TO_POINTER(id));
    void *known = NULL;
    gboolean is_new =
        !g_hash_table_lookup_extended(use->tileset->numbers, GUINT_TO_POINTER(id), NULL, &known);
    guint32 number = GPOINTER_TO_UINT(known);
    if (is_new) {
        if (!make_tile(reader, use, id, &number, error) ||
            (number && !animate(reader, use, pm_element_child(node, "animation"), number, error)))
            return FALSE;
        g_hash_table_insert(use->tileset->numbers, GUINT_TO_POINTER(id), GUINT_TO_POINTER(number));
    }
    *found = (PmFoundTile){number ? number | (gid & (PM_FLIP_X | PM_FLIP_Y | PM_FLIP_DIAGONAL)) : 0,
                           use->tileset, node};
    return TRUE;
}

void pm_reader_warn_of_strays(PmReader *reader)
{
    guint count;
    g_autofree void **gids = g_hash_table_get_keys_as_array(reader->strays, &count);
    guint lowest = G_MAXUINT;
    for (guint i = 0; i < count; i++)
        lowest = MIN(lowest, GPOINTER_TO_UINT(gids[i]));
    if (count > 0)
        g_ptr_array_add(
            reader->map->warnings,
            g_strdup_printf(
                ngettext("%u tile is in no tileset and was left out: number %u.",
                         "%u tiles are in no tileset and were left out, from number %u on.", count),
                count, lowest));
}
