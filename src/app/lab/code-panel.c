#include "app/lab/code-panel.h"

#include "app/common/widgets.h"
#include "app/lab/code-values.h"
#include "lab/code/listing.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(PmCodePanel, pm_code_panel, PM, CODE_PANEL, GtkBox)

struct _PmCodePanel {
    GtkBox parent_instance;
    GtkDropDown *languages;
    GtkSourceView *view;
    GtkTextBuffer *buffer;
    GtkTextTag *lit;
    GtkTextMark *lit_end;
    PmCodeValues *values;
    PmLabModel *model;
    const PmLesson *lesson; /* of the listing */
    PmListing *listing;
    int step;
};

G_DEFINE_FINAL_TYPE(PmCodePanel, pm_code_panel, GTK_TYPE_BOX)

static PmLanguage chosen_language(PmCodePanel *self)
{
    return (PmLanguage)MIN(gtk_drop_down_get_selected(self->languages), PM_C);
}

static void show_listing(PmCodePanel *self, const PmLesson *lesson)
{
    static const char *const ids[] = {
        [PM_PYTHON] = "python3", [PM_JAVASCRIPT] = "js", [PM_C] = "c"};
    g_clear_pointer(&self->listing, pm_listing_free);
    self->lesson = lesson;
    self->step = -1;
    self->listing = pm_listing_new(lesson, chosen_language(self));
    gtk_source_buffer_set_language(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_language_manager_get_language(gtk_source_language_manager_get_default(),
                                                 ids[chosen_language(self)]));
    gtk_text_buffer_set_text(self->buffer, pm_listing_get_text(self->listing), -1);
}

static void light_lines(PmCodePanel *self, const GArray *lines)
{
    GtkTextIter start;
    GtkTextIter end;
    g_autoptr(GString) spoken = g_string_new(NULL);
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag(self->buffer, self->lit, &start, &end);
    for (guint i = 0; i < lines->len; i++) {
        const PmListingLine *line = &g_array_index(lines, PmListingLine, i);
        if (!line->lit)
            continue;
        gtk_text_buffer_get_iter_at_line(self->buffer, &start, (int)i);
        end = start;
        gtk_text_iter_forward_to_line_end(&end);
        gtk_text_buffer_apply_tag(self->buffer, self->lit, &start, &end);
        gtk_text_buffer_move_mark(self->buffer, self->lit_end, &start);
        g_autofree char *text = gtk_text_iter_get_text(&start, &end);
        g_string_append_printf(spoken, "%s%s%s\n", g_strchug(text), *line->value ? " → " : "",
                               line->value);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   spoken->str, -1);
}

static void follow_model(PmCodePanel *self)
{
    if (!self->model || !gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    const PmScene *scene = pm_lab_model_get_scene(self->model);
    PmReveal reveal = pm_lab_model_get_reveal(self->model);
    if (scene->lesson != self->lesson)
        show_listing(self, scene->lesson);
    int step = reveal.highlight >= 0 ? reveal.highlight : pm_lab_model_count_shown(self->model) - 1;
    g_autoptr(GArray) lines = pm_listing_follow(
        self->listing, scene, pm_lab_model_get_working(self->model), MAX(step, 0), reveal.hidden);
    light_lines(self, lines);
    pm_code_values_set_lines(self->values, lines);
    if (step != self->step)
        gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(self->view), self->lit_end, 0.1, FALSE, 0, 0);
    self->step = step;
}

static void language_chosen(PmCodePanel *self)
{
    self->lesson = NULL;
    follow_model(self);
}

static void copy_clicked(PmCodePanel *self)
{
    g_autofree char *program =
        pm_listing_print_program(chosen_language(self), pm_lab_model_get_scene(self->model), 1);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), program);
    pm_toast(self, _("Program copied"));
}

static void follow_style(PmCodePanel *self)
{
    gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    gtk_source_buffer_set_style_scheme(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                   dark ? "Adwaita-dark" : "Adwaita"));
    g_object_set(self->lit, "paragraph-background", dark ? "#4a4223" : "#fdf3c0", NULL);
}

static void pm_code_panel_finalize(GObject *object)
{
    PmCodePanel *self = PM_CODE_PANEL(object);
    g_clear_object(&self->model);
    g_clear_pointer(&self->listing, pm_listing_free);
    G_OBJECT_CLASS(pm_code_panel_parent_class)->finalize(object);
}

static void pm_code_panel_class_init(PmCodePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_code_panel_finalize;
    gtk_source_init();
    g_type_ensure(GTK_SOURCE_TYPE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("code-panel"));
    gtk_widget_class_bind_template_child(widget_class, PmCodePanel, languages);
    gtk_widget_class_bind_template_child(widget_class, PmCodePanel, view);
    gtk_widget_class_bind_template_callback(widget_class, language_chosen);
    gtk_widget_class_bind_template_callback(widget_class, copy_clicked);
    gtk_widget_class_bind_template_callback(widget_class, follow_model);
}

static void pm_code_panel_init(PmCodePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view));
    gtk_text_buffer_set_enable_undo(self->buffer, FALSE);
    gtk_source_buffer_set_highlight_matching_brackets(GTK_SOURCE_BUFFER(self->buffer), FALSE);
    self->lit = gtk_text_buffer_create_tag(self->buffer, NULL, NULL);
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    self->lit_end = gtk_text_buffer_create_mark(self->buffer, NULL, &start, TRUE);
    self->values = g_object_new(PM_TYPE_CODE_VALUES, NULL);
    gtk_source_gutter_insert(gtk_source_view_get_gutter(self->view, GTK_TEXT_WINDOW_RIGHT),
                             GTK_SOURCE_GUTTER_RENDERER(self->values), 0);
    pm_set_accessible_label(gtk_widget_get_first_child(GTK_WIDGET(self->languages)), _("Language"));
    g_settings_bind(pm_settings(), "code-language", self->languages, "selected",
                    G_SETTINGS_BIND_DEFAULT);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_style), self, G_CONNECT_SWAPPED);
    follow_style(self);
}

static void change_shown(GSimpleAction *action, GVariant *state, GtkBox *place)
{
    GtkWidget *panel = gtk_widget_get_first_child(GTK_WIDGET(place));
    if (!panel) {
        PmCodePanel *self = g_object_new(pm_code_panel_get_type(), NULL);
        self->model = g_object_ref(g_object_get_data(G_OBJECT(action), "model"));
        g_signal_connect_object(self->model, "changed", G_CALLBACK(follow_model), self,
                                G_CONNECT_SWAPPED);
        panel = GTK_WIDGET(self);
        gtk_box_append(place, panel);
    }
    gtk_widget_set_visible(panel, g_variant_get_boolean(state));
    g_simple_action_set_state(action, state);
}

void pm_code_panel_add_action(GActionMap *actions, GtkBox *place, PmLabModel *model)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful("code", NULL, g_variant_new_boolean(FALSE));
    g_object_set_data(G_OBJECT(action), "model", model);
    g_signal_connect_object(action, "change-state", G_CALLBACK(change_shown), place,
                            G_CONNECT_DEFAULT);
    g_action_map_add_action(actions, G_ACTION(action));
}
