#include "app/play/story-bar.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "session/play/narrator.h"

#include <glib/gi18n.h>

struct _PmStoryBar {
    AdwBin parent_instance;
    GtkWidget *next, *health;
    GtkLabel *first_line, *second_line, *life_text;
    GtkLevelBar *life;
    PmNarrator *narrator;
};

G_DEFINE_FINAL_TYPE(PmStoryBar, pm_story_bar, ADW_TYPE_BIN)

/* NULL hides the label. */
static void say(GtkLabel *label, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
    if (text && !g_str_equal(gtk_label_get_text(label), text))
        pm_announce(label, text);
    gtk_label_set_text(label, text ? text : "");
}

static void show_story(PmStoryBar *self)
{
    const PmStory *story = pm_narrator_get_story(self->narrator);
    say(self->first_line, story->lines[0]);
    say(self->second_line, story->lines[1]);
    gtk_widget_set_visible(self->next, story->talking);
    gtk_widget_set_visible(self->health, story->fighting);
    if (story->fighting) {
        g_autofree char *life = g_strdup_printf(_("Life: %d of %d"), story->life, story->full_life);
        gtk_label_set_text(self->life_text, life);
        gtk_level_bar_set_value(self->life, (double)story->life / story->full_life);
    }
    gtk_widget_set_can_target(GTK_WIDGET(self), story->talking);
    gtk_widget_set_visible(GTK_WIDGET(self), story->lines[0] || story->lines[1]);
}

static void pm_story_bar_dispose(GObject *object)
{
    g_clear_object(&PM_STORY_BAR(object)->narrator);
    G_OBJECT_CLASS(pm_story_bar_parent_class)->dispose(object);
}

static void pm_story_bar_class_init(PmStoryBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_story_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("story-bar"));
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, next);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, health);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, first_line);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, second_line);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, life_text);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, life);
}

static void pm_story_bar_init(PmStoryBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_story_bar_set_play(PmStoryBar *self, PmPlay *play)
{
    self->narrator = pm_narrator_new(play);
    g_signal_connect_object(self->narrator, "changed", G_CALLBACK(show_story), self,
                            G_CONNECT_SWAPPED);
}
