/* The convention by which objects become the start, goals and things. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/tiled/reader.h"
#include "things/table.h"

#include <glib/gi18n.h>

const char *const pm_solid_words[] = {"solid",    "wall",  "collision", "collide",
                                      "obstacle", "block", NULL};

gboolean pm_name_has_word(const char *name, const char *const *words)
{
    for (const char *p = name; *p; p++) {
        gboolean begins =
            p == name || !g_ascii_isalpha(p[-1]) || (g_ascii_isupper(*p) && g_ascii_islower(p[-1]));
        for (int i = 0; begins && words[i]; i++)
            if (g_ascii_strncasecmp(p, words[i], strlen(words[i])) == 0)
                return TRUE;
    }
    return FALSE;
}

const char *pm_lineage_class(const PmElement *const lineage[PM_N_LINEAGE])
{
    for (int i = 0; i < 2 * PM_N_LINEAGE; i++) {
        const char *class = pm_element_text(lineage[i / 2], i % 2 ? "type" : "class");
        if (class)
            return class;
    }
    return "";
}

/* The element that gives the field a value, and under which key; or NULL. Free the key. */
static const PmElement *find_property(const PmElement *const *lineage, const PmThingField *field,
                                      char **key)
{
    for (guint i = 0; i <= G_N_ELEMENTS(field->aliases); i++) {
        const char *name = i == 0 ? field->key : field->aliases[i - 1];
        if (!name)
            break;
        g_autofree char *lower = g_ascii_strdown(name, -1);
        g_free(*key);
        *key = g_strconcat(".", lower, NULL);
        const PmElement *owner = pm_lineage_find(lineage, *key);
        if (pm_element_text(owner, *key))
            return owner;
    }
    return NULL;
}

static gboolean read_property(const PmElement *const *lineage, const PmThingField *field,
                              PmThing *thing, GError **error)
{
    g_autofree char *key = NULL;
    const PmElement *owner = find_property(lineage, field, &key);
    if (!owner || pm_thing_field_is_place(field))
        return TRUE;
    g_autofree char *text = g_strstrip(g_strdup(pm_element_text(owner, key)));
    if (field->type == PM_VALUE_HUE)
        return pm_hue_parse(text, &PM_THING_VALUE(PmHue, thing, field)) ||
               pm_fail(error, PM_ERROR_INVALID,
                       /* Translators: keep the six colours in English. */
                       _("A “%s” object has the colour “%s”. It should be the word red, orange, "
                         "yellow, green, blue or purple."),
                       thing->kind->key, text);
    if (pm_thing_field_is_text(field)) {
        pm_set_text(&PM_THING_VALUE(char *, thing, field), text);
    } else {
        double usual = pm_thing_get_number(thing, field);
        pm_thing_set_number(thing, field,
                            field->type == PM_VALUE_FLAG ? pm_element_flag(owner, key, usual != 0)
                                                         : pm_element_number(owner, key, usual));
    }
    return TRUE;
}

static gboolean read_properties(const PmElement *const *lineage, PmThing *thing, GError **error)
{
    for (const PmThingField *const *field = thing->kind->fields; *field; field++)
        if (!read_property(lineage, *field, thing, error))
            return FALSE;
    return TRUE;
}

/* A figure that is a tile object looks like its tile. */
static void wear_tile(PmReader *reader, guint32 number, char **field)
{
    PmMaze *maze = reader->map->maze;
    g_autofree char *id = g_strdup_printf("tile-%u", number);
    if (!pm_maze_find_sprite(maze, id) && maze->sprites->len < PM_MAX_SPRITES) {
        const PmTile *tile = pm_scenery_tile(reader->scenery, number);
        g_autoptr(PmSprite) sprite = pm_sprite_new(id, reader->scenery->images->pdata[tile->image]);
        sprite->frame_width = tile->width;
        sprite->frame_height = tile->height;
        sprite->anchor = pm_vec(tile->width / 2.0, tile->height / 2.0);
        sprite->radius = fmax(0.5, maze->token_radius);
        sprite->animations[PM_STAND][PM_DOWN].x = tile->x;
        sprite->animations[PM_STAND][PM_DOWN].y = tile->y;
        pm_maze_put_sprite(maze, sprite);
    }
    pm_set_text(field, id);
}

static PmSegment within(const PmMaze *maze, PmSegment line)
{
    return (PmSegment){pm_box_clamp(pm_maze_bounds(maze), line.a),
                       pm_box_clamp(pm_maze_bounds(maze), line.b)};
}

static gboolean add_thing(PmReader *reader, const PmKind *kind, const PmElement *const *lineage,
                          PmFootprint footprint, guint32 tile, GError **error)
{
    PmMaze *maze = reader->map->maze;
    PmSegment course = within(maze, kind->form == PM_FORM_LINE ? footprint.axis : footprint.course);
    if (kind->form == PM_FORM_PAIR && pm_vec_equal(course.a, course.b))
        return pm_fail(error, PM_ERROR_INVALID,
                       _("A “%s” object has only one end. Draw it as a polyline from one end to "
                         "the other."),
                       kind->key);
    PmThing *thing = pm_maze_add_thing(maze, kind, course.a);
    pm_thing_lay(thing, course);
    /* A figure's object is as large as its picture, which says little of its circle. */
    if (kind->form == PM_FORM_DISC && !kind->sprite && footprint.radius > 0)
        pm_thing_set_number(thing, &pm_radius_field, footprint.radius);
    if (tile && pm_kind_uses(kind, &pm_sprite_field))
        wear_tile(reader, tile, &thing->sprite);
    const char *name = pm_element_text(pm_lineage_find(lineage, "name"), "name");
    if (name && pm_kind_uses(kind, &pm_name_field))
        pm_set_text(&thing->name, name);
    return read_properties(lineage, thing, error);
}

static const PmKind *kind_of_class(const char *class)
{
    for (const PmKind *const *kind = pm_kinds; *kind; kind++)
        if ((*kind)->alias && g_ascii_strcasecmp(class, (*kind)->alias) == 0)
            return *kind;
    return pm_kind_find(class);
}

gboolean pm_object_has_role(const PmElement *const lineage[PM_N_LINEAGE])
{
    const char *class = pm_lineage_class(lineage);
    return g_ascii_strcasecmp(class, "start") == 0 || g_ascii_strcasecmp(class, "goal") == 0 ||
           kind_of_class(class);
}

gboolean pm_reader_take_role(PmReader *reader, const PmElement *const lineage[PM_N_LINEAGE],
                             PmFootprint footprint, guint32 tile, GError **error)
{
    PmMaze *maze = reader->map->maze;
    const char *class = pm_lineage_class(lineage);
    const PmKind *kind = kind_of_class(class);
    PmVec place = within(maze, footprint.course).a;
    /* One past a limit is kept, so that the map can be refused for it. */
    if (kind)
        return maze->things->len > PM_MAX_THINGS ||
               add_thing(reader, kind, lineage, footprint, tile, error);
    if (g_ascii_strcasecmp(class, "goal") == 0) {
        g_array_append_vals(maze->goals, &place, maze->goals->len <= PM_MAX_GOALS);
        return TRUE;
    }
    reader->map->has_start = TRUE;
    maze->start = place;
    return read_properties(lineage, &maze->player, error);
}
