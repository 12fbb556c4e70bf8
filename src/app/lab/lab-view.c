#include "app/lab/lab-view.h"

#include "app/common/compat.h"
#include "app/common/split.h"
#include "app/common/widgets.h"
#include "app/lab/code-panel.h"
#include "app/lab/deck-bar.h"
#include "app/lab/lab-actions.h"
#include "app/lab/lab-files.h"
#include "app/lab/lab-type.h"
#include "app/lab/rain-area.h"
#include "app/lab/stage-area.h"
#include "app/lab/time-bar.h"
#include "app/lab/values.h"
#include "app/lab/working-panel.h"
#include "app/view.h"

#include <glib/gi18n.h>

struct _PmLabView {
    AdwBin parent_instance;
    GtkDropDown *lessons, *mistakes;
    GtkToggleButton *run, *blind;
    GtkWidget *curtain, *reveal_step;
    GtkMenuButton *decks;
    PmDeckBar *deck;
    GtkWidget *mistake_switch, *mistake_bar, *verdict_card, *reveal;
    GtkLabel *summary, *mistake_title, *verdict, *wrong_verdict, *step_count;
    GtkImage *verdict_icon;
    GtkStack *stages;
    PmStageArea *stage;
    GtkWidget *stage_zoom;
    PmRainArea *rain;
    PmTimeBar *time;
    PmLabValues *values;
    PmWorkingPanel *working;
    GtkBox *code_place;

    PmLabModel *model;
    PmLabFiles files;
    PmLabType *type;
    const PmLesson *lesson; /* that the controls are set up for */
    gboolean updating;      /* the controls are following the model, not the user */
};

static void view_init(PmViewInterface *view);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmLabView, pm_lab_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_VIEW, view_init))

static void focus_stage(PmLabView *self)
{
    gtk_widget_grab_focus(gtk_stack_get_visible_child(self->stages));
}

void pm_lab_view_show_scene(PmLabView *self, const PmScene *scene)
{
    pm_lab_model_set_scene(self->model, scene);
}

void pm_lab_view_open_deck(PmLabView *self, GFile *file)
{
    pm_deck_bar_open(self->deck, file);
}

void pm_lab_view_set_y_up(PmLabView *self, gboolean y_up)
{
    pm_lab_model_set_y_up(self->model, y_up);
}

static void view_focus(PmView *view)
{
    focus_stage(PM_LAB_VIEW(view));
}

static void zoom_stage(GtkWidget *view, const char *action, GVariant *notches)
{
    pm_stage_area_zoom(PM_LAB_VIEW(view)->stage, g_variant_get_int32(notches));
}

/* The window's zoom sizes the type. The stage has its own, which a reset also fits. */
static void view_zoom(PmView *view, PmZoom zoom)
{
    if (zoom == PM_ZOOM_FIT)
        pm_stage_area_zoom(PM_LAB_VIEW(view)->stage, 0);
    if (zoom == PM_ZOOM_FIT)
        pm_lab_type_reset_zoom(PM_LAB_VIEW(view)->type);
    else
        pm_lab_type_zoom(PM_LAB_VIEW(view)->type, zoom);
}

static void view_set_presenting(PmView *view, gboolean presenting)
{
    PmLabView *self = PM_LAB_VIEW(view);
    pm_lab_type_set_presenting(self->type, presenting);
    /* The numbers are on the stage and in the working too, and a projector has little room. */
    gtk_widget_set_visible(GTK_WIDGET(self->values), !presenting);
    pm_stage_area_zoom(self->stage, 0);
    pm_working_panel_show_newest(self->working);
}

static void view_init(PmViewInterface *view)
{
    view->focus = view_focus;
    view->zoom = view_zoom;
    view->set_presenting = view_set_presenting;
    view->open_action = "lab.open";
    view->save_action = "lab.save";
}

static void choose_stage(PmLabView *self)
{
    gboolean blind =
        gtk_toggle_button_get_active(self->blind) && pm_lab_model_get_reveal(self->model).hidden;
    GtkWidget *stage = gtk_toggle_button_get_active(self->run) ? GTK_WIDGET(self->rain)
                       : blind                                 ? self->curtain
                                                               : GTK_WIDGET(self->stage);
    if (stage == gtk_stack_get_visible_child(self->stages))
        return;
    gtk_stack_set_visible_child(self->stages, stage);
    focus_stage(self);
}

static void lesson_chosen(PmLabView *self)
{
    if (self->updating)
        return;
    const PmLesson *lesson = pm_lesson_get((int)gtk_drop_down_get_selected(self->lessons));
    pm_lab_model_choose_lesson(self->model, lesson);
}

static void mistake_chosen(PmLabView *self)
{
    if (!self->updating)
        pm_lab_model_show_mistake(self->model, (int)gtk_drop_down_get_selected(self->mistakes));
}

/* A drop-down's own label would keep the window as wide as the longest title. */
static void bind_title(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label = gtk_label_new(gtk_string_object_get_string(gtk_list_item_get_item(item)));
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    gtk_list_item_set_child(item, label);
}

/* Returns whether the text is new. */
static gboolean set_text(GtkLabel *label, const char *text)
{
    if (g_str_equal(gtk_label_get_text(label), text))
        return FALSE;
    gtk_label_set_text(label, text);
    return TRUE;
}

static void show_lesson(PmLabView *self, const PmLesson *lesson)
{
    if (self->lesson)
        g_settings_set_string(pm_settings(), "lab-lesson", lesson->id);
    self->lesson = lesson;
    for (int i = 0; i < PM_N_LESSONS; i++)
        if (pm_lesson_get(i) == lesson)
            gtk_drop_down_set_selected(self->lessons, i);
    gtk_label_set_text(self->summary, _(lesson->summary));
    gtk_widget_set_visible(GTK_WIDGET(self->run), lesson->run != NULL);
    gtk_widget_set_visible(self->mistake_switch, lesson->n_mistakes > 0);
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (int i = 0; i < lesson->n_mistakes; i++)
        gtk_string_list_append(titles, _(lesson->mistakes[i].title));
    gtk_drop_down_set_model(self->mistakes, G_LIST_MODEL(titles));
    gtk_widget_set_visible(GTK_WIDGET(self->mistakes), lesson->n_mistakes > 1);
    gtk_widget_set_visible(GTK_WIDGET(self->mistake_title), lesson->n_mistakes == 1);
}

static void show_mistake(PmLabView *self, const PmScene *scene)
{
    gboolean shown = scene->mistake != PM_NO_MISTAKE;
    gtk_widget_set_visible(self->mistake_bar, shown);
    gtk_widget_set_visible(GTK_WIDGET(self->summary), !shown);
    if (!shown)
        return;
    gtk_drop_down_set_selected(self->mistakes, scene->mistake);
    set_text(self->mistake_title, _(scene->lesson->mistakes[scene->mistake].title));
}

static void show_verdict(PmLabView *self, const PmWorking *working, gboolean hidden)
{
    static const struct {
        const char *style, *icon;
    } looks[] = {[PM_APART] = {"apart", "pm-apart-symbolic"},
                 [PM_TOUCHING] = {"touching", "pm-touching-symbolic"},
                 [PM_OVERLAPPING] = {"overlapping", "pm-overlapping-symbolic"}};
    for (guint i = 0; i < G_N_ELEMENTS(looks); i++)
        pm_set_css_class(self->verdict_card, looks[i].style, !hidden && i == working->state);
    const char *icon = hidden ? "pm-hint-symbolic" : looks[working->state].icon;
    if (g_strcmp0(icon, gtk_image_get_icon_name(self->verdict_icon)) != 0)
        gtk_image_set_from_icon_name(self->verdict_icon, icon);
    if (!hidden && gtk_widget_has_focus(self->reveal))
        focus_stage(self);
    gtk_widget_set_visible(self->reveal, hidden);
    gtk_widget_set_visible(self->reveal_step, hidden);
    gtk_widget_set_visible(GTK_WIDGET(self->blind), hidden);
    choose_stage(self);
    if (set_text(self->verdict, working->verdict) && !hidden &&
        gtk_widget_get_mapped(GTK_WIDGET(self)))
        pm_announce(self, working->verdict);

    gtk_widget_set_visible(GTK_WIDGET(self->wrong_verdict), working->wrong_verdict != NULL);
    if (!working->wrong_verdict)
        return;
    g_autofree char *text = g_strdup_printf(
        working->mistake_differs ? _("✗ The mistake says: %s") : _("The mistake agrees here: %s"),
        working->wrong_verdict);
    set_text(self->wrong_verdict, text);
    pm_set_css_class(self->wrong_verdict, "differs", working->mistake_differs);
}

static void model_changed(PmLabView *self)
{
    const PmScene *scene = pm_lab_model_get_scene(self->model);
    const PmWorking *working = pm_lab_model_get_working(self->model);
    PmReveal reveal = pm_lab_model_get_reveal(self->model);
    gboolean was_updating = self->updating;
    self->updating = TRUE;
    if (scene->lesson != self->lesson)
        show_lesson(self, scene->lesson);
    /* Away from the numbers along x. */
    gtk_widget_set_valign(self->stage_zoom, reveal.y_up ? GTK_ALIGN_START : GTK_ALIGN_END);
    show_mistake(self, scene);
    show_verdict(self, working, reveal.hidden);
    g_autofree char *count = g_strdup_printf(
        _("Step %d of %d"), pm_lab_model_count_shown(self->model), (int)working->steps->len);
    set_text(self->step_count, count);
    self->updating = was_updating;
}

static void pm_lab_view_dispose(GObject *object)
{
    PmLabView *self = PM_LAB_VIEW(object);
    self->updating = TRUE;
    if (self->model)
        g_signal_handlers_disconnect_by_data(self->model, self);
    g_clear_pointer(&self->type, pm_lab_type_free);
    G_OBJECT_CLASS(pm_lab_view_parent_class)->dispose(object);
    g_clear_object(&self->model);
}

static void pm_lab_view_class_init(PmLabViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_lab_view_dispose;
    g_type_ensure(PM_TYPE_SPLIT);
    g_type_ensure(PM_TYPE_DECK_BAR);
    g_type_ensure(PM_TYPE_LAB_VALUES);
    g_type_ensure(PM_TYPE_RAIN_AREA);
    g_type_ensure(PM_TYPE_STAGE_AREA);
    g_type_ensure(PM_TYPE_TIME_BAR);
    g_type_ensure(PM_TYPE_WORKING_PANEL);
    gtk_widget_class_install_action(widget_class, "stage.zoom", "i", zoom_stage);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("lab-view"));
    gtk_widget_class_bind_template_child(widget_class, PmLabView, lessons);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, mistakes);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, run);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, blind);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, curtain);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, reveal_step);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, decks);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, deck);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, mistake_switch);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, mistake_bar);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, verdict_card);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, reveal);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, summary);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, mistake_title);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, verdict);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, wrong_verdict);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, step_count);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, verdict_icon);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, stages);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, stage);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, stage_zoom);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, rain);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, values);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, time);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, working);
    gtk_widget_class_bind_template_child(widget_class, PmLabView, code_place);
    gtk_widget_class_bind_template_callback(widget_class, lesson_chosen);
    gtk_widget_class_bind_template_callback(widget_class, mistake_chosen);
    gtk_widget_class_bind_template_callback(widget_class, choose_stage);
    gtk_widget_class_bind_template_callback(widget_class, bind_title);
}

static void pm_lab_view_init(PmLabView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->updating = TRUE;
    self->model = pm_lab_model_new();
    g_autofree char *last = g_settings_get_string(pm_settings(), "lab-lesson");
    if (pm_lesson_find(last))
        pm_lab_model_choose_lesson(self->model, pm_lesson_find(last));
    self->files = (PmLabFiles){widget, self->model};
    g_autoptr(GSimpleActionGroup) actions = pm_lab_actions_new(self->model);
    pm_lab_files_add_actions(&self->files, G_ACTION_MAP(actions));
    gtk_widget_init_template(widget);
    pm_code_panel_add_action(G_ACTION_MAP(actions), self->code_place, self->model);
    gtk_widget_insert_action_group(widget, "lab", G_ACTION_GROUP(actions));
    g_object_bind_property(self->model, "running", self->run, "active", G_BINDING_BIDIRECTIONAL);
    g_object_bind_property(self->model, "running", self->values, "sensitive",
                           G_BINDING_INVERT_BOOLEAN);
    pm_name_controls(widget);
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (int i = 0; i < PM_N_LESSONS; i++)
        gtk_string_list_append(titles, _(pm_lesson_get(i)->title));
    gtk_drop_down_set_model(self->lessons, G_LIST_MODEL(titles));
    pm_set_accessible_label(gtk_widget_get_first_child(GTK_WIDGET(self->lessons)), _("Lesson"));
    pm_set_accessible_label(gtk_widget_get_first_child(GTK_WIDGET(self->mistakes)), _("Mistake"));

    /* Before the stage, whose description must outlast an announcement made through it. */
    g_signal_connect_swapped(self->model, "changed", G_CALLBACK(model_changed), self);
    pm_stage_area_set_model(self->stage, self->model);
    pm_deck_bar_set_up(self->deck, self->model, widget, self->decks);
    pm_rain_area_set_model(self->rain, self->model);
    pm_time_bar_set_model(self->time, self->model);
    pm_lab_values_set_model(self->values, self->model);
    pm_working_panel_set_model(self->working, self->model);
    self->updating = FALSE;
    model_changed(self);
    self->type = pm_lab_type_new(widget, self->model);
}
