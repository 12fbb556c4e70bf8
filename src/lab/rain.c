#include "lab/rain.h"

#include <glib/gi18n.h>

#define TOKEN_SPEED 260.0

PmRain *pm_rain_new(guint64 seed)
{
    PmRain *rain = g_new(PmRain, 1);
    *rain =
        (PmRain){pm_random_seeded(seed), {300, 330}, 26, g_array_new(FALSE, FALSE, sizeof(PmDrop))};
    return rain;
}

void pm_rain_free(PmRain *rain)
{
    g_array_unref(rain->drops);
    g_free(rain);
}

static void add_drop(PmRain *rain)
{
    PmDrop drop = {.radius = 12 + 2 * pm_random_below(&rain->random, 10), .blast = -1};
    drop.centre = pm_vec(pm_random_range(&rain->random, drop.radius, PM_STAGE.max.x - drop.radius),
                         -drop.radius);
    drop.speed = pm_random_range(&rain->random, 45, 110);
    g_array_append_val(rain->drops, drop);
    rain->until_next = pm_random_range(&rain->random, 0.4, 1);
}

/* Returns whether the drop is still there. */
static gboolean advance_drop(PmRain *rain, PmDrop *drop)
{
    if (drop->blast >= 0) {
        drop->blast += PM_RAIN_TICK;
        return drop->blast < PM_RAIN_BLAST_SECONDS;
    }
    drop->centre.y += drop->speed * PM_RAIN_TICK;
    if (pm_reach_state(pm_length_sq(pm_sub(drop->centre, rain->token)),
                       drop->radius + rain->token_radius) != PM_APART) {
        drop->blast = 0;
        rain->hits++;
    }
    gboolean gone = drop->centre.y - drop->radius > PM_STAGE.max.y;
    rain->missed += (guint)gone;
    return !gone;
}

void pm_rain_tick(PmRain *rain, PmVec way)
{
    PmVec move = pm_scale(pm_unit(way), fmin(pm_length(way), TOKEN_SPEED * PM_RAIN_TICK));
    rain->token =
        pm_box_clamp(pm_box_grow(PM_STAGE, -rain->token_radius), pm_add(rain->token, move));
    rain->until_next -= PM_RAIN_TICK;
    if (rain->until_next <= 0)
        add_drop(rain);
    for (guint i = rain->drops->len; i-- > 0;)
        if (!advance_drop(rain, &g_array_index(rain->drops, PmDrop, i)))
            g_array_remove_index(rain->drops, i);
}

const PmDrop *pm_rain_nearest(const PmRain *rain)
{
    const PmDrop *nearest = NULL;
    double least = INFINITY;
    for (guint i = 0; i < rain->drops->len; i++) {
        const PmDrop *drop = &g_array_index(rain->drops, PmDrop, i);
        double gap = pm_distance(drop->centre, rain->token) - drop->radius;
        if (drop->blast < 0 && gap < least) {
            least = gap;
            nearest = drop;
        }
    }
    return nearest;
}

char *pm_rain_score(const PmRain *rain)
{
    return g_strdup_printf(_("Hits: %u   Dodged: %u"), rain->hits, rain->missed);
}
