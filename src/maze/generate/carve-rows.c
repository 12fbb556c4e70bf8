/* The algorithms that need the straight rows and columns of a square grid. */
#include "maze/generate/carver.h"

static gboolean toss(PmCarver *carver)
{
    return pm_random_below(&carver->random, 2) == 1;
}

void pm_carve_binary_tree(PmCarver *carver)
{
    guint columns = carver->passages->layout.columns;
    for (guint cell = 0; cell < carver->passages->count && pm_carver_goes_on(carver); cell++) {
        gboolean right = cell % columns == columns - 1, top = cell < columns;
        if (!top || !right)
            pm_carver_set(carver, cell, top || (!right && toss(carver)) ? PM_EAST : PM_NORTH, TRUE);
    }
}

void pm_carve_sidewinder(PmCarver *carver)
{
    guint columns = carver->passages->layout.columns, run = 0;
    for (guint cell = 0; cell < carver->passages->count && pm_carver_goes_on(carver); cell++) {
        gboolean right = cell % columns == columns - 1, top = cell < columns;
        if (!right && (top || toss(carver))) {
            pm_carver_set(carver, cell, PM_EAST, TRUE);
            continue;
        }
        if (!top)
            pm_carver_set(carver, run + pm_random_below(&carver->random, cell + 1 - run), PM_NORTH,
                          TRUE);
        run = cell + 1;
    }
}

/* Opens at least one way down from each set of the row, and turns `parents` into the next row's. */
static void descend(PmCarver *carver, guint row_start, guint *parents)
{
    guint columns = carver->passages->layout.columns;
    g_autofree struct {
        guint root;  /* of this column */
        guint left;  /* of the set with this root: its cells that are still to come */
        guint below; /* and the first column in which it went down, plus one */
    } *sets = g_malloc0_n(columns, sizeof *sets);
    for (guint x = 0; x < columns; x++) {
        sets[x].root = pm_set_root(parents, x);
        sets[sets[x].root].left++;
    }
    for (guint x = 0; x < columns; x++) {
        guint root = sets[x].root, left = sets[root].left--;
        parents[x] = x;
        if (pm_random_below(&carver->random, sets[root].below ? 3 : left) > 0)
            continue;
        pm_carver_set(carver, row_start + x, PM_SOUTH, TRUE);
        if (!sets[root].below)
            sets[root].below = x + 1;
        parents[x] = sets[root].below - 1;
    }
}

void pm_carve_eller(PmCarver *carver)
{
    guint columns = carver->passages->layout.columns, rows = carver->passages->layout.rows;
    g_autofree guint *parents = g_new0(guint, columns);
    for (guint x = 0; x < columns; x++)
        parents[x] = x;
    for (guint y = 0; y < rows && pm_carver_goes_on(carver); y++) {
        gboolean last = y + 1 == rows;
        for (guint x = 0; x + 1 < columns && pm_carver_goes_on(carver); x++) {
            if ((last || toss(carver)) && pm_set_join(parents, x, x + 1))
                pm_carver_set(carver, y * columns + x, PM_EAST, TRUE);
        }
        if (!last)
            descend(carver, y * columns, parents);
    }
}

typedef struct {
    guint corner;  /* the cell at the top left */
    guint size[2]; /* across and down */
} Room;

void pm_carve_division(PmCarver *carver)
{
    const PmLayout *layout = &carver->passages->layout;
    const guint strides[] = {1, layout->columns};
    pm_passages_clear(carver->passages);
    pm_carver_note(carver, PM_BUILD_CLEAR, carver->passages->start, 0);

    g_autoptr(GArray) rooms = g_array_new(FALSE, FALSE, sizeof(Room));
    g_array_append_vals(rooms, &(Room){0, {layout->columns, layout->rows}}, 1);
    while (rooms->len > 0 && pm_carver_goes_on(carver)) {
        Room room = g_array_index(rooms, Room, rooms->len - 1), rest = room;
        g_array_set_size(rooms, rooms->len - 1);
        if (room.size[0] < 2 || room.size[1] < 2)
            continue;
        int axis = room.size[0] == room.size[1] ? toss(carver) : room.size[1] > room.size[0];
        room.size[axis] = 1 + pm_random_below(&carver->random, room.size[axis] - 1);
        rest.size[axis] -= room.size[axis];
        rest.corner += room.size[axis] * strides[axis];
        guint door = pm_random_below(&carver->random, room.size[!axis]);
        for (guint i = 0; i < room.size[!axis]; i++) {
            if (i != door)
                pm_carver_set(carver, rest.corner + i * strides[!axis], axis ? PM_NORTH : PM_WEST,
                              FALSE);
        }
        g_array_append_val(rooms, rest);
        g_array_append_val(rooms, room);
    }
}
