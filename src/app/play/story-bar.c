#include "app/play/story-bar.h"

#include "app/common/compat.h"
#include "app/common/keyboard.h"
#include "app/common/portrait.h"
#include "app/common/widgets.h"
#include "app/play/play-shortcuts.h"
#include "app/play/pocket.h"
#include "session/play/advice.h"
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
    PmPlay *play;
    guint racer;
    gboolean hinting;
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

/* Dvorak steers with the comma, which would get lost in a list. */
static char *name_steering_letter(guint number)
{
    g_autofree char *name = gtk_accelerator_get_label(pm_steering_letter(number), 0);
    return g_strdup_printf(g_unichar_ispunct(g_utf8_get_char(name)) ? "“%s”" : "%s", name);
}

static void advise(PmStoryBar *self)
{
    g_autofree char *up = name_steering_letter(0);
    g_autofree char *left = name_steering_letter(1);
    g_autofree char *down = name_steering_letter(2);
    g_autofree char *right = name_steering_letter(3);
    g_autofree char *first_person = pm_play_shortcut_label(GDK_KEY_v);
    g_autofree char *advice =
        pm_advice_for(self->play, self->racer, &(PmKeyNames){up, left, down, right, first_person});
    if (!g_str_equal(advice, gtk_label_get_text(GTK_LABEL(self->advice))))
        gtk_label_set_text(GTK_LABEL(self->advice), advice);
}

/* A hint comes and goes between two ticks. */
static void follow_hint(PmStoryBar *self)
{
    gboolean hinting = pm_play_get_hint(self->play) != NULL;
    if (hinting != self->hinting)
        advise(self);
    self->hinting = hinting;
}

static void show_pocket(PmStoryBar *self)
{
    const PmRun *run = pm_play_get_run(self->play, self->racer);
    pm_pocket_show(self->pocket, run ? run->game : NULL);
}

static void hear(PmStoryBar *self, const PmGame *game, const PmEvent *event)
{
    if (event->type == PM_EVENT_COLLECTED)
        show_pocket(self);
}

static void go_on(PmStoryBar *self)
{
    pm_play_act(self->play, self->racer);
}

static void pm_story_bar_dispose(GObject *object)
{
    g_signal_handlers_disconnect_by_data(pm_keyboard(), object);
    g_clear_object(&PM_STORY_BAR(object)->narrator);
    g_clear_object(&PM_STORY_BAR(object)->play);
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
    gtk_widget_class_bind_template_callback(widget_class, go_on);
}

static void pm_story_bar_init(PmStoryBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_story_bar_set_play(PmStoryBar *self, PmPlay *play, guint racer)
{
    self->play = g_object_ref(play);
    self->racer = racer;
    g_signal_connect_object(play, "notify", G_CALLBACK(advise), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(pm_keyboard(), "changed", G_CALLBACK(advise), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "advanced", G_CALLBACK(follow_hint), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "began", G_CALLBACK(show_pocket), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "event", G_CALLBACK(hear), self, G_CONNECT_SWAPPED);
    self->narrator = pm_narrator_new(play, racer);
    g_signal_connect_object(self->narrator, "changed", G_CALLBACK(show_story), self,
                            G_CONNECT_SWAPPED);
}
