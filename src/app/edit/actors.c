#include "app/edit/actors.h"

#include "app/edit/snap.h"
#include "geometry/distance.h"
#include "maze/space.h"
#include "render/art.h"

enum { GRIP_BODY, GRIP_PATROL_END };

const PmActor *pm_actors_chosen(const PmEditor *editor)
{
    const PmCast *cast = &pm_editor_maze(editor)->cast;
    return editor->actor >= 0 && (guint)editor->actor < cast->actors->len
               ? pm_cast_actor(cast, (guint)editor->actor)
               : NULL;
}

static gboolean patrols(const PmActor *actor)
{
    return actor->kind == PM_DRONE && !actor->falls;
}

static int find(const PmEditor *editor, int *grip)
{
    const PmCast *cast = &pm_editor_maze(editor)->cast;
    double reach = PM_GRIP_PIXELS * editor->pixel;
    double nearest = INFINITY;
    int found = PM_NOBODY;
    for (guint i = 0; i < 2 * cast->actors->len; i++) {
        const PmActor *actor = pm_cast_actor(cast, i / 2);
        gboolean end = i % 2 == 1;
        double distance = pm_distance(editor->pointer, end ? actor->patrol_end : actor->position);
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
    PmActor *actor = pm_cast_actor(&maze->cast, (guint)editor->actor);
    PmVec move = pm_sub(editor->pointer, pm_editor_pressed_at(editor));
    if (editor->grip == GRIP_PATROL_END) {
        actor->patrol_end = pm_snap_figure(editor, editor->pointer);
        return;
    }
    PmVec from = actor->position;
    actor->position = pm_snap_figure(editor, pm_add(from, move));
    pm_actor_keep_clear(maze, actor);
    /* A patrol's end stays, so that either end can be set; an unused one comes along. */
    if (!patrols(actor) && pm_vec_equal(actor->patrol_end, from))
        actor->patrol_end = actor->position;
}

void pm_actors_erase(PmEditor *editor, PmSegment track, double reach)
{
    const PmCast *cast = &pm_editor_maze(editor)->cast;
    for (guint i = cast->actors->len; i-- > 0;) {
        const PmActor *actor = pm_cast_actor(cast, i);
        double radius = fmax(reach, actor->radius);
        if (pm_nearest_on_segment(actor->position, track).distance_sq < radius * radius)
            g_array_remove_index(pm_history_edit_details(pm_editor_history(editor))->cast.actors,
                                 i);
    }
}

void pm_actors_delete_chosen(PmEditor *editor)
{
    pm_editor_cancel(editor);
    if (!pm_actors_chosen(editor))
        return;
    g_array_remove_index(pm_history_edit_details(pm_editor_history(editor))->cast.actors,
                         (guint)editor->actor);
    editor->actor = PM_NOBODY;
    pm_document_commit(editor->document);
}

static void paint_course(const PmEditor *editor, cairo_t *cr, const PmActor *drone, PmColour colour)
{
    double pixel = editor->pixel;
    PmVec end = drone->falls ? pm_add(drone->position, pm_vec(0, 2 * drone->radius + 16 * pixel))
                             : drone->patrol_end;
    pm_set_colour(cr, colour, 0.9);
    pm_path_segment(cr, (PmSegment){drone->position, end});
    pm_stroke(cr, 2 * pixel, 5 * pixel);
    if (drone->falls) {
        PmVec head[] = {pm_advance(end, pm_vec(-6, -8), pixel), end,
                        pm_advance(end, pm_vec(6, -8), pixel)};
        pm_path_polyline(cr, head, G_N_ELEMENTS(head));
        pm_stroke(cr, 2 * pixel, 0);
    } else {
        pm_path_circle(cr, end, 5 * pixel);
        cairo_fill(cr);
    }
}

void pm_actors_paint_one(const PmEditor *editor, cairo_t *cr, const PmActor *actor, double opacity)
{
    pm_paint_sprite(cr, pm_art_for_actor(pm_editor_maze(editor), actor), PM_STAND, PM_DOWN, 0,
                    actor->position, actor->radius, opacity);
}

static void paint_player(const PmMaze *maze, cairo_t *cr, const PmPalette *palette)
{
    const PmSprite *body = pm_art_find(maze, maze->cast.player_sprite);
    const PmSprite *weapon = pm_art_find(maze, maze->cast.weapon_sprite);
    if (body)
        pm_paint_sprite(cr, body, PM_STAND, PM_DOWN, 0, maze->start, maze->token_radius, 1);
    else
        pm_paint_token(cr, maze->start, maze->token_radius, PM_UPRIGHT, 1, palette);
    if (weapon)
        pm_paint_sprite(cr, weapon, PM_STAND, PM_DOWN, 0, maze->start, maze->token_radius, 1);
}

static int compare_heights(const void *a, const void *b)
{
    double first = (*(const PmActor *const *)a)->position.y;
    double second = (*(const PmActor *const *)b)->position.y;
    return (first > second) - (first < second);
}

void pm_actors_paint(const PmEditor *editor, cairo_t *cr, const PmPalette *palette)
{
    const PmMaze *maze = pm_editor_maze(editor);
    const PmActor *chosen = pm_actors_chosen(editor);
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    for (guint i = 0; i < maze->cast.actors->len; i++) {
        PmActor *actor = pm_cast_actor(&maze->cast, i);
        if (actor->kind == PM_DRONE)
            paint_course(editor, cr, actor, actor == chosen ? palette->selection : palette->danger);
        if (pm_box_contains(pm_paint_visible(cr, 6 * actor->radius), actor->position))
            g_ptr_array_add(seen, actor);
    }
    g_ptr_array_sort(seen, compare_heights);
    for (guint i = 0; i < seen->len; i++)
        pm_actors_paint_one(editor, cr, seen->pdata[i], 1);
    paint_player(maze, cr, palette);

    if (!chosen && editor->actor != PM_THE_PLAYER)
        return;
    pm_path_circle(cr, chosen ? chosen->position : maze->start,
                   (chosen ? chosen->radius : maze->token_radius) + editor->pixel);
    pm_set_colour(cr, palette->selection, 1);
    pm_stroke(cr, 2 * editor->pixel, 0);
}
