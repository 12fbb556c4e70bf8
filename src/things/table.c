#include "things/table.h"

#define ADDRESS(name) &pm_##name##_kind,
const PmKind *const pm_kinds[] = {PM_KINDS(ADDRESS) NULL};

const PmKind *pm_kind_find(const char *key)
{
    for (const PmKind *const *kind = pm_kinds; *kind; kind++)
        if (g_ascii_strcasecmp(key, (*kind)->key) == 0)
            return *kind;
    return NULL;
}
