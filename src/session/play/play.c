#include "session/play/play.h"

#include "session/play/aids.h"
#include "session/play/pace.h"
#include "session/play/peeks.h"
#include "store/records.h"

#include <glib/gi18n.h>

enum {
    /* After a longer stall the token would leap, so it stands still for the rest of that time. */
    MOST_STEERED_TICKS = PM_TICKS_A_SECOND / 4,
    CLOCK_MILLISECONDS = 250,
    COUNTS = 3,
};
#define COUNT_TIME (600 * G_TIME_SPAN_MILLISECOND)

struct _PmPlay {
    GObject parent_instance;
    PmDocument *document;
    gboolean shown, lantern, two_players;
    char *player;

    PmPlayState state;
    PmRace race;
    PmAids *aids;     /* of a single player's run */
    gboolean random;  /* the run is the first through a fresh random maze */
    char *fresh_code; /* of the random maze that is on its way */
    PmResult *result;

    PmTimeFunc now;
    PmPace pace;
    gboolean awake; /* frames are coming */
    guint clock_timer;
    guint count;
    gint64 countdown_ends;
};

enum {
    STEPPING = 1,
    FIRST_PERSON,
    LANTERN,
    TWO_PLAYERS,
    PLAYER,
    STATE,
    COUNT,
    CLOCK,
    RESULT,
    N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];
enum { BEGAN, WOKE, EVENT, ADVANCED, NOTICE, STORED, FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_ENUM_TYPE(PmPlayState, pm_play_state, G_DEFINE_ENUM_VALUE(PM_PLAY_EMPTY, "empty"),
                   G_DEFINE_ENUM_VALUE(PM_PLAY_READY, "ready"),
                   G_DEFINE_ENUM_VALUE(PM_PLAY_COUNTDOWN, "countdown"),
                   G_DEFINE_ENUM_VALUE(PM_PLAY_RUNNING, "running"),
                   G_DEFINE_ENUM_VALUE(PM_PLAY_PAUSED, "paused"),
                   G_DEFINE_ENUM_VALUE(PM_PLAY_WON, "won"))
G_DEFINE_FINAL_TYPE(PmPlay, pm_play, G_TYPE_OBJECT)

static void notify(PmPlay *self, guint property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

static void set_count(PmPlay *self, guint count)
{
    if (count == self->count)
        return;
    self->count = count;
    notify(self, COUNT);
}

static void set_state(PmPlay *self, PmPlayState state)
{
    if (state == self->state)
        return;
    self->state = state;
    if (state != PM_PLAY_RUNNING)
        g_clear_handle_id(&self->clock_timer, g_source_remove);
    set_count(self, state == PM_PLAY_COUNTDOWN ? COUNTS : 0);
    notify(self, STATE);
}

static const char *data_folder(PmPlay *self)
{
    return pm_library_get_folder(pm_document_get_library(self->document));
}

static void result_stored(PmPlay *self)
{
    g_signal_emit(self, signals[STORED], 0);
}

/* The present result shows its own problem. */
static void result_failed(PmPlay *self, const char *heading, const GError *error, PmResult *result)
{
    if (result != self->result)
        g_signal_emit(self, signals[FAILED], 0, heading, error);
}

static void finish(PmPlay *self)
{
    PmRun *run = self->race.runs[0];
    run->assisted |= pm_peeks_has(self->document);
    const char *title = pm_document_get_title(self->document);
    self->result = self->two_players
                       ? pm_result_new_for_two(pm_race_winners(&self->race), run->game->ticks,
                                               title, self->random)
                       : pm_result_new(run, data_folder(self), pm_play_get_random_table(self),
                                       title, self->player);
    g_signal_connect_object(self->result, "stored", G_CALLBACK(result_stored), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->result, "failed", G_CALLBACK(result_failed), self,
                            G_CONNECT_SWAPPED);
    self->pace.due = 1;
    set_state(self, PM_PLAY_WON);
    notify(self, RESULT);
}

static void pass_on_events(PmPlay *self, const PmGame *game)
{
    guint count = 0;
    const PmEvent *events = pm_game_news(game, &count);
    for (guint i = 0; i < count; i++)
        g_signal_emit(self, signals[EVENT], 0, game, &events[i]);
}

static void play_until(PmPlay *self, gint64 time, guint steered_ticks)
{
    PmRace *race = &self->race;
    const PmGame *game = race->runs[0]->game;
    guint second = game->ticks / PM_TICKS_A_SECOND;
    guint ticks = pm_pace_take(&self->pace, time, game->started ? G_MAXINT : steered_ticks);
    for (guint tick = 0; tick < ticks && !pm_race_winners(race); tick++) {
        pm_race_tick(race, tick < steered_ticks);
        for (guint i = 0; i < race->count; i++)
            pass_on_events(self, race->runs[i]->game);
    }
    if (game->ticks / PM_TICKS_A_SECOND != second)
        notify(self, CLOCK);
    if (pm_race_winners(race))
        finish(self);
    else if (game->started)
        set_state(self, PM_PLAY_RUNNING);
    g_signal_emit(self, signals[ADVANCED], 0);
}

static gboolean keep_time(void *data)
{
    PmPlay *self = data;
    play_until(self, self->now(), 0);
    return G_SOURCE_CONTINUE;
}

void pm_play_wake(PmPlay *self)
{
    if (self->awake || !self->shown || self->state == PM_PLAY_EMPTY ||
        self->state == PM_PLAY_PAUSED)
        return;
    if (self->clock_timer)
        keep_time(self);
    else
        pm_pace_skip_to(&self->pace, self->now());
    g_clear_handle_id(&self->clock_timer, g_source_remove);
    self->awake = TRUE;
    g_signal_emit(self, signals[WOKE], 0);
}

static void start_clock(PmPlay *self)
{
    pm_play_wake(self);
    if (self->state == PM_PLAY_READY || self->state == PM_PLAY_COUNTDOWN) {
        pm_race_start(&self->race);
        set_state(self, PM_PLAY_RUNNING);
    }
}

static void count_down(PmPlay *self, gint64 time)
{
    gint64 left = self->countdown_ends - time;
    pm_pace_skip_to(&self->pace, time);
    if (left > 0)
        set_count(self, MIN(COUNTS, (guint)((left + COUNT_TIME - 1) / COUNT_TIME)));
    else
        start_clock(self);
}

gboolean pm_play_frame(PmPlay *self, gint64 time)
{
    if (!self->awake || self->state == PM_PLAY_WON)
        return FALSE;
    if (self->state == PM_PLAY_COUNTDOWN) {
        count_down(self, time);
        return TRUE;
    }
    /* Neither of two may set off before the other. */
    if (self->two_players && self->state == PM_PLAY_READY)
        return FALSE;
    play_until(self, time, MOST_STEERED_TICKS);
    return self->state != PM_PLAY_WON && pm_race_is_moving(&self->race);
}

void pm_play_rest(PmPlay *self)
{
    self->awake = FALSE;
    if (self->state == PM_PLAY_RUNNING && !self->clock_timer)
        self->clock_timer = g_timeout_add(CLOCK_MILLISECONDS, keep_time, self);
}

void pm_play_start(PmPlay *self)
{
    if (self->state == PM_PLAY_WON)
        pm_play_restart(self);
    if (self->state != PM_PLAY_READY || !self->shown)
        return;
    self->countdown_ends = self->now() + COUNTS * COUNT_TIME;
    pm_play_wake(self);
    set_state(self, PM_PLAY_COUNTDOWN);
}

void pm_play_set_paused(PmPlay *self, gboolean paused)
{
    if (paused && self->state == PM_PLAY_RUNNING)
        keep_time(self);
    if (paused && (self->state == PM_PLAY_RUNNING || self->state == PM_PLAY_COUNTDOWN)) {
        self->awake = FALSE;
        pm_play_let_go(self);
        set_state(self, self->state == PM_PLAY_RUNNING ? PM_PLAY_PAUSED : PM_PLAY_READY);
    } else if (!paused && self->state == PM_PLAY_PAUSED && self->shown) {
        set_state(self, PM_PLAY_RUNNING);
        pm_play_wake(self);
    }
}

void pm_play_steer(PmPlay *self)
{
    if (self->two_players && self->state == PM_PLAY_READY)
        pm_play_start(self);
    pm_play_wake(self);
}

void pm_play_press(PmPlay *self, guint racer, guint key, PmVec direction)
{
    pm_play_set_paused(self, FALSE);
    pm_pilot_press(&self->race.pilots[racer], key, direction);
    pm_play_steer(self);
}

void pm_play_act(PmPlay *self, guint racer)
{
    const PmRun *run = self->race.runs[racer];
    if (!run || run->game->thing_count == 0 ||
        (self->state != PM_PLAY_READY && self->state != PM_PLAY_RUNNING))
        return;
    pm_pilot_act(&self->race.pilots[racer]);
    pm_play_steer(self);
}

void pm_play_let_go(PmPlay *self)
{
    for (guint i = 0; i < PM_MOST_RACERS; i++)
        pm_pilot_let_go(&self->race.pilots[i]);
}

void pm_play_fetch_ghost(PmPlay *self)
{
    if (self->aids)
        pm_aids_fetch_ghost(self->aids, data_folder(self));
}

static void ghost_found(PmPlay *self)
{
    if (self->state == PM_PLAY_RUNNING)
        pm_play_wake(self);
}

static void hint_found(PmPlay *self, gboolean has_way)
{
    if (has_way)
        start_clock(self);
    else
        g_signal_emit(self, signals[NOTICE], 0, _("There is no way to a goal from here"));
}

void pm_play_ask_hint(PmPlay *self)
{
    if (self->aids)
        pm_aids_ask_hint(self->aids);
}

static void end_run(PmPlay *self)
{
    g_clear_handle_id(&self->clock_timer, g_source_remove);
    g_clear_object(&self->aids);
    g_clear_object(&self->result);
    pm_race_end(&self->race);
    self->pace = (PmPace){0};
    self->random = self->awake = FALSE;
    self->count = 0;
    self->state = PM_PLAY_EMPTY;
}

static void begin_run(PmPlay *self)
{
    const PmMaze *maze = pm_document_get_maze(self->document);
    g_autofree char *fresh_code = g_steal_pointer(&self->fresh_code);
    pm_race_begin(&self->race, maze, pm_play_count_racers(self));
    self->random = fresh_code && g_strcmp0(fresh_code, maze->code) == 0;
    self->state = PM_PLAY_READY;
    if (self->two_players)
        return;
    self->aids = pm_aids_new(self->race.runs[0]);
    g_signal_connect_swapped(self->aids, "found-ghost", G_CALLBACK(ghost_found), self);
    g_signal_connect_swapped(self->aids, "found-hint", G_CALLBACK(hint_found), self);
    pm_play_fetch_ghost(self);
}

void pm_play_restart(PmPlay *self)
{
    if (self->state == PM_PLAY_EMPTY && !self->shown)
        return;
    end_run(self);
    if (self->shown)
        begin_run(self);
    g_signal_emit(self, signals[BEGAN], 0);
    for (guint property = STATE; property <= RESULT; property++)
        notify(self, property);
    if (self->random && !self->two_players)
        start_clock(self);
    else if (self->random || pm_race_is_moving(&self->race))
        pm_play_steer(self);
}

void pm_play_set_shown(PmPlay *self, gboolean shown)
{
    self->shown = shown;
    if (!shown) {
        if (self->aids)
            pm_aids_cancel_hint(self->aids);
        pm_play_set_paused(self, TRUE);
        pm_play_let_go(self);
        self->awake = FALSE;
    } else if (self->state == PM_PLAY_EMPTY || self->state == PM_PLAY_WON) {
        pm_play_restart(self);
    }
}

static void pm_play_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PmPlay *self = PM_PLAY(object);
    const PmRun *run = self->race.runs[0];
    if (id == STEPPING)
        g_value_set_boolean(value, self->race.pilots[0].stepping);
    else if (id == FIRST_PERSON)
        g_value_set_boolean(value, self->race.pilots[0].first_person);
    else if (id == LANTERN || id == TWO_PLAYERS)
        g_value_set_boolean(value, id == LANTERN ? self->lantern : self->two_players);
    else if (id == STATE)
        g_value_set_enum(value, self->state);
    else if (id == COUNT)
        g_value_set_uint(value, self->count);
    else if (id == CLOCK)
        g_value_take_string(value, pm_clock_text(run ? run->game->ticks : 0));
    else
        g_value_set_object(value, self->result);
}

static void pm_play_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    PmPlay *self = PM_PLAY(object);
    if (id == STEPPING) {
        for (guint i = 0; i < PM_MOST_RACERS; i++)
            self->race.pilots[i].stepping = g_value_get_boolean(value);
    } else if (id == FIRST_PERSON) {
        pm_race_set_first_person(&self->race, g_value_get_boolean(value));
    } else if (id == LANTERN) {
        self->lantern = g_value_get_boolean(value);
    } else if (id == TWO_PLAYERS) {
        self->two_players = g_value_get_boolean(value);
        pm_play_let_go(self);
        pm_play_restart(self);
    } else {
        g_free(self->player);
        self->player = g_value_dup_string(value);
    }
}

static void pm_play_dispose(GObject *object)
{
    PmPlay *self = PM_PLAY(object);
    end_run(self);
    g_clear_object(&self->document);
    g_clear_pointer(&self->fresh_code, g_free);
    g_clear_pointer(&self->player, g_free);
    G_OBJECT_CLASS(pm_play_parent_class)->dispose(object);
}

static guint new_signal(const char *name, guint count, GType first, GType second)
{
    return g_signal_new(name, PM_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        count, first, second);
}

static void pm_play_class_init(PmPlayClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = pm_play_get_property;
    object_class->set_property = pm_play_set_property;
    object_class->dispose = pm_play_dispose;
    properties[STEPPING] = g_param_spec_boolean("stepping", NULL, NULL, FALSE, G_PARAM_READWRITE);
    properties[FIRST_PERSON] =
        g_param_spec_boolean("first-person", NULL, NULL, FALSE, G_PARAM_READWRITE);
    properties[LANTERN] = g_param_spec_boolean("lantern", NULL, NULL, FALSE, G_PARAM_READWRITE);
    properties[TWO_PLAYERS] =
        g_param_spec_boolean("two-players", NULL, NULL, FALSE, G_PARAM_READWRITE);
    properties[PLAYER] =
        g_param_spec_string("player", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_CONSTRUCT);
    properties[STATE] =
        g_param_spec_enum("state", NULL, NULL, PM_TYPE_PLAY_STATE, PM_PLAY_EMPTY, G_PARAM_READABLE);
    properties[CLOCK] = g_param_spec_string("clock", NULL, NULL, "", G_PARAM_READABLE);
    properties[COUNT] = g_param_spec_uint("count", NULL, NULL, 0, COUNTS, 0, G_PARAM_READABLE);
    properties[RESULT] =
        g_param_spec_object("result", NULL, NULL, PM_TYPE_RESULT, G_PARAM_READABLE);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
    signals[BEGAN] = new_signal("began", 0, 0, 0);
    signals[WOKE] = new_signal("woke", 0, 0, 0);
    signals[EVENT] = new_signal("event", 2, G_TYPE_POINTER, G_TYPE_POINTER);
    signals[ADVANCED] = new_signal("advanced", 0, 0, 0);
    signals[NOTICE] = new_signal("notice", 1, G_TYPE_STRING, 0);
    signals[STORED] = new_signal("stored", 0, 0, 0);
    signals[FAILED] = new_signal("failed", 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void pm_play_init(PmPlay *self)
{
}

PmPlay *pm_play_new(PmDocument *document, PmTimeFunc now)
{
    g_return_val_if_fail(PM_IS_DOCUMENT(document) && now, NULL);

    PmPlay *self = g_object_new(PM_TYPE_PLAY, NULL);
    self->document = g_object_ref(document);
    self->now = now;
    g_signal_connect_object(document, "replaced", G_CALLBACK(pm_play_restart), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(pm_play_restart), self,
                            G_CONNECT_SWAPPED);
    return self;
}

PmDocument *pm_play_get_document(PmPlay *self)
{
    return self->document;
}

PmPlayState pm_play_get_state(PmPlay *self)
{
    return self->state;
}

guint pm_play_count_racers(PmPlay *self)
{
    return self->two_players ? 2 : 1;
}

const PmRun *pm_play_get_run(PmPlay *self, guint racer)
{
    return self->race.runs[racer];
}

PmResult *pm_play_get_result(PmPlay *self)
{
    return self->result;
}

PmPilot *pm_play_get_pilot(PmPlay *self, guint racer)
{
    return &self->race.pilots[racer];
}

double pm_play_get_between(PmPlay *self)
{
    return self->pace.due;
}

const PmSolution *pm_play_get_hint(PmPlay *self)
{
    return self->aids ? pm_aids_get_hint(self->aids) : NULL;
}

void pm_play_expect_random(PmPlay *self, const PmMaze *maze)
{
    g_free(self->fresh_code);
    self->fresh_code = g_strdup(maze->code);
}

const char *pm_play_get_random_table(PmPlay *self)
{
    return self->random ? pm_records_random_key(self->race.runs[0]->game->maze->difficulty) : NULL;
}
