/* A generated square maze as text: see docs/formats.md. */
#pragma once

#include "maze/generate/passages.h"

/* Writes row by row, so it needs no memory to speak of. Errors name the file. */
gboolean pm_block_text_save(const PmPassages *passages, GFile *file, GError **error);
