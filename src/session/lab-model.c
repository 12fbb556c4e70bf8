#include "session/lab-model.h"

/* Slow enough to follow. */
#define SECONDS_A_MOTION 4.0

typedef struct {
    GArray *scenes; /* of PmScene */
    guint present;
} Timeline;

struct _PmLabModel {
    GObject parent_instance;
    Timeline timelines[PM_N_LESSONS];
    PmScene scene;
    PmWorking *working;
    PmReveal reveal;
    gboolean snap, predict, running, playing;
    double time;
    double em;
};

enum { PROP_PREDICT = 1, PROP_SNAP, PROP_Y_UP, PROP_RUNNING, PROP_PLAYING, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;

G_DEFINE_FINAL_TYPE(PmLabModel, pm_lab_model, G_TYPE_OBJECT)

static Timeline *timeline_of(PmLabModel *self, const PmLesson *lesson)
{
    int number = 0;
    while (pm_lesson_get(number) != lesson)
        number++;
    Timeline *timeline = &self->timelines[number];
    if (!timeline->scenes) {
        PmScene first = pm_scene_new(lesson);
        timeline->scenes = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(PmScene)), first);
    }
    return timeline;
}

static const PmScene *committed(const Timeline *timeline)
{
    return &g_array_index(timeline->scenes, PmScene, timeline->present);
}

static void changed(PmLabModel *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void switched(PmLabModel *self, int property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
    changed(self);
}

static void explain(PmLabModel *self)
{
    g_clear_pointer(&self->working, pm_working_free);
    self->working = pm_scene_explain(&self->scene);
    if (self->reveal.hidden)
        pm_working_conceal(self->working, self->reveal.known);
    pm_scene_mark_time(&self->scene, self->time, self->working);
}

static void pm_lab_model_finalize(GObject *object)
{
    PmLabModel *self = PM_LAB_MODEL(object);
    for (int i = 0; i < PM_N_LESSONS; i++)
        g_clear_pointer(&self->timelines[i].scenes, g_array_unref);
    g_clear_pointer(&self->working, pm_working_free);
    G_OBJECT_CLASS(pm_lab_model_parent_class)->finalize(object);
}

static void pm_lab_model_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PmLabModel *self = PM_LAB_MODEL(object);
    const gboolean values[N_PROPERTIES] = {[PROP_PREDICT] = self->predict,
                                           [PROP_SNAP] = self->snap,
                                           [PROP_Y_UP] = self->reveal.y_up,
                                           [PROP_RUNNING] = self->running,
                                           [PROP_PLAYING] = self->playing};
    g_value_set_boolean(value, values[id]);
}

static void pm_lab_model_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec)
{
    static void (*const setters[N_PROPERTIES])(PmLabModel *, gboolean) = {
        [PROP_PREDICT] = pm_lab_model_set_predict,
        [PROP_SNAP] = pm_lab_model_set_snap,
        [PROP_Y_UP] = pm_lab_model_set_y_up,
        [PROP_RUNNING] = pm_lab_model_set_running,
        [PROP_PLAYING] = pm_lab_model_set_playing};
    setters[id](PM_LAB_MODEL(object), g_value_get_boolean(value));
}

static GParamSpec *switch_spec(const char *name, gboolean usual)
{
    return g_param_spec_boolean(name, NULL, NULL, usual,
                                G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                    G_PARAM_STATIC_STRINGS);
}

static void pm_lab_model_class_init(PmLabModelClass *class)
{
    G_OBJECT_CLASS(class)->get_property = pm_lab_model_get_property;
    G_OBJECT_CLASS(class)->set_property = pm_lab_model_set_property;
    properties[PROP_PREDICT] = switch_spec("predict", FALSE);
    properties[PROP_SNAP] = switch_spec("snap", TRUE);
    properties[PROP_Y_UP] = switch_spec("y-up", FALSE);
    properties[PROP_RUNNING] = switch_spec("running", FALSE);
    properties[PROP_PLAYING] = switch_spec("playing", FALSE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPERTIES, properties);
    G_OBJECT_CLASS(class)->finalize = pm_lab_model_finalize;
    changed_signal = g_signal_new("changed", PM_TYPE_LAB_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void pm_lab_model_init(PmLabModel *self)
{
    self->reveal = PM_REVEAL_ALL;
    self->snap = TRUE;
    self->em = 15;
    pm_lab_model_choose_lesson(self, pm_lesson_get(0));
}

PmLabModel *pm_lab_model_new(void)
{
    return g_object_new(PM_TYPE_LAB_MODEL, NULL);
}

const PmScene *pm_lab_model_get_scene(PmLabModel *self)
{
    return &self->scene;
}

const PmWorking *pm_lab_model_get_working(PmLabModel *self)
{
    return self->working;
}

PmReveal pm_lab_model_get_reveal(PmLabModel *self)
{
    return self->reveal;
}

void pm_lab_model_set_reveal(PmLabModel *self, PmReveal reveal)
{
    PmReveal old = self->reveal;
    self->reveal = reveal;
    if (reveal.hidden != old.hidden || reveal.known != old.known)
        explain(self);
    if (reveal.y_up != old.y_up)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_Y_UP]);
    changed(self);
}

void pm_lab_model_set_y_up(PmLabModel *self, gboolean y_up)
{
    PmReveal reveal = self->reveal;
    reveal.y_up = y_up;
    pm_lab_model_set_reveal(self, reveal);
}

void pm_lab_model_reveal_answer(PmLabModel *self)
{
    PmReveal reveal = self->reveal;
    reveal.hidden = FALSE;
    pm_lab_model_set_reveal(self, reveal);
}

int pm_lab_model_count_shown(PmLabModel *self)
{
    return MIN(self->reveal.steps, (int)self->working->steps->len);
}

void pm_lab_model_show_steps(PmLabModel *self, int count)
{
    self->reveal.steps = count < (int)self->working->steps->len ? MAX(count, 1) : G_MAXINT;
    changed(self);
}

gboolean pm_lab_model_has_more_steps(PmLabModel *self)
{
    return pm_lab_model_count_shown(self) < (int)self->working->steps->len;
}

/* The verdict comes with the last result. */
static void reveal_a_step(PmLabModel *self)
{
    const GArray *steps = self->working->steps;
    PmReveal reveal = self->reveal;
    while (reveal.known < (int)steps->len && !g_array_index(steps, PmStep, reveal.known).result)
        reveal.known++;
    reveal.hidden = ++reveal.known < (int)steps->len;
    pm_lab_model_set_reveal(self, reveal);
}

void pm_lab_model_step_forward(PmLabModel *self)
{
    if (pm_lab_model_has_more_steps(self))
        pm_lab_model_show_steps(self, pm_lab_model_count_shown(self) + 1);
    else if (self->reveal.hidden)
        reveal_a_step(self);
}

gboolean pm_lab_model_get_predict(PmLabModel *self)
{
    return self->predict;
}

void pm_lab_model_set_predict(PmLabModel *self, gboolean predict)
{
    self->predict = self->reveal.hidden = predict;
    self->reveal.known = 0;
    self->time = predict ? 0 : self->time;
    explain(self);
    switched(self, PROP_PREDICT);
}

void pm_lab_model_choose_lesson(PmLabModel *self, const PmLesson *lesson)
{
    pm_lab_model_set_running(self, FALSE);
    pm_lab_model_preview(self, committed(timeline_of(self, lesson)));
}

void pm_lab_model_preview(PmLabModel *self, const PmScene *scene)
{
    if (scene->lesson != self->scene.lesson) {
        self->reveal.steps = G_MAXINT;
        self->reveal.highlight = -1;
    }
    if (self->predict && !pm_scene_equal(scene, &self->scene)) {
        self->reveal.hidden = TRUE;
        self->reveal.known = 0;
    }
    /* The motion would give away the answer to a new question. */
    gboolean rewind = scene->lesson != self->scene.lesson ||
                      (self->predict && !pm_scene_equal(scene, &self->scene));
    self->scene = *scene;
    self->time = rewind ? 0 : fmin(self->time, pm_scene_duration(scene));
    explain(self);
    if (rewind)
        pm_lab_model_set_playing(self, FALSE);
    changed(self);
}

void pm_lab_model_commit(PmLabModel *self)
{
    Timeline *timeline = timeline_of(self, self->scene.lesson);
    if (pm_scene_equal(committed(timeline), &self->scene))
        return;
    g_array_set_size(timeline->scenes, ++timeline->present);
    g_array_append_val(timeline->scenes, self->scene);
    changed(self);
}

void pm_lab_model_cancel(PmLabModel *self)
{
    pm_lab_model_preview(self, committed(timeline_of(self, self->scene.lesson)));
}

void pm_lab_model_set_scene(PmLabModel *self, const PmScene *scene)
{
    pm_lab_model_set_running(self, FALSE);
    pm_lab_model_preview(self, scene);
    pm_lab_model_commit(self);
}

void pm_lab_model_reset(PmLabModel *self)
{
    PmScene scene = pm_scene_new(self->scene.lesson);
    pm_lab_model_set_scene(self, &scene);
}

void pm_lab_model_show_mistake(PmLabModel *self, int mistake)
{
    g_return_if_fail(mistake >= PM_NO_MISTAKE && mistake < self->scene.lesson->n_mistakes);
    pm_lab_model_set_running(self, FALSE);
    PmScene scene = self->scene;
    scene.mistake = mistake;
    pm_lab_model_set_scene(self, &scene);
}

void pm_lab_model_show_case(PmLabModel *self)
{
    g_return_if_fail(self->scene.mistake != PM_NO_MISTAKE);
    PmScene scene = pm_scene_new(self->scene.lesson);
    scene.lesson->mistakes[self->scene.mistake].arrange(&scene);
    scene.mistake = self->scene.mistake;
    pm_lab_model_set_scene(self, &scene);
}

gboolean pm_lab_model_is_running(PmLabModel *self)
{
    return self->running;
}

void pm_lab_model_set_running(PmLabModel *self, gboolean running)
{
    if (running == self->running)
        return;
    self->running = running;
    if (!running)
        pm_lab_model_cancel(self);
    switched(self, PROP_RUNNING);
}

double pm_lab_model_get_time(PmLabModel *self)
{
    return self->time;
}

static void set_time(PmLabModel *self, double time)
{
    self->time = fmax(0, fmin(time, pm_scene_duration(&self->scene)));
    explain(self);
    changed(self);
}

void pm_lab_model_seek(PmLabModel *self, double time)
{
    pm_lab_model_set_playing(self, FALSE);
    set_time(self, time);
}

void pm_lab_model_step_time(PmLabModel *self, int direction)
{
    double frame = pm_scene_frame(&self->scene);
    if (frame <= 0)
        return;
    double frames = self->time / frame;
    double time =
        frame * (direction > 0 ? floor(frames + PM_TOUCH) + 1 : ceil(frames - PM_TOUCH) - 1);
    /* Rounding mustn't leave it a hair short of the end. */
    pm_lab_model_seek(self,
                      time + frame * PM_TOUCH >= pm_scene_duration(&self->scene) ? INFINITY : time);
}

gboolean pm_lab_model_is_playing(PmLabModel *self)
{
    return self->playing;
}

void pm_lab_model_set_playing(PmLabModel *self, gboolean playing)
{
    double duration = pm_scene_duration(&self->scene);
    playing = playing && duration > 0;
    if (playing == self->playing)
        return;
    self->playing = playing;
    if (playing && self->time >= duration)
        set_time(self, 0);
    switched(self, PROP_PLAYING);
}

void pm_lab_model_advance(PmLabModel *self, double seconds)
{
    if (!self->playing)
        return;
    double duration = pm_scene_duration(&self->scene);
    set_time(self, self->time + duration * seconds / SECONDS_A_MOTION);
    if (self->time >= duration)
        pm_lab_model_set_playing(self, FALSE);
}

gboolean pm_lab_model_can_undo(PmLabModel *self)
{
    return timeline_of(self, self->scene.lesson)->present > 0;
}

gboolean pm_lab_model_can_redo(PmLabModel *self)
{
    const Timeline *timeline = timeline_of(self, self->scene.lesson);
    return timeline->present + 1 < timeline->scenes->len;
}

void pm_lab_model_undo(PmLabModel *self)
{
    pm_lab_model_set_running(self, FALSE);
    if (pm_lab_model_can_undo(self))
        timeline_of(self, self->scene.lesson)->present--;
    pm_lab_model_cancel(self);
}

void pm_lab_model_redo(PmLabModel *self)
{
    pm_lab_model_set_running(self, FALSE);
    if (pm_lab_model_can_redo(self))
        timeline_of(self, self->scene.lesson)->present++;
    pm_lab_model_cancel(self);
}

gboolean pm_lab_model_get_snap(PmLabModel *self)
{
    return self->snap;
}

void pm_lab_model_set_snap(PmLabModel *self, gboolean snap)
{
    self->snap = snap;
    switched(self, PROP_SNAP);
}

double pm_lab_model_get_em(PmLabModel *self)
{
    return self->em;
}

void pm_lab_model_set_em(PmLabModel *self, double em)
{
    if (em == self->em)
        return;
    self->em = em;
    changed(self);
}
