/* Remembers, until the program closes, the mazes whose solution has been on screen. Runs in them
 * count as helped, also after they are opened again. */
#pragma once

#include "session/document.h"

/* Both are about the maze that the document holds now. */
void pm_peeks_note(PmDocument *document);
gboolean pm_peeks_has(PmDocument *document);
