/* Makes a maze of a map that has been read. */
#include "formats/flood.h"
#include "formats/tiled/areas.h"
#include "formats/tiled/reader.h"
#include "maze/space.h"

typedef struct {
    const PmTiledMap *map;
    GArray *edges;
    int columns, rows;
    guint8 *filled; /* the map's cells that are wholly solid */
} Builder;

static guint8 *cell_at(const Builder *builder, int column, int row)
{
    return column >= 0 && row >= 0 && column < builder->columns && row < builder->rows
               ? &builder->filled[row * builder->columns + column]
               : NULL;
}

/* A tile with shapes blocks by them; any other solid one fills its cell. */
static void add_cell(Builder *builder, const PmSceneryLayer *layer, PmLayerRole role, int column,
                     int row)
{
    const PmScenery *scenery = builder->map->maze->scenery;
    guint32 cell = layer->cells[(gsize)row * layer->columns + (gsize)column];
    const PmTileBody *body =
        cell ? &g_array_index(builder->map->tile_bodies, PmTileBody, (cell & PM_TILE_BITS) - 1)
             : NULL;
    if (!body || !(role.solid || (!role.overhead && (body->solid || body->outline))))
        return;
    PmTransform shift = pm_object_transform(layer->offset.x, layer->offset.y, 0);
    PmVec at = {column + layer->offset.x / scenery->cell_width,
                row + layer->offset.y / scenery->cell_height};
    guint8 *filled =
        at.x == floor(at.x) && at.y == floor(at.y) ? cell_at(builder, (int)at.x, (int)at.y) : NULL;
    if (body->outline)
        pm_outline_copy(
            builder->edges, body->outline,
            pm_transform_after(shift, pm_scenery_place(scenery, pm_scenery_tile(scenery, cell),
                                                       cell, column, row)));
    else if (filled)
        *filled = TRUE;
    else
        pm_outline_square(builder->edges,
                          (PmTransform){scenery->cell_width, 0, 0, scenery->cell_height,
                                        at.x * scenery->cell_width, at.y * scenery->cell_height});
}

static gboolean add_layer(Builder *builder, guint number, PmLayerRole role, GError **error)
{
    const PmSceneryLayer *layer = builder->map->maze->scenery->layers->pdata[number];
    const PmLayerBody *body = &g_array_index(builder->map->layer_bodies, PmLayerBody, number);
    g_array_append_vals(builder->edges, body->edges->data, role.solid ? body->edges->len : 0);
    g_array_append_vals(builder->edges, body->always_edges->data,
                        role.solid || !role.overhead ? body->always_edges->len : 0);
    for (guint i = 0;
         i < layer->columns * layer->rows && pm_outlines_check(builder->edges->len, NULL); i++)
        add_cell(builder, layer, role, (int)(i % layer->columns), (int)(i / layer->columns));
    return pm_outlines_check(builder->edges->len, error);
}

/* Only the sides that face no other filled cell. */
static gboolean outline_filled(Builder *builder, GError **error)
{
    static const int corners[5][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    const PmScenery *scenery = builder->map->maze->scenery;
    PmTransform scale = {scenery->cell_width, 0, 0, scenery->cell_height};
    for (int i = 0;
         i < builder->columns * builder->rows && pm_outlines_check(builder->edges->len, NULL);
         i++) {
        int x = i % builder->columns;
        int y = i / builder->columns;
        for (int side = 0; builder->filled[i] && side < 4; side++) {
            const int *from = corners[side];
            const int *to = corners[side + 1];
            const guint8 *beyond = cell_at(builder, x + to[1] - from[1], y + from[0] - to[0]);
            PmEdge edge = {{pm_transform_point(scale, pm_vec(x + from[0], y + from[1])),
                            pm_transform_point(scale, pm_vec(x + to[0], y + to[1]))},
                           TRUE};
            g_array_append_vals(builder->edges, &edge, !beyond || !*beyond);
        }
    }
    return pm_outlines_check(builder->edges->len, error);
}

static void fill_covered(Builder *builder, PmAreas *areas)
{
    const PmScenery *scenery = builder->map->maze->scenery;
    for (int y = 0; y < builder->rows; y++)
        for (int x = 0; x < builder->columns; x++)
            if (pm_areas_contain(areas, pm_vec((x + 0.5) * scenery->cell_width,
                                               (y + 0.5) * scenery->cell_height)))
                builder->filled[y * builder->columns + x] = TRUE;
}

/* In the largest stretch of open cells, as near to its middle as can be. */
static PmVec open_ground(Builder *builder)
{
    enum { OPEN, SEEN = 2, LARGEST };
    guint width = (guint)builder->columns;
    guint height = (guint)builder->rows;
    gsize largest = 0;
    gsize first = 0;
    for (gsize i = 0; i < (gsize)width * height; i++) {
        gsize size = builder->filled[i] == OPEN
                         ? pm_flood(builder->filled, width, height, i, SEEN, NULL)
                         : 0;
        first = size > largest ? i : first;
        largest = MAX(largest, size);
    }
    PmVec middle;
    pm_flood(builder->filled, width, height, first, LARGEST, &middle);
    PmVec best = {INFINITY, INFINITY};
    for (guint y = 0; y < height; y++)
        for (guint x = 0; x < width; x++)
            if (builder->filled[y * width + x] == LARGEST &&
                pm_distance(pm_vec(x + 0.5, y + 0.5), middle) < pm_distance(best, middle))
                best = pm_vec(x + 0.5, y + 0.5);
    const PmScenery *scenery = builder->map->maze->scenery;
    return pm_vec(best.x * scenery->cell_width, best.y * scenery->cell_height);
}

static PmScenery *copy_without_layers(const PmScenery *from)
{
    PmScenery *scenery = pm_scenery_new();
    PmScenery arrays = *scenery;
    *scenery = *from;
    scenery->layers = arrays.layers;
    scenery->tiles = g_array_append_vals(arrays.tiles, from->tiles->data, from->tiles->len);
    scenery->frames = g_array_append_vals(arrays.frames, from->frames->data, from->frames->len);
    scenery->images = arrays.images;
    for (guint i = 0; i < from->images->len; i++)
        g_ptr_array_add(scenery->images, pm_image_ref(from->images->pdata[i]));
    return scenery;
}

static void copy_layer(PmScenery *scenery, const PmSceneryLayer *from, gboolean overhead)
{
    PmSceneryLayer *layer = pm_scenery_add_layer(scenery, from->name);
    PmSceneryLayer own = *layer;
    *layer = *from;
    layer->name = own.name;
    layer->overhead = overhead;
    layer->blend = g_strdup(from->blend);
    layer->cells = g_memdup2(from->cells, sizeof(guint32) * from->columns * from->rows);
    layer->stamps = g_array_append_vals(own.stamps, from->stamps->data, from->stamps->len);
}

PmMaze *pm_tiled_map_to_maze(const PmTiledMap *map, const PmLayerRole *roles, PmProgress *progress,
                             GError **error)
{
    const PmScenery *all = map->maze->scenery;
    g_autoptr(PmMaze) maze = pm_maze_copy(map->maze);
    pm_scenery_unref(maze->scenery);
    maze->scenery = copy_without_layers(all);
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(PmEdge));
    Builder builder = {map, edges, all->width / all->cell_width, all->height / all->cell_height};
    g_autofree guint8 *filled = g_new0(guint8, (gsize)builder.columns * (gsize)builder.rows);
    builder.filled = filled;
    for (guint i = 0; i < all->layers->len; i++) {
        const PmTiledLayer *about = pm_tiled_map_get_layer(map, i);
        PmLayerRole role = roles ? roles[i] : about->role;
        if (!pm_progress_check(progress, error) || !add_layer(&builder, i, role, error))
            return NULL;
        if (about->can_be_overhead)
            copy_layer(maze->scenery, all->layers->pdata[i], role.overhead);
    }
    gboolean has_shapes = edges->len > 0; /* filled cells alone never overlap */
    if (!outline_filled(&builder, error))
        return NULL;
    pm_outlines_to_walls(edges, maze);
    g_autoptr(PmAreas) areas = has_shapes ? pm_areas_new(edges, maze) : NULL;
    if (areas && !map->has_start)
        fill_covered(&builder, areas);
    if (!map->has_start)
        maze->start = open_ground(&builder);
    /* A shape round the start is a fence, and the walls within it are needed. */
    if (areas && !pm_areas_contain(areas, maze->start))
        pm_areas_trim_walls(areas, maze);
    /* A marker dropped beside a wall is meant to be reached. */
    pm_maze_find_room(maze, &maze->start);
    for (guint i = 0; i < maze->goals->len; i++)
        pm_maze_find_room(maze, &g_array_index(maze->goals, PmVec, i));
    return g_steal_pointer(&maze);
}
