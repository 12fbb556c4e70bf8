/* The list of walls that the classic canvas maze keeps in its page. */
#include "base/number.h"
#include "formats/import/readers.h"
#include "formats/maze-file.h"
#include "formats/rows/rows.h"

#include <glib/gi18n.h>

static gboolean is_wall_list(char *list)
{
    const char *text = list;
    double number;
    text += strspn(text, " \t\n\"");
    for (int i = 0; i < 2; i++)
        if (!pm_number_scan(&text, &number) || *text++ != '+')
            return FALSE;
    return TRUE;
}

/* The list holds only walls: the rest is what the classic canvas maze has built in. */
static PmMaze *parse(char *text, GError **error)
{
    g_autoptr(PmMaze) maze = pm_maze_new(900, 350);
    maze->token_radius = 20;
    maze->wall_width = 5;
    maze->start = pm_vec(100, 100);
    /* A list that was wrapped has its line ends between walls. */
    for (PmLine line = {g_strdelimit(text, "\"", ' ')}; pm_line_next(&line);) {
        char end = line.start[line.length];
        line.start[line.length] = '\0';
        if (!pm_walls_parse(line.start, maze->walls, error)) {
            /* Translators: a line's number. What is wrong follows. */
            g_prefix_error(error, _("Line %u: "), line.number);
            return NULL;
        }
        line.start[line.length] = end;
    }
    return g_steal_pointer(&maze);
}

static gboolean read_wall_list(PmImport *import, PmReading *reading, PmProgress *progress,
                               GError **error)
{
    import->maze = parse(reading->text, error);
    import->has_start = TRUE;
    return import->maze != NULL;
}

const PmFormat pm_format_wall_list = {
    .sniff_text = is_wall_list,
    .source = PM_FROM_WALL_LIST,
    .read = read_wall_list,
};
