/* Prints a script in Python, JavaScript or C. */
#pragma once

#include "lab/code/script.h"

typedef enum { PM_PYTHON, PM_JAVASCRIPT, PM_C } PmLanguage;
enum { PM_N_LANGUAGES = PM_C + 1 };

/* "python", "javascript" or "c". Parsing ignores letter case, and takes "py" and "js" too. */
const char *pm_language_key(PmLanguage language);
gboolean pm_language_parse(const char *key, PmLanguage *language);

/* Appends the functions from the script's line `first` on. Unless `sources` is NULL, it gains for
 * each line of text the number (int) of the script's line, or -1. */
void pm_language_append_functions(GString *text, PmLanguage language, const PmScript *script,
                                  guint first, GArray *sources);

/* A whole program, which calls the method `count` times. The values follow on from call to call. */
char *pm_language_print_program(PmLanguage language, const PmScript *script,
                                const PmScriptValue *arguments, guint count);
