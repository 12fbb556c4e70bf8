/* The pixels are joined into a tree that stands on a row of ground. Keeping that tree on the right
 * hand leads through all four squares of each pixel. */
#include "maze/fill/way.h"

typedef struct {
    const PmMask *word;
    guint width, count; /* of pixels, with the ground's and a column at either side */
    guint8 *joined;
    guint8 *links; /* a bit for each side, as of a square cell */
} Tree;

static gboolean is_dark(const Tree *tree, guint pixel)
{
    guint x = pixel % tree->width - 1, y = pixel / tree->width;
    return x < tree->word->width && y < tree->word->height &&
           tree->word->dark[y * tree->word->width + x];
}

static guint beyond(const Tree *tree, guint pixel, guint side)
{
    PmLayout layout = {PM_GRID_SQUARE, tree->width, tree->count / tree->width};
    guint neighbours[PM_MOST_SIDES];
    pm_layout_neighbours(&layout, pixel, neighbours);
    return neighbours[side];
}

/* Joins a pixel to the one beyond its side, and returns that. */
static guint join(Tree *tree, guint pixel, guint side)
{
    guint other = beyond(tree, pixel, side);
    tree->links[pixel] |= 1U << side;
    tree->links[other] |= 1U << (side + 2) % 4;
    tree->joined[pixel] = TRUE;
    return other;
}

/* A closed stroke must be cut somewhere. Upright links are made first and then the highest ones, so
 * the cut comes at its foot, where it shows least. */
static void join_stroke(Tree *tree)
{
    for (;;) {
        guint best = PM_NO_CELL, best_side = 0;
        for (guint pixel = 0; pixel < tree->count; pixel++) {
            for (guint side = 0; side < 4 && is_dark(tree, pixel) && !tree->joined[pixel]; side++) {
                guint other = beyond(tree, pixel, side);
                if (other == PM_NO_CELL || !tree->joined[other] || !is_dark(tree, other) ||
                    (best != PM_NO_CELL && side % 2 >= best_side % 2))
                    continue;
                best = pixel;
                best_side = side;
            }
        }
        if (best == PM_NO_CELL)
            return;
        join(tree, best, best_side);
    }
}

/* By the shortest bridge, and from below where there is a choice. FALSE when none is left. */
static gboolean join_nearest_stroke(Tree *tree)
{
    g_autofree guint8 *back = g_new0(guint8, tree->count); /* the side to go back by, plus one */
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint pixel = tree->count; pixel-- > 0;)
        if (tree->joined[pixel])
            g_array_append_val(queue, pixel);
    for (guint i = 0; i < queue->len; i++) {
        guint pixel = g_array_index(queue, guint, i);
        if (is_dark(tree, pixel) && !tree->joined[pixel]) {
            for (guint step = pixel; !tree->joined[step];)
                step = join(tree, step, back[step] - 1U);
            join_stroke(tree);
            return TRUE;
        }
        for (guint side = 0; side < 4; side++) {
            guint next = beyond(tree, pixel, side);
            if (next != PM_NO_CELL && !tree->joined[next] && !back[next]) {
                back[next] = 1 + (side + 2) % 4;
                g_array_append_val(queue, next);
            }
        }
    }
    return FALSE;
}

GArray *pm_way_tour_word(const PmMask *word)
{
    static const PmVec moves[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    /* The side by which each square of a pixel leaves it, if the pixel is linked there. */
    static const guint exits[2][2] = {{PM_NORTH, PM_EAST}, {PM_WEST, PM_SOUTH}};
    guint width = word->width + 2, count = width * (word->height + 1);
    g_autofree guint8 *joined = g_new0(guint8, count);
    g_autofree guint8 *links = g_new0(guint8, count);
    Tree tree = {word, width, count, joined, links};
    joined[count - width] = TRUE;
    for (guint pixel = count - width + 1; pixel < count; pixel++)
        join(&tree, pixel, PM_WEST);
    while (join_nearest_stroke(&tree))
        continue;

    GArray *tour = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (PmVec at = {1, 2.0 * word->height}; at.x < 2 * width - 1 || at.y < 2 * word->height;) {
        g_array_append_val(tour, at);
        guint x = (guint)at.x, y = (guint)at.y, side = exits[y % 2][x % 2];
        at = pm_add(at, moves[links[y / 2 * width + x / 2] >> side & 1 ? side : (side + 1) % 4]);
    }
    return tour;
}

static gboolean try_at(PmSite *site, const GArray *tour, PmVec shift, const guint8 *usable)
{
    const PmLayout *layout = &site->lattice->layout;
    PmBox all = {{0, 0}, {layout->columns - 1, layout->rows - 1}};
    g_array_set_size(site->way, 0);
    for (guint i = 0; i < tour->len; i++) {
        PmVec at = pm_add(g_array_index(tour, PmVec, i), shift);
        if (!pm_box_contains(all, at))
            return FALSE;
        guint cell = (guint)at.y * layout->columns + (guint)at.x;
        if (!usable[cell])
            return FALSE;
        g_array_append_val(site->way, cell);
    }
    return TRUE;
}

/* With all its neighbours, so that the word has a margin of maze. */
static gboolean is_usable(const PmSite *site, guint cell)
{
    guint neighbours[PM_MOST_SIDES];
    guint sides = pm_layout_neighbours(&site->lattice->layout, cell, neighbours);
    for (guint side = 0; side < sides; side++)
        if (!pm_site_has_cell(site, neighbours[side]) ||
            !pm_site_cells_connect(site, neighbours[side], cell))
            return FALSE;
    return pm_site_has_cell(site, cell);
}

gboolean pm_way_place_tour(PmSite *site, const GArray *tour)
{
    const PmLayout *layout = &site->lattice->layout;
    PmBox box = PM_BOX_EMPTY;
    for (guint i = 0; i < tour->len; i++)
        box = pm_box_union(box, pm_box_around(g_array_index(tour, PmVec, i), 0));
    PmVec spare = pm_sub(pm_vec(layout->columns - 1, layout->rows - 1), pm_sub(box.max, box.min));
    if (spare.x < 2 || spare.y < 2)
        return FALSE;
    g_autofree guint8 *usable = g_new0(guint8, pm_layout_count(layout));
    for (guint cell = 0; cell < pm_layout_count(layout); cell++)
        usable[cell] = is_usable(site, cell);

    double nearest = INFINITY;
    PmVec best = {0, 0};
    for (int y = 0; y <= spare.y; y++) {
        for (int x = 0; x <= spare.x; x++) {
            double distance = pm_distance(pm_vec(x, y), pm_scale(spare, 0.5));
            if (distance < nearest && try_at(site, tour, pm_sub(pm_vec(x, y), box.min), usable)) {
                nearest = distance;
                best = pm_vec(x, y);
            }
        }
    }
    return isfinite(nearest) && try_at(site, tour, pm_sub(best, box.min), usable);
}
