#include "maze/fill/room.h"

#include "base/error.h"
#include "maze/space.h"

#include <glib/gi18n.h>

enum { MOST_SAMPLES = 1000000 };
/* In the token's radii: the discs that are tried, and the one for a room at the maze's edge. */
static const double discs[] = {1, 1.5, 2, 2.5, 3, 4, 5};
#define OPEN_AIR_DISC 2.5
#define FARTHEST_LOOK 6.0

struct PmRoom {
    double step;
    guint columns, rows;
    guint8 *inside;
    PmBox box;
    gboolean closed;
};

typedef struct {
    const PmRoom *room;
    const PmMaze *maze;
    float *clearances; /* 0 until it is measured */
    guint8 *seen;
    GArray *queue; /* guint: the samples that it has come to, in turn */
} Flood;

static Flood flood_new(const PmRoom *room, const PmMaze *maze)
{
    gsize count = (gsize)room->columns * room->rows;
    return (Flood){room, maze, g_new0(float, count), g_new0(guint8, count),
                   g_array_new(FALSE, FALSE, sizeof(guint))};
}

static void flood_clear(Flood *flood)
{
    g_free(flood->clearances);
    g_free(flood->seen);
    g_array_unref(flood->queue);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flood, flood_clear)

static PmVec point_of(const PmRoom *room, guint sample)
{
    guint row = sample / room->columns;
    return pm_scale(pm_vec(sample % room->columns + 0.5, row + 0.5), room->step);
}

static guint sample_at(const PmRoom *room, PmVec place)
{
    PmVec at = pm_box_clamp((PmBox){{0, 0}, {room->columns - 1, room->rows - 1}},
                            pm_scale(place, 1 / room->step));
    return (guint)at.y * room->columns + (guint)at.x;
}

/* In the token's radii. */
static double clearance_at(Flood *flood, guint sample)
{
    double radius = flood->maze->token_radius;
    if (flood->clearances[sample] == 0)
        flood->clearances[sample] =
            (float)(pm_maze_clearance(flood->maze, point_of(flood->room, sample),
                                      FARTHEST_LOOK * radius, NULL) /
                    radius);
    return flood->clearances[sample];
}

static guint list_neighbours(const PmRoom *room, guint sample, guint neighbours[8])
{
    guint count = 0;
    for (int i = 0; i < 9; i++) {
        guint x = sample % room->columns + i % 3 - 1, y = sample / room->columns + i / 3 - 1;
        if (i != 4 && x < room->columns && y < room->rows)
            neighbours[count++] = y * room->columns + x;
    }
    return count;
}

/* Away from the walls, until there is room for the disc or no more is to be had. */
static guint climb(Flood *flood, guint sample, double disc)
{
    for (guint last = G_MAXUINT; last != sample && clearance_at(flood, sample) < disc;) {
        guint neighbours[8], count = list_neighbours(flood->room, last = sample, neighbours);
        for (guint i = 0; i < count; i++)
            if (clearance_at(flood, neighbours[i]) > clearance_at(flood, sample))
                sample = neighbours[i];
    }
    return sample;
}

/* To wherever the disc fits or, if `downhill`, only to where there is less room. */
static void spread(Flood *flood, double disc, gboolean downhill)
{
    for (guint i = 0; i < flood->queue->len; i++) {
        guint sample = g_array_index(flood->queue, guint, i);
        guint neighbours[8], count = list_neighbours(flood->room, sample, neighbours);
        for (guint *next = neighbours; next < neighbours + count; next++) {
            if (flood->seen[*next] || clearance_at(flood, *next) < disc ||
                (downhill && clearance_at(flood, *next) >= clearance_at(flood, sample)))
                continue;
            flood->seen[*next] = TRUE;
            g_array_append_vals(flood->queue, next, 1);
        }
    }
}

static void pour(Flood *flood, guint sample, double disc)
{
    memset(flood->seen, 0, (gsize)flood->room->columns * flood->room->rows);
    g_array_set_size(flood->queue, 0);
    g_array_append_val(flood->queue, sample);
    flood->seen[sample] = TRUE;
    spread(flood, disc, FALSE);
}

static gboolean meets_the_edge(Flood *flood)
{
    const PmMaze *maze = flood->maze;
    for (guint i = 0; i < flood->queue->len; i++) {
        guint sample = g_array_index(flood->queue, guint, i);
        double clearance = clearance_at(flood, sample);
        PmBox within = pm_box_grow(pm_maze_bounds(maze), -1.001 * clearance * maze->token_radius);
        if (!pm_box_contains(within, point_of(flood->room, sample)))
            return TRUE;
    }
    return FALSE;
}

static void find_inside(PmRoom *room, Flood *flood, guint sample)
{
    gboolean held = FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(discs) && !held; i++) {
        pour(flood, climb(flood, sample, discs[i]), discs[i]);
        held = !meets_the_edge(flood);
        room->closed = held && i == 0;
        /* A disc that only just fits somewhere says nothing about the outline. */
        if (i > 0 && flood->queue->len < 2)
            held = FALSE;
    }
    if (!held)
        pour(flood, climb(flood, sample, OPEN_AIR_DISC), OPEN_AIR_DISC);
    /* As near to the walls as it can go without stepping over one. */
    const PmMaze *maze = flood->maze;
    spread(flood, fmin(1, 0.75 * room->step / maze->token_radius), TRUE);

    room->box = PM_BOX_EMPTY;
    for (guint i = 0; i < flood->queue->len; i++) {
        guint each = g_array_index(flood->queue, guint, i);
        double reach = clearance_at(flood, each) * maze->token_radius + maze->wall_width / 2;
        room->box = pm_box_union(room->box, pm_box_around(point_of(room, each), reach));
    }
    room->box = (PmBox){pm_box_clamp(pm_maze_bounds(maze), room->box.min),
                        pm_box_clamp(pm_maze_bounds(maze), room->box.max)};
    room->inside = g_steal_pointer(&flood->seen);
}

/* Doors, gates and lava close an outline as walls do. */
static PmMaze *copy_with_lines(const PmMaze *maze)
{
    PmMaze *copy = pm_maze_copy(maze);
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        if (thing->kind->form == PM_FORM_LINE)
            pm_maze_add_wall(copy, (PmSegment){thing->position, thing->end});
    }
    return copy;
}

PmRoom *pm_room_new(const PmMaze *maze, PmVec place, GError **error)
{
    double step = fmax(maze->token_radius / 2, sqrt(maze->width * maze->height / MOST_SAMPLES));
    if (step > 1.4 * maze->token_radius || fmax(maze->width, maze->height) / step > MOST_SAMPLES) {
        pm_fail(error, PM_ERROR_TOO_LARGE,
                _("The maze is too large to fill, for so small a token"));
        return NULL;
    }
    g_autoptr(PmRoom) room = g_new(PmRoom, 1);
    *room = (PmRoom){step, (guint)ceil(maze->width / step), (guint)ceil(maze->height / step)};
    g_autoptr(PmMaze) outlines = copy_with_lines(maze);
    g_auto(Flood) flood = flood_new(room, outlines);
    guint sample = climb(&flood, sample_at(room, place), 1);
    if (!pm_box_contains(pm_maze_bounds(maze), place) || clearance_at(&flood, sample) < 1) {
        pm_fail(error, PM_ERROR_INVALID, _("There is no room for a maze here"));
        return NULL;
    }
    find_inside(room, &flood, sample);
    return g_steal_pointer(&room);
}

void pm_room_free(PmRoom *room)
{
    g_free(room->inside);
    g_free(room);
}

gboolean pm_room_contains(const PmRoom *room, PmVec place)
{
    return pm_box_contains(room->box, place) && room->inside[sample_at(room, place)];
}

PmBox pm_room_get_box(const PmRoom *room)
{
    return room->box;
}

gboolean pm_room_is_closed(const PmRoom *room)
{
    return room->closed;
}
