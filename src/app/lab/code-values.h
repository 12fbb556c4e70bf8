/* The column beside a listing in which each line's value stands. */
#pragma once

#include <gtksourceview/gtksource.h>

#define PM_TYPE_CODE_VALUES (pm_code_values_get_type())
G_DECLARE_FINAL_TYPE(PmCodeValues, pm_code_values, PM, CODE_VALUES, GtkSourceGutterRendererText)

/* Takes a reference to the lines (PmListingLine). */
void pm_code_values_set_lines(PmCodeValues *self, GArray *lines);
