/* Seeded puzzles, checked from both sides. Whatever a flood over (pixel, keys, gates) reaches, the
 * verdict must reach; and whatever else the verdict reaches is proved by playing there. */
#include "base/random.h"
#include "geometry/distance.h"
#include "maze/space.h"
#include "maze/verdict.h"
#include "support/follow.h"

enum { WIDTH = 180, HEIGHT = 120, STEP = 2, COLUMNS = WIDTH / STEP + 1, ROWS = HEIGHT / STEP + 1 };
enum { PIXELS = COLUMNS * ROWS, HUES = 2, HUE_SETS = 1 << HUES, STATES = HUE_SETS * HUE_SETS };

/* On the lattice, gaps tie with the token's width, and places lie in line with the walls' ends. */
typedef struct {
    PmRandom random;
    PmMaze *maze;
    gboolean lattice;
} Maker;

static guint below(Maker *maker, guint count)
{
    return pm_random_below(&maker->random, count);
}

static PmVec any_point(Maker *maker)
{
    double x = pm_random_range(&maker->random, 0, WIDTH);
    double y = pm_random_range(&maker->random, 0, HEIGHT);
    return maker->lattice ? pm_vec(10 * round(x / 10), 10 * round(y / 10)) : pm_vec(x, y);
}

/* On a pixel, clear of the walls, and not under another place. */
static PmVec free_point(Maker *maker, GArray *used)
{
    for (;;) {
        PmVec point = any_point(maker);
        point = pm_vec(STEP * round(point.x / STEP), STEP * round(point.y / STEP));
        gboolean free = pm_maze_token_fits(maker->maze, point);
        for (guint i = 0; i < used->len; i++)
            free &= !pm_vec_equal(point, g_array_index(used, PmVec, i));
        if (free) {
            g_array_append_val(used, point);
            return point;
        }
    }
}

static PmSegment any_line(Maker *maker)
{
    PmVec a = any_point(maker);
    double length = 10.0 * below(maker, 8);
    if (!maker->lattice)
        return (PmSegment){
            a, pm_advance(a, pm_from_angle(pm_random_range(&maker->random, 0, 7)), length)};
    return (PmSegment){a, pm_add(a, below(maker, 2) ? pm_vec(length, 0) : pm_vec(0, length))};
}

static PmThing *add_line(Maker *maker, const PmKind *kind, PmSegment line)
{
    PmThing *thing = pm_maze_add_thing(maker->maze, kind, line.a);
    thing->end = line.b;
    if (kind != &pm_lava_kind)
        thing->hue = below(maker, HUES);
    thing->open = kind == &pm_gate_kind && below(maker, 3) == 0;
    return thing;
}

/* From top to bottom, with a door or a gate in it. */
static void add_fence(Maker *maker, double x)
{
    double slant = maker->lattice ? 0 : pm_random_range(&maker->random, -25, 25);
    PmSegment line = {{x - slant, 0}, {x + slant, HEIGHT}};
    double from = 10.0 * below(maker, 8), to = from + 20 + 10.0 * below(maker, 4);
    PmSegment way = {{x - slant + 2 * slant * from / HEIGHT, from},
                     {x - slant + 2 * slant * to / HEIGHT, to}};
    pm_maze_add_wall(maker->maze, (PmSegment){line.a, way.a});
    pm_maze_add_wall(maker->maze, (PmSegment){way.b, line.b});
    add_line(maker, below(maker, 2) ? &pm_door_kind : &pm_gate_kind, way);
}

static void add_spots(Maker *maker, GArray *used, const PmKind *kind, guint count)
{
    for (guint i = 0; i < count; i++) {
        PmThing *thing = pm_maze_add_thing(maker->maze, kind, free_point(maker, used));
        if (kind->form == PM_FORM_PAIR)
            thing->end = free_point(maker, used);
        if (pm_kind_uses(kind, &pm_hue_field))
            thing->hue = i % HUES;
    }
}

static PmMaze *random_puzzle(guint64 seed)
{
    Maker maker = {pm_random_seeded(seed), pm_maze_new(WIDTH, HEIGHT), seed % 4 == 0};
    PmMaze *maze = maker.maze;
    maze->token_radius = maker.lattice ? 8 : pm_random_range(&maker.random, 3, 6);
    maze->wall_width = maker.lattice ? 4 : pm_random_range(&maker.random, 0, 4);
    add_fence(&maker, 60);
    add_fence(&maker, 120);
    for (int i = 0; i < (maker.lattice ? 3 : 7); i++)
        pm_maze_add_wall(maze, any_line(&maker));
    const PmKind *const lines[] = {&pm_door_kind, &pm_gate_kind, &pm_lava_kind};
    for (guint i = below(&maker, 5); i > 0; i--) {
        const PmKind *kind = lines[below(&maker, 3)];
        add_line(&maker, kind, any_line(&maker));
    }
    const PmKind *const discs[] = {&pm_bumper_kind, &pm_character_kind, &pm_ice_kind};
    for (guint i = below(&maker, 4); i > 0; i--) {
        const PmKind *kind = discs[below(&maker, 3)];
        PmThing *thing = pm_maze_add_thing(maze, kind, any_point(&maker));
        thing->radius = 2 + 2.0 * below(&maker, 9);
    }

    g_autoptr(GArray) used = g_array_new(FALSE, FALSE, sizeof(PmVec));
    maze->start = free_point(&maker, used);
    PmVec goal = free_point(&maker, used);
    for (int i = 0; i < 3 && fabs(goal.x - maze->start.x) < 70; i++)
        goal = free_point(&maker, used);
    g_array_append_val(maze->goals, goal);
    add_spots(&maker, used, &pm_key_kind, 1 + below(&maker, 4));
    add_spots(&maker, used, &pm_switch_kind, 1 + below(&maker, 5));
    add_spots(&maker, used, seed % 2 ? &pm_teleporter_kind : &pm_tunnel_kind, below(&maker, 3));
    /* Past 64 places, the regions are worked out in parts. */
    add_spots(&maker, used, &pm_gem_kind, seed % 40 == 1 ? 70 : 2);
    return maze;
}

typedef struct {
    const PmMaze *maze;
    guint16 shut[PIXELS]; /* a bit for each state in which the token doesn't fit */
    guint16 seen[PIXELS];
    const PmThing *things[PIXELS];
    guint queue[PIXELS * STATES], length;
} Flood;

static guint pixel_at(PmVec point)
{
    return (guint)(point.y / STEP) * COLUMNS + (guint)(point.x / STEP);
}

static guint16 states_with(const PmThing *thing)
{
    guint16 states = 0;
    for (guint state = 0; state < STATES; state++) {
        gboolean held = state / HUE_SETS >> thing->hue & 1, flipped = state >> thing->hue & 1;
        if (thing->kind == &pm_door_kind ? !held
                                         : thing->kind != &pm_gate_kind || thing->open == flipped)
            states |= 1U << state;
    }
    return states;
}

/* Off the lattice it keeps so far away that a step between two free pixels is free as well. */
static void block(Flood *flood, PmObstacle obstacle, guint16 states, gboolean lattice)
{
    double reach = flood->maze->token_radius + obstacle.half_width;
    double least_sq = reach * reach + (lattice ? -1e-9 : STEP * STEP / 4.0);
    PmBox near = pm_box_grow(pm_segment_box(obstacle.line), reach + STEP);
    for (int y = MAX(0, (int)near.min.y / STEP); y < ROWS && y * STEP <= near.max.y; y++)
        for (int x = MAX(0, (int)near.min.x / STEP); x < COLUMNS && x * STEP <= near.max.x; x++)
            if (pm_nearest_on_segment(pm_vec(x * STEP, y * STEP), obstacle.line).distance_sq <
                least_sq)
                flood->shut[y * COLUMNS + x] |= states;
}

static void visit(Flood *flood, guint pixel, guint state)
{
    if ((flood->shut[pixel] | flood->seen[pixel]) >> state & 1)
        return;
    flood->seen[pixel] |= 1U << state;
    flood->queue[flood->length++] = pixel * STATES + state;
}

static Flood *flood_new(const PmMaze *maze, gboolean lattice)
{
    Flood *flood = g_new0(Flood, 1);
    flood->maze = maze;
    for (guint i = 0; i < maze->walls->len + PM_N_EDGES; i++)
        block(flood, pm_maze_obstacle(maze, i), G_MAXUINT16, lattice);
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        if (thing->kind->solid)
            block(flood, pm_thing_obstacle(maze, thing, thing->position), states_with(thing),
                  lattice);
        else if (thing->kind != &pm_ice_kind)
            flood->things[pixel_at(thing->position)] = thing;
        if (thing->kind->form == PM_FORM_PAIR)
            flood->things[pixel_at(thing->end)] = thing;
    }
    visit(flood, pixel_at(maze->start), 0);
    for (guint i = 0; i < flood->length; i++) {
        guint pixel = flood->queue[i] / STATES, state = flood->queue[i] % STATES;
        const guint around[] = {pixel - 1, pixel + 1, pixel - COLUMNS, pixel + COLUMNS};
        for (guint side = 0; side < G_N_ELEMENTS(around); side++)
            visit(flood, around[side], state);
        const PmThing *thing = flood->things[pixel];
        if (thing && thing->kind == &pm_key_kind)
            visit(flood, pixel, state | HUE_SETS << thing->hue);
        else if (thing && thing->kind == &pm_switch_kind)
            visit(flood, pixel, state ^ 1U << thing->hue);
        else if (thing && thing->kind->form == PM_FORM_PAIR)
            visit(flood, pixel ^ pixel_at(thing->position) ^ pixel_at(thing->end), state);
    }
    return flood;
}

static gboolean is_listed(const GArray *numbers, guint number)
{
    for (guint i = 0; i < numbers->len; i++)
        if (g_array_index(numbers, guint, i) == number)
            return TRUE;
    return FALSE;
}

static void check_things(const PmMaze *maze, const PmVerdict *verdict, const Flood *flood)
{
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        gboolean unreachable = is_listed(verdict->unreachable, i);
        if (thing->kind->solid || thing->kind == &pm_ice_kind ||
            flood->seen[pixel_at(thing->position)]) {
            g_assert_false(unreachable);
        } else if (!unreachable) {
            g_autoptr(PmMaze) errand = pm_maze_copy(maze);
            g_array_index(errand->goals, PmVec, 0) = thing->position;
            g_autoptr(PmSolution) solution = pm_solution_find(errand, NULL, PM_AIM_GOAL, NULL);
            assert_solution_wins(errand, solution);
        }
    }
}

/* A hint from half way wins too. */
static void check_hint(const PmMaze *maze, const PmSolution *solution)
{
    g_autoptr(PmGame) game = pm_game_new(maze);
    follow_solution(game, solution, solution->points->len / 2);
    PmStanding standing = {game->position, game->keys, game->flips};
    g_autoptr(PmSolution) hint = pm_solution_find(maze, &standing, PM_AIM_GOAL, NULL);
    g_assert_nonnull(hint);
    follow_solution(game, hint, G_MAXUINT);
    g_assert_true(game->won);
}

static void test_the_verdict_agrees_with_a_flood_and_every_route_wins(void)
{
    guint won = 0, flooded = 0, with_stops = 0, count = g_test_thorough() ? 20000 : 400;
    for (guint seed = 0; seed < count; seed++) {
        g_test_message("Seed %u", seed);
        g_autoptr(PmMaze) maze = random_puzzle(seed);
        g_autofree Flood *flood = flood_new(maze, seed % 4 == 0);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
        g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
        g_autofree char *sentence = pm_verdict_describe(verdict, maze);
        gboolean floods = flood->seen[pixel_at(pm_maze_goal(maze, 0))] != 0;
        g_assert_cmpint(pm_verdict_is_solvable(verdict), >=, floods);
        g_assert_cmpint(pm_verdict_is_solvable(verdict), ==, solution != NULL);
        g_assert_cmpstr(sentence, !=, "");
        check_things(maze, verdict, flood);
        if (!solution)
            continue;
        assert_solution_wins(maze, solution);
        check_hint(maze, solution);
        won++;
        flooded += floods;
        with_stops += solution->stops->len >= 2;
    }
    g_test_message("%u won, %u of them by the flood, %u with several stops", won, flooded,
                   with_stops);
    g_assert_cmpuint(won, >, count / 4);
    g_assert_cmpuint(won, <, count * 3 / 4);
    g_assert_cmpuint(flooded, >, won * 9 / 10);
    g_assert_cmpuint(with_stops, >, count / 20);
}

static void test_the_widest_token_just_wins(void)
{
    guint tried = 0;
    for (guint seed = 0; seed < (g_test_thorough() ? 10000 : 200); seed++) {
        g_test_message("Seed %u", seed);
        g_autoptr(PmMaze) maze = random_puzzle(seed);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
        for (int extra = -1; extra <= 1 && verdict->widest_token > 1; extra += 2, tried++) {
            maze->token_radius = verdict->widest_token / 2 + extra * 1e-5;
            g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
            g_assert_cmpint(solution != NULL, ==, extra < 0);
        }
    }
    g_assert_cmpuint(tried, >, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/random-puzzles/the-verdict-agrees-with-a-flood-and-every-route-wins",
                    test_the_verdict_agrees_with_a_flood_and_every_route_wins);
    g_test_add_func("/random-puzzles/the-widest-token-just-wins", test_the_widest_token_just_wins);
    return g_test_run();
}
