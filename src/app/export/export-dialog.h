/* Shows a maze as it will be printed or saved as a picture, a PDF or text. */
#pragma once

#include "session/document.h"

/* A message that is typed there is stored in the document. `printing` makes Print the suggested
 * button instead of Save. */
void pm_export_dialog_run(void *widget, PmDocument *document, gboolean printing);
