#include "session/edit/option.h"

#include "render/stickers.h"

#include <glib/gi18n.h>

struct PmOptionValues {
    GHashTable *of;     /* PmOption → a double or a string, by its type */
    GHashTable *images; /* PmOption → PmImage */
};

PmOptionValues *pm_option_values_new(void)
{
    PmOptionValues *values = g_new(PmOptionValues, 1);
    values->of = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    values->images = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pm_image_unref);
    return values;
}

void pm_option_values_free(PmOptionValues *values)
{
    g_hash_table_unref(values->of);
    g_hash_table_unref(values->images);
    g_free(values);
}

void pm_option_set_number(PmOptionValues *values, const PmOption *option, double number)
{
    g_return_if_fail(option->type != PM_OPTION_TEXT);
    double most = option->type == PM_OPTION_CHOICE    ? g_strv_length((char **)option->choices) - 1
                  : option->type == PM_OPTION_STICKER ? pm_sticker_count() - 1
                  : option->type == PM_OPTION_FLAG    ? 1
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

void pm_option_set_image(PmOptionValues *values, const PmOption *option, PmImage *image)
{
    if (image)
        g_hash_table_insert(values->images, (void *)option, pm_image_ref(image));
    else
        g_hash_table_remove(values->images, option);
}

PmImage *pm_option_get_image(const PmOptionValues *values, const PmOption *option)
{
    return g_hash_table_lookup(values->images, option);
}
