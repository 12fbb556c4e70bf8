#include "render/theme.h"

#define ADDRESS(name) &pm_##name##_theme,
static const PmTheme *const themes[] = {PM_THEMES(ADDRESS)};

guint pm_theme_count(void)
{
    return G_N_ELEMENTS(themes);
}

const PmTheme *pm_theme_get(guint number)
{
    g_return_val_if_fail(number < pm_theme_count(), NULL);
    return themes[number];
}

const PmTheme *pm_theme_find(const char *key)
{
    for (guint i = 0; key && i < pm_theme_count(); i++)
        if (g_ascii_strcasecmp(key, themes[i]->key) == 0)
            return themes[i];
    return NULL;
}

const PmTheme *pm_theme_of(const PmMaze *maze)
{
    const PmTheme *theme = pm_theme_find(maze->theme);
    return theme ? theme : &pm_classic_theme;
}

PmLook pm_look(gboolean dark, gboolean high_contrast)
{
    if (high_contrast)
        return dark ? PM_LOOK_STARK_DARK : PM_LOOK_STARK_LIGHT;
    return dark ? PM_LOOK_DARK : PM_LOOK_LIGHT;
}

const PmPalette *pm_palette_for_screen(gboolean dark, gboolean high_contrast)
{
    return &pm_classic_theme.palettes[pm_look(dark, high_contrast)];
}

const PmPalette *pm_palette_for_paper(void)
{
    return &pm_paper_theme.palettes[PM_LOOK_LIGHT];
}
