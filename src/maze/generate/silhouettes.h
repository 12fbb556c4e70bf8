/* The built-in shapes that a generated maze can take. They are numbered from 1, and 0 is none.
 * Codes carry the number, so neither it nor a shape's outline may ever change. */
#pragma once

#include "maze/generate/mask.h"

guint pm_silhouette_count(void);
/* "heart" and so on, as on the command line. Parsing ignores letter case. */
const char *pm_silhouette_key(guint shape);
gboolean pm_silhouette_parse(const char *key, guint *shape);
/* The translated name. */
const char *pm_silhouette_label(guint shape);

/* The same on every machine. */
PmMask *pm_silhouette_mask(guint shape);
/* Where words fit in it, in its mask's pixels. */
PmBox pm_silhouette_room(guint shape);
