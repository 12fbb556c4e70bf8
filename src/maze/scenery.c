#include "maze/scenery.h"

static void layer_free(void *data)
{
    PmSceneryLayer *layer = data;
    g_free(layer->name);
    g_free(layer->blend);
    g_free(layer->cells);
    g_array_unref(layer->stamps);
    g_free(layer);
}

PmScenery *pm_scenery_new(void)
{
    PmScenery *scenery = g_atomic_rc_box_new0(PmScenery);
    scenery->images = g_ptr_array_new_with_free_func((GDestroyNotify)pm_image_unref);
    scenery->tiles = g_array_new(FALSE, FALSE, sizeof(PmTile));
    scenery->frames = g_array_new(FALSE, FALSE, sizeof(PmTileFrame));
    scenery->layers = g_ptr_array_new_with_free_func(layer_free);
    return scenery;
}

PmScenery *pm_scenery_ref(PmScenery *scenery)
{
    return g_atomic_rc_box_acquire(scenery);
}

static void scenery_clear(void *data)
{
    PmScenery *scenery = data;
    g_ptr_array_unref(scenery->images);
    g_array_unref(scenery->tiles);
    g_array_unref(scenery->frames);
    g_ptr_array_unref(scenery->layers);
}

void pm_scenery_unref(PmScenery *scenery)
{
    g_atomic_rc_box_release_full(scenery, scenery_clear);
}

PmSceneryLayer *pm_scenery_add_layer(PmScenery *scenery, const char *name)
{
    PmSceneryLayer *layer = g_new(PmSceneryLayer, 1);
    *layer = (PmSceneryLayer){g_strdup(name), .opacity = 1, .tint = 0xffffff, .parallax = {1, 1},
                              .stamps = g_array_new(FALSE, FALSE, sizeof(PmStamp))};
    g_ptr_array_add(scenery->layers, layer);
    return layer;
}

const PmTile *pm_scenery_animate(const PmScenery *scenery, const PmTile *tile, guint64 milliseconds)
{
    if (tile->n_frames == 0)
        return tile;
    const PmTileFrame *frame = &g_array_index(scenery->frames, PmTileFrame, tile->first_frame);
    guint64 total = 0;
    gboolean halts = FALSE;
    for (guint i = 0; i < tile->n_frames; i++) {
        total += frame[i].milliseconds;
        halts |= frame[i].milliseconds == 0;
    }
    for (guint64 left = halts ? milliseconds : milliseconds % total;
         frame->milliseconds > 0 && left >= frame->milliseconds; frame++)
        left -= frame->milliseconds;
    return &g_array_index(scenery->tiles, PmTile, frame->tile);
}

PmTransform pm_transform_onto(PmBox box, guint32 cell)
{
    PmVec from = {cell & PM_FLIP_X ? box.max.x : box.min.x,
                  cell & PM_FLIP_Y ? box.max.y : box.min.y};
    PmVec size = pm_sub(pm_sub(pm_add(box.min, box.max), from), from);
    return cell & PM_FLIP_DIAGONAL ? (PmTransform){0, size.y, size.x, 0, from.x, from.y}
                                   : (PmTransform){size.x, 0, 0, size.y, from.x, from.y};
}

PmTransform pm_scenery_place(const PmScenery *scenery, const PmTile *tile, guint32 cell, int column,
                             int row)
{
    PmVec size = cell & PM_FLIP_DIAGONAL ? pm_vec(tile->size.y, tile->size.x) : tile->size;
    PmVec foot =
        pm_add(pm_vec((double)column * scenery->cell_width, (row + 1.0) * scenery->cell_height),
               tile->offset);
    return pm_transform_onto((PmBox){{foot.x, foot.y - size.y}, {foot.x + size.x, foot.y}}, cell);
}

PmTransform pm_transform_after(PmTransform outer, PmTransform inner)
{
    PmVec origin = pm_transform_point(outer, pm_vec(inner.x0, inner.y0));
    return (PmTransform){outer.xx * inner.xx + outer.xy * inner.yx,
                         outer.yx * inner.xx + outer.yy * inner.yx,
                         outer.xx * inner.xy + outer.xy * inner.yy,
                         outer.yx * inner.xy + outer.yy * inner.yy,
                         origin.x,
                         origin.y};
}
