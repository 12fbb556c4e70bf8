/* [Decoration N]. Pictures stand in these groups and not in [Picture N], because the first release
 * keeps groups that it doesn't know but drops pictures that it doesn't use. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/adventure/groups.h"
#include "formats/packing.h"
#include "formats/picture.h"

#include <glib/gi18n.h>

#define GROUP "Decoration"

static const char *const type_keys[PM_N_DECAL_TYPES] = {"sticker", "label", "tracing"};

static gboolean refuse_word(PmKeyFile *keys, const char *key, const char *list, GError **error)
{
    g_autofree char *expected = g_strdup_printf(_("It should be one of these: %s"), list);
    return pm_key_file_refuse(keys, key, expected, error);
}

static gboolean read_type(PmKeyFile *keys, PmDecal *decal, GError **error)
{
    g_autofree char *word = pm_key_file_get_raw(keys, "Kind", error);
    for (int type = 0; word && type < PM_N_DECAL_TYPES; type++) {
        decal->type = type;
        if (g_ascii_strcasecmp(word, type_keys[type]) == 0)
            return TRUE;
    }
    return word && refuse_word(keys, "Kind", "sticker, label, tracing", error);
}

static gboolean read_label(PmKeyFile *keys, PmDecal *decal, GError **error)
{
    decal->text = pm_key_file_get_string(keys, "Text", error);
    if (!decal->text)
        return FALSE;
    if (g_utf8_strlen(decal->text, -1) > PM_LONGEST_LABEL)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("The limit for a label is %d characters"),
                       PM_LONGEST_LABEL);
    decal->coloured = pm_key_file_has(keys, "Colour");
    if (!decal->coloured)
        return TRUE;
    g_autofree char *word = pm_key_file_get_raw(keys, "Colour", error);
    return word && (pm_hue_parse(word, &decal->hue) ||
                    refuse_word(keys, "Colour", "red, orange, yellow, green, blue, purple", error));
}

static gboolean read_shared_picture(PmKeyFile *keys, const GArray *earlier, PmDecal *decal,
                                    GError **error)
{
    int number;
    if (!pm_key_file_get_int(keys, "PictureOf", 1, PM_MAX_DECALS, &number, error))
        return FALSE;
    if ((guint)number > earlier->len || !g_array_index(earlier, PmDecal, number - 1).image)
        return pm_key_file_refuse(
            keys, "PictureOf", _("It should be the number of an earlier decoration with a picture"),
            error);
    decal->image = pm_image_ref(g_array_index(earlier, PmDecal, number - 1).image);
    return TRUE;
}

static gboolean read_picture(PmKeyFile *keys, const GArray *earlier, PmDecal *decal, gsize *budget,
                             GError **error)
{
    if (pm_key_file_has(keys, "Mirrored") &&
        !pm_key_file_get_boolean(keys, "Mirrored", &decal->mirrored, error))
        return FALSE;
    if (pm_key_file_has(keys, "PictureOf"))
        return read_shared_picture(keys, earlier, decal, error);
    if (decal->type == PM_DECAL_STICKER && !pm_key_file_has(keys, "Data")) {
        decal->text = pm_key_file_get_string(keys, "Sticker", error);
        return decal->text != NULL;
    }
    g_autofree char *data = pm_key_file_get_raw(keys, "Data", error);
    if (!data)
        return FALSE;
    g_autoptr(GBytes) bytes = pm_base64_decode(data, error);
    decal->image = bytes ? pm_picture_to_image(bytes, -1, budget, error) : NULL;
    return decal->image || pm_key_file_blame(keys, "Data", error);
}

static gboolean read_decal(PmKeyFile *keys, GArray *decals, gsize *budget, GError **error)
{
    g_auto(PmDecal) decal = {0};
    if (decals->len >= PM_MAX_DECALS)
        return pm_fail(error, PM_ERROR_TOO_LARGE,
                       _("There are more stickers and labels than the limit of %d"), PM_MAX_DECALS);
    if (!read_type(keys, &decal, error) ||
        !pm_key_file_get_point(keys, "Position", &decal.centre, error) ||
        !pm_key_file_get_number(keys, "Size", PM_SMALLEST_DECAL, PM_MAX_COORDINATE, &decal.size,
                                error) ||
        (pm_key_file_has(keys, "Angle") &&
         !pm_key_file_get_number(keys, "Angle", -360, 360, &decal.angle, error)) ||
        !(decal.type == PM_DECAL_LABEL ? read_label(keys, &decal, error)
                                       : read_picture(keys, decals, &decal, budget, error)))
        return FALSE;
    pm_decals_add(decals, &decal);
    return TRUE;
}

gboolean pm_decal_groups_read(PmKeyFile *keys, GArray *decals, gsize *budget, GError **error)
{
    for (guint i = 0; pm_key_file_enter_numbered(keys, GROUP, i); i++) {
        if (!read_decal(keys, decals, budget, error)) {
            g_prefix_error(error, "[%s %u] ", GROUP, i + 1);
            return FALSE;
        }
    }
    return TRUE;
}

static void put_image(GString *text, const GArray *decals, guint number)
{
    const PmImage *image = g_array_index(decals, PmDecal, number).image;
    for (guint i = 0; i < number; i++) {
        if (g_array_index(decals, PmDecal, i).image == image) {
            pm_key_file_put_integer(text, "PictureOf", i + 1);
            return;
        }
    }
    g_autofree char *data =
        g_base64_encode(g_bytes_get_data(image->encoded, NULL), g_bytes_get_size(image->encoded));
    pm_key_file_put_string(text, "Data", data);
}

void pm_decal_groups_put(GString *text, const GArray *decals)
{
    for (guint i = 0; i < decals->len; i++) {
        const PmDecal *decal = &g_array_index(decals, PmDecal, i);
        pm_key_file_put_numbered(text, GROUP, i);
        pm_key_file_put_string(text, "Kind", type_keys[decal->type]);
        pm_key_file_put_point(text, "Position", decal->centre);
        pm_key_file_put_number(text, "Size", decal->size);
        if (decal->angle != 0)
            pm_key_file_put_number(text, "Angle", decal->angle);
        if (decal->mirrored)
            pm_key_file_put_boolean(text, "Mirrored", TRUE);
        if (decal->coloured)
            pm_key_file_put_string(text, "Colour", pm_hue_key(decal->hue));
        if (decal->image)
            put_image(text, decals, i);
        else
            pm_key_file_put_string(text, decal->type == PM_DECAL_LABEL ? "Text" : "Sticker",
                                   decal->text);
    }
}
