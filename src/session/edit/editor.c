#include "session/edit/editor.h"

#include "session/edit/clipboard.h"
#include "session/edit/frame.h"
#include "session/edit/pieces.h"
#include "session/edit/symmetry.h"

#define CLICK_PIXELS 4.0
#define KEY_STEP_PIXELS 10.0

struct _PmEditor {
    GObject parent_instance;
    PmBench bench;
    const PmTool *tool, *asked_for;
    PmPointerKind pointer_kind;
    gboolean snap_to_grid;
    double grid_spacing;
};

enum { PROP_TOOL = 1, PROP_HUE, PROP_SNAP_TO_GRID, PROP_GRID_SPACING, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];
enum { CHANGED, PLACED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmEditor, pm_editor, G_TYPE_OBJECT)

static void changed(PmEditor *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
}

static void fit_grid(PmEditor *self)
{
    const PmLayout *layout = &pm_bench_maze(&self->bench)->layout;
    double spacing = layout->kind == PM_GRID_SQUARE ? layout->cell : self->grid_spacing;
    self->bench.grid = self->snap_to_grid ? spacing : 0;
    changed(self);
}

static void maze_replaced(PmEditor *self)
{
    self->bench.pressed = FALSE;
    self->bench.pointer = pm_bench_maze(&self->bench)->start;
    pm_selection_clear(&self->bench.selection);
    fit_grid(self);
}

/* What was selected may have been part of the edit. */
static void edit_refused(PmEditor *self)
{
    pm_selection_clear(&self->bench.selection);
}

static void set_hue(PmEditor *self, PmHue hue)
{
    pm_editor_cancel(self);
    self->bench.hue = hue;
    if (self->tool == &pm_select_tool)
        pm_pieces_recolour(&self->bench);
    pm_document_commit(self->bench.document);
}

static void pm_editor_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PmEditor *self = PM_EDITOR(object);
    if (id == PROP_TOOL)
        g_value_set_string(value, self->tool->id);
    else if (id == PROP_HUE)
        g_value_set_int(value, (int)self->bench.hue);
    else if (id == PROP_SNAP_TO_GRID)
        g_value_set_boolean(value, self->snap_to_grid);
    else
        g_value_set_double(value, self->grid_spacing);
}

static void pm_editor_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    PmEditor *self = PM_EDITOR(object);
    if (id == PROP_TOOL) {
        const PmTool *tool = pm_tool_find(g_value_get_string(value));
        if (tool)
            pm_editor_set_tool(self, tool);
        return;
    }
    if (id == PROP_HUE) {
        set_hue(self, (PmHue)g_value_get_int(value));
        return;
    }
    if (id == PROP_SNAP_TO_GRID)
        self->snap_to_grid = g_value_get_boolean(value);
    else
        self->grid_spacing = g_value_get_double(value);
    fit_grid(self);
}

static void pm_editor_finalize(GObject *object)
{
    PmBench *bench = &PM_EDITOR(object)->bench;
    g_clear_object(&bench->document);
    pm_selection_destroy(&bench->selection);
    g_array_unref(bench->trail);
    pm_option_values_free(bench->options);
    G_OBJECT_CLASS(pm_editor_parent_class)->finalize(object);
}

static guint add_signal(const char *name)
{
    return g_signal_new(name, PM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        0);
}

static void pm_editor_class_init(PmEditorClass *class)
{
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = pm_editor_get_property;
    object_class->set_property = pm_editor_set_property;
    object_class->finalize = pm_editor_finalize;
    properties[PROP_TOOL] = g_param_spec_string("tool", NULL, NULL, pm_wall_tool.id, flags);
    properties[PROP_HUE] = g_param_spec_int("hue", NULL, NULL, 0, PM_N_HUES - 1, 0, flags);
    properties[PROP_SNAP_TO_GRID] = g_param_spec_boolean("snap-to-grid", NULL, NULL, FALSE, flags);
    properties[PROP_GRID_SPACING] =
        g_param_spec_double("grid-spacing", NULL, NULL, 0, G_MAXDOUBLE, 0, flags);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
    signals[CHANGED] = add_signal("changed");
    signals[PLACED] = add_signal("placed");
}

static void pm_editor_init(PmEditor *self)
{
    self->tool = &pm_wall_tool;
    self->bench.trail = g_array_new(FALSE, FALSE, sizeof(PmVec));
    self->bench.pixel = 1;
    self->bench.options = pm_option_values_new();
    pm_selection_init(&self->bench.selection);
}

PmEditor *pm_editor_new(PmDocument *document)
{
    PmEditor *self = g_object_new(PM_TYPE_EDITOR, NULL);
    self->bench.document = g_object_ref(document);
    g_signal_connect_object(document, "replaced", G_CALLBACK(maze_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "refused", G_CALLBACK(edit_refused), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "status", G_CALLBACK(changed), self, G_CONNECT_SWAPPED);
    maze_replaced(self);
    return self;
}

const PmBench *pm_editor_get_bench(PmEditor *self)
{
    return &self->bench;
}

/* Ends whatever the pointer was doing, and forgets numbers that may be about to change. */
static void let_go(PmEditor *self)
{
    pm_editor_cancel(self);
    pm_selection_clear(&self->bench.selection);
}

const PmTool *pm_editor_get_tool(PmEditor *self)
{
    return self->tool;
}

void pm_editor_set_tool(PmEditor *self, const PmTool *tool)
{
    let_go(self);
    self->tool = tool;
    self->bench.kind = tool->kind;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TOOL]);
    changed(self);
}

void pm_editor_ask_for(PmEditor *self, const PmTool *tool)
{
    self->asked_for = tool;
    if (tool)
        pm_editor_set_tool(self, tool);
}

gboolean pm_editor_is_asking(PmEditor *self)
{
    return self->tool == self->asked_for;
}

void pm_editor_set_number(PmEditor *self, const PmOption *option, double number)
{
    pm_option_set_number(self->bench.options, option, number);
    changed(self);
}

void pm_editor_set_text(PmEditor *self, const PmOption *option, const char *text)
{
    pm_option_set_text(self->bench.options, option, text);
    changed(self);
}

void pm_editor_set_image(PmEditor *self, const PmOption *option, PmImage *image)
{
    pm_option_set_image(self->bench.options, option, image);
    if (option->act)
        pm_editor_act(self, option);
    changed(self);
}

void pm_editor_act(PmEditor *self, const PmOption *button)
{
    pm_editor_cancel(self);
    if (button->can_act && !button->can_act(&self->bench))
        return;
    button->act(&self->bench);
    pm_document_commit(self->bench.document);
}

void pm_editor_set_pixel(PmEditor *self, double pixel)
{
    self->bench.pixel = pixel;
}

void pm_editor_set_pointer_kind(PmEditor *self, PmPointerKind kind, gboolean shift)
{
    self->bench.shift = shift;
    if (kind == self->pointer_kind)
        return;
    self->pointer_kind = kind;
    changed(self);
}

PmPointerKind pm_editor_get_pointer_kind(PmEditor *self)
{
    return self->pointer_kind;
}

void pm_editor_press(PmEditor *self, PmVec place)
{
    PmBench *bench = &self->bench;
    pm_editor_cancel(self);
    /* Other tools give the pieces new numbers. */
    if (self->tool != &pm_select_tool)
        pm_selection_clear(&bench->selection);
    bench->pointer = place;
    bench->pressed = TRUE;
    bench->dragged = FALSE;
    g_array_set_size(bench->trail, 0);
    g_array_append_val(bench->trail, place);
    if (self->tool->press)
        self->tool->press(bench);
    pm_document_edited(bench->document);
    changed(self);
}

void pm_editor_move(PmEditor *self, PmVec place)
{
    PmBench *bench = &self->bench;
    bench->pointer = place;
    if (bench->pressed) {
        g_array_append_val(bench->trail, place);
        bench->dragged |=
            pm_distance(place, pm_bench_pressed_at(bench)) > CLICK_PIXELS * bench->pixel;
        if (self->tool->drag)
            self->tool->drag(bench);
        pm_document_edited(bench->document);
    }
    changed(self);
}

void pm_editor_nudge(PmEditor *self, PmVec direction, gboolean finely)
{
    const PmBench *bench = &self->bench;
    double step = finely            ? bench->pixel
                  : bench->grid > 0 ? bench->grid
                                    : KEY_STEP_PIXELS * bench->pixel;
    pm_editor_move(self, pm_box_clamp(pm_maze_bounds(pm_bench_maze(bench)),
                                      pm_advance(bench->pointer, direction, step)));
}

void pm_editor_release(PmEditor *self)
{
    if (!self->bench.pressed)
        return;
    if (self->tool->release)
        self->tool->release(&self->bench);
    self->bench.pressed = FALSE;
    pm_document_commit(self->bench.document);
    if (pm_editor_is_asking(self))
        g_signal_emit(self, signals[PLACED], 0);
}

gboolean pm_editor_cancel(PmEditor *self)
{
    if (!self->bench.pressed)
        return FALSE;
    if (self->tool != &pm_select_tool)
        pm_selection_clear(&self->bench.selection);
    self->bench.pressed = FALSE;
    pm_document_rollback(self->bench.document);
    changed(self);
    return TRUE;
}

/* The chosen thing stays chosen unless the step changes the things' numbers. */
static void travel(PmEditor *self, void (*step)(PmDocument *))
{
    pm_editor_cancel(self);
    int who = pm_editor_get_chosen(self);
    guint count = pm_bench_maze(&self->bench)->things->len;
    let_go(self);
    step(self->bench.document);
    if (count == pm_bench_maze(&self->bench)->things->len)
        pm_editor_choose(self, who);
}

void pm_editor_undo(PmEditor *self)
{
    travel(self, pm_document_undo);
}

void pm_editor_redo(PmEditor *self)
{
    travel(self, pm_document_redo);
}

int pm_editor_get_chosen(PmEditor *self)
{
    const PmSelection *selection = &self->bench.selection;
    if (pm_selection_is_one(selection, PM_PIECE_THING))
        return (int)pm_selection_get(selection, 0).number;
    return pm_selection_is_one(selection, PM_PIECE_START) ? PM_THE_PLAYER : PM_NOBODY;
}

void pm_editor_choose(PmEditor *self, int who)
{
    let_go(self);
    if (who == PM_THE_PLAYER)
        pm_selection_set(&self->bench.selection, (PmPiece){PM_PIECE_START});
    else if (who != PM_NOBODY)
        pm_selection_set(&self->bench.selection, (PmPiece){PM_PIECE_THING, (guint)who});
    changed(self);
}

const PmThing *pm_editor_choose_next(PmEditor *self)
{
    guint next = (guint)MAX(pm_editor_get_chosen(self) + 1, 0);
    let_go(self);
    const PmMaze *maze = pm_bench_maze(&self->bench);
    if (maze->things->len == 0)
        return NULL;
    next %= maze->things->len;
    pm_editor_set_tool(self, &pm_select_tool);
    PmFootprint print = pm_piece_footprint(maze, (PmPiece){PM_PIECE_THING, next});
    self->bench.pointer = print.is_line ? pm_lerp(print.ends.a, print.ends.b, 0.5) : print.ends.a;
    self->pointer_kind = PM_POINTER_KEYBOARD;
    pm_editor_choose(self, (int)next);
    return pm_maze_thing(maze, next);
}

void pm_editor_select_all(PmEditor *self)
{
    pm_editor_set_tool(self, &pm_select_tool);
    pm_pieces_select_all(&self->bench);
    changed(self);
}

gboolean pm_editor_can_delete(PmEditor *self)
{
    const PmSelection *selection = &self->bench.selection;
    return pm_selection_count(selection) > selection->numbers[PM_PIECE_START]->len;
}

void pm_editor_delete(PmEditor *self)
{
    pm_editor_cancel(self);
    pm_pieces_remove(&self->bench);
    pm_document_commit(self->bench.document);
}

char *pm_editor_copy(PmEditor *self)
{
    return pm_clipboard_print(&self->bench);
}

gboolean pm_editor_paste(PmEditor *self, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PmClip) clip = pm_clipboard_parse(text, &error);
    if (!clip && !error)
        return FALSE;
    pm_editor_set_tool(self, &pm_select_tool);
    if (clip)
        pm_clipboard_paste(&self->bench, clip);
    else
        pm_history_refuse(pm_bench_history(&self->bench), error);
    pm_document_commit(self->bench.document);
    return TRUE;
}

static void paint_crosshair(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    for (int i = 0; i < 4; i++) {
        PmVec arm = pm_scale(pm_from_angle(i * G_PI / 2), bench->pixel);
        pm_path_segment(cr, (PmSegment){pm_advance(bench->pointer, arm, 4),
                                        pm_advance(bench->pointer, arm, 16)});
    }
    pm_set_colour(cr, palette->text, 1);
    pm_stroke(cr, 2 * bench->pixel, 0);
}

void pm_editor_paint(PmEditor *self, cairo_t *cr, const PmPalette *palette)
{
    const PmBench *bench = &self->bench;
    pm_pieces_paint_selected(bench, cr, palette);
    pm_frame_paint(bench, cr, palette);
    if (self->tool->options && self->tool->options[0] == &pm_mirror_option)
        pm_symmetry_paint(bench, cr, palette);
    if (self->tool->paint && (self->pointer_kind != PM_POINTER_AWAY || bench->pressed))
        self->tool->paint(bench, cr, palette);
    if (self->pointer_kind == PM_POINTER_KEYBOARD)
        paint_crosshair(bench, cr, palette);
}
