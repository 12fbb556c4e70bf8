/* The editor's tools and their table, from which the toolbar, the keys and the list of shortcuts
 * are all built. */
#pragma once

#include "render/painter.h"
#include "session/edit/bench.h"

/* A tool edits within the history's open step; the editor commits it at the release. Any of the
 * functions may be NULL. Texts for users are marked with N_(). */
typedef struct {
    const char *id;
    const char *label, *hint;
    const char *icon;   /* NULL where the kind's picture serves */
    const char *key;    /* a key's name as GTK has it, or NULL */
    const char *cursor; /* its CSS name */
    const PmKind *kind; /* that it places, or NULL */
    void (*press)(PmBench *bench);
    void (*drag)(PmBench *bench);
    void (*release)(PmBench *bench);
    void (*paint)(const PmBench *bench, cairo_t *cr, const PmPalette *palette);
} PmTool;

extern const PmTool pm_wall_tool, pm_pen_tool, pm_erase_tool, pm_select_tool, pm_start_tool,
    pm_goal_tool;
/* What the tools for things are made from: one for those that are lines, and one for the rest. */
extern const PmTool pm_line_tool, pm_thing_tool;

/* The tools that draw, and then one for each kind of thing. */
guint pm_tool_count(void);
const PmTool *pm_tool_get(guint number);
/* NULL for an unknown id. */
const PmTool *pm_tool_find(const char *id);
