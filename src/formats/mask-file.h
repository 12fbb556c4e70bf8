/* Reads a picture, in a format of formats/picture.h, as the shape for a generated maze. */
#pragma once

#include "maze/generate/mask.h"

#include <gio/gio.h>

/* Dark is what is nearer to the darkest pixel than to the lightest. Transparent counts as white.
 * Errors name the file. */
PmMask *pm_mask_file_load(GFile *file, GError **error);
