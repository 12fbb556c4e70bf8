/* The program's own files are registered on first use, while GTK's threads may be looking up
 * theirs. There is one first use in a process, so each try is a process of its own. */
#include "formats/web-page.h"
#include "render/art.h"
#include "store/shipped.h"

enum { TRIES = 40 };

static int lookups, finished;

static void *look_up(void *unused)
{
    while (!g_atomic_int_get(&finished)) {
        g_resources_get_info("/nothing", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
        g_atomic_int_inc(&lookups);
    }
    return NULL;
}

static void first_use_beside_another_thread(void)
{
    if (!g_test_subprocess()) {
        for (int i = 0; i < TRIES; i++) {
            g_test_trap_subprocess(NULL, 0, 0);
            g_test_trap_assert_passed();
        }
        return;
    }
    GThread *thread = g_thread_new("other", look_up, NULL);
    while (g_atomic_int_get(&lookups) < 1000)
        g_thread_yield();
    g_autoptr(PmImage) sheet = pm_art_load("sprites", "beetle");
    g_autoptr(PmMaze) maze = pm_shipped_load(pm_shipped_id(0), NULL, NULL, NULL);
    g_autoptr(GPtrArray) mazes = g_ptr_array_new();
    g_ptr_array_add(mazes, maze);
    g_autoptr(GBytes) page = pm_web_page_print("Title", "", mazes, NULL, NULL);
    g_atomic_int_set(&finished, TRUE);
    g_thread_join(thread);
    g_assert_true(sheet && maze && page);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/resources/first-use-beside-another-thread", first_use_beside_another_thread);
    return g_test_run();
}
