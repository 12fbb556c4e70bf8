/* Strict, typed reading and fast writing of versioned key files.
 *
 * Groups and keys match whatever their letter case and the spaces around them. A key that is asked
 * for must be there exactly once; use pm_key_file_has() for optional ones. Errors name the line and
 * the key, and the caller adds the file's name.
 *
 * A file that is written here promises its last line in its first group, so a cut one is refused.
 * One without that promise is taken as it is. */
#pragma once

#include "base/progress.h"
#include "geometry/shapes.h"

#include <gio/gio.h>

typedef struct PmKeyFile PmKeyFile;

typedef enum {
    PM_ENDS_WHOLE,
    PM_ENDS_MID_ITEM, /* it promises no end, and stops in a value that may have gone on */
    PM_ENDS_CUT,      /* the end that it promises is missing */
} PmEnding;

/* `text` is clean, as in formats/text.h, and `group` is the first. */
PmEnding pm_key_text_ending(const char *text, const char *group);
/* What to tell of PM_ENDS_MID_ITEM. */
const char *pm_key_file_mid_item_warning(void);
/* That warning after the file's name, or NULL. Of most files it reads only the last byte. */
char *pm_key_file_doubt(GFile *file, const char *group);

/* Takes over the reference to `bytes`, which may be in any encoding of formats/text.h. The file
 * must have `group`, with a Version from 1 to `newest`; a later one is PM_ERROR_TOO_NEW. */
PmKeyFile *pm_key_file_parse(GBytes *bytes, const char *group, int newest, GError **error);
/* The same for clean text, which it takes over. */
PmKeyFile *pm_key_file_parse_text(char *text, const char *group, int newest, GError **error);
/* Also reads what is left of a file that is cut short, for a caller that says so. */
PmKeyFile *pm_key_file_parse_remains(GBytes *bytes, const char *group, int newest, GError **error);
PmEnding pm_key_file_get_ending(const PmKeyFile *keys);
void pm_key_file_free(PmKeyFile *keys);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmKeyFile, pm_key_file_free)

/* All groups in the file's order. Free with g_strfreev(). */
char **pm_key_file_list_groups(const PmKeyFile *keys);
/* Makes the calls below read another group than the first. FALSE when the file lacks it. */
gboolean pm_key_file_enter(PmKeyFile *keys, const char *group);

/* The same for a row of groups such as [Run 1], [Run 2]. Index 0 is the first. */
gboolean pm_key_file_enter_numbered(PmKeyFile *keys, const char *kind, guint index);
gboolean pm_key_file_has(const PmKeyFile *keys, const char *key);

/* The value as it is written, and the value with its escapes undone. Free them. */
char *pm_key_file_get_raw(PmKeyFile *keys, const char *key, GError **error);
char *pm_key_file_get_string(PmKeyFile *keys, const char *key, GError **error);

/* The first without a copy, for a long one. It may end in spaces, and lasts until the reading ends.
 */
const char *pm_key_file_peek_raw(PmKeyFile *keys, const char *key, GError **error);
/* Appends a list as in formats/point-list.h, less any part of an item in which the file stops. */
gboolean pm_key_file_get_points(PmKeyFile *keys, const char *key, GArray *list, guint most,
                                PmProgress *progress, GError **error);

/* Frees and replaces `*value` with the string, if the key is there. */
gboolean pm_key_file_get_optional(PmKeyFile *keys, const char *key, char **value, GError **error);
/* These leave `value` alone when they fail. Both bounds are allowed. */
gboolean pm_key_file_get_number(PmKeyFile *keys, const char *key, double least, double most,
                                double *value, GError **error);
gboolean pm_key_file_get_integer(PmKeyFile *keys, const char *key, gint64 least, gint64 most,
                                 gint64 *value, GError **error);
gboolean pm_key_file_get_int(PmKeyFile *keys, const char *key, int least, int most, int *value,
                             GError **error);
gboolean pm_key_file_get_boolean(PmKeyFile *keys, const char *key, gboolean *value, GError **error);
gboolean pm_key_file_get_point(PmKeyFile *keys, const char *key, PmVec *value, GError **error);
gboolean pm_key_file_get_segment(PmKeyFile *keys, const char *key, PmSegment *value,
                                 GError **error);

/* For values that the caller checks: puts the line and the key before the message, or sets a
 * message that quotes the value after `expected`, a sentence. Both return FALSE. */
gboolean pm_key_file_blame(const PmKeyFile *keys, const char *key, GError **error);
gboolean pm_key_file_refuse(const PmKeyFile *keys, const char *key, const char *expected,
                            GError **error);

/* Ends the reading. Returns the comments, groups and keys that nobody asked for, or NULL. */
char *pm_key_file_take_rest(PmKeyFile *keys);

/* Removes a group from that rest, and returns the lines under its heading, or NULL. */
char *pm_key_file_cut_group(char *rest, const char *group);

/* Writing appends straight to a text. The keys of the first group go between these two calls,
 * which put `rest` (from pm_key_file_take_rest(), or NULL) back around them. */
void pm_key_file_begin(GString *text, const char *group, int version, const char *rest);
void pm_key_file_end(GString *text, const char *group, const char *rest);
/* After all groups: the end that pm_key_file_begin() promises. It takes over `text`. */
GBytes *pm_key_file_finish(GString *text);

void pm_key_file_put_group(GString *text, const char *group);
void pm_key_file_put_numbered(GString *text, const char *kind, guint index);
void pm_key_file_put_string(GString *text, const char *key, const char *value);
void pm_key_file_put_number(GString *text, const char *key, double value);
void pm_key_file_put_integer(GString *text, const char *key, gint64 value);
void pm_key_file_put_boolean(GString *text, const char *key, gboolean value);
void pm_key_file_put_point(GString *text, const char *key, PmVec value);
void pm_key_file_put_segment(GString *text, const char *key, PmSegment value);
/* A list as in formats/point-list.h. */
void pm_key_file_put_points(GString *text, const char *key, const GArray *list);
