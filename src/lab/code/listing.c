#include "lab/code/listing.h"

#include "lab/code/run.h"

struct PmListing {
    PmScript *script;
    GString *text;
    GArray *sources;
};

/* The parameters of a method are named so:
 *
 *   a, b             a shape's corners
 *   ax, ay, ar       its first corner, which is a circle's centre; and its radius
 *   aw, ah           its width and height
 *   ax2, ay2         its second corner, which is a wall's far end
 *   mx, my           the move
 *   any other name   the lesson's parameter of that key, in lower case and with any underscores;
 *                    with x or y after it for an arrow
 */
static gboolean read_shape(const PmShape *shape, const char *part, PmScriptValue *value)
{
    PmBox box = pm_shape_bounds(shape);
    PmSegment edge = pm_shape_edge(shape, 0);
    const struct {
        const char *name;
        double number;
    } parts[] = {{"x", edge.a.x},
                 {"y", edge.a.y},
                 {"x2", edge.b.x},
                 {"y2", edge.b.y},
                 {"r", shape->radius},
                 {"w", box.max.x - box.min.x},
                 {"h", box.max.y - box.min.y}};
    G_STATIC_ASSERT(sizeof(PmVec) == sizeof(double[2]));
    *value = (PmScriptValue){0, (const double(*)[2])shape->corners, shape->count};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (g_str_equal(part, parts[i].name)) {
            *value = (PmScriptValue){parts[i].number};
            return TRUE;
        }
    }
    return !*part;
}

static double read_parameter(const PmScene *scene, const char *spelt)
{
    g_auto(GStrv) parts = g_strsplit(spelt, "_", -1);
    g_autofree char *name = g_strjoinv("", parts);
    const PmParameter *parameter;
    for (int i = 0; (parameter = pm_lesson_parameter(scene->lesson, i)); i++) {
        gsize length = strlen(parameter->key);
        if (parameter->type != PM_PARAMETER_ARROW && g_ascii_strcasecmp(name, parameter->key) == 0)
            return pm_scene_number(scene, parameter);
        if (parameter->type == PM_PARAMETER_ARROW && strlen(name) == length + 1 &&
            g_ascii_strncasecmp(name, parameter->key, length) == 0)
            return name[length] == 'x' ? pm_scene_arrow(scene, parameter).x
                                       : pm_scene_arrow(scene, parameter).y;
    }
    g_return_val_if_reached(0);
}

static GArray *read_arguments(const PmScript *script, const PmScene *scenes, guint count)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(PmScriptValue));
    g_autoptr(GPtrArray) names = pm_script_parameters(script, script->method);
    for (const PmScene *scene = scenes; scene < scenes + count; scene++) {
        for (guint i = 0; i < names->len; i++) {
            const char *name = names->pdata[i];
            PmScriptValue value;
            if (g_str_equal(name, "mx") || g_str_equal(name, "my"))
                value = (PmScriptValue){name[1] == 'x' ? scene->move.x : scene->move.y};
            else if (!strchr("ab", *name) ||
                     !read_shape(&scene->shapes[*name == 'b'], name + 1, &value))
                value = (PmScriptValue){read_parameter(scene, name)};
            g_array_append_val(values, value);
        }
    }
    return values;
}

static PmScriptRun *run_scene(const PmScript *script, const PmScene *scene)
{
    g_autoptr(GArray) arguments = read_arguments(script, scene, 1);
    return pm_script_run(script, (PmScriptValue *)arguments->data);
}

PmListing *pm_listing_new(const PmLesson *lesson, PmLanguage language)
{
    PmListing *listing = g_new(PmListing, 1);
    *listing = (PmListing){pm_script_load(lesson->id), g_string_new(NULL),
                           g_array_new(FALSE, FALSE, sizeof(int))};
    pm_language_append_functions(listing->text, language, listing->script, 0, listing->sources);
    g_string_truncate(listing->text, listing->text->len - 1);
    return listing;
}

void pm_listing_free(PmListing *listing)
{
    pm_script_free(listing->script);
    g_string_free(listing->text, TRUE);
    g_array_unref(listing->sources);
    g_free(listing);
}

const char *pm_listing_get_text(const PmListing *listing)
{
    return listing->text->str;
}

static void write_value(PmListingLine *line, const PmScriptLine *source, double value)
{
    if (isnan(value))
        return;
    if (!pm_script_line_assigns(source))
        g_strlcpy(line->value, value != 0 ? "✓" : "✗", sizeof line->value);
    else if (isinf(value))
        g_strlcpy(line->value, value < 0 ? "-∞" : "∞", sizeof line->value);
    else
        g_ascii_formatd(line->value, sizeof line->value, "%.6g", fabs(value) < 1e-9 ? 0 : value);
}

/* Gives the events the numbers of the working's steps. */
static void match_steps(const PmScript *script, const PmWorking *working, GArray *events)
{
    int skipped = 0;
    for (guint i = 0; i < events->len; i++) {
        PmScriptEvent *event = &g_array_index(events, PmScriptEvent, i);
        const char *wanted = script->lines[event->line].symbols;
        for (; wanted && event->step + skipped < (int)working->steps->len; skipped++) {
            const char *symbols =
                g_array_index(working->steps, PmStep, event->step + skipped).symbols;
            if (symbols && g_str_has_prefix(symbols, wanted))
                break;
        }
        event->step += skipped;
    }
}

GArray *pm_listing_follow(const PmListing *listing, const PmScene *scene, const PmWorking *working,
                          int step, gboolean hidden)
{
    g_autoptr(PmScriptRun) run = run_scene(listing->script, scene);
    g_autofree PmListingLine *by_source = g_new0(PmListingLine, listing->script->count);
    const PmScriptEvent *events = (PmScriptEvent *)run->events->data;
    match_steps(listing->script, working, run->events);
    guint last = run->events->len - 1;
    while (last > 0 && events[last].step > step)
        last--;
    step = events[last].step;
    for (guint i = 0; i < run->events->len && events[i].step <= step; i++) {
        PmListingLine *line = &by_source[events[i].line];
        line->lit = events[i].step == step;
        if (hidden && line->lit)
            break;
        if (!hidden)
            write_value(line, &listing->script->lines[events[i].line], events[i].value);
    }
    GArray *lines = g_array_new(FALSE, TRUE, sizeof(PmListingLine));
    g_array_set_size(lines, listing->sources->len);
    for (guint i = 0; i < lines->len; i++)
        if (g_array_index(listing->sources, int, i) >= 0)
            g_array_index(lines, PmListingLine, i) =
                by_source[g_array_index(listing->sources, int, i)];
    return lines;
}

char *pm_listing_print_script(PmLanguage language, const char *name, const PmScene *scenes,
                              guint count)
{
    g_autoptr(PmScript) script = pm_script_load(name);
    g_autoptr(GArray) arguments = read_arguments(script, scenes, count);
    return pm_language_print_program(language, script, (PmScriptValue *)arguments->data, count);
}

char *pm_listing_print_program(PmLanguage language, const PmScene *scenes, guint count)
{
    return pm_listing_print_script(language, scenes->lesson->id, scenes, count);
}

char *pm_listing_run_script(const char *name, const PmScene *scene)
{
    g_autoptr(PmScript) script = pm_script_load(name);
    g_autoptr(PmScriptRun) run = run_scene(script, scene);
    return g_strdup(run->output->str);
}

/* For a round shape, if there is one, as the first. */
static const char *script_for(const PmShape *a, const PmShape *b, gboolean moving)
{
    if (moving)
        return a->count == 1 && b->kind == PM_SHAPE_SEGMENT ? "moving" : "any-moving";
    if (a->count == 1)
        return b->count == 1                 ? "circles"
               : b->kind == PM_SHAPE_SEGMENT ? "circle-wall"
               : b->kind == PM_SHAPE_BOX     ? "circle-box"
                                             : "any-pair";
    if (a->kind != b->kind || a->kind == PM_SHAPE_SEGMENT)
        return "any-pair";
    return a->kind == PM_SHAPE_BOX ? "boxes" : "polygons";
}

char *pm_listing_print_for_shapes(PmLanguage language, const PmShape *first, const PmShape *second,
                                  const PmVec *move)
{
    gboolean swap = !move && first->count > 1 && second->count == 1;
    PmScene scene = {.shapes = {swap ? *second : *first, swap ? *first : *second},
                     .move = move ? *move : pm_vec(0, 0)};
    return pm_listing_print_script(
        language, script_for(&scene.shapes[0], &scene.shapes[1], move != NULL), &scene, 1);
}
