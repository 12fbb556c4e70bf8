#include "session/edit/selection.h"

void pm_selection_init(PmSelection *selection)
{
    for (int type = 0; type < PM_N_PIECE_TYPES; type++)
        selection->numbers[type] = g_array_new(FALSE, FALSE, sizeof(guint));
}

void pm_selection_destroy(PmSelection *selection)
{
    for (int type = 0; type < PM_N_PIECE_TYPES; type++)
        g_clear_pointer(&selection->numbers[type], g_array_unref);
}

void pm_selection_clear(PmSelection *selection)
{
    for (int type = 0; type < PM_N_PIECE_TYPES; type++)
        g_array_set_size(selection->numbers[type], 0);
}

/* `position` is where the piece is among those of its type, or where it would go. */
static gboolean find(const PmSelection *selection, PmPiece piece, guint *position)
{
    const GArray *numbers = selection->numbers[piece.type];
    guint low = 0;
    for (guint high = numbers->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(numbers, guint, middle) < piece.number)
            low = middle + 1;
        else
            high = middle;
    }
    *position = low;
    return low < numbers->len && g_array_index(numbers, guint, low) == piece.number;
}

gboolean pm_selection_contains(const PmSelection *selection, PmPiece piece)
{
    guint position;
    return find(selection, piece, &position);
}

void pm_selection_add(PmSelection *selection, PmPiece piece)
{
    guint position;
    if (!find(selection, piece, &position))
        g_array_insert_val(selection->numbers[piece.type], position, piece.number);
}

void pm_selection_add_range(PmSelection *selection, PmPieceType type, guint first, guint end)
{
    for (guint number = first; number < end; number++)
        pm_selection_add(selection, (PmPiece){type, number});
}

void pm_selection_toggle(PmSelection *selection, PmPiece piece)
{
    guint position;
    if (find(selection, piece, &position))
        g_array_remove_index(selection->numbers[piece.type], position);
    else
        g_array_insert_val(selection->numbers[piece.type], position, piece.number);
}

void pm_selection_set(PmSelection *selection, PmPiece piece)
{
    pm_selection_clear(selection);
    pm_selection_add(selection, piece);
}

guint pm_selection_count(const PmSelection *selection)
{
    guint count = 0;
    for (int type = 0; type < PM_N_PIECE_TYPES; type++)
        count += selection->numbers[type]->len;
    return count;
}

PmPiece pm_selection_get(const PmSelection *selection, guint position)
{
    PmPieceType type = PM_PIECE_WALL;
    for (; type < PM_PIECE_START && position >= selection->numbers[type]->len; type++)
        position -= selection->numbers[type]->len;
    return (PmPiece){type, g_array_index(selection->numbers[type], guint, position)};
}

gboolean pm_selection_is_one(const PmSelection *selection, PmPieceType type)
{
    return selection->numbers[type]->len == 1 && pm_selection_count(selection) == 1;
}
