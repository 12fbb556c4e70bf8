/* Shows pages one at a time, as they will be printed, with buttons to turn them. */
#pragma once

#include "render/pages.h"

#include <adwaita.h>

#define PM_TYPE_PAGES_PREVIEW (pm_pages_preview_get_type())
G_DECLARE_FINAL_TYPE(PmPagesPreview, pm_pages_preview, PM, PAGES_PREVIEW, GtkBox)

/* Takes over the pages; NULL shows none. It stays on the same page if the new ones have it. They
 * are painted off the main thread, one page at a time. */
void pm_pages_preview_set_pages(PmPagesPreview *self, PmPages *pages);
