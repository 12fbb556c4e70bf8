/* One target for each parser. The fuzzer and the test of the kept cases share them. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name; /* also that of its folder in cases/ */
    /* Returns whether the input loaded, and aborts if what loaded doesn't work. */
    gboolean (*run)(GBytes *input);
} PmFuzzTarget;

/* Ends with an entry that has no name. */
extern const PmFuzzTarget pm_fuzz_targets[];
