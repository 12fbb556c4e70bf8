/* Organic cells with four to eight sides, which fill a rectangle. Each square of a lattice has a
 * site at a random place, and its cell is what lies nearest to that site.
 *
 * Where four squares meet, two of their cells share a diagonal side. In a true Voronoi diagram that
 * side may be of any length, down to none. Here it is drawn out and kept near the meeting point, so
 * that no side is shorter than LEAST_SIDE and the token fits through all of them.
 *
 * Released seeds depend on this arithmetic. It uses no function but the square root, so it comes
 * out the same on every machine. */
#include "maze/layout-private.h"

#include "base/random.h"

#include <glib/gi18n.h>

/* How far a site strays from its square's middle, on each axis. */
#define SCATTER 0.32
#define LEAST_SIDE 0.47
/* How far a corner strays from its meeting point, on each axis. */
#define REACH ((1 - LEAST_SIDE) / 2)

/* Clockwise from the top. The odd ones are diagonal, and a cell has only some of them. */
static const int steps[8][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

/* The four sites round a meeting point, measured from it: clockwise from the top left. */
typedef struct {
    PmVec sites[4];
} Meeting;

typedef struct {
    guint count;
    PmVec corners[PM_MOST_SIDES]; /* each begins the side of its number */
} Outline;

static PmVec scatter_of(const PmLayout *layout, int x, int y)
{
    PmRandom random = pm_random_seeded((guint64)layout->seed << 32 | (guint64)y << 16 | (guint64)x);
    guint64 bits = pm_random_next(&random);
    return pm_scale(pm_vec((double)(bits & 0xffff) - 0x8000, (double)(bits >> 48) - 0x8000),
                    SCATTER / 0x8000);
}

static Meeting meeting_at(const PmLayout *layout, int x, int y)
{
    return (Meeting){{pm_add(pm_vec(-0.5, -0.5), scatter_of(layout, x - 1, y - 1)),
                      pm_add(pm_vec(0.5, -0.5), scatter_of(layout, x, y - 1)),
                      pm_add(pm_vec(0.5, 0.5), scatter_of(layout, x, y)),
                      pm_add(pm_vec(-0.5, 0.5), scatter_of(layout, x - 1, y))}};
}

static gboolean is_inner(const PmLayout *layout, int x, int y)
{
    return x > 0 && y > 0 && x < (int)layout->columns && y < (int)layout->rows;
}

/* Site 0 or 1: the one whose cell touches that of the site opposite. It is site 1 if site 3 lies
 * within the circle through the other three. */
static guint toucher(const Meeting *meeting)
{
    double sum = 0;
    for (guint i = 0; i < 3; i++)
        sum += pm_length_sq(pm_sub(meeting->sites[i], meeting->sites[3])) *
               pm_cross(pm_sub(meeting->sites[(i + 1) % 3], meeting->sites[3]),
                        pm_sub(meeting->sites[(i + 2) % 3], meeting->sites[3]));
    return sum > 0;
}

/* From its end beside the site after the toucher to its end beside the site before. */
static PmSegment diagonal_side(const Meeting *meeting)
{
    /* The share by which the side's slant is drawn towards 45°, which keeps cells plump. */
    const double evening = 0.7;
    const PmVec *sites = meeting->sites;
    guint first = toucher(meeting);
    PmVec between =
        pm_lerp(pm_sub(sites[first + 2], sites[first]), pm_vec(first ? -1 : 1, 1), evening);
    double length = pm_distance(sites[first + 1], sites[(first + 3) % 4]) - pm_length(between);
    PmVec half =
        pm_scale(pm_perpendicular(pm_unit(between)), CLAMP(length, LEAST_SIDE, 2 * REACH) / 2);
    PmVec room = pm_vec(REACH - fabs(half.x), REACH - fabs(half.y));
    PmVec middle = pm_box_clamp((PmBox){pm_scale(room, -1), room},
                                pm_lerp(sites[first], sites[first + 2], 0.5));
    return (PmSegment){pm_sub(middle, half), pm_add(middle, half)};
}

/* On the rectangle's edge, two cells meet halfway between their sites. */
static PmVec edge_corner(const PmLayout *layout, int x, int y)
{
    int right = (int)layout->columns - 1, bottom = (int)layout->rows - 1;
    PmVec shift = pm_lerp(scatter_of(layout, MAX(x - 1, 0), MAX(y - 1, 0)),
                          scatter_of(layout, MIN(x, right), MIN(y, bottom)), 0.5);
    shift = pm_scale(shift, 0.5 * REACH / SCATTER);
    return pm_vec(x + (x > 0 && x <= right ? shift.x : 0),
                  y + (y > 0 && y <= bottom ? shift.y : 0));
}

/* Turn 0 is at the cell's top left, where the cell's own site is the meeting's number 2. */
static void meeting_point(const PmLayout *layout, guint cell, guint turn, int *x, int *y)
{
    *x = (int)(cell % layout->columns) + (turn == 1 || turn == 2);
    *y = (int)(cell / layout->columns) + (turn >= 2);
}

static Outline outline_of(const PmLayout *layout, guint cell)
{
    PmVec corners[PM_MOST_SIDES];
    guint count = 0, top = 0;
    for (guint turn = 0; turn < 4; turn++) {
        int x, y;
        meeting_point(layout, cell, turn, &x, &y);
        if (is_inner(layout, x, y)) {
            Meeting meeting = meeting_at(layout, x, y);
            PmSegment side = diagonal_side(&meeting);
            guint place = (turn + 6 - toucher(&meeting)) % 4; /* counted from the toucher */
            corners[count++] = pm_add(pm_vec(x, y), place < 2 ? side.a : side.b);
            if (place % 2 == 0)
                corners[count++] = pm_add(pm_vec(x, y), place < 2 ? side.b : side.a);
        } else {
            corners[count++] = edge_corner(layout, x, y);
        }
        top = turn == 0 ? count - 1 : top;
    }
    Outline outline = {count};
    for (guint i = 0; i < count; i++)
        outline.corners[i] = corners[(top + i) % count];
    return outline;
}

static PmVec voronoi_extent(const PmLayout *layout)
{
    return pm_vec(layout->columns, layout->rows);
}

static gboolean has_diagonal(const PmLayout *layout, guint cell, guint turn)
{
    int x, y;
    meeting_point(layout, cell, turn, &x, &y);
    if (!is_inner(layout, x, y))
        return FALSE;
    Meeting meeting = meeting_at(layout, x, y);
    return toucher(&meeting) == turn % 2;
}

static guint voronoi_neighbours(const PmLayout *layout, guint cell, guint *neighbours)
{
    int x = (int)(cell % layout->columns), y = (int)(cell / layout->columns);
    guint count = 0;
    for (guint i = 0; i < 8; i++)
        if (i % 2 == 0 || has_diagonal(layout, cell, (i + 1) / 2 % 4))
            neighbours[count++] =
                pm_grid_cell_of(layout->columns, layout->rows, x + steps[i][0], y + steps[i][1]);
    return count;
}

/* Its centre of area, from which every side can be reached more squarely than from its site. */
static PmVec voronoi_centre(const PmLayout *layout, guint cell)
{
    Outline outline = outline_of(layout, cell);
    PmVec sum = {0, 0};
    double area = 0;
    for (guint i = 2; i < outline.count; i++) {
        PmVec a = pm_sub(outline.corners[i - 1], outline.corners[0]);
        PmVec b = pm_sub(outline.corners[i], outline.corners[0]);
        sum = pm_advance(sum, pm_add(a, b), pm_cross(a, b));
        area += pm_cross(a, b);
    }
    return pm_advance(outline.corners[0], sum, 1 / (3 * area));
}

static gboolean holds(const Outline *outline, PmVec point)
{
    gboolean inside = FALSE;
    for (guint i = 0; i < outline->count; i++) {
        PmVec a = outline->corners[i], b = outline->corners[(i + 1) % outline->count];
        /* Two cells must work out their shared side alike, or a point on it could be in neither. */
        PmVec upper = a.y < b.y ? a : b, lower = a.y < b.y ? b : a;
        inside ^= upper.y <= point.y && point.y < lower.y &&
                  pm_cross(pm_sub(lower, upper), pm_sub(point, upper)) > 0;
    }
    return inside;
}

static guint voronoi_cell_at(const PmLayout *layout, PmVec point)
{
    int right = (int)(point.x + 0.5), bottom = (int)(point.y + 0.5);
    /* No cell reaches halfway across the next square, so it is one of four. */
    for (int i = 0; i < 4; i++) {
        int x = i % 2 - 1, y = i / 2 - 1;
        guint cell = pm_grid_cell_of(layout->columns, layout->rows, right + x, bottom + y);
        Outline outline = cell == PM_NO_CELL ? (Outline){0} : outline_of(layout, cell);
        if (holds(&outline, point))
            return cell;
    }
    return PM_NO_CELL;
}

static guint voronoi_side(const PmLayout *layout, guint cell, guint side, PmVec *points)
{
    Outline outline = outline_of(layout, cell);
    points[0] = outline.corners[side];
    points[1] = outline.corners[(side + 1) % outline.count];
    return 2;
}

/* Only the rectangle's four edges are lines. */
static guint voronoi_line(const PmLayout *layout, guint cell, guint side)
{
    PmVec ends[2];
    voronoi_side(layout, cell, side, ends);
    if (ends[0].y == ends[1].y && (ends[0].y == 0 || ends[0].y == layout->rows))
        return ends[0].y == 0 ? PM_NORTH : PM_SOUTH;
    if (ends[0].x == ends[1].x && (ends[0].x == 0 || ends[0].x == layout->columns))
        return ends[0].x == 0 ? PM_WEST : PM_EAST;
    return PM_NO_CELL;
}

const PmGridShape pm_voronoi_grid = {
    .key = "voronoi",
    .label = NC_("grid", "Pebbles"),
    .count = pm_grid_count_one_a_column,
    .extent = voronoi_extent,
    .neighbours = voronoi_neighbours,
    .centre = voronoi_centre,
    .cell_at = voronoi_cell_at,
    .side = voronoi_side,
    .line = voronoi_line,
};
