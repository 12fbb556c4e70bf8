/* The values of a key file, each checked as its type. */
#include "formats/key-file.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/number.h"
#include "formats/point-list.h"

#include <glib/gi18n.h>

gboolean pm_key_file_get_optional(PmKeyFile *keys, const char *key, char **value, GError **error)
{
    if (!pm_key_file_has(keys, key))
        return TRUE;
    char *text = pm_key_file_get_string(keys, key, error);
    if (!text)
        return FALSE;
    g_free(*value);
    *value = text;
    return TRUE;
}

gboolean pm_key_file_get_number(PmKeyFile *keys, const char *key, double least, double most,
                                double *value, GError **error)
{
    g_autofree char *raw = pm_key_file_get_raw(keys, key, error);
    if (!raw)
        return FALSE;
    double number = 0;
    gboolean parsed = pm_number_parse(raw, &number);
    if (parsed && number >= least && number <= most) {
        *value = number;
        return TRUE;
    }

    g_autoptr(GString) low = g_string_new(NULL);
    g_autoptr(GString) high = g_string_new(NULL);
    pm_number_append(low, least);
    pm_number_append(high, most);
    g_autofree char *expected =
        g_strdup_printf(_("It should be a number from %s to %s"), low->str, high->str);
    pm_key_file_refuse(keys, key, expected, error);
    if (parsed && number > most && error && *error)
        (*error)->code = PM_ERROR_TOO_LARGE;
    return FALSE;
}

gboolean pm_key_file_get_integer(PmKeyFile *keys, const char *key, gint64 least, gint64 most,
                                 gint64 *value, GError **error)
{
    g_autofree char *raw = pm_key_file_get_raw(keys, key, error);
    if (!raw)
        return FALSE;
    if (least <= most && g_ascii_string_to_signed(raw, 10, least, most, value, NULL))
        return TRUE;
    g_autofree char *expected = g_strdup_printf(_("It should be a whole number from %lld to %lld"),
                                                (long long)least, (long long)most);
    return pm_key_file_refuse(keys, key, expected, error);
}

gboolean pm_key_file_get_int(PmKeyFile *keys, const char *key, int least, int most, int *value,
                             GError **error)
{
    gint64 wide = 0;
    if (!pm_key_file_get_integer(keys, key, least, most, &wide, error))
        return FALSE;
    *value = (int)wide;
    return TRUE;
}

gboolean pm_key_file_get_boolean(PmKeyFile *keys, const char *key, gboolean *value, GError **error)
{
    g_autofree char *raw = pm_key_file_get_raw(keys, key, error);
    if (!raw)
        return FALSE;
    gboolean yes = g_ascii_strcasecmp(raw, "true") == 0 || g_str_equal(raw, "1");
    if (!yes && g_ascii_strcasecmp(raw, "false") != 0 && !g_str_equal(raw, "0"))
        /* Translators: keep "true" and "false" in English. */
        return pm_key_file_refuse(keys, key, _("It should be “true” or “false”"), error);
    *value = yes;
    return TRUE;
}

static gboolean get_one(PmKeyFile *keys, const char *key, void *value, guint size,
                        const char *expected, GError **error)
{
    g_autofree char *raw = pm_key_file_get_raw(keys, key, error);
    if (!raw)
        return FALSE;
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, size);
    if (!pm_point_list_parse(raw, items, 1, NULL, NULL) || items->len != 1)
        return pm_key_file_refuse(keys, key, expected, error);
    memcpy(value, items->data, size);
    return TRUE;
}

gboolean pm_key_file_get_point(PmKeyFile *keys, const char *key, PmVec *value, GError **error)
{
    g_autofree char *expected = g_strdup_printf(
        _("It should be one point like “10+20”, within the limit of ±%d"), (int)PM_MAX_COORDINATE);
    return get_one(keys, key, value, sizeof *value, expected, error);
}

gboolean pm_key_file_get_segment(PmKeyFile *keys, const char *key, PmSegment *value, GError **error)
{
    g_autofree char *expected =
        g_strdup_printf(_("It should be one line like “10+20+30+40”, within the limit of ±%d"),
                        (int)PM_MAX_COORDINATE);
    return get_one(keys, key, value, sizeof *value, expected, error);
}
