/* Sends pages or text to a file or a printer, with the dialogs, progress and messages that this
 * takes. */
#pragma once

#include "formats/format.h"
#include "render/pages.h"

#include <adwaita.h>

/* Both take over the pages. The file is named after their title. */
void pm_export_pages(void *widget, PmPages *pages, PmPictureFormat format);
/* Through the system's dialog, each page fitted and turned to the paper. */
void pm_print_pages(void *widget, PmPages *pages);

void pm_export_text_file(void *widget, const char *title, GBytes *text);
/* Any other bytes, as a file of that format. */
void pm_export_bytes(void *widget, const char *title, const PmFormat *format, GBytes *bytes);
