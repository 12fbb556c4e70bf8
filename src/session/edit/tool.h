/* The editor's tools and their table, from which the toolbar, the keys and the list of shortcuts
 * are all built. */
#pragma once

#include "render/painter.h"
#include "session/edit/bench.h"

/* The toolbar has one button for each group that has tools. The things have their palette. */
typedef enum {
    PM_GROUP_LINES,
    PM_GROUP_SHAPES,
    PM_GROUP_FILL,
    PM_GROUP_DECORATE,
    PM_GROUP_ENDS,
    PM_GROUP_ERASE,
    PM_GROUP_SELECT,
    PM_GROUP_THINGS,
} PmToolGroup;

/* A tool edits within the history's open step; the editor commits it at the release. Any of the
 * functions may be NULL. Texts for users are marked with N_(). */
typedef struct {
    const char *id;
    PmToolGroup group;
    const char *label, *hint;
    const char *icon;               /* NULL where the kind's picture serves */
    const char *key;                /* a key's name as GTK has it, or NULL */
    const char *cursor;             /* its CSS name */
    const PmKind *kind;             /* that it places, or NULL */
    const PmOption *const *options; /* from PM_OPTIONS(), or NULL */
    void (*press)(PmBench *bench);
    void (*drag)(PmBench *bench);
    void (*release)(PmBench *bench);
    void (*paint)(const PmBench *bench, cairo_t *cr, const PmPalette *palette);
} PmTool;

/* Each is a file tool-NAME.c. Within a group they are offered in this order. */
#define PM_TOOLS(ROW)                                                                              \
    ROW(wall)                                                                                      \
    ROW(pen)                                                                                       \
    ROW(grid)                                                                                      \
    ROW(rectangle)                                                                                 \
    ROW(ellipse)                                                                                   \
    ROW(arc)                                                                                       \
    ROW(polygon)                                                                                   \
    ROW(spiral)                                                                                    \
    ROW(heart)                                                                                     \
    ROW(text)                                                                                      \
    ROW(fill)                                                                                      \
    ROW(solution)                                                                                  \
    ROW(secret)                                                                                    \
    ROW(goal)                                                                                      \
    ROW(sticker)                                                                                   \
    ROW(label)                                                                                     \
    ROW(tracing)                                                                                   \
    ROW(start)                                                                                     \
    ROW(erase)                                                                                     \
    ROW(select)

#define PM_DECLARE_TOOL(name) extern const PmTool pm_##name##_tool;
PM_TOOLS(PM_DECLARE_TOOL)

/* What the tools for things are made from: one for those that are lines, and one for the rest. */
extern const PmTool pm_line_tool, pm_thing_tool;

/* Those of PM_TOOLS, and then one for each kind of thing. */
guint pm_tool_count(void);
const PmTool *pm_tool_get(guint number);
/* Translated. */
const char *pm_tool_group_label(PmToolGroup group);
/* NULL for an unknown id. */
const PmTool *pm_tool_find(const char *id);
