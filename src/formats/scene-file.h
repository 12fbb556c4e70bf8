/* A lab scene as a file (.scene): see docs/teaching.md. Errors name the file, and a failure leaves
 * `scene` and `y_up` as they were. */
#pragma once

#include "formats/key-file.h"
#include "lab/lesson.h"

#include <gio/gio.h>

/* Only a scene that was loaded carries its file's unknown keys on to a save. */
gboolean pm_scene_file_load(GFile *file, PmScene *scene, gboolean *y_up, GError **error);
gboolean pm_scene_file_parse(GBytes *bytes, PmScene *scene, gboolean *y_up, GError **error);
/* For a file that has loaded: a warning with its name if it may be cut short, or NULL. */
char *pm_scene_file_doubt(GFile *file);
gboolean pm_scene_file_save(const PmScene *scene, gboolean y_up, GFile *file, GError **error);

/* A scene's keys in the present group, which a deck has several of. */
gboolean pm_scene_group_read(PmKeyFile *keys, PmScene *scene, gboolean *y_up, GError **error);
void pm_scene_group_put(GString *text, const PmScene *scene, gboolean y_up);

/* Whether the start of a file looks like a scene, and not like a maze. */
gboolean pm_scene_file_sniff(GBytes *bytes);
