#include "app/edit/actors.h"

#include "app/edit/snap.h"
#include "geometry/distance.h"
#include "maze/space.h"
#include "render/things.h"

enum { GRIP_BODY, GRIP_PATROL_END };

const PmThing *pm_actors_chosen(const PmEditor *editor)
{
    const PmMaze *all = pm_editor_maze(editor);
    return editor->actor >= 0 && (guint)editor->actor < all->things->len
               ? pm_maze_thing(all, (guint)editor->actor)
               : NULL;
}

static gboolean patrols(const PmThing *actor)
{
    return pm_thing_has_end(actor);
}

static int find(const PmEditor *editor, int *grip)
{
    const PmMaze *all = pm_editor_maze(editor);
    double reach = PM_GRIP_PIXELS * editor->pixel;
    double nearest = INFINITY;
    int found = PM_NOBODY;
    for (guint i = 0; i < 2 * all->things->len; i++) {
        const PmThing *actor = pm_maze_thing(all, i / 2);
        gboolean end = i % 2 == 1;
        double distance = pm_distance(editor->pointer, end ? actor->end : actor->position);
        if (distance < nearest &&
            (end ? patrols(actor) && distance <= reach : distance <= fmax(reach, actor->radius))) {
            nearest = distance;
            found = (int)(i / 2);
            *grip = end ? GRIP_PATROL_END : GRIP_BODY;
        }
    }
    return found;
}

gboolean pm_actors_under_pointer(const PmEditor *editor)
{
    int grip = 0;
    return find(editor, &grip) != PM_NOBODY;
}

gboolean pm_actors_press(PmEditor *editor)
{
    editor->actor = find(editor, &editor->grip);
    return editor->actor != PM_NOBODY;
}

void pm_actors_drag(PmEditor *editor)
{
    pm_history_rollback(pm_editor_history(editor));
    if (!editor->dragged || !pm_actors_chosen(editor))
        return;
    PmMaze *maze = pm_history_edit_details(pm_editor_history(editor));
    PmThing *actor = pm_maze_thing(maze, (guint)editor->actor);
    PmVec move = pm_sub(editor->pointer, pm_editor_pressed_at(editor));
    if (editor->grip == GRIP_PATROL_END) {
        actor->end = pm_snap_figure(editor, editor->pointer);
        return;
    }
    PmVec from = actor->position;
    actor->position = pm_snap_figure(editor, pm_add(from, move));
    pm_thing_keep_clear(maze, actor);
    /* A patrol's end stays, so that either end can be set; an unused one comes along. */
    if (!patrols(actor) && pm_vec_equal(actor->end, from))
        actor->end = actor->position;
}

void pm_actors_erase(PmEditor *editor, PmSegment track, double reach)
{
    const PmMaze *all = pm_editor_maze(editor);
    for (guint i = all->things->len; i-- > 0;) {
        const PmThing *actor = pm_maze_thing(all, i);
        double radius = fmax(reach, actor->radius);
        if (pm_nearest_on_segment(actor->position, track).distance_sq < radius * radius)
            g_array_remove_index(pm_history_edit_details(pm_editor_history(editor))->things, i);
    }
}

void pm_actors_delete_chosen(PmEditor *editor)
{
    pm_editor_cancel(editor);
    if (!pm_actors_chosen(editor))
        return;
    g_array_remove_index(pm_history_edit_details(pm_editor_history(editor))->things,
                         (guint)editor->actor);
    editor->actor = PM_NOBODY;
    pm_document_commit(editor->document);
}

void pm_actors_paint_one(const PmEditor *editor, cairo_t *cr, const PmThing *actor, double opacity)
{
    pm_paint_thing(&(PmThingBrush){cr, pm_editor_maze(editor), NULL, pm_palette_for_screen(0, 0)},
                   actor, opacity);
}

void pm_actors_paint(const PmEditor *editor, cairo_t *cr, const PmPalette *palette)
{
    const PmMaze *maze = pm_editor_maze(editor);
    const PmThing *chosen = pm_actors_chosen(editor);
    PmThingBrush brush = {cr, maze, NULL, palette};
    pm_paint_thing_guides(&brush);
    if (!chosen && editor->actor != PM_THE_PLAYER)
        return;
    pm_path_circle(cr, chosen ? chosen->position : maze->start,
                   (chosen ? chosen->radius : maze->token_radius) + editor->pixel);
    pm_set_colour(cr, palette->selection, 1);
    pm_stroke(cr, 2 * editor->pixel, 0);
}
