/* Prints a script in Python, JavaScript or C. */
#pragma once

#include "lab/code/script.h"

typedef enum { PM_PYTHON, PM_JAVASCRIPT, PM_C } PmLanguage;
enum { PM_N_LANGUAGES = PM_C + 1 };

/* Takes "python", "javascript" or "c" in any letter case, and "py" and "js" too. */
gboolean pm_language_parse(const char *key, PmLanguage *language);

/* Appends the functions from the script's line `first` on. Unless `sources` is NULL, it gains for
 * each line of text the number (int) of the script's line, or -1. */
void pm_language_append_functions(GString *text, PmLanguage language, const PmScript *script,
                                  guint first, GArray *sources);

/* A whole program, which calls the method `count` times. The values follow on from call to call. */
char *pm_language_print_program(PmLanguage language, const PmScript *script,
                                const PmScriptValue *arguments, guint count);
