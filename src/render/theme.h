/* What a maze looks like. A theme is one file in render/themes and one row here. It never
 * changes play. */
#pragma once

#include "maze/maze.h"
#include "render/patch.h"

/* The desktop's wishes. Files and paper are always light. */
typedef enum { PM_LOOK_LIGHT, PM_LOOK_DARK, PM_LOOK_STARK_LIGHT, PM_LOOK_STARK_DARK } PmLook;
enum { PM_N_LOOKS = PM_LOOK_STARK_DARK + 1 };

typedef struct {
    const char *key;   /* in files and commands */
    const char *label; /* untranslated */
    PmPalette palettes[PM_N_LOOKS];
    /* As on paper: no mark hides a wall, and the maze's edge is drawn as one. */
    gboolean inked;

    /* The rest is the dressing, which a theme has whole or not at all. It is left out in high
     * contrast and from far away, where the palette alone is used. Lengths are in token radii. */
    double wall_width; /* that thinner walls are filled out towards */
    /* These two paint over the palette's plain colour. */
    void (*paint_outside)(const PmPatch *patch);
    void (*paint_floor)(const PmPatch *patch);
    void (*paint_walls)(const PmPatch *patch);
    /* A wall from the side, on the unit square, which is 3.2 radii wide and repeats sideways. */
    void (*paint_wall_face)(cairo_t *cr, const PmPalette *palette);
    /* These two paint round 0,0 with a radius of 1. An ornament lies on the floor, clear of walls.
     */
    void (*paint_ornament)(cairo_t *cr, const PmPalette *palette, PmRandom *random);
    void (*paint_goal)(cairo_t *cr, const PmPalette *palette, double seconds);
} PmTheme;

/* In the order in which they are offered. */
#define PM_THEMES(ROW)                                                                             \
    ROW(garden)                                                                                    \
    ROW(castle)                                                                                    \
    ROW(ice)                                                                                       \
    ROW(space)                                                                                     \
    ROW(chalkboard)                                                                                \
    ROW(candy)                                                                                     \
    ROW(beach)                                                                                     \
    ROW(volcano)                                                                                   \
    ROW(classic)                                                                                   \
    ROW(paper)

#define PM_DECLARE_THEME(name) extern const PmTheme pm_##name##_theme;
PM_THEMES(PM_DECLARE_THEME)

guint pm_theme_count(void);
const PmTheme *pm_theme_get(guint number);
/* Ignores letter case. NULL if there is none, or `key` is NULL. */
const PmTheme *pm_theme_find(const char *key);
/* The maze's own, or else Classic. */
const PmTheme *pm_theme_of(const PmMaze *maze);

PmLook pm_look(gboolean dark, gboolean high_contrast);
