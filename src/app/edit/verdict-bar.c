#include "app/edit/verdict-bar.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"

#include <glib/gi18n.h>

struct _PmVerdictBar {
    AdwBin parent_instance;
    GtkImage *icon;
    GtkLabel *sentence, *notes, *whole, *figures, *reasons;
    GtkMenuButton *details, *level;
    GtkWidget *fix, *tuning;
    GtkLevelBar *meter;
    PmReworker *reworker;
    PmJudge *judge;
    int announced; /* the PmWay, or -1 */
};

G_DEFINE_FINAL_TYPE(PmVerdictBar, pm_verdict_bar, ADW_TYPE_BIN)

static char *list_figures(const PmFinding *finding)
{
    const PmVerdict *verdict = finding->verdict;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    if (finding->solution)
        g_ptr_array_add(lines, pm_describe_best_route(finding->solution->length,
                                                      finding->solution->is_estimate));
    g_ptr_array_add(lines, g_strdup_printf(_("The player’s width: %.6g"), finding->player_width));
    /* Rounded down, so that a gap that is too narrow never reads as wide enough. */
    g_ptr_array_add(lines,
                    g_strdup_printf(_("Widest player that gets through: %.6g"),
                                    floor(verdict->widest_token * 100 + PM_TOUCH * 100) / 100));
    if (verdict->way == PM_WAY_TIGHT ||
        (verdict->way == PM_WAY_BLOCKED && verdict->gap_width > 0)) {
        PmVec gap = pm_lerp(verdict->gap.a, verdict->gap.b, 0.5);
        g_ptr_array_add(lines,
                        g_strdup_printf(_("The narrow gap is at x %.0f, y %.0f"), gap.x, gap.y));
    }
    if (finding->has_cells) {
        g_ptr_array_add(lines, g_strdup_printf(_("Dead ends: %u"), finding->dead_ends));
        g_ptr_array_add(lines, g_strdup_printf(_("Junctions: %u"), finding->junctions));
    }
    return g_strjoinv("\n", (char **)lines->pdata);
}

static void show_icon(PmVerdictBar *self, const PmFinding *finding)
{
    PmWay way = finding->verdict->way;
    gboolean caution = way == PM_WAY_TIGHT || way == PM_WAY_NO_GOAL;
    const char *icon = way == PM_WAY_OPEN ? "pm-check-symbolic"
                       : caution          ? "pm-warning-symbolic"
                                          : "pm-blocked-symbolic";
    const char *style = way == PM_WAY_OPEN ? "success" : caution ? "warning" : "error";
    gtk_image_set_from_icon_name(self->icon, icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon), (const char *[]){style, NULL});
}

static void show_offers(PmVerdictBar *self, const PmFinding *finding)
{
    gtk_widget_set_visible(self->fix,
                           finding->verdict && !pm_verdict_is_solvable(finding->verdict));
    gtk_widget_set_visible(GTK_WIDGET(self->level), finding->is_rated);
    if (!finding->is_rated)
        return;
    g_autofree char *reasons = pm_rating_describe(&finding->rating);
    gtk_menu_button_set_label(self->level, pm_difficulty_label(finding->rating.level));
    gtk_label_set_text(self->reasons, reasons);
    gtk_level_bar_set_value(self->meter, pm_rating_get_share(&finding->rating));
    gtk_widget_set_visible(self->tuning, pm_reworker_can_tune(self->reworker));
}

static void fix(PmVerdictBar *self)
{
    pm_reworker_start(self->reworker, PM_REWORK_FIX);
}

static void make_easier(PmVerdictBar *self)
{
    pm_reworker_start(self->reworker, PM_REWORK_EASIER);
}

static void make_harder(PmVerdictBar *self)
{
    pm_reworker_start(self->reworker, PM_REWORK_HARDER);
}

static void show_finding(PmVerdictBar *self)
{
    const PmFinding *finding = pm_judge_get_finding(self->judge);
    gtk_label_set_text(self->sentence, finding->verdict ? finding->sentence : _("Checking…"));
    gtk_label_set_text(self->notes, finding->notes ? finding->notes : "");
    gtk_widget_set_visible(GTK_WIDGET(self->notes), finding->notes != NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self->details), finding->verdict != NULL);
    show_offers(self, finding);
    if (!finding->verdict) {
        gtk_image_clear(self->icon);
        self->announced = -1;
        return;
    }
    show_icon(self, finding);
    g_autofree char *whole = g_strjoin("\n", finding->sentence, finding->notes, NULL);
    g_autofree char *figures = list_figures(finding);
    gtk_label_set_text(self->whole, whole);
    gtk_label_set_text(self->figures, figures);
    if (self->announced != (int)finding->verdict->way)
        pm_announce(self, whole);
    self->announced = (int)finding->verdict->way;
}

static void follow_mapping(PmVerdictBar *self)
{
    if (self->judge)
        g_object_set(self->judge, "active", gtk_widget_get_mapped(GTK_WIDGET(self)), NULL);
}

static void pm_verdict_bar_dispose(GObject *object)
{
    PmVerdictBar *self = PM_VERDICT_BAR(object);
    if (self->judge)
        g_signal_handlers_disconnect_by_data(self->judge, self);
    g_clear_object(&self->judge);
    g_clear_object(&self->reworker);
    G_OBJECT_CLASS(pm_verdict_bar_parent_class)->dispose(object);
}

static void pm_verdict_bar_class_init(PmVerdictBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_verdict_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("verdict-bar"));
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, icon);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, sentence);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, notes);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, whole);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, figures);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, details);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, fix);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, level);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, reasons);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, meter);
    gtk_widget_class_bind_template_child(widget_class, PmVerdictBar, tuning);
    gtk_widget_class_bind_template_callback(widget_class, fix);
    gtk_widget_class_bind_template_callback(widget_class, make_easier);
    gtk_widget_class_bind_template_callback(widget_class, make_harder);
    gtk_widget_class_bind_template_callback(widget_class, follow_mapping);
}

static void pm_verdict_bar_init(PmVerdictBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* It would paint an easy maze in the colour of a warning. */
    gtk_level_bar_remove_offset_value(self->meter, GTK_LEVEL_BAR_OFFSET_LOW);
}

void pm_verdict_bar_set_judge(PmVerdictBar *self, PmJudge *judge, PmReworker *reworker)
{
    self->reworker = g_object_ref(reworker);
    self->judge = g_object_ref(judge);
    g_signal_connect_swapped(judge, "changed", G_CALLBACK(show_finding), self);
    show_finding(self);
    follow_mapping(self);
}
