#include "app/edit/verdict-bar.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "maze/cells.h"
#include "maze/route.h"
#include "maze/solution.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

/* One look at the maze: first the verdict, then, if the maze is still the same, the figures. */
typedef struct {
    PmMaze *maze;
    PmVerdict *verdict;
    gboolean wants_route;
    PmSolution *route;
    gboolean has_cells;
    guint dead_ends, junctions;
} Finding;

struct _PmVerdictBar {
    AdwBin parent_instance;
    GtkImage *icon;
    GtkLabel *sentence, *figures;
    GtkToggleButton *solution;
    PmDocument *document;
    PmVerdict *verdict;
    PmSolution *route;
    PmJob *judging, *measuring;
    gboolean outdated;
};

static guint judged_signal;

G_DEFINE_FINAL_TYPE(PmVerdictBar, pm_verdict_bar, ADW_TYPE_BIN)

static void finding_free(void *data)
{
    Finding *finding = data;
    g_clear_pointer(&finding->maze, pm_maze_free);
    g_clear_pointer(&finding->verdict, pm_verdict_free);
    g_clear_pointer(&finding->route, pm_solution_unref);
    g_free(finding);
}

static gboolean measure(void *data, PmProgress *progress, GError **error)
{
    Finding *finding = data;
    finding->has_cells =
        pm_cells_count(finding->maze, &finding->dead_ends, &finding->junctions, progress);
    if (finding->wants_route)
        finding->route = pm_solution_find(finding->maze, NULL, PM_AIM_GOAL, progress);
    return TRUE;
}

static void measured(void *owner, void *data, const GError *error)
{
    PmVerdictBar *self = owner;
    Finding *finding = data;
    g_clear_pointer(&self->route, pm_solution_unref);
    self->route = g_steal_pointer(&finding->route);

    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, _("Widest token: %.6g"),
                           floor(self->verdict->widest_token * 100 + PM_TOUCH * 100) / 100);
    if (self->route)
        g_string_append_printf(g_string_append(text, "  ·  "), _("Route length: %.0f"),
                               self->route->length);
    if (finding->has_cells && !error) {
        g_string_append_printf(g_string_append(text, "  ·  "), _("Dead ends: %u"),
                               finding->dead_ends);
        g_string_append_printf(g_string_append(text, "  ·  "), _("Junctions: %u"),
                               finding->junctions);
    }
    gtk_label_set_text(self->figures, text->str);
    g_signal_emit(self, judged_signal, 0);
}

static void start_measuring(PmVerdictBar *self, PmMaze *maze)
{
    static const PmJobKind quietly = {.work = measure, .done = measured, .free_data = finding_free};
    static const PmJobKind asked_for = {N_("Finding the route…"), .work = measure, .done = measured,
                                        .free_data = finding_free};
    gboolean shown = gtk_toggle_button_get_active(self->solution);
    Finding finding = {maze, .wants_route = pm_verdict_is_solvable(self->verdict) &&
                                            (shown || maze->walls->len <= PM_ROUTE_EXACT_WALLS)};
    pm_job_start(shown ? &asked_for : &quietly, self, g_memdup2(&finding, sizeof finding),
                 &self->measuring);
}

static void show_verdict(PmVerdictBar *self, const PmMaze *maze, gboolean announce)
{
    PmWay way = self->verdict->way;
    gboolean caution = way == PM_WAY_TIGHT || way == PM_WAY_NO_GOAL;
    g_autofree char *sentence = pm_verdict_describe(self->verdict, maze);
    gtk_label_set_text(self->sentence, sentence);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->sentence), sentence);
    gtk_image_set_from_icon_name(self->icon, way == PM_WAY_OPEN ? "pm-check-symbolic"
                                             : caution          ? "pm-warning-symbolic"
                                                                : "pm-blocked-symbolic");
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon),
                               (const char *[]){way == PM_WAY_OPEN ? "success"
                                                : caution          ? "warning"
                                                                   : "error",
                                                NULL});
    if (!pm_verdict_is_solvable(self->verdict))
        g_clear_pointer(&self->route, pm_solution_unref);
    if (announce)
        pm_announce(self, sentence);
    g_signal_emit(self, judged_signal, 0);
}

static gboolean judge(void *data, PmProgress *progress, GError **error)
{
    Finding *finding = data;
    finding->verdict = pm_verdict_new(finding->maze, progress);
    return TRUE;
}

static void catch_up(PmVerdictBar *self);

static void judged(void *owner, void *data, const GError *error)
{
    PmVerdictBar *self = owner;
    Finding *finding = data;
    gboolean is_news = !self->verdict || self->verdict->way != finding->verdict->way;
    g_clear_pointer(&self->verdict, pm_verdict_free);
    self->verdict = g_steal_pointer(&finding->verdict);
    show_verdict(self, finding->maze, is_news);
    if (self->outdated)
        catch_up(self);
    else
        start_measuring(self, g_steal_pointer(&finding->maze));
}

/* A verdict under way is left to finish, or a long drag in a large maze would never get one. */
static void catch_up(PmVerdictBar *self)
{
    static const PmJobKind kind = {.work = judge, .done = judged, .free_data = finding_free};
    if (!self->outdated || self->judging || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->outdated = FALSE;
    pm_job_drop(&self->measuring);
    Finding finding = {pm_maze_copy(pm_document_get_maze(self->document))};
    pm_job_start(&kind, self, g_memdup2(&finding, sizeof finding), &self->judging);
}

static void look_again(PmVerdictBar *self)
{
    self->outdated = TRUE;
    catch_up(self);
}

static void maze_replaced(PmVerdictBar *self)
{
    pm_job_drop(&self->judging);
    pm_job_drop(&self->measuring);
    g_clear_pointer(&self->verdict, pm_verdict_free);
    g_clear_pointer(&self->route, pm_solution_unref);
    gtk_image_clear(self->icon);
    gtk_label_set_text(self->sentence, _("Checking…"));
    gtk_label_set_text(self->figures, "");
    look_again(self);
}

static void pm_verdict_bar_finalize(GObject *object)
{
    PmVerdictBar *self = PM_VERDICT_BAR(object);
    g_clear_object(&self->document);
    g_clear_pointer(&self->verdict, pm_verdict_free);
    g_clear_pointer(&self->route, pm_solution_unref);
    G_OBJECT_CLASS(pm_verdict_bar_parent_class)->finalize(object);
}

static void pm_verdict_bar_class_init(PmVerdictBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_verdict_bar_finalize;
    judged_signal = g_signal_new("judged", PM_TYPE_VERDICT_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("verdict-bar"));
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, icon);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, sentence);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, figures);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, solution);
    gtk_widget_class_bind_template_callback(widget_class, catch_up);
    gtk_widget_class_bind_template_callback(widget_class, look_again);
}

static void pm_verdict_bar_init(PmVerdictBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_verdict_bar_set_document(PmVerdictBar *self, PmDocument *document)
{
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "replaced", G_CALLBACK(maze_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(look_again), self, G_CONNECT_SWAPPED);
    maze_replaced(self);
}

void pm_verdict_bar_add_to_painting(PmVerdictBar *self, PmPainting *painting)
{
    painting->route = gtk_toggle_button_get_active(self->solution) ? self->route : NULL;
    painting->verdict = self->verdict;
}

GAction *pm_verdict_bar_create_action(PmVerdictBar *self, const char *name)
{
    return G_ACTION(g_property_action_new(name, self->solution, "active"));
}
