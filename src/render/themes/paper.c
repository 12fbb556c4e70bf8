/* Black on white, whatever the desktop's look. */
#include "render/theme.h"

#include <glib/gi18n.h>

/* All else is black. */
#define INK                                                                                        \
    {                                                                                              \
        .outside = 0xffffff, .floor = 0xffffff, .grid = 0xcccccc, .route = 0x777777, .ink = TRUE   \
    }

const PmTheme pm_paper_theme = {
    .key = "paper",
    .label = N_("Black and White"),
    .palettes = {INK, INK, INK, INK},
    .inked = TRUE,
};
