/* Object layers: templates, tile objects and shapes. */
#include "base/error.h"
#include "formats/tiled/reader.h"

#include <glib/gi18n.h>

enum { OWN, TEMPLATE, TILE };

typedef struct {
    const PmElement *lineage[PM_N_LINEAGE];
    PmFoundTile tile; /* its cell is 0 if there is none */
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
        if (!file || !pm_reader_use_tilesets(reader, file->root, file->folder, uses, error))
            return FALSE;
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

static gboolean add_object(PmReader *reader, const Object *object, PmSceneryLayer *layer,
                           PmLayerBody *body, GError **error)
{
    PmVec size = {number(object, "width", 0), number(object, "height", 0)};
    PmTransform place =
        pm_object_transform(number(object, "x", 0), object->y, number(object, "rotation", 0));
    guint32 tile = object->tile.cell & PM_TILE_BITS;
    if (tile)
        place = pm_transform_after(place, place_tile(reader->scenery, object, size));
    PmTransform in_maze =
        pm_transform_after(pm_object_transform(layer->offset.x, layer->offset.y, 0), place);
    if (pm_object_has_role(object->lineage))
        return pm_reader_take_role(reader, object->lineage, footprint_of(object, size, in_maze),
                                   tile, error);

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

    PmStamp stamp = {tile, CLAMP(number(object, "opacity", 1), 0, 1), place};
    gboolean sane = fmax(hypot(place.xx, place.yx) + hypot(place.xy, place.yy),
                         hypot(place.x0, place.y0)) < G_MAXUINT32;
    if (tile && sane && pm_element_flag(stating(object, "visible"), "visible", TRUE))
        g_array_append_val(layer->stamps, stamp);
    return TRUE;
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
