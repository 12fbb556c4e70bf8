#include "session/play/narrator.h"

#include "base/line.h"
#include "session/play/tutor.h"

#include <glib/gi18n.h>

enum { BLOW_TICKS = 4 * PM_TICKS_A_SECOND, NEWS_TICKS = 3 * PM_TICKS_A_SECOND };

typedef struct {
    char *text; /* NULL once it is stale */
    const PmThing *subject;
    guint until; /* on the run's clock */
} News;

enum { OWN_BLOW, OTHER_BLOW, HAPPENING, N_NEWS };

struct _PmNarrator {
    GObject parent_instance;
    PmPlay *play;
    guint racer;
    PmTutor *tutor;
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

static char *read_sign(const PmThing *sign)
{
    g_auto(GStrv) lines = pm_thing_split_lines(sign);
    return lines[0] ? g_strjoinv(" ", lines) : g_strdup("…");
}

static PmStory compose_fight(PmNarrator *self, const PmGame *game, const PmThingState *lesson)
{
    const News *own = &self->news[OWN_BLOW];
    const News *other = &self->news[OTHER_BLOW];
    const PmThing *foe = own->text ? own->subject : other->subject;
    /* Whoever is attacked before they have read how to fight back needs that line most. */
    gboolean teaching = !own->text && lesson && lesson->thing->kind == foe->kind;
    return (PmStory){
        {g_strdup(teaching ? _(foe->kind->explanation) : own->text), g_strdup(other->text)},
        foe,
        .fighting = TRUE,
        .life = game->life,
        .full_life = game->maze->player.strength.life};
}

static PmStory compose(PmNarrator *self, const PmGame *game)
{
    const News *happening = &self->news[HAPPENING];
    gboolean fighting = self->news[OWN_BLOW].text || self->news[OTHER_BLOW].text;
    gboolean busy = game->talk.speaker || fighting || happening->text || game->reading;
    const PmThingState *lesson = pm_tutor_update(self->tutor, game, busy);
    if (game->talk.speaker)
        return (PmStory){
            {pm_talk_describe(&game->talk)}, game->talk.speaker->thing, .talking = TRUE};
    if (fighting)
        return compose_fight(self, game, lesson);
    if (happening->text)
        return (PmStory){{g_strdup(happening->text)}, happening->subject};
    if (game->reading)
        return (PmStory){{read_sign(game->reading->thing)}, game->reading->thing};
    if (lesson)
        return (PmStory){{g_strdup(_(lesson->thing->kind->explanation))}, lesson->thing};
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
    const PmRun *run = pm_play_get_run(self->play, self->racer);
    PmStory story = {0};
    if (run && pm_run_is_on(run) && !pm_play_get_result(self->play)) {
        drop_news(self, run->game->ticks);
        story = compose(self, run->game);
        story.maze = run->game->maze;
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
    guint ticks = event->type == PM_EVENT_STRUCK ? BLOW_TICKS : NEWS_TICKS;
    *news = (News){text, event->source->thing, event->time + ticks};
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

static void hear_blows(PmNarrator *self, const PmGame *game, const PmEvent *event)
{
    for (guint i = 0; i < G_N_ELEMENTS(game->fight.blows); i++) {
        const PmBlow *blow = &game->fight.blows[i];
        if (blow->number == 0 || blow->time != event->time)
            continue;
        tell(&self->news[blow->by_player ? OWN_BLOW : OTHER_BLOW], describe_blow(blow), event);
        if (blow->by_player)
            pm_tutor_skip(self->tutor, blow->foe);
    }
}

/* Untranslated, or NULL for an event that speaks for itself. */
static const char *sentence_for(const PmGame *game, const PmEvent *event)
{
    const PmKind *kind = event->source->thing->kind;
    if (event->type == PM_EVENT_SET_BACK)
        return kind->setback;
    if (event->type == PM_EVENT_REFUSED)
        return kind->refusal;
    /* Whoever runs into one of these has forgotten, or never saw, why it is shut. */
    if (event->type == PM_EVENT_BUMPED &&
        (kind->role == PM_ROLE_DOOR || kind->role == PM_ROLE_GATE))
        return kind->explanation;
    if (event->type == PM_EVENT_COLLECTED && kind->role == PM_ROLE_PRIZE && game->gems > 1 &&
        game->gems == pm_game_count(game, PM_ROLE_PRIZE))
        return N_("You found all the gems!");
    return NULL;
}

static gboolean shows_understanding(const PmGame *game, const PmEvent *event)
{
    return event->type == PM_EVENT_USED || event->type == PM_EVENT_TRAVELLED ||
           event->type == PM_EVENT_SPOKE || event->source == game->reading;
}

static void hear(PmNarrator *self, const PmGame *game, const PmEvent *event)
{
    const PmRun *run = pm_play_get_run(self->play, self->racer);
    if (!event->source || !run || game != run->game)
        return;
    News *happening = &self->news[HAPPENING];
    const char *sentence = sentence_for(game, event);
    if (event->type == PM_EVENT_STRUCK) {
        hear_blows(self, game, event);
    } else if (sentence) {
        if (event->type == PM_EVENT_SET_BACK)
            drop_news(self, G_MAXUINT);
        tell(happening, g_strdup(_(sentence)), event);
        if (event->type != PM_EVENT_REFUSED && event->type != PM_EVENT_SET_BACK)
            pm_tutor_skip(self->tutor, event->source);
    } else if (shows_understanding(game, event)) {
        drop_news(self, G_MAXUINT);
        pm_tutor_skip(self->tutor, event->source);
    } else if (event->type == PM_EVENT_OPENED && event->source->thing == happening->subject) {
        g_clear_pointer(&happening->text, g_free);
    }
}

static void begin(PmNarrator *self)
{
    drop_news(self, G_MAXUINT);
    pm_tutor_begin(self->tutor);
    update(self);
}

static void pm_narrator_finalize(GObject *object)
{
    PmNarrator *self = PM_NARRATOR(object);
    drop_news(self, G_MAXUINT);
    story_clear(&self->story);
    pm_tutor_free(self->tutor);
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
    self->tutor = pm_tutor_new();
}

PmNarrator *pm_narrator_new(PmPlay *play, guint racer)
{
    PmNarrator *self = g_object_new(PM_TYPE_NARRATOR, NULL);
    self->play = g_object_ref(play);
    self->racer = racer;
    g_signal_connect_object(play, "began", G_CALLBACK(begin), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "event", G_CALLBACK(hear), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "advanced", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return self;
}

const PmStory *pm_narrator_get_story(PmNarrator *self)
{
    return &self->story;
}
