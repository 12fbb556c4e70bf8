#include "bench.h"

#include "maze/generate/recipe.h"

#include <time.h>

double bench_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

GArray *bench_samples(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

void bench_add_sample(GArray *samples, double since)
{
    double time = bench_now() - since;
    g_array_append_val(samples, time);
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_quantile(GArray *samples, double share)
{
    g_array_sort(samples, compare);
    return g_array_index(samples, double, (guint)(share * (samples->len - 1)));
}

PmMaze *bench_maze(guint side)
{
    PmRecipe recipe = pm_recipe_for_difficulty(PM_HARD, 1);
    recipe.columns = recipe.rows = side;
    return pm_generate(&recipe, NULL, NULL, NULL);
}

PmVec bench_place(PmRandom *random, const PmMaze *maze)
{
    double x = pm_random_range(random, 0, maze->width);
    return pm_vec(x, pm_random_range(random, 0, maze->height));
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } benchmarks[] = {{"sweep", bench_sweep},
                      {"play", bench_play},
                      {"zoom", bench_zoom},
                      {"verdict", bench_verdict},
                      {"edit", bench_edit},
                      {"adventure", bench_adventure},
                      {"first-person", bench_first_person},
                      {"photo", bench_photo},
                      {"hint", bench_hint}};
    for (guint i = 0; i < G_N_ELEMENTS(benchmarks); i++)
        if (argc < 2 || g_str_equal(argv[1], benchmarks[i].name))
            benchmarks[i].run();
    return 0;
}
