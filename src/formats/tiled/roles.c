/* The convention by which objects become the start, goals and actors. */
#include "base/limits.h"
#include "formats/tiled/reader.h"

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

static void read_number(const PmElement *const *lineage, const char *key, double least, double most,
                        double *value)
{
    double given = pm_element_number(pm_lineage_find(lineage, key), key, *value);
    *value = CLAMP(given, least, most);
}

static void read_whole(const PmElement *const *lineage, const char *key, int least, int most,
                       int *value)
{
    double number = *value;
    read_number(lineage, key, least, most, &number);
    *value = (int)round(number);
}

static void read_text(const PmElement *const *lineage, const char *key, char **field)
{
    const char *text = pm_element_text(pm_lineage_find(lineage, key), key);
    if (text)
        pm_set_text(field, text);
}

static void read_strength(const PmElement *const *lineage, PmStrength *strength)
{
    read_whole(lineage, ".life", 1, PM_MAX_LIFE, &strength->life);
    read_whole(lineage, ".attack", -PM_MAX_MODIFIER, PM_MAX_MODIFIER, &strength->attack);
    read_whole(lineage, ".defense", -PM_MAX_MODIFIER, PM_MAX_MODIFIER, &strength->defence);
    read_whole(lineage, ".defence", -PM_MAX_MODIFIER, PM_MAX_MODIFIER, &strength->defence);
}

/* An actor that is a tile object looks like its tile. */
static void wear_tile(PmReader *reader, guint32 number, char **field)
{
    PmCast *cast = &reader->map->maze->cast;
    g_autofree char *id = g_strdup_printf("tile-%u", number);
    if (!pm_cast_find_sprite(cast, id) && cast->sprites->len < PM_MAX_SPRITES) {
        const PmTile *tile = pm_scenery_tile(reader->scenery, number);
        g_autoptr(PmSprite) sprite = pm_sprite_new(id, reader->scenery->images->pdata[tile->image]);
        sprite->frame_width = tile->width;
        sprite->frame_height = tile->height;
        sprite->anchor = pm_vec(tile->width / 2.0, tile->height / 2.0);
        sprite->radius = fmax(0.5, reader->map->maze->token_radius);
        sprite->animations[PM_STAND][PM_DOWN].x = tile->x;
        sprite->animations[PM_STAND][PM_DOWN].y = tile->y;
        pm_cast_put_sprite(cast, sprite);
    }
    pm_set_text(field, id);
}

static void add_actor(PmReader *reader, PmActorKind kind, const PmElement *const *lineage,
                      PmSegment course, guint32 tile)
{
    PmMaze *maze = reader->map->maze;
    PmActor *actor = pm_cast_add(&maze->cast, kind, course.a, maze->token_radius);
    if (tile)
        wear_tile(reader, tile, &actor->sprite);
    read_text(lineage, "name", &actor->name);
    read_text(lineage, ".name", &actor->name);
    read_text(lineage, ".sprite", &actor->sprite);
    read_number(lineage, ".radius", PM_MIN_TOKEN_RADIUS, PM_MAX_BLOCKS_A_SIDE, &actor->radius);
    if (kind == PM_CHARACTER) {
        read_text(lineage, ".text", &actor->lines);
        read_text(lineage, ".dialog", &actor->lines);
        read_text(lineage, ".dialogue", &actor->lines);
        read_text(lineage, ".lines", &actor->lines);
        return;
    }
    read_number(lineage, ".speed", 0, PM_MAX_ACTOR_SPEED, &actor->speed);
    if (kind == PM_MONSTER)
        read_strength(lineage, &actor->strength);
    actor->patrol_end = course.b;
    actor->falls = kind == PM_DRONE && pm_element_flag(pm_lineage_find(lineage, ".falls"), ".falls",
                                                       pm_vec_equal(course.a, course.b));
}

gboolean pm_reader_cast_object(PmReader *reader, const PmElement *const lineage[PM_N_LINEAGE],
                               PmSegment course, guint32 tile)
{
    static const char *const classes[PM_N_ACTOR_KINDS] = {"drone", "npc", "enemy"};
    PmMaze *maze = reader->map->maze;
    const char *class = pm_lineage_class(lineage);
    course = (PmSegment){pm_box_clamp(pm_maze_bounds(maze), course.a),
                         pm_box_clamp(pm_maze_bounds(maze), course.b)};
    if (g_ascii_strcasecmp(class, "start") == 0) {
        reader->map->has_start = TRUE;
        maze->start = course.a;
        read_strength(lineage, &maze->cast.player);
        read_text(lineage, ".sprite", &maze->cast.player_sprite);
        read_text(lineage, ".weapon", &maze->cast.weapon_sprite);
        return TRUE;
    }
    /* One past a limit is kept, so that the map can be refused for it. */
    if (g_ascii_strcasecmp(class, "goal") == 0) {
        g_array_append_vals(maze->goals, &course.a, maze->goals->len <= PM_MAX_GOALS);
        return TRUE;
    }
    for (PmActorKind kind = PM_DRONE; kind <= PM_MONSTER; kind++) {
        if (g_ascii_strcasecmp(class, classes[kind]) != 0 &&
            g_ascii_strcasecmp(class, pm_actor_kind_key(kind)) != 0)
            continue;
        if (maze->cast.actors->len <= PM_MAX_ACTORS)
            add_actor(reader, kind, lineage, course, tile);
        return TRUE;
    }
    return FALSE;
}
