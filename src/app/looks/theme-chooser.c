#include "app/looks/theme-chooser.h"

#include "app/common/widgets.h"
#include "app/looks/swatch.h"
#include "render/painting.h"

#include <glib/gi18n.h>

enum { COLUMNS = 5, SWATCH_WIDTH = 104, SWATCH_HEIGHT = 78 };

struct _PmThemeChooser {
    GtkPopover parent_instance;
    GtkGrid *swatches;
    GtkWidget *note;
    GSimpleAction *choose;
    PmDocument *document;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(PmThemeChooser, pm_theme_chooser, GTK_TYPE_POPOVER)

static void paint_sample(cairo_t *cr, const char *key, int width, int height)
{
    g_autoptr(PmMaze) maze = pm_maze_new(160, 104);
    maze->start = pm_vec(30, 30);
    g_array_append_vals(maze->goals, &(PmVec){126, 68}, 1);
    maze->wall_width = 8;
    pm_maze_add_wall(maze, (PmSegment){{72, 0}, {72, 56}});
    PmPainting painting = pm_painting(maze, pm_theme_find(key), pm_current_look(),
                                      pm_camera_fitting(pm_maze_bounds(maze), width, height, 13));
    pm_paint_maze(cr, &painting);
}

void pm_theme_chooser_show_choice(PmThemeChooser *self, const PmMaze *maze, const PmTheme *theme)
{
    g_simple_action_set_state(self->choose, g_variant_new_string(theme->key));
    gtk_widget_set_visible(self->note, maze->scenery != NULL);
}

static void show_choice(PmThemeChooser *self)
{
    const PmMaze *maze = pm_document_get_maze(self->document);
    pm_theme_chooser_show_choice(self, maze, pm_theme_of(maze));
}

static void chosen(PmThemeChooser *self, GVariant *key)
{
    const PmTheme *theme = pm_theme_find(g_variant_get_string(key, NULL));
    if (theme)
        g_signal_emit(self, chosen_signal, 0, theme->key);
    if (!self->document || !theme || theme == pm_theme_of(pm_document_get_maze(self->document)))
        return;
    pm_history_set_theme(pm_document_get_history(self->document),
                         theme == &pm_classic_theme ? NULL : theme->key);
    pm_document_commit(self->document);
}

/* The swatches are made when they are first wanted. */
static void pm_theme_chooser_show(GtkWidget *widget)
{
    PmThemeChooser *self = PM_THEME_CHOOSER(widget);
    for (int i = 0; i < (int)pm_theme_count(); i++) {
        const PmTheme *theme = pm_theme_get((guint)i);
        if (!gtk_grid_get_child_at(self->swatches, i % COLUMNS, i / COLUMNS))
            gtk_grid_attach(self->swatches,
                            pm_swatch_new("looks.choose", theme->key, _(theme->label), TRUE,
                                          SWATCH_WIDTH, SWATCH_HEIGHT, paint_sample),
                            i % COLUMNS, i / COLUMNS, 1, 1);
    }
    GTK_WIDGET_CLASS(pm_theme_chooser_parent_class)->show(widget);
}

static void pm_theme_chooser_finalize(GObject *object)
{
    PmThemeChooser *self = PM_THEME_CHOOSER(object);
    g_clear_object(&self->choose);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(pm_theme_chooser_parent_class)->finalize(object);
}

static void pm_theme_chooser_class_init(PmThemeChooserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_theme_chooser_finalize;
    chosen_signal = g_signal_new("chosen", PM_TYPE_THEME_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    widget_class->show = pm_theme_chooser_show;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("theme-chooser"));
    gtk_widget_class_bind_template_child(widget_class, PmThemeChooser, swatches);
    gtk_widget_class_bind_template_child(widget_class, PmThemeChooser, note);
}

static void pm_theme_chooser_init(PmThemeChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->choose =
        g_simple_action_new_stateful("choose", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    g_signal_connect_object(self->choose, "change-state", G_CALLBACK(chosen), self,
                            G_CONNECT_SWAPPED);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(self->choose));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "looks", G_ACTION_GROUP(actions));
}

void pm_theme_chooser_set_document(PmThemeChooser *self, PmDocument *document)
{
    g_return_if_fail(!self->document);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(show_choice), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(show_choice), self, G_CONNECT_SWAPPED);
    show_choice(self);
}
