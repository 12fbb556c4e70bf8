/* The program's own files: mazes, scenes, libraries and packs. */
#include "formats/import/readers.h"
#include "formats/maze-file.h"
#include "formats/rows/rows.h"
#include "formats/scene-file.h"
#include "formats/text.h"

#include <glib/gi18n.h>

/* A key file starts with a group, after any comments; without a key after it, another group than
 * ours is a title. A row of walls passes for a comment, so the search gives up after a while. */
static gboolean is_key_file(char *text)
{
    enum { MOST_COMMENT_LINES = 200 };
    gboolean in_group = FALSE;
    for (PmLine line = {text}; line.number < MOST_COMMENT_LINES && pm_line_next(&line);) {
        const char *first = line.start + strspn(line.start, " \t");
        if (strchr("#;\n", *first))
            continue;
        if (*first != '[')
            return in_group && first[strcspn(first, "=\n")] == '=';
        const char *group = first + 1 + strspn(first + 1, " ");
        if (g_ascii_strncasecmp(group, "Maze]", strlen("Maze]")) == 0)
            return TRUE;
        in_group = g_ascii_isalpha(*group);
    }
    return FALSE;
}

static gboolean read_maze(PmImport *import, PmReading *reading, PmProgress *progress,
                          GError **error)
{
    const char *warning;
    import->maze =
        pm_maze_file_parse_text(g_steal_pointer(&reading->text), &warning, progress, error);
    if (warning)
        pm_import_warn(import, "%s", warning);
    import->has_start = TRUE;
    return import->maze != NULL;
}

static GBytes *write_maze(PmImport *import, PmPaperStyle style, PmProgress *progress,
                          GError **error)
{
    g_autoptr(GBytes) bytes =
        pm_maze_file_check(import->maze, error) ? pm_maze_file_print(import->maze) : NULL;
    return bytes && pm_text_check_size(g_bytes_get_size(bytes), error) ? g_steal_pointer(&bytes)
                                                                       : NULL;
}

const PmFormat pm_format_maze = {
    .label = N_("Mazes"),
    .suffixes = "maze",
    .sniff_text = is_key_file,
    .source = PM_FROM_MAZE_FILE,
    .read = read_maze,
    .write = write_maze,
};

const PmFormat pm_format_scene = {
    .label = N_("Scenes"),
    .suffixes = "scene",
    .content = PM_HOLDS_SCENE,
    .sniff_bytes = pm_scene_file_sniff,
};

const PmFormat pm_format_deck = {
    .label = N_("Decks of scenes"),
    .suffixes = "deck",
    .content = PM_HOLDS_DECK,
};

const PmFormat pm_format_library = {
    .label = N_("Maze libraries"),
    .suffixes = "mazes",
    .content = PM_HOLDS_LIBRARY,
};

const PmFormat pm_format_pack = {
    .label = N_("Packs of mazes"),
    .suffixes = "mazepack",
    .content = PM_HOLDS_PACK,
};

const PmFormat pm_format_result = {
    .label = N_("Results of a race"),
    .suffixes = "mazeresult",
    .content = PM_HOLDS_RESULT,
};

/* Only a race's table is written in it, so it has no row in the table of formats. */
const PmFormat pm_format_csv = {.label = N_("Spreadsheet tables"), .suffixes = "csv"};
