/* The glowing rails of a space station, among stars and planets. It is dark in every look. */
#include "render/themes/motifs.h"

#include <glib/gi18n.h>

static void paint_planet(cairo_t *cr, PmVec place, double radius, PmColour colour, gboolean ringed)
{
    cairo_save(cr);
    cairo_translate(cr, place.x, place.y);
    cairo_rotate(cr, -0.35);
    cairo_scale(cr, radius, radius);
    if (ringed) {
        pm_sketch_oval(cr, 0, 0, 1.7, 0.45);
        pm_line(cr, pm_lighter(colour, 0.4), 1, 0.16);
    }
    pm_sketch_disc(cr, 0, 0, 1);
    pm_fill(cr, pm_darker(colour, 0.35), 1);
    pm_sketch_disc(cr, -0.08, -0.13, 0.85);
    pm_fill(cr, colour, 1);
    if (ringed) {
        cairo_move_to(cr, -1.7, 0);
        cairo_curve_to(cr, -1.6, 0.6, 1.6, 0.6, 1.7, 0);
        pm_line(cr, pm_lighter(colour, 0.4), 1, 0.16);
    } else {
        pm_sketch_disc(cr, -0.35, -0.3, 0.2);
        pm_sketch_disc(cr, 0.3, 0.15, 0.26);
        pm_sketch_disc(cr, 0.25, -0.55, 0.11);
        pm_fill(cr, pm_darker(colour, 0.18), 1);
    }
    cairo_restore(cr);
}

static void paint_outside(const PmPatch *patch)
{
    static const PmColour colours[] = {0xf09a4e, 0xe0629a, 0x4fc3c0, 0x9a92d8};
    pm_motif_specks(patch, 1.2, 0.055, 0xffffff, 0.6);
    pm_motif_specks(patch, 3.1, 0.11, 0xffe9a8, 0.95);
    for (PmWalk at = pm_walk_squares(patch, 6.5, 2); pm_walk_next(&at);) {
        PmVec place = pm_lerp(pm_add(at.place, pm_vec(3.25, 3.25)), pm_walk_anywhere(&at), 0.6);
        double radius = pm_walk_range(&at, 0.45, 1.1);
        guint choice = pm_random_below(&at.random, G_N_ELEMENTS(colours));
        if (pm_patch_is_offshore(patch, place, 2))
            paint_planet(patch->cr, place, radius,
                         pm_darker(colours[choice], patch->palette->dark ? 0.3 : 0),
                         choice % 2 == 0);
    }
}

static void paint_floor(const PmPatch *patch)
{
    pm_motif_checks(patch, 0x8f8aff, 0.06);
    pm_motif_specks(patch, 1.5, 0.05, 0xdcd8ff, 0.4);
}

static void paint_walls(const PmPatch *patch)
{
    PmColour neon = patch->palette->wall;
    pm_patch_coat(patch, (PmCoat){neon, 0.4, patch->width + 0.25, {0, 0}, 0.62});
    PmVec top = pm_patch_raise_walls(patch, 0.24, pm_darker(neon, 0.62), 0.25);
    pm_patch_coat(patch, (PmCoat){neon, 1, patch->width, top});
    pm_patch_coat(patch,
                  (PmCoat){pm_colour_mix(neon, 0x3a1c8f, 0.65), 1, patch->width - 0.17, top});
    pm_patch_coat(patch, (PmCoat){0xff9cf0, 0.6, fmin(0.24, patch->width / 3), top, 0.2});
    pm_patch_coat(patch, (PmCoat){0xffe8fc, 1, 0.08, top});
    if (!patch->fine)
        return;
    for (int lamp = 0; lamp <= 1; lamp++) {
        for (PmWalk at = pm_walk_ends(patch); pm_walk_next(&at);)
            pm_patch_dab(patch, pm_add(at.place, top), pm_add(at.place, top), lamp ? 0.14 : 0.25);
        pm_patch_paint_dabs(patch, lamp ? 0x8ff7ff : 0x2b1a6b, 1);
    }
}

static void paint_wall_face(cairo_t *cr, const PmPalette *palette)
{
    PmColour steel = pm_colour_mix(palette->wall, 0x2b2a78, 0.6);
    pm_motif_blocks(cr, 2, 1, steel, pm_darker(steel, 0.5), 0.04);
    for (int i = 0; i < 2; i++) {
        pm_sketch_disc(cr, 0.25 + 0.5 * i, 0.38, 0.13);
        pm_fill_edged(cr, palette->outside, pm_lighter(steel, 0.5), 0.025);
        pm_sketch_star(cr, 0.22 + 0.55 * i, 0.35 + 0.05 * i, 0.035, 4, 0.3);
        pm_fill(cr, 0xffffff, 1);
    }
    cairo_rectangle(cr, 0, 0.72, 1, 0.08);
    cairo_rectangle(cr, 0, 0.05, 1, 0.04);
    pm_fill(cr, 0xff9cf0, 0.55);
    cairo_rectangle(cr, 0, 0.748, 1, 0.024);
    pm_fill(cr, 0xffe8fc, 1);
}

static void paint_ornament(cairo_t *cr, const PmPalette *palette, PmRandom *random)
{
    static const PmColour colours[] = {0xffe9a8, 0xbfe6ff, 0xffc2ee};
    pm_sketch_star(cr, 0, 0, pm_random_range(random, 0.45, 0.8), 4, 0.25);
    pm_fill(cr, colours[pm_random_below(random, G_N_ELEMENTS(colours))], 0.6);
}

/* A rocket. */
static void paint_goal(cairo_t *cr, const PmPalette *palette, double seconds)
{
    pm_motif_goal_ring(cr, seconds);
    pm_motif_goal_flag(cr, 0.5, 0, seconds);
    cairo_translate(cr, -0.12, 0);
    pm_sketch_oval(cr, 0, 0.8, 0.2, 0.32 + 0.05 * sin(18 * seconds));
    pm_fill(cr, 0xff8a1f, 1);
    PM_POLYGON(cr, {0, -0.2}, {0.7, 0.45}, {0.7, 0.85}, {0, 0.45}, {-0.7, 0.85}, {-0.7, 0.45});
    pm_fill_edged(cr, 0xee4455, 0x2b1a4b, 0.07);
    cairo_move_to(cr, 0, -1.2);
    cairo_curve_to(cr, 0.6, -0.7, 0.5, 0.2, 0.3, 0.62);
    cairo_line_to(cr, -0.3, 0.62);
    cairo_curve_to(cr, -0.5, 0.2, -0.6, -0.7, 0, -1.2);
    cairo_close_path(cr);
    pm_fill_edged(cr, 0xffffff, 0x2b1a4b, 0.07);
    PM_POLYGON(cr, {0, -1.2}, {0.2, -0.99}, {0.34, -0.72}, {-0.34, -0.72}, {-0.2, -0.99});
    pm_fill(cr, 0xee4455, 1);
    pm_sketch_disc(cr, 0, -0.24, 0.19);
    pm_fill_edged(cr, 0x6fd3ff, 0x2b1a4b, 0.06);
}

const PmTheme pm_space_theme = {
    .key = "space",
    .label = N_("Outer Space"),
    .palettes =
        {
            {.outside = 0x140f38,
             .floor = 0x2a2a68,
             .frame = 0x5a55b0,
             .grid = 0x42428c,
             .wall = 0xc58cff,
             PM_MARKS_ON_DARK},
            {.outside = 0x07051a,
             .floor = 0x181840,
             .frame = 0x3c3880,
             .grid = 0x2d2d62,
             .wall = 0xb57cf5,
             PM_MARKS_ON_DARK},
            {.outside = 0xe2def2, .wall = 0x3a0f7a, PM_STARK_LIGHT},
            {.outside = 0x120d26, .wall = 0xe3c4ff, PM_STARK_DARK},
        },
    .wall_width = 0.6,
    .paint_outside = paint_outside,
    .paint_floor = paint_floor,
    .paint_walls = paint_walls,
    .paint_wall_face = paint_wall_face,
    .paint_ornament = paint_ornament,
    .paint_goal = paint_goal,
};
