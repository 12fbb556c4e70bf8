#include "render/confetti.h"

#include "base/random.h"
#include "render/painter.h"

void pm_paint_confetti(cairo_t *cr, PmVec source, PmVec view_size, double seconds,
                       const PmPalette *palette)
{
    enum { PIECES = 110 };
    const PmColour colours[] = {palette->token, palette->wall, palette->goal, palette->route,
                                0xf6d32d};
    PmRandom random = pm_random_seeded(5);
    double flown = 1 - exp(-3.5 * seconds);
    double opacity = CLAMP(2 * (PM_CONFETTI_SECONDS - seconds), 0, 1);
    for (guint i = 0; i < PIECES; i++) {
        PmVec target = {pm_random_range(&random, 0, view_size.x)};
        target.y = pm_random_range(&random, -0.1, 0.7) * view_size.y;
        PmVec place = pm_lerp(source, target, flown);
        place.y += pm_random_range(&random, 0.03, 0.1) * view_size.y * seconds * seconds;
        double radius = pm_random_range(&random, 4, 10);
        pm_path_pentagon(cr, place, radius, seconds * pm_random_range(&random, -6, 6));
        pm_set_colour(cr, colours[i % G_N_ELEMENTS(colours)], opacity);
        cairo_fill(cr);
    }
}
