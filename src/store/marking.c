#include "store/marking.h"

#include "base/error.h"
#include "base/line.h"
#include "formats/file.h"
#include "formats/format.h"
#include "game/fingerprint.h"
#include "maze/generate/recipe.h"
#include "store/pack-shelf.h"
#include "store/players.h"
#include "store/slip.h"
#include "things/table.h"

#include <glib/gi18n.h>

/* A maze that some result was run in. */
typedef struct {
    PmMaze *maze;
    guint accepted;
} Course;

static void course_free(void *data)
{
    pm_maze_free(((Course *)data)->maze);
    g_free(data);
}

/* Takes over the maze, which may be NULL. */
static void add_course(GHashTable *courses, PmMaze *maze)
{
    g_autoptr(PmMaze) owned = maze;
    g_autofree char *fingerprint = maze ? pm_maze_fingerprint(maze) : NULL;
    if (maze && !g_hash_table_contains(courses, fingerprint))
        g_hash_table_insert(courses, g_steal_pointer(&fingerprint),
                            g_memdup2(&(Course){g_steal_pointer(&owned)}, sizeof(Course)));
}

static PmMaze *load_from(PmLibrary *library, const char *fingerprint, PmProgress *progress)
{
    g_autoptr(GPtrArray) entries = pm_library_list(library);
    for (guint i = 0; i < entries->len; i++) {
        const PmEntry *entry = entries->pdata[i];
        g_autoptr(GPtrArray) mazes =
            g_strcmp0(entry->fingerprint, fingerprint) == 0
                ? pm_library_load_latest(library, (const char *[]){entry->id, NULL}, progress, NULL)
                : NULL;
        if (mazes)
            return g_ptr_array_steal_index(mazes, 0);
    }
    return NULL;
}

static Course *find_course(GHashTable *courses, PmLibrary *library, const PmSlip *slip,
                           PmProgress *progress, GError **error)
{
    PmRecipe recipe;
    if (!g_hash_table_contains(courses, slip->maze))
        add_course(courses, load_from(library, slip->maze, progress));
    if (!g_hash_table_contains(courses, slip->maze) &&
        pm_recipe_parse_code(slip->code, &recipe, NULL))
        add_course(courses, pm_generate(&recipe, pm_kinds, progress, NULL));
    Course *course = g_hash_table_lookup(courses, slip->maze);
    g_autofree char *title = pm_one_line(slip->title);
    if (!course)
        pm_fail(error, PM_ERROR_INVALID,
                _("It was run in “%s”, which is not here or has been changed. Open that maze and "
                  "try again."),
                title);
    return course;
}

static gboolean file_slip(const char *folder, const PmSlip *slip, const PmMaze *maze,
                          GPtrArray *problems, GError **error)
{
    char *notice = pm_records_mend(folder, slip->maze);
    if (notice)
        g_ptr_array_add(problems, notice);
    /* Every run draws a seed of its own, which so tells a copy. */
    g_autoptr(PmReplay) replay = pm_replay_parse(slip->replay, NULL);
    g_autofree char *id = g_strdup_printf("handed-in-%" G_GUINT64_FORMAT, replay->seed);
    g_autoptr(PmTable) table = pm_records_load(folder, slip->maze, error);
    for (guint i = 0; table && i < table->records->len; i++) {
        const PmRecord *other = table->records->pdata[i];
        if (g_str_equal(other->id, id))
            return pm_players_are_same(other->player, slip->player) ||
                   pm_fail(error, PM_ERROR_INVALID, _("%s has handed in the very same run as %s"),
                           slip->player, other->player);
    }
    PmRecord record = {
        id,         slip->player, slip->ticks, g_get_real_time() / G_USEC_PER_SEC, slip->assisted,
        slip->maze, slip->replay};
    guint rank = 0;
    return table && pm_records_add(folder, slip->maze, maze->name, &record, &rank, error);
}

static gboolean mark(GHashTable *courses, PmLibrary *library, GFile *file, GPtrArray *problems,
                     PmProgress *progress, GError **error)
{
    g_autoptr(GBytes) bytes = pm_file_read(file, NULL, error);
    if (!bytes)
        return FALSE;
    g_autoptr(PmSlip) slip = pm_slip_parse(bytes, error);
    Course *course = slip ? find_course(courses, library, slip, progress, error) : NULL;
    if (!course || !pm_slip_check(slip, course->maze, progress, error) ||
        !file_slip(pm_library_get_folder(library), slip, course->maze, problems, error)) {
        pm_file_prefix_error(error, file);
        return FALSE;
    }
    course->accepted++;
    return TRUE;
}

static int compare_files(const void *first, const void *second)
{
    g_autofree char *a = g_file_get_uri(*(GFile *const *)first);
    g_autofree char *b = g_file_get_uri(*(GFile *const *)second);
    return strcmp(a, b);
}

static GPtrArray *open_folders(const GPtrArray *files)
{
    GPtrArray *all = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(GFileEnumerator) folder = g_file_enumerate_children(
            files->pdata[i], G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
        if (!folder)
            g_ptr_array_add(all, g_object_ref(files->pdata[i]));
        for (GFile *file = NULL;
             folder && g_file_enumerator_iterate(folder, NULL, &file, NULL, NULL) && file;) {
            g_autofree char *name = pm_file_display_name(file);
            if (*name != '.' && pm_format_content_of(name, NULL) == PM_HOLDS_RESULT)
                g_ptr_array_add(all, g_object_ref(file));
        }
    }
    g_ptr_array_sort(all, compare_files);
    return all;
}

static void sum_up(PmMarking *marking, GHashTable *courses)
{
    const Course *most = NULL;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, courses);
    for (void *fingerprint, *value; g_hash_table_iter_next(&iter, &fingerprint, &value);) {
        const Course *course = value;
        marking->accepted += course->accepted;
        if (course->accepted > (most ? most->accepted : 0))
            most = course;
    }
    if (!most)
        return;
    marking->fingerprint = pm_maze_fingerprint(most->maze);
    marking->title = pm_one_line(most->maze->name);
    marking->code = g_strdup(most->maze->code ? most->maze->code : "");
}

PmMarking *pm_mark_results(PmLibrary *library, const PmMaze *shown, const GPtrArray *files,
                           PmProgress *progress, GError **error)
{
    g_autoptr(PmMarking) marking = g_new0(PmMarking, 1);
    marking->problems = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) courses =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, course_free);
    add_course(courses, pm_maze_copy(shown));
    g_autoptr(GPtrArray) all = open_folders(files);
    for (guint i = 0; i < all->len; i++) {
        g_autoptr(GError) problem = NULL;
        if (!mark(courses, library, all->pdata[i], marking->problems, progress, &problem))
            g_ptr_array_add(marking->problems, g_strdup(problem->message));
        if (!pm_progress_advance(progress, (i + 1.0) / all->len, error))
            return NULL;
    }
    sum_up(marking, courses);
    marking->refused = all->len - marking->accepted;
    return g_steal_pointer(&marking);
}

void pm_marking_free(PmMarking *marking)
{
    g_ptr_array_unref(marking->problems);
    g_free(marking->fingerprint);
    g_free(marking->title);
    g_free(marking->code);
    g_free(marking);
}
