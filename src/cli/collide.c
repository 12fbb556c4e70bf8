#include "base/error.h"
#include "base/number.h"
#include "cli/cli.h"
#include "cli/json.h"
#include "geometry/bounce.h"
#include "lab/code/listing.h"
#include "lab/formula.h"
#include "lab/lesson.h"
#include "lab/rebound.h"
#include "lab/shape-text.h"

#include <glib/gi18n.h>

static gboolean parse_shape(const char *text, PmShape *shape, GError **error)
{
    if (pm_shape_parse(text, shape, error))
        return TRUE;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    /* Translators: a shape as it was typed. What is wrong with it follows. */
    g_prefix_error(error, _("“%s”: "), valid);
    return FALSE;
}

static gboolean read_restitution(const char *text, gboolean moves, double *restitution,
                                 GError **error)
{
    const char *rest = text;
    if (!pm_number_scan(&rest, restitution) || *rest || *restitution < 0 || *restitution > 1)
        return pm_cli_refuse_value("--bounce", text, "0 … 1", error);
    return moves || pm_fail(error, PM_ERROR_INVALID, _("--bounce needs a move, as in --move=10,0"));
}

static void print_json(GString *out, const PmShape *first, const PmShape *second, const PmVec *move,
                       const double *restitution, GStrv lines)
{
    static const char *const states[] = {
        [PM_APART] = "apart", [PM_TOUCHING] = "touching", [PM_OVERLAPPING] = "overlapping"};
    PmContact contact = pm_collide(first, second);
    pm_json_add_string(out, "state", states[contact.state]);
    pm_json_add_number(out, "distance", contact.distance);
    if (move) {
        PmImpact impact = pm_collide_moving(first, second, *move);
        pm_json_add_key(out, "time");
        if (impact.hit)
            pm_number_append(out, impact.time);
        else
            g_string_append(out, "null");
    }
    if (move && restitution) {
        PmVec velocity = pm_collide_bouncing(first, second, *move, *restitution).velocity;
        pm_json_add_key(out, "velocity");
        pm_number_append(g_string_append_c(out, '['), velocity.x);
        pm_number_append(g_string_append(out, ", "), velocity.y);
        g_string_append_c(out, ']');
    }
    pm_json_add_key(out, "steps");
    g_string_append_c(out, '[');
    for (guint i = 0; lines[i]; i++)
        pm_json_append_string(g_string_append(out, i == 0 ? "" : ", "), lines[i]);
    g_string_append_c(out, ']');
    pm_json_finish(out);
}

static char *print_bounce(PmLanguage language, const PmShape *circle, const PmShape *wall,
                          PmVec move, double restitution)
{
    PmScene scene = pm_scene_new(pm_lesson_find("bounce"));
    scene.shapes[PM_GREEN] = *circle;
    scene.shapes[PM_BLUE] = *wall;
    scene.move = move;
    pm_scene_set_number(&scene, &pm_restitution_parameter, restitution);
    return pm_listing_print_program(language, &scene, 1);
}

static int print_code(char *key, const PmShape *first, const PmShape *second, const PmVec *move,
                      const double *restitution, GError **error)
{
    PmLanguage language;
    if (!pm_language_parse(g_strstrip(key), &language)) {
        pm_fail(error, PM_ERROR_INVALID, _("--code must be python, javascript or c, not “%s”"),
                key);
        return PM_EXIT_BAD_INPUT;
    }
    if (restitution && (first->kind != PM_SHAPE_CIRCLE || second->kind != PM_SHAPE_SEGMENT)) {
        pm_fail(error, PM_ERROR_INVALID,
                _("--code with --bounce needs a circle and then a segment"));
        return PM_EXIT_BAD_INPUT;
    }
    g_autofree char *program = restitution && move
                                   ? print_bounce(language, first, second, *move, *restitution)
                                   : pm_listing_print_for_shapes(language, first, second, move);
    return pm_cli_print(program, error) ? PM_EXIT_OK : PM_EXIT_BAD_INPUT;
}

static int run(GOptionContext *context, GStrv *args, GError **error)
{
    g_autofree char *move_text = NULL;
    g_autofree char *bounce_text = NULL;
    g_autofree char *code = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"move", 0, 0, G_OPTION_ARG_STRING, (void *)&move_text,
         N_("Move the first shape, and find the time of the first contact"), "DX,DY"},
        {"bounce", 0, 0, G_OPTION_ARG_STRING, (void *)&bounce_text,
         N_("With --move: bounce off the second shape, with a restitution from 0 to 1"), "E"},
        {"code", 0, 0, G_OPTION_ARG_STRING, (void *)&code,
         N_("Print a program that works it out, in python, javascript or c"), N_("LANGUAGE")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the result as JSON")},
        G_OPTION_ENTRY_NULL,
    };
    /* Translators: the names of the shapes are typed in English. */
    g_option_context_set_description(
        context,
        _("A shape is one argument, in quotes:\n"
          "  \"point X Y\"\n  \"segment X1 Y1 X2 Y2\"\n  \"box X Y W H\"\n  \"circle X Y R\"\n"
          "  \"polygon X1 Y1 X2 Y2 X3 Y3 …\" (convex)\n"));
    PmShape first;
    PmShape second;
    PmVec offset = {0, 0};
    double restitution = 0;
    if (!pm_cli_parse(context, entries, args, PM_N_SHAPES, error) ||
        !parse_shape((*args)[1], &first, error) || !parse_shape((*args)[2], &second, error) ||
        (move_text && !pm_cli_read_point("--move", move_text, &offset, error)) ||
        (bounce_text && !read_restitution(bounce_text, move_text != NULL, &restitution, error)))
        return PM_EXIT_BAD_INPUT;

    const PmVec *move = move_text ? &offset : NULL;
    if (code)
        return print_code(code, &first, &second, move, bounce_text ? &restitution : NULL, error);
    g_autoptr(PmWorking) working =
        bounce_text ? pm_shapes_explain_bounce(&first, &second, offset, restitution)
                    : pm_shapes_explain(&first, &second, move);
    g_auto(GStrv) lines = pm_working_to_lines(working);
    g_autoptr(GString) out = g_string_new(NULL);
    if (json)
        print_json(out, &first, &second, move, bounce_text ? &restitution : NULL, lines);
    else
        for (guint i = 0; lines[i]; i++)
            g_string_append_printf(out, "%s\n", lines[i]);
    return pm_cli_print(out->str, error) ? PM_EXIT_OK : PM_EXIT_BAD_INPUT;
}

const PmCommand pm_collide_command = {
    "collide", N_("SHAPE SHAPE [OPTION…]"),
    N_("Work out whether two shapes are apart, touching or overlapping"), run};
