#include "render/scenery-view.h"

#include "render/scenery-brush.h"
#include "render/scenery.h"

enum {
    PIECE = 256,           /* device pixels */
    SPARE_PIECES = 48,     /* kept in each sheet beyond the visible ones */
    MOST_PIECES = 1536,    /* kept in all; any more are drawn afresh for every frame */
    LEAST_MOVING_CELL = 6, /* device pixels; smaller tiles are too many and too small to animate */
    N_PARTS = PM_SCENERY_FLAT + 1,
};

typedef struct {
    gint64 x, y;              /* of its top left, in device pixels from the world's 0,0 */
    cairo_surface_t *surface; /* NULL if nothing is in it */
    gboolean opaque;
    GHashTable *shown; /* see PmSceneryBrush */
} Piece;

/* Successive layers that can be merged. */
typedef struct {
    GPtrArray *layers;
    PmVec parallax;
    cairo_operator_t mode;
    GHashTable *pieces; /* a set of Piece */
} Sheet;

struct PmSceneryView {
    PmScenery *scenery;
    guint64 milliseconds;
    PmSceneryBrush brush;
    GPtrArray *sheets[N_PARTS]; /* each made when it is first painted */
    guint n_pieces;
};

static guint piece_hash(const void *data)
{
    const Piece *piece = data;
    return (guint)(piece->x / PIECE) * 7919U + (guint)(piece->y / PIECE);
}

static gboolean piece_equal(const void *first, const void *second)
{
    const Piece *a = first;
    const Piece *b = second;
    return a->x == b->x && a->y == b->y;
}

static void piece_free(void *data)
{
    Piece *piece = data;
    cairo_surface_destroy(piece->surface);
    g_hash_table_unref(piece->shown);
    g_free(piece);
}

static void sheet_free(void *data)
{
    Sheet *sheet = data;
    g_ptr_array_unref(sheet->layers);
    g_hash_table_unref(sheet->pieces);
    g_free(sheet);
}

static GPtrArray *sheets_new(const PmScenery *scenery, PmSceneryPart part)
{
    GPtrArray *sheets = g_ptr_array_new_with_free_func(sheet_free);
    Sheet *sheet = NULL;
    for (guint i = 0; i < scenery->layers->len; i++) {
        PmSceneryLayer *layer = scenery->layers->pdata[i];
        if (part == (layer->overhead ? PM_SCENERY_GROUND : PM_SCENERY_OVERHEAD))
            continue;
        PmVec parallax = part == PM_SCENERY_FLAT ? pm_vec(1, 1) : layer->parallax;
        cairo_operator_t mode = pm_scenery_layer_operator(layer);
        if (!sheet || mode != CAIRO_OPERATOR_OVER || sheet->mode != mode ||
            !pm_vec_equal(sheet->parallax, parallax)) {
            sheet = g_new(Sheet, 1);
            *sheet = (Sheet){g_ptr_array_new(), parallax, mode,
                             g_hash_table_new_full(piece_hash, piece_equal, piece_free, NULL)};
            g_ptr_array_add(sheets, sheet);
        }
        g_ptr_array_add(sheet->layers, layer);
    }
    return sheets;
}

static void forget(PmSceneryView *view)
{
    for (int part = 0; part < N_PARTS; part++)
        g_clear_pointer(&view->sheets[part], g_ptr_array_unref);
    pm_scenery_brush_clear(&view->brush);
    view->brush.scale = 0;
    view->n_pieces = 0;
}

PmSceneryView *pm_scenery_view_new(void)
{
    return g_new0(PmSceneryView, 1);
}

void pm_scenery_view_free(PmSceneryView *view)
{
    pm_scenery_view_set_scenery(view, NULL);
    g_free(view);
}

void pm_scenery_view_set_scenery(PmSceneryView *view, PmScenery *scenery)
{
    if (view->scenery == scenery)
        return;
    forget(view);
    g_clear_pointer(&view->scenery, pm_scenery_unref);
    view->scenery = scenery ? pm_scenery_ref(scenery) : NULL;
}

void pm_scenery_view_set_time(PmSceneryView *view, double seconds)
{
    view->milliseconds = (guint64)(fmax(seconds, 0) * 1000);
}

static Piece *piece_new(PmSceneryBrush *brush, const Sheet *sheet, gint64 x, gint64 y)
{
    Piece *piece = g_new(Piece, 1);
    *piece = (Piece){x, y, cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PIECE, PIECE),
                     .shown = g_hash_table_new(NULL, NULL)};
    brush->shown = piece->shown;
    for (guint i = 0; i < sheet->layers->len; i++)
        pm_scenery_brush_draw(brush, sheet->layers->pdata[i], piece->surface,
                              (PmPixelBox){x, y, x + PIECE, y + PIECE});
    brush->shown = NULL;

    /* Two pixels at a time. */
    const guint64 alphas = 0xff000000ff000000;
    const guint8 *pixels = cairo_image_surface_get_data(piece->surface);
    guint64 any = 0;
    guint64 all = alphas;
    for (gsize i = 0; pixels && i < PIECE * PIECE / 2; i++) {
        guint64 pair;
        memcpy(&pair, pixels + i * sizeof pair, sizeof pair);
        any |= pair;
        all &= pair;
    }
    piece->opaque = all == alphas;
    if (!any)
        g_clear_pointer(&piece->surface, cairo_surface_destroy);
    return piece;
}

static gboolean has_moved_on(void *tile, void *shown, void *data)
{
    const PmSceneryBrush *brush = data;
    return pm_scenery_animate(brush->scenery, tile, brush->milliseconds) != shown;
}

static void paint_piece(PmSceneryView *view, cairo_t *cr, const Sheet *sheet, gint64 x, gint64 y,
                        PmVec origin)
{
    Piece *piece = g_hash_table_lookup(sheet->pieces, &(Piece){x, y});
    if (piece && g_hash_table_find(piece->shown, has_moved_on, &view->brush)) {
        g_hash_table_remove(sheet->pieces, piece);
        view->n_pieces--;
        piece = NULL;
    }
    gboolean fresh = !piece;
    if (fresh)
        piece = piece_new(&view->brush, sheet, x, y);
    if (piece->surface) {
        PmVec at = pm_add(origin, pm_vec((double)x, (double)y));
        gboolean covers = piece->opaque && sheet->mode == CAIRO_OPERATOR_OVER;
        cairo_set_operator(cr, covers ? CAIRO_OPERATOR_SOURCE : sheet->mode);
        cairo_set_source_surface(cr, piece->surface, at.x, at.y);
        /* So that a display with a fractional scale finds no edge to blur. */
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
        cairo_rectangle(cr, at.x, at.y, PIECE, PIECE);
        cairo_fill(cr);
    }
    if (fresh && view->n_pieces >= MOST_PIECES) {
        piece_free(piece);
    } else if (fresh) {
        g_hash_table_add(sheet->pieces, piece);
        view->n_pieces++;
    }
}

static gboolean lies_outside(void *key, void *value, void *box)
{
    const Piece *piece = key;
    return pm_pixel_box_is_empty(pm_pixel_box_common(
        *(PmPixelBox *)box, (PmPixelBox){piece->x, piece->y, piece->x + PIECE, piece->y + PIECE}));
}

static gint64 piece_start(gint64 pixel)
{
    return pixel - (pixel % PIECE + PIECE) % PIECE;
}

/* `area` is in the view's device pixels, and `origin` is where the sheet's 0,0 lies among them. */
static void paint_sheet(PmSceneryView *view, cairo_t *cr, const Sheet *sheet, PmPixelBox area,
                        PmVec origin)
{
    PmPixelBox box = {piece_start(area.x0 - (gint64)origin.x),
                      piece_start(area.y0 - (gint64)origin.y), area.x1 - (gint64)origin.x,
                      area.y1 - (gint64)origin.y};
    guint visible = 0;
    for (gint64 y = box.y0; y < box.y1; y += PIECE) {
        for (gint64 x = box.x0; x < box.x1; x += PIECE, visible++)
            paint_piece(view, cr, sheet, x, y, origin);
    }
    if (g_hash_table_size(sheet->pieces) > visible + SPARE_PIECES)
        view->n_pieces -= g_hash_table_foreach_remove(sheet->pieces, lies_outside, &box);
}

void pm_scenery_view_paint(PmSceneryView *view, cairo_t *cr, const PmCamera *camera, int density,
                           PmSceneryPart part)
{
    const PmScenery *scenery = view->scenery;
    if (!scenery)
        return;
    double scale = camera->scale * density;
    if (view->brush.scale != scale) {
        forget(view);
        view->brush = pm_scenery_brush(scenery, scale);
    }
    if (!view->sheets[part])
        view->sheets[part] = sheets_new(scenery, part);
    gboolean moves = MAX(scenery->cell_width, scenery->cell_height) * scale >= LEAST_MOVING_CELL;
    view->brush.milliseconds = moves ? view->milliseconds : 0;

    PmVec origin = pm_scale(pm_camera_origin(camera), density);
    PmPixelBox map =
        pm_scenery_brush_snap(&view->brush, (PmBox){{0, 0}, {scenery->width, scenery->height}});
    PmPixelBox area =
        pm_pixel_box_common((PmPixelBox){0, 0, (gint64)ceil(camera->width * density),
                                         (gint64)ceil(camera->height * density)},
                            (PmPixelBox){(gint64)origin.x, (gint64)origin.y,
                                         (gint64)origin.x + map.x1, (gint64)origin.y + map.y1});
    if (pm_pixel_box_is_empty(area))
        return;

    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    if (part != PM_SCENERY_OVERHEAD) {
        cairo_save(cr);
        pm_camera_apply(camera, cr);
        pm_paint_scenery_background(cr, scenery);
        cairo_restore(cr);
    }
    cairo_scale(cr, 1.0 / density, 1.0 / density);
    cairo_rectangle(cr, (double)area.x0, (double)area.y0, (double)(area.x1 - area.x0),
                    (double)(area.y1 - area.y0));
    cairo_clip(cr);
    /* By the origin as it was rounded, so that a layer that stands still doesn't tremble. */
    PmVec middle = pm_camera_to_world(camera, pm_vec(camera->width / 2, camera->height / 2));
    PmVec away = pm_scale(pm_sub(middle, scenery->parallax_origin), scale);
    for (guint i = 0; i < view->sheets[part]->len; i++) {
        const Sheet *sheet = view->sheets[part]->pdata[i];
        PmVec shift = {floor(away.x * (1 - sheet->parallax.x) + 0.5001),
                       floor(away.y * (1 - sheet->parallax.y) + 0.5001)};
        paint_sheet(view, cr, sheet, area, pm_add(origin, shift));
    }
    cairo_restore(cr);
}
