/* The text of a table of records: see docs/racing.md. */
#pragma once

#include "store/records.h"

#define PM_TABLE_GROUP "Records"

/* Takes over the reference to `bytes`, and fills an empty table. */
gboolean pm_table_parse(PmTable *table, GBytes *bytes, GError **error);
GBytes *pm_table_print(const PmTable *table);

/* Puts the best first; ties keep their order. */
void pm_table_sort(PmTable *table);
