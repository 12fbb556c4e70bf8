#include "session/edit/clipboard.h"

#include "base/error.h"
#include "formats/maze-file.h"
#include "session/edit/pieces.h"
#include "session/edit/snap.h"

/* First lines, which tell a selection from a whole maze. To a maze's reader they are comments. */
#define HEADING "# Pentamaze selection"
#define HEADING_WITH_START HEADING " with the start"

struct PmClip {
    PmMaze *maze;
    gboolean has_start;
};

/* A sprite that the other maze already has by that name stays as it is there. */
static void bring_sprites(const PmMaze *from, PmMaze *to, const PmThing *thing)
{
    const char *ids[] = {thing->sprite, thing->weapon};
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
        PmSprite *sprite = pm_maze_find_sprite(from, ids[i]);
        if (sprite && !pm_maze_find_sprite(to, ids[i]))
            pm_maze_put_sprite(to, sprite);
    }
}

static PmMaze *copy_selected(const PmBench *bench)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmMaze *copy = pm_maze_new(maze->width, maze->height);
    copy->token_radius = maze->token_radius;
    copy->wall_width = maze->wall_width;
    copy->start = maze->start;
    for (guint i = 0, count = pm_selection_count(&bench->selection); i < count; i++) {
        PmPiece piece = pm_selection_get(&bench->selection, i);
        PmSegment ends = pm_piece_footprint(maze, piece).ends;
        if (piece.type == PM_PIECE_WALL)
            pm_maze_add_stroke_wall(copy, ends, pm_maze_stroke_of(maze, piece.number));
        else if (piece.type == PM_PIECE_DECAL)
            pm_decals_add(copy->decals, &g_array_index(maze->decals, PmDecal, piece.number));
        else if (piece.type == PM_PIECE_GOAL)
            g_array_append_val(copy->goals, ends.a);
        else if (piece.type == PM_PIECE_THING)
            bring_sprites(maze, copy,
                          pm_maze_copy_thing_in(copy, pm_maze_thing(maze, piece.number)));
    }
    return copy;
}

char *pm_clipboard_print(const PmBench *bench)
{
    g_autoptr(PmMaze) copy = copy_selected(bench);
    GString *text = g_string_new(NULL);
    if (copy->strokes->len == 0 && copy->walls->len == pm_selection_count(&bench->selection)) {
        pm_walls_append(text, pm_maze_walls(copy), copy->walls->len);
    } else {
        gboolean has_start = bench->selection.numbers[PM_PIECE_START]->len > 0;
        g_autoptr(GBytes) file = pm_maze_file_print(copy);
        g_string_append(text, has_start ? HEADING_WITH_START "\n" : HEADING "\n");
        g_string_append_len(text, g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file));
    }
    return g_string_free(text, FALSE);
}

static PmMaze *parse_walls(const char *text, GError **error)
{
    g_autoptr(PmMaze) maze = pm_maze_new(1, 1);
    g_autoptr(GError) failure = NULL;
    if (pm_walls_parse(text, maze->walls, &failure) && maze->walls->len > 0)
        return g_steal_pointer(&maze);
    if (g_error_matches(failure, PM_ERROR, PM_ERROR_TOO_LARGE))
        g_propagate_error(error, g_steal_pointer(&failure));
    return NULL;
}

PmClip *pm_clipboard_parse(const char *text, GError **error)
{
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    PmClip clip = {.has_start = g_str_has_prefix(stripped, HEADING_WITH_START)};
    if (g_str_has_prefix(stripped, HEADING)) {
        g_autoptr(GBytes) bytes = g_bytes_new(stripped, strlen(stripped));
        clip.maze = pm_maze_file_parse(bytes, NULL, error);
    } else {
        clip.maze = parse_walls(stripped, error);
    }
    return clip.maze ? g_memdup2(&clip, sizeof clip) : NULL;
}

void pm_clip_free(PmClip *clip)
{
    pm_maze_free(clip->maze);
    g_free(clip);
}

/* Run by run, each stroke under a number that the maze doesn't have yet. */
static void add_walls(PmBench *bench, const PmMaze *from)
{
    guint unused = pm_maze_new_stroke(pm_bench_maze(bench));
    for (guint first = 0, count; first < from->walls->len; first += count) {
        guint stroke = pm_maze_stroke_of(from, first);
        count = pm_maze_stroke_run(from, first);
        pm_history_add_stroke(pm_bench_history(bench), pm_maze_walls(from) + first, count,
                              stroke == PM_NO_STROKE ? PM_NO_STROKE : unused + stroke - 1);
    }
}

static void add_details(PmBench *bench, const PmClip *clip)
{
    const PmMaze *from = clip->maze;
    PmMaze *maze = pm_bench_edit(bench);
    PmSelection *selection = &bench->selection;
    /* The clip's actors come last, so no thing that is added renumbers one added before it. */
    for (guint i = 0; i < from->things->len; i++) {
        const PmThing *added = pm_maze_copy_thing_in(maze, pm_maze_thing(from, i));
        bring_sprites(from, maze, added);
        pm_selection_add(selection, (PmPiece){PM_PIECE_THING, pm_maze_thing_number(maze, added)});
    }
    pm_selection_add_range(selection, PM_PIECE_GOAL, maze->goals->len,
                           maze->goals->len + from->goals->len);
    g_array_append_vals(maze->goals, from->goals->data, from->goals->len);
    pm_selection_add_range(selection, PM_PIECE_DECAL, maze->decals->len,
                           maze->decals->len + from->decals->len);
    pm_decals_add_all(maze->decals, from->decals);
    if (clip->has_start) {
        maze->start = from->start;
        pm_selection_add(selection, (PmPiece){PM_PIECE_START});
    }
}

void pm_clipboard_paste(PmBench *bench, const PmClip *clip)
{
    const PmMaze *maze = pm_bench_maze(bench);
    guint first = maze->walls->len;
    add_walls(bench, clip->maze);
    pm_selection_add_range(&bench->selection, PM_PIECE_WALL, first, maze->walls->len);
    add_details(bench, clip);
    if (pm_selection_count(&bench->selection) == 0)
        return;

    /* To the pointer, so that the copy doesn't hide under its original. */
    PmBox box = pm_pieces_box(bench);
    PmVec corner = pm_advance(bench->pointer, pm_sub(box.max, box.min), -0.5);
    PmVec offset = pm_sub(pm_snap_round(bench, corner), box.min);
    pm_pieces_move(bench, bench->grid > 0 ? pm_snap_offset(bench, offset) : offset);
}
