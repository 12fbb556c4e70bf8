#include "formats/scene-file.h"

#include "base/error.h"
#include "base/limits.h"
#include "formats/file.h"
#include "formats/key-file.h"
#include "lab/shape-text.h"

#include <glib/gi18n.h>

#define GROUP "Scene"
enum { VERSION = 1, SNIFF_BYTES = 8192 };
/* A stage that is smaller or more slender than this can't be drawn to any purpose. */
#define LEAST_STAGE_SIDE PM_MIN_TOKEN_RADIUS
enum { MOST_STAGE_RATIO = 100 };

static const char *const shape_keys[PM_N_SHAPES] = {"Green", "Blue"};

/* Which of `choices`, a list that ends in NULL, the key holds; or -1. */
static int read_choice(PmKeyFile *keys, const char *key, const char **choices, GError **error)
{
    g_autofree char *value = pm_key_file_get_string(keys, key, error);
    if (!value)
        return -1;
    g_strstrip(value);
    for (int i = 0; choices[i]; i++)
        if (g_ascii_strcasecmp(choices[i], value) == 0)
            return i;
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    g_autofree char *expected = g_strdup_printf(_("It should be one of: %s"), list);
    pm_key_file_refuse(keys, key, expected, error);
    return -1;
}

static gboolean read_lesson(PmKeyFile *keys, PmScene *scene, GError **error)
{
    const char *ids[PM_N_LESSONS + 1] = {NULL};
    for (int i = 0; i < PM_N_LESSONS; i++)
        ids[i] = pm_lesson_get(i)->id;
    int number = read_choice(keys, "Lesson", ids, error);
    if (number >= 0)
        *scene = pm_scene_new(pm_lesson_get(number));
    return number >= 0;
}

/* `shape` comes in as the one that the lesson opens with. */
static gboolean read_shape(PmKeyFile *keys, const char *key, PmShape *shape, GError **error)
{
    g_autofree char *text = pm_key_file_get_string(keys, key, error);
    if (!text)
        return FALSE;
    PmShape found;
    if (!pm_shape_parse(text, &found, error))
        return pm_key_file_blame(keys, key, error);
    if (found.kind != shape->kind) {
        g_autofree char *kind = g_strdelimit(pm_shape_print(shape), " ", '\0');
        g_autofree char *expected =
            g_strdup_printf(_("In this lesson it should start with “%s”"), kind);
        return pm_key_file_refuse(keys, key, expected, error);
    }
    *shape = found;
    return TRUE;
}

static gboolean read_parameter(PmKeyFile *keys, const PmParameter *parameter, PmScene *scene,
                               GError **error)
{
    if (parameter->optional && !pm_key_file_has(keys, parameter->key))
        return TRUE;
    PmVec value = {0, 0};
    gboolean read;
    if (parameter->type == PM_PARAMETER_ARROW) {
        read = pm_key_file_get_point(keys, parameter->key, &value, error);
    } else if (parameter->type == PM_PARAMETER_WHOLE) {
        int whole = 0;
        read = pm_key_file_get_int(keys, parameter->key, (int)parameter->least,
                                   (int)parameter->most, &whole, error);
        value.x = whole;
    } else {
        read = pm_key_file_get_number(keys, parameter->key, parameter->least, parameter->most,
                                      &value.x, error);
    }
    pm_scene_set_arrow(scene, parameter, value);
    return read;
}

static gboolean read_parts(PmKeyFile *keys, PmScene *scene, GError **error)
{
    for (int which = 0; which < pm_scene_count_shapes(scene); which++)
        if (!read_shape(keys, shape_keys[which], &scene->shapes[which], error))
            return FALSE;
    const PmParameter *parameter;
    for (int i = 0; (parameter = pm_lesson_parameter(scene->lesson, i)); i++)
        if (!read_parameter(keys, parameter, scene, error))
            return FALSE;
    return TRUE;
}

static gboolean read_stage(PmKeyFile *keys, PmBox *stage, GError **error)
{
    if (!pm_key_file_has(keys, "StageMin") && !pm_key_file_has(keys, "StageMax"))
        return TRUE;
    if (!pm_key_file_get_point(keys, "StageMin", &stage->min, error) ||
        !pm_key_file_get_point(keys, "StageMax", &stage->max, error))
        return FALSE;
    PmVec size = pm_sub(stage->max, stage->min);
    double shorter = fmin(size.x, size.y);
    if (shorter >= LEAST_STAGE_SIDE && fmax(size.x, size.y) <= MOST_STAGE_RATIO * shorter)
        return TRUE;
    g_autofree char *expected =
        g_strdup_printf(_("It should be at least %g past StageMin in x and in y, with neither side "
                          "more than %d times the other"),
                        LEAST_STAGE_SIDE, MOST_STAGE_RATIO);
    return pm_key_file_refuse(keys, "StageMax", expected, error);
}

static gboolean read_mistake(PmKeyFile *keys, PmScene *scene, GError **error)
{
    if (!pm_key_file_has(keys, "Mistake"))
        return TRUE;
    g_autofree const char **ids = g_new0(const char *, scene->lesson->n_mistakes + 2);
    ids[0] = "none";
    for (int i = 0; i < scene->lesson->n_mistakes; i++)
        ids[i + 1] = scene->lesson->mistakes[i].id;
    int choice = read_choice(keys, "Mistake", ids, error);
    scene->mistake = choice > 0 ? choice - 1 : PM_NO_MISTAKE;
    return choice >= 0;
}

gboolean pm_scene_group_read(PmKeyFile *keys, PmScene *scene, gboolean *y_up, GError **error)
{
    *y_up = FALSE;
    return read_lesson(keys, scene, error) && read_parts(keys, scene, error) &&
           read_stage(keys, &scene->stage, error) && read_mistake(keys, scene, error) &&
           (!pm_key_file_has(keys, "YUp") || pm_key_file_get_boolean(keys, "YUp", y_up, error));
}

static gboolean parse(GBytes *bytes, gboolean keep_unknown, PmScene *scene, gboolean *y_up,
                      GError **error)
{
    g_autoptr(PmKeyFile) keys = pm_key_file_parse(g_bytes_ref(bytes), GROUP, VERSION, error);
    PmScene found;
    gboolean up;
    if (!keys || !pm_scene_group_read(keys, &found, &up, error))
        return FALSE;
    g_autofree char *rest = keep_unknown ? pm_key_file_take_rest(keys) : NULL;
    found.unknown_keys = g_intern_string(rest);
    *scene = found;
    *y_up = up;
    return TRUE;
}

gboolean pm_scene_file_parse(GBytes *bytes, PmScene *scene, gboolean *y_up, GError **error)
{
    return parse(bytes, FALSE, scene, y_up, error);
}

gboolean pm_scene_file_load(GFile *file, PmScene *scene, gboolean *y_up, GError **error)
{
    g_autoptr(GBytes) bytes = pm_file_read(file, NULL, error);
    if (!bytes)
        return FALSE;
    if (parse(bytes, TRUE, scene, y_up, error))
        return TRUE;
    pm_file_prefix_error(error, file);
    return FALSE;
}

char *pm_scene_file_doubt(GFile *file)
{
    return pm_key_file_doubt(file, GROUP);
}

void pm_scene_group_put(GString *text, const PmScene *scene, gboolean y_up)
{
    const PmLesson *lesson = scene->lesson;
    pm_key_file_put_string(text, "Lesson", lesson->id);
    for (int which = 0; which < pm_scene_count_shapes(scene); which++) {
        g_autofree char *shape = pm_shape_print(&scene->shapes[which]);
        pm_key_file_put_string(text, shape_keys[which], shape);
    }
    const PmParameter *parameter;
    for (int i = 0; (parameter = pm_lesson_parameter(lesson, i)); i++) {
        if (parameter->type == PM_PARAMETER_ARROW)
            pm_key_file_put_point(text, parameter->key, pm_scene_arrow(scene, parameter));
        else if (!parameter->optional || pm_scene_number(scene, parameter) != parameter->usual)
            pm_key_file_put_number(text, parameter->key, pm_scene_number(scene, parameter));
    }
    pm_key_file_put_point(text, "StageMin", scene->stage.min);
    pm_key_file_put_point(text, "StageMax", scene->stage.max);
    if (scene->mistake != PM_NO_MISTAKE)
        pm_key_file_put_string(text, "Mistake", lesson->mistakes[scene->mistake].id);
    pm_key_file_put_boolean(text, "YUp", y_up);
}

static GBytes *print(const PmScene *scene, gboolean y_up)
{
    GString *text = g_string_new(NULL);
    pm_key_file_begin(text, GROUP, VERSION, scene->unknown_keys);
    pm_scene_group_put(text, scene, y_up);
    pm_key_file_end(text, GROUP, scene->unknown_keys);
    return pm_key_file_finish(text);
}

gboolean pm_scene_file_save(const PmScene *scene, gboolean y_up, GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = print(scene, y_up);
    /* A file that wouldn't open again must not replace one that does. */
    PmScene read_back;
    if (pm_scene_file_parse(bytes, &read_back, &y_up, error))
        return pm_file_write(file, bytes, NULL, error);
    pm_file_prefix_error(error, file);
    return FALSE;
}

gboolean pm_scene_file_sniff(GBytes *bytes)
{
    gsize size;
    const guchar *data = g_bytes_get_data(bytes, &size);
    /* Keeping only ASCII makes the first group look the same in every encoding, even when the
     * bytes end in the middle of a character. */
    g_autoptr(GString) start = g_string_new(NULL);
    for (gsize i = 0; i < MIN(size, SNIFF_BYTES); i++)
        if (g_ascii_isgraph(data[i]) || data[i] == '\n' || data[i] == '\r')
            g_string_append_c(start, (char)data[i]);
    g_auto(GStrv) lines = g_strsplit_set(start->str, "\r\n", -1);
    for (char **line = lines; *line; line++)
        if (**line == '[')
            return g_ascii_strcasecmp(*line, "[" GROUP "]") == 0;
    return FALSE;
}
