/* The three tools that add drones, characters and monsters, and move any actor. */
#include "app/edit/actors.h"
#include "app/edit/snap.h"
#include "maze/space.h"
#include "things/table.h"

#include <glib/gi18n.h>

enum { NEW_ACTOR = -1 };

static const PmKind *tool_kind(const PmEditor *editor)
{
    return editor->tool == &pm_drone_tool       ? &pm_drone_kind
           : editor->tool == &pm_character_tool ? &pm_character_kind
                                                : &pm_monster_kind;
}

static void add(PmEditor *editor)
{
    pm_history_rollback(pm_editor_history(editor));
    PmMaze *maze = pm_history_edit_details(pm_editor_history(editor));
    if (maze->things->len >= PM_MAX_THINGS)
        return;
    PmVec place = pm_snap_figure(editor, editor->pointer);
    editor->actor = (int)maze->things->len;
    PmThing *actor = pm_maze_add_thing(maze, tool_kind(editor), place);
    pm_thing_keep_clear(maze, actor);
    if (actor->kind == &pm_drone_kind)
        actor->position = pm_snap_figure(editor, pm_editor_pressed_at(editor));
    if (actor->kind != &pm_drone_kind || !editor->dragged)
        actor->end = actor->position;
    actor->falls = actor->kind == &pm_drone_kind && pm_vec_equal(actor->position, actor->end);
}

static void press(PmEditor *editor)
{
    if (pm_actors_press(editor))
        return;
    editor->grip = NEW_ACTOR;
    add(editor);
}

static void drag(PmEditor *editor)
{
    if (editor->grip == NEW_ACTOR)
        add(editor);
    else
        pm_actors_drag(editor);
}

static void paint(PmEditor *editor, cairo_t *cr, const PmPalette *palette)
{
    if (editor->pressed || pm_actors_under_pointer(editor))
        return;
    const PmMaze *maze = pm_editor_maze(editor);
    PmThing ghost = {tool_kind(editor), pm_snap_figure(editor, editor->pointer), maze->token_radius,
                     .sprite = (char[]){""}};
    pm_thing_keep_clear(maze, &ghost);
    pm_actors_paint_one(editor, cr, &ghost, 0.4);
}

const PmTool pm_drone_tool = {
    .id = "drone",
    .hint = N_("Drag out a line for a drone to patrol, or click to add one that falls."),
    .cursor = "pointer",
    .press = press,
    .drag = drag,
    .paint = paint,
};

const PmTool pm_character_tool = {
    .id = "character",
    .hint = N_("Click to add a character to talk to. Click one to set it up, or drag it."),
    .cursor = "pointer",
    .press = press,
    .drag = drag,
    .paint = paint,
};

const PmTool pm_monster_tool = {
    .id = "monster",
    .hint = N_("Click to add a monster. Click one to set it up, or drag it."),
    .cursor = "pointer",
    .press = press,
    .drag = drag,
    .paint = paint,
};
