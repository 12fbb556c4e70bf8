#include "app/watch/search-pane.h"

#include "app/common/canvas.h"
#include "app/common/widgets.h"
#include "app/watch/legend.h"
#include "render/painter.h"
#include "render/search-picture.h"
#include "session/watch/commentary.h"

#include <glib/gi18n.h>

enum { CHIPS = 14 };

struct _PmSearchPane {
    GtkBox parent_instance;
    GtkDropDown *method;
    GtkStringList *methods;
    GtkLabel *idea, *caption, *counts;
    GtkBox *chips;
    PmCanvas *canvas;
    PmLegend *legend;
    PmContest *contest;
    guint who;
    guint cursor;                                  /* the keyboard's cell */
    void (*carry)(PmContest *contest, guint cell); /* moves the end that is being dragged */
    PmVec pressed_at;
};

G_DEFINE_FINAL_TYPE(PmSearchPane, pm_search_pane, GTK_TYPE_BOX)

static guint edited_signal;

static void paint(void *owner, cairo_t *cr, PmPainting *painting)
{
    PmSearchPane *self = owner;
    painting->layers = PM_LAYER_OUTSIDE | PM_LAYER_FLOOR;
    pm_paint_maze(cr, painting);
    pm_camera_apply(&painting->camera, cr);
    pm_paint_search(cr, self->contest->searches[self->who], painting->palette);
    if (!gtk_widget_has_visible_focus(GTK_WIDGET(self->canvas)))
        return;
    const PmLayout *layout = &self->contest->graph->layout;
    pm_path_box(cr, pm_box_around(pm_layout_centre(layout, self->cursor),
                                  0.85 * pm_cell_radius(layout, self->cursor)));
    pm_set_colour(cr, painting->palette->selection, 1);
    pm_stroke(cr, 3 * pm_paint_pixel(cr), 0);
}

void pm_search_pane_refresh(PmSearchPane *self)
{
    const PmSearch *search = self->contest->searches[self->who];
    g_autoptr(GArray) frontier = pm_search_list_frontier(search);
    g_autofree char *caption = pm_search_describe(search);
    g_autofree char *counts = pm_search_describe_counts(search, frontier->len);
    gtk_label_set_text(self->caption, caption);
    gtk_label_set_text(self->counts, counts);
    GtkWidget *chip = gtk_widget_get_first_child(GTK_WIDGET(self->chips));
    for (guint i = 0; chip; chip = gtk_widget_get_next_sibling(chip), i++) {
        g_autofree char *text =
            i < frontier->len
                ? pm_search_describe_waiting(search, &g_array_index(frontier, PmWaiting, i))
                : NULL;
        gtk_label_set_text(GTK_LABEL(chip), text ? text : "");
        gtk_widget_set_visible(chip, text != NULL);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void explain_method(PmSearchPane *self)
{
    const PmMethod *method = self->contest->searches[self->who]->method;
    PmLegendEntry entries[PM_LONGEST_LEGEND];
    pm_search_fill_legend(method, entries);
    pm_legend_set(self->legend, entries);
    gtk_label_set_text(self->idea, _(method->idea));
}

static void method_chosen(PmSearchPane *self)
{
    if (!self->contest)
        return;
    pm_contest_set_method(self->contest, self->who,
                          pm_methods[gtk_drop_down_get_selected(self->method)]);
    explain_method(self);
    g_signal_emit(self, edited_signal, 0);
}

void pm_search_pane_set_contest(PmSearchPane *self, PmContest *contest, guint who)
{
    for (guint i = 0; pm_methods[i]; i++)
        if (pm_methods[i] == contest->searches[who]->method)
            gtk_drop_down_set_selected(self->method, i);
    self->contest = contest;
    self->who = who;
    self->cursor = contest->graph->start;
    pm_canvas_set_maze(self->canvas, contest->floor);
    explain_method(self);
}

static PmVec place_at(PmSearchPane *self, PmVec point)
{
    return pm_camera_to_world(pm_canvas_get_camera(self->canvas), point);
}

static void pressed(PmSearchPane *self, double x, double y)
{
    const PmCellGraph *graph = self->contest->graph;
    PmVec place = place_at(self, self->pressed_at = pm_vec(x, y));
    guint cell = pm_layout_cell_at(&graph->layout, place);
    self->carry = NULL;
    if (cell == PM_NO_CELL)
        return;
    if (pm_distance(place, pm_layout_centre(&graph->layout, cell)) <
        0.7 * pm_cell_radius(&graph->layout, cell))
        self->carry = cell == graph->start                ? pm_contest_move_start
                      : graph->marks[cell] & PM_CELL_GOAL ? pm_contest_move_goal
                                                          : NULL;
    self->cursor = cell;
    if (self->carry)
        return;
    pm_contest_click(self->contest, place);
    g_signal_emit(self, edited_signal, 0);
}

static void dragged(PmSearchPane *self, double x, double y)
{
    guint cell = pm_layout_cell_at(&self->contest->graph->layout,
                                   place_at(self, pm_add(self->pressed_at, pm_vec(x, y))));
    if (!self->carry || cell == PM_NO_CELL || cell == self->cursor)
        return;
    self->carry(self->contest, self->cursor = cell);
    g_signal_emit(self, edited_signal, 0);
}

static void point_towards(PmSearchPane *self, PmVec direction, gboolean at_wall)
{
    const PmLayout *layout = &self->contest->graph->layout;
    guint side = pm_contest_side_towards(self->contest, self->cursor, direction);
    guint neighbours[PM_MOST_SIDES];
    pm_layout_neighbours(layout, self->cursor, neighbours);
    if (at_wall)
        pm_contest_click(self->contest,
                         pm_lerp(pm_layout_centre(layout, self->cursor),
                                 pm_layout_side_middle(layout, self->cursor, side), 0.9));
    else if (neighbours[side] != PM_NO_CELL)
        self->cursor = neighbours[side];
    pm_canvas_reveal(self->canvas, pm_layout_centre(layout, self->cursor));
}

static gboolean key_pressed(PmSearchPane *self, guint key, guint code, GdkModifierType state)
{
    static const PmVec arrows[] = {{-1, -0.01}, {0.01, -1}, {1, 0.01}, {-0.01, 1}};
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (key >= GDK_KEY_Left && key <= GDK_KEY_Down)
        point_towards(self, arrows[key - GDK_KEY_Left], (state & GDK_SHIFT_MASK) != 0);
    else if (key == GDK_KEY_space)
        pm_contest_click(self->contest,
                         pm_layout_centre(&self->contest->graph->layout, self->cursor));
    else if (key == GDK_KEY_Home)
        pm_contest_move_start(self->contest, self->cursor);
    else if (key == GDK_KEY_End)
        pm_contest_move_goal(self->contest, self->cursor);
    else
        return FALSE;
    g_signal_emit(self, edited_signal, 0);
    return TRUE;
}

static void pm_search_pane_class_init(PmSearchPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    edited_signal = g_signal_new("edited", PM_TYPE_SEARCH_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    g_type_ensure(PM_TYPE_CANVAS);
    g_type_ensure(PM_TYPE_LEGEND);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("search-pane"));
    gtk_widget_class_bind_template_child(widget_class, PmSearchPane, method);
    gtk_widget_class_bind_template_child(widget_class, PmSearchPane, methods);
    gtk_widget_class_bind_template_child(widget_class, PmSearchPane, idea);
    gtk_widget_class_bind_template_child(widget_class, PmSearchPane, caption);
    gtk_widget_class_bind_template_child(widget_class, PmSearchPane, counts);
    gtk_widget_class_bind_template_child(widget_class, PmSearchPane, chips);
    gtk_widget_class_bind_template_child(widget_class, PmSearchPane, canvas);
    gtk_widget_class_bind_template_child(widget_class, PmSearchPane, legend);
    gtk_widget_class_bind_template_callback(widget_class, method_chosen);
    gtk_widget_class_bind_template_callback(widget_class, pressed);
    gtk_widget_class_bind_template_callback(widget_class, dragged);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
}

static void pm_search_pane_init(PmSearchPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_canvas_set_painter(self->canvas, paint, self);
    g_signal_connect(self->canvas, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
    for (const PmMethod *const *method = pm_methods; *method; method++)
        gtk_string_list_append(self->methods, _((*method)->label));
    for (int i = 0; i < CHIPS; i++)
        gtk_box_append(self->chips,
                       g_object_new(GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, NULL));
}
