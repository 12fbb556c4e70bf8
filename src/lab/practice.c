#include "lab/practice.h"

#include "lab/problems.h"

static const struct {
    const char *prefix;
    double close_call;
    int slanted_thirds;
} levels[] = {
    [PM_PRACTICE_EASY] = {"E", 2.5, 1},
    [PM_PRACTICE_MEDIUM] = {"M", 1.5, 3},
    [PM_PRACTICE_HARD] = {"H", 1, 3},
    [PM_PRACTICE_ORIGINAL] = {"", 2.5, 2},
};

enum { N_STATES = 3, DECK = 2 * N_STATES, BASIC_LESSONS = 6, SEARCH_FOR_VARIETY = 3000 };

static const PmProblemKind *find_kind(const PmLesson *lesson)
{
    for (gsize i = 0; lesson && pm_problem_kinds[i].lesson; i++)
        if (g_str_equal(pm_problem_kinds[i].lesson, lesson->id))
            return &pm_problem_kinds[i];
    return NULL;
}

gboolean pm_practice_suits(const PmLesson *lesson)
{
    return find_kind(lesson) != NULL;
}

guint pm_practice_lessons(const PmLesson *lesson)
{
    guint bits = 0;
    for (int i = 0; i < PM_N_LESSONS; i++) {
        const PmProblemKind *kind = find_kind(pm_lesson_get(i));
        if (kind && (find_kind(lesson) ? pm_lesson_get(i) == lesson
                                       : kind < pm_problem_kinds + BASIC_LESSONS))
            bits |= 1U << i;
    }
    return bits;
}

char *pm_practice_print_seed(const PmPractice *practice)
{
    return g_strdup_printf("%s%" G_GUINT64_FORMAT, levels[practice->level].prefix, practice->seed);
}

gboolean pm_practice_parse_seed(const char *text, PmPractice *practice)
{
    g_autofree char *upper = g_strstrip(g_ascii_strup(text, -1));
    PmPracticeLevel level = PM_PRACTICE_EASY;
    while (!g_str_has_prefix(upper, levels[level].prefix))
        level++;
    guint64 seed;
    if (!g_ascii_string_to_unsigned(g_strchug(upper + strlen(levels[level].prefix)), 10, 0,
                                    G_MAXUINT64, &seed, NULL))
        return FALSE;
    practice->level = level;
    practice->seed = seed;
    return TRUE;
}

static void deal(PmRandom *random, PmContactState deck[DECK])
{
    for (int i = 0; i < DECK; i++) {
        int place = (int)pm_random_below(random, (guint32)i + 1);
        deck[i] = deck[place];
        deck[place] = (PmContactState)(i % N_STATES);
    }
}

/* The shape of the triangle between two circles, which is what makes two problems feel the same. */
static double slope(const PmScene *scene)
{
    PmVec between = pm_sub(scene->shapes[PM_BLUE].corners[0], scene->shapes[PM_GREEN].corners[0]);
    return fmin(fabs(between.x), fabs(between.y)) / fmax(fabs(between.x), fabs(between.y));
}

static gboolean repeats(const PmScene *scenes, int number, gboolean picky)
{
    const PmScene *scene = &scenes[number];
    picky &= g_str_equal(scene->lesson->id, "circles");
    for (int i = 0; i < number; i++)
        if (pm_scene_equal(&scenes[i], scene) ||
            (picky && scenes[i].lesson == scene->lesson && slope(&scenes[i]) == slope(scene)))
            return TRUE;
    return FALSE;
}

static void draw(PmRandom *random, PmWish wish, PmScene *scenes, int number)
{
    PmScene *scene = &scenes[number];
    const PmProblemKind *kind = find_kind(scene->lesson);
    gboolean found = FALSE;
    for (int tries = 0; !found; tries++) {
        gboolean picky = wish.level != PM_PRACTICE_ORIGINAL && tries < SEARCH_FOR_VARIETY;
        found = kind->draw(random, wish, scene) &&
                (!kind->has_answer || kind->has_answer(scene, wish)) &&
                !repeats(scenes, number, picky);
    }
}

/* Puts the origin in the middle, so that half of the numbers are negative. */
static void centre(PmScene *scene)
{
    PmVec offset = pm_scale(scene->stage.max, -0.5);
    scene->stage = (PmBox){offset, pm_scale(offset, -1)};
    for (int which = 0; which < PM_N_SHAPES; which++)
        pm_shape_move(&scene->shapes[which], offset);
}

static GPtrArray *list_lessons(const PmPractice *practice)
{
    GPtrArray *lessons = g_ptr_array_new();
    for (gsize k = 0; pm_problem_kinds[k].lesson; k++) {
        const PmLesson *lesson = pm_lesson_find(pm_problem_kinds[k].lesson);
        if (practice->lessons & pm_practice_lessons(lesson))
            g_ptr_array_add(lessons, (void *)lesson);
    }
    return lessons;
}

/* After the practice's own problems come `examples` more. */
static PmScene *draw_all(const PmPractice *practice, const GPtrArray *lessons, int examples)
{
    PmRandom random = pm_random_seeded(practice->seed);
    int count = practice->count + examples;
    PmScene *scenes = g_new(PmScene, count);
    PmContactState deck[DECK] = {PM_APART};
    for (int i = 0; i < count; i++) {
        gboolean example = i >= practice->count;
        if (i % DECK == 0)
            deal(&random, deck);
        gboolean slanted =
            (int)pm_random_below(&random, 3) >= 3 - levels[practice->level].slanted_thirds;
        scenes[i] =
            pm_scene_new(lessons->pdata[(guint)(example ? i - practice->count : i) % lessons->len]);
        scenes[i].stage = PM_PRACTICE_STAGE;
        /* An overlap takes the working through all of its steps. */
        draw(&random,
             (PmWish){practice->level, slanted || example,
                      example ? PM_OVERLAPPING : deck[i % DECK],
                      levels[practice->level].close_call},
             scenes, i);
    }
    for (int i = 0; i < count && practice->level == PM_PRACTICE_HARD; i++)
        centre(&scenes[i]);
    return scenes;
}

PmScene *pm_practice_scenes(const PmPractice *practice)
{
    g_autoptr(GPtrArray) lessons = list_lessons(practice);
    g_return_val_if_fail(practice->count >= 1 && practice->count <= PM_MOST_PROBLEMS, NULL);
    g_return_val_if_fail(lessons->len > 0, NULL);
    return draw_all(practice, lessons, 0);
}

GArray *pm_practice_examples(const PmPractice *practice)
{
    GArray *examples = g_array_new(FALSE, FALSE, sizeof(PmScene));
    g_autoptr(GPtrArray) lessons = list_lessons(practice);
    if (lessons->len == 0)
        return examples;
    g_autofree PmScene *scenes = draw_all(practice, lessons, (int)lessons->len);
    return g_array_append_vals(examples, scenes + practice->count,
                               MIN(lessons->len, (guint)practice->count));
}
