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

static void add_field(GChecksum *sum, const PmThing *thing, const PmThingField *field)
{
    if (pm_thing_field_is_place(field)) {
        add_point(sum, pm_kind_uses(thing->kind, field) ? PM_THING_VALUE(PmVec, thing, field)
                                                        : thing->position);
        if (field->type == PM_VALUE_LINE)
            add_point(sum, thing->end);
    } else if (field->type == PM_VALUE_LINES) {
        /* Only their number counts: the key that turns to the next line doesn't strike. */
        g_auto(GStrv) lines = pm_thing_split_lines(thing);
        add_number(sum, g_strv_length(lines));
    } else {
        add_number(sum, pm_thing_get_number(thing, field));
    }
}

static void add_fields(GChecksum *sum, const PmThing *thing)
{
    for (const PmThingField *const *field = pm_kind_stored_fields(thing->kind); *field; field++)
        if (!(*field)->cosmetic)
            add_field(sum, thing, *field);
}

static void add_things(GChecksum *sum, const PmMaze *maze)
{
    add_fields(sum, &maze->player);
    add_number(sum, *maze->player.sprite != '\0'); /* it starts facing the other way */
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        const PmKind *kind = thing->kind;
        if (pm_kind_is_actor(kind))
            add_number(sum, kind->actor.number);
        else
            g_checksum_update(sum, (const guchar *)kind->key, (gssize)strlen(kind->key) + 1);
        add_fields(sum, thing);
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
    if (maze->things->len > 0)
        add_things(sum, maze);
    return g_strndup(g_checksum_get_string(sum), DIGITS);
}
