/* The six colours that pair keys with doors and switches with gates. */
#pragma once

#include <glib.h>

typedef enum {
    PM_HUE_RED,
    PM_HUE_ORANGE,
    PM_HUE_YELLOW,
    PM_HUE_GREEN,
    PM_HUE_BLUE,
    PM_HUE_PURPLE,
} PmHue;
enum { PM_N_HUES = PM_HUE_PURPLE + 1 };

/* A set of hues, with a bit for each. */
typedef guint PmHues;

static inline PmHues pm_hues_of(PmHue hue)
{
    return 1U << hue;
}

/* "red" and so on, as in files. Parsing ignores letter case. */
const char *pm_hue_key(PmHue hue);
gboolean pm_hue_parse(const char *key, PmHue *hue);
/* Translated: "Red" for a button, and "red" within a sentence. */
const char *pm_hue_label(PmHue hue);
const char *pm_hue_word(PmHue hue);
