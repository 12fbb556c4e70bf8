#include "app/edit/edit-view.h"

#include "app/common/widgets.h"
#include "app/edit/edit-actions.h"
#include "app/edit/edit-input.h"
#include "app/edit/measures.h"
#include "app/edit/tool-buttons.h"
#include "app/edit/tool-groups.h"
#include "app/edit/tool-options.h"
#include "app/edit/verdict-bar.h"
#include "app/looks/theme-chooser.h"
#include "app/things/thing-palette.h"
#include "app/things/thing-panel.h"
#include "app/view.h"
#include "session/edit/snap.h"
#include "session/play/peeks.h"

#include <glib/gi18n.h>

/* In a narrower view, the names in the palette would leave the maze too little room. */
enum { WIDTH_FOR_NAMES = 700 };

struct _PmEditView {
    AdwBin parent_instance;
    PmToolGroups *groups;
    PmToolOptions *options;
    PmThingPalette *palette;
    PmCanvas *canvas;
    PmDocument *document; /* the editor's */
    PmThingPanel *panel;
    PmMeasures *measures;
    PmThemeChooser *themes;
    PmVerdictBar *verdict;
    GtkLabel *hint, *position;
    GtkShortcutController *shortcuts;
    PmEditor *editor;
    PmJudge *judge;
    PmReworker *reworker;
    guint fitting; /* an idle source */
};

static guint placed_signal;

static void view_init(PmViewInterface *view);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmEditView, pm_edit_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_VIEW, view_init))

static void paint(void *owner, cairo_t *cr, PmPainting *painting)
{
    PmEditView *self = owner;
    pm_editor_set_pixel(self->editor, 1 / painting->camera.scale);
    /* All of the rectangle can be drawn on, so all of it stays floor. */
    painting->layers =
        (PM_USUAL_LAYERS | PM_LAYER_HIDDEN_WALLS | PM_LAYER_GUIDES) & ~PM_LAYER_SHAPE;
    painting->grid = pm_editor_get_bench(self->editor)->grid;
    painting->grid_origin = pm_snap_origin(painting->maze);
    const PmFinding *finding = pm_judge_get_finding(self->judge);
    gboolean solution = FALSE;
    g_object_get(self->judge, "solution", &solution, NULL);
    painting->route = solution ? finding->solution : NULL;
    if (painting->route)
        pm_peeks_note(self->document);
    painting->verdict = finding->verdict;
    pm_paint_maze(cr, painting);
    pm_camera_apply(&painting->camera, cr);
    pm_reworker_paint(self->reworker, cr, painting->palette, 1 / painting->camera.scale);
    pm_editor_paint(self->editor, cr, painting->palette);
}

/* The panel lies over the drawing, so it makes way for a drag and for the thing that it is about.
 */
static void show_panel(PmEditView *self)
{
    const PmBench *bench = pm_editor_get_bench(self->editor);
    GtkWidget *panel = GTK_WIDGET(self->panel);
    if (bench->pressed && !bench->dragged)
        return;
    int who = bench->pressed ? PM_NOBODY : pm_editor_get_chosen(self->editor);
    pm_thing_panel_show(self->panel, who);
    if (who == PM_NOBODY || gtk_widget_get_focus_child(panel))
        return;
    const PmMaze *maze = pm_bench_maze(bench);
    PmVec place =
        pm_camera_to_view(pm_canvas_get_camera(self->canvas),
                          who >= 0 ? pm_maze_thing(maze, (guint)who)->position : maze->start);
    gboolean on_right = place.x > gtk_widget_get_width(GTK_WIDGET(self->canvas)) / 2.0;
    gboolean mirrored = gtk_widget_get_direction(panel) == GTK_TEXT_DIR_RTL;
    gtk_widget_set_halign(panel, on_right != mirrored ? GTK_ALIGN_START : GTK_ALIGN_END);
}

static void follow_editor(PmEditView *self)
{
    const PmBench *bench = pm_editor_get_bench(self->editor);
    const PmTool *tool = pm_editor_get_tool(self->editor);
    PmPointerKind pointer = pm_editor_get_pointer_kind(self->editor);
    const char *keys = bench->pressed ? _("Arrow keys drag, Space lets go, and Escape cancels.")
                                      : _("Arrow keys move the crosshair, and Space presses.");
    gtk_label_set_text(self->hint, pointer == PM_POINTER_KEYBOARD ? keys : _(tool->hint));
    int decimals = pm_snap_decimals(bench);
    g_autofree char *position =
        g_strdup_printf("x %.*f  y %.*f", decimals, bench->pointer.x, decimals, bench->pointer.y);
    gtk_label_set_text(self->position, pointer == PM_POINTER_AWAY ? "" : position);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas), tool->cursor);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    show_panel(self);
}

static void maze_replaced(PmEditView *self, PmDocument *document)
{
    pm_canvas_set_maze(self->canvas, pm_document_get_maze(document));
}

static void maze_changed(PmEditView *self, const PmBox *damage)
{
    pm_canvas_damage(self->canvas, *damage);
}

static void edit_refused(PmEditView *self, const GError *error)
{
    /* Translators: %s names a limit, such as “A maze can have at most 2000 things”. */
    pm_toast(self, _("Nothing was changed. %s."), error->message);
}

static void reworked(PmEditView *self, const char *news)
{
    pm_toast(self, "%s", news);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void placed(PmEditView *self)
{
    g_signal_emit(self, placed_signal, 0);
}

static void fit_palette(void *data)
{
    PmEditView *self = data;
    self->fitting = 0;
    pm_thing_palette_set_compact(self->palette,
                                 gtk_widget_get_width(GTK_WIDGET(self)) < WIDTH_FOR_NAMES);
}

/* Widgets can't change while they are being given their sizes. */
static void resized(PmEditView *self)
{
    if (!self->fitting)
        self->fitting = g_idle_add_once(fit_palette, self);
}

static void focus_canvas(PmEditView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

/* Else what is typed for a tool that writes would choose other tools. */
static void focus_tool(PmEditView *self)
{
    if (!pm_tool_options_focus_words(self->options))
        focus_canvas(self);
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
    pm_editor_cancel(PM_EDIT_VIEW(widget)->editor);
    GTK_WIDGET_CLASS(pm_edit_view_parent_class)->unmap(widget);
}

static void pm_edit_view_dispose(GObject *object)
{
    g_clear_handle_id(&PM_EDIT_VIEW(object)->fitting, g_source_remove);
    g_signal_handlers_disconnect_by_data(PM_EDIT_VIEW(object)->editor, object);
    G_OBJECT_CLASS(pm_edit_view_parent_class)->dispose(object);
}

static void pm_edit_view_finalize(GObject *object)
{
    g_clear_object(&PM_EDIT_VIEW(object)->editor);
    g_clear_object(&PM_EDIT_VIEW(object)->judge);
    g_clear_object(&PM_EDIT_VIEW(object)->reworker);
    G_OBJECT_CLASS(pm_edit_view_parent_class)->finalize(object);
}

static void pm_edit_view_class_init(PmEditViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_edit_view_dispose;
    G_OBJECT_CLASS(class)->finalize = pm_edit_view_finalize;
    widget_class->unmap = pm_edit_view_unmap;
    placed_signal = g_signal_new("placed", PM_TYPE_EDIT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    g_type_ensure(PM_TYPE_CANVAS);
    g_type_ensure(PM_TYPE_THING_PALETTE);
    g_type_ensure(PM_TYPE_THING_PANEL);
    g_type_ensure(PM_TYPE_MEASURES);
    g_type_ensure(PM_TYPE_THEME_CHOOSER);
    g_type_ensure(PM_TYPE_TOOL_GROUPS);
    g_type_ensure(PM_TYPE_TOOL_OPTIONS);
    g_type_ensure(PM_TYPE_VERDICT_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("edit-view"));
    gtk_widget_class_bind_template_child(widget_class, PmEditView, groups);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, options);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, palette);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, canvas);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, panel);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, measures);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, themes);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, verdict);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, hint);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, position);
    gtk_widget_class_bind_template_child(widget_class, PmEditView, shortcuts);
    gtk_widget_class_bind_template_callback(widget_class, focus_canvas);
    gtk_widget_class_bind_template_callback(widget_class, resized);
}

static void pm_edit_view_init(PmEditView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_canvas_set_painter(self->canvas, paint, self);
    pm_tool_keys_add(self->shortcuts);
}

static void add_actions(PmEditView *self)
{
    g_autoptr(GSimpleActionGroup) actions = pm_edit_actions_new(self->editor, self->canvas);
    g_autoptr(GPropertyAction) solution =
        g_property_action_new("solution", self->judge, "solution");
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(solution));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "edit", G_ACTION_GROUP(actions));
}

PmEditView *pm_edit_view_new(PmDocument *document)
{
    PmEditView *self = g_object_new(PM_TYPE_EDIT_VIEW, NULL);
    self->document = document;
    PmEditor *editor = self->editor = pm_editor_new(document);
    self->judge = pm_judge_new(document);
    self->reworker = pm_reworker_new(document);
    g_settings_bind(pm_settings(), "snap-to-grid", editor, "snap-to-grid", G_SETTINGS_BIND_GET);
    g_settings_bind(pm_settings(), "grid-spacing", editor, "grid-spacing", G_SETTINGS_BIND_GET);
    pm_edit_input_attach(self->canvas, editor);
    add_actions(self);
    pm_tool_groups_set_editor(self->groups, editor);
    pm_tool_options_set_editor(self->options, editor);
    pm_thing_palette_set_editor(self->palette, editor);
    pm_thing_panel_set_document(self->panel, document);
    pm_measures_set_document(self->measures, document);
    pm_theme_chooser_set_document(self->themes, document);
    pm_verdict_bar_set_judge(self->verdict, self->judge, self->reworker);
    g_signal_connect_object(self->reworker, "finished", G_CALLBACK(reworked), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->judge, "changed", G_CALLBACK(gtk_widget_queue_draw), self->canvas,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->judge, "notify::solution", G_CALLBACK(gtk_widget_queue_draw),
                            self->canvas, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(maze_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(maze_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "refused", G_CALLBACK(edit_refused), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(follow_editor), self);
    g_signal_connect_swapped(editor, "placed", G_CALLBACK(placed), self);
    g_signal_connect_swapped(editor, "notify::tool", G_CALLBACK(focus_tool), self);
    maze_replaced(self, document);
    follow_editor(self);
    return self;
}

void pm_edit_view_ask_for(PmEditView *self, const char *id)
{
    pm_editor_ask_for(self->editor, pm_tool_find(id));
}

void pm_edit_view_choose_tool(PmEditView *self, const char *id)
{
    g_object_set(self->editor, "tool", id, NULL);
}
