#include "session/play/narrator.h"

#include "base/line.h"

#include <glib/gi18n.h>

enum { NEWS_TICKS = 4 * PM_TICKS_A_SECOND };

typedef struct {
    char *text; /* NULL once it is stale */
    const PmThing *subject;
    guint until; /* on the run's clock */
} News;

enum { OWN_BLOW, OTHER_BLOW, HAPPENING, N_NEWS };

struct _PmNarrator {
    GObject parent_instance;
    PmPlay *play;
    News news[N_NEWS];
    PmStory story;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(PmNarrator, pm_narrator, G_TYPE_OBJECT)

static void story_clear(PmStory *story)
{
    g_free(story->lines[0]);
    g_free(story->lines[1]);
    *story = (PmStory){0};
}

static gboolean stories_equal(const PmStory *a, const PmStory *b)
{
    return g_strcmp0(a->lines[0], b->lines[0]) == 0 && g_strcmp0(a->lines[1], b->lines[1]) == 0 &&
           a->subject == b->subject && a->life == b->life;
}

static PmStory compose(PmNarrator *self, const PmGame *game)
{
    const News *news = self->news;
    if (game->talk.speaker)
        return (PmStory){
            {pm_talk_describe(&game->talk)}, game->talk.speaker->thing, .talking = TRUE};
    if (news[OWN_BLOW].text || news[OTHER_BLOW].text)
        return (PmStory){{g_strdup(news[OWN_BLOW].text), g_strdup(news[OTHER_BLOW].text)},
                         news[news[OWN_BLOW].text ? OWN_BLOW : OTHER_BLOW].subject,
                         .fighting = TRUE,
                         .life = game->life,
                         .full_life = game->maze->player.strength.life};
    if (news[HAPPENING].text)
        return (PmStory){{g_strdup(news[HAPPENING].text)}, news[HAPPENING].subject};
    return (PmStory){0};
}

static void drop_news(PmNarrator *self, guint older_than)
{
    for (guint i = 0; i < N_NEWS; i++)
        if (self->news[i].until <= older_than)
            g_clear_pointer(&self->news[i].text, g_free);
}

static void update(PmNarrator *self)
{
    const PmRun *run = pm_play_get_run(self->play);
    PmStory story = {0};
    if (run && !run->game->won) {
        drop_news(self, run->game->ticks);
        story = compose(self, run->game);
    }
    if (stories_equal(&story, &self->story)) {
        story_clear(&story);
        return;
    }
    story_clear(&self->story);
    self->story = story;
    g_signal_emit(self, changed_signal, 0);
}

/* Takes over the text. */
static void tell(News *news, char *text, const PmEvent *event)
{
    g_free(news->text);
    *news = (News){text, event->source->thing, event->time + NEWS_TICKS};
}

static char *describe_blow(const PmBlow *blow)
{
    g_autofree char *rolls = pm_blow_describe(blow);
    if (!blow->by_player || !blow->foe->gone)
        return g_steal_pointer(&rolls);
    g_autofree char *name = pm_one_line(pm_thing_title(blow->foe->thing));
    /* Translators: the rolls of a strike, and a monster's name. */
    return g_strdup_printf(_("%s. %s is beaten!"), rolls, name);
}

static void hear(PmNarrator *self, const PmGame *game, const PmEvent *event)
{
    if (event->type == PM_EVENT_STRUCK) {
        for (guint i = 0; i < G_N_ELEMENTS(game->fight.blows); i++) {
            const PmBlow *blow = &game->fight.blows[i];
            if (blow->number > 0 && blow->time == event->time)
                tell(&self->news[blow->by_player ? OWN_BLOW : OTHER_BLOW], describe_blow(blow),
                     event);
        }
    } else if (event->type == PM_EVENT_SET_BACK) {
        drop_news(self, G_MAXUINT);
        tell(&self->news[HAPPENING], g_strdup(_(event->source->thing->kind->setback)), event);
    }
}

static void begin(PmNarrator *self)
{
    drop_news(self, G_MAXUINT);
    update(self);
}

static void pm_narrator_finalize(GObject *object)
{
    PmNarrator *self = PM_NARRATOR(object);
    drop_news(self, G_MAXUINT);
    story_clear(&self->story);
    g_object_unref(self->play);
    G_OBJECT_CLASS(pm_narrator_parent_class)->finalize(object);
}

static void pm_narrator_class_init(PmNarratorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_narrator_finalize;
    changed_signal = g_signal_new("changed", PM_TYPE_NARRATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void pm_narrator_init(PmNarrator *self)
{
}

PmNarrator *pm_narrator_new(PmPlay *play)
{
    PmNarrator *self = g_object_new(PM_TYPE_NARRATOR, NULL);
    self->play = g_object_ref(play);
    g_signal_connect_object(play, "began", G_CALLBACK(begin), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "event", G_CALLBACK(hear), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "advanced", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return self;
}

const PmStory *pm_narrator_get_story(PmNarrator *self)
{
    return &self->story;
}
