/* Reads a map's tree: its size, and its layers with what they inherit from their groups. */
#include "base/error.h"
#include "base/limits.h"
#include "base/line.h"
#include "formats/tiled/reader.h"

#include <glib/gi18n.h>

/* The player's radius, in tiles: it walks through a gap of one with room to spare. */
#define TOKEN_TILES 0.375

static const char *const overhead_words[] = {"over",       "above", "roof",    "top", "canopy",
                                             "foreground", "front", "ceiling", NULL};

typedef struct {
    gboolean visible;
    double opacity;
    guint32 tint;
    PmVec offset, parallax;
    PmLayerRole role;
} Look;

typedef struct {
    const PmElement *node;
    guint next;
    Look look;
} Group;

static guint32 multiply_colours(guint32 a, guint32 b)
{
    guint32 product = 0;
    for (int shift = 0; shift < 24; shift += 8)
        product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
    return product;
}

static PmVec within_limits(PmVec value)
{
    return pm_box_clamp(pm_box_around(pm_vec(0, 0), PM_MAX_COORDINATE), value);
}

static Look inherit(Look look, const PmElement *node)
{
    guint32 tint = pm_element_colour(node, "tintcolor", G_MAXUINT32);
    const char *name = pm_element_text(node, "name") ? pm_element_text(node, "name") : "";
    const char *class = pm_element_text(node, "class") ? pm_element_text(node, "class") : "";
    look.visible &= pm_element_flag(node, "visible", TRUE);
    look.opacity *= CLAMP(pm_element_number(node, "opacity", 1), 0, 1) * (tint >> 24) / 255;
    look.tint = multiply_colours(look.tint, tint);
    look.offset = pm_add(look.offset, pm_vec(pm_element_number(node, "offsetx", 0),
                                             pm_element_number(node, "offsety", 0)));
    look.parallax =
        within_limits(pm_vec(look.parallax.x * pm_element_number(node, "parallaxx", 1),
                             look.parallax.y * pm_element_number(node, "parallaxy", 1)));
    look.role.overhead =
        pm_element_flag(node, ".overhead",
                        look.role.overhead || pm_name_has_word(name, overhead_words) ||
                            pm_name_has_word(class, overhead_words));
    look.role.solid = pm_element_says_solid(
        node, !look.role.overhead && (look.role.solid || pm_name_has_word(name, pm_solid_words) ||
                                      pm_name_has_word(class, pm_solid_words)));
    return look;
}

/* Lists the layers (PmElement) and their looks, back to front. */
static void flatten(const PmElement *root, GPtrArray *layers, GArray *looks)
{
    Group groups[PM_MAX_NESTING + 1] = {{root, 0, {TRUE, 1, 0xffffff, .parallax = {1, 1}}}};
    for (int depth = 0; depth >= 0;) {
        Group *group = &groups[depth];
        if (group->next == group->node->children->len) {
            depth--;
            continue;
        }
        PmElement *node = group->node->children->pdata[group->next++];
        Look look = inherit(group->look, node);
        if (g_str_equal(node->name, "group")) {
            groups[++depth] = (Group){node, 0, look};
        } else if (g_strv_contains((const char *[]){"layer", "objectgroup", "imagelayer", NULL},
                                   node->name)) {
            g_ptr_array_add(layers, node);
            g_array_append_val(looks, look);
        }
    }
}

static gboolean read_image_layer(PmReader *reader, const PmElement *node, gboolean visible,
                                 PmSceneryLayer *layer, GError **error)
{
    const PmElement *picture = pm_element_child(node, "image");
    if (!pm_element_text(picture, "source") && !pm_element_child(picture, "data"))
        return TRUE;
    /* A hidden one is often a sketch to trace, which stayed on its maker's computer. */
    PmImage *image = pm_reader_load_image(reader, reader->folder, picture, visible ? error : NULL);
    if (!image && !visible) {
        g_autofree char *name = pm_one_line(layer->name);
        g_ptr_array_add(
            reader->map->warnings,
            g_strdup_printf(
                _("The hidden layer “%s” was left out: its picture is missing or damaged."), name));
    }
    if (!image)
        return !visible;
    PmStamp stamp = {pm_reader_add_picture(reader, image),
                     1,
                     {image->width, 0, 0, image->height, pm_element_number(node, "x", 0),
                      pm_element_number(node, "y", 0)}};
    g_array_append_val(layer->stamps, stamp);
    layer->repeat_x = pm_element_flag(node, "repeatx", FALSE);
    layer->repeat_y = pm_element_flag(node, "repeaty", FALSE);
    return TRUE;
}

static gboolean read_layer(PmReader *reader, const PmElement *node, Look look, GError **error)
{
    PmSceneryLayer *layer = pm_scenery_add_layer(
        reader->scenery, pm_element_text(node, "name") ? pm_element_text(node, "name") : "");
    layer->opacity = look.opacity;
    layer->tint = look.tint;
    layer->offset = within_limits(pm_add(look.offset, reader->shift));
    layer->parallax = look.parallax;
    layer->blend =
        pm_element_is(node, "mode", "normal") ? NULL : g_strdup(pm_element_text(node, "mode"));
    PmLayerBody body = {{layer->name, look.visible, .role = look.role},
                        g_array_new(FALSE, FALSE, sizeof(PmEdge)),
                        g_array_new(FALSE, FALSE, sizeof(PmEdge))};
    gboolean ok = g_str_equal(node->name, "layer")
                      ? pm_reader_read_cells(reader, node, layer, error)
                  : g_str_equal(node->name, "objectgroup")
                      ? pm_reader_read_objects(reader, node, layer, &body, error)
                      : read_image_layer(reader, node, look.visible, layer, error);
    ok = ok && pm_element_check_place(node, error);
    layer->offset = within_limits(layer->offset);
    body.about.can_be_solid = layer->cells || body.edges->len > 0;
    body.about.can_be_overhead = look.visible && (layer->cells || layer->stamps->len > 0);
    g_array_append_val(reader->map->layer_bodies, body);
    if (!ok && node->line > 0)
        g_prefix_error(error, _("Line %u, layer “%s”: "), node->line, layer->name);
    else if (!ok)
        g_prefix_error(error, _("Layer “%s”: "), layer->name);
    return ok;
}

static gboolean read_size(PmReader *reader, const PmElement *root, const GPtrArray *layers,
                          const GArray *looks, GError **error)
{
    PmScenery *scenery = reader->scenery;
    PmVec cell = {floor(pm_element_number(root, "tilewidth", 0)),
                  floor(pm_element_number(root, "tileheight", 0))};
    reader->infinite = pm_element_flag(root, "infinite", FALSE);
    PmBox cells = PM_BOX_EMPTY;
    for (guint i = 0; i < layers->len && fmin(cell.x, cell.y) >= 1; i++) {
        PmVec offset = within_limits(g_array_index(looks, Look, i).offset);
        cells =
            pm_box_union(cells, pm_find_chunk_bounds(layers->pdata[i],
                                                     pm_vec(offset.x / cell.x, offset.y / cell.y)));
    }
    if (pm_box_is_empty(cells))
        cells = (PmBox){{0, 0},
                        {floor(pm_element_number(root, "width", 0)),
                         floor(pm_element_number(root, "height", 0))}};
    PmVec count = pm_sub(cells.max, cells.min);
    if (fmin(fmin(cell.x, cell.y), fmin(count.x, count.y)) < 1)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("The map needs a width, a height and a tile size above 0"));
    if (fmax(count.x, count.y) > PM_MAX_CELLS_A_SIDE ||
        fmax(cell.x, cell.y) > floor(PM_MAX_COORDINATE / PM_MAX_CELLS_A_SIDE))
        return pm_fail(
            error, PM_ERROR_TOO_LARGE, _("The map is past the limit of %d × %d tiles of %d pixels"),
            PM_MAX_CELLS_A_SIDE, PM_MAX_CELLS_A_SIDE, (int)PM_MAX_COORDINATE / PM_MAX_CELLS_A_SIDE);
    scenery->cell_width = (int)cell.x;
    scenery->cell_height = (int)cell.y;
    scenery->width = (int)(count.x * cell.x);
    scenery->height = (int)(count.y * cell.y);
    reader->shift = pm_vec(-cells.min.x * cell.x, -cells.min.y * cell.y);
    return TRUE;
}

static void read_settings(PmReader *reader, const PmElement *root)
{
    PmScenery *scenery = reader->scenery;
    PmMaze *maze = reader->map->maze;
    const char *order = pm_element_text(root, "renderorder");
    scenery->leftwards = order && strstr(order, "left");
    scenery->upwards = order && strstr(order, "up");
    scenery->background = pm_element_colour(root, "backgroundcolor", 0);
    scenery->parallax_origin =
        within_limits(pm_add(reader->shift, pm_vec(pm_element_number(root, "parallaxoriginx", 0),
                                                   pm_element_number(root, "parallaxoriginy", 0))));
    maze->width = scenery->width;
    maze->height = scenery->height;
    maze->wall_width = 0;
    maze->token_radius =
        CLAMP(pm_element_number(root, ".radius",
                                TOKEN_TILES * MIN(scenery->cell_width, scenery->cell_height)),
              0.25, PM_MAX_BLOCKS_A_SIDE);
    if (pm_element_text(root, ".name"))
        pm_maze_set_name(maze, pm_element_text(root, ".name"));
    if (pm_element_text(root, ".difficulty"))
        pm_difficulty_parse(pm_element_text(root, ".difficulty"), &maze->difficulty);
    if (pm_element_text(root, ".theme"))
        pm_maze_set_theme(maze, pm_element_text(root, ".theme"));
}

static gboolean read_map(PmReader *reader, const PmElement *root, GError **error)
{
    if (!g_str_equal(root->name, "map"))
        return pm_fail(error, PM_ERROR_INVALID,
                       _("This is not a Tiled map. A tileset or template is opened through a map "
                         "that uses it."));
    if (pm_element_text(root, "orientation") && !pm_element_is(root, "orientation", "orthogonal"))
        return pm_fail(error, PM_ERROR_INVALID,
                       _("The map is “%s”, and only orthogonal maps can be opened"),
                       pm_element_text(root, "orientation"));
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    g_autoptr(GArray) looks = g_array_new(FALSE, FALSE, sizeof(Look));
    flatten(root, layers, looks);
    if (layers->len > PM_MAX_LAYERS)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("There are more layers than the limit of %d"),
                       PM_MAX_LAYERS);
    if (!read_size(reader, root, layers, looks, error))
        return FALSE;
    read_settings(reader, root);
    pm_list_tilesets(root, reader->folder, reader->uses);
    for (guint i = 0; i < layers->len; i++)
        if (!read_layer(reader, layers->pdata[i], g_array_index(looks, Look, i), error) ||
            !pm_progress_advance(reader->progress, (i + 1.0) / layers->len, error))
            return FALSE;
    pm_reader_warn_of_strays(reader);
    if (reader->map->maze->goals->len > PM_MAX_GOALS)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("There are more goals than the limit of %d"),
                       PM_MAX_GOALS);
    return reader->map->maze->things->len <= PM_MAX_THINGS ||
           pm_fail(error, PM_ERROR_TOO_LARGE, _("There are more things than the limit of %d"),
                   PM_MAX_THINGS);
}

gboolean pm_tiled_sniff(const char *text)
{
    text += strspn(text, " \t\n");
    if (*text == '<')
        return strcasestr(text, "<map") || strcasestr(text, "<tileset") ||
               strcasestr(text, "<template");
    return *text == '{' && (strstr(text, "\"layers\"") || strstr(text, "\"tilewidth\""));
}

PmTiledMap *pm_tiled_read(const char *text, GFile *folder, PmProgress *progress, GError **error)
{
    g_autoptr(PmElement) root = pm_tree_parse(text, error);
    if (!root)
        return NULL;
    g_auto(PmReader) reader = {0};
    pm_reader_init(&reader, folder, progress);
    reader.map = g_atomic_rc_box_new(PmTiledMap);
    *reader.map =
        (PmTiledMap){pm_maze_new(1, 1), FALSE, g_array_new(FALSE, FALSE, sizeof(PmTileBody)),
                     g_array_new(FALSE, FALSE, sizeof(PmLayerBody)),
                     g_ptr_array_new_null_terminated(1, g_free, TRUE)};
    reader.scenery = reader.map->maze->scenery = pm_scenery_new();
    return read_map(&reader, root, error) ? g_steal_pointer(&reader.map) : NULL;
}

PmTiledMap *pm_tiled_map_ref(PmTiledMap *map)
{
    return g_atomic_rc_box_acquire(map);
}

static void map_clear(void *data)
{
    PmTiledMap *map = data;
    for (guint i = 0; i < map->tile_bodies->len; i++)
        g_clear_pointer(&g_array_index(map->tile_bodies, PmTileBody, i).outline, g_array_unref);
    for (guint i = 0; i < map->layer_bodies->len; i++) {
        g_array_unref(g_array_index(map->layer_bodies, PmLayerBody, i).edges);
        g_array_unref(g_array_index(map->layer_bodies, PmLayerBody, i).always_edges);
    }
    g_array_unref(map->tile_bodies);
    g_array_unref(map->layer_bodies);
    g_ptr_array_unref(map->warnings);
    pm_maze_free(map->maze);
}

void pm_tiled_map_unref(PmTiledMap *map)
{
    g_atomic_rc_box_release_full(map, map_clear);
}

guint pm_tiled_map_count_layers(const PmTiledMap *map)
{
    return map->layer_bodies->len;
}

const PmTiledLayer *pm_tiled_map_get_layer(const PmTiledMap *map, guint number)
{
    return &g_array_index(map->layer_bodies, PmLayerBody, number).about;
}

gboolean pm_tiled_map_has_start(const PmTiledMap *map)
{
    return map->has_start;
}

const char *const *pm_tiled_map_get_warnings(const PmTiledMap *map)
{
    return (const char *const *)map->warnings->pdata;
}
