#include "app/play/story-bar.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"

#include <glib/gi18n.h>

enum { NEWS_TICKS = 4 * PM_TICKS_A_SECOND };

struct _PmStoryBar {
    AdwBin parent_instance;
    GtkWidget *talk, *fight;
    GtkLabel *dialogue, *own_blow, *other_blow, *setback, *life_text;
    GtkLevelBar *life;
};

G_DEFINE_FINAL_TYPE(PmStoryBar, pm_story_bar, ADW_TYPE_BIN)

static void pm_story_bar_class_init(PmStoryBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("story-bar"));
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, talk);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, fight);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, dialogue);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, own_blow);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, other_blow);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, setback);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, life_text);
    gtk_widget_class_bind_template_child(widget_class, PmStoryBar, life);
}

static void pm_story_bar_init(PmStoryBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* Takes over the text, which is NULL to hide the label. Returns whether it shows. */
static gboolean say(GtkLabel *label, char *text)
{
    g_autofree char *owned = text;
    gtk_widget_set_visible(GTK_WIDGET(label), owned != NULL);
    if (!g_str_equal(gtk_label_get_text(label), owned ? owned : "")) {
        gtk_label_set_text(label, owned ? owned : "");
        if (owned)
            pm_announce(label, owned);
    }
    return owned != NULL;
}

static char *describe_blow(const PmGame *game, gboolean by_player)
{
    const PmBlow *blow = &game->fight.blows[by_player];
    if (blow->number == 0 || game->ticks >= blow->time + NEWS_TICKS)
        return NULL;
    g_autofree char *rolls = pm_blow_describe(blow);
    const PmThingState *monster = blow->foe;
    /* Translators: the rolls of a strike, and a monster's name. */
    return by_player && monster->gone
               ? g_strdup_printf(_("%s. %s is beaten!"), rolls, pm_thing_title(monster->thing))
               : g_steal_pointer(&rolls);
}

static char *describe_setback(const PmGame *game)
{
    const PmEvent *event = pm_game_latest(game, PM_EVENT_SET_BACK);
    return event ? g_strdup(_(event->source->thing->kind->setback)) : NULL;
}

static void show_game(PmStoryBar *self, const PmGame *game)
{
    if (!game || game->won || game->thing_count == 0) {
        gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
        return;
    }
    gboolean talking = say(self->dialogue, pm_talk_describe(&game->talk));
    gboolean fighting = say(self->own_blow, describe_blow(game, TRUE));
    fighting |= say(self->other_blow, describe_blow(game, FALSE));
    gboolean set_back = say(self->setback, describe_setback(game));

    int full = game->maze->player.strength.life;
    g_autofree char *life = g_strdup_printf(_("Life: %d of %d"), game->life, full);
    if (!g_str_equal(life, gtk_label_get_text(self->life_text))) {
        gtk_label_set_text(self->life_text, life);
        gtk_level_bar_set_value(self->life, (double)game->life / full);
    }
    gtk_widget_set_visible(self->talk, talking);
    gtk_widget_set_visible(self->fight, fighting);
    gtk_widget_set_can_target(GTK_WIDGET(self), talking);
    gtk_widget_set_visible(GTK_WIDGET(self), talking || fighting || set_back);
}

static void follow(PmStoryBar *self, PmPlay *play)
{
    gboolean running = pm_play_get_state(play) == PM_PLAY_RUNNING;
    show_game(self, running ? pm_play_get_run(play)->game : NULL);
}

static void state_changed(PmStoryBar *self, GParamSpec *spec, PmPlay *play)
{
    follow(self, play);
}

void pm_story_bar_set_play(PmStoryBar *self, PmPlay *play)
{
    g_signal_connect_object(play, "advanced", G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "notify::state", G_CALLBACK(state_changed), self,
                            G_CONNECT_SWAPPED);
}
