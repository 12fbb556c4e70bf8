#include "formats/point-list.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/number.h"
#include "formats/text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum { MOST_COORDINATES = 8, ITEMS_A_REPORT = 16384 };

static guint coordinates_of(const GArray *list)
{
    return g_array_get_element_size((GArray *)list) / sizeof(double);
}

static gboolean check_count(guint count, guint most, GError **error)
{
    return count <= most ||
           pm_fail(error, PM_ERROR_TOO_LARGE, _("The list is longer than the limit of %u"), most);
}

static gboolean check_item(const double *item, guint size, guint number, GError **error)
{
    for (guint i = 0; i < size; i++) {
        if (!(fabs(item[i]) <= PM_MAX_COORDINATE))
            return pm_fail(error, PM_ERROR_TOO_LARGE,
                           _("Item %u has a coordinate past the limit of ±%d"), number,
                           (int)PM_MAX_COORDINATE);
    }
    return TRUE;
}

static gboolean scan_item(const char **cursor, double *item, guint size)
{
    const char *p = *cursor;
    for (guint i = 0; i < size; i++) {
        if ((i > 0 && *p++ != '+') || !pm_number_scan(&p, &item[i]))
            return FALSE;
    }
    if (*p != ';' && *p != '\0' && !g_ascii_isspace(*p))
        return FALSE;
    *cursor = p;
    return TRUE;
}

static gboolean refuse_item(const char *item, guint size, guint number, GError **error)
{
    g_autofree char *found = pm_text_excerpt(item, ";");
    g_autoptr(GString) example = g_string_new("10");
    for (guint i = 2; i <= size; i++)
        g_string_append_printf(example, "+%u", 10 * i);
    return pm_fail(error, PM_ERROR_INVALID, _("Item %u should look like “%s”, but is “%s”"), number,
                   example->str, found);
}

static gboolean is_start_of_item(const char *text, guint size)
{
    double number;
    for (guint i = 1; i < size && pm_number_scan(&text, &number) && *text == '+'; i++)
        text++;
    return text[*text == '-'] == '\0';
}

static gboolean parse_items(const char *text, gboolean cut, GArray *list, guint most,
                            PmProgress *progress, GError **error)
{
    guint size = coordinates_of(list);
    double length = (double)strlen(text);
    const char *p = text;
    for (guint number = 1;; number++) {
        while (*p == ';' || g_ascii_isspace(*p))
            p++;
        if (*p == '\0')
            return TRUE;

        double item[MOST_COORDINATES];
        if (!scan_item(&p, item, size))
            return (cut && is_start_of_item(p, size)) || refuse_item(p, size, number, error);
        if (!check_item(item, size, number, error) || !check_count(list->len + 1, most, error))
            return FALSE;
        g_array_append_vals(list, item, 1);
        if (number % ITEMS_A_REPORT == 0 &&
            !pm_progress_advance(progress, (double)(p - text) / length, error))
            return FALSE;
    }
}

static gboolean parse(const char *text, gboolean cut, GArray *list, guint most,
                      PmProgress *progress, GError **error)
{
    g_return_val_if_fail(coordinates_of(list) <= MOST_COORDINATES, FALSE);

    guint before = list->len;
    if (parse_items(text, cut, list, most, progress, error))
        return TRUE;
    g_array_set_size(list, before);
    return FALSE;
}

gboolean pm_point_list_parse(const char *text, GArray *list, guint most, PmProgress *progress,
                             GError **error)
{
    return parse(text, FALSE, list, most, progress, error);
}

gboolean pm_point_list_parse_cut(const char *text, GArray *list, guint most, PmProgress *progress,
                                 GError **error)
{
    return parse(text, TRUE, list, most, progress, error);
}

void pm_point_list_append(GString *text, const void *items, guint count, gsize item_size)
{
    const double *coordinate = items;
    gsize size = item_size / sizeof(double);
    for (guint item = 0; item < count; item++) {
        for (gsize i = 1; i <= size; i++) {
            pm_number_append(text, *coordinate++);
            g_string_append_c(text, i < size ? '+' : ';');
        }
    }
}

gboolean pm_point_list_check(const GArray *list, guint most, GError **error)
{
    guint size = coordinates_of(list);
    for (guint i = 0; i < list->len; i++) {
        if (!check_item((const double *)list->data + (gsize)i * size, size, i + 1, error))
            return FALSE;
    }
    return check_count(list->len, most, error);
}
