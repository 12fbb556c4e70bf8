#include "session/edit/option.h"

#include <glib/gi18n.h>

struct PmOptionValues {
    GHashTable *of; /* PmOption → a double or a string, by its type */
};

PmOptionValues *pm_option_values_new(void)
{
    PmOptionValues *values = g_new(PmOptionValues, 1);
    values->of = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return values;
}

void pm_option_values_free(PmOptionValues *values)
{
    g_hash_table_unref(values->of);
    g_free(values);
}

void pm_option_set_number(PmOptionValues *values, const PmOption *option, double number)
{
    g_return_if_fail(option->type != PM_OPTION_TEXT);
    double most = option->type == PM_OPTION_CHOICE ? g_strv_length((char **)option->choices) - 1
                  : option->type == PM_OPTION_FLAG ? 1
                                                   : option->most;
    number = CLAMP(number, option->least, most);
    g_hash_table_insert(values->of, (void *)option, g_memdup2(&number, sizeof number));
}

void pm_option_set_text(PmOptionValues *values, const PmOption *option, const char *text)
{
    g_return_if_fail(option->type == PM_OPTION_TEXT);
    g_hash_table_insert(
        values->of, (void *)option,
        g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), (glong)option->most)));
}

double pm_option_get_number(const PmOptionValues *values, const PmOption *option)
{
    const double *number = g_hash_table_lookup(values->of, option);
    return number ? *number : option->usual;
}

const char *pm_option_get_text(const PmOptionValues *values, const PmOption *option)
{
    const char *text = g_hash_table_lookup(values->of, option);
    return text ? text : option->usual_text ? _(option->usual_text) : "";
}
