/* The kinds of things. Each is one file of this folder, and one row here. */
#pragma once

#include "maze/kind.h"

/* In the order of the editor's palette. */
#define PM_KINDS(ROW)                                                                              \
    ROW(gem)                                                                                       \
    ROW(key)                                                                                       \
    ROW(door)                                                                                      \
    ROW(switch)                                                                                    \
    ROW(gate)                                                                                      \
    ROW(teleporter)                                                                                \
    ROW(tunnel)                                                                                    \
    ROW(lava)                                                                                      \
    ROW(checkpoint)                                                                                \
    ROW(bumper)                                                                                    \
    ROW(ice)                                                                                       \
    ROW(sign)                                                                                      \
    ROW(drone)                                                                                     \
    ROW(character)                                                                                 \
    ROW(monster)

#define PM_DECLARE_KIND(name) extern const PmKind pm_##name##_kind;
PM_KINDS(PM_DECLARE_KIND)

/* Ends with NULL. */
extern const PmKind *const pm_kinds[];

/* By its key, whatever the letter case. NULL for an unknown one. */
const PmKind *pm_kind_find(const char *key);
