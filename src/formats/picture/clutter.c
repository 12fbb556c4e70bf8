#include "formats/picture/clutter.h"

#include "formats/picture/patches.h"

/* The box is ringed with tiles, so many to a side. */
enum { TILES = 9, FEWEST_TILES = 10 };
/* Of the usual line's darkness. What has more was drawn. */
#define DARKEST 0.42

static guint darkest_in(const PmInk *ink, PmBox tile)
{
    double counts[256] = {0};
    for (guint y = (guint)tile.min.y; y < tile.max.y; y++)
        for (guint x = (guint)tile.min.x; x < tile.max.x; x++)
            counts[pm_bitmap_row(&ink->darkness, y)[x]] +=
                pm_bitmap_row(&ink->peak, y)[x] < DARKEST * ink->usual;
    return pm_percentile(counts, 256, 0.997);
}

double pm_clutter_around(const PmInk *ink, PmBox box)
{
    PmBox bounds = {{0, 0}, {ink->darkness.width - 1, ink->darkness.height - 1}};
    PmBox ring = pm_box_grow(box, pm_box_longer_side(box) / 60);
    double counts[256] = {0};
    guint tiles = 0;
    for (int row = -1; row <= TILES; row++)
        for (int column = -1; column <= TILES; column += row < 0 || row == TILES ? 1 : TILES + 1) {
            PmVec corner = pm_scale(pm_vec(column, row), 1.0 / TILES);
            PmBox tile = {pm_box_at(ring, corner),
                          pm_box_at(ring, pm_add(corner, pm_vec(1.0 / TILES, 1.0 / TILES)))};
            if (pm_box_contains(bounds, tile.min) && pm_box_contains(bounds, tile.max)) {
                counts[darkest_in(ink, tile)]++;
                tiles++;
            }
        }
    /* Some tiles hold the page's edge, or more of the maze. */
    return tiles < FEWEST_TILES ? 0 : pm_percentile(counts, 256, 0.35) / ink->usual;
}

void pm_clutter_wipe(PmBitmap *cover, const PmBitmap *bold, PmBox box)
{
    box = pm_box_grow(box, pm_box_longer_side(box) / 4);
    for (guint y = 0; y < cover->height; y++)
        for (guint x = 0; x < cover->width; x++)
            if (!pm_box_contains(box, pm_vec(x, y)))
                pm_bitmap_row(cover, y)[x] = pm_bitmap_row(bold, y)[x];
}
