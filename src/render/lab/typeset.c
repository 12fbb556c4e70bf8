#include "render/lab/typeset.h"

#include "lab/formula-tree.h"
#include "render/lab/ink.h"
#include "render/painter.h"
#include "render/text.h"

/* Text is shaped once, this large, and scaled when it is painted. */
#define SHAPED_EM 64.0
#define ASCENT 0.76
#define DESCENT 0.24
#define AXIS 0.27 /* the height of a minus sign */
#define RULE 0.055
#define ROOT_WIDTH 0.62
#define CHECK_WIDTH 0.8
#define CHECK_GAP 0.25
#define SIGN_BEARING 0.07

enum { MOST_CACHED = 1024, BRACKET_COST = 3 };

typedef enum { GLYPHS, BAR, ROOT, TICK, CROSS } PieceKind;

typedef struct {
    PieceKind kind;
    PmInk ink;
    PmVec at; /* the left end of a baseline, or of a bar */
    double size;
    PmVec extent; /* of a bar or a root */
    PangoLayout *layout;
} Piece;

/* A group that is being set, with its own origin. */
typedef struct {
    guint first;
    double size;
    gboolean script;
    double x, ascent, descent;
    double script_x; /* where the scripts of the latest operand begin */
} Row;

typedef struct {
    PmTypeset *set;
    gboolean bold;
    Row rows[PM_FORMULA_DEPTH];
    Row numerators[PM_FORMULA_DEPTH]; /* waiting for their denominators */
    int depth;
    PmTypeRun run;
} Setter;

/* Most of a working is the same from one motion of a drag to the next, so shaped text is kept. */
static PangoLayout *shape_text(const PmNode *node, gboolean bold)
{
    static GPrivate private = G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref);
    GHashTable *cache = g_private_get(&private);
    if (!cache) {
        cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
        g_private_set(&private, cache);
    }
    gboolean italic = node->kind == PM_NODE_LETTER;
    g_autofree char *key =
        g_strdup_printf("%c%.*s", '0' + 2 * bold + italic, node->length, node->text);
    PangoLayout *layout = g_hash_table_lookup(cache, key);
    if (layout)
        return g_object_ref(layout);
    if (g_hash_table_size(cache) >= MOST_CACHED)
        g_hash_table_remove_all(cache);
    layout = pm_text_layout(key + 1, SHAPED_EM, bold);
    PangoFontDescription *font =
        pango_font_description_copy(pango_layout_get_font_description(layout));
    pango_font_description_set_family(font, "STIX Two Text,P052,Noto Serif,Serif");
    pango_font_description_set_style(font, italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    g_hash_table_insert(cache, g_steal_pointer(&key), layout);
    return g_object_ref(layout);
}

static void make_room(Row *row, double ascent, double descent)
{
    row->ascent = fmax(row->ascent, ascent);
    row->descent = fmax(row->descent, descent);
}

static double space_before(const PmNode *node, const Row *row)
{
    double space = node->kind == PM_NODE_RELATION ? 0.26 : node->kind == PM_NODE_BINARY ? 0.19 : 0;
    return row->script ? 0 : space * row->size;
}

static void set_leaf(Setter *s, const PmNode *node)
{
    Row *row = &s->rows[s->depth];
    Piece piece = {GLYPHS, node->ink, {row->x, 0}, row->size};
    double width = CHECK_WIDTH;
    if (node->kind == PM_NODE_CHECK) {
        piece.kind = pm_node_is(node, "✓") ? TICK : CROSS;
        row->x += CHECK_GAP * row->size;
        piece.at.x = row->x;
    } else {
        PangoRectangle ink;
        PangoRectangle logical;
        piece.layout = shape_text(node, s->bold && node->kind <= PM_NODE_UNARY);
        pango_layout_get_extents(piece.layout, &ink, &logical);
        /* Italic letters lean out of their boxes. */
        width = MAX(logical.width, ink.x + ink.width) / (SHAPED_EM * PANGO_SCALE);
        /* Fonts pad these signs very unevenly. */
        if (node->kind == PM_NODE_RELATION || pm_node_is(node, "|")) {
            piece.at.x += (SIGN_BEARING - ink.x / (SHAPED_EM * PANGO_SCALE)) * row->size;
            width = ink.width / (SHAPED_EM * PANGO_SCALE) + 2 * SIGN_BEARING;
        }
    }
    g_array_append_val(s->set->pieces, piece);
    row->x += width * row->size + space_before(node, row);
    row->script_x = row->x;
    make_room(row, ASCENT * row->size, DESCENT * row->size);
}

/* Moves the pieces of `inner`, which end at `end`, to a place in the present row. */
static void place(Setter *s, const Row *inner, guint end, PmVec origin)
{
    for (guint i = inner->first; i < end; i++) {
        Piece *piece = &g_array_index(s->set->pieces, Piece, i);
        piece->at = pm_add(piece->at, origin);
    }
    make_room(&s->rows[s->depth], inner->ascent - origin.y, inner->descent + origin.y);
}

static void set_fraction(Setter *s, const Row *above, const Row *below, PmInk ink)
{
    Row *row = &s->rows[s->depth];
    double width = fmax(above->x, below->x) + 0.2 * row->size;
    double middle = row->x + 0.06 * row->size + width / 2;
    double y = -AXIS * row->size;
    double gap = 0.12 * row->size;
    place(s, above, below->first, pm_vec(middle - above->x / 2, y - gap - above->descent));
    place(s, below, s->set->pieces->len, pm_vec(middle - below->x / 2, y + gap + below->ascent));
    Piece bar = {BAR, ink, {middle - width / 2, y}, row->size, {width, 0}};
    g_array_append_val(s->set->pieces, bar);
    row->x += width + 0.12 * row->size;
}

static void set_root(Setter *s, const Row *inner, PmInk ink)
{
    Row *row = &s->rows[s->depth];
    double top = inner->ascent + 0.12 * row->size;
    double width = (ROOT_WIDTH + 0.16) * row->size + inner->x;
    place(s, inner, s->set->pieces->len, pm_vec(row->x + (ROOT_WIDTH + 0.08) * row->size, 0));
    Piece root = {
        ROOT, ink, {row->x, -top}, row->size, {width, top + inner->descent - 0.1 * row->size}};
    g_array_append_val(s->set->pieces, root);
    make_room(row, top + RULE, 0);
    row->x += width;
}

static void begin_group(Setter *s, PmGroup group)
{
    const Row *outer = &s->rows[s->depth++];
    gboolean script = group == PM_GROUP_SUBSCRIPT || group == PM_GROUP_SUPERSCRIPT;
    double shrink = script ? 0.7 : group == PM_GROUP_ROOT ? 1 : 0.94;
    s->rows[s->depth] = (Row){s->set->pieces->len, outer->size * shrink, script || outer->script};
}

static void end_group(Setter *s, const PmNode *node)
{
    const Row *inner = &s->rows[s->depth--];
    Row *row = &s->rows[s->depth];
    if (node->group == PM_GROUP_NUMERATOR) {
        s->numerators[s->depth] = *inner;
    } else if (node->group == PM_GROUP_DENOMINATOR) {
        set_fraction(s, &s->numerators[s->depth], inner, node->ink);
    } else if (node->group == PM_GROUP_ROOT) {
        set_root(s, inner, node->ink);
    } else {
        double drop = node->group == PM_GROUP_SUBSCRIPT ? 0.17 : -0.37;
        place(s, inner, s->set->pieces->len, pm_vec(row->script_x + 0.02, drop * row->size));
        row->x = fmax(row->x, row->script_x + inner->x + 0.05);
        return;
    }
    row->script_x = row->x;
}

static void end_run(Setter *s)
{
    Row *row = &s->rows[0];
    s->run.right = row->x;
    s->run.ascent = fmax(row->ascent, ASCENT);
    s->run.descent = fmax(row->descent, DESCENT);
    s->run.end = s->set->pieces->len;
    g_array_append_val(s->set->runs, s->run);
    row->ascent = row->descent = 0;
}

/* Leaves a space, at which the line may break unless that is within a group. */
static void set_space(Setter *s, const PmNode *node, double width)
{
    gboolean breaks = s->depth == 0 && s->set->pieces->len > s->run.first;
    if (breaks) {
        end_run(s);
        s->run = (PmTypeRun){.first = s->set->pieces->len,
                             .cost = BRACKET_COST * node->brackets +
                                     (node->kind == PM_NODE_BINARY) + pm_node_is(node, "·"),
                             .forced = node->kind == PM_NODE_NEWLINE};
    }
    s->rows[s->depth].x += width;
    if (s->depth == 0) {
        s->run.left = s->rows[0].x;
        s->run.relation = node->kind == PM_NODE_RELATION;
    }
}

static void set_node(Setter *s, const PmNode *node)
{
    const Row *row = &s->rows[s->depth];
    switch (node->kind) {
    case PM_NODE_BEGIN:
        begin_group(s, node->group);
        break;
    case PM_NODE_END:
        end_group(s, node);
        break;
    case PM_NODE_QUAD:
    case PM_NODE_NEWLINE:
        set_space(s, node, 0.6 * row->size);
        break;
    case PM_NODE_BINARY:
    case PM_NODE_RELATION:
        set_space(s, node, space_before(node, row));
        set_leaf(s, node);
        break;
    case PM_NODE_COMMA:
        set_leaf(s, node);
        set_space(s, node, 0.22 * row->size);
        break;
    default:
        set_leaf(s, node);
    }
}

static void clear_piece(void *piece)
{
    g_clear_object(&((Piece *)piece)->layout);
}

PmTypeset *pm_typeset(const char *formula, gboolean bold)
{
    g_autoptr(GArray) nodes = pm_formula_parse(formula, NULL);
    Setter s = {g_new(PmTypeset, 1), bold, .rows = {{.size = 1}}};
    s.set->runs = g_array_new(FALSE, FALSE, sizeof(PmTypeRun));
    s.set->pieces = g_array_sized_new(FALSE, FALSE, sizeof(Piece), nodes->len);
    g_array_set_clear_func(s.set->pieces, clear_piece);
    for (guint i = 0; i < nodes->len; i++)
        set_node(&s, &g_array_index(nodes, PmNode, i));
    end_run(&s);
    return s.set;
}

void pm_typeset_free(PmTypeset *set)
{
    g_array_unref(set->runs);
    g_array_unref(set->pieces);
    g_free(set);
}

void pm_paint_check(cairo_t *cr, gboolean tick, PmVec centre, double size)
{
    double half = size / 2;
    if (tick) {
        cairo_move_to(cr, centre.x - 1.1 * half, centre.y + 0.15 * half);
        cairo_rel_line_to(cr, 0.75 * half, 0.8 * half);
        cairo_rel_line_to(cr, 1.5 * half, -1.9 * half);
    } else {
        cairo_move_to(cr, centre.x - half, centre.y - half);
        cairo_rel_line_to(cr, size, size);
        cairo_move_to(cr, centre.x + half, centre.y - half);
        cairo_rel_line_to(cr, -size, size);
    }
    pm_stroke(cr, 0.24 * size, 0);
}

static void paint_root(cairo_t *cr, PmVec extent)
{
    double hook = extent.y - fmin(0.45 * extent.y, 0.7);
    cairo_move_to(cr, 0.04, hook + 0.07);
    cairo_line_to(cr, 0.16, hook);
    cairo_line_to(cr, 0.35, extent.y);
    cairo_line_to(cr, ROOT_WIDTH, 0);
    cairo_line_to(cr, extent.x, 0);
    pm_stroke(cr, RULE, 0);
    cairo_move_to(cr, 0.17, hook + 0.03);
    cairo_line_to(cr, 0.335, extent.y - 0.07);
    pm_stroke(cr, 1.7 * RULE, 0);
}

/* At the origin, in units of its own size. */
static void paint_piece(cairo_t *cr, const Piece *piece)
{
    if (piece->kind == GLYPHS) {
        cairo_scale(cr, 1 / SHAPED_EM, 1 / SHAPED_EM);
        cairo_move_to(cr, 0, 0);
        pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(piece->layout, 0));
        cairo_new_path(cr);
    } else if (piece->kind == BAR) {
        cairo_rectangle(cr, 0, -RULE / 2, piece->extent.x / piece->size, RULE);
        cairo_fill(cr);
    } else if (piece->kind == ROOT) {
        paint_root(cr, pm_scale(piece->extent, 1 / piece->size));
    } else {
        pm_paint_check(cr, piece->kind == TICK, pm_vec(CHECK_WIDTH / 2, -0.33), 0.54);
    }
}

void pm_paint_run(cairo_t *cr, const PmTypeset *set, const PmTypeRun *run, PmInk plain,
                  const PmPalette *palette)
{
    for (guint i = run->first; i < run->end; i++) {
        const Piece *piece = &g_array_index(set->pieces, Piece, i);
        cairo_save(cr);
        pm_set_colour(cr, pm_ink_colour(piece->ink == PM_INK_TEXT ? plain : piece->ink, palette),
                      1);
        cairo_translate(cr, piece->at.x, piece->at.y);
        cairo_scale(cr, piece->size, piece->size);
        paint_piece(cr, piece);
        cairo_restore(cr);
    }
}
