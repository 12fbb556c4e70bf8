#include "session/play/play.h"

#include "session/play/advice.h"
#include "session/play/aids.h"
#include "session/play/pace.h"
#include "store/records.h"

#include <glib/gi18n.h>

enum {
    /* After a longer stall the token would leap, so it stands still for the rest of that time. */
    MOST_STEERED_TICKS = PM_TICKS_A_SECOND / 4,
    CLOCK_MILLISECONDS = 250,
};

struct _PmPlay {
    GObject parent_instance;
    PmDocument *document;
    gboolean shown;
    char *player;
    PmPilot pilot;

    PmPlayState state;
    PmRun *run;
    PmAids *aids;
    gboolean random;  /* the run is the first through a fresh random maze */
    char *fresh_code; /* of the random maze that is on its way */
    PmResult *result;

    PmTimeFunc now;
    PmPace pace;
    gboolean awake; /* frames are coming */
    guint clock_timer;
};

enum { SHOWN = 1, STEPPING, PLAYER, STATE, CLOCK, ADVICE, RESULT, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];
enum { BEGAN, WOKE, EVENT, ADVANCED, NOTICE, FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_ENUM_TYPE(PmPlayState, pm_play_state, G_DEFINE_ENUM_VALUE(PM_PLAY_EMPTY, "empty"),
                   G_DEFINE_ENUM_VALUE(PM_PLAY_READY, "ready"),
                   G_DEFINE_ENUM_VALUE(PM_PLAY_RUNNING, "running"),
                   G_DEFINE_ENUM_VALUE(PM_PLAY_PAUSED, "paused"),
                   G_DEFINE_ENUM_VALUE(PM_PLAY_WON, "won"))
G_DEFINE_FINAL_TYPE(PmPlay, pm_play, G_TYPE_OBJECT)

static void notify(PmPlay *self, guint property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

static void set_state(PmPlay *self, PmPlayState state)
{
    if (state == self->state)
        return;
    self->state = state;
    if (state != PM_PLAY_RUNNING)
        g_clear_handle_id(&self->clock_timer, g_source_remove);
    notify(self, STATE);
}

static const char *data_folder(PmPlay *self)
{
    return pm_library_get_folder(pm_document_get_library(self->document));
}

/* The present result shows its own problem. */
static void result_failed(PmPlay *self, const char *heading, const GError *error, PmResult *result)
{
    if (result != self->result)
        g_signal_emit(self, signals[FAILED], 0, heading, error);
}

static void finish(PmPlay *self)
{
    self->result = pm_result_new(self->run, data_folder(self), pm_play_get_random_table(self),
                                 pm_document_get_title(self->document), self->player);
    g_signal_connect_object(self->result, "failed", G_CALLBACK(result_failed), self,
                            G_CONNECT_SWAPPED);
    set_state(self, PM_PLAY_WON);
    notify(self, RESULT);
}

static void tick(PmPlay *self, PmInput input)
{
    const PmGame *game = self->run->game;
    pm_run_tick(self->run, input);
    guint count = 0;
    const PmEvent *events = pm_game_news(game, &count);
    for (guint i = 0; i < count; i++)
        g_signal_emit(self, signals[EVENT], 0, game, &events[i]);
}

static void play_until(PmPlay *self, gint64 time, guint steered_ticks)
{
    PmGame *game = self->run->game;
    guint second = game->ticks / PM_TICKS_A_SECOND;
    guint ticks =
        pm_pace_take(&self->pace, time, pm_run_is_on(self->run) ? G_MAXINT : steered_ticks);
    for (guint i = 0; i < ticks; i++)
        tick(self, i < steered_ticks ? pm_pilot_read(&self->pilot, game) : (PmInput){0});

    if (game->ticks / PM_TICKS_A_SECOND != second)
        notify(self, CLOCK);
    if (game->won && !self->result)
        finish(self);
    else if (pm_run_is_on(self->run))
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
    if (self->awake || !self->shown || !self->run || self->state == PM_PLAY_PAUSED)
        return;
    if (self->clock_timer)
        keep_time(self);
    else
        pm_pace_skip_to(&self->pace, self->now());
    g_clear_handle_id(&self->clock_timer, g_source_remove);
    self->awake = TRUE;
    g_signal_emit(self, signals[WOKE], 0);
}

gboolean pm_play_frame(PmPlay *self, gint64 time)
{
    if (!self->awake)
        return FALSE;
    const PmGame *game = self->run->game;
    play_until(self, time, MOST_STEERED_TICKS);
    return (!game->won && pm_pilot_is_busy(&self->pilot)) ||
           !pm_vec_equal(game->previous, game->position);
}

void pm_play_rest(PmPlay *self)
{
    self->awake = FALSE;
    if (self->state == PM_PLAY_RUNNING && !self->clock_timer)
        self->clock_timer = g_timeout_add(CLOCK_MILLISECONDS, keep_time, self);
}

static void start_clock(PmPlay *self)
{
    if (self->state == PM_PLAY_READY) {
        pm_game_start(self->run->game);
        pm_play_wake(self);
        set_state(self, PM_PLAY_RUNNING);
    }
    pm_play_wake(self);
}

void pm_play_set_paused(PmPlay *self, gboolean paused)
{
    if (paused && self->state == PM_PLAY_RUNNING)
        keep_time(self);
    if (paused && self->state == PM_PLAY_RUNNING) {
        self->awake = FALSE;
        pm_pilot_let_go(&self->pilot);
        set_state(self, PM_PLAY_PAUSED);
    } else if (!paused && self->state == PM_PLAY_PAUSED && self->shown) {
        set_state(self, PM_PLAY_RUNNING);
        pm_play_wake(self);
    }
}

void pm_play_act(PmPlay *self)
{
    if (!self->run || self->state == PM_PLAY_PAUSED || self->run->game->thing_count == 0)
        return;
    pm_pilot_act(&self->pilot);
    pm_play_wake(self);
}

static void ghost_found(PmPlay *self)
{
    if (pm_run_is_on(self->run))
        pm_play_wake(self);
}

void pm_play_fetch_ghost(PmPlay *self)
{
    if (self->aids)
        pm_aids_fetch_ghost(self->aids, data_folder(self));
}

static void hint_found(PmPlay *self, gboolean has_way)
{
    if (has_way)
        start_clock(self);
    else
        g_signal_emit(self, signals[NOTICE], 0, _("There is no way to a goal from here"));
    notify(self, ADVICE);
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
    if (self->result)
        pm_result_dismiss(self->result);
    g_clear_object(&self->result);
    g_clear_pointer(&self->run, pm_run_free);
    pm_pilot_reset(&self->pilot);
    self->pace = (PmPace){0};
    self->random = self->awake = FALSE;
}

void pm_play_restart(PmPlay *self)
{
    if (!self->run && !self->shown)
        return;
    end_run(self);
    if (self->shown) {
        const PmMaze *maze = pm_document_get_maze(self->document);
        g_autofree char *fresh_code = g_steal_pointer(&self->fresh_code);
        self->run = pm_run_new(maze, (guint64)g_random_int() << 32 | g_random_int());
        self->aids = pm_aids_new(self->run);
        g_signal_connect_swapped(self->aids, "found-ghost", G_CALLBACK(ghost_found), self);
        g_signal_connect_swapped(self->aids, "found-hint", G_CALLBACK(hint_found), self);
        self->random = fresh_code && g_strcmp0(fresh_code, maze->code) == 0;
    }
    self->state = self->run ? PM_PLAY_READY : PM_PLAY_EMPTY;
    g_signal_emit(self, signals[BEGAN], 0);
    for (guint property = STATE; property <= RESULT; property++)
        notify(self, property);
    pm_play_fetch_ghost(self);
    if (self->random)
        start_clock(self);
    else if (pm_pilot_is_busy(&self->pilot))
        pm_play_wake(self);
}

void pm_play_set_shown(PmPlay *self, gboolean shown)
{
    if (shown == self->shown)
        return;
    self->shown = shown;
    if (!shown) {
        if (self->aids)
            pm_aids_cancel_hint(self->aids);
        pm_play_set_paused(self, TRUE);
        pm_pilot_let_go(&self->pilot);
        self->awake = FALSE;
    } else if (!self->run || self->result) {
        pm_play_restart(self);
    }
    notify(self, SHOWN);
}

static void pm_play_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PmPlay *self = PM_PLAY(object);
    if (id == SHOWN)
        g_value_set_boolean(value, self->shown);
    else if (id == STEPPING)
        g_value_set_boolean(value, self->pilot.stepping);
    else if (id == PLAYER)
        g_value_set_string(value, self->player);
    else if (id == STATE)
        g_value_set_enum(value, self->state);
    else if (id == CLOCK)
        g_value_take_string(value, pm_clock_text(self->run ? self->run->game->ticks : 0));
    else if (id == ADVICE)
        g_value_set_string(value, self->run ? pm_advice_for(self->run, self->pilot.stepping) : "");
    else
        g_value_set_object(value, self->result);
}

static void pm_play_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    PmPlay *self = PM_PLAY(object);
    if (id == SHOWN) {
        pm_play_set_shown(self, g_value_get_boolean(value));
    } else if (id == STEPPING) {
        self->pilot.stepping = g_value_get_boolean(value);
        notify(self, ADVICE);
    } else {
        g_free(self->player);
        self->player = g_value_dup_string(value);
    }
}

static void pm_play_dispose(GObject *object)
{
    PmPlay *self = PM_PLAY(object);
    end_run(self);
    self->state = PM_PLAY_EMPTY;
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
    properties[SHOWN] = g_param_spec_boolean("shown", NULL, NULL, FALSE, G_PARAM_READWRITE);
    properties[STEPPING] = g_param_spec_boolean("stepping", NULL, NULL, FALSE, G_PARAM_READWRITE);
    properties[PLAYER] =
        g_param_spec_string("player", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_CONSTRUCT);
    properties[STATE] =
        g_param_spec_enum("state", NULL, NULL, PM_TYPE_PLAY_STATE, PM_PLAY_EMPTY, G_PARAM_READABLE);
    properties[CLOCK] = g_param_spec_string("clock", NULL, NULL, "", G_PARAM_READABLE);
    properties[ADVICE] = g_param_spec_string("advice", NULL, NULL, "", G_PARAM_READABLE);
    properties[RESULT] =
        g_param_spec_object("result", NULL, NULL, PM_TYPE_RESULT, G_PARAM_READABLE);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
    signals[BEGAN] = new_signal("began", 0, 0, 0);
    signals[WOKE] = new_signal("woke", 0, 0, 0);
    signals[EVENT] = new_signal("event", 2, G_TYPE_POINTER, G_TYPE_POINTER);
    signals[ADVANCED] = new_signal("advanced", 0, 0, 0);
    signals[NOTICE] = new_signal("notice", 1, G_TYPE_STRING, 0);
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

const PmRun *pm_play_get_run(PmPlay *self)
{
    return self->run;
}

PmResult *pm_play_get_result(PmPlay *self)
{
    return self->result;
}

PmPilot *pm_play_get_pilot(PmPlay *self)
{
    return &self->pilot;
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
    return self->random ? pm_records_random_key(self->run->game->maze->difficulty) : NULL;
}
