/* The little language of the lab's listings (data/listings): a part of Python that can be run here,
 * for the live values, and printed as JavaScript and C. So each method is written once.
 *
 *   def name(x, p: list):        numbers, and lists of points: p[i][0], p[i][1], len(p)
 *   x = …   if …:   elif …:   else:   for i in range(…):   return   return …
 *   print("words", x, …)         one line; the words are not translated
 *   + - * / %  < <= > >= == !=  and or  abs min max sqrt floor  EPS INF
 *
 * A variable is first set outside any block that it is to outlive. The last function is the method.
 * A line that ends in "# step" begins the next step of the lesson's working whenever it is run.
 * With "# step x y" it does so only for a direction that it hasn't yet met, and with
 * `# step "u ="` it skips to the step whose symbols begin so. */
#pragma once

#include <glib.h>

typedef struct {
    int depth;
    GStrv words;   /* names, numbers, signs and quoted texts */
    GStrv spaces;  /* what stands before each */
    char *symbols; /* quoted after "# step", or NULL */
    GStrv step;    /* the names after "# step", or NULL without it */
} PmScriptLine;

typedef struct {
    PmScriptLine *lines; /* a blank one has no words */
    guint count;
    guint method; /* the line of the last "def" */
} PmScript;

/* A value for a parameter. */
typedef struct {
    double number;
    const double (*points)[2]; /* borrowed; NULL for a number */
    int count;
} PmScriptValue;

/* One of those that are built in. */
PmScript *pm_script_load(const char *name);
void pm_script_free(PmScript *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmScript, pm_script_free)

/* The names (const char *) of the parameters of the function at that line. Free the array. */
GPtrArray *pm_script_parameters(const PmScript *script, guint line);

static inline gboolean pm_script_line_is(const PmScriptLine *line, const char *keyword)
{
    return g_strcmp0(line->words[0], keyword) == 0;
}

static inline gboolean pm_script_line_assigns(const PmScriptLine *line)
{
    return line->words[0] && g_strcmp0(line->words[1], "=") == 0;
}
