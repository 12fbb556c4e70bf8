#include "maze/maze.h"

#include <glib/gi18n.h>

static const struct {
    const char *key, *label;
} difficulties[PM_N_DIFFICULTIES] = {
    {"easy", N_("Easy")},
    {"moderate", N_("Moderate")},
    {"hard", N_("Hard")},
};

static PmThing usual_player(void)
{
    PmThing player = pm_thing_new(&pm_player_kind, pm_vec(0, 0), 1);
    player.strength = (PmStrength){.life = 12, .attack = 2, .defence = 1};
    return player;
}

PmMaze *pm_maze_new(double width, double height)
{
    PmMaze *maze = g_new(PmMaze, 1);
    *maze = (PmMaze){
        .name = g_strdup(""),
        .width = width,
        .height = height,
        .token_radius = 20,
        .wall_width = 5,
        .goals = g_array_new(FALSE, FALSE, sizeof(PmVec)),
        .walls = g_array_new(FALSE, FALSE, sizeof(PmSegment)),
        .strokes = g_array_new(FALSE, TRUE, sizeof(guint)),
        .things = pm_thing_array_new(),
        .decals = pm_decal_array_new(),
        .player = usual_player(),
        .sprites = g_ptr_array_new_with_free_func((GDestroyNotify)pm_sprite_unref),
    };
    return maze;
}

PmMaze *pm_maze_new_blank(void)
{
    PmMaze *maze = pm_maze_new(900, 600);
    maze->token_radius = 16;
    maze->wall_width = 6;
    maze->start = pm_vec(75, 75);
    g_array_append_vals(maze->goals, &(PmVec){825, 525}, 1);
    return maze;
}

PmMaze *pm_maze_copy_details(const PmMaze *maze)
{
    PmMaze *copy = pm_maze_new(maze->width, maze->height);
    copy->token_radius = maze->token_radius;
    copy->wall_width = maze->wall_width;
    copy->start = maze->start;
    pm_thing_clear(&copy->player);
    copy->player = pm_thing_copy(&maze->player);
    g_array_set_size(copy->things, maze->things->len);
    for (guint i = 0; i < maze->things->len; i++)
        *pm_maze_thing(copy, i) = pm_thing_copy(pm_maze_thing(maze, i));
    for (guint i = 0; i < maze->sprites->len; i++)
        g_ptr_array_add(copy->sprites, pm_sprite_ref(maze->sprites->pdata[i]));
    copy->scenery = maze->scenery ? pm_scenery_ref(maze->scenery) : NULL;
    copy->code = g_strdup(maze->code);
    pm_decals_add_all(copy->decals, maze->decals);
    copy->theme = g_strdup(maze->theme);
    copy->message = g_strdup(maze->message);
    copy->layout = maze->layout;
    g_array_append_vals(copy->goals, maze->goals->data, maze->goals->len);
    return copy;
}

PmMaze *pm_maze_copy(const PmMaze *maze)
{
    PmMaze *copy = pm_maze_copy_details(maze);
    pm_maze_set_name(copy, maze->name);
    copy->difficulty = maze->difficulty;
    copy->unknown_keys = g_strdup(maze->unknown_keys);
    g_array_append_vals(copy->walls, maze->walls->data, maze->walls->len);
    g_array_append_vals(copy->strokes, maze->strokes->data, maze->strokes->len);
    copy->last_stroke = maze->last_stroke;
    return copy;
}

void pm_maze_free(PmMaze *maze)
{
    g_free(maze->name);
    g_free(maze->code);
    g_free(maze->theme);
    g_free(maze->message);
    g_free(maze->unknown_keys);
    g_array_unref(maze->things);
    g_array_unref(maze->decals);
    pm_thing_clear(&maze->player);
    g_ptr_array_unref(maze->sprites);
    g_clear_pointer(&maze->scenery, pm_scenery_unref);
    g_array_unref(maze->goals);
    g_array_unref(maze->walls);
    g_array_unref(maze->strokes);
    g_clear_pointer(&maze->index, pm_wall_index_free);
    g_free(maze);
}

static PmMaze with_details(const PmMaze *maze, PmMaze details)
{
    details.name = maze->name;
    details.difficulty = maze->difficulty;
    details.unknown_keys = maze->unknown_keys;
    details.walls = maze->walls;
    details.strokes = maze->strokes;
    details.last_stroke = maze->last_stroke;
    details.index = maze->index;
    return details;
}

void pm_maze_swap_details(PmMaze *a, PmMaze *b)
{
    PmMaze old_a = *a;
    *a = with_details(a, *b);
    *b = with_details(b, old_a);
}

/* By value and not by bytes: snapping can give a negative zero, which a file stores as 0. */
static gboolean arrays_equal(GArray *a, GArray *b)
{
    if (a->len != b->len)
        return FALSE;
    gsize points = (gsize)a->len * g_array_get_element_size(a) / sizeof(PmVec);
    for (gsize i = 0; i < points; i++) {
        if (!pm_vec_equal(((const PmVec *)a->data)[i], ((const PmVec *)b->data)[i]))
            return FALSE;
    }
    return TRUE;
}

static gboolean things_equal(const PmMaze *a, const PmMaze *b)
{
    gboolean equal = a->things->len == b->things->len && a->sprites->len == b->sprites->len &&
                     pm_things_equal(&a->player, &b->player);
    for (guint i = 0; equal && i < a->things->len; i++)
        equal = pm_things_equal(pm_maze_thing(a, i), pm_maze_thing(b, i));
    for (guint i = 0; equal && i < a->sprites->len; i++)
        equal = pm_sprites_equal(a->sprites->pdata[i], b->sprites->pdata[i]);
    return equal;
}

gboolean pm_maze_details_equal(const PmMaze *a, const PmMaze *b)
{
    return a->width == b->width && a->height == b->height && a->token_radius == b->token_radius &&
           a->wall_width == b->wall_width && pm_vec_equal(a->start, b->start) &&
           arrays_equal(a->goals, b->goals) && pm_layout_equal(&a->layout, &b->layout) &&
           things_equal(a, b) && pm_decals_equal(a->decals, b->decals) &&
           !a->scenery == !b->scenery && g_strcmp0(a->theme, b->theme) == 0 &&
           g_strcmp0(a->message, b->message) == 0;
}

gboolean pm_maze_equal(const PmMaze *a, const PmMaze *b)
{
    return g_str_equal(a->name, b->name) && a->difficulty == b->difficulty &&
           pm_maze_details_equal(a, b) && arrays_equal(a->walls, b->walls);
}

void pm_maze_set_name(PmMaze *maze, const char *name)
{
    char *copy = g_strstrip(g_utf8_make_valid(name, -1));
    g_free(maze->name);
    maze->name = copy;
}

static void index_wall(PmMaze *maze, guint number)
{
    if (maze->index && !pm_wall_index_add(maze->index, number, pm_maze_walls(maze)[number]))
        g_clear_pointer(&maze->index, pm_wall_index_free);
}

static void unindex_wall(PmMaze *maze, guint number)
{
    if (maze->index)
        pm_wall_index_remove(maze->index, number, pm_maze_walls(maze)[number]);
}

void pm_maze_set_message(PmMaze *maze, const char *text)
{
    g_autofree char *copy = g_strstrip(g_strdup(text ? text : ""));
    g_free(maze->message);
    maze->message = *copy ? g_steal_pointer(&copy) : NULL;
}

void pm_maze_set_theme(PmMaze *maze, const char *key)
{
    char *copy = key ? g_strstrip(g_ascii_strdown(key, -1)) : NULL;
    g_free(maze->theme);
    maze->theme = copy;
    if (copy && !*copy)
        g_clear_pointer(&maze->theme, g_free);
}

void pm_maze_add_wall(PmMaze *maze, PmSegment wall)
{
    g_array_append_val(maze->walls, wall);
    index_wall(maze, maze->walls->len - 1);
}

void pm_maze_set_wall(PmMaze *maze, guint number, PmSegment wall)
{
    g_return_if_fail(number < maze->walls->len);
    unindex_wall(maze, number);
    g_array_index(maze->walls, PmSegment, number) = wall;
    index_wall(maze, number);
}

void pm_maze_remove_wall(PmMaze *maze, guint number)
{
    g_return_if_fail(number < maze->walls->len);
    guint last = maze->walls->len - 1;
    if (number != last)
        pm_maze_set_wall(maze, number, pm_maze_walls(maze)[last]);
    unindex_wall(maze, last);
    pm_maze_set_stroke(maze, number, pm_maze_stroke_of(maze, last));
    g_array_set_size(maze->walls, last);
    g_array_set_size(maze->strokes, MIN(maze->strokes->len, last));
}

/* The array ends after the last wall that has a stroke, so a generated maze has none. */
guint pm_maze_stroke_of(const PmMaze *maze, guint wall)
{
    return wall < maze->strokes->len ? g_array_index(maze->strokes, guint, wall) : PM_NO_STROKE;
}

void pm_maze_set_stroke(PmMaze *maze, guint wall, guint stroke)
{
    if (stroke == pm_maze_stroke_of(maze, wall))
        return;
    g_array_set_size(maze->strokes, MAX(maze->strokes->len, wall + 1));
    g_array_index(maze->strokes, guint, wall) = stroke;
    maze->last_stroke = MAX(maze->last_stroke, stroke);
}

void pm_maze_add_stroke_wall(PmMaze *maze, PmSegment wall, guint stroke)
{
    pm_maze_add_wall(maze, wall);
    pm_maze_set_stroke(maze, maze->walls->len - 1, stroke);
}

guint pm_maze_new_stroke(const PmMaze *maze)
{
    return maze->last_stroke + 1;
}

guint pm_maze_stroke_run(const PmMaze *maze, guint first)
{
    guint end = first + 1;
    while (end < maze->walls->len && pm_maze_stroke_of(maze, end) == pm_maze_stroke_of(maze, first))
        end++;
    return end - first;
}

guint pm_maze_count_later_things(const PmMaze *maze)
{
    guint count = maze->things->len;
    while (count > 0 && pm_kind_is_actor(pm_maze_thing(maze, count - 1)->kind))
        count--;
    return count;
}

PmThing *pm_maze_copy_thing_in(PmMaze *maze, const PmThing *thing)
{
    PmThing copy = pm_thing_copy(thing);
    guint number =
        pm_kind_is_actor(copy.kind) ? maze->things->len : pm_maze_count_later_things(maze);
    g_array_insert_val(maze->things, number, copy);
    return pm_maze_thing(maze, number);
}

PmThing *pm_maze_add_thing(PmMaze *maze, const PmKind *kind, PmVec position)
{
    g_auto(PmThing) thing = pm_thing_new(kind, position, maze->token_radius);
    return pm_maze_copy_thing_in(maze, &thing);
}

gboolean pm_maze_has_usual_player(const PmMaze *maze)
{
    g_auto(PmThing) usual = usual_player();
    return pm_things_equal(&maze->player, &usual);
}

PmSprite *pm_maze_find_sprite(const PmMaze *maze, const char *id)
{
    for (guint i = 0; i < maze->sprites->len; i++)
        if (g_str_equal(((PmSprite *)maze->sprites->pdata[i])->id, id))
            return maze->sprites->pdata[i];
    return NULL;
}

void pm_maze_put_sprite(PmMaze *maze, PmSprite *sprite)
{
    pm_sprite_ref(sprite);
    g_ptr_array_remove(maze->sprites, pm_maze_find_sprite(maze, sprite->id));
    g_ptr_array_add(maze->sprites, sprite);
}

const PmWallIndex *pm_maze_index(const PmMaze *maze)
{
    if (!maze->index) /* a cache, so filling it doesn't count as a change */
        ((PmMaze *)maze)->index = pm_wall_index_new(pm_maze_walls(maze), maze->walls->len,
                                                    2 * maze->token_radius + maze->wall_width);
    return maze->index;
}

GArray *pm_maze_walls_in(const PmMaze *maze, PmBox box)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(guint));
    pm_wall_index_query(pm_maze_index(maze), pm_maze_walls(maze), box, found);
    return found;
}

const char *pm_difficulty_key(PmDifficulty difficulty)
{
    return difficulties[difficulty].key;
}

gboolean pm_difficulty_parse(const char *key, PmDifficulty *difficulty)
{
    for (int i = 0; i < PM_N_DIFFICULTIES; i++) {
        if (g_ascii_strcasecmp(key, difficulties[i].key) == 0) {
            *difficulty = (PmDifficulty)i;
            return TRUE;
        }
    }
    return FALSE;
}

const char *pm_difficulty_label(PmDifficulty difficulty)
{
    return _(difficulties[difficulty].label);
}
