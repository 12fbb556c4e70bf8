#include "game/fingerprint.h"

enum { DIGITS = 32 };

static void add_number(GChecksum *sum, double number)
{
    union {
        double number;
        guint64 bits;
    } value = {number + 0.0}; /* -0 is 0 */
    guint64 bits = GUINT64_TO_LE(value.bits);
    g_checksum_update(sum, (const guchar *)&bits, sizeof bits);
}

static void add_point(GChecksum *sum, PmVec point)
{
    add_number(sum, point.x);
    add_number(sum, point.y);
}

static int compare_points(const void *first, const void *second)
{
    const PmVec *a = first;
    const PmVec *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

static int compare_walls(const void *first, const void *second)
{
    const PmSegment *a = first;
    const PmSegment *b = second;
    int order = compare_points(&a->a, &b->a);
    return order ? order : compare_points(&a->b, &b->b);
}

static void add_goals(GChecksum *sum, const PmMaze *maze)
{
    g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(PmVec));
    g_array_append_vals(goals, maze->goals->data, maze->goals->len);
    g_array_sort(goals, compare_points);
    add_number(sum, goals->len);
    for (guint i = 0; i < goals->len; i++)
        add_point(sum, g_array_index(goals, PmVec, i));
}

static void add_walls(GChecksum *sum, const PmMaze *maze)
{
    g_autoptr(GArray) walls = g_array_sized_new(FALSE, FALSE, sizeof(PmSegment), maze->walls->len);
    for (guint i = 0; i < maze->walls->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[i];
        if (compare_points(&wall.a, &wall.b) > 0)
            wall = (PmSegment){wall.b, wall.a};
        g_array_append_val(walls, wall);
    }
    g_array_sort(walls, compare_walls);
    add_number(sum, walls->len);
    for (guint i = 0; i < walls->len; i++) {
        add_point(sum, g_array_index(walls, PmSegment, i).a);
        add_point(sum, g_array_index(walls, PmSegment, i).b);
    }
}

static void add_strength(GChecksum *sum, PmStrength strength)
{
    add_number(sum, strength.life);
    add_number(sum, strength.attack);
    add_number(sum, strength.defence);
}

/* Names and looks don't change a run. How many lines a character has does: the key that turns to
 * the next one doesn't strike. */
static void add_cast(GChecksum *sum, const PmCast *cast)
{
    add_strength(sum, cast->player);
    add_number(sum, *cast->player_sprite != '\0'); /* it starts facing the other way */
    for (guint i = 0; i < cast->actors->len; i++) {
        const PmActor *actor = pm_cast_actor(cast, i);
        g_auto(GStrv) lines = pm_actor_split_lines(actor);
        add_number(sum, actor->kind);
        add_point(sum, actor->position);
        add_point(sum, actor->kind == PM_DRONE ? actor->patrol_end : actor->position);
        add_point(sum, pm_vec(actor->radius, actor->speed));
        add_point(sum, pm_vec(actor->falls, g_strv_length(lines)));
        add_strength(sum, actor->strength);
    }
}

char *pm_maze_fingerprint(const PmMaze *maze)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    add_point(sum, pm_vec(maze->width, maze->height));
    add_number(sum, maze->token_radius);
    add_number(sum, maze->wall_width);
    add_point(sum, maze->start);
    add_goals(sum, maze);
    add_walls(sum, maze);
    if (maze->cast.actors->len > 0)
        add_cast(sum, &maze->cast);
    return g_strndup(g_checksum_get_string(sum), DIGITS);
}
