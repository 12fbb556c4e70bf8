/* The shortest ways from the start form a tree. A tunnel under a passage hangs one of its two
 * mouths, with all that lies beyond it, from the other, and the way that led there is walled up.
 *
 * Released seeds depend on every choice that is made here. */
#include "maze/generate/weave.h"

#include "maze/generate/outline.h"

enum {
    CELLS_A_TUNNEL = 14,
    /* Each of these walks up the tree, which is slow in a huge maze. */
    MOST_TRIES = 4 * PM_MOST_GENERATED_TUNNELS,
    /* A way may loop round and pass under itself, but a longer loop would be a short cut. */
    LONGEST_LOOP = 12,
    ZONE_PAST_THE_GOAL = PM_N_HUES + 1,
};
#define MOUTH_FROM_WALL 25.0
/* The cosine of the angle within which a tunnel meets its walls squarely. */
#define SQUARELY 0.85

typedef enum { FREE, OCCUPIED, CROSSING, MOUTH } Use;

typedef struct {
    guint parent;  /* PM_NO_CELL until the tree reaches it */
    guint beneath; /* a mouth's other mouth */
    guint8 use;
    guint8 zone;      /* how many doors lie before it */
    guint8 door_bits; /* the sides with a door, as seen from before it */
} Place;

typedef struct {
    PmCarver *carver;
    PmPassages *passages;
    Place *places;
    GArray *cells; /* guint, nearest first */
} Loom;

/* The cells over a tunnel, which are the same but in a grid of triangles, and their walls. */
typedef struct {
    guint cells[2], sides[2];
} Crossing;

static guint beyond(const Loom *loom, guint cell, guint side)
{
    guint neighbours[PM_MOST_SIDES];
    pm_layout_neighbours(&loom->passages->layout, cell, neighbours);
    return neighbours[side];
}

static void reach(Loom *loom, guint cell, guint from, gboolean by_door)
{
    Place *place = &loom->places[cell];
    if (place->parent != PM_NO_CELL)
        return;
    place->parent = from;
    place->zone =
        cell == loom->passages->goal ? ZONE_PAST_THE_GOAL : loom->places[from].zone + by_door;
    g_array_append_val(loom->cells, cell);
}

static void grow_tree(Loom *loom)
{
    const PmPassages *passages = loom->passages;
    for (guint cell = 0; cell < passages->count; cell++)
        loom->places[cell].parent = PM_NO_CELL;
    g_array_set_size(loom->cells, 0);
    reach(loom, passages->start, passages->start, FALSE);
    for (guint i = 0; i < loom->cells->len && pm_carver_goes_on(loom->carver); i++) {
        guint cell = g_array_index(loom->cells, guint, i), neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&passages->layout, cell, neighbours);
        const Place *place = &loom->places[cell];
        for (guint side = 0; side < sides; side++)
            if (pm_passages_is_open(passages, cell, side) &&
                pm_passages_has(passages, neighbours[side]))
                reach(loom, neighbours[side], cell, place->door_bits >> side & 1);
        if (place->use == MOUTH)
            reach(loom, place->beneath, cell, FALSE);
    }
}

PmVec pm_weave_mouth(const PmLayout *layout, guint cell, guint side)
{
    PmVec wall = pm_round_off(pm_layout_side_middle(layout, cell, side));
    PmVec inward = pm_sub(pm_round_off(pm_layout_centre(layout, cell)), wall);
    return pm_round_off(pm_advance(wall, inward, fmin(1, MOUTH_FROM_WALL / pm_length(inward))));
}

static PmItem tunnel_under(const Loom *loom, Crossing crossing)
{
    const PmLayout *layout = &loom->passages->layout;
    return (PmItem){PM_ROLE_LINK, .cell = beyond(loom, crossing.cells[0], crossing.sides[0]),
                    .side = pm_layout_facing(layout, crossing.cells[0], crossing.sides[0]),
                    .far_cell = beyond(loom, crossing.cells[1], crossing.sides[1]),
                    .far_side = pm_layout_facing(layout, crossing.cells[1], crossing.sides[1])};
}

/* The cosine of the worse angle at which the tunnel would meet a wall; 0 if a mouth has no room. */
static double squareness(const Loom *loom, Crossing crossing)
{
    const PmLayout *layout = &loom->passages->layout;
    for (guint end = 0; end < 2; end++) {
        guint mouth = beyond(loom, crossing.cells[end], crossing.sides[end]);
        if (!pm_passages_has(loom->passages, mouth) || loom->places[mouth].use != FREE)
            return 0;
    }
    PmItem tunnel = tunnel_under(loom, crossing);
    PmVec way = pm_unit(pm_sub(pm_weave_mouth(layout, tunnel.far_cell, tunnel.far_side),
                               pm_weave_mouth(layout, tunnel.cell, tunnel.side)));
    double worst = 1;
    for (guint end = 0; end < 2; end++) {
        PmVec points[PM_MOST_SIDE_POINTS];
        guint count = pm_layout_side(layout, crossing.cells[end], crossing.sides[end], points);
        PmVec wall = pm_sub(pm_round_off(points[count - 1]), pm_round_off(points[0]));
        worst = fmin(worst, fabs(pm_cross(way, pm_unit(wall))));
    }
    return worst;
}

/* A triangle is too small to be crossed, but two that a passage runs straight through are not. */
static gboolean cross_triangles(const Loom *loom, guint cell, const guint open[2], Crossing *found)
{
    guint wall = 3 - open[0] - open[1];
    for (guint i = 0; i < 2; i++) {
        guint other = beyond(loom, cell, open[i]);
        *found = (Crossing){{cell, other}, {wall, wall}};
        if (pm_passages_has(loom->passages, other) && loom->places[other].use == FREE &&
            loom->passages->open[other] == loom->passages->open[cell] &&
            squareness(loom, *found) > SQUARELY)
            return TRUE;
    }
    return FALSE;
}

/* The cell must be a plain passage, and the tunnel must lead from one side of it to the other. */
static gboolean find_crossing(const Loom *loom, guint cell, Crossing *found)
{
    guint neighbours[PM_MOST_SIDES], open[PM_MOST_SIDES], ways = 0;
    guint sides = pm_layout_neighbours(&loom->passages->layout, cell, neighbours);
    for (guint side = 0; side < sides; side++)
        if (pm_passages_is_open(loom->passages, cell, side))
            open[ways++] = side;
    if (ways != 2 || loom->places[cell].use != FREE)
        return FALSE;
    if (sides == 3)
        return cross_triangles(loom, cell, open, found);
    double best = SQUARELY;
    for (guint left = open[0] + 1; left < open[1]; left++) {
        for (guint right = open[1] + 1; right < open[0] + sides; right++) {
            Crossing crossing = {{cell, cell}, {left, right % sides}};
            double cosine = squareness(loom, crossing);
            if (cosine > best) {
                best = cosine;
                *found = crossing;
            }
        }
    }
    return best > SQUARELY;
}

/* The steps from `cell` up to the start, or to `stop` if that is on the way. */
static guint climb(Loom *loom, guint cell, guint stop, gboolean *stopped)
{
    guint steps = 0;
    for (; cell != stop && cell != loom->passages->start && pm_carver_goes_on(loom->carver);
         steps++)
        cell = loom->places[cell].parent;
    *stopped = cell == stop;
    return steps;
}

/* The mouth that is to hang from the other, or PM_NO_CELL. Where there is a choice it is the one
 * nearer the start, which makes the ways longer. */
static guint choose_far_mouth(Loom *loom, guint a, guint b)
{
    gboolean a_follows_b, b_follows_a;
    guint from_a = climb(loom, a, b, &a_follows_b), from_b = climb(loom, b, a, &b_follows_a);
    if (a_follows_b)
        return from_a <= LONGEST_LOOP ? a : PM_NO_CELL;
    if (b_follows_a)
        return from_b <= LONGEST_LOOP ? b : PM_NO_CELL;
    return from_a < from_b ? a : b;
}

static guint side_towards(const Loom *loom, guint cell, guint other)
{
    guint side = 0;
    while (beyond(loom, cell, side) != other)
        side++;
    return side;
}

static gboolean dig(Loom *loom, Crossing crossing, guint braid)
{
    Place *places = loom->places;
    PmItem tunnel = tunnel_under(loom, crossing);
    guint far = choose_far_mouth(loom, tunnel.cell, tunnel.far_cell);
    if (far == PM_NO_CELL)
        return FALSE;
    guint near = far == tunnel.cell ? tunnel.far_cell : tunnel.cell, parent = places[far].parent;
    guint open = loom->passages->open[far];
    gboolean leads_on = (open & (open - 1)) != 0;
    if (!leads_on || places[parent].use > OCCUPIED || places[near].zone != places[far].zone ||
        places[parent].zone != places[far].zone)
        return FALSE;
    if (pm_random_below(&loom->carver->random, 100) >= braid)
        pm_carver_set(loom->carver, far, side_towards(loom, far, parent), FALSE);
    places[far].parent = places[far].beneath = near;
    places[near].beneath = far;
    places[near].use = places[far].use = MOUTH;
    places[crossing.cells[0]].use = places[crossing.cells[1]].use = CROSSING;
    g_array_append_val(loom->passages->items, tunnel);
    return TRUE;
}

static void dig_at_random(Loom *loom, guint braid)
{
    guint wanted = CLAMP(loom->carver->cells / CELLS_A_TUNNEL, 1, PM_MOST_GENERATED_TUNNELS);
    GArray *left = loom->cells;
    for (guint tries = 0;
         wanted > 0 && left->len > 0 && tries < MOST_TRIES && pm_carver_goes_on(loom->carver);) {
        guint pick = pm_random_below(&loom->carver->random, left->len);
        Crossing crossing;
        if (find_crossing(loom, g_array_index(left, guint, pick), &crossing)) {
            wanted -= dig(loom, crossing, braid);
            tries++;
        }
        g_array_remove_index_fast(left, pick);
    }
}

static void move_goal_to_farthest(Loom *loom)
{
    grow_tree(loom);
    for (guint i = 1; i < loom->cells->len; i++) {
        guint cell = g_array_index(loom->cells, guint, i);
        if (loom->places[cell].use <= OCCUPIED)
            loom->passages->goal = cell;
    }
}

void pm_weave(PmCarver *carver, const PmRecipe *recipe)
{
    PmPassages *passages = carver->passages;
    g_autofree Place *places = g_new0(Place, passages->count);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(guint));
    Loom loom = {carver, passages, places, cells};
    places[passages->start].use = places[passages->goal].use = OCCUPIED;
    for (guint i = 0; i < passages->items->len; i++) {
        PmItem item = g_array_index(passages->items, PmItem, i);
        if (item.role == PM_ROLE_DOOR)
            places[item.cell].door_bits |= 1U << item.side;
        else
            places[item.cell].use = OCCUPIED;
    }
    grow_tree(&loom);
    dig_at_random(&loom, recipe->braid);
    if (recipe->goal == PM_GOAL_FARTHEST && !recipe->to.given && !recipe->keys && !recipe->gems)
        move_goal_to_farthest(&loom);
}
