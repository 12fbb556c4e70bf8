/* The one document: walls, a start and goals on a rectangle that reaches from 0,0 to
 * width,height. Drawn, generated and imported mazes are all this.
 *
 * Fields are read directly. Walls change only through the functions here, which keep the index in
 * step. A maze belongs to one thread at a time; hand another thread a copy. */
#pragma once

#include "geometry/wall-index.h"
#include "maze/decal.h"
#include "maze/kind.h"
#include "maze/layout.h"
#include "maze/scenery.h"
#include "maze/sprite.h"

typedef enum { PM_EASY, PM_MODERATE, PM_HARD } PmDifficulty;
enum { PM_N_DIFFICULTIES = PM_HARD + 1 };

struct PmMaze {
    char *name; /* never NULL, may be empty */
    PmDifficulty difficulty;
    double width, height;
    double token_radius, wall_width;
    PmVec start;
    GArray *goals;   /* of PmVec; may be empty */
    GArray *walls;   /* of PmSegment */
    PmLayout layout; /* the cells that it was made on; of kind PM_GRID_NONE if it was drawn */
    char *code;      /* what generates it, or NULL; any edit takes it away */
    char *message;   /* for whoever finishes it, and under it on paper; or NULL */
    char *theme;     /* the key of its looks, maybe of a later release; NULL for Classic */
    /* Of PmThing, in the file's order: number i is [Thing i+1], and the actors follow the rest. */
    GArray *things;
    PmThing player;     /* its strength and looks */
    GPtrArray *sprites; /* of PmSprite: the maze's own */
    GArray *decals;     /* of PmDecal, back to front */
    PmScenery *scenery; /* NULL in a plain maze; where there is one, play doesn't show the walls */
    char *unknown_keys; /* key file text that this version doesn't understand, or NULL */
    GArray *strokes;    /* private: see pm_maze_stroke_of() */
    guint last_stroke;
    PmWallIndex *index; /* private: see pm_maze_index() */
};

/* An empty maze with a token of radius 20, walls 5 wide, no goal and its start at 0,0. */
PmMaze *pm_maze_new(double width, double height);
/* What New Maze starts with: no walls, and a start and a goal in opposite corners. */
PmMaze *pm_maze_new_blank(void);
PmMaze *pm_maze_copy(const PmMaze *maze);
void pm_maze_free(PmMaze *maze);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmMaze, pm_maze_free)

/* The details are all that an edit can change but the walls. This copy has no walls. */
PmMaze *pm_maze_copy_details(const PmMaze *maze);
void pm_maze_swap_details(PmMaze *a, PmMaze *b);
gboolean pm_maze_details_equal(const PmMaze *a, const PmMaze *b);

/* The same name, difficulty, details and walls, in the same order. */
gboolean pm_maze_equal(const PmMaze *a, const PmMaze *b);

void pm_maze_set_name(PmMaze *maze, const char *name);
/* `key` may be NULL. It is kept in lower case. */
void pm_maze_set_theme(PmMaze *maze, const char *key);
/* A blank one is none. */
void pm_maze_set_message(PmMaze *maze, const char *text);

void pm_maze_add_wall(PmMaze *maze, PmSegment wall);
void pm_maze_set_wall(PmMaze *maze, guint number, PmSegment wall);
/* The last wall takes over the number. */
void pm_maze_remove_wall(PmMaze *maze, guint number);

/* Adds a thing with the kind's usual values, or a copy of one, which is valid until the next is
 * added. It takes the number of the first actor, unless it is an actor itself. */
PmThing *pm_maze_add_thing(PmMaze *maze, const PmKind *kind, PmVec position);
PmThing *pm_maze_copy_thing_in(PmMaze *maze, const PmThing *thing);
/* How many things stand before the actors. */
guint pm_maze_count_later_things(const PmMaze *maze);
gboolean pm_maze_has_usual_player(const PmMaze *maze);

/* NULL if the maze has none of that id. */
PmSprite *pm_maze_find_sprite(const PmMaze *maze, const char *id);
/* Adds a reference, in place of any sprite of the same id. */
void pm_maze_put_sprite(PmMaze *maze, PmSprite *sprite);

/* Walls that were drawn as one, like those of a curve or a word, share the number of a stroke. Only
 * the editor heeds it: it is no part of play, nor of equality. */
enum { PM_NO_STROKE = 0 };
guint pm_maze_stroke_of(const PmMaze *maze, guint wall);
void pm_maze_set_stroke(PmMaze *maze, guint wall, guint stroke);
void pm_maze_add_stroke_wall(PmMaze *maze, PmSegment wall, guint stroke);
/* A number above all that walls have had. */
guint pm_maze_new_stroke(const PmMaze *maze);
/* How many walls in a row, from that one on, have the same stroke. */
guint pm_maze_stroke_run(const PmMaze *maze, guint first);

/* Built at the first call, and valid until the walls change. */
const PmWallIndex *pm_maze_index(const PmMaze *maze);

/* The numbers (guint) of the walls whose centre lines meet the box, rising. Free the array. */
GArray *pm_maze_walls_in(const PmMaze *maze, PmBox box);

static inline const PmSegment *pm_maze_walls(const PmMaze *maze)
{
    return (const PmSegment *)maze->walls->data;
}
static inline PmVec pm_maze_goal(const PmMaze *maze, guint number)
{
    return g_array_index(maze->goals, PmVec, number);
}
static inline PmThing *pm_maze_thing(const PmMaze *maze, guint number)
{
    return &g_array_index(maze->things, PmThing, number);
}
static inline guint pm_maze_thing_number(const PmMaze *maze, const PmThing *thing)
{
    return (guint)(thing - pm_maze_thing(maze, 0));
}
static inline PmBox pm_maze_bounds(const PmMaze *maze)
{
    return (PmBox){{0, 0}, {maze->width, maze->height}};
}

/* "easy", "moderate" or "hard", as in files and settings. Parsing ignores letter case. */
const char *pm_difficulty_key(PmDifficulty difficulty);
gboolean pm_difficulty_parse(const char *key, PmDifficulty *difficulty);
/* The translated name. */
const char *pm_difficulty_label(PmDifficulty difficulty);
