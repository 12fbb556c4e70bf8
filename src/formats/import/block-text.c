/* Mazes with one character a block, and maybe a title or blank lines around them. */
#include "base/error.h"
#include "formats/import/readers.h"

#include <glib/gi18n.h>

enum { FLOOR = 1, DOT = 2, MARK = 4, WALL = 8, FOREIGN = 16 };

typedef struct {
    guint8 classes[256];
    PmLine first, last; /* of the maze */
    gsize width;
    guint seen;        /* the classes in the maze */
    guint filled_rows; /* the maze's lines that aren't blank */
    guint other_lines; /* titles and notes */
} Reader;

static void classify(Reader *reader, const char *characters, guint8 class)
{
    for (; *characters; characters++)
        reader->classes[(guchar)*characters] = class;
}

static guint classes_in(const Reader *reader, const PmLine *line)
{
    guint found = 0;
    gsize length = pm_line_trimmed(line);
    for (gsize i = 0; i < length; i++)
        found |= reader->classes[(guchar)line->start[i]];
    return found;
}

/* Marks stand alone or in a small group; letters in a row without any wall are a word. */
static gboolean is_row(const Reader *reader, const PmLine *line, guint classes)
{
    if (classes & FOREIGN || !(classes & (WALL | DOT | MARK)))
        return FALSE;
    for (gsize i = 2; classes & MARK && !(classes & WALL) && i < line->length; i++)
        if (reader->classes[(guchar)line->start[i]] & reader->classes[(guchar)line->start[i - 1]] &
            reader->classes[(guchar)line->start[i - 2]] & MARK)
            return FALSE;
    return TRUE;
}

static gboolean refuse(const Reader *reader, const PmLine *line, GError **error)
{
    gsize column = 0;
    while (reader->classes[(guchar)line->start[column]] != FOREIGN)
        column++;
    if (line->start[column] == PM_UNKNOWN_CELL)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Line %u, column %lu: the cell should hold 1, 0 or a mark such as S"),
                       line->number, (gulong)column + 1);
    g_autofree char *found = g_utf8_substring(line->start + column, 0, 1);
    return pm_fail(error, PM_ERROR_INVALID,
                   _("Line %u, column %lu: “%s” is not a wall, floor, start or goal"), line->number,
                   (gulong)column + 1, found);
}

/* A row with a slip in it, as against a title: nearly all of it belongs in a maze. */
static gboolean is_damaged_row(const Reader *reader, const PmLine *line, guint classes)
{
    gsize foreign = 0;
    gsize walls = 0;
    for (gsize i = 0; classes & FOREIGN && i < line->length; i++) {
        foreign += reader->classes[(guchar)line->start[i]] == FOREIGN;
        walls += reader->classes[(guchar)line->start[i]] == WALL;
    }
    return foreign == 1 && walls >= 2 && 3 * walls >= line->length;
}

static gboolean find_maze(Reader *reader, char *text, GError **error)
{
    PmLine stray = {0}; /* the first other line after the maze began */
    for (PmLine line = {text}; pm_line_next(&line);) {
        guint classes = classes_in(reader, &line);
        if (is_damaged_row(reader, &line, classes))
            return refuse(reader, &line, error);
        if (!is_row(reader, &line, classes)) {
            if (classes & FOREIGN && reader->first.start && !stray.start)
                stray = line;
            reader->other_lines += (classes & FOREIGN) != 0;
            continue;
        }
        if (stray.start && reader->last.number > reader->first.number)
            return refuse(reader, &stray, error);
        if (stray.start || !reader->first.start) { /* one line before a title was its ornament */
            reader->first = line;
            reader->seen = 0;
            stray.start = NULL;
        }
        reader->last = line;

        reader->seen |= classes;
    }
    return TRUE;
}

/* Spaces at the ends of rows are floor if they pad nearly all rows to one length; else they are
 * stray. */
static void measure(Reader *reader)
{
    gsize longest = 0;
    guint padded = 0;
    for (PmLine line = reader->first; line.start && line.number <= reader->last.number;) {
        gsize trimmed = pm_line_trimmed(&line);
        gsize length = trimmed + strspn(line.start + trimmed, " ");
        reader->width = MAX(reader->width, trimmed);
        reader->filled_rows += trimmed > 0;
        padded = length > longest ? 1 : padded + (length == longest);
        longest = MAX(longest, length);
        if (!pm_line_next(&line))
            break;
    }
    if (4 * padded > 3 * reader->filled_rows)
        reader->width = longest;
}

/* Without marks it takes more to tell a maze from the ornaments in another text. */
static gboolean is_maze(const Reader *reader)
{

    if (reader->width < 2)
        return FALSE;
    if (reader->seen & MARK)
        return (reader->seen & (WALL | DOT)) != 0;
    return reader->seen & WALL && reader->filled_rows > MAX(1, reader->other_lines);
}

/* Where floor is written out, no space can have been stripped from the last row. */
static gboolean is_cut_short(const Reader *reader)
{
    return (reader->seen & (DOT | FLOOR)) == DOT && reader->last.length < reader->width &&
           reader->last.start[reader->last.length] == '\0';
}

/* A first line of nothing but marks, such as “A”, is a title if the rest doesn't need it. */
static void skip_lettered_title(Reader *reader)
{
    PmLine line = reader->first;
    if (!line.start || classes_in(reader, &line) & (WALL | DOT) ||
        line.number == reader->last.number)
        return;
    while (pm_line_next(&line) && pm_line_trimmed(&line) == 0)
        continue;
    gsize length = (gsize)(reader->last.start + reader->last.length + 1 - line.start);
    gboolean marked =
        strcspn(line.start, "SsAa") < length && strcspn(line.start, "EeFfGgBb") < length;
    if (marked || (reader->seen & DOT && reader->classes['0'] == DOT))
        reader->first = line;
}

/* A line of spaces as wide as the maze, just above or below it, is a row of floor that was kept. */
static void take_open_rows(Reader *reader, const char *text)
{
    gsize width = reader->width;
    while ((gsize)(reader->first.start - text) > width) {
        char *above = reader->first.start - width - 1;
        if ((above > text && above[-1] != '\n') || strspn(above, " ") != width)
            break;
        reader->first = (PmLine){above, width, reader->first.number - 1};
    }
    for (PmLine below = reader->last;
         pm_line_next(&below) && below.length == width && pm_line_trimmed(&below) == 0;)
        reader->last = below;
}

static gboolean read_row(const Reader *reader, const PmLine *line, PmBlocks *blocks, guint y,
                         GError **error)
{
    guint64 *words = pm_blocks_row(blocks, y);
    const guchar *text = (const guchar *)line->start;
    gsize length = MIN(line->length, blocks->width);
    guint found = 0;
    for (gsize first = 0; first < blocks->width; first += 64) {
        guint64 walls = 0;
        for (gsize x = MIN(length, first + 64); x-- > first;) {
            guint class = reader->classes[text[x]];
            walls = walls << 1 | (class / WALL & 1);
            found |= class;
        }
        words[first / 64] =
            ~walls & (blocks->width - first < 64 ? ((guint64)1 << (blocks->width - first)) - 1
                                                 : G_MAXUINT64);
    }
    for (guint x = 0; found & MARK && x < length; x++)
        if (!pm_blocks_add_mark(blocks, (char)text[x], (PmBlock){x, y}, line->number, error))
            return FALSE;
    return TRUE;
}

PmBlocks *pm_block_text_read(char *text, GError **error)
{
    gboolean numeric = pm_block_text_normalise(text);
    Reader reader = {0};
    memset(reader.classes, FOREIGN, sizeof reader.classes);
    classify(&reader, " ", FLOOR);
    classify(&reader, numeric ? "0" : ".", DOT);
    classify(&reader, numeric ? "1" : "#*Xx", WALL);
    classify(&reader, "SsAaEeFfGgBb", MARK);
    if (!find_maze(&reader, text, error))
        return NULL;
    skip_lettered_title(&reader);
    measure(&reader);
    if (!is_maze(&reader)) {
        pm_fail(error, PM_ERROR_INVALID,
                _("This is not a maze in any format that Pentamaze knows"));
        return NULL;
    }
    if (is_cut_short(&reader)) {
        pm_fail(error, PM_ERROR_INVALID, _("Line %u: the file is cut short in the middle of a row"),
                reader.last.number);
        return NULL;
    }
    /* A table that writes its floor as 0 means nothing by a blank line. */
    gboolean skip_blanks = numeric && reader.seen & DOT;
    if (!skip_blanks)
        take_open_rows(&reader, text);
    guint height = skip_blanks ? reader.filled_rows : reader.last.number - reader.first.number + 1;

    g_autoptr(PmBlocks) blocks = pm_blocks_new(reader.width, height, error);
    if (!blocks)
        return NULL;
    PmLine line = reader.first;
    for (guint y = 0; y < height; pm_line_next(&line)) {
        if (skip_blanks && pm_line_trimmed(&line) == 0)
            continue;
        if (!read_row(&reader, &line, blocks, y++, error))
            return NULL;
    }
    PmBlocks *inner = pm_blocks_without_margin(blocks);
    return inner ? inner : g_steal_pointer(&blocks);
}
