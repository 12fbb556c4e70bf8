#include "app/play/story-bar.h"

#include "app/common/compat.h"
#include "app/common/portrait.h"
#include "app/common/widgets.h"
#include "app/play/pocket.h"
#include "session/play/narrator.h"

#include <glib/gi18n.h>

struct _PmStoryBar {
    AdwBin parent_instance;
    GtkStack *pages;
    GtkWidget *advice, *story, *next, *health, *belongings;
    PmPortrait *subject;
    PmPocket *pocket;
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
    gboolean told = story->lines[0] || story->lines[1];
    gtk_stack_set_visible_child(self->pages, told ? self->story : self->advice);
    pm_portrait_set(self->subject, story->subject, story->maze);
    say(self->first_line, story->lines[0]);
    say(self->second_line, story->lines[1]);
    /* A narrow window needs the room for the words. */
    gtk_widget_set_visible(self->belongings, !story->talking && !story->fighting);
    gtk_widget_set_visible(self->next, story->talking);
    gtk_widget_set_visible(self->health, story->fighting);
    if (story->fighting) {
        g_autofree char *life = g_strdup_printf(_("Life: %d of %d"), story->life, story->full_life);
        gtk_label_set_text(self->life_text, life);
        gtk_level_bar_set_value(self->life, (double)story->life / story->full_life);
    }
}

static void run_began(PmStoryBar *self, PmPlay *play)
{
    const PmRun *run = pm_play_get_run(play);
    pm_pocket_show(self->pocket, run ? run->game : NULL);
}

static void hear(PmStoryBar *self, const PmGame *game, const PmEvent *event)
{
    if (event->type == PM_EVENT_COLLECTED)
        pm_pocket_show(self->pocket, game);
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
    g_type_ensure(PM_TYPE_POCKET);
    g_type_ensure(PM_TYPE_PORTRAIT);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("story-bar"));
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, pages);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, advice);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, story);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, subject);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, pocket);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, belongings);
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
    g_object_bind_property(play, "advice", self->advice, "label", G_BINDING_DEFAULT);
    g_signal_connect_object(play, "began", G_CALLBACK(run_began), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "event", G_CALLBACK(hear), self, G_CONNECT_SWAPPED);
    self->narrator = pm_narrator_new(play);
    g_signal_connect_object(self->narrator, "changed", G_CALLBACK(show_story), self,
                            G_CONNECT_SWAPPED);
}
