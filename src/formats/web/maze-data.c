#include "formats/web/maze-data.h"

#include "base/line.h"
#include "geometry/distance.h"
#include "render/theme.h"

#include <glib/gi18n.h>

enum { TOKEN_TURNS = 16 };

void pm_web_put_text(JsonBuilder *builder, const char *name, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    json_builder_add_string_value(json_builder_set_member_name(builder, name), valid);
}

static void put_number(JsonBuilder *builder, const char *name, double number)
{
    json_builder_add_double_value(json_builder_set_member_name(builder, name), number);
}

static void put_flag(JsonBuilder *builder, const char *name, gboolean flag)
{
    json_builder_add_boolean_value(json_builder_set_member_name(builder, name), flag);
}

static void open_list(JsonBuilder *builder, const char *name)
{
    json_builder_begin_array(json_builder_set_member_name(builder, name));
}

static JsonBuilder *add_coordinates(JsonBuilder *builder, PmVec place)
{
    return json_builder_add_double_value(json_builder_add_double_value(builder, place.x), place.y);
}

static void add_place(JsonBuilder *builder, PmVec place)
{
    json_builder_end_array(add_coordinates(json_builder_begin_array(builder), place));
}

/* What it says when it is touched, or else its name. */
static char *text_of(const PmThing *thing)
{
    g_auto(GStrv) lines = pm_thing_split_lines(thing);
    g_autofree char *said = g_strjoinv(" ", lines);
    g_autofree char *name = pm_one_line(pm_thing_title(thing));
    if (!*said)
        return g_steal_pointer(&name);
    return thing->kind->sprite ? g_strdup_printf(_("%s: %s"), name, said) : g_steal_pointer(&said);
}

static void add_thing(JsonBuilder *builder, PmGallery *gallery, PmGame *game, guint number)
{
    const PmThing *thing = game->things[number].thing;
    const PmKind *kind = thing->kind;
    g_autofree char *text = text_of(thing);
    gboolean has_end = kind->form == PM_FORM_LINE || kind->form == PM_FORM_PAIR;
    json_builder_begin_object(builder);
    pm_web_put_text(builder, "kind", kind->key);
    pm_web_put_text(builder, "text", text);
    add_place(json_builder_set_member_name(builder, "a"), thing->position);
    add_place(json_builder_set_member_name(builder, "b"), has_end ? thing->end : thing->position);
    put_number(builder, "radius", thing->radius);
    put_number(builder, "half", pm_thing_obstacle(game->maze, thing, thing->position).half_width);
    put_number(builder, "hue", thing->hue);
    put_flag(builder, "open", thing->open);
    put_flag(builder, "pair", kind->form == PM_FORM_PAIR);
    put_flag(builder, "solid", kind->solid);
    open_list(builder, "looks");
    for (int changed = FALSE; changed <= TRUE && pm_gallery_keeps_apart(thing); changed++)
        pm_gallery_add_thing(gallery, builder, game, number, changed);
    json_builder_end_object(json_builder_end_array(builder));
}

static void put_walls(JsonBuilder *builder, const PmMaze *maze)
{
    PmBox bounds = pm_maze_bounds(maze);
    /* The script files a wall under every square that it crosses, so none may run on for ever. */
    PmBox near = pm_box_grow(bounds, maze->wall_width + 10 * maze->token_radius);
    open_list(builder, "walls");
    for (guint i = 0; i < maze->walls->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[i];
        if ((pm_box_contains(near, wall.a) && pm_box_contains(near, wall.b)) ||
            pm_segment_clip(&wall, near))
            add_coordinates(add_coordinates(builder, wall.a), wall.b);
    }
    json_builder_end_array(builder);
}

gboolean pm_web_add_maze(JsonBuilder *builder, PmGallery *gallery, const PmMaze *maze,
                         PmProgress *progress, GError **error)
{
    g_autoptr(PmGame) game = pm_game_new(maze);
    g_autofree char *name = pm_one_line(maze->name);
    g_autofree char *outside =
        g_strdup_printf("#%06x", pm_theme_of(maze)->palettes[PM_LOOK_LIGHT].outside);
    json_builder_begin_object(builder);
    pm_web_put_text(builder, "name", name);
    pm_web_put_text(builder, "message", maze->message);
    pm_web_put_text(builder, "outside", outside);
    put_number(builder, "width", maze->width);
    put_number(builder, "height", maze->height);
    put_number(builder, "radius", maze->token_radius);
    put_number(builder, "wallWidth", maze->wall_width);
    add_place(json_builder_set_member_name(builder, "start"), game->home);
    put_walls(builder, maze);
    open_list(builder, "goals");
    for (guint i = 0; i < maze->goals->len; i++)
        add_place(builder, pm_maze_goal(maze, i));
    open_list(json_builder_end_array(builder), "things");
    for (guint i = 0; i < game->thing_count; i++) {
        if (!pm_progress_check(progress, error))
            return FALSE;
        add_thing(builder, gallery, game, i);
    }
    open_list(json_builder_end_array(builder), "tokens");
    for (guint i = 0; i < TOKEN_TURNS; i++)
        pm_gallery_add_token(gallery, builder, game, 2 * G_PI * i / TOKEN_TURNS);
    json_builder_end_array(builder);
    pm_gallery_add_token(gallery, json_builder_set_member_name(builder, "resting"), game, NAN);
    pm_gallery_add_maze(gallery, json_builder_set_member_name(builder, "picture"), maze);
    json_builder_end_object(builder);
    return TRUE;
}
