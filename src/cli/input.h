/* The file that `solve` and `convert` read, with the options that say how. */
#pragma once

#include "formats/import.h"

typedef struct {
    char *from, *to, *threshold, *page, *walls; /* NULL if not given */
} PmInputOptions;

void pm_input_options_add(PmInputOptions *options, GOptionContext *context);
void pm_input_options_clear(PmInputOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmInputOptions, pm_input_options_clear)

/* Errors name the file. */
PmImport *pm_input_read(const PmInputOptions *options, GFile *file, GError **error);

/* Fails, naming the file and the option that would help, when the start or the goal is unknown. */
gboolean pm_input_check_ends(const PmImport *import, GFile *file, GError **error);
