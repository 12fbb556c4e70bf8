/* Paints a working's marks. */
#include "render/lab/stage.h"

#include "render/lab/ink.h"
#include "render/lab/shapes.h"
#include "render/painter.h"
#include "render/text.h"

#define SMALLEST_LABEL 0.6
#define NAME_SIZE 1.3
#define SUBSCRIPT_SIZE 0.72
enum { MOST_NUDGES = 24 };

typedef struct {
    cairo_t *cr;
    const PmStageView *view;
    const PmPalette *palette;
    PmColour colour;
    double opacity, width, dash;
    const PmWorking *working;
    GArray *taken; /* PmBox: where labels have been painted */
} Brush;

static void fill_and_stroke(const Brush *brush, const PmMark *mark)
{
    /* In grey, A is the paler. */
    double fill = !brush->palette->ink ? 0.24 : mark->ink == PM_INK_GREEN ? 0.05 : 0.18;
    pm_set_colour(brush->cr, brush->colour, mark->style & PM_HOLLOW ? 0 : fill * brush->opacity);
    cairo_fill_preserve(brush->cr);
    pm_set_colour(brush->cr, brush->colour, brush->opacity);
    pm_stroke(brush->cr, brush->width, brush->dash);
}

static void paint_shape(const Brush *brush, const PmMark *mark)
{
    pm_path_stage_shape(brush->cr, brush->view, mark->shape);
    if (mark->shape->count == 2)
        pm_stroke(brush->cr, 2 * brush->width, brush->dash);
    else
        fill_and_stroke(brush, mark);
}

static const PmMark *named_shape(const PmWorking *working, PmInk ink)
{
    for (guint i = 0; i < working->marks->len; i++) {
        const PmMark *mark = &g_array_index(working->marks, PmMark, i);
        if (mark->style & PM_NAMED && mark->ink == ink)
            return mark;
    }
    return NULL;
}

static void paint_hit(const Brush *brush)
{
    const PmMark *a = named_shape(brush->working, PM_INK_GREEN),
                 *b = named_shape(brush->working, PM_INK_BLUE);
    PmColour colour = brush->palette->ink ? 0x666666 : brush->colour;
    pm_set_colour(brush->cr, colour, 1);
    if (a && b)
        pm_paint_hit(brush->cr, brush->view, a->shape, b->shape, 0.6);
}

static PangoLayout *label_layout(const char *text, double em)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    for (const char *at = text; *at;) {
        if (*at != '_' || !at[1]) {
            g_string_append_c(plain, *at++);
            continue;
        }
        gboolean braced = *++at == '{';
        at += braced;
        gsize length = braced ? strcspn(at, "}") : (gsize)(g_utf8_next_char(at) - at);
        PangoAttribute *lowered[] = {pango_attr_scale_new(SUBSCRIPT_SIZE),
                                     pango_attr_rise_new((int)(-0.2 * em * PANGO_SCALE))};
        for (gsize i = 0; i < G_N_ELEMENTS(lowered); i++) {
            lowered[i]->start_index = (guint)plain->len;
            lowered[i]->end_index = (guint)(plain->len + length);
            pango_attr_list_insert(attributes, lowered[i]);
        }
        g_string_append_len(plain, at, (gssize)length);
        at += length + (braced && at[length]);
    }
    PangoLayout *layout = pm_text_layout(plain->str, em, TRUE);
    pango_layout_set_attributes(layout, attributes);
    return layout;
}

/* The size on the stage of the box that a label is in the middle of, or zero. Two boxes may share
 * their middle, so it is the one whose interval was marked last before the label. */
static PmVec room_for(const Brush *brush, const PmMark *label)
{
    PmVec room = {0, 0};
    for (const PmMark *mark = (const PmMark *)brush->working->marks->data; mark < label; mark++)
        if (mark->kind == PM_MARK_X_INTERVAL && pm_vec_is_zero(label->b) &&
            pm_vec_equal(pm_lerp(mark->a, mark->b, 0.5), label->a))
            room = pm_scale(pm_sub(mark->b, mark->a), brush->view->scale);
    return room;
}

/* A label shrinks to stay inside its box. */
static double label_em(const char *text, double em, PmVec room)
{
    if (pm_vec_is_zero(room))
        return em;
    g_autoptr(PangoLayout) layout = label_layout(text, em);
    PmVec size = pm_text_size(layout);
    return em * CLAMP(0.9 * fmin(room.x / size.x, room.y / size.y), SMALLEST_LABEL, 1);
}

static gboolean is_taken(const GArray *taken, PmBox box)
{
    for (guint i = 0; i < taken->len; i++) {
        PmBox other = g_array_index(taken, PmBox, i);
        if (box.min.x < other.max.x && other.min.x < box.max.x && box.min.y < other.max.y &&
            other.min.y < box.max.y)
            return TRUE;
    }
    return FALSE;
}

/* Moves a label as little as it takes to be clear of the earlier ones, and by choice along `way`.
 */
static PmVec take_room(const Brush *brush, PmVec corner, PmVec size, PmVec way)
{
    const PmStageView *view = brush->view;
    const PmVec ways[] = {way, pm_perpendicular(way), pm_scale(pm_perpendicular(way), -1)};
    /* Text has spare room of its own above and below, but none at its sides. */
    PmVec margin = {0.25 * view->em, -0.05 * view->em};
    PmBox room = {{fmin(view->plot.min.x + margin.x, view->width - size.x), 0},
                  {view->width - size.x, view->height - size.y}};
    PmVec place = pm_box_clamp(room, corner);
    for (int i = 0; i < 3 * MOST_NUDGES; i++) {
        int nudges = i / 3;
        PmVec tried = pm_box_clamp(room, pm_advance(corner, ways[i % 3], nudges * view->em / 4));
        if (!is_taken(brush->taken,
                      (PmBox){pm_sub(tried, margin), pm_add(pm_add(tried, size), margin)})) {
            place = tried;
            break;
        }
    }
    PmBox box = {pm_sub(place, margin), pm_add(pm_add(place, size), margin)};
    g_array_append_val(brush->taken, box);
    return place;
}

static void paint_label(const Brush *brush, const PmMark *mark, PmVec place)
{
    const PmStageView *view = brush->view;
    PmVec room = mark->style & PM_NAMED ? pm_vec(0, 0) : room_for(brush, mark);
    g_autoptr(PangoLayout) layout =
        label_layout(mark->text, mark->style & PM_NAMED ? NAME_SIZE * view->em
                                                        : label_em(mark->text, view->em, room));
    PmVec size = pm_text_size(layout);
    PmVec side = {mark->b.x, view->y_up ? -mark->b.y : mark->b.y};
    double reach =
        fmin(size.x / 2 / fmax(fabs(side.x), 1e-3), size.y / 2 / fmax(fabs(side.y), 1e-3));
    PmVec corner = pm_advance(pm_advance(place, side, reach + 0.4 * view->em), size, -0.5);
    if (!pm_box_contains(pm_box_grow(view->plot, view->em), place))
        return;
    PmVec lengthwise = room.x > room.y ? pm_vec(-1, 0) : pm_vec(0, 1);
    corner = take_room(brush, corner, size, pm_vec_is_zero(side) ? lengthwise : side);

    /* A halo keeps it readable over lines. */
    cairo_move_to(brush->cr, corner.x, corner.y);
    pango_cairo_layout_path(brush->cr, layout);
    pm_set_colour(brush->cr, brush->palette->floor, pm_vec_is_zero(side) ? 0 : 0.8);
    pm_stroke(brush->cr, view->em / 4, 0);
    pm_set_colour(brush->cr, brush->colour, brush->opacity);
    pm_paint_layout(brush->cr, layout, corner, pm_vec(0, 0));
}

/* Green and blue have a lane each, just outside the axis. */
static void paint_interval(const Brush *brush, const PmMark *mark, PmVec a, PmVec b)
{
    const PmStageView *view = brush->view;
    double near = (mark->ink == PM_INK_GREEN ? 0.15 : 0.6) * view->em;
    double far = near + 0.4 * view->em;
    a = pm_box_clamp(view->plot, a);
    b = pm_box_clamp(view->plot, b);
    if (mark->kind == PM_MARK_Y_INTERVAL) {
        a.x = view->plot.min.x - near;
        b.x = view->plot.min.x - far;
    } else {
        a.y = view->y_up ? view->plot.max.y + near : view->plot.min.y - near;
        b.y = view->y_up ? view->plot.max.y + far : view->plot.min.y - far;
    }
    if (brush->palette->ink && mark->ink == PM_INK_GREEN)
        pm_set_colour(brush->cr, 0xaaaaaa, 1);
    pm_path_box(brush->cr, pm_box_spanning(a, b));
    cairo_fill(brush->cr);
}

static void paint_right_angle(const Brush *brush, PmVec a, PmVec b)
{
    double size = fmin(0.7 * brush->view->em, fmin(fabs(b.x - a.x), fabs(b.y - a.y)) / 2);
    PmVec inner = {a.x + copysign(size, b.x - a.x), a.y + copysign(size, b.y - a.y)};
    pm_path_polyline(brush->cr, (PmVec[]){{inner.x, a.y}, inner, {a.x, inner.y}}, 3);
    pm_stroke(brush->cr, brush->width, 0);
}

static void paint_within_plot(const Brush *brush, const PmMark *mark, PmVec a, PmVec b)
{
    cairo_t *cr = brush->cr;
    if (mark->kind == PM_MARK_SHAPE) {
        paint_shape(brush, mark);
    } else if (mark->kind == PM_MARK_HIT) {
        paint_hit(brush);
    } else if (mark->kind == PM_MARK_ARROW) {
        pm_paint_arrow(cr, (PmSegment){a, b}, brush->width, brush->dash);
    } else if (mark->kind == PM_MARK_RIGHT_ANGLE) {
        paint_right_angle(brush, a, b);
    } else if (mark->kind == PM_MARK_DOT) {
        pm_path_circle(cr, a, 0.12 * brush->view->em + brush->width);
        if (mark->style & PM_HOLLOW)
            pm_stroke(cr, brush->width / 2, 0);
        else
            cairo_fill(cr);
    } else {
        pm_path_segment(cr, (PmSegment){a, b});
        pm_stroke(cr, brush->width, brush->dash);
    }
}

static void paint_mark(const Brush *brush, const PmMark *mark)
{
    PmVec a = pm_stage_to_view(brush->view, mark->a);
    PmVec b = pm_stage_to_view(brush->view, mark->b);
    cairo_save(brush->cr);
    pm_set_colour(brush->cr, brush->colour, brush->opacity);
    if (mark->kind == PM_MARK_LABEL) {
        paint_label(brush, mark, a);
    } else if (mark->kind == PM_MARK_X_INTERVAL || mark->kind == PM_MARK_Y_INTERVAL) {
        paint_interval(brush, mark, a, b);
    } else {
        PmBox clip = pm_box_grow(brush->view->plot, 0.15 * brush->view->em);
        pm_path_box(brush->cr, (PmBox){{floor(clip.min.x), floor(clip.min.y)},
                                       {ceil(clip.max.x), ceil(clip.max.y)}});
        cairo_clip(brush->cr);
        paint_within_plot(brush, mark, a, b);
    }
    cairo_restore(brush->cr);
}

static gboolean is_shown(const PmMark *mark, PmReveal reveal, gboolean whole)
{
    if (mark->step >= reveal.steps ||
        (mark->kind == PM_MARK_HIT && (!whole || mark->ink != PM_INK_HIT)))
        return FALSE;
    if (!(mark->style & PM_IN_TURN))
        return TRUE;
    if (reveal.highlight >= 0)
        return mark->step == reveal.highlight;
    return whole ? (mark->style & PM_DECISIVE) != 0 : mark->step == reveal.steps - 1;
}

static Brush brush_for(Brush brush, const PmMark *mark, PmReveal reveal, gboolean whole)
{
    double em = brush.view->em;
    gboolean lit = reveal.highlight >= 0 && mark->step == reveal.highlight;
    brush.colour =
        pm_ink_colour(mark->ink == PM_INK_HIT && !whole ? PM_INK_BLUE : mark->ink, brush.palette);
    brush.opacity = reveal.highlight >= 0 && mark->step >= 0 && !lit ? 0.25 : 1;
    brush.width = em *
                  (mark->style & PM_THICK  ? 0.32
                   : mark->style & PM_THIN ? 0.08
                                           : 0.16) *
                  (lit && !(mark->style & PM_THICK) ? 1.6 : 1);
    brush.dash = mark->style & PM_DASHED ? 0.32 * em : 0;
    return brush;
}

void pm_paint_stage(cairo_t *cr, const PmStageView *view, const PmWorking *working, PmReveal reveal,
                    const PmPalette *palette)
{
    gboolean whole = reveal.steps >= (int)working->steps->len;
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(PmBox));
    Brush plain = {cr, view, palette, .working = working, .taken = taken};
    pm_paint_stage_grid(cr, view, palette);
    /* Labels last, so that no line runs over one. */
    for (int labels = 0; labels < 2; labels++) {
        for (guint i = 0; i < working->marks->len; i++) {
            const PmMark *mark = &g_array_index(working->marks, PmMark, i);
            if ((mark->kind == PM_MARK_LABEL) == labels && is_shown(mark, reveal, whole)) {
                Brush brush = brush_for(plain, mark, reveal, whole);
                paint_mark(&brush, mark);
            }
        }
    }
    for (PmInk ink = PM_INK_GREEN; ink <= PM_INK_BLUE; ink++) {
        const PmMark *shape = named_shape(working, ink);
        if (!shape || !is_shown(shape, reveal, whole))
            continue;
        PmMark name = pm_name_label(shape);
        Brush brush = brush_for(plain, &name, reveal, whole);
        paint_mark(&brush, &name);
    }
}
