#include "session/edit/clipboard.h"

#include "base/error.h"
#include "formats/maze-file.h"
#include "session/edit/pieces.h"
#include "session/edit/snap.h"

struct PmClip {
    PmMaze *maze;
};

char *pm_clipboard_print(const PmBench *bench)
{
    const GArray *numbers = bench->selection.numbers[PM_PIECE_WALL];
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < numbers->len; i++)
        pm_walls_append(text,
                        &pm_maze_walls(pm_bench_maze(bench))[g_array_index(numbers, guint, i)], 1);
    return g_string_free(text, FALSE);
}

PmClip *pm_clipboard_parse(const char *text, GError **error)
{
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    g_autoptr(PmMaze) maze = pm_maze_new(1, 1);
    g_autoptr(GError) failure = NULL;
    if (pm_walls_parse(stripped, maze->walls, &failure) && maze->walls->len > 0)
        return g_memdup2(&(PmClip){g_steal_pointer(&maze)}, sizeof(PmClip));
    if (g_error_matches(failure, PM_ERROR, PM_ERROR_TOO_LARGE))
        g_propagate_error(error, g_steal_pointer(&failure));
    return NULL;
}

void pm_clip_free(PmClip *clip)
{
    pm_maze_free(clip->maze);
    g_free(clip);
}

void pm_clipboard_paste(PmBench *bench, const PmClip *clip)
{
    const PmMaze *maze = pm_bench_maze(bench);
    guint first = maze->walls->len;
    pm_history_add_walls(pm_bench_history(bench), pm_maze_walls(clip->maze),
                         clip->maze->walls->len);
    pm_selection_add_range(&bench->selection, PM_PIECE_WALL, first, maze->walls->len);
    if (pm_selection_count(&bench->selection) == 0)
        return;

    /* To the pointer, so that the copy doesn't hide under its original. */
    PmBox box = pm_pieces_box(bench);
    PmVec corner = pm_advance(bench->pointer, pm_sub(box.max, box.min), -0.5);
    pm_pieces_move(bench, pm_sub(pm_snap_round(bench, corner), box.min));
}
