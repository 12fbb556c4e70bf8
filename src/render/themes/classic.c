/* Purple lines on a plain floor. */
#include "render/theme.h"
#include "render/themes/marks.h"

#include <glib/gi18n.h>

const PmTheme pm_classic_theme = {
    .key = "classic",
    .label = N_("Classic"),
    .palettes =
        {
            {.outside = 0xece9f3,
             .floor = 0xfffefc,
             .frame = 0xb5a6d4,
             .grid = 0xe2dcef,
             .wall = 0x7a3fc2,
             PM_MARKS_ON_LIGHT},
            {.outside = 0x19171f,
             .floor = 0x262330,
             .frame = 0x5e5380,
             .grid = 0x393448,
             .wall = 0xb78cf5,
             PM_MARKS_ON_DARK},
            {.outside = 0xe4e4e4, .wall = 0x43127f, PM_STARK_LIGHT},
            {.outside = 0x1c1c1c, .wall = 0xdcc0ff, PM_STARK_DARK},
        },
};
