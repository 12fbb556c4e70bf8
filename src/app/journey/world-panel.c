#include "app/journey/world-panel.h"

#include "app/common/widgets.h"
#include "app/journey/maze-stop.h"
#include "app/journey/star-row.h"
#include "app/journey/world-picture.h"
#include "base/line.h"
#include "session/journey.h"

enum {
    MARGIN = 26,
    LEAST_COLUMN = 176,
    ROW_GAP = 14,
    WAVE = 56,           /* how much lower every other stop of a row stands */
    PICTURE_MIDDLE = 52, /* from a stop's top */
};

struct _PmWorldPanel {
    GtkWidget parent_instance;
    PmWorldPicture *ground;
    GtkWidget *sign, *booklet, *remove;
    GtkLabel *title, *intro, *tally;
    GPtrArray *stops; /* of PmMazeStop; children of this */
    PmPack *pack;
};

G_DEFINE_FINAL_TYPE(PmWorldPanel, pm_world_panel, GTK_TYPE_WIDGET)

typedef struct {
    int columns, rows;
    int sign_height;
    int stop_width, stop_height;
    int wave, row_height;
} Plan;

static int natural_size(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int natural;
    gtk_widget_measure(widget, orientation, for_size, NULL, &natural, NULL, NULL);
    return natural;
}

static int least_width(PmWorldPanel *self)
{
    int least;
    gtk_widget_measure(self->sign, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    return MAX(least, 2 * LEAST_COLUMN) + 2 * MARGIN;
}

static Plan make_plan(PmWorldPanel *self, int width)
{
    int count = (int)self->stops->len;
    int inner = MAX(width, least_width(self)) - 2 * MARGIN;
    Plan plan = {.sign_height = natural_size(self->sign, GTK_ORIENTATION_VERTICAL, inner)};
    plan.rows = (count - 1) / (inner / LEAST_COLUMN) + 1;
    plan.columns = (count - 1) / plan.rows + 1;
    for (int i = 0; i < count; i++) {
        GtkWidget *stop = self->stops->pdata[i];
        plan.stop_width = MAX(plan.stop_width, natural_size(stop, GTK_ORIENTATION_HORIZONTAL, -1));
        plan.stop_height =
            MAX(plan.stop_height, natural_size(stop, GTK_ORIENTATION_VERTICAL, plan.stop_width));
    }
    plan.wave = plan.columns > 1 ? WAVE : 0;
    plan.row_height = ROW_GAP + plan.stop_height + plan.wave / (plan.rows > 1 ? 2 : 1);
    return plan;
}

static void pm_world_panel_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *least, int *natural, int *least_baseline,
                                   int *natural_baseline)
{
    PmWorldPanel *self = PM_WORLD_PANEL(widget);
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *least = *natural = least_width(self);
        return;
    }
    /* Without a width, the widest is meant: that is when it is lowest. */
    Plan plan = make_plan(self, for_size < 0 ? G_MAXINT16 : for_size);
    *least = *natural = 2 * MARGIN + plan.sign_height + (plan.rows - 1) * plan.row_height +
                        ROW_GAP + plan.stop_height + plan.wave;
}

static void pm_world_panel_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    PmWorldPanel *self = PM_WORLD_PANEL(widget);
    Plan plan = make_plan(self, width);
    int inner = width - 2 * MARGIN;
    GArray *places = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (int i = 0; i < (int)self->stops->len; i++) {
        int row = i / plan.columns;
        int column = row % 2 ? plan.columns - 1 - i % plan.columns : i % plan.columns;
        int x = MARGIN + inner * (2 * column + 1) / (2 * plan.columns);
        int y =
            MARGIN + plan.sign_height + ROW_GAP + row * plan.row_height + column % 2 * plan.wave;
        gtk_widget_size_allocate(
            self->stops->pdata[i],
            &(GtkAllocation){x - plan.stop_width / 2, y, plan.stop_width, plan.stop_height}, -1);
        g_array_append_vals(places, &(PmVec){x, y + PICTURE_MIDDLE}, 1);
    }
    pm_world_picture_set_stops(self->ground, places);
    natural_size(GTK_WIDGET(self->ground), GTK_ORIENTATION_HORIZONTAL, -1);
    gtk_widget_size_allocate(GTK_WIDGET(self->ground), &(GtkAllocation){0, 0, width, height}, -1);
    gtk_widget_size_allocate(self->sign, &(GtkAllocation){MARGIN, MARGIN, inner, plan.sign_height},
                             -1);
}

static GtkSizeRequestMode pm_world_panel_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void pm_world_panel_dispose(GObject *object)
{
    PmWorldPanel *self = PM_WORLD_PANEL(object);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_widget_unparent(child);
    g_clear_pointer(&self->stops, g_ptr_array_unref);
    g_clear_pointer(&self->pack, pm_pack_unref);
    G_OBJECT_CLASS(pm_world_panel_parent_class)->dispose(object);
}

static void pm_world_panel_class_init(PmWorldPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_world_panel_dispose;
    widget_class->measure = pm_world_panel_measure;
    widget_class->size_allocate = pm_world_panel_size_allocate;
    widget_class->get_request_mode = pm_world_panel_get_request_mode;
    g_type_ensure(PM_TYPE_WORLD_PICTURE);
    g_type_ensure(PM_TYPE_STAR_ROW);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("world-panel"));
    gtk_widget_class_bind_template_child(widget_class, PmWorldPanel, ground);
    gtk_widget_class_bind_template_child(widget_class, PmWorldPanel, sign);
    gtk_widget_class_bind_template_child(widget_class, PmWorldPanel, booklet);
    gtk_widget_class_bind_template_child(widget_class, PmWorldPanel, remove);
    gtk_widget_class_bind_template_child(widget_class, PmWorldPanel, title);
    gtk_widget_class_bind_template_child(widget_class, PmWorldPanel, intro);
    gtk_widget_class_bind_template_child(widget_class, PmWorldPanel, tally);
}

static void pm_world_panel_init(PmWorldPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->stops = g_ptr_array_new();
}

PmWorldPanel *pm_world_panel_new(PmPack *pack)
{
    PmWorldPanel *self = g_object_new(PM_TYPE_WORLD_PANEL, NULL);
    self->pack = pm_pack_ref(pack);
    g_autofree char *title = pm_pack_title(pack);
    g_autofree char *intro = pm_one_line(pack->intro);
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->intro, intro);
    gtk_widget_set_visible(GTK_WIDGET(self->intro), *intro != '\0');
    gtk_widget_set_visible(self->remove, !pack->shipped);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->remove), "s", pack->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->remove), "win.remove-pack");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->booklet), "s", pack->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->booklet), "win.booklet");
    pm_name_controls(self->sign);
    pm_set_accessible_label(self, title);
    for (guint i = 0; i < pack->mazes->len; i++) {
        GtkWidget *stop = g_object_new(PM_TYPE_MAZE_STOP, NULL);
        gtk_widget_set_parent(stop, GTK_WIDGET(self));
        g_ptr_array_add(self->stops, stop);
    }
    return self;
}

const PmPack *pm_world_panel_get_pack(PmWorldPanel *self)
{
    return self->pack;
}

GtkWidget *pm_world_panel_update(PmWorldPanel *self, PmSession *session, const char *next_id)
{
    GtkWidget *next = NULL;
    for (guint i = 0; i < self->stops->len; i++) {
        const char *id = pm_pack_maze(self->pack, i)->id;
        const PmEntry *entry = pm_catalog_find(pm_session_get_catalog(session), id);
        gboolean is_next = g_strcmp0(id, next_id) == 0;
        pm_maze_stop_show(self->stops->pdata[i], session, entry, i + 1, is_next);
        if (is_next)
            next = self->stops->pdata[i];
        if (i == 0 && entry)
            pm_world_picture_set_theme(self->ground, entry->theme);
    }
    PmTally tally = pm_journey_tally(session, self->pack);
    g_autofree char *text = g_strdup_printf("%u/%u", tally.stars, tally.most_stars);
    g_autofree char *spoken = pm_stars_describe(tally.stars, tally.most_stars);
    gtk_label_set_text(self->tally, text);
    pm_set_accessible_description(self, spoken);
    return next;
}
