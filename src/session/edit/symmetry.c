#include "session/edit/symmetry.h"

#include "geometry/distance.h"
#include "session/edit/snap.h"
#include "session/edit/transform.h"

#include <glib/gi18n.h>

enum { NONE, UPRIGHT, LEVEL };

const PmOption pm_mirror_option = {
    PM_OPTION_CHOICE,
    N_("Mirror"),
    .choices =
        PM_CHOICES(N_("None"), N_("Left and Right"), N_("Top and Bottom"), N_("Kaleidoscope of 2"),
                   N_("Kaleidoscope of 3"), N_("Kaleidoscope of 4"), N_("Kaleidoscope of 5"),
                   N_("Kaleidoscope of 6"), N_("Kaleidoscope of 7"), N_("Kaleidoscope of 8")),
};

typedef struct {
    PmVec centre;
    guint count;
    gboolean level; /* the first of them, which is otherwise upright */
} Mirrors;

static Mirrors chosen_mirrors(const PmBench *bench)
{
    const PmMaze *maze = pm_bench_maze(bench);
    guint choice = (guint)pm_bench_number(bench, &pm_mirror_option);
    PmBox box = maze->layout.kind == PM_GRID_CIRCLE ? pm_layout_bounds(&maze->layout)
                                                    : pm_maze_bounds(maze);
    return (Mirrors){pm_lerp(box.min, box.max, 0.5), choice < LEVEL ? choice : choice - 1,
                     choice == LEVEL};
}

static PmVec direction_of(Mirrors mirrors, guint number)
{
    return pm_from_angle((mirrors.level ? 0 : G_PI / 2) + G_PI * number / mirrors.count);
}

guint pm_symmetry_images(const PmBench *bench, cairo_matrix_t images[PM_MOST_IMAGES])
{
    Mirrors mirrors = chosen_mirrors(bench);
    cairo_matrix_t flip =
        pm_stretch_about(mirrors.centre, mirrors.level ? pm_vec(1, -1) : pm_vec(-1, 1));
    cairo_matrix_init_identity(&images[0]);
    for (guint i = 0; i < 2 * mirrors.count; i += 2) {
        images[i] = pm_turn_about(mirrors.centre, G_PI * i / mirrors.count);
        cairo_matrix_multiply(&images[i + 1], &flip, &images[i]);
    }
    return MAX(1, 2 * mirrors.count);
}

static gboolean is_loose(const GArray *walls, PmVec end)
{
    guint meeting = 0;
    for (guint i = 0; i < walls->len; i++) {
        PmSegment wall = g_array_index(walls, PmSegment, i);
        meeting += pm_vec_equal(wall.a, end) || pm_vec_equal(wall.b, end);
    }
    return meeting == 1;
}

static PmVec onto_mirror(const PmBench *bench, Mirrors mirrors, PmVec end)
{
    double nearest = PM_GRIP_PIXELS * bench->pixel;
    if (mirrors.count > 1 && pm_distance(end, mirrors.centre) < nearest)
        return mirrors.centre;
    PmVec found = end;
    for (guint i = 0; i < mirrors.count; i++) {
        PmVec way = direction_of(mirrors, i);
        PmVec foot = pm_advance(mirrors.centre, way, pm_dot(pm_sub(end, mirrors.centre), way));
        if (pm_distance(foot, end) < nearest) {
            nearest = pm_distance(foot, end);
            found = foot;
        }
    }
    return found;
}

static void join_at_mirrors(const PmBench *bench, GArray *walls)
{
    cairo_matrix_t same;
    cairo_matrix_init_identity(&same);
    PmVec *ends[] = {&g_array_index(walls, PmSegment, 0).a,
                     &g_array_index(walls, PmSegment, walls->len - 1).b};
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
        PmVec foot = onto_mirror(bench, chosen_mirrors(bench), *ends[i]);
        if (!pm_vec_equal(foot, *ends[i]) && is_loose(walls, *ends[i]))
            *ends[i] = pm_transform_place(bench, &same, foot);
    }
}

/* Whether it is the first to come with those ends, either way round, to the nearest `grain`. */
static gboolean is_new(GHashTable *seen, PmSegment wall, double grain)
{
    gint64 ends[2][2] = {{llround(wall.a.x / grain), llround(wall.a.y / grain)},
                         {llround(wall.b.x / grain), llround(wall.b.y / grain)}};
    int first = memcmp(ends[0], ends[1], sizeof ends[0]) > 0;
    gint64 key[] = {ends[first][0], ends[first][1], ends[!first][0], ends[!first][1]};
    return g_hash_table_add(seen, g_bytes_new(key, sizeof key));
}

GArray *pm_symmetry_repeat(const PmBench *bench, const GArray *walls)
{
    cairo_matrix_t images[PM_MOST_IMAGES];
    guint count = pm_symmetry_images(bench, images);
    g_autoptr(GArray) drawn = g_array_copy((GArray *)walls);
    if (count == 1 || walls->len == 0)
        return g_steal_pointer(&drawn);
    if (bench->grid == 0)
        join_at_mirrors(bench, drawn);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint image = 0; image < count; image++) {
        for (guint i = 0; i < drawn->len; i++) {
            PmSegment wall = g_array_index(drawn, PmSegment, i);
            if (image > 0)
                wall = (PmSegment){pm_transform_place(bench, &images[image], wall.a),
                                   pm_transform_place(bench, &images[image], wall.b)};
            if (!pm_vec_equal(wall.a, wall.b) &&
                is_new(seen, wall, pm_bench_maze(bench)->token_radius / 200))
                g_array_append_val(all, wall);
        }
    }
    return all;
}

void pm_symmetry_paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    const PmMaze *maze = pm_bench_maze(bench);
    Mirrors mirrors = chosen_mirrors(bench);
    for (guint i = 0; i < mirrors.count; i++) {
        PmVec arm = pm_scale(direction_of(mirrors, i), maze->width + maze->height);
        PmSegment line = {pm_sub(mirrors.centre, arm), pm_add(mirrors.centre, arm)};
        if (pm_segment_clip(&line, pm_maze_bounds(maze)))
            pm_path_segment(cr, line);
    }
    pm_set_colour(cr, palette->selection, 0.6);
    pm_stroke(cr, 1.5 * bench->pixel, 6 * bench->pixel);
}
