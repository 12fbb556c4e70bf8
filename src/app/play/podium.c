#include "app/play/podium.h"

#include "app/common/widgets.h"
#include "app/journey/star-row.h"
#include "render/star.h"

#include <glib/gi18n.h>

/* In seconds. The first waits for the fanfare's last note. */
#define FIRST_POP 0.5
#define BETWEEN_POPS 0.3
#define POP_LENGTH 0.45
#define WHOLE_SHOW (FIRST_POP + (PM_N_STARS - 1) * BETWEEN_POPS + POP_LENGTH)

struct _PmPodium {
    GtkBox parent_instance;
    GtkWidget *finish_star, *gems_star, *time_star;
    GtkLabel *finish_label, *gems_label, *time_label;
    PmStars stars;
    AdwAnimation *entrance;
    double seconds;
    guint popped;
};

static guint popped_signal;

G_DEFINE_FINAL_TYPE(PmPodium, pm_podium, GTK_TYPE_BOX)

static void draw_star(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    PmPodium *self = data;
    PmStar star = GTK_WIDGET(area) == self->finish_star ? PM_STAR_FINISH
                  : GTK_WIDGET(area) == self->gems_star ? PM_STAR_GEMS
                                                        : PM_STAR_TIME;
    double begins = FIRST_POP + BETWEEN_POPS * pm_stars_count(self->stars & (star - 1));
    double done = self->stars & star ? CLAMP((self->seconds - begins) / POP_LENGTH, 0, 1) : 0;
    double radius = 0.45 * MAX(1, MIN(width, height));
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, radius, radius);
    PmColour ink = pm_current_palette()->text;
    if (done < 1)
        pm_paint_star(cr, FALSE, ink);
    double size = adw_easing_ease(ADW_EASE_OUT_BACK, done);
    if (size < 0.01)
        return;
    cairo_rotate(cr, (size - 1) * G_PI / 2);
    cairo_scale(cr, size, size);
    pm_paint_star(cr, TRUE, ink);
}

static void redraw(PmPodium *self)
{
    gtk_widget_queue_draw(self->finish_star);
    gtk_widget_queue_draw(self->gems_star);
    gtk_widget_queue_draw(self->time_star);
}

static void animate(double seconds, void *data)
{
    PmPodium *self = data;
    self->seconds = seconds;
    while (self->popped < pm_stars_count(self->stars) &&
           seconds >= FIRST_POP + BETWEEN_POPS * self->popped)
        g_signal_emit(self, popped_signal, 0, self->popped++);
    redraw(self);
}

static void pm_podium_dispose(GObject *object)
{
    g_clear_object(&PM_PODIUM(object)->entrance);
    G_OBJECT_CLASS(pm_podium_parent_class)->dispose(object);
}

static void pm_podium_class_init(PmPodiumClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_podium_dispose;
    popped_signal = g_signal_new("popped", PM_TYPE_PODIUM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("podium"));
    gtk_widget_class_bind_template_child(widget_class, PmPodium, finish_star);
    gtk_widget_class_bind_template_child(widget_class, PmPodium, gems_star);
    gtk_widget_class_bind_template_child(widget_class, PmPodium, time_star);
    gtk_widget_class_bind_template_child(widget_class, PmPodium, finish_label);
    gtk_widget_class_bind_template_child(widget_class, PmPodium, gems_label);
    gtk_widget_class_bind_template_child(widget_class, PmPodium, time_label);
}

static void pm_podium_init(PmPodium *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkWidget *areas[] = {self->finish_star, self->gems_star, self->time_star};
    for (guint i = 0; i < G_N_ELEMENTS(areas); i++)
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(areas[i]), draw_star, self, NULL);
    self->entrance =
        adw_timed_animation_new(GTK_WIDGET(self), 0, WHOLE_SHOW, (guint)(1000 * WHOLE_SHOW),
                                adw_callback_animation_target_new(animate, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->entrance), ADW_LINEAR);
}

static char *describe_gems(const PmResultFacts *facts)
{
    if (facts->all_gems == 0)
        return g_strdup(_("No gems to find"));
    if (facts->gems == facts->all_gems)
        return g_strdup(_("All the gems"));
    return g_strdup_printf(_("Gems: %u of %u"), facts->gems, facts->all_gems);
}

static char *describe_time(const PmResultFacts *facts)
{
    if (facts->assisted)
        return g_strdup(_("Try it with no help"));
    if (facts->par == 0)
        return g_strdup("…");
    guint seconds = facts->par / PM_TICKS_A_SECOND;
    /* Translators: minutes and seconds, the time that earns a star. */
    return g_strdup_printf(facts->stars & PM_STAR_TIME ? _("Faster than %u:%02u")
                                                       : _("Try to beat %u:%02u"),
                           seconds / 60, seconds % 60);
}

/* Takes over the text. */
static void label_star(PmPodium *self, GtkLabel *label, PmStar star, char *text)
{
    gtk_label_set_text(label, text);
    pm_set_css_class(label, "dim-label", !(self->stars & star));
    g_free(text);
}

void pm_podium_show(PmPodium *self, const PmResultFacts *facts)
{
    self->stars = facts->stars;
    label_star(self, self->finish_label, PM_STAR_FINISH, g_strdup(_("Reached the goal")));
    label_star(self, self->gems_label, PM_STAR_GEMS, describe_gems(facts));
    label_star(self, self->time_label, PM_STAR_TIME, describe_time(facts));
    g_autofree char *text = pm_stars_describe(pm_stars_count(self->stars), PM_N_STARS);
    pm_set_accessible_label(self, text);
    redraw(self);
}

void pm_podium_celebrate(PmPodium *self)
{
    self->popped = 0;
    self->seconds = 0;
    adw_animation_play(self->entrance);
}
