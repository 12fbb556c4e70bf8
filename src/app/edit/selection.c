#include "app/edit/selection.h"

#include "app/edit/snap.h"

/* Beyond this many walls, handles on their ends would only be clutter. */
enum { MOST_WITH_HANDLES = 12 };

static PmSegment selected_wall(const PmEditor *editor, guint position)
{
    return pm_maze_walls(pm_editor_maze(editor))[g_array_index(editor->selection, guint, position)];
}

gboolean pm_selection_contains(const PmEditor *editor, guint number, guint *position)
{
    guint low = 0;
    for (guint high = editor->selection->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(editor->selection, guint, middle) < number)
            low = middle + 1;
        else
            high = middle;
    }
    if (position)
        *position = low;
    return low < editor->selection->len && g_array_index(editor->selection, guint, low) == number;
}

void pm_selection_add(PmEditor *editor, const GArray *numbers)
{
    for (guint i = 0; i < numbers->len; i++) {
        guint position;
        if (!pm_selection_contains(editor, g_array_index(numbers, guint, i), &position))
            g_array_insert_val(editor->selection, position, g_array_index(numbers, guint, i));
    }
}

void pm_selection_toggle(PmEditor *editor, guint number)
{
    guint position;
    if (pm_selection_contains(editor, number, &position))
        g_array_remove_index(editor->selection, position);
    else
        g_array_insert_val(editor->selection, position, number);
}

static void select_from(PmEditor *editor, guint first)
{
    g_array_set_size(editor->selection, 0);
    for (guint number = first; number < pm_editor_maze(editor)->walls->len; number++)
        g_array_append_val(editor->selection, number);
}

void pm_selection_select_all(PmEditor *editor)
{
    select_from(editor, 0);
}

GArray *pm_selection_get_walls(const PmEditor *editor)
{
    GArray *walls = g_array_sized_new(FALSE, FALSE, sizeof(PmSegment), editor->selection->len);
    for (guint i = 0; i < editor->selection->len; i++) {
        PmSegment wall = selected_wall(editor, i);
        g_array_append_val(walls, wall);
    }
    return walls;
}

static PmBox selection_box(const PmEditor *editor)
{
    PmBox box = PM_BOX_EMPTY;
    for (guint i = 0; i < editor->selection->len; i++)
        box = pm_box_union(box, pm_segment_box(selected_wall(editor, i)));
    return box;
}

void pm_selection_move(PmEditor *editor, PmVec offset)
{
    PmBox box = selection_box(editor);
    PmBox room = {pm_scale(box.min, -1),
                  pm_sub(pm_maze_bounds(pm_editor_maze(editor)).max, box.max)};
    offset = pm_box_clamp(pm_box_union(room, pm_box_around(pm_vec(0, 0), 0)), offset);
    for (guint i = 0; i < editor->selection->len; i++) {
        PmSegment wall = selected_wall(editor, i);
        pm_history_set_wall(pm_editor_history(editor), g_array_index(editor->selection, guint, i),
                            (PmSegment){pm_add(wall.a, offset), pm_add(wall.b, offset)});
    }
}

void pm_selection_delete(PmEditor *editor)
{
    pm_editor_cancel(editor);
    pm_history_remove_walls(pm_editor_history(editor), editor->selection);
    g_array_set_size(editor->selection, 0);
    pm_document_commit(editor->document);
}

void pm_selection_paste(PmEditor *editor, const GArray *walls)
{
    pm_editor_cancel(editor);
    guint first = pm_editor_maze(editor)->walls->len;
    for (guint i = 0; i < walls->len; i++)
        pm_history_add_wall(pm_editor_history(editor), g_array_index(walls, PmSegment, i));
    select_from(editor, first);

    /* To the pointer, so that the copy doesn't hide under its original. */
    PmBox box = selection_box(editor);
    PmVec corner = pm_advance(editor->pointer, pm_sub(box.max, box.min), -0.5);
    if (editor->selection->len > 0)
        pm_selection_move(editor, pm_sub(pm_snap_round(editor, corner), box.min));
    pm_document_commit(editor->document);
}

void pm_selection_paint(const PmEditor *editor, cairo_t *cr, const PmPalette *palette)
{
    enum { MOST_PAINTED = 3000 };
    guint count = editor->selection->len;
    double width = fmax(pm_editor_maze(editor)->wall_width, editor->pixel) + 2 * editor->pixel;
    PmBox visible = pm_paint_visible(cr, width);
    pm_set_colour(cr, palette->selection, 1);
    if (count > 1) {
        pm_path_box(cr, pm_box_grow(selection_box(editor), width));
        pm_stroke(cr, editor->pixel, 4 * editor->pixel);
    }
    for (guint i = 0, painted = 0; i < count && painted < MOST_PAINTED; i++) {
        if (!pm_boxes_meet(visible, pm_segment_box(selected_wall(editor, i))))
            continue;
        pm_path_segment(cr, selected_wall(editor, i));
        pm_stroke(cr, width, 0);
        painted++;
    }
    for (guint i = 0; i < count && count <= MOST_WITH_HANDLES; i++) {
        pm_path_circle(cr, selected_wall(editor, i).a, 5 * editor->pixel);
        pm_path_circle(cr, selected_wall(editor, i).b, 5 * editor->pixel);
        pm_set_colour(cr, palette->floor, 1);
        cairo_fill_preserve(cr);
        pm_set_colour(cr, palette->selection, 1);
        pm_stroke(cr, 2 * editor->pixel, 0);
    }
}
