#include "app/journey/maze-stop.h"

#include "app/common/widgets.h"
#include "app/journey/star-row.h"
#include "app/library/maze-picture.h"
#include "app/looks/token-chooser.h"
#include "render/player.h"

struct _PmMazeStop {
    GtkButton parent_instance;
    PmMazePicture *picture;
    GtkLabel *number, *name, *time;
    PmStarRow *stars;
    GtkDrawingArea *token;
};

G_DEFINE_FINAL_TYPE(PmMazeStop, pm_maze_stop, GTK_TYPE_BUTTON)

static void draw_token(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    pm_paint_token_icon(cr, pm_chosen_token(), pm_vec(width / 2.0, height / 2.0), width,
                        pm_current_palette());
}

static void pm_maze_stop_class_init(PmMazeStopClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(PM_TYPE_MAZE_PICTURE);
    g_type_ensure(PM_TYPE_STAR_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("maze-stop"));
    gtk_widget_class_bind_template_child(widget_class, PmMazeStop, picture);
    gtk_widget_class_bind_template_child(widget_class, PmMazeStop, number);
    gtk_widget_class_bind_template_child(widget_class, PmMazeStop, name);
    gtk_widget_class_bind_template_child(widget_class, PmMazeStop, time);
    gtk_widget_class_bind_template_child(widget_class, PmMazeStop, stars);
    gtk_widget_class_bind_template_child(widget_class, PmMazeStop, token);
}

static void pm_maze_stop_init(PmMazeStop *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->token, draw_token, NULL, NULL);
}

void pm_maze_stop_show(PmMazeStop *self, PmSession *session, const PmEntry *entry, guint number,
                       gboolean is_next)
{
    PmScore score = pm_roster_get_score(pm_session_get_roster(session), entry);
    g_autofree char *name = entry ? pm_title_for(entry->name) : g_strdup("…");
    g_autofree char *digits = g_strdup_printf("%u", number);
    g_autofree char *time = pm_best_time_text(score.ticks);
    g_autofree char *stars = pm_stars_describe(pm_stars_count(score.stars), PM_N_STARS);
    gtk_label_set_text(self->number, digits);
    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->time, time);
    gtk_widget_set_visible(GTK_WIDGET(self->time), score.ticks > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->token), is_next);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->name), name);
    gtk_widget_queue_draw(GTK_WIDGET(self->token));
    pm_set_css_class(self, "next", is_next);
    pm_set_css_class(self, "won", score.ticks > 0);
    pm_star_row_set_stars(self->stars, score.stars);
    pm_maze_picture_set_entry(self->picture, pm_session_get_library(session), entry);
    pm_set_accessible_label(self, name);
    pm_set_accessible_description(self, stars);
    if (!entry)
        return;
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self), "s", entry->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self), "win.play-maze");
}
