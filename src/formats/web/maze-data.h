/* One maze as the page's script wants it: the PageMaze of data/web/page.js. */
#pragma once

#include "base/progress.h"
#include "formats/web/gallery.h"

/* Gives `builder` its next value. The maze must hold only kinds that the page has. */
gboolean pm_web_add_maze(JsonBuilder *builder, PmGallery *gallery, const PmMaze *maze,
                         PmProgress *progress, GError **error);

void pm_web_put_text(JsonBuilder *builder, const char *name, const char *text);
