/* The only folder that the targets write in, and that a map can name files in. */
#pragma once

#include <gio/gio.h>

/* Makes it, with the tilesets of the fixtures in art/. It is removed when the process exits. */
void pm_scratch_open(const char *source_root);

GFile *pm_scratch_file(const char *name);
GFile *pm_scratch_write(const char *name, GBytes *bytes);
/* Removes a file, or a folder with all that is in it. */
void pm_scratch_remove(GFile *file);
