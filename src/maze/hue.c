#include "maze/hue.h"

#include <glib/gi18n.h>

static const struct {
    const char *key, *label, *word;
} hues[PM_N_HUES] = {
    {"red", NC_("hue", "Red"), NC_("hue", "red")},
    {"orange", NC_("hue", "Orange"), NC_("hue", "orange")},
    {"yellow", NC_("hue", "Yellow"), NC_("hue", "yellow")},
    {"green", NC_("hue", "Green"), NC_("hue", "green")},
    {"blue", NC_("hue", "Blue"), NC_("hue", "blue")},
    {"purple", NC_("hue", "Purple"), NC_("hue", "purple")},
};

const char *pm_hue_key(PmHue hue)
{
    return hues[hue].key;
}

gboolean pm_hue_parse(const char *key, PmHue *hue)
{
    for (int i = 0; i < PM_N_HUES; i++) {
        if (g_ascii_strcasecmp(key, hues[i].key) == 0) {
            *hue = (PmHue)i;
            return TRUE;
        }
    }
    return FALSE;
}

const char *pm_hue_label(PmHue hue)
{
    return g_dpgettext2(NULL, "hue", hues[hue].label);
}

const char *pm_hue_word(PmHue hue)
{
    return g_dpgettext2(NULL, "hue", hues[hue].word);
}
