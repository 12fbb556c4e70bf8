#include "render/palette.h"

/* clang-format off */
static const PmPalette screen[2][2] = {
    {
        {.outside = 0xece9f3, .floor = 0xfffefc, .frame = 0xb5a6d4, .grid = 0xe2dcef, .text = 0x241f31,
         .wall = 0x7a3fc2, .token = 0x2a7ae4, .token_edge = 0x174a94, .start = 0x2a7ae4, .goal = 0x1a9455,
         .route = 0xe66100, .warning = 0xc27c00, .danger = 0xdc1c2c, .selection = 0x00a0b4},
        {.outside = 0xe4e4e4, .floor = 0xffffff, .frame = 0x000000, .grid = 0xb4b4b4, .text = 0x000000,
         .wall = 0x43127f, .token = 0x0b57c9, .token_edge = 0x000000, .start = 0x0b57c9, .goal = 0x006b33,
         .route = 0xb84400, .warning = 0x8a5500, .danger = 0xc00010, .selection = 0x007585},
    },
    {
        {.outside = 0x19171f, .floor = 0x262330, .frame = 0x5e5380, .grid = 0x393448, .text = 0xf4f1fa,
         .wall = 0xb78cf5, .token = 0x4a9bff, .token_edge = 0xc4dfff, .start = 0x62a8ff, .goal = 0x4ade8c,
         .route = 0xffa348, .warning = 0xf8d24c, .danger = 0xff6168, .selection = 0x4fe0ee},
        {.outside = 0x1c1c1c, .floor = 0x000000, .frame = 0xffffff, .grid = 0x505050, .text = 0xffffff,
         .wall = 0xdcc0ff, .token = 0x5aa8ff, .token_edge = 0xffffff, .start = 0x8cc2ff, .goal = 0x66ffa8,
         .route = 0xffb866, .warning = 0xffe860, .danger = 0xff7b80, .selection = 0x70f4ff},
    },
};
/* clang-format on */

/* All else is black. */
static const PmPalette paper = {.outside = 0xffffff, .floor = 0xffffff, .grid = 0xcccccc};

const PmPalette *pm_palette_for_screen(gboolean dark, gboolean high_contrast)
{
    return &screen[dark != FALSE][high_contrast != FALSE];
}

const PmPalette *pm_palette_for_paper(void)
{
    return &paper;
}

void pm_set_colour(cairo_t *cr, PmColour colour, double opacity)
{
    cairo_set_source_rgba(cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, opacity);
}
