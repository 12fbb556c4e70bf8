/* Finds the rows of a maze of blocks among titles, sizes and notes, before it is known what its
 * symbols mean: a row is made of the few symbols that the file is full of. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/import/grid.h"

#include <glib/gi18n.h>

enum { SPACE = 1, DOT = 2, MARK = 4, FABRIC = 8, FOREIGN = 16 };
/* The start of a long line is enough to tell a row from a sentence. */
enum { JUDGED_SYMBOLS = 256 };

typedef struct {
    PmTextGrid *grid;
    guint8 classes[PM_N_SYMBOLS];
    PmLine first, last; /* of the maze */
    guint seen;         /* the classes in the maze */
    guint filled_rows;  /* the maze's lines that aren't blank */
    guint other_lines;  /* titles and notes */
    gboolean has_floor; /* beside its walls, the file is full of another symbol */
    gboolean adjacent;  /* some rows have no blank line between them */
} Reader;

typedef struct {
    guint classes;
    gsize filled, fabric; /* how many aren't spaces, and how many of those are wall or floor */
    gboolean has_word;
} Makeup;

static gboolean is_repetitive(const PmLine *line)
{
    gsize filled;
    guint kinds = pm_count_kinds(line->start, MIN(line->length, JUDGED_SYMBOLS), &filled);
    return kinds > 0 && kinds <= 6 && 2 * filled >= 3 * (gsize)kinds + 2;
}

static void classify(Reader *reader, const char *walls)
{
    PmTextGrid *grid = reader->grid;
    gsize anywhere[PM_N_SYMBOLS] = {0}, counts[PM_N_SYMBOLS] = {0};
    guint lines[PM_N_SYMBOLS] = {0}, latest[PM_N_SYMBOLS] = {0};
    gsize total = 0, sampled = 0, plain_walls = 0;
    for (PmLine line = {grid->text}; sampled < PM_SAMPLE_BYTES && pm_line_next(&line);) {
        gboolean repetitive = is_repetitive(&line);
        for (gsize i = pm_line_indent(&line), end = MIN(line.length, i + JUDGED_SYMBOLS); i < end;
             i++, sampled++) {
            guchar symbol = (guchar)line.start[i];
            anywhere[symbol]++;
            if (!repetitive || symbol <= ' ')
                continue;
            counts[symbol]++;
            total++;
            lines[symbol] += latest[symbol] != line.number;
            latest[symbol] = line.number;
        }
    }
    for (guint i = 0; i < PM_N_SYMBOLS; i++)
        plain_walls += pm_grid_rank(grid, i, PM_PLAIN_WALLS) ? anywhere[i] : 0;
    grid->numeric = anywhere['0'] + anywhere['1'] > 2 * plain_walls;

    for (guint i = 0; i < PM_N_SYMBOLS; i++) {
        gboolean frequent = lines[i] >= 3 && 12 * counts[i] >= total;
        reader->has_floor |= frequent && plain_walls > 0 && !pm_grid_rank(grid, i, PM_PLAIN_WALLS);
        if (pm_grid_rank(grid, i, grid->numeric ? "0" : "."))
            reader->classes[i] = DOT;
        else if (frequent || (walls && pm_grid_is_named(grid, i, walls)) ||
                 pm_grid_rank(grid, i, grid->numeric ? "1" : PM_PLAIN_WALLS " " PM_PLAIN_FLOORS))
            reader->classes[i] = FABRIC;
        else
            reader->classes[i] =
                pm_grid_rank(grid, i, PM_PLAIN_STARTS " " PM_PLAIN_GOALS) ? MARK : FOREIGN;
    }
    reader->classes[' '] = reader->classes['\t'] = SPACE;
}

static Makeup makeup_of(const Reader *reader, const PmLine *line)
{
    Makeup makeup = {0};
    guint letters = 0;
    gsize first = pm_line_indent(line);
    gsize end = MIN(pm_line_trimmed(line), first + JUDGED_SYMBOLS);
    makeup.classes = first > 0 ? SPACE : 0;
    for (gsize i = first; i < end; i++) {
        char symbol = line->start[i];
        guint class = reader->classes[(guchar)symbol];
        makeup.classes |= class;
        makeup.filled += class != SPACE;
        makeup.fabric += (class & (FABRIC | DOT)) != 0;
        if (!(class & (MARK | FOREIGN)) || !g_ascii_isalpha(symbol))
            letters = 0;
        else if (letters == 0 || symbol != line->start[i - 1])
            makeup.has_word |= ++letters >= 3;
    }
    return makeup;
}

/* Marks stand alone or in a small group; letters in a row without any wall are a word. */
static gboolean is_row(Makeup makeup)
{
    if (makeup.classes & FOREIGN)
        return !makeup.has_word && makeup.fabric >= 2 && 2 * makeup.fabric >= makeup.filled;
    return makeup.filled > 0 && (makeup.classes & FABRIC || !makeup.has_word);
}

/* Whatever it holds, a line with the ends and the length of the row above goes on with the maze. */
static gboolean continues(const Reader *reader, const PmLine *line)
{
    const PmLine *above = &reader->last;
    gsize length = pm_line_trimmed(line);
    return above->start && above->number + 1 == line->number && length == pm_line_trimmed(above) &&
           (reader->classes[pm_line_at(line, pm_line_indent(line))] &
            reader->classes[pm_line_at(line, length - 1)] & FABRIC);
}

/* Nearly all one kind of wall, as a maze's top and bottom are. */
static gboolean is_solid(const Reader *reader, const PmLine *line)
{
    gsize first = pm_line_indent(line), end = pm_line_trimmed(line), alike = 0;
    for (gsize i = first; i < end; i++)
        alike += line->start[i] == line->start[first];
    return end >= first + 5 && reader->classes[pm_line_at(line, first)] == FABRIC &&
           5 * alike >= 4 * (end - first);
}

static gboolean begins_another_maze(const Reader *reader, const PmLine *line)
{
    PmLine below = *line;
    return reader->adjacent && reader->last.number >= reader->first.number + 2 &&
           line->number > reader->last.number + 1 && is_solid(reader, &reader->first) &&
           is_solid(reader, &reader->last) && is_solid(reader, line) &&
           (!pm_line_next(&below) || reader->other_lines > 0 || pm_line_trimmed(&below) > 0);
}

static gboolean refuse_line(const Reader *reader, const PmLine *line, GError **error)
{
    gsize column = 0;
    while (column < line->length && !(reader->classes[pm_line_at(line, column)] & (FOREIGN | MARK)))
        column++;
    return pm_grid_refuse(reader->grid, line, column, error);
}

/* A size or a place, such as “11 11”, beside a maze whose rows are `width` long. */
static gboolean is_numbers(const Reader *reader, const PmLine *line, gsize width)
{
    gsize length = pm_line_trimmed(line);
    if (reader->grid->tabular)
        return length <= 4 && length < width && reader->grid->numeric;
    return length <= 16 && strspn(line->start, "0123456789 ,xX") >= length &&
           strcspn(line->start, "0123456789") < length &&
           (strcspn(line->start, " ,xX") < length || (length <= 3 && length < width));
}

/* Whether what passed for rows so far were just the sizes and places that come before `row`. */
static gboolean is_heading(const Reader *reader, const PmLine *row)
{
    gsize width = pm_line_trimmed(row);
    return reader->last.number <= reader->first.number + 2 && reader->first.length < width &&
           is_numbers(reader, &reader->first, width) && is_numbers(reader, &reader->last, width);
}

static gboolean find_maze(Reader *reader, GError **error)
{
    PmLine stray = {0}; /* the first other line after the maze began */
    for (PmLine line = {reader->grid->text}; pm_line_next(&line);) {
        if (pm_line_trimmed(&line) == 0)
            continue;
        Makeup makeup = makeup_of(reader, &line);
        if (!is_row(makeup) && !continues(reader, &line)) {
            /* Between rows, a line with just a mark on it is a row too. */
            if (reader->first.start && !stray.start && makeup.filled > 1)
                stray = line;
            reader->other_lines++;
            continue;
        }
        if (begins_another_maze(reader, &line))
            break;
        if (stray.start && reader->last.number > reader->first.number &&
            !is_heading(reader, &line)) {
            if (makeup.filled > 2 || !is_solid(reader, &reader->last))
                return refuse_line(reader, &stray, error);
            continue;
        }
        if (stray.start || !reader->first.start) /* one line before a title was its ornament */
            reader->first = line;
        else
            reader->adjacent |= line.number == reader->last.number + 1;
        stray.start = NULL;
        reader->last = line;
    }
    return TRUE;
}

static gboolean line_before(const Reader *reader, PmLine *line)
{
    if (line->number <= 1)
        return FALSE;
    char *end = line->start - 1;
    char *start = end;
    while (start > reader->grid->text && start[-1] != '\n')
        start--;
    *line = (PmLine){start, (gsize)(end - start), line->number - 1};
    return TRUE;
}

static PmLine next_filled(const Reader *reader, PmLine line, gboolean down)
{
    while ((down ? pm_line_next(&line) : line_before(reader, &line)) && pm_line_trimmed(&line) == 0)
        continue;
    return line;
}

/* Takes lines off one end that passed for rows but don't fit the others. */
static void trim(Reader *reader, gboolean top, const PmLine *middle, PmImport *import)
{
    PmLine *edge = top ? &reader->first : &reader->last;
    gsize width = pm_line_trimmed(middle);
    Makeup usual = makeup_of(reader, middle);
    gboolean is_written = usual.classes & DOT && usual.filled + pm_line_indent(middle) >=
                                                     MIN(width, (gsize)JUDGED_SYMBOLS);
    while (top ? edge->number < middle->number : edge->number > middle->number) {
        PmLine inner = next_filled(reader, *edge, top);
        gsize length = pm_line_trimmed(edge);
        gboolean may_be_cut = edge->start[edge->length] == '\0' && pm_line_trimmed(&inner) == width;
        gboolean numbers = is_written && !may_be_cut && is_numbers(reader, edge, width);
        if (!numbers && (length == width || length == pm_line_trimmed(&inner) ||
                         !(makeup_of(reader, edge).classes & FOREIGN)))
            return;
        if (!numbers || edge->number > 1)
            pm_import_warn(import, _("Line %u doesn’t fit the maze’s rows, and was left out."),
                           edge->number);
        *edge = inner;
    }
}

/* A top or a bottom may be drawn with symbols of its own. */
static void take_frame(Reader *reader)
{
    PmLine above = reader->first;
    PmLine below = reader->last;
    if (!is_solid(reader, &reader->first) && line_before(reader, &above) && is_repetitive(&above) &&
        pm_line_trimmed(&above) == pm_line_trimmed(&reader->first))
        reader->first = above;
    if (!is_solid(reader, &reader->last) && pm_line_next(&below) && is_repetitive(&below) &&
        pm_line_trimmed(&below) == pm_line_trimmed(&reader->last))
        reader->last = below;
}

/* A first line of nothing but marks, such as “A”, is a title if the rest doesn't need it. */
static void skip_lettered_title(Reader *reader)
{
    if (makeup_of(reader, &reader->first).fabric > 0 ||
        reader->first.number == reader->last.number ||
        makeup_of(reader, &reader->first).classes & FOREIGN)
        return;
    PmLine line = next_filled(reader, reader->first, TRUE);
    gsize length = (gsize)(reader->last.start + reader->last.length + 1 - line.start);
    gboolean marked =
        strcspn(line.start, "SsAa") < length && strcspn(line.start, "EeFfGgBb") < length;
    if (marked || (reader->grid->numeric && strcspn(line.start, "0") < length))
        reader->first = line;
}

/* Spaces at the ends of rows are floor if they pad nearly all rows to one length; else they are
 * stray. */
static void measure(Reader *reader)
{
    gsize *width = &reader->grid->width;
    gsize longest = 0;
    guint padded = 0;
    for (PmLine line = reader->first; line.number <= reader->last.number;) {
        gsize trimmed = pm_line_trimmed(&line);
        gsize length = trimmed + strspn(line.start + trimmed, " ");
        *width = MAX(*width, trimmed);
        reader->filled_rows += trimmed > 0;
        reader->seen |= trimmed > 0 ? makeup_of(reader, &line).classes : 0;
        padded = length > longest ? 1 : padded + (length == longest);
        longest = MAX(longest, length);
        if (!pm_line_next(&line))
            break;
    }
    if (4 * padded > 3 * reader->filled_rows)
        *width = longest;
}

/* Without marks it takes more to tell a maze from the ornaments in another text. */
static gboolean is_maze(const Reader *reader)
{
    enum { SURELY_ROWS = 5 };
    if (reader->grid->width < 2)
        return FALSE;
    if (reader->seen & MARK)
        return (reader->seen & (FABRIC | DOT)) != 0;
    return reader->seen & FABRIC &&
           reader->filled_rows > CLAMP(reader->other_lines, 1, SURELY_ROWS);
}

/* Where floor is written out, no space can have been stripped from the last row. */
static gboolean is_cut_short(const Reader *reader)
{
    return (reader->seen & (DOT | SPACE)) == DOT && reader->last.length < reader->grid->width &&
           reader->last.start[reader->last.length] == '\0';
}

/* A line of spaces as wide as the maze, just above or below it, is a row of floor that was kept. */
static void take_open_rows(Reader *reader)
{
    gsize width = reader->grid->width;
    for (PmLine above = reader->first;
         line_before(reader, &above) && above.length == width && pm_line_trimmed(&above) == 0;)
        reader->first = above;
    for (PmLine below = reader->last;
         pm_line_next(&below) && below.length == width && pm_line_trimmed(&below) == 0;)
        reader->last = below;
}

/* A table that writes out its floor means nothing by a blank line, nor does double spacing. */
static gboolean skips_blanks(const Reader *reader)
{
    return (reader->grid->numeric && reader->seen & DOT) ||
           (reader->grid->tabular && reader->has_floor && !(reader->seen & SPACE)) ||
           (!reader->adjacent && reader->filled_rows >= 3 &&
            (!(reader->seen & SPACE) || is_solid(reader, &reader->first)));
}

static gboolean collect_rows(Reader *reader, GError **error)
{
    PmTextGrid *grid = reader->grid;
    gboolean skip_blanks = skips_blanks(reader);
    if (!skip_blanks)
        take_open_rows(reader);
    guint height =
        skip_blanks ? reader->filled_rows : reader->last.number - reader->first.number + 1;
    /* A block may yet turn out to be up to three characters wide. */
    if (height > PM_MAX_BLOCKS_A_SIDE || grid->width > 3 * (gsize)PM_MAX_BLOCKS_A_SIDE)
        return pm_blocks_check_size(grid->width, height, error);
    for (PmLine line = reader->first; grid->rows->len < height; pm_line_next(&line)) {
        PmLine row = {line.start, pm_line_trimmed(&line), line.number};
        row.length = MIN(grid->width, row.length + strspn(row.start + row.length, " "));
        if (!skip_blanks || pm_line_trimmed(&line) > 0)
            g_array_append_val(grid->rows, row);
    }
    return TRUE;
}

static void warn_of_lost_rows(const Reader *reader, PmImport *import)
{
    Makeup top = makeup_of(reader, &reader->first);
    for (PmLine line = {reader->grid->text}; pm_line_next(&line);) {
        if (line.number == reader->first.number) {
            line = reader->last;
            continue;
        }
        gsize fabric = makeup_of(reader, &line).fabric;
        if (fabric >= 3 && 4 * fabric >= 3 * top.filled) {
            pm_import_warn(import, _("Line %u looks like a part of a maze, but was left out."),
                           line.number);
            return;
        }
    }
}

gboolean pm_grid_find_rows(PmTextGrid *grid, const char *walls, PmImport *import, GError **error)
{
    Reader reader = {grid};
    classify(&reader, walls);
    if (!find_maze(&reader, error))
        return FALSE;
    if (!reader.first.start)
        return pm_refuse_unknown_format(error);
    PmLine middle = reader.first;
    while (middle.number < (reader.first.number + reader.last.number + 1) / 2)
        middle = next_filled(&reader, middle, TRUE);
    trim(&reader, TRUE, &middle, import);
    trim(&reader, FALSE, &middle, import);
    skip_lettered_title(&reader);
    take_frame(&reader);
    measure(&reader);
    if (!is_maze(&reader))
        return pm_refuse_unknown_format(error);
    if (is_cut_short(&reader))
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u: the file is cut short in the middle of a row"),
                       reader.last.number);
    warn_of_lost_rows(&reader, import);
    return collect_rows(&reader, error);
}
