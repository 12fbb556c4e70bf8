#include "session/edit/pieces.h"

#include "geometry/distance.h"
#include "render/decals.h"
#include "render/painter.h"
#include "session/edit/decal-dragging.h"
#include "session/edit/snap.h"

enum { MOST_PAINTED = 3000 };

static PmFootprint thing_footprint(const PmMaze *maze, const PmThing *thing)
{
    PmSegment ends = {thing->position, pm_thing_has_end(thing) ? thing->end : thing->position};
    if (thing->kind->form == PM_FORM_LINE)
        return (PmFootprint){ends, maze->wall_width / 2, TRUE};
    gboolean sized = pm_kind_uses(thing->kind, &pm_radius_field);
    return (PmFootprint){ends, sized ? thing->radius : maze->token_radius};
}

PmFootprint pm_piece_footprint(const PmMaze *maze, PmPiece piece)
{
    if (piece.type == PM_PIECE_WALL)
        return (PmFootprint){pm_maze_walls(maze)[piece.number], maze->wall_width / 2, TRUE};
    if (piece.type == PM_PIECE_THING)
        return thing_footprint(maze, pm_maze_thing(maze, piece.number));
    if (piece.type == PM_PIECE_DECAL) {
        const PmDecal *decal = &g_array_index(maze->decals, PmDecal, piece.number);
        return (PmFootprint){{decal->centre, decal->centre}, decal->size / 2};
    }
    PmVec place = piece.type == PM_PIECE_GOAL ? pm_maze_goal(maze, piece.number) : maze->start;
    return (PmFootprint){{place, place}, maze->token_radius};
}

static PmFootprint selected(const PmBench *bench, guint position)
{
    return pm_piece_footprint(pm_bench_maze(bench), pm_selection_get(&bench->selection, position));
}

static double distance_to(PmVec place, PmSegment line)
{
    return sqrt(pm_nearest_on_segment(place, line).distance_sq);
}

/* Infinite when the track misses it. */
static double gap_to_thing(const PmMaze *maze, const PmThing *thing, PmSegment track, double reach)
{
    PmFootprint print = thing_footprint(maze, thing);
    if (print.is_line) {
        double gap = pm_segment_gap(print.ends, track).distance;
        return gap <= reach + print.radius ? gap : INFINITY;
    }
    if (thing->kind->depth == PM_DEPTH_GROUND)
        print.radius = fmin(print.radius, maze->token_radius);
    double to_body = distance_to(print.ends.a, track);
    double to_end = distance_to(print.ends.b, track);
    /* The end of a course is only a mark. */
    double end_reach = thing->kind->form == PM_FORM_COURSE ? reach : fmax(reach, print.radius);
    return fmin(to_body <= fmax(reach, print.radius) ? to_body : INFINITY,
                to_end <= end_reach ? to_end : INFINITY);
}

int pm_pieces_find_thing(const PmMaze *maze, PmSegment track, double reach, gboolean lines_too)
{
    double nearest = INFINITY;
    int found = PM_NOBODY;
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        double gap = gap_to_thing(maze, thing, track, reach);
        if (gap < nearest && (lines_too || thing->kind->form != PM_FORM_LINE)) {
            nearest = gap;
            found = (int)i;
        }
    }
    return found;
}

static gboolean find_wall(const PmMaze *maze, PmVec place, double reach, PmPiece *piece)
{
    double nearest = reach;
    g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_box_around(place, reach));
    for (guint i = 0; i < near->len; i++) {
        guint number = g_array_index(near, guint, i);
        double distance = distance_to(place, pm_maze_walls(maze)[number]);
        if (distance <= nearest) {
            nearest = distance;
            *piece = (PmPiece){PM_PIECE_WALL, number};
        }
    }
    return nearest < reach;
}

static guint count_of(const PmMaze *maze, PmPieceType type)
{
    const guint counts[] = {[PM_PIECE_WALL] = maze->walls->len,
                            [PM_PIECE_THING] = maze->things->len,
                            [PM_PIECE_GOAL] = maze->goals->len,
                            [PM_PIECE_DECAL] = maze->decals->len,
                            [PM_PIECE_START] = 1};
    return counts[type];
}

static gboolean find_disc(const PmMaze *maze, PmPieceType type, PmVec place, PmPiece *piece)
{
    for (guint number = count_of(maze, type); number-- > 0;) {
        *piece = (PmPiece){type, number};
        PmFootprint print = pm_piece_footprint(maze, *piece);
        if (!print.is_line && pm_distance(place, print.ends.a) <= print.radius)
            return TRUE;
    }
    return FALSE;
}

static gboolean find_decal(const PmMaze *maze, PmVec place, PmPiece *piece)
{
    int number = pm_decal_at(maze, place);
    *piece = (PmPiece){PM_PIECE_DECAL, (guint)number};
    return number >= 0;
}

/* The picture to trace lies still, but for its own tool. */
static void add_unless_traced(PmBench *bench, PmPiece piece)
{
    if (piece.type != PM_PIECE_DECAL ||
        g_array_index(pm_bench_maze(bench)->decals, PmDecal, piece.number).type != PM_DECAL_TRACING)
        pm_selection_add(&bench->selection, piece);
}

gboolean pm_pieces_find(const PmBench *bench, PmPiece *piece)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmVec place = bench->pointer;
    double reach = PM_GRIP_PIXELS * bench->pixel;
    int thing = pm_pieces_find_thing(maze, (PmSegment){place, place}, reach, TRUE);
    *piece = (PmPiece){PM_PIECE_THING, (guint)thing};
    return thing != PM_NOBODY || find_disc(maze, PM_PIECE_START, place, piece) ||
           find_disc(maze, PM_PIECE_GOAL, place, piece) ||
           find_wall(maze, place, reach + maze->wall_width / 2, piece) ||
           find_disc(maze, PM_PIECE_THING, place, piece) || find_decal(maze, place, piece);
}

void pm_pieces_complete_strokes(PmBench *bench)
{
    const PmMaze *maze = pm_bench_maze(bench);
    GArray *numbers = bench->selection.numbers[PM_PIECE_WALL];
    g_autoptr(GHashTable) strokes = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < numbers->len; i++) {
        guint stroke = pm_maze_stroke_of(maze, g_array_index(numbers, guint, i));
        if (stroke != PM_NO_STROKE)
            g_hash_table_add(strokes, GUINT_TO_POINTER(stroke));
    }
    for (guint wall = 0; wall < maze->walls->len && g_hash_table_size(strokes) > 0; wall++)
        if (g_hash_table_contains(strokes, GUINT_TO_POINTER(pm_maze_stroke_of(maze, wall))))
            pm_selection_add(&bench->selection, (PmPiece){PM_PIECE_WALL, wall});
}

void pm_pieces_toggle(PmBench *bench, PmPiece piece)
{
    const PmMaze *maze = pm_bench_maze(bench);
    guint stroke =
        piece.type == PM_PIECE_WALL ? pm_maze_stroke_of(maze, piece.number) : PM_NO_STROKE;
    if (stroke == PM_NO_STROKE)
        pm_selection_toggle(&bench->selection, piece);
    for (guint wall = 0; wall < maze->walls->len && stroke != PM_NO_STROKE; wall++)
        if (pm_maze_stroke_of(maze, wall) == stroke)
            pm_selection_toggle(&bench->selection, (PmPiece){PM_PIECE_WALL, wall});
}

void pm_pieces_select_in(PmBench *bench, PmBox box)
{
    const PmMaze *maze = pm_bench_maze(bench);
    g_autoptr(GArray) walls = pm_maze_walls_in(maze, box);
    for (guint i = 0; i < walls->len; i++)
        pm_selection_add(&bench->selection,
                         (PmPiece){PM_PIECE_WALL, g_array_index(walls, guint, i)});
    pm_pieces_complete_strokes(bench);
    for (PmPieceType type = PM_PIECE_THING; type <= PM_PIECE_START; type++) {
        for (guint number = 0; number < count_of(maze, type); number++) {
            PmFootprint print = pm_piece_footprint(maze, (PmPiece){type, number});
            if (print.is_line
                    ? pm_segment_clip(&print.ends, box)
                    : pm_box_contains(box, print.ends.a) || pm_box_contains(box, print.ends.b))
                add_unless_traced(bench, (PmPiece){type, number});
        }
    }
}

void pm_pieces_select_all(PmBench *bench)
{
    for (PmPieceType type = PM_PIECE_WALL; type <= PM_PIECE_START; type++)
        if (type != PM_PIECE_DECAL)
            pm_selection_add_range(&bench->selection, type, 0,
                                   count_of(pm_bench_maze(bench), type));
    for (guint i = 0; i < pm_bench_maze(bench)->decals->len; i++)
        add_unless_traced(bench, (PmPiece){PM_PIECE_DECAL, i});
}

PmBox pm_pieces_box(const PmBench *bench)
{
    PmBox box = PM_BOX_EMPTY;
    for (guint i = 0, count = pm_selection_count(&bench->selection); i < count; i++)
        box = pm_box_union(box, pm_segment_box(selected(bench, i).ends));
    return box;
}

void pm_pieces_set_ends(PmBench *bench, PmPiece piece, PmSegment ends)
{
    if (piece.type == PM_PIECE_WALL) {
        pm_history_set_wall(pm_bench_history(bench), piece.number, ends);
    } else if (piece.type == PM_PIECE_GOAL) {
        g_array_index(pm_bench_edit(bench)->goals, PmVec, piece.number) = ends.a;
    } else if (piece.type == PM_PIECE_DECAL) {
        g_array_index(pm_bench_edit(bench)->decals, PmDecal, piece.number).centre = ends.a;
    } else if (piece.type == PM_PIECE_START) {
        pm_bench_edit(bench)->start = ends.a;
    } else {
        PmThing *thing = pm_maze_thing(pm_bench_edit(bench), piece.number);
        /* An end that it has no use for just now is kept, unless it never had one. */
        if (pm_thing_has_end(thing) || pm_vec_equal(thing->end, thing->position))
            thing->end = ends.b;
        thing->position = ends.a;
    }
}

void pm_pieces_move(PmBench *bench, PmVec offset)
{
    PmBox box = pm_pieces_box(bench);
    PmBox room = {pm_scale(box.min, -1), pm_sub(pm_maze_bounds(pm_bench_maze(bench)).max, box.max)};
    offset = pm_box_clamp(pm_box_union(room, pm_box_around(pm_vec(0, 0), 0)), offset);
    for (guint i = 0, count = pm_selection_count(&bench->selection); i < count; i++) {
        PmSegment ends = selected(bench, i).ends;
        pm_pieces_set_ends(bench, pm_selection_get(&bench->selection, i),
                           (PmSegment){pm_add(ends.a, offset), pm_add(ends.b, offset)});
    }
}

void pm_pieces_remove(PmBench *bench)
{
    GArray *const *numbers = bench->selection.numbers;
    pm_history_remove_walls(pm_bench_history(bench), numbers[PM_PIECE_WALL]);
    for (guint i = numbers[PM_PIECE_THING]->len; i-- > 0;)
        g_array_remove_index(pm_bench_edit(bench)->things,
                             g_array_index(numbers[PM_PIECE_THING], guint, i));
    for (guint i = numbers[PM_PIECE_DECAL]->len; i-- > 0;)
        g_array_remove_index(pm_bench_edit(bench)->decals,
                             g_array_index(numbers[PM_PIECE_DECAL], guint, i));
    for (guint i = numbers[PM_PIECE_GOAL]->len; i-- > 0;)
        g_array_remove_index(pm_bench_edit(bench)->goals,
                             g_array_index(numbers[PM_PIECE_GOAL], guint, i));
    pm_selection_clear(&bench->selection);
}

void pm_pieces_recolour(PmBench *bench)
{
    const GArray *numbers = bench->selection.numbers[PM_PIECE_THING];
    for (guint i = 0; i < numbers->len; i++) {
        PmThing *thing = pm_maze_thing(pm_bench_edit(bench), g_array_index(numbers, guint, i));
        if (pm_kind_uses(thing->kind, &pm_hue_field))
            thing->hue = bench->hue;
    }
}

static void paint_outline(const PmBench *bench, cairo_t *cr, PmPiece piece,
                          const PmPalette *palette)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmFootprint print = pm_piece_footprint(maze, piece);
    double pixel = bench->pixel;
    if (print.is_line) {
        /* A thing's own colour must show through. */
        gboolean wall = piece.type == PM_PIECE_WALL;
        pm_set_colour(cr, palette->selection, wall ? 1 : 0.3);
        pm_path_segment(cr, print.ends);
        pm_stroke(cr, fmax(2 * print.radius, pixel) + (wall ? 2 : 10) * pixel, 0);
        return;
    }
    pm_set_colour(cr, palette->selection, 1);
    if (piece.type == PM_PIECE_DECAL) {
        pm_path_decal(cr, &g_array_index(maze->decals, PmDecal, piece.number));
        pm_stroke(cr, 2 * pixel, 0);
        return;
    }
    pm_path_circle(cr, print.ends.a, print.radius + 2 * pixel);
    if (piece.type == PM_PIECE_THING &&
        pm_maze_thing(maze, piece.number)->kind->form == PM_FORM_PAIR)
        pm_path_circle(cr, print.ends.b, print.radius + 2 * pixel);
    pm_stroke(cr, 2 * pixel, 0);
}

void pm_pieces_paint_selected(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    guint count = pm_selection_count(&bench->selection);
    double pixel = bench->pixel;
    /* From the last, so that a great many walls don't crowd out the things. */
    PmBox visible = pm_paint_visible(cr, 5 * pixel);
    for (guint i = count, painted = 0; i-- > 0 && painted < MOST_PAINTED;) {
        PmFootprint print = selected(bench, i);
        if (!pm_boxes_meet(visible, pm_box_grow(pm_segment_box(print.ends), print.radius)))
            continue;
        paint_outline(bench, cr, pm_selection_get(&bench->selection, i), palette);
        painted++;
    }
    for (guint i = 0; i < count && count <= PM_MOST_WITH_HANDLES; i++) {
        PmFootprint print = selected(bench, i);
        if (!print.is_line)
            continue;
        pm_path_circle(cr, print.ends.a, 5 * pixel);
        pm_path_circle(cr, print.ends.b, 5 * pixel);
        pm_set_colour(cr, palette->floor, 1);
        cairo_fill_preserve(cr);
        pm_set_colour(cr, palette->selection, 1);
        pm_stroke(cr, 2 * pixel, 0);
    }
}
