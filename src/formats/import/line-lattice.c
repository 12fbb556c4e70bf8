/* Finds a drawing of lines in a text, and the columns and rows that its walls keep to. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/import/line-art.h"

#include <glib/gi18n.h>

enum { MOST_TITLE_LINES = 40, MOST_LINES = 4 * PM_MAX_BLOCKS_A_SIDE };

/* Unicode's box-drawing characters, of all weights, by their arms. */
static const char *const boxes[] = {
    [PM_ARM_LEFT] = "╴╸",
    [PM_ARM_RIGHT] = "╶╺",
    [PM_ARM_UP] = "╵╹",
    [PM_ARM_DOWN] = "╷╻",
    [PM_ACROSS] = "─━┄┅┈┉╌╍═╼╾—–",
    [PM_UPRIGHT_INK] = "│┃┆┇┊┋╎╏║╽╿",
    [PM_ARM_RIGHT | PM_ARM_DOWN] = "┌┍┎┏╒╓╔╭",
    [PM_ARM_LEFT | PM_ARM_DOWN] = "┐┑┒┓╕╖╗╮",
    [PM_ARM_RIGHT | PM_ARM_UP] = "└┕┖┗╘╙╚╰",
    [PM_ARM_LEFT | PM_ARM_UP] = "┘┙┚┛╛╜╝╯",
    [PM_UPRIGHT_INK | PM_ARM_RIGHT] = "├┝┞┟┠┡┢┣╞╟╠",
    [PM_UPRIGHT_INK | PM_ARM_LEFT] = "┤┥┦┧┨┩┪┫╡╢╣",
    [PM_ACROSS | PM_ARM_DOWN] = "┬┭┮┯┰┱┲┳╤╥╦",
    [PM_ACROSS | PM_ARM_UP] = "┴┵┶┷┸┹┺┻╧╨╩",
    [PM_ACROSS | PM_UPRIGHT_INK] = "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬",
};

typedef struct {
    gsize level, upright, posts, corners, others;
} Tally;

static void find_ink(PmLineArt *drawing, const PmTextGrid *grid)
{
    memset(drawing->ink, 0, sizeof drawing->ink);
    drawing->ink['-'] = drawing->ink['='] = drawing->ink['_'] = PM_ACROSS;
    drawing->ink['|'] = PM_UPRIGHT_INK;
    drawing->ink['+'] = PM_POST;
    for (guint i = PM_FIRST_WIDE; i < PM_N_SYMBOLS && grid->names[i]; i++)
        for (guint arms = 1; arms < G_N_ELEMENTS(boxes); arms++)
            if (strstr(boxes[arms], grid->names[i]))
                drawing->ink[i] = arms;
}

static Tally tally_of(const PmLineArt *drawing, const PmLine *line)
{
    enum { JUDGED_SYMBOLS = 512 };
    Tally tally = {0};
    for (gsize x = 0; x < line->length && tally.level + tally.others < JUDGED_SYMBOLS; x++) {
        guchar symbol = (guchar)line->start[x];
        guint ink = drawing->ink[symbol];
        tally.level += ink == PM_ACROSS;
        tally.upright += ink == PM_UPRIGHT_INK;
        tally.posts += ink == PM_POST;
        tally.corners += ink && ink != PM_ACROSS && ink != PM_UPRIGHT_INK && ink != PM_POST;
        tally.others += !ink && symbol != ' ' && symbol != '\t';
    }
    return tally;
}

/* Whether level walls may lie in the line. */
static gboolean is_level(const PmLineArt *drawing, const PmLine *line)
{
    Tally tally = tally_of(drawing, line);
    gsize first = pm_line_indent(line);
    if (drawing->style != PM_DRAWN_WITH_POSTS)
        return tally.level + tally.corners > 0;
    if (drawing->ink[pm_line_at(line, first)] == PM_POST)
        return tally.posts + tally.level > tally.others && tally.posts + tally.level >= 2;
    /* A post or a dash among bars may be a trail, but not one that touches other ink. */
    for (gsize x = first; tally.level > 0 && x < line->length; x++)
        if (drawing->ink[pm_line_at(line, x)] == PM_ACROSS &&
            (tally.upright == 0 || drawing->ink[pm_line_at(line, x + 1)] & ~PM_ACROSS ||
             (x > 0 && drawing->ink[pm_line_at(line, x - 1)] & ~PM_ACROSS)))
            return tally.level + tally.posts + tally.upright > tally.others;
    return FALSE;
}

/* Chooses the style, if the line is the top of a drawing. */
static gboolean is_top(PmLineArt *drawing, const PmTextGrid *grid, const PmLine *line)
{
    guchar first = pm_line_at(line, pm_line_indent(line));
    find_ink(drawing, grid);
    gboolean is_post = pm_grid_rank(grid, first, "+ o * . : # , · • ∙ ■ █");
    if (is_post)
        drawing->ink[first] = PM_POST;
    Tally top = tally_of(drawing, line);
    PmLine next = *line;
    Tally below = pm_line_next(&next) ? tally_of(drawing, &next) : (Tally){0};
    gsize ink = top.level + top.posts + top.corners;
    if (ink < 2 || top.others > 2 || top.others >= ink)
        return FALSE;
    if (top.corners > 0) {
        drawing->style = PM_DRAWN_WITH_BOXES;
        drawing->ink['-'] = drawing->ink['='] = drawing->ink['_'] = drawing->ink['|'] = 0;
        drawing->ink['+'] = 0;
        return below.upright + below.corners > 0;
    }
    if (memchr(line->start, '_', line->length)) {
        drawing->style = PM_DRAWN_WITH_UNDERSCORES;
        drawing->ink['-'] = drawing->ink['='] = 0;
        return below.upright > 0;
    }
    drawing->style = PM_DRAWN_WITH_POSTS;
    drawing->ink['_'] = 0;
    if (below.upright > 0)
        return top.upright == 0 && (top.level > 0 || top.posts <= 3);
    /* The first row of cells may be without walls, or lost. */
    return top.level > 0 && top.posts >= 2 && below.others <= 2 && pm_grid_rank(grid, first, "+ o");
}

static gboolean find_top(PmLineArt *drawing, const PmTextGrid *grid, PmLine *line)
{
    while (line->number < MOST_TITLE_LINES && pm_line_next(line)) {
        if (is_top(drawing, grid, line))
            return TRUE;
        /* Blocks of + or o have rows that look like a top, but not as their first. */
        PmLine next = *line;
        gsize filled;
        if (pm_count_kinds(line->start, line->length, &filled) <= 2 && filled >= 5 &&
            pm_grid_rank(grid, pm_line_at(line, pm_line_indent(line)), "+ o") &&
            pm_line_next(&next) && pm_line_trimmed(&next) == pm_line_trimmed(line))
            return FALSE;
    }
    return FALSE;
}

static const PmLine *line_of(const PmLineArt *drawing, guint y)
{
    return &g_array_index(drawing->lines, PmLine, y);
}

/* Like a top or a bottom. */
static gboolean is_solid(const PmLineArt *drawing, const PmLine *line)
{
    gsize ink = 0;
    for (gsize x = 0; x < line->length; x++)
        ink += drawing->ink[pm_line_at(line, x)] != 0;
    gsize length = pm_line_trimmed(line) - MIN(pm_line_indent(line), pm_line_trimmed(line));
    return is_level(drawing, line) && 4 * ink >= 3 * length;
}

/* Lines of cells are taken up once a level line has closed them. */
static gboolean collect_lines(PmLineArt *drawing, PmLine line, PmImport *import, GError **error)
{
    g_array_append_val(drawing->lines, line);
    g_array_append_vals(drawing->rows, &(guint){0}, 1);
    guint open = 0;  /* the latest line of cells that nothing has closed */
    guint stray = 0; /* the first line since the last level one that has words and no ink */
    guint closed = 1;
    while (drawing->lines->len < MOST_LINES && pm_line_next(&line)) {
        Tally tally = tally_of(drawing, &line);
        gboolean level =
            is_level(drawing, &line) &&
            (tally.level + tally.upright + tally.posts + tally.corners >= tally.others ||
             tally.upright >= 2);
        gboolean gap = !open && closed > 1 && drawing->lines->len > closed;
        if ((level || tally.upright > 0) && gap &&
            (stray || drawing->style != PM_DRAWN_WITH_POSTS ||
             (is_solid(drawing, &line) && is_solid(drawing, line_of(drawing, closed - 1))))) {
            if (level && tally.others <= 2 && tally.level < pm_line_trimmed(&line))
                pm_import_warn(import, _("Line %u looks like a part of a maze, but was left out."),
                               line.number);
            break;
        }
        if (level) {
            g_array_append_val(drawing->rows, drawing->lines->len);
            closed = drawing->lines->len + 1;
            open = stray = 0;
        } else if (tally.upright > 0) {
            open = line.number;
        } else if (tally.others > 2 && !stray) {
            stray = line.number;
        }
        g_array_append_val(drawing->lines, line);
    }
    if (drawing->lines->len == MOST_LINES)
        return pm_blocks_check_size(line.length, MOST_LINES, error);
    g_array_set_size(drawing->lines, closed);
    if (open || closed == 1)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u: the file is cut short; the maze has no bottom row"),
                       open ? open : line.number);
    return TRUE;
}

/* Fills in the places that an even spacing implies. Returns the smallest step between any two. */
static guint even_out(GArray *places, gboolean may_touch)
{
    guint first = g_array_index(places, guint, 0);
    guint last = g_array_index(places, guint, places->len - 1);
    guint pitch = 0, least = G_MAXUINT;
    for (guint i = 1; i < places->len; i++) {
        guint step = g_array_index(places, guint, i) - g_array_index(places, guint, i - 1);
        least = MIN(least, step);
        for (guint rest; step > 0; step = rest) {
            rest = pitch % step;
            pitch = step;
        }
    }
    if (pitch > 1 || (least == 1 && may_touch)) {
        g_array_set_size(places, 0);
        for (guint place = first; place <= last; place += pitch)
            g_array_append_val(places, place);
    }
    return least;
}

/* Returns how many solid blocks, such as #, stand in the drawing. */
static gsize find_columns(PmLineArt *drawing, const PmTextGrid *grid)
{
    enum { COLUMN = 1, LEVEL_COLUMN = 2, BLOCK = 4 };
    guint8 classes[PM_N_SYMBOLS];
    for (guint i = 0; i < PM_N_SYMBOLS; i++) {
        guint ink = drawing->ink[i];
        classes[i] = ink == PM_POST ? (drawing->style == PM_DRAWN_WITH_POSTS ? LEVEL_COLUMN : 0)
                     : ink && ink != PM_ACROSS                      ? COLUMN
                     : pm_grid_rank(grid, i, PM_SOLID_WALLS " % X") ? BLOCK
                                                                    : 0;
    }
    gsize width = 0, blocks = 0;
    for (guint y = 0; y < drawing->lines->len; y++)
        width = MAX(width, line_of(drawing, y)->length);
    g_autofree guint8 *used = g_malloc0(width + 1);
    for (guint y = 0, row = 0; y < drawing->lines->len; y++) {
        const PmLine *line = line_of(drawing, y);
        gboolean level = y == g_array_index(drawing->rows, guint, row);
        guint wanted = level ? COLUMN | LEVEL_COLUMN : COLUMN;
        row += level;
        for (gsize x = 0; x < line->length; x++) {
            guint class = classes[(guchar)line->start[x]];
            used[x] |= class & wanted;
            blocks += class / BLOCK;
        }
    }
    /* Under an outer wall that has no upright in it, the gaps between underscores tell. */
    const PmLine *top = line_of(drawing, 0);
    for (gsize x = 1; drawing->style == PM_DRAWN_WITH_UNDERSCORES && x + 1 < top->length; x++)
        used[x] |= top->start[x] != '_' && top->start[x - 1] == '_' && top->start[x + 1] == '_' &&
                   x > 1 && used[x - 2] && (x + 3 >= top->length || top->start[x + 2] != '_');
    for (guint x = 0; x < width && drawing->columns->len <= MOST_LINES; x++)
        if (used[x])
            g_array_append_val(drawing->columns, x);
    return blocks;
}

/* Where posts stand well apart and most bars keep to them, any other is a slip of the typist's. */
static gboolean check_bars(const PmLineArt *drawing, GError **error)
{
    enum { LEAST_PITCH = 3 };
    guint width = g_array_index(drawing->columns, guint, drawing->columns->len - 1) + 1;
    g_autofree guint8 *posts = g_malloc0(width);
    for (guint y = 0; y < drawing->lines->len; y++)
        for (guint x = 0; x < width && x < line_of(drawing, y)->length; x++)
            posts[x] |= drawing->ink[pm_line_at(line_of(drawing, y), x)] == PM_POST;
    guint count = 0;
    for (guint x = 0, last = 0; x < width; x++) {
        if (posts[x] && count++ > 0 && x - last < LEAST_PITCH)
            return TRUE;
        last = posts[x] ? x : last;
    }
    gsize kept = 0, slipped = 0;
    guint first = 0;
    for (guint y = 0; y < drawing->lines->len; y++)
        for (guint x = 0; x < width && x < line_of(drawing, y)->length; x++) {
            if (drawing->ink[pm_line_at(line_of(drawing, y), x)] != PM_UPRIGHT_INK)
                continue;
            kept += posts[x];
            if (!posts[x] && slipped++ == 0)
                first = line_of(drawing, y)->number;
        }
    return count < 3 || slipped == 0 || slipped > kept ||
           pm_fail(error, PM_ERROR_INVALID,
                   _("Line %u: the bars of this maze don’t stand in even columns"), first);
}

/* With posts, every level line reaches the right side. */
static gboolean check_lengths(const PmLineArt *drawing, GError **error)
{
    guint right = g_array_index(drawing->columns, guint, drawing->columns->len - 1);
    guint before = g_array_index(drawing->columns, guint, drawing->columns->len - 2);
    gboolean has_posts = tally_of(drawing, line_of(drawing, 0)).posts > 1;
    for (guint i = 1; i < drawing->rows->len; i++) {
        const PmLine *line = line_of(drawing, g_array_index(drawing->rows, guint, i));
        gboolean is_last = i + 1 == drawing->rows->len;
        gboolean is_strict = has_posts && drawing->style == PM_DRAWN_WITH_POSTS &&
                             (!is_last || line->start[line->length] == '\0');
        if ((is_strict || is_last) && pm_line_trimmed(line) < (is_strict ? right + 1 : before))
            return pm_fail(error, PM_ERROR_INVALID,
                           _("Line %u is not as long as the maze’s top row"), line->number);
    }
    return TRUE;
}

gboolean pm_line_art_find(PmLineArt *drawing, const PmTextGrid *grid, PmImport *import,
                          GError **error)
{
    enum { FEWEST_BLOCKS = 3 };
    drawing->lines = g_array_new(FALSE, FALSE, sizeof(PmLine));
    drawing->columns = g_array_new(FALSE, FALSE, sizeof(guint));
    drawing->rows = g_array_new(FALSE, FALSE, sizeof(guint));
    PmLine top = {grid->text};
    if (!find_top(drawing, grid, &top))
        return TRUE;
    if (!collect_lines(drawing, top, import, error))
        return FALSE;
    gboolean has_boxes = drawing->style == PM_DRAWN_WITH_BOXES;
    gsize blocks = find_columns(drawing, grid);
    /* A frame round blocks, or strokes that are blocks themselves, are read as blocks. */
    if (drawing->columns->len < 2 || (blocks >= FEWEST_BLOCKS && drawing->columns->len == 2) ||
        (even_out(drawing->columns, has_boxes) == 1 && !has_boxes)) {
        g_array_set_size(drawing->rows, 0);
        if (drawing->style == PM_DRAWN_WITH_POSTS && drawing->columns->len > 2)
            return check_bars(drawing, error);
        return drawing->style != PM_DRAWN_WITH_UNDERSCORES || drawing->columns->len <= 2 ||
               pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u: the bars of this maze don’t stand in even columns"), top.number);
    }
    if (!check_lengths(drawing, error))
        return FALSE;
    even_out(drawing->rows, drawing->style != PM_DRAWN_WITH_POSTS);
    return TRUE;
}

void pm_line_art_clear(PmLineArt *drawing)
{
    g_clear_pointer(&drawing->lines, g_array_unref);
    g_clear_pointer(&drawing->columns, g_array_unref);
    g_clear_pointer(&drawing->rows, g_array_unref);
}
