/* Mazes as one web page that plays them and needs nothing else: see docs/web-page.md. The page
 * and its script are in data/web. For any thread. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

enum { PM_MOST_WEB_WALLS = 200000 };

/* Refuses, as printing would, a maze that has no goal or is too large for one picture. */
gboolean pm_web_page_check(const GPtrArray *mazes, GError **error);

/* `mazes` is of PmMaze, and has at least one. `ending` is shown after the last, and may be empty.
 */
GBytes *pm_web_page_print(const char *title, const char *ending, const GPtrArray *mazes,
                          PmProgress *progress, GError **error);

/* Whether the page's script has the rules of that kind. Things of other kinds are left out. */
gboolean pm_web_page_has_kind(const PmKind *kind);
/* A sentence about what would be left out, or NULL if nothing would. */
char *pm_web_page_describe_losses(const GPtrArray *mazes);
