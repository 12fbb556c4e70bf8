/* Runs a script's method, and notes what each of its lines came to. */
#pragma once

#include "lab/code/script.h"

/* One line of the method, run once. */
typedef struct {
    guint line;
    int step;     /* how many have begun before its own */
    double value; /* that it set or tested; NAN if it did neither */
} PmScriptEvent;

typedef struct {
    GArray *events; /* of PmScriptEvent, in order */
    GString *output;
} PmScriptRun;

/* Takes a value for each of the method's parameters. */
PmScriptRun *pm_script_run(const PmScript *script, const PmScriptValue *arguments);
void pm_script_run_free(PmScriptRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmScriptRun, pm_script_run_free)
