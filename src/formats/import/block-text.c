/* Mazes with one character a block, and maybe a title or blank lines around them. */
#include "base/error.h"
#include "formats/import/readers.h"

#include <glib/gi18n.h>

enum { FLOOR = 1, DOT = 2, MARK = 4, WALL = 8, FOREIGN = 16 };

typedef struct {
    guint8 classes[256];
    PmLine first, last; /* of the maze */
    gsize width;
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
    guint seen = 0;
    for (PmLine line = {text}; pm_line_next(&line);) {
        guint classes = classes_in(reader, &line);
        if (is_damaged_row(reader, &line, classes))
            return refuse(reader, &line, error);
        if (!is_row(reader, &line, classes)) {
            if (classes & FOREIGN && reader->first.start && !stray.start)
                stray = line;
            continue;
        }
        if (stray.start && reader->last.number > reader->first.number)
            return refuse(reader, &stray, error);
        if (stray.start || !reader->first.start) { /* one line before a title was its ornament */
            reader->first = line;
            reader->width = 0;
            stray.start = NULL;
        }
        reader->last = line;
        reader->width = MAX(reader->width,
                            line.length - (classes & WALL && line.start[line.length - 1] == '\t'));
        seen |= classes;
    }
    if (!(seen & (WALL | MARK)) ||
        (reader->first.number == reader->last.number && !(seen & MARK)) || reader->width < 2)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("This is not a maze in any format that Pentamaze knows"));
    return TRUE;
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
    take_open_rows(&reader, text);

    g_autoptr(PmBlocks) blocks =
        pm_blocks_new(reader.width, reader.last.number - reader.first.number + 1, error);
    if (!blocks)
        return NULL;
    PmLine line = reader.first;
    for (guint y = 0; y < blocks->height; y++, pm_line_next(&line))
        if (!read_row(&reader, &line, blocks, y, error))
            return NULL;
    PmBlocks *inner = pm_blocks_without_margin(blocks);
    return inner ? inner : g_steal_pointer(&blocks);
}
