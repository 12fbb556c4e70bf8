/* What an import left out or is in doubt about. It is hidden while there is nothing to say. */
#pragma once

#include "formats/import.h"

#include <adwaita.h>

#define PM_TYPE_WARNINGS (pm_warnings_get_type())
G_DECLARE_FINAL_TYPE(PmWarnings, pm_warnings, PM, WARNINGS, AdwBin)

/* `import` may be NULL. */
void pm_warnings_show(PmWarnings *self, const PmImport *import);
