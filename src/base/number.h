/* Numbers as they stand in files and on the command line: the same in every locale. */
#pragma once

#include <glib.h>

/* Appends a finite number as a short plain decimal (no exponent) that reads back exactly. */
void pm_number_append(GString *text, double value);
/* The same, but it may have a needless last digit. For millions of numbers that are not round. */
void pm_number_append_quickly(GString *text, double value);

/* Reads one finite decimal at `*cursor`, with the spaces and tabs around it, and moves the cursor
 * past it. "nan", infinities, hexadecimal and a leading plus are not numbers. */
gboolean pm_number_scan(const char **cursor, double *value);

/* Like pm_number_scan(), for a text that holds the number and nothing else. */
gboolean pm_number_parse(const char *text, double *value);
