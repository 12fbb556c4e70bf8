#include "lab/question.h"

#include "base/number.h"

#include <glib/gi18n.h>

static char *print_number(double value)
{
    GString *text = g_string_new(NULL);
    pm_number_append(text, round(value * 1e6) / 1e6 + 0.0);
    g_string_replace(text, "-", "−", 0);
    return g_string_free(text, FALSE);
}

static char *list_places(const PmVec *places, int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        g_autofree char *x = print_number(places[i].x);
        g_autofree char *y = print_number(places[i].y);
        g_string_append_printf(text, "%s(%s,\u00a0%s)", i > 0 ? ", " : "", x, y);
    }
    return g_string_free(text, FALSE);
}

static void describe(GString *text, const PmShape *shape, const char *name)
{
    PmBox box = pm_shape_bounds(shape);
    g_autofree char *first = list_places(shape->corners, 1);
    g_autofree char *last = list_places(&shape->corners[shape->count - 1], 1);
    g_autofree char *all = list_places(shape->corners, shape->count);
    g_autofree char *radius = print_number(shape->radius);
    g_autofree char *width = print_number(box.max.x - box.min.x);
    g_autofree char *height = print_number(box.max.y - box.min.y);
    /* Translators: in these five, the first %s is the shape's name, A or B. */
    if (shape->kind == PM_SHAPE_CIRCLE)
        g_string_append_printf(text, _("Circle %s has its centre at %s and a radius of %s."), name,
                               first, radius);
    else if (shape->kind == PM_SHAPE_POINT)
        g_string_append_printf(text, _("Point %s is at %s."), name, first);
    else if (shape->kind == PM_SHAPE_SEGMENT)
        g_string_append_printf(text, _("Segment %s runs from %s to %s."), name, first, last);
    else if (shape->kind == PM_SHAPE_BOX)
        g_string_append_printf(text, _("Box %s starts at %s and is %s wide and %s high."), name,
                               first, width, height);
    else
        g_string_append_printf(text, _("Polygon %s has the corners %s."), name, all);
    g_string_append_c(text, ' ');
}

static void give_parameter(GString *text, const PmScene *scene, const PmParameter *parameter)
{
    gboolean is_arrow = parameter->type == PM_PARAMETER_ARROW;
    PmVec arrow = is_arrow ? pm_scene_arrow(scene, parameter) : pm_vec(0, 0);
    g_autofree char *value =
        is_arrow ? list_places(&arrow, 1) : print_number(pm_scene_number(scene, parameter));
    if (parameter == &pm_move_parameter)
        g_string_append_printf(text, _("A moves by %s as t goes from 0 to 1."), value);
    else
        g_string_append_printf(text, "%s: %s.", _(parameter->label), value);
    g_string_append_c(text, ' ');
}

static const char *ask(const PmLesson *lesson)
{
    static const char *const questions[][2] = {
        {"moving", N_("Does it hit the wall? If so, at what t, and how does it slide on?")},
        {"bounce", N_("Does it hit the wall? If so, with what velocity does it leave?")},
        {"balls", N_("If they hit within two seconds, what are their velocities, momentum and "
                     "energy afterwards?")},
        {"point-in-shape", N_("Is the point inside, outside or on the outline?")},
        {"segments", N_("Do they meet? If so, where?")},
        {"rays", N_("Does the ray through that place hit the wall? If so, where, and how high is "
                    "the wall in the view?")},
    };
    for (guint i = 0; i < G_N_ELEMENTS(questions); i++)
        if (g_str_equal(questions[i][0], lesson->id))
            return _(questions[i][1]);
    return _("Are they apart, touching or overlapping?");
}

char *pm_scene_question(const PmScene *scene)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < pm_scene_count_shapes(scene); i++)
        describe(text, &scene->shapes[i], i == 0 ? "A" : "B");
    const PmParameter *parameter;
    /* Optional ones and counts only say how the scene is shown. */
    for (int i = 0; (parameter = pm_lesson_parameter(scene->lesson, i)); i++)
        if (!parameter->optional && parameter->type != PM_PARAMETER_WHOLE)
            give_parameter(text, scene, parameter);
    return g_string_free(g_string_append(text, ask(scene->lesson)), FALSE);
}
