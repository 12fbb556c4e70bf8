#include "app/edit/edit-view-private.h"

#include "app/common/widgets.h"
#include "app/edit/actors.h"
#include "app/edit/selection.h"
#include "app/edit/snap.h"
#include "app/view.h"

#include <glib/gi18n.h>

static guint placed_signal;

static void view_init(PmViewInterface *view);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmEditView, pm_edit_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_VIEW, view_init))

static void paint_crosshair(const PmEditor *editor, cairo_t *cr, const PmPalette *palette)
{
    for (int i = 0; i < 4; i++) {
        PmVec arm = pm_scale(pm_from_angle(i * G_PI / 2), editor->pixel);
        pm_path_segment(cr, (PmSegment){pm_advance(editor->pointer, arm, 4),
                                        pm_advance(editor->pointer, arm, 16)});
    }
    pm_set_colour(cr, palette->text, 1);
    pm_stroke(cr, 2 * editor->pixel, 0);
}

static void paint(void *owner, cairo_t *cr, PmPainting *painting)
{
    PmEditView *self = owner;
    PmEditor *editor = &self->editor;
    const PmPalette *palette = painting->palette;
    editor->pixel = 1 / painting->camera.scale;

    painting->layers = (PM_USUAL_LAYERS | PM_LAYER_HIDDEN_WALLS) & ~PM_LAYER_PLAYER;
    painting->grid = editor->grid;
    painting->grid_origin = pm_snap_origin(painting->maze);
    pm_verdict_bar_add_to_painting(self->verdict, painting);
    pm_paint_maze(cr, painting);

    pm_camera_apply(&painting->camera, cr);
    pm_actors_paint(editor, cr, palette);
    pm_selection_paint(editor, cr, palette);
    if (editor->tool->paint && (self->pointer != PM_POINTER_AWAY || editor->pressed))
        editor->tool->paint(editor, cr, palette);
    if (self->pointer == PM_POINTER_KEYBOARD)
        paint_crosshair(editor, cr, palette);
}

/* The panel lies over the drawing, so it makes way for a drag and for the figure that it is about.
 */
static void show_panel(PmEditView *self)
{
    const PmEditor *editor = &self->editor;
    const PmThing *actor = pm_actors_chosen(editor);
    GtkWidget *panel = GTK_WIDGET(self->panel);
    if (editor->pressed && !editor->dragged)
        return;
    if (editor->pressed || (!actor && editor->actor != PM_THE_PLAYER)) {
        pm_thing_panel_show(self->panel, PM_NOBODY);
        return;
    }
    pm_thing_panel_show(self->panel, editor->actor);
    if (gtk_widget_get_focus_child(panel))
        return;
    PmVec place = pm_camera_to_view(pm_canvas_get_camera(self->canvas),
                                    actor ? actor->position : pm_editor_maze(editor)->start);
    gboolean on_right = place.x > gtk_widget_get_width(GTK_WIDGET(self->canvas)) / 2.0;
    gboolean mirrored = gtk_widget_get_direction(panel) == GTK_TEXT_DIR_RTL;
    gtk_widget_set_halign(panel, on_right != mirrored ? GTK_ALIGN_START : GTK_ALIGN_END);
}

void pm_edit_view_refresh(PmEditView *self)
{
    PmEditor *editor = &self->editor;
    if (!editor->document)
        return;

    const char *keys = editor->pressed ? _("Arrow keys drag, Space lets go, and Escape cancels.")
                                       : _("Arrow keys move the crosshair, and Space presses.");
    gtk_label_set_text(self->hint,
                       self->pointer == PM_POINTER_KEYBOARD ? keys : _(editor->tool->hint));
    int decimals = pm_snap_decimals(editor);
    g_autofree char *position =
        g_strdup_printf("x %.*f  y %.*f", decimals, editor->pointer.x, decimals, editor->pointer.y);
    gtk_label_set_text(self->position, self->pointer == PM_POINTER_AWAY ? "" : position);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas), editor->tool->cursor);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    show_panel(self);
    pm_edit_view_update_actions(self);
}

static void grid_changed(PmEditView *self)
{
    const PmLayout *layout = &pm_editor_maze(&self->editor)->layout;
    double spacing = layout->kind == PM_GRID_SQUARE
                         ? layout->cell
                         : g_settings_get_double(pm_settings(), "grid-spacing");
    self->editor.grid = g_settings_get_boolean(pm_settings(), "snap-to-grid") ? spacing : 0;
    pm_edit_view_refresh(self);
}

static void maze_replaced(PmEditView *self)
{
    self->editor.pressed = self->was_pressed = self->let_go = FALSE;
    self->editor.pointer = pm_editor_maze(&self->editor)->start;
    self->editor.actor = PM_NOBODY;
    g_array_set_size(self->editor.selection, 0);
    pm_canvas_set_maze(self->canvas, pm_editor_maze(&self->editor));
    grid_changed(self);
}

static void maze_changed(PmEditView *self, const PmBox *damage)
{
    self->let_go = self->was_pressed && !self->editor.pressed;
    self->was_pressed = self->editor.pressed;
    pm_canvas_damage(self->canvas, *damage);
}

/* The document's status follows a press that was carried through, and not one that was cancelled.
 */
static void status_changed(PmEditView *self)
{
    gboolean placed = self->let_go && self->editor.tool == self->asked_for;
    self->let_go = FALSE;
    pm_edit_view_refresh(self);
    if (placed)
        g_signal_emit(self, placed_signal, 0);
}

/* A place that was asked for takes one stroke of Space, as it takes one click. */
static gboolean finish_stroke(void *data)
{
    PmEditView *self = data;
    if (self->editor.tool == self->asked_for && self->pointer == PM_POINTER_KEYBOARD)
        pm_editor_release(&self->editor);
    return G_SOURCE_REMOVE;
}

/* The view may be left next, so the canvas gets to see the key's release first. */
static void key_released(PmEditView *self)
{
    if (self->asked_for)
        g_idle_add_full(G_PRIORITY_HIGH, finish_stroke, g_object_ref(self), g_object_unref);
}

static void focus_canvas(PmEditView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void view_focus(PmView *view)
{
    focus_canvas(PM_EDIT_VIEW(view));
}

static void view_zoom(PmView *view, PmZoom zoom)
{
    if (zoom == PM_ZOOM_FIT)
        pm_canvas_fit(PM_EDIT_VIEW(view)->canvas);
    else
        pm_canvas_zoom(PM_EDIT_VIEW(view)->canvas, pow(PM_VIEW_ZOOM_STEP, zoom));
}

static void view_init(PmViewInterface *view)
{
    view->focus = view_focus;
    view->zoom = view_zoom;
}

static void pm_edit_view_unmap(GtkWidget *widget)
{
    pm_editor_cancel(&PM_EDIT_VIEW(widget)->editor);
    GTK_WIDGET_CLASS(pm_edit_view_parent_class)->unmap(widget);
}

static void pm_edit_view_finalize(GObject *object)
{
    PmEditView *self = PM_EDIT_VIEW(object);
    pm_editor_clear(&self->editor);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(pm_edit_view_parent_class)->finalize(object);
}

static void pm_edit_view_class_init(PmEditViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_edit_view_finalize;
    widget_class->unmap = pm_edit_view_unmap;
    placed_signal = g_signal_new("placed", PM_TYPE_EDIT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    g_type_ensure(PM_TYPE_CANVAS);
    g_type_ensure(PM_TYPE_THING_PANEL);
    g_type_ensure(PM_TYPE_MEASURES);
    g_type_ensure(PM_TYPE_VERDICT_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("edit-view"));
    gtk_widget_class_bind_template_child(widget_class, PmEditView, canvas);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, panel);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, measures);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, verdict);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, hint);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, position);
    gtk_widget_class_bind_template_callback(widget_class, focus_canvas);
    pm_edit_view_bind_input(widget_class);
}

static void pm_edit_view_init(PmEditView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_canvas_set_painter(self->canvas, paint, self);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(key_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self->canvas), keys);
}

PmEditView *pm_edit_view_new(PmDocument *document)
{
    PmEditView *self = g_object_new(PM_TYPE_EDIT_VIEW, NULL);
    pm_editor_init(&self->editor, document);
    pm_edit_view_add_actions(self);
    pm_thing_panel_set_document(self->panel, document);
    pm_measures_set_document(self->measures, document);
    pm_verdict_bar_set_document(self->verdict, document);
    g_signal_connect_object(self->verdict, "judged", G_CALLBACK(gtk_widget_queue_draw),
                            self->canvas, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(maze_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(maze_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "status", G_CALLBACK(status_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(pm_settings(), "changed", G_CALLBACK(grid_changed), self,
                            G_CONNECT_SWAPPED);
    maze_replaced(self);
    return self;
}

PmCanvas *pm_edit_view_get_canvas(PmEditView *self)
{
    return self->canvas;
}

void pm_edit_view_ask_for(PmEditView *self, const char *id)
{
    self->asked_for = id ? pm_tool_find(id) : NULL;
    if (id)
        pm_edit_view_choose_tool(self, id);
}

void pm_edit_view_choose_tool(PmEditView *self, const char *id)
{
    g_action_group_activate_action(G_ACTION_GROUP(self->actions), "tool", g_variant_new_string(id));
}
