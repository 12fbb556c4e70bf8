/* Lengths are in ems. */
#include "render/lab/typeset-lines.h"

#include "render/lab/ink.h"
#include "render/lab/typeset.h"
#include "render/painter.h"

#define INDENT 0.9
#define LEADING 0.2
#define RELATION_GAP 0.26
#define ARROW_GAP 1.5
#define PADDING 0.28 /* beside a result, within its highlight */
#define SQUEEZE 0.92 /* a formula is shrunk this far before it is broken */

/* Runs of one formula that stand together on a line. */
typedef struct {
    const PmTypeset *set;
    guint first, end;
    gboolean result, after_arrow;
    int line;
    double x, scale;
} Span;

typedef struct {
    GArray *spans;
    double width;
    double x;     /* where the last line ends */
    double align; /* where the first relation of the equation is */
    int lines;
    gboolean closed; /* nothing more may join the last line */
} Flow;

static const PmTypeRun *run_at(const PmTypeset *set, guint i)
{
    return &g_array_index(set->runs, PmTypeRun, i);
}

static double span_width(const Span *span)
{
    return run_at(span->set, span->end - 1)->right - run_at(span->set, span->first)->left +
           (span->result ? 2 * PADDING : 0);
}

static void add_span(Flow *flow, Span span)
{
    span.line = flow->lines - 1;
    span.scale = fmin(1, (flow->width - span.x) / span_width(&span));
    flow->x = span.x + span.scale * span_width(&span);
    g_array_append_val(flow->spans, span);
    if (run_at(span.set, span.first)->relation)
        return;
    flow->align = INDENT;
    for (guint i = span.end - 1; i > span.first; i--)
        if (run_at(span.set, i)->relation && span.x == 0)
            flow->align = run_at(span.set, i)->left - run_at(span.set, span.first)->left;
}

/* The end of the part of `span` that stays on a line: the last of the cheapest breaks that fit. */
static guint best_break(Span span, double room)
{
    guint end = span.end;
    if (span_width(&span) * SQUEEZE <= room)
        return end;
    guint best = span.first + 1;
    int least = G_MAXINT;
    for (span.end = best; span.end < end && span_width(&span) <= room; span.end++) {
        int cost = run_at(span.set, span.end)->cost + (span_width(&span) < room / 3 ? 4 : 0);
        if (cost <= least) {
            least = cost;
            best = span.end;
        }
    }
    return best;
}

static void add_lines(Flow *flow, Span rest)
{
    if (run_at(rest.set, rest.first)->relation && flow->lines > 0)
        rest.x =
            CLAMP(flow->width - span_width(&rest), 0, flow->align - (rest.result ? PADDING : 0));
    while (rest.first < rest.end) {
        Span span = rest;
        span.end = best_break(rest, flow->width - rest.x);
        flow->lines++;
        add_span(flow, span);
        rest.first = span.end;
        rest.x = fmin(2 * INDENT, flow->width / 4);
    }
}

static double joining_gap(const PmTypeset *set)
{
    return run_at(set, 0)->relation ? RELATION_GAP : ARROW_GAP;
}

/* Rather than leave a result alone on a line, the numbers go down with it. */
static void keep_together(Flow *flow, const PmTypeset *numbers, const PmTypeset *result)
{
    double width = span_width(&(Span){numbers, 0, numbers->runs->len}) + joining_gap(result) +
                   span_width(&(Span){result, 0, result->runs->len, TRUE});
    double indent = run_at(numbers, 0)->relation ? flow->align : 0;
    flow->closed |=
        flow->x + joining_gap(numbers) + width > flow->width && indent + width <= flow->width;
}

static void add_formula(Flow *flow, const PmTypeset *set, gboolean result)
{
    guint count = set->runs->len;
    for (guint first = 0, end = 1; first < count; first = end++) {
        while (end < count && !run_at(set, end)->forced)
            end++;
        Span span = {set, first, end, result};
        gboolean relation = run_at(set, first)->relation;
        double x = flow->x + (relation ? RELATION_GAP : ARROW_GAP);
        gboolean alone = first > 0 || end < count;
        if (flow->lines > 0 && !flow->closed && !alone && x + span_width(&span) <= flow->width) {
            span.x = x;
            span.after_arrow = !relation;
            add_span(flow, span);
        } else {
            add_lines(flow, span);
        }
        flow->closed = alone;
    }
}

/* How far the spans reach above (x) and below (y) their baseline. */
static PmVec reach(const Span *spans, guint count)
{
    PmVec most = {0, 0};
    for (const Span *span = spans; span < spans + count; span++) {
        double padding = span->result ? 0.1 : 0;
        for (guint i = span->first; i < span->end; i++) {
            most.x = fmax(most.x, span->scale * (run_at(span->set, i)->ascent + padding));
            most.y = fmax(most.y, span->scale * (run_at(span->set, i)->descent + padding));
        }
    }
    return most;
}

static void paint_highlight(cairo_t *cr, Span span)
{
    span.scale = 1;
    PmVec height = reach(&span, 1);
    double radius = 0.3;
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(cr, corner % 3 == 0 ? span_width(&span) - radius : radius,
                  corner < 2 ? height.y - radius : radius - height.x, radius, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    cairo_fill(cr);
}

static void paint_span(cairo_t *cr, const Span *span, double baseline, PmInk ink,
                       const PmPalette *palette)
{
    cairo_save(cr);
    cairo_translate(cr, span->x, baseline);
    cairo_scale(cr, span->scale, span->scale);
    if (span->after_arrow) {
        pm_set_colour(cr, palette->text, 0.35);
        pm_paint_arrow(cr, (PmSegment){{0.36 - ARROW_GAP, -0.28}, {-0.32, -0.28}}, 0.07, 0);
    }
    if (span->result) {
        pm_set_colour(cr, pm_ink_colour(ink, palette), 0.1);
        paint_highlight(cr, *span);
    }
    cairo_translate(cr, (span->result ? PADDING : 0) - run_at(span->set, span->first)->left, 0);
    for (guint i = span->first; i < span->end; i++)
        pm_paint_run(cr, span->set, run_at(span->set, i), span->result ? ink : PM_INK_TEXT,
                     palette);
    cairo_restore(cr);
}

static double paint_flow(cairo_t *cr, const Flow *flow, PmInk ink, const PmPalette *palette)
{
    const Span *spans = (const Span *)(void *)flow->spans->data;
    double y = 0;
    for (guint first = 0, end = 0; first < flow->spans->len; first = end) {
        while (end < flow->spans->len && spans[end].line == spans[first].line)
            end++;
        PmVec height = reach(spans + first, end - first);
        y += LEADING + height.x;
        for (guint i = first; cr && i < end; i++)
            paint_span(cr, &spans[i], y, ink, palette);
        y += height.y;
    }
    return y;
}

double pm_paint_formulas(cairo_t *cr, const PmStep *step, PmVec corner, double width, double em,
                         const PmPalette *palette)
{
    g_autoptr(PmTypeset) symbols = step->symbols ? pm_typeset(step->symbols, FALSE) : NULL;
    g_autoptr(PmTypeset) numbers = step->numbers ? pm_typeset(step->numbers, FALSE) : NULL;
    g_autoptr(PmTypeset) result = step->result ? pm_typeset(step->result, TRUE) : NULL;
    g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(Span));
    Flow flow = {spans, fmax(width / em, 1), .align = INDENT};
    if (symbols)
        add_formula(&flow, symbols, FALSE);
    if (numbers && result)
        keep_together(&flow, numbers, result);
    if (numbers)
        add_formula(&flow, numbers, FALSE);
    if (result)
        add_formula(&flow, result, TRUE);
    if (!cr)
        return em * paint_flow(NULL, &flow, PM_INK_TEXT, palette);
    cairo_save(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_scale(cr, em, em);
    double height = paint_flow(cr, &flow, step->mistake ? PM_INK_WRONG : PM_INK_TEXT, palette);
    cairo_restore(cr);
    return em * height;
}
