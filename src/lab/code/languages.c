#include "lab/code/languages.h"

#include "base/number.h"

enum { INDENT = 4, MOST_DEPTH = 16 };

typedef struct {
    const char *key, *short_key;
    const char *preamble;
    const char *variable, *counter; /* what declares them */
    const char *print;
    const char *points_open, *point_open, *point_close, *points_close;
} Language;

static const Language languages[PM_N_LANGUAGES] = {
    [PM_PYTHON] = {"python", "py",
                   "from math import floor, sqrt\n\nEPS = 1e-7\nINF = float(\"inf\")\n\n", "", "",
                   "print", "[", "(", ")", "]"},
    [PM_JAVASCRIPT] = {"javascript", "js",
                       "const { abs, floor, max, min, sqrt } = Math;\nconst EPS = 1e-7;\nconst INF "
                       "= Infinity;\n\n",
                       "let ", "let ", "console.log", "[", "[", "]", "]"},
    [PM_C] = {"c", "c",
              "/* cc collide.c -lm && ./a.out */\n#include <math.h>\n#include <stdio.h>\n\n#define "
              "EPS 1e-7\n#define INF INFINITY\n\n",
              "double ", "int ", "printf", "(const double[][2]){", "{", "}", "}"},
};

/* In JavaScript, and in C. */
static const char *const replacements[][3] = {
    {"and", "&&", "&&"},    {"or", "||", "||"},     {"==", "===", "=="},    {"!=", "!==", "!="},
    {"abs", "abs", "fabs"}, {"min", "min", "fmin"}, {"max", "max", "fmax"},
};

gboolean pm_language_parse(const char *key, PmLanguage *language)
{
    for (int i = 0; i < PM_N_LANGUAGES; i++) {
        if (g_ascii_strcasecmp(key, languages[i].key) == 0 ||
            g_ascii_strcasecmp(key, languages[i].short_key) == 0) {
            *language = (PmLanguage)i;
            return TRUE;
        }
    }
    return FALSE;
}

typedef struct {
    GString *text;
    PmLanguage language;
    GArray *sources;
    GPtrArray *lists;          /* the function's parameters that are lists */
    GPtrArray *known;          /* the variables that are in scope */
    guint outside[MOST_DEPTH]; /* how many of them were, when each open block began */
    int depth;
} Printer;

static gboolean holds(GPtrArray *names, const char *name)
{
    return g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
}

static void end_line(Printer *printer, int source)
{
    g_string_append_c(printer->text, '\n');
    if (printer->sources)
        g_array_append_val(printer->sources, source);
}

/* The words from `first` up to `end`, for a language with braces. */
static void append_words(Printer *printer, const PmScriptLine *line, guint first, guint end)
{
    gboolean in_c = printer->language == PM_C;
    for (guint i = first; i < end; i++) {
        const char *word = line->words[i];
        g_string_append(printer->text, i > first ? line->spaces[i] : "");
        if (g_str_equal(word, "len")) {
            g_string_append_printf(printer->text, in_c ? "%s_count" : "%s.length",
                                   line->words[i + 2]);
            i += 3;
            continue;
        }
        for (guint k = 0; k < G_N_ELEMENTS(replacements); k++)
            if (g_str_equal(line->words[i], replacements[k][0]))
                word = replacements[k][printer->language];
        g_string_append(printer->text, word);
        if (in_c && holds(printer->lists, word) && *line->words[i + 1] != '[')
            g_string_append_printf(printer->text, ", %s_count", word);
    }
}

static void append_head(Printer *printer, const PmScriptLine *line, gboolean is_method)
{
    gboolean in_c = printer->language == PM_C;
    g_ptr_array_set_size(printer->lists, 0);
    g_string_append_printf(printer->text, "%s %s(",
                           !in_c       ? "function"
                           : is_method ? "void"
                                       : "double",
                           line->words[1]);
    for (char **word = line->words; *word; word++) {
        if (**word != '(' && **word != ',')
            continue;
        gboolean list = *word[2] == ':';
        g_ptr_array_add(list ? printer->lists : printer->known, word[1]);
        g_string_append(printer->text, **word == ',' ? ", " : "");
        if (in_c && list)
            g_string_append_printf(printer->text, "const double %s[][2], int %s_count", word[1],
                                   word[1]);
        else
            g_string_append_printf(printer->text, "%s%s", in_c ? "double " : "", word[1]);
    }
    g_string_append(printer->text, ") {");
}

/* What is printed is quoted words and plain variables. */
static void append_printf(Printer *printer, const PmScriptLine *line, guint count)
{
    g_autoptr(GString) values = g_string_new(NULL);
    g_string_append(printer->text, "printf(\"");
    for (guint i = 2; i < count; i += 2) {
        const char *word = line->words[i];
        g_string_append(printer->text, i > 2 ? " " : "");
        if (*word == '"') {
            g_string_append_len(printer->text, word + 1, (gssize)strlen(word) - 2);
        } else {
            g_string_append(printer->text, "%.10g");
            g_string_append_printf(values, ", %s", word);
        }
    }
    g_string_append_printf(printer->text, "\\n\"%s);", values->str);
}

static void append_statement(Printer *printer, const PmScriptLine *line, guint count)
{
    const Language *language = &languages[printer->language];
    gboolean prints = pm_script_line_is(line, "print");
    if (prints && printer->language == PM_C) {
        append_printf(printer, line, count);
        return;
    }
    if (pm_script_line_assigns(line) && !holds(printer->known, line->words[0])) {
        g_ptr_array_add(printer->known, line->words[0]);
        g_string_append(printer->text, language->variable);
    }
    g_string_append(printer->text, prints ? language->print : "");
    append_words(printer, line, prints ? 1 : 0, count);
    g_string_append_c(printer->text, ';');
}

static void append_braced(Printer *printer, const PmScriptLine *line, gboolean is_method)
{
    guint count = g_strv_length(line->words);
    if (*line->words[count - 1] != ':') {
        append_statement(printer, line, count);
        return;
    }
    g_assert(printer->depth < MOST_DEPTH);
    printer->outside[printer->depth++] = printer->known->len;
    if (pm_script_line_is(line, "def")) {
        append_head(printer, line, is_method);
    } else if (pm_script_line_is(line, "for")) {
        const char *name = line->words[1];
        g_string_append_printf(printer->text, "for (%s%s = 0; %s < ",
                               languages[printer->language].counter, name, name);
        append_words(printer, line, 5, count - 2);
        g_string_append_printf(printer->text, "; %s++) {", name);
    } else if (pm_script_line_is(line, "else")) {
        g_string_append(printer->text, "} else {");
    } else {
        g_string_append(printer->text, pm_script_line_is(line, "if") ? "if (" : "} else if (");
        append_words(printer, line, 1, count - 1);
        g_string_append(printer->text, ") {");
    }
}

/* Where another branch follows, that brings the last brace. */
static void close_blocks(Printer *printer, int depth, gboolean branch)
{
    while (printer->depth > depth) {
        g_ptr_array_set_size(printer->known, (int)printer->outside[--printer->depth]);
        if (branch && printer->depth == depth)
            return;
        g_string_append_printf(printer->text, "%*s}", INDENT * printer->depth, "");
        end_line(printer, -1);
    }
}

void pm_language_append_functions(GString *text, PmLanguage language, const PmScript *script,
                                  guint first, GArray *sources)
{
    g_autoptr(GPtrArray) lists = g_ptr_array_new();
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    Printer printer = {text, language, sources, lists, known};
    for (guint i = first; i < script->count; i++) {
        const PmScriptLine *line = &script->lines[i];
        close_blocks(&printer, line->depth,
                     pm_script_line_is(line, "elif") || pm_script_line_is(line, "else"));
        g_string_append_printf(text, "%*s", INDENT * line->depth, "");
        if (language != PM_PYTHON && line->words[0])
            append_braced(&printer, line, i == script->method);
        for (guint k = 0; language == PM_PYTHON && line->words[k]; k++)
            g_string_append_printf(text, "%s%s", line->spaces[k], line->words[k]);
        end_line(&printer, (int)i);
    }
    close_blocks(&printer, 0, FALSE);
}

static void append_value(GString *text, PmLanguage language, const PmScriptValue *value)
{
    if (!value->points) {
        pm_number_append(text, value->number);
        return;
    }
    const Language *signs = &languages[language];
    g_string_append(text, signs->points_open);
    for (int i = 0; i < value->count; i++) {
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", signs->point_open);
        pm_number_append(text, value->points[i][0]);
        pm_number_append(g_string_append(text, ", "), value->points[i][1]);
        g_string_append(text, signs->point_close);
    }
    g_string_append(text, signs->points_close);
    if (language == PM_C)
        g_string_append_printf(text, ", %d", value->count);
}

char *pm_language_print_program(PmLanguage language, const PmScript *script,
                                const PmScriptValue *arguments, guint count)
{
    GString *text = g_string_new(languages[language].preamble);
    pm_language_append_functions(text, language, script, 0, NULL);
    g_string_append(text, language == PM_C ? "\nint main(void) {\n" : "\n");
    g_autoptr(GPtrArray) names = pm_script_parameters(script, script->method);
    for (guint call = 0; call < count; call++) {
        g_string_append_printf(text, "%*s%s(", language == PM_C ? INDENT : 0, "",
                               script->lines[script->method].words[1]);
        for (guint i = 0; i < names->len; i++) {
            g_string_append(text, i > 0 ? ", " : "");
            if (language == PM_PYTHON)
                g_string_append_printf(text, "%s=", (const char *)names->pdata[i]);
            append_value(text, language, arguments++);
        }
        g_string_append(text, language == PM_PYTHON ? ")\n" : ");\n");
    }
    g_string_append(text, language == PM_C ? "    return 0;\n}\n" : "");
    return g_string_free(text, FALSE);
}
