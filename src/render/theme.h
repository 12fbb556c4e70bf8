/* What a maze looks like. A theme is one file in render/themes and one row in theme.c. It never
 * changes play. */
#pragma once

#include "maze/maze.h"
#include "render/palette.h"

/* The desktop's wishes. Files and paper are always light. */
typedef enum { PM_LOOK_LIGHT, PM_LOOK_DARK, PM_LOOK_STARK_LIGHT, PM_LOOK_STARK_DARK } PmLook;
enum { PM_N_LOOKS = PM_LOOK_STARK_DARK + 1 };

typedef struct {
    const char *key;   /* in files and commands */
    const char *label; /* untranslated */
    PmPalette palettes[PM_N_LOOKS];
    /* As on paper: no mark hides a wall, and the maze's edge is drawn as one. */
    gboolean inked;
} PmTheme;

extern const PmTheme pm_classic_theme, pm_paper_theme;

/* In the order in which they are offered. */
guint pm_theme_count(void);
const PmTheme *pm_theme_get(guint number);
/* Ignores letter case. NULL if there is none, or `key` is NULL. */
const PmTheme *pm_theme_find(const char *key);

PmLook pm_look(gboolean dark, gboolean high_contrast);
