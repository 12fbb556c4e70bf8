#include "app/lab/lab-actions.h"

#include "app/common/widgets.h"

static void undo(GSimpleAction *action, GVariant *parameter, void *model)
{
    pm_lab_model_undo(PM_LAB_MODEL(model));
}

static void redo(GSimpleAction *action, GVariant *parameter, void *model)
{
    pm_lab_model_redo(PM_LAB_MODEL(model));
}

static void reset(GSimpleAction *action, GVariant *parameter, void *model)
{
    pm_lab_model_reset(PM_LAB_MODEL(model));
}

static void first_step(GSimpleAction *action, GVariant *parameter, void *model)
{
    pm_lab_model_show_steps(PM_LAB_MODEL(model), 1);
}

static void step_back(GSimpleAction *action, GVariant *parameter, void *model)
{
    pm_lab_model_show_steps(PM_LAB_MODEL(model), pm_lab_model_count_shown(PM_LAB_MODEL(model)) - 1);
}

static void step_forward(GSimpleAction *action, GVariant *parameter, void *model)
{
    pm_lab_model_step_forward(PM_LAB_MODEL(model));
}

static void all_steps(GSimpleAction *action, GVariant *parameter, void *model)
{
    pm_lab_model_show_steps(PM_LAB_MODEL(model), G_MAXINT);
}

static void reveal_answer(GSimpleAction *action, GVariant *parameter, void *model)
{
    pm_lab_model_reveal_answer(PM_LAB_MODEL(model));
}

static void show_case(GSimpleAction *action, GVariant *parameter, void *model)
{
    pm_lab_model_show_case(PM_LAB_MODEL(model));
}

static void frame_back(GSimpleAction *action, GVariant *parameter, void *model)
{
    pm_lab_model_step_time(PM_LAB_MODEL(model), -1);
}

static void frame_forward(GSimpleAction *action, GVariant *parameter, void *model)
{
    pm_lab_model_step_time(PM_LAB_MODEL(model), 1);
}

static void change_mistake(GSimpleAction *action, GVariant *state, void *model)
{
    pm_lab_model_show_mistake(PM_LAB_MODEL(model),
                              g_variant_get_boolean(state) ? 0 : PM_NO_MISTAKE);
}

static void follow(PmLabModel *model, GSimpleActionGroup *actions)
{
    const PmScene *scene = pm_lab_model_get_scene(model);
    gboolean past_first = pm_lab_model_count_shown(model) > 1;
    gboolean more = pm_lab_model_has_more_steps(model);
    pm_set_action_enabled(actions, "undo", pm_lab_model_can_undo(model));
    pm_set_action_enabled(actions, "redo", pm_lab_model_can_redo(model));
    pm_set_action_enabled(actions, "first-step", past_first);
    pm_set_action_enabled(actions, "step-back", past_first);
    pm_set_action_enabled(actions, "step-forward", more || pm_lab_model_get_reveal(model).hidden);
    pm_set_action_enabled(actions, "all-steps", more);
    double time = pm_lab_model_get_time(model);
    pm_set_action_enabled(actions, "frame-back", time > 0);
    pm_set_action_enabled(actions, "frame-forward", time < pm_scene_duration(scene));
    pm_set_action_enabled(actions, "mistake", scene->lesson->n_mistakes > 0);
    pm_set_action_enabled(actions, "show-case", scene->mistake != PM_NO_MISTAKE);
    pm_set_action_state(actions, "mistake", g_variant_new_boolean(scene->mistake != PM_NO_MISTAKE));
}

GSimpleActionGroup *pm_lab_actions_new(PmLabModel *model)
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
        {"frame-back", frame_back},
        {"frame-forward", frame_forward},
        {"mistake", NULL, NULL, "false", change_mistake},
    };
    static const char *const switches[] = {"predict", "snap", "y-up", "playing"};
    GSimpleActionGroup *actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), model);
    for (guint i = 0; i < G_N_ELEMENTS(switches); i++) {
        g_autoptr(GPropertyAction) action = g_property_action_new(switches[i], model, switches[i]);
        g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    }
    g_signal_connect_object(model, "changed", G_CALLBACK(follow), actions, G_CONNECT_DEFAULT);
    follow(model, actions);
    return actions;
}
