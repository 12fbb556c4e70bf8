/* Object layers: templates, tile objects, text and shapes. */
#include "base/error.h"
#include "formats/tiled/reader.h"

#include <glib/gi18n.h>

enum { OWN, TEMPLATE, TILE };

typedef struct {
    const PmElement *lineage[PM_N_LINEAGE];
    PmFoundTile tile; /* its cell is 0 if there is none, and only a stray then has a tileset */
    double y;
} Object;

const PmElement *pm_lineage_find(const PmElement *const lineage[PM_N_LINEAGE], const char *key)
{
    for (int i = 0; i < PM_N_LINEAGE; i++)
        if (pm_element_text(lineage[i], key))
            return lineage[i];
    return NULL;
}

/* Geometry comes from the object or its template, never from its tile. */
static const PmElement *stating(const Object *object, const char *key)
{
    return object->lineage[pm_element_text(object->lineage[OWN], key) ? OWN : TEMPLATE];
}

static double number(const Object *object, const char *key, double fallback)
{
    return pm_element_number(stating(object, key), key, fallback);
}

static gboolean resolve(PmReader *reader, Object *object, GError **error)
{
    const char *path = pm_element_text(object->lineage[OWN], "template");
    g_autoptr(GArray) uses = g_array_new(FALSE, FALSE, sizeof(PmTilesetUse));
    if (path) {
        const PmSourceFile *file = pm_reader_open(reader, reader->folder, path, "template", error);
        if (!file)
            return FALSE;
        pm_list_tilesets(file->root, file->folder, uses);
        object->lineage[TEMPLATE] = pm_element_child(file->root, "object");
        if (pm_element_text(object->lineage[TEMPLATE], "template"))
            return pm_fail(error, PM_ERROR_INVALID,
                           _("The template “%s” refers to itself or to another template"), path);
    }
    if (!pm_element_check_place(object->lineage[OWN], error) ||
        !pm_element_check_place(object->lineage[TEMPLATE], error))
        return FALSE;
    object->y = number(object, "y", 0);
    guint32 gid = (guint32)(gint64)number(object, "gid", 0);
    if (gid & PM_TILE_BITS &&
        !pm_reader_find_tile(reader,
                             pm_element_text(object->lineage[OWN], "gid") ? reader->uses : uses,
                             gid, &object->tile, error))
        return FALSE;
    object->lineage[TILE] = object->tile.node;
    return TRUE;
}

/* The point of a tile object that its x and y name, as shares of its size. */
static PmVec alignment_of(const PmElement *tileset)
{
    const char *name = pm_element_text(tileset, "objectalignment");
    if (!name || g_str_equal(name, "unspecified"))
        return pm_vec(0, 1);
    return pm_vec(strstr(name, "left")    ? 0
                  : strstr(name, "right") ? 1
                                          : 0.5,
                  strstr(name, "top")      ? 0
                  : strstr(name, "bottom") ? 1
                                           : 0.5);
}

static PmTransform place_tile(const PmScenery *scenery, const Object *object, PmVec size)
{
    const PmTile *tile = pm_scenery_tile(scenery, object->tile.cell);
    const PmElement *tileset = object->tile.tileset->node;
    PmVec own = {tile->width, tile->height};
    size = pm_vec(size.x > 0 ? size.x : own.x, size.y > 0 ? size.y : own.y);
    PmVec drawn = pm_element_is(tileset, "fillmode", "preserve-aspect-fit")
                      ? pm_scale(own, fmin(size.x / own.x, size.y / own.y))
                      : size;
    PmVec anchor = alignment_of(tileset);
    PmVec offset = object->tile.tileset->offset;
    PmVec corner = {offset.x * drawn.x / own.x - anchor.x * size.x,
                    offset.y * drawn.y / own.y - anchor.y * size.y};
    corner = pm_advance(corner, pm_sub(size, drawn), 0.5);
    return pm_transform_onto((PmBox){corner, pm_add(corner, drawn)}, object->tile.cell);
}

/* Without its picture it still marks a place, as a rectangle. */
static PmTransform place_stray(const Object *object, PmVec size)
{
    PmVec anchor = alignment_of(object->tile.tileset->node);
    return pm_object_transform(-anchor.x * size.x, -anchor.y * size.y, 0);
}

static const PmElement *shape_of(const Object *object)
{
    static const char *const shapes[] = {"polygon", "polyline", "ellipse",
                                         "capsule", "point",    "text"};
    for (guint i = 0; i < G_N_ELEMENTS(shapes); i++)
        if (pm_element_child(object->lineage[OWN], shapes[i]))
            return object->lineage[OWN];
    return object->lineage[TEMPLATE];
}

static PmSegment in_place(PmTransform transform, PmVec a, PmVec b)
{
    return (PmSegment){pm_transform_point(transform, a), pm_transform_point(transform, b)};
}

static PmFootprint footprint_of(const Object *object, PmVec size, PmTransform in_maze)
{
    g_autoptr(GArray) points = pm_parse_points(pm_element_child(shape_of(object), "polyline"));
    if (points->len > 0) {
        PmSegment line = in_place(in_maze, g_array_index(points, PmVec, 0),
                                  g_array_index(points, PmVec, points->len - 1));
        return (PmFootprint){line, line};
    }
    PmVec half = pm_scale(object->tile.cell ? pm_vec(1, 1) : size, 0.5);
    PmSegment across = in_place(in_maze, pm_vec(0, half.y), pm_vec(2 * half.x, half.y));
    PmSegment down = in_place(in_maze, pm_vec(half.x, 0), pm_vec(half.x, 2 * half.y));
    double width = pm_distance(across.a, across.b);
    double height = pm_distance(down.a, down.b);
    return (PmFootprint){in_place(in_maze, half, half), height > width ? down : across,
                         fmin(width, height) / 2};
}

/* Tiles and text are drawn; shapes are not. */
static gboolean add_stamp(PmReader *reader, const Object *object, PmVec size, PmStamp stamp,
                          PmSceneryLayer *layer, GError **error)
{
    if (!pm_element_flag(stating(object, "visible"), "visible", TRUE))
        return TRUE;
    const PmElement *text = stamp.tile ? NULL : pm_element_child(shape_of(object), "text");
    if (text && !pm_reader_draw_text(reader, text, size, &stamp, error))
        return FALSE;
    PmTransform t = stamp.transform;
    if (stamp.tile && fmax(hypot(t.xx, t.yx) + hypot(t.xy, t.yy), hypot(t.x0, t.y0)) < G_MAXUINT32)
        g_array_append_val(layer->stamps, stamp);
    return TRUE;
}

static gboolean add_object(PmReader *reader, const Object *object, PmSceneryLayer *layer,
                           PmLayerBody *body, GError **error)
{
    PmVec size = {number(object, "width", 0), number(object, "height", 0)};
    PmTransform place =
        pm_object_transform(number(object, "x", 0), object->y, number(object, "rotation", 0));
    guint32 tile = object->tile.cell & PM_TILE_BITS;
    gboolean stray = !tile && object->tile.tileset;
    if (tile)
        place = pm_transform_after(place, place_tile(reader->scenery, object, size));
    else if (stray)
        place = pm_transform_after(place, place_stray(object, size));
    PmTransform in_maze =
        pm_transform_after(pm_object_transform(layer->offset.x, layer->offset.y, 0), place);
    if (pm_object_has_role(object->lineage))
        return pm_reader_take_role(reader, object->lineage, footprint_of(object, size, in_maze),
                                   tile, error);
    if (stray)
        return TRUE;

    gboolean solid = pm_name_has_word(pm_lineage_class(object->lineage), pm_solid_words);
    for (int i = PM_N_LINEAGE; i-- > 0;)
        solid = pm_element_says_solid(object->lineage[i], solid);
    GArray *edges = solid ? body->always_edges : body->edges;
    const GArray *outline =
        tile ? g_array_index(reader->map->tile_bodies, PmTileBody, tile - 1).outline : NULL;
    if (outline)
        pm_outline_copy(body->always_edges, outline, in_maze);
    else if (tile)
        pm_outline_square(edges, in_maze);
    else
        pm_outline_object(edges, shape_of(object), size, in_maze);

    return add_stamp(reader, object, size,
                     (PmStamp){tile, CLAMP(number(object, "opacity", 1), 0, 1), place}, layer,
                     error);
}

static int compare_heights(const void *a, const void *b)
{
    return (((const Object *)a)->y > ((const Object *)b)->y) -
           (((const Object *)a)->y < ((const Object *)b)->y);
}

gboolean pm_reader_read_objects(PmReader *reader, const PmElement *group, PmSceneryLayer *layer,
                                PmLayerBody *body, GError **error)
{
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(Object));
    for (guint i = 0; i < group->children->len; i++) {
        Object object = {{group->children->pdata[i]}};
        if (!g_str_equal(object.lineage[OWN]->name, "object"))
            continue;
        if (!pm_progress_check(reader->progress, error) || !resolve(reader, &object, error))
            return FALSE;
        g_array_append_val(objects, object);
    }
    if (!pm_element_is(group, "draworder", "index"))
        g_array_sort(objects, compare_heights);
    for (guint i = 0; i < objects->len; i++) {
        if (!add_object(reader, &g_array_index(objects, Object, i), layer, body, error) ||
            !pm_outlines_check(body->edges->len + body->always_edges->len, error))
            return FALSE;
    }
    return TRUE;
}
