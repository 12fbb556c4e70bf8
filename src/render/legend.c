#include "render/legend.h"

#include "render/handout.h"
#include "render/things.h"

#include <glib/gi18n.h>

#define ICON 20.0
#define EM 8.5
#define ROW 23.0
#define SPACE 4.0 /* after a picture */
#define GAP 14.0  /* between entries */

/* The first thing of each kind, with keys before doors and so on. */
static GPtrArray *samples_of(const PmMaze *maze)
{
    GPtrArray *samples = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (PmRole role = PM_ROLE_NONE; role <= PM_ROLE_POST; role++) {
        for (guint i = 0; i < maze->things->len; i++) {
            PmThing *thing = pm_maze_thing(maze, i);
            if (thing->kind->role == role && g_hash_table_add(seen, (void *)thing->kind))
                g_ptr_array_add(samples, thing);
        }
    }
    return samples;
}

double pm_paint_legend(cairo_t *cr, const PmMaze *maze, PmVec corner, double width,
                       const PmPalette *palette)
{
    g_autoptr(GPtrArray) samples = samples_of(maze);
    PmVec at = {0, 0};
    for (guint i = 0; i < samples->len; i++) {
        const PmThing *thing = samples->pdata[i];
        g_autoptr(PangoLayout) text =
            pm_handout_line(_(thing->kind->legend ? thing->kind->legend : thing->kind->label), EM,
                            FALSE, fmax(1, width - ICON - SPACE));
        double length = ICON + SPACE + pm_text_size(text).x;
        if (at.x > 0 && at.x + length > width)
            at = pm_vec(0, at.y + ROW);
        if (cr) {
            PmVec middle = pm_add(pm_add(corner, at), pm_vec(ICON / 2, ROW / 2));
            pm_paint_thing_icon(cr, maze, thing, middle, ICON, palette);
            pm_set_colour(cr, palette->text, 1);
            pm_paint_layout(cr, text, pm_add(middle, pm_vec(ICON / 2 + SPACE, 0)), pm_vec(0, 0.5));
        }
        at.x += length + GAP;
    }
    return samples->len > 0 ? at.y + ROW : 0;
}
