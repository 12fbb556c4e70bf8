#include "cli/cli.h"
static int run(GOptionContext *context, GStrv *args, GError **error)
{
    return 2;
}
const PmCommand pm_solve_command = {"solve", "", "", run};
