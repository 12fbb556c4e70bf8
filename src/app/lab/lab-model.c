#include "app/lab/lab-model.h"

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
    gboolean snap, predict;
    double em;
};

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

static void explain(PmLabModel *self)
{
    g_clear_pointer(&self->working, pm_working_free);
    self->working = pm_scene_explain(&self->scene);
    if (self->reveal.hidden)
        pm_working_conceal(self->working);
}

static void pm_lab_model_finalize(GObject *object)
{
    PmLabModel *self = PM_LAB_MODEL(object);
    for (int i = 0; i < PM_N_LESSONS; i++)
        g_clear_pointer(&self->timelines[i].scenes, g_array_unref);
    g_clear_pointer(&self->working, pm_working_free);
    G_OBJECT_CLASS(pm_lab_model_parent_class)->finalize(object);
}

static void pm_lab_model_class_init(PmLabModelClass *class)
{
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
    gboolean was_hidden = self->reveal.hidden;
    self->reveal = reveal;
    if (reveal.hidden != was_hidden)
        explain(self);
    changed(self);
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

gboolean pm_lab_model_get_predict(PmLabModel *self)
{
    return self->predict;
}

void pm_lab_model_set_predict(PmLabModel *self, gboolean predict)
{
    self->predict = self->reveal.hidden = predict;
    explain(self);
    changed(self);
}

void pm_lab_model_choose_lesson(PmLabModel *self, const PmLesson *lesson)
{
    pm_lab_model_preview(self, committed(timeline_of(self, lesson)));
}

void pm_lab_model_preview(PmLabModel *self, const PmScene *scene)
{
    if (scene->lesson != self->scene.lesson) {
        self->reveal.steps = G_MAXINT;
        self->reveal.highlight = -1;
    }
    if (self->predict && !pm_scene_equal(scene, &self->scene))
        self->reveal.hidden = TRUE;
    self->scene = *scene;
    explain(self);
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
    pm_lab_model_choose_lesson(self, self->scene.lesson);
}

void pm_lab_model_set_scene(PmLabModel *self, const PmScene *scene)
{
    pm_lab_model_preview(self, scene);
    pm_lab_model_commit(self);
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
    if (pm_lab_model_can_undo(self))
        timeline_of(self, self->scene.lesson)->present--;
    pm_lab_model_cancel(self);
}

void pm_lab_model_redo(PmLabModel *self)
{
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
    changed(self);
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
