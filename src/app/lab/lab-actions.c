/* The lab's controls for teaching: steps, Predict, mistakes and undo. */
#include "app/common/widgets.h"
#include "app/lab/lab-view-private.h"

static PmLabModel *model_of(void *self)
{
    return PM_LAB_VIEW(self)->model;
}

static void undo(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_lab_view_stop_running(self);
    pm_lab_model_undo(model_of(self));
}

static void redo(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_lab_view_stop_running(self);
    pm_lab_model_redo(model_of(self));
}

static void reset(GSimpleAction *action, GVariant *parameter, void *self)
{
    PmScene scene = pm_scene_new(pm_lab_model_get_scene(model_of(self))->lesson);
    pm_lab_view_show_scene(self, &scene);
}

static void first_step(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_lab_model_show_steps(model_of(self), 1);
}

static void step_back(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_lab_model_show_steps(model_of(self), pm_lab_model_count_shown(model_of(self)) - 1);
}

static void all_steps(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_lab_model_show_steps(model_of(self), G_MAXINT);
}

static void reveal_answer(GSimpleAction *action, GVariant *parameter, void *self)
{
    PmReveal reveal = pm_lab_model_get_reveal(model_of(self));
    reveal.hidden = FALSE;
    pm_lab_model_set_reveal(model_of(self), reveal);
}

static gboolean has_more_steps(PmLabModel *model)
{
    return pm_lab_model_count_shown(model) < (int)pm_lab_model_get_working(model)->steps->len;
}

/* After the last step comes the answer, so that a presenter's remote gets all the way. */
static void step_forward(GSimpleAction *action, GVariant *parameter, void *self)
{
    if (has_more_steps(model_of(self)))
        pm_lab_model_show_steps(model_of(self), pm_lab_model_count_shown(model_of(self)) + 1);
    else
        reveal_answer(action, parameter, self);
}

static void change_predict(GSimpleAction *action, GVariant *state, void *self)
{
    pm_lab_model_set_predict(model_of(self), g_variant_get_boolean(state));
}

static void change_snap(GSimpleAction *action, GVariant *state, void *self)
{
    pm_lab_model_set_snap(model_of(self), g_variant_get_boolean(state));
}

void pm_lab_view_set_y_up(PmLabView *self, gboolean y_up)
{
    PmReveal reveal = pm_lab_model_get_reveal(self->model);
    reveal.y_up = y_up;
    pm_lab_model_set_reveal(self->model, reveal);
}

static void change_y_up(GSimpleAction *action, GVariant *state, void *self)
{
    pm_lab_view_set_y_up(self, g_variant_get_boolean(state));
}

void pm_lab_view_show_mistake(PmLabView *self, int mistake)
{
    pm_lab_view_stop_running(self);
    PmScene scene = *pm_lab_model_get_scene(self->model);
    scene.mistake = mistake;
    pm_lab_model_set_scene(self->model, &scene);
}

static void change_mistake(GSimpleAction *action, GVariant *state, void *self)
{
    pm_lab_view_show_mistake(self, g_variant_get_boolean(state) ? 0 : PM_NO_MISTAKE);
}

static void show_case(GSimpleAction *action, GVariant *parameter, void *self)
{
    const PmScene *present = pm_lab_model_get_scene(model_of(self));
    PmScene scene = pm_scene_new(present->lesson);
    scene.lesson->mistakes[present->mistake].arrange(&scene);
    scene.mistake = present->mistake;
    pm_lab_view_show_scene(self, &scene);
}

void pm_lab_view_add_actions(PmLabView *self)
{
    static const GActionEntry entries[] = {
        {"undo", undo},
        {"redo", redo},
        {"reset", reset},
        {"first-step", first_step},
        {"step-back", step_back},
        {"step-forward", step_forward},
        {"all-steps", all_steps},
        {"reveal", reveal_answer},
        {"show-case", show_case},
        {"predict", NULL, NULL, "false", change_predict},
        {"snap", NULL, NULL, "true", change_snap},
        {"y-up", NULL, NULL, "false", change_y_up},
        {"mistake", NULL, NULL, "false", change_mistake},
    };
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
}

static void set_checked(PmLabView *self, const char *name, gboolean checked)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), name);
    g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_boolean(checked));
}

void pm_lab_view_update_actions(PmLabView *self)
{
    PmLabModel *model = self->model;
    const PmScene *scene = pm_lab_model_get_scene(model);
    PmReveal reveal = pm_lab_model_get_reveal(model);
    gboolean past_first = pm_lab_model_count_shown(model) > 1;
    pm_set_action_enabled(self->actions, "undo", pm_lab_model_can_undo(model));
    pm_set_action_enabled(self->actions, "redo", pm_lab_model_can_redo(model));
    pm_set_action_enabled(self->actions, "first-step", past_first);
    pm_set_action_enabled(self->actions, "step-back", past_first);
    pm_set_action_enabled(self->actions, "step-forward", has_more_steps(model) || reveal.hidden);
    pm_set_action_enabled(self->actions, "all-steps", has_more_steps(model));
    pm_set_action_enabled(self->actions, "mistake", scene->lesson->n_mistakes > 0);
    pm_set_action_enabled(self->actions, "show-case", scene->mistake != PM_NO_MISTAKE);
    set_checked(self, "predict", pm_lab_model_get_predict(model));
    set_checked(self, "snap", pm_lab_model_get_snap(model));
    set_checked(self, "y-up", reveal.y_up);
    set_checked(self, "mistake", scene->mistake != PM_NO_MISTAKE);
}
