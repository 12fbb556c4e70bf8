/* The first pass over a key file: finds the marks that show it whole, and makes the short text that
 * GKeyFile is given. */
#include "formats/key-file-private.h"

#include "base/error.h"
#include "formats/file.h"
#include "formats/text.h"

#include <glib/gi18n.h>
#include <string.h>

/* GKeyFile spends some hundred bytes on every line, even an empty one. */
enum { MOST_LINES = 1000000 };
/* GKeyFile would copy a value or a comment three times, so a longer one stays where it is. */
enum { LONGEST_COPIED = 256, LONGEST_NAME = 65536 };

typedef enum { REMARK, HEADING, PAIR, NONSENSE } LineKind;

typedef struct {
    LineKind kind;
    const char *name, *name_end; /* of the group or the key */
    const char *value, *end;     /* or a comment's words; `end` is the line's */
    const char *next;
} Line;

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\f");
}

static Line read_line(const char *start)
{
    const char *first = skip_blanks(start);
    const char *next = pm_text_next_line(first);
    const char *end = next - (next > first && next[-1] == '\n');
    if (first == end || *first == '#' || *first == ';')
        return (Line){REMARK, first, first, first + (first < end), end, next};
    const char *mark = memchr(first, *first == '[' ? ']' : '=', (gsize)(end - first));
    if (!mark || mark - first > LONGEST_NAME)
        return (Line){NONSENSE, first, end, end, end, next};
    if (*first == '[')
        return (Line){HEADING, first + 1, mark, end, end, next};
    return (Line){PAIR, first, mark, skip_blanks(mark + 1), end, next};
}

static gboolean spells(const char *start, const char *end, const char *word)
{
    start = skip_blanks(start);
    return g_ascii_strncasecmp(start, word, strlen(word)) == 0 &&
           skip_blanks(start + strlen(word)) == end;
}

static gboolean is_line(Line line, LineKind kind, const char *name)
{
    return line.kind == kind && spells(line.name, line.name_end, name);
}

static gboolean has_value(Line line, const char *word, const char *digit)
{
    return spells(line.value, line.end, word) || spells(line.value, line.end, digit);
}

static gboolean is_end_mark(Line line)
{
    return is_line(line, PAIR, PM_KEY_WHOLE) && has_value(line, "true", "1");
}

/* Whether all that follows the heading is the start of what pm_key_file_begin() writes. */
static gboolean stops_before_promise(const char *text)
{
    for (const char *p = "Version=#\n" PM_KEY_PROMISE "="; *p && *text; p++, text++)
        if (*p == '#' ? !g_ascii_isdigit(*text) : *p != *text)
            return FALSE;
    return *text == '\0';
}

/* Every release ends a file with a newline, which an editor may drop. So a line without one is in
 * doubt only where a cut could have left a value that is still allowed. */
static gboolean is_unfinished(Line line)
{
    static const char *const keys_of_words[] = {"Colour", "Difficulty", "Grid", "Kind", "Lesson"};
    if (*line.end == '\n' || line.kind != PAIR || g_ascii_isspace(line.end[-1]) ||
        line.end[-1] == ';' || spells(line.value, line.end, "true") ||
        spells(line.value, line.end, "false"))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(keys_of_words); i++)
        if (is_line(line, PAIR, keys_of_words[i]))
            return FALSE;
    return TRUE;
}

PmEnding pm_key_text_ending(const char *text, const char *group)
{
    gboolean in_first = FALSE, in_last = FALSE, promised = FALSE;
    Line line = read_line("");
    for (const char *start = text; *start; start = line.next) {
        line = read_line(start);
        if (line.kind == HEADING) {
            in_first = is_line(line, HEADING, group);
            in_last = is_line(line, HEADING, PM_GROUP_END);
            promised |= in_first && stops_before_promise(line.next);
        } else if (in_last && is_end_mark(line)) {
            return PM_ENDS_WHOLE;
        } else if (in_first && is_line(line, PAIR, PM_KEY_PROMISE)) {
            promised = !has_value(line, "false", "0");
        }
    }
    return promised ? PM_ENDS_CUT : is_unfinished(line) ? PM_ENDS_MID_ITEM : PM_ENDS_WHOLE;
}

static void copy_value(GString *brief, char *source, Line line)
{
    if (line.end - line.value <= LONGEST_COPIED && *line.value != PM_STAND_IN[0]) {
        g_string_append_len(brief, line.value, line.next - line.value);
        return;
    }
    g_string_append_printf(brief, PM_STAND_IN "%td\n", line.value - source);
    source[line.end - source] = '\0';
}

char *pm_key_text_abridge(char *source, const char *group, PmEnding ending, GError **error)
{
    g_autoptr(GString) brief = g_string_new(NULL);
    gboolean in_first = FALSE, in_last = FALSE;
    guint count = 0;
    Line line;
    for (const char *start = source; *start; start = line.next) {
        if (++count > MOST_LINES) {
            pm_fail(error, PM_ERROR_TOO_LARGE, _("The file has more lines than the limit of %d"),
                    MOST_LINES);
            return NULL;
        }
        line = read_line(start);
        if (line.kind == HEADING)
            in_last = is_line(line, HEADING, PM_GROUP_END);
        /* Without the last heading, a key that is added to the file joins the group above it. */
        gboolean ends = in_last && is_end_mark(line.kind == HEADING ? read_line(line.next) : line);
        if (line.kind == HEADING && !ends)
            in_first = is_line(line, HEADING, group);
        if (line.kind == NONSENSE) {
            /* It is enough for the message. What a cut left of a line is no fault of its own. */
            if (ending != PM_ENDS_CUT || *line.end)
                g_string_append_len(brief, line.name, MIN(line.end - line.name, LONGEST_COPIED));
            break;
        }
        if (ends || (in_first && is_line(line, PAIR, PM_KEY_PROMISE)))
            g_string_append(brief, PM_MARK_STAND_IN);
        else if (in_first && line.kind == HEADING) /* one group, however often and however spelt */
            g_string_append_len(g_string_append(g_string_append_c(brief, '['), group),
                                line.name_end, line.next - line.name_end);
        else if (line.kind == PAIR || (line.kind == REMARK && *line.name == '#'))
            copy_value(g_string_append_len(brief, start, line.value - start), source, line);
        else if (line.kind == REMARK && *line.name == ';') /* a comment in other INI files */
            copy_value(g_string_append_c(brief, '#'), source, line);
        else
            g_string_append_len(brief, start, line.next - start);
    }
    return g_string_free(g_steal_pointer(&brief), FALSE);
}

const char *pm_key_file_resolve(const PmKeyFile *keys, const char *value)
{
    return *value == PM_STAND_IN[0] ? keys->source + g_ascii_strtoull(value + 1, NULL, 10) : value;
}

char *pm_key_text_expand(const PmKeyFile *keys, const char *brief)
{
    GString *text = g_string_new(NULL);
    Line line;
    for (const char *start = brief; *start; start = line.next) {
        line = read_line(start);
        gboolean stands_in = *line.value == PM_STAND_IN[0];
        g_string_append_len(text, start, (stands_in ? line.value : line.next) - start);
        if (stands_in)
            g_string_append_c(g_string_append(text, pm_key_file_resolve(keys, line.value)), '\n');
    }
    return g_string_free(text, FALSE);
}

const char *pm_key_file_mid_item_warning(void)
{
    return _("The file stops in the middle of a line. It may have been cut short, so a part may "
             "be missing.");
}

static gboolean ends_with_newline(GFile *file)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
    char last = '\0';
    return stream && g_seekable_seek(G_SEEKABLE(stream), -1, G_SEEK_END, NULL, NULL) &&
           g_input_stream_read(G_INPUT_STREAM(stream), &last, 1, NULL, NULL) == 1 && last == '\n';
}

char *pm_key_file_doubt(GFile *file, const char *group)
{
    /* A pipe can't be read a second time. */
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR ||
        ends_with_newline(file))
        return NULL;
    GBytes *bytes = pm_file_read(file, NULL, NULL);
    g_autofree char *text = bytes ? pm_text_decode(bytes, NULL, NULL) : NULL;
    if (!text || pm_key_text_ending(text, group) != PM_ENDS_MID_ITEM)
        return NULL;
    g_autoptr(GError) doubt = NULL;
    pm_file_refuse(file, &doubt, "%s", pm_key_file_mid_item_warning());
    return g_strdup(doubt->message);
}
