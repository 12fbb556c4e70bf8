/* All that decides a generated maze. A recipe gives the same maze on every machine and in every
 * release. See docs/generators.md. */
#pragma once

#include "base/progress.h"
#include "maze/generate/mask.h"
#include "maze/maze.h"

typedef enum {
    PM_ALGORITHM_BACKTRACKER,
    PM_ALGORITHM_KRUSKAL,
    PM_ALGORITHM_PRIM,
    PM_ALGORITHM_WILSON,
    PM_ALGORITHM_ALDOUS_BRODER,
    PM_ALGORITHM_HUNT_AND_KILL,
    PM_ALGORITHM_GROWING_TREE,
    PM_ALGORITHM_ELLER, /* this one and the next three need a square grid */
    PM_ALGORITHM_SIDEWINDER,
    PM_ALGORITHM_BINARY_TREE,
    PM_ALGORITHM_DIVISION,
    PM_ALGORITHM_ORIGIN_SHIFT,
    PM_ALGORITHM_LABYRINTH,
    PM_ALGORITHM_CAVE,
} PmAlgorithm;
enum { PM_N_ALGORITHMS = PM_ALGORITHM_CAVE + 1 };

typedef enum { PM_GOAL_EXIT, PM_GOAL_CENTRE, PM_GOAL_FARTHEST } PmGoalPlace;
enum { PM_N_GOAL_PLACES = PM_GOAL_FARTHEST + 1 };

/* A place by column and row, from 0,0, within pm_recipe_span(). */
typedef struct {
    gboolean given;
    guint column, row;
} PmCellSpot;

typedef struct {
    PmAlgorithm algorithm;
    PmGridKind grid;
    guint columns, rows; /* a circle has `columns` rings and ignores `rows` */
    guint64 seed;
    guint braid; /* the percentage of dead ends that are opened into loops */
    PmGoalPlace goal;
    PmMask *mask; /* borrowed, or NULL */
    guint keys;   /* each with a door that can't be passed by; up to PM_N_HUES */
    guint gems;   /* up to PM_MOST_GENERATED_GEMS */
    guint shape;  /* a built-in one of maze/generate/silhouettes.h, or 0; a mask comes first */
    PmCellSpot from, to; /* in place of the entrance, and of `goal`: the nearest cell of the maze */
    gboolean weave;      /* passages cross over and under each other, by tunnels */
} PmRecipe;

enum { PM_MOST_GENERATED_GEMS = 1000 };

/* Hard is the default recipe: 25×25 squares by the backtracker. */
PmRecipe pm_recipe_for_difficulty(PmDifficulty difficulty, guint64 seed);
/* Gives it the size of Small, Medium or Large, which suits its grid and its outline. */
void pm_recipe_set_size(PmRecipe *recipe, PmDifficulty size);
/* How many columns and rows it has. A circle counts its rings on both sides of the middle. */
PmVec pm_recipe_span(const PmRecipe *recipe);
/* Its mask or its shape's, or NULL. */
PmMask *pm_recipe_ref_outline(const PmRecipe *recipe);

static inline gboolean pm_recipe_has_outline(const PmRecipe *recipe)
{
    return recipe->mask || recipe->shape;
}

/* Six digits, and never the same twice running. */
guint64 pm_recipe_fresh_seed(void);

/* Refuses a size past the limit, and an algorithm that doesn't suit the grid. */
gboolean pm_recipe_check(const PmRecipe *recipe, GError **error);

/* A short code such as "S25x25-B-482913". NULL with a mask, which no code can carry. */
char *pm_recipe_print_code(const PmRecipe *recipe);
/* Ignores letter case, spaces and dashes. A failure leaves `recipe` alone. */
gboolean pm_recipe_parse_code(const char *code, PmRecipe *recipe, GError **error);

/* A named maze with merged walls, its layout and its code. Slow for a large one. Its things
 * are of the first `kinds` (ending with NULL) that have their roles; without any, that may be NULL.
 */
PmMaze *pm_generate(const PmRecipe *recipe, const PmKind *const *kinds, PmProgress *progress,
                    GError **error);

/* Keys are as on the command line. Labels and descriptions are translated. */
const char *pm_algorithm_key(PmAlgorithm algorithm);
const char *pm_algorithm_label(PmAlgorithm algorithm);
const char *pm_algorithm_description(PmAlgorithm algorithm);
gboolean pm_algorithm_suits(PmAlgorithm algorithm, PmGridKind grid);
